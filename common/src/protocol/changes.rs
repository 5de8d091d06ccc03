//! The lean stream: a peer that asks for it in `hello` gets each view as its changes from the last one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Codec, Frame};

/// The body of [`Message::Changes`](super::Message::Changes).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Changes {
    /// The view's number. What it keeps is from the view whose number is one less.
    pub number: u64,
    /// The events that lead up to the view.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub news: Vec<Value>,
    /// The view's text, in order: board text, or a JSON event.
    pub view: Vec<Part>,
}

/// A stretch of a view's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Part {
    /// The bytes of the last view from the first offset up to the second.
    Kept(usize, usize),
    /// New text.
    New(String),
}

/// Why changes give no view. The peer should join again, and then gets a whole one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadChanges {
    /// The view before this one is missing.
    #[error("view {0} came without the one before it")]
    Gap(u64),
    /// A part lies outside the last view, or the new one would be longer than any message.
    #[error("the changes of view {0} do not fit the one before it")]
    Misfit(u64),
}

/// What a peer keeps of the stream, from one connection.
#[derive(Debug, Default)]
pub struct LastView {
    number: Option<u64>,
    text: String,
}

impl LastView {
    /// Takes in the next changes, and gives the frames that they stand for: the events, and then the whole view.
    pub fn apply(&mut self, Changes { number, news, view }: Changes) -> Result<Vec<Frame>, BadChanges> {
        let follows = self.number.is_some_and(|last| last.checked_add(1) == Some(number));
        let mut text = String::new();
        for part in &view {
            text += match part {
                Part::New(new) => new,
                Part::Kept(..) if !follows => return Err(BadChanges::Gap(number)),
                Part::Kept(start, end) => self.text.get(*start..*end).ok_or(BadChanges::Misfit(number))?,
            };
            if text.len() > Codec::MAX_MESSAGE {
                return Err(BadChanges::Misfit(number));
            }
        }
        let mut frames: Vec<_> = news.iter().map(Frame::json).collect();
        let bytes = text.clone().into();
        frames.push(if text.starts_with('{') { Frame::Json(bytes) } else { Frame::Board(bytes) });
        *self = LastView { number: Some(number), text };
        Ok(frames)
    }
}

#[test]
fn changes_that_skip_a_view_or_do_not_fit_are_refused() {
    let mut last = LastView::default();
    let mut apply = |json: &str| last.apply(serde_json::from_str(json).unwrap());
    assert_eq!(apply(r#"{"number":1,"view":[[0,0]]}"#), Err(BadChanges::Gap(1)));
    assert_eq!(apply(r#"{"number":4,"view":["é, P\n"]}"#), Ok(vec![Frame::board("é, P")]));
    assert_eq!(apply(r#"{"number":6,"view":[[0,2]]}"#), Err(BadChanges::Gap(6)));
    for part in ["[0,1]", "[0,7]", "[3,2]"] {
        assert_eq!(apply(&format!(r#"{{"number":5,"view":[{part}]}}"#)), Err(BadChanges::Misfit(5)));
    }
    let frames = apply(r#"{"number":5,"news":[{"type":"ping"}],"view":[[0,4],"F\n"]}"#);
    assert_eq!(frames, Ok(vec![Frame::json(&super::Message::Ping), Frame::board("é, F")]));
}
