//! Answers for the finished games in the store. One question is dealt with at a time, away from the network's threads.

use std::sync::Arc;

use tracing::warn;
use wargame_common::protocol::{RecordId, Records, Rejection};

use crate::games;
use crate::shared::Shared;
use crate::store::{self, Archive, Archived};

pub(crate) async fn page(shared: &Arc<Shared>, table: Option<String>, from: Option<u64>) -> Result<Records, Rejection> {
    consult(shared, move |archive| archive.page(table.as_deref(), from)).await
}

pub(crate) async fn replay(shared: &Arc<Shared>, record: RecordId) -> Result<String, Rejection> {
    let write = |Archived { summary, setup, journal }| {
        (games::named(&summary.game)?.replay_file)(&setup, &journal, summary.players)
    };
    let file = consult(shared, move |archive| Ok(archive.game(&record)?.and_then(write)));
    file.await?.ok_or(Rejection::NoSuchRecord)
}

/// A daemon without a store finds nothing.
async fn consult<T: Default + Send + 'static>(
    shared: &Arc<Shared>,
    look: impl FnOnce(&Archive) -> store::Result<T> + Send + 'static,
) -> Result<T, Rejection> {
    let daemon = shared.clone();
    let work = move || daemon.store.as_ref().map_or_else(|| Ok(T::default()), |store| look(&store.archive()?));
    let found = shared.archivist.run(work).await.map_err(|_| Rejection::NoSuchRecord)?;
    found.inspect_err(|cause| warn!(%cause, "cannot read the records")).map_err(|_| Rejection::StoreFailed)
}
