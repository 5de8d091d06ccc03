//! Reads a request, as far as can be done without knowing the game, and says whose it is to answer.

use bytes::Bytes;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use strum::VariantNames;
use wargame_common::club::ClubRequest;
use wargame_common::protocol::{Codec, Rejection, Request};

use crate::wire::denial::Denial;
use crate::wire::input::{TableRequest, from_line};

/// Who answers a request.
pub(super) enum Meaning {
    /// The connection itself.
    General(Box<Request>),
    /// The club.
    ForClub(Box<ClubRequest>),
    /// The table that it has picked.
    ForTable(TableRequest),
}

/// A request that has been read. Even a malformed one may have a `ref`, or be meant as `hello`.
pub(super) struct Read {
    pub(super) reference: Option<Value>,
    pub(super) is_hello: bool,
    pub(super) meaning: Result<Meaning, Denial>,
}

/// What any request may have. A game's command is read no further here.
#[derive(Deserialize)]
struct Envelope {
    #[serde(default, rename = "type")]
    kind: Value,
    #[serde(default, rename = "ref", deserialize_with = "even_null")]
    reference: Option<Value>,
    #[serde(default)]
    key: Value,
}

fn even_null<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(input).map(Some)
}

/// Reads one line of JSON.
pub(super) fn read(line: Bytes) -> Read {
    if line.len() >= Codec::MAX_REQUEST
        && let Err(reference) = check_long(&line)
    {
        return Read { reference, is_hello: false, meaning: Err(Rejection::TooLong.into()) };
    }
    let Envelope { kind, reference, key } = match from_line(&line) {
        Ok(envelope) => envelope,
        Err(error) => return Read { reference: None, is_hello: false, meaning: Err(error.into()) },
    };
    let is_hello = kind == "hello";
    let meaning = match kind {
        Value::String(name) if ClubRequest::VARIANTS.contains(&name.as_str()) => from_line(&line).map(Meaning::ForClub),
        Value::String(name) if !Request::VARIANTS.contains(&name.as_str()) => {
            Option::deserialize(key).map(|key| Meaning::ForTable(TableRequest::Command { name, key, line }))
        }
        _ => general(&line, key),
    };
    Read { reference, is_hello, meaning: meaning.map_err(Denial::from) }
}

/// Lets a long request pass if it is a `create` or a `review` with one long text. If not, gives its `ref`.
///
/// Read as JSON, megabytes of anything else would take many times their size in memory.
fn check_long(line: &[u8]) -> Result<(), Option<Value>> {
    #[derive(Deserialize)]
    struct Outline<'a> {
        #[serde(borrow, rename = "type")]
        kind: Option<&'a RawValue>,
        #[serde(borrow, rename = "ref")]
        reference: Option<&'a RawValue>,
    }

    let Outline { kind, reference } = serde_json::from_slice(line).map_err(|_| None)?;
    let reference = reference.map(RawValue::get);
    if reference.is_some_and(|reference| reference.len() >= Codec::MAX_REQUEST) {
        return Err(None);
    }
    let may_be_long = kind.is_some_and(|kind| ["\"create\"", "\"review\""].contains(&kind.get()));
    if may_be_long && line.len() - longest_string(line) < Codec::MAX_REQUEST {
        return Ok(());
    }
    Err(reference.and_then(|reference| serde_json::from_str(reference).ok()))
}

/// The length of the longest string in valid JSON, as it is written.
fn longest_string(json: &[u8]) -> usize {
    let mut longest = 0;
    let mut opened_at = None;
    let mut bytes = json.iter().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (byte, opened_at) {
            (b'\\', _) => {
                bytes.next();
            }
            (b'"', None) => opened_at = Some(at),
            (b'"', Some(start)) => {
                longest = longest.max(at - start);
                opened_at = None;
            }
            _ => {}
        }
    }
    longest
}

fn general(line: &[u8], key: Value) -> serde_json::Result<Meaning> {
    let mut object: Map<String, Value> = from_line(line)?;
    object.remove("ref");
    Ok(Meaning::ForTable(match Request::deserialize(Value::Object(object))? {
        Request::Replay { record: None } => TableRequest::Replay,
        Request::Leave => TableRequest::Leave,
        Request::Chat { text } => TableRequest::Chat { text, key: key.as_str().map(Into::into) },
        Request::OfferDraw => TableRequest::OfferDraw,
        Request::AddBot { seat, level } => TableRequest::AddBot { seat, level },
        Request::RemoveBot { seat } => TableRequest::RemoveBot { seat },
        Request::RemovePlayer { seat } => TableRequest::RemovePlayer { seat },
        Request::Start => TableRequest::Start,
        Request::Save => TableRequest::Save,
        Request::Advise => TableRequest::Advise,
        Request::Log => TableRequest::Log,
        general => return Ok(Meaning::General(general.into())),
    }))
}
