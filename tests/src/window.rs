//! The real `wargame-gui` on a virtual screen of its own, driven by xdotool.
//!
//! The window writes what it shows to a probe file. That tells a test where to click and what came of it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use image::RgbImage;
use serde::Deserialize;
use tempfile::TempDir;

use crate::binary;
use crate::process::{Process, eventually};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
struct Rect {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(untagged)]
enum Shape {
    Text { text: String },
    Sprite { sprite: String, greyed: bool, rect: Rect },
    Board { board: Rect, columns: u8 },
    Line { line: bool },
}

#[derive(Debug, Deserialize)]
struct Button {
    label: String,
    rect: Rect,
}

/// What a window shows at one moment.
#[derive(Debug, Deserialize)]
pub struct Sight {
    /// How many clicks and keys it has dealt with.
    pub gestures: u64,
    /// Whether words on hover show.
    pub has_tip: bool,
    /// The label of the button that has the keyboard.
    pub focus: Option<String>,
    origin: [f32; 2],
    /// The screen's pixels for each of the window's units.
    pub scale: f32,
    shapes: Vec<Shape>,
    buttons: Vec<Button>,
    /// The menu entries that are on.
    pub menu: Vec<String>,
    /// What the window last put on the clipboard.
    pub copied: Option<String>,
    /// The texts that were cut short, or left out.
    pub clipped: Vec<String>,
    /// The window's title.
    pub title: String,
    /// How often it has rung.
    pub bells: u32,
    /// Its width and height, in its own units.
    pub size: [u32; 2],
}

impl Sight {
    /// All of its text, as one string.
    pub fn text(&self) -> String {
        let texts = self
            .shapes
            .iter()
            .filter_map(|shape| if let Shape::Text { text } = shape { Some(text.as_str()) } else { None });
        texts.collect::<Vec<_>>().join(" ").replace('\u{a0}', " ")
    }

    /// How many times it shows the drawing of this name.
    pub fn count(&self, name: &str) -> usize {
        self.shapes.iter().filter(|shape| matches!(shape, Shape::Sprite { sprite, .. } if sprite == name)).count()
    }

    /// How many drawings and texts it has.
    pub fn shapes(&self) -> usize {
        self.shapes.len()
    }

    /// The labels of the buttons that are on, in the order in which they are drawn.
    pub fn buttons(&self) -> Vec<String> {
        self.buttons.iter().map(|button| button.label.clone()).collect()
    }

    /// The names of the cards that can be picked, which are the buttons that are taller than wide.
    pub fn cards(&self) -> Vec<String> {
        self.buttons.iter().filter(|button| button.rect.h > button.rect.w).map(|button| button.label.clone()).collect()
    }

    /// Whether it shows any trail, line of attack or greyed unit.
    pub fn shows_a_plan(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Line { .. } | Shape::Sprite { greyed: true, .. }))
    }
}

/// A running window.
pub struct Window {
    process: Process,
    screen: Process,
    display: String,
    scale: f32,
    locale: String,
    home: TempDir,
}

impl Window {
    /// Where its preferences are, from its home.
    pub const PREFERENCES: &str = ".local/share/wargame/preferences.toml";
    /// Those that it has unless a test gives others: a turn is ended at will, and the wargame is the classic one.
    const BRISK: &str =
        "local_network = false\nwarn_of_unused_attacks = false\nend_empty_turns_myself = true\nruleset = 'classic'\n";

    /// Opens a window in English on a screen of 1280x800, with these files in its working directory.
    pub fn open(arguments: &[&str], files: &[(&str, &str)]) -> Window {
        Window::open_with(arguments, files, 1.0, "en_GB.UTF-8")
    }

    /// The same at another scale, on a screen that is larger by as much, and in another locale.
    pub fn open_with(arguments: &[&str], files: &[(&str, &str)], scale: f32, locale: &str) -> Window {
        let home = tempfile::tempdir().expect("a temporary folder");
        // No test sends anything to the local network, unless it has one of its own. Most end turns at will.
        for (name, text) in [(Window::PREFERENCES, Window::BRISK)].iter().chain(files) {
            let path = home.path().join(name);
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, text))
                .expect("the file is written");
        }
        let size = format!("{}x{}x24", 1280.0 * scale, 800.0 * scale);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &size]);
        let mut screen = Process::spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(screen.0.stdout.as_mut().expect("a pipe"))
            .read_line(&mut number)
            .expect("Xvfb names its display");
        let display = format!(":{}", number.trim());

        let process = Window::launch(arguments, home.path(), &display, scale, locale);
        Window { process, screen, display, scale, locale: locale.into(), home }
    }

    fn launch(arguments: &[&str], home: &Path, display: &str, scale: f32, locale: &str) -> Process {
        let mut command = binary("wargame-gui");
        command.args(arguments).current_dir(home).env("HOME", home).env("DISPLAY", display).env("LANG", locale);
        Process::spawn(command.env("FLTK_SCALING_FACTOR", scale.to_string()).env("WARGAME_GUI_PROBE", "probe.json"))
    }

    /// Kills the program, and starts it again for the same user.
    pub fn crash_and_reopen(&mut self, arguments: &[&str]) {
        self.kill();
        // There is no such file if it never opened.
        let _ = fs::remove_file(self.home().join("probe.json"));
        self.process = Window::launch(arguments, self.home.path(), &self.display, self.scale, &self.locale);
    }

    /// The program may have ended already.
    fn kill(&mut self) {
        let _ = self.process.0.kill();
        let _ = self.process.0.wait();
    }

    /// The id of its process.
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// Its home and working directory.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Waits until what it shows passes a test.
    #[track_caller]
    pub fn until(&self, wanted: &str, passes: impl Fn(&Sight) -> bool) -> Sight {
        eventually(|| {
            let json = fs::read(self.home().join("probe.json")).map_err(|error| format!("no window: {error}"))?;
            let sight: Sight = serde_json::from_slice(&json).expect("the probe writes whole files");
            if passes(&sight) { Ok(sight) } else { Err(format!("waited for {wanted}, and saw: {}", sight.text())) }
        })
    }

    /// What it shows now.
    pub fn look(&self) -> Sight {
        self.until("anything", |_| true)
    }

    /// Waits until it shows this text.
    #[track_caller]
    pub fn sees(&self, text: &str) -> Sight {
        self.until(&format!("`{text}`"), |sight| sight.text().contains(text))
    }

    /// Runs xdotool.
    pub fn xdotool(&self, arguments: &[&str]) {
        self.run("xdotool", arguments);
    }

    /// Gives the screen's keyboard a layout such as `fr`.
    pub fn set_layout(&self, layout: &str) {
        // xdotool's keyboard takes over at its first key, with the layout that it has then.
        self.xdotool(&["key", "Shift_L"]);
        self.run("setxkbmap", &[layout]);
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let status = Command::new(program).args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.expect("the program runs").success(), "{program} {arguments:?}");
    }

    /// Runs xdotool, and waits until the window has dealt with the click or key that it ends in.
    #[track_caller]
    pub fn gesture(&self, arguments: &str) {
        let before = self.look().gestures;
        self.xdotool(&arguments.split(' ').collect::<Vec<_>>());
        self.until(&format!("the effect of `{arguments}`"), |sight| sight.gestures > before);
    }

    /// Presses these keys, one after the other.
    #[track_caller]
    pub fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            self.gesture(&format!("key {key}"));
        }
    }

    fn pixel(sight: &Sight, x: f32, y: f32) -> String {
        format!("{} {}", ((sight.origin[0] + x) * sight.scale).round(), ((sight.origin[1] + y) * sight.scale).round())
    }

    /// Waits for a button with this label to be on, and clicks it.
    #[track_caller]
    pub fn press(&self, label: &str) {
        self.press_nth(label, 0);
    }

    /// The same, for one of several with that label, from 0.
    #[track_caller]
    pub fn press_nth(&self, label: &str, rank: usize) {
        self.press_at(label, rank, [0.5, 0.5]);
    }

    /// The same, at these shares of its width and height.
    #[track_caller]
    pub fn press_at(&self, label: &str, rank: usize, shares: [f32; 2]) {
        self.gesture(&format!("mousemove {} click 1", self.place_in(label, rank, shares)));
    }

    /// Waits for a button to be on, and gives its middle as xdotool takes it.
    #[track_caller]
    pub fn place_of(&self, label: &str) -> String {
        self.place_in(label, 0, [0.5, 0.5])
    }

    #[track_caller]
    fn place_in(&self, label: &str, rank: usize, [across, down]: [f32; 2]) -> String {
        let find = |sight: &Sight| {
            sight.buttons.iter().filter(|button| button.label == label).nth(rank).map(|button| button.rect)
        };
        let sight = self.until(&format!("the button `{label}`"), |sight| find(sight).is_some());
        let Rect { x, y, w, h } = find(&sight).expect("it was just seen");
        Window::pixel(&sight, x + w * across, y + h * down)
    }

    fn cell(&self, (column, row): (u8, u8)) -> String {
        let sight = self.look();
        let board = sight.shapes.iter().find_map(|shape| match shape {
            Shape::Board { board, columns } => Some((*board, board.w / f32::from(*columns))),
            _ => None,
        });
        let (board, tile) = board.expect("a board shows");
        Window::pixel(&sight, board.x + (f32::from(column) + 0.5) * tile, board.y + (f32::from(row) + 0.5) * tile)
    }

    /// Clicks these cells, one after the other.
    #[track_caller]
    pub fn click(&self, cells: &[(u8, u8)]) {
        for cell in cells {
            self.gesture(&format!("mousemove {} click 1", self.cell(*cell)));
        }
    }

    /// Gives the keyboard to the field on the left of a button.
    pub fn click_field_before(&self, label: &str) {
        let sight = self.look();
        let Rect { x, y, h, .. } =
            sight.buttons.iter().find(|button| button.label == label).expect("the button shows").rect;
        self.xdotool(
            &format!("mousemove {} click 1", Window::pixel(&sight, x - h, y + h / 2.0)).split(' ').collect::<Vec<_>>(),
        );
    }

    /// Drags from one cell to another.
    #[track_caller]
    pub fn drag(&self, from: (u8, u8), to: (u8, u8)) {
        self.gesture(&format!("mousemove {} mousedown 1 mousemove {} mouseup 1", self.cell(from), self.cell(to)));
    }

    /// Puts the pointer over a cell.
    pub fn hover(&self, cell: (u8, u8)) {
        self.xdotool(&format!("mousemove {}", self.cell(cell)).split(' ').collect::<Vec<_>>());
    }

    /// Puts the pointer over each drawing in turn, and gives the names of those for which no words appear.
    pub fn unexplained(&self, is_asked: impl Fn(&str) -> bool) -> Vec<String> {
        let sight = self.look();
        let mut seen = Vec::new();
        let mut unexplained = Vec::new();
        for shape in &sight.shapes {
            let Shape::Sprite { sprite, rect, .. } = shape else { continue };
            if is_asked(sprite) && !seen.contains(&sprite) {
                seen.push(sprite);
                // A right click does nothing here, and tells when the window has seen the pointer.
                let centre = Window::pixel(&sight, rect.x + rect.w / 2.0, rect.y + rect.h / 2.0);
                self.gesture(&format!("mousemove {centre} click 3"));
                if !self.look().has_tip {
                    unexplained.push(sprite.clone());
                }
            }
        }
        assert!(!seen.is_empty(), "no such drawing shows");
        unexplained
    }

    /// Replaces the text of the field that has the keyboard, and presses Enter.
    #[track_caller]
    pub fn enter(&self, text: &str) {
        self.xdotool(&["key", "ctrl+a", "type", "--delay", "2", text]);
        self.gesture("key Return");
    }

    /// The screen's pixels.
    pub fn screenshot(&self) -> RgbImage {
        let output = Command::new("import").args(["-window", "root", "png24:-"]).env("DISPLAY", &self.display).output();
        image::load_from_memory(&output.expect("import runs").stdout).expect("it gives a picture").into_rgb8()
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        self.process.exit_status()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.kill();
        // Xvfb removes its socket only when it is asked to stop.
        if self.screen.signal("TERM") {
            let _ = self.screen.0.wait();
        }
    }
}
