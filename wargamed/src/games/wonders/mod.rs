//! Seven Wonders on the wire: JSON choices in, JSON views out.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use wargame_common::game::{Game, Level, Seat, Seed, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wonders::{
    Catalog, Command, News, PLAYERS, Phase, Refusal, Report, Save, SavedPlayer, Sides, Variant, View, Wonders,
};

use crate::bot::Sight;
use crate::denial::Denial;
use crate::hosted::Hosted;

/// A Seven Wonders table's choices.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) variant: Variant,
    /// The most who may sit down.
    pub(crate) seats: u8,
    /// The game to go on with, in place of a new deal.
    pub(crate) saved: Option<Save>,
}

/// The game's keys in `create`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    seats: Option<usize>,
    #[serde(default)]
    sides: Sides,
    #[serde(default)]
    seven_cards: bool,
    cards: Option<Value>,
    saved: Option<String>,
}

impl Hosted for Wonders {
    const STARTS_WHEN_FULL: bool = false;
    const STAND_IN: Option<Level> = Some(Level::Normal);
    const HOTSEAT_KEYS: &[(&str, &str)] =
        &[("saved", "a save holds everyone's secrets"), ("cards", "the daemon's admin chooses the cards")];

    type Options = Options;
    type Selection = ();

    fn options(keys: Map<String, Value>, daemon: &crate::Options) -> Result<Options, Denial> {
        let is_alone = keys.len() == 1;
        let Keys { seats, sides, seven_cards, cards, saved } = Keys::deserialize(Value::Object(keys))?;
        if let Some(text) = saved {
            if !is_alone {
                return Err(Denial::option("`saved` has its own options, and takes no other"));
            }
            let save = Save::read(&text).map_err(|faults| Denial::option(&faults.to_string()))?;
            let (catalog, variant) = (save.catalog().clone(), save.variant());
            return Ok(Options { catalog, variant, seats: save.seats(), saved: Some(save) });
        }
        let found = seats.unwrap_or((*PLAYERS.end()).into());
        let seats = PLAYERS.into_iter().find(|seats| usize::from(*seats) == found);
        let catalog = cards.as_ref().map_or_else(|| Ok(daemon.cards.clone()), Catalog::from_json);
        let mut variant = Variant::default();
        (variant.sides, variant.seven_cards) = (sides, seven_cards);
        Ok(Options {
            catalog: catalog.map_err(|cause| Denial::option(&format!("in `cards`, {cause}")))?,
            variant,
            seats: seats.ok_or_else(|| Denial::new(Refusal::PlayerCount { found }))?,
            saved: None,
        })
    }

    fn keys(options: &Options) -> Map<String, Value> {
        let keys = options
            .saved
            .as_ref()
            .map_or_else(|| Wonders::unseen_options(options), |save| json!({ "saved": save.to_string() }));
        keys.as_object().cloned().unwrap_or_default()
    }

    fn unseen_options(Options { catalog, variant, seats, .. }: &Options) -> Value {
        json!({ "seats": seats, "sides": variant.sides, "seven_cards": variant.seven_cards, "cards": catalog.to_json() })
    }

    fn write_setup(save: &Save) -> String {
        save.to_string()
    }

    fn read_setup(text: &str) -> Result<Save, String> {
        Save::read(text).map_err(|faults| faults.to_string())
    }

    fn title(&self) -> String {
        "Seven Wonders".into()
    }

    fn pass(&self, seat: Seat) -> Option<Command> {
        self.view(Viewer::Player(seat)).fallback().map(Command::from)
    }

    fn players(options: &Options) -> RangeInclusive<u8> {
        options.saved.as_ref().map_or(*PLAYERS.start(), Save::seats)..=options.seats
    }

    fn setup(Options { catalog, variant, saved, .. }: &Options, players: u8, seed: Seed) -> Save {
        let deal = || Save::deal(catalog.clone(), *variant, players.into(), seed).expect("`players` allows the number");
        saved.clone().unwrap_or_else(deal)
    }

    fn file(&self, players: Vec<SavedPlayer>) -> String {
        let mut save = self.save();
        save.players = players;
        save.to_string()
    }

    fn turn(&self) -> u32 {
        self.turn_of_game()
    }

    fn round(&self) -> u32 {
        self.round_of_game()
    }

    fn whole(view: View, is_started: bool) -> Frame {
        Frame::json(&if is_started { News::View(view.into()) } else { News::Waiting })
    }

    fn preview(view: View, is_started: bool) -> Value {
        json!(if is_started { News::View(view.into()) } else { News::Waiting })
    }

    fn secrets(view: View) -> Frame {
        Wonders::whole(view, true)
    }

    fn perceive(frame: &Frame, options: &Value) -> Option<Sight<View>> {
        let Frame::Json(line) = frame else { return None };
        let News::View(view) = serde_json::from_slice(line).ok()? else { return None };
        let view = view.checked(&Catalog::from_json(&options["cards"]).ok()?)?;
        Some(Sight {
            is_over: view.phase == Phase::Over,
            awaited_in: view.own.as_ref().filter(|own| view.awaits.contains(&own.seat)).map(|_| view.round),
            winners: view.winners.clone(),
            view,
        })
    }

    fn report(report: Report) -> Vec<Frame> {
        vec![Frame::json(&News::Resolved(report))]
    }
}
