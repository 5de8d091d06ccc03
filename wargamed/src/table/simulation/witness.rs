//! The judge of a simulated match. It plays its own copy of the game from what is committed, and from nothing else.

use std::collections::HashSet;

use serde_json::{Value, json};
use wargame_common::game::{Change, Level, Seat, Viewer};
use wargame_common::protocol::Frame;

use super::visitor::Visitor;
use crate::contract::{Rng, Testable};
use crate::store::Write;
use crate::table::journal::{Entry, apply};

pub(super) struct Witness<G> {
    pub(super) journal: Vec<String>,
    /// The game after each entry of the last commit, or as it was if that had none.
    stages: Vec<G>,
    keys: HashSet<String>,
    /// The seat of which the last commit held only a secret.
    keeper: Option<Seat>,
}

impl<G> Default for Witness<G> {
    fn default() -> Witness<G> {
        Witness { journal: Vec::new(), stages: Vec::new(), keys: HashSet::new(), keeper: None }
    }
}

/// Whether a frame is this viewer's view of this game.
fn shows<G: Testable>(game: &G, viewer: Viewer, frame: &Frame) -> bool {
    *frame == G::view_frame(game.view(viewer), true) || *frame == G::private_frame(game.view(viewer))
}

impl<G: Testable> Witness<G> {
    pub(super) fn read(&mut self, writes: &[Write]) {
        self.stages.drain(..self.stages.len().saturating_sub(1));
        let known = self.stages.len();
        let mut keepers = Vec::new();
        for write in writes {
            match write {
                Write::Game { setup, .. } => self.stages.push(G::start(&G::read_setup(setup).unwrap())),
                Write::Entry { entry: text, .. } => {
                    let entry = serde_json::from_str(text).unwrap();
                    let mut game = self.stages.last().unwrap().clone();
                    let (seat, key) = if let Entry::Command { seat, key, .. } = &entry {
                        (Some(*seat), key.clone())
                    } else {
                        (None, None)
                    };
                    if let Some(key) = key {
                        let is_new = self.keys.insert(key);
                        assert!(is_new, "{text} is carried out twice");
                    }
                    let change =
                        apply(&mut game, entry).unwrap_or_else(|refusal| panic!("{text} is stored: {refusal}"));
                    keepers.push(seat.filter(|_| matches!(change, Change::Secret)));
                    self.journal.push(text.clone());
                    self.stages.push(game);
                }
                _ => {}
            }
        }
        if self.stages.len() > known {
            self.stages.drain(..known);
        }
        self.keeper = if let [keeper] = keepers[..] { keeper } else { None };
    }

    pub(super) fn has_stored(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    pub(super) fn is_over(&self) -> bool {
        self.stages.last().is_some_and(|game| game.outcome().is_some())
    }

    /// Checks that a visitor may be told this, and says whether it shows the game.
    pub(super) fn check_told(&self, visitor: &Visitor, frame: &Frame, tokens: &[String]) -> bool {
        let viewer = visitor.viewer;
        assert!(
            self.keeper.is_none_or(|seat| viewer == Viewer::Player(seat)),
            "{viewer:?} hears of a secret: {frame:?}"
        );
        if self.stages.is_empty() {
            return false;
        }
        let shows_state = G::shows_state(frame);
        if shows_state {
            let is_own = self.stages.iter().rev().any(|game| shows(game, viewer, frame));
            assert!(is_own, "{viewer:?} is shown what is not its view of the stored game: {frame:?}");
        } else if let Frame::Json(line) = frame {
            let text = String::from_utf8_lossy(line);
            let own = visitor.token();
            assert!(
                tokens.iter().all(|token| Some(token) == own.as_ref() || !text.contains(token)),
                "{viewer:?} learns a token"
            );
        }
        shows_state
    }

    /// What a player does on seeing the game as it is now.
    pub(super) fn answer(&self, viewer: Viewer, rng: &mut Rng) -> Vec<Value> {
        match (viewer, self.stages.last()) {
            (Viewer::Player(seat), Some(game)) if game.may_act(seat) => {
                G::decide(&game.view(viewer), Level::Random, rng).iter().map(|command| json!(command)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn check_current(&self, visitor: &Visitor) {
        let is_current =
            self.stages.last().zip(visitor.seen.as_ref()).is_some_and(|(game, seen)| shows(game, visitor.viewer, seen));
        assert!(is_current, "{:?} is left behind, with {:?}", visitor.viewer, visitor.seen);
    }
}
