//! The map editor. This is what each tool does; [`palette`] draws the tools, [`sheets`] the dialogs, [`verdict`]
//! says whether the map can be played, and [`screen`] deals with files and trials.

mod palette;
mod screen;
mod sheets;
mod verdict;

use std::sync::Arc;

use wargame_common::wargame::v2::{
    BuildingKind, Cell, Conditions, Distance, Draft, Experience, Figure, Life, Rules, Save, Score, Side, Situation,
    Size, Supply, Symmetry, TerrainKind, UnitKind,
};

pub(super) use self::screen::{EditorScreen, open_map};
use self::verdict::Verdict;
use super::camera::Camera;
use super::pieces::{self, Pose};
use super::{board, controls};
use crate::kit::{Intent, Tone};
use crate::ui::palette::NIGHT;
use crate::ui::{Action, ActionKind, Key, Scene, Shape};
use crate::words::Phrase;

const FIRST_SIZE: Size = Size { columns: 20, rows: 11 };
const UNDO_DEPTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tool {
    /// Opens a piece, and drags the board.
    Pointer,
    Eraser,
    Terrain(TerrainKind),
    Unit(UnitKind),
    Building(BuildingKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sheet {
    /// The name, the size and the conditions.
    Map,
    /// The ruleset, the fog, the points and the supply.
    Rules,
    Piece(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edit {
    Tool(Tool),
    /// Of the palette.
    Page(usize),
    Owner(Option<Side>),
    /// How many cells the brush reaches beyond the one that is clicked.
    Brush(u16),
    Symmetry(Option<Symmetry>),
    Mirror,
    Clear,
    Open(Option<Sheet>),
    Resize(Size),
    Conditions(Conditions),
    /// An empty map for the built-in ruleset of this name.
    Ruleset(&'static str),
    Fog(bool),
    PointsToWin(u16),
    Supply(Side, u16),
    Objective(Cell, u16),
    Adjust(Cell, Life, Experience),
    Erase(Cell),
}

impl ActionKind for Edit {
    fn may_repeat(&self) -> bool {
        !matches!(self, Edit::Erase(_) | Edit::Clear | Edit::Mirror)
    }
}

pub(crate) struct Editor {
    draft: Draft,
    /// The draft, ready to draw.
    shown: Situation,
    verdict: Verdict,
    past: Vec<Draft>,
    future: Vec<Draft>,
    /// The draft as its file has it.
    saved: Draft,
    /// The name of that file.
    file_name: Option<String>,
    /// The draft from before a run of resizing, so that a size that is passed through costs nothing.
    unresized: Draft,
    /// Whether the last change goes on, as a stroke or as typing does, and is undone as one with the next.
    is_mid_change: bool,
    camera: Camera,
    tool: Tool,
    page: usize,
    owner: Option<Side>,
    brush: u16,
    symmetry: Option<Symmetry>,
    sheet: Option<Sheet>,
    message: Option<(Tone, Phrase)>,
}

impl Editor {
    pub(super) fn new(rules: Arc<Rules>) -> Editor {
        let tool = rules.terrains().take(2).last().map_or(Tool::Pointer, |(kind, _)| Tool::Terrain(kind));
        let draft = Draft::new(rules, FIRST_SIZE);
        Editor {
            shown: draft.situation(),
            verdict: Verdict::of(&draft),
            saved: draft.clone(),
            file_name: None,
            unresized: draft.clone(),
            draft,
            past: Vec::new(),
            future: Vec::new(),
            is_mid_change: false,
            camera: Camera::new(FIRST_SIZE),
            tool,
            page: 0,
            owner: Some(Side::One),
            brush: 0,
            symmetry: Some(Symmetry::Turned),
            sheet: None,
            message: None,
        }
    }

    /// Starts afresh with these rules, unless something has been drawn or opened.
    pub(super) fn suggest_rules(&mut self, rules: Arc<Rules>) {
        if self.is_blank() && !self.can_redo() && self.rules() != rules {
            *self = Editor::new(rules);
        }
    }

    /// Whether it holds no map, and has held none that could be brought back.
    fn is_blank(&self) -> bool {
        self.draft == Draft::new(self.rules(), self.draft.size()) && !self.can_undo()
    }

    /// Takes another map, from the file of this name. Undo brings the last one back, if any was drawn.
    fn open(&mut self, map: &Situation, file_name: Option<String>) {
        let was_blank = self.is_blank();
        self.change(|draft| *draft = map.into());
        if was_blank {
            self.past.clear();
        }
        self.saved = self.draft.clone();
        self.sheet = None;
        self.file_name = file_name;
    }

    fn rules(&self) -> Arc<Rules> {
        self.shown.position.rules().clone()
    }

    fn file(&self) -> Save {
        self.shown.clone().into()
    }

    fn playable(&self) -> Option<Save> {
        self.draft.check().ok().map(Save::from)
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.draft != self.saved
    }

    fn note_saved(&mut self, file_name: String, note: Phrase) {
        self.file_name = Some(file_name);
        self.saved = self.draft.clone();
        self.message = Some((Tone::News, note));
    }

    fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn rename(&mut self, name: String) {
        self.go_on_changing(|draft| draft.name = name);
    }

    fn change(&mut self, edit: impl FnOnce(&mut Draft)) {
        self.is_mid_change = false;
        self.go_on_changing(edit);
        self.end_change();
    }

    fn go_on_changing(&mut self, edit: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        edit(&mut self.draft);
        if self.draft != before {
            if !self.is_mid_change {
                self.is_mid_change = true;
                self.past.drain(..self.past.len().saturating_sub(UNDO_DEPTH - 1));
                self.past.push(before);
            }
            self.future.clear();
            self.show();
        }
    }

    fn show(&mut self) {
        let last = std::mem::replace(&mut self.shown, self.draft.situation()).position;
        if last.size() != self.draft.size() {
            self.camera = Camera::fitted(self.draft.size(), self.camera.view);
        }
        if last.rules() != self.shown.position.rules() {
            self.tool = Tool::Pointer;
            self.page = 0;
        }
        self.message = None;
    }

    /// Ends a change. Checking a large map takes too long for each step of a stroke.
    fn end_change(&mut self) {
        if self.is_mid_change {
            self.is_mid_change = false;
            self.verdict = Verdict::of(&self.draft);
        }
    }

    fn undo_or_redo(&mut self, is_back: bool) {
        let (from, to) = if is_back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        if let Some(draft) = from.pop() {
            to.push(std::mem::replace(&mut self.draft, draft));
            self.is_mid_change = false;
            self.verdict = Verdict::of(&self.draft);
            self.show();
        }
    }

    /// A cell with its twin, if it has one, and whether each is the twin.
    fn twins(&self, cell: Cell) -> Vec<(Cell, bool)> {
        let twin = self.symmetry.map(|symmetry| symmetry.twin(self.draft.size(), cell)).filter(|twin| *twin != cell);
        [(cell, false)].into_iter().chain(twin.map(|twin| (twin, true))).collect()
    }

    /// What the tool puts down, if it is a piece.
    fn figure(&self, tool: Tool) -> Option<Figure> {
        match tool {
            Tool::Unit(kind) => Some(Figure::Unit(kind, self.owner.unwrap_or(Side::One))),
            Tool::Building(kind) => Some(Figure::Building(kind, self.owner)),
            Tool::Pointer | Tool::Eraser | Tool::Terrain(_) => None,
        }
    }

    /// The cells that the tool would change, from this one.
    fn footprint(&self, tool: Tool, cell: Cell) -> Vec<(Cell, bool)> {
        let reach = if matches!(tool, Tool::Terrain(_)) { self.brush } else { 0 };
        self.draft.size().around(cell, Distance(reach)).flat_map(|cell| self.twins(cell)).collect()
    }

    fn apply(&mut self, tool: Tool, cells: impl Iterator<Item = Cell>) {
        let cells: Vec<_> = cells.flat_map(|cell| self.footprint(tool, cell)).collect();
        let figure = self.figure(tool);
        let mut fits = true;
        self.go_on_changing(|draft| {
            let before = figure.map(|_| draft.clone());
            for (cell, is_twin) in cells {
                match (tool, figure) {
                    (_, Some(figure)) => fits &= draft.place(cell, if is_twin { figure.opposite() } else { figure }),
                    (Tool::Terrain(kind), _) => {
                        fits &= draft.admits(cell, kind);
                        draft.paint(cell, kind);
                    }
                    _ => draft.erase(cell),
                }
            }
            // A piece and its twin are placed together, or not at all.
            if let Some(before) = before.filter(|_| !fits) {
                *draft = before;
            }
        });
        if !fits {
            let has_classes = self.rules().format() > 1;
            let words = move || if has_classes { t!("map-misplaced") } else { t!("refused-no_room") };
            self.message = Some((Tone::Refusal, Phrase::new(words)));
        }
    }

    /// Does what the pointer or a key asks on the board, unless a dialog covers that.
    fn point(&mut self, intent: Intent) {
        if self.sheet.is_some() {
            return;
        }
        let camera = self.camera;
        match (intent, self.tool) {
            (Intent::Click(at), Tool::Pointer) => {
                self.sheet =
                    camera.cell_at(at).filter(|cell| self.shown.position.piece(*cell).is_some()).map(Sheet::Piece);
            }
            (Intent::Click(at), tool) => self.apply(tool, camera.cell_at(at).into_iter()),
            (Intent::Drag { from, to, is_secondary: false }, tool @ (Tool::Terrain(_) | Tool::Eraser)) => {
                let steps = (2.0 * from.distance(to) / camera.tile() as f32) as u16 + 1;
                let cell_at = |step: u16| camera.cell_at(from.towards(to, f32::from(step) / f32::from(steps)));
                let stroke: Vec<_> = (0..=steps).filter_map(cell_at).collect();
                // Roads and rivers join only by their sides, so a diagonal step takes a corner too.
                let corners = stroke.windows(2).map(|pair| Cell::new(pair[1].column, pair[0].row));
                return self.apply(tool, stroke.iter().copied().chain(corners));
            }
            (Intent::SecondaryClick(at), _) => self.apply(Tool::Eraser, camera.cell_at(at).into_iter()),
            (Intent::Undo | Intent::Redo, _) => self.undo_or_redo(intent == Intent::Undo),
            _ => {
                let was_for_camera = self.camera.act(intent);
                if was_for_camera {
                    return;
                }
            }
        }
        self.end_change();
    }

    fn edit(&mut self, edit: Edit) {
        let is_kept_by_resizing = matches!(edit, Edit::Resize(_) | Edit::Conditions(_));
        match edit {
            Edit::Tool(tool) => {
                // No unit is neutral.
                self.owner = self.owner.or(Some(Side::One).filter(|_| matches!(tool, Tool::Unit(_))));
                self.tool = tool;
                self.page = palette::page_of(self, tool);
            }
            Edit::Page(page) => self.page = page,
            Edit::Owner(owner) => self.owner = owner,
            Edit::Brush(brush) => self.brush = brush,
            Edit::Symmetry(symmetry) => self.symmetry = symmetry,
            Edit::Mirror => {
                if let Some(symmetry) = self.symmetry {
                    self.change(|draft| draft.mirror(symmetry));
                }
            }
            Edit::Clear => {
                let blank = Draft::new(self.rules(), self.draft.size());
                self.change(|draft| *draft = blank);
                self.file_name = None;
            }
            Edit::Open(sheet) => self.sheet = sheet,
            Edit::Resize(size) => {
                let mut resized = self.unresized.clone();
                resized.resize(size);
                resized.name = self.draft.name.clone();
                resized.conditions = self.draft.conditions;
                self.change(|draft| *draft = resized);
            }
            Edit::Conditions(conditions) => self.change(|draft| draft.conditions = conditions),
            Edit::Ruleset(name) => {
                let Some(rules) = Rules::built_in(name).filter(|rules| *rules != self.rules()) else { return };
                let blank = Draft::new(rules, self.draft.size());
                self.change(|draft| *draft = blank);
                self.file_name = None;
            }
            Edit::Fog(is_on) => self.change(|draft| draft.has_fog = is_on),
            Edit::PointsToWin(points) => self.change(|draft| draft.points_to_win = (points > 0).then(|| points.into())),
            Edit::Supply(side, supply) => self.change(|draft| draft.supply[side] = Supply(supply.into())),
            Edit::Objective(cell, points) => {
                let twins = self.twins(cell);
                self.change(|draft| {
                    for (cell, _) in twins {
                        draft.set_objective(cell, Score(points.into()));
                    }
                });
            }
            Edit::Adjust(cell, life, xp) => {
                let twins = self.twins(cell);
                self.change(|draft| {
                    for (cell, _) in twins {
                        draft.adjust(cell, life, xp);
                    }
                });
            }
            Edit::Erase(cell) => {
                self.apply(Tool::Eraser, [cell].into_iter());
                self.sheet = None;
            }
        }
        if !is_kept_by_resizing {
            self.unresized = self.draft.clone();
        }
        self.end_change();
    }

    fn draw(&mut self, scene: &mut Scene) {
        let mut area = scene.area;
        let lower = if scene.is_compact {
            controls::cut_panel(scene, &mut area, palette::COMPACT_HEIGHT)
        } else {
            area.cut_bottom(palette::HEIGHT)
        };
        self.camera.frame(area, false);
        let pointer = scene.pointer.take_if(|_| self.sheet.is_some());
        let camera = &self.camera;
        let position = &self.shown.position;
        if self.sheet.is_none() {
            controls::bind_keys(scene, camera);
        }
        scene.fill(area, NIGHT, 0);
        scene.shapes.push(Shape::Clip(area));
        pieces::draw_field(scene, camera, position);
        let is_left = pieces::enemy_is_left(position);
        for (rect, piece) in pieces::visible(camera, position) {
            let pose = Pose { faces_left: piece.owner().is_some_and(|side| is_left[side]), is_greyed: false };
            pieces::draw_piece(scene, rect, position, piece, pose);
        }
        let hovered = scene.pointer.and_then(|at| camera.cell_at(at));
        if let Some(hovered) = hovered {
            for (cell, is_twin) in self.footprint(self.tool, hovered) {
                board::mark(scene, camera, cell, if is_twin { "range" } else { "pointer" });
            }
        }
        scene.bind(Key::Delete, hovered.map(|cell| Action::new(Edit::Erase(cell))));
        board::draw_scroll_marks(scene, camera);
        scene.shapes.push(Shape::Unclip);
        if scene.is_compact {
            palette::draw_compact(scene, lower, self);
        } else {
            palette::draw(scene, lower, self, hovered);
        }
        scene.pointer = scene.pointer.or(pointer);
        if let Some(sheet) = self.sheet {
            sheets::draw(scene, sheet, self);
        }
    }
}

/// A phone has both on one sheet.
#[test]
fn resizing_does_not_bring_back_what_was_cleared() {
    let mut editor = Editor::new(Rules::classic());
    let unit = editor.rules().units().map(|(kind, _)| kind).next().unwrap();
    editor.apply(Tool::Unit(unit), [Cell::new(0, 0)].into_iter());
    editor.edit(Edit::Open(Some(Sheet::Map)));
    assert!(!editor.shown.position.units().is_empty());
    editor.edit(Edit::Clear);
    editor.edit(Edit::Resize(Size { columns: 30, rows: 10 }));
    assert!(editor.shown.position.units().is_empty());
}
