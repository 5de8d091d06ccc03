//! A connection that speaks HTTP: it gets one answer, or becomes a WebSocket that is served like any other connection.

use std::io::Cursor;
use std::net::IpAddr;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;
use tracing::Instrument;

use super::ending::LINGER;
use super::refusal::turn_away_stream;
use super::{Connection, discard_input, run};
use crate::web::{self, Upgrade, Visit, websocket};

/// Serves it until it closes. `address` is that of the socket's other end.
pub(super) async fn serve(
    mut reader: impl AsyncRead + Unpin,
    mut writer: impl AsyncWrite + Unpin + Send + 'static,
    connection: Connection,
    address: IpAddr,
    is_secure: bool,
) {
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
    let upgrade =
        Box::pin(connection.shared.stopping.run_until_cancelled(exchange.instrument(connection.span()))).await;
    let Some(Upgrade { caller, unread }) = upgrade.flatten() else { return };
    // A copy, since the bytes themselves would keep the whole of HTTP's buffer.
    let early = unread.to_vec();
    drop(unread);
    let (reader, writer) = websocket::wrap(Cursor::new(early).chain(reader), writer);
    let admitted =
        if caller.is_proxied { connection.readmit(caller.address, caller.account.clone()) } else { Some(connection) };
    match admitted {
        Some(mut connection) => {
            connection.is_secure = caller.is_secure;
            run(reader, writer, &connection).await;
        }
        None => Box::pin(turn_away_stream(tokio::io::join(reader, writer), &caller.account)).await,
    }
}
