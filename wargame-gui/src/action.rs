//! All that a player can ask of the window, by a button, a menu entry or a key.

use std::mem::discriminant;

use crate::games::GameKind;
use crate::play::Intent;
use crate::screens::chooser::Browse;
use crate::screens::lobby::Pick;
use crate::screens::setup::Choice;
use crate::words::Language;
use crate::{wargame, wonders};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Go elsewhere, after a question if that would abandon a game.
    Go(Destination),
    Setup(Choice),
    /// Start the game that is set up.
    Start,
    /// Connect to the address that is typed.
    Connect,
    Lobby(Pick),
    /// Accept a daemon's new certificate.
    Trust,
    CopyInvitation,
    /// Give up the seat at a table that has not started, and go back.
    Withdraw,
    Load,
    Save,
    /// Choose a file as the next game's map.
    OpenMap,
    Browse(Browse),
    Resign,
    OfferDraw,
    Play(Intent),
    Wargame(wargame::Press),
    Wonders(wonders::Press),
    Speak(Language),
    /// By default, for the game that shows or is being set up.
    Help(Option<GameKind>),
    About,
    /// Answer the open dialog.
    Confirm,
    Dismiss,
    /// Throw away the game that the dialog offers to continue.
    Discard,
}

impl Action {
    /// Whether this comes from pressing again the button that gave `last`. A stepper's action changes as it steps.
    pub(crate) fn repeats(self, last: Action) -> bool {
        match (last, self) {
            (Action::Play(last), Action::Play(next)) => discriminant(&last) == discriminant(&next),
            (Action::Wargame(last), Action::Wargame(next)) => discriminant(&last) == discriminant(&next),
            (Action::Wonders(last), Action::Wonders(next)) => discriminant(&last) == discriminant(&next),
            (Action::Setup(last), Action::Setup(next)) => discriminant(&last) == discriminant(&next),
            (Action::Lobby(last), Action::Lobby(next)) => discriminant(&last) == discriminant(&next),
            _ => self == last,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Destination {
    Start,
    NewGame,
    Hotseat,
    Host,
    Join,
    Spy,
    MyGames,
    /// The lobby of the daemon that the window is at.
    Lobby,
    NewTable,
    /// Wherever the window came from: a lobby, the start screen, or out if it was opened for one connection.
    Back,
    Quit,
}

/// A menu entry.
#[derive(PartialEq)]
pub(crate) struct Entry {
    pub(crate) menu: String,
    pub(crate) label: String,
    pub(crate) action: Action,
    pub(crate) is_enabled: bool,
    /// With Ctrl.
    pub(crate) key: Option<char>,
    /// Whether it is the chosen one of its group, if it is in one.
    pub(crate) is_chosen: Option<bool>,
    pub(crate) ends_group: bool,
}
