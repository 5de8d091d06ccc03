//! What a rated game has done to the member's rating, which the club is asked once the game is over.

use std::cell::Cell;
use std::rc::Rc;

use wargame_common::club::{ClubRequest, Profile};
use wargame_common::protocol::Status;

use super::TableScreen;
use crate::kit::{Context, Tone};
use crate::words::Phrase;

/// A rating, and by how much the last game changed it.
#[derive(Clone, Copy)]
pub(super) struct NewRating {
    rating: i32,
    change: i32,
}

impl NewRating {
    fn of(profile: &Profile, table: &str) -> Option<NewRating> {
        let game =
            profile.games.iter().find(|game| game.record.as_ref().is_some_and(|record| record.table == table))?;
        Some(NewRating { rating: profile.ratings.get(&game.game)?.rating, change: game.change? })
    }

    fn say(self) -> String {
        t!("new-rating", rating = self.rating.to_string(), change = format!("{:+}", self.change))
    }
}

/// Where the club's answer is put. There is none before it is asked.
pub(super) type RatingAnswer = Option<Rc<Cell<Option<NewRating>>>>;

impl TableScreen {
    pub(super) fn follow_rating(&mut self, cx: &mut Context) {
        let status = self.player_status();
        if status.status != Some(Status::Over) || status.seat.is_none() || !self.table.terms().rated {
            self.rating_answer = None;
            self.table.rating_news = None;
        } else if let Some(answer) = &self.rating_answer {
            if let Some(rating) = answer.take() {
                self.table.rating_news = Some(Phrase::new(move || rating.say()));
                self.say(Tone::News, move || rating.say());
            }
        } else if let Some((name, table)) = self.table.arrival.account.clone().zip(self.table.arrival.table.clone()) {
            let place = self.rating_answer.insert(Rc::default()).clone();
            cx.ask_club(&ClubRequest::Profile { name, from: None }, move |answer, _| {
                place.set(answer.ok().and_then(|reply| NewRating::of(&reply.profile?, &table)));
            });
        }
    }
}
