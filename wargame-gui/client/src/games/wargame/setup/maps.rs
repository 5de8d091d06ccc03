//! The new-game screen's list of maps for the chosen ruleset, with the chosen one's preview and conditions.

use std::path::Path;
use std::sync::Arc;

use wargame_common::wargame::maps;
use wargame_common::wargame::v2::{Rules, Save, Situation, Size, Turn};

use super::Choice;
use super::random::Random;
use super::rulesets::Rulesets;
use crate::games::wargame::fog::previewed;
use crate::games::wargame::narration::map_summary;
use crate::games::wargame::pieces::draw_preview;
use crate::kit::{Open, Purpose, file_name};
use crate::ports::Ports;
use crate::ui::palette::{GOLD, WARNING};
use crate::ui::{Action, Align, Button, Rect, Scene, Style};
use crate::words;

const ROW_HEIGHT: i32 = 38;
const MAPS_SHOWN: usize = 8;
const LIMIT_STEP: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Shipped,
    File,
    Random,
    Editor,
}

struct Map {
    origin: Origin,
    title: String,
    shipped_name: Option<&'static str>,
    save: Save,
}

impl Map {
    fn new(save: Save, path: &Path) -> Map {
        let name = Some(save.situation.name.clone()).filter(|name| !name.is_empty());
        Map { origin: Origin::File, title: name.unwrap_or_else(|| file_name(path)), shipped_name: None, save }
    }

    fn shown_title(&self) -> String {
        if self.origin == Origin::Shipped { words::map_name(&self.title) } else { self.title.clone() }
    }

    fn description(&self) -> Option<String> {
        words::about_map(&self.title).filter(|_| self.origin == Origin::Shipped)
    }
}

pub(super) struct Maps {
    /// Those of the user's maps that name none.
    rules: Arc<Rules>,
    rulesets: Rulesets,
    /// For all rulesets.
    maps: Vec<Map>,
    chosen: usize,
    first_shown: usize,
    random: Random,
    /// Whether the last random map could not be made.
    is_cramped: bool,
    /// Whether fog was asked for, so that the next map has it too.
    wants_fog: Option<bool>,
}

impl Maps {
    /// An empty list, for maps that are played by these rules unless they name others.
    pub(super) fn new(rules: Arc<Rules>) -> Maps {
        Maps {
            rules,
            rulesets: Rulesets::built_in(),
            maps: Vec::new(),
            chosen: 0,
            first_shown: 0,
            random: Random::new(),
            is_cramped: false,
            wants_fog: None,
        }
    }

    /// Lists the rulesets, the shipped maps and the user's own. Then chooses the rules that the user has given, or else
    /// the built-in ones of this name, or else the first.
    pub(super) fn list(&mut self, ports: &Ports, preferred: Option<&str>) {
        self.rulesets.list(ports);
        self.rulesets.add(self.rules.clone(), None);
        for rules in self.rulesets.all().cloned().collect::<Vec<_>>() {
            self.list_shipped(&rules);
        }
        self.list_own(ports);
        let given = Some(self.rules.clone()).filter(|rules| !rules.is_classic());
        let rules = given.or(preferred.and_then(Rules::built_in)).unwrap_or_else(Rules::great_war);
        self.choose_rules(&rules);
    }

    /// Any ruleset that has a shipped map's types can play it.
    fn list_shipped(&mut self, rules: &Arc<Rules>) {
        let shipped = match rules.built_in_name() {
            Some(Rules::CLASSIC) => maps::SHIPPED.to_vec(),
            Some(_) => maps::GREAT_WAR.to_vec(),
            None => [maps::SHIPPED, maps::GREAT_WAR].concat(),
        };
        for (name, text) in shipped {
            if let Ok(save) = Save::read(&text.replace(&format!("rules: {}\n", Rules::GREAT_WAR), ""), rules) {
                let shipped_name = rules.built_in_name().map(|_| name);
                self.maps.push(Map { origin: Origin::Shipped, shipped_name, ..Map::new(save, Path::new(name)) });
            }
        }
    }

    fn list_own(&mut self, ports: &Ports) {
        let storage = &ports.storage;
        let mut paths = ports.list_data("maps");
        paths.retain(|path| storage.is_file(path));
        paths.sort();
        for path in paths {
            let text = storage.read_text(&path);
            match text.clone().and_then(|text| Save::read(&text, &self.rules)) {
                Ok(save) => self.add(save, &path),
                Err(faults) => ports.platform.warn(&faults.render(&path.to_string_lossy(), &text.unwrap_or_default())),
            }
        }
    }

    /// A map whose name is in the list already goes by its file's.
    fn add(&mut self, save: Save, path: &Path) {
        let mut map = Map::new(save, path);
        self.rulesets.add(map.save.situation.position.rules().clone(), None);
        if path.extension().is_some() && self.maps.iter().any(|known| known.title == map.title) {
            map.title = file_name(path);
        }
        self.maps.push(map);
    }

    /// The indexes of the maps for the chosen ruleset.
    fn listed(&self) -> Vec<usize> {
        let is_listed = |index: &usize| self.maps[*index].save.situation.position.rules() == self.rules();
        (0..self.maps.len()).filter(is_listed).collect()
    }

    pub(super) fn chosen(&self) -> Option<&Save> {
        Some(&self.maps.get(self.chosen)?.save)
    }

    /// The chosen ruleset.
    pub(super) fn rules(&self) -> &Arc<Rules> {
        self.rulesets.chosen()
    }

    /// Chooses the ruleset of this rank.
    pub(super) fn choose_ruleset(&mut self, rank: usize) {
        let rules = self.rulesets.all().nth(rank).cloned();
        if let Some(rules) = rules {
            self.choose_rules(&rules);
        }
    }

    /// A ruleset that has no map gets a random one.
    fn choose_rules(&mut self, rules: &Arc<Rules>) {
        self.rulesets.choose(rules);
        match self.listed().first() {
            Some(first) => self.show(*first),
            None => {
                self.chosen = usize::MAX;
                self.generate_map();
            }
        }
    }

    /// Chooses a map with its ruleset, and scrolls to it.
    fn show(&mut self, index: usize) {
        self.choose(index);
        self.rulesets.choose(self.maps[index].save.situation.position.rules());
        let rank = self.listed().iter().position(|listed| *listed == index).unwrap_or(0);
        self.first_shown = (rank + 1).saturating_sub(MAPS_SHOWN);
    }

    /// The name by which any daemon knows the chosen map, if it ships.
    pub(super) fn shipped_name(&self) -> Option<&'static str> {
        self.maps.get(self.chosen)?.shipped_name
    }

    pub(super) fn situation_mut(&mut self) -> Option<&mut Situation> {
        Some(&mut self.maps.get_mut(self.chosen)?.save.situation)
    }

    /// Chooses a map or a saved game, which joins the list if it is not there. It has its own fog.
    pub(super) fn offer(&mut self, save: Save, path: &Path) {
        self.wants_fog = None;
        let known = self.maps.iter().position(|map| map.save == save);
        if known.is_none() {
            self.add(save, path);
        }
        self.show(known.unwrap_or(self.maps.len() - 1));
    }

    /// Chooses a map, in place of the last one of its origin.
    pub(super) fn replace(&mut self, origin: Origin, save: Save) {
        if origin != Origin::Random {
            self.wants_fog = None;
        }
        self.maps.retain(|map| map.origin != origin);
        self.maps.push(Map { origin, ..Map::new(save, Path::new(&t!("lobby-untitled"))) });
        self.show(self.maps.len() - 1);
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.is_cramped = false;
        if let Some(is_on) = self.wants_fog {
            self.set_fog(is_on);
        }
    }

    /// Sets the fog of the chosen map, unless its game is under way.
    pub(super) fn set_fog(&mut self, is_on: bool) {
        self.wants_fog = Some(is_on);
        if let Some(situation) = self.situation_mut().filter(|situation| situation.turn == Turn::FIRST) {
            situation.has_fog = is_on;
        }
    }

    pub(super) fn scroll(&mut self, rows: i32) {
        let last_start = self.listed().len().saturating_sub(MAPS_SHOWN);
        self.first_shown = self.first_shown.saturating_add_signed(rows as isize).min(last_start);
    }

    pub(super) fn set_seed(&mut self, seed: String) {
        self.random.seed = seed;
        self.generate_map();
    }

    /// Makes another random map, with a seed that is taken from this number.
    pub(super) fn pick_seed(&mut self, random: u128) {
        self.random.pick_seed(random);
        self.generate_map();
    }

    pub(super) fn set_random_size(&mut self, size: Size) {
        self.random.size = size;
        self.generate_map();
    }

    fn generate_map(&mut self) {
        let generated = self.random.map(self.rules());
        self.is_cramped = generated.is_err();
        if let Ok(map) = generated {
            self.replace(Origin::Random, map);
        }
    }

    fn is_random(&self) -> bool {
        self.is_cramped || self.maps.get(self.chosen).is_some_and(|map| map.origin == Origin::Random)
    }

    /// A phone steps through the maps, one at a time. Takes all that off the top of `area`.
    pub(super) fn draw_compact(&self, scene: &mut Scene, area: &mut Rect) {
        self.rulesets.draw(scene, scene.control_row(area, 0));
        let listed = self.listed();
        if let Some(rank) = listed.iter().position(|index| *index == self.chosen) {
            let map = &self.maps[self.chosen];
            let count = listed.len();
            let steps = [count - 1, 1].map(|by| Some(Action::new(Choice::Map(listed[(rank + by) % count]))));
            scene.stepper(scene.control_row(area, 0), &map.shown_title(), ["←", "→"], steps);
            draw_preview(scene, area.cut_top(150), &previewed(&map.save).position);
            scene.text(area.cut_top(28), &map_summary(&map.save.situation), Style::SMALL.aligned(Align::Centre));
            if let Some(description) = map.description() {
                let style = Style::BODY.aligned(Align::Centre);
                scene.paragraph(&mut area.cut_top(2 * style.line_height() + 4), &description, style);
            }
            draw_fog_choice(scene, scene.control_row(area, 0), &map.save.situation);
        }
        if self.is_cramped {
            scene.paragraph(area, &t!("random-cramped"), Style::BODY.coloured(WARNING));
        }
        if self.is_random() {
            self.random.draw(scene, area);
        }
        let buttons = vec![
            Button::plain(t!("setup-random"), Choice::Random),
            Button::plain(t!("setup-open"), Open::File(Purpose::Map)),
            Button::plain(t!("setup-edit"), Choice::Edit),
        ];
        scene.button_rows(area, buttons);
        area.cut_top(10);
    }

    /// Draws the list and the preview.
    pub(super) fn draw(&self, scene: &mut Scene, mut area: Rect) {
        self.draw_list(scene, area.cut_left(210));
        let mut area = area.inset(20, 0);
        if self.is_random() {
            self.random.draw(scene, &mut area.cut_bottom(30));
            area.cut_bottom(8);
        }
        if self.is_cramped {
            scene.paragraph(&mut area, &t!("random-cramped"), Style::BODY.coloured(WARNING));
        }
        if let Some(map) = self.maps.get(self.chosen) {
            draw_fog_choice(scene, area.cut_bottom(30), &map.save.situation);
            if let Some(description) = map.description() {
                let style = Style::BODY.aligned(Align::Centre);
                scene.paragraph(&mut area.cut_bottom(2 * style.line_height() + 4), &description, style);
            }
            area.cut_bottom(4);
            draw_preview(scene, area, &previewed(&map.save).position);
        }
    }

    fn draw_list(&self, scene: &mut Scene, mut area: Rect) {
        self.rulesets.draw(scene, area.cut_top(30));
        area.cut_top(5);
        let listed = self.listed();
        let mut row = area.cut_bottom(30);
        scene.button(row.cut_left(row.w / 2 - 2), Button::plain(t!("setup-open"), Open::File(Purpose::Map)));
        scene.button(row.cut_right(row.w - 4), Button::plain(t!("setup-edit"), Choice::Edit));
        area.cut_bottom(4);
        scene.button(area.cut_bottom(30), Button::plain(t!("setup-random"), Choice::Random));
        let shown = self.first_shown..listed.len().min(self.first_shown + MAPS_SHOWN);
        scene.scroll_mark(
            Rect { x: area.right() + 4, w: 4, h: ROW_HEIGHT * MAPS_SHOWN as i32, ..area },
            shown.clone(),
            listed.len(),
        );
        for &index in listed.get(shown).unwrap_or_default() {
            let map = &self.maps[index];
            let row = area.cut_top(ROW_HEIGHT);
            let title = map.shown_title();
            scene.row(row, &title, index == self.chosen, Choice::Map(index));
            let mut row = row.inset(14, 3);
            let mut heading = row.cut_top(18);
            if matches!(map.origin, Origin::File | Origin::Editor) {
                let mark = t!("own-map");
                let style = Style::SMALL.coloured(GOLD);
                scene.text(heading.cut_right(scene.width(&mark, style)), &mark, style);
                heading.cut_right(6);
            }
            scene.text(heading, &title, Style::STRONG);
            scene.text(row, &map_summary(&map.save.situation), Style::SMALL);
        }
    }
}

/// A game under way keeps the fog that it has.
fn draw_fog_choice(scene: &mut Scene, row: Rect, situation: &Situation) {
    if situation.turn == Turn::FIRST {
        scene.checkbox(row, &t!("fog-of-war"), situation.has_fog, Choice::Fog(!situation.has_fog));
        scene.tip(row, || vec![t!("fog-text")]);
    } else if situation.has_fog {
        scene.text(row, &t!("fog-of-war"), Style::BODY);
    }
}

/// Takes the ways to win off the top of `area`.
pub(super) fn draw_conditions(scene: &mut Scene, area: &mut Rect, Save { situation, .. }: &Save) {
    let conditions = situation.conditions;
    let turn = situation.turn;
    scene.heading(area, &t!("setup-victory"));
    let first = situation.points_to_win.map_or_else(|| t!("win-destruction"), |goal| t!("win-points", points = goal.0));
    scene.text(area.cut_top(26), &first, Style::BODY);
    scene.checkbox(scene.control_row(area, 30), &t!("win-hq"), conditions.hq_wins, Choice::HqWins(!conditions.hq_wins));
    let set = |limit: Option<Turn>| Action::new(Choice::TurnLimit(limit));
    let allowed = |limit: Turn| (turn..=Turn::LAST).contains(&limit).then(|| set(Some(limit)));
    let suggestion = Turn((turn.0 / LIMIT_STEP + 6) * LIMIT_STEP).min(Turn::LAST);
    let mut row = scene.control_row(area, 30);
    if let Some(limit) = conditions.turn_limit {
        scene.stepper(
            row.cut_right(if scene.is_compact { 160 } else { 116 }),
            &limit.to_string(),
            ["−", "+"],
            [limit - Turn(LIMIT_STEP), limit + Turn(LIMIT_STEP)].map(allowed),
        );
    }
    let is_limited = conditions.turn_limit.is_some();
    scene.checkbox(row, &t!("setup-limit"), is_limited, set((!is_limited).then_some(suggestion)));
    area.cut_top(16);
}
