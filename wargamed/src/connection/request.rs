//! Reads a request, as far as can be done without knowing the game, and says whose it is to answer.

use bytes::Bytes;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use strum::VariantNames;
use wargame_common::protocol::Request;

use crate::wire::denial::Denial;
use crate::wire::input::{TableRequest, from_line};

/// Who answers a request.
pub(super) enum Meaning {
    /// The connection itself.
    General(Box<Request>),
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
    let Envelope { kind, reference, key } = match from_line(&line) {
        Ok(envelope) => envelope,
        Err(error) => return Read { reference: None, is_hello: false, meaning: Err(error.into()) },
    };
    let is_hello = kind == "hello";
    let meaning = match kind {
        Value::String(name) if !Request::VARIANTS.contains(&name.as_str()) => {
            Option::deserialize(key).map(|key| Meaning::ForTable(TableRequest::Command { name, key, line }))
        }
        _ => general(&line),
    };
    Read { reference, is_hello, meaning: meaning.map_err(Denial::from) }
}

fn general(line: &[u8]) -> serde_json::Result<Meaning> {
    let mut object: Map<String, Value> = from_line(line)?;
    object.remove("ref");
    Ok(Meaning::ForTable(match Request::deserialize(Value::Object(object))? {
        Request::Replay { record: None } => TableRequest::Replay,
        Request::Leave => TableRequest::Leave,
        Request::Chat { text } => TableRequest::Chat(text),
        Request::OfferDraw => TableRequest::OfferDraw,
        Request::AddBot { seat, level } => TableRequest::AddBot { seat, level },
        Request::RemoveBot { seat } => TableRequest::RemoveBot { seat },
        Request::Start => TableRequest::Start,
        Request::Save => TableRequest::Save,
        general => return Ok(Meaning::General(general.into())),
    }))
}
