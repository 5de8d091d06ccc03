//! What the computer would do in a player's place. Each call may take a second, and gives the same for the same view.

use rand::SeedableRng;
use serde_json::Value;
use wargame_common::game::Level;
use wargame_common::protocol::Frame;
use wargame_common::wargame::{self, v2};
use wargame_common::wonders::{self, Wonders};

use crate::contract::{Opponent, Rng, Tooling, ViewError};
use crate::games::{self, FromGame};

/// The commands that it would add to the viewer's plan, of which the last ends the turn.
///
/// These types have no order to build. [`commands`] gives those too.
pub fn wargame(view: &wargame::View, level: Level) -> Vec<wargame::Command> {
    decide::<v2::Wargame>(&view.clone().into(), level).into_iter().filter_map(v2::Command::to_v1).collect()
}

/// Its choice, if the viewer is asked for one.
pub fn wonders(view: &wonders::View, level: Level) -> Option<wonders::Choice> {
    decide::<Wonders>(view, level).first().map(|command| command.choice)
}

/// The same for any game, from text to text. It gives a JSON array of the requests that the player would send.
///
/// `game` is the game's name in messages. `view` is a view frame as a peer gets it: the text of a board, or the JSON
/// of a `view` event. `options` is the JSON of `options` in the reply to `create` or `join`, which has the cards of
/// Seven Wonders. The wargame needs none, so there it may be empty.
///
/// A board holds the plan as it was when the board was sent. To get advice on top of later orders, put them into the
/// [`wargame::View`] and pass its text.
///
/// ```
/// use wargame_common::game::Level;
///
/// let board = "to-play: 1\nseat: 1\nP hq1, P armour1, P infantry2, P hq2\n";
/// let commands = wargamed::advice::commands("wargame", board, "", Level::Normal)?;
/// assert_eq!(commands, r#"[{"type":"order","unit":1,"to":[2,0],"turn":1},{"type":"end_turn","turn":1}]"#);
/// # Ok::<(), wargamed::advice::AdviceError>(())
/// ```
pub fn commands(game: &str, view: &str, options: &str, level: Level) -> Result<String, AdviceError> {
    let Adviser(advise) = games::named(game).ok_or_else(|| AdviceError::UnknownGame(game.into()))?;
    let options = match options.trim() {
        "" => Value::Null,
        text => serde_json::from_str(text).map_err(|cause| AdviceError::Options(cause.to_string()))?,
    };
    let is_json = view.trim_start().starts_with('{');
    let frame = if is_json { Frame::Json(view.to_owned().into()) } else { Frame::board(view) };
    advise(&frame, &options, level).map_err(|cause| AdviceError::View(cause.to_string()))
}

/// Why [`commands`] gives no advice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AdviceError {
    /// No game has this name.
    #[error("there is no game called `{0}`")]
    UnknownGame(String),
    /// The options are not JSON, for this cause.
    #[error("the options cannot be read: {0}")]
    Options(String),
    /// The text is not a view of that game with those options, for this cause.
    #[error("the view cannot be read: {0}")]
    View(String),
}

fn decide<G: Opponent>(view: &G::View, level: Level) -> Vec<G::Command> {
    G::decide(view, level, &mut Rng::seed_from_u64(0))
}

/// Answers one game's view frame with the JSON of its commands.
struct Adviser(fn(&Frame, &Value, Level) -> Result<String, ViewError>);

impl FromGame for Adviser {
    fn from_game<G: Tooling>() -> Adviser {
        Adviser(|frame, options, level| {
            let commands = decide::<G>(&G::read_view(frame, options)?.view, level);
            Ok(serde_json::to_string(&commands).expect("commands are plain data"))
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use wargame_common::game::{Game, Seat, Seed, Viewer};
    use wargame_common::wargame::{Planning, Rules, Setup, Wargame, maps};
    use wargame_common::wonders::{Catalog, Variant};

    use super::*;

    const PLAYER: Viewer = Viewer::Player(Seat(2));

    #[test]
    fn advice_on_a_board_is_that_on_its_view_and_goes_on_from_the_plan() {
        let save = wargame::Save::read(maps::SHIPPED[0].1, &Rules::classic()).unwrap();
        let mut game = Wargame::start(&Setup { save, planning: Planning::AtOnce });
        let first_order = wargame(&game.view(PLAYER), Level::Normal)[0];
        game.apply(Seat(2), first_order).unwrap();
        let view = game.view(PLAYER);
        let text = commands("wargame", &view.to_string(), "", Level::Normal).unwrap();
        let advised: Vec<wargame::Command> = serde_json::from_str(&text).unwrap();
        assert_eq!(advised, wargame(&view, Level::Normal));
        assert!(advised.len() > 1 && !advised.contains(&first_order));
    }

    #[test]
    fn advice_on_a_view_event_is_that_on_its_view() {
        let save = wonders::Save::deal(Catalog::first_edition(), Variant::default(), 3, Seed([1; 32])).unwrap();
        let view = Wonders::start(&save).view(PLAYER);
        let event = json!(wonders::News::View(view.clone().into())).to_string();
        let options = json!({ "cards": view.catalog.to_json() }).to_string();
        let text = commands("wonders", &event, &options, Level::Normal).unwrap();
        let advised: Vec<wonders::Command> = serde_json::from_str(&text).unwrap();
        assert_eq!(advised[0].choice, wonders(&view, Level::Normal).unwrap());

        let without_cards = commands("wonders", &event, "", Level::Normal).unwrap_err();
        assert!(without_cards.to_string().contains("in the table's `cards`"), "{without_cards}");
    }

    #[test]
    fn bad_input_is_refused_with_its_cause() {
        for (game, view, options, cause) in [
            ("chess", "", "", "no game called `chess`"),
            ("wargame", "P hq1", "{", "the options cannot be read: EOF"),
            ("wargame", "P dragon1", "", "dragon"),
            ("wargame", "{}", "", "another kind of frame"),
            ("wonders", r#"{"type":"view"}"#, "", "missing field"),
        ] {
            let error = commands(game, view, options, Level::Easy).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
