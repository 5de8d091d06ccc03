//! A daemon's finished games, a page at a time.

use wargame_common::game::{SavedPlayer, Seat};
use wargame_common::protocol::{Finished, Message, RecordId, Records, Reply, Request};

use super::Pick;
use super::rows::Row;
use crate::kit::Games;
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

    pub(super) fn draw(&self, scene: &mut Scene, mut area: Rect, games: &Games) {
        let page = self.starts.len();
        let others = [page.checked_sub(1), self.records().and_then(|records| records.next).map(|_| page + 1)];
        let has_pages = others != [None; 2];
        if has_pages || !scene.is_compact {
            let place = area.cut_top(scene.target(28)).cut_right(150);
            area.cut_top(4);
            if has_pages {
                let actions = others.map(|page| page.map(|_| Action::new(Pick::Records(page))));
                scene.stepper(place, &(page + 1).to_string(), ["←", "→"], actions);
            }
        }
        let note = match &self.answer {
            Some(Ok(records)) if records.games.is_empty() => t!("lobby-no-records"),
            Some(Err((code, message))) => words::refusal(code, message),
            _ => String::new(),
        };
        scene.paragraph(&mut area.inset(0, 8), &note, Style::BODY.coloured(MUTED));
        let finished = self.records().map_or(&[][..], |records| &records.games);
        for (rank, game) in finished.iter().take(Row::count_in(area)).enumerate() {
            let game_title = games.named(&game.game).map_or_else(|| game.game.clone(), |module| module.title());
            let when = format!("{} UTC", game.ended_at.chars().take(16).collect::<String>());
            let row = Row {
                title: format!("{game_title}  ·  {}", result(game, games)),
                details: names(game, games, |_| true),
                state: (when, MUTED),
                pick: Pick::Record(rank),
            };
            row.draw(scene, &mut area);
        }
    }
}

fn names(game: &Finished, games: &Games, is_listed: impl Fn(Seat) -> bool) -> String {
    let module = games.named(&game.game);
    let name = |seat: Seat, player: &SavedPlayer| {
        let role = module.as_ref().map_or_else(|| t!("seat-number", seat = seat.0), |module| module.seat_title(seat));
        match player.bot {
            Some(level) => format!("{role} ({})", words::level(level)),
            None => player.name.clone().unwrap_or(role),
        }
    };
    let listed = (1..=u8::MAX).map(Seat).zip(&game.players).filter(|(seat, _)| is_listed(*seat));
    listed.map(|(seat, player)| name(seat, player)).collect::<Vec<_>>().join(", ")
}

fn result(game: &Finished, games: &Games) -> String {
    let winners = names(game, games, |seat| game.winners.contains(&seat));
    match game.winners.len() {
        1 => t!("result-win", name = winners),
        0 => t!("result-draw"),
        _ => t!("result-shared", names = winners),
    }
}
