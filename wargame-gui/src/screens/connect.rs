//! The screen that asks where to join or watch a game.

use super::start::backdrop;
use crate::action::{Action, Destination};
use crate::ui::{Button, Field, Scene, Style};

pub(crate) fn draw(scene: &mut Scene, is_spy: bool, address: &str, name: &str) {
    backdrop(scene);
    let title = if is_spy { t!("start-spy") } else { t!("start-join") };
    let mut inside = scene.sheet(560, 322, &title, None);
    let connect = Button::primary(t!("connect"), Action::Connect).only_if(!address.trim().is_empty());
    scene.button_row(&mut inside, vec![Button::plain(t!("back"), Action::Go(Destination::Start)), connect]);
    scene.field(&mut inside, &t!("connect-address"), Field::Address, address);
    scene.paragraph(&mut inside, &t!("connect-example"), Style::SMALL);
    inside.cut_top(10);
    scene.field(&mut inside, &t!("your-name"), Field::OwnName, name);
}
