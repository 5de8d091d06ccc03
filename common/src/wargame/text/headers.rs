//! Gives the header lines of board text their meaning.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use strum::IntoEnumIterator;

use super::lines::Field;
use super::{COMPUTER_NOTE, CUSTOM_RULES, HIDDEN, number};
use crate::fault::{Faults, Place, excerpt, problem};
use crate::game::{Level, Seat};
use crate::wargame::v2::{BySide, Conditions, Ending, Reason, Rules, Score, Side, Size, ToPlay, Turn};

pub(super) const KEYS: [&str; 20] = [
    "format",
    "name",
    "rules",
    "size",
    "turn",
    "hq-wins",
    "turn-limit",
    "to-play",
    "winner",
    "ended-by",
    "seat",
    "order",
    "rule",
    "fog",
    "points-to-win",
    "supply",
    "points",
    "mission",
    "goal",
    "arrival",
];
const MAX_NAME_LENGTH: usize = 200;
const MAX_POINTS_TO_WIN: u32 = 1_000_000;
const YES_OR_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];
const SIDES: [(&str, Option<Side>); 2] = [("1", Some(Side::One)), ("2", Some(Side::Two))];

/// The values of the header lines, by key.
#[derive(Default)]
pub(super) struct Headers {
    pub(super) single: HashMap<String, Field>,
    pub(super) orders: Vec<Field>,
    pub(super) arrivals: Vec<Field>,
    rule_lines: Vec<Field>,
    pub(super) computers: BySide<Option<Level>>,
}

impl Headers {
    pub(super) fn add(&mut self, key: Field, value: Field, faults: &mut Faults) {
        match key.text.as_str() {
            "order" => self.orders.push(value),
            "arrival" => self.arrivals.push(value),
            "rule" => self.rule_lines.push(value),
            name if !KEYS.contains(&name) => {
                faults.add(key.place, problem!(UnknownHeader, found = excerpt(name), expected = KEYS.join(", ")));
            }
            name if self.single.contains_key(name) => faults.add(key.place, problem!(RepeatedHeader, found = name)),
            _ => {
                self.single.insert(key.text, value);
            }
        }
    }

    /// Takes note of a line such as `# computer: 2 hard`. Any other comment means nothing.
    pub(super) fn add_comment(&mut self, line: &str) {
        let Some(note) = line.trim_start_matches('"').strip_prefix(COMPUTER_NOTE) else { return };
        let mut words = note.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        if let Some(side) = words.next().and_then(|seat| Side::of(Seat(seat.parse().ok()?))) {
            self.computers[side] = words.next().and_then(|level| level.parse().ok());
        }
    }

    /// Refuses a newer format for that alone, since nothing else in it can be judged.
    pub(super) fn check_format(&self, known: u32, faults: &mut Faults) -> Result<(), Faults> {
        match self.single.get("format") {
            Some(Field { text, place }) if text.parse::<u128>().is_ok_and(|found| found > known.into()) => {
                Err(Faults::at(*place, problem!(NewerFormat, found = excerpt(text), known = known)))
            }
            _ => {
                self.number("format", 1..=known, faults);
                Ok(())
            }
        }
    }

    /// The rules to read the rows by. Without them the rows cannot be judged.
    pub(super) fn rules(&self, default: &Arc<Rules>, faults: &mut Faults) -> Option<Arc<Rules>> {
        let Some(named) = self.single.get("rules") else {
            let Some(stray) = self.rule_lines.first() else { return Some(default.clone()) };
            faults.add(stray.place, problem!(StrayRule));
            return None;
        };
        let name =
            self.choice("rules", &[Rules::CLASSIC, Rules::GREAT_WAR, CUSTOM_RULES].map(|it| (it, it)), faults)?;
        let is_custom = name == CUSTOM_RULES;
        if is_custom == self.rule_lines.is_empty() {
            faults.add(named.place, problem!(StrayRule));
            return None;
        } else if !is_custom {
            return Rules::built_in(name);
        }
        let lines: Vec<_> =
            self.rule_lines.iter().map(|line| percent_decode_str(&line.text).decode_utf8_lossy()).collect();
        let inner = match Rules::read(&lines.join("\n")) {
            Ok(rules) => return Some(rules),
            Err(inner) => inner,
        };
        // Each fault moves from its place in the ruleset to that of its `rule` line.
        let relocate = |at: Place| Some(self.rule_lines.get(at.line - 1)?.place.right(at.column - 1));
        for fault in inner.listed() {
            let place = fault.place.and_then(relocate).unwrap_or(named.place);
            faults.add(place, fault.problem.clone());
        }
        None
    }

    pub(super) fn name(&self, faults: &mut Faults) -> String {
        let Some(name) = self.single.get("name") else { return String::new() };
        if name.text.chars().count() > MAX_NAME_LENGTH || name.text.contains(char::is_control) {
            faults.add(name.place, problem!(BadName, limit = MAX_NAME_LENGTH));
        }
        name.text.clone()
    }

    /// The size that the text announces, and where.
    pub(super) fn size(&self, faults: &mut Faults) -> Option<(Size, Place)> {
        let Field { text, place } = self.single.get("size")?;
        let side = |text: &str| text.trim().parse::<u64>().ok().filter(|cells| *cells > 0);
        let sides = text.split_once(['x', 'X', '×']).and_then(|(columns, rows)| side(columns).zip(side(rows)));
        let problem = match sides {
            Some((columns, rows)) if columns <= Size::MAX.columns.into() && rows <= Size::MAX.rows.into() => {
                return Some((Size { columns: columns as u8, rows: rows as u8 }, *place));
            }
            Some(_) => problem!(BoardTooLarge, found = excerpt(text), limit = Size::MAX),
            None => problem!(BadValue, key = "size", found = excerpt(text), expected = "COLUMNSxROWS"),
        };
        faults.add(*place, problem);
        None
    }

    pub(super) fn turn(&self, faults: &mut Faults) -> Turn {
        self.number("turn", 1..=Turn::LAST.0, faults).map_or(Turn::FIRST, Turn)
    }

    pub(super) fn conditions(&self, turn: Turn, faults: &mut Faults) -> Conditions {
        let hq_wins = self.choice("hq-wins", &YES_OR_NO, faults).unwrap_or(true);
        Conditions { hq_wins, turn_limit: self.turn_limit(turn, faults) }
    }

    fn turn_limit(&self, turn: Turn, faults: &mut Faults) -> Option<Turn> {
        let field = self.single.get("turn-limit").filter(|limit| !limit.text.eq_ignore_ascii_case("none"))?;
        let limit = Turn(self.number("turn-limit", 1..=Turn::LAST.0, faults)?);
        if limit < turn {
            faults.add(field.place, problem!(PastLimit, turn = turn, limit = limit));
        }
        Some(limit)
    }

    pub(super) fn has_fog(&self, faults: &mut Faults) -> bool {
        self.choice("fog", &YES_OR_NO, faults).unwrap_or(false)
    }

    /// The points that end the game, and where that is said.
    pub(super) fn points_to_win(&self, faults: &mut Faults) -> Option<(Score, Place)> {
        let field = self.single.get("points-to-win").filter(|goal| !goal.text.eq_ignore_ascii_case("none"))?;
        Some((Score(self.number("points-to-win", 1..=MAX_POINTS_TO_WIN, faults)?), field.place))
    }

    /// A number for each side, such as its supply. One number is for both. In a view, one may be hidden.
    pub(super) fn pair(&self, key: &str, may_be_hidden: bool, faults: &mut Faults) -> BySide<Option<u32>> {
        let Some(Field { text, place }) = self.single.get(key) else { return BySide::new(|_| Some(0)) };
        let is_gap = |letter: char| letter.is_whitespace() || letter == ',' || letter == ';';
        let value = |word: &str| if may_be_hidden && word == HIDDEN { Ok(None) } else { word.parse().map(Some) };
        let values: Result<Vec<_>, _> = text.split(is_gap).filter(|word| !word.is_empty()).map(value).collect();
        match values.as_deref() {
            Ok(&[both]) => BySide::new(|_| both),
            Ok(&[first, second]) => BySide::new(|side| if side == Side::One { first } else { second }),
            _ => {
                faults.add(*place, problem!(BadValue, key = key, found = excerpt(text), expected = "NUMBER [NUMBER]"));
                BySide::new(|_| Some(0))
            }
        }
    }

    pub(super) fn ending(&self, faults: &mut Faults) -> Option<Ending> {
        let winner = self.choice("winner", &[SIDES[0], SIDES[1], ("draw", None)], faults);
        let written = Reason::iter().filter(|reason| *reason == reason.in_board_text());
        let reasons: Vec<_> = written.map(|reason| (reason.into(), reason)).collect();
        let reason = self.choice("ended-by", &reasons, faults);
        let fits = match (winner, reason) {
            (None, Some(_)) => self.single.contains_key("winner"),
            (Some(None), Some(Reason::Headquarters | Reason::Resignation | Reason::Points | Reason::Goal)) => false,
            (Some(Some(_)), Some(Reason::Agreement)) => false,
            _ => true,
        };
        if !fits {
            faults.add(self.single["ended-by"].place, problem!(ReasonWithoutWinner));
        }
        winner.map(|winner| Ending { winner, reason })
    }

    pub(super) fn to_play(&self, faults: &mut Faults) -> ToPlay {
        let [one, two] = Side::BOTH.map(ToPlay::Only);
        let choices = [("1", one), ("2", two), ("both", ToPlay::Both), ("none", ToPlay::Nobody)];
        self.choice("to-play", &choices, faults).unwrap_or(ToPlay::Nobody)
    }

    pub(super) fn seat(&self, faults: &mut Faults) -> Option<Side> {
        self.choice("seat", &SIDES, faults).flatten()
    }

    fn number(&self, key: &str, range: RangeInclusive<u32>, faults: &mut Faults) -> Option<u32> {
        let field = self.single.get(key)?;
        faults.note(field.place, number(key, &field.text, range))
    }

    fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)], faults: &mut Faults) -> Option<T> {
        let Field { text, place } = self.single.get(key)?;
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        if chosen.is_none() {
            let expected = choices.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(" | ");
            faults.add(*place, problem!(BadValue, key = key, found = excerpt(text), expected = expected));
        }
        chosen.map(|(_, value)| *value)
    }
}
