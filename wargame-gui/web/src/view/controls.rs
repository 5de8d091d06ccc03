//! Real buttons and text inputs, laid over the places where a scene has them.
//!
//! An element lasts for as long as its control does, so that it keeps the keyboard and a screen reader's place.

use wargame_client::{App, Control, Field, Rect, Scene};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlElement, HtmlInputElement};

use crate::dom::{self, Outcome};

/// What makes a control the same from one scene to the next.
#[derive(PartialEq)]
enum Identity {
    /// With its label.
    Button(String),
    Field(Field),
}

/// A control that is in the page.
struct Placed {
    identity: Identity,
    element: HtmlElement,
    control: Control,
}

pub(crate) struct Controls {
    parent: HtmlElement,
    board: HtmlElement,
    board_shown: Option<(Rect, String)>,
    /// In the order in which they are read.
    placed: Vec<Placed>,
}

fn identity(control: &Control) -> Identity {
    match control {
        Control::Button { label, .. } => Identity::Button(label.clone()),
        Control::Field { field, .. } => Identity::Field(*field),
    }
}

fn place(element: &HtmlElement, Rect { x, y, w, h }: Rect) -> Outcome {
    for (name, length) in [("left", x), ("top", y), ("width", w), ("height", h)] {
        element.style().set_property(name, &format!("{length}px"))?;
    }
    Ok(())
}

/// Sets an attribute, or removes it.
fn set(element: &HtmlElement, name: &str, value: Option<&str>) -> Outcome {
    value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value))
}

fn create(control: &Control) -> Outcome<HtmlElement> {
    let Control::Field { field, .. } = control else { return dom::create("button") };
    let input = dom::create("input")?;
    let purpose = match field {
        Field::OwnName => "nickname",
        Field::Account => "username",
        Field::Password => "current-password",
        Field::NewPassword => "new-password",
        Field::Mail => "email",
        _ => "off",
    };
    set(&input, "autocomplete", Some(purpose))?;
    set(&input, "type", field.is_secret().then_some("password"))?;
    set(&input, "inputmode", (*field == Field::Seed).then_some("numeric"))?;
    set(&input, "enterkeyhint", (*field == Field::Chat).then_some("send"))?;
    input.set_spellcheck(*field == Field::Chat);
    Ok(input)
}

fn update(element: &HtmlElement, control: &Control) -> Outcome {
    place(element, control.rect())?;
    match control {
        Control::Button { label, description, is_enabled, is_on, .. } => {
            set(element, "aria-label", Some(label))?;
            set(element, "aria-description", Some(description.as_str()).filter(|text| !text.is_empty()))?;
            set(element, "aria-pressed", is_on.map(|is_on| if is_on { "true" } else { "false" }))?;
            set(element, "disabled", (!is_enabled).then_some(""))
        }
        Control::Field { field, label, text_size, is_covered, .. } => {
            let is_a_name = matches!(field, Field::OwnName | Field::OtherName(_));
            set(element, "aria-label", Some(label))?;
            set(element, "placeholder", is_a_name.then_some(label))?;
            set(element, "class", is_covered.then_some("covered"))?;
            element.style().set_property("font-size", &format!("{text_size}px"))
        }
    }
}

impl Controls {
    pub(super) fn of_page() -> Outcome<Controls> {
        let parent = dom::element("controls")?;
        Ok(Controls { parent, board: dom::element("board")?, board_shown: None, placed: Vec::new() })
    }

    fn control_of(&self, target: &EventTarget) -> Option<&Control> {
        let placed = self.placed.iter().find(|placed| placed.element.unchecked_ref::<EventTarget>() == target)?;
        Some(&placed.control)
    }

    /// The rank among the scene's spots of the button that an event came to.
    pub(crate) fn spot_of(&self, target: &EventTarget) -> Option<usize> {
        if let Control::Button { spot, .. } = self.control_of(target)? { Some(*spot) } else { None }
    }

    /// The field that an event came to.
    pub(crate) fn field_of(&self, target: &EventTarget) -> Option<Field> {
        if let Control::Field { field, .. } = self.control_of(target)? { Some(*field) } else { None }
    }

    pub(super) fn show(&mut self, scene: &Scene, app: &App) -> Outcome {
        let focused = dom::focused();
        let mut gone = std::mem::take(&mut self.placed);
        let mut new_fields = Vec::new();
        for control in scene.controls() {
            let identity = identity(&control);
            let known = gone.iter().position(|placed| placed.identity == identity).map(|rank| gone.remove(rank));
            let element = known.as_ref().map_or_else(|| create(&control), |known| Ok(known.element.clone()))?;
            if known.as_ref().is_none_or(|known| known.control != control) {
                update(&element, &control)?;
            }
            if let Control::Field { field, text, .. } = &control {
                let input: &HtmlInputElement = element.unchecked_ref();
                if input.value() != *text {
                    input.set_value(text);
                }
                new_fields.extend(known.is_none().then(|| (*field, input.clone())));
            }
            self.placed.push(Placed { identity, element, control });
        }
        for placed in gone {
            placed.element.remove();
        }
        self.put_in_order()?;
        self.show_board(scene)?;
        // Moving an element takes the keyboard from it.
        if let Some(element) =
            focused.filter(|element| element.is_connected() && dom::focused().as_ref() != Some(element))
        {
            element.focus()?;
        }
        offer_keyboard(new_fields, scene, app)
    }

    fn put_in_order(&self) -> Outcome {
        let mut next = self.parent.first_child();
        for Placed { element, .. } in &self.placed {
            if element.is_same_node(next.as_ref()) {
                next = element.next_sibling();
            } else {
                self.parent.insert_before(element, next.as_ref())?;
            }
        }
        Ok(())
    }

    fn show_board(&mut self, scene: &Scene) -> Outcome {
        if self.board_shown == scene.board {
            return Ok(());
        }
        self.board_shown.clone_from(&scene.board);
        self.board.set_hidden(scene.board.is_none());
        let Some((rect, label)) = &scene.board else { return Ok(()) };
        set(&self.board, "aria-label", Some(label))?;
        place(&self.board, *rect)
    }

    /// After a key, gives the keyboard to whatever the app has moved its focus to.
    pub(crate) fn follow_focus(&self, scene: &Scene) -> Outcome {
        if let Some(placed) = self.placed.iter().find(|placed| Some(placed.control.rect()) == scene.focus) {
            return placed.element.focus();
        }
        match dom::focused() {
            Some(element) if self.field_of(&element).is_some() => Ok(()),
            _ if scene.board.is_some() => self.board.focus(),
            Some(element) => element.blur(),
            None => Ok(()),
        }
    }
}

/// The first field that has just appeared gets the keyboard. On a phone that hides half the screen, so it must ask.
fn offer_keyboard(new_fields: Vec<(Field, HtmlInputElement)>, scene: &Scene, app: &App) -> Outcome {
    let wants_it =
        |field: Field| scene.asks_to_type_in == Some(field) || (!dom::is_handheld() && app.may_type_in(field));
    let Some((field, input)) = new_fields.into_iter().find(|(field, _)| wants_it(*field)) else { return Ok(()) };
    if dom::focused().is_some_and(|element| element.has_type::<HtmlInputElement>()) {
        return Ok(());
    }
    input.focus()?;
    // Typing replaces what a field holds, except in the chat.
    if field != Field::Chat {
        input.select();
    }
    Ok(())
}
