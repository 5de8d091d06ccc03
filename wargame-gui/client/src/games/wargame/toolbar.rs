//! The strip of aids to planning under the board.

use wargame_common::wargame::v2::Role;

use super::battle::{Battle, Focus};
use super::hint::Hint;
use super::terrain;
use super::{Press, controls};
use crate::kit::{Intent, Preferences, Setting, draw_speed};
use crate::ui::palette::PANEL;
use crate::ui::{Action, Button, Key, Rect, Scene, Sprite, Style};

pub(super) fn draw(scene: &mut Scene, bar: Rect, battle: &Battle, gives_hints: bool, preferences: &Preferences) {
    scene.fill(bar, PANEL, 0);
    let mut bar = Rect { y: bar.y + 8, h: 28, ..bar.inset(8, 0) };
    controls::draw_zoom(scene, &mut bar);
    let Some(plan) = battle.plan.as_ref().filter(|_| battle.playback.is_none()) else {
        let caption = t!("prefer-speed");
        scene.text(bar.cut_left(scene.width(&caption, Style::SMALL) + 16).inset(4, 0), &caption, Style::SMALL);
        return draw_speed(scene, bar.cut_left(160), preferences.speed);
    };
    let is_planning = battle.is_planning();
    let next = Button::plain(t!("next-unit"), Press::NextUnit).only_if(is_planning && !battle.summary.idle.is_empty());
    scene.keyed_tool(&mut bar, next, 'n', t!("next-unit-text"));
    if matches!(battle.focus, Focus::Unit(_)) && plan.role() == Role::Attacker {
        scene.bind(Key::Letter('a'), Action::new(Press::NextTarget));
    }
    let undo = Button::plain(t!("undo"), Intent::Undo).only_if(is_planning && battle.history.can_undo());
    scene.keyed_tool(&mut bar, undo, 'u', t!("undo-text"));
    let redo = Button::plain(t!("redo"), Intent::Redo).only_if(is_planning && battle.history.can_redo());
    scene.keyed_tool(&mut bar, redo, 'r', t!("redo-text"));
    if gives_hints {
        let hint = Button::plain(t!("hint"), Intent::Hint).lit_if(!matches!(battle.hint, Hint::Unasked));
        scene.keyed_tool(&mut bar, hint.only_if(is_planning), 'h', t!("hint-text"));
    }
    let is_on = preferences.show_threats;
    let threats = Button::plain(t!("threats"), Setting::Threats(!is_on)).lit_if(is_on);
    scene.keyed_tool(&mut bar, threats.only_if(battle.is_running()), 't', t!("threats-text"));
    if !battle.hint.steps().is_empty() {
        let follow = Button::primary(t!("follow-hint"), Press::FollowHint).only_if(is_planning);
        scene.keyed_tool(&mut bar, follow, 'f', t!("follow-hint-text"));
    }
    for (name, words) in [("danger-near", t!("danger-near")), ("danger-far", t!("danger-far"))] {
        let width = scene.width(&words, Style::SMALL) + 40;
        if is_on && battle.is_running() && width <= bar.w {
            let mut key = bar.cut_left(width);
            let swatch = key.cut_left(32).centred(20, 20);
            terrain::draw_tile(scene, swatch, "P");
            scene.sprite(swatch, Sprite::mark(name));
            scene.text(key, &words, Style::SMALL);
        }
    }
}
