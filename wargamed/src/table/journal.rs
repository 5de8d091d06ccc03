//! What a table stores: its configuration, its state, and its game's setup with all that was done since.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tracing::info;
use wargame_common::game::{Change, Seat};
use wargame_common::protocol::{ClockMove, Listing, Terms};

use super::Table;
use super::chat::KeptLine;
use super::digest::Digest;
use super::members::Reservations;
use super::player::Player;
use crate::base::clock::Moment;
use crate::base::scratch;
use crate::club::ClubEntry;
use crate::contract::{Hosted, Stored};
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_out_of_time: bool,
    },
    Forfeit {
        seat: Seat,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_out_of_time: bool,
    },
    Draw,
    Rewind {
        forgetting: Vec<Seat>,
    },
}

/// Does to a game what an entry says.
pub(super) fn apply<G: Stored>(game: &mut G, entry: Entry<G::Command>) -> Result<Change<G::Report>, G::Refusal> {
    match entry {
        Entry::Command { seat, command, .. } => return game.apply(seat, command),
        Entry::Forfeit { seat, is_out_of_time: true } => return Ok(game.time_out(seat)),
        Entry::Forfeit { seat, is_out_of_time: false } => return Ok(game.forfeit(seat)),
        Entry::Draw => game.agree_draw(),
        Entry::Rewind { forgetting } => game.rewind(&forgetting),
    }
    Ok(Change::Public)
}

fn to_json(value: &impl Serialize) -> String {
    let text = scratch::written(|text| serde_json::to_writer(text, value).expect("what is stored is plain data"));
    String::from_utf8(text).expect("JSON is text")
}

/// What never changes at a table, besides its game's options.
#[derive(Serialize, Deserialize)]
pub(super) struct Charter {
    pub(super) terms: Terms,
}

/// What changes at a table, besides its game.
#[derive(Serialize, Deserialize)]
pub(super) struct State<'a> {
    pub(super) game_number: u32,
    /// The game's journal has at least so many entries. None until the game starts.
    pub(super) entries: Option<u32>,
    pub(super) players: Cow<'a, [Option<Player>]>,
    pub(super) deserted_since: Option<Moment>,
    #[serde(default, skip_serializing_if = "Reservations::is_empty")]
    pub(super) reservations: Cow<'a, Reservations>,
}

/// How far the table's record has got, and the writes of the current step.
#[derive(Default)]
pub(super) struct Journal {
    game_number: u32,
    entries: Option<u32>,
    /// How many there were after the last that was no secret. The state has this count, so that a secret leaves it
    /// alone.
    told: u32,
    writes: Vec<Write>,
    /// How many of the writes are of commands that changed only their players' secrets.
    secrets: usize,
    /// Of the state and the listing as they were last handed out.
    stored: Option<StoredDigests>,
    /// The commands of this game that a clock gave, and that no player has replaced.
    clock_moves: Vec<ClockMove>,
}

#[derive(Clone, Copy, PartialEq)]
struct StoredDigests {
    state: Digest,
    listing: Digest,
}

impl Journal {
    /// A journal whose first write makes the table's row.
    pub(super) fn of_new_table<G: Stored>(terms: &Terms, options: &G::Options) -> Journal {
        let mut journal = Journal::default();
        journal.write_table::<G>(terms, options);
        journal
    }

    /// Stores the table's terms and options.
    pub(super) fn write_table<G: Stored>(&mut self, terms: &Terms, options: &G::Options) {
        let charter = to_json(&Charter { terms: terms.clone() });
        let options = to_json(&G::write_options(options));
        self.writes.push(Write::Table { game: G::NAME, charter, options });
    }

    /// Writes in the club's books, together with all else in this step.
    pub(super) fn note(&mut self, entry: ClubEntry) {
        self.writes.push(Write::Club(entry.into()));
    }

    /// Whether the current game has started, and so has a record.
    pub(super) fn is_open(&self) -> bool {
        self.entries.is_some()
    }

    pub(super) fn game_number(&self) -> u32 {
        self.game_number
    }

    pub(super) fn clock_moves(&self) -> &[ClockMove] {
        &self.clock_moves
    }

    /// Goes on with a stored game, which has so many entries if it has started.
    pub(super) fn resume(&mut self, game_number: u32, entries: Option<u32>) {
        self.game_number = game_number;
        self.entries = entries;
        self.told = entries.unwrap_or(0);
    }

    /// Ends the current game's record. A game that never started leaves its number to the next.
    pub(super) fn next_game(&mut self) {
        if self.is_open() {
            self.game_number += 1;
        }
        self.entries = None;
    }

    pub(super) fn note_chat(&mut self, kept: &KeptLine, forgotten: Option<u64>) {
        self.writes.push(Write::Chat { number: kept.line.number, line: to_json(kept), member: kept.member });
        if let Some(number) = forgotten {
            self.forget_chat(number);
        }
    }

    pub(super) fn forget_chat(&mut self, number: u64) {
        self.writes.push(Write::ForgetChat { number });
    }
}

impl<G: Hosted> Table<G> {
    /// Starts the record of a game that begins now.
    pub(super) fn open_record(&mut self, setup: &G::Setup) {
        let players = json!(self.saved_players()).to_string();
        self.journal.writes.push(Write::Game {
            number: self.journal.game_number,
            players,
            setup: G::write_setup(setup),
        });
        self.note_sittings();
        self.journal.entries = Some(0);
        self.journal.told = 0;
        self.journal.clock_moves.clear();
        // Absence counts from the start of the game, however long the wait for it was.
        for since in self.players.iter_mut().flatten().filter_map(|player| player.away_since.as_mut()) {
            *since = self.now;
        }
    }

    /// The one way in which a game changes: the entry is applied and, if it is accepted, stored.
    pub(super) fn apply_and_store(&mut self, entry: Entry<G::Command>) -> Result<Change<G::Report>, G::Refusal> {
        let text = to_json(&entry);
        let was_over = self.game.outcome().is_some();
        let change = self.replay(entry)?;
        let game_number = self.journal.game_number;
        let rank = self.journal.entries.unwrap_or(0);
        self.journal.entries = Some(rank + 1);
        match change {
            Change::Secret => self.journal.secrets += 1,
            _ => self.journal.told = rank + 1,
        }
        self.journal.writes.push(Write::Entry { game_number, rank, entry: text });
        if !was_over && let Some(outcome) = self.game.outcome() {
            let winners: Vec<_> = outcome.winners.iter().map(|seat| seat.0).collect();
            let reason = outcome.reason;
            info!(turn = self.game.turn(), ?winners, %reason, "game over");
            self.journal.writes.push(Write::Outcome { game_number, outcome: json!(outcome).to_string() });
            self.note_result(&outcome);
        }
        Ok(change)
    }

    /// Applies an entry without storing it, and remembers its key.
    pub(super) fn replay(&mut self, entry: Entry<G::Command>) -> Result<Change<G::Report>, G::Refusal> {
        let keyed = match &entry {
            Entry::Command { seat, key: Some(key), .. } => Some((*seat, Digest::of(key))),
            _ => None,
        };
        if matches!(entry, Entry::Rewind { .. }) {
            for player in self.players.iter_mut().flatten() {
                player.forget_keys();
            }
        }
        let mover = match entry {
            Entry::Command { seat, is_out_of_time, .. } => {
                Some((ClockMove { round: self.game.round(), seat }, is_out_of_time))
            }
            _ => None,
        };
        let change = apply(&mut self.game, entry)?;
        match mover {
            Some((clock_move, true)) => self.journal.clock_moves.push(clock_move),
            Some((replaced, false)) => self.journal.clock_moves.retain(|clock_move| *clock_move != replaced),
            None => {}
        }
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
        let secrets = std::mem::take(&mut self.journal.secrets);
        let is_secret = secrets > 0 && secrets == self.journal.writes.len();
        let listing = if is_secret && self.journal.stored.is_some() { None } else { self.write_state() };
        if self.is_closed {
            self.journal.writes.push(Write::Close);
        }
        (std::mem::take(&mut self.journal.writes), listing)
    }

    /// Stores the state and the listing if either has changed, and gives the listing if that has.
    fn write_state(&mut self) -> Option<Box<Listing>> {
        let game_number = self.journal.game_number;
        let state = to_json(&State {
            game_number,
            entries: self.journal.is_open().then_some(self.journal.told),
            players: Cow::from(&self.players),
            deserted_since: self.deserted_since,
            reservations: Cow::Borrowed(&self.reservations),
        });
        let listing = self.listing();
        let listing_text = to_json(&listing);
        let digests = StoredDigests { state: Digest::of(&state), listing: Digest::of(&listing_text) };
        let last = self.journal.stored.replace(digests);
        if last != Some(digests) {
            // After a crash, those who were here are away and the computer must think again, so the table is woken.
            let is_busy = !self.audience.is_empty() || self.awaits_computer();
            let wake_at = [self.deadline(), is_busy.then_some(self.now)].into_iter().flatten().min();
            self.journal.writes.push(Write::State { state, listing: listing_text, wake_at, game_number });
        }
        let is_listing_new = last.is_none_or(|last| last.listing != digests.listing);
        is_listing_new.then(|| listing.into())
    }
}
