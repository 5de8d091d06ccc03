//! What stands between the player and the board: the offer of a game, waiting, the hand-over, the result, a lost link.

use std::io::ErrorKind;

use wargame_common::wargame::{Role, Side, Situation};

use super::battle::Battle;
use super::table::{Mode, Stage, Table};
use super::{Intent, Play, narration, pieces, status};
use crate::action::{Action, Destination};
use crate::net::{End, RETURN_PATIENCE};
use crate::ui::palette::{GOLD, Livery, MUTED, NIGHT, WARNING};
use crate::ui::{Align, Button, Dialog, Rect, Scene, Shape, Sprite, Style};
use crate::words;

const BACK: Action = Action::Go(Destination::Back);
const ACKNOWLEDGE: Action = Action::Play(Intent::Acknowledge);

impl Play {
    fn address(&self) -> Option<String> {
        if let Mode::Guest { address, .. } = &self.table.mode { Some(address.to_string()) } else { None }
    }

    pub(super) fn dialog(&self, is_one_visit: bool) -> Option<Dialog> {
        let save = self.can_save().then(|| Button::plain(t!("menu-save"), Action::Save));
        match &self.table.stage {
            Stage::Connecting => {
                let text = t!("connecting-text", address = self.address()?);
                Some(Dialog::new(t!("connecting"), vec![text], vec![Button::plain(t!("cancel"), BACK)]))
            }
            Stage::Interrupted { is_stopping, since } => {
                let title = if *is_stopping { t!("daemon-stopping") } else { t!("connection-lost") };
                let text = t!("returning", seconds = RETURN_PATIENCE.saturating_sub(since.elapsed()).as_secs());
                let buttons = save.into_iter().chain([Button::plain(t!("give-up"), BACK)]).collect();
                Some(Dialog { can_escape: false, ..Dialog::new(title, vec![text], buttons) })
            }
            Stage::Ended(end) => {
                let leave = match (end, &self.table.mode) {
                    _ if is_one_visit => Button::primary(t!("quit"), BACK),
                    (End::Unreachable(..), Mode::Guest { is_spy, .. }) => Button::primary(
                        t!("ok"),
                        Action::Go(if *is_spy { Destination::Spy } else { Destination::Join }),
                    ),
                    _ => Button::primary(t!("ok"), BACK),
                };
                let is_walkover = *end == End::Closed(Some("host_left".into()))
                    && self.battle.as_ref().is_some_and(|battle| battle.is_running() && battle.side().is_some());
                let title = match &self.battle {
                    Some(_) if is_walkover => t!("you-win"),
                    Some(_) => t!("disconnected"),
                    None => t!("cannot-connect"),
                };
                let buttons = save.into_iter().chain([leave]).collect();
                Some(Dialog { can_escape: false, ..Dialog::new(title, vec![self.explain(end)], buttons) })
            }
            Stage::Offered { .. } => None,
            Stage::Present => match &self.notice {
                Some([title, text]) => {
                    Some(Dialog::new(title.say(), vec![text.say()], vec![Button::primary(t!("ok"), ACKNOWLEDGE)]))
                }
                None => result(self.battle.as_ref()?, &self.table),
            },
        }
    }

    fn explain(&self, end: &End) -> String {
        let address = self.address().unwrap_or_default();
        match end {
            End::Unreachable(ErrorKind::ConnectionRefused, _) => t!("end-refused", address = address),
            End::Unreachable(ErrorKind::TimedOut, _) => t!("end-timeout", address = address),
            End::Unreachable(_, cause) => t!("end-unreachable", address = address, cause = cause.as_str()),
            End::Garbled => t!("end-garbled", address = address),
            End::Refused { code, message } => words::refusal(code, message),
            End::NoReturn => t!("end-no-return"),
            End::Closed(reason) => match reason.as_deref() {
                Some("host_left") => t!("end-host-left"),
                Some("silent") => t!("end-silent"),
                Some("replaced") => t!("end-replaced"),
                _ => t!("end-closed"),
            },
        }
    }

    /// Why the link ended, if that was a fault and not the table's decision.
    pub(crate) fn failure(&self) -> Option<String> {
        match &self.table.stage {
            Stage::Ended(End::Closed(_)) => None,
            Stage::Ended(end) => Some(self.explain(end)),
            _ => None,
        }
    }
}

/// The way on from a finished game.
pub(super) fn next_game(battle: &Battle, table: &Table) -> Button {
    if matches!(table.mode, Mode::Hotseat) {
        return Button::primary(t!("new-game"), Action::Go(Destination::NewGame));
    }
    let has_asked = battle.side().and_then(|side| table.chair(side)).is_some_and(|chair| chair.wants_rematch);
    Button::primary(t!("rematch"), Action::Play(Intent::Sit)).only_if(!has_asked)
}

fn result(battle: &Battle, table: &Table) -> Option<Dialog> {
    let ending = battle.situation.ending.filter(|_| battle.playback.is_none() && !battle.is_result_seen)?;
    let (title, reason) = narration::result(&battle.situation, ending, |side| table.name(side));
    let is_own_win = ending.winner.is_some() && ending.winner == battle.side() && !matches!(table.mode, Mode::Hotseat);
    let title = if is_own_win { t!("you-win") } else { title };
    let survivors = Side::BOTH.map(|side| {
        let units = t!("seat-units", count = battle.situation.position.army(side).count());
        t!("result-army", name = table.name(side), units = units)
    });
    let mut paragraphs = vec![reason, t!("result-turn", turn = battle.situation.turn.0), survivors.join("   ·   ")];
    for side in Side::BOTH.into_iter().filter(|side| table.chair(*side).is_some_and(|chair| chair.wants_rematch)) {
        paragraphs.push(if battle.side() == Some(side) {
            t!("rematch-asked")
        } else {
            t!("rematch-offered", name = table.name(side))
        });
    }
    let mut buttons = vec![Button::plain(t!("see-board"), ACKNOWLEDGE), Button::plain(t!("leave"), BACK)];
    buttons.extend(battle.side().map(|_| next_game(battle, table)));
    Some(Dialog { emblem: ending.winner.map(Sprite::emblem), ..Dialog::new(title, paragraphs, buttons) })
}

/// The map and the conditions, for a joining player to accept.
pub(super) fn draw_offer(scene: &mut Scene, situation: &Situation, is_full: bool, table: &Table) {
    let title = if situation.name.is_empty() { t!("start-join") } else { situation.name.clone() };
    let mut inside = scene.sheet(900, 500, &title, None);
    let (leave, watch) = (Button::plain(t!("leave"), BACK), Action::Play(Intent::Watch));
    let buttons = if is_full {
        vec![leave, Button::primary(t!("watch"), watch)]
    } else {
        vec![leave, Button::plain(t!("watch"), watch), Button::primary(t!("accept"), Action::Play(Intent::Sit))]
    };
    scene.button_row(&mut inside, buttons);
    let mut facts = inside.cut_right(290);
    inside.cut_right(20);
    pieces::draw_preview(scene, inside, &situation.position);
    let heading = Style::STRONG.coloured(GOLD);
    scene.text(facts.cut_top(26), &t!("setup-map"), heading);
    scene.paragraph(&mut facts, &narration::map_summary(situation), Style::BODY);
    facts.cut_top(14);
    scene.text(facts.cut_top(26), &t!("setup-victory"), heading);
    narration::conditions(situation)
        .iter()
        .for_each(|line| scene.paragraph(&mut facts, &format!("• {line}"), Style::BODY));
    facts.cut_top(14);
    scene.text(facts.cut_top(26), &t!("setup-players"), heading);
    let own = Side::BOTH.into_iter().find(|side| table.chair(*side).is_none()).filter(|_| !is_full);
    for side in Side::BOTH {
        let mut row = facts.cut_top(26);
        scene.sprite(row.cut_left(16).centred(16, 16), Sprite::emblem(side));
        let who = match table.chair(side) {
            Some(chair) => chair.name.clone().unwrap_or_else(|| t!("offer-taken")),
            None if is_full => t!("offer-taken"),
            None if own == Some(side) => t!("offer-you"),
            None => t!("seat-empty"),
        };
        scene.text(row.inset(8, 0), &t!("offer-seat", side = t!("side", side = side.seat().0), who = who), Style::BODY);
    }
    facts.cut_top(6);
    let (note, colour) = if is_full { (t!("offer-full"), WARNING) } else { (t!("offer-seats"), MUTED) };
    scene.paragraph(&mut facts, &note, Style::BODY.coloured(colour));
}

/// Dims the board until both seats are taken.
pub(super) fn draw_waiting(scene: &mut Scene, board: Rect, battle: &Battle, table: &Table) {
    if battle.is_running() || battle.situation.ending.is_some() {
        return;
    }
    scene.shapes.push(Shape::Veil(board));
    scene.spot(board, "", None);
    let text = match &table.mode {
        Mode::Host(address) if address.ip().is_unspecified() => t!("waiting-port", port = address.port().to_string()),
        Mode::Host(address) => t!("waiting-address", address = address.to_string()),
        Mode::Guest { address, .. } => t!("waiting-address", address = address.to_string()),
        Mode::Hotseat => return,
    };
    let card = board.centred(560, 176);
    scene.card(card);
    let mut inside = card.inset(24, 18);
    scene.button(inside.cut_bottom(36).centred(130, 36), Button::plain(t!("leave"), BACK));
    scene.text(inside.cut_top(40), &t!("waiting-title"), Style::TITLE.aligned(Align::Centre));
    scene.paragraph(&mut inside, &text, Style::BODY.coloured(MUTED).aligned(Align::Centre));
}

/// The whole window between two players. It is made from the next player's name and role, and from no plan.
pub(super) fn draw_hand_over(scene: &mut Scene, battle: &Battle, table: &Table) {
    let Some(side) = battle.side() else { return };
    let (mut area, turn) = (scene.area, battle.situation.turn);
    scene.fill(area, NIGHT, 0);
    scene.spot(area, "", None);
    status::draw(scene, area.cut_bottom(status::HEIGHT), battle, table);
    let mut column = area.centred(area.w - 80, 380);
    let (figure, role) = match side.role(turn) {
        Role::Attacker => ("units/heavy", t!("hand-over-attack", turn = turn.0)),
        Role::Mover => ("units/cavalry", t!("hand-over-move", turn = turn.0)),
    };
    let picture = column.cut_top(160).centred(150, 150);
    scene.sprite(picture, Sprite::new(format!("marks/plate-{side}"), Some(side)));
    scene.sprite(picture.inset(12, 12).shifted(0, 6), Sprite::new(figure.into(), Some(side)));
    let title = Style::TITLE.sized(34).coloured(Livery::of(Some(side)).light).aligned(Align::Centre);
    scene.text(column.cut_top(64), &t!("hand-over", name = table.name(side)), title);
    scene.text(column.cut_top(30), &role, Style::BODY.sized(17).aligned(Align::Centre));
    let look_away = t!("hand-over-secret", name = table.name(side.enemy()));
    scene.text(column.cut_top(30), &look_away, Style::BODY.coloured(MUTED).aligned(Align::Centre));
    let take_over = Action::Play(Intent::TakeOver);
    scene.button(column.centred(240, 48), Button::primary(t!("ready"), take_over));
    scene.on_enter = Some(take_over);
}
