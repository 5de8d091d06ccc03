//! A game in progress: the position, the deal behind it, and all that led up to it.

use super::save::Move;
use super::{Command, Deed, Phase, Position, Refusal, Save, Victory, View, opponent};
use crate::game::{Change, Game, Outcome, Seat, Viewer};

const SEATS: u8 = 2;

/// A game of Duel, with its secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    history: Save,
    pub(super) position: Position,
    deeds: Vec<Deed>,
}

impl Duel {
    /// The whole game so far. Only someone who may know every secret should get it.
    pub fn save(&self) -> Save {
        self.history.clone()
    }

    /// Every choice so far. Anyone may know these.
    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// The round being played, from 1.
    pub fn round_of_game(&self) -> u32 {
        self.deeds.len() as u32 + 1
    }

    /// Plays a save's moves on its deal, or gives the first that does not hold with its rank.
    pub(super) fn replay(save: &Save) -> Result<Duel, (usize, Refusal)> {
        let history = Save { players: Vec::new(), deal: save.deal.clone(), moves: Vec::new() };
        let mut game = Duel { history, position: save.deal.opening(), deeds: Vec::new() };
        for (rank, step) in save.moves.iter().enumerate() {
            game.make(*step).map_err(|refusal| (rank, refusal))?;
        }
        Ok(game)
    }

    pub(super) fn make(&mut self, step: Move) -> Result<(), Refusal> {
        if self.position.phase == Phase::Over {
            return Err(Refusal::GameOver);
        }
        match step {
            Move::Choose { seat, choice } => {
                self.apply(seat, choice.into())?;
            }
            Move::Forfeit { seat } => {
                self.forfeit(seat);
            }
            Move::Draw => self.agree_draw(),
        }
        Ok(())
    }
}

impl Game for Duel {
    const NAME: &'static str = "duel";

    type Setup = Save;
    type Command = Command;
    type Refusal = Refusal;
    type Report = Deed;
    type View = View;

    fn start(save: &Save) -> Duel {
        Duel::replay(save).expect("a save is made by playing, or replayed as it is read")
    }

    fn seats(&self) -> u8 {
        SEATS
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.position.phase != Phase::Over && self.position.chooser == seat
    }

    fn apply(&mut self, seat: Seat, Command { choice, round }: Command) -> Result<Change<Deed>, Refusal> {
        if self.position.phase == Phase::Over {
            return Err(Refusal::GameOver);
        } else if seat != self.position.chooser {
            return Err(Refusal::NotYourTurn);
        } else if round.is_some_and(|round| round != self.round_of_game()) {
            return Err(Refusal::WrongRound);
        }
        self.position.check(choice)?;
        let before = self.position;
        self.position.play(choice, &mut &self.history.deal);
        let deed = Deed::between(&before, choice, &self.position, self.round_of_game());
        self.deeds.push(deed);
        self.history.moves.push(Move::Choose { seat, choice });
        Ok(Change::Resolved(deed))
    }

    fn forfeit(&mut self, seat: Seat) -> Change<Deed> {
        if self.position.phase != Phase::Over && seat.index() < SEATS.into() {
            self.history.moves.push(Move::Forfeit { seat });
            self.position.end(Victory::Forfeit, &[opponent(seat)]);
        }
        Change::Public
    }

    fn agree_draw(&mut self) {
        if self.position.phase != Phase::Over {
            self.history.moves.push(Move::Draw);
            self.position.end(Victory::Agreement, &[]);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(&self.position, viewer, &self.deeds)
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome {
            reason: self.position.victory?.into(),
            winners: Seat::all(SEATS).filter(|seat| self.position.has_won(*seat)).collect(),
            scores: Seat::all(SEATS).map(|seat| self.position.score(seat).total()).collect(),
        })
    }
}
