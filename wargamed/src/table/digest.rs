//! Remembers a text in eight bytes, well enough to know it again.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

/// Two texts have the same with a chance of 1 in 2^64. The hash has a secret key, so no peer can better those odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Digest(u64);

impl Digest {
    pub(super) fn of(text: &str) -> Digest {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Digest(HASHER.hash_one(text))
    }
}
