//! Splits board text into headers and rows of cells, as a person or a spreadsheet wrote them.

use crate::fault::{Faults, Place, problem};
use crate::wargame::Size;

/// What stands between cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A piece of a line.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub(super) text: String,
    pub(super) place: Place,
}

/// The cells of a line, without any comment or the empty cells at either end.
#[derive(Debug, Default)]
pub(super) struct Row {
    /// As many of them as the largest board has.
    pub(super) cells: Vec<Field>,
    pub(super) length: usize,
}

#[derive(Debug)]
pub(super) enum Line {
    /// The key is in lower case, with dashes between its words.
    Header {
        key: Field,
        value: Field,
    },
    Row(Row),
}

/// Reads one line. Comments and empty rows give nothing.
pub(super) fn read(text: &str, line: usize, faults: &mut Faults) -> Option<Line> {
    let start = Place { line, column: 1 };
    let bare = text.trim_start_matches(is_padding);
    let is_separator_hint = bare.trim_start_matches('"').get(..4).is_some_and(|word| word.eq_ignore_ascii_case("sep="));
    if is_separator_hint {
        return None;
    }
    if let Some(header) = header(bare, start.right(text.chars().count() - bare.chars().count()), faults) {
        return Some(header);
    }
    let row = split(text, start, faults);
    let first = row.cells.first()?;
    // A spreadsheet may have quoted a header, and split it at its commas.
    let joined = || row.cells.iter().map(|field| field.text.as_str()).collect::<Vec<_>>().join(", ");
    let quoted_header = if bare.starts_with('"') { header(&joined(), first.place, faults) } else { None };
    Some(quoted_header.unwrap_or(Line::Row(row)))
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || SEPARATORS.contains(&letter)
}

fn header(text: &str, place: Place, faults: &mut Faults) -> Option<Line> {
    let (key, rest) = text.split_once(':')?;
    let name = key.trim_end().to_lowercase().replace([' ', '_'], "-");
    let is_word = !key.trim_end().contains(' ') && name.chars().all(|letter| letter.is_alphabetic() || letter == '-');
    if name.is_empty() || !(is_word || super::headers::KEYS.contains(&name.as_str())) {
        return None;
    }
    let value = rest.trim_start_matches(is_padding);
    let value_place = place.right(text.chars().count() - value.chars().count());
    if value.starts_with('"') && unquote(value).is_none() {
        faults.add(value_place, problem!(UnclosedQuote));
    }
    let value = Field { text: header_value(&name, value), place: value_place };
    Some(Line::Header { key: Field { text: name, place }, value })
}

/// A header's value without its quotes, padding and comment.
pub(super) fn header_value(key: &str, text: &str) -> String {
    let text = text.trim_start_matches(is_padding);
    if let Some((value, rest)) = unquote(text)
        && matches!(rest.trim_start_matches(is_padding).chars().next(), None | Some('#'))
    {
        return value;
    }
    // In a name, `#` starts a comment only as a word of its own, so that `Hill #4` stays whole.
    let starts_comment = |at: &usize| {
        let before = text[..*at].chars().next_back();
        let after = text[at + 1..].chars().next();
        key != "name" || (before.is_none_or(is_padding) && after.is_none_or(char::is_whitespace))
    };
    let end = text.match_indices('#').map(|(at, _)| at).find(starts_comment).unwrap_or(text.len());
    text[..end].trim_end_matches(is_padding).replace('\t', " ")
}

/// Splits `"a ""b"" c" rest` into its content and what follows.
fn unquote(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut content = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        content.push_str(part);
        match after.strip_prefix('"') {
            Some(more) => rest = more,
            None => return Some((content, after)),
        }
        content.push('"');
    }
}

fn split(text: &str, start: Place, faults: &mut Faults) -> Row {
    // Beside commas or semicolons, tabs only line things up.
    let content = text.split('#').next().unwrap_or_default().trim_matches(is_padding);
    let separators: &[char] = if content.contains([',', ';']) { &[',', ';'] } else { &SEPARATORS };
    let mut row = Row::default();
    let mut count = 0;
    let mut rest = text;
    let mut place = start;
    loop {
        let cell = rest.trim_start_matches(|letter: char| letter.is_whitespace() && !separators.contains(&letter));
        place = place.right(rest[..rest.len() - cell.len()].chars().count());
        let (mut content, tail, inset) = match unquote(cell) {
            Some((content, tail)) => (content, tail, 1),
            None if cell.starts_with('"') => {
                faults.add(place, problem!(UnclosedQuote));
                (String::new(), &cell[1..], 1)
            }
            None => (String::new(), cell, 0),
        };
        let end = tail.find(|letter| letter == '#' || separators.contains(&letter)).unwrap_or(tail.len());
        content.push_str(&tail[..end]);
        let indent = content.chars().take_while(|letter| letter.is_whitespace()).count();
        // A comment inside quotes ends the line too, unless it belongs to a header.
        let comment = content.find('#').filter(|at| count > 0 || !content[..*at].contains(':'));
        let text = content[..comment.unwrap_or(content.len())].trim().to_owned();
        count += usize::from(count > 0 || !text.is_empty());
        if !text.is_empty() {
            row.length = count;
        }
        if (1..=Size::MAX.columns.into()).contains(&count) {
            row.cells.push(Field { text, place: place.right(inset + indent) });
        }
        let Some(next) = tail[end..].strip_prefix(separators).filter(|_| comment.is_none()) else { break };
        place = place.right(cell[..cell.len() - next.len()].chars().count());
        rest = next;
    }
    row.cells.truncate(row.length);
    row
}
