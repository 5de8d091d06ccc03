//! A connection to a server, and as much HTTP and WebSocket as the peers need. It is thin, so that it costs less than they do.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use bytes::{Buf, BytesMut};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::client::Resumption;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::Result;
use crate::server::Kind;

pub(crate) const TEXT: u8 = 1;
pub(crate) const BINARY: u8 = 2;
const PING: u8 = 9;
const PONG: u8 = 10;

/// How a server is reached.
#[derive(Clone)]
pub(crate) struct Address {
    pub(crate) kind: Kind,
    pub(crate) socket: SocketAddr,
    pub(crate) tls: Option<TlsConnector>,
    /// Whether to ask the daemon for heartbeats, as the window does. None is answered, so only a short trial can.
    pub(crate) heartbeat: bool,
    /// The loopback address to call from, if that matters.
    pub(crate) source: Option<Ipv4Addr>,
}

impl Address {
    /// The same server, for a party that has an address of its own.
    pub(crate) fn called_from(&self, group: u8, host: u8) -> Address {
        Address { source: Some(Ipv4Addr::new(127, 0, group, host)), ..self.clone() }
    }

    async fn connect(&self) -> Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        if let Some(source) = self.source {
            socket.bind((source, 0).into())?;
        }
        Ok(socket.connect(self.socket).await?)
    }
}

/// TLS that accepts this certificate alone.
pub(crate) fn trusting(certificate: &Path) -> Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(certificate)?)?;
    #[allow(deprecated, reason = "it is the daemon's provider")]
    let builder = ClientConfig::builder_with_provider(ring::default_provider().into());
    let mut config = builder.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth();
    config.resumption = Resumption::disabled();
    Ok(Arc::new(config).into())
}

trait Stream: AsyncRead + AsyncWrite + Unpin {}
impl<T: AsyncRead + AsyncWrite + Unpin> Stream for T {}

pub(crate) struct Link {
    stream: Box<dyn Stream>,
    /// What has been read, and not used yet.
    pub(crate) input: BytesMut,
}

impl Link {
    pub(crate) async fn open(address: &Address) -> Result<Link> {
        let socket = address.connect().await?;
        socket.set_nodelay(true)?;
        let stream: Box<dyn Stream> = match &address.tls {
            Some(tls) => Box::new(tls.connect("wargamed".try_into()?, socket).await?),
            None => Box::new(socket),
        };
        Ok(Link { stream, input: BytesMut::new() })
    }

    pub(crate) async fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.stream.write_all(bytes).await?;
        Ok(self.stream.flush().await?)
    }

    pub(crate) async fn read_more(&mut self) -> Result<()> {
        self.input.reserve(8192);
        let count = self.stream.read_buf(&mut self.input).await?;
        if count == 0 { Err("the server hung up".into()) } else { Ok(()) }
    }

    pub(crate) async fn take(&mut self, count: usize) -> Result<BytesMut> {
        while self.input.len() < count {
            self.read_more().await?;
        }
        Ok(self.input.split_to(count))
    }

    /// Sends an HTTP request, and reads the head of the response.
    async fn http(&mut self, start: &str, headers: &str, body: &str) -> Result<()> {
        self.write(format!("{start}\r\nHost: localhost\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;
        loop {
            if let Some(end) = self.input.windows(4).position(|bytes| bytes == b"\r\n\r\n") {
                self.input.advance(end + 4);
                return Ok(());
            }
            self.read_more().await?;
        }
    }

    /// The body of the response to a request such as `GET /metrics`.
    pub(crate) async fn fetch(address: &Address, request: &str, json: &str) -> Result<String> {
        let mut link = Link::open(address).await?;
        let headers = format!("Content-Type: application/json\r\nContent-Length: {}", json.len());
        link.http(&format!("{request} HTTP/1.0"), &headers, json).await?;
        while link.read_more().await.is_ok() {}
        Ok(String::from_utf8(link.input.into())?)
    }

    pub(crate) async fn websocket(address: &Address, path: &str) -> Result<Link> {
        const HEADERS: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
        let mut link = Link::open(address).await?;
        link.http(&format!("GET {path} HTTP/1.1"), HEADERS, "").await?;
        Ok(link)
    }

    /// Sends one WebSocket message, under a mask that changes nothing.
    pub(crate) async fn send_message(&mut self, opcode: u8, body: &[u8]) -> Result<()> {
        let [high, low] = u16::try_from(body.len())?.to_be_bytes();
        let length = if body.len() < 126 { &[0x80 | low][..] } else { &[0x80 | 126, high, low] };
        self.write(&[&[0x80 | opcode], length, &[0; 4], body].concat()).await
    }

    pub(crate) async fn next_message(&mut self) -> Result<BytesMut> {
        loop {
            let head = self.take(2).await?;
            let length = match head[1] {
                126 => self.take(2).await?.get_u16().into(),
                127 => self.take(8).await?.get_u64().try_into()?,
                short => short.into(),
            };
            let body = self.take(length).await?;
            if head[0] & 0xf != PING {
                return Ok(body);
            }
            self.send_message(PONG, &body).await?;
        }
    }
}
