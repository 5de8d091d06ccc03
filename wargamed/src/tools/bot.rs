//! A computer player at any daemon, as an ordinary peer. It knows only what it is sent.

use std::io;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::SeedableRng;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::codec::Framed;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{Address, Codec, Frame, FrameError, HOUSE_TABLE, Hello, Join, Message, Request};

use crate::bots::Dice;
use crate::games;
use crate::hosted::Hosted;

/// How long it tries to come back after its connection breaks.
const RETURN_PATIENCE: Duration = Duration::from_secs(120);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
const ANSWER_PATIENCE: Duration = Duration::from_secs(10);

/// What a bot is to do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Errand {
    /// Where the daemon is.
    pub address: Address,
    /// The table's id.
    pub table: String,
    /// How well to play.
    pub level: Level,
    /// What the others call it.
    pub name: String,
    /// Whether to leave when a game ends. If not, it agrees to each rematch that another player asks for.
    pub plays_once: bool,
}

impl Errand {
    /// To play at the house table for as long as it is wanted.
    pub fn new(address: Address, level: Level) -> Errand {
        Errand { address, table: HOUSE_TABLE.into(), level, name: format!("Computer ({level})"), plays_once: false }
    }
}

/// What a bot reports as it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// It has this seat, at first or again.
    Seated(Seat),
    /// A game has ended, and these seats won it.
    Ended(Vec<Seat>),
    /// The connection broke, and it is trying to come back.
    Interrupted,
    /// The daemon refused one of its commands, for this cause.
    Refused(String),
}

/// Why a bot could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BotError {
    /// The connection failed, and could not be made again.
    #[error("the connection failed: {0}")]
    Connection(#[from] io::Error),
    /// The daemon would not have it, for this cause.
    #[error("{0}")]
    Refused(String),
}

impl From<FrameError> for BotError {
    fn from(error: FrameError) -> BotError {
        match error {
            FrameError::Io(error) => error.into(),
            FrameError::CutShort => io::Error::from(io::ErrorKind::UnexpectedEof).into(),
            other => BotError::Refused(format!("what answers is not a wargamed: {other}")),
        }
    }
}

/// What a frame that holds a whole view tells a player.
pub(crate) struct Sight<View> {
    pub(crate) view: View,
    pub(crate) is_over: bool,
    /// The round, if the game is waiting for the viewer.
    pub(crate) awaited_in: Option<u32>,
    pub(crate) winners: Vec<Seat>,
}

/// Reads a frame with a table's options, and if it is a view, gives the way to answer it at some level.
pub(crate) type Reader = fn(&Frame, &Value) -> Option<Sight<Thought>>;
type Thought = Box<dyn FnOnce(Level) -> Vec<Frame> + Send>;

pub(crate) fn read<G: Hosted>(frame: &Frame, options: &Value) -> Option<Sight<Thought>> {
    let Sight { view, is_over, awaited_in, winners } = G::perceive(frame, options)?;
    let think =
        move |level| G::decide(&view, level, &mut Dice::from_rng(&mut rand::rng())).iter().map(Frame::json).collect();
    Some(Sight { view: Box::new(think), is_over, awaited_in, winners })
}

/// Plays until the table sends it away, or until its one game is over.
pub async fn play(errand: &Errand, mut report: impl FnMut(Progress)) -> Result<(), BotError> {
    let mut visit = Visit { errand, token: None, lost_at: None, is_over: false };
    loop {
        match visit.connect(&mut report).await {
            Err(BotError::Connection(_)) if visit.token.is_some() && visit.lost_at.is_none() => {
                visit.lost_at = Some(Instant::now());
                report(Progress::Interrupted);
            }
            Err(BotError::Connection(_)) if visit.lost_at.is_some_and(|since| since.elapsed() < RETURN_PATIENCE) => {}
            ended => return ended,
        }
        sleep(RETRY_PAUSE).await;
    }
}

struct Visit<'a> {
    errand: &'a Errand,
    token: Option<String>,
    lost_at: Option<Instant>,
    is_over: bool,
}

impl Visit<'_> {
    async fn connect(&mut self, report: &mut impl FnMut(Progress)) -> Result<(), BotError> {
        let Errand { address, table, level, name, plays_once } = self.errand;
        let dial = TcpStream::connect((address.host.as_str(), address.port));
        let socket = timeout(ANSWER_PATIENCE, dial).await.map_err(io::Error::from)??;
        socket.set_nodelay(true)?;
        let mut wire = Framed::new(socket, Codec::for_peer());
        wire.send(Frame::json(&Request::Hello(Hello::new(Some(name.clone()), false)))).await?;
        wire.send(Frame::json(&Request::Join(Join::new(table, self.token.clone())))).await?;

        let (mut game, mut seat, mut answered) = (None::<(Reader, Value)>, None, None);
        loop {
            let next = if seat.is_some() {
                wire.next().await
            } else {
                timeout(ANSWER_PATIENCE, wire.next()).await.map_err(io::Error::from)?
            };
            let frame = next.ok_or(FrameError::CutShort)??;
            match if let Frame::Json(line) = &frame { serde_json::from_slice(line).ok() } else { None } {
                Some(Message::Ok(reply)) if reply.table.is_some() => {
                    let reader = reply.game.as_deref().and_then(games::named).map(|game| game.reader);
                    game = Some((
                        reader.ok_or(BotError::Refused("this bot does not know that game".into()))?,
                        reply.options.unwrap_or_default(),
                    ));
                    if self.token.is_none() {
                        wire.send(Frame::Seat).await?;
                    }
                }
                Some(Message::Seated { seat: given, token }) => {
                    (seat, self.token, self.lost_at) = (Some(given), Some(token), None);
                    report(Progress::Seated(given));
                }
                Some(Message::Reseated { seat: given }) => report(Progress::Seated(*seat.insert(given))),
                Some(Message::Error { message, .. } | Message::Refused { message, .. }) if seat.is_none() => {
                    return Err(BotError::Refused(message));
                }
                // Nothing of its answer was kept, and the table will show the game again or wait for it.
                Some(Message::Error { code, .. }) if code == "store_failed" => {
                    return Err(io::Error::other(code).into());
                }
                Some(Message::Error { message, .. }) => report(Progress::Refused(message)),
                Some(Message::Restarted { .. }) => (answered, self.is_over) = (None, false),
                Some(Message::Table { seats }) if self.is_over => {
                    let wants = |own: bool| {
                        (1..).map(Seat).zip(&seats).any(|(at, chair)| {
                            (Some(at) == seat) == own && chair.as_ref().is_some_and(|it| it.wants_rematch)
                        })
                    };
                    if wants(false) && !wants(true) {
                        wire.send(Frame::Seat).await?;
                    }
                }
                Some(Message::Stopping) => return Err(io::Error::from(io::ErrorKind::ConnectionAborted).into()),
                Some(Message::Closing { reason }) if reason == "tls_required" => {
                    return Err(BotError::Refused("the daemon requires TLS, which this bot does not speak".into()));
                }
                Some(_) => {}
                None if frame == Frame::Stop => return Ok(()),
                None => {
                    let Some(sight) = game.as_ref().and_then(|(read, options)| read(&frame, options)) else { continue };
                    let has_just_ended = sight.is_over && !self.is_over;
                    self.is_over = sight.is_over;
                    if has_just_ended {
                        report(Progress::Ended(sight.winners));
                    }
                    if self.is_over && *plays_once {
                        wire.send(Frame::json(&Request::Leave)).await?;
                        wire.send(Frame::Stop).await?;
                        let _it_has_been_told = timeout(ANSWER_PATIENCE, wire.count()).await;
                        return Ok(());
                    } else if sight.awaited_in.is_some()
                        && std::mem::replace(&mut answered, sight.awaited_in) != sight.awaited_in
                    {
                        let level = *level;
                        let commands = spawn_blocking(move || (sight.view)(level))
                            .await
                            .map_err(|error| BotError::Refused(error.to_string()))?;
                        for command in commands {
                            wire.send(command).await?;
                        }
                    }
                }
            }
        }
    }
}
