//! A game in progress, with its saves and its views.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::order::{both_to_v2, to_v1, to_v2};
use super::{Command, Order, Plan, Replay, Report};
use crate::fault::Faults;
use crate::game::{Change, Game, Outcome, Seat, Viewer};
use crate::wargame::text::{Reading, check_format_1};
use crate::wargame::v2::{self, BySide, Planning, Refusal, Rules, Side, Situation, ToPlay};

/// A map or a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// The game at the start of its turn.
    pub situation: Situation,
    /// The orders that each side had planned for that turn.
    pub orders: BySide<Vec<Order>>,
}

impl From<Situation> for Save {
    fn from(situation: Situation) -> Save {
        Save { situation, orders: BySide::default() }
    }
}

/// What a game starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The map or the saved game. Its orders become the sides' open plans.
    pub save: Save,
    /// When the sides plan.
    pub planning: Planning,
}

/// What one player or spy knows. It has no place for another side's orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The public state.
    pub situation: Situation,
    /// Whom the game is waiting for.
    pub to_play: ToPlay,
    /// The viewer's side, unless it is a spy.
    pub side: Option<Side>,
    /// The viewer's own orders.
    pub orders: Vec<Order>,
}

impl From<Save> for v2::Save {
    fn from(Save { situation, orders }: Save) -> v2::Save {
        v2::Save::new(situation, both_to_v2(&orders))
    }
}

impl From<Setup> for v2::Setup {
    fn from(Setup { save, planning }: Setup) -> v2::Setup {
        v2::Setup { save: save.into(), planning }
    }
}

impl From<View> for v2::View {
    fn from(View { situation, to_play, side, orders }: View) -> v2::View {
        v2::View::new(situation, to_play, side, to_v2(&orders))
    }
}

impl v2::Save {
    /// The same in the first release's type, without any orders to build.
    pub fn to_v1(&self) -> Save {
        Save { situation: self.situation.clone(), orders: BySide::new(|side| to_v1(&self.orders[side])) }
    }
}

impl Save {
    /// Reads a map or a saved game in format 1. It is played by `default_rules` unless it names or carries its own.
    pub fn read(text: &str, default_rules: &Arc<Rules>) -> Result<Save, Faults> {
        let save = Reading::of_format(1).save(text, default_rules)?;
        check_format_1(&save.situation)?;
        Ok(save.to_v1())
    }
}

/// The text of a file.
impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        v2::Save::from(self.clone()).fmt(f)
    }
}

impl View {
    fn of(v2::View { situation, to_play, side, orders, .. }: v2::View) -> View {
        View { situation, to_play, side, orders: to_v1(&orders) }
    }

    /// Reads the body of a Board frame from a daemon, in format 1.
    pub fn read(text: &str) -> Result<View, Faults> {
        let view = Reading::of_format(1).view(text)?;
        check_format_1(&view.situation)?;
        Ok(View::of(view))
    }
}

/// The body of a Board frame.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        v2::View::from(self.clone()).fmt(f)
    }
}

/// A wargame with both sides' secrets.
#[derive(Clone, Debug)]
pub struct Wargame {
    game: v2::Wargame,
    /// Each is converted when it is asked for.
    plans: BySide<OnceLock<Plan>>,
}

impl PartialEq for Wargame {
    fn eq(&self, other: &Wargame) -> bool {
        self.game == other.game
    }
}

impl Eq for Wargame {}

impl Wargame {
    fn change(&mut self) -> &mut v2::Wargame {
        self.plans = BySide::default();
        &mut self.game
    }

    /// The public state.
    pub fn situation(&self) -> &Situation {
        self.game.situation()
    }

    /// The last turn that was resolved, with the situation that it started from. Both are public.
    pub fn last_turn(&self) -> Option<(&Situation, Report)> {
        self.game.last_turn().map(|(before, report)| (before, Report::of(report)))
    }

    /// Every turn that has been resolved, with both sides' orders.
    pub fn replay(&self) -> Replay {
        Replay::around(self.game.replay())
    }

    /// Starts the turn over with the attacker, and without the plans of these seats.
    pub fn rewind(&mut self, forgetting: &[Seat]) {
        self.change().rewind(forgetting);
    }

    /// When the sides plan.
    pub fn planning(&self) -> Planning {
        self.game.planning()
    }

    /// One side's secret plan.
    pub fn plan(&self, side: Side) -> &Plan {
        self.plans[side].get_or_init(|| Plan::around(self.game.plan(side).clone()))
    }

    /// The side that sits there, if the game is waiting for it.
    pub fn planner(&self, seat: Seat) -> Result<Side, Refusal> {
        self.game.planner(seat)
    }
}

fn change_of(change: Change<v2::Resolution>) -> Change<Report> {
    match change {
        Change::Secret => Change::Secret,
        Change::Public => Change::Public,
        Change::Resolved(resolution) => Change::Resolved(Report::of(resolution.into_report())),
    }
}

impl Game for Wargame {
    const NAME: &'static str = v2::Wargame::NAME;

    type Setup = Setup;
    type Command = Command;
    type Refusal = Refusal;
    type Report = Report;
    type View = View;

    fn start(setup: &Setup) -> Wargame {
        Wargame { game: v2::Wargame::start(&setup.clone().into()), plans: BySide::default() }
    }

    fn seats(&self) -> u8 {
        self.game.seats()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.game.may_act(seat)
    }

    fn apply(&mut self, seat: Seat, command: Command) -> Result<Change<Report>, Refusal> {
        self.change().apply(seat, command.into()).map(change_of)
    }

    fn forfeit(&mut self, seat: Seat) -> Change<Report> {
        change_of(self.change().forfeit(seat))
    }

    fn time_out(&mut self, seat: Seat) -> Change<Report> {
        change_of(self.change().time_out(seat))
    }

    fn agree_draw(&mut self) {
        self.change().agree_draw();
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self.game.view(viewer))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }
}
