//! Reads a peer's frames, so that no way of sending them is free: not blanks, not a trickle, and not long frames on
//! many connections at once.

use std::io;

use bytes::BytesMut;
use tokio::io::{AsyncRead, AsyncReadExt};
use wargame_common::protocol::{Codec, Frame, FrameError};

use crate::budget::{Account, Lane, Turn};

/// What a connection sets aside for reading. It goes back to this after a long frame.
const READ_BUFFER: usize = 256;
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
        let buffer = BytesMut::with_capacity(READ_BUFFER);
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
            if self.buffer.is_empty() {
                self.reset_buffer();
            } else if self.buffer.len() >= Codec::MAX_REQUEST && self.upload.is_none() {
                self.upload = Some(Box::pin(account.turn(Lane::Upload)).await);
            }
            if self.fruitless_reads == READS_FOR_A_REQUEST {
                self.fruitless_reads = 0;
                Box::pin(account.pace(1)).await;
            }
            self.fruitless_reads += 1;
            let count = match self.socket.read_buf(&mut self.buffer).await {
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

    /// Gives an empty buffer its usual size again. With room for a whole request, the next takes one system call.
    fn reset_buffer(&mut self) {
        let has_room = self.buffer.try_reclaim(READ_BUFFER);
        if !has_room || self.buffer.capacity() > READ_BUFFER {
            self.buffer = BytesMut::with_capacity(READ_BUFFER);
        }
    }

    /// Drops what is unread, which may be large.
    pub(super) fn into_socket(self) -> Socket {
        self.socket
    }
}
