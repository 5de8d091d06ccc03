//! What screens and games are made of. Nothing here names a game, or a screen other than the plain dialogs.
//!
//! A [`Screen`] owns its state, and reaches all else through the [`Context`]. A game is a [`GameModule`], which hands
//! out its parts of the shared screens: a [`SetupForm`], a [`GameScreen`], a [`SavedGame`] and a [`Rulebook`].

mod advice;
pub(crate) mod cards;
pub(crate) mod chart;
mod chat;
mod club;
mod club_action;
mod context;
mod dialogs;
mod files;
mod form;
mod game_module;
mod game_screen;
mod intent;
mod invitation;
mod location;
mod log;
mod new_game;
mod picker;
mod preferences;
mod progress;
pub(crate) mod puzzles;
mod route;
mod rows;
mod rulebook;
mod saved;
mod screen;
mod seats;
mod settings;
mod table;

pub(crate) use self::advice::Advice;
pub(crate) use self::chat::Chat;
pub(crate) use self::club::{Calls, Club, ClubAnswer};
pub(crate) use self::club_action::{ClubAction, Said};
pub(crate) use self::context::{Context, Navigation};
pub(crate) use self::dialogs::{Answer, Notice, Question};
pub(crate) use self::files::{Document, Place, Purpose, SaveAs, file_name};
pub(crate) use self::form::Form;
pub(crate) use self::game_module::{GameModule, Games, Tutorial};
pub(crate) use self::game_screen::{GameScreen, PlayerStatus, Tone};
pub(crate) use self::intent::Intent;
pub(crate) use self::invitation::{CODE_SIDE, draw_code, draw_link, link_height};
pub use self::location::{ClubPage, Location};
pub(crate) use self::log::{LogEntry, draw_lines, draw_newest_first};
pub use self::new_game::ANY_INTERFACE;
pub(crate) use self::new_game::{NewGame, NewGameAction, SetupForm, TablePlan, USUAL_CLOCK, settle_wait_limit};
pub(crate) use self::picker::Picker;
pub(crate) use self::preferences::{BattleScene, PreferenceStore, Preferences, Speed, UnreadablePreferences};
pub(crate) use self::route::{Open, OpenReview, OriginLobby, Route, TableAction, menu_button};
pub(crate) use self::rows::{Paging, Row};
pub(crate) use self::rulebook::{Passage, Rulebook};
pub use self::saved::GameFile;
pub(crate) use self::saved::{Comparison, FileKind, ReplayView, SavedGame};
pub(crate) use self::screen::{Abilities, COUNTDOWN_STEP, Departure, Handled, Layer, Screen};
pub(crate) use self::seats::{
    SEAT_HEIGHT, draw_level, draw_seats, how_others_come, invitation_button, leaving_buttons, next_game_button,
    offer_buttons, replay_button,
};
pub(crate) use self::settings::{Setting, draw_speed};
pub(crate) use self::table::{Approach, Garbled, Mode, News, Refusal, Stage, Table, Update};
