//! A tour of the screens, in either language. It finds text that is cut short, and takes the manual's pictures.

use std::path::PathBuf;

use image::RgbImage;
use wargame_common::duel::Duel;
use wargame_common::game::{Game, Level, SavedPlayer, Seat};
use wargame_tests::{eventually, project_path};

use super::*;

struct Tour {
    language: &'static str,
    theme: &'static str,
    scale: f32,
    size: [u32; 2],
    /// Where the pictures go, if they are taken.
    folder: Option<PathBuf>,
}

impl Tour {
    /// The words of a message that has no arguments.
    fn say(&self, id: &str) -> String {
        let files =
            [format!("themes/{}/{}.ftl", self.theme, self.language), format!("i18n/{}/window.ftl", self.language)];
        let text: String =
            files.iter().filter_map(|file| fs::read_to_string(project_path("wargame-gui").join(file)).ok()).collect();
        text.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = ")).expect("the message exists").into()
    }

    fn open(&self, arguments: &[&str], files: &[(&str, &str)]) -> Window {
        let Tour { language, theme, size, .. } = self;
        let preferences = format!(
            "local_network = false\nspeed = 'instant'\nlanguage = '{language}'\ntheme = '{theme}'\nwindow_size = {size:?}\n\
             name = 'Ada'\nrecent_servers = ['example.org:6467']"
        );
        Window::open_with(arguments, &[files, &[(Window::PREFERENCES, &preferences)]].concat(), self.scale, "C")
    }

    #[track_caller]
    fn press(&self, window: &Window, id: &str) {
        window.press(&self.say(id));
        pause();
    }

    fn wait_for(&self, window: &Window, id: &str) {
        window.until(id, |sight| sight.buttons().contains(&self.say(id)));
    }

    /// So that each tour shows the same random map.
    fn type_seed(&self, window: &Window) {
        window.click_field_before(&self.say("random-another"));
        window.xdotool(&["key", "ctrl+a", "type", "7"]);
        pause();
    }

    /// Gives what is cut short. The names of cards and wonders may be, since their tips have them whole.
    fn stop(&self, window: &Window, name: &str, clipped: &mut Vec<String>) {
        let cards = include_str!("../../../etc/wonders/first-edition.toml");
        let is_name = |text: &String| cards.contains(&format!("\"{text}\""));
        clipped
            .extend(window.look().clipped.iter().filter(|text| !is_name(text)).map(|text| format!("{name}: {text}")));
        if let Some(folder) = &self.folder {
            // A window tells what it shows a moment before it is first painted.
            let is_painted = |picture: &RgbImage| picture.as_raw().iter().any(|byte| *byte > 200);
            let picture = eventually(|| Some(window.screenshot()).filter(is_painted).ok_or("a blank screen".into()));
            picture.save(folder.join(name).with_extension("png")).expect("the picture is written");
        }
    }

    fn run(&self) {
        let mut clipped = Vec::new();
        self.menus(&mut clipped);
        self.wargame(&mut clipped);
        self.seven_wonders(&mut clipped);
        self.duel(&mut clipped);
        self.alone(&mut clipped);
        assert_eq!(clipped, [""; 0]);
    }

    fn menus(&self, clipped: &mut Vec<String>) {
        let window = self.open(&[], &[]);
        let daemon = Daemon::start(MAP, &[]);
        self.wait_for(&window, "quit");
        self.stop(&window, "first-screen", clipped);
        let mut visit = |ids: &[&str], then: &str| {
            for id in ids {
                self.press(&window, id);
                if *id == "setup-random" {
                    self.type_seed(&window);
                }
                self.stop(&window, id, clipped);
            }
            for key in then.split_terminator(' ') {
                window.keys(key);
            }
        };
        visit(&["start-preferences"], "Escape");
        visit(&["help-title", "help-units", "help-ground", "help-damage", "help-keys"], "");
        visit(&["game-wonders", "help-cards", "help-boards", "game-duel", "help-cards"], "Escape");
        visit(&["start-replay"], "Escape");
        visit(&["start-hotseat", "setup-random", "setup-network", "setup-edit", "map-details"], "Escape ctrl+n Escape");
        visit(&["start-tutorial", "lesson-leave", "start-join"], "");
        window.enter(daemon.address());
        visit(&["lobby-finished", "new-table", "start"], "");
    }

    fn wargame(&self, clipped: &mut Vec<String>) {
        let window = self.open(
            &["--local", "--map", "a.save"],
            &[("a.save", include_str!("../../../saves/two-fords.save")), ("a.replay", REPLAY)],
        );
        window.until("a game", |sight| {
            sight.buttons().iter().any(|label| [self.say("ready"), self.say("fit")].contains(label))
        });
        if window.look().buttons().contains(&self.say("ready")) {
            self.stop(&window, "hand-over", clipped);
            window.keys("Return");
        }
        self.wait_for(&window, "end-turn");
        window.keys("h");
        self.wait_for(&window, "follow-hint");
        window.keys("f ctrl+e");
        self.wait_for(&window, "ready");
        window.keys("Return h");
        self.wait_for(&window, "follow-hint");
        self.stop(&window, "hint", clipped);
        window.keys("f");
        self.wait_for(&window, "undo");
        window.keys("t");
        self.stop(&window, "threats", clipped);
        window.keys("t ctrl+e");
        self.wait_for(&window, "end-turn");
        window.keys("n Return n");
        self.stop(&window, "battle", clipped);
        window.keys("plus plus ctrl+e");
        self.stop(&window, "unused", clipped);
        window.keys("Escape");
        self.stop(&window, "zoomed", clipped);
        load(&window, "a.replay");
        window.keys("Next Right");
        self.stop(&window, "replay", clipped);
        let window = self.open(&["--edit", "--map", "high-pass"], &[]);
        self.wait_for(&window, "map-try");
        self.stop(&window, "editor", clipped);
        self.press(&window, "tool-pointer");
        window.click(&[(2, 4)]);
        self.stop(&window, "editor-piece", clipped);
    }

    fn alone(&self, clipped: &mut Vec<String>) {
        let window = self.open(&[], &[]);
        self.press(&window, "puzzles");
        self.stop(&window, "puzzles", clipped);
        window.press("1");
        self.wait_for(&window, "end-turn");
        self.stop(&window, "puzzle", clipped);
        let window = self.open(&[], &[]);
        self.press(&window, "campaign-begin");
        self.stop(&window, "campaign", clipped);
        self.press(&window, "mission-start");
        self.wait_for(&window, "ok");
        self.stop(&window, "dialogue", clipped);
        self.press(&window, "ok");
        self.stop(&window, "mission", clipped);
        let won = include_str!("../../../maps/campaign/lines/02.replay");
        let window = self.open(&["--replay", "a.replay"], &[("a.replay", won)]);
        for id in ["review-start", "review-next"] {
            self.press(&window, id);
            self.wait_for(&window, "review-next");
        }
        self.wait_for(&window, "review-try");
        self.stop(&window, "review", clipped);
    }

    fn seven_wonders(&self, clipped: &mut Vec<String>) {
        let save = replays::finished_wonders(7);
        let mut midway =
            save.rounds().into_iter().find(|(game, _)| game.turn_of_game() == 14).expect("it is played").0.save();
        midway.players = (0..7)
            .map(|seat| SavedPlayer::new((seat == 0).then(|| "Ada".into()), (seat > 0).then_some(Level::Easy)))
            .collect();
        let window =
            self.open(&["--map", "a.save"], &[("a.save", &midway.to_string()), ("a.replay", &save.to_string())]);
        self.wait_for(&window, "hint");
        window.keys("h");
        window.until("the hint", |sight| {
            sight.buttons().iter().any(|label| label.contains(" 3 ") || label.contains("3\u{a0}"))
        });
        self.stop(&window, "wonders", clipped);
        self.press(&window, "scores");
        self.stop(&window, "wonders-scores", clipped);
        let window = self.open(&["--replay", "a.replay"], &[("a.replay", &save.to_string())]);
        self.wait_for(&window, "play");
        window.keys("Next Next");
        self.stop(&window, "wonders-replay", clipped);
    }

    fn duel(&self, clipped: &mut Vec<String>) {
        let save = replays::finished_duel();
        let is_midway = |game: &Duel| game.round_of_game() > 34 && game.may_act(Seat::HOST);
        let mut midway = save.stages().into_iter().find(is_midway).expect("it is played").save();
        midway.players = vec![SavedPlayer::new(Some("Ada".into()), None), SavedPlayer::new(None, Some(Level::Easy))];
        let window = self.open(&["--map", "a.save"], &[("a.save", &midway.to_string())]);
        self.wait_for(&window, "hint");
        window.keys("1");
        self.stop(&window, "duel", clipped);
        for id in ["scores", "log-title"] {
            self.press(&window, id);
            self.stop(&window, &format!("duel-{id}"), clipped);
            self.press(&window, "close");
        }
        let window = self.open(&["--replay", "a.replay"], &[("a.replay", &save.to_string())]);
        self.wait_for(&window, "play");
        self.stop(&window, "duel-draft", clipped);
        window.keys("End Left Left Left");
        self.stop(&window, "duel-replay", clipped);
    }
}

const PLAIN: Tour = Tour { language: "en", theme: "classic", scale: 1.0, size: [1280, 800], folder: None };

#[test]
fn no_text_is_cut_short_in_the_smallest_window_in_english() {
    Tour { size: [960, 600], ..PLAIN }.run();
}

#[test]
fn no_text_is_cut_short_in_the_smallest_window_in_french() {
    Tour { language: "fr", size: [960, 600], ..PLAIN }.run();
}

/// Each tour gets a folder in `target/screens`.
fn photograph(tour: Tour) -> PathBuf {
    let folder =
        project_path(&format!("target/screens/{}-{}-{}", tour.theme, tour.language, tour.size[0] as f32 * tour.scale));
    fs::create_dir_all(&folder).expect("the folder is made");
    Tour { folder: Some(folder.clone()), ..tour }.run();
    folder
}

#[test]
#[ignore = "rewrites the manual's pictures"]
fn the_manuals_pictures() {
    let [plain, pies] = [PLAIN, Tour { theme: "custard-pies", ..PLAIN }].map(photograph);
    let classic =
        ["start-tutorial", "battle", "threats", "wonders", "duel", "replay", "editor"].map(|name| (&plain, name, name));
    for (folder, stop, name) in classic.into_iter().chain([(&pies, "battle", "custard-pies")]) {
        let [from, to] =
            [folder.join(stop), project_path("docs/pictures").join(name)].map(|path| path.with_extension("png"));
        let mut shrink = std::process::Command::new("convert");
        assert!(shrink.arg(from).args(["+dither", "-colors", "255", "-strip"]).arg(to).status().unwrap().success());
    }
}

#[test]
#[ignore = "takes minutes, and leaves pictures to look at"]
fn every_screen_in_both_languages_at_two_scales() {
    for language in ["en", "fr"] {
        photograph(Tour { language, scale: 2.0, ..PLAIN });
        photograph(Tour { language, size: [960, 600], ..PLAIN });
    }
    photograph(Tour { language: "fr", theme: "custard-pies", size: [960, 600], ..PLAIN });
}
