//! How an age's twenty cards lie, and which of them can be taken.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::IntoDeserializer};

use super::CardId;

/// How many cards an age has.
pub const SLOTS: usize = 20;

/// For each age, the rows from the top, each with its cards' left edges in half cards. Every second row is face down.
const SHAPES: [&[&[u8]]; 3] = [
    &[&[4, 6], &[3, 5, 7], &[2, 4, 6, 8], &[1, 3, 5, 7, 9], &[0, 2, 4, 6, 8, 10]],
    &[&[0, 2, 4, 6, 8, 10], &[1, 3, 5, 7, 9], &[2, 4, 6, 8], &[3, 5, 7], &[4, 6]],
    &[&[2, 4], &[1, 3, 5], &[0, 2, 4, 6], &[1, 5], &[0, 2, 4, 6], &[1, 3, 5], &[2, 4]],
];

/// For each age and slot, a bit for each slot that covers it: those of the next row that overlap it.
static COVERS: LazyLock<[[u32; SLOTS]; 3]> = LazyLock::new(|| {
    [1, 2, 3].map(|age| {
        let places: Vec<_> = Layout::places(age).collect();
        std::array::from_fn(|slot| {
            let (row, left) = places[slot];
            let covers = |other: &usize| places[*other].0 == row + 1 && places[*other].1.abs_diff(left) == 1;
            (0..SLOTS).filter(covers).map(|other| 1 << other).sum()
        })
    })
});

/// What everyone sees in one place. In JSON it is `null`, `"back"`, `"guild_back"` or a card's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Its card has gone.
    #[default]
    Taken,
    /// A card of the age, face down.
    Back,
    /// A guild, face down.
    GuildBack,
    /// A card, face up.
    Up(CardId),
}

impl Slot {
    /// Its card, if that is face up.
    pub fn card(self) -> Option<CardId> {
        if let Slot::Up(card) = self { Some(card) } else { None }
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self {
            Slot::Taken => output.serialize_none(),
            Slot::Back => output.serialize_str("back"),
            Slot::GuildBack => output.serialize_str("guild_back"),
            Slot::Up(card) => card.serialize(output),
        }
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Slot, D::Error> {
        match Option::<String>::deserialize(input)?.as_deref() {
            None => Ok(Slot::Taken),
            Some("back") => Ok(Slot::Back),
            Some("guild_back") => Ok(Slot::GuildBack),
            Some(name) => CardId::deserialize(name.into_deserializer()).map(Slot::Up),
        }
    }
}

/// The cards of the age being played. Slots are numbered from the top left, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    /// From 1 to 3, or 0 in the draft.
    age: u8,
    slots: [Slot; SLOTS],
    /// A bit for each slot that is not taken.
    present: u32,
}

impl Layout {
    pub(super) fn new(age: u8, slots: [Slot; SLOTS]) -> Layout {
        let present = (0..SLOTS).filter(|slot| slots[*slot] != Slot::Taken).map(|slot| 1 << slot).sum();
        Layout { age, slots, present }
    }

    /// For each slot of an age from 1 to 3, its row from the top and its left edge in half cards.
    pub fn places(age: u8) -> impl Iterator<Item = (u8, u8)> {
        (0..).zip(SHAPES[usize::from(age) - 1]).flat_map(|(row, lefts)| lefts.iter().map(move |left| (row, *left)))
    }

    /// From 1 to 3, or 0 in the draft.
    pub fn age(&self) -> u8 {
        self.age
    }

    /// What is in each slot. In the draft there are none.
    pub fn slots(&self) -> &[Slot] {
        if self.age == 0 { &[] } else { &self.slots }
    }

    /// How many cards have yet to be taken.
    pub fn cards_left(&self) -> usize {
        self.present.count_ones() as usize
    }

    /// The slot in which a card lies face up.
    pub fn slot_of(&self, card: CardId) -> Option<usize> {
        self.slots.iter().position(|slot| *slot == Slot::Up(card))
    }

    /// The slots whose cards nothing covers.
    pub fn uncovered(&self) -> impl Iterator<Item = usize> + use<> {
        self.covered_only_by(0)
    }

    /// The slots that only this one still covers.
    pub fn uncovered_by(&self, slot: usize) -> impl Iterator<Item = usize> + use<> {
        self.covered_only_by(1 << slot)
    }

    /// The cards that can be taken, each with its slot.
    pub fn accessible(&self) -> impl Iterator<Item = (usize, CardId)> {
        self.uncovered().filter_map(|slot| Some((slot, self.slots[slot].card()?)))
    }

    fn covered_only_by(&self, cover: u32) -> impl Iterator<Item = usize> + use<> {
        let covers = &COVERS[usize::from(self.age.max(1)) - 1];
        let mut found = 0_u32;
        for (slot, covering) in covers.iter().enumerate() {
            found |= u32::from(covering & self.present == cover) << slot;
        }
        found &= self.present;
        std::iter::from_fn(move || {
            let first = found.trailing_zeros();
            found &= found.checked_sub(1)?;
            Some(first as usize)
        })
    }

    pub(super) fn take(&mut self, card: CardId) {
        if let Some(slot) = self.slot_of(card) {
            self.slots[slot] = Slot::Taken;
            self.present &= !(1 << slot);
        }
    }

    pub(super) fn turn_up(&mut self, slot: usize, card: CardId) {
        self.slots[slot] = Slot::Up(card);
    }
}
