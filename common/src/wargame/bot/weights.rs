//! What the computer cares about, and how much. An average unit is worth 1.

use crate::bot::weights;
use crate::wargame::v2::Position;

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
    /// How soon it tires of waiting: from 0, for never, to 1.
    impatience = 1.000,
    /// For each move away from the own headquarters.
    home = 0.000,
    /// For taking a usual town, for each move nearer to one, and for not leaving an own one open.
    objective = 0.000,
    errand = 0.000,
    hold = 0.000,
    /// What a unit that can take buildings is worth beyond its price.
    capturer = 0.000,
    /// In choosing what to build: what each cell of range adds, and the damage that any unit is taken to risk.
    reach = 0.588,
    hazard = 0.133,
    /// What each move to the front takes off, and each round of saving.
    march = 0.095,
    haste = 0.100,
    /// How much it shuns a type that it has many of, and seeks one that can take buildings when it has too few.
    variety = 4.000,
    recruit = 0.200,
    /// How much supply that piles up favours dear units.
    glut = 0.867,
    /// At sea: for how many moves a ferry that could sail waits for one more passenger.
    linger = 2.000,
    /// How many moves further off a building seems for each enemy that is near it.
    defended = 0.000,
    /// What a unit that must be shipped is worth building, if it can take no building.
    ballast = 0.600,
    /// For staying in the headquarters, where a unit has nothing to walk to.
    garrison = 0.000,
}

impl Weights {
    /// For a game with supply or objectives.
    pub(super) const FOR_TERRITORY: Weights = Weights {
        last_life: 0.293,
        focus: 0.199,
        strike: 1.301,
        exposure: 0.041,
        reply: 0.984,
        siege: 2.307,
        siege_soon: 0.293,
        siege_later: 0.0,
        runner: 1.057,
        guard: 0.021,
        capture: 0.0,
        repair: 0.657,
        impatience: 0.5,
        objective: 0.665,
        errand: 0.083,
        hold: 0.464,
        capturer: 0.116,
        ..Weights::TUNED
    };

    /// Those for this game.
    pub(super) fn usual(position: &Position) -> Weights {
        if is_for_territory(position) { Weights::FOR_TERRITORY } else { Weights::TUNED }
    }

    /// The same for one that knows war among islands.
    pub(super) const fn seafaring(self) -> Weights {
        Weights { linger: 0.0, defended: 1.0, ballast: 0.15, garrison: 0.5, ..self }
    }

    /// The same against an army that is built of one type. A mixed answer is then too dear, and towns can wait.
    pub(super) const fn against_one_type(self) -> Weights {
        Weights {
            variety: 0.096,
            haste: 0.362,
            hazard: 0.034,
            recruit: 0.621,
            reach: 0.390,
            march: 0.133,
            glut: 1.365,
            strike: 2.512,
            reply: 0.735,
            advance: 0.060,
            errand: 0.046,
            objective: 0.515,
            hold: 0.194,
            siege_soon: 0.529,
            ..self
        }
    }

    /// The same for a battle in fog, where one who shuns every imagined enemy never finds a real one.
    pub(super) const fn in_fog(self) -> Weights {
        Weights { advance: 0.3, exposure: 0.2, ..self }
    }

    /// The same for one that keeps just out of reach, for ever.
    pub(super) const fn in_ambush(self) -> Weights {
        Weights { exposure: 3.0, advance: 0.06, impatience: 0.0, errand: 0.0, ..self }
    }

    /// The same for one that makes for the headquarters, round whatever could harm it.
    pub(super) const fn raiding(self) -> Weights {
        Weights { exposure: 1.0, advance: 0.0, raid: 0.4, guard: 0.0, impatience: 0.0, errand: 0.0, ..self }
    }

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
        ..Weights::TUNED
    };
    pub(super) const RUSHER: Weights = Weights { strike: 0.0, advance: 0.0, raid: 1.0, ..Weights::BRAWLER };
}

/// Whether buildings bring supply or points.
pub(super) fn is_for_territory(position: &Position) -> bool {
    position.rules().can_build() || position.has_objectives()
}
