//! The screen that steps through a finished game, with its secrets in view. It names no game.
//!
//! [`review`] adds what the computer makes of the game, which [`job`] fetches.

mod job;
mod review;

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use wargame_common::game::Seat;
use wargame_common::protocol::RecordId;

use self::review::ReviewState;
pub(crate) use self::review::{introduce_try, resume_review};
use crate::kit::{
    Abilities, Answer, COUNTDOWN_STEP, Context, Document, GameFile, Handled, Location, Navigation, Open, Purpose,
    ReplayView, Route, Rulebook, SaveAs, Screen, Table, draw_speed, file_name, menu_button,
};
use crate::ui::palette::{GOLD, PANEL};
use crate::ui::{Action, ActionKind, Button, FINGER, GAP, Key, Look, Rect, Scene, Style};
use crate::words::Phrase;

const BAR_HEIGHT: i32 = 112;
/// How many steps Page Up and Page Down take.
const LEAP: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ReplayAction {
    Seek(usize),
    /// To this share of the game.
    Scrub(f32),
    Play(bool),
    /// Set up a game from the position that shows.
    PlayOn,
}

impl ActionKind for ReplayAction {
    fn may_repeat(&self) -> bool {
        true
    }
}

struct ReplayScreen {
    file: GameFile,
    record: Option<RecordId>,
    /// The address of the page that it lay over, once a try has taken that page's place.
    former_address: Option<Location>,
    view: Box<dyn ReplayView>,
    /// What to say in place of the chart's title.
    note: Option<Phrase>,
    table: Table,
    step: usize,
    is_playing: bool,
    review: ReviewState,
}

/// Lays a replay over the page that shows, which goes on under it.
pub(crate) fn show(file: GameFile, cx: &mut Context) {
    show_record(file, None, None, cx);
}

fn show_record(file: GameFile, record: Option<RecordId>, seat_to_review: Option<Seat>, cx: &mut Context) {
    let Some(mut screen) = ReplayScreen::new(file, record) else {
        return cx.notify(|| t!("cannot-load"), || t!("not-a-replay"));
    };
    if let Some(seat) = seat_to_review {
        screen.start_review(seat, cx);
    }
    cx.navigate(Navigation::Cover(Box::new(screen)));
}

/// The same for a replay that a daemon has sent, with the name that it has there if that is known.
pub(super) fn show_text(text: &str, record: Option<RecordId>, seat_to_review: Option<Seat>, cx: &mut Context) {
    match cx.games.read(text) {
        Ok(file) => show_record(file, record, seat_to_review, cx),
        Err(faults) => cx.report_faults(String::new(), faults.listed(), faults.unlisted()),
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        if scene.is_compact {
            return self.draw_compact(scene, cx);
        }
        let whole = scene.area;
        let bar = scene.area.cut_bottom(BAR_HEIGHT);
        let strip = self.cut_review_strip(scene);
        self.view.draw(scene, &self.table, cx);
        scene.area = whole;
        self.draw_review(scene, strip);
        scene.fill(bar, PANEL, 0);
        scene.spot(bar, "", None);
        let mut bar = bar.inset(10, 6);
        self.draw_controls(scene, bar.cut_bottom(28), cx);
        bar.cut_bottom(6);
        let mut side = bar.cut_left(220);
        let chart = self.chart();
        scene.announce(self.view.caption());
        scene.text(side.cut_top(24), &self.view.caption(), Style::STRONG.sized(15).coloured(GOLD));
        scene.paragraph(
            &mut side.inset(2, 0),
            &self.note.as_ref().map_or(chart.title.clone(), Phrase::say),
            Style::SMALL,
        );
        chart.draw(scene, bar, self.step, |at| Action::new(ReplayAction::Scrub(at.x)));
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if let Some(action) = action.get() {
            self.control(action, cx);
        } else if let Some(action) = action.get() {
            self.act_on_review(action, cx);
        } else if let Some(save_as) = action.get::<SaveAs>() {
            if save_as.write(&self.file, cx) {
                self.note = Some(Phrase::new(move || t!("saved", file = file_name(&save_as.path))));
            }
        } else {
            return self.view.act(action, cx);
        }
        Handled::Yes
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.follow_review();
        if !self.is_playing {
            let must_dial = matches!(&self.review, ReviewState::Awaited(job, _) if job.is_interrupted());
            return must_dial.then_some(COUNTDOWN_STEP);
        }
        let next_frame = self.view.tick(cx);
        if next_frame.is_none() {
            self.play_from(self.step + 1, cx);
        }
        next_frame.or(Some(Duration::ZERO))
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            load: Some(Purpose::Replay),
            save: Some(Purpose::Export),
            can_zoom: self.view.has_board(),
            ..Abilities::default()
        }
    }

    fn location(&self) -> Option<Location> {
        self.record.clone().map(Location::Replay).or_else(|| self.former_address.clone())
    }

    fn document(&self, _: &Context) -> Option<Document> {
        Some(self.file.clone().into())
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        Some(self.view.rulebook())
    }
}

impl ReplayScreen {
    /// None unless the file is a replay.
    fn new(file: GameFile, record: Option<RecordId>) -> Option<ReplayScreen> {
        let (view, table) = file.content().replay()?;
        let review = ReviewState::Unasked;
        Some(ReplayScreen {
            file,
            record,
            former_address: None,
            view,
            note: None,
            table,
            step: 0,
            is_playing: false,
            review,
        })
    }

    fn control(&mut self, action: ReplayAction, cx: &mut Context) {
        let last = self.view.last_step();
        match action {
            ReplayAction::Seek(step) => self.stop_at(step),
            ReplayAction::Scrub(share) => self.stop_at((share * last as f32).round() as usize),
            ReplayAction::Play(false) => self.stop_at(self.step),
            ReplayAction::Play(true) => self.play_from(if self.step == last { 0 } else { self.step }, cx),
            ReplayAction::PlayOn => {
                if let Some(position) = self.view.fork() {
                    cx.offer(&position, Path::new(&t!("lobby-untitled")));
                    cx.tell_page(Route::Hotseat(Some(position.content().game())));
                }
            }
        }
    }

    fn stop_at(&mut self, step: usize) {
        self.step = step.min(self.view.last_step());
        self.is_playing = false;
        self.note = None;
        self.review.forget_choice();
        self.view.seek(self.step);
    }

    fn play_from(&mut self, step: usize, cx: &Context) {
        self.stop_at(step);
        if step < self.view.last_step() {
            self.is_playing = true;
            self.view.play_step(cx.now());
        }
    }

    /// A phone has one row of buttons, and the chart over it or beside it.
    fn draw_compact(&mut self, scene: &mut Scene, cx: &Context) {
        let whole = scene.area;
        let is_landscape = scene.is_landscape();
        let names = self.chart().series.len().div_ceil(if is_landscape { 4 } else { 2 });
        let legend_height = 18 * names as i32;
        let bar =
            scene.area.cut_bottom(legend_height + if is_landscape { FINGER + 2 * GAP } else { 2 * FINGER + 3 * GAP });
        let strip = self.cut_review_strip(scene);
        self.view.draw(scene, &self.table, cx);
        scene.finish_page();
        scene.area = whole;
        scene.height += bar.h + if is_landscape { 0 } else { strip.h };
        self.draw_review(scene, strip);
        scene.fill(bar, PANEL, 0);
        scene.spot(bar, "", None);
        let mut bar = bar.inset(8, GAP);
        self.chart().draw_legend(scene, bar.cut_top(legend_height).shifted(0, -3), names, self.step);
        let row = if is_landscape { bar.cut_right(7 * (FINGER + GAP)) } else { bar.cut_bottom(FINGER) };
        let last = self.view.last_step();
        let seek = |label, to: usize| Button::plain(label, ReplayAction::Seek(to)).only_if(to != self.step);
        let (sign, play) = if self.is_playing { ("pause", t!("pause")) } else { ("play", t!("play")) };
        let mut buttons = vec![
            ("close", Button::plain(t!("close"), Answer::Dismiss)),
            ("back", seek(t!("replay-back"), self.step.saturating_sub(1))),
            (sign, Button::primary(play, ReplayAction::Play(!self.is_playing))),
            ("forward", seek(t!("replay-on"), last.min(self.step + 1))),
        ];
        buttons.extend(self.view.fork().map(|_| ("fork", Button::plain(t!("play-on"), ReplayAction::PlayOn))));
        let review_sign = if matches!(self.review, ReviewState::Shown(_)) { "person" } else { "hint" };
        buttons.extend(self.review_button(cx).map(|button| (review_sign, button)));
        buttons.push(menu_button());
        scene.sign_row(row, buttons);
        scene.escape_falls_back_on(Answer::Dismiss);
        let mut line = Rect { h: FINGER, ..bar };
        scene.announce(self.view.caption());
        scene.label(line.cut_left(104), &self.view.caption(), Style::STRONG.coloured(GOLD));
        self.chart().draw(scene, line, self.step, |at| Action::new(ReplayAction::Scrub(at.x)));
    }

    fn draw_controls(&self, scene: &mut Scene, mut row: Rect, cx: &Context) {
        let step = self.step;
        let last = self.view.last_step();
        let seek = |to: usize| {
            let to = to.min(last);
            (to != step || self.is_playing).then(|| Action::new(ReplayAction::Seek(to)))
        };
        let play = if self.is_playing { t!("pause") } else { t!("play") };
        for (label, key, action) in [
            (t!("replay-first"), Key::Home, seek(0)),
            (t!("replay-back"), Key::Arrow(-1, 0), seek(step.saturating_sub(1))),
            (play, Key::SPACE, Some(Action::new(ReplayAction::Play(!self.is_playing)))),
            (t!("replay-on"), Key::Arrow(1, 0), seek(step + 1)),
            (t!("replay-last"), Key::End, seek(last)),
        ] {
            // At either end the key does nothing, and does not wander off among the buttons.
            scene.bind(key, action.clone().unwrap_or_else(|| Action::new(ReplayAction::Seek(step))));
            let look = if key == Key::SPACE { Look::Primary } else { Look::Plain };
            scene.button(row.cut_left(72), Button { label, action, look });
            row.cut_left(4);
        }
        scene.bind(Key::Page(-1), seek(step.saturating_sub(LEAP)));
        scene.bind(Key::Page(1), seek(step + LEAP));
        row.cut_left(8);
        draw_speed(scene, row.cut_left(130), cx.preferences().speed);
        let mut buttons =
            vec![Button::plain(t!("close"), Answer::Dismiss), Button::plain(t!("export"), Open::File(Purpose::Export))];
        if self.view.fork().is_some() {
            buttons.push(Button::plain(t!("play-on"), ReplayAction::PlayOn));
        }
        buttons.extend(self.review_button(cx));
        for button in buttons {
            scene.button(row.cut_right(scene.width(&button.label, Style::SMALL) + 26), button);
            row.cut_right(6);
        }
        scene.escape_falls_back_on(Answer::Dismiss);
    }
}
