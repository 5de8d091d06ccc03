//! The editor's dialogs: the map's name and size, its rules, and one piece's state.

use wargame_common::wargame::v2::{Cell, Conditions, Experience, Life, Piece, Rules, Side, Size, Turn};

use super::screen::TryMap;
use super::{Edit, Editor, Sheet, palette};
use crate::games::wargame::narration;
use crate::games::wargame::setup::ruleset_title;
use crate::ui::{Action, Button, Field, Look, Rect, Scene, Style};

const CLOSE: Edit = Edit::Open(None);
const MOST_POINTS: u16 = 99;

pub(super) fn draw(scene: &mut Scene, sheet: Sheet, editor: &Editor) {
    scene.veil();
    match sheet {
        Sheet::Map => draw_map(scene, editor),
        Sheet::Rules => draw_rules(scene, editor),
        Sheet::Piece(cell) => draw_piece(scene, editor, cell),
    }
    scene.on_escape = Some(Action::new(CLOSE));
}

/// Takes a captioned number off the top of `area`, with buttons that change it by one and by five.
fn draw_number(
    scene: &mut Scene,
    area: &mut Rect,
    caption: &str,
    value: u16,
    (least, most): (u16, u16),
    set: impl Fn(u16) -> Edit,
) {
    let mut row = if scene.is_compact {
        scene.text(area.cut_top(24), caption, Style::SMALL);
        scene.control_row(area, 0)
    } else {
        area.cut_top(44).inset(0, 5)
    };
    let step = |by: i16| {
        Some(value.saturating_add_signed(by).clamp(least, most))
            .filter(|next| *next != value)
            .map(|next| Action::new(set(next)))
    };
    let mut control = row.cut_right(if scene.is_compact { row.w } else { 250 });
    for (place, label, by) in [(control.cut_left(48), "−5", -5), (control.cut_right(48), "+5", 5)] {
        scene.button(place, Button { label: label.into(), action: step(by), look: Look::Plain });
    }
    scene.stepper(control.inset(4, 0), &value.to_string(), ["−", "+"], [-1, 1].map(step));
    if !scene.is_compact {
        scene.text(row, caption, Style::BODY);
    }
}

fn draw_map(scene: &mut Scene, editor: &Editor) {
    let mut inside = scene.sheet(520, 430, &t!("setup-map"), None);
    let size = editor.draft.size();
    let rules = Button::plain(t!("map-rules"), Edit::Open(Some(Sheet::Rules)));
    scene.button_row(&mut inside, vec![rules, Button::primary(t!("close"), CLOSE)]);
    scene.field(&mut inside, &t!("setup-seat-name"), Field::MapName, &editor.draft.name);
    let range = (1, Size::MAX.rows.into());
    draw_number(scene, &mut inside, &t!("map-columns"), size.columns.into(), range, |it| {
        Edit::Resize(Size { columns: it as u8, ..size })
    });
    draw_number(scene, &mut inside, &t!("map-rows"), size.rows.into(), range, |it| {
        Edit::Resize(Size { rows: it as u8, ..size })
    });
    scene.paragraph(&mut inside, &t!("map-size-text"), Style::SMALL);
    let conditions = editor.draft.conditions;
    let toggle = Action::new(Edit::Conditions(Conditions { hq_wins: !conditions.hq_wins, ..conditions }));
    let limit = conditions.turn_limit.map_or(0, |limit| u16::try_from(limit.0).unwrap_or(u16::MAX));
    let set = |limit: u16| {
        Edit::Conditions(Conditions { turn_limit: (limit > 0).then_some(Turn(limit.into())), ..conditions })
    };
    if !scene.is_compact {
        inside = inside.cut_bottom(74);
    }
    draw_number(scene, &mut inside, &t!("map-turn-limit"), limit, (0, u16::MAX), set);
    scene.checkbox(scene.control_row(&mut inside, 30), &t!("map-hq-wins"), conditions.hq_wins, toggle);
    if scene.is_compact {
        palette::draw_symmetry(scene, scene.control_row(&mut inside, 0), editor);
        let host = Button::plain(t!("map-host"), TryMap { is_network: true }).only_if(editor.verdict.is_playable());
        let buttons = vec![palette::mirror_button(editor), Button::plain(t!("map-clear"), Edit::Clear), host];
        scene.button_rows(&mut inside, buttons);
    }
}

fn draw_rules(scene: &mut Scene, editor: &Editor) {
    let mut inside = scene.sheet(560, 430, &t!("setup-boards"), None);
    let draft = &editor.draft;
    let rules = editor.rules();
    let whole = |number: u32| u16::try_from(number).unwrap_or(u16::MAX);
    scene.button_row(&mut inside, vec![Button::primary(t!("close"), CLOSE)]);
    let tab = |name: &'static str| {
        let offered = Rules::built_in(name)?;
        Some((ruleset_title(&offered), offered == rules, Action::new(Edit::Ruleset(name))))
    };
    scene.tabs(scene.control_row(&mut inside, 36), [Rules::GREAT_WAR, Rules::CLASSIC].into_iter().filter_map(tab));
    scene.paragraph(&mut inside, &t!("map-rules-text"), Style::SMALL);
    inside.cut_top(8);
    scene.checkbox(scene.control_row(&mut inside, 34), &t!("fog-of-war"), draft.has_fog, Edit::Fog(!draft.has_fog));
    let goal = whole(draft.points_to_win.unwrap_or_default().0);
    draw_number(scene, &mut inside, &t!("map-points-to-win"), goal, (0, u16::MAX), Edit::PointsToWin);
    for side in Side::BOTH.into_iter().filter(|_| rules.can_build()) {
        let caption = t!("map-supply", side = t!("side", side = side.seat().0));
        draw_number(scene, &mut inside, &caption, whole(draft.supply[side].0), (0, u16::MAX), |it| {
            Edit::Supply(side, it)
        });
    }
}

fn draw_piece(scene: &mut Scene, editor: &Editor, cell: Cell) {
    let position = &editor.shown.position;
    let Some((piece, title)) = position.piece(cell).zip(narration::piece(position, cell)) else { return };
    let mut inside = scene.sheet(520, 320, &title.say(), None);
    let erase = Button::plain(t!("remove-bot"), Edit::Erase(cell));
    scene.button_row(&mut inside, vec![erase, Button::primary(t!("close"), CLOSE)]);
    match piece {
        Piece::Unit(unit) => {
            let kind = &position.rules()[unit.kind];
            draw_number(scene, &mut inside, &t!("table-life"), unit.life.0, (1, kind.life.0), |life| {
                Edit::Adjust(cell, Life(life), unit.xp)
            });
            draw_number(scene, &mut inside, &t!("map-experience"), unit.xp.0, (0, kind.max_xp.0), |xp| {
                Edit::Adjust(cell, unit.life, Experience(xp))
            });
        }
        Piece::Building(building) => {
            let range = (0, position.rules()[building.kind].repair_points.0);
            let set = |points| Edit::Adjust(cell, Life(points), Experience(0));
            draw_number(scene, &mut inside, &t!("card-repair"), building.repair_points.0, range, set);
            let set = |points| Edit::Objective(cell, points);
            draw_number(scene, &mut inside, &t!("map-objective"), building.points.0 as u16, (0, MOST_POINTS), set);
        }
    }
    if position.capacity(piece).0 > 0 {
        let names: Vec<_> =
            position.all_inside(piece).iter().map(|unit| narration::unit(position, unit.id).say()).collect();
        let text = if names.is_empty() { t!("map-nobody-inside") } else { t!("map-inside", units = names.join(", ")) };
        scene.paragraph(&mut inside.inset(0, 6), &text, Style::SMALL);
    }
}
