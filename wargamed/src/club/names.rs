//! The names that members may have, and which of them look alike.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use wargame_common::club::MAX_MEMBER_NAME_LENGTH;
use wargame_common::protocol::Rejection;
use wargame_common::visible::is_hidden;

/// What may stand between a name's letters and digits.
const JOINERS: [char; 6] = [' ', '-', '_', '.', '\'', '’'];

/// The most marks on one letter. No script needs more, and a pile of them covers other text.
const MOST_MARKS: usize = 4;

/// Whether it is a mark that many alphabets share. The vowel signs of Indian scripts, among others, are not.
fn is_accent(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}')
}

/// A typed name as it is kept, if a member may have it.
pub(crate) fn check(typed: &str) -> Result<String, Rejection> {
    let name: String = typed.trim().nfc().take(MAX_MEMBER_NAME_LENGTH + 1).collect();
    let is_letter = |letter: char| (letter.is_alphanumeric() || is_combining_mark(letter)) && !is_hidden(letter);
    let is_word = |word: &str| word.starts_with(char::is_alphanumeric) && word.chars().all(is_letter);
    let mut marks = name.split(|letter| !is_combining_mark(letter));
    let is_fit = name.chars().count() <= MAX_MEMBER_NAME_LENGTH
        && name.split(JOINERS).all(is_word)
        && marks.all(|marks| marks.chars().count() <= MOST_MARKS);
    if is_fit { Ok(name) } else { Err(Rejection::BadAccountName) }
}

fn is_kept(letter: &char) -> bool {
    !is_accent(*letter) && !JOINERS.contains(letter) && !is_hidden(*letter)
}

/// What is the same for names that differ only in case, accents or joiners.
pub(crate) fn folded(name: &str) -> String {
    name.nfkd().filter(is_kept).flat_map(char::to_uppercase).collect()
}

/// What is the same for names that differ only in case, accents, joiners or look-alike letters.
pub(crate) fn skeleton(name: &str) -> String {
    let mut text: String = name.trim().nfkd().filter(is_kept).take(4 * MAX_MEMBER_NAME_LENGTH).collect();
    // A letter may have look-alikes in either case: `i` is `I`, which passes for `l`.
    for change_case in [str::to_uppercase, str::to_lowercase, str::to_uppercase, str::to_lowercase] {
        text = unicode_security::skeleton(&change_case(&text)).filter(is_kept).collect();
    }
    text.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_have_one_skeleton() {
        for alike in [
            &["Ada", "ADA", "ada", "Adà", "Ada\u{300}", "\u{410}d\u{430}", "Ａｄａ", "A.da"][..],
            &["Bill", "BILL", "BiII", "Bi11", "\u{412}ill"],
            &["Emma", "EMMA", "Ernrna", "Érnma"],
            &["Bob", "B0b", "B\u{3bf}b"],
            &["Straße", "STRASSE"],
        ] {
            assert!(alike.iter().all(|name| skeleton(name) == skeleton(alike[0])), "{alike:?}");
        }
        let different =
            ["Ada", "Ida", "Adam", "Ada2", "Bob", "Rob", "Анна", "李明", "李朋", "राम", "रीमा", "かき", "かぎ"];
        let skeletons: std::collections::HashSet<_> = different.map(skeleton).into();
        assert_eq!(skeletons.len(), different.len());
    }

    #[test]
    fn a_name_is_words_of_letters_and_digits() {
        for name in ["Ada", "Jean-Éric", "O'Neil", "李明", "नमस्ते", "R2 D2", &"a".repeat(24)] {
            assert_eq!(check(&format!(" {name} ")).as_deref(), Ok(name));
        }
        assert_eq!(check(&format!("Z{}", "\u{336}".repeat(5))), Err(Rejection::BadAccountName));
        for name in ["", "a  b", "-a", "a.", "=1+1", "@all", "<b>", "Ada (guest)", "\u{3164}", "a\nb", &"a".repeat(25)]
        {
            assert_eq!(check(name), Err(Rejection::BadAccountName), "{name}");
        }
    }
}
