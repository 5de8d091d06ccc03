//! Cards and coins on their way from one part of the table to another. The table already shows them as arrived.

use std::collections::VecDeque;
use std::time::Duration;

use super::icons::{Icon, livery};
use crate::art::Sound;
use crate::kit::{Context, Speed};
use crate::ui::palette::{NIGHT, TEXT};
use crate::ui::{Landmark, Rect, Scene, Sprite};

/// How long one round's flights take at the normal speed.
const FLIGHT: Duration = Duration::from_millis(650);
const FRAME: Duration = Duration::from_millis(16);
/// Older rounds are dropped, so that quick play never leaves the picture behind.
const MOST_ROUNDS: usize = 3;

pub(crate) enum Cargo {
    /// With its picture and its colour.
    Card(Sprite, String),
    Coins(u32),
}

pub(crate) struct Flight {
    pub(crate) cargo: Cargo,
    pub(crate) from: Landmark,
    pub(crate) to: Landmark,
}

/// The flights of one round go together, and rounds one after the other.
#[derive(Default)]
pub(crate) struct Motion {
    rounds: VecDeque<Vec<Flight>>,
    /// When the first of them began.
    began: Option<Duration>,
    /// How far it has got, from 0 to 1.
    share: f32,
}

impl Motion {
    pub(crate) fn add(&mut self, mut flights: Vec<Flight>) {
        flights.retain(|flight| !matches!(flight.cargo, Cargo::Coins(0)));
        if flights.is_empty() {
            return;
        }
        if self.rounds.len() == MOST_ROUNDS {
            self.rounds.remove(1);
        }
        self.rounds.push_back(flights);
    }

    /// Moves on, and says how soon it needs the next frame.
    pub(crate) fn tick(&mut self, cx: &Context) -> Option<Duration> {
        let speed = cx.preferences().speed;
        if self.began.is_none()
            && let Some(flights) = self.rounds.front()
        {
            for Flight { cargo, .. } in flights {
                cx.play(if matches!(cargo, Cargo::Coins(_)) { Sound::Coins } else { Sound::Card });
            }
        }
        if speed == Speed::Instant || self.rounds.is_empty() || cx.ports.platform.prefers_reduced_motion() {
            *self = Motion::default();
            return None;
        }
        let began = *self.began.get_or_insert(cx.now());
        self.share = (cx.now() - began).div_duration_f32(FLIGHT) * speed.factor();
        if self.share >= 1.0 {
            self.rounds.pop_front();
            self.began = None;
            return self.tick(cx);
        }
        Some(FRAME)
    }

    /// A flight from or to a place that does not show is left out.
    pub(crate) fn draw(&self, scene: &mut Scene) {
        let Some(flights) = self.rounds.front() else { return };
        let eased = self.share * self.share * (3.0 - 2.0 * self.share);
        for Flight { cargo, from, to } in flights {
            let Some((from, to)) = scene.place_of(*from).zip(scene.place_of(*to)) else { continue };
            let at = from.centre().towards(to.centre(), eased);
            match cargo {
                Cargo::Coins(coins) => Icon::Coins(*coins).draw(scene, Rect::around(at, 34, 34), 34, TEXT),
                Cargo::Card(picture, colour) => {
                    let card = Rect::around(at, 76, 60);
                    scene.fill(card.inset(-2, -2), NIGHT, 7);
                    scene.fill(card, livery(colour).0, 6);
                    scene.sprite(card.inset(4, 4), picture.clone());
                }
            }
        }
    }
}
