//! A peer that speaks raw bytes, and shares no code with the daemon.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use crate::process::TIMEOUT;

/// A TCP connection to a daemon.
pub struct Socket(BufReader<TcpStream>);

impl Socket {
    /// Connects.
    pub fn connect(address: &str) -> Socket {
        let stream = TcpStream::connect(address).expect("the daemon listens");
        stream.set_read_timeout(Some(TIMEOUT)).expect("the socket takes options");
        stream.set_nodelay(true).expect("the socket takes options");
        Socket(BufReader::new(stream))
    }

    /// Sends these bytes.
    pub fn send(&mut self, bytes: &str) {
        self.0.get_mut().write_all(bytes.as_bytes()).expect("the daemon reads");
    }

    /// Checks that exactly these bytes come next.
    #[track_caller]
    pub fn expect(&mut self, bytes: &str) {
        let mut heard = Vec::new();
        let read = self.0.by_ref().take(bytes.len() as u64).read_to_end(&mut heard);
        assert_eq!(String::from_utf8_lossy(&heard), bytes, "reading gave {read:?}");
    }

    /// Checks that these bytes come next, and then the end of the connection.
    #[track_caller]
    pub fn expect_last(&mut self, bytes: &str) {
        let mut heard = String::new();
        self.0.read_to_string(&mut heard).expect("the connection closes");
        assert_eq!(heard, bytes);
    }

    /// Checks that a Board frame comes next and that it holds this text, and gives its body.
    #[track_caller]
    pub fn board(&mut self, part: &str) -> String {
        self.expect("@\n");
        let mut text = String::new();
        while !text.ends_with("\n\n") {
            assert_ne!(self.0.read_line(&mut text).expect("the board goes on"), 0, "the board was cut short");
        }
        text.pop();
        assert!(text.contains(part), "no `{part}` in:\n{text}");
        text
    }

    /// Checks that a JSON message of this type comes next, and gives it.
    #[track_caller]
    pub fn message(&mut self, kind: &str) -> Value {
        let mut line = String::new();
        self.0.read_line(&mut line).expect("a line comes");
        let message: Value = serde_json::from_str(&line).unwrap_or_else(|cause| panic!("not JSON, {cause}: {line}"));
        assert_eq!(message["type"], kind, "{line}");
        message
    }
}
