//! The list of puzzles: a tab for each game that has some, and a button for each, from the easiest up.

use crate::kit::{Context, Location, Route, Screen, puzzles};
use crate::ui::palette::{GOOD, MUTED};
use crate::ui::{Action, Button, FINGER, GAP, Rect, Scene, Sprite, Style};

const LEAST_WIDTH: i32 = 60;

struct PuzzleList {
    game: &'static str,
}

/// Shows those of this game, or else of the first.
pub(crate) fn show_list(game: Option<&'static str>, cx: &mut Context) {
    cx.show(PuzzleList { game: game.unwrap_or(cx.games.first().name()) });
    cx.report_unreadable_progress();
}

fn names_of(game: &str) -> Vec<String> {
    puzzles::names().into_iter().filter(|name| puzzles::parts(name).0 == game).collect()
}

fn draw_entry(scene: &mut Scene, place: Rect, name: &str, is_solved: bool) {
    scene.button(place, Button::plain(puzzles::parts(name).1.into(), Route::Puzzle(name.into())));
    if is_solved {
        scene.describe_spot(t!("puzzle-right"));
        let badge = Rect { x: place.right() - 18, y: place.y + 2, w: 16, h: 16 };
        scene.fill(badge, GOOD, 8);
        scene.sprite(badge, Sprite::mark("tick"));
    }
}

impl Screen for PuzzleList {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let mut inside = scene.sheet(760, 480, &t!("puzzles"), None);
        let today = Button::primary(t!("puzzle-of-the-day"), Route::Puzzle(puzzles::of_the_day(cx)));
        scene.button_row(&mut inside, vec![Button::plain(t!("menu-start"), Route::Start), today]);
        let games = cx.games.iter().filter(|game| !names_of(game.name()).is_empty());
        let tabs = games.map(|it| (it.title(), it.name() == self.game, Action::new(Route::Puzzles(Some(it.name())))));
        scene.tabs(scene.control_row(&mut inside, 36), tabs);

        let names = names_of(self.game);
        let is_solved = |name: &String| cx.progress().puzzles.contains(name);
        let solved = names.iter().filter(|name| is_solved(name)).count();
        inside.cut_top(8);
        scene.paragraph(
            &mut inside,
            &t!("puzzles-solved", solved = solved, count = names.len()),
            Style::BODY.coloured(MUTED),
        );
        inside.cut_top(8);
        let across = ((inside.w + GAP) / (LEAST_WIDTH + GAP)).max(1);
        for some in names.chunks(across as usize) {
            let mut row = inside.cut_top(FINGER);
            inside.cut_top(GAP);
            for name in some {
                draw_entry(scene, row.cut_left((inside.w + GAP) / across - GAP), name, is_solved(name));
                row.cut_left(GAP);
            }
        }
    }

    fn location(&self) -> Option<Location> {
        Some(Location::Puzzles)
    }
}
