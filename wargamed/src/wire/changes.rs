//! Writes the `changes` event: a view as what it keeps of the last one, and what is new.
//!
//! It compares the two texts in pieces: board text by lines, and JSON, which has one line, from comma to comma.

use std::io::Write;
use std::ops::Range;

use bytes::Bytes;
use imara_diff::{Algorithm, Diff, Hunk, InternedInput};
use wargame_common::protocol::{Frame, Part};

use crate::base::scratch;

/// A shorter stretch takes less room as new text.
const SHORTEST_KEPT: usize = 12;

/// The event's bytes, with its line end. Without the `last` view, it has the whole of the new one.
///
/// Of `news`, only JSON is sent. The Clicks that may come with it say nothing more.
pub(crate) fn encode(number: u64, news: &[Frame], last: Option<&str>, view: &str) -> Bytes {
    scratch::written(|line| write_event(line, number, news, &parts(last.unwrap_or_default(), view))).into()
}

fn write_event(line: &mut Vec<u8>, number: u64, news: &[Frame], parts: &[Part]) {
    write!(line, r#"{{"type":"changes","number":{number},"news":["#).expect("memory takes any bytes");
    for frame in news {
        if let Frame::Json(event) = frame {
            line.extend_from_slice(event);
            line.push(b',');
        }
    }
    line.pop_if(|last| *last == b',');
    line.extend_from_slice(br#"],"view":"#);
    serde_json::to_writer(&mut *line, parts).expect("parts are plain data");
    line.extend_from_slice(b"}\n");
}

/// The text of a view, which is board text or a JSON event.
pub(crate) fn text_of(view: &Frame) -> &str {
    let (Frame::Board(text) | Frame::Json(text)) = view else { return "" };
    str::from_utf8(text).unwrap_or_default()
}

/// A stretch of the old text, and what stands for it in the new one, as ranges of bytes.
type Difference = (Range<usize>, Range<usize>);

/// The offsets at which a text's pieces start, and then its length.
fn cuts(text: &str) -> Vec<usize> {
    let separator = if text.starts_with('{') { b',' } else { b'\n' };
    let ends = memchr::memchr_iter(separator, text.as_bytes()).map(|offset| offset + 1);
    [0].into_iter().chain(ends).chain([text.len()]).collect()
}

fn differences(old: &str, new: &str) -> Vec<Difference> {
    let old_cuts = cuts(old);
    let new_cuts = cuts(new);
    let mut input = InternedInput::default();
    input.reserve(old_cuts.len() as u32, new_cuts.len() as u32);
    input.update_before(old_cuts.windows(2).map(|piece| &old[piece[0]..piece[1]]));
    input.update_after(new_cuts.windows(2).map(|piece| &new[piece[0]..piece[1]]));

    let bytes = |cuts: &[usize], pieces: Range<u32>| cuts[pieces.start as usize]..cuts[pieces.end as usize];
    let mut differences = Vec::new();
    let mut add = |dropped, added| {
        differences.push(narrowed(old, new, (bytes(&old_cuts, dropped), bytes(&new_cuts, added))));
    };
    for Hunk { before, after } in Diff::compute(Algorithm::Myers, &input).hunks() {
        if before.len() != after.len() {
            add(before, after);
            continue;
        }
        // These are most likely the same rows, each with a few cells changed.
        for (dropped, added) in before.zip(after) {
            add(dropped..dropped + 1, added..added + 1);
        }
    }
    differences
}

/// Without the letters with which both sides start, and those with which they end.
fn narrowed(old: &str, new: &str, (dropped, added): Difference) -> Difference {
    let old = &old[dropped.clone()];
    let new = &new[added.clone()];
    let mut start = old.bytes().zip(new.bytes()).take_while(|(one, other)| one == other).count();
    while !old.is_char_boundary(start) {
        start -= 1;
    }
    let from_end = old[start..].bytes().rev().zip(new[start..].bytes().rev());
    let mut end = from_end.take_while(|(one, other)| one == other).count();
    while !old.is_char_boundary(old.len() - end) {
        end -= 1;
    }
    (dropped.start + start..dropped.end - end, added.start + start..added.end - end)
}

fn parts(old: &str, new: &str) -> Vec<Part> {
    if old.is_empty() {
        return vec![Part::New(new.into())];
    }
    let mut parts = Vec::new();
    let mut kept_from = 0;
    // How much of the new text the parts so far give.
    let mut written = 0;
    let end = (old.len()..old.len(), new.len()..new.len());
    for (dropped, added) in differences(old, new).into_iter().chain([end]) {
        let kept = dropped.start - kept_from;
        if kept >= SHORTEST_KEPT {
            push_new(&mut parts, &new[written..added.start - kept]);
            parts.push(Part::Kept(kept_from, dropped.start));
            written = added.start;
        }
        kept_from = dropped.end;
    }
    push_new(&mut parts, &new[written..]);
    parts
}

fn push_new(parts: &mut Vec<Part>, text: &str) {
    if !text.is_empty() {
        parts.push(Part::New(text.into()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use wargame_common::protocol::{LastView, Message};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_changes_rebuild_any_text(
            mut pieces in prop::collection::vec("[Pé©è\"\\\\,\n]{0,9}", 1..40),
            edits in prop::collection::vec((any::<prop::sample::Index>(), "[Fé©,\n]{0,9}"), 1..12),
        ) {
            let mut peer = LastView::default();
            let mut last = None;
            for (number, (place, piece)) in (0..).zip(edits) {
                *place.get_mut(&mut pieces) = piece;
                let view = pieces.concat();
                let line = encode(number, &[], last.as_deref(), &view);
                let Ok(Message::Changes(changes)) = serde_json::from_slice(&line) else { panic!("{line:?}") };
                prop_assert_eq!(peer.apply(changes), Ok(vec![Frame::Board(view.clone().into())]));
                last = Some(view);
            }
        }
    }

    #[test]
    fn the_news_come_in_the_same_line_without_their_clicks() {
        let news = [Frame::EndTurn, Frame::json(&Message::Paused), Frame::json(&Message::Resumed)];
        let line = encode(8, &news, Some("format: 1, turn: 7\nP, P, P, P, F\n"), "format: 1, turn: 8\nP, P, P, P, F\n");
        let news = r#""news":[{"type":"paused"},{"type":"resumed"}]"#;
        let view = r#""view":[[0,17],"8",[18,33]]"#;
        assert_eq!(line, format!("{{\"type\":\"changes\",\"number\":8,{news},{view}}}\n"));
    }
}
