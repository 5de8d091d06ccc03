//! What the round asks for, and the buttons that answer it. A roomy window has them under the pyramid.

use wargame_common::duel::{CardId, Choice, Phase, Piece, Price, opponent};

use super::faces::face;
use super::state::{Press, Sheet, TableState};
use super::{pyramid, wording};
use crate::kit::{Intent, Table, next_game_button};
use crate::ui::palette::{GOLD, PANEL};
use crate::ui::{Action, Button, Key, Look, Rect, Scene, Style};

pub(super) const HEIGHT: i32 = 112;

/// What is said to the player, and what can be answered.
pub(super) struct Prompt {
    pub(super) title: String,
    pub(super) text: String,
    /// Each with the letter that presses it, if any.
    buttons: Vec<(Option<char>, Button)>,
}

impl Prompt {
    pub(super) fn of(state: &TableState, table: &Table) -> Prompt {
        let Some(piece) = state.picked else { return Prompt::of_round(state, table) };
        let face = face(piece);
        let mut sentences = face.in_words().split_off(1);
        let buttons = match (piece, state.burying) {
            (Piece::Wonder(wonder), Some(card)) => {
                let price = state.position.wonder_price(state.position.chooser, wonder);
                vec![
                    (None, Button::plain(t!("back"), Press::Bury(None))),
                    (Some('b'), purchase(Choice::Wonder { card, wonder }, price)),
                ]
            }
            (Piece::Card(card), _) if state.view.phase == Phase::Cards => {
                sentences.extend(pyramid::circumstances(state, card, table));
                uses(state, card)
            }
            _ => {
                let choice = state.position.taking(piece);
                vec![(Some('b'), Button::primary(wording::choice(choice, table), Press::Choose(choice)))]
            }
        };
        Prompt { title: face.name, text: sentences.join(" "), buttons }
    }

    pub(super) fn of_round(state: &TableState, table: &Table) -> Prompt {
        let chooser = state.position.chooser;
        let phase = state.view.phase.to_string();
        let [first, second] = state.seats().map(|seat| table.name(seat));
        let prices = t!("duel-prices", first = first, second = second);
        let (title, text, buttons) = match state.view.phase {
            Phase::Over if state.count.is_running() => (t!("game-over"), String::new(), Vec::new()),
            Phase::Over => {
                let scores = Button::plain(t!("final-scores"), Press::Open(Sheet::Scores));
                let next = next_game_button(table, state.view.seat).filter(|_| !state.is_replayed);
                (t!("game-over"), wording::verdict(&state.view, table), [scores].into_iter().chain(next).collect())
            }
            _ if state.is_replayed => {
                let text = state.played.map(|choice| wording::choice(choice, table)).unwrap_or_default();
                (table.name(chooser), text, vec![Button::plain(t!("scores"), Press::Open(Sheet::Scores))])
            }
            _ if !state.may_choose() => {
                let title = t!("duel-waits", name = table.name(chooser), phase = phase);
                let text = if state.view.phase == Phase::Cards { prices } else { String::new() };
                (title, text, table.draw_button().into_iter().chain(table.onward_button()).collect())
            }
            _ if state.burying.is_some() => (
                t!("duel-prompt-wonder"),
                t!("duel-prompt-wonder-text"),
                vec![Button::plain(t!("back"), Press::Bury(None))],
            ),
            _ => {
                let mut text = t!("duel-prompt-text", phase = phase.as_str());
                if state.view.phase == Phase::Cards {
                    text = format!("{text} {prices}");
                }
                (
                    t!("duel-prompt", phase = phase),
                    text,
                    table.draw_button().into_iter().chain(starters(state, table)).collect(),
                )
            }
        };
        Prompt { title, text, buttons: buttons.into_iter().map(|button| (None, button)).collect() }
    }

    pub(super) fn has_buttons(&self) -> bool {
        !self.buttons.is_empty()
    }

    /// Binds their letters, and gives the buttons.
    pub(super) fn take_buttons(&mut self, scene: &mut Scene) -> Vec<Button> {
        for (letter, button) in &self.buttons {
            if let Some(letter) = letter {
                scene.bind(Key::Letter(*letter), button.action.clone());
            }
        }
        self.buttons.drain(..).map(|(_, button)| button).collect()
    }
}

fn starters(state: &TableState, table: &Table) -> Vec<Button> {
    let own = state.position.chooser;
    let button =
        |seat| Button::plain(wording::choice(Choice::Starter { seat }, table), Press::Choose(Choice::Starter { seat }));
    if state.view.phase != Phase::Starter {
        return Vec::new();
    }
    vec![button(opponent(own)), Button { look: Look::Primary, ..button(own) }]
}

fn purchase(choice: Choice, price: Price) -> Button {
    let verb = t!("use-build");
    let label = match price.total() {
        0 => t!("use-free", verb = verb),
        coins => t!("use-for", verb = verb, coins = wording::coins(coins)),
    };
    Button::primary(label, Press::Choose(choice)).only_if(price.is_affordable())
}

/// The three uses of an accessible card. The one that is advised stands out.
fn uses(state: &TableState, card: CardId) -> Vec<(Option<char>, Button)> {
    let position = &state.position;
    let city = position.city(position.chooser);
    let discard = Button::plain(
        t!("duel-use-discard", coins = wording::coins(city.income())),
        Press::Choose(Choice::Discard { card }),
    );
    let can_bury = city.unbuilt.iter().any(|wonder| position.wonder_price(position.chooser, wonder).is_affordable());
    let bury = Button::plain(t!("duel-use-wonder"), Press::Bury(Some(card))).only_if(can_bury);
    let build = purchase(Choice::Build { card }, position.card_price(position.chooser, card));
    let best = match state.advised.filter(|_| state.is_advised(card.into())) {
        Some(Choice::Discard { .. }) => 's',
        Some(Choice::Wonder { .. }) => 'w',
        _ => 'b',
    };
    let keyed = |(letter, button): (char, Button)| {
        (Some(letter), Button { look: if letter == best { Look::Primary } else { Look::Plain }, ..button })
    };
    [('s', discard), ('w', bury), ('b', build)].map(keyed).into()
}

pub(super) fn draw(scene: &mut Scene, rect: Rect, state: &TableState, table: &Table) {
    let mut prompt = Prompt::of(state, table);
    let mut buttons = prompt.take_buttons(scene);
    if !state.offers().is_empty() && state.view.age > 0 && state.burying.is_none() && !state.is_replayed {
        buttons.insert(0, Button::plain(t!("duel-peek"), Press::Peek(!state.is_peeking)).lit_if(state.is_peeking));
    }
    if state.picked.is_some() || state.burying.is_some() {
        scene.on_escape = Some(Action::new(Intent::Deselect));
    }
    scene.fill(rect, PANEL, 10);
    let mut inside = rect.inset(10, 6);
    if !buttons.is_empty() {
        let mut row = inside.cut_bottom(34);
        let width = ((row.w + 6) / buttons.len() as i32 - 6).min(280);
        for button in buttons.into_iter().rev() {
            scene.button(row.cut_right(width), button);
            row.cut_right(6);
        }
    }
    scene.announce(&prompt.title);
    scene.text(inside.cut_top(22), &prompt.title, Style::STRONG.sized(15).coloured(GOLD));
    // What does not fit is on the card, and in its tip.
    let fits = |text: &str, size| scene.paragraph_height(text, inside.w, Style::BODY.sized(size)) <= inside.h;
    let starts = prompt.text.rmatch_indices(". ").map(|(end, _)| &prompt.text[..=end]);
    let text = [prompt.text.as_str()].into_iter().chain(starts).find(|text| fits(text, 12)).unwrap_or_default();
    let size = if fits(text, 13) { 13 } else { 12 };
    scene.paragraph(&mut inside, text, Style::BODY.sized(size));
}
