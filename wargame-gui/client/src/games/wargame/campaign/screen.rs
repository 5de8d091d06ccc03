//! The campaign screen: the country with the road through it, and the briefing of the mission that is chosen.

use std::sync::Arc;

use wargame_common::game::Level;
use wargame_common::wargame::campaign::{Campaign, Chapter, DIFFICULTIES};
use wargame_common::wargame::v2::Side;

use super::super::camera::Camera;
use super::super::{mission, pieces, terrain};
use super::{loaded_path, medal_count, medal_text, said, start_route};
use crate::kit::{Context, Handled, Location, Route, Screen};
use crate::link::seats;
use crate::ui::palette::{ADVICE, GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::ui::{Action, ActionKind, Align, Button, Rect, Scene, Shape, Sprite, Style};
use crate::words;

const MEDALS_WIDTH: i32 = 300;
const MEDAL_HEIGHT: i32 = 24;
const PARAGRAPH_GAP: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pick {
    /// The campaign of this rank.
    Campaign(usize),
    Mission(usize),
    Difficulty(Level),
    Start,
    /// Remove the campaign, which was loaded from a file.
    Remove,
}

impl ActionKind for Pick {
    fn may_repeat(&self) -> bool {
        !matches!(self, Pick::Start | Pick::Remove)
    }
}

pub(super) struct CampaignScreen {
    campaigns: Vec<Arc<Campaign>>,
    /// The ranks of the campaign that shows, and of its mission if the player has picked one.
    chosen: usize,
    picked: Option<usize>,
    /// The ids of those that were loaded from a file.
    loaded: Vec<String>,
    /// The table of a mission that the player has left unfinished.
    unfinished: Option<String>,
}

fn difficulty(cx: &Context) -> Level {
    cx.preferences().difficulty.filter(|level| DIFFICULTIES.contains(level)).unwrap_or(Level::Easy)
}

impl CampaignScreen {
    pub(super) fn new(campaigns: Vec<Arc<Campaign>>, cx: &Context) -> CampaignScreen {
        let last = campaigns.iter().position(|campaign| Some(&campaign.id) == cx.preferences().campaign.as_ref());
        let is_loaded = |id: &String| loaded_path(id, cx).is_some_and(|path| cx.storage().facts(&path).is_some());
        let loaded = campaigns.iter().map(|campaign| campaign.id.clone()).filter(is_loaded).collect();
        let is_seated = |table: &String| seats::remote(&cx.ports).iter().any(|seat| seat.token.table == *table);
        let unfinished = cx.preferences().mission_table.clone().filter(is_seated);
        CampaignScreen { campaigns, chosen: last.unwrap_or(0), picked: None, loaded, unfinished }
    }

    fn campaign(&self) -> &Campaign {
        &self.campaigns[self.chosen]
    }

    /// The rank of the last mission that may be played.
    fn furthest(&self, cx: &Context) -> usize {
        cx.progress().next_chapter(self.campaign()).unwrap_or(self.campaign().chapters.len() - 1)
    }

    fn mission(&self, cx: &Context) -> usize {
        self.picked.unwrap_or_else(|| self.furthest(cx))
    }

    fn draw_country(&self, scene: &mut Scene, area: Rect, cx: &Context) {
        let campaign = self.campaign();
        let camera = Camera::fitted(campaign.theatre.size(), area);
        terrain::draw_ground(scene, camera.board(), camera.board(), campaign.theatre.ground());
        let place = |chapter: &Chapter| camera.rect(chapter.place).centre();
        let furthest = self.furthest(cx);
        for (colour, width) in [(NIGHT, 7), (GOLD, 3)] {
            scene.shapes.push(Shape::Line {
                points: campaign.chapters[..=furthest].iter().map(place).collect(),
                colour,
                width,
            });
        }
        let side = if scene.is_compact { 20 } else { 30 };
        for (rank, chapter) in campaign.chapters.iter().enumerate() {
            let is_chosen = rank == self.mission(cx);
            let (ground, ink) = match rank <= furthest {
                true if is_chosen => (TEXT, NIGHT),
                true => (GOLD, NIGHT),
                false => (RAISED, TEXT),
            };
            let side = if is_chosen { side + 8 } else { side };
            let pin = Rect::around(place(chapter), side, side);
            scene.fill(pin.inset(-2, -2), NIGHT, side / 2 + 2);
            scene.fill(pin, ground, side / 2);
            scene.figure(pin.inset(-4, 0), &(rank + 1).to_string(), Style::STRONG.coloured(ink).aligned(Align::Centre));
            // On a phone the pins are too close for a finger.
            if !scene.is_compact && rank <= furthest {
                scene.spot(pin, said(&chapter.name), Some(Action::new(Pick::Mission(rank))));
                scene.mark_spot(is_chosen);
            }
        }
    }

    fn draw_heading(&self, scene: &mut Scene, row: Rect, cx: &Context) {
        let rank = self.mission(cx);
        let steps = [rank.checked_sub(1), (rank < self.furthest(cx)).then_some(rank + 1)];
        let title = format!("{}. {}", rank + 1, said(&self.campaign().chapters[rank].name));
        scene.stepper(row, &title, ["←", "→"], steps.map(|rank| rank.map(|rank| Action::new(Pick::Mission(rank)))));
    }

    /// The story, the goal and the lesson.
    fn briefing(&self, cx: &Context) -> Vec<(String, Style)> {
        let rank = self.mission(cx);
        let chapter = &self.campaign().chapters[rank];
        let start = self.campaign().start(chapter, difficulty(cx), &Default::default()).situation;
        let briefing = (Some(said(&chapter.briefing).to_owned()), Style::BODY);
        let lesson = (chapter.lesson.as_ref().map(|lesson| said(lesson).to_owned()), Style::BODY.coloured(MUTED));
        let goal = (mission::goal_text(&start), Style::STRONG.coloured(ADVICE));
        [briefing, goal, lesson].into_iter().filter_map(|(text, style)| Some((text?, style))).collect()
    }

    fn draw_briefing(&self, scene: &mut Scene, area: &mut Rect, cx: &Context) {
        for (text, style) in self.briefing(cx) {
            scene.paragraph(area, &text, style);
            area.cut_top(PARAGRAPH_GAP);
        }
    }

    /// The medals that have been earned at the chosen difficulty are lit.
    fn draw_medals(&self, scene: &mut Scene, area: &mut Rect, cx: &Context) {
        let chapter = &self.campaign().chapters[self.mission(cx)];
        let chosen = difficulty(cx);
        let tab = |level: Level| {
            (words::capitalised(&words::level(level)), level == chosen, Action::new(Pick::Difficulty(level)))
        };
        scene.tabs(scene.control_row(area, 36), DIFFICULTIES.into_iter().map(tab));
        area.cut_top(8);
        let progress = cx.progress();
        let earned = progress.record(self.campaign(), chapter).and_then(|record| record.medals.get(&chosen));
        for (rank, medal) in (0..).zip(&chapter.medals) {
            let is_earned = earned.is_some_and(|earned| earned.contains(&rank));
            let mut row = area.cut_top(MEDAL_HEIGHT);
            scene.sprite(row.cut_left(26).centred(22, 22), Sprite { is_greyed: !is_earned, ..Sprite::mark("medal") });
            let text = words::capitalised(&medal_text(*medal, chapter));
            scene.label(row, &text, Style::BODY.coloured(if is_earned { GOLD } else { MUTED }));
            scene.texts.extend(is_earned.then(|| t!("medal-earned", medal = medal_text(*medal, chapter))));
        }
        area.cut_top(PARAGRAPH_GAP);
        let (earned, all) = progress.medals(self.campaign(), chosen);
        let veterans = progress.veterans_for(self.campaign(), self.mission(cx));
        let army = self.campaign().start(chapter, chosen, &veterans).situation.position;
        let count = army.army(Side::One).filter(|unit| unit.xp.0 > 0).count();
        for line in [medal_count(chosen, earned, all), t!("campaign-veterans", count = count)] {
            scene.paragraph(area, &line, Style::BODY.coloured(MUTED));
        }
    }
}

impl Screen for CampaignScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        pieces::draw_backdrop(scene);
        let mut inside = scene.sheet(1000, 740, said(&self.campaign().name), None);
        let mut buttons = vec![Button::plain(t!("menu-start"), Route::Start)];
        let other = Some((self.chosen + 1) % self.campaigns.len()).filter(|other| *other != self.chosen);
        buttons.extend(other.map(|other| Button::plain(t!("campaign-other"), Pick::Campaign(other))));
        if self.loaded.contains(&self.campaign().id) {
            buttons.push(Button::plain(t!("campaign-remove"), Pick::Remove));
        }
        let look = if self.unfinished.is_some() { Button::plain } else { Button::primary };
        buttons.push(look(t!("mission-start"), Pick::Start));
        buttons.extend(self.unfinished.clone().map(|id| Button::primary(t!("mission-resume"), Route::Table(id))));
        scene.button_row(&mut inside, buttons);
        if scene.is_compact {
            let size = self.campaign().theatre.size();
            let height = (inside.w * i32::from(size.rows) / i32::from(size.columns)).min(scene.area.h / 3);
            self.draw_country(scene, inside.cut_top(height), cx);
            inside.cut_top(8);
            self.draw_heading(scene, scene.control_row(&mut inside, 0), cx);
            self.draw_briefing(scene, &mut inside, cx);
            return self.draw_medals(scene, &mut inside, cx);
        }
        let width = inside.w - MEDALS_WIDTH - 24;
        let height = |(text, style): (String, Style)| scene.paragraph_height(&text, width, style) + PARAGRAPH_GAP;
        let briefing_height: i32 = self.briefing(cx).into_iter().map(height).sum();
        let mut lower = inside.cut_bottom((44 + briefing_height).max(200));
        inside.cut_bottom(12);
        self.draw_country(scene, inside, cx);
        let mut side = lower.cut_right(MEDALS_WIDTH);
        lower.cut_right(24);
        self.draw_heading(scene, lower.cut_top(36), cx);
        lower.cut_top(8);
        self.draw_briefing(scene, &mut lower, cx);
        self.draw_medals(scene, &mut side, cx);
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        match action.get() {
            Some(Pick::Campaign(rank)) => {
                self.chosen = rank;
                self.picked = None;
            }
            Some(Pick::Mission(rank)) => self.picked = Some(rank),
            Some(Pick::Difficulty(level)) => cx.update_preferences(|preferences| preferences.difficulty = Some(level)),
            Some(Pick::Start) => {
                cx.update_preferences(|preferences| preferences.campaign = Some(self.campaign().id.clone()));
                cx.go(start_route(self.campaign(), self.mission(cx), difficulty(cx), cx));
            }
            Some(Pick::Remove) => {
                if let Some(path) = loaded_path(&self.campaign().id, cx) {
                    let removal = cx.storage().remove(&path);
                    if let Err(cause) = removal {
                        cx.notify(|| t!("campaign-remove"), move || cause.to_string());
                    }
                }
                cx.update_preferences(|preferences| preferences.campaign = None);
                cx.go(Route::Campaign(None));
            }
            None => return Handled::No,
        }
        Handled::Yes
    }

    fn location(&self) -> Option<Location> {
        Some(Location::Campaign)
    }
}
