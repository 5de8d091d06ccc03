//! The list of tournaments.

use wargame_common::club::{ClubReply, ClubRequest, Format, Rules, Stage, TournamentSummary};

use super::{Cursor, List, Page, Turn};
use crate::kit::{ClubAction, ClubPage, Context, Handled, Route, Row};
use crate::ui::palette::{Colour, GOLD, GOOD, MUTED};
use crate::ui::{Action, Button, Rect, Scene};
use crate::words;

#[derive(Default)]
pub(super) struct Tournaments {
    cursor: Cursor,
}

pub(super) fn format_name(format: Format) -> String {
    match format {
        Format::RoundRobin => t!("round-robin"),
        Format::Swiss => t!("swiss"),
    }
}

pub(super) fn stage_name(stage: Stage) -> (String, Colour) {
    match stage {
        Stage::Open => (t!("tournament-open"), GOOD),
        Stage::Running => (t!("tournament-running"), GOLD),
        Stage::Over => (t!("tournament-over"), MUTED),
    }
}

/// What is played in a tournament, how, and by how many.
pub(super) fn describe(summary: &TournamentSummary, cx: &Context) -> String {
    let Rules { game, format, clock, rated, .. } = &summary.rules;
    words::facts([
        cx.games.title_of(game),
        format_name(*format),
        t!("terms-clock", time = words::duration(*clock)),
        if *rated { t!("terms-rated") } else { String::new() },
        t!("entrant-count", count = summary.entrants),
    ])
}

impl Page for Tournaments {
    fn request(&self, _: &Context) -> Option<ClubRequest> {
        Some(ClubRequest::Tournaments { page: self.cursor.start().unwrap_or(0) as u32 })
    }

    fn buttons(&self, _: &ClubReply, cx: &Context) -> Vec<Button> {
        Vec::from_iter(cx.account().map(|_| Button::primary(t!("new-tournament"), ClubAction::NewTournament)))
    }

    fn draw(&self, scene: &mut Scene, mut area: Rect, reply: &ClubReply, cx: &Context) {
        let row = |summary: &TournamentSummary| Row {
            title: summary.rules.name.clone(),
            details: describe(summary, cx),
            state: stage_name(summary.stage),
            action: Some(Action::new(Route::Club(ClubPage::Tournament(summary.id)))),
        };
        let rows = reply.tournaments.iter().flatten().map(row).collect();
        let list = List { rank: 0, heading: t!("club-tournaments"), if_empty: t!("tournaments-empty"), rows };
        list.draw(scene, &mut area, self.cursor.paging(reply));
    }

    fn act(&mut self, action: &Action, reply: &ClubReply, _: &mut Context) -> Handled {
        let Some(Turn(_, page)) = action.get() else { return Handled::No };
        self.cursor.turn_to(page, reply);
        Handled::Yes
    }
}
