//! Brings a table back from the store: its game's setup, replayed with all that was done since.

use serde::Deserialize;
use serde_json::Map;
use wargame_common::game::SavedPlayer;
use wargame_common::protocol::{HOUSE_TABLE, Terms};

use super::Table;
use super::journal::{Charter, Entry, Journal, State, apply};
use super::timing::Patience;
use crate::Options;
use crate::clock::Moment;
use crate::hosted::Hosted;
use crate::store::Record;

/// The replay of a stored game, unless its record is damaged.
pub(crate) fn replay_file<G: Hosted>(setup: &str, journal: &[String], players: Vec<SavedPlayer>) -> Option<String> {
    let mut game = G::start(&G::read_setup(setup).ok()?);
    for entry in journal {
        apply(&mut game, serde_json::from_str(entry).ok()?).ok()?;
    }
    let players = if players.len() == usize::from(game.seats()) { players } else { Vec::new() };
    game.outcome().map(|_| game.replay_file(players))
}

impl<G: Hosted> Table<G> {
    /// The house table takes its options from the daemon's settings, for its next game.
    pub(super) fn house(daemon: &Options, now: Moment) -> Result<Table<G>, String> {
        let options = G::options(Map::new(), daemon).map_err(|denial| denial.message)?;
        Ok(Table::new(HOUSE_TABLE, Terms::default(), options, Patience::of(daemon), now))
    }

    /// Brings a table back, with everyone away, or says how its record is damaged.
    pub(super) fn restore(id: &str, record: &Record, daemon: &Options, now: Moment) -> Result<Table<G>, String> {
        fn parse<'a, T: Deserialize<'a>>(part: &str, text: &'a str) -> Result<T, String> {
            serde_json::from_str(text).map_err(|error| format!("its {part} cannot be read: {error}"))
        }
        let mut table = if id == HOUSE_TABLE {
            Table::house(daemon, now)?
        } else {
            let Charter { terms, options } = parse("charter", &record.charter)?;
            let options = G::options(options, daemon).map_err(|denial| denial.message)?;
            Table { journal: Journal::default(), ..Table::new(id, terms, options, Patience::of(daemon), now) }
        };
        table.chat = record.chat.iter().filter_map(|line| serde_json::from_str(line).ok()).collect();
        if record.state.is_none() && table.is_house() {
            table.journal.resume(record.game_number, None);
            table.forget_chat();
            return Ok(table);
        }
        let state = record.state.as_deref().unwrap_or_default();
        let State { game_number, entries, players, deserted_since } = parse("state", state)?;
        if entries.is_some() {
            table.game = G::start(&G::read_setup(record.setup.as_deref().ok_or("its game is missing")?)?);
        }
        if players.len() != usize::from(table.game.seats()) || entries.unwrap_or(0) as usize > record.journal.len() {
            return Err("its players or its journal are not all there".into());
        }
        (table.players, table.deserted_since) = (players.into(), deserted_since);
        table.journal.resume(game_number, entries.map(|_| record.journal.len() as u32));
        for (rank, entry) in record.journal.iter().enumerate() {
            table
                .replay(parse("journal", entry)?)
                .map_err(|refusal| format!("entry {rank} of its journal is refused: {refusal}"))?;
        }

        for player in table.players.iter_mut().flatten() {
            // The house's grace starts again, since the downtime was none of the player's doing.
            player.away_since = player.away_since.filter(|_| id != HOUSE_TABLE).or(Some(now));
        }
        let forgetting: Vec<_> =
            table.seated().filter(|(_, player)| player.is_vacant()).map(|(seat, _)| seat).collect();
        if !forgetting.is_empty() {
            table.forget_chat();
        }
        if !forgetting.is_empty() && table.journal.is_open() {
            table.enact(Entry::Rewind { forgetting }).map_err(|refusal| refusal.to_string())?;
        }
        Ok(table)
    }
}
