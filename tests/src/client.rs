//! A full peer that skips what a test does not ask about.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};

use crate::process::TIMEOUT;

/// One frame from the daemon.
#[derive(Debug, PartialEq)]
pub enum Heard {
    /// A reply or an event.
    Json(Value),
    /// The body of a Board frame.
    Board(String),
    /// Any other frame, by its first byte.
    Other(u8),
}

/// A connection that speaks JSON.
pub struct Client {
    stream: BufReader<TcpStream>,
    /// What came while a reply was awaited.
    skipped: VecDeque<Heard>,
}

impl Client {
    /// Connects and says hello.
    pub fn connect(address: &str, name: &str) -> io::Result<Client> {
        Client::greet(TcpStream::connect(address)?, name)
    }

    /// The same from `127.0.0.HOST`.
    pub fn connect_from(host: u8, address: &str, name: &str) -> io::Result<Client> {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
        socket.bind(&SocketAddr::from(([127, 0, 0, host], 0)).into())?;
        socket.connect(&address.parse::<SocketAddr>().map_err(io::Error::other)?.into())?;
        Client::greet(socket.into(), name)
    }

    /// Connects, and says nothing yet.
    pub fn silent(address: &str) -> io::Result<Client> {
        Client::over(TcpStream::connect(address)?)
    }

    fn over(stream: TcpStream) -> io::Result<Client> {
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.set_nodelay(true)?;
        Ok(Client { stream: BufReader::new(stream), skipped: VecDeque::new() })
    }

    fn greet(stream: TcpStream, name: &str) -> io::Result<Client> {
        let mut client = Client::over(stream)?;
        client.try_ask(&json!({"type": "hello", "version": 1, "name": name}))?;
        Ok(client)
    }

    /// Sends these bytes.
    pub fn send(&mut self, bytes: &str) {
        self.stream.get_mut().write_all(bytes.as_bytes()).expect("the daemon reads");
    }

    fn read(&mut self) -> io::Result<Heard> {
        let mut first = [0];
        self.stream.read_exact(&mut first)?;
        let mut until = |mut text: String, end: &str| {
            while !text.ends_with(end) {
                if self.stream.read_line(&mut text)? == 0 {
                    return Err(io::Error::from(io::ErrorKind::UnexpectedEof));
                }
            }
            Ok(text)
        };
        Ok(match first[0] {
            b'{' => Heard::Json(serde_json::from_str(&until("{".into(), "\n")?)?),
            b'@' => Heard::Board(until(String::new(), "\n\n")?),
            b'a' => {
                self.stream.read_exact(&mut [0; 2])?;
                Heard::Other(b'a')
            }
            other => Heard::Other(other),
        })
    }

    /// Sends a request and gives its reply, unless the connection breaks.
    pub fn try_ask(&mut self, request: &Value) -> io::Result<Value> {
        self.stream.get_mut().write_all(format!("{request}\n").as_bytes())?;
        loop {
            match self.read()? {
                Heard::Json(reply) if reply["type"] == "ok" || reply["type"] == "error" => return Ok(reply),
                other => self.skipped.push_back(other),
            }
        }
    }

    /// Sends a request, which must succeed.
    #[track_caller]
    pub fn ok(&mut self, request: Value) -> Value {
        let reply = self.try_ask(&request).expect("a reply comes");
        assert_eq!(reply["type"], "ok", "{request}: {reply}");
        reply
    }

    /// Sends a request, which must fail, and gives the code.
    #[track_caller]
    pub fn error(&mut self, request: Value) -> String {
        let reply = self.try_ask(&request).expect("a reply comes");
        reply["code"].as_str().unwrap_or_else(|| panic!("{request}: {reply}")).into()
    }

    /// Skips frames until `pick` takes one.
    #[track_caller]
    pub fn until<T>(&mut self, mut pick: impl FnMut(Heard) -> Option<T>) -> T {
        loop {
            let heard = match self.skipped.pop_front() {
                Some(heard) => heard,
                None => self.read().expect("what is awaited comes"),
            };
            if let Some(found) = pick(heard) {
                return found;
            }
        }
    }

    /// Skips to the next message of this type.
    #[track_caller]
    pub fn event(&mut self, kind: &str) -> Value {
        self.until(|heard| match heard {
            Heard::Json(message) if message["type"] == kind => Some(message),
            _ => None,
        })
    }

    /// Skips to the next board that holds this text.
    #[track_caller]
    pub fn board(&mut self, part: &str) -> String {
        self.until(|heard| match heard {
            Heard::Board(text) if text.contains(part) => Some(text),
            _ => None,
        })
    }

    /// Sends a Seat frame, and gives the seat's token.
    #[track_caller]
    pub fn sit(&mut self) -> String {
        self.send("C");
        self.event("seated")["token"].as_str().expect("a token").into()
    }

    /// Forgets what was skipped.
    pub fn forget(&mut self) {
        self.skipped.clear();
    }
}
