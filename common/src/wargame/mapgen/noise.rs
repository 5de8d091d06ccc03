//! Chance for the generator. It is our own, and uses only exact arithmetic, so that a seed gives one map everywhere.

/// An endless table of random numbers.
#[derive(Clone, Copy)]
pub(super) struct Noise(pub(super) u64);

impl Noise {
    /// Another table, unrelated to this one. This is SplitMix64's mixing step.
    pub(super) fn branch(self, label: i64) -> Noise {
        let mut bits = self.0.wrapping_add((label as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Noise(bits ^ bits >> 31)
    }

    /// From -1 to 1.
    pub(super) fn white(self, x: i32, y: i32) -> f32 {
        (self.branch(x.into()).branch(y.into()).0 >> 40) as f32 / (1 << 23) as f32 - 1.0
    }

    /// The same, but changing smoothly over about one unit.
    fn smooth(self, x: f32, y: f32) -> f32 {
        let ease = |at: f32| (at - at.floor()) * (at - at.floor()) * (3.0 - 2.0 * (at - at.floor()));
        let left = x.floor() as i32;
        let top = y.floor() as i32;
        let row = |y: i32| self.white(left, y) + (self.white(left + 1, y) - self.white(left, y)) * ease(x);
        row(top) + (row(top + 1) - row(top)) * ease(y)
    }

    /// Smooth hills that are about `span` apart, with smaller ones on them.
    pub(super) fn hills(self, x: f32, y: f32, span: f32) -> f32 {
        // The slant hides the lattice.
        let across = (0.8 * x + 0.6 * y) / span + 0.37;
        let down = (0.8 * y - 0.6 * x) / span + 0.71;
        self.smooth(across, down) + 0.4 * self.branch(0).smooth(2.3 * down, 2.3 * across)
    }
}
