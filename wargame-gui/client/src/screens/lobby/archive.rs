//! A daemon's finished games, a page at a time.

use wargame_common::game::{SavedPlayer, Seat};
use wargame_common::protocol::{Finished, Message, RecordId, Records, Reply, Request};

use super::Pick;
use crate::kit::{Games, Paging, Row};
use crate::ui::palette::MUTED;
use crate::ui::{Action, Rect, Scene, Style};
use crate::words;

#[derive(Default)]
pub(super) struct Archive {
    /// Where each page starts, after the first and up to the one that shows.
    starts: Vec<u64>,
    /// The page, or the code and the message of a refusal.
    answer: Option<Result<Records, (String, String)>>,
}

impl Archive {
    /// Goes to an earlier page or the next, and gives what to ask for it.
    pub(super) fn turn_to(&mut self, page: usize) -> Option<Request> {
        if page > self.starts.len() {
            self.starts.push(self.records()?.next?);
        }
        self.starts.truncate(page);
        self.answer = None;
        Some(Request::Records { table: None, from: self.starts.last().copied() })
    }

    fn records(&self) -> Option<&Records> {
        self.answer.as_ref()?.as_ref().ok()
    }

    pub(super) fn record(&self, rank: usize) -> Option<RecordId> {
        Some(self.records()?.games.get(rank)?.record.clone())
    }

    pub(super) fn hear(&mut self, message: &Message) {
        match message {
            Message::Ok(Reply { records: Some(records), .. }) => self.answer = Some(Ok(records.clone())),
            Message::Error { code, message, .. } => self.answer = Some(Err((code.clone(), message.clone()))),
            _ => {}
        }
    }

    /// Guests are marked at a daemon that `has_members`.
    pub(super) fn draw(&self, scene: &mut Scene, mut area: Rect, games: &Games, has_members: bool) {
        let has_next = self.records().is_some_and(|records| records.next.is_some());
        let paging = Paging { page: self.starts.len(), pages: None, has_next };
        paging.draw_heading(scene, &mut area, "", |page| Action::new(Pick::Records(Some(page))));
        let note = match &self.answer {
            Some(Ok(records)) if records.games.is_empty() => t!("lobby-no-records"),
            Some(Err((code, message))) => words::refusal(code, message),
            _ => String::new(),
        };
        scene.paragraph(&mut area.inset(0, 8), &note, Style::BODY.coloured(MUTED));
        let finished = self.records().map_or(&[][..], |records| &records.games);
        for (rank, game) in finished.iter().take(Row::count_in(area)).enumerate() {
            let row = Row {
                title: words::facts([games.title_of(&game.game), result(game, games)]),
                details: words::facts([
                    names(game, games, has_members, |_| true),
                    format!("{} UTC", game.ended_at.chars().take(16).collect::<String>()).replace(' ', "\u{a0}"),
                ]),
                state: (String::new(), MUTED),
                action: Some(Action::new(Pick::Record(rank))),
            };
            row.draw(scene, &mut area);
        }
    }
}

fn names(game: &Finished, games: &Games, marks_guests: bool, is_listed: impl Fn(Seat) -> bool) -> String {
    let module = games.named(&game.game);
    let name = |seat: Seat, player: &SavedPlayer| {
        let role = module.as_ref().map_or_else(|| t!("seat-number", seat = seat.0), |module| module.seat_title(seat));
        match player.bot {
            Some(level) => format!("{role} ({})", words::level(level)),
            None => {
                let is_unmarked = !marks_guests || game.members.contains(&seat);
                player.name.as_ref().map_or(role, |name| words::marked_name(name, is_unmarked))
            }
        }
    };
    let listed = (1..=u8::MAX).map(Seat).zip(&game.players).filter(|(seat, _)| is_listed(*seat));
    listed.map(|(seat, player)| name(seat, player)).collect::<Vec<_>>().join(", ")
}

fn result(game: &Finished, games: &Games) -> String {
    let winners = names(game, games, false, |seat| game.winners.contains(&seat));
    match game.winners.len() {
        _ if game.annulled => t!("game-annulled"),
        1 => t!("result-win", name = winners),
        0 => t!("result-draw"),
        _ => t!("result-shared", names = winners),
    }
}
