//! A full peer. Whatever it does, it checks that it is told why it is refused or cut off.

use std::collections::VecDeque;

use bytes::BytesMut;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use wargame_common::protocol::{Codec, Frame};

/// What a caller has got from the daemon.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Takings {
    pub(super) replies: usize,
    /// Of all frames but refusals and chat, which its sender pays for.
    pub(super) bytes: usize,
    /// The boards that the daemon has taken from it.
    pub(super) loads: usize,
    pub(super) refusals: usize,
}

impl Takings {
    pub(super) fn add(&mut self, other: Takings) {
        self.replies += other.replies;
        self.bytes += other.bytes;
        self.loads += other.loads;
        self.refusals += other.refusals;
    }
}

pub(super) struct Caller {
    stream: DuplexStream,
    codec: Codec,
    input: BytesMut,
    was_told_why: bool,
    /// What came while a reply was awaited.
    skipped: VecDeque<Frame>,
    pub(super) takings: Takings,
}

/// A frame's JSON, or null.
pub(super) fn message(frame: &Frame) -> Value {
    if let Frame::Json(line) = frame { serde_json::from_slice(line).unwrap() } else { Value::Null }
}

impl Caller {
    pub(super) async fn greet(stream: DuplexStream) -> Caller {
        let mut caller = Caller {
            stream,
            codec: Codec::for_peer(),
            input: BytesMut::new(),
            was_told_why: false,
            skipped: VecDeque::new(),
            takings: Takings::default(),
        };
        caller.ok(json!({"type": "hello", "version": 1})).await;
        caller
    }

    pub(super) async fn send(&mut self, frame: Frame) {
        let mut bytes = BytesMut::new();
        frame.write(&mut bytes);
        let _or_reading_shows_why = self.stream.write_all(&bytes).await;
    }

    /// Gives nothing once the daemon has closed the connection.
    async fn read(&mut self) -> Option<Frame> {
        loop {
            match self.codec.read(&mut self.input).unwrap() {
                Some(Frame::Stop) => break,
                Some(frame) => {
                    self.note(&frame);
                    return Some(frame);
                }
                None if self.stream.read_buf(&mut self.input).await.unwrap() == 0 => break,
                None => {}
            }
        }
        assert!(self.was_told_why, "a peer was cut off without a word");
        None
    }

    fn note(&mut self, frame: &Frame) {
        let message = message(frame);
        let kind = message["type"].as_str().unwrap_or_default();
        self.was_told_why |= kind == "closing";
        self.takings.replies += usize::from(matches!(kind, "ok" | "error"));
        self.takings.loads += usize::from(kind == "restarted");
        if message["code"] == "over_budget" || message["reason"] == "over_budget" {
            assert!(message["budget"].is_string() && message["retry_after_ms"].is_u64(), "{message}");
            self.takings.refusals += 1;
        } else if !matches!(kind, "chat" | "error") {
            self.takings.bytes += frame.length();
        }
    }

    /// The next frame that is no reply.
    pub(super) async fn next(&mut self) -> Option<Frame> {
        match self.skipped.pop_front() {
            Some(frame) => Some(frame),
            None => self.read().await,
        }
    }

    /// Sends a request and gives its reply, which is null if the connection closes first.
    pub(super) async fn ask(&mut self, request: Value) -> Value {
        self.send(Frame::json(&request)).await;
        while let Some(frame) = self.read().await {
            let reply = message(&frame);
            if reply["type"] == "ok" || reply["type"] == "error" {
                return reply;
            }
            self.skipped.push_back(frame);
        }
        Value::Null
    }

    /// The same for a request that must succeed.
    pub(super) async fn ok(&mut self, request: Value) -> Value {
        let reply = self.ask(request.clone()).await;
        assert_eq!(reply["type"], "ok", "{request}: {reply}");
        reply
    }

    /// Takes the frames that came while replies were awaited.
    pub(super) fn take_skipped(&mut self) -> VecDeque<Frame> {
        std::mem::take(&mut self.skipped)
    }
}
