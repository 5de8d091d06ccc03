//! Writes board text, always in the same spelling.

use std::fmt::{self, Display, Formatter};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::lines::header_value;
use super::{CUSTOM_RULES, FORMAT};
use crate::wargame::contents::Contents;
use crate::wargame::{Cell, Order, Piece, Position, Rules, Save, Side, Situation, ToPlay, Unit, UnitId, View};

/// What a `rule` line may not hold as it is, because a spreadsheet or the reader would act on it.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b',').add(b';').add(b'#');

/// The text of a file.
impl Display for Save {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_headers(f, &self.situation)?;
        let attacker = Side::attacker(self.situation.turn);
        write_orders(f, &self.orders[attacker])?;
        write_orders(f, &self.orders[attacker.enemy()])?;
        f.write_str(&rows(&self.situation.position))
    }
}

/// The body of a Board frame.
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
        f.write_str(&rows(&self.situation.position))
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
    if let Some(reason) = ending.reason {
        writeln!(f, "ended-by: {}", <&str>::from(reason.in_board_text()))?;
    }
    Ok(())
}

fn write_rules(f: &mut Formatter<'_>, rules: &Rules) -> fmt::Result {
    if rules.is_classic() {
        return writeln!(f, "rules: {}", Rules::CLASSIC);
    }
    writeln!(f, "rules: {CUSTOM_RULES}")?;
    for line in rules.canonical().lines().filter(|line| !line.is_empty()) {
        writeln!(f, "rule: {}", utf8_percent_encode(line, ESCAPED))?;
    }
    Ok(())
}

fn write_orders(f: &mut Formatter<'_>, orders: &[Order]) -> fmt::Result {
    for order in orders {
        writeln!(f, "order: {order}")?;
    }
    Ok(())
}

/// A daemon writes these for each viewer, twice a turn, so they go straight to bytes and not through a formatter.
fn rows(position: &Position) -> String {
    let rules = position.rules();
    let size = position.size();
    let contents = Contents::new(position.units().iter().filter(|unit| position.host(unit).is_some()));
    let mut text = Vec::with_capacity(3 * size.area() + 32 * position.units().len());
    for (row, terrains) in (0..).zip(position.ground().rows()) {
        for (column, terrain) in (0..).zip(terrains) {
            let cell = Cell { column, row };
            match (rules[*terrain].code.as_bytes(), position.is_taken(cell)) {
                (&[letter], false) => text.extend_from_slice(&[letter, b',', b' ']),
                (code, _) => {
                    text.extend_from_slice(code);
                    if let Some(piece) = position.piece(cell) {
                        text.push(b' ');
                        write_piece(&mut text, rules, piece);
                        write_inside(&mut text, rules, &contents.all_inside(piece));
                    }
                    text.extend_from_slice(b", ");
                }
            }
        }
        text.truncate(text.len() - ", ".len());
        text.push(b'\n');
    }
    String::from_utf8(text).expect("it is made of texts")
}

/// Writes nested brackets without recursion, since a ruleset may let carriers nest to any depth.
fn write_inside(text: &mut Vec<u8>, rules: &Rules, units: &[&Unit]) {
    let mut open: Vec<Option<UnitId>> = Vec::new();
    for unit in units {
        if unit.berth == 0 {
            open.push(unit.carrier);
            text.push(b'(');
        } else {
            while open.pop_if(|carrier| *carrier != unit.carrier).is_some() {
                text.push(b')');
            }
            text.push(b' ');
        }
        write_piece(text, rules, Piece::Unit(unit));
    }
    text.extend(open.iter().map(|_| b')'));
}

fn write_piece(text: &mut Vec<u8>, rules: &Rules, piece: Piece<'_>) {
    let owner = piece.owner().map_or(0, |side| side.seat().0);
    let mut write = |before: &str, number: u32, usual: Option<u16>| {
        if usual.map(u32::from) != Some(number) {
            text.extend_from_slice(before.as_bytes());
            text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
    };
    match piece {
        Piece::Building(building) => {
            let kind = &rules[building.kind];
            write(&kind.code, owner.into(), None);
            write(":repair=", building.repair_points.0.into(), Some(kind.repair_points.0));
        }
        Piece::Unit(unit) => {
            let kind = &rules[unit.kind];
            write(&kind.code, owner.into(), None);
            write(":id=", unit.id.0, None);
            write(":hp=", unit.life.0.into(), Some(kind.life.0));
            write(":xp=", unit.xp.0.into(), Some(0));
            write(":rest=", unit.rest.into(), Some(0));
        }
    }
}
