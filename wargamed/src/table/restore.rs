//! Brings a table back from the store: its game's setup, replayed with all that was done since.

use serde_json::{Map, Value};
use tracing::warn;
use wargame_common::game::SavedPlayer;
use wargame_common::protocol::{HOUSE_TABLE, Terms};

use super::Table;
use super::journal::{Charter, Entry, Journal, State, apply};
use super::timing::Timeouts;
use crate::base::Options;
use crate::base::clock::Moment;
use crate::contract::{Damage, Hosted, Stored};
use crate::store::Record;

/// The replay of a stored game that has ended.
pub(crate) fn replay_file<G: Stored>(
    setup: &str,
    journal: &[String],
    players: Vec<SavedPlayer>,
) -> Result<String, Damage> {
    let mut game = G::start(&G::read_setup(setup)?);
    for (index, entry) in journal.iter().enumerate() {
        let entry = Damage::parse("journal", entry)?;
        apply(&mut game, entry).map_err(|refusal| refused(index, refusal))?;
    }
    if game.outcome().is_none() {
        return Err(Damage::Unfinished);
    }
    let players = if players.len() == usize::from(game.seats()) { players } else { Vec::new() };
    Ok(game.replay_file(players))
}

fn refused(index: usize, refusal: impl std::error::Error) -> Damage {
    Damage::Refused { index, cause: refusal.to_string() }
}

impl<G: Hosted> Table<G> {
    /// The house table takes its options from the daemon's settings, for its next game.
    pub(crate) fn house(daemon: &Options, now: Moment) -> Result<Table<G>, Damage> {
        Table::configured(HOUSE_TABLE, Terms::default(), Map::new(), daemon, now)
    }

    fn configured(
        id: &str,
        terms: Terms,
        keys: Map<String, Value>,
        daemon: &Options,
        now: Moment,
    ) -> Result<Table<G>, Damage> {
        let settings = super::settings_for(&terms, daemon);
        let options = G::read_options(keys, &settings).map_err(|denial| Damage::Options(denial.message))?;
        Ok(Table::new(id, terms, options, Timeouts::of(&settings), now))
    }

    /// Brings a table back, with everyone away.
    pub(crate) fn restore(id: &str, record: &Record, daemon: &Options, now: Moment) -> Result<Table<G>, Damage> {
        let mut table = if id == HOUSE_TABLE {
            Table::house(daemon, now)?
        } else {
            let Charter { terms } = Damage::parse("charter", &record.charter)?;
            let keys = Damage::parse("options", record.options.as_deref().ok_or(Damage::Missing("row of options"))?)?;
            // Its row is there already, so that write is dropped.
            Table { journal: Journal::default(), ..Table::configured(id, terms, keys, daemon, now)? }
        };
        table.restore_chat(&record.chat);
        if record.state.is_none() && table.is_house() {
            table.journal.resume(record.game_number, None);
            table.forget_chat();
            return Ok(table);
        }
        table.restore_game(record)?;
        for player in table.players.iter_mut().flatten() {
            // The house's grace starts again, since the downtime was none of the player's doing.
            if id == HOUSE_TABLE || player.away_since.is_none() {
                player.away_since = Some(now);
            }
        }
        table.forget_plain_peers(record)?;
        Ok(table)
    }

    /// A game is not lost for its chat, so a line that cannot be read is left out.
    fn restore_chat(&mut self, lines: &[String]) {
        for line in lines {
            match serde_json::from_str(line) {
                Ok(line) => self.chat.push_back(line),
                Err(cause) => warn!(table = %self.id, %cause, "a line of chat is damaged, and is left out"),
            }
        }
    }

    /// Reads who sits where, and plays the journal.
    fn restore_game(&mut self, record: &Record) -> Result<(), Damage> {
        let state = record.state.as_deref().unwrap_or_default();
        let State { game_number, entries, players, deserted_since, reservations } = Damage::parse("state", state)?;
        if entries.is_some() {
            let setup = record.setup.as_deref().ok_or(Damage::Missing("game"))?;
            self.game = G::start(&G::read_setup(setup)?);
        }
        if players.len() != usize::from(self.game.seats()) || entries.unwrap_or(0) as usize > record.journal.len() {
            return Err(Damage::Incomplete);
        }
        self.players = players.into();
        self.deserted_since = deserted_since;
        self.reservations = reservations.into_owned();
        self.journal.resume(game_number, entries.map(|_| record.journal.len() as u32));
        for (index, entry) in record.journal.iter().enumerate() {
            let entry = Damage::parse("journal", entry)?;
            self.replay(entry).map_err(|refusal| refused(index, refusal))?;
        }
        Ok(())
    }

    /// A plain peer cannot prove who it is, so whoever takes its seat must find neither its plan nor its chat.
    fn forget_plain_peers(&mut self, record: &Record) -> Result<(), Damage> {
        let forgetting: Vec<_> = self.seated().filter(|(_, player)| player.is_vacant()).map(|(seat, _)| seat).collect();
        if forgetting.is_empty() {
            return Ok(());
        }
        self.forget_chat();
        if self.journal.is_open() {
            self.apply_and_store(Entry::Rewind { forgetting })
                .map_err(|refusal| refused(record.journal.len(), refusal))?;
        }
        Ok(())
    }
}
