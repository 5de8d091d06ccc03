//! A WebSocket as a stream of bytes each way.
//!
//! The boundaries of messages mean nothing, so no message is ever gathered: tungstenite reads and writes each frame's
//! header, and the payload passes straight through. A WebSocket therefore has no buffer of its own, and the limits on
//! long frames hold as they do on any socket.

use std::io::{self, Cursor};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};

use smallvec::SmallVec;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};
use tungstenite::protocol::frame::{CloseFrame, Frame, FrameHeader};

use crate::base::locked;
use crate::base::scratch::StackBytes;

/// The longest header that a frame can have.
const MAX_HEADER: usize = 14;
/// The longest payload of a ping, a pong or a close.
const MAX_CONTROL: u64 = 125;
/// So much of a payload is copied behind its header, which costs less than a write of two parts.
const MOST_JOINED: usize = 64 << 10;

/// Enough for a header, without memory of its own.
type FewBytes = SmallVec<[u8; MAX_HEADER]>;

/// The payload of the last ping that has yet to be answered.
type LastPing = Arc<Mutex<Option<Vec<u8>>>>;

/// Both halves of a connection that has been upgraded. One task must poll the two, and flush whenever it is woken.
pub(crate) fn wrap<R, W>(reader: R, writer: W) -> (Incoming<R>, Outgoing<W>) {
    let last_ping = LastPing::default();
    let decoder = Decoder { header: FewBytes::new(), frame: None, is_closed: false, last_ping: last_ping.clone() };
    let outgoing =
        Outgoing { socket: writer, unwritten: FewBytes::new(), payload_left: 0, is_closing: false, last_ping };
    (Incoming { socket: reader, decoder }, outgoing)
}

/// The reading half. A read that brings only pings or empty frames fails as `Interrupted`, so that it can be counted.
pub(crate) struct Incoming<R> {
    socket: R,
    decoder: Decoder,
}

struct Decoder {
    /// The start of a header whose end has yet to come.
    header: FewBytes,
    frame: Option<OpenFrame>,
    is_closed: bool,
    last_ping: LastPing,
}

/// A frame whose header has been read.
struct OpenFrame {
    opcode: OpCode,
    /// Turned so that its first byte is for the next byte of the payload.
    mask: [u8; 4],
    left: u64,
    /// The payload so far, if it is a ping.
    ping: Vec<u8>,
}

fn invalid(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("a bad WebSocket frame: {}", cause.to_string()))
}

impl Decoder {
    /// Replaces what was read with the data in it, and gives the length of that.
    fn decode(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut read = 0;
        let mut kept = 0;
        while read < bytes.len() && !self.is_closed {
            if self.frame.is_none() {
                read += self.read_header(&bytes[read..])?;
            }
            let Some(frame) = &mut self.frame else { break };
            let count = frame.left.min((bytes.len() - read) as u64) as usize;
            let payload = read..read + count;
            for (byte, mask) in bytes[payload.clone()].iter_mut().zip(frame.mask.iter().cycle()) {
                *byte ^= mask;
            }
            frame.mask.rotate_left(count % 4);
            frame.left -= count as u64;
            read += count;
            match frame.opcode {
                OpCode::Data(_) => {
                    bytes.copy_within(payload, kept);
                    kept += count;
                }
                OpCode::Control(Control::Ping) => frame.ping.extend(&bytes[payload]),
                OpCode::Control(control) => self.is_closed = control == Control::Close,
            }
            let ended = self.frame.take_if(|frame| frame.left == 0);
            if let Some(OpenFrame { opcode: OpCode::Control(Control::Ping), ping, .. }) = ended {
                *locked(&self.last_ping) = Some(ping);
            }
        }
        Ok(kept)
    }

    /// Opens the next frame if its header ends in these bytes. Says how many of them it took.
    fn read_header(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let known = self.header.len();
        self.header.extend_from_slice(&bytes[..bytes.len().min(MAX_HEADER - known)]);
        let mut cursor = Cursor::new(&self.header);
        let Some((header, length)) = FrameHeader::parse(&mut cursor).map_err(invalid)? else { return Ok(bytes.len()) };
        let taken = cursor.position() as usize - known;
        self.header.clear();
        if header.rsv1 || header.rsv2 || header.rsv3 {
            return Err(invalid("it uses an extension"));
        }
        if matches!(header.opcode, OpCode::Control(_)) && (length > MAX_CONTROL || !header.is_final) {
            return Err(invalid("a control frame is too long"));
        }
        let mask = header.mask.ok_or_else(|| invalid("it has no mask"))?;
        self.frame = Some(OpenFrame { opcode: header.opcode, mask, left: length, ping: Vec::new() });
        Ok(taken)
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for Incoming<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let Incoming { socket, decoder } = &mut *self;
        let start = buffer.filled().len();
        if !decoder.is_closed {
            ready!(Pin::new(socket).poll_read(context, buffer))?;
        }
        let has_ended = buffer.filled().len() == start;
        let kept = decoder.decode(&mut buffer.filled_mut()[start..]);
        buffer.set_filled(start + kept.as_ref().map_or(0, |kept| *kept));
        if locked(&decoder.last_ping).is_some() && !has_ended {
            context.waker().wake_by_ref();
        }
        if kept? == 0 && !has_ended && !decoder.is_closed {
            return Poll::Ready(Err(io::ErrorKind::Interrupted.into()));
        }
        Poll::Ready(Ok(()))
    }
}

/// The writing half. Each write is one binary message, so whatever it does not take must be offered next.
pub(crate) struct Outgoing<W> {
    socket: W,
    /// A header or a control frame that the socket has yet to take.
    unwritten: FewBytes,
    /// How much of the open message is still to come.
    payload_left: usize,
    is_closing: bool,
    last_ping: LastPing,
}

impl<W: AsyncWrite + Unpin> Outgoing<W> {
    fn poll_unwritten(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unwritten.is_empty() {
            match ready!(Pin::new(&mut self.socket).poll_write(context, &self.unwritten))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                written => self.unwritten.drain(..written),
            };
        }
        Poll::Ready(Ok(()))
    }
}

impl<W: AsyncWrite + Unpin> AsyncWrite for Outgoing<W> {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let Outgoing { socket, unwritten, payload_left, .. } = &mut *self;
        if bytes.is_empty() {
            return Poll::Ready(Ok(0));
        }
        if *payload_left == 0 {
            let header = FrameHeader { opcode: OpCode::Data(Data::Binary), ..FrameHeader::default() };
            header.format(bytes.len() as u64, unwritten).map_err(io::Error::other)?;
            *payload_left = bytes.len();
        }
        let payload = &bytes[..bytes.len().min(*payload_left)];
        loop {
            let mut joined = StackBytes::new();
            if !unwritten.is_empty() {
                joined.extend_from_slice(unwritten);
                joined.extend_from_slice(&payload[..payload.len().min(MOST_JOINED)]);
            }
            let next = if joined.is_empty() { payload } else { &joined };
            let written = ready!(Pin::new(&mut *socket).poll_write(context, next))?;
            let of_payload = written.saturating_sub(unwritten.len());
            unwritten.drain(..written - of_payload);
            if of_payload > 0 || written == 0 {
                *payload_left -= of_payload;
                return Poll::Ready(Ok(of_payload));
            }
        }
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.poll_unwritten(context))?;
        let ping = locked(&self.last_ping).take_if(|_| self.payload_left == 0);
        if let Some(ping) = ping {
            Frame::pong(ping).format(&mut self.unwritten).map_err(io::Error::other)?;
            ready!(self.poll_unwritten(context))?;
        }
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        if !self.is_closing {
            self.is_closing = true;
            let close = Frame::close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() }));
            close.format(&mut self.unwritten).map_err(io::Error::other)?;
        }
        ready!(self.poll_unwritten(context))?;
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tungstenite::protocol::{Role, WebSocket};

    use super::*;

    fn masked(mut frame: Frame, mask: [u8; 4]) -> Vec<u8> {
        let mut bytes = Vec::new();
        frame.header_mut().mask = Some(mask);
        frame.format(&mut bytes).unwrap();
        bytes
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_data_is_the_same_however_it_is_framed_and_cut(
            frames in prop::collection::vec((prop::collection::vec(any::<u8>(), 0..300), 0..4, any::<[u8; 4]>()), 0..8),
            read_size in 1..200_usize,
        ) {
            let mut wire = Vec::new();
            let mut data: Vec<u8> = Vec::new();
            let mut last_ping = None;
            for (mut payload, kind, mask) in frames {
                let frame = match [Data::Text, Data::Binary, Data::Continue].get(kind as usize) {
                    Some(kind) => {
                        data.extend(&payload);
                        Frame::message(payload, OpCode::Data(*kind), mask[0] % 2 == 0)
                    }
                    None => {
                        payload.truncate(125);
                        last_ping = Some(payload.clone());
                        Frame::ping(payload)
                    }
                };
                wire.extend(masked(frame, mask));
            }
            let (Incoming { mut decoder, .. }, _) = wrap((), ());
            let mut decoded: Vec<u8> = Vec::new();
            for piece in wire.chunks_mut(read_size) {
                let kept = decoder.decode(piece).unwrap();
                decoded.extend(&piece[..kept]);
            }
            prop_assert_eq!(decoded, data);
            prop_assert_eq!(locked(&decoder.last_ping).clone(), last_ping);
        }
    }

    #[test]
    fn a_frame_that_breaks_the_rules_is_named() {
        let mut with_extension = masked(Frame::ping(""), [0; 4]);
        with_extension[0] |= 0x40;
        let long_ping = masked(Frame::ping(vec![0; 126]), [0; 4]);
        for (mut bytes, cause) in [(vec![0x82, 0], "no mask"), (with_extension, "extension"), (long_ping, "too long")] {
            let error = wrap((), ()).0.decoder.decode(&mut bytes).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[tokio::test]
    async fn a_client_reads_whole_messages_from_a_socket_that_takes_a_few_bytes_at_a_time() {
        let (near, mut far) = tokio::io::duplex(3);
        let (incoming, mut outgoing) = wrap((), near);
        let writing = async {
            outgoing.write_all(&[7; 70_000]).await.unwrap();
            *locked(&incoming.decoder.last_ping) = Some(b"there?".into());
            outgoing.flush().await.unwrap();
            outgoing.write_all(b"F").await.unwrap();
            outgoing.shutdown().await.unwrap();
        };
        let mut wire = Vec::new();
        tokio::join!(writing, far.read_to_end(&mut wire)).1.unwrap();
        let mut client = WebSocket::from_partially_read(io::empty(), wire, Role::Client, None);
        assert_eq!(client.read().unwrap().into_data(), vec![7; 70_000]);
        assert_eq!(client.read().unwrap(), tungstenite::Message::Pong("there?".into()));
        assert_eq!(client.read().unwrap().into_data(), "F");
        assert!(client.read().unwrap().is_close());
    }
}
