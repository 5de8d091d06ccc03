//! The battle scene: a picture of one fight over the board, with both units on their ground, and their losses.

use wargame_common::wargame::v2::{Cell, Fight, Life, Piece, Position, Side, TargetClass, Unit};

use super::camera::Camera;
use super::livery::livery;
use super::pieces::{self, Pose};
use super::{Press, narration, terrain};
use crate::ui::palette::{BAD, NIGHT, PANEL};
use crate::ui::{Action, Align, Rect, Scene, Shape, Sprite, Style};

const WIDEST: i32 = 520;
const TALLEST: i32 = 190;
const CAPTION_HEIGHT: i32 = 40;
/// For how many times its flight a shot's burst shows.
const BURST: f32 = 1.1;

/// How far a fight has got.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    /// 0 for the attack, 1 for the answer, and more afterwards.
    pub(super) strike: usize,
    /// The share of its way that the shot has flown, which goes on past 1 once it has landed.
    pub(super) flown: f32,
}

impl Moment {
    /// When all is over.
    pub(super) const AFTER: Moment = Moment { strike: 2, flown: 0.0 };

    fn has_landed(self, strike: usize) -> bool {
        self.strike > strike || (self.strike == strike && self.flown >= 1.0)
    }
}

/// One of the two, with the strike that hits it and what that costs.
struct Fighter<'a> {
    unit: &'a Unit,
    struck_by: usize,
    loss: Life,
}

/// It lies at the top or the foot of the view, whichever is further from the fight. Pressing it skips the fight.
pub(super) fn draw(scene: &mut Scene, camera: &Camera, position: &Position, fight: &Fight, moment: Moment) {
    let Some((attacker, target)) = position.unit(fight.unit).zip(position.unit(fight.target)) else { return };
    let mut fighters = [
        Fighter { unit: attacker, struck_by: 1, loss: fight.counter },
        Fighter { unit: target, struck_by: 0, loss: fight.damage },
    ];
    fighters.sort_by_key(|fighter| fighter.unit.side != Side::One);
    let mut view = camera.view.inset(8, 8);
    let height = TALLEST.min(view.h * 3 / 5);
    let is_fight_low = camera.rect(fight.to).centre().y > view.centre().y;
    let frame =
        if is_fight_low { view.cut_top(height) } else { view.cut_bottom(height) }.centred(view.w.min(WIDEST), height);
    scene.fill(frame.inset(-2, -2), NIGHT, 8);
    scene.fill(frame, PANEL, 6);
    scene.spot(frame, &t!("skip-fight"), Some(Action::new(Press::SkipFight)));

    let mut inside = frame.inset(4, 4);
    let halves = [inside.cut_left(inside.w / 2 - 2), inside.cut_right(inside.w - 4)];
    let figures = [0, 1].map(|rank| draw_fighter(scene, halves[rank], position, &fighters[rank], moment));
    let Some(hit) = fighters.iter().position(|it| it.struck_by == moment.strike && it.loss > Life(0)) else { return };
    let [from, to] = [figures[1 - hit], figures[hit]];
    if moment.flown < 1.0 {
        let shot = Sprite { is_mirrored: hit == 0, ..Sprite::mark("shot") };
        scene.sprite(Rect::around(from.centre().towards(to.centre(), moment.flown), to.w / 2, to.w / 2), shot);
    } else if moment.flown < 1.0 + BURST {
        scene.sprite(to, Sprite::mark("blast"));
    }
}

/// Gives the place of its figure.
fn draw_fighter(scene: &mut Scene, mut half: Rect, position: &Position, fighter: &Fighter<'_>, moment: Moment) -> Rect {
    let Fighter { unit, struck_by, loss } = *fighter;
    let kind = &position.rules()[unit.kind];
    let is_hit = moment.has_landed(struck_by);
    let life = if is_hit { unit.life - loss } else { unit.life };
    let faces_left = unit.side != Side::One;
    let mut caption = half.cut_bottom(CAPTION_HEIGHT).inset(4, 0);
    draw_ground(scene, half, position, unit.cell, faces_left);

    let side = (half.h * 4 / 5).min(half.w * 3 / 5);
    let lift = if kind.target_class == TargetClass::Air { -half.h / 12 } else { half.h / 12 };
    let figure = half.centred(side, side).shifted(if faces_left { -half.w / 10 } else { half.w / 10 }, lift);
    pieces::draw_figure(
        scene,
        figure,
        position.rules(),
        Piece::Unit(unit),
        Pose { faces_left, is_greyed: life == Life(0) },
    );
    if is_hit && loss > Life(0) {
        let text = if life == Life(0) { format!("−{loss} ✕") } else { format!("−{loss}") };
        let style = Style::STRONG.sized(20).coloured(NIGHT).aligned(Align::Centre);
        let label = Rect { y: half.y + 4, ..figure.centred(scene.width(&text, style) + 16, 28) };
        scene.fill(label, BAD, 6);
        scene.text(label, &text, style);
    }
    let mut line = caption.cut_top(24);
    scene.text(line.cut_right(30), &life.to_string(), Style::STRONG.aligned(Align::Right));
    let name = crate::words::capitalised(&narration::kind(position, unit.id).say());
    scene.squeezed_text(line, &name, Style::STRONG.coloured(livery(Some(unit.side)).light));
    pieces::draw_life(scene, caption.cut_top(10), life, kind.life);
    figure
}

/// The cell's terrain over the whole of `area`, with any building at the back.
fn draw_ground(scene: &mut Scene, area: Rect, position: &Position, cell: Cell, faces_left: bool) {
    let Some(kind) = position.terrain(cell).filter(|_| area.h > 0) else { return };
    let square = Rect { w: area.h, ..area };
    scene.shapes.push(Shape::Clip(area));
    for across in (0..area.w).step_by(area.h as usize) {
        terrain::draw_tile(scene, square.shifted(across, 0), &position.rules()[kind].code);
    }
    if let Some(building) = position.building(cell) {
        let place = square.shifted(if faces_left { area.w - area.h } else { 0 }, 0).inset(area.h / 12, area.h / 12);
        pieces::draw_figure(scene, place, position.rules(), Piece::Building(building), Pose::default());
    }
    scene.shapes.push(Shape::Unclip);
}
