//! A game in progress: the secret choices of the round, and all that led up to it.

use super::log::{Logged, PastRound};
use super::position::{Play, Position};
use super::save::Move;
use super::{CardId, Choice, Command, Deed, Phase, Refusal, Report, Round, Save, View};
use crate::game::{Change, Game, Outcome, Seat, Viewer};

type Glimpse = (Vec<CardId>, Option<CardId>);

/// A game of Seven Wonders, with everyone's secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wonders {
    /// Up to the last round that was resolved.
    pub(super) history: Save,
    pub(super) position: Position,
    /// By seat, in this round.
    pub(super) chosen: Vec<Option<(Choice, Play)>>,
    /// What was done in the last turn, with its wonders' powers.
    pub(super) last: Vec<Deed>,
    /// Each round that has been played with cards, and by seat what was seen in it and played face down.
    pub(super) rounds: Vec<(Round, Vec<Glimpse>)>,
    pub(super) past: Vec<PastRound>,
    pub(super) forfeited: Vec<Seat>,
    /// Why it was cut short, if it was.
    stopped: Option<&'static str>,
}

impl Wonders {
    /// The whole game so far. Only someone who may know every secret should get it.
    pub fn save(&self) -> Save {
        let mut save = self.history.clone();
        save.moves.extend(self.choices());
        save
    }

    /// The turn being played, counted through all ages from 1.
    pub fn turn_of_game(&self) -> u32 {
        self.position.age.index() as u32 * u32::from(self.position.variant.turns()) + u32::from(self.position.turn)
    }

    /// The round being played, as in [`View::round`].
    pub fn round_of_game(&self) -> u32 {
        self.position.round
    }

    fn choices(&self) -> impl Iterator<Item = Move> {
        self.chosen.iter().flatten().map(|(choice, play)| Move::Choose { seat: play.deed.seat, choice: *choice })
    }

    /// Plays a save's moves on its deal, or gives the first that does not hold with its rank.
    pub(super) fn replay(save: &Save) -> Result<Wonders, (usize, Refusal)> {
        let mut game = Wonders {
            history: Save { moves: Vec::new(), players: Vec::new(), ..save.clone() },
            position: Position::new(&save.deal, save.variant),
            chosen: vec![None; save.deal.boards.len()],
            last: Vec::new(),
            rounds: Vec::new(),
            past: Vec::new(),
            forfeited: Vec::new(),
            stopped: None,
        };
        for (rank, step) in save.moves.iter().enumerate() {
            game.make(*step).map_err(|refusal| (rank, refusal))?;
        }
        Ok(game)
    }

    pub(super) fn make(&mut self, step: Move) -> Result<(), Refusal> {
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

    fn resolve(&mut self) -> Report {
        self.history.moves.extend(self.choices().collect::<Vec<_>>());
        let plays: Vec<_> = self.chosen.iter().flatten().map(|(_, play)| *play).collect();
        self.chosen.fill(None);
        if self.position.phase == Phase::Cards {
            self.last.clear();
        }
        let Position { age, turn, phase, .. } = self.position;
        if matches!(phase, Phase::Cards | Phase::SeventhCard | Phase::Discards) {
            let mut glimpses = vec![Glimpse::default(); self.chosen.len()];
            for Play { deed, face_down, .. } in &plays {
                let mut saw = match phase {
                    Phase::Discards => self.position.pile.clone(),
                    _ => self.position.hands[deed.seat.index()].clone(),
                };
                saw.sort();
                glimpses[deed.seat.index()] = (saw, *face_down);
            }
            let acts = plays.iter().map(|Play { deed, .. }| (deed.seat, deed.act, deed.card)).collect();
            self.rounds.push((Round { age, turn, phase, acts, saw: Vec::new(), face_down: None }, glimpses));
        }
        let report = self.position.resolve(&self.history.catalog, &plays);
        self.last.extend(&report.deeds);
        let face_down = plays.iter().filter_map(|play| Some((play.deed.seat, play.face_down?))).collect();
        self.past.push((Logged { age, turn, report: report.clone(), face_down: None }, face_down));
        report
    }

    fn stop(&mut self, reason: &'static str) {
        self.stopped = Some(reason);
        self.chosen.fill(None);
        self.position.end();
    }
}

impl Game for Wonders {
    const NAME: &'static str = "wonders";

    type Setup = Save;
    type Command = Command;
    type Refusal = Refusal;
    type Report = Report;
    type View = View;

    fn start(save: &Save) -> Wonders {
        Wonders::replay(save).expect("a save is made by playing, or replayed as it is read")
    }

    fn seats(&self) -> u8 {
        self.position.players()
    }

    /// A seat that has chosen is no longer waited for, though it may still choose again.
    fn may_act(&self, seat: Seat) -> bool {
        self.position.asked.contains(&seat) && self.chosen[seat.index()].is_none()
    }

    fn apply(&mut self, seat: Seat, Command { choice, round }: Command) -> Result<Change<Report>, Refusal> {
        if self.position.phase != Phase::Over && round.is_some_and(|round| round != self.position.round) {
            return Err(Refusal::WrongRound);
        }
        let play = self.position.check(&self.history.catalog, seat, choice)?;
        let earlier = self.chosen[seat.index()].replace((choice, play));
        Ok(if earlier.is_some() {
            Change::Secret
        } else if self.position.asked.iter().any(|seat| self.may_act(*seat)) {
            Change::Public
        } else {
            Change::Resolved(self.resolve())
        })
    }

    /// The seat can no longer win, but it must still be played. The game ends when every seat has forfeited.
    fn forfeit(&mut self, seat: Seat) -> Change<Report> {
        if self.position.phase != Phase::Over && seat.index() < self.chosen.len() && !self.forfeited.contains(&seat) {
            self.forfeited.push(seat);
            self.history.moves.push(Move::Forfeit { seat });
            if self.forfeited.len() == self.chosen.len() {
                self.stop("abandoned");
            }
        }
        Change::Public
    }

    fn agree_draw(&mut self) {
        if self.position.phase != Phase::Over {
            self.history.moves.push(Move::Draw);
            self.stop("agreement");
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.position.phase != Phase::Over {
            return None;
        }
        let around = |seat: Seat| self.position.around(&self.history.catalog, seat);
        let scores: Vec<_> = Seat::all(self.seats()).map(|seat| around(seat).score().total().0).collect();
        let standing = |seat: Seat| (scores[seat.index()], around(seat).own.coins);
        let contenders =
            || Seat::all(self.seats()).filter(|seat| self.stopped.is_none() && !self.forfeited.contains(seat));
        let best = contenders().map(standing).max();
        let winners = contenders().filter(|seat| Some(standing(*seat)) == best).collect();
        Some(Outcome { winners, reason: self.stopped.unwrap_or("score"), scores })
    }
}
