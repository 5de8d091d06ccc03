//! What a table stores: its charter, its state, and its game's setup with all that was done since.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tracing::info;
use wargame_common::game::{Change, Outcome, Seat};
use wargame_common::protocol::{ChatLine, Listing, Terms};

use super::Table;
use super::digest::Digest;
use super::player::Player;
use crate::clock::Moment;
use crate::hosted::Hosted;
use crate::store::Write;

/// One thing that was done to a game.
#[derive(Serialize, Deserialize)]
#[serde(tag = "did", rename_all = "snake_case")]
pub(super) enum Entry<Command> {
    Command {
        seat: Seat,
        command: Command,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<String>,
    },
    Forfeit {
        seat: Seat,
    },
    Draw,
    Rewind {
        forgetting: Vec<Seat>,
    },
}

pub(super) fn apply<G: Hosted>(game: &mut G, entry: Entry<G::Command>) -> Result<Change<G::Report>, G::Refusal> {
    match entry {
        Entry::Command { seat, command, .. } => return game.apply(seat, command),
        Entry::Forfeit { seat } => return Ok(game.forfeit(seat)),
        Entry::Draw => game.agree_draw(),
        Entry::Rewind { forgetting } => game.rewind(&forgetting),
    }
    Ok(Change::Public)
}

fn to_json(value: &impl Serialize) -> String {
    let mut text = Vec::with_capacity(500);
    serde_json::to_writer(&mut text, value).expect("what is stored is plain data");
    String::from_utf8(text).expect("JSON is text")
}

/// What never changes at a table.
#[derive(Serialize, Deserialize)]
pub(super) struct Charter {
    pub(super) terms: Terms,
    pub(super) options: Map<String, Value>,
}

/// What changes at a table, besides its game.
#[derive(Serialize, Deserialize)]
pub(super) struct State<'a> {
    pub(super) game_number: u32,
    /// The game's journal has at least so many entries. None until the game starts.
    pub(super) entries: Option<u32>,
    pub(super) players: Cow<'a, [Option<Player>]>,
    pub(super) deserted_since: Option<Moment>,
}

#[derive(Default)]
pub(super) struct Journal {
    game_number: u32,
    entries: Option<u32>,
    /// How many there were after the last that was no secret. The state has this count, so that a secret leaves it alone.
    told: u32,
    writes: Vec<Write>,
    /// How many of the writes are of commands that changed only their players' secrets.
    secrets: usize,
    /// Of the state and the listing as they were last handed out.
    stored: Option<[Digest; 2]>,
}

impl Journal {
    pub(super) fn founded<G: Hosted>(terms: &Terms, options: &G::Options) -> Journal {
        let charter = json!(Charter { terms: terms.clone(), options: G::keys(options) }).to_string();
        Journal { writes: vec![Write::Table { game: G::NAME, charter }], ..Journal::default() }
    }

    /// Whether the current game has started, and so has a record.
    pub(super) fn is_open(&self) -> bool {
        self.entries.is_some()
    }

    pub(super) fn game_number(&self) -> u32 {
        self.game_number
    }

    /// Goes on with a stored game, which has so many entries if it has started.
    pub(super) fn resume(&mut self, game_number: u32, entries: Option<u32>) {
        (self.game_number, self.entries) = (game_number, entries);
        self.told = entries.unwrap_or(0);
    }

    pub(super) fn next_game(&mut self) {
        self.game_number += u32::from(self.entries.take().is_some());
    }

    pub(super) fn note_chat(&mut self, line: &ChatLine, forgotten: Option<u64>) {
        self.writes.push(Write::Chat { number: line.number, line: to_json(line) });
        forgotten.into_iter().for_each(|number| self.forget_chat(number));
    }

    pub(super) fn forget_chat(&mut self, number: u64) {
        self.writes.push(Write::ForgetChat { number });
    }
}

impl<G: Hosted> Table<G> {
    pub(super) fn open_record(&mut self, setup: &G::Setup) {
        let players = json!(self.saved_players()).to_string();
        self.journal.writes.push(Write::Game {
            number: self.journal.game_number,
            players,
            setup: G::write_setup(setup),
        });
        (self.journal.entries, self.journal.told) = (Some(0), 0);
        // Absence counts from the start of the game, however long the wait for it was.
        for since in self.players.iter_mut().flatten().filter_map(|player| player.away_since.as_mut()) {
            *since = self.now;
        }
    }

    /// The one way in which a game changes: the entry is applied and, if it is accepted, stored.
    pub(super) fn enact(&mut self, entry: Entry<G::Command>) -> Result<Change<G::Report>, G::Refusal> {
        let (text, was_over) = (to_json(&entry), self.game.outcome().is_some());
        let change = self.replay(entry)?;
        let (game_number, rank) = (self.journal.game_number, self.journal.entries.unwrap_or(0));
        self.journal.entries = Some(rank + 1);
        match change {
            Change::Secret => self.journal.secrets += 1,
            _ => self.journal.told = rank + 1,
        }
        self.journal.writes.push(Write::Entry { game_number, rank, entry: text });
        if let Some(outcome @ Outcome { winners, reason, .. }) = self.game.outcome().as_ref().filter(|_| !was_over) {
            let winners: Vec<_> = winners.iter().map(|seat| seat.0).collect();
            info!(turn = self.game.turn(), ?winners, %reason, "game over");
            self.journal.writes.push(Write::Outcome { game_number, outcome: json!(outcome).to_string() });
        }
        Ok(change)
    }

    pub(super) fn replay(&mut self, entry: Entry<G::Command>) -> Result<Change<G::Report>, G::Refusal> {
        let keyed = if let Entry::Command { seat, key, .. } = &entry { Some(*seat).zip(key.clone()) } else { None };
        if matches!(entry, Entry::Rewind { .. }) {
            self.players.iter_mut().flatten().for_each(Player::forget_keys);
        }
        let change = apply(&mut self.game, entry)?;
        if let Some((seat, key)) = keyed
            && let Some(Some(player)) = self.players.get_mut(seat.index())
        {
            player.remember(key);
        }
        Ok(change)
    }

    /// What must be stored for all that has happened since the last call, and the listing if that changed.
    pub(super) fn take_writes(&mut self) -> (Vec<Write>, Option<Box<Listing>>) {
        // Most steps are one secret order, which changes neither the state nor the listing.
        let is_secret = std::mem::take(&mut self.journal.secrets) == self.journal.writes.len().max(1);
        let listing = if is_secret && self.journal.stored.is_some() { None } else { self.write_state() };
        self.journal.writes.extend(self.is_closed.then_some(Write::Close));
        (std::mem::take(&mut self.journal.writes), listing)
    }

    /// Stores the state and the listing if either has changed, and gives the listing if that has.
    fn write_state(&mut self) -> Option<Box<Listing>> {
        let (Journal { game_number, entries, told, .. }, listing) = (&self.journal, self.listing());
        let (players, deserted_since) = (Cow::from(&self.players), self.deserted_since);
        let state = State { game_number: *game_number, entries: entries.and(Some(*told)), players, deserted_since };
        let (game_number, texts) = (*game_number, [to_json(&state), to_json(&listing)]);
        let digests = texts.each_ref().map(|text| Digest::of(text));
        let last = self.journal.stored.replace(digests);
        let is_listed = last.is_some_and(|[_, listing]| listing == digests[1]);
        if last != Some(digests) {
            // After a crash, those who were here are away and the computer must think again, so the table is woken.
            let is_busy = !self.audience.is_empty() || self.awaited_bots().next().is_some();
            let (wake_at, [state, listing]) =
                (self.deadline().into_iter().chain(is_busy.then_some(self.now)).min(), texts);
            self.journal.writes.push(Write::State { state, listing, wake_at, game_number });
        }
        (!is_listed).then(|| listing.into())
    }
}
