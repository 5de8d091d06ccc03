//! Connections to daemons elsewhere, over TCP and TLS.

use std::io;

use tokio::net::TcpStream;
use tokio::time::timeout;
use wargame_client::ports::{Connection, Transport};
use wargame_common::protocol::Address;

use super::background::Spawner;
use super::connection::{self, CONNECT_TIMEOUT, Opened};
use super::tls;

pub(super) struct Tcp(pub(super) Spawner);

impl Transport for Tcp {
    fn connect(&self, address: &Address, needs_tls: bool) -> Box<dyn Connection> {
        let address = address.clone();
        connection::open(&self.0, async move { timeout(CONNECT_TIMEOUT, dial(address, needs_tls)).await? }, ())
    }
}

async fn dial(address: Address, needs_tls: bool) -> io::Result<Opened> {
    let socket = TcpStream::connect((address.host.as_str(), address.port)).await?;
    socket.set_nodelay(true)?;
    if !needs_tls && tls::may_go_without(socket.peer_addr()?.ip()) {
        return Ok(Opened { stream: Box::new(socket), fingerprint: None, has_heartbeats: true });
    }
    let (stream, fingerprint) = tls::handshake(socket).await?;
    Ok(Opened { stream: Box::new(stream), fingerprint: Some(fingerprint), has_heartbeats: true })
}
