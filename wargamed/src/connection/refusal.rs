//! Tells a peer that is not let in that there are too many connections, in the way that it speaks.

use std::io;
use std::sync::Arc;

use hyper::StatusCode;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tracing::debug;
use wargame_common::protocol::{CloseReason, Frame, Message};

use super::ending::LINGER;
use super::handshake::{CONNECTION_WEIGHT, LOG_TARGET};
use super::sniff::Start;
use super::{discard_input, tls};
use crate::budget::{Account, Lane, Turn};
use crate::runtime::Shared;
use crate::web;
use crate::wire::outbox::encode;
use crate::wire::peer::PeerKind;

/// The peer must speak up within a moment. The turn bounds how many are told at once.
pub(crate) async fn turn_away(socket: TcpStream, shared: Arc<Shared>, turn: Turn) {
    let account = turn.account();
    let farewell = async {
        let mut first = [0];
        socket.peek(&mut first).await?;
        let Some(identity) = shared.options.identity.as_ref().filter(|_| first == [tls::FIRST_BYTE]) else {
            return say_too_many(socket, account).await;
        };
        account.pace(CONNECTION_WEIGHT).await;
        match tls::accept(socket, identity, &shared.options.web).await? {
            Some(stream) => say_too_many(stream, account).await,
            None => Ok(()),
        }
    };
    if let Ok(Err(error)) = timeout(LINGER, farewell).await {
        debug!(target: LOG_TARGET, %error, "cannot tell a peer that there are too many connections");
    }
}

/// The same for a stream whose turn is yet to be had.
pub(super) async fn turn_away_stream(stream: impl AsyncRead + AsyncWrite + Unpin, account: &Account) {
    if let Some(_turn) = account.try_turn(Lane::Farewell) {
        let _peer_may_be_gone = timeout(LINGER, say_too_many(stream, account)).await;
    }
}

async fn say_too_many(mut stream: impl AsyncRead + AsyncWrite + Unpin, account: &Account) -> io::Result<()> {
    let mut start = Start::default();
    start.read(&mut stream).await?;
    if start.is_http() {
        web::refuse(&mut stream, StatusCode::TOO_MANY_REQUESTS).await?;
    } else {
        let kind = if start.is_json() { PeerKind::Full } else { PeerKind::Plain };
        let reason = Frame::json(&Message::Closing { reason: CloseReason::TooManyConnections.code().into() });
        stream.write_all(&encode([&reason, &Frame::Stop], kind)).await?;
    }
    stream.shutdown().await?;
    discard_input(stream, account).await
}
