//! A small form over a page: some fields and choices, and one button that sends them.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
use wargame_common::club::ClubReply;
use wargame_common::protocol::Secret;

use super::{Answer, ClubAnswer, Context, Handled, Layer, Screen};
use crate::ui::palette::{MUTED, WARNING};
use crate::ui::{Action, ActionKind, Button, Field, Rect, Scene, Style};
use crate::words::Phrase;

const FIELD_HEIGHT: i32 = 64;
const CHOICE_HEIGHT: i32 = 64;
const SWITCH_HEIGHT: i32 = 34;
/// The room that is kept for a refusal, so that nothing moves when one comes.
const REFUSAL_HEIGHT: i32 = 44;

enum Entry {
    /// With its caption and its text.
    Text(Field, String, String),
    /// With its caption, its options, and the rank of the chosen one.
    Choice(String, Vec<String>, usize),
    Switch(String, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum FormAction {
    /// The entry of this rank takes the option of that one.
    Choose(usize, usize),
    Toggle(usize),
    Submit,
}

impl ActionKind for FormAction {
    fn may_repeat(&self) -> bool {
        *self != FormAction::Submit
    }
}

type Submission = Rc<dyn Fn(&mut Form, &mut Context)>;
type Consequence = Box<dyn FnOnce(ClubReply, &mut Context)>;

pub(crate) struct Form {
    title: String,
    text: String,
    submit_label: String,
    entries: Vec<Entry>,
    on_submit: Submission,
    /// While the club is asked, what follows a yes.
    on_success: Option<Consequence>,
    answer: Rc<RefCell<Option<ClubAnswer>>>,
    refusal: Option<Phrase>,
}

impl Form {
    /// `on_submit` ends with [`Form::send`], or closes the form.
    pub(crate) fn new(
        title: String,
        submit_label: String,
        on_submit: impl Fn(&mut Form, &mut Context) + 'static,
    ) -> Form {
        Form {
            title,
            text: String::new(),
            submit_label,
            entries: Vec::new(),
            on_submit: Rc::new(on_submit),
            on_success: None,
            answer: Rc::default(),
            refusal: None,
        }
    }

    /// Adds to what stands under the title.
    pub(crate) fn explained(self, text: String) -> Form {
        Form { text: format!("{} {text}", self.text).trim_start().into(), ..self }
    }

    /// Opens with a refusal showing.
    pub(crate) fn refused(self, refusal: Phrase) -> Form {
        Form { refusal: Some(refusal), ..self }
    }

    pub(crate) fn field(self, field: Field, text: &str) -> Form {
        self.captioned_field(field, field.label(), text)
    }

    pub(crate) fn captioned_field(mut self, field: Field, caption: String, text: &str) -> Form {
        self.entries.push(Entry::Text(field, caption, field.fit(text)));
        self
    }

    pub(crate) fn choice(mut self, caption: String, options: Vec<String>, chosen: usize) -> Form {
        self.entries.push(Entry::Choice(caption, options, chosen));
        self
    }

    pub(crate) fn switch(mut self, label: String, is_on: bool) -> Form {
        self.entries.push(Entry::Switch(label, is_on));
        self
    }

    /// What is typed in a field, if the form has it.
    pub(crate) fn typed(&self, wanted: Field) -> Option<&str> {
        self.entries.iter().find_map(|entry| match entry {
            Entry::Text(field, _, text) if *field == wanted => Some(text.as_str()),
            _ => None,
        })
    }

    /// The same without the spaces around it, or else nothing.
    pub(crate) fn text(&self, field: Field) -> String {
        self.typed(field).unwrap_or_default().trim().into()
    }

    pub(crate) fn secret(&self, field: Field) -> Secret {
        self.typed(field).unwrap_or_default().to_owned().into()
    }

    /// The rank of the option that is chosen in the choice of this rank.
    pub(crate) fn chosen(&self, rank: usize) -> usize {
        let chosen = |entry: &Entry| if let Entry::Choice(.., chosen) = entry { Some(*chosen) } else { None };
        self.entries.iter().filter_map(chosen).nth(rank).unwrap_or(0)
    }

    /// Whether it has a switch that is on.
    pub(crate) fn is_on(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry, Entry::Switch(_, true)))
    }

    /// Asks the club. On a yes the form closes, and `then` follows. A refusal shows in the form.
    pub(crate) fn send(
        &mut self,
        request: &impl Serialize,
        cx: &mut Context,
        then: impl FnOnce(ClubReply, &mut Context) + 'static,
    ) {
        self.refusal = None;
        self.on_success = Some(Box::new(then));
        let place = self.answer.clone();
        cx.ask_club(request, move |answer, _| *place.borrow_mut() = Some(answer));
    }

    fn is_complete(&self) -> bool {
        let is_missing = |entry: &Entry| matches!(entry, Entry::Text(field, _, text) if text.trim().is_empty() && *field != Field::Reason);
        !self.entries.iter().any(is_missing)
    }
}

impl Entry {
    fn height(&self) -> i32 {
        match self {
            Entry::Text(..) => FIELD_HEIGHT,
            Entry::Choice(..) => CHOICE_HEIGHT,
            Entry::Switch(..) => SWITCH_HEIGHT,
        }
    }

    /// Takes itself off the top of `area`. It has this rank in its form.
    fn draw(&self, scene: &mut Scene, area: &mut Rect, rank: usize) {
        match self {
            Entry::Text(field, caption, text) => scene.field(area, caption, *field, text),
            Entry::Switch(label, is_on) => {
                scene.checkbox(scene.control_row(area, SWITCH_HEIGHT), label, *is_on, FormAction::Toggle(rank));
            }
            Entry::Choice(caption, options, chosen) => {
                scene.text(area.cut_top(22), caption, Style::SMALL);
                let row = area.cut_top(scene.target(34));
                area.cut_top(8);
                let choose = |option: usize| Action::new(FormAction::Choose(rank, option));
                let fits =
                    |label: &String| scene.wrap(label, row.w / options.len() as i32 - 8, Style::STRONG).len() == 1;
                if options.iter().all(fits) {
                    let tab = |(option, label): (usize, &String)| (label.clone(), option == *chosen, choose(option));
                    scene.tabs(row, options.iter().enumerate().map(tab));
                } else {
                    let others = [chosen.checked_sub(1), Some(chosen + 1).filter(|next| *next < options.len())];
                    scene.stepper(row, &options[*chosen], ["←", "→"], others.map(|other| other.map(choose)));
                }
            }
        }
    }
}

impl Screen for Form {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
        let may_submit = self.is_complete() && self.on_success.is_none();
        let submit = Button::primary(self.submit_label.clone(), FormAction::Submit).only_if(may_submit);
        let text_height = if self.text.is_empty() {
            0
        } else {
            scene.paragraph_height(&self.text, scene.panel_width(), Style::BODY) + 8
        };
        let height = text_height + self.entries.iter().map(Entry::height).sum::<i32>() + REFUSAL_HEIGHT;
        let mut inside = scene.panel(height, &self.title, vec![Button::plain(t!("cancel"), Answer::Dismiss), submit]);
        if !self.text.is_empty() {
            scene.paragraph(&mut inside.cut_top(text_height), &self.text, Style::BODY.coloured(MUTED));
        }
        if let Some(refusal) = &self.refusal {
            scene.announce(refusal.say());
            scene.footnote(&mut inside, REFUSAL_HEIGHT, &refusal.say(), Style::BODY.coloured(WARNING));
        }
        for (rank, entry) in self.entries.iter().enumerate() {
            entry.draw(scene, &mut inside, rank);
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        match action.get() {
            Some(FormAction::Submit) => self.on_submit.clone()(self, cx),
            Some(FormAction::Choose(rank, option)) => {
                if let Entry::Choice(.., chosen) = &mut self.entries[rank] {
                    *chosen = option;
                }
            }
            Some(FormAction::Toggle(rank)) => {
                if let Entry::Switch(_, is_on) = &mut self.entries[rank] {
                    *is_on = !*is_on;
                }
            }
            // What the club does meanwhile must still have its consequence, such as a new recovery code.
            None if self.on_success.is_some() && action.get() == Some(Answer::Dismiss) => {}
            None => return Handled::No,
        }
        Handled::Yes
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let answer = self.answer.take()?;
        match (answer, self.on_success.take()?) {
            (Ok(reply), then) => {
                cx.close_dialogs();
                cx.note_club_change();
                then(reply, cx);
            }
            (Err(refusal), _) => self.refusal = Some(refusal),
        }
        None
    }

    fn type_in(&mut self, typed_in: Field, typed: &str, _: &mut Context) {
        for entry in &mut self.entries {
            if let Entry::Text(field, _, text) = entry
                && *field == typed_in
            {
                *text = typed.into();
            }
        }
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
