//! Every screen of Wargame, for any platform. This crate is internal: it exports what Wargame's own shells need, and
//! promises nothing from one release to the next.
//!
//! A shell gives an [`App`] its [`ports`], and feeds it [`Input`]. The app describes the whole window as a [`Scene`],
//! which the shell paints.
//!
//! Each folder imports only those above it:
//!
//! | Folder | Holds |
//! |---|---|
//! | `ports` | What the client needs from its platform |
//! | `words` | The texts, in the player's language |
//! | `ui` | Scenes, shapes, actions and widgets |
//! | `art` | Themes, and the pixels of their drawings |
//! | `link` | A lasting link to a daemon, and the seats that the user holds |
//! | `kit` | What screens and games are made of |
//! | `games` | A folder for each game, and the list of them |
//! | `screens` | The screens that all games share |
//! | `app` | The stack of screens, the pointer, the keyboard and the menu |

#[macro_use]
mod words;

mod app;
mod art;
mod games;
mod kit;
mod link;
pub mod ports;
mod screens;
#[cfg(test)]
mod tests;
mod ui;

pub use app::{App, Input, Launch, MenuEntry, MouseButton, Startup, StartupError, Touch};
pub use art::Clip;
pub use art::Raster;
pub use games::{GameData, game_names};
pub use kit::{ANY_INTERFACE, ClubPage, GameFile, Location};
pub use ui::{
    Action, Align, Control, Field, Key, Keystroke, Picture, Pixels, Point, Rect, Scene, Shape, Spot, Style, palette,
};
pub use words::Language;
