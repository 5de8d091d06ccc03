//! The new-game screen: the map, the conditions, and who plays each side.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use wargame_common::file::{self, data_dir};
use wargame_common::game::Game;
use wargame_common::protocol::{Address, Create, Terms};
use wargame_common::wargame::{Planning, Rules, Save, Side, Turn, Wargame, maps};
use wargamed::House;

use super::start::backdrop;
use crate::action::{Action, Destination};
use crate::play::{draw_preview, map_summary};
use crate::ui::palette::GOLD;
use crate::ui::{Button, Field, Rect, Scene, Style};
use crate::words;

/// Where a host listens unless told otherwise.
pub(crate) const ANY_INTERFACE: &str = "0.0.0.0:6467";
const ROW_HEIGHT: i32 = 46;
const MAPS_SHOWN: usize = 7;
const LIMIT_STEP: u32 = 5;
/// The turn clocks on offer, in seconds.
const CLOCKS: [u32; 11] = [15, 30, 60, 120, 300, 900, 3600, 8 * 3600, 86_400, 3 * 86_400, 7 * 86_400];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Map(usize),
    Scroll(i32),
    HqWins(bool),
    TurnLimit(Option<Turn>),
    Network(bool),
    AtOnce(bool),
    Private(bool),
    Spies(bool),
    Clock(Option<u32>),
}

struct Map {
    title: String,
    save: Save,
}

impl Map {
    fn new(save: Save, path: &Path) -> Map {
        let name = Some(save.situation.name.clone()).filter(|name| !name.is_empty());
        Map { title: name.unwrap_or_else(|| path.file_name().unwrap_or_default().to_string_lossy().into()), save }
    }
}

pub(crate) struct Setup {
    maps: Vec<Map>,
    chosen: usize,
    first_shown: usize,
    is_network: bool,
    is_at_once: bool,
    /// The daemon at which a table is being made, if one is.
    pub(crate) server: Option<Address>,
    terms: Terms,
    pub(crate) own_name: String,
    pub(crate) other_name: String,
    pub(crate) listen: String,
}

impl Setup {
    /// Lists the shipped maps and the user's own, as far as they can be played by these rules.
    pub(crate) fn new(rules: &Arc<Rules>, own_name: String) -> Setup {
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
        Setup {
            maps: shipped.chain(own).collect(),
            chosen: 0,
            first_shown: 0,
            is_network: false,
            is_at_once: false,
            server: None,
            terms: Terms::default(),
            own_name,
            other_name: String::new(),
            listen: ANY_INTERFACE.into(),
        }
    }

    /// Chooses a map or a saved game, which joins the list if it is not there.
    pub(crate) fn offer(&mut self, save: Save, path: &Path) {
        self.chosen = self.maps.iter().position(|map| map.save == save).unwrap_or_else(|| {
            self.maps.push(Map::new(save, path));
            self.maps.len() - 1
        });
        self.first_shown = (self.chosen + 1).saturating_sub(MAPS_SHOWN);
    }

    pub(crate) fn choose(&mut self, choice: Choice) {
        let last_start = self.maps.len().saturating_sub(MAPS_SHOWN);
        let conditions = self.maps.get_mut(self.chosen).map(|map| &mut map.save.situation.conditions);
        match (choice, conditions) {
            (Choice::Map(index), _) => self.chosen = index,
            (Choice::Scroll(rows), _) => {
                self.first_shown = self.first_shown.saturating_add_signed(rows as isize).min(last_start)
            }
            (Choice::Network(is_on), _) => self.is_network = is_on,
            (Choice::AtOnce(is_on), _) => self.is_at_once = is_on,
            (Choice::Private(is_on), _) => self.terms.private = is_on,
            (Choice::Spies(is_on), _) => self.terms.spies = is_on,
            (Choice::Clock(clock), _) => self.terms.clock = clock,
            (Choice::HqWins(is_on), Some(conditions)) => conditions.hq_wins = is_on,
            (Choice::TurnLimit(limit), Some(conditions)) => conditions.turn_limit = limit,
            (_, None) => {}
        }
    }

    pub(crate) fn house(&self, rules: &Arc<Rules>) -> Option<House> {
        let mut house = House::new(self.maps.get(self.chosen)?.save.clone(), rules.clone());
        house.is_hotseat = !self.is_network;
        if self.is_network && self.is_at_once {
            house.planning = Planning::AtOnce;
        }
        Some(house)
    }

    /// Where to make a table and the request for it, if that is what is being set up.
    pub(crate) fn new_table(&self) -> Option<(Address, Create)> {
        let mut create = Create::new(Wargame::NAME);
        let board = Save::from(self.maps.get(self.chosen)?.save.situation.clone()).to_string();
        create.options.extend([("board".into(), board.into()), ("simultaneous".into(), self.is_at_once.into())]);
        create.terms = self.terms.clone();
        Some((self.server.clone()?, create))
    }

    pub(crate) fn draw(&self, scene: &mut Scene) {
        backdrop(scene);
        let mut inside = scene.sheet(
            (scene.area.w * 4 / 5).max(1160),
            (scene.area.h * 3 / 4).max(544),
            &if self.server.is_some() { t!("new-table") } else { t!("new-game") },
            None,
        );
        let map = self.maps.get(self.chosen);
        let start = Button::primary(t!("start"), Action::Start).only_if(map.is_some());
        scene.button_row(&mut inside, vec![Button::plain(t!("back"), Action::Go(Destination::Back)), start]);
        self.draw_list(scene, inside.cut_left(210));
        let mut options = inside.cut_right(300);
        if let Some(map) = map {
            draw_preview(scene, inside.inset(20, 0), &map.save.situation.position);
            draw_conditions(scene, &mut options, &map.save);
        }
        if self.server.is_some() { self.draw_terms(scene, options) } else { self.draw_players(scene, options) }
    }

    fn draw_terms(&self, scene: &mut Scene, mut area: Rect) {
        heading(scene, &mut area, &t!("setup-table"));
        let Terms { private, spies, clock, .. } = self.terms;
        let mut row = area.cut_top(30);
        if let Some(clock) = clock {
            let neighbours =
                [CLOCKS.into_iter().rfind(|less| *less < clock), CLOCKS.into_iter().find(|more| *more > clock)];
            let actions = neighbours.map(|clock| clock.map(|_| Action::Setup(Choice::Clock(clock))));
            scene.stepper(row.cut_right(136).inset(0, 1), &words::duration(clock), ["−", "+"], actions);
        }
        scene.checkbox(
            row,
            &t!("setup-clock"),
            clock.is_some(),
            Action::Setup(Choice::Clock(clock.xor(Some(CLOCKS[3])))),
        );
        for (label, is_on, choice) in [
            (t!("setup-at-once"), self.is_at_once, Choice::AtOnce(!self.is_at_once)),
            (t!("setup-private"), private, Choice::Private(!private)),
            (t!("setup-spies"), spies, Choice::Spies(!spies)),
        ] {
            scene.checkbox(area.cut_top(30), &label, is_on, Action::Setup(choice));
        }
        area.cut_top(6);
        scene.field(&mut area, &t!("your-name"), Field::OwnName, &self.own_name);
    }

    fn draw_list(&self, scene: &mut Scene, mut area: Rect) {
        heading(scene, &mut area, &t!("setup-map"));
        scene.button(area.cut_bottom(34), Button::plain(t!("setup-open"), Action::OpenMap));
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

    fn draw_players(&self, scene: &mut Scene, mut area: Rect) {
        heading(scene, &mut area, &t!("setup-players"));
        let mut modes = area.cut_top(30);
        for (label, is_network) in [(t!("setup-here"), false), (t!("setup-network"), true)] {
            let (rect, action) = (modes.cut_left(area.w / 2), Action::Setup(Choice::Network(is_network)));
            scene.row(rect, &label, is_network == self.is_network, action);
            scene.text(rect.inset(14, 0), &label, Style::BODY);
        }
        area.cut_top(6);
        if self.is_network {
            scene.field(&mut area, &t!("setup-host-name"), Field::OwnName, &self.own_name);
            scene.field(&mut area, &t!("setup-listen"), Field::Listen, &self.listen);
            scene.checkbox(
                area.cut_top(28),
                &t!("setup-at-once"),
                self.is_at_once,
                Action::Setup(Choice::AtOnce(!self.is_at_once)),
            );
        } else {
            for (side, field, name) in
                [(Side::One, Field::OwnName, &self.own_name), (Side::Two, Field::OtherName, &self.other_name)]
            {
                scene.field(&mut area, &t!("setup-name", side = side.seat().0), field, name);
            }
        }
    }
}

fn heading(scene: &mut Scene, area: &mut Rect, text: &str) {
    scene.text(area.cut_top(22), text, Style::STRONG.coloured(GOLD));
    area.cut_top(6);
}

fn draw_conditions(scene: &mut Scene, area: &mut Rect, Save { situation, .. }: &Save) {
    let (conditions, turn) = (situation.conditions, situation.turn);
    heading(scene, area, &t!("setup-victory"));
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
