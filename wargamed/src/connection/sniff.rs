//! Tells HTTP from frames by a connection's first bytes.

use std::io;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::time::timeout;

use crate::web::METHODS;

/// `GE` is two frames or the start of `GET`. If no more follows in this time, it is frames.
const DOUBT: Duration = Duration::from_millis(500);
/// Enough for any method.
const LOOKED_AT: usize = 8;

/// The bytes that were read to tell.
#[derive(Default)]
pub(super) struct Start(pub(super) Vec<u8>);

impl Start {
    /// Reads as few bytes as it takes to tell. What it has read is kept if it is cancelled.
    pub(super) async fn read(&mut self, stream: &mut (impl AsyncRead + Unpin)) -> io::Result<()> {
        self.0.reserve_exact(LOOKED_AT);
        let mut count = stream.read_buf(&mut self.0).await?;
        while count > 0 && !self.is_http() && METHODS.iter().any(|method| method.starts_with(&self.0)) {
            count = timeout(DOUBT, stream.read_buf(&mut self.0)).await.unwrap_or(Ok(0))?;
        }
        Ok(())
    }

    pub(super) fn is_http(&self) -> bool {
        METHODS.iter().any(|method| self.0.starts_with(method))
    }

    pub(super) fn is_json(&self) -> bool {
        self.0.starts_with(b"{")
    }

    /// The stream as though nothing had been read from it.
    pub(super) fn put_back<R: AsyncRead + Unpin>(self, stream: R) -> impl AsyncRead + Unpin {
        io::Cursor::new(self.0).chain(stream)
    }
}
