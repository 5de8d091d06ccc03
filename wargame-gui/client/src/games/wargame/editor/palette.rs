//! What lies under the editor's board: its buttons, its tools and its status line.

use wargame_common::wargame::v2::{Cell, Side, Symmetry};

use super::screen::{OpenMap, TryMap};
use super::{Edit, Editor, Sheet, Tool};
use crate::games::wargame::pieces::{self, Pose};
use crate::games::wargame::terrain;
use crate::games::wargame::{controls, help, status};
use crate::kit::{Intent, Open, Purpose, Route, Tone, menu_button};
use crate::ui::palette::{BAD, CARD, Colour, GOLD, GOOD, HOVER, NIGHT, PANEL, TEXT, WARNING};
use crate::ui::{Action, Align, Button, FINGER, GAP, Key, Rect, Scene, Sprite, Style};
use crate::words;

pub(super) const HEIGHT: i32 = controls::BAR_HEIGHT + 126 + status::HEIGHT;
pub(super) const COMPACT_HEIGHT: i32 = status::COMPACT_HEIGHT + 4 * (FINGER + GAP);
const PAGE_LENGTH: usize = 16;
const COMPACT_PAGE_LENGTH: usize = 5;
const MOST_BRUSH: u16 = 3;
const SYMMETRIES: [Option<Symmetry>; 4] =
    [None, Some(Symmetry::Turned), Some(Symmetry::LeftRight), Some(Symmetry::TopBottom)];

fn tools(editor: &Editor) -> Vec<Tool> {
    let rules = editor.shown.position.rules();
    let terrains = rules.terrains().map(|(kind, _)| Tool::Terrain(kind));
    let pieces =
        rules.buildings().map(|(kind, _)| Tool::Building(kind)).chain(rules.units().map(|(kind, _)| Tool::Unit(kind)));
    [Tool::Pointer, Tool::Eraser].into_iter().chain(terrains).chain(pieces).collect()
}

pub(super) fn page_of(editor: &Editor, tool: Tool) -> usize {
    tools(editor).iter().position(|other| *other == tool).unwrap_or(0) / PAGE_LENGTH
}

fn name(editor: &Editor, tool: Tool) -> String {
    let rules = editor.shown.position.rules();
    match (tool, editor.figure(tool)) {
        (_, Some(figure)) => help::name(rules, figure),
        (Tool::Terrain(kind), _) => words::terrain(&rules[kind].code, &rules[kind].name),
        (Tool::Eraser, _) => t!("tool-eraser"),
        _ => t!("tool-pointer"),
    }
}

pub(super) fn draw(scene: &mut Scene, mut area: Rect, editor: &Editor, hovered: Option<Cell>) {
    scene.fill(area, PANEL, 0);
    scene.spot(area, "", None);
    draw_status(scene, area.cut_bottom(status::HEIGHT), editor, hovered);
    let mut area = area.inset(8, 8);
    draw_bar(scene, area.cut_top(28), editor);
    area.cut_top(8);
    let mut side = area.cut_right(164);
    let is_playable = editor.verdict.is_playable();
    area.cut_right(8);
    scene.button(side.cut_bottom(34), Button::plain(t!("map-host"), TryMap { is_network: true }).only_if(is_playable));
    side.cut_bottom(6);
    scene.button(side, Button::primary(t!("map-try"), TryMap { is_network: false }).only_if(is_playable));
    controls::draw_minimap(scene, &mut area, &editor.camera, &editor.shown.position);
    let mut options = area.cut_bottom(30);
    area.cut_bottom(4);
    let hint = match editor.tool {
        Tool::Pointer => t!("tool-pointer-text"),
        Tool::Eraser => t!("tool-eraser-text"),
        Tool::Terrain(_) => t!("tool-terrain-text"),
        Tool::Unit(_) => t!("tool-unit-text"),
        Tool::Building(_) => t!("tool-building-text"),
    };
    let mut caption = area.cut_bottom(22);
    let title = name(editor, editor.tool);
    scene.text(
        caption.cut_left(scene.width(&title, Style::STRONG.sized(12)) + 12),
        &title,
        Style::STRONG.sized(12).coloured(GOLD),
    );
    scene.text(caption, &hint, Style::SMALL);
    draw_tools(scene, area, editor);
    draw_options(scene, &mut options, editor);
}

/// A phone has one thing under the other, and the symmetry on the map's own sheet.
pub(super) fn draw_compact(scene: &mut Scene, panel: Rect, editor: &Editor) {
    let mut inside = controls::draw_panel(scene, panel);
    let is_playable = editor.verdict.is_playable();
    let buttons = vec![
        Button::plain(t!("map-details"), Edit::Open(Some(Sheet::Map))),
        Button::primary(t!("map-try"), TryMap { is_network: false }).only_if(is_playable),
    ];
    let mut rows = inside.cut_bottom(4 * (FINGER + GAP)).shifted(0, GAP);
    let (text, colour) = status_of(editor);
    scene.announce(&text);
    scene.label(inside, &text, Style::BODY.coloured(colour));

    let tools = tools(editor);
    let pages: Vec<_> = tools.chunks(COMPACT_PAGE_LENGTH).collect();
    let page = pages.iter().position(|page| page.contains(&editor.tool)).unwrap_or(0);
    let turn = |label, by: usize| Button::plain(label, Edit::Tool(pages[(page + by) % pages.len()][0]));
    let mut row = scene.control_row(&mut rows, 0);
    scene.sign_button(row.cut_left(FINGER), "back", turn(t!("tools-before"), pages.len() - 1));
    scene.sign_button(row.cut_right(FINGER), "forward", turn(t!("tools-after"), 1));
    let width = row.w / COMPACT_PAGE_LENGTH as i32;
    for tool in pages[page] {
        draw_tool(scene, row.cut_left(width).centred(FINGER, FINGER), editor, *tool);
    }
    let mut row = scene.control_row(&mut rows, 0);
    scene.label(row.cut_left(row.w - 216), &name(editor, editor.tool), Style::STRONG.coloured(GOLD));
    draw_tool_option(scene, row.cut_right(210), editor);
    let signs = vec![
        ("close", Button::plain(t!("back"), Route::Start)),
        ("open", Button::plain(t!("setup-open"), OpenMap::Choose)),
        ("undo", Button::plain(t!("undo"), Intent::Undo).only_if(editor.can_undo())),
        ("redo", Button::plain(t!("redo"), Intent::Redo).only_if(editor.can_redo())),
        menu_button(),
    ];
    scene.sign_row(scene.control_row(&mut rows, 0), signs);
    scene.button_rows(&mut rows, buttons);
}

fn draw_bar(scene: &mut Scene, mut bar: Rect, editor: &Editor) {
    controls::draw_zoom(scene, &mut bar);
    scene.tool(&mut bar, Button::plain(t!("back"), Route::Start));
    bar.cut_left(10);
    scene.tool(&mut bar, Button::plain(t!("map-clear"), Edit::Clear));
    scene.tool(&mut bar, Button::plain(t!("setup-open"), OpenMap::Choose));
    scene.tool(&mut bar, Button::plain(t!("menu-save"), Open::File(Purpose::SaveMap)));
    scene.tool(&mut bar, Button::plain(t!("map-details"), Edit::Open(Some(Sheet::Map))));
    bar.cut_left(10);
    scene.keyed_tool(&mut bar, Button::plain(t!("undo"), Intent::Undo).only_if(editor.can_undo()), 'u', t!("undo"));
    scene.keyed_tool(&mut bar, Button::plain(t!("redo"), Intent::Redo).only_if(editor.can_redo()), 'r', t!("redo"));
}

fn draw_tools(scene: &mut Scene, mut row: Rect, editor: &Editor) {
    let tools = tools(editor);
    let rank = tools.iter().position(|tool| *tool == editor.tool).unwrap_or(0);
    for (letter, by) in [('n', 1), ('p', tools.len() - 1)] {
        scene.bind(Key::Letter(letter), Action::new(Edit::Tool(tools[(rank + by) % tools.len()])));
    }
    let pages = tools.len().div_ceil(PAGE_LENGTH);
    if pages > 1 {
        scene.pager(row.cut_right(120).centred(114, 30), editor.page, pages, |page| Action::new(Edit::Page(page)));
    }
    let side = (row.w / PAGE_LENGTH as i32).min(row.h + 2);
    for tool in tools.into_iter().skip(editor.page * PAGE_LENGTH).take(PAGE_LENGTH) {
        draw_tool(scene, row.cut_left(side).centred(side - 2, side - 2), editor, tool);
    }
}

fn draw_tool(scene: &mut Scene, place: Rect, editor: &Editor, tool: Tool) {
    let rules = editor.shown.position.rules();
    let label = name(editor, tool);
    let is_chosen = tool == editor.tool;
    scene.fill(place, if is_chosen { GOLD } else { [CARD, HOVER][usize::from(scene.is_hovered(place))] }, 6);
    scene.fill(place.inset(3, 3), if is_chosen { HOVER } else { CARD }, 4);
    let picture = place.inset(4, 4);
    match (tool, editor.figure(tool)) {
        (_, Some(figure)) => pieces::draw_type(scene, picture, rules, figure, Pose::default()),
        (Tool::Terrain(kind), _) => terrain::draw_tile(scene, picture, &rules[kind].code),
        _ => scene.sprite(picture, Sprite::mark(if tool == Tool::Eraser { "eraser" } else { "arrow" })),
    }
    scene.spot(place, &label, Some(Action::new(Edit::Tool(tool))));
    scene.mark_spot(is_chosen);
    scene.tip(place, || vec![label]);
}

fn draw_options(scene: &mut Scene, row: &mut Rect, editor: &Editor) {
    draw_tool_option(scene, row.cut_left(210), editor);
    row.cut_left(8);
    draw_symmetry(scene, row.cut_left(236), editor);
    row.cut_left(8);
    let place = scene.tool(row, mirror_button(editor));
    scene.tip(place, || vec![t!("map-mirror-text")]);
}

fn draw_tool_option(scene: &mut Scene, place: Rect, editor: &Editor) {
    match editor.tool {
        Tool::Terrain(_) => {
            let others = [editor.brush.checked_sub(1), Some(editor.brush + 1).filter(|brush| *brush <= MOST_BRUSH)];
            let label = t!("map-brush", size = (2 * editor.brush + 1));
            scene.stepper(
                place,
                &label,
                ["−", "+"],
                others.map(|brush| brush.map(|brush| Action::new(Edit::Brush(brush)))),
            );
        }
        Tool::Unit(_) | Tool::Building(_) => {
            let owners = [Some(Side::One), Some(Side::Two), None]
                .into_iter()
                .take(2 + usize::from(matches!(editor.tool, Tool::Building(_))));
            let label =
                |owner: Option<Side>| owner.map_or_else(|| t!("neutral"), |side| t!("side", side = side.seat().0));
            scene.tabs(
                place,
                owners.map(|owner| (label(owner), owner == editor.owner, Action::new(Edit::Owner(owner)))),
            );
        }
        Tool::Pointer | Tool::Eraser => {}
    }
}

pub(super) fn draw_symmetry(scene: &mut Scene, place: Rect, editor: &Editor) {
    let rank = SYMMETRIES.iter().position(|symmetry| *symmetry == editor.symmetry).unwrap_or(0);
    let step = |by: usize| Some(Action::new(Edit::Symmetry(SYMMETRIES[(rank + by) % SYMMETRIES.len()])));
    scene.stepper(place, &t!("map-symmetry", rank = rank), ["←", "→"], [SYMMETRIES.len() - 1, 1].map(step));
    scene.tip(place, || vec![t!("map-symmetry-text")]);
}

pub(super) fn mirror_button(editor: &Editor) -> Button {
    Button::plain(t!("map-mirror"), Edit::Mirror).only_if(editor.symmetry.is_some())
}

fn draw_status(scene: &mut Scene, line: Rect, editor: &Editor, hovered: Option<Cell>) {
    scene.fill(line, NIGHT, 0);
    let mut line = line.inset(12, 0);
    let size = editor.draft.size();
    let place = hovered
        .map_or_else(|| format!("{} × {}", size.columns, size.rows), |cell| format!("({}, {})", cell.column, cell.row));
    scene.text(line.cut_right(80), &place, Style::SMALL.aligned(Align::Right));
    let (text, colour) = status_of(editor);
    scene.announce(&text);
    scene.text(line, &text, Style::STRONG.sized(13).coloured(colour));
}

fn status_of(editor: &Editor) -> (String, Colour) {
    match &editor.message {
        Some((tone, phrase)) => (phrase.say(), if *tone == Tone::News { TEXT } else { WARNING }),
        None if editor.verdict.is_good() => (format!("✓  {}", editor.verdict.words()), GOOD),
        None if editor.verdict.is_playable() => (format!("!  {}", editor.verdict.words()), WARNING),
        None => (format!("✕  {}", editor.verdict.words()), BAD),
    }
}
