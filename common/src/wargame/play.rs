//! A game in progress: who may plan, the secret plans, and what each viewer sees of them.

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Action, Bulk, BySide, Cell, Ending, Life, Order, Plan, Reason, Refusal, Replay, Report, Role, Side, Situation,
    Turn, UnitId,
};
use crate::game::{Change, Game, Outcome, Seat, Viewer};

/// When the two sides plan. The result of a turn is the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Planning {
    /// The attacker first, then the mover.
    #[default]
    InTurn,
    /// Both at the same time.
    AtOnce,
}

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

/// Whom the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToPlay {
    /// A seat is empty, or the game is over.
    Nobody,
    /// One side.
    Only(Side),
    /// Both sides.
    Both,
}

impl ToPlay {
    /// Whether this side may give orders.
    pub fn includes(self, side: Side) -> bool {
        self == ToPlay::Both || self == ToPlay::Only(side)
    }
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

/// What a player asks of the game. With a `turn`, it is refused on any other turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    /// Plan an attack or a move, by the player's role.
    Order {
        /// The unit to order.
        unit: UnitId,
        /// Its target's cell, or its destination.
        #[serde(deserialize_with = "any_cell")]
        to: Cell,
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
    /// Plan a repair.
    Repair {
        /// The unit to repair.
        unit: UnitId,
        /// The life to give it.
        points: Life,
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
    /// Cancel a unit's order, and those that then no longer hold.
    Cancel {
        /// The unit whose order goes.
        unit: UnitId,
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
    /// Commit to the plan.
    EndTurn {
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
}

/// Reads any two whole numbers. One that no board has becomes another such, and is refused as off the board.
fn any_cell<'de, D: Deserializer<'de>>(input: D) -> Result<Cell, D::Error> {
    Ok(<[i64; 2]>::deserialize(input)?.map(|number| u8::try_from(number).unwrap_or(u8::MAX)).into())
}

/// A wargame with both sides' secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wargame {
    situation: Situation,
    planning: Planning,
    plans: BySide<Plan>,
    has_ended_turn: BySide<bool>,
    /// What the last turn started from.
    before: Option<Situation>,
    /// What playing that turn again takes.
    last_effort: usize,
    replay: Replay,
}

impl Wargame {
    /// The public state.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// The last turn that was resolved, with the situation that it started from. Both are public.
    pub fn last_turn(&self) -> Option<(&Situation, Report)> {
        let (before, orders) = self.before.as_ref().zip(self.replay.turns().last())?;
        Some((before, before.clone().resolve(orders)))
    }

    /// Every turn that has been resolved, with both sides' orders.
    pub fn replay(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.ending = self.situation.ending;
        replay
    }

    /// Starts the turn over with the attacker, and without the plans of these seats.
    pub fn rewind(&mut self, forgetting: &[Seat]) {
        for side in forgetting.iter().copied().filter_map(Side::of) {
            self.plans[side] = Plan::new(&self.situation, side);
        }
        self.has_ended_turn = BySide::default();
        self.before = None;
    }

    /// When the sides plan.
    pub fn planning(&self) -> Planning {
        self.planning
    }

    /// One side's secret plan.
    pub fn plan(&self, side: Side) -> &Plan {
        &self.plans[side]
    }

    /// The side that sits there, if the game is waiting for it.
    pub fn planner(&self, seat: Seat) -> Result<Side, Refusal> {
        if self.situation.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        let side = Side::of(seat).ok_or(Refusal::NotYourTurn)?;
        let waits_for_attacker = self.planning == Planning::InTurn
            && side.role(self.situation.turn) == Role::Mover
            && !self.has_ended_turn[side.enemy()];
        if self.has_ended_turn[side] || waits_for_attacker { Err(Refusal::NotYourTurn) } else { Ok(side) }
    }

    /// Roughly what the game costs to keep and to play.
    #[doc(hidden)]
    pub fn bulk(&self) -> Bulk {
        /// With the path of a move.
        const BYTES_FOR_A_STEP: usize = 256;

        let mut bulk = Bulk::of(&self.situation);
        for side in Side::BOTH {
            bulk.bytes += BYTES_FOR_A_STEP * self.plans[side].steps().len();
        }
        bulk.bytes += self.replay.bytes();
        bulk.effort += self.effort_of_plans().max(self.last_effort);
        bulk
    }

    fn effort_of_plans(&self) -> usize {
        self.plans[Side::One].effort() + self.plans[Side::Two].effort()
    }

    fn end_turn(&mut self, side: Side) -> Change<Report> {
        self.has_ended_turn[side] = true;
        if !self.has_ended_turn[side.enemy()] {
            return Change::Public;
        }
        let before = self.situation.clone();
        let orders = BySide::new(|side| self.plans[side].orders().collect());
        let report = self.situation.resolve(&orders);
        self.replay.record(&before, orders);
        self.last_effort = self.effort_of_plans();
        self.clear_plans();
        self.before = Some(before);
        Change::Resolved(report)
    }

    fn clear_plans(&mut self) {
        self.plans = BySide::new(|side| Plan::new(&self.situation, side));
        self.has_ended_turn = BySide::default();
    }

    fn end(&mut self, ending: Ending) {
        self.situation.ending.get_or_insert(ending);
        self.clear_plans();
    }
}

impl Game for Wargame {
    const NAME: &'static str = "wargame";

    type Setup = Setup;
    type Command = Command;
    type Refusal = Refusal;
    type Report = Report;
    type View = View;

    fn start(Setup { save, planning }: &Setup) -> Wargame {
        Wargame {
            situation: save.situation.clone(),
            planning: *planning,
            plans: BySide::new(|side| Plan::of(&save.situation, side, save.orders[side].iter().copied()).0),
            has_ended_turn: BySide::default(),
            before: None,
            last_effort: 0,
            replay: Replay::starting_from(save.situation.clone()),
        }
    }

    fn seats(&self) -> u8 {
        Side::BOTH.len() as u8
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.planner(seat).is_ok()
    }

    fn apply(&mut self, seat: Seat, command: Command) -> Result<Change<Report>, Refusal> {
        let (Command::Order { turn, .. }
        | Command::Repair { turn, .. }
        | Command::Cancel { turn, .. }
        | Command::EndTurn { turn }) = command;
        if self.situation.ending.is_none() && turn.is_some_and(|turn| turn != self.situation.turn) {
            return Err(Refusal::WrongTurn);
        }
        let side = self.planner(seat)?;
        let plan = &mut self.plans[side];
        match command {
            Command::Order { unit, to, .. } => plan.push(plan.aim(unit, to)?)?,
            Command::Repair { unit, points, .. } => plan.push(Order { unit, action: Action::Repair { points } })?,
            Command::Cancel { unit, .. } => *plan = plan.without(&self.situation, unit)?.0,
            Command::EndTurn { .. } => return Ok(self.end_turn(side)),
        }
        Ok(Change::Secret)
    }

    fn forfeit(&mut self, seat: Seat) -> Change<Report> {
        if let Some(side) = Side::of(seat) {
            self.end(Ending::new(Some(side.enemy()), Reason::Resignation));
        }
        Change::Public
    }

    fn time_out(&mut self, seat: Seat) -> Change<Report> {
        if let Some(side) = Side::of(seat) {
            self.end(Ending::new(Some(side.enemy()), Reason::OutOfTime));
        }
        Change::Public
    }

    fn agree_draw(&mut self) {
        self.end(Ending::new(None, Reason::Agreement));
    }

    fn view(&self, viewer: Viewer) -> View {
        let to_play = match Side::BOTH.map(|side| self.may_act(side.seat())) {
            [true, true] => ToPlay::Both,
            [true, false] => ToPlay::Only(Side::One),
            [false, true] => ToPlay::Only(Side::Two),
            [false, false] => ToPlay::Nobody,
        };
        let side = match viewer {
            Viewer::Player(seat) => Side::of(seat),
            Viewer::Spy => None,
        };
        let orders = side.map_or_else(Vec::new, |side| self.plans[side].orders().collect());
        View { situation: self.situation.clone(), to_play, side, orders }
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.situation.ending?;
        let winners = ending.winner.map(Side::seat).into_iter().collect();
        Some(Outcome { winners, reason: ending.reason.map_or("unknown", Into::into), scores: Vec::new() })
    }
}
