//! The next game, as far as all games are alike: which, where it is played, on what terms, and by whom.
//!
//! The rest is each game's [`SetupForm`].

mod widgets;

use std::collections::BTreeMap;
use std::path::Path;

use wargame_common::game::Level;
use wargame_common::protocol::{Address, Create, Terms};

pub(crate) use self::widgets::USUAL_CLOCK;
use super::{Context, GameFile, Games, Handled};
use crate::ports::House;
use crate::ui::{Action, ActionKind, Field, Rect, Scene, Style};

/// Where a host listens unless told otherwise.
pub const ANY_INTERFACE: &str = "0.0.0.0:6467";
const MOST_SEATS: usize = 7;

/// How a game is started.
pub(crate) struct TablePlan {
    /// What the house table plays, if the window starts a daemon and that matters.
    pub(crate) house: Option<House>,
    /// The table to make. Without one, the game is played at the house table.
    pub(crate) create: Option<Create>,
}

/// One game's part of the new-game screen.
pub(crate) trait SetupForm {
    /// How many play in hotseat.
    fn seats(&self) -> u8;

    /// How to start what is set up. The table's terms are added to it.
    fn plan(&self, new_game: &NewGame) -> TablePlan;

    /// Whether there is anything to start.
    fn is_ready(&self) -> bool {
        true
    }

    /// Draws its main part in `area`. On a phone, takes that off the top.
    fn draw(&self, scene: &mut Scene, area: &mut Rect, new_game: &NewGame);

    /// Takes its options off the top of `area`.
    fn draw_options(&self, _scene: &mut Scene, _area: &mut Rect) {}

    /// Takes what follows the choice to play at this screen off the top of `area`.
    fn draw_hotseat(&self, scene: &mut Scene, area: &mut Rect, _new_game: &NewGame) {
        scene.paragraph(area, &t!("setup-hotseat-text"), Style::SMALL);
    }

    /// Takes the terms of a game that this window hosts off the top of `area`.
    fn draw_hosting_terms(&self, scene: &mut Scene, area: &mut Rect, new_game: &NewGame) {
        new_game.draw_clock(scene, area);
    }

    /// The same for its own terms at a table of another daemon, which follow the clock.
    fn draw_table_terms(&self, _scene: &mut Scene, _area: &mut Rect) {}

    /// Whether the computer takes over the seat of a player who keeps the others waiting.
    fn has_stand_in(&self) -> bool {
        false
    }

    /// The caption of the host's name.
    fn host_caption(&self) -> String {
        t!("your-name")
    }

    fn act(&mut self, _action: &Action, _cx: &mut Context) -> Handled {
        Handled::No
    }

    /// Takes the new text of a field, if the field is its own.
    fn type_in(&mut self, _field: Field, _text: &str) {}

    /// Chooses a map or a position of its game, which came from this file.
    fn offer(&mut self, _file: &GameFile, _path: &Path) {}
}

/// A choice on the new-game screen that any game has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NewGameAction {
    Game(&'static str),
    Network(bool),
    Private(bool),
    Spies(bool),
    Rated(bool),
    Clock(Option<u32>),
    /// At a table without a clock, the seconds after which the computer takes a seat over.
    WaitLimit(Option<u32>),
    /// Who has the seat of this rank in hotseat: the computer at this level, or else a person.
    Bot(u8, Option<Level>),
}

impl ActionKind for NewGameAction {
    fn may_repeat(&self) -> bool {
        true
    }
}

/// What is remembered for each game apart.
#[derive(Default)]
struct PerGame {
    terms: Terms,
    bots: [Option<Level>; MOST_SEATS],
}

pub(crate) struct NewGame {
    /// The chosen game's name.
    pub(crate) game: &'static str,
    pub(crate) is_network: bool,
    /// The daemon at which a table is being made, if one is.
    pub(crate) server: Option<Address>,
    /// Whether that table is to be rated.
    pub(crate) is_rated: bool,
    /// As it is typed.
    pub(crate) listen: String,
    /// By seat. The first is the user's own.
    names: [String; MOST_SEATS],
    per_game: BTreeMap<&'static str, PerGame>,
}

/// With a clock, the daemon derives the limit on waiting. Without, only the player sets one.
pub(crate) fn settle_wait_limit(terms: &mut Terms, has_stand_in: bool) {
    const NO_LIMIT: u32 = 0;
    terms.wait_limit = (has_stand_in && terms.clock.is_none()).then(|| terms.wait_limit.unwrap_or(NO_LIMIT));
}

impl NewGame {
    pub(super) fn new(games: &Games) -> NewGame {
        let mut per_game = BTreeMap::new();
        for game in games.iter() {
            let bots = std::array::from_fn(|rank| game.usual_bot(rank));
            per_game.insert(game.name(), PerGame { terms: game.usual_terms(), bots });
        }
        NewGame {
            game: games.first().name(),
            is_network: false,
            server: None,
            is_rated: false,
            listen: ANY_INTERFACE.into(),
            names: Default::default(),
            per_game,
        }
    }

    pub(crate) fn is_hotseat(&self) -> bool {
        !self.is_network && self.server.is_none()
    }

    pub(crate) fn own_name(&self) -> &str {
        self.name(0)
    }

    /// The name for the hotseat of this rank.
    pub(crate) fn name(&self, rank: u8) -> &str {
        &self.names[usize::from(rank)]
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.per_game[self.game].terms
    }

    /// The terms of `create`.
    pub(crate) fn terms_to_ask_for(&self, has_stand_in: bool) -> Terms {
        let mut terms = self.terms().clone();
        terms.rated = self.is_rated && self.server.is_some();
        settle_wait_limit(&mut terms, has_stand_in);
        terms
    }

    /// The computer's level in the hotseat of this rank, or none for a person.
    pub(crate) fn bot(&self, rank: u8) -> Option<Level> {
        self.per_game[self.game].bots[usize::from(rank)]
    }

    /// Gives the first seat to the user, and the others to the computer.
    pub(crate) fn play_alone(&mut self) {
        let PerGame { bots, .. } = self.per_game.entry(self.game).or_default();
        for (rank, bot) in bots.iter_mut().enumerate() {
            *bot = bot.or(Some(Level::Easy)).filter(|_| rank > 0);
        }
    }

    pub(crate) fn choose(&mut self, action: NewGameAction) {
        let PerGame { terms, bots } = self.per_game.entry(self.game).or_default();
        match action {
            NewGameAction::Game(game) => self.game = game,
            NewGameAction::Network(is_on) => self.is_network = is_on,
            NewGameAction::Private(is_on) => terms.private = is_on,
            NewGameAction::Spies(is_on) => terms.spies = is_on,
            NewGameAction::Rated(is_on) => self.is_rated = is_on,
            NewGameAction::Clock(clock) => terms.clock = clock,
            NewGameAction::WaitLimit(limit) => terms.wait_limit = limit,
            NewGameAction::Bot(rank, level) => bots[usize::from(rank)] = level,
        }
    }

    /// Takes the new text of a field, if the field is its own.
    pub(crate) fn type_in(&mut self, field: Field, text: &str) {
        let typed = match field {
            Field::OwnName => self.names.first_mut(),
            Field::OtherName(rank) => self.names.get_mut(usize::from(rank) + 1),
            Field::Listen => Some(&mut self.listen),
            _ => None,
        };
        if let Some(typed) = typed {
            *typed = text.into();
        }
    }
}
