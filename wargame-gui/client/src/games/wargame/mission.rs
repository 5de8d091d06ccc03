//! A mission at the table: its goal over the board and on it, its lines of dialogue, and its debriefing.

use std::sync::Arc;

use wargame_common::game::Level;
use wargame_common::wargame::campaign::{Campaign, Chapter};
use wargame_common::wargame::v2::{Ending, Goal, Side, Situation, Turn};

use super::battle::Battle;
use super::campaign::{self, medal_count, medal_text, said};
use super::{arrows, board};
use crate::kit::{Context, Intent, Route, Table, replay_button};
use crate::ui::palette::{ADVICE, PANEL};
use crate::ui::{Align, Button, Dialog, Rect, Scene, Sprite, Style};
use crate::words::Phrase;

/// What the first side must do, if the game is a mission.
pub(super) fn goal_text(situation: &Situation) -> Option<String> {
    let goal = situation.goal()?;
    let turn = situation.conditions.turn_limit.unwrap_or(Turn::LAST).0;
    let (_, count) = goal.progress(&situation.position);
    Some(match (goal, situation.points_to_win) {
        (Goal::Take(_), _) => t!("goal-take", count = count, turn = turn),
        (Goal::Hold(_), _) => t!("goal-hold", count = count, turn = turn),
        (Goal::Escort(..), _) => t!("goal-escort", turn = turn),
        (Goal::Reach(..), _) => t!("goal-reach", count = count, turn = turn),
        (_, Some(points)) => t!("goal-points", points = points.0, turn = turn),
        _ if is_rout(situation) => t!("goal-rout", turn = turn),
        _ => t!("goal-headquarters", turn = turn),
    })
}

/// Whether it is a mission that is won only by destroying every enemy.
pub(super) fn is_rout(situation: &Situation) -> bool {
    situation.goal() == Some(&Goal::Win) && situation.points_to_win.is_none() && !situation.conditions.hq_wins
}

/// Why a mission's goal has ended it.
pub(super) fn reason(situation: &Situation, ending: Ending) -> String {
    match situation.goal() {
        _ if ending.winner == Some(Side::One) => t!("reason-goal-met"),
        Some(Goal::Hold(_)) => t!("reason-building-lost"),
        Some(Goal::Escort(ward, _)) if situation.position.unit(*ward).is_none() => t!("reason-ward-lost"),
        _ => t!("reason-goal-missed"),
    }
}

/// Takes a strip with the goal, or with a puzzle's task, off the top of `area`.
pub(super) fn draw_strip(scene: &mut Scene, area: &mut Rect, battle: &Battle) {
    let Some(mut text) = battle.task.clone().or_else(|| goal_text(&battle.situation)) else { return };
    if let Some(goal @ (Goal::Take(_) | Goal::Reach(..))) = battle.situation.goal()
        && battle.situation.ending.is_none()
    {
        let (done, needed) = goal.progress(battle.shown_position());
        text += &format!("\u{a0}\u{a0}{done}/{needed}");
    }
    let style = Style::STRONG.coloured(ADVICE).aligned(Align::Centre);
    let button = battle.task.is_some().then(|| Button::plain(t!("puzzles"), Route::Puzzles(None)));
    let (button_width, button_height) = if button.is_some() { (96, scene.target(28)) } else { (0, 0) };
    let text_height = scene.paragraph_height(&text, area.w - button_width - 16, style);
    let strip = area.cut_top(text_height.max(button_height) + 8);
    scene.fill(strip, PANEL, 0);
    scene.spot(strip, "", None);
    let mut inside = strip.inset(8, 0);
    if let Some(button) = button {
        scene.button(inside.cut_right(button_width).centred(button_width - 4, button_height), button);
    }
    scene.paragraph(&mut inside.centred(inside.w, text_height), &text, style);
}

/// Marks the cells of the goal, under the pieces.
pub(super) fn draw_ground_marks(scene: &mut Scene, battle: &Battle) {
    for cell in battle.situation.goal().map_or(&[][..], Goal::cells) {
        board::mark(scene, &battle.camera, *cell, "goal");
    }
}

/// Flags the buildings of the goal, or the unit that is escorted. What is out of view is pointed to from the view's edge.
pub(super) fn draw_flags(scene: &mut Scene, battle: &Battle) {
    let cells = match battle.situation.goal() {
        Some(Goal::Take(cells) | Goal::Hold(cells)) => cells.clone(),
        Some(Goal::Escort(ward, _)) => {
            Vec::from_iter(battle.shown_position().unit(*ward).filter(|it| it.side == Side::One).map(|it| it.cell))
        }
        _ => Vec::new(),
    };
    let camera = &battle.camera;
    let places = battle.situation.goal().filter(|goal| !goal.is_for_buildings()).map_or(&[][..], Goal::cells);
    let far_place = places.first().filter(|_| places.iter().all(|cell| camera.visible_rect(*cell).is_none()));
    for (cell, mark) in cells.iter().map(|cell| (cell, "flag")).chain(far_place.map(|cell| (cell, "goal"))) {
        let rect = camera.rect(*cell);
        if camera.view.contains(rect.centre()) {
            scene.sprite(rect.part(0.5, -0.2, 0.56, 0.56).kept_in(camera.view), Sprite::mark(mark));
        } else {
            arrows::draw_signpost(scene, camera, *cell, Sprite::mark(mark));
        }
    }
}

/// Where a game stands in its campaign.
pub(super) struct Story {
    campaign: Arc<Campaign>,
    rank: usize,
    difficulty: Level,
    /// The ranks of the events whose lines are still to be said.
    unsaid: Vec<usize>,
    aftermath: Option<Aftermath>,
}

/// What is known once a mission's result has been noted.
struct Aftermath {
    /// The way to play it again.
    retry: Route,
    /// Those of the whole campaign at this difficulty: how many have been earned, and how many there are.
    medals: (usize, usize),
}

impl Story {
    /// That of a battle, if it is a mission that the player fights against the computer, at the mission's level.
    pub(super) fn of(battle: &Battle, table: &Table, cx: &Context) -> Option<Story> {
        let situation = &battle.situation;
        if situation.mission.is_none() || battle.side() != Some(Side::One) {
            return None;
        }
        let find = |campaign: Arc<Campaign>| campaign.chapter_of(situation).map(|found| (campaign, found));
        let (campaign, (rank, difficulty)) = campaign::shelf(cx).campaigns.into_iter().find_map(find)?;
        let opponent_level = table.chair(Side::Two)?.bot?;
        if opponent_level < difficulty {
            return None;
        }
        let events = campaign.chapters[rank].events.iter().enumerate();
        let to_come = events.filter(|(_, it)| it.says.is_some() && it.from <= difficulty && it.turn >= situation.turn);
        let unsaid = to_come.map(|(rank, _)| rank).collect();
        Some(Story { campaign, rank, difficulty, unsaid, aftermath: None })
    }

    fn chapter(&self) -> &Chapter {
        &self.campaign.chapters[self.rank]
    }

    /// Adds the result to the player's progress, once there is one.
    pub(super) fn note_result(&mut self, situation: &Situation, cx: &Context) {
        if situation.ending.is_some() && self.aftermath.is_none() {
            cx.achieve(|progress| progress.note_mission(&self.campaign, situation));
            let medals = cx.progress().medals(&self.campaign, self.difficulty);
            let retry = campaign::start_route(&self.campaign, self.rank, self.difficulty, cx);
            self.aftermath = Some(Aftermath { retry, medals });
        }
    }

    /// Takes the next line that is due, with its speaker.
    pub(super) fn take_line(&mut self, battle: &Battle) -> Option<[Phrase; 2]> {
        let situation = &battle.situation;
        let chapter = self.chapter();
        let due = self.unsaid.iter().position(|rank| chapter.events[*rank].turn <= situation.turn);
        let due = due.filter(|_| battle.is_planning())?;
        let event = &chapter.events[self.unsaid[due]];
        let texts = [event.who.as_ref().unwrap_or(&chapter.name).clone(), event.says.clone()?];
        self.unsaid.remove(due);
        Some(texts.map(|text| Phrase::new(move || said(&text).into())))
    }

    /// What stands in for the game's result.
    pub(super) fn debriefing(&self, result: Dialog, battle: &Battle) -> Dialog {
        let end = &battle.situation;
        let chapter = self.chapter();
        let is_won = end.ending.is_some_and(|ending| ending.winner == Some(Side::One));
        let mut buttons =
            vec![Button::plain(t!("see-board"), Intent::Acknowledge), replay_button(Some(Side::One.seat()))];
        let mut paragraphs: Vec<_> = result.paragraphs.into_iter().take(1).collect();
        if !is_won {
            buttons.push(Button::plain(t!("campaign"), Route::Campaign(None)));
            buttons.extend(self.aftermath.as_ref().map(|it| Button::primary(t!("try-again"), it.retry.clone())));
            return Dialog::new(t!("mission-failed"), paragraphs, buttons);
        }
        if let Some(text) = &chapter.debriefing {
            paragraphs = vec![said(text).to_owned()];
        }
        let mut marked_lines = Vec::new();
        for medal in &chapter.medals {
            let is_earned = medal.is_earned(end);
            let text = medal_text(*medal, chapter);
            let line = if is_earned { t!("medal-earned", medal = text) } else { t!("medal-missed", medal = text) };
            marked_lines.push((Sprite { is_greyed: !is_earned, ..Sprite::mark("medal") }, line));
        }
        let (title, onward) = match self.aftermath.as_ref().filter(|_| self.rank + 1 == self.campaign.chapters.len()) {
            Some(&Aftermath { medals: (earned, all), .. }) => {
                paragraphs.push(medal_count(self.difficulty, earned, all));
                (t!("campaign-won"), t!("campaign"))
            }
            None => (t!("mission-accomplished"), t!("campaign-go-on")),
        };
        buttons.push(Button::primary(onward, Route::Campaign(None)));
        Dialog { marked_lines, ..Dialog::new(title, paragraphs, buttons) }
    }
}
