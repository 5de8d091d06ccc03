//! How cards, wonders and tokens are referred to: by their ranks in memory, and by their English names in JSON.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Effects;
use super::catalog::CATALOG;
use crate::cause::cause;
use crate::data::Name;
use crate::fault::excerpt;

/// A row of one of the three tables.
pub trait Id: Copy {
    /// How many rows its table has.
    fn count() -> usize;

    /// The one of this rank, which is below [`Id::count`].
    fn of_rank(rank: usize) -> Self;

    /// Its rank in its table, from 0.
    fn rank(self) -> usize;

    /// What players call it.
    fn name(self) -> &'static Name;

    /// The one with this English name.
    fn named(name: &str) -> Option<Self> {
        (0..Self::count()).map(Self::of_rank).find(|id| id.name().en == name)
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident in $table:ident, as $piece:ident, or $cause:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(u8);

        impl Id for $id {
            fn count() -> usize {
                CATALOG.$table.len()
            }

            fn of_rank(rank: usize) -> $id {
                $id(rank as u8)
            }

            fn rank(self) -> usize {
                self.0.into()
            }

            fn name(self) -> &'static Name {
                &CATALOG.$table[self.rank()].name
            }
        }

        impl From<$id> for Piece {
            fn from(id: $id) -> Piece {
                Piece::$piece(id)
            }
        }

        impl fmt::Debug for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.name().en)
            }
        }

        impl Serialize for $id {
            fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                output.serialize_str(&self.name().en)
            }
        }

        impl<'de> Deserialize<'de> for $id {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<$id, D::Error> {
                let name = String::deserialize(input)?;
                $id::named(&name).ok_or_else(|| Error::custom(cause!($cause, found = excerpt(&name))))
            }
        }
    )*};
}

ids! {
    /// A card.
    CardId in cards, as Card, or NoSuchCard;
    /// A wonder.
    WonderId in wonders, as Wonder, or NoSuchWonder;
    /// A progress token.
    TokenId in tokens, as Token, or NoSuchToken;
}

/// Any of the three. No two have the same English name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Piece {
    Card(CardId),
    Wonder(WonderId),
    Token(TokenId),
}

impl Piece {
    /// What players call it.
    pub fn name(self) -> &'static Name {
        match self {
            Piece::Card(card) => card.name(),
            Piece::Wonder(wonder) => wonder.name(),
            Piece::Token(token) => token.name(),
        }
    }

    /// What it does.
    pub fn gives(self) -> &'static Effects {
        match self {
            Piece::Card(id) => &id.card().gives,
            Piece::Wonder(id) => &id.wonder().gives,
            Piece::Token(id) => &id.token().gives,
        }
    }

    /// The one with this English name.
    pub fn named(name: &str) -> Option<Piece> {
        let card = CardId::named(name).map(Piece::Card);
        card.or_else(|| WonderId::named(name).map(Piece::Wonder)).or_else(|| TokenId::named(name).map(Piece::Token))
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Piece, D::Error> {
        let name = String::deserialize(input)?;
        Piece::named(&name).ok_or_else(|| Error::custom(cause!(NoSuchCard, found = excerpt(&name))))
    }
}

/// Some rows of one table, none of them twice. In JSON it is a list of names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T>(u128, PhantomData<T>);

impl<T: Id> Set<T> {
    /// The whole table.
    pub fn all() -> Set<T> {
        Set((1 << T::count()) - 1, PhantomData)
    }

    /// Whether it has this one.
    pub fn contains(self, id: T) -> bool {
        self.0 >> id.rank() & 1 == 1
    }

    /// How many it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each one, in the table's order.
    pub fn iter(mut self) -> impl Iterator<Item = T> + Clone {
        std::iter::from_fn(move || {
            let first = self.0.trailing_zeros();
            self.0 &= self.0.checked_sub(1)?;
            Some(T::of_rank(first as usize))
        })
    }

    pub(super) fn insert(&mut self, id: T) {
        self.0 |= 1 << id.rank();
    }

    pub(super) fn remove(&mut self, id: T) {
        self.0 &= !(1 << id.rank());
    }
}

impl<T> Default for Set<T> {
    fn default() -> Set<T> {
        Set(0, PhantomData)
    }
}

impl<T: Id> FromIterator<T> for Set<T> {
    fn from_iter<Ids: IntoIterator<Item = T>>(ids: Ids) -> Set<T> {
        Set(ids.into_iter().fold(0, |bits, id| bits | 1 << id.rank()), PhantomData)
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Set<T>;
    fn bitand(self, other: Set<T>) -> Set<T> {
        Set(self.0 & other.0, PhantomData)
    }
}

impl<T> BitOr for Set<T> {
    type Output = Set<T>;
    fn bitor(self, other: Set<T>) -> Set<T> {
        Set(self.0 | other.0, PhantomData)
    }
}

impl<T> Sub for Set<T> {
    type Output = Set<T>;
    fn sub(self, other: Set<T>) -> Set<T> {
        Set(self.0 & !other.0, PhantomData)
    }
}

impl<T: Id + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Id + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(self.iter())
    }
}

impl<'de, T: Id + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Set<T>, D::Error> {
        Vec::<T>::deserialize(input).map(Set::from_iter)
    }
}
