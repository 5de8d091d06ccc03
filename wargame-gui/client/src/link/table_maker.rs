//! Makes a hotseat table and seats the computer there, before any person sits down.

use std::io;

use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{Create, Frame, Hello, Message, Rejection, Request};

use crate::ports::{Connection, ConnectionEvent, LocalDaemon};

pub(crate) struct TableMaker {
    connection: Box<dyn Connection>,
    requests: Vec<Request>,
    /// How many of them have been answered.
    answered: usize,
    table: Option<String>,
}

impl TableMaker {
    /// `bots` is by seat. A table that has no seat for a person is started too.
    pub(crate) fn start(daemon: &dyn LocalDaemon, create: Create, bots: &[Option<Level>]) -> TableMaker {
        let mut requests = vec![Request::Hello(Hello::new(None, false)), Request::Create(create)];
        for (seat, &level) in (1..).map(Seat).zip(bots) {
            if level.is_some() {
                requests.push(Request::AddBot { seat: Some(seat), level });
            }
        }
        if bots.iter().all(Option::is_some) {
            requests.push(Request::Start);
        }
        requests.push(Request::Leave);
        TableMaker { connection: daemon.connect(), requests, answered: 0, table: None }
    }

    /// Gives the table's id, once it is ready.
    pub(crate) fn poll(&mut self) -> io::Result<Option<String>> {
        while let Some(event) = self.connection.receive() {
            match event {
                ConnectionEvent::Opened { .. } => {}
                // A peer that neither sits nor watches gets nothing but replies.
                ConnectionEvent::Frame(Frame::Json(reply)) => self.hear(serde_json::from_slice(&reply)?)?,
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

    fn hear(&mut self, reply: Message) -> io::Result<()> {
        match reply {
            Message::Ok(reply) => self.table = self.table.take().or(reply.table),
            // Some games start as their last seat is taken.
            Message::Error { code, .. } if Rejection::from_code(&code) == Some(Rejection::AlreadyStarted) => {}
            Message::Error { message, .. } => return Err(io::Error::other(message)),
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }
        self.answered += 1;
        Ok(())
    }
}
