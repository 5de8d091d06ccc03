//! What a button, a menu entry or a key asks for.
//!
//! Each screen has its own type of action, usually an enum. An [`Action`] holds a value of any such type, so that a
//! scene needs to know none of them. A screen gets its own back with [`Action::get`].

use std::any::Any;
use std::fmt::{self, Debug};
use std::rc::Rc;

/// A type whose values can be put in an [`Action`].
pub(crate) trait ActionKind: Any + Clone + Debug + PartialEq {
    /// Whether it does no harm when it comes again, from a key that is held or from the second click of a double click.
    /// Anything else needs a fresh press.
    fn may_repeat(&self) -> bool {
        false
    }

    /// Whether this comes from pressing again the button that gave `last`. A stepper's action changes as it steps, so
    /// by default it is enough that both are of one variant.
    fn repeats(&self, last: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(last)
    }

    /// What this stands for when it is the second click of a double click, if that is something else.
    fn on_double_click(&self) -> Option<Self> {
        None
    }
}

/// [`ActionKind`], in the form that a trait object needs.
trait AnyAction: Any + Debug {
    fn equals(&self, other: &Action) -> bool;
    fn may_repeat(&self) -> bool;
    fn repeats(&self, last: &Action) -> bool;
    fn on_double_click(&self) -> Option<Action>;
}

impl<T: ActionKind> AnyAction for T {
    fn equals(&self, other: &Action) -> bool {
        other.get::<T>().is_some_and(|other| other == *self)
    }

    fn may_repeat(&self) -> bool {
        ActionKind::may_repeat(self)
    }

    fn repeats(&self, last: &Action) -> bool {
        last.get::<T>().is_some_and(|last| ActionKind::repeats(self, &last))
    }

    fn on_double_click(&self) -> Option<Action> {
        ActionKind::on_double_click(self).map(Action::new)
    }
}

/// Something that the player can ask for. A shell only hands it back.
#[derive(Clone)]
pub struct Action(Rc<dyn AnyAction>);

impl Action {
    pub(crate) fn new(action: impl ActionKind) -> Action {
        Action(Rc::new(action))
    }

    /// What it holds, if that is of this type.
    pub(crate) fn get<T: ActionKind>(&self) -> Option<T> {
        let held: &dyn Any = &*self.0;
        held.downcast_ref().cloned()
    }

    /// See [`ActionKind::may_repeat`].
    pub(crate) fn may_repeat(&self) -> bool {
        self.0.may_repeat()
    }

    /// See [`ActionKind::repeats`].
    pub(crate) fn repeats(&self, last: &Action) -> bool {
        self.0.repeats(last)
    }

    /// See [`ActionKind::on_double_click`].
    pub(crate) fn on_double_click(&self) -> Option<Action> {
        self.0.on_double_click()
    }
}

impl<T: ActionKind> From<T> for Action {
    fn from(action: T) -> Action {
        Action::new(action)
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Action) -> bool {
        self.0.equals(other)
    }
}

impl Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
