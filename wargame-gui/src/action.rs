//! All that a player can ask of the window, by a button, a menu entry or a key.

use std::mem::discriminant;

use crate::games::GameKind;
use crate::play::Intent;
use crate::replay::Cue;
use crate::screens::chooser::{Browse, Purpose};
use crate::screens::help::Topic;
use crate::screens::lobby::Pick;
use crate::screens::preferences::Setting;
use crate::screens::setup::Choice;
use crate::wargame::editor::Edit;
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
    /// The same for the server of this rank on the connect screen.
    Visit(usize),
    Lobby(Pick),
    /// Accept a daemon's new certificate.
    Trust,
    CopyInvitation,
    /// Give up the seat at a table that has not started, and go back.
    Withdraw,
    /// Open the file chooser.
    File(Purpose),
    Browse(Browse),
    Resign,
    OfferDraw,
    Play(Intent),
    Wargame(wargame::Press),
    Wonders(wonders::Press),
    /// Ask the table for the replay of its game.
    Review,
    Replay(Cue),
    /// Set up a game from the position that the replay shows.
    PlayOn,
    /// Take the map that is set up to the editor.
    EditMap,
    Edit(Edit),
    /// Play on the editor's map: at once against the computer, or else over the network.
    TryMap {
        is_network: bool,
    },
    Preferences,
    Prefer(Setting),
    /// By default, for the game that shows or is being set up.
    Help(Option<GameKind>),
    /// With its page.
    HelpTopic(Topic, usize),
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
            (Action::Replay(last), Action::Replay(next)) => discriminant(&last) == discriminant(&next),
            (Action::Edit(last), Action::Edit(next)) => discriminant(&last) == discriminant(&next),
            (Action::Prefer(last), Action::Prefer(next)) => discriminant(&last) == discriminant(&next),
            (Action::HelpTopic(..), Action::HelpTopic(..)) => true,
            _ => self == last,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Destination {
    Start,
    NewGame,
    Tutorial,
    Editor,
    Hotseat,
    /// The same, with the wargame chosen.
    Wargame,
    Host,
    Join,
    Spy,
    MyGames,
    /// The lobby of the daemon that the window is at.
    Lobby,
    NewTable,
    /// Wherever the window came from: a lobby, the editor, the start screen, or out if it was opened for one connection.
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
