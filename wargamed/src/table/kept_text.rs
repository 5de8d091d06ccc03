//! The text of a view, kept for as long as a table rests. Two players' boards differ only in their first lines, so they
//! share the rest.

use std::sync::Arc;

/// The start that is never shared is this part of a text.
const OWN_SHARE: usize = 6;

/// A text whose end may be another's too.
#[derive(Clone)]
pub(super) struct KeptText {
    start: Box<str>,
    end: Arc<str>,
}

impl KeptText {
    /// Keeps a text, with the end of any of the `others` that it ends in.
    pub(super) fn new<'a>(text: &str, mut others: impl Iterator<Item = &'a KeptText>) -> KeptText {
        let sharing = |other: &KeptText| {
            let start = text.strip_suffix(&*other.end).filter(|start| start.len() < other.end.len())?;
            Some(KeptText { start: start.into(), end: other.end.clone() })
        };
        others.find_map(sharing).unwrap_or_else(|| {
            let (start, end) = text.split_at_checked(text.len() / OWN_SHARE).unwrap_or(("", text));
            KeptText { start: start.into(), end: end.into() }
        })
    }

    /// Its length, with what it shares.
    pub(super) fn bytes(&self) -> usize {
        self.start.len() + self.end.len()
    }

    /// All of it.
    pub(super) fn whole(&self) -> String {
        [&*self.start, &*self.end].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_texts_that_end_alike_share_their_end() {
        let rows = "P, P, F, é\n".repeat(9);
        let first = KeptText::new(&format!("seat: 1\n{rows}"), [].into_iter());
        for (text, is_shared) in [(format!("seat: 2\norder: 7\n{rows}"), true), (format!("seat: 2\n{rows}W"), false)] {
            let second = KeptText::new(&text, [&first].into_iter());
            assert_eq!(second.whole(), text);
            assert_eq!(Arc::ptr_eq(&first.end, &second.end), is_shared);
        }
    }
}
