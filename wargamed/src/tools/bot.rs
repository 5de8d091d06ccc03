//! A computer player at any daemon, as an ordinary peer. It knows only what it is sent.

use std::io;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::SeedableRng;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};
use tokio_rustls::client::TlsStream;
use tokio_util::codec::Framed;
use tokio_util::either::Either;
use tracing::warn;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{
    Address, Chair, CloseReason, Codec, Frame, FrameError, HOUSE_TABLE, Hello, Join, Message, Rejection, Reply, Request,
};

use super::dial;
use crate::contract::{PeerView, Rng, Tooling, ViewError};
use crate::games::{self, FromGame};

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::bot";
/// How long it tries to come back after its connection breaks.
const RETURN_TIMEOUT: Duration = Duration::from_secs(120);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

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
    /// The fingerprint that the daemon's certificate must have. With one, it uses TLS. Without, it does so only if the
    /// daemon requires it, and then trusts the first certificate that it is shown.
    pub fingerprint: Option<String>,
}

impl Errand {
    /// To play at the house table for as long as it is wanted.
    pub fn new(address: Address, level: Level) -> Errand {
        Errand {
            address,
            table: HOUSE_TABLE.into(),
            level,
            name: format!("Computer ({level})"),
            plays_once: false,
            fingerprint: None,
        }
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

/// Works out the frames that answer one view, at some level.
type BotJob = Box<dyn FnOnce(Level) -> Vec<Frame> + Send>;

/// Reads one game's view frames, given the table's options. In place of the view, it gives the job of answering it.
struct ViewReader(fn(&Frame, &Value) -> Result<PeerView<BotJob>, ViewError>);

impl FromGame for ViewReader {
    fn from_game<G: Tooling>() -> ViewReader {
        ViewReader(|frame, options| {
            let PeerView { view, is_over, awaited_in, winners } = G::read_view(frame, options)?;
            let job = move |level| {
                let commands = G::decide(&view, level, &mut Rng::from_rng(&mut rand::rng()));
                commands.iter().map(Frame::json).collect()
            };
            Ok(PeerView { view: Box::new(job), is_over, awaited_in, winners })
        })
    }
}

/// Plays until the table sends it away, or until its one game is over.
pub async fn play(errand: &Errand, report: impl FnMut(Progress)) -> Result<(), BotError> {
    let security = errand.fingerprint.clone().map_or(Security::Plain, Security::Pinned);
    let mut bot = Bot { errand, report, security, token: None, lost_at: None, is_over: false };
    loop {
        match bot.connect_and_play().await {
            Ok(Parting::NeedsTls) => {
                bot.security = Security::FirstCertificate;
                continue;
            }
            Ok(Parting::Done) => return Ok(()),
            Err(BotError::Connection(_)) if bot.token.is_some() && bot.lost_at.is_none() => {
                bot.lost_at = Some(Instant::now());
                (bot.report)(Progress::Interrupted);
            }
            Err(BotError::Connection(_)) if bot.lost_at.is_some_and(|since| since.elapsed() < RETURN_TIMEOUT) => {}
            Err(error) => return Err(error),
        }
        sleep(RETRY_PAUSE).await;
    }
}

/// How a bot connects.
#[derive(PartialEq)]
enum Security {
    Plain,
    /// With TLS, whatever the certificate. It is pinned from then on.
    FirstCertificate,
    /// With TLS, if the certificate has this fingerprint.
    Pinned(String),
}

/// Why a connection ended without a fault.
enum Parting {
    Done,
    NeedsTls,
}

type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

async fn open_stream(address: &Address, security: &mut Security) -> Result<Stream, BotError> {
    let socket = dial::connect(address).await?;
    if *security == Security::Plain {
        return Ok(Either::Left(socket));
    }
    let (stream, found) = dial::secure(socket).await?;
    if matches!(security, Security::Pinned(expected) if *expected != found) {
        return Err(BotError::Refused(format!("the daemon's certificate is not the expected one: it is {found}")));
    }
    *security = Security::Pinned(found);
    Ok(Either::Right(stream.into()))
}

/// What a bot keeps from one connection to the next.
struct Bot<'a, Report> {
    errand: &'a Errand,
    report: Report,
    security: Security,
    token: Option<String>,
    /// When its connection broke, until it has its seat again.
    lost_at: Option<Instant>,
    is_over: bool,
}

/// One connection, and what the bot has learnt on it.
struct Link {
    wire: Framed<Stream, Codec>,
    /// The way to read the table's views, and its options.
    game: Option<(ViewReader, Value)>,
    seat: Option<Seat>,
    /// The last round in which it has played.
    answered: Option<u32>,
}

impl Link {
    async fn open(errand: &Errand, security: &mut Security, token: Option<String>) -> Result<Link, BotError> {
        let Errand { address, table, name, .. } = errand;
        let stream = timeout(ANSWER_TIMEOUT, open_stream(address, security)).await.map_err(io::Error::from)??;
        let mut wire = Framed::new(stream, Codec::for_peer());
        wire.send(Frame::json(&Request::Hello(Hello::new(Some(name.clone()), false)))).await?;
        wire.send(Frame::json(&Request::Join(Join::new(table, token)))).await?;
        Ok(Link { wire, game: None, seat: None, answered: None })
    }

    /// Once it is seated, it waits for as long as the others take.
    async fn next_frame(&mut self) -> Result<Frame, BotError> {
        let next = match self.seat {
            Some(_) => self.wire.next().await,
            None => timeout(ANSWER_TIMEOUT, self.wire.next()).await.map_err(io::Error::from)?,
        };
        Ok(next.ok_or(FrameError::CutShort)??)
    }

    fn read_view(&self, frame: &Frame) -> Option<PeerView<BotJob>> {
        let (ViewReader(read), options) = self.game.as_ref()?;
        match read(frame, options) {
            Ok(view) => Some(view),
            Err(ViewError::OtherFrame) => None,
            Err(cause) => {
                warn!(target: LOG_TARGET, %cause, "ignored a view that cannot be read");
                None
            }
        }
    }

    /// Whether another player has asked for a rematch, and this one has not.
    fn is_rematch_awaited(&self, chairs: &[Option<Chair>]) -> bool {
        let wants_it = |seat: &Seat| chairs[seat.index()].as_ref().is_some_and(|chair| chair.wants_rematch);
        let seats = Seat::all(u8::try_from(chairs.len()).unwrap_or(u8::MAX));
        let asking: Vec<_> = seats.filter(wants_it).collect();
        !asking.is_empty() && self.seat.is_none_or(|own| !asking.contains(&own))
    }

    async fn leave(mut self) -> Result<(), BotError> {
        self.wire.send(Frame::json(&Request::Leave)).await?;
        self.wire.send(Frame::Stop).await?;
        let _it_has_been_told = timeout(ANSWER_TIMEOUT, self.wire.count()).await;
        Ok(())
    }
}

/// The message in a frame, unless it is another kind of frame or one of the game's own events.
fn message_in(frame: &Frame) -> Option<Message> {
    let Frame::Json(line) = frame else { return None };
    serde_json::from_slice(line).ok()
}

impl<Report: FnMut(Progress)> Bot<'_, Report> {
    async fn connect_and_play(&mut self) -> Result<Parting, BotError> {
        let mut link = Link::open(self.errand, &mut self.security, self.token.clone()).await?;
        loop {
            let frame = link.next_frame().await?;
            if frame == Frame::Stop {
                return Ok(Parting::Done);
            }
            if let Some(message) = message_in(&frame) {
                let needs_tls = message == Message::Closing { reason: CloseReason::TlsRequired.code().into() };
                if needs_tls && self.security == Security::Plain {
                    return Ok(Parting::NeedsTls);
                }
                self.handle_message(&mut link, message).await?;
            } else if let Some(view) = link.read_view(&frame) {
                if view.is_over && !self.is_over {
                    (self.report)(Progress::Ended(view.winners));
                }
                self.is_over = view.is_over;
                if self.is_over && self.errand.plays_once {
                    link.leave().await?;
                    return Ok(Parting::Done);
                }
                if view.awaited_in.is_some() && view.awaited_in != link.answered {
                    link.answered = view.awaited_in;
                    self.answer(&mut link, view.view).await?;
                }
            }
        }
    }

    async fn handle_message(&mut self, link: &mut Link, message: Message) -> Result<(), BotError> {
        match message {
            Message::Ok(Reply { table: Some(_), game, options, .. }) => {
                let Some(reader) = game.as_deref().and_then(games::named) else {
                    return Err(BotError::Refused("this bot does not know that game".into()));
                };
                link.game = Some((reader, options.unwrap_or_default()));
                if self.token.is_none() {
                    link.wire.send(Frame::Seat).await?;
                }
            }
            Message::Seated { seat, token } => {
                link.seat = Some(seat);
                self.token = Some(token);
                self.lost_at = None;
                (self.report)(Progress::Seated(seat));
            }
            Message::Reseated { seat } => {
                link.seat = Some(seat);
                (self.report)(Progress::Seated(seat));
            }
            Message::Error { message, .. } | Message::Refused { message, .. } if link.seat.is_none() => {
                return Err(BotError::Refused(message));
            }
            // Nothing of its answer was kept, and the table will show the game again or wait for it.
            Message::Error { code, .. }
                if matches!(Rejection::from_code(&code), Some(Rejection::StoreFailed | Rejection::OverBudget)) =>
            {
                return Err(io::Error::other(code).into());
            }
            Message::Error { message, .. } => (self.report)(Progress::Refused(message)),
            Message::Restarted { .. } => {
                link.answered = None;
                self.is_over = false;
            }
            Message::Table { seats } if self.is_over && link.is_rematch_awaited(&seats) => {
                link.wire.send(Frame::Seat).await?;
            }
            Message::Stopping => return Err(io::Error::from(io::ErrorKind::ConnectionAborted).into()),
            Message::Closing { reason } if link.seat.is_none() => {
                return Err(BotError::Refused(format!("the daemon closed the connection: {reason}")));
            }
            _ => {}
        }
        Ok(())
    }

    async fn answer(&mut self, link: &mut Link, job: BotJob) -> Result<(), BotError> {
        let level = self.errand.level;
        let commands =
            spawn_blocking(move || job(level)).await.map_err(|panic| BotError::Refused(panic.to_string()))?;
        for command in commands {
            link.wire.send(command).await?;
        }
        Ok(())
    }
}
