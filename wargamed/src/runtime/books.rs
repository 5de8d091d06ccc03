//! The way from a task to the club's books. Reading is done on another thread, and writing on the store's.

use std::sync::Arc;

use rusqlite::Connection;
use tracing::error;
use wargame_common::protocol::Rejection;

use super::Shared;
use crate::base::ClubOptions;
use crate::budget::Turn;
use crate::club::Result;
use crate::contract::Damage;
use crate::store::Store;

impl Shared {
    /// The club's settings, if the daemon has a club.
    pub(crate) fn club_options(&self) -> Result<&ClubOptions, Rejection> {
        self.options.club.as_ref().ok_or(Rejection::NoClub)
    }

    fn books(&self) -> Result<&Store, Rejection> {
        self.store.as_ref().ok_or(Rejection::NoClub)
    }

    /// Reads the books in this turn.
    pub(crate) async fn read_books<T: Send + 'static>(
        self: &Arc<Shared>,
        turn: &Turn,
        read: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let shared = self.clone();
        let reading = turn.run(move || shared.books()?.read(|archive| Ok(read(archive.books())))?);
        reading.await.unwrap_or_else(|panic| {
            error!(cause = %Damage::of_join_error("the reader", panic), "cannot read the club's books");
            Err(Rejection::StoreFailed.into())
        })
    }

    /// Changes the books in one transaction, and waits until that is durable. The work must be short.
    pub(crate) async fn write_books<T: Send + 'static>(
        &self,
        write: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let _alone = self.club.writing.lock().await;
        self.books()?.transact(write).await
    }
}
