//! The screen of one puzzle, of any game: it says whether an answer is right, and leads to the next. [`list`] has them all.

mod list;

use std::rc::Rc;
use std::time::Duration;

pub(crate) use self::list::show_list;
use crate::art::Sound;
use crate::kit::puzzles::{self, Judgement, PuzzleView};
use crate::kit::{Abilities, Context, GameFile, Handled, Intent, Location, Purpose, Question, Route, Rulebook, Screen};
use crate::ui::{Action, ActionKind, Button, Dialog, Scene};

/// Starts the puzzle over.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Retry {
    Unaided,
    WithAnswer,
}

impl ActionKind for Retry {}

struct PuzzleScreen {
    file: GameFile,
    /// Its name, if it ships.
    name: Option<String>,
    view: Box<dyn PuzzleView>,
    /// Whether the player has been shown the answer. It then does not count as solved.
    has_seen_answer: bool,
    is_judged: bool,
}

/// Shows the shipped puzzle of this name, or else the list.
pub(crate) fn show_shipped(name: String, cx: &mut Context) {
    match puzzles::text(&name).map(|text| cx.games.read(&text)) {
        Some(Ok(file)) => show(file, Some(name), cx),
        Some(Err(faults)) => cx.report_faults(name, faults.listed(), faults.unlisted()),
        None => show_list(None, cx),
    }
}

/// Shows the puzzle in a file.
pub(crate) fn show(file: GameFile, name: Option<String>, cx: &mut Context) {
    if let Some(view) = file.content().puzzle() {
        cx.show(PuzzleScreen { file, name, view, has_seen_answer: false, is_judged: false });
    }
}

impl PuzzleScreen {
    fn title(&self, cx: &Context) -> String {
        match &self.name {
            Some(name) if *name == puzzles::of_the_day(cx) => t!("puzzle-of-the-day"),
            Some(name) => t!("puzzle-number", number = puzzles::parts(name).1),
            None => t!("puzzle"),
        }
    }

    /// The first unsolved one of the same game that comes after this, or else before it.
    fn next(&self, cx: &Context) -> Option<String> {
        let name = self.name.as_ref()?;
        let mut names = puzzles::names();
        names.retain(|other| puzzles::parts(other).0 == puzzles::parts(name).0 && other != name);
        names.retain(|other| !cx.progress().puzzles.contains(other));
        names.iter().find(|other| *other > name).or(names.first()).cloned()
    }

    fn dialog(&self, Judgement { is_right, mut reasons }: Judgement, cx: &Context) -> Dialog {
        let mut buttons = vec![Button::plain(t!("puzzles"), Route::Puzzles(Some(self.file.content().game())))];
        if is_right {
            reasons.extend((self.has_seen_answer && self.name.is_some()).then(|| t!("puzzle-helped")));
            buttons.extend(self.next(cx).map(|name| Button::primary(t!("puzzle-next"), Route::Puzzle(name))));
        } else {
            buttons.push(Button::plain(t!("puzzle-answer"), Retry::WithAnswer));
            buttons.push(Button::primary(t!("try-again"), Retry::Unaided));
        }
        Dialog::new(if is_right { t!("puzzle-right") } else { t!("puzzle-wrong") }, reasons, buttons)
    }

    fn show_answer(&mut self) {
        self.has_seen_answer = true;
        self.view.show_answer();
    }
}

impl Screen for PuzzleScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        let title = self.title(cx);
        self.view.draw(scene, &title, cx);
        if let Some(judgement) = self.view.judgement().filter(|_| !scene.is_covered) {
            scene.dialog(self.dialog(judgement, cx));
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        match (action.get::<Retry>(), action.get::<Intent>()) {
            (Some(retry), _) => {
                if let Some(view) = self.file.content().puzzle() {
                    self.view = view;
                    self.is_judged = false;
                }
                if matches!(retry, Retry::WithAnswer) {
                    self.show_answer();
                }
            }
            (_, Some(Intent::Hint)) if self.has_seen_answer => self.show_answer(),
            (_, Some(Intent::Hint)) => {
                let show = |cx: &mut Context| cx.tell_page(Retry::WithAnswer);
                cx.ask(Question::new(|| t!("puzzle-ask"), || t!("puzzle-ask-text"), || t!("puzzle-answer"), show));
            }
            _ => return self.view.act(action, cx),
        }
        Handled::Yes
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let next_frame = self.view.tick(cx);
        if let Some(Judgement { is_right, .. }) = self.view.judgement().filter(|_| !self.is_judged) {
            self.is_judged = true;
            cx.play(if is_right { Sound::Victory } else { Sound::Defeat });
            let solved = self.name.clone().filter(|_| is_right && !self.has_seen_answer);
            cx.achieve(|progress| progress.puzzles.extend(solved));
        }
        next_frame
    }

    fn abilities(&self) -> Abilities {
        Abilities { load: Some(Purpose::Load), ..self.view.abilities() }
    }

    fn location(&self) -> Option<Location> {
        self.name.clone().map(Location::Puzzle)
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        Some(self.view.rulebook())
    }
}
