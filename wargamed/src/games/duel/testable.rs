//! Duel in the shared tests. A secret is varied by editing the deal in the game's save, and reading that again.
//!
//! What nobody can know yet is worked out from the moves, and never from the view, since that is what is being tested.

use rand::seq::{IteratorRandom, SliceRandom};
use serde_json::{Value, json};
use wargame_common::duel::{CardId, Choice, Colour, Duel, Id, Layout, Save, Set, TokenId, WonderId};
use wargame_common::game::{Game, Viewer};
use wargame_common::protocol::Frame;

use crate::contract::{Rng, Secret, Testable};

impl Testable for Duel {
    const CHOICES_ARE_PUBLIC: bool = true;
    const SECRETS: &[Secret<Duel>] = &[
        Secret { name: "a card that is face down or set aside", vary: vary_face_down },
        Secret { name: "the later ages", vary: vary_later_ages },
        Secret { name: "the second four wonders", vary: vary_wonders },
        Secret { name: "the Great Library's draw", vary: vary_library },
    ];
    const SIMULATED_EVERY: u64 = 8;

    fn conformance_options() -> Vec<Value> {
        let saved = include_str!("../../../../saves/formats/duel-1.save");
        vec![json!({}), json!({}), json!({}), json!({}), json!({}), json!({}), json!({}), json!({ "saved": saved })]
    }

    fn simulation_options(_: &mut Rng) -> Value {
        json!({})
    }

    fn open(file: &str, _: &Option<Save>) -> Duel {
        Duel::start(&Save::read(file).expect("the file is read"))
    }

    fn shows_state(frame: &Frame) -> bool {
        matches!(frame, Frame::Json(line) if line.starts_with(br#"{"type":"view""#))
    }
}

/// The game with its deal edited. None if that changes nothing.
fn edited(game: &Duel, edit: impl FnOnce(&mut Value)) -> Option<Duel> {
    let original: Value = serde_json::from_str(&game.save().to_string()).expect("a save is JSON");
    let mut file = original.clone();
    edit(&mut file["deal"]);
    (file != original).then(|| Duel::open(&file.to_string(), &None))
}

fn list<T: serde::de::DeserializeOwned>(value: &Value) -> Vec<T> {
    serde_json::from_value(value.clone()).expect("the deal has a list there")
}

/// The cards that have left the layouts, in order.
fn taken(game: &Duel) -> Vec<CardId> {
    let card = |choice| match choice {
        Choice::Build { card } | Choice::Discard { card } | Choice::Wonder { card, .. } => Some(card),
        _ => None,
    };
    game.deeds().iter().filter_map(|deed| card(deed.choice)).collect()
}

/// Puts a card that was set aside in the place of one that is face down, with a card still over it.
fn vary_face_down(game: &Duel, _: Viewer, rng: &mut Rng) -> Option<Duel> {
    let taken = taken(game);
    let age = taken.last()?.card().age;
    let places: Vec<_> = Layout::places(age).collect();
    edited(game, |deal| {
        let dealt = &mut deal["ages"][usize::from(age) - 1];
        let cards: Vec<CardId> = list(dealt);
        let is_hidden = |slot: &usize| {
            let (row, left) = places[*slot];
            let lies_over = |(place, card): (&(u8, u8), _)| {
                place.0 == row + 1 && place.1.abs_diff(left) == 1 && !taken.contains(card)
            };
            row % 2 == 1 && places.iter().zip(&cards).any(lies_over)
        };
        let Some(slot) = (0..cards.len()).filter(is_hidden).choose(rng) else { return };
        let guilds = CardId::coloured(Colour::Purple);
        let family = if guilds.contains(cards[slot]) { guilds } else { CardId::deck(age) };
        dealt[slot] = json!(unused(family, &cards, rng));
    })
}

fn unused<T: Id>(family: Set<T>, used: &[T], rng: &mut Rng) -> Option<T> {
    (family - used.iter().copied().collect()).iter().choose(rng)
}

fn vary_later_ages(game: &Duel, _: Viewer, rng: &mut Rng) -> Option<Duel> {
    let laid_out = taken(game).len() / 20 + 1;
    edited(game, |deal| {
        for age in laid_out..3 {
            deal["ages"][age].as_array_mut().expect("an age is a list").shuffle(rng);
        }
    })
}

fn vary_wonders(game: &Duel, _: Viewer, rng: &mut Rng) -> Option<Duel> {
    const CHOICES_AMONG_THE_FIRST: usize = 3;
    edited(game, |deal| {
        if game.deeds().len() < CHOICES_AMONG_THE_FIRST {
            deal["wonders"][7] = json!(unused::<WonderId>(Set::all(), &list(&deal["wonders"]), rng));
        }
    })
}

/// Changes a token that has not been taken, unless the viewer is looking at the draw.
fn vary_library(game: &Duel, viewer: Viewer, rng: &mut Rng) -> Option<Duel> {
    let last = game.deeds().last()?;
    let is_drawn = matches!(last.choice, Choice::Wonder { wonder, .. } if wonder.wonder().gives.draws_tokens);
    if is_drawn && viewer == Viewer::Player(last.seat) {
        return None;
    }
    edited(game, |deal| {
        let drawn: Vec<TokenId> = list(&deal["library"]);
        let is_left = |token: &TokenId| game.deeds().iter().all(|deed| deed.choice != Choice::Token { token: *token });
        let rank = drawn.iter().position(is_left).expect("only one is taken");
        deal["library"][rank] = json!(unused(Set::all(), &[drawn, list(&deal["tokens"])].concat(), rng));
    })
}
