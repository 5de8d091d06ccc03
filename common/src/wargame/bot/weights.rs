//! What the computer cares about, and how much. An average unit is worth 1.

use crate::bot::weights;

weights! {
    /// The share of a unit's worth that it keeps until its last point of life.
    last_life = 0.145,
    /// The share of that which a blow earns when it cannot be part of a kill.
    focus = 0.257,
    /// What each cell of range adds to a unit's worth.
    range = 0.031,
    /// How much a counter-attack deters.
    counter = 1.000,
    /// What a blow that can be struck from a place adds to it, in the script.
    strike = 0.852,
    /// How much the blows that can land on a place take from it, in the script.
    exposure = 0.450,
    /// How much the enemy's best reply weighs, in the search.
    reply = 1.700,
    /// How much the answer to that reply makes up for it.
    riposte = 0.049,
    /// For each move nearer to a place from which to strike.
    advance = 0.120,
    /// For each move nearer to the enemy headquarters.
    raid = 0.000,
    /// For a storm on the own headquarters that one volley cannot stop, that two cannot, and that three cannot.
    siege = 12.314,
    siege_soon = 5.715,
    siege_later = 0.220,
    /// The share of the defenders' damage that can be counted on.
    cover = 1.201,
    /// The share of all that which a storm on the enemy's is worth.
    threat = 0.563,
    /// What an enemy at the gates is worth beyond itself.
    runner = 3.415,
    /// For each move that a guard is too far from home to stop such an enemy, in the script.
    guard = 0.188,
    /// How many of its moves nearer home than that enemy a guard should be.
    depth = 0.683,
    /// For taking a building.
    capture = 0.150,
    /// The share of the life that a repair gives back which is worth the wait.
    repair = 1.173,
    /// For standing between own artillery and the enemy, in the script.
    screen = 0.024,
}

impl Weights {
    pub(super) const CARELESS: Weights = Weights { exposure: 0.1, advance: 0.2, ..Weights::TUNED };
    pub(super) const BRAWLER: Weights = Weights {
        counter: 0.0,
        exposure: 0.0,
        advance: 0.2,
        raid: 0.0,
        runner: 0.0,
        guard: 0.0,
        capture: 0.0,
        repair: 0.0,
        screen: 0.0,
        last_life: 0.35,
        focus: 0.5,
        range: 0.12,
        strike: 1.0,
        reply: 0.0,
        riposte: 0.0,
        threat: 0.0,
        siege: 0.0,
        siege_soon: 0.0,
        siege_later: 0.0,
        cover: 0.0,
        depth: 0.0,
    };
    pub(super) const RUSHER: Weights = Weights { strike: 0.0, advance: 0.0, raid: 1.0, ..Weights::BRAWLER };
}
