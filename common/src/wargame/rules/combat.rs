//! The four combat formulas, evaluated once into look-up tables.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use toml::Spanned;

use super::UnitType;
use super::formula::Formula;
use crate::cause::cause;
use crate::wargame::{Life, Unit};

/// The most entries in either table. It bounds the time that a ruleset takes to load.
const MAX_ENTRIES: usize = 250_000;
const UNIT_VARIABLES: [&str; 7] = ["attack", "counter", "defence", "life", "max_xp", "hp", "xp"];
const DAMAGE_VARIABLES: [&str; 2] = ["attack_points", "defence_points"];

/// A strength in a fight, which the formulas turn into lost life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(pub u16);

impl From<u16> for Points {
    fn from(number: u16) -> Points {
        Points(number)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The formulas as the file has them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Formulas {
    #[serde(serialize_with = "on_one_line")]
    attack_points: Spanned<String>,
    #[serde(serialize_with = "on_one_line")]
    counter_points: Spanned<String>,
    #[serde(serialize_with = "on_one_line")]
    defence_points: Spanned<String>,
    #[serde(serialize_with = "on_one_line")]
    damage: Spanned<String>,
}

fn on_one_line<S: Serializer>(formula: &Spanned<String>, output: S) -> Result<S::Ok, S::Error> {
    output.serialize_str(&formula.get_ref().split_whitespace().collect::<Vec<_>>().join(" "))
}

/// What a unit is worth at one level of life and experience.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strength {
    pub(super) attack: Points,
    pub(super) counter: Life,
    pub(super) defence: Points,
    /// Where its row of the damage table starts, unless it cannot attack, and which column it has as a target.
    row: Option<u32>,
    column: u32,
}

#[derive(Debug)]
pub(super) struct Combat {
    /// By unit type, then experience, then life less one.
    strengths: Vec<Strength>,
    /// For each type: where it starts in `strengths`, its full life and its most experience.
    blocks: Vec<(usize, u16, u16)>,
    /// A row for each attack points that some attacker can have, and a column for each defence points.
    damage: Vec<Life>,
}

/// A formula, with what is needed to report on it.
struct Named {
    name: &'static str,
    offset: usize,
    formula: Formula,
}

/// A byte offset in the file, and what is wrong there.
type Failure = (usize, String);

impl Named {
    fn parse(name: &'static str, text: &Spanned<String>, variables: &[&str]) -> Result<Named, Failure> {
        let offset = text.span().start;
        match Formula::parse(text.get_ref(), variables) {
            Ok(formula) => Ok(Named { name, offset, formula }),
            Err((at, cause)) => Err((offset + 1 + at, cause!(InFormula, name = name, cause = cause))),
        }
    }

    /// `in_case` words a failure, given the formula's name and the cause.
    fn evaluate(&self, values: &[u16], in_case: impl Fn(&str, String) -> String) -> Result<u16, Failure> {
        self.formula.evaluate(values).map_err(|cause| (self.offset, in_case(self.name, cause)))
    }
}

impl Combat {
    /// Builds the tables, or reports at least one fault with its byte offset.
    pub(super) fn new(
        formulas: &Formulas,
        units: &[UnitType],
        report: &mut impl FnMut(usize, String),
    ) -> Option<Combat> {
        let parsed = [
            Named::parse("attack_points", &formulas.attack_points, &UNIT_VARIABLES),
            Named::parse("counter_points", &formulas.counter_points, &UNIT_VARIABLES),
            Named::parse("defence_points", &formulas.defence_points, &UNIT_VARIABLES),
            Named::parse("damage", &formulas.damage, &DAMAGE_VARIABLES),
        ];
        for (offset, cause) in parsed.iter().filter_map(|formula| formula.as_ref().err()) {
            report(*offset, cause.clone());
        }
        let [Ok(attack), Ok(counter), Ok(defence), Ok(damage)] = parsed else { return None };
        match Combat::tabulate([attack, counter, defence], &damage, units) {
            Ok(combat) => Some(combat),
            Err((offset, cause)) => {
                report(offset, cause);
                None
            }
        }
    }

    fn tabulate(points: [Named; 3], damage: &Named, units: &[UnitType]) -> Result<Combat, Failure> {
        let states: usize = units.iter().map(|unit| usize::from(unit.life.0) * usize::from(unit.max_xp.0 + 1)).sum();
        if states > MAX_ENTRIES {
            return Err((points[0].offset, cause!(TooManyStates, found = states, limit = MAX_ENTRIES)));
        }
        let strengths = units.iter().map(|unit| strengths_of(unit, &points)).collect::<Result<Vec<_>, _>>()?;

        let attackers = strengths.iter().zip(units).filter(|(_, unit)| unit.attack > Points(0));
        let attacks = distinct(attackers.flat_map(|(table, _)| table).flatten().map(|strength| strength.attack));
        let defences = distinct(strengths.iter().flatten().flatten().map(|strength| strength.defence));
        let pairs = attacks.len() * defences.len();
        if pairs > MAX_ENTRIES {
            return Err((damage.offset, cause!(TooManyPairs, found = pairs, limit = MAX_ENTRIES)));
        }
        let mut table = Vec::with_capacity(pairs);
        for attack in &attacks {
            for defence in &defences {
                let case = |name: &str, cause: String| {
                    cause!(ForPoints, name = name, attack = attack, defence = defence, cause = cause)
                };
                table.push(Life(damage.evaluate(&[attack.0, defence.0], case)?));
            }
        }
        let mut blocks = Vec::new();
        let mut flat = Vec::with_capacity(states);
        for (by_xp, unit) in strengths.into_iter().zip(units) {
            blocks.push((flat.len(), unit.life.0, unit.max_xp.0));
            flat.extend(by_xp.into_iter().flatten().map(|strength| Strength {
                row: attacks.binary_search(&strength.attack).ok().map(|row| (row * defences.len()) as u32),
                column: defences.partition_point(|defence| *defence < strength.defence) as u32,
                ..strength
            }));
        }
        Ok(Combat { strengths: flat, blocks, damage: table })
    }

    /// The memory that the tables take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.strengths[..]) + size_of_val(&self.damage[..])
    }

    /// A life or an experience that the unit's type does not allow counts as the nearest that it does.
    #[inline]
    pub(super) fn strength(&self, unit: &Unit) -> &Strength {
        let (start, life, max_xp) = self.blocks[usize::from(unit.kind.0)];
        let xp = usize::from(unit.xp.0.min(max_xp));
        let hp = usize::from(unit.life.0.max(1).min(life));
        &self.strengths[start + xp * usize::from(life) + hp - 1]
    }

    #[inline]
    pub(super) fn damage(&self, attacker: &Unit, target: &Unit) -> Life {
        self.strength(attacker).row.map_or(Life(0), |row| self.damage[(row + self.strength(target).column) as usize])
    }
}

fn strengths_of(unit: &UnitType, [attack, counter, defence]: &[Named; 3]) -> Result<Vec<Vec<Strength>>, Failure> {
    let strength = |hp: u16, xp: u16| {
        let values = [unit.attack.0, unit.counter.0, unit.defence.0, unit.life.0, unit.max_xp.0, hp, xp];
        let case =
            |name: &str, cause: String| cause!(ForUnit, name = name, unit = unit.code, hp = hp, xp = xp, cause = cause);
        Ok(Strength {
            attack: Points(attack.evaluate(&values, case)?),
            counter: Life(counter.evaluate(&values, case)?),
            defence: Points(defence.evaluate(&values, case)?),
            row: None,
            column: 0,
        })
    };
    (0..=unit.max_xp.0).map(|xp| (1..=unit.life.0).map(|hp| strength(hp, xp)).collect()).collect()
}

fn distinct(points: impl Iterator<Item = Points>) -> Vec<Points> {
    points.collect::<BTreeSet<_>>().into_iter().collect()
}
