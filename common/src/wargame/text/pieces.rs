//! Reads one cell of board text: its terrain, its piece, and what is inside that.

use std::collections::{HashMap, HashSet};
use std::iter::Peekable;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::lines::Field;
use super::{MEMORY_KEYS, number};
use crate::fault::{Faults, Place, Problem, excerpt, problem};
use crate::game::Seat;
use crate::wargame::fog::{EXPOSED_TURNS, Glimpse, VIEWERS};
use crate::wargame::numbering::{is_of, numbers_after};
use crate::wargame::rules::MAX_POINTS;
use crate::wargame::v2::{
    Building, BuildingKind, BySide, Cell, Experience, Life, Load, Rules, Score, Side, TerrainKind, Unit, UnitId,
    UnitKind,
};

/// The most units in a game.
pub(in crate::wargame) const MAX_UNITS: usize = 10_000;
/// The most for each side, where units can be built.
pub(in crate::wargame) const MAX_ARMY: usize = MAX_UNITS / 2;
const SIGNS: [char; 4] = [':', '=', '(', ')'];

/// A word or a sign.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    place: Place,
}

type Failure = (Place, Problem);

/// A unit as read. Its id, and so its cargo's `carrier`, may not be known until the last row.
struct Draft {
    unit: Unit,
    id: Option<UnitId>,
    /// The rank of its carrier among the drafts.
    carrier: Option<usize>,
    place: Place,
}

/// A piece that the next ones may be inside.
struct Host<'a> {
    word: Token<'a>,
    owner: Option<Side>,
    /// Its rank among the drafts, if it is a unit.
    draft: Option<usize>,
    /// Its type, if it is a building.
    building: Option<BuildingKind>,
    capacity: Load,
    load: Load,
    count: u16,
}

/// The pieces read so far.
pub(super) struct Pieces<'a> {
    rules: &'a Rules,
    has_fog: bool,
    terrain_by_word: HashMap<String, TerrainKind>,
    drafts: Vec<Draft>,
    /// How many of those each side has.
    armies: BySide<usize>,
    buildings: Vec<Building>,
    /// Whether a piece could not be read, so that counts of pieces mean nothing.
    pub(super) has_gaps: bool,
}

impl<'a> Pieces<'a> {
    pub(super) fn new(rules: &'a Rules, has_fog: bool) -> Pieces<'a> {
        let names = rules.terrains().flat_map(|(kind, terrain)| [(&terrain.name.fr, kind), (&terrain.name.en, kind)]);
        let codes = rules.terrains().map(|(kind, terrain)| (&terrain.code, kind));
        let terrain_by_word = names.chain(codes).map(|(word, kind)| (fold(word), kind)).collect();
        let armies = BySide::default();
        Pieces { rules, has_fog, terrain_by_word, drafts: Vec::new(), armies, buildings: Vec::new(), has_gaps: false }
    }

    /// Reads a cell, keeps its pieces and gives its terrain.
    pub(super) fn read(&mut self, field: &Field, cell: Cell, faults: &mut Faults) -> Option<TerrainKind> {
        let mut tokens = tokens(field).peekable();
        let codes = || list(self.rules.terrains().map(|(_, terrain)| &terrain.code));
        let Some(word) = tokens.next() else {
            faults.add(field.place, problem!(EmptyCell, expected = codes()));
            return None;
        };
        let terrain = self.terrain_by_word.get(&fold(word.text)).copied();
        if terrain.is_none() {
            faults.add(word.place, problem!(UnknownTerrain, found = excerpt(word.text), expected = codes()));
            // A word with a digit is a piece whose terrain was left out, and what follows it would only mislead.
            if word.text.contains(|letter: char| letter.is_ascii_digit()) {
                self.has_gaps = true;
                return None;
            }
        }
        let known = self.drafts.len();
        if let Err(failure) = self.read_pieces(&mut tokens, cell, faults) {
            self.note_gap(failure, faults);
        }
        for Draft { unit, place, .. } in self.drafts[known..].iter().filter(|draft| draft.carrier.is_none()) {
            if terrain.is_some_and(|terrain| self.rules.cost_for(unit.kind, terrain).is_none()) {
                let found = &self.rules[unit.kind].code;
                faults.add(*place, problem!(BarredTerrain, found = found, terrain = excerpt(word.text)));
            }
        }
        terrain
    }

    fn note_gap(&mut self, (place, problem): Failure, faults: &mut Faults) {
        faults.add(place, problem);
        self.has_gaps = true;
    }

    fn read_pieces<'t>(
        &mut self,
        tokens: &mut Peekable<impl Iterator<Item = Token<'t>>>,
        cell: Cell,
        faults: &mut Faults,
    ) -> Result<(), Failure> {
        // Each open bracket, with its host unless that could not be read.
        let mut open: Vec<(Place, Option<Host<'t>>)> = Vec::new();
        let mut is_first = true;
        while let Some(word) = tokens.next() {
            if word.text == ")"
                && let Some((_, host)) = open.pop()
            {
                if let Some(Host { word, capacity, load, .. }) = host.filter(|host| host.load > host.capacity) {
                    let host = excerpt(word.text);
                    faults.add(word.place, problem!(Overloaded, host = host, load = load, capacity = capacity));
                }
                continue;
            } else if word.text.starts_with(SIGNS) {
                return Err((word.place, problem!(Unexpected, found = word.text)));
            } else if open.is_empty() && !is_first {
                return Err((word.place, problem!(SecondPiece, found = excerpt(word.text))));
            }
            is_first = false;
            let attributes = Attributes::read(tokens)?;
            let host = open.last_mut().and_then(|(_, host)| host.as_mut());
            let piece = match self.read_piece(word, attributes, cell, host, faults) {
                Ok(piece) => Some(piece),
                Err(failure) => {
                    self.note_gap(failure, faults);
                    None
                }
            };
            if let Some(bracket) = tokens.next_if(|token| token.text == "(") {
                open.push((bracket.place, piece));
            }
        }
        match open.last() {
            Some((bracket, _)) => Err((*bracket, problem!(UnclosedBracket))),
            None => Ok(()),
        }
    }

    fn read_piece<'t>(
        &mut self,
        word: Token<'t>,
        attributes: Attributes<'t>,
        cell: Cell,
        host: Option<&mut Host<'t>>,
        faults: &mut Faults,
    ) -> Result<Host<'t>, Failure> {
        let rules = self.rules;
        let code = word.text.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let found = excerpt(word.text);
        let owner = match &word.text[code.len()..] {
            "0" => Some(None),
            "1" => Some(Some(Side::One)),
            "2" => Some(Some(Side::Two)),
            _ => None,
        };
        let bad_owner = |expected: &str| (word.place, problem!(BadOwner, found = found, expected = expected));
        let piece =
            |owner, draft, building, capacity| Host { word, owner, draft, building, capacity, load: Load(0), count: 0 };

        if let Some((kind, unit)) = rules.units().find(|(_, unit)| unit.code.eq_ignore_ascii_case(code)) {
            let side = owner.flatten().ok_or_else(|| bad_owner("1, 2"))?;
            if self.drafts.len() == MAX_UNITS {
                return Err((word.place, problem!(TooManyUnits, limit = MAX_UNITS)));
            } else if self.armies[side] == MAX_ARMY && rules.can_build() {
                return Err((word.place, problem!(TooManyUnits, limit = MAX_ARMY)));
            }
            self.armies[side] += 1;
            let mut draft = self.draft(kind, side, cell, word.place, &attributes, faults);
            if let Some(host) = host {
                if host.owner != Some(side) {
                    faults.add(word.place, problem!(ForeignCargo, found = found));
                }
                let is_carried = host.draft.is_none_or(|rank| rules.carries(self.drafts[rank].unit.kind, kind));
                if !is_carried || host.building.is_some_and(|building| !rules.houses(building, kind)) {
                    faults.add(word.place, problem!(NotTaken, found = found, host = excerpt(host.word.text)));
                }
                draft.carrier = host.draft;
                draft.unit.berth = host.count;
                host.load = host.load + unit.load;
                host.count += 1;
            }
            self.drafts.push(draft);
            Ok(piece(Some(side), Some(self.drafts.len() - 1), None, unit.capacity))
        } else if let Some((kind, building)) = rules.buildings().find(|(_, kind)| kind.code.eq_ignore_ascii_case(code))
        {
            let owner = owner.ok_or_else(|| bad_owner("1, 2, 0"))?;
            if host.is_some() {
                return Err((word.place, problem!(BuildingInside, found = found)));
            }
            self.build(kind, owner, cell, &attributes, faults);
            Ok(piece(owner, None, Some(kind), building.capacity))
        } else {
            let codes = rules.units().map(|(_, unit)| &unit.code).chain(rules.buildings().map(|(_, kind)| &kind.code));
            Err((word.place, problem!(UnknownPiece, found = found, expected = list(codes))))
        }
    }

    fn draft(
        &self,
        kind: UnitKind,
        side: Side,
        cell: Cell,
        place: Place,
        attributes: &Attributes<'_>,
        faults: &mut Faults,
    ) -> Draft {
        let life = self.rules[kind].life;
        let max_xp = self.rules[kind].max_xp;
        let allowed = [
            ("id", 0..=u32::MAX),
            ("hp", 1..=life.0.into()),
            ("xp", 0..=max_xp.0.into()),
            ("rest", 0..=u8::MAX.into()),
            ("exposed", 0..=EXPOSED_TURNS.into()),
        ];
        let [id, hp, xp, rest, exposed] = attributes.values(allowed, 4, faults);
        let unit = Unit {
            life: hp.map_or(life, |hp| Life(hp as u16)),
            xp: Experience(xp.unwrap_or(0) as u16),
            rest: rest.unwrap_or(0) as u8,
            exposed: exposed.filter(|_| self.has_fog).unwrap_or(0) as u8,
            ..Unit::fresh(self.rules, UnitId(0), kind, side, cell)
        };
        Draft { unit, id: id.map(UnitId), carrier: None, place }
    }

    fn build(
        &mut self,
        kind: BuildingKind,
        owner: Option<Side>,
        cell: Cell,
        attributes: &Attributes<'_>,
        faults: &mut Faults,
    ) {
        let mut building = Building::fresh(self.rules, kind, owner, cell);
        let repair_range = || 0..=building.repair_points.0.into();
        let [[owner0, repair0], [owner1, repair1], [owner2, repair2]] =
            MEMORY_KEYS.map(|[owner, repair]| [(owner, 0..=2), (repair, repair_range())]);
        let own = ("repair", repair_range());
        let allowed = [own, ("points", 0..=MAX_POINTS.into()), owner0, repair0, owner1, repair1, owner2, repair2];
        let [repair, points, glimpses @ ..] = attributes.values(allowed, 2, faults);
        building.repair_points = repair.map_or(building.repair_points, |points| Life(points as u16));
        building.points = points.map_or(building.points, Score);
        for (viewer, known) in VIEWERS.into_iter().zip(glimpses.chunks(2)).filter(|_| self.has_fog) {
            let owner = known[0].map_or(owner, |seat| Side::of(Seat(seat as u8)));
            let repair_points = known[1].map_or(building.repair_points, |points| Life(points as u16));
            building.remember(viewer, Glimpse { owner, repair_points });
        }
        self.buildings.push(building);
    }

    /// In fog, no unit's number may depend on the other side's units. So those without one get their side's next.
    fn number_by_side(&mut self) {
        let taken: HashSet<_> = self.drafts.iter().filter_map(|draft| draft.id).collect();
        for side in Side::BOTH {
            let given = self.drafts.iter().filter(|draft| draft.unit.side == side).filter_map(|draft| draft.id);
            let highest = given.filter(|id| is_of(side, *id)).max().unwrap_or(UnitId(0));
            let mut free = numbers_after(side, highest).filter(|id| !taken.contains(id));
            for draft in self.drafts.iter_mut().filter(|draft| draft.unit.side == side && draft.id.is_none()) {
                draft.id = free.next();
            }
        }
    }

    /// Numbers the units that have no id, and gives all the pieces.
    pub(super) fn finish(mut self, faults: &mut Faults) -> (Vec<Unit>, Vec<Building>) {
        if self.has_fog {
            self.number_by_side();
        }
        let mut highest = self.drafts.iter().filter_map(|draft| draft.id).max().unwrap_or(UnitId(0));
        let mut taken = HashSet::new();
        let mut units: Vec<Unit> = Vec::with_capacity(self.drafts.len());
        for draft in self.drafts {
            if let Some(id) = draft.id {
                let is_new = taken.insert(id);
                if !is_new {
                    faults.add(draft.place, problem!(RepeatedId, found = id));
                }
            } else if let Some(next) = highest.0.checked_add(1) {
                highest = UnitId(next);
            } else {
                faults.add(draft.place, problem!(NoIdLeft, limit = u32::MAX));
            }
            let carrier = draft.carrier.map(|rank| units[rank].id);
            units.push(Unit { id: draft.id.unwrap_or(highest), carrier, ..draft.unit });
        }
        (units, self.buildings)
    }
}

/// The `:key=value` pairs after a piece.
struct Attributes<'a>(Vec<[Token<'a>; 2]>);

impl<'a> Attributes<'a> {
    fn read(tokens: &mut Peekable<impl Iterator<Item = Token<'a>>>) -> Result<Attributes<'a>, Failure> {
        let is_word = |token: &Token<'_>| !token.text.starts_with(SIGNS);
        let mut pairs = Vec::new();
        while let Some(colon) = tokens.next_if(|token| token.text == ":") {
            let key = tokens.next_if(is_word).ok_or((colon.place, problem!(Unexpected, found = ":")))?;
            let value = tokens.next_if(|token| token.text == "=").and_then(|_| tokens.next_if(is_word));
            pairs.push([key, value.ok_or_else(|| (key.place, problem!(BareAttribute, found = excerpt(key.text))))?]);
        }
        Ok(Attributes(pairs))
    }

    /// The value of each allowed attribute, if it is given and within its range.
    ///
    /// A fault suggests only the first `typed` of them. The others are for saves in fog.
    fn values<const N: usize>(
        &self,
        allowed: [(&str, RangeInclusive<u32>); N],
        typed: usize,
        faults: &mut Faults,
    ) -> [Option<u32>; N] {
        let mut values = [None; N];
        for [key, value] in &self.0 {
            let found = excerpt(key.text);
            match allowed.iter().position(|(name, _)| name.eq_ignore_ascii_case(key.text)) {
                None => {
                    let expected = list(allowed[..typed].iter().map(|(name, _)| name));
                    faults.add(key.place, problem!(UnknownAttribute, found = found, expected = expected));
                }
                Some(at) if values[at].is_some() => faults.add(key.place, problem!(RepeatedAttribute, found = found)),
                Some(at) => {
                    let (name, range) = allowed[at].clone();
                    values[at] = faults.note(value.place, number(name, value.text, range));
                }
            }
        }
        values
    }
}

fn tokens(field: &Field) -> impl Iterator<Item = Token<'_>> {
    let mut rest = field.text.as_str();
    let mut place = field.place;
    std::iter::from_fn(move || {
        let start = rest.trim_start();
        place = place.right(rest[..rest.len() - start.len()].chars().count());
        let end = start.find(|letter: char| letter.is_whitespace() || SIGNS.contains(&letter));
        let (text, after) = start.split_at(end.map_or(start.len(), |end| end.max(1)));
        rest = after;
        let token = Token { text, place };
        place = place.right(text.chars().count());
        (!text.is_empty()).then_some(token)
    })
}

/// A word in lower case and without accents.
fn fold(word: &str) -> String {
    word.nfd().filter(|letter| !is_combining_mark(*letter)).flat_map(char::to_lowercase).collect()
}

fn list(words: impl Iterator<Item = impl ToString>) -> String {
    words.map(|word| word.to_string()).collect::<Vec<_>>().join(", ")
}
