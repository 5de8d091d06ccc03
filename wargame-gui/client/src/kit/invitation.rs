//! A table's link for browsers, as text and as a QR code.

use std::any::Any;
use std::net::IpAddr;

use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::{Value, json};
use wargame_common::protocol::Invitation;

use super::{Table, TableAction};
use crate::ui::palette::{MUTED, WARNING};
use crate::ui::{Button, Painting, Pixels, Rect, Scene, Style, Surface};

pub(crate) const CODE_SIDE: i32 = 148;
/// The light margin that a reader needs, in the code's own squares.
const QUIET_ZONE: i32 = 3;

/// The QR code of this text.
#[derive(Debug, PartialEq)]
struct Code(String);

impl Painting for Code {
    fn paint(&self, Surface { width, height, .. }: Surface<'_>) -> Option<Pixels> {
        let code = QrCode::encode_text(&self.0, QrCodeEcc::Low).ok()?;
        let square = (width as i32 / (code.size() + 2 * QUIET_ZONE)).max(1);
        let margin = (width as i32 - square * code.size()) / 2;
        let module = |pixel: u32| (pixel as i32 - margin).div_euclid(square);
        let shade = |x: u32, y: u32| if code.get_module(module(x), module(y)) { [0; 3] } else { [255; 3] };
        let bytes = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).flat_map(|(x, y)| shade(x, y)).collect();
        Some(Pixels { width, height, has_alpha: false, bytes })
    }

    fn looks_like(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn describe(&self, place: Rect, _: f32) -> Option<Value> {
        Some(json!({ "code": self.0, "rect": place }))
    }
}

/// Draws the QR code of a link.
pub(crate) fn draw_code(scene: &mut Scene, place: Rect, link: &str) {
    scene.painting(place, Code(link.into()));
}

/// The link that a table shows while it waits. A quick game waits for whoever comes, and shows none.
fn shown_link(table: &Table) -> Option<String> {
    table.link().filter(|_| !table.terms().quick)
}

/// How much [`draw_link`] takes in a roomy window.
pub(crate) fn link_height(table: &Table) -> i32 {
    if shown_link(table).is_some() { CODE_SIDE + 10 } else { 0 }
}

/// Takes the table's link off the top of `area`, if it has one.
pub(crate) fn draw_link(scene: &mut Scene, area: &mut Rect, table: &Table) {
    let Some(link) = shown_link(table) else { return };
    let mut block = area.cut_top(CODE_SIDE);
    area.cut_top(10);
    draw_code(scene, block.cut_left(CODE_SIDE), &link);
    block.cut_left(12);
    let label = if table.is_link_copied { t!("link-copied") } else { t!("copy-link") };
    let button = Button::primary(label, TableAction::CopyLink).lit_if(table.is_link_copied);
    scene.button(Rect { w: block.w.min(220), ..block.cut_bottom(scene.target(38)) }, button);
    let (note, colour) = if is_local(&link) { (t!("link-local"), WARNING) } else { (t!("link-text"), MUTED) };
    if scene.is_compact {
        scene.paragraph(&mut block, &note, Style::SMALL.coloured(colour));
        scene.paragraph(area, &link, Style::SMALL);
        area.cut_top(10);
    } else {
        scene.paragraph(&mut block, &note, Style::SMALL.coloured(colour));
        block.cut_top(6);
        if scene.paragraph_height(&link, block.w, Style::BODY.sized(12)) <= block.h {
            scene.paragraph(&mut block, &link, Style::BODY.sized(12));
        }
    }
}

/// Whether a link leads to whatever machine it is opened on.
fn is_local(link: &str) -> bool {
    let Ok(Invitation { address, .. }) = link.parse() else { return false };
    address.host == "localhost" || address.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
