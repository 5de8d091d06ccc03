//! The one codec: bytes to frames and back, for the daemon and its peers alike.

use std::io;

use bytes::{Buf, BufMut, Bytes, BytesMut};
use serde::Serialize;

use crate::wargame::Cell;

const BOARD: u8 = b'@';
const SEAT: u8 = b'C';
const WATCH: u8 = b'E';
const STOP: u8 = b'F';
const RESIGN: u8 = b'G';
const CLICK: u8 = b'a';
const JSON: u8 = b'{';
/// What is added to a column or a row to make its byte.
const CELL_BASE: u8 = 64;

/// One unit of the protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// `C`: seat me.
    Seat,
    /// `E`: let me watch.
    Watch,
    /// `@`: a game to load, or the whole position. The text ends in a line end and has no empty line.
    Board(Bytes),
    /// `a`: a click on a cell, or a cell that was played.
    Click(Cell),
    /// A click on (-1, -1): I end my turn.
    EndTurn,
    /// A click on any other cell left of or above the board.
    ClickOutside,
    /// `F`: I am leaving, or the connection closes.
    Stop,
    /// `G`: I resign, or a player resigned.
    Resign,
    /// A line that starts with `{`, without its line end. It may not be valid JSON.
    Json(Bytes),
}

impl Frame {
    /// A Board frame for this text. An empty line would end the frame, so each becomes an empty comment.
    pub fn board(text: &str) -> Frame {
        let lines = text.lines().flat_map(|line| [if line.is_empty() { "#" } else { line }, "\n"]);
        Frame::Board(lines.collect::<String>().into())
    }

    /// A JSON frame for a request or a message.
    ///
    /// # Panics
    ///
    /// If the value has no JSON form. All of this crate's requests and messages have one.
    pub fn json(value: &impl Serialize) -> Frame {
        // Room for most, so that they are written without growing.
        let mut line = Vec::with_capacity(1000);
        serde_json::to_writer(&mut line, value).expect("messages are plain data");
        Frame::Json(line.into())
    }

    /// How many bytes [`Frame::write`] appends.
    pub fn length(&self) -> usize {
        match self {
            Frame::Seat | Frame::Watch | Frame::Stop | Frame::Resign => 1,
            Frame::Click(_) | Frame::EndTurn | Frame::ClickOutside => 3,
            Frame::Board(text) => text.len() + 3,
            Frame::Json(line) => line.len() + 1,
        }
    }

    /// Appends the frame's bytes.
    pub fn write(&self, out: &mut BytesMut) {
        match self {
            Frame::Seat => out.put_u8(SEAT),
            Frame::Watch => out.put_u8(WATCH),
            Frame::Stop => out.put_u8(STOP),
            Frame::Resign => out.put_u8(RESIGN),
            Frame::Click(cell) => {
                out.put_slice(&[CLICK, cell.column.saturating_add(CELL_BASE), cell.row.saturating_add(CELL_BASE)]);
            }
            Frame::EndTurn => out.put_slice(&[CLICK, CELL_BASE - 1, CELL_BASE - 1]),
            Frame::ClickOutside => out.put_slice(&[CLICK, CELL_BASE - 2, CELL_BASE - 2]),
            Frame::Board(text) => {
                out.put_slice(&[BOARD, b'\n']);
                out.put_slice(text);
                out.put_u8(b'\n');
            }
            Frame::Json(line) => {
                out.put_slice(line);
                out.put_u8(b'\n');
            }
        }
    }

    /// The frame's bytes, as [`Frame::write`] appends them.
    pub fn to_bytes(&self) -> Bytes {
        let mut bytes = BytesMut::with_capacity(self.length());
        self.write(&mut bytes);
        bytes.freeze()
    }
}

/// Why no more frames can be read from a connection.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FrameError {
    /// No frame starts with this byte.
    #[error("unknown frame: it starts with byte {0} (`{shown}`)", shown = .0.escape_ascii())]
    Unknown(u8),
    /// A Board frame was not followed by a line end.
    #[error("unknown frame: 64 is followed by byte {0}, not by a line end")]
    BadBoardStart(u8),
    /// The frame did not end within its limit.
    #[error("frame too long: a frame {first} may have {limit} bytes")]
    TooLong {
        /// The frame's first byte.
        first: u8,
        /// The limit.
        limit: usize,
    },
    /// The connection ended in the middle of a frame.
    #[error("the connection ended inside a frame")]
    CutShort,
    /// The connection failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Reads and writes [`Frame`]s. However the bytes are split, it gives the same frames and looks at each byte once.
#[derive(Debug)]
pub struct Codec {
    max_json: usize,
    max_board: usize,
    /// How much of the pending frame is known not to hold its end.
    searched: usize,
}

impl Codec {
    /// The longest Board frame, in bytes. Any valid game fits.
    pub const MAX_BOARD: usize = 4 << 20;
    /// The longest request, in bytes, besides the one long text that a `create` may have.
    pub const MAX_REQUEST: usize = 64 << 10;
    /// The longest message from a daemon, in bytes. One may hold a whole board, or every path of a turn.
    pub const MAX_MESSAGE: usize = 32 << 20;

    /// The codec of a daemon, which reads requests.
    pub fn for_daemon() -> Codec {
        Codec { max_json: Codec::MAX_REQUEST, max_board: Codec::MAX_BOARD, searched: 0 }
    }

    /// The codec of a peer, which reads messages.
    pub fn for_peer() -> Codec {
        Codec { max_json: Codec::MAX_MESSAGE, max_board: Codec::MAX_BOARD, searched: 0 }
    }

    /// Sets the longest Board frame, between two frames. A peer that cannot load a game needs no room for one.
    pub fn limit_boards(&mut self, bytes: usize) {
        self.max_board = bytes;
    }

    /// Sets the longest JSON frame, between two frames.
    pub fn limit_requests(&mut self, bytes: usize) {
        self.max_json = bytes;
    }

    /// Takes the pending frame, up to the first line feed that `ends` it given the bytes before.
    fn take_until(
        &mut self,
        input: &mut BytesMut,
        limit: usize,
        ends: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<Bytes>, FrameError> {
        let available = input.len().min(limit);
        let line_feeds = memchr::memchr_iter(b'\n', &input[self.searched.min(available)..available]);
        match line_feeds.map(|offset| self.searched + offset).find(|at| ends(&input[..*at])) {
            Some(end) => {
                self.searched = 0;
                let mut frame = input.split_to(end).freeze();
                input.advance(1);
                frame.truncate(frame.strip_suffix(b"\r").map_or(end, <[u8]>::len));
                Ok(Some(frame))
            }
            None if available == limit => Err(FrameError::TooLong { first: input[0], limit }),
            None => {
                self.searched = available;
                Ok(None)
            }
        }
    }

    /// Takes the next frame from the front of `input`, or gives `None` if it is not all there yet.
    ///
    /// Between two calls, the caller may only append to `input`.
    pub fn read(&mut self, input: &mut BytesMut) -> Result<Option<Frame>, FrameError> {
        let blanks = input.iter().take_while(|byte| b" \r\n".contains(byte)).count();
        input.advance(blanks);
        let (length, frame) = match input[..] {
            [] | [BOARD] | [BOARD, b'\r'] | [CLICK] | [CLICK, _] => return Ok(None),
            [SEAT, ..] => (1, Frame::Seat),
            [WATCH, ..] => (1, Frame::Watch),
            [STOP, ..] => (1, Frame::Stop),
            [RESIGN, ..] => (1, Frame::Resign),
            [CLICK, column, row, ..] => (3, click(column, row)),
            [JSON, ..] => return Ok(self.take_until(input, self.max_json, |_| true)?.map(Frame::Json)),
            [BOARD, b'\n', ..] | [BOARD, b'\r', b'\n', ..] => {
                let opening = if input[1] == b'\r' { 3 } else { 2 };
                let after_line_end = |before: &[u8]| before.ends_with(b"\n") || before.ends_with(b"\n\r");
                let frame = self.take_until(input, self.max_board, after_line_end)?;
                return Ok(frame.map(|frame| Frame::Board(frame.slice(opening..))));
            }
            [BOARD, second, ..] => return Err(FrameError::BadBoardStart(second)),
            [first, ..] => return Err(FrameError::Unknown(first)),
        };
        input.advance(length);
        Ok(Some(frame))
    }

    /// Like [`Codec::read`], once the connection has ended: the start of a frame is then an error.
    pub fn read_at_end(&mut self, input: &mut BytesMut) -> Result<Option<Frame>, FrameError> {
        match self.read(input)? {
            None if !input.is_empty() => Err(FrameError::CutShort),
            frame => Ok(frame),
        }
    }
}

fn click(column: u8, row: u8) -> Frame {
    match (column.checked_sub(CELL_BASE), row.checked_sub(CELL_BASE)) {
        (Some(column), Some(row)) => Frame::Click(Cell { column, row }),
        _ if [column, row] == [CELL_BASE - 1; 2] => Frame::EndTurn,
        _ => Frame::ClickOutside,
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl tokio_util::codec::Decoder for Codec {
    type Item = Frame;
    type Error = FrameError;

    #[inline]
    fn decode(&mut self, input: &mut BytesMut) -> Result<Option<Frame>, FrameError> {
        self.read(input)
    }

    fn decode_eof(&mut self, input: &mut BytesMut) -> Result<Option<Frame>, FrameError> {
        self.read_at_end(input)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl tokio_util::codec::Encoder<Frame> for Codec {
    type Error = FrameError;

    fn encode(&mut self, frame: Frame, out: &mut BytesMut) -> Result<(), FrameError> {
        frame.write(out);
        Ok(())
    }
}
