//! Frames, from literal bytes and however those are split.

use bytes::BytesMut;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wargame_common::protocol::{Codec, Frame};
use wargame_common::wargame::Cell;

/// The frames in these chunks, and the error that ended them, if any.
fn decode<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Frame>, Option<String>) {
    let mut codec = Codec::for_daemon();
    let mut buffer = BytesMut::new();
    let mut frames = Vec::new();
    for chunk in chunks {
        buffer.extend_from_slice(chunk);
        loop {
            match codec.read(&mut buffer) {
                Ok(Some(frame)) => frames.push(frame),
                Ok(None) => break,
                Err(error) => return (frames, Some(error.to_string())),
            }
        }
    }
    (frames, codec.read_at_end(&mut buffer).err().map(|error| error.to_string()))
}

#[test]
fn literal_bytes_are_the_frames_of_the_protocol() {
    let bytes = b"C E\r\naDBa??a\n a\xff\xff@\nP, P\nF, F\n\n@\r\nP\r\n\r\n@\n\n{\"a\":1}\r\nGF\n";
    let frames = vec![
        Frame::Seat,
        Frame::Watch,
        Frame::Click(Cell::new(4, 2)),
        Frame::EndTurn,
        Frame::ClickOutside,
        Frame::Click(Cell::new(191, 191)),
        Frame::Board("P, P\nF, F\n".into()),
        Frame::Board("P\r\n".into()),
        Frame::Board("".into()),
        Frame::Json("{\"a\":1}".into()),
        Frame::Resign,
        Frame::Stop,
    ];
    assert_eq!(decode([&bytes[..]]), (frames, None));
}

#[test]
fn a_frame_may_reach_its_limit_and_not_pass_it() {
    for (start, end, limit) in [("{", "\n", Codec::MAX_REQUEST), ("@\n", "\n\n", Codec::MAX_BOARD)] {
        let frame = |length: usize| format!("{start}{}{end}", "x".repeat(length - start.len() - end.len()));
        assert_eq!(decode(frame(limit).as_bytes().chunks(1000)).0.len(), 1);
        assert!(decode(frame(limit + 1).as_bytes().chunks(1000)).1.unwrap().starts_with("frame too long"));
    }
}

#[test]
fn an_unknown_frame_is_named() {
    assert_eq!(decode([&b"C\x16"[..]]).1.unwrap(), "unknown frame: it starts with byte 22 (`\\x16`)");
    assert!(decode([&b"@x"[..]]).1.unwrap().contains("not by a line end"));
    assert!(decode([&b"aB"[..]]).1.unwrap().contains("inside a frame"));
}

fn frames() -> impl Strategy<Value = Frame> {
    prop_oneof![
        prop::sample::select(vec![Frame::Seat, Frame::Watch, Frame::Stop, Frame::Resign, Frame::EndTurn]),
        (0..192_u8, 0..192_u8).prop_map(|(column, row)| Frame::Click(Cell::new(column, row))),
        "[a-c@{ é\n]{0,20}".prop_map(|text| Frame::board(&text)),
        "[a-c@{ é]{0,20}".prop_map(|text| Frame::json(&serde_json::json!({ "text": text }))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6467), failure_persistence: None, ..Default::default() })]

    #[test]
    fn written_frames_are_read_back_at_any_split(frames in prop::collection::vec(frames(), 0..8), size in 1..30_usize) {
        let bytes: Vec<u8> = frames.iter().flat_map(Frame::to_bytes).collect();
        prop_assert_eq!(decode(bytes.chunks(size)), (frames, None));
    }

    #[test]
    fn any_bytes_decode_alike_however_they_are_split(chunks in prop::collection::vec("[CEa@{\r\n\n ?x]{0,3}", 0..20)) {
        prop_assert_eq!(decode(chunks.iter().map(String::as_bytes)), decode([chunks.concat().as_bytes()]));
    }
}
