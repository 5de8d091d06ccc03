//! The new-game screen's terms for a table on the network.

use wargame_common::protocol::Terms;

use super::{Choice, Setup};
use crate::action::Action;
use crate::games::GameKind;
use crate::ui::{Field, Rect, Scene};
use crate::words;

/// The turn clocks on offer, in seconds.
const CLOCKS: [u32; 11] = [15, 30, 60, 120, 300, 900, 3600, 8 * 3600, 86_400, 3 * 86_400, 7 * 86_400];
pub(super) const USUAL_CLOCK: u32 = CLOCKS[3];

impl Setup {
    pub(super) fn draw_clock(&self, scene: &mut Scene, area: &mut Rect) {
        let (mut row, clock) = (area.cut_top(30), self.terms[self.game as usize].clock);
        if let Some(clock) = clock {
            let neighbours =
                [CLOCKS.into_iter().rfind(|less| *less < clock), CLOCKS.into_iter().find(|more| *more > clock)];
            let actions = neighbours.map(|clock| clock.map(|_| Action::Setup(Choice::Clock(clock))));
            scene.stepper(row.cut_right(136).inset(0, 1), &words::duration(clock), ["−", "+"], actions);
        }
        scene.checkbox(
            row,
            &t!("setup-clock"),
            clock.is_some(),
            Action::Setup(Choice::Clock(clock.xor(Some(USUAL_CLOCK)))),
        );
    }

    pub(super) fn draw_at_once(&self, scene: &mut Scene, area: &mut Rect) {
        let toggle = Action::Setup(Choice::AtOnce(!self.is_at_once));
        scene.checkbox(area.cut_top(30), &t!("setup-at-once"), self.is_at_once, toggle);
    }

    pub(super) fn draw_terms(&self, scene: &mut Scene, mut area: Rect) {
        scene.heading(&mut area, &t!("setup-table"));
        let Terms { private, spies, .. } = self.terms[self.game as usize];
        self.draw_clock(scene, &mut area);
        if self.game == GameKind::Wargame {
            self.draw_at_once(scene, &mut area);
        }
        scene.checkbox(area.cut_top(30), &t!("setup-private"), private, Action::Setup(Choice::Private(!private)));
        scene.checkbox(area.cut_top(30), &t!("setup-spies"), spies, Action::Setup(Choice::Spies(!spies)));
        area.cut_top(6);
        scene.field(&mut area, &t!("your-name"), Field::OwnName, &self.own_name);
    }
}
