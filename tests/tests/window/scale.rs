//! Clicks land on the cell that is painted there, at any scale, zoom and scroll.

use image::{Rgb, RgbImage};

use super::*;

const PAINT: Rgb<u8> = Rgb([255, 0, 255]);
const CORNERS: [(u8, u8); 4] = [(0, 0), (39, 0), (0, 29), (39, 29)];

/// Plains, with a unit on a mountain in each corner.
fn map() -> String {
    let cell = |column, row| {
        if CORNERS.contains(&(column, row)) {
            "M elite1"
        } else if (column, row) == (9, 9) {
            "P elite2"
        } else {
            "P"
        }
    };
    let row = |row| (0..40).map(|column| cell(column, row)).collect::<Vec<_>>().join(", ") + "\n";
    format!("turn: 3\n{}", (0..30).map(row).collect::<String>())
}

/// Clicks just inside two opposite corners of the mountain that is painted in one quarter of the screen.
fn click_painted_corner(window: &Window, rank: usize) {
    window.gesture("mousemove 600 300 click 3 mousemove 600 5");
    window.until("the cards to clear", |sight| !sight.text().contains("Cost"));
    let picture = window.screenshot();
    let is_in_quarter =
        |x: u32, y: u32| usize::from(x > picture.width() / 2) + 2 * usize::from(y > picture.height() / 2) == rank;
    // The minimap, under the board, has the same paint.
    let painted = picture
        .enumerate_pixels()
        .filter(|(x, y, pixel)| **pixel == PAINT && *y < picture.height() * 3 / 4 && is_in_quarter(*x, *y));
    let (xs, ys): (Vec<_>, Vec<_>) = painted.map(|(x, y, _)| (x, y)).unzip();
    let ends = |all: &[u32]| [all.iter().min().expect("paint") + 2, all.iter().max().expect("paint") - 2];
    for (x, y) in ends(&xs).into_iter().zip(ends(&ys)) {
        window.gesture(&format!("mousemove {x} {y} click 1"));
        let (column, row) = CORNERS[rank];
        assert_eq!(window.sees(&format!("Mountain Cost 4 ({column}, {row})")).count("marks/selected"), 1);
        window.gesture("click 3");
    }
}

fn corners_are_hit(scale: f32) {
    let theme = tempfile::tempdir().expect("a temporary folder");
    fs::create_dir(theme.path().join("tiles")).expect("a folder for tiles");
    // The colour of a tile's corner spills onto its neighbours.
    RgbImage::from_fn(48, 48, |x, y| if (x, y) == (1, 1) { Rgb([0; 3]) } else { PAINT })
        .save(theme.path().join("tiles/M.png"))
        .expect("the tile is written");
    let arguments = ["--local", "--map", "a.map", "--theme", &theme.path().to_string_lossy()];
    let window = Window::open_with(&arguments, &[("a.map", &map())], scale, "C");
    assert_eq!(window.sees("Your turn to attack").scale, scale);
    for rank in 0..4 {
        click_painted_corner(&window, rank);
    }

    for _ in 0..5 {
        window.gesture("mousemove 600 300 click 4");
    }
    let [left, right, top, bottom] = [100.0, 1200.0, 60.0, 560.0].map(|units| units * scale);
    for (rank, (from_x, to_x, from_y, to_y)) in
        [(left, right, top, bottom), (right, left, top, bottom), (left, right, bottom, top), (right, left, bottom, top)]
            .into_iter()
            .enumerate()
    {
        for _ in 0..3 {
            window.gesture(&format!("mousemove {from_x} {from_y} mousedown 1 mousemove {to_x} {to_y} mouseup 1"));
        }
        assert_eq!(window.look().count("marks/plate-1"), 1, "only one corner shows");
        click_painted_corner(&window, rank);
    }
}

#[test]
fn corners_are_hit_at_100_percent() {
    corners_are_hit(1.0);
}

#[test]
fn corners_are_hit_at_150_percent() {
    corners_are_hit(1.5);
}

#[test]
fn corners_are_hit_at_200_percent() {
    corners_are_hit(2.0);
}
