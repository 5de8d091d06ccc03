//! What is laid over the table: a whole city on a phone, the score sheet, and the log.

use serde::Deserialize;
use wargame_common::duel::{Choice, Deed, Id, Phase, Piece};
use wargame_common::game::Seat;

use super::state::{Sheet, TableState};
use super::{city, wording};
use crate::kit::cards::icons::sprite;
use crate::kit::cards::{Chapter, LogLine, ScoreColumn, ScoreSheet, draw_log, illustration};
use crate::kit::{Intent, Table};
use crate::ui::{Button, Scene, Sprite};

pub(super) fn draw(scene: &mut Scene, sheet: Sheet, state: &TableState, table: &Table) {
    scene.veil();
    match sheet {
        Sheet::City(seat) => {
            let mut inside = scene.sheet(420, 640, &table.name(seat), None);
            scene.button_row(&mut inside, vec![Button::primary(t!("close"), Intent::Acknowledge)]);
            inside.h = inside.h.min(city::compact_height(state.position.city(seat)));
            city::draw(scene, inside, seat, state, table);
        }
        Sheet::Scores => scores(state, table).draw(scene, table),
        Sheet::Log(place) => draw_log(scene, &chapters(table), place),
    }
}

fn scores<'a>(state: &'a TableState, table: &Table) -> ScoreSheet<'a> {
    let column = |seat: Seat| {
        let city = state.position.city(seat);
        let wonder = city.wonders.iter().chain(city.unbuilt.iter()).next();
        ScoreColumn {
            seat,
            portrait: wonder.map_or_else(|| sprite("stage"), |wonder| illustration(&wonder.name().en)),
            notes: Vec::new(),
            parts: state.view.scores[seat.index()].parts().map(i32::from).into(),
            has_won: state.position.has_won(seat),
            has_left: false,
        }
    };
    ScoreSheet {
        categories: vec![
            ("card-blue", t!("score-civic")),
            ("card-green", t!("score-science")),
            ("card-yellow", t!("score-commerce")),
            ("card-purple", t!("score-guilds")),
            ("stage", t!("help-boards")),
            ("duel/token", t!("duel-tokens")),
            ("coin", t!("score-treasury")),
            ("shield", t!("score-conflicts")),
        ],
        columns: state.seats().map(column).into(),
        verdict: (state.view.phase == Phase::Over).then(|| wording::verdict(&state.view, table)),
        own_seat: state.view.seat,
        is_replayed: state.is_replayed,
        count: &state.count,
    }
}

fn chapters(table: &Table) -> Vec<Chapter> {
    let entries = table.log.iter().flat_map(|log| &log.entries);
    let deeds: Vec<_> = entries.filter_map(|entry| Deed::deserialize(entry).ok()).collect();
    let chapter = |deeds: &[Deed]| {
        let mut turn = 0;
        let mut line = |deed: &Deed| {
            let takes_card =
                matches!(deed.choice, Choice::Build { .. } | Choice::Discard { .. } | Choice::Wonder { .. });
            turn += u32::from(takes_card);
            let text = wording::deed(deed, table);
            LogLine::Deed(sign(deed, table), if takes_card { format!("{turn}. {text}") } else { text })
        };
        Chapter { title: wording::age_title(deeds[0].age.min(3)), lines: deeds.iter().map(&mut line).collect() }
    };
    deeds.chunk_by(|one, other| one.age == other.age).map(chapter).collect()
}

fn sign(deed: &Deed, table: &Table) -> Sprite {
    match (deed.choice, deed.choice.piece()) {
        _ if table.was_clock(deed.round, deed.seat) => sprite("hourglass"),
        (Choice::Discard { .. }, _) => sprite("coin"),
        (Choice::Draft { .. } | Choice::Wonder { .. }, _) => sprite("stage"),
        (_, Some(Piece::Card(id))) => sprite(&format!("card-{}", id.card().colour)),
        (_, Some(_)) => sprite("duel/token"),
        (_, None) => sprite("duel/pawn"),
    }
}
