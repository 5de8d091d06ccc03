//! The members who play a rated match, and what the club's books must say of it afterwards.

use crate::club::{Member, SignedIn, devices, members, profiles};
use crate::store::Scratch;

/// Makes the account of the player of this rank, with one device.
pub(super) fn sign_up(store: &Scratch, rank: usize) -> SignedIn {
    let books = store.books();
    let id = members::add(books, &format!("Player {rank}"), "").unwrap();
    let session = devices::add(books, id, None).unwrap();
    let member = Member::new(id, members::standing(books, id).unwrap()).into();
    SignedIn { member, device: devices::find(books, &session).unwrap().device }
}

/// Checks that each of so many members has this one game, in their rating and against each other.
pub(super) fn check_rated_once(store: &Scratch, count: usize) {
    for id in 1..=count as i64 {
        let (profile, _) = profiles::profile(store.books(), id, None, None).unwrap();
        let rated: Vec<_> = profile.ratings.values().map(|rating| rating.games).collect();
        let met: Vec<_> = profile.opponents.iter().map(|other| other.wins + other.draws + other.losses).collect();
        assert_eq!((rated, profile.games.len(), met), (vec![1], 1, vec![1; count - 1]), "it is not rated exactly once");
    }
}
