//! The computer's review, in the replay screen: the chart of who was winning, and a strip with the turning points.

use wargame_common::game::{Level, SavedPlayer, Seat};
use wargame_common::protocol::Review;

use super::ReplayScreen;
use super::job::{ReviewJob, Word};
use crate::kit::chart::Chart;
use crate::kit::{Comparison, Context, Location, Navigation, Notice, OpenReview, Route};
use crate::ui::palette::{ADVICE, CARD, GOLD, MUTED, NIGHT, WARNING};
use crate::ui::{Action, ActionKind, Button, FINGER, GAP, Rect, Scene, Style};
use crate::words::Phrase;

/// The least room for the two moves. Longer words take more.
const MOVES_HEIGHT: i32 = 66;
const COMPACT_MOVES_HEIGHT: i32 = 92;
const TABS_WIDTH: i32 = 220;
const TRY_WIDTH: i32 = 170;
/// At the strip's sides, and on both sides of the two moves.
const MARGIN: i32 = 10;
const LANDSCAPE_WIDTH: i32 = 300;
/// The height of a strip that has only a sentence or two.
const NOTE_HEIGHT: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ReviewAction {
    Start(Seat),
    /// Go to the turning point of this rank.
    Choose(usize),
    /// Play on from it, against the computer.
    Try,
}

impl ActionKind for ReviewAction {}

/// A review that has come.
pub(super) struct Shown {
    review: Review,
    /// Its chances, as the chart takes them.
    chances: Vec<Vec<i32>>,
    /// The caption of each turning point's step.
    captions: Vec<String>,
    /// The rank of the turning point that shows.
    chosen: Option<usize>,
}

pub(super) enum ReviewState {
    Unasked,
    /// With the percentage that is done.
    Awaited(ReviewJob, u8),
    Failed(Phrase),
    Shown(Shown),
}

impl ReviewState {
    /// Notes that the step no longer shows a turning point.
    pub(super) fn forget_choice(&mut self) {
        if let ReviewState::Shown(shown) = self {
            shown.chosen = None;
        }
    }
}

/// Tells the player what there is to try in the game that is starting.
pub(crate) fn introduce_try(review: &OpenReview, cx: &mut Context) {
    let better = review.better.clone();
    let lines = vec![Phrase::new(move || t!("try-better", deed = better.as_str())), Phrase::new(|| t!("try-text"))];
    cx.open_dialog(Notice::new(|| t!("review-try"), lines));
}

/// Shows a review again, at the address that it had and at the turning point that was tried.
pub(crate) fn resume_review(open: OpenReview, address: Option<Location>, cx: &mut Context) {
    let OpenReview { replay, record, review, chosen, .. } = open;
    let Some(mut screen) = ReplayScreen::new(replay, record) else { return };
    screen.former_address = address;
    screen.show_review(review);
    screen.choose_turning_point(chosen);
    cx.navigate(Navigation::Cover(Box::new(screen)));
}

impl ReplayScreen {
    pub(super) fn start_review(&mut self, seat: Seat, cx: &Context) {
        if let Some(job) = ReviewJob::start(&self.file, seat, cx) {
            self.review = ReviewState::Awaited(job, 0);
        }
    }

    /// Reviews the player's own play, or else the first person's, and after that the next seat's.
    pub(super) fn review_button(&self, cx: &Context) -> Option<Button> {
        let seats = || Seat::all(self.table.chairs.len() as u8);
        let is_person = |seat: &Seat| self.table.chair(*seat).is_some_and(|chair| chair.bot.is_none());
        let own_name = cx.account().unwrap_or(cx.new_game.own_name());
        let is_own = |seat: &Seat| self.table.chair(*seat).is_some_and(|chair| chair.name.as_deref() == Some(own_name));
        let first = seats().find(is_own).or_else(|| seats().find(is_person));
        let (label, seat) = match &self.review {
            _ if cx.is_in_rated_game || !self.view.is_finished() => return None,
            ReviewState::Awaited(..) => return None,
            ReviewState::Shown(shown) => (t!("review-next"), seats().find(|seat| *seat > shown.review.seat)),
            ReviewState::Unasked | ReviewState::Failed(_) => (t!("review-start"), first),
        };
        Some(Button::plain(label, ReviewAction::Start(seat.unwrap_or(Seat::HOST))))
    }

    pub(super) fn follow_review(&mut self) {
        while let ReviewState::Awaited(job, done) = &mut self.review
            && let Some(word) = job.poll()
        {
            match word {
                Word::Progress(percent) => *done = percent.min(100),
                Word::Failed(cause) => self.review = ReviewState::Failed(cause),
                Word::Done(review) => self.show_review(review),
            }
        }
    }

    fn show_review(&mut self, mut review: Review) {
        let last = self.view.last_step();
        review.turning_points.retain(|point| point.step < last && review.seat.index() < self.table.chairs.len());
        let mut captions = Vec::new();
        for point in &review.turning_points {
            self.view.seek(point.step);
            captions.push(self.view.caption());
        }
        let chances = review.chances.iter().map(|course| course.iter().copied().map(i32::from).collect()).collect();
        self.review = ReviewState::Shown(Shown { review, chances, captions, chosen: None });
        self.stop_at(self.step);
        self.choose_turning_point(0);
    }

    fn choose_turning_point(&mut self, rank: usize) {
        let ReviewState::Shown(Shown { review, .. }) = &self.review else { return };
        let Some(point) = review.turning_points.get(rank).cloned() else { return };
        let seat = review.seat;
        self.stop_at(point.step);
        self.view.show_better(seat, &point.better);
        if let ReviewState::Shown(shown) = &mut self.review {
            shown.chosen = Some(rank);
        }
    }

    pub(super) fn act_on_review(&mut self, action: ReviewAction, cx: &mut Context) {
        match action {
            ReviewAction::Start(seat) => self.start_review(seat, cx),
            ReviewAction::Choose(rank) => self.choose_turning_point(rank),
            ReviewAction::Try => {
                if let Some(route) = self.route_to_try(cx) {
                    cx.tell_page(route);
                }
            }
        }
    }

    /// The way to play on from the turning point that shows, with the computer in all other seats.
    fn route_to_try(&self, cx: &Context) -> Option<Route> {
        let ReviewState::Shown(Shown { review, chosen, .. }) = &self.review else { return None };
        let player = |seat: Seat| {
            let is_own = seat == review.seat;
            let level = self.table.chair(seat).and_then(|chair| chair.bot).unwrap_or(Level::Normal);
            let name = is_own.then(|| cx.new_game.own_name().to_owned());
            SavedPlayer::new(name, (!is_own).then_some(level))
        };
        let players = Seat::all(self.table.chairs.len() as u8).map(player).collect();
        let chosen = (*chosen)?;
        let open_review = OpenReview {
            replay: self.file.clone(),
            record: self.record.clone(),
            review: review.clone(),
            chosen,
            better_move: review.turning_points.get(chosen)?.better.clone(),
            better: self.view.comparison(&self.table)?.better,
        };
        Some(Route::Try(self.view.table_from_here()?, players, open_review.into()))
    }

    /// The game's own chart, or with a review each player's chance of winning.
    pub(super) fn chart(&self) -> Chart<'_> {
        let mut chart = self.view.chart(&self.table);
        if let ReviewState::Shown(Shown { review, chances, .. }) = &self.review {
            chart.title = t!("chart-chances");
            chart.ceiling = 100;
            chart.flags = review.turning_points.iter().map(|point| point.step).collect();
            for (series, values) in chart.series.iter_mut().zip(chances) {
                series.values = values;
            }
        }
        chart
    }

    /// Takes the room for the strip from the scene's area. Without a review, that is none.
    pub(super) fn cut_review_strip(&self, scene: &mut Scene) -> Rect {
        match &self.review {
            ReviewState::Unasked => Rect::default(),
            ReviewState::Shown(shown) if !shown.captions.is_empty() => {
                if scene.is_compact && scene.is_landscape() {
                    return scene.area.cut_right(LANDSCAPE_WIDTH);
                }
                let height = if scene.is_compact {
                    let moves = self.moves_height(scene, scene.area.w - 2 * MARGIN, shown);
                    2 * FINGER + moves.max(COMPACT_MOVES_HEIGHT)
                } else {
                    let width = scene.area.w - TABS_WIDTH - TRY_WIDTH - 4 * MARGIN;
                    self.moves_height(scene, width, shown).max(MOVES_HEIGHT)
                };
                scene.area.cut_bottom(height + 2 * GAP)
            }
            _ => scene.area.cut_bottom(NOTE_HEIGHT),
        }
    }

    /// The move that was played at the chosen turning point, and the better one.
    fn moves(&self, Shown { review, chosen, .. }: &Shown) -> Option<[(String, Style); 2]> {
        let point = review.turning_points.get((*chosen)?)?;
        // The two chances are estimated otherwise than the chart's, so only their difference is shown beside it.
        let gain = point.better_chance.saturating_sub(point.played_chance);
        let Comparison { played, better } = self.view.comparison(&self.table)?;
        Some([
            (t!("review-played", deed = played), Style::BODY),
            (t!("review-better", deed = better, gain = gain), Style::BODY.coloured(ADVICE)),
        ])
    }

    fn moves_height(&self, scene: &Scene, width: i32, shown: &Shown) -> i32 {
        self.moves(shown).iter().flatten().map(|(text, style)| scene.paragraph_height(text, width, *style)).sum()
    }

    pub(super) fn draw_review(&self, scene: &mut Scene, strip: Rect) {
        if matches!(self.review, ReviewState::Unasked) {
            return;
        }
        scene.fill(strip, CARD, 0);
        scene.spot(strip, "", None);
        let mut inside = strip.inset(MARGIN, GAP);
        let (note, colour) = match &self.review {
            ReviewState::Awaited(_, percent) => {
                let gauge = inside.cut_bottom(14).inset(0, 3);
                scene.fill(gauge, NIGHT, 4);
                scene.fill(Rect { w: (gauge.w * i32::from(*percent) / 100).max(8), ..gauge }, GOLD, 4);
                (t!("review-under-way"), GOLD)
            }
            ReviewState::Failed(cause) => (cause.say(), WARNING),
            ReviewState::Shown(shown) if !shown.captions.is_empty() => return self.draw_points(scene, inside, shown),
            _ => (t!("review-flawless"), GOLD),
        };
        scene.announce(&note);
        scene.paragraph(&mut inside, &note, Style::BODY.coloured(colour));
    }

    fn draw_points(&self, scene: &mut Scene, mut area: Rect, shown: &Shown) {
        let Shown { review, captions, chosen, .. } = shown;
        let mut head = if scene.is_compact { area.cut_top(FINGER) } else { area.cut_left(TABS_WIDTH) };
        if !scene.is_compact {
            let title = t!("review-of", name = self.table.name(review.seat));
            scene.squeezed_text(head.cut_top(28), &title, Style::STRONG.coloured(GOLD));
        }
        let tab =
            |rank: usize| ((rank + 1).to_string(), *chosen == Some(rank), Action::new(ReviewAction::Choose(rank)));
        let first_tab = scene.spots.len();
        scene.tabs(head, (0..captions.len()).map(tab));
        for (spot, caption) in scene.spots[first_tab..].iter_mut().zip(captions) {
            spot.description.clone_from(caption);
        }
        let Some(moves) = self.moves(shown) else {
            return scene.paragraph(&mut area.inset(MARGIN, 8), &t!("review-pick"), Style::BODY.coloured(MUTED));
        };
        let place =
            if scene.is_compact { area.cut_bottom(FINGER) } else { area.cut_right(TRY_WIDTH).centred(TRY_WIDTH, 38) };
        scene.button(place, Button::primary(t!("review-try"), ReviewAction::Try));
        if !scene.is_compact {
            area = area.inset(MARGIN, 0);
        }
        let spacing = (area.h - self.moves_height(scene, area.w, shown)).max(0) / 3;
        for (text, style) in moves {
            area.cut_top(spacing);
            scene.announce(&text);
            scene.paragraph(&mut area, &text, style);
        }
    }
}
