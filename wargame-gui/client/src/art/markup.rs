//! Rewrites a drawing's loose markup as well-formed XML.
//!
//! Version 1 of themes allows what the SVG reader does not: a prefix that is never declared, a bare `&`, an attribute
//! given twice, or an element that is left open.

use std::collections::BTreeMap;

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

/// The outermost `svg` element, without its texts and without what editors add under prefixes of their own.
pub(super) fn well_formed(svg: &str) -> Option<String> {
    let root = svg.get(svg.find("<svg")?..svg.rfind("</svg>")?)?;
    let mut reader = Reader::from_str(root);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    config.expand_empty_elements = true;

    let mut markup = String::new();
    let mut open_elements: Vec<String> = Vec::new();
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => {
                let name = tag.name().0.replace(':', "-");
                markup += &format!("<{name}{}>", attributes(&tag));
                open_elements.push(name);
            }
            Event::End(tag) => {
                let name = tag.name().0.replace(':', "-");
                if let Some(depth) = open_elements.iter().rposition(|open| *open == name) {
                    close_from(depth.max(1), &mut open_elements, &mut markup);
                }
            }
            Event::Text(text) if is_in_style(&open_elements) => markup += &escape(&*text),
            Event::CData(text) if is_in_style(&open_elements) => markup += &escape(&*text),
            Event::Eof => break,
            _ => {}
        }
    }
    close_from(0, &mut open_elements, &mut markup);
    Some(markup)
}

fn is_in_style(open_elements: &[String]) -> bool {
    open_elements.last().is_some_and(|name| name == "style")
}

/// Closes the open elements from this depth inwards.
fn close_from(depth: usize, open_elements: &mut Vec<String>, markup: &mut String) {
    for name in open_elements.drain(depth..).rev() {
        *markup += &format!("</{name}>");
    }
}

/// Of an attribute that is given twice, the last counts.
fn attributes(tag: &BytesStart<'_>) -> String {
    let mut values = BTreeMap::new();
    for attribute in tag.html_attributes().with_checks(false).flatten() {
        let key = attribute.key.0.trim_start_matches("xlink:");
        let is_plain = key.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        if is_plain && key != "xmlns" {
            values.insert(key, attribute.value);
        }
    }
    values.into_iter().map(|(key, value)| format!(" {key}=\"{}\"", escape(value))).collect()
}
