//! Connections to daemons elsewhere, over TCP and TLS.

use std::io;
use std::net::IpAddr;

use tokio::time::timeout;
use wargame_client::ports::{CONNECT_TIMEOUT, Connection, Transport};
use wargame_common::protocol::Address;
use wargamed::dial;

use super::background::Spawner;
use super::connection::{self, Opened};

pub(super) struct Tcp(pub(super) Spawner);

impl Transport for Tcp {
    fn connect(&self, address: &Address, needs_tls: bool) -> Box<dyn Connection> {
        let address = address.clone();
        connection::open(&self.0, async move { timeout(CONNECT_TIMEOUT, open(address, needs_tls)).await? }, ())
    }
}

/// Only this machine is reached without TLS.
fn may_go_without_tls(peer: IpAddr) -> bool {
    peer.to_canonical().is_loopback()
}

async fn open(address: Address, needs_tls: bool) -> io::Result<Opened> {
    let socket = dial::connect(&address).await?;
    if !needs_tls && may_go_without_tls(socket.peer_addr()?.ip()) {
        return Ok(Opened { stream: Box::new(socket), fingerprint: None, has_heartbeats: true });
    }
    let (stream, fingerprint) = dial::secure(socket).await?;
    Ok(Opened { stream: Box::new(stream), fingerprint: Some(fingerprint), has_heartbeats: true })
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_other_machine_needs_tls() {
        let may = |address: &str| super::may_go_without_tls(address.parse().unwrap());
        assert!(["127.0.0.1", "::1", "::ffff:127.0.0.1"].into_iter().all(may));
        assert!(!["192.168.1.20", "10.0.0.1", "fe80::1", "2001:db8::1"].into_iter().any(may));
    }
}
