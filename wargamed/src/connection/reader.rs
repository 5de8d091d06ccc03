//! Reads a peer's frames, so that no way of sending them is free: not blanks, not a trickle, and not long frames on
//! many connections at once.

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::task::{Poll, ready};

use bytes::BytesMut;
use tokio::io::{AsyncRead, AsyncReadExt, ReadBuf};
use wargame_common::protocol::{Codec, Frame, FrameError};

use crate::budget::{Account, Lane, Turn};

/// So much is read at the start of a frame. With room for a whole request, that takes one system call.
const FIRST_READ: usize = 256;
/// So many reads that complete no frame count as a request.
const READS_FOR_A_REQUEST: u8 = 16;

/// The reading half of a connection.
pub(super) struct Reader<Socket> {
    socket: Socket,
    codec: Codec,
    buffer: BytesMut,
    fruitless_reads: u8,
    /// Held while a long frame is read and dealt with.
    upload: Option<Turn>,
    /// Whether the first frame began as JSON, so that its sender can be told what went wrong with it.
    opened_with_json: Option<bool>,
}

impl<Socket: AsyncRead + Unpin> Reader<Socket> {
    pub(super) fn new(socket: Socket) -> Reader<Socket> {
        let buffer = BytesMut::new();
        Reader { socket, codec: Codec::for_daemon(), buffer, fruitless_reads: 0, upload: None, opened_with_json: None }
    }

    /// Lets frames of each kind be as long as a board, or only as long as a request.
    pub(super) fn allow_long(&mut self, boards: bool, requests: bool) {
        self.codec.limit_boards(if boards { Codec::MAX_BOARD } else { Codec::MAX_REQUEST });
        self.codec.limit_requests(if requests { Codec::MAX_BOARD } else { Codec::MAX_REQUEST });
    }

    pub(super) fn opened_with_json(&self) -> bool {
        self.opened_with_json == Some(true)
    }

    /// The next frame, or nothing at the end of the connection.
    pub(super) async fn next(&mut self, account: &Account) -> Result<Option<Frame>, FrameError> {
        loop {
            if let Some(frame) = self.codec.read(&mut self.buffer)? {
                self.fruitless_reads = 0;
                return Ok(Some(frame));
            }
            if self.buffer.len() >= Codec::MAX_REQUEST && self.upload.is_none() {
                self.upload = Some(Box::pin(account.turn(Lane::Upload)).await);
            }
            if self.fruitless_reads == READS_FOR_A_REQUEST {
                self.fruitless_reads = 0;
                Box::pin(account.pace(1)).await;
            }
            self.fruitless_reads += 1;
            let count = match self.read_more().await {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read?,
            };
            if count == 0 {
                return self.codec.read_at_end(&mut self.buffer);
            }
            if self.opened_with_json.is_none() {
                self.opened_with_json = self.buffer.trim_ascii_start().first().map(|first| *first == b'{');
            }
        }
    }

    /// Notes that the last frame has been dealt with. If it was long, its memory goes, and another may be read.
    pub(super) fn release(&mut self) {
        if self.upload.is_some() && self.buffer.len() < Codec::MAX_REQUEST {
            self.buffer = BytesMut::from(&self.buffer[..]);
            self.upload = None;
        }
    }

    /// Adds to the buffer, and says how much. Between two frames, it waits without memory of its own.
    async fn read_more(&mut self) -> io::Result<usize> {
        if !self.buffer.is_empty() {
            return self.socket.read_buf(&mut self.buffer).await;
        }
        self.buffer = BytesMut::new();
        poll_fn(|context| {
            let mut room = [0; FIRST_READ];
            let mut read = ReadBuf::new(&mut room);
            ready!(Pin::new(&mut self.socket).poll_read(context, &mut read))?;
            self.buffer = BytesMut::from(read.filled());
            Poll::Ready(Ok(self.buffer.len()))
        })
        .await
    }

    /// Drops what is unread, which may be large.
    pub(super) fn into_socket(self) -> Socket {
        self.socket
    }
}
