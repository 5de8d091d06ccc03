//! The screens that are open, from the bottom up: a page, perhaps a replay over it, and any dialogs.

use std::any::Any;
use std::time::Duration;

use crate::kit::{Context, Layer, Question, Screen};

pub(super) struct Stack {
    bottom: Box<dyn Screen>,
    over: Vec<Box<dyn Screen>>,
}

fn as_question(screen: &dyn Screen) -> Option<&Question> {
    let screen: &dyn Any = screen;
    screen.downcast_ref()
}

impl Stack {
    pub(super) fn new(bottom: Box<dyn Screen>) -> Stack {
        Stack { bottom, over: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        1 + self.over.len()
    }

    pub(super) fn bottom(&self) -> &dyn Screen {
        &*self.bottom
    }

    pub(super) fn bottom_mut(&mut self) -> &mut dyn Screen {
        &mut *self.bottom
    }

    /// The page that shows.
    pub(super) fn page(&self) -> &dyn Screen {
        &**self.over.iter().rfind(|screen| screen.layer() == Layer::Page).unwrap_or(&self.bottom)
    }

    pub(super) fn page_mut(&mut self) -> &mut dyn Screen {
        &mut **self.over.iter_mut().rfind(|screen| screen.layer() == Layer::Page).unwrap_or(&mut self.bottom)
    }

    /// The dialog that shows, or else the page.
    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        &mut **self.over.last_mut().unwrap_or(&mut self.bottom)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.over.last().is_some_and(|top| top.layer() == Layer::Dialog)
    }

    pub(super) fn has_call(&self) -> bool {
        self.over.last().and_then(|top| as_question(&**top)).is_some_and(Question::is_call)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        [&mut self.bottom].into_iter().chain(&mut self.over)
    }

    /// Ticks every screen, and says how soon the first of them is due again.
    pub(super) fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let mut delays = Vec::new();
        for screen in self.iter_mut() {
            delays.extend(screen.tick(cx));
        }
        delays.into_iter().min()
    }

    pub(super) fn replace_bottom(&mut self, page: Box<dyn Screen>) {
        self.bottom = page;
    }

    /// Lays a page over the bottom one, in place of all that is there.
    pub(super) fn cover(&mut self, page: Box<dyn Screen>) {
        self.over = vec![page];
    }

    /// A question takes the place of one that shows.
    pub(super) fn open_dialog(&mut self, dialog: Box<dyn Screen>) {
        if as_question(&*dialog).is_some() {
            self.over.pop_if(|top| as_question(&**top).is_some());
        }
        self.over.push(dialog);
    }

    pub(super) fn close_top(&mut self) {
        self.over.pop();
    }

    pub(super) fn close_dialogs(&mut self) {
        self.over.retain(|screen| screen.layer() != Layer::Dialog);
    }

    pub(super) fn close_all_but_bottom(&mut self) {
        self.over.clear();
    }

    /// A question about a game that has moved on no longer means what it says.
    pub(super) fn withdraw_stale_question(&mut self) {
        self.over.pop_if(|top| as_question(&**top).is_some_and(|question| !question.holds(&self.bottom.abilities())));
    }
}
