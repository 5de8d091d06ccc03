//! A guided first age: a fixed deal, with a lesson for each of the learner's moves. The other seats follow the script.

use wargame_common::game::Seat;

use super::Lesson;
use crate::kit::TableAction;
use crate::ui::Button;
use crate::words;

const LEARNER: Seat = Seat::HOST;

pub(crate) struct Guide<Choice> {
    /// The lessons are the messages `guide-GAME-1` and so on, with one more than the learner has moves.
    game: &'static str,
    /// Each choice with its round and its seat, in order.
    script: Vec<(u32, Seat, Choice)>,
    /// The last round in which the others have been played for.
    played_in: u32,
}

impl<Choice: Copy> Guide<Choice> {
    pub(crate) fn new(game: &'static str, script: Vec<(u32, Seat, Choice)>) -> Guide<Choice> {
        Guide { game, script, played_in: 0 }
    }

    fn own_moves(&self) -> impl Iterator<Item = (u32, Choice)> {
        self.script.iter().filter(|(_, seat, _)| *seat == LEARNER).map(|(round, _, choice)| (*round, *choice))
    }

    /// What the learner is to choose in this round.
    pub(crate) fn due(&self, round: u32) -> Option<Choice> {
        self.own_moves().find(|(due_in, _)| *due_in == round).map(|(_, choice)| choice)
    }

    /// What the other seats choose in this round. It is given once.
    pub(crate) fn others_moves(&mut self, round: u32) -> Vec<(Seat, Choice)> {
        if self.played_in == round {
            return Vec::new();
        }
        self.played_in = round;
        let others = self.script.iter().filter(|(due_in, seat, _)| *due_in == round && *seat != LEARNER);
        others.map(|(_, seat, choice)| (*seat, *choice)).collect()
    }

    pub(crate) fn lesson(&self, round: u32) -> Lesson {
        let count = self.own_moves().count() + 1;
        let number = self.own_moves().filter(|(due_in, _)| *due_in < round).count() + 1;
        let text = words::by_id(&format!("guide-{}-{number}", self.game)).unwrap_or_default();
        let (title, text) = text.split_once('\n').unwrap_or_default();
        Lesson {
            heading: format!("{number} / {count}  ·  {title}"),
            text: text.into(),
            button: (number == count).then(|| Button::primary(t!("guide-play-on"), TableAction::PlayOn)),
        }
    }
}
