//! A table before its game shows: the offer to a newcomer, and the wait for the others.

use wargame_common::game::{Level, Seat};

use super::icons::sprite;
use crate::kit::{
    Chat, Context, Mode, Stage, Table, TableAction, Tone, draw_link, draw_seats, how_others_come, invitation_button,
    leaving_buttons, offer_buttons,
};
use crate::ui::palette::{GOLD, GOOD, MUTED, WARNING};
use crate::ui::{Button, Look, Rect, Scene, Style};
use crate::words::{self, Phrase};

/// What shows of a table that has no game yet.
pub(crate) struct Room<'a> {
    pub(crate) title: String,
    /// The game's own options, in words.
    pub(crate) options: Vec<String>,
    /// How many it takes for the creator to start. None for a game that starts as its last seat is taken.
    pub(crate) fewest: Option<u8>,
    /// The name of the game that is offered when two people are too few.
    pub(crate) for_two: Option<&'static str>,
    /// Whether the table has said that it has not started.
    pub(crate) is_waiting: bool,
    pub(crate) message: Option<&'a (Tone, Phrase)>,
}

impl Room<'_> {
    pub(crate) fn draw(&self, scene: &mut Scene, table: &Table, chat: Option<&mut Chat>, cx: &Context) {
        let (mut buttons, note) = match table.stage {
            Stage::Offered { is_full } => (offer_buttons(table, is_full), self.offer_note(is_full)),
            _ if self.is_waiting && !table.is_hotseat() => self.wait(table, cx),
            _ => return,
        };
        let chat = chat.filter(|_| table.is_live());
        if let Some(chat) = chat.as_ref().filter(|_| scene.is_compact) {
            buttons.insert(1, chat.button(t!("close")));
        }
        let mut inside = scene.sheet(936, 544, &self.title, Some(sprite("stage")));
        scene.button_row(&mut inside, buttons);
        let (note, colour) = match self.message {
            Some((Tone::Refusal, phrase)) => (phrase.say(), WARNING),
            _ if table.proposal.is_some() => (note, GOLD),
            _ => (note, MUTED),
        };
        scene.announce(&note);
        if table.proposal.is_some() && scene.is_compact {
            return scene.paragraph(&mut inside, &note, Style::STRONG.sized(18).coloured(colour));
        }
        let mut side = (!scene.is_compact).then(|| inside.cut_right(364).cut_right(340));
        if table.is_live() {
            draw_link(scene, side.as_mut().unwrap_or(&mut inside), table);
            // Enter is the chat's, and Escape must not give up the seat.
            scene.on_enter = None;
            scene.on_escape = None;
        }
        scene.footnote(&mut inside, 64, &note, Style::BODY.coloured(colour));
        scene.heading(&mut inside, &t!("setup-seats"));
        draw_seats(scene, &mut inside, table, table.own_seat());
        if self.fewest.is_none() {
            draw_levels(scene, &mut inside, table);
        }
        let mut facts = side.unwrap_or(inside.shifted(0, 8));
        self.draw_terms(scene, &mut facts, table);
        if let Some(chat) = chat.filter(|_| !scene.is_compact) {
            if let Some((Tone::News, phrase)) = self.message.filter(|_| table.link().is_none()) {
                scene.paragraph(&mut facts, &phrase.say(), Style::SMALL.coloured(GOOD));
            }
            chat.is_open = true;
            chat.draw(scene, facts);
            scene.on_escape = None;
        }
    }

    fn draw_terms(&self, scene: &mut Scene, area: &mut Rect, table: &Table) {
        let terms = table.terms();
        let mut lines = [self.options.clone(), words::terms(&terms)].concat();
        lines.extend(terms.wait_limit.map(|limit| t!("terms-stand-in", time = words::duration(limit))));
        if !lines.is_empty() {
            scene.heading(area, &t!("setup-table"));
            scene.paragraph(area, &words::facts(lines), Style::BODY.sized(13));
            area.cut_top(10);
        }
    }

    fn offer_note(&self, is_full: bool) -> String {
        match self.fewest {
            _ if is_full => t!("room-full"),
            Some(_) => t!("room-offer"),
            None => t!("room-starts-when-full"),
        }
    }

    fn wait(&self, table: &Table, cx: &Context) -> (Vec<Button>, String) {
        let mut buttons = leaving_buttons(table, table.own_seat().is_some());
        buttons.extend(invitation_button(table, cx).map(|button| Button { look: Look::Plain, ..button }));
        if let Some((name, _)) = &table.proposal {
            buttons.push(Button::primary(t!("room-follow"), TableAction::Follow));
            return (buttons, t!("room-moved", name = name.as_str()));
        }
        let how = match &table.mode {
            Mode::Host(address) => t!("room-address", address = address.to_string()),
            _ => how_others_come(table),
        };
        let Some(fewest) = self.fewest else { return (buttons, format!("{how} {}", t!("room-starts-when-full"))) };
        let leader =
            Seat::all(table.chairs.len() as u8).find(|seat| table.chair(*seat).is_some_and(|chair| chair.leads));
        if leader.is_none() || leader != table.own_seat() {
            let note = leader.map_or_else(|| t!("room-wait-creator"), |seat| t!("room-wait", name = table.name(seat)));
            return (buttons, note);
        }
        let seated: Vec<_> = table.chairs.iter().flatten().collect();
        let are_two_people = seated.len() == 2 && seated.iter().all(|chair| chair.bot.is_none());
        if let Some(game) = self.for_two.filter(|_| are_two_people) {
            let title = cx.games.title_of(game);
            buttons.push(Button::primary(t!("room-switch", game = title.as_str()), TableAction::Switch(game)));
            let offer =
                if table.takes_bots() { t!("room-two", game = title) } else { t!("room-two-rated", game = title) };
            return (buttons, offer);
        }
        let missing = usize::from(fewest).saturating_sub(seated.len());
        buttons.push(Button::primary(t!("start"), TableAction::Start).only_if(missing == 0));
        (buttons, format!("{} {how}", t!("room-missing", count = missing)))
    }
}

/// The game starts as the computer sits down, so its level is chosen first.
fn draw_levels(scene: &mut Scene, area: &mut Rect, table: &Table) {
    let leads = table.own_seat().and_then(|own| table.chair(own)).is_some_and(|chair| chair.leads);
    let free = Seat::all(table.chairs.len() as u8).find(|seat| table.chair(*seat).is_none());
    let Some(seat) = free.filter(|_| leads && table.takes_bots() && table.terms().opponent.is_none()) else { return };
    scene.text(area.cut_top(40), &t!("or-the-computer"), Style::BODY);
    let button = |level: &Level| Button::plain(words::level(*level), TableAction::AddBot(seat, *level));
    scene.button_rows(area, Level::ALL.iter().map(button).collect());
}
