//! The link to a daemon's club, which outlasts screens: what waits for the member, and the answers to requests.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wargame_common::club::{ClubReply, ClubRequest, Home, OwnTable, is_slow};
use wargame_common::protocol::{Address, Frame, Message, Reply, Status};

use super::Context;
use crate::link::{Goal, Link, Signal, Target, sessions};
use crate::words::{self, Phrase};

/// How often a link that is down is polled.
const RETRY_STEP: Duration = Duration::from_secs(1);
const CHAT_LINES_KEPT: usize = 200;

/// The club's answer, or why there is none.
pub(crate) type ClubAnswer = Result<ClubReply, Phrase>;
type Consequence = Box<dyn FnOnce(ClubAnswer, &mut Context)>;

/// Tells what has newly come to wait for the player.
#[derive(Default)]
pub(crate) struct Calls(Option<Vec<String>>);

impl Calls {
    /// Takes the ids of the tables that call now, and gives those that did not before. At first, none is new.
    pub(crate) fn update(&mut self, tables: Vec<String>) -> Vec<String> {
        let Some(known) = self.0.replace(tables.clone()) else { return Vec::new() };
        tables.into_iter().filter(|table| !known.contains(table)).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Down,
    Up,
    Ended,
}

/// A request that has not been answered.
struct Pending {
    reference: Value,
    request: Frame,
    then: Consequence,
}

pub(crate) struct Club {
    pub(crate) address: Address,
    /// The name that it gave in `hello`.
    typed_name: String,
    link: Link,
    state: State,
    /// Where the daemon serves browsers, if it does.
    pub(crate) site: Option<String>,
    /// None until the daemon has answered, and at one that has no club.
    pub(crate) home: Option<Home>,
    /// Why there is no home, once that is known.
    pub(crate) failure: Option<Phrase>,
    /// Grows whenever what a page shows may have changed.
    pub(crate) revision: u64,
    /// The table that shows, which calls for itself.
    pub(crate) open_table: Option<String>,
    /// What the admin last said, until a page has shown it.
    pub(crate) announcement: Option<String>,
    calls: Calls,
    /// The live tournament games that the player has been called to, or has been at.
    known_live_games: HashSet<String>,
    pending: Vec<Pending>,
    answered: VecDeque<(Consequence, ClubAnswer)>,
}

/// The key of a refusal that holds for a time.
#[derive(Deserialize)]
struct Wait {
    retry_after_ms: u64,
}

fn refusal(code: String, message: String, wait: Option<Wait>) -> Phrase {
    Phrase::new(move || {
        let cause = words::refusal(&code, &message);
        let Some(Wait { retry_after_ms }) = wait else { return cause };
        t!("refused-for-a-time", cause = cause, time = words::wait_in_ms(retry_after_ms))
    })
}

impl Club {
    /// The member's games that wait for them, but for the one that shows.
    pub(crate) fn awaiting(&self) -> impl Iterator<Item = &OwnTable> {
        let tables = self.home.iter().flat_map(|home| &home.tables);
        tables.filter(|table| table.your_turn && Some(&table.listing.table) != self.open_table.as_ref())
    }

    /// Whether such a game or a challenge waits.
    pub(crate) fn is_calling(&self) -> bool {
        self.awaiting().next().is_some() || self.home.as_ref().is_some_and(|home| !home.challenges.is_empty())
    }

    /// The table of a live tournament game of the member's that has begun. Each is given once.
    pub(crate) fn take_live_game(&mut self) -> Option<String> {
        let listings = self.home.iter().flat_map(|home| &home.tables).map(|table| &table.listing);
        let mut live = listings.filter(|listing| {
            let terms = &listing.terms;
            terms.tournament.is_some() && !is_slow(terms.clock) && listing.status == Status::Playing
        });
        let table = live.find(|listing| !self.known_live_games.contains(&listing.table))?.table.clone();
        self.known_live_games.insert(table.clone());
        Some(table)
    }

    fn ask(&mut self, reference: Value, mut request: Value, then: Consequence) {
        request["ref"] = reference.clone();
        let request = Frame::json(&request);
        if self.state == State::Up {
            self.link.send(request.clone());
        }
        self.pending.push(Pending { reference, request, then });
        if self.state == State::Ended {
            self.fail_pending();
        }
    }

    fn fail_pending(&mut self) {
        for Pending { then, .. } in self.pending.drain(..) {
            self.answered.push_back((then, Err(Phrase::new(|| t!("club-no-answer")))));
        }
    }

    /// Takes in the link's news, and says whether it has just come up.
    fn take_in_news(&mut self) -> bool {
        let mut has_arrived = false;
        while let Some(signal) = self.link.receive() {
            match signal {
                Signal::Arrived(reply) => {
                    self.site = reply.site;
                    self.leave_connection(State::Up);
                    for Pending { request, .. } in &self.pending {
                        self.link.send(request.clone());
                    }
                    has_arrived = true;
                }
                Signal::Interrupted { .. } => self.leave_connection(State::Down),
                Signal::Ended(_) => {
                    self.state = State::Ended;
                    self.home = None;
                    self.failure = Some(Phrase::new(|| t!("club-no-answer")));
                    self.fail_pending();
                }
                Signal::Message(Message::Announcement { text }) => self.announcement = Some(text),
                Signal::Message(message) => self.hear(message),
                Signal::Frame(Frame::Json(line)) => {
                    if let Ok(ClubReply { home: Some(home), .. }) = serde_json::from_slice(&line) {
                        self.hear_change(home);
                    }
                }
                Signal::Frame(_) => {}
            }
        }
        has_arrived
    }

    /// Leaves the last connection. What was sent on it will never be answered.
    fn leave_connection(&mut self, next: State) {
        let was_up = self.state == State::Up;
        self.state = next;
        if was_up {
            self.fail_pending();
        }
    }

    fn hear(&mut self, message: Message) {
        let (reference, answer) = match (message, self.link.shortage.take()) {
            (Message::Ok(Reply { reference: Some(reference), .. }), _) => {
                (reference, self.link.extra_keys().ok_or_else(|| Phrase::new(|| t!("club-no-answer"))))
            }
            (Message::Error { reference: Some(reference), .. }, Some(shortage)) => {
                (reference, Err(Phrase::new(move || words::shortage(&shortage))))
            }
            (Message::Error { reference: Some(reference), code, message }, None) => {
                (reference, Err(refusal(code, message, self.link.extra_keys())))
            }
            _ => return,
        };
        if let Some(rank) = self.pending.iter().position(|pending| pending.reference == reference) {
            let Pending { then, .. } = self.pending.remove(rank);
            self.answered.push_back((then, answer));
        }
    }

    /// An event has only the lines of chat that are new.
    fn hear_change(&mut self, mut home: Home) {
        let Some(mut last) = self.home.take() else { return };
        if (&last.account, last.moderator, last.reports, last.tournament_news)
            != (&home.account, home.moderator, home.reports, home.tournament_news)
        {
            self.revision += 1;
        }
        last.chat.append(&mut home.chat);
        last.chat.drain(..last.chat.len().saturating_sub(CHAT_LINES_KEPT));
        self.home = Some(Home { chat: last.chat, ..home });
    }

    /// Notes the games, challenges and tournaments' rounds that wait for the member, and says whether any is new.
    fn update_calls(&mut self) -> bool {
        let Some(home) = &self.home else { return false };
        let waiting = home.tables.iter().filter(|table| table.your_turn || table.listing.terms.tournament.is_some());
        let tables = waiting.map(|table| &table.listing).chain(&home.challenges).map(|listing| listing.table.clone());
        let new_calls = self.calls.update(tables.collect());
        new_calls.iter().any(|table| Some(table) != self.open_table.as_ref())
    }
}

impl Context {
    /// Links to the club of this daemon, in place of any other.
    pub(crate) fn attend_club(&mut self, address: &Address) {
        let name = self.new_game.own_name();
        let is_linked = |club: &Club| {
            let is_named = club.typed_name == name || self.account().is_some();
            club.address == *address && club.state != State::Ended && is_named
        };
        if self.club.as_ref().is_some_and(is_linked) {
            return;
        }
        self.club = Some(Club {
            address: address.clone(),
            typed_name: name.into(),
            link: Link::open(&self.ports, Target::Remote(address.clone(), None), Goal::Lobby, name),
            state: State::Down,
            site: None,
            home: None,
            failure: None,
            revision: 0,
            open_table: None,
            announcement: None,
            calls: Calls::default(),
            known_live_games: HashSet::new(),
            pending: Vec::new(),
            answered: VecDeque::new(),
        });
    }

    /// Whether this device has a session for this daemon.
    pub(crate) fn is_signed_in_at(&self, address: &Address) -> bool {
        sessions::stored(&self.ports, address).is_some()
    }

    /// The club as the player sees it, if it has answered.
    pub(crate) fn home(&self) -> Option<&Home> {
        self.club.as_ref()?.home.as_ref()
    }

    /// The same, if it is the club of this daemon.
    pub(crate) fn home_at(&self, address: &Address) -> Option<&Home> {
        self.club.as_ref().filter(|club| club.address == *address)?.home.as_ref()
    }

    /// The name under which the player is signed in to that club.
    pub(crate) fn account(&self) -> Option<&str> {
        self.home()?.account.as_deref()
    }

    pub(crate) fn is_moderator(&self) -> bool {
        self.home().is_some_and(|home| home.moderator)
    }

    /// Sends the club a request, and has `then` deal with the answer.
    pub(crate) fn ask_club(&mut self, request: &impl Serialize, then: impl FnOnce(ClubAnswer, &mut Context) + 'static) {
        let reference = self.ports.unique_name().into();
        match &mut self.club {
            Some(club) => club.ask(reference, json!(request), Box::new(then)),
            None => then(Err(Phrase::new(|| t!("club-no-answer"))), self),
        }
    }

    /// The same for a request that changes something. The player is told of a refusal.
    pub(crate) fn tell_club(&mut self, request: &impl Serialize, then: impl FnOnce(ClubReply, &mut Context) + 'static) {
        self.ask_club(request, |answer, cx| match answer {
            Ok(reply) => {
                cx.note_club_change();
                then(reply, cx);
            }
            Err(cause) => cx.notify(|| t!("club-refused"), move || cause.say()),
        });
    }

    /// Has the club's pages ask again for what they show.
    pub(crate) fn note_club_change(&mut self) {
        if let Some(club) = &mut self.club {
            club.revision += 1;
        }
    }

    /// Asks for the home screen and its changes, as must be done whenever the link is new or someone else's.
    pub(crate) fn follow_home(&mut self) {
        self.ask_club(&ClubRequest::Home { live: true }, |answer, cx| {
            let Some(club) = &mut cx.club else { return };
            club.failure = answer.as_ref().err().cloned();
            club.home = answer.ok().and_then(|reply| reply.home);
            club.revision += 1;
        });
    }

    /// Takes in the club's news, and says how soon that must be done again if no port brings any.
    pub(crate) fn poll_club(&mut self) -> Option<Duration> {
        let has_arrived = self.club.as_mut()?.take_in_news();
        if has_arrived {
            self.follow_home();
            self.doubt_shared_progress();
        }
        while let Some((then, answer)) = self.club.as_mut()?.answered.pop_front() {
            then(answer, self);
        }
        self.share_progress();
        let club = self.club.as_mut()?;
        let has_new_call = club.update_calls();
        self.has_call |= has_new_call;
        (club.state == State::Down && club.home.is_some()).then_some(RETRY_STEP)
    }
}
