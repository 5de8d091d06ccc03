//! The Fluent files that the words come from: the built-in ones, and a theme's, which go before them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use i18n_embed::I18nAssets;
use rust_embed::RustEmbed;
use wargame_common::fault::{Place, excerpt};

use super::Language;

/// How deep a theme's braces may nest, since the parser recurses.
const MOST_NESTING: usize = 20;

#[derive(RustEmbed)]
#[folder = "../i18n"]
struct Translations;

/// A theme's Fluent files, by their names: `en.ftl` and `fr.ftl`.
pub(crate) type ThemeTexts = BTreeMap<String, String>;

pub(super) struct Files<'a>(pub(super) &'a ThemeTexts);

impl I18nAssets for Files<'_> {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let themed = path.split_once('/').and_then(|(language, _)| self.0.get(&format!("{language}.ftl")));
        let themed = themed.map(|text| Cow::Borrowed(text.as_bytes()));
        themed.into_iter().chain(Translations::get(path).map(|file| file.data)).collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(Translations::iter().map(String::from))
    }
}

#[derive(Default)]
pub(crate) struct Message {
    /// Its own text, of all its variants.
    pub(crate) words: String,
    /// Its arguments. Anything else that it refers to is an empty one.
    pub(crate) arguments: BTreeSet<String>,
}

impl Message {
    fn of(pattern: Option<&Pattern<&str>>) -> Message {
        let mut message = Message::default();
        let mut pending = Vec::from_iter(pattern);
        while let Some(pattern) = pending.pop() {
            for element in &pattern.elements {
                let inline = match element {
                    PatternElement::TextElement { value } => {
                        message.words += value;
                        continue;
                    }
                    PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
                    PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                        pending.extend(variants.iter().map(|variant| &variant.value));
                        selector
                    }
                };
                message.arguments.extend(match inline {
                    InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
                    InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => None,
                    _ => Some(String::new()),
                });
            }
        }
        message
    }
}

/// The messages of a Fluent file, by id.
pub(crate) fn messages(text: &str) -> BTreeMap<String, Message> {
    let entries = parser::parse_runtime(text).unwrap_or_else(|(rest, _)| rest).body.into_iter();
    let messages = entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    messages.map(|message| (message.id.name.into(), Message::of(message.value.as_ref()))).collect()
}

pub(crate) fn built_in(language: Language) -> BTreeMap<String, Message> {
    let file = Translations::get(&format!("{}/window.ftl", language.code())).expect("the translations are compiled in");
    messages(&String::from_utf8_lossy(&file.data))
}

/// A theme's file without the messages that cannot be used, of each of which `blame` is told.
pub(crate) fn vet(text: &str, blame: &mut impl FnMut(String)) -> String {
    let nest = |depth: &mut usize, letter| {
        *depth = (*depth + usize::from("{(".contains(letter))).saturating_sub(usize::from("})".contains(letter)));
        Some(*depth)
    };
    if text.chars().scan(0, nest).any(|depth| depth > MOST_NESTING) {
        blame(t!("theme-too-large"));
        return String::new();
    }
    let (Resource { mut body }, errors) =
        parser::parse_runtime(text).map_or_else(|failed| failed, |all| (all, Vec::new()));
    for error in errors {
        let Place { line, column } = Place::of_offset(text, error.pos.start);
        blame(t!("fault-at", line = line, column = column, cause = error.to_string()));
    }
    let known = built_in(Language::En);
    let name = Message::default();
    body.retain(|entry| {
        let Entry::Message(message) = entry else { return false };
        let id = message.id.name;
        let model = known.get(id).or(Some(&name).filter(|_| id.starts_with("piece-") || id.starts_with("terrain-")));
        let fits = |model: &Message| Message::of(message.value.as_ref()).arguments.is_subset(&model.arguments);
        match model {
            None => blame(t!("theme-no-message", id = excerpt(id))),
            Some(model) if !fits(model) => blame(t!("theme-bad-argument", id = id)),
            Some(_) => return true,
        }
        false
    });
    serializer::serialize(&Resource { body })
}
