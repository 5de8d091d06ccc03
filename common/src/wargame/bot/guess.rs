//! In fog, the position that the computer plans its moves on: what it sees, what it remembers, and a guess at the rest.

use crate::wargame::v2::{
    Cell, Distance, Life, Position, Recollection, Role, Side, Sight, Situation, Symmetry, Unit, UnitKind, View,
};

/// So many units are imagined at most, each this far at most from where it is first thought to be.
const MOST_IMAGINED: usize = 40;
const FURTHEST: u16 = 4;

/// How much life is given to the enemies that have never been seen.
#[derive(Clone, Copy)]
pub(super) enum Unseen {
    /// For saying who is winning. Against weaker ones, a level game would seem won.
    Fresh,
    /// So that the computer fears them half as much.
    Halved,
}

/// The viewer's situation, with a guess at all that fog hides.
pub(super) fn whole(view: &View, side: Side, unseen: Unseen) -> Situation {
    let seen = &view.situation;
    if seen.is_veiled() { imagine(seen, side, view.recollection.as_ref(), unseen) } else { seen.clone() }
}

/// The same for a mover. An attacker can fire only at what it sees, and so plans on that.
pub(super) fn to_plan_on(view: &View, side: Side) -> Situation {
    if side.role(view.situation.turn) == Role::Mover {
        whole(view, side, Unseen::Halved)
    } else {
        view.situation.clone()
    }
}

/// The situation with enemies put where they may be, and no fog. Since they stand only on cells that seem free, every
/// move that holds among them holds without them.
fn imagine(seen: &Situation, side: Side, recollection: Option<&Recollection>, unseen: Unseen) -> Situation {
    let sight = Sight::of(&seen.position, side);
    let mut guess = Situation { has_fog: false, ..seen.clone() };
    let position = &mut guess.position;
    let enemy = side.enemy();
    for trace in recollection.iter().flat_map(|it| it.traces()).rev().take(MOST_IMAGINED) {
        lurk(position, &sight, enemy, (trace.kind, trace.life), trace.cell);
    }
    // Of those that it has never seen, it supposes that they have done as its own have.
    let likely = recollection.map_or(seen.position.army(side).count(), Recollection::likely_army);
    let unknown =
        likely.saturating_sub(position.army(enemy).count()).max(usize::from(position.army(enemy).next().is_none()));
    let models = seen.position.units().iter().rev().filter(|unit| unit.side == side && unit.carrier.is_none());
    for model in models.take(unknown.min(MOST_IMAGINED)) {
        let full = position.rules()[model.kind].life;
        let life = match unseen {
            Unseen::Fresh => full,
            Unseen::Halved => Life(full.0.div_ceil(2)),
        };
        lurk(position, &sight, enemy, (model.kind, life), Symmetry::Turned.twin(position.size(), model.cell));
    }
    // With no enemy in mind, it would have nowhere to look.
    if position.army(enemy).next().is_none()
        && let Some(model) = seen.position.army(side).next()
    {
        let dark: Vec<_> =
            position.size().cells().filter(|cell| is_hideout(position, &sight, model.kind, *cell)).collect();
        let round = seen.turn.0 as usize / 12;
        if let Some(cell) = dark.get(round * 7919 % dark.len().max(1)) {
            lurk(position, &sight, enemy, (model.kind, Life(1)), *cell);
        }
    }
    guess
}

fn is_hideout(position: &Position, sight: &Sight, kind: UnitKind, cell: Cell) -> bool {
    position.piece(cell).is_none() && position.cost_for(kind, cell).is_some() && !sight.is_clear(position, cell)
}

/// Puts a unit on the nearest cell where it could be without being seen, if there is one.
fn lurk(position: &mut Position, sight: &Sight, side: Side, (kind, life): (UnitKind, Life), near: Cell) {
    let hideouts =
        position.size().around(near, Distance(FURTHEST)).filter(|cell| is_hideout(position, sight, kind, *cell));
    if let Some(cell) = hideouts.min_by_key(|cell| cell.distance(near)) {
        let unit = Unit::fresh(position.rules(), position.next_id(side), kind, side, cell);
        position.add(Unit { life, ..unit });
    }
}
