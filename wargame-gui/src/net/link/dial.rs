//! Makes one connection to a daemon on the network, and says how one ends.

use std::io;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use wargame_common::protocol::{Address, FrameError};

use super::End;
use crate::net::tls;

/// How one connection of a link ends.
pub(super) enum Break {
    Broken(io::Error),
    Stopping,
    /// The link has learned how to connect, and should do so at once.
    Again,
    Final(End),
    /// The window dropped the link.
    Dropped,
}

impl From<io::Error> for Break {
    fn from(error: io::Error) -> Break {
        Break::Broken(error)
    }
}

impl From<FrameError> for Break {
    fn from(error: FrameError) -> Break {
        match error {
            FrameError::Io(error) => Break::Broken(error),
            FrameError::CutShort => Break::Broken(io::ErrorKind::UnexpectedEof.into()),
            _ => Break::Final(End::Garbled),
        }
    }
}

pub(super) trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Stream for S {}

/// Uses TLS for any other machine, and for this one if a certificate is known or the daemon insists.
pub(super) async fn dial(
    address: &Address,
    invited: Option<&String>,
    needs_tls: bool,
) -> Result<Box<dyn Stream>, Break> {
    let socket = TcpStream::connect((address.host.as_str(), address.port)).await?;
    socket.set_nodelay(true)?;
    let pinned = tls::pinned(address);
    if tls::may_go_without(socket.peer_addr()?.ip()) && pinned.is_none() && invited.is_none() && !needs_tls {
        return Ok(Box::new(socket));
    }
    let (stream, seen) = tls::handshake(socket).await?;
    match pinned {
        _ if invited.is_some_and(|invited| *invited != seen) => return Err(Break::Final(End::WrongCertificate)),
        Some(pinned) if pinned != seen => return Err(Break::Final(End::NewCertificate { pinned, seen })),
        Some(_) => {}
        None => tls::pin(address, &seen)
            .unwrap_or_else(|error| eprintln!("cannot keep the certificate of {address}: {error}")),
    }
    Ok(Box::new(stream))
}
