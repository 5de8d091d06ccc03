//! A connection that speaks HTTP: it gets one answer, or becomes a WebSocket that is served like any other connection.

use std::io::Cursor;
use std::net::IpAddr;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;
use tracing::Instrument;

use super::ending::LINGER;
use super::refusal::turn_away_stream;
use super::{Connection, Serving, discard_input};
use crate::web::{self, Upgrade, Visit, websocket};

/// Answers its request, and gives what is left to do if it is now a WebSocket. `address` is that of the other end.
pub(super) async fn answer(
    mut reader: impl AsyncRead + Unpin + Send + 'static,
    mut writer: impl AsyncWrite + Unpin + Send + 'static,
    connection: Connection,
    address: IpAddr,
    is_secure: bool,
) -> Option<Serving> {
    let exchange = async {
        let mut stream = tokio::io::join(&mut reader, &mut writer);
        let visit = Visit { shared: &connection.shared, address, account: connection.account(), is_secure };
        let upgrade = web::serve(&mut stream, visit).await;
        if upgrade.is_none() {
            let goodbye = async {
                stream.shutdown().await?;
                discard_input(stream, connection.account()).await
            };
            let _peer_may_be_gone = timeout(LINGER, goodbye).await;
        }
        upgrade
    };
    let upgrade = connection.shared.stopping.run_until_cancelled(exchange.instrument(connection.span())).await;
    let Upgrade { caller, unread } = upgrade.flatten()?;
    // A copy, since the bytes themselves would keep the whole of HTTP's buffer.
    let early = unread.to_vec();
    drop(unread);
    let (reader, writer) = websocket::wrap(Cursor::new(early).chain(reader), writer);
    let admitted =
        if caller.is_proxied { connection.readmit(caller.address, caller.account.clone()) } else { Some(connection) };
    let Some(mut connection) = admitted else {
        turn_away_stream(tokio::io::join(reader, writer), &caller.account).await;
        return None;
    };
    connection.is_secure = caller.is_secure;
    Some(connection.serve(reader, writer))
}
