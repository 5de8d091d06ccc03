//! The puzzles that ship, and what the puzzle screen needs from the part that shows one game.

use std::rc::Rc;
use std::time::Duration;

use rust_embed::RustEmbed;

use super::{Abilities, Context, Handled, Rulebook};
use crate::ui::{Action, Scene};

const EXTENSION: &str = ".puzzle";
/// The puzzle of the day goes through the list in steps of this prime, so that games and difficulties alternate.
const DAILY_STEP: u64 = 101;
const SECONDS_A_DAY: u64 = 86_400;

#[derive(RustEmbed)]
#[folder = "../../maps/puzzles"]
struct Shipped;

/// The name of each, such as `duel-07`. Each game's go from the easiest up.
pub(crate) fn names() -> Vec<String> {
    let mut names: Vec<String> =
        Shipped::iter().filter_map(|path| Some(path.strip_suffix(EXTENSION)?.into())).collect();
    names.sort();
    names
}

/// The game and the number in a name.
pub(crate) fn parts(name: &str) -> (&str, &str) {
    let (game, number) = name.split_once('-').unwrap_or((name, ""));
    (game, number.trim_start_matches('0'))
}

/// The file of the one that has this name.
pub(crate) fn text(name: &str) -> Option<String> {
    String::from_utf8(Shipped::get(&format!("{name}{EXTENSION}"))?.data.into()).ok()
}

/// The name of today's, which is the same for everyone.
pub(crate) fn of_the_day(cx: &Context) -> String {
    let now = humantime::parse_rfc3339(&cx.ports.platform.timestamp()).ok();
    of_day(now.and_then(|now| now.duration_since(std::time::UNIX_EPOCH).ok()).unwrap_or_default())
}

/// The same for the day of this time since 1970.
pub(crate) fn of_day(time: Duration) -> String {
    let day = time.as_secs() / SECONDS_A_DAY;
    let mut names = names();
    names.swap_remove((day * DAILY_STEP % names.len() as u64) as usize)
}

/// What came of an answer.
pub(crate) struct Judgement {
    pub(crate) is_right: bool,
    /// Why, in a paragraph or two.
    pub(crate) reasons: Vec<String>,
}

/// One try at one puzzle.
pub(crate) trait PuzzleView {
    /// It shows the task under this `title`, with a button that leaves.
    fn draw(&mut self, scene: &mut Scene, title: &str, cx: &Context);

    fn act(&mut self, action: &Action, cx: &Context) -> Handled;

    /// While an answer is being played out, how soon it needs a frame.
    fn tick(&mut self, cx: &Context) -> Option<Duration>;

    /// Once an answer has been given, and played out.
    fn judgement(&self) -> Option<Judgement>;

    /// Marks a right answer.
    fn show_answer(&mut self);

    /// What the menu may offer for the answer that is being planned.
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    fn rulebook(&self) -> Rc<dyn Rulebook>;
}
