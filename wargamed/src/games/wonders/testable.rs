//! Seven Wonders in the shared tests. A secret is varied by editing the game's save, and reading that again.
//!
//! What a viewer cannot know is worked out here from the rules of passing hands, and never from its view, since the
//! view is what is being tested.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use serde_json::{Value, json};
use wargame_common::game::{Game, Seat, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wonders::{Act, CardId, Phase, Save, View, Wonders};

use crate::contract::{Rng, Secret, Testable};

/// How many cards of a deck each seat is dealt.
const HAND: usize = 7;

impl Testable for Wonders {
    const CHOICES_ARE_PUBLIC: bool = false;
    const SECRETS: &[Secret<Wonders>] = &[
        Secret { name: "the others' hands", vary: vary_hands },
        Secret { name: "another seat's choice", vary: vary_choice },
        Secret { name: "the decks of later ages", vary: vary_later_ages },
        Secret {
            name: "a card in the discard pile",
            vary: |game, viewer, rng| vary_face_down(game, viewer, Act::Sell, rng),
        },
        Secret {
            name: "a card under a stage",
            vary: |game, viewer, rng| vary_face_down(game, viewer, Act::Stage, rng),
        },
    ];
    const SIMULATED_EVERY: u64 = 8;

    fn conformance_options() -> Vec<Value> {
        vec![json!({}), json!({ "sides": "choice" }), json!({ "sides": "b" }), json!({ "seven_cards": true })]
    }

    fn simulation_options(rng: &mut Rng) -> Value {
        json!({ "seats": ([3, 3, 3, 4, 7].choose(rng)), "sides": (["choice", "b"].choose(rng)) })
    }

    fn open(file: &str, _: &Self::Options) -> Wonders {
        Wonders::start(&Save::read(file).expect("the file is read"))
    }

    fn shows_state(frame: &Frame) -> bool {
        matches!(frame, Frame::Json(line) if line.starts_with(br#"{"type":"view""#))
    }
}

/// The game with its save edited. None if that changes nothing, or if a move of the save no longer holds.
fn edited(game: &Wonders, edit: impl FnOnce(&mut Value)) -> Option<Wonders> {
    let original: Value = serde_json::from_str(&game.save().to_string()).expect("a save is JSON");
    let mut file = original.clone();
    edit(&mut file);
    if file == original {
        return None;
    }
    Save::read(&file.to_string()).ok().map(|save| Wonders::start(&save))
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().expect("the save has a list there")
}

/// The seat to which this one passes its hand.
fn receiver(view: &View, seat: Seat) -> Seat {
    view.age.passes_to().seat(seat, view.players())
}

/// Swaps two cards between two hands that have not come to the viewer yet.
fn vary_hands(game: &Wonders, viewer: Viewer, rng: &mut Rng) -> Option<Wonders> {
    let public = game.view(Viewer::Spy);
    if public.phase != Phase::Cards {
        return None;
    }
    let is_unseen = |dealt_to: &Seat| {
        let holders = std::iter::successors(Some(*dealt_to), |seat| Some(receiver(&public, *seat)));
        holders.take(public.turn.into()).all(|holder| viewer != Viewer::Player(holder))
    };
    let mut unseen: Vec<_> = Seat::all(game.seats()).filter(is_unseen).collect();
    unseen.shuffle(rng);
    let [one, other] = unseen.first_chunk()?.map(|seat| seat.index() * HAND + rng.random_range(0..HAND));
    edited(game, |file| list(&mut file["deal"]["decks"][public.age.index()]).swap(one, other))
}

/// Lets another seat that has chosen in this round choose something else.
fn vary_choice(game: &Wonders, viewer: Viewer, rng: &mut Rng) -> Option<Wonders> {
    let has_chosen = |seat: &Seat| !game.may_act(*seat) && viewer != Viewer::Player(*seat);
    let seat = game.view(Viewer::Spy).asked.into_iter().filter(has_chosen).choose(rng)?;
    let view = game.view(Viewer::Player(seat));
    let chosen = view.own.as_ref()?.chosen;
    let choice = view.choices().into_iter().filter(|choice| Some(*choice) != chosen).choose(rng)?;
    let mut other = game.clone();
    other.apply(seat, choice.into()).expect("a seat may choose again");
    Some(other)
}

fn vary_later_ages(game: &Wonders, _: Viewer, rng: &mut Rng) -> Option<Wonders> {
    let next_age = game.view(Viewer::Spy).age.index() + 1;
    edited(game, |file| {
        for deck in &mut list(&mut file["deal"]["decks"])[next_age..] {
            list(deck).shuffle(rng);
        }
    })
}

/// Has another seat put another card face down in the last turn, from a hand that it did not pass to the viewer.
fn vary_face_down(game: &Wonders, viewer: Viewer, act: Act, rng: &mut Rng) -> Option<Wonders> {
    let public = game.view(Viewer::Spy);
    let was_pile_shown = public.last.iter().any(|deed| matches!(deed.act, Act::Take | Act::Decline));
    if public.phase != Phase::Cards || public.turn == 1 || was_pile_shown {
        return None;
    }
    let is_unseen = |seat: &Seat| ![*seat, receiver(&public, *seat)].map(Viewer::Player).contains(&viewer);
    let doers = public.last.iter().filter(|deed| deed.act == act).map(|deed| deed.seat);
    // The last move of a seat that has yet to choose is that of the last turn.
    let seat = doers.filter(is_unseen).filter(|seat| game.may_act(*seat)).choose(rng)?;
    let passed_on = game.view(Viewer::Player(receiver(&public, seat))).own?.hand;
    let card: CardId = passed_on.choose(rng)?.card;
    edited(game, |file| {
        let last_move = list(&mut file["moves"]).iter_mut().rfind(|step| step["seat"] == seat.0);
        last_move.expect("the seat has moved")["choice"]["card"] = json!(card);
    })
}
