//! Each game's leaderboard.

use wargame_common::club::{ClubReply, ClubRequest, Ranked};

use super::{Cursor, List, Page, Turn, exports, to_profile};
use crate::kit::{ClubAction, Context, Handled, Row};
use crate::ui::palette::{GOLD, MUTED, TEXT};
use crate::ui::{Action, ActionKind, Button, Rect, Scene, Style};

/// Show the ratings of the game of this name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ChooseGame(pub(super) &'static str);

impl ActionKind for ChooseGame {
    fn may_repeat(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Export;

impl ActionKind for Export {}

pub(super) struct Ratings {
    game: &'static str,
    cursor: Cursor,
}

impl Ratings {
    pub(super) fn new(cx: &Context) -> Ratings {
        Ratings { game: cx.new_game.game, cursor: Cursor::default() }
    }
}

/// A rating as it is shown. A provisional one has a question mark.
pub(super) fn figure(rating: i32, is_provisional: bool) -> String {
    format!("{rating}{}", if is_provisional { "?" } else { "" })
}

/// Takes a tab for each game off the top of `area`.
pub(super) fn draw_games(scene: &mut Scene, area: &mut Rect, chosen: &str, cx: &Context) {
    let tabs = cx.games.iter().map(|game| (game.title(), game.name() == chosen, Action::new(ChooseGame(game.name()))));
    scene.tabs(scene.control_row(area, 32), tabs);
}

impl Page for Ratings {
    fn request(&self, _: &Context) -> Option<ClubRequest> {
        let page = self.cursor.start().unwrap_or(0) as u32;
        Some(ClubRequest::Leaderboard { game: self.game.into(), page, csv: false })
    }

    fn buttons(&self, _: &ClubReply, _: &Context) -> Vec<Button> {
        vec![Button::plain(t!("export-csv"), Export), Button::plain(t!("find-member"), ClubAction::FindMember)]
    }

    fn draw(&self, scene: &mut Scene, mut area: Rect, reply: &ClubReply, cx: &Context) {
        if !scene.is_compact {
            area = area.centred(640, area.h);
        }
        draw_games(scene, &mut area, self.game, cx);
        let row = |Ranked { rank, name, rating, games, provisional }: &Ranked| Row {
            state: (figure(*rating, *provisional), if cx.account() == Some(name) { GOLD } else { TEXT }),
            ..Row::new(format!("{rank}. {name}"), t!("game-count", count = (*games)), to_profile(name))
        };
        let rows = reply.leaderboard.iter().flatten().map(row).collect();
        let list = List { rank: 0, heading: t!("leaderboard"), if_empty: t!("leaderboard-empty"), rows };
        list.draw(scene, &mut area, self.cursor.paging(reply));
        if scene.paragraph_height(&t!("ratings-text"), area.w, Style::SMALL) <= area.h {
            scene.paragraph(&mut area, &t!("ratings-text"), Style::SMALL.coloured(MUTED));
        }
    }

    fn act(&mut self, action: &Action, reply: &ClubReply, cx: &mut Context) -> Handled {
        if let Some(ChooseGame(game)) = action.get() {
            *self = Ratings { game, cursor: Cursor::default() };
        } else if let Some(Turn(_, page)) = action.get() {
            self.cursor.turn_to(page, reply);
        } else if let Some(Export) = action.get() {
            let request = ClubRequest::Leaderboard { game: self.game.into(), page: 0, csv: true };
            exports::fetch(&request, format!("{}-ratings", self.game), "csv", cx);
        } else {
            return Handled::No;
        }
        Handled::Yes
    }
}
