//! Makes a hotseat table and seats the computer there, before any person sits down.

use std::io;

use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{Create, Frame, Hello, Message, Rejection, Request};

use super::{Target, sessions};
use crate::ports::{Connection, ConnectionEvent, Ports};
use crate::words;

pub(crate) struct TableMaker {
    connection: Box<dyn Connection>,
    requests: Vec<Request>,
    /// How many of them have been answered.
    answered: usize,
    table: Option<String>,
}

impl TableMaker {
    /// `bots` is by seat. A table that has no seat for a person is started too.
    pub(crate) fn start(ports: &Ports, target: &Target, mut create: Create, bots: &[Option<Level>]) -> TableMaker {
        let mut hello = Hello::new(None, false);
        let connection = match target {
            Target::Local(local) => local.daemon.connect(),
            Target::Remote(address, _) => {
                create.terms.hotseat = true;
                hello.session = sessions::stored(ports, address);
                ports.transport.connect(address, false)
            }
        };
        let mut requests = vec![Request::Hello(hello), Request::Create(create)];
        for (seat, &level) in (1..).map(Seat).zip(bots) {
            if level.is_some() {
                requests.push(Request::AddBot { seat: Some(seat), level });
            }
        }
        if bots.iter().all(Option::is_some) {
            requests.push(Request::Start);
        }
        requests.push(Request::Leave);
        TableMaker { connection, requests, answered: 0, table: None }
    }

    /// Gives the table's id, once it is ready. A club that turns guests away fails it as `PermissionDenied`.
    pub(crate) fn poll(&mut self) -> io::Result<Option<String>> {
        while let Some(event) = self.connection.receive() {
            match event {
                ConnectionEvent::Opened { .. } => {}
                ConnectionEvent::Frame(Frame::Json(line)) => {
                    let is_reply = self.hear(&line)?;
                    if !is_reply {
                        continue;
                    }
                }
                ConnectionEvent::Broken(error) => return Err(error),
                ConnectionEvent::Frame(_) | ConnectionEvent::Garbled => return Err(io::ErrorKind::InvalidData.into()),
            }
            match self.requests.get(self.answered) {
                Some(next) => self.connection.send(Frame::json(next)),
                None => return self.table.take().map(Some).ok_or(io::ErrorKind::InvalidData.into()),
            }
        }
        Ok(None)
    }

    /// Says whether the line is a reply.
    fn hear(&mut self, line: &[u8]) -> io::Result<bool> {
        match serde_json::from_slice(line)? {
            Message::Ok(reply) => self.table = self.table.take().or(reply.table),
            // Some games start as their last seat is taken.
            Message::Error { code, .. } if Rejection::from_code(&code) == Some(Rejection::AlreadyStarted) => {}
            Message::Error { code, .. } if Rejection::from_code(&code) == Some(Rejection::AccountNeeded) => {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, t!("members-only")));
            }
            Message::Error { code, message, .. } => {
                let cause = serde_json::from_slice(line).map(|shortage| words::shortage(&shortage));
                return Err(io::Error::other(cause.unwrap_or_else(|_| words::refusal(&code, &message))));
            }
            Message::Announcement { .. } => return Ok(false),
            _ => return Err(io::Error::other(t!("end-closed"))),
        }
        self.answered += 1;
        Ok(true)
    }
}
