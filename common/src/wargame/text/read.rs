//! Turns board text into a game, or into the list of all that is wrong with it.

use std::sync::Arc;

use super::headers::Headers;
use super::lines::{self, Field, Line, Row};
use super::pieces::Pieces;
use super::{FORMAT, mission};
use crate::fault::{Faults, Place, excerpt, problem};
use crate::wargame::position::Account;
use crate::wargame::v2::{
    Action, Building, BySide, Cell, Draft, Ground, Order, Plan, Position, Refusal, Rules, Save, Score, Side, Situation,
    Size, Supply, Turn, Unit, View,
};

/// Checking stops after this many orders that do not hold, since each may cost a search of the whole board.
const MAX_ILLEGAL_ORDERS: usize = 10;
const ORDER_FORMS: &str = "ID move COLUMN ROW [aboard ID] | ID attack ID | ID repair POINTS | ID build TYPE COLUMN ROW";

impl Save {
    /// Reads a map or a saved game. It is played by `default_rules` unless it names or carries its own.
    pub fn read(text: &str, default_rules: &Arc<Rules>) -> Result<Save, Faults> {
        Reading::of_format(FORMAT).save(text, default_rules)
    }

    /// The same with or without fog, whatever the text says. In fog, units without a number get one of their side's.
    pub fn read_with_fog(text: &str, default_rules: &Arc<Rules>, has_fog: bool) -> Result<Save, Faults> {
        Reading { has_fog: Some(has_fog), ..Reading::of_format(FORMAT) }.save(text, default_rules)
    }
}

impl Draft {
    /// Reads a map that may lack an army or a headquarters.
    pub fn read(text: &str, default_rules: &Arc<Rules>) -> Result<Draft, Faults> {
        let (save, _) = read(text, default_rules, Reading::of_format(FORMAT), Purpose::Draft)?;
        Ok(Draft::from(&save.situation))
    }
}

impl View {
    /// Reads the body of a Board frame from a daemon.
    pub fn read(text: &str) -> Result<View, Faults> {
        Reading::of_format(FORMAT).view(text)
    }
}

/// How a text is read.
#[derive(Clone, Copy)]
pub(in crate::wargame) struct Reading {
    /// The newest that the reader knows.
    format: u32,
    /// In place of the header.
    has_fog: Option<bool>,
}

impl Reading {
    pub(in crate::wargame) fn of_format(format: u32) -> Reading {
        Reading { format, has_fog: None }
    }

    pub(in crate::wargame) fn save(self, text: &str, default_rules: &Arc<Rules>) -> Result<Save, Faults> {
        read(text, default_rules, self, Purpose::Play).map(|(save, _)| save)
    }

    pub(in crate::wargame) fn view(self, text: &str) -> Result<View, Faults> {
        let (Save { situation, orders, .. }, headers) = read(text, &Rules::classic(), self, Purpose::View)?;
        let mut faults = Faults::default();
        let to_play = headers.to_play(&mut faults);
        let side = headers.seat(&mut faults);
        let orders = side.map_or_else(Vec::new, |side| orders[side].clone());
        faults.or(View::new(situation, to_play, side, orders))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Play,
    /// In fog, it may lack a whole army.
    View,
    Draft,
}

/// The rows of a text. Those past the largest board are counted and not kept.
#[derive(Default)]
struct Rows {
    kept: Vec<Row>,
    count: usize,
    last_line: usize,
}

fn read(text: &str, default_rules: &Arc<Rules>, reading: Reading, purpose: Purpose) -> Result<(Save, Headers), Faults> {
    let mut faults = Faults::default();
    let (headers, rows) = sort_lines(text, &mut faults);
    headers.check_format(reading.format, &mut faults)?;
    let name = headers.name(&mut faults);
    let turn = headers.turn(&mut faults);
    let conditions = headers.conditions(turn, &mut faults);
    let ending = headers.ending(&mut faults);
    let has_fog = headers.has_fog(&mut faults);
    let has_fog = reading.has_fog.unwrap_or(has_fog);
    let is_partial = has_fog && purpose == Purpose::View;
    let goal = headers.points_to_win(&mut faults);
    let supply = headers.pair("supply", is_partial, &mut faults);
    let points = headers.pair("points", is_partial, &mut faults);
    let size = measure(&rows, headers.size(&mut faults), &mut faults);
    let orders = parse_orders(&headers.orders, &mut faults);
    let rules = headers.rules(default_rules, &mut faults);
    let (Some(rules), Some(size)) = (rules, size) else { return Err(faults) };

    let mut pieces = Pieces::new(&rules, has_fog);
    let mut terrain = Vec::with_capacity(size.area());
    for (row, Row { cells, .. }) in (0..).zip(&rows.kept) {
        for (column, field) in (0..).zip(cells) {
            if let Some(kind) = pieces.read(field, Cell::new(column, row), &mut faults) {
                terrain.push(kind);
            }
        }
    }
    let is_countable = !pieces.has_gaps && rows.count == usize::from(size.rows);
    let (units, buildings) = pieces.finish(&mut faults);
    let is_checked = purpose != Purpose::Draft && !is_partial && is_countable;
    if is_checked && turn == Turn::FIRST && ending.is_none() {
        check_opening(&rules, &units, &buildings, &rows, &mut faults);
    }
    let has_objectives = buildings.iter().any(|building| building.points > Score(0));
    if let Some((_, place)) = goal.filter(|_| is_checked && !has_objectives) {
        faults.add(place, problem!(NoObjective));
    }
    if !faults.is_empty() {
        return Err(faults);
    }

    let accounts = BySide::new(|side| Account {
        supply: if rules.can_build() { supply[side].map(Supply) } else { Some(Supply(0)) },
        points: if has_objectives { points[side].map(Score) } else { Some(Score(0)) },
    });
    let position = Position::new(Ground::new(rules, size, terrain), units, buildings, accounts);
    let points_to_win = goal.map(|(points, _)| points);
    let mission = mission::read(&headers, &position, &mut faults);
    let mut situation = Situation { name, position, turn, conditions, ending, has_fog, points_to_win, mission };
    if !is_partial {
        situation.ending = ending.or_else(|| situation.destruction());
    }
    let orders = check_orders(&situation, &orders, &mut faults);
    faults.or((Save { situation, orders, computers: headers.computers }, headers))
}

fn sort_lines(text: &str, faults: &mut Faults) -> (Headers, Rows) {
    let mut headers = Headers::default();
    let mut rows = Rows::default();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        rows.last_line = number;
        match lines::read(line, number, faults) {
            Some(Line::Header { key, value }) => {
                if rows.count > 0 {
                    faults.add(key.place, problem!(LateHeader, found = excerpt(&key.text)));
                }
                headers.add(key, value, faults);
            }
            Some(Line::Row(row)) => {
                rows.count += 1;
                if rows.count <= Size::MAX.rows.into() {
                    rows.kept.push(row);
                }
            }
            None => headers.add_comment(line),
        }
    }
    (headers, rows)
}

/// The board's size: as announced, or else by the length that most rows have.
fn measure(rows: &Rows, announced: Option<(Size, Place)>, faults: &mut Faults) -> Option<Size> {
    let peers = |row: &&Row| rows.kept.iter().filter(|other| other.length == row.length).count();
    let Some(typical) = rows.kept.iter().rev().max_by_key(peers) else {
        faults.add(Place { line: rows.last_line.max(1), column: 1 }, problem!(NoRows));
        return None;
    };
    if typical.length > Size::MAX.columns.into() || rows.count > Size::MAX.rows.into() {
        let found = format!("{}x{}", typical.length, rows.count);
        faults.add(typical.cells[0].place, problem!(BoardTooLarge, found = found, limit = Size::MAX));
        return None;
    }
    let size = announced.map_or(Size { columns: typical.length as u8, rows: rows.count as u8 }, |(size, _)| size);
    if let Some((_, place)) = announced.filter(|_| rows.count != usize::from(size.rows)) {
        faults.add(place, problem!(RowCount, found = rows.count, expected = size.rows));
    }
    for row in rows.kept.iter().filter(|row| row.length != usize::from(size.columns)) {
        let odd_cell = &row.cells[usize::from(size.columns).min(row.cells.len() - 1)];
        faults.add(odd_cell.place, problem!(RowLength, found = row.length, expected = size.columns));
    }
    Some(size)
}

fn check_opening(rules: &Rules, units: &[Unit], buildings: &[Building], rows: &Rows, faults: &mut Faults) {
    let place = |cell: Cell| rows.kept[usize::from(cell.row)].cells[usize::from(cell.column)].place;
    let corner = Cell::new(0, 0);
    for side in Side::BOTH {
        if !units.iter().any(|unit| unit.side == side) {
            faults.add(place(corner), problem!(NoUnit, side = side));
        }
        let is_headquarters = |building: &&Building| building.owner == Some(side) && rules[building.kind].headquarters;
        let found: Vec<_> = buildings.iter().filter(is_headquarters).collect();
        if found.len() != 1 {
            let cell = found.get(1).map_or(corner, |second| second.cell);
            faults.add(place(cell), problem!(Headquarters, side = side, found = found.len()));
        }
    }
}

fn parse_orders(lines: &[Field], faults: &mut Faults) -> Vec<(Place, Order)> {
    let mut orders = Vec::new();
    for Field { text, place } in lines {
        match Order::parse(text) {
            Some(order) => orders.push((*place, order)),
            None => {
                faults.add(*place, problem!(BadValue, key = "order", found = excerpt(text), expected = ORDER_FORMS))
            }
        }
    }
    orders
}

fn check_orders(situation: &Situation, orders: &[(Place, Order)], faults: &mut Faults) -> BySide<Vec<Order>> {
    let mut holding = BySide::<Vec<Order>>::default();
    if orders.is_empty() {
        return holding;
    }
    let position = &situation.position;
    let outlooks = BySide::new(|side| situation.outlook(Some(side)));
    let mut plans = BySide::new(|side| Plan::new(outlooks[side].situation(), side));
    for &(place, order) in orders {
        let side = match order.action {
            _ if situation.ending.is_some() => Err(Refusal::GameOver),
            Action::Build { at, .. } => position.building(at).and_then(|it| it.owner).ok_or(Refusal::NotBuiltHere),
            _ => position.unit(order.unit).map(|unit| unit.side).ok_or(Refusal::NoSuchUnit),
        };
        let mut push = |side: Side| {
            plans[side].push(outlooks[side].seen_order(order).ok_or(Refusal::NoTarget)?)?;
            holding[side].push(order);
            Ok(())
        };
        if let Err(refusal) = side.and_then(&mut push) {
            faults.add(place, problem!(IllegalOrder, found = order, refusal = refusal));
        }
        if faults.listed().len() >= MAX_ILLEGAL_ORDERS {
            break;
        }
    }
    holding
}
