//! The floor of the benchmark: a relay with no rules, no state, no disk and no queues. Usage: `relay PORT`.
//!
//! Every frame is 16 bytes. A connection's first names its game, and is echoed. Each later one goes to the game's other
//! members, then back to the sender.

use std::collections::HashMap;
use std::error::Error;
use std::io;
use std::sync::Arc;

use tokio::io::{AsyncReadExt, BufReader};
use tokio::net::tcp::OwnedWriteHalf;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;

type Frame = [u8; 16];
type Members = Arc<Mutex<Vec<Arc<OwnedWriteHalf>>>>;
type Games = Arc<Mutex<HashMap<Frame, Members>>>;

/// A closed loop never fills a socket's buffer, so a short write is a lost peer.
fn send(to: &OwnedWriteHalf, frame: &Frame) -> bool {
    matches!(to.try_write(frame), Ok(16))
}

async fn serve(stream: TcpStream, games: Games) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (reader, own) = stream.into_split();
    // Larger than a frame: a short read tells tokio that the socket is drained, which saves a system call.
    let mut reader = BufReader::with_capacity(64, reader);
    let own = Arc::new(own);
    let mut frame = Frame::default();
    reader.read_exact(&mut frame).await?;
    let members = games.lock().await.entry(frame).or_default().clone();
    own.writable().await?;
    members.lock().await.push(own.clone());
    send(&own, &frame);
    while reader.read_exact(&mut frame).await.is_ok() {
        // Sends to each other member, and forgets those that are lost.
        members.lock().await.retain(|member| Arc::ptr_eq(member, &own) || send(member, &frame));
        send(&own, &frame);
    }
    members.lock().await.retain(|member| !Arc::ptr_eq(member, &own));
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let port: u16 = std::env::args().nth(1).ok_or("usage: relay PORT")?.parse()?;
    let listener = TcpListener::bind(("127.0.0.1", port)).await?;
    let games = Games::default();
    loop {
        let (stream, _) = listener.accept().await?;
        tokio::spawn(serve(stream, games.clone()));
    }
}
