//! The computer's levels, and the scripted players that they are measured against.

use super::weights::{Weights, is_for_territory};
use crate::game::Level;
use crate::wargame::numbering::FIRST_BUILT;
use crate::wargame::v2::{Position, Side, Situation, TypeCode};

/// A scripted player, which sticks to one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Partner {
    /// Runs for the enemy headquarters, and shoots at what it passes.
    Rusher,
    /// Closes in and focuses its fire, whatever that exposes it to.
    Brawler,
    /// Holds its formation just out of reach, and waits.
    Ambusher,
    /// Stays about its own headquarters.
    Turtle,
    /// Makes for the enemy headquarters, round whatever could harm it.
    Raider,
    /// Strikes only from where little can strike back.
    Sniper,
    /// Makes for the nearest buildings, and sits in them.
    Squatter,
    /// Fights its way to the enemy headquarters, and leaves no guard. No tuning has seen it.
    Spearhead,
    /// Screens its guns, and takes each hurt unit back for repair. No tuning has seen it.
    Nurse,
    /// Plays by the script, and builds this type alone.
    Builder(TypeCode),
}

/// How a mover looks beyond the next exchange.
#[derive(Clone, Copy, Debug)]
pub(super) enum Foresight {
    None,
    /// It keeps to a move only if that stands up to a rush.
    Rush,
    /// It chooses among several searched moves by playing the next turns out.
    Playouts,
}

/// How one computer player goes about a turn.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub(crate) weights: Weights,
    /// How far the script's opinion of a place may be off, where an average unit is worth 1.
    pub(crate) noise: f32,
    /// The share of its units that it forgets to move.
    pub(super) lapses: f32,
    /// Search steps for every four pairs of its units.
    pub(crate) effort: u32,
    pub(super) foresight: Foresight,
    /// The one type that it builds, unless it builds any.
    pub(super) only_builds: Option<TypeCode>,
    /// Whether it changes its weights with what it meets.
    pub(super) adapts: bool,
}

impl Style {
    /// Each unit takes its best place by itself, with no search.
    pub(crate) const SCRIPT: Style = Style {
        weights: Weights::TUNED,
        noise: 0.01,
        lapses: 0.0,
        effort: 0,
        foresight: Foresight::None,
        only_builds: None,
        adapts: false,
    };
    /// How the hard level imagines that both sides go on.
    pub(super) const IMAGINED: Style = Style::SCRIPT.searching(4);
    pub(super) const RUSHER: Style = Style { weights: Weights::RUSHER, ..Style::SCRIPT };
    pub(super) const AMBUSHER: Style = Style { weights: Weights::TUNED.in_ambush(), ..Style::SCRIPT };
    pub(super) const RAIDER: Style = Style { weights: Weights::TUNED.raiding(), ..Style::SCRIPT };
    pub(super) const BRAWLER: Style = Style { weights: Weights::BRAWLER, ..Style::SCRIPT };

    /// The same style with this much search.
    pub(crate) const fn searching(self, effort: u32) -> Style {
        Style { effort, ..self }
    }

    pub(super) fn script(position: &Position) -> Style {
        Style { weights: Weights::usual(position), ..Style::SCRIPT }
    }

    /// That of a level in this game. The random level has none, and is given the easy one's.
    pub fn of_level(level: Level, position: &Position) -> Style {
        let script = Style::script(position);
        let learner = Style { adapts: true, ..script };
        let seafarer = Style { weights: script.weights.seafaring(), ..learner };
        match level {
            Level::Random | Level::Easy => {
                let weights = Weights { exposure: script.weights.exposure.min(0.1), advance: 0.2, ..script.weights };
                Style { weights, noise: 0.2, lapses: 0.25, ..script }
            }
            Level::Normal if is_for_territory(position) => seafarer.searching(2),
            Level::Normal => Style { foresight: Foresight::Rush, lapses: 0.08, ..learner.searching(1) },
            // A playout is too short to show what a town or a new unit brings.
            Level::Hard if is_for_territory(position) => seafarer.searching(64),
            Level::Hard => Style { foresight: Foresight::Playouts, ..learner.searching(48) },
        }
    }

    /// This style for one turn of a side, which sees that situation.
    pub(super) fn adapted(self, seen: &Situation, side: Side) -> Style {
        let weights = match (self.adapts, is_for_territory(&seen.position)) {
            (true, true) if builds_one_type(&seen.position, side.enemy()) => self.weights.against_one_type(),
            (true, false) if seen.is_veiled() => self.weights.in_fog(),
            _ => self.weights,
        };
        Style { weights, ..self }
    }

    /// That of a scripted player in this game.
    pub fn of_partner(partner: Partner, position: &Position) -> Style {
        let script = Style::script(position);
        let usual = script.weights;
        let waiting = Weights { impatience: 0.0, errand: 0.0, ..usual };
        let weights = match partner {
            Partner::Rusher => Weights::RUSHER,
            Partner::Brawler => Weights::BRAWLER,
            Partner::Ambusher => usual.in_ambush(),
            Partner::Turtle => Weights { advance: 0.0, home: 0.5, ..waiting },
            Partner::Raider => usual.raiding(),
            Partner::Sniper => Weights { strike: 3.0, exposure: 1.5, counter: 2.0, screen: 0.2, ..usual },
            Partner::Squatter => {
                Weights { advance: 0.02, capture: 1.0, objective: 1.5, errand: 0.4, hold: 2.0, ..waiting }
            }
            Partner::Spearhead => {
                Weights { strike: 1.5, exposure: 0.1, counter: 0.3, screen: 0.0, raid: 0.3, guard: 0.0, ..usual }
            }
            Partner::Nurse => Weights { strike: 1.0, exposure: 0.8, counter: 1.0, screen: 0.3, repair: 4.0, ..usual },
            Partner::Builder(code) => return Style { only_builds: Some(code), ..script },
        };
        Style { weights, ..script }
    }
}

/// Whether all that is left of what a side has built is of one type.
fn builds_one_type(position: &Position, side: Side) -> bool {
    let mut kinds = position.army(side).filter(|unit| unit.id.0 >= FIRST_BUILT).map(|unit| unit.kind).peekable();
    kinds.next().is_some_and(|first| kinds.peek().is_some() && kinds.all(|kind| kind == first))
}
