//! What can be wrong with a ruleset, a card file, a replay or a saved card game.
//!
//! Version 1 of the protocol carries these as English text, in [`Problem::Ruleset`](crate::fault::Problem::Ruleset).
//! So each is written from one template, and [`Coded::read`] turns the text back into a code with named values, which a
//! window can word in any language.

use std::fmt;

/// No cause that is written here is longer, in bytes.
const MAX_LENGTH: usize = 1000;
/// The name of a gap that holds another cause.
pub const INNER: &str = "cause";

/// Declares each cause with its English wording, and then the wordings of the TOML reader.
macro_rules! causes {
    (
        $($name:ident { $($gap:ident),* } $code:literal => $english:literal,)*
        @foreign $($foreign_code:literal => $foreign:literal,)*
    ) => {
        /// One cause, with what fills its gaps.
        #[derive(Clone, Debug)]
        pub(crate) enum Cause {
            $($name { $($gap: String),* },)*
        }

        impl fmt::Display for Cause {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Cause::$name { $($gap),* } => write!(f, $english, $($gap = $gap),*),)*
                }
            }
        }

        /// Each code with its English template. A text has the first one that it fits.
        pub const TEMPLATES: &[(&str, &str)] = &[$(($foreign_code, $foreign),)* $(($code, $english),)*];
    };
}

causes! {
    WrongGame { found } "wrong-game" => "its `game` is `{found}`",
    LongReplay { turns, orders } "long-replay" => "it has more than {turns} turns or {orders} orders",
    PlayerCount { found } "player-count" => "it has {found} players",
    InBoard { detail } "in-board" => "in its board, {detail}",
    AfterTheEnd { turn } "after-the-end" => "it goes on after the end, on turn {turn}",
    WrongResult {} "wrong-result" => "its turns do not lead to its `result`",
    NoOrder { turn, found } "no-order" => "on turn {turn}, `{found}` is refused: it is not an order",
    RefusedOrder { turn, found, detail } "refused-order" => "on turn {turn}, `{found}` is refused: {detail}",
    BadWinner { found } "bad-winner" => "its winner is seat {found}",
    BadReason { found } "bad-reason" => "`{found}` is not a reason for a game to end",
    LargeCards { limit } "large-cards" => "there are more than {limit} bytes",
    InCards { cause } "in-cards" => "in its cards, {cause}",
    PlayersForBoards { found, boards } "players-for-boards" => "it has {found} players for {boards} boards",
    LongSave { limit } "long-save" => "it has more than {limit} moves",
    RefusedMove { number, detail } "refused-move" => "move {number} is refused: {detail}",
    WrongBoard { seat, board, side } "wrong-board" => "seat {seat} cannot have board {board}, side {side}",
    WrongDeck { age, players } "wrong-deck" => "its deck of age {age} is not the one for {players} players",
    NoSuchCard { found } "no-such-card" => "no card is called `{found}`",
    NoSuchWonder { found } "no-such-wonder" => "no wonder is called `{found}`",
    NoSuchToken { found } "no-such-token" => "no token is called `{found}`",
    NoSuchSeat { found } "no-such-seat" => "there is no seat {found}: expected 1 or 2",
    BadDeal { key, count } "bad-deal" => "its deal's `{key}` needs {count} entries, none of which is dealt twice",
    BadAge { age, cards, guilds } "bad-age" => "age {age} needs {cards} different cards of its own, and {guilds} guilds",

    FormatZero {} "format-zero" => "formats count from 1",
    Invisible { found } "invisible" =>
        "there is an invisible character here, {found}, as pasted text often has: delete it, or type a plain space",
    BadNumber { found, min, max } "bad-number" => "found `{found}`: expected a whole number from {min} to {max}",
    BadName { limit } "bad-name" => "a name has 1 to {limit} characters, and no control character",

    BadRange { found, limit } "bad-range" => "found `{found}`: expected [least, greatest], each from 1 to {limit}",
    BadCode { found, limit } "bad-code" => "found `{found}`: a code has 1 to {limit} letters from A to Z, or `_`",
    TypeCount { found, table, limit } "type-count" =>
        "there are {found} [[{table}]] tables: expected from 1 to {limit}",
    NoHeadquarters {} "no-headquarters" =>
        "no building has `headquarters = true`, and a map needs one for each player",
    RepeatedTerrain { found } "repeated-terrain" => "another terrain already has the code `{found}`",
    RepeatedPiece { found } "repeated-piece" => "another piece already has the code `{found}`",
    NewerKey { found } "newer-key" => "`{found}` needs `format = 2` at the top of the file",
    UnknownClass { found, expected } "unknown-class" => "no unit has the class `{found}`: the classes are {expected}",
    TooManyStates { found, limit } "too-many-states" =>
        "life * (max_xp + 1) adds up to {found} over all units: the limit is {limit}",
    TooManyPairs { found, limit } "too-many-pairs" =>
        "attack and defence points form {found} pairs: the limit is {limit}",

    InFormula { name, cause } "in-formula" => "in the formula `{name}`: {cause}",
    LongFormula { limit } "long-formula" => "it is longer than {limit} characters",
    NotANumber { found } "not-a-number" => "`{found}` is not a number",
    UnknownName { found, expected } "unknown-name" => "unknown name `{found}`: expected one of {expected}",
    NoOperator { found } "no-operator" => "expected an operator, found `{found}`",
    NoOperand { found } "no-operand" => "expected a number, a name or `(`, found `{found}`",
    EndsBeforeOperand {} "ends-before-operand" => "expected a number, a name or `(`, found the end",
    NoSign { expected, found } "no-sign" => "expected `{expected}`, found `{found}`",
    EndsBeforeSign { expected } "ends-before-sign" => "expected `{expected}`, found the end",
    ForUnit { name, unit, hp, xp, cause } "for-unit" =>
        "the formula `{name}`, for `{unit}` with hp = {hp} and xp = {xp}, {cause}",
    ForPoints { name, attack, defence, cause } "for-points" =>
        "the formula `{name}`, for attack_points = {attack} and defence_points = {defence}, {cause}",
    NoResult {} "no-result" => "divides by zero or overflows",
    LargeResult { limit } "large-result" => "gives more than {limit}",
    NegativeResult { found } "negative-result" => "gives {found}: put max(0, ...) around it",
    FractionalResult { found } "fractional-result" =>
        "gives {found}, which is not whole: put ceil, floor or round around it",

    CardCount { found, limit } "card-count" => "there are {found} cards: the limit is {limit}",
    BoardCount { found, min, max } "board-count" => "there are {found} boards: expected from {min} to {max}",
    GuildCount { found, players, expected } "guild-count" =>
        "there are {found} guilds, and {players} players draw {expected}",
    DeckSize { age, found, players, expected } "deck-size" =>
        "age {age} has {found} cards for {players} players: expected {expected}",
    RepeatedCard {} "repeated-card" => "another card has this name",
    RepeatedBoard {} "repeated-board" => "another board has this name",
    GuildCopies {} "guild-copies" => "a guild has no `copies`, since it is drawn at random",
    NoCopies {} "no-copies" => "it has no `copies`, so it is in no deck",
    BadCopy { found, min, max } "bad-copy" => "a copy is for {found} players: expected {min} to {max}",
    CardPower {} "card-power" => "only a stage can give a power",
    UnknownChain { found } "unknown-chain" => "`free_with` has `{found}`, which is no other card's English name",
    StageCount { side, found, limit } "stage-count" => "side {side} has {found} stages: expected from 1 to {limit}",
    SeventhCard {} "seventh-card" =>
        "`seventh_card` is for side B, since side A is played when everyone has seven cards",
    GivesNothing {} "gives-nothing" => "it gives nothing",
    MakesTooMuch { limit } "makes-too-much" => "`makes` has more than {limit} units",
    BadOneOf {} "bad-one-of" => "`one_of` needs two or more resources, each once",
    BadOf {} "bad-of" => "`of` needs one or more items, each once",
    BadIn {} "bad-in" => "`in` needs one or more cities, each once",
    BadFrom {} "bad-from" => "`from` needs `left`, `right` or both",
    BadCounted { found } "bad-counted" => "found `{found}`: expected a card's colour, `stage` or `defeat`",
    UnknownResource { found, expected } "unknown-resource" => "unknown resource `{found}`: expected {expected}",
    LargeCost { found, limit } "large-cost" => "this cost has {found} units of resources: the limit is {limit}",
    InStage { side, number, cause } "in-stage" => "side {side}, stage {number}: {cause}",

    BadId { found, limit } "bad-id" => "found `{found}`: an id has 1 to {limit} small letters from a to z, digits or `-`",
    BadText { limit } "bad-text" => "a text has 1 to {limit} characters, and no control character",
    RepeatedMission { found } "repeated-mission" => "another mission already has the id `{found}`",
    MapElsewhere { found } "map-elsewhere" => "`{found}` is a path: a map lies beside its campaign's file",
    InMap { found, detail } "in-map" => "the map `{found}` cannot be used: {detail}",
    NotANewGame {} "not-a-new-game" => "a mission's map is on turn 1, and has no winner",
    OffMap { found } "off-map" => "{found} is off the map: columns and rows count from 0",
    NoBuilding { found } "no-building" => "the map has no building at {found}",
    NoWard { found } "no-ward" => "the first side has no unit at {found}",
    NoSuchType { found, known } "no-such-type" => "the rules have no unit `{found}`, only {known}",
    RepeatedCell { found } "repeated-cell" => "the cell {found} is named twice",
    TooFewUnits { limit } "too-few-units" => "the first side can have {limit} units at most",
    EmptyEvent {} "empty-event" => "an event needs `says` or `arrive`",
    BarredCell { unit, found } "barred-cell" => "the terrain at {found} bars `{unit}`",
    GoalCells { min, max } "goal-cells" => "this goal needs from {min} to {max} cells",
    GoalSettled {} "goal-settled" => "this goal is met, or lost, before the first turn",
    TooMany { what, limit } "too-many" => "a mission has {limit} entries of `{what}` at most",
    WrongAnswer {} "wrong-answer" => "this answer does not solve the puzzle against every reply",
    NoPuzzle {} "no-puzzle" => "the player cannot be set this task in this position",

    // It fits any text with a colon, so it comes last.
    Named { name, cause } "named" => "{name}: {cause}",

    @foreign
    "unknown-key" => "unknown field `{found}`, expected {known}",
    "unknown-value" => "unknown variant `{found}`, expected {known}",
    "missing-key" => "missing field `{key}`",
    "repeated-key" => "duplicate key",
    "wrong-type" => "invalid type: {detail}",
    "wrong-value" => "invalid value: {detail}",
}

/// Words a [`Cause`] in English, from anything that can be displayed.
macro_rules! cause {
    ($name:ident $(, $gap:ident = $value:expr)* $(,)?) => {
        $crate::cause::Cause::$name { $($gap: $value.to_string()),* }.to_string()
    };
}
pub(crate) use cause;

/// A cause as a code with named values.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coded<'a> {
    /// One of the codes in [`TEMPLATES`].
    pub code: &'static str,
    /// Each gap's name and text. The one called [`INNER`] can be read in turn.
    pub gaps: Vec<(&'static str, &'a str)>,
}

impl Coded<'_> {
    /// Reads an English cause. Gives nothing for one that is not known here, such as a fault in TOML's syntax.
    pub fn read(text: &str) -> Option<Coded<'_>> {
        if text.len() > MAX_LENGTH {
            return None;
        }
        let mut fitting =
            TEMPLATES.iter().filter_map(|(code, template)| Some(Coded { code, gaps: fit(template, text)? }));
        let coded = fitting.next()?;
        let is_whole = coded.gaps.iter().all(|(name, text)| *name != INNER || Coded::read(text).is_some());
        is_whole.then_some(coded)
    }
}

/// What fills each gap of a template, if the text has its form.
fn fit<'a>(template: &'static str, text: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
    let mut parts = template.split('{').peekable();
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut gaps = Vec::new();
    while let Some(part) = parts.next() {
        let (name, words_after) = part.split_once('}')?;
        let (value, after) = match parts.peek() {
            Some(_) => rest.split_once(words_after)?,
            None => (rest.strip_suffix(words_after)?, ""),
        };
        gaps.push((name, value));
        rest = after;
    }
    rest.is_empty().then_some(gaps)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_template_is_read_back_as_itself() {
        for (code, template) in TEMPLATES {
            let text = template.replace("{cause}", "it gives nothing").replace(['{', '}'], "~");
            let coded = Coded::read(&text).unwrap();
            assert_eq!(coded.code, *code);
            for (name, value) in coded.gaps.iter().filter(|(name, _)| *name != INNER) {
                assert_eq!(*value, format!("~{name}~"), "{code}");
            }
        }
    }

    #[test]
    fn a_cause_inside_another_must_be_known_too() {
        let text = cause!(Named, name = "Altar", cause = cause!(NoCopies));
        assert_eq!(Coded::read(&text).unwrap().gaps[0], ("name", "Altar"));
        assert_eq!(Coded::read("note: something else"), None);
    }
}
