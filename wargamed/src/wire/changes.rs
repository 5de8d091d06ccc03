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
/// Room is made for so many pieces at first. A board of a usual size has fewer lines.
const USUAL_PIECES: usize = 48;
/// So many bytes are compared at once.
const BLOCK: usize = 16;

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

/// The offsets at which the pieces of a stretch of the text start, and then where it ends.
fn cuts(text: &str, stretch: Range<usize>) -> Vec<usize> {
    let separator = if text.starts_with('{') { b',' } else { b'\n' };
    let separators = memchr::memchr_iter(separator, &text.as_bytes()[stretch.clone()]);
    let ends = separators.map(|offset| stretch.start + offset + 1);
    let mut cuts = Vec::with_capacity(USUAL_PIECES);
    cuts.extend([stretch.start].into_iter().chain(ends).chain([stretch.end]));
    cuts
}

fn differences(old: &str, new: &str) -> Vec<Difference> {
    // Often only a header has changed, and the rest need not be cut up.
    let (old_stretch, new_stretch) = narrowed(old, new, (0..old.len(), 0..new.len()));
    let old_cuts = cuts(old, old_stretch);
    let new_cuts = cuts(new, new_stretch);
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
    let mut start = common_prefix(old.as_bytes(), new.as_bytes());
    while !old.is_char_boundary(start) {
        start -= 1;
    }
    let mut end = common_suffix(&old.as_bytes()[start..], &new.as_bytes()[start..]);
    while !old.is_char_boundary(old.len() - end) {
        end -= 1;
    }
    (dropped.start + start..dropped.end - end, added.start + start..added.end - end)
}

/// The length of their common prefix.
fn common_prefix(old: &[u8], new: &[u8]) -> usize {
    let in_blocks = BLOCK * count_equal(old.as_chunks::<BLOCK>().0.iter(), new.as_chunks::<BLOCK>().0.iter());
    in_blocks + count_equal(old[in_blocks..].iter(), new[in_blocks..].iter())
}

/// The length of their common suffix.
fn common_suffix(old: &[u8], new: &[u8]) -> usize {
    let in_blocks =
        BLOCK * count_equal(old.as_rchunks::<BLOCK>().1.iter().rev(), new.as_rchunks::<BLOCK>().1.iter().rev());
    in_blocks + count_equal(old[..old.len() - in_blocks].iter().rev(), new[..new.len() - in_blocks].iter().rev())
}

/// How many items are the same before the first that differs.
fn count_equal<T: PartialEq>(old: impl Iterator<Item = T>, new: impl Iterator<Item = T>) -> usize {
    old.zip(new).take_while(|(one, other)| one == other).count()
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
            mut pieces in prop::collection::vec("[Pé©è€₭😀😁\"\\\\,\n]{0,9}", 1..40),
            edits in prop::collection::vec((any::<prop::sample::Index>(), "[Fé©€😀,\n]{0,9}"), 1..12),
            start in "[{P]",
        ) {
            let mut peer = LastView::default();
            let mut last = None;
            for (number, (place, piece)) in (0..).zip(edits) {
                *place.get_mut(&mut pieces) = piece;
                let view = start.clone() + &pieces.concat();
                let line = encode(number, &[], last.as_deref(), &view);
                let Ok(Message::Changes(changes)) = serde_json::from_slice(&line) else { panic!("{line:?}") };
                let frame = if start == "{" { Frame::Json } else { Frame::Board };
                prop_assert_eq!(peer.apply(changes), Ok(vec![frame(view.clone().into())]));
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
