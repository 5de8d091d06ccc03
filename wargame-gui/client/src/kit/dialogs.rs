//! The two plain dialogs that any screen can open: a notice, and a question.

use super::{Abilities, Context, Handled, Layer, Navigation, Screen};
use crate::ui::{Action, ActionKind, Button, Dialog, Scene};
use crate::words::Phrase;

/// How the player answers a dialog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Confirm,
    /// Close it, and do nothing. The app does this for any screen.
    Dismiss,
    /// Throw away what the question offers.
    Discard,
}

impl ActionKind for Answer {}

/// Something that the player must read before going on.
pub(crate) struct Notice {
    title: Phrase,
    lines: Vec<Phrase>,
}

impl Notice {
    pub(crate) fn new(title: impl Fn() -> String + 'static, lines: Vec<Phrase>) -> Notice {
        Notice { title: Phrase::new(title), lines }
    }
}

impl Screen for Notice {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
        let buttons = vec![Button::primary(t!("ok"), Answer::Dismiss)];
        scene.dialog(Dialog::new(self.title.say(), self.lines.iter().map(Phrase::say).collect(), buttons));
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}

type Consequence = Box<dyn FnOnce(&mut Context)>;

/// Something that cannot be undone, and waits for a yes.
pub(crate) struct Question {
    title: Phrase,
    text: Phrase,
    /// The label of the button that says yes.
    yes: Phrase,
    on_yes: Option<Consequence>,
    /// Whether what it offers is still there after a no.
    can_wait: bool,
    /// If there is one, the player may throw away what is offered.
    on_discard: Option<Consequence>,
    condition: fn(&Abilities) -> bool,
}

impl Question {
    pub(crate) fn new(
        title: impl Fn() -> String + 'static,
        text: impl Fn() -> String + 'static,
        yes: impl Fn() -> String + 'static,
        on_yes: impl FnOnce(&mut Context) + 'static,
    ) -> Question {
        Question {
            title: Phrase::new(title),
            text: Phrase::new(text),
            yes: Phrase::new(yes),
            on_yes: Some(Box::new(on_yes)),
            can_wait: false,
            on_discard: None,
            condition: |_| true,
        }
    }

    /// Asks whether to leave a game, of which `warning` says what would be lost.
    pub(crate) fn leave(warning: Phrase, on_yes: impl FnOnce(&mut Context) + 'static) -> Question {
        Question::new(|| t!("leave-title"), move || warning.say(), || t!("leave"), on_yes)
    }

    /// Withdraws the question once the bottom page fails this test, since a yes would no longer do what it says.
    pub(crate) fn only_while(self, condition: fn(&Abilities) -> bool) -> Question {
        Question { condition, ..self }
    }

    /// Has it put off, and not cancelled.
    pub(crate) fn or_later(self) -> Question {
        Question { can_wait: true, ..self }
    }

    pub(crate) fn or_discard(self, on_discard: impl FnOnce(&mut Context) + 'static) -> Question {
        Question { on_discard: Some(Box::new(on_discard)), ..self.or_later() }
    }

    /// Whether it can be put off, and offers nothing else but a yes.
    pub(crate) fn is_call(&self) -> bool {
        self.can_wait && self.on_discard.is_none()
    }

    /// See [`Question::only_while`].
    pub(crate) fn holds(&self, abilities: &Abilities) -> bool {
        (self.condition)(abilities)
    }
}

impl Screen for Question {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
        let no = if self.can_wait { t!("later") } else { t!("cancel") };
        let mut buttons = vec![Button::plain(no, Answer::Dismiss)];
        buttons.extend(self.on_discard.as_ref().map(|_| Button::plain(t!("discard"), Answer::Discard)));
        buttons.push(Button::primary(self.yes.say(), Answer::Confirm));
        scene.dialog(Dialog::new(self.title.say(), vec![self.text.say()], buttons));
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        let consequence = match action.get() {
            Some(Answer::Confirm) => self.on_yes.take(),
            Some(Answer::Discard) => self.on_discard.take(),
            Some(Answer::Dismiss) | None => None,
        };
        let Some(consequence) = consequence else { return Handled::No };
        cx.navigate(Navigation::Close);
        consequence(cx);
        Handled::Yes
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
