//! The new-game screen: which game, where it is played, on what terms, and by whom.

mod random;
mod seats;
mod terms;
mod wargame;
mod wonders;

use std::path::Path;
use std::sync::Arc;

use wargame_common::game::{Game, Level};
use wargame_common::protocol::{Address, Create, Terms};
use wargame_common::wargame::{Planning, Rules, Save, Size, Turn, Wargame};
use wargame_common::wonders::{Sides, Variant};
use wargamed::House;

use self::terms::USUAL_CLOCK;
use self::wargame::{Maps, Origin};
use super::start::backdrop;
use crate::action::{Action, Destination};
use crate::games::GameKind;
use crate::ui::{Button, Scene};

/// Where a host listens unless told otherwise.
pub(crate) const ANY_INTERFACE: &str = "0.0.0.0:6467";
const MOST_SEATS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Game(GameKind),
    Network(bool),
    Private(bool),
    Spies(bool),
    Clock(Option<u32>),
    /// Who has the seat of this rank in hotseat: the computer at this level, or else a person.
    Bot(u8, Option<Level>),
    Map(usize),
    /// A random map with a new seed.
    Random,
    RandomSize(Size),
    Scroll(i32),
    HqWins(bool),
    TurnLimit(Option<Turn>),
    AtOnce(bool),
    Players(u8),
    Sides(Sides),
    SevenCards(bool),
}

pub(crate) struct Setup {
    pub(crate) game: GameKind,
    is_network: bool,
    /// The daemon at which a table is being made, if one is.
    pub(crate) server: Option<Address>,
    /// By game.
    terms: [Terms; GameKind::ALL.len()],
    pub(crate) own_name: String,
    pub(crate) other_names: [String; MOST_SEATS - 1],
    pub(crate) listen: String,
    maps: Maps,
    is_at_once: bool,
    players: u8,
    /// By game, then by seat.
    bots: [[Option<Level>; MOST_SEATS]; GameKind::ALL.len()],
    variant: Variant,
}

impl Setup {
    pub(crate) fn new(rules: &Arc<Rules>, own_name: String) -> Setup {
        // Without a clock, one player who has wandered off would hold up six others.
        let mut terms = GameKind::ALL.map(|_| Terms::default());
        terms[GameKind::Wonders as usize].clock = Some(USUAL_CLOCK);
        Setup {
            game: GameKind::Wargame,
            is_network: false,
            server: None,
            terms,
            own_name,
            other_names: Default::default(),
            listen: ANY_INTERFACE.into(),
            maps: Maps::new(rules),
            is_at_once: false,
            players: 3,
            bots: [[None; MOST_SEATS], std::array::from_fn(|rank| (rank > 0).then_some(Level::Easy))],
            variant: Variant::default(),
        }
    }

    /// Chooses the wargame, from this map or saved game.
    pub(crate) fn offer(&mut self, save: Save, path: &Path) {
        self.game = GameKind::Wargame;
        self.maps.offer(save, path);
    }

    /// The same for the editor's map, which takes the place of the last that came from there.
    pub(crate) fn offer_draft(&mut self, map: Save) {
        self.game = GameKind::Wargame;
        self.maps.replace(Origin::Editor, map);
    }

    pub(crate) fn map(&self) -> Option<&Save> {
        self.maps.chosen()
    }

    /// Makes the random map of a typed seed.
    pub(crate) fn sow(&mut self, seed: String) {
        self.maps.sow(seed);
    }

    pub(crate) fn choose(&mut self, choice: Choice) {
        let terms = &mut self.terms[self.game as usize];
        match choice {
            Choice::Game(game) => self.game = game,
            Choice::Network(is_on) => self.is_network = is_on,
            Choice::Private(is_on) => terms.private = is_on,
            Choice::Spies(is_on) => terms.spies = is_on,
            Choice::Clock(clock) => terms.clock = clock,
            Choice::Bot(rank, level) => self.bots[self.game as usize][usize::from(rank)] = level,
            Choice::AtOnce(is_on) => self.is_at_once = is_on,
            Choice::Players(players) => self.players = players,
            Choice::Sides(sides) => self.variant.sides = sides,
            Choice::SevenCards(is_on) => self.variant.seven_cards = is_on,
            Choice::Map(_)
            | Choice::Random
            | Choice::RandomSize(_)
            | Choice::Scroll(_)
            | Choice::HqWins(_)
            | Choice::TurnLimit(_) => self.maps.choose(choice),
        }
    }

    pub(crate) fn is_hotseat(&self) -> bool {
        !self.is_network && self.server.is_none()
    }

    pub(crate) fn house(&self, rules: &Arc<Rules>) -> Option<House> {
        let mut house = House::new(self.maps.chosen()?.clone(), rules.clone());
        house.is_hotseat = !self.is_network;
        if self.is_network && self.is_at_once {
            house.planning = Planning::AtOnce;
        }
        Some(house)
    }

    /// The request for the table that is set up, unless the game is for the house table of the window's own daemon.
    pub(crate) fn new_table(&self) -> Option<Create> {
        let mut create = match self.game {
            GameKind::Wonders => self.wonders_table(),
            // Its map is the house's, which can be of any size.
            GameKind::Wargame if self.is_hotseat() && self.bots().iter().any(Option::is_some) => {
                Create::new(Wargame::NAME)
            }
            GameKind::Wargame => {
                let (mut create, map) = (Create::new(Wargame::NAME), self.server.as_ref().and(self.maps.chosen())?);
                let board = Save::from(map.situation.clone()).to_string();
                create
                    .options
                    .extend([("board".into(), board.into()), ("simultaneous".into(), self.is_at_once.into())]);
                create
            }
        };
        if !self.is_hotseat() {
            create.terms = self.terms[self.game as usize].clone();
            create.terms.private &= self.server.is_some();
        }
        Some(create)
    }

    /// In hotseat, by seat: the computer's level, or none for a person.
    pub(crate) fn bots(&self) -> &[Option<Level>] {
        let seats = match self.game {
            GameKind::Wargame => 2,
            GameKind::Wonders => self.players.into(),
        };
        &self.bots[self.game as usize][..seats]
    }

    pub(crate) fn name(&self, rank: usize) -> &str {
        rank.checked_sub(1).map_or(&self.own_name, |other| &self.other_names[other])
    }

    pub(crate) fn draw(&self, scene: &mut Scene) {
        match self.game {
            GameKind::Wargame => backdrop(scene),
            GameKind::Wonders => crate::wonders::draw_backdrop(scene),
        }
        let mut inside = scene.sheet(
            (scene.area.w * 4 / 5).max(1160),
            (scene.area.h * 3 / 4).max(544),
            &if self.server.is_some() { t!("new-table") } else { t!("new-game") },
            None,
        );
        self.game.draw_tabs(scene, inside, |game| Action::Setup(Choice::Game(game)));
        let start = Button::primary(t!("start"), Action::Start).only_if(self.maps.chosen().is_some());
        scene.button_row(&mut inside, vec![Button::plain(t!("back"), Action::Go(Destination::Back)), start]);
        let mut options = inside.cut_right(300);
        match self.game {
            GameKind::Wargame => self.maps.draw(scene, inside, &mut options),
            GameKind::Wonders => self.draw_wonders(scene, inside, &mut options),
        }
        if self.server.is_some() { self.draw_terms(scene, options) } else { self.draw_players(scene, options) }
    }
}
