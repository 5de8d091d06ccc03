//! Answers for the finished games in the store, away from the network's threads.

use std::sync::Arc;

use tracing::{error, warn};
use wargame_common::protocol::{RecordId, Records, Rejection};

use super::Shared;
use super::game_kind::GameKind;
use crate::budget::Turn;
use crate::contract::Damage;
use crate::games;
use crate::store::{self, Archive, Archived};

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::records";

/// The answer to `records`.
pub(crate) async fn page(
    shared: &Arc<Shared>,
    turn: &Turn,
    table: Option<String>,
    from: Option<u64>,
) -> Result<Records, Rejection> {
    read_archive(shared, turn, move |archive| archive.page(table.as_deref(), from)).await
}

/// The answer to `replay`. To the peer, a damaged game is one that is not on record.
pub(crate) async fn replay(shared: &Arc<Shared>, turn: &Turn, record: RecordId) -> Result<String, Rejection> {
    let id = record.clone();
    let found = read_archive(shared, turn, move |archive| Ok(archive.game(&id)?.map(replay_file))).await?;
    match found {
        Some(Ok(file)) => Ok(file),
        Some(Err(cause)) => {
            let RecordId { table, number } = record;
            warn!(target: LOG_TARGET, table, number, %cause, "a finished game is damaged, so it has no replay");
            Err(Rejection::NoSuchRecord)
        }
        None => Err(Rejection::NoSuchRecord),
    }
}

fn replay_file(Archived { summary, setup, journal }: Archived) -> Result<String, Damage> {
    let game: GameKind = games::named(&summary.game).ok_or(Damage::UnknownGame(summary.game))?;
    (game.replay_file)(&setup, &journal, summary.players)
}

/// A daemon without a store finds nothing.
async fn read_archive<T: Default + Send + 'static>(
    shared: &Arc<Shared>,
    turn: &Turn,
    read: impl FnOnce(&Archive) -> store::Result<T> + Send + 'static,
) -> Result<T, Rejection> {
    let daemon = shared.clone();
    let work = move || match &daemon.store {
        Some(store) => store.read(read),
        None => Ok(T::default()),
    };
    match turn.run(work).await {
        Ok(Ok(found)) => Ok(found),
        Ok(Err(cause)) => {
            warn!(target: LOG_TARGET, %cause, "cannot read the records");
            Err(Rejection::StoreFailed)
        }
        Err(panic) => {
            let cause = Damage::of_join_error("the reader", panic);
            error!(target: LOG_TARGET, %cause, "cannot read the records");
            Err(Rejection::NoSuchRecord)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::base::Options;
    use crate::store::Store;

    #[tokio::test]
    async fn a_panic_in_the_reader_is_logged_with_its_message() {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        let subscriber = tracing_subscriber::fmt().with_writer(fs::File::create(&log).unwrap()).finish();
        let _logging = tracing::subscriber::set_default(subscriber);
        let shared = Shared::start(Options::for_tests(), Some(Store::open(folder.path()).unwrap()));

        let answer =
            read_archive::<()>(&shared, &shared.accounts.trusted().free_turn(), |_| panic!("row {} is odd", 7)).await;
        assert_eq!(answer, Err(Rejection::NoSuchRecord));
        let log = fs::read_to_string(log).unwrap();
        assert!(log.contains("wargamed::records") && log.contains("the reader panicked: row 7 is odd"), "{log}");
    }
}
