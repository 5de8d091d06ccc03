//! Judges a choice on the position at the start of its round, and changes nothing.

use super::position::{Play, Position};
use super::{Act, Catalog, Choice, Coins, Deed, Payment, Phase, Price, Refusal, SALE};
use crate::game::Seat;

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Position {
    pub(super) fn check(&self, catalog: &Catalog, seat: Seat, choice: Choice) -> Result<Play, Refusal> {
        require(self.phase != Phase::Over, Refusal::GameOver)?;
        require(self.asked.contains(&seat), Refusal::NotYourTurn)?;
        let around = self.around(catalog, seat);
        let is_in_phase = match choice {
            Choice::Side { .. } => self.phase == Phase::Sides,
            Choice::Take { .. } | Choice::Decline => self.phase == Phase::Discards,
            Choice::Copy { .. } => self.phase == Phase::Guild,
            _ => matches!(self.phase, Phase::Cards | Phase::SeventhCard),
        };
        require(is_in_phase, Refusal::WrongPhase)?;
        match (self.phase, choice.card()) {
            (_, None) => {}
            (Phase::Discards, Some(card)) => require(self.pile.contains(&card), Refusal::NotInPile)?,
            (Phase::Guild, Some(card)) => require(around.guilds().contains(card), Refusal::NoSuchGuild)?,
            (_, Some(card)) => require(self.hands[seat.index()].contains(&card), Refusal::NotInHand)?,
        }

        let nothing = (Coins(0), Payment::default());
        let mut side = None;
        let (act, (bank, paid)) = match choice {
            Choice::Side { side: picked } => {
                require(self.variant.allows(&catalog[around.own.board], picked), Refusal::SideForbidden)?;
                side = Some(picked);
                (Act::Side, nothing)
            }
            Choice::Build { card, pay } => {
                let price = around.card_price(card);
                (if price == Price::Chain { Act::Chain } else { Act::Build }, price.settle(pay)?)
            }
            Choice::FreeBuild { card } | Choice::Take { card } if around.own.cards.contains(card) => {
                return Err(Refusal::AlreadyBuilt);
            }
            Choice::FreeBuild { .. } => {
                require(around.own.may_build_free(catalog), Refusal::NoFreeBuild)?;
                (Act::FreeBuild, nothing)
            }
            Choice::Stage { pay, .. } => match around.stage_price() {
                Price::Built => return Err(Refusal::WonderComplete),
                price => (Act::Stage, price.settle(pay)?),
            },
            Choice::Sell { .. } => (Act::Sell, nothing),
            Choice::Take { .. } => (Act::Take, nothing),
            Choice::Decline => (Act::Decline, nothing),
            Choice::Copy { .. } => (Act::Copy, nothing),
        };
        let is_face_down = matches!(act, Act::Stage | Act::Sell);
        let (card, face_down) = if is_face_down { (None, choice.card()) } else { (choice.card(), None) };
        let earned = if act == Act::Sell { SALE } else { Coins(0) };
        Ok(Play { deed: Deed { seat, act, card, paid, bank, earned }, face_down, side })
    }
}
