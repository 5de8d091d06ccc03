//! Writes board text, always in the same spelling.

use std::fmt::{self, Display, Formatter, Write};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::lines::header_value;
use super::{COMPUTER_NOTE, CUSTOM_RULES, HIDDEN, MEMORY_KEYS};
use crate::wargame::contents::Contents;
use crate::wargame::fog::VIEWERS;
use crate::wargame::v2::{
    Arrival, Cell, Mission, Order, Piece, Position, Rules, Save, Side, Situation, ToPlay, Unit, UnitId, View,
};

/// What a `rule` line may not hold as it is, because a spreadsheet or the reader would act on it.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b',').add(b';').add(b'#');

/// The text of a file.
impl Display for Save {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_headers(f, &self.situation)?;
        for side in Side::BOTH {
            if let Some(level) = self.computers[side] {
                writeln!(f, "{COMPUTER_NOTE} {side} {level}")?;
            }
        }
        let attacker = Side::attacker(self.situation.turn);
        write_orders(f, &self.orders[attacker])?;
        write_orders(f, &self.orders[attacker.enemy()])?;
        f.write_str(&rows(&self.situation.position))
    }
}

/// The body of a Board frame.
impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Heading(self), rows(&self.situation.position))
    }
}

/// Writes the text of several views of one moment. Without fog they have the same rows, which it writes once.
#[doc(hidden)]
#[derive(Default)]
pub struct ViewWriter {
    last_rows: Option<(Position, String)>,
}

impl ViewWriter {
    /// The same as the view's `to_string`.
    pub fn write(&mut self, view: &View) -> String {
        /// Enough for the usual headers and a dozen orders.
        const USUAL_HEADING: usize = 512;

        let position = &view.situation.position;
        self.last_rows.take_if(|(last, _)| last != position);
        let (_, rows) = self.last_rows.get_or_insert_with(|| (position.clone(), rows(position)));
        let mut text = String::with_capacity(USUAL_HEADING + rows.len());
        write!(text, "{}", Heading(view)).expect("memory takes any text");
        text + rows
    }
}

/// The lines of a view that come before its rows.
struct Heading<'a>(&'a View);

impl Display for Heading<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Heading(view) = self;
        write_headers(f, &view.situation)?;
        match view.to_play {
            ToPlay::Nobody => writeln!(f, "to-play: none")?,
            ToPlay::Only(side) => writeln!(f, "to-play: {side}")?,
            ToPlay::Both => writeln!(f, "to-play: both")?,
        }
        if let Some(side) = view.side {
            writeln!(f, "seat: {side}")?;
        }
        write_orders(f, &view.orders)
    }
}

fn write_headers(f: &mut Formatter<'_>, situation: &Situation) -> fmt::Result {
    let Situation { name, position, turn, conditions, ending, has_fog, points_to_win, mission } = situation;
    writeln!(f, "format: {}", situation.format())?;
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
    if *has_fog {
        writeln!(f, "fog: yes")?;
    }
    if let Some(goal) = points_to_win {
        writeln!(f, "points-to-win: {goal}")?;
    }
    if position.rules().can_build() {
        write_pair(f, "supply", |side| position.supply(side))?;
    }
    if position.has_objectives() {
        write_pair(f, "points", |side| position.points(side))?;
    }
    if let Some(mission) = mission {
        write_mission(f, mission, position.rules())?;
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

fn write_mission(f: &mut Formatter<'_>, Mission { tag, goal, arrivals }: &Mission, rules: &Rules) -> fmt::Result {
    if !tag.is_empty() {
        writeln!(f, "mission: {tag}")?;
    }
    writeln!(f, "goal: {goal}")?;
    for Arrival { turn, kind, side, at } in arrivals {
        writeln!(f, "arrival: {turn} {} {side} {} {}", rules.code(*kind), at.column, at.row)?;
    }
    Ok(())
}

fn write_pair<T: Display>(f: &mut Formatter<'_>, key: &str, value: impl Fn(Side) -> Option<T>) -> fmt::Result {
    let [first, second] = Side::BOTH.map(|side| value(side).map_or(HIDDEN.into(), |number| number.to_string()));
    writeln!(f, "{key}: {first} {second}")
}

fn write_rules(f: &mut Formatter<'_>, rules: &Rules) -> fmt::Result {
    if let Some(name) = rules.built_in_name() {
        return writeln!(f, "rules: {name}");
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

/// A daemon writes these twice a turn, so they go straight to bytes and not through a formatter.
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
    let seat = |owner: Option<Side>| owner.map_or(0, |side| side.seat().0.into());
    let code = match piece {
        Piece::Building(building) => &rules[building.kind].code,
        Piece::Unit(unit) => &rules[unit.kind].code,
    };
    text.extend_from_slice(code.as_bytes());
    text.extend_from_slice(itoa::Buffer::new().format(seat(piece.owner())).as_bytes());
    let mut attribute = |key: &str, number: u32, usual: Option<u32>| {
        if usual != Some(number) {
            text.push(b':');
            text.extend_from_slice(key.as_bytes());
            text.push(b'=');
            text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
    };
    match piece {
        Piece::Building(building) => {
            let kind = &rules[building.kind];
            let repair_points = building.repair_points.0.into();
            attribute("repair", repair_points, Some(kind.repair_points.0.into()));
            attribute("points", building.points.0, Some(kind.points.0));
            for (viewer, [owner_key, repair_key]) in VIEWERS.into_iter().zip(MEMORY_KEYS) {
                let known = building.last_glimpse(viewer);
                attribute(owner_key, seat(known.owner), Some(seat(building.owner)));
                attribute(repair_key, known.repair_points.0.into(), Some(repair_points));
            }
        }
        Piece::Unit(unit) => {
            attribute("id", unit.id.0, None);
            attribute("hp", unit.life.0.into(), Some(rules[unit.kind].life.0.into()));
            attribute("xp", unit.xp.0.into(), Some(0));
            attribute("rest", unit.rest.into(), Some(0));
            attribute("exposed", unit.exposed.into(), Some(0));
        }
    }
}
