//! Writes board text, always in the same spelling.

use std::fmt::{self, Display, Formatter};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::lines::header_value;
use super::{CUSTOM_RULES, FORMAT};
use crate::wargame::contents::Contents;
use crate::wargame::{Experience, Order, Piece, Position, Rules, Save, Side, Situation, ToPlay, Unit, UnitId, View};

/// What a `rule` line may not hold as it is, because a spreadsheet or the reader would act on it.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b',').add(b';').add(b'#');

/// The text of a file.
impl Display for Save {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_headers(f, &self.situation)?;
        let attacker = Side::attacker(self.situation.turn);
        write_orders(f, &self.orders[attacker])?;
        write_orders(f, &self.orders[attacker.enemy()])?;
        write_rows(f, &self.situation.position)
    }
}

/// The body of a 64 frame.
impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_headers(f, &self.situation)?;
        match self.to_play {
            ToPlay::Nobody => writeln!(f, "to-play: none")?,
            ToPlay::Only(side) => writeln!(f, "to-play: {side}")?,
            ToPlay::Both => writeln!(f, "to-play: both")?,
        }
        if let Some(side) = self.side {
            writeln!(f, "seat: {side}")?;
        }
        write_orders(f, &self.orders)?;
        write_rows(f, &self.situation.position)
    }
}

fn write_headers(f: &mut Formatter<'_>, situation: &Situation) -> fmt::Result {
    let Situation { name, position, turn, conditions, ending } = situation;
    writeln!(f, "format: {FORMAT}")?;
    let name = name.replace(char::is_control, " ");
    if name.starts_with('"') || header_value("name", &name) != name {
        writeln!(f, "name: \"{}\"", name.replace('"', "\"\""))?;
    } else if !name.is_empty() {
        writeln!(f, "name: {name}")?;
    }
    write_rules(f, position.rules())?;
    writeln!(f, "size: {}", position.size())?;
    writeln!(f, "turn: {turn}")?;
    writeln!(f, "hq-wins: {}", if conditions.hq_wins { "yes" } else { "no" })?;
    if let Some(limit) = conditions.turn_limit {
        writeln!(f, "turn-limit: {limit}")?;
    }
    let Some(ending) = ending else { return Ok(()) };
    match ending.winner {
        Some(side) => writeln!(f, "winner: {side}")?,
        None => writeln!(f, "winner: draw")?,
    }
    ending.reason.map_or(Ok(()), |reason| writeln!(f, "ended-by: {}", <&str>::from(reason)))
}

fn write_rules(f: &mut Formatter<'_>, rules: &Rules) -> fmt::Result {
    if rules.is_classic() {
        return writeln!(f, "rules: {}", Rules::CLASSIC);
    }
    writeln!(f, "rules: {CUSTOM_RULES}")?;
    let mut lines = rules.canonical().lines().filter(|line| !line.is_empty());
    lines.try_for_each(|line| writeln!(f, "rule: {}", utf8_percent_encode(line, ESCAPED)))
}

fn write_orders(f: &mut Formatter<'_>, orders: &[Order]) -> fmt::Result {
    orders.iter().try_for_each(|order| writeln!(f, "order: {order}"))
}

fn write_rows(f: &mut Formatter<'_>, position: &Position) -> fmt::Result {
    let contents = Contents::new(position.units().iter());
    for cell in position.size().cells() {
        if let Some(terrain) = position.terrain(cell) {
            f.write_str(&position.rules()[terrain].code)?;
        }
        if let Some(piece) = position.piece(cell) {
            f.write_str(" ")?;
            write_piece(f, position.rules(), piece)?;
            write_inside(f, position.rules(), &contents.all_inside(piece))?;
        }
        f.write_str(if cell.column + 1 == position.size().columns { "\n" } else { ", " })?;
    }
    Ok(())
}

/// Writes nested brackets without recursion, since a ruleset may let carriers nest to any depth.
fn write_inside(f: &mut Formatter<'_>, rules: &Rules, units: &[&Unit]) -> fmt::Result {
    let mut open: Vec<Option<UnitId>> = Vec::new();
    for unit in units {
        if unit.berth == 0 {
            open.push(unit.carrier);
            f.write_str("(")?;
        } else {
            while open.pop_if(|carrier| *carrier != unit.carrier).is_some() {
                f.write_str(")")?;
            }
            f.write_str(" ")?;
        }
        write_piece(f, rules, Piece::Unit(unit))?;
    }
    open.iter().try_for_each(|_| f.write_str(")"))
}

fn write_piece(f: &mut Formatter<'_>, rules: &Rules, piece: Piece<'_>) -> fmt::Result {
    let owner = piece.owner().map_or(0, |side| side.seat().0);
    match piece {
        Piece::Building(building) => {
            let kind = &rules[building.kind];
            write!(f, "{}{owner}", kind.code)?;
            write_attribute(f, "repair", building.repair_points, kind.repair_points)
        }
        Piece::Unit(unit) => {
            let kind = &rules[unit.kind];
            write!(f, "{}{owner}:id={}", kind.code, unit.id)?;
            write_attribute(f, "hp", unit.life, kind.life)?;
            write_attribute(f, "xp", unit.xp, Experience(0))?;
            write_attribute(f, "rest", unit.rest, 0)
        }
    }
}

fn write_attribute<T: Display + PartialEq>(f: &mut Formatter<'_>, key: &str, value: T, starting: T) -> fmt::Result {
    if value == starting { Ok(()) } else { write!(f, ":{key}={value}") }
}
