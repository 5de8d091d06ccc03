//! The screen that steps through a finished game, with its secrets in view. It names no game.

mod chart;

use std::time::Duration;

use wargame_common::wargame::Save;

pub(crate) use self::chart::Series;
use crate::action::Action;
use crate::games::Rulebook;
use crate::play::Table;
use crate::saved::SavedGame;
use crate::screens::chooser::Purpose;
use crate::screens::preferences::draw_speed;
use crate::ui::palette::{GOLD, PANEL};
use crate::ui::{Button, Key, Rect, Scene, Style};
use crate::words::Phrase;

const BAR_HEIGHT: i32 = 112;
const LEAP: usize = 5;

/// One game's part of the screen. Its steps count from 0, and the last is the end of the game.
pub(crate) trait Reel {
    fn last_step(&self) -> usize;

    fn seek(&mut self, step: usize);

    /// Starts to play the step out.
    fn roll(&mut self);

    /// While the step is being played out, how soon it needs a frame.
    fn tick(&mut self) -> Option<Duration>;

    fn act(&mut self, action: Action);

    fn draw(&mut self, scene: &mut Scene, table: &Table);

    /// Which turn it is.
    fn caption(&self) -> String;

    /// What the chart measures, and each player's figure at each step.
    fn chart(&self) -> (String, Vec<Series<'_>>);

    fn rulebook(&self) -> Rulebook;

    /// Whether it can be zoomed.
    fn has_board(&self) -> bool {
        false
    }

    /// The position, if one can play on from it.
    fn fork(&self) -> Option<Save> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Seek(usize),
    /// To this share of the game.
    Scrub(f32),
    Play(bool),
    Close,
}

pub(crate) struct Replay {
    pub(crate) game: SavedGame,
    pub(crate) reel: Box<dyn Reel>,
    /// What to say in place of the chart's title.
    pub(crate) note: Option<Phrase>,
    table: Table,
    step: usize,
    is_playing: bool,
}

impl Replay {
    pub(crate) fn new(game: SavedGame) -> Option<Replay> {
        let (reel, table) = game.reel()?;
        Some(Replay { game, reel, note: None, table, step: 0, is_playing: false })
    }

    pub(crate) fn act(&mut self, action: Action) {
        match action {
            Action::Replay(Cue::Seek(step)) => self.seek(step, false),
            Action::Replay(Cue::Scrub(share)) => {
                self.seek((share * self.reel.last_step() as f32).round() as usize, false)
            }
            Action::Replay(Cue::Play(true)) if self.step == self.reel.last_step() => self.seek(0, true),
            Action::Replay(Cue::Play(is_on)) => self.seek(self.step, is_on),
            _ => self.reel.act(action),
        }
    }

    fn seek(&mut self, step: usize, plays: bool) {
        self.step = step.min(self.reel.last_step());
        (self.is_playing, self.note) = (plays && step < self.reel.last_step(), None);
        self.reel.seek(self.step);
        if self.is_playing {
            self.reel.roll();
        }
    }

    /// Plays on, and says how soon the next frame is due.
    pub(crate) fn tick(&mut self) -> Option<Duration> {
        if !self.is_playing {
            return None;
        }
        self.reel.tick().or_else(|| {
            self.seek(self.step + 1, true);
            Some(Duration::ZERO)
        })
    }

    pub(crate) fn draw(&mut self, scene: &mut Scene) {
        let whole = scene.area;
        let bar = scene.area.cut_bottom(BAR_HEIGHT);
        self.reel.draw(scene, &self.table);
        scene.area = whole;
        scene.fill(bar, PANEL, 0);
        scene.spot(bar, "", None);
        let mut bar = bar.inset(10, 6);
        self.draw_controls(scene, bar.cut_bottom(28));
        bar.cut_bottom(6);
        let (mut side, (title, series)) = (bar.cut_left(220), self.reel.chart());
        scene.text(side.cut_top(24), &self.reel.caption(), Style::STRONG.sized(15).coloured(GOLD));
        scene.paragraph(&mut side.inset(2, 0), &self.note.as_ref().map_or(title, Phrase::say), Style::SMALL);
        chart::draw(scene, bar, &series, self.step);
    }

    fn draw_controls(&self, scene: &mut Scene, mut row: Rect) {
        let (step, last, close) = (self.step, self.reel.last_step(), Action::Replay(Cue::Close));
        let seek = |to: usize| {
            Some(Action::Replay(Cue::Seek(to.min(last)))).filter(|_| to.min(last) != step || self.is_playing)
        };
        let toggle = Action::Replay(Cue::Play(!self.is_playing));
        let play = if self.is_playing { t!("pause") } else { t!("play") };
        for (label, key, action) in [
            (t!("replay-first"), Key::Home, seek(0)),
            (t!("replay-back"), Key::Arrow(-1, 0), seek(step.saturating_sub(1))),
            (play, Key::SPACE, Some(toggle)),
            (t!("replay-on"), Key::Arrow(1, 0), seek(step + 1)),
            (t!("replay-last"), Key::End, seek(last)),
        ] {
            let button = if key == Key::SPACE { Button::primary } else { Button::plain };
            scene.button(row.cut_left(82), Button { action, ..button(label, toggle) });
            // At either end the key does nothing, and does not wander off among the buttons.
            scene.bind(key, action.or(Some(Action::Replay(Cue::Seek(step)))));
            row.cut_left(4);
        }
        scene.bind(Key::Page(-1), seek(step.saturating_sub(LEAP)));
        scene.bind(Key::Page(1), seek(step + LEAP));
        row.cut_left(8);
        draw_speed(scene, row.cut_left(150));
        let mut buttons =
            vec![Button::plain(t!("close"), close), Button::plain(t!("export"), Action::File(Purpose::Export))];
        buttons.extend(self.reel.fork().map(|_| Button::plain(t!("play-on"), Action::PlayOn)));
        for button in buttons {
            scene.button(row.cut_right(scene.width(&button.label, Style::SMALL) + 26), button);
            row.cut_right(6);
        }
        scene.on_escape = scene.on_escape.or(Some(close));
    }
}
