//! The four combat formulas, evaluated once into look-up tables: one for each cover and class of target.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use toml::Spanned;

use super::formula::Formula;
use super::{Cover, TargetClass, UnitType};
use crate::cause::cause;
use crate::wargame::v2::{Life, Unit};

/// The most entries of either kind in all tables. It bounds the time that a ruleset takes to load.
const MAX_ENTRIES: usize = 250_000;
/// `cover` comes last, since format 1 and `attack_points` have none. It is that of the unit which is struck.
const UNIT_VARIABLES: [&str; 8] = ["attack", "counter", "defence", "life", "max_xp", "hp", "xp", "cover"];
const DAMAGE_VARIABLES: [&str; 3] = ["attack_points", "defence_points", "cover"];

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
    /// Each cover that the rules have, with 0 first.
    covers: Vec<Cover>,
    /// How many classes of target have tables. It is 1 where all units and weapons are of the ground.
    classes: usize,
    /// By cover, then by class.
    tables: Vec<Table>,
    /// Whether any formula reads the cover.
    pub(super) reads_cover: bool,
}

/// For a target of one class, under one cover.
#[derive(Debug)]
pub(super) struct Table {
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
    reads_cover: bool,
}

/// A byte offset in the file, and what is wrong there.
type Failure = (usize, String);

impl Named {
    fn parse(name: &'static str, text: &Spanned<String>, variables: &[&str]) -> Result<Named, Failure> {
        let offset = text.span().start;
        match Formula::parse(text.get_ref(), variables) {
            Ok(formula) => {
                let reads_cover = variables.last() == Some(&"cover") && formula.reads(variables.len() - 1);
                Ok(Named { name, offset, formula, reads_cover })
            }
            Err((at, cause)) => Err((offset + 1 + at, cause!(InFormula, name = name, cause = cause))),
        }
    }

    /// `in_case` words a failure, given the formula's name and the cause.
    fn evaluate(&self, values: &[i32], in_case: impl Fn(&str, String) -> String) -> Result<u16, Failure> {
        self.formula.evaluate(values).map_err(|cause| (self.offset, in_case(self.name, cause)))
    }
}

impl Combat {
    /// Builds the tables, or reports at least one fault with its byte offset.
    pub(super) fn new(
        format: u32,
        formulas: &Formulas,
        units: &[UnitType],
        covers: impl Iterator<Item = Cover>,
        report: &mut impl FnMut(usize, String),
    ) -> Option<Combat> {
        let without_cover = |variables: &'static [&'static str]| &variables[..variables.len() - 1];
        let known = |variables| if format > 1 { variables } else { without_cover(variables) };
        let parsed = [
            Named::parse("attack_points", &formulas.attack_points, without_cover(&UNIT_VARIABLES)),
            Named::parse("counter_points", &formulas.counter_points, known(&UNIT_VARIABLES)),
            Named::parse("defence_points", &formulas.defence_points, known(&UNIT_VARIABLES)),
            Named::parse("damage", &formulas.damage, known(&DAMAGE_VARIABLES)),
        ];
        for (offset, cause) in parsed.iter().filter_map(|formula| formula.as_ref().err()) {
            report(*offset, cause.clone());
        }
        let [Ok(attack), Ok(counter), Ok(defence), Ok(damage)] = parsed else { return None };
        let others: BTreeSet<_> = covers.filter(|cover| *cover != Cover(0)).collect();
        let covers = [Cover(0)].into_iter().chain(others).collect();
        match Combat::tabulate(&[attack, counter, defence], &damage, units, covers) {
            Ok(combat) => Some(combat),
            Err((offset, cause)) => {
                report(offset, cause);
                None
            }
        }
    }

    fn tabulate(
        points: &[Named; 3],
        damage: &Named,
        units: &[UnitType],
        covers: Vec<Cover>,
    ) -> Result<Combat, Failure> {
        let is_of_the_ground = |unit: &UnitType| {
            unit.target_class == TargetClass::Ground && unit.against_sea.is_none() && unit.against_air.is_none()
        };
        let classes = if units.iter().all(is_of_the_ground) { 1 } else { TargetClass::ALL.len() };
        let count = covers.len() * classes;
        let limit = MAX_ENTRIES / count;
        let states: usize = units.iter().map(|unit| usize::from(unit.life.0) * usize::from(unit.max_xp.0 + 1)).sum();
        if states > limit {
            return Err((points[0].offset, cause!(TooManyStates, found = states, limit = limit)));
        }
        let mut tables = Vec::with_capacity(count);
        for cover in &covers {
            for class in &TargetClass::ALL[..classes] {
                tables.push(Table::new(points, damage, units, Target { cover: *cover, class: *class }, limit)?);
            }
        }
        let reads_cover = points.iter().chain([damage]).any(|formula| formula.reads_cover);
        Ok(Combat { covers, classes, tables, reads_cover })
    }

    #[inline]
    pub(super) fn covers(&self) -> &[Cover] {
        &self.covers
    }

    /// The table for the cover of this rank. A rank that these rules lack counts as no cover.
    #[inline]
    pub(super) fn table(&self, cover: u8, class: TargetClass) -> &Table {
        let class = (class as usize).min(self.classes - 1);
        self.tables.get(usize::from(cover) * self.classes + class).unwrap_or(&self.tables[class])
    }

    /// The memory that the tables take.
    pub(super) fn bytes(&self) -> usize {
        self.tables.iter().map(|table| size_of_val(&table.strengths[..]) + size_of_val(&table.damage[..])).sum()
    }
}

/// Whom a table is for.
#[derive(Clone, Copy)]
struct Target {
    cover: Cover,
    class: TargetClass,
}

impl Table {
    fn new(
        points: &[Named; 3],
        damage: &Named,
        units: &[UnitType],
        target: Target,
        limit: usize,
    ) -> Result<Table, Failure> {
        let strengths = units.iter().map(|unit| strengths_of(unit, points, target)).collect::<Result<Vec<_>, _>>()?;

        let attackers = strengths.iter().zip(units).filter(|(_, unit)| unit.weapon(target.class).is_some());
        let attacks = distinct(attackers.flat_map(|(table, _)| table).flatten().map(|strength| strength.attack));
        let defences = distinct(strengths.iter().flatten().flatten().map(|strength| strength.defence));
        let pairs = attacks.len() * defences.len();
        if pairs > limit {
            return Err((damage.offset, cause!(TooManyPairs, found = pairs, limit = limit)));
        }
        let mut table = Vec::with_capacity(pairs);
        for attack in &attacks {
            for defence in &defences {
                let case = |name: &str, cause: String| {
                    cause!(ForPoints, name = name, attack = attack, defence = defence, cause = cause)
                };
                let values = [attack.0.into(), defence.0.into(), target.cover.0.into()];
                table.push(Life(damage.evaluate(&values, case)?));
            }
        }
        let mut blocks = Vec::new();
        let mut flat = Vec::with_capacity(strengths.iter().flatten().map(Vec::len).sum());
        for (by_xp, unit) in strengths.into_iter().zip(units) {
            blocks.push((flat.len(), unit.life.0, unit.max_xp.0));
            flat.extend(by_xp.into_iter().flatten().map(|strength| Strength {
                row: attacks.binary_search(&strength.attack).ok().map(|row| (row * defences.len()) as u32),
                column: defences.partition_point(|defence| *defence < strength.defence) as u32,
                ..strength
            }));
        }
        Ok(Table { strengths: flat, blocks, damage: table })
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

fn strengths_of(
    unit: &UnitType,
    [attack, counter, defence]: &[Named; 3],
    target: Target,
) -> Result<Vec<Vec<Strength>>, Failure> {
    let base_attack = unit.weapon(target.class).map_or(0, |weapon| weapon.attack.0);
    let strength = |hp: u16, xp: u16| {
        let mut values =
            [base_attack, unit.counter.0, unit.defence.0, unit.life.0, unit.max_xp.0, hp, xp, 0].map(i32::from);
        values[UNIT_VARIABLES.len() - 1] = target.cover.0.into();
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
