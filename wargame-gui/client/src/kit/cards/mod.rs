//! What the card games share: faces and icons, the waiting room, the status line, the log, the score sheet, what moves,
//! and the two ways of teaching. Nothing here knows a game's rules.

mod coach;
mod columns;
mod face;
mod guide;
pub(crate) mod icons;
mod log;
mod motion;
mod room;
mod saving;
mod scores;
mod status;

pub(crate) use self::coach::{Coach, Occasion};
pub(crate) use self::columns::phone_columns;
pub(crate) use self::face::{Band, COMPACT_STRIP, Face, PAPER, card_places, draw_deck, illustration, strip_places};
pub(crate) use self::guide::Guide;
pub(crate) use self::log::{Chapter, LogLine, LogPlace, draw_log};
pub(crate) use self::motion::{Cargo, Flight, Motion};
pub(crate) use self::room::Room;
pub(crate) use self::saving::{LastSave, create_from, table_of_save};
pub(crate) use self::scores::{CountUp, ScoreColumn, ScoreSheet};
pub(crate) use self::status::{Lesson, Status, draw_tools};
use wargame_common::game::{Level, Seat};

/// What a seat is called when its player gave no name.
pub(crate) fn unnamed(seat: Seat, level: Option<Level>) -> String {
    if level.is_some() { t!("computer-seat", seat = seat.0) } else { t!("player-seat", seat = seat.0) }
}
