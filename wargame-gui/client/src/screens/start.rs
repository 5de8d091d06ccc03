//! The start screen: the way back into the campaign, a tile for each game, and smaller buttons for all else.

use std::time::Duration;

use super::lobby::WaitingTurns;
use crate::kit::{Abilities, Context, GameModule, Location, Open, Purpose, Route, Screen, Setting, puzzles};
use crate::ui::palette::{CARD, GOLD, MUTED, NIGHT};
use crate::ui::{Action, Align, Button, FINGER, GAP, Rect, Scene, Shape, Style};
use crate::words::Language;

const PRODUCT: &str = "Wargame";
const TILE_GAP: i32 = 12;
/// With less width than this for each, a phone has its tiles one under the other.
const LEAST_TILE_WIDTH: i32 = 300;

#[derive(Default)]
pub(crate) struct StartScreen {
    /// From the first tick, since this screen also stands in between two others.
    guest_turns: Option<WaitingTurns>,
    guest_turn_count: usize,
}

/// One of the smaller buttons, with what it is for.
type Entry = (Button, String);

fn entry(title: String, text: String, action: impl Into<Action>) -> Entry {
    (Button::plain(title, action), text)
}

/// The way to the player's games that wait, or else to a member's challenges, if there are any.
fn call(guest_turns: usize, cx: &Context) -> Option<Button> {
    let turns = guest_turns + cx.club.as_ref().map_or(0, |club| club.awaiting().count());
    let challenges = cx.home().map_or(0, |home| home.challenges.len());
    let label = match (turns, challenges) {
        (0, 0) => return None,
        (0, count) => t!("start-challenges", count = count),
        (count, _) => t!("start-turns", count = count),
    };
    Some(Button::primary(label, Route::Lobby))
}

/// A page's way to its daemon's lobby.
fn lobby_entry(cx: &Context) -> Option<Entry> {
    cx.ports.site().map(|_| entry(t!("start-lobby"), t!("start-lobby-text"), Route::Lobby))
}

/// The other smaller buttons, in two rows.
fn entries(cx: &Context) -> [Vec<Entry>; 2] {
    let tutorial = entry(t!("start-tutorial"), t!("start-tutorial-text"), Route::Tutorial);
    let load = entry(t!("start-load"), t!("start-load-text"), Open::File(Purpose::Load));
    let replay = entry(t!("start-replay"), t!("start-replay-text"), Open::File(Purpose::Replay));
    let editor = entry(t!("start-editor"), t!("start-editor-text"), Route::Editor);
    let preferences = entry(t!("start-preferences"), t!("start-preferences-text"), Open::Preferences);
    if cx.ports.site().is_some() {
        let shared = entry(t!("start-shared"), t!("start-hotseat-text"), Route::Hotseat(None));
        let help = entry(t!("help-title"), t!("start-help-text"), Open::Help(None));
        return [vec![tutorial, shared, editor], vec![load, replay, help, preferences]];
    }
    let here = entry(t!("start-hotseat"), t!("start-hotseat-text"), Route::Hotseat(None));
    let abroad = vec![
        entry(t!("start-host"), t!("start-host-text"), Route::Host(None)),
        entry(t!("start-join"), t!("start-join-text"), Route::Join),
        entry(t!("start-spy"), t!("start-spy-text"), Route::Spy),
        entry(t!("my-games"), t!("start-mine-text"), Route::MyGames),
        preferences,
    ];
    [vec![here, tutorial, load, replay, editor], abroad]
}

impl Screen for StartScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        let call = call(self.guest_turn_count, cx);
        if scene.is_compact {
            draw_page(scene, call, cx);
        } else {
            draw_card(scene, call, cx);
        }
        scene.on_enter = Some(Action::new(Route::Hotseat(None)));
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let guest_turns = self.guest_turns.get_or_insert_with(|| WaitingTurns::follow(cx));
        guest_turns.take_in_news(cx);
        self.guest_turn_count = guest_turns.count(cx);
        None
    }

    fn abilities(&self) -> Abilities {
        Abilities { load: Some(Purpose::Load), is_called: self.guest_turn_count > 0, ..Abilities::default() }
    }

    fn location(&self) -> Option<Location> {
        Some(Location::Start)
    }
}

fn draw_card(scene: &mut Scene, call: Option<Button>, cx: &Context) {
    cx.games.draw_backdrop(scene);
    let card = scene.area.centred(920, (scene.area.h - 24).min(670));
    scene.card(card);
    let mut inside = card.inset(28, 22);
    let mut heading = inside.cut_top(48);
    scene.text(inside.cut_top(22), &t!("tagline"), Style::BODY.coloured(MUTED));
    inside.cut_top(14);
    if cx.ports.site().is_none() {
        scene.button(heading.cut_right(96).centred(96, 34), Button::plain(t!("quit"), Route::Quit));
        scene.button(heading.cut_right(156).centred(140, 34), Button::plain(t!("help-title"), Open::Help(None)));
    }
    if let Some(button) = call {
        scene.button(heading.shifted(210, 0).cut_left(260).centred(260, 34), button);
    }
    draw_heading(scene, heading, 38);
    let [upper, lower] = entries(cx);
    for row in [lower, lobby_entry(cx).into_iter().chain(upper).collect()] {
        draw_entries(scene, inside.cut_bottom(FINGER), row);
        inside.cut_bottom(8);
    }
    inside.cut_bottom(4);
    draw_lead(scene, &mut inside, cx);
    draw_tiles(scene, inside, cx);
}

fn draw_page(scene: &mut Scene, call: Option<Button>, cx: &Context) {
    let mut column = scene.page(PRODUCT);
    draw_heading(scene, column.cut_top(FINGER), 30);
    column.cut_top(10);
    let mut entries: Vec<_> = entries(cx).into_iter().flatten().collect();
    // The way back to a player's games must show without scrolling.
    if let Some((button, text)) = lobby_entry(cx) {
        draw_entries(scene, column.cut_top(FINGER), vec![(call.unwrap_or(button), text)]);
        column.cut_top(GAP);
    }
    draw_lead(scene, &mut column, cx);
    if column.w >= LEAST_TILE_WIDTH * cx.games.iter().len() as i32 {
        draw_tiles(scene, column.cut_top(230), cx);
        column.cut_top(TILE_GAP);
    } else {
        for game in cx.games.iter() {
            draw_tile(scene, column.cut_top(206), &**game);
            column.cut_top(TILE_GAP);
        }
    }
    let across = if column.w >= 2 * LEAST_TILE_WIDTH { 4 } else { 2 };
    while !entries.is_empty() {
        let row = entries.drain(..entries.len().min(across)).collect();
        draw_entries(scene, column.cut_top(FINGER), row);
        column.cut_top(GAP);
    }
}

/// Takes the campaign's button and those of the puzzles off the top of `area`.
fn draw_lead(scene: &mut Scene, area: &mut Rect, cx: &Context) {
    let mut row = area.cut_top(FINGER);
    if let Some(label) = cx.games.iter().find_map(|game| game.campaign_label(cx)) {
        let is_wide = row.w >= 2 * LEAST_TILE_WIDTH;
        let place = if is_wide { row.cut_left((row.w - GAP) / 2) } else { row };
        scene.button(place, Button::primary(label, Route::Campaign(None)));
        if is_wide {
            row.cut_left(GAP);
        } else {
            area.cut_top(GAP);
            row = area.cut_top(FINGER);
        }
    }
    let today = entry(t!("puzzle-of-the-day"), t!("puzzle-of-the-day-text"), Route::Puzzle(puzzles::of_the_day(cx)));
    draw_entries(scene, row, vec![today, entry(t!("puzzles"), t!("puzzles-text"), Route::Puzzles(None))]);
    area.cut_top(TILE_GAP);
}

fn draw_heading(scene: &mut Scene, mut heading: Rect, size: i32) {
    for language in Language::all().filter(|language| *language != Language::current()) {
        let button = Button::plain(language.name().into(), Setting::Language(language));
        scene.button(heading.cut_right(96).centred(96, scene.target(34)), button);
    }
    scene.text(heading, PRODUCT, Style::TITLE.sized(size).coloured(GOLD));
}

fn draw_entries(scene: &mut Scene, mut row: Rect, entries: Vec<Entry>) {
    for (left, (button, text)) in (1..=entries.len() as i32).rev().zip(entries) {
        let place = row.cut_left((row.w + GAP) / left - GAP);
        row.cut_left(GAP);
        scene.button(place, button);
        scene.describe_spot(text.clone());
        scene.tip(place, || vec![text]);
    }
}

/// Side by side.
fn draw_tiles(scene: &mut Scene, mut row: Rect, cx: &Context) {
    for (left, game) in (1..=cx.games.iter().len() as i32).rev().zip(cx.games.iter()) {
        draw_tile(scene, row.cut_left((row.w + TILE_GAP) / left - TILE_GAP), &**game);
        row.cut_left(TILE_GAP);
    }
}

fn draw_tile(scene: &mut Scene, tile: Rect, game: &dyn GameModule) {
    scene.fill(tile, CARD, 10);
    let mut inside = tile.inset(8, 8);
    let mut buttons = inside.cut_bottom(FINGER);
    inside.cut_bottom(6);
    let blurb_height = scene.paragraph_height(&game.blurb(), inside.w - 8, Style::BODY);
    let mut words = inside.cut_bottom(34 + blurb_height.max(2 * Style::BODY.line_height())).inset(4, 0);
    scene.shapes.push(Shape::Clip(inside));
    game.draw_cover(scene, inside);
    scene.shapes.push(Shape::Unclip);
    let learn = Button::plain(t!("start-learn"), Route::Guide(game.name().into()));
    let place = Rect { x: inside.right() - 102, y: inside.bottom() - scene.target(34) - 6, w: 96, h: scene.target(34) };
    scene.fill(place.inset(-2, -2), NIGHT, 8);
    scene.button(place, learn);
    scene.describe_spot(game.title());
    scene.text(words.cut_top(34), &game.title(), Style::TITLE.sized(20).aligned(Align::Left));
    scene.paragraph(&mut words, &game.blurb(), Style::BODY.coloured(MUTED));
    scene.button(buttons.cut_left((buttons.w - GAP) / 2), Button::primary(t!("start-solo"), Route::Solo(game.name())));
    scene.describe_spot(game.title());
    buttons.cut_left(GAP);
    scene.button(buttons, Button::primary(t!("start-friends"), Route::Host(Some(game.name()))));
    scene.describe_spot(game.title());
}
