//! One tournament: its standings, and the tables of a round.

use wargame_common::club::{
    ClubReply, ClubRequest, Format, POINT, PairingView, Stage, Standing, TournamentId, TournamentView,
};
use wargame_common::protocol::RecordId;

use super::tournaments::{describe, stage_name};
use super::{List, Page, Turn, left_column, right_column, to_profile};
use crate::kit::{ClubAction, Context, Handled, Paging, Route, Row};
use crate::ui::palette::{GOLD, GOOD, MUTED, TEXT};
use crate::ui::{Action, Align, Button, Rect, Scene, Style};
use crate::words;

const STANDINGS: u8 = 0;
const TABLES: u8 = 1;
const ROUNDS: u8 = 2;

pub(super) struct TournamentPage {
    id: TournamentId,
    /// By default, the last.
    round: Option<usize>,
    standings_page: usize,
    tables_page: usize,
}

impl TournamentPage {
    pub(super) fn new(id: TournamentId) -> TournamentPage {
        TournamentPage { id, round: None, standings_page: 0, tables_page: 0 }
    }

    fn draw_round(&self, scene: &mut Scene, mut area: Rect, view: &TournamentView, cx: &Context) {
        if view.paired == 0 {
            let organiser = words::marked_name(&view.summary.organiser, true);
            scene.paragraph(&mut area, &t!("tournament-waits", name = organiser), Style::BODY);
            area.cut_top(8);
            return scene.paragraph(&mut area, &t!("tournament-rules"), Style::BODY.coloured(MUTED));
        }
        let heading = t!("round-of", round = view.round, rounds = view.rounds);
        let paging = Paging { pages: None, ..Paging::of(view.round.saturating_sub(1), view.paired) };
        paging.draw_heading(scene, &mut area, &heading, |page| Action::new(Turn(ROUNDS, page)));
        let rows = view.pairings.iter().map(|pairing| pairing_row(pairing, view.summary.stage, cx)).collect();
        let tables = List { rank: TABLES, heading: t!("lobby-tables"), if_empty: String::new(), rows };
        tables.draw_page(scene, &mut area, self.tables_page);
    }
}

/// Points, from 120ths, to two places at most.
fn points(units: u32) -> String {
    let hundredths = (u64::from(units) * 100 + u64::from(POINT) / 2) / u64::from(POINT);
    let decimals = format!("{:02}", hundredths % 100);
    match decimals.trim_end_matches('0') {
        "" => (hundredths / 100).to_string(),
        decimals => t!("decimal", whole = (hundredths / 100).to_string(), decimals = decimals),
    }
}

fn standing_row(rank: usize, standing: &Standing, view: &TournamentView, cx: &Context) -> Row {
    let name = words::marked_name(&standing.name, true);
    if view.summary.stage == Stage::Open {
        return Row::new(name, String::new(), to_profile(&standing.name));
    }
    let berger = points(standing.sonneborn_berger);
    let tie_breaks = match view.summary.rules.format {
        Format::RoundRobin => t!("tie-break-berger", berger = berger),
        Format::Swiss => t!("tie-breaks", buchholz = points(standing.buchholz), berger = berger),
    };
    Row {
        title: format!("{rank}. {name}"),
        details: if standing.withdrawn { t!("withdrawn") } else { tie_breaks },
        state: (points(standing.points), if cx.account() == Some(&standing.name) { GOLD } else { TEXT }),
        action: to_profile(&standing.name),
    }
}

/// Who stands first at the end, unless nobody has scored or the second is level in everything.
fn winner(view: &TournamentView) -> Option<&Standing> {
    let is_swiss = view.summary.rules.format == Format::Swiss;
    let score = |it: &Standing| (it.points, is_swiss.then_some(it.buchholz), it.sonneborn_berger);
    let [first, second, ..] = &view.standings[..] else { return None };
    (view.summary.stage == Stage::Over && first.points > 0 && score(first) != score(second)).then_some(first)
}

fn pairing_row(PairingView { table, players, points: scored }: &PairingView, stage: Stage, cx: &Context) -> Row {
    let names: Vec<_> = players.iter().map(|name| words::marked_name(name, true)).collect();
    let title = names.join(if names.len() == 2 { " – " } else { ", " });
    let (state, action) = match (table.clone(), scored) {
        (None, _) => ((t!("bye"), MUTED), None),
        (Some(_), None) if stage == Stage::Over => ((t!("not-counted"), MUTED), None),
        (Some(table), None) => ((t!("tournament-running"), GOOD), Some(Action::new(Route::Table(table)))),
        (Some(table), Some(scored)) => {
            let consider = if cx.is_moderator() { ClubAction::ConsiderResult } else { ClubAction::Replay };
            let score = match scored[..] {
                _ if scored.iter().all(|points| *points == 0) => t!("not-counted"),
                [one, other] => format!("{} – {}", points(one), points(other)),
                _ => t!("lobby-over"),
            };
            ((score, TEXT), Some(Action::new(consider(RecordId { table, number: 0 }))))
        }
    };
    Row { title, details: String::new(), state, action }
}

impl Page for TournamentPage {
    fn request(&self, _: &Context) -> Option<ClubRequest> {
        Some(ClubRequest::Tournament { id: self.id, round: self.round })
    }

    fn buttons(&self, reply: &ClubReply, cx: &Context) -> Vec<Button> {
        let (Some(view), Some(account)) = (&reply.tournament, cx.account()) else { return Vec::new() };
        let id = self.id;
        let stage = view.summary.stage;
        let directs = view.summary.organiser == account || cx.is_moderator();
        let has_entered = view.standings.iter().any(|standing| standing.name == account && !standing.withdrawn);
        let confirmed = |title: String, question, request| {
            Button::plain(title.clone(), ClubAction::Confirm { title, question, request })
        };
        let mut buttons = Vec::new();
        if directs && stage != Stage::Over {
            buttons.push(confirmed(
                t!("stop-tournament"),
                t!("stop-tournament-text"),
                ClubRequest::StopTournament { id },
            ));
        }
        let leave = ClubRequest::LeaveTournament { id };
        match stage {
            Stage::Open if has_entered => buttons.push(Button::plain(t!("leave-tournament"), ClubAction::Send(leave))),
            Stage::Open => buttons
                .push(Button::primary(t!("enter-tournament"), ClubAction::Send(ClubRequest::EnterTournament { id }))),
            Stage::Running if has_entered => {
                buttons.push(confirmed(t!("leave-tournament"), t!("leave-tournament-text"), leave))
            }
            _ => {}
        }
        if directs && stage == Stage::Open {
            let start =
                confirmed(t!("start-tournament"), t!("start-tournament-text"), ClubRequest::StartTournament { id });
            buttons.push(start.only_if(view.standings.len() > 1));
        }
        let mut tables = cx.home().into_iter().flat_map(|home| &home.tables).map(|table| &table.listing);
        if let Some(own) = tables.find(|listing| listing.terms.tournament == Some(id)) {
            buttons.push(Button::primary(t!("go-to-game"), Route::Table(own.table.clone())));
        }
        buttons
    }

    fn draw(&self, scene: &mut Scene, mut area: Rect, reply: &ClubReply, cx: &Context) {
        let Some(view) = &reply.tournament else { return };
        let stage = view.summary.stage;
        let (state, colour) = stage_name(stage);
        let style = Style::STRONG.coloured(colour).aligned(Align::Right);
        let mut name = area;
        scene.text(Rect { h: 27, ..name.cut_right(scene.width(&state, style) + 12) }, &state, style);
        scene.paragraph(&mut name, &view.summary.rules.name, Style::STRONG.sized(18));
        area.cut_top(name.y - area.y);
        scene.paragraph(&mut area, &describe(&view.summary, cx), Style::SMALL);
        if let Some(winner) = winner(view) {
            let text = t!("tournament-winner", name = words::marked_name(&winner.name, true));
            scene.paragraph(&mut area, &text, Style::STRONG.sized(16).coloured(GOLD));
        }
        area.cut_top(8);

        let rows = (1..).zip(&view.standings).map(|(rank, standing)| standing_row(rank, standing, view, cx)).collect();
        let heading = if stage == Stage::Open { t!("entrants") } else { t!("standings") };
        let standings = List { rank: STANDINGS, heading, if_empty: t!("lobby-nobody"), rows };
        standings.draw_page(scene, &mut left_column(scene, &mut area, 50), self.standings_page);
        self.draw_round(scene, right_column(scene, area), view, cx);
    }

    fn act(&mut self, action: &Action, reply: &ClubReply, _: &mut Context) -> Handled {
        match action.get() {
            Some(Turn(STANDINGS, page)) => self.standings_page = page,
            Some(Turn(TABLES, page)) => self.tables_page = page,
            Some(Turn(_, page)) => {
                let last = reply.tournament.as_ref().map_or(0, |view| view.paired);
                self.round = Some(page + 1).filter(|round| *round < last);
            }
            None => return Handled::No,
        }
        Handled::Yes
    }
}
