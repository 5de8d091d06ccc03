//! Reads a campaign's file and its maps, and names each fault with its line.

use std::collections::BTreeSet;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::{Campaign, Chapter, Medal, StoryEvent, Text};
use crate::cause::cause;
use crate::data::{self, within};
use crate::fault::{Faults, Place, excerpt, problem};
use crate::game::Level;
use crate::wargame::side::read_side;
use crate::wargame::text::{MAX_ARMY, MAX_ARRIVALS};
use crate::wargame::v2::{
    Arrival, Building, Cell, Draft, Goal, Position, Rules, Save, Side, Situation, Turn, TypeCode,
};

const FORMAT: u32 = 1;
/// Room for maps that are written into the file.
const MAX_BYTES: usize = 1 << 20;
const MAX_MISSIONS: usize = 50;
const MAX_MEDALS: usize = 3;
const MAX_ID_LENGTH: usize = 32;
const MAX_TEXT_LENGTH: usize = 600;
const MAX_TURNS: u16 = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(deserialize_with = "identifier")]
    campaign: String,
    name: Text,
    map: Spanned<String>,
    mission: Spanned<Vec<Spanned<MissionTable>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MissionTable {
    #[serde(deserialize_with = "identifier")]
    id: String,
    name: Text,
    map: Spanned<String>,
    place: Spanned<Cell>,
    briefing: Text,
    lesson: Option<Text>,
    debriefing: Option<Text>,
    goal: Spanned<GoalTable>,
    #[serde(deserialize_with = "within::<_, _, 1, MAX_TURNS>")]
    turns: u32,
    #[serde(default)]
    medals: Vec<Spanned<Medal>>,
    #[serde(default)]
    event: Vec<Spanned<EventTable>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum GoalTable {
    Win,
    Take(Vec<Cell>),
    Hold(Vec<Cell>),
    Escort { unit: Cell, to: Vec<Cell> },
    Reach { units: u16, at: Vec<Cell> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EventTable {
    turn: Spanned<u32>,
    from: Option<Level>,
    who: Option<Text>,
    says: Option<Text>,
    #[serde(default)]
    arrive: Vec<Spanned<ArrivalTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArrivalTable {
    unit: TypeCode,
    #[serde(deserialize_with = "read_side")]
    side: Side,
    at: Cell,
}

fn identifier<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let id = String::deserialize(input)?;
    let is_plain = id.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-');
    if is_plain && (1..=MAX_ID_LENGTH).contains(&id.len()) {
        return Ok(id);
    }
    Err(Error::custom(cause!(BadId, found = excerpt(&id), limit = MAX_ID_LENGTH)))
}

/// A text may be written over several lines, which are joined.
pub(super) fn prose<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    if (1..=MAX_TEXT_LENGTH).contains(&text.chars().count()) && !text.contains(char::is_control) {
        return Ok(text);
    }
    Err(Error::custom(cause!(BadText, limit = MAX_TEXT_LENGTH)))
}

fn spelt(cell: Cell) -> String {
    format!("[{}, {}]", cell.column, cell.row)
}

/// A cause, with the offset in the file of what it is about.
type Flaw = (usize, String);

fn flaw<T>(at: &Spanned<T>, cause: String) -> Flaw {
    (at.span().start, cause)
}

impl Campaign {
    /// Whether a text is meant as a campaign, whole or not.
    pub fn is_meant(text: &str) -> bool {
        data::has_key(text, "campaign") || text.lines().any(|line| line.trim_start().starts_with("[[mission"))
    }

    /// Reads a campaign. `read_map` gives the text of a map that lies beside it, or says why it cannot.
    pub fn read(text: &str, read_map: impl Fn(&str) -> Result<String, String>) -> Result<Campaign, Faults> {
        let file: File = data::read(text, FORMAT, MAX_BYTES)?;
        let draft = |board: &str| Ok(Draft::read(board, &Rules::great_war())?.situation().position);
        let theatre =
            open_map(&file.map, &read_map, draft).map_err(|(offset, cause)| data::fault(text, offset, &cause))?;
        let found = file.mission.get_ref().len();
        if !(1..=MAX_MISSIONS).contains(&found) {
            let cause = cause!(TypeCount, found = found, table = "mission", limit = MAX_MISSIONS);
            return Err(data::fault(text, file.mission.span().start, &cause));
        }
        let mut faults = Faults::default();
        let mut chapters = Vec::<Chapter>::new();
        for table in file.mission.into_inner() {
            let MissionTable { id, place, .. } = table.get_ref();
            let chapter = if chapters.iter().any(|known| known.id == *id) {
                Err(flaw(&table, cause!(RepeatedMission, found = id)))
            } else if chapters.iter().any(|known| known.place == *place.get_ref()) {
                Err(flaw(place, cause!(RepeatedCell, found = spelt(*place.get_ref()))))
            } else {
                table.into_inner().chapter(&theatre, &read_map)
            };
            match chapter {
                Ok(chapter) => chapters.push(chapter),
                Err((offset, cause)) => faults.add(Place::of_offset(text, offset), problem!(Ruleset, cause = cause)),
            }
        }
        faults.or(Campaign { id: file.campaign, name: file.name, theatre, chapters })
    }
}

/// A `map` is the name of a file, or else has several lines, and is the board text itself.
fn open_map<T>(
    map: &Spanned<String>,
    read_map: impl Fn(&str) -> Result<String, String>,
    parse: impl Fn(&str) -> Result<T, Faults>,
) -> Result<T, Flaw> {
    let name = map.get_ref();
    if name.contains('\n') {
        return parse(name).map_err(|faults| flaw(map, cause!(InBoard, detail = faults)));
    }
    if name.contains(['/', '\\', ':']) {
        return Err(flaw(map, cause!(MapElsewhere, found = excerpt(name))));
    }
    let parsed = read_map(name).and_then(|text| parse(&text).map_err(|faults| faults.to_string()));
    parsed.map_err(|detail| flaw(map, cause!(InMap, found = excerpt(name), detail = detail)))
}

impl MissionTable {
    fn chapter(self, theatre: &Position, read_map: impl Fn(&str) -> Result<String, String>) -> Result<Chapter, Flaw> {
        let mut map = open_map(&self.map, read_map, |board| Save::read(board, &Rules::great_war()))?.situation;
        if map.ending.is_some() || map.turn != Turn::FIRST {
            return Err(flaw(&self.map, cause!(NotANewGame)));
        }
        map.name = self.name.en.chars().take(MAX_ID_LENGTH * 2).collect();
        map.conditions.turn_limit = Some(Turn(self.turns));
        let place = *self.place.get_ref();
        if !theatre.size().contains(place) {
            return Err(flaw(&self.place, cause!(OffMap, found = spelt(place))));
        }
        let goal = self.goal.get_ref().goal(&map.position).map_err(|cause| flaw(&self.goal, cause))?;
        let mut events = Vec::new();
        let mut arrivals = 0;
        for event in self.event {
            arrivals += event.get_ref().arrive.len();
            if arrivals > MAX_ARRIVALS {
                return Err(flaw(&event, cause!(TooMany, what = "arrive", limit = MAX_ARRIVALS)));
            }
            if event.get_ref().says.is_none() && event.get_ref().arrive.is_empty() {
                return Err(flaw(&event, cause!(EmptyEvent)));
            }
            events.push(event.into_inner().story_event(&map)?);
        }
        let most_units = most_units(&map.position, &events);
        if matches!(goal, Goal::Reach(count, _) if usize::from(count) > most_units) {
            return Err(flaw(&self.goal, cause!(TooFewUnits, limit = most_units)));
        }
        check_medals(&self.medals, &map, most_units)?;
        let MissionTable { id, name, briefing, lesson, debriefing, medals, .. } = self;
        let medals = data::unspanned(medals);
        Ok(Chapter { id, name, place, briefing, lesson, debriefing, map, goal, medals, events })
    }
}

/// How many units the first side could ever have.
fn most_units(position: &Position, events: &[StoryEvent]) -> usize {
    let rules = position.rules();
    let builds = |building: &Building| rules.units().any(|(kind, _)| rules.builds(building.kind, kind));
    if position.buildings().iter().any(builds) {
        return MAX_ARMY;
    }
    let arrivals = events.iter().flat_map(|event| &event.arrivals);
    position.army(Side::One).count() + arrivals.filter(|arrival| arrival.side == Side::One).count()
}

fn check_medals(medals: &[Spanned<Medal>], map: &Situation, most_units: usize) -> Result<(), Flaw> {
    if let Some(extra) = medals.get(MAX_MEDALS) {
        return Err(flaw(extra, cause!(TooMany, what = "medals", limit = MAX_MEDALS)));
    }
    let last = map.conditions.turn_limit.unwrap_or(Turn::LAST);
    for medal in medals {
        let cause = match *medal.get_ref() {
            Medal::Owns(cell) if map.position.building(cell).is_none() => cause!(NoBuilding, found = spelt(cell)),
            Medal::Survivors(count) if usize::from(count) > most_units => cause!(TooFewUnits, limit = most_units),
            Medal::ByTurn(turn) if !(Turn::FIRST..=last).contains(&turn) => {
                cause!(BadNumber, found = turn, min = Turn::FIRST, max = last)
            }
            _ => continue,
        };
        return Err(flaw(medal, cause));
    }
    Ok(())
}

impl GoalTable {
    fn goal(&self, position: &Position) -> Result<Goal, String> {
        let goal = match self {
            GoalTable::Win => return Ok(Goal::Win),
            GoalTable::Take(cells) => Goal::Take(cells.clone()),
            GoalTable::Hold(cells) => Goal::Hold(cells.clone()),
            GoalTable::Reach { units, at } => Goal::Reach(*units, at.clone()),
            GoalTable::Escort { unit, to } => {
                let ward = position.target_on(*unit).filter(|ward| ward.side == Side::One);
                Goal::Escort(ward.ok_or_else(|| cause!(NoWard, found = spelt(*unit)))?.id, to.clone())
            }
        };
        let mut named = BTreeSet::new();
        for &cell in goal.cells() {
            let is_new = named.insert(cell);
            if !is_new {
                return Err(cause!(RepeatedCell, found = spelt(cell)));
            }
        }
        let (done, needed) = goal.progress(position);
        let least_cells = if matches!(goal, Goal::Reach(..)) { needed.max(1) } else { 1 };
        match goal.stray_cell(position) {
            Some(cell) if position.size().contains(cell) => Err(cause!(NoBuilding, found = spelt(cell))),
            Some(cell) => Err(cause!(OffMap, found = spelt(cell))),
            None if !(least_cells..=Goal::MAX_CELLS).contains(&goal.cells().len()) => {
                Err(cause!(GoalCells, min = least_cells, max = Goal::MAX_CELLS))
            }
            None if matches!(goal, Goal::Hold(_)) == (done < needed) => Err(cause!(GoalSettled)),
            None => Ok(goal),
        }
    }
}

impl EventTable {
    fn story_event(self, map: &Situation) -> Result<StoryEvent, Flaw> {
        let turn = Turn(*self.turn.get_ref());
        // What is there on the first turn belongs on the map.
        let first = if self.arrive.is_empty() { Turn::FIRST } else { Turn(2) };
        let last = map.conditions.turn_limit.unwrap_or(Turn::LAST);
        if !(first..=last).contains(&turn) {
            return Err(flaw(&self.turn, cause!(BadNumber, found = turn, min = first, max = last)));
        }
        let arrival =
            |table: &Spanned<ArrivalTable>| table.get_ref().arrival(turn, &map.position).map_err(|it| flaw(table, it));
        let arrivals = self.arrive.iter().map(arrival).collect::<Result<_, _>>()?;
        Ok(StoryEvent { turn, from: self.from.unwrap_or(Level::Random), who: self.who, says: self.says, arrivals })
    }
}

impl ArrivalTable {
    fn arrival(&self, turn: Turn, position: &Position) -> Result<Arrival, String> {
        let ArrivalTable { unit, side, at } = *self;
        let known = || position.rules().units().map(|(_, it)| it.code.as_str()).collect::<Vec<_>>().join(", ");
        let kind = position.rules().unit_kind(unit).ok_or_else(|| cause!(NoSuchType, found = unit, known = known()))?;
        match position.cost_for(kind, at) {
            Some(_) => Ok(Arrival { turn, kind, side, at }),
            None if position.size().contains(at) => Err(cause!(BarredCell, unit = unit, found = spelt(at))),
            None => Err(cause!(OffMap, found = spelt(at))),
        }
    }
}
