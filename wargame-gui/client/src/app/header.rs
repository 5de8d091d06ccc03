//! The bar at the top of a roomy page in a browser, which has no menu bar.

use crate::kit::{Club, ClubPage, Context, Open, Route};
use crate::ui::palette::{GOLD, NIGHT, RAISED};
use crate::ui::{Action, Align, Rect, Scene, Style};

pub(super) const HEIGHT: i32 = 36;

pub(super) fn draw(scene: &mut Scene, bar: Rect, cx: &Context) {
    scene.fill(bar, NIGHT, 0);
    scene.spot(bar, "", None);
    let mut bar = bar.inset(6, 3);
    let lobby_style =
        if cx.club.as_ref().is_some_and(Club::is_calling) { Style::STRONG.coloured(GOLD) } else { Style::BODY };
    let entries = [
        ("Wargame".into(), Action::new(Route::Start), Style::STRONG.sized(17).coloured(GOLD)),
        (t!("new-game"), Action::new(Route::NewGame), Style::BODY),
        (t!("lobby"), Action::new(Route::Lobby), lobby_style),
        (t!("help-title"), Action::new(Open::Help(None)), Style::BODY),
        (t!("menu"), Action::new(Open::Menu), Style::BODY),
    ];
    for (label, action, style) in entries {
        draw_entry(scene, bar.cut_left(scene.width(&label, style) + 24), &label, style, action);
    }
    if let Some(name) = cx.account() {
        let place = bar.cut_right(scene.width(name, Style::STRONG) + 24);
        draw_entry(scene, place, name, Style::STRONG, Action::new(Route::Club(ClubPage::Account)));
    }
}

fn draw_entry(scene: &mut Scene, place: Rect, label: &str, style: Style, action: Action) {
    if scene.is_hovered(place) {
        scene.fill(place, RAISED, 6);
    }
    scene.line(place, label, style.aligned(Align::Centre));
    scene.spot(place, label, Some(action));
}
