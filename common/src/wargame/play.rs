//! A game in progress: who may plan, the secret plans, and what each viewer sees of them.

use super::v2::{
    Action, Bulk, BySide, Command, Ending, Order, Outlook, Plan, Planning, Reason, Recollection, Refusal, Replay,
    Report, Role, Save, Setup, Side, Situation, ToPlay, View,
};
use crate::game::{Change, Game, Outcome, Seat, Viewer};

/// A turn that has been resolved. In fog, each viewer has its own report of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resolution {
    report: Report,
    /// What it started from, if that was in fog.
    foggy_start: Option<Situation>,
}

impl Resolution {
    /// Whether every viewer is told all of it.
    pub fn is_public(&self) -> bool {
        self.foggy_start.is_none()
    }

    /// What a side saw of it, or with none a spy.
    pub fn seen_by(&self, viewer: Option<Side>) -> Report {
        match &self.foggy_start {
            Some(start) => self.report.seen_by(start, viewer),
            None => self.report.clone(),
        }
    }

    /// All that happened.
    pub fn into_report(self) -> Report {
        self.report
    }
}

/// What one side knows of a game in fog.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Knowledge {
    outlook: Outlook,
    recollection: Recollection,
}

/// A wargame with both sides' secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wargame {
    situation: Situation,
    /// In fog. Each plan is made on its side's outlook, so that no refusal can tell of what is hidden.
    knowledge: Option<Box<BySide<Knowledge>>>,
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
    /// The whole state. It is public unless there is fog.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    fn situation_for(&self, side: Side) -> &Situation {
        match &self.knowledge {
            Some(knowledge) => knowledge[side].outlook.situation(),
            None => &self.situation,
        }
    }

    /// The game as it stands, with both plans.
    pub fn save(&self) -> Save {
        Save::new(self.situation.clone(), self.orders())
    }

    /// Both sides' orders, with every unit under its true number.
    fn orders(&self) -> BySide<Vec<Order>> {
        BySide::new(|side| {
            let orders = self.plans[side].orders();
            match &self.knowledge {
                Some(knowledge) => orders.map(|order| knowledge[side].outlook.true_order(order)).collect(),
                None => orders.collect(),
            }
        })
    }

    /// The whole of the last turn that was resolved, with the situation that it started from.
    pub fn last_turn(&self) -> Option<(&Situation, Report)> {
        let (before, orders) = self.before.as_ref().zip(self.replay.turns().last())?;
        Some((before, before.clone().play(orders)))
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
            self.plans[side] = Plan::new(self.situation_for(side), side);
        }
        self.has_ended_turn = BySide::default();
        self.before = None;
    }

    /// When the sides plan.
    pub fn planning(&self) -> Planning {
        self.planning
    }

    /// One side's secret plan, on the position as that side sees it.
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

    fn end_turn(&mut self, side: Side) -> Change<Resolution> {
        self.has_ended_turn[side] = true;
        if !self.has_ended_turn[side.enemy()] {
            return Change::Public;
        }
        let before = self.situation.clone();
        let orders = self.orders();
        let report = self.situation.play(&orders);
        self.replay.record(&before, orders);
        self.last_effort = self.effort_of_plans();
        let resolution = Resolution { report, foggy_start: before.has_fog.then(|| before.clone()) };
        self.learn_from(&resolution);
        self.clear_plans();
        self.before = Some(before);
        Change::Resolved(resolution)
    }

    fn learn_from(&mut self, resolution: &Resolution) {
        let Some(knowledge) = &mut self.knowledge else { return };
        for side in Side::BOTH {
            let Knowledge { outlook, recollection } = &mut knowledge[side];
            let next = self.situation.outlook(Some(side));
            recollection.learn(&outlook.situation().position, &resolution.seen_by(Some(side)), next.situation());
            *outlook = next;
        }
    }

    /// When a game ends, its fog lifts.
    fn clear_plans(&mut self) {
        if self.situation.ending.is_some() {
            self.knowledge = None;
        }
        self.plans = BySide::new(|side| Plan::new(self.situation_for(side), side));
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
    type Report = Resolution;
    type View = View;

    fn start(Setup { save, planning }: &Setup) -> Wargame {
        let outlooks = BySide::new(|side| save.situation.outlook(Some(side)));
        let plan = |side: Side| {
            let orders = save.orders[side].iter().filter_map(|order| outlooks[side].seen_order(*order));
            Plan::of(outlooks[side].situation(), side, orders).0
        };
        let knowledge = |side: Side| Knowledge {
            outlook: outlooks[side].clone(),
            recollection: Recollection::starting_from(outlooks[side].situation(), side),
        };
        Wargame {
            situation: save.situation.clone(),
            knowledge: save.situation.is_veiled().then(|| BySide::new(knowledge).into()),
            planning: *planning,
            plans: BySide::new(plan),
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

    fn apply(&mut self, seat: Seat, command: Command) -> Result<Change<Resolution>, Refusal> {
        let (Command::Order { turn, .. }
        | Command::Repair { turn, .. }
        | Command::Cancel { turn, .. }
        | Command::Build { turn, .. }
        | Command::EndTurn { turn }) = command;
        if self.situation.ending.is_none() && turn.is_some_and(|turn| turn != self.situation.turn) {
            return Err(Refusal::WrongTurn);
        }
        let side = self.planner(seat)?;
        let plan = &mut self.plans[side];
        match command {
            Command::Order { unit, to, .. } => plan.push(plan.aim(unit, to)?)?,
            Command::Repair { unit, points, .. } => plan.push(Order { unit, action: Action::Repair { points } })?,
            Command::Build { at, kind, .. } => plan.push(plan.order_to_build(at, kind))?,
            Command::Cancel { unit, .. } => {
                self.plans[side] = self.plans[side].without(self.situation_for(side), unit)?.0;
            }
            Command::EndTurn { .. } => return Ok(self.end_turn(side)),
        }
        Ok(Change::Secret)
    }

    fn forfeit(&mut self, seat: Seat) -> Change<Resolution> {
        if let Some(side) = Side::of(seat) {
            self.end(Ending::new(Some(side.enemy()), Reason::Resignation));
        }
        Change::Public
    }

    fn time_out(&mut self, seat: Seat) -> Change<Resolution> {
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
        let Some(own) = side else {
            return View::new(self.situation.outlook(None).into_situation(), to_play, None, Vec::new());
        };
        View {
            situation: self.situation_for(own).clone(),
            to_play,
            side,
            orders: self.plans[own].orders().collect(),
            recollection: self.knowledge.as_ref().map(|knowledge| knowledge[own].recollection.clone()),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.situation.ending?;
        let winners = ending.winner.map(Side::seat).into_iter().collect();
        Some(Outcome { winners, reason: ending.reason.map_or("unknown", Into::into), scores: Vec::new() })
    }
}
