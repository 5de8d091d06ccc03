//! The port of a client that a daemon has served as a page. That daemon is the only one that it can reach.

use wargame_common::protocol::Address;

use super::Job;

/// The page's daemon, and the ways in which files come to a page and leave it.
pub trait Site {
    /// What [`Transport::connect`](super::Transport::connect) knows the daemon by.
    fn address(&self) -> Address;

    /// The address of the page's root, which ends in `/`.
    fn url(&self) -> String;

    /// Hands the player a file to keep.
    fn download(&self, name: &str, text: &str);

    /// Asks the player for a file. If one is picked, it comes as [`Input::File`](crate::Input::File).
    fn pick_file(&self);

    /// Asks the player to allow notifications, and subscribes to the pushes that are signed with this key. The answer
    /// is the subscription, as JSON.
    fn subscribe(&self, key: &str) -> Box<dyn Job>;

    /// Fetches the sheet that has the cards' pictures. The answer is its text.
    fn fetch_card_pictures(&self) -> Box<dyn Job>;
}
