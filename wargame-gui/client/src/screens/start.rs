//! The start screen.

use crate::kit::{Context, Open, Purpose, Route, Screen, Setting};
use crate::ui::palette::{CARD, GOLD, HOVER, Livery, MUTED};
use crate::ui::{Action, Align, Button, Rect, Scene, Sprite, Style};
use crate::words::Language;

pub(crate) struct StartScreen;

/// One of the large buttons.
struct Entry {
    picture: &'static str,
    title: String,
    text: String,
    action: Action,
}

fn entry(picture: &'static str, title: String, text: String, action: impl Into<Action>) -> Entry {
    Entry { picture, title, text, action: action.into() }
}

impl Screen for StartScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let card = scene.area.centred(880, 520);
        scene.card(card);
        let mut inside = card.inset(32, 24);
        scene.text(inside.cut_top(58), "Wargame", Style::TITLE.sized(46).coloured(GOLD).aligned(Align::Centre));
        scene.text(inside.cut_top(28), &t!("tagline"), Style::BODY.coloured(MUTED).aligned(Align::Centre));
        inside.cut_top(18);
        let footer = inside.cut_bottom(34);
        let here = [
            entry("units/infantry", t!("start-hotseat"), t!("start-hotseat-text"), Route::Hotseat(None)),
            entry("units/light", t!("start-tutorial"), t!("start-tutorial-text"), Route::Tutorial),
            entry("buildings/library", t!("start-load"), t!("start-load-text"), Open::File(Purpose::Load)),
            entry("units/heavy", t!("start-replay"), t!("start-replay-text"), Open::File(Purpose::Replay)),
            entry("units/truck", t!("start-editor"), t!("start-editor-text"), Route::Editor),
        ];
        let abroad = [
            entry("buildings/hq", t!("start-host"), t!("start-host-text"), Route::Host),
            entry("units/armour", t!("start-join"), t!("start-join-text"), Route::Join),
            entry("units/elite", t!("start-spy"), t!("start-spy-text"), Route::Spy),
            entry("units/cavalry", t!("my-games"), t!("start-mine-text"), Route::MyGames),
            entry("buildings/hospital", t!("start-preferences"), t!("start-preferences-text"), Open::Preferences),
        ];
        let width = (inside.w - 12) / 2;
        draw_column(scene, inside.cut_left(width), "marks/plate-1", Livery::BLUE, here);
        draw_column(scene, inside.cut_right(width), "marks/plate-2", Livery::RED, abroad);
        scene.on_enter = Some(Action::new(Route::Hotseat(None)));
        draw_footer(scene, footer);
    }
}

/// Each entry's picture stands on the drawing `plate`.
fn draw_column(scene: &mut Scene, mut column: Rect, plate: &str, livery: Livery, entries: [Entry; 5]) {
    for Entry { picture, title, text, action } in entries {
        let row = column.cut_top(58);
        column.cut_top(6);
        scene.fill(row, if scene.is_hovered(row) { HOVER } else { CARD }, 8);
        scene.spot(row, &title, Some(action));
        let mut row = row.inset(12, 7);
        let icon = row.cut_left(48).centred(44, 44);
        scene.sprite(icon, Sprite::in_livery(plate.into(), livery));
        scene.sprite(icon.inset(3, 3), Sprite::in_livery(picture.into(), livery));
        row.cut_left(14);
        scene.text(row.cut_top(24), &title, Style::STRONG.sized(16));
        scene.text(row, &text, Style::SMALL);
    }
}

fn draw_footer(scene: &mut Scene, mut footer: Rect) {
    scene.button(footer.cut_right(100), Button::plain(t!("quit"), Route::Quit));
    footer.cut_right(8);
    scene.button(footer.cut_right(150), Button::plain(t!("help-title"), Open::Help(None)));
    for language in Language::all().filter(|language| *language != Language::current()) {
        scene.button(footer.cut_left(100), Button::plain(language.name().into(), Setting::Language(language)));
    }
}
