//! Sets up TLS with the certificate that suits the peer: the public one for a browser, and else the daemon's own.

use std::io;

use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::rustls::server::Acceptor;
use tokio_rustls::server::TlsStream;

use crate::base::{Identity, Web};

/// The first byte of a TLS handshake, with which no frame starts.
pub(super) const FIRST_BYTE: u8 = 22;
/// The protocol that a certificate authority offers when it checks a domain.
const CHALLENGE_PROTOCOL: &[u8] = b"acme-tls/1";

/// Gives nothing if the peer only came to check the domain.
pub(super) async fn accept(
    socket: TcpStream,
    own: &Identity,
    web: &Web,
) -> io::Result<Option<Box<TlsStream<TcpStream>>>> {
    let Some(public) = &web.tls else { return Ok(Some(own.acceptor.accept(socket).await?.into())) };
    let handshake = LazyConfigAcceptor::new(Acceptor::default(), socket).await?;
    let hello = handshake.client_hello();
    let is_for_domain = hello.server_name().is_some_and(|name| name.eq_ignore_ascii_case(&public.domain));
    // Every browser says which protocols it speaks, and a peer that speaks frames names none.
    let protocol = hello.alpn().and_then(|mut protocols| protocols.next()).filter(|_| is_for_domain);
    let config = match protocol {
        Some(CHALLENGE_PROTOCOL) => {
            handshake.into_stream(public.for_challenges.clone()).await?.shutdown().await?;
            return Ok(None);
        }
        Some(_) => public.for_browsers.clone(),
        None => own.acceptor.config().clone(),
    };
    Ok(Some(handshake.into_stream(config).await?.into()))
}
