//! A game's part of the help.

use crate::ui::{Rect, Scene};

/// A heading and its text. A text of several lines of the form `key: meaning` is drawn as a table.
pub(crate) type Passage = (String, String);

/// A game's rules, with the numbers that one table plays by.
pub(crate) trait Rulebook {
    /// Its game's name in messages.
    fn game(&self) -> &'static str;

    /// The rules in brief.
    fn basics(&self) -> Vec<Passage>;

    /// The keys that are the game's own.
    fn keys(&self) -> Vec<Passage> {
        Vec::new()
    }

    /// The title of each of its tables of figures.
    fn tables(&self) -> Vec<String> {
        Vec::new()
    }

    /// Draws one page of the table of this rank, and says how many pages that has.
    fn draw_table(&self, _scene: &mut Scene, _area: Rect, _table: usize, _page: usize) -> usize {
        0
    }
}
