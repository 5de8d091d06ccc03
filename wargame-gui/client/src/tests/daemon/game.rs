//! A game at a fake table: the real rules, and the frames that a daemon makes of them.

use serde_json::{Value, json};
use wargame_common::duel::{self, Duel};
use wargame_common::game::{Change, Game, Seat, Seed, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wargame::v2::{self as wargame, Planning, Rules, Setup, ToPlay, Wargame};
use wargame_common::wonders::{self, Catalog, Variant, Wonders};

use crate::ports::House;

pub(in crate::tests) enum Played {
    Wargame(Box<Wargame>),
    Wonders(Box<Wonders>),
    Duel(Box<Duel>),
}

/// Who is to be told of a command that was carried out.
pub(super) enum Told {
    /// The seat that gave it gets this.
    Player(Frame),
    /// Everyone gets these, and then the new view.
    Everyone(Vec<Frame>),
}

impl Played {
    pub(super) fn at_house(House { map, planning }: House) -> Played {
        Played::Wargame(Wargame::start(&Setup::new(map, planning)).into())
    }

    pub(super) fn of_board(text: &str) -> Played {
        let map = wargame::Save::read(text, &Rules::classic()).unwrap();
        Played::at_house(House { map, planning: Planning::InTurn })
    }

    /// The game that a `create` asks for. A wargame with no board is played on the house's.
    pub(super) fn of_request(create: &Value, house: &Played) -> Played {
        if create["game"] == Wargame::NAME {
            return Played::of_board(create["board"].as_str().unwrap_or(&house.saved()));
        }
        if create["game"] == Duel::NAME {
            let saved = create["saved"].as_str().map(|text| duel::Save::read(text).unwrap());
            return Played::Duel(Duel::start(&saved.unwrap_or_else(|| duel::Save::deal(Seed([1; 32])))).into());
        }
        let save = match create["saved"].as_str() {
            Some(text) => wonders::Save::read(text).unwrap(),
            None => {
                let variant: Variant = serde_json::from_value(create.clone()).unwrap();
                let seats = create["seats"].as_u64().unwrap_or(3) as usize;
                wonders::Save::deal(Catalog::first_edition(), variant, seats, Seed([1; 32])).unwrap()
            }
        };
        Played::Wonders(Wonders::start(&save).into())
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Played::Wargame(_) => Wargame::NAME,
            Played::Wonders(_) => Wonders::NAME,
            Played::Duel(_) => Duel::NAME,
        }
    }

    pub(super) fn seats(&self) -> u8 {
        match self {
            Played::Wargame(game) => game.seats(),
            Played::Wonders(game) => game.seats(),
            Played::Duel(game) => game.seats(),
        }
    }

    pub(super) fn may_act(&self, seat: Seat) -> bool {
        match self {
            Played::Wargame(game) => game.may_act(seat),
            Played::Wonders(game) => game.may_act(seat),
            Played::Duel(game) => game.may_act(seat),
        }
    }

    pub(super) fn options(&self) -> Value {
        let Played::Wonders(game) = self else { return json!({}) };
        let save = game.save();
        let mut options = json!(save.variant());
        options["cards"] = save.catalog().to_json();
        options
    }

    /// The view as it is in a frame: a board's text, or an event.
    pub(super) fn view(&self, viewer: Viewer, is_started: bool) -> Value {
        match self {
            Played::Wargame(game) => {
                let mut view = game.view(viewer);
                if !is_started {
                    view.to_play = ToPlay::Nobody;
                }
                json!(view.to_string())
            }
            Played::Wonders(game) if is_started => json!(wonders::News::View(game.view(viewer).into())),
            Played::Wonders(_) => json!(wonders::News::Waiting),
            Played::Duel(game) if is_started => json!(duel::News::View(game.view(viewer).into())),
            Played::Duel(_) => json!(duel::News::Waiting),
        }
    }

    pub(super) fn log(&self, viewer: Viewer) -> Value {
        match self {
            Played::Wargame(_) => json!([]),
            Played::Wonders(game) => json!(game.log_for(viewer)),
            Played::Duel(game) => json!(game.deeds()),
        }
    }

    pub(super) fn saved(&self) -> String {
        match self {
            Played::Wargame(game) => wargame::Save::from(game.situation().clone()).to_string(),
            Played::Wonders(game) => game.save().to_string(),
            Played::Duel(game) => game.save().to_string(),
        }
    }

    pub(super) fn replay(&self) -> String {
        if let Played::Wargame(game) = self { game.replay().to_string() } else { self.saved() }
    }

    pub(super) fn forfeit(&mut self, seat: Seat) {
        match self {
            Played::Wargame(game) => {
                game.forfeit(seat);
            }
            Played::Wonders(game) => {
                game.forfeit(seat);
            }
            Played::Duel(game) => {
                game.forfeit(seat);
            }
        }
    }

    /// The least that a seat can do.
    pub(super) fn pass(&self, seat: Seat) -> Value {
        match self {
            Played::Wargame(_) => json!(wargame::Command::EndTurn { turn: None }),
            Played::Wonders(game) => json!(wonders::Command::from(game.view(Viewer::Player(seat)).fallback().unwrap())),
            Played::Duel(game) => json!(duel::Position::from(&game.view(Viewer::Player(seat))).choices()[0]),
        }
    }

    /// A refusal is its code.
    pub(super) fn apply(&mut self, seat: Seat, command: Value) -> Result<Told, &'static str> {
        match self {
            Played::Wargame(game) => Ok(match game.apply(seat, serde_json::from_value(command).unwrap())? {
                Change::Secret => {
                    let view = game.view(Viewer::Player(seat));
                    Told::Player(Frame::json(&wargame::News::Plan { turn: view.situation.turn, orders: view.orders }))
                }
                Change::Public => Told::Everyone(Vec::new()),
                // One frame serves all, so in fog this table suits Blue alone.
                Change::Resolved(resolution) => Told::Everyone(vec![Frame::json(&wargame::News::Resolved(
                    resolution.seen_by(Some(wargame::Side::One)),
                ))]),
            }),
            Played::Wonders(game) => {
                game.apply(seat, serde_json::from_value(command).unwrap())?;
                Ok(Told::Everyone(Vec::new()))
            }
            Played::Duel(game) => {
                game.apply(seat, serde_json::from_value(command).unwrap())?;
                Ok(Told::Everyone(Vec::new()))
            }
        }
    }
}
