//! The wargame's part of the new-game screen: the ruleset, the map, the conditions, and who has each side.

mod maps;
mod random;
mod rulesets;

use std::path::Path;
use std::sync::Arc;

use wargame_common::game::Game;
use wargame_common::protocol::Create;
use wargame_common::wargame::v2::{Planning, Rules, Save, Side, Situation, Size, Turn, Wargame};

use self::maps::{Maps, Origin};
pub(super) use self::rulesets::title as ruleset_title;
use super::livery::emblem;
use crate::kit::{Context, GameFile, Handled, Intent, NewGame, Preferences, SetupForm, TablePlan};
use crate::ports::{House, Ports};
use crate::ui::{Action, ActionKind, Field, Rect, Scene, Style};

/// How many maps Page Up and Page Down scroll the list by.
const MAPS_A_PAGE: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Ruleset(usize),
    Map(usize),
    Fog(bool),
    /// A random map with a new seed.
    Random,
    RandomSize(Size),
    /// Take the chosen map to the editor.
    Edit,
    HqWins(bool),
    TurnLimit(Option<Turn>),
    AtOnce(bool),
}

impl ActionKind for Choice {
    fn may_repeat(&self) -> bool {
        true
    }
}

pub(super) struct WargameForm {
    maps: Maps,
    /// Whether both sides plan at the same time, in a game on the network.
    is_at_once: bool,
}

impl WargameForm {
    pub(super) fn new(rules: Arc<Rules>) -> WargameForm {
        WargameForm { maps: Maps::new(rules), is_at_once: false }
    }

    /// Lists the rulesets, the shipped maps and the user's own.
    pub(super) fn list_maps(&mut self, ports: &Ports, preferences: &Preferences) {
        self.maps.list(ports, preferences.ruleset.as_deref());
    }

    /// The chosen ruleset.
    pub(super) fn rules(&self) -> Arc<Rules> {
        self.maps.rules().clone()
    }

    /// Chooses the editor's map, which takes the place of the last that came from there.
    pub(super) fn offer_draft(&mut self, map: Save) {
        self.maps.replace(Origin::Editor, map);
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match (choice, self.maps.situation_mut()) {
            (Choice::Ruleset(rank), _) => {
                self.maps.choose_ruleset(rank);
                if let Some(name) = self.maps.rules().built_in_name() {
                    cx.update_preferences(|preferences| preferences.ruleset = Some(name.into()));
                }
            }
            (Choice::Map(index), _) => self.maps.choose(index),
            (Choice::Random, _) => self.maps.pick_seed(cx.ports.platform.random()),
            (Choice::RandomSize(size), _) => self.maps.set_random_size(size),
            (Choice::AtOnce(is_on), _) => self.is_at_once = is_on,
            (Choice::Fog(is_on), _) => self.maps.set_fog(is_on),
            (Choice::HqWins(is_on), Some(situation)) => situation.conditions.hq_wins = is_on,
            (Choice::TurnLimit(limit), Some(situation)) => situation.conditions.turn_limit = limit,
            (Choice::HqWins(_) | Choice::TurnLimit(_), None) => {}
            (Choice::Edit, _) => {
                if let Some(map) = self.maps.chosen() {
                    cx.games.get(Wargame::NAME).edit(&GameFile::new(map.clone()), None, cx);
                }
            }
        }
    }

    /// The table to make, unless the game is for the house table of the window's own daemon.
    fn table(&self, new_game: &NewGame) -> Option<Create> {
        // A rated game takes no board, so its map goes by name.
        if let Some(name) = self.maps.shipped_name().filter(|_| new_game.is_rated && new_game.server.is_some()) {
            let Situation { conditions, has_fog, .. } = &self.maps.chosen()?.situation;
            let mut create = Create::new(Wargame::NAME);
            create.options.insert("map".into(), name.into());
            create.options.insert("hq_wins".into(), conditions.hq_wins.into());
            create.options.insert("turn_limit".into(), conditions.turn_limit.map_or(0, |limit| limit.0).into());
            create.options.insert("simultaneous".into(), self.is_at_once.into());
            if *has_fog {
                create.options.insert("fog".into(), true.into());
            }
            return Some(create);
        }
        if new_game.server.is_some() {
            let map = Save::from(self.maps.chosen()?.situation.clone());
            let planning = if self.is_at_once { Planning::AtOnce } else { Planning::InTurn };
            return Some(House { map, planning }.to_create());
        }
        // With no options its map is the house's, which can be of any size.
        let has_bot = (0..self.seats()).any(|rank| new_game.bot(rank).is_some());
        (new_game.is_hotseat() && has_bot).then(|| Create::new(Wargame::NAME))
    }
}

impl SetupForm for WargameForm {
    fn seats(&self) -> u8 {
        2
    }

    fn plan(&self, new_game: &NewGame) -> TablePlan {
        let planning = if new_game.is_network && self.is_at_once { Planning::AtOnce } else { Planning::InTurn };
        let house = self.maps.chosen().map(|map| House { map: map.clone(), planning });
        TablePlan { house, create: self.table(new_game) }
    }

    fn is_ready(&self) -> bool {
        self.maps.chosen().is_some()
    }

    fn draw(&self, scene: &mut Scene, area: &mut Rect, _: &NewGame) {
        if scene.is_compact { self.maps.draw_compact(scene, area) } else { self.maps.draw(scene, *area) }
    }

    fn draw_options(&self, scene: &mut Scene, area: &mut Rect) {
        if let Some(save) = self.maps.chosen() {
            maps::draw_conditions(scene, area, save);
        }
    }

    fn draw_hotseat(&self, scene: &mut Scene, area: &mut Rect, new_game: &NewGame) {
        for (rank, side) in (0..).zip(Side::BOTH) {
            let mut top = area.cut_top(if scene.is_compact { 26 } else { 32 });
            if !scene.is_compact {
                new_game.draw_person_or_computer(scene, top.cut_right(200), rank);
            }
            scene.tip(top, || vec![t!("setup-side", side = side.seat().0)]);
            scene.sprite(top.cut_left(24).centred(16, 16), emblem(side));
            scene.text(top, &t!("side", side = side.seat().0), Style::STRONG);
            if scene.is_compact {
                new_game.draw_seat(scene, area, rank);
            } else {
                area.cut_top(4);
                new_game.draw_name_or_level(scene, area.cut_top(32), rank);
                area.cut_top(12);
            }
        }
    }

    /// The house table has no clock.
    fn draw_hosting_terms(&self, scene: &mut Scene, area: &mut Rect, _: &NewGame) {
        self.draw_table_terms(scene, area);
    }

    fn draw_table_terms(&self, scene: &mut Scene, area: &mut Rect) {
        scene.checkbox(
            scene.control_row(area, 30),
            &t!("setup-at-once"),
            self.is_at_once,
            Choice::AtOnce(!self.is_at_once),
        );
    }

    fn host_caption(&self) -> String {
        t!("setup-host-name")
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        match (action.get::<Choice>(), action.get::<Intent>()) {
            (Some(choice), _) => self.choose(choice, cx),
            (_, Some(Intent::Wheel { down, .. })) => self.maps.scroll(down),
            (_, Some(Intent::ScrollLines(down))) => self.maps.scroll(MAPS_A_PAGE * down.signum()),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str) {
        if field == Field::Seed {
            self.maps.set_seed(text.into());
        }
    }

    fn offer(&mut self, file: &GameFile, path: &Path) {
        if let Some(save) = file.get::<Save>() {
            self.maps.offer(save.clone(), path);
        }
    }
}
