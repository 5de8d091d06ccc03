//! Characters that show nothing, or that change how the text around them shows.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whether a character must be spelled out to be seen: a control, a change of direction, a filler or a tag.
///
/// The joiners and the variation selectors are not among them, since scripts and emoji need them.
pub fn is_hidden(letter: char) -> bool {
    let steers = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}');
    let formats = matches!(letter, '\u{ad}' | '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let fills = matches!(letter, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
    let annotates = matches!(letter, '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}');
    letter.is_control() || steers || formats || fills || annotates
}

/// Whether a text is blank to the eye.
pub fn shows_nothing(text: &str) -> bool {
    const JOINERS_AND_BLANK_BRAILLE: [char; 3] = ['\u{200c}', '\u{200d}', '\u{2800}'];
    text.chars().all(|letter| {
        letter.is_whitespace()
            || is_hidden(letter)
            || is_combining_mark(letter)
            || JOINERS_AND_BLANK_BRAILLE.contains(&letter)
    })
}

/// Whether two names differ only in case, in how their accents are encoded, or in what cannot be seen.
pub fn looks_the_same(one: &str, other: &str) -> bool {
    fn seen(text: &str) -> impl Iterator<Item = char> {
        let is_seen = |letter: &char| !letter.is_whitespace() && !is_hidden(*letter);
        text.nfkc().filter(is_seen).flat_map(char::to_lowercase)
    }

    seen(one).eq(seen(other))
}

/// Whether a character looks like a space or like nothing, and is not ASCII. Pasting from a web page brings these.
pub(crate) fn is_false_blank(letter: char) -> bool {
    !letter.is_ascii() && shows_nothing(letter.encode_utf8(&mut [0; 4]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_only_a_program_can_tell_apart_look_the_same() {
        assert!(looks_the_same("Zoé", "ZOE\u{301}\u{200b}"));
        assert!(!looks_the_same("Zoé", "Zoe"));
    }

    #[test]
    fn a_text_of_invisible_characters_shows_nothing() {
        for blank in ["", " \u{a0}", "\u{200b}\u{200b}", "\u{3164}", "\u{200d}\u{fe0f}", "\u{202e}", "\u{2800}"] {
            assert!(shows_nothing(blank), "{blank:?}");
        }
        for seen in ["\u{200b}a", ".", "e\u{301}", "👩\u{200d}🚀", "می\u{200c}رود"] {
            assert!(!shows_nothing(seen), "{seen:?}");
        }
    }
}
