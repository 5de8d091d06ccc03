//! Reaches a daemon from a peer's side: [`connect`] opens a socket, and [`secure`] sets up TLS on it.

mod tls;

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpStream, lookup_host};
use tokio::task::JoinSet;
use tokio::time::sleep;
use wargame_common::protocol::Address;

pub use self::tls::secure;

/// How long one address is tried alone, as RFC 8305 advises.
const HEAD_START: Duration = Duration::from_millis(250);

/// Connects to whichever of a host's addresses answers first. The caller sets the time limit.
pub async fn connect(address: &Address) -> io::Result<TcpStream> {
    let found = lookup_host((address.host.as_str(), address.port)).await?.collect();
    let socket = first_to_answer(alternate_families(found), TcpStream::connect).await?;
    socket.set_nodelay(true)?;
    Ok(socket)
}

/// Puts IPv6 and IPv4 addresses in turn, from the family that the system prefers.
fn alternate_families(addresses: Vec<SocketAddr>) -> Vec<SocketAddr> {
    let prefers_six = addresses.first().is_some_and(SocketAddr::is_ipv6);
    let (preferred, others): (Vec<_>, Vec<_>) = addresses.into_iter().partition(|it| it.is_ipv6() == prefers_six);
    let mut others = others.into_iter();
    let mut ordered = Vec::new();
    for address in preferred {
        ordered.push(address);
        ordered.extend(others.next());
    }
    ordered.extend(others);
    ordered
}

/// Starts the next attempt when one fails or stays silent for a moment, and lets the earlier ones go on.
async fn first_to_answer<T, Attempt>(addresses: Vec<SocketAddr>, attempt: fn(SocketAddr) -> Attempt) -> io::Result<T>
where
    T: Send + 'static,
    Attempt: Future<Output = io::Result<T>> + Send + 'static,
{
    let mut untried = addresses.into_iter();
    let mut attempts = JoinSet::new();
    let mut last_error = io::Error::new(io::ErrorKind::NotFound, "the host has no address");
    loop {
        if let Some(address) = untried.next() {
            attempts.spawn(attempt(address));
        }
        tokio::select! {
            ended = attempts.join_next() => match ended {
                Some(Ok(Ok(socket))) => return Ok(socket),
                Some(Ok(Err(error))) => last_error = error,
                Some(Err(panic)) => last_error = io::Error::other(panic),
                None => return Err(last_error),
            },
            () = sleep(HEAD_START), if untried.len() > 0 => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    /// IPv6 is silent, port 1 refuses, and any other answers.
    async fn pretend(address: SocketAddr) -> io::Result<SocketAddr> {
        match address {
            SocketAddr::V6(_) => std::future::pending().await,
            _ if address.port() == 1 => Err(io::ErrorKind::ConnectionRefused.into()),
            _ => Ok(address),
        }
    }

    async fn dial(addresses: &[&str]) -> io::Result<SocketAddr> {
        first_to_answer(alternate_families(addresses.iter().map(|it| it.parse().unwrap()).collect()), pretend).await
    }

    #[tokio::test(start_paused = true)]
    async fn silent_ipv6_delays_ipv4_by_a_moment_and_a_refusal_by_nothing() {
        let began = Instant::now();
        assert_eq!(dial(&["[::1]:7", "[::2]:7", "127.0.0.1:7"]).await.unwrap().to_string(), "127.0.0.1:7");
        assert_eq!(dial(&["127.0.0.1:1", "127.0.0.1:8"]).await.unwrap().port(), 8);
        assert_eq!(began.elapsed(), HEAD_START);
        assert_eq!(dial(&["127.0.0.1:1"]).await.unwrap_err().kind(), io::ErrorKind::ConnectionRefused);
    }
}
