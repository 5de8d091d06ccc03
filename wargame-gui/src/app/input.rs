//! Turns the pointer and the keys into actions, by what the scene has under them.

use std::time::{Duration, Instant};

use super::overlay::Overlay;
use super::{App, Screen};
use crate::action::Action;
use crate::play::Intent;
use crate::screens::chooser::Browse;
use crate::screens::setup::Choice;
use crate::ui::keys::Role;
use crate::ui::{Field, Key, Point, Rect, Scene, Slide};

/// A press that travels further than this is a drag, and no click.
const DRAG_DISTANCE: f32 = 6.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub(crate) enum Input {
    Pointer(Option<Point>),
    Press {
        at: Point,
        is_secondary: bool,
    },
    Drag(Point),
    Release {
        at: Point,
        is_secondary: bool,
    },
    Wheel {
        across: i32,
        down: i32,
    },
    /// With the field that it leaves, if it does.
    Key(Key, Option<Field>),
    Typed(Field, String),
    Action(Action),
}

/// A mouse button that is down.
pub(super) struct Press {
    last: Point,
    is_drag: bool,
    is_secondary: bool,
    slider: Option<(Rect, Slide)>,
    /// What it went down on, unless that is the board. A click counts only if it comes up on the same.
    target: Option<Option<Action>>,
}

impl App {
    pub(crate) fn handle(&mut self, input: Input, scene: &Scene) {
        let target = |at: Point| scene.spot_at(at).map(|spot| spot.action);
        let action = match input {
            Input::Pointer(pointer) => {
                let has_moved = std::mem::replace(&mut self.pointer, pointer) != pointer && pointer.is_some();
                self.focus.take_if(|focus| has_moved && !matches!(focus.role, Role::Field(_)));
                has_moved.then_some(Action::Play(Intent::Point))
            }
            Input::Press { at, is_secondary } => {
                let slider = scene.spot_at(at).and_then(|spot| Some((spot.rect, spot.slide?)));
                self.press = Some(Press { last: at, is_drag: false, is_secondary, target: target(at), slider });
                self.focus = None;
                self.drag(at)
            }
            Input::Drag(to) => self.drag(to),
            Input::Release { at, is_secondary } => match self.press.take() {
                Some(press) if press.is_drag => Some(Action::Play(Intent::Drop)),
                Some(press) if press.target == target(at) => self.click(at, press.target, is_secondary),
                _ => None,
            },
            Input::Wheel { across, down } => match (self.overlays.last(), &self.screen, self.pointer) {
                (Some(_), ..) => Some(Action::Browse(Browse::Scroll(down))),
                (None, Screen::Setup, _) if self.replay.is_none() => Some(Action::Setup(Choice::Scroll(down))),
                (None, _, pointer) => pointer.map(|at| Action::Play(Intent::Wheel { at, across, down })),
            },
            Input::Key(key, field) => self.key(key, field, scene),
            Input::Typed(field, text) => {
                self.focus.take_if(|focus| focus.role != Role::Field(field));
                self.type_in(field, text);
                None
            }
            Input::Action(action) => Some(action),
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn click(&mut self, at: Point, target: Option<Option<Action>>, is_secondary: bool) -> Option<Action> {
        let action = match target {
            None if is_secondary => Action::Play(Intent::Deselect),
            None => Action::Play(Intent::Click(at)),
            Some(action) => action.filter(|_| !is_secondary)?,
        };
        let last = std::mem::replace(&mut self.last_click, target.map(|_| (at, Instant::now(), action)));
        let first =
            last.filter(|(place, time, _)| place.distance(at) <= DRAG_DISTANCE && time.elapsed() < DOUBLE_CLICK);
        match (first.map(|(.., first)| first), action) {
            (Some(_), Action::Browse(Browse::Pick(entry))) => Some(Action::Browse(Browse::PickTwice(entry))),
            // The first click of a double one may have uncovered something else, for which the second is not meant.
            (Some(first), _) if !action.repeats(first) => None,
            _ => Some(action),
        }
    }

    fn drag(&mut self, to: Point) -> Option<Action> {
        self.pointer = Some(to);
        if let Some((rect, slide)) = self.press.as_ref()?.slider {
            return Some(slide(rect.shares(to)));
        }
        let press = self.press.as_mut().filter(|press| press.target.is_none())?;
        press.is_drag |= press.last.distance(to) > DRAG_DISTANCE;
        let from = press.is_drag.then(|| std::mem::replace(&mut press.last, to))?;
        Some(Action::Play(Intent::Drag { from, to, is_secondary: press.is_secondary }))
    }

    fn type_in(&mut self, field: Field, text: String) {
        match (field, self.overlays.last_mut()) {
            (Field::OwnName, _) => self.setup.own_name = text,
            (Field::OtherName(rank), _) => self.setup.other_names[usize::from(rank)] = text,
            (Field::Listen, _) => self.setup.listen = text,
            (Field::Address, _) => self.address = text,
            (Field::FileName, Some(Overlay::Chooser(chooser))) => chooser.name = text,
            (Field::FileName, _) => {}
            (Field::Seed, _) => self.setup.sow(text),
            (Field::MapName, _) => self.editor.iter_mut().for_each(|editor| editor.rename(text.clone())),
            (Field::Chat, _) => self.play_mut().into_iter().for_each(|play| play.type_in(text.clone())),
        }
    }
}

#[cfg(test)]
mod tests {
    use wargame_common::wargame::{Life, Rules, UnitId};

    use super::*;
    use crate::net::Net;
    use crate::screens::setup::Setup;
    use crate::wargame::Press;

    #[test]
    fn the_second_click_of_a_double_one_counts_only_on_the_same_button() {
        let rules = Rules::classic();
        let mut app = App::new(Net::new(|| {}).unwrap(), rules.clone(), Setup::new(&rules, String::new()));
        let mut double = |first: Press, second: Option<Press>| {
            app.last_click = None;
            app.click(Point::default(), Some(Some(Action::Wargame(first))), false);
            app.click(Point::default(), second.map(|press| Some(Action::Wargame(press))), false)
        };
        let step = |points| Press::SetRepair(UnitId(1), Life(points));
        assert_eq!(double(Press::Select(UnitId(1)), None), None);
        assert_eq!(double(Press::Skip, Some(Press::EndTurn)), None);
        assert_eq!(double(step(9), Some(step(8))), Some(Action::Wargame(step(8))));
    }
}
