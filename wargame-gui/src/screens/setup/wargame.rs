//! The wargame's part of the new-game screen: the map and the conditions.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use wargame_common::file::{self, data_dir};
use wargame_common::wargame::{Rules, Save, Turn, maps};

use super::Choice;
use super::random::Random;
use crate::action::Action;
use crate::screens::chooser::Purpose;
use crate::ui::palette::WARNING;
use crate::ui::{Button, Rect, Scene, Style};
use crate::wargame::{draw_preview, map_summary};

const ROW_HEIGHT: i32 = 43;
const MAPS_SHOWN: usize = 7;
const LIMIT_STEP: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    File,
    Random,
    Editor,
}

struct Map {
    origin: Origin,
    title: String,
    save: Save,
}

impl Map {
    fn new(save: Save, path: &Path) -> Map {
        let name = Some(save.situation.name.clone()).filter(|name| !name.is_empty());
        Map {
            origin: Origin::File,
            title: name.unwrap_or_else(|| path.file_name().unwrap_or_default().to_string_lossy().into()),
            save,
        }
    }
}

pub(super) struct Maps {
    maps: Vec<Map>,
    chosen: usize,
    first_shown: usize,
    random: Random,
    /// Whether the last random map could not be made.
    is_cramped: bool,
}

impl Maps {
    /// Lists the shipped maps and the user's own, as far as they can be played by these rules.
    pub(super) fn new(rules: &Arc<Rules>) -> Maps {
        let shipped = maps::SHIPPED
            .iter()
            .filter_map(|(name, text)| Some(Map::new(Save::read(text, rules).ok()?, Path::new(name))));
        let folder = data_dir().and_then(|folder| fs::read_dir(folder.join("maps")).ok());
        let mut paths: Vec<_> =
            folder.into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        paths.sort();
        let own = paths.iter().filter_map(|path| {
            let save = file::parse(path, |text| Save::read(text, rules)).inspect_err(|faults| eprintln!("{faults}"));
            Some(Map::new(save.ok()?, path))
        });
        Maps {
            maps: shipped.chain(own).collect(),
            chosen: 0,
            first_shown: 0,
            random: Random::new(rules.clone()),
            is_cramped: false,
        }
    }

    pub(super) fn chosen(&self) -> Option<&Save> {
        Some(&self.maps.get(self.chosen)?.save)
    }

    /// Chooses a map or a saved game, which joins the list if it is not there.
    pub(super) fn offer(&mut self, save: Save, path: &Path) {
        self.chosen = self.maps.iter().position(|map| map.save == save).unwrap_or_else(|| {
            self.maps.push(Map::new(save, path));
            self.maps.len() - 1
        });
        self.first_shown = (self.chosen + 1).saturating_sub(MAPS_SHOWN);
    }

    /// Chooses a map, in place of the last one of its origin.
    pub(super) fn replace(&mut self, origin: Origin, save: Save) {
        self.maps.retain(|map| map.origin != origin);
        self.maps.push(Map { origin, ..Map::new(save, Path::new(&t!("lobby-untitled"))) });
        (self.chosen, self.first_shown) = (self.maps.len() - 1, self.maps.len().saturating_sub(MAPS_SHOWN));
    }

    pub(super) fn sow(&mut self, seed: String) {
        self.random.seed = seed;
        self.grow();
    }

    fn grow(&mut self) {
        self.is_cramped = self.random.map().map(|map| self.replace(Origin::Random, map)).is_err();
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let last_start = self.maps.len().saturating_sub(MAPS_SHOWN);
        let conditions = self.maps.get_mut(self.chosen).map(|map| &mut map.save.situation.conditions);
        match (choice, conditions) {
            (Choice::Map(index), _) => (self.chosen, self.is_cramped) = (index, false),
            (Choice::Random, _) => {
                self.random.reseed();
                self.grow();
            }
            (Choice::RandomSize(size), _) => {
                self.random.size = size;
                self.grow();
            }
            (Choice::Scroll(rows), _) => {
                self.first_shown = self.first_shown.saturating_add_signed(rows as isize).min(last_start)
            }
            (Choice::HqWins(is_on), Some(conditions)) => conditions.hq_wins = is_on,
            (Choice::TurnLimit(limit), Some(conditions)) => conditions.turn_limit = limit,
            _ => {}
        }
    }

    /// Draws the list and the preview in `area`, and takes the conditions off the top of `options`.
    pub(super) fn draw(&self, scene: &mut Scene, mut area: Rect, options: &mut Rect) {
        self.draw_list(scene, area.cut_left(210));
        let mut area = area.inset(20, 0);
        if self.is_cramped || self.maps.get(self.chosen).is_some_and(|map| map.origin == Origin::Random) {
            self.random.draw(scene, area.cut_bottom(30));
            area.cut_bottom(8);
        }
        if self.is_cramped {
            scene.paragraph(&mut area, &t!("random-cramped"), Style::BODY.coloured(WARNING));
        }
        if let Some(save) = self.chosen() {
            draw_preview(scene, area, &save.situation.position);
            draw_conditions(scene, options, save);
        }
    }

    fn draw_list(&self, scene: &mut Scene, mut area: Rect) {
        scene.heading(&mut area, &t!("setup-map"));
        let mut row = area.cut_bottom(30);
        scene.button(row.cut_left(row.w / 2 - 2), Button::plain(t!("setup-open"), Action::File(Purpose::Map)));
        scene.button(row.cut_right(row.w - 4), Button::plain(t!("setup-edit"), Action::EditMap));
        area.cut_bottom(4);
        scene.button(area.cut_bottom(30), Button::plain(t!("setup-random"), Action::Setup(Choice::Random)));
        let shown = self.first_shown..self.maps.len().min(self.first_shown + MAPS_SHOWN);
        scene.scroll_mark(
            Rect { x: area.right() + 4, w: 4, h: ROW_HEIGHT * MAPS_SHOWN as i32, ..area },
            shown.clone(),
            self.maps.len(),
        );
        for index in shown {
            let (map, row) = (&self.maps[index], area.cut_top(ROW_HEIGHT));
            scene.row(row, &map.title, index == self.chosen, Action::Setup(Choice::Map(index)));
            let mut row = row.inset(14, 4);
            scene.text(row.cut_top(20), &map.title, Style::STRONG);
            scene.text(row, &map_summary(&map.save.situation), Style::SMALL);
        }
    }
}

fn draw_conditions(scene: &mut Scene, area: &mut Rect, Save { situation, .. }: &Save) {
    let (conditions, turn) = (situation.conditions, situation.turn);
    scene.heading(area, &t!("setup-victory"));
    scene.text(area.cut_top(26), &t!("win-destruction"), Style::BODY);
    scene.checkbox(
        area.cut_top(30),
        &t!("win-hq"),
        conditions.hq_wins,
        Action::Setup(Choice::HqWins(!conditions.hq_wins)),
    );
    let set = |limit: Option<Turn>| Action::Setup(Choice::TurnLimit(limit));
    let allowed = |limit: Turn| (turn..=Turn::LAST).contains(&limit).then(|| set(Some(limit)));
    let suggestion = Turn((turn.0 / LIMIT_STEP + 6) * LIMIT_STEP).min(Turn::LAST);
    let mut row = area.cut_top(30);
    if let Some(limit) = conditions.turn_limit {
        scene.stepper(
            row.cut_right(116).inset(0, 1),
            &limit.to_string(),
            ["−", "+"],
            [limit - Turn(LIMIT_STEP), limit + Turn(LIMIT_STEP)].map(allowed),
        );
    }
    let is_limited = conditions.turn_limit.is_some();
    scene.checkbox(row, &t!("setup-limit"), is_limited, set((!is_limited).then_some(suggestion)));
    area.cut_top(16);
}
