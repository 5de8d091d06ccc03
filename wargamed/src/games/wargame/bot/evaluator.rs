//! Judges a whole move by what follows it: our volley, the enemy's best move and volley, and our answer to that.
//!
//! It runs tens of thousands of times a turn, so it allocates nothing once it is warm.

use std::cmp::Reverse;

use wargame_common::wargame::{Building, Cell, Distance, Life, Movement, Piece, Plan, Position, Reach, Unit, UnitType};

use super::fire::{Battery, Fighter, Shot, volley};
use super::script::{Draft, Mover};
use super::siege::{self, Stake};
use super::survey::{Goal, Survey};

/// How many units of each side are looked at, those nearest to the other side first.
const MOST_UNITS: usize = 40;
/// What it costs to leave the headquarters open to an enemy, and to each further one.
const DEFEAT: (f32, f32) = (30.0, 2.0);
/// How many of its past explorations each enemy remembers.
const MEMORY: usize = 8;

/// One of ours.
struct Friend<'a> {
    /// As the enemy's secret attack of this turn will probably leave it.
    fighter: Fighter,
    kind: &'a UnitType,
    is_armed: bool,
    /// Its rank in the draft, unless its place is settled.
    mover: Option<usize>,
    is_inside: bool,
    /// For each of its places that has been tried, the rank of its outlook; and that of the place that it has now.
    outlooks: Vec<Option<usize>>,
    outlook: usize,
}

/// How one of ours stands to each enemy from one place, whatever the others do. A set of enemies is a bit for each.
struct Outlook {
    stake: Stake,
    /// Those that it can strike, that it may stand in the way of, and that could come and harm it.
    targets: u64,
    hinders: u64,
    exposed: u64,
    /// The cell from which each of the last would strike, with nothing in its way.
    posts: [Cell; MOST_UNITS],
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(first)
    })
}

struct Foe<'a> {
    fighter: Fighter,
    kind: &'a UnitType,
    is_armed: bool,
    is_inside: bool,
    stake: Stake,
    /// Whether it could enter the headquarters if none of ours were in its way.
    is_at_the_gate: bool,
    /// None while it rests.
    stride: Option<Movement>,
    /// Where it could go if none of ours were in its way.
    open: Reach,
    /// Where it can go, each for one set of ours in its way, which is known by a hash.
    known: [(u64, Reach); MEMORY],
}

/// What is on a cell, as far as paths go.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Open,
    Building,
    Ours,
}

pub(super) struct Judge<'a> {
    survey: &'a Survey<'a>,
    position: &'a Position,
    friends: Vec<Friend<'a>>,
    foes: Vec<Foe<'a>>,
    homes: Vec<&'a Building>,
    ground: Vec<Footing>,
    outlooks: Vec<Outlook>,
    ours: Vec<Fighter>,
    theirs: Vec<Fighter>,
    shots: Vec<Shot>,
    /// The cell from which each of the enemy's shots is fired.
    posts: Vec<Cell>,
    /// The enemies that came to strike, and where they then stand.
    raiders: Vec<(usize, Cell)>,
}

fn hash(cell: Cell) -> u64 {
    let mixed = (u64::from(cell.row) << 8 | u64::from(cell.column) | 1 << 16).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl<'a> Judge<'a> {
    pub(super) fn new(survey: &'a Survey<'a>, plan: &'a Plan, draft: &Draft) -> Judge<'a> {
        let (position, rules, size) = (plan.position(), survey.rules, plan.position().size());
        let mut barrage = Battery::new(survey, survey.side.enemy());
        barrage.fire(survey, survey.weights);
        let is_building = |cell: Cell| survey.atlas.ground.has_building(cell);
        let ground =
            size.cells().map(|cell| if is_building(cell) { Footing::Building } else { Footing::Open }).collect();

        let friend = |unit: &Unit| {
            let mut fighter = survey.bare(unit);
            let struck = barrage
                .targets
                .binary_search_by_key(&unit.id, |target| target.unit.id)
                .map(|rank| barrage.targets[rank].unit);
            (fighter.unit.life, fighter.unit.xp) =
                struck.map_or((unit.life, unit.xp), |struck| (struck.life, struck.xp));
            let mover = draft.movers.iter().position(|mover| mover.unit.id == unit.id);
            Friend {
                fighter,
                kind: &rules[unit.kind],
                is_armed: survey.is_armed(unit) && unit.rest < 2,
                mover,
                is_inside: position.host(unit).is_some(),
                outlooks: vec![None; mover.map_or(1, |mover| draft.movers[mover].places.len())],
                outlook: 0,
            }
        };
        let mut units: Vec<_> = position.army(survey.side).collect();
        units.sort_by_key(|unit| survey.to_enemy(unit.cell));
        units.truncate(MOST_UNITS);
        let mut friends: Vec<_> = units.iter().copied().map(friend).collect();
        friends.sort_by_key(|friend| Reverse(friend.kind.range[1]));

        let foe = |unit: &Unit| {
            let (mut open, stride) = (Reach::default(), survey.stride(unit));
            open.explore(position, unit.cell, stride, is_building);
            Foe {
                fighter: survey.foe(unit),
                kind: &rules[unit.kind],
                is_armed: survey.is_armed(unit),
                is_inside: position.host(unit).is_some(),
                stake: Stake::of(survey, unit, unit.cell, Goal::Home),
                is_at_the_gate: survey
                    .headquarters(Goal::Home)
                    .any(|home| open.contains(home.cell) && survey.fits(unit.kind, home)),
                stride: (unit.rest < 2).then_some(stride),
                open,
                known: Default::default(),
            }
        };
        let homes: Vec<_> = survey.headquarters(Goal::Home).collect();
        let ours = || units.iter().map(|unit| unit.cell).chain(homes.iter().map(|home| home.cell).take(MOST_UNITS));
        let mut enemies: Vec<_> = position.army(survey.side.enemy()).collect();
        enemies.sort_by_cached_key(|unit| ours().map(|cell| cell.distance(unit.cell)).min());
        let mut foes: Vec<_> = enemies.into_iter().take(MOST_UNITS).map(foe).collect();
        foes.sort_by_key(|foe| Reverse(foe.kind.range[1]));
        let (outlooks, ours, theirs, shots, posts, raiders) = Default::default();
        Judge { survey, position, friends, foes, homes, ground, outlooks, ours, theirs, shots, posts, raiders }
    }

    /// The ranks in the draft of the movers that it looks at.
    pub(super) fn movers(&self) -> Vec<usize> {
        self.friends.iter().filter_map(|friend| friend.mover).collect()
    }

    /// The cells that one judgement may have to explore, which is what makes it dear.
    pub(super) fn weight(&self) -> usize {
        self.foes.iter().map(|foe| foe.open.cells().len()).sum::<usize>() + self.friends.len() * self.foes.len()
    }

    /// The cells on which a unit would stand in the way of an enemy that could enter the headquarters.
    pub(super) fn is_in_the_gate(&self, cell: Cell) -> bool {
        self.foes.iter().any(|foe| foe.is_at_the_gate && foe.open.contains(cell))
    }

    fn mark(&mut self, ground: Footing) {
        for (friend, fighter) in self.friends.iter().zip(&self.ours) {
            if let Some(index) = self.position.size().index(fighter.unit.cell).filter(|_| !friend.is_inside) {
                self.ground[index] = if fighter.is_alive() { ground } else { Footing::Open };
            }
        }
    }

    pub(super) fn score(&mut self, draft: &Draft) -> f32 {
        let (weights, care) = (self.survey.weights, self.survey.care);
        let mut score = 0.0;
        self.ours.clear();
        for friend in &mut self.friends {
            let mover = friend.mover.map(|mover| &draft.movers[mover]);
            if let Some(place) = mover.map(Mover::place) {
                (friend.fighter.unit.cell, friend.is_inside) = (place.cell, place.is_inside);
                // A unit that will probably be dead by now is placed by the script's guess, in case it is not.
                score += if friend.fighter.is_alive() { place.merit } else { 0.3 * place.promise };
            }
            let rank = mover.map_or(0, |mover| mover.chosen);
            friend.outlook = friend.outlooks[rank].unwrap_or_else(|| {
                self.outlooks.push(Outlook::of(self.survey, friend, &self.foes));
                self.outlooks.len() - 1
            });
            friend.outlooks[rank] = Some(friend.outlook);
            self.ours.push(friend.fighter);
        }
        self.theirs.clear();
        self.theirs.extend(self.foes.iter().map(|foe| foe.fighter));

        self.aim();
        let fight = (self.survey.rules, weights);
        let first = volley(fight, &mut self.shots, [&mut self.ours, &mut self.theirs], |_| {});
        let ours = || {
            self.friends
                .iter()
                .zip(&self.ours)
                .filter(|(_, own)| own.is_alive())
                .map(|(friend, own)| (&self.outlooks[friend.outlook].stake, f32::from(own.unit.life.0)))
        };
        let theirs = || {
            self.foes
                .iter()
                .zip(&self.theirs)
                .filter(|(_, own)| own.is_alive())
                .map(|(foe, own)| (&foe.stake, f32::from(own.unit.life.0)))
        };
        score -= siege::peril(self.survey, theirs(), ours().map(|(stake, _)| stake));
        score += weights.threat * siege::peril(self.survey, ours(), theirs().map(|(stake, _)| stake));
        self.mark(Footing::Ours);
        let (stormers, caught) = self.approach();
        self.mark(Footing::Open);
        self.raiders.clear();
        let (raiders, posts, mut fired) = (&mut self.raiders, &self.posts, [0; MOST_UNITS]);
        let reply = volley(fight, &mut self.shots, [&mut self.theirs, &mut self.ours], |rank| {
            fired[raiders.len()] = rank;
            raiders.push((0, posts[rank]));
        });
        raiders.iter_mut().zip(fired).for_each(|(raider, rank)| raider.0 = self.shots[rank].attacker);
        self.aim_back();
        let answer = volley(fight, &mut self.shots, [&mut self.ours, &mut self.theirs], |_| {});

        let harm = weights.reply * (care * (reply.dealt + caught) - care * reply.taken);
        score += first.dealt - care * weights.counter * first.taken;
        // The enemy need not come at all, so the answer makes up for most of the harm at best.
        score -= harm - (weights.riposte * (answer.dealt - answer.taken)).clamp(0.0, 0.85 * harm.max(0.0));
        score - if stormers > 0 { DEFEAT.0 + DEFEAT.1 * stormers as f32 } else { 0.0 }
    }

    /// Our shots at the enemy where it stands now.
    fn aim(&mut self) {
        self.shots.clear();
        for (attacker, friend) in self.friends.iter().enumerate() {
            let shot = |target: usize| {
                let distance = friend.fighter.unit.cell.distance(self.foes[target].fighter.unit.cell);
                Shot { attacker, target, distance, posts: u8::MAX, damage: 0 }
            };
            self.shots.extend(members(self.outlooks[friend.outlook].targets).map(shot));
        }
    }

    /// The enemy's shots after its move. Gives how many can enter the headquarters, and the worth of those of ours
    /// that can be caught in a building.
    fn approach(&mut self) -> (usize, f32) {
        let Judge { survey, position, friends, foes, homes, ground, outlooks, ours, theirs, shots, posts, .. } = self;
        let (size, mut stormers, mut caught) = (position.size(), 0, 0_u64);
        let is_open = |cell: Cell| size.index(cell).is_some_and(|index| ground[index] == Footing::Open);
        shots.clear();
        posts.clear();
        let (mut keys, mut prey) = ([0; MOST_UNITS], [0_u64; MOST_UNITS]);
        for (rank, (friend, own)) in friends.iter().zip(&*ours).enumerate().filter(|(_, (_, own))| own.is_alive()) {
            members(outlooks[friend.outlook].hinders).for_each(|foe| keys[foe] ^= hash(own.unit.cell));
            members(outlooks[friend.outlook].exposed).for_each(|foe| prey[foe] |= 1 << rank);
        }
        for (attacker, (foe, fighter)) in foes.iter_mut().zip(&*theirs).enumerate() {
            let Some(stride) = foe.stride.filter(|_| fighter.is_alive() && (prey[attacker] != 0 || foe.is_at_the_gate))
            else {
                continue;
            };
            let key = keys[attacker];
            let (known_key, known) = &mut foe.known[(key >> 40) as usize % MEMORY];
            if key != 0 && std::mem::replace(known_key, key) != key {
                known.explore(position, fighter.unit.cell, stride, |cell| !is_open(cell));
            }
            let reach = if key == 0 { &foe.open } else { &*known };
            let can_enter =
                |building: &Building| reach.contains(building.cell) && survey.fits(fighter.unit.kind, building);
            stormers += usize::from(foe.is_at_the_gate && homes.iter().any(|home| can_enter(home)));
            for target in members(prey[attacker]) {
                let (friend, cell) = (&friends[target], ours[target].unit.cell);
                if friend.is_inside {
                    caught |= u64::from(reach.contains(cell)) << target;
                    continue;
                }
                let usual = Some(outlooks[friend.outlook].posts[attacker]).filter(|_| foe.kind.range[1] > Distance(1));
                let usual = usual.filter(|post| reach.contains(*post) && is_open(*post)).zip(Some(u8::MAX));
                if let Some((post, count)) = usual.or_else(|| best_post(foe.kind, reach, (friend.kind, cell), is_open))
                {
                    shots.push(Shot { attacker, target, distance: post.distance(cell), posts: count, damage: 0 });
                    posts.push(post);
                }
            }
        }
        (
            stormers,
            ours.iter().enumerate().filter(|(rank, _)| caught >> rank & 1 == 1).map(|(_, own)| own.worth()).sum(),
        )
    }

    /// Our shots at those that came, if nothing were in the way of our next move.
    fn aim_back(&mut self) {
        self.shots.clear();
        for (attacker, (friend, own)) in self.friends.iter().zip(&self.ours).enumerate() {
            let [least, most] = friend.kind.range;
            let step = Distance(friend.kind.movement.0 - friend.kind.movement.0 / 4);
            for &(target, post) in self.raiders.iter().filter(|_| friend.is_armed && own.unit.life > Life(0)) {
                let distance = own.unit.cell.distance(post);
                if self.theirs[target].is_alive() && distance <= most + step && distance + step >= least {
                    self.shots.push(Shot { attacker, target, distance: most, posts: u8::MAX, damage: 0 });
                }
            }
        }
    }
}

impl Outlook {
    fn of(survey: &Survey<'_>, friend: &Friend<'_>, foes: &[Foe<'_>]) -> Outlook {
        let (mut unit, cell) = (friend.fighter.unit, friend.fighter.unit.cell);
        unit.carrier = unit.carrier.filter(|_| friend.is_inside);
        let stake = Stake::of(survey, &unit, cell, Goal::Prize);
        let mut outlook = Outlook { stake, targets: 0, hinders: 0, exposed: 0, posts: [cell; MOST_UNITS] };
        let is_open = |post: Cell| post != cell && !survey.atlas.ground.has_building(post);
        for (rank, foe) in foes.iter().enumerate() {
            let (distance, is_in_reach) = (cell.distance(foe.fighter.unit.cell), foe.open.contains(cell));
            if friend.is_inside {
                let fits = matches!(survey.position.piece(cell), Some(Piece::Building(it)) if survey.fits(foe.fighter.unit.kind, it));
                outlook.exposed |= u64::from(is_in_reach && fits) << rank;
                continue;
            }
            let can_fire = friend.is_armed && friend.fighter.is_alive() && !foe.is_inside;
            outlook.targets |= u64::from(can_fire && friend.kind.reaches(distance)) << rank;
            outlook.hinders |= u64::from(is_in_reach) << rank;
            if foe.is_armed
                && foe.stride.is_some_and(|stride| distance <= Distance(stride.0) + foe.kind.range[1])
                && let Some((post, _)) = best_post(foe.kind, &foe.open, (friend.kind, cell), is_open)
            {
                (outlook.exposed, outlook.posts[rank]) = (outlook.exposed | 1 << rank, post);
            }
        }
        outlook
    }
}

/// A cell in reach from which to strike a target, out of its range if there is one, and how many such cells there are.
fn best_post(
    kind: &UnitType,
    reach: &Reach,
    (other, target): (&UnitType, Cell),
    is_open: impl Fn(Cell) -> bool,
) -> Option<(Cell, u8)> {
    if kind.range[1] == Distance(1) {
        const AROUND: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
        let around = AROUND.map(|(across, down)| {
            Cell::new(target.column.wrapping_add_signed(across), target.row.wrapping_add_signed(down))
        });
        let mut posts = around.into_iter().filter(|post| reach.contains(*post) && is_open(*post));
        return Some((posts.next()?, 1 + posts.count() as u8));
    }
    let can_be_safe = kind.range[1] > other.range[1] || kind.range[0] < other.range[0];
    let mut found = None;
    for &post in reach.cells() {
        let distance = post.distance(target);
        if kind.reaches(distance) && is_open(post) {
            if !can_be_safe || !other.reaches(distance) {
                return Some((post, u8::MAX));
            }
            found = found.or(Some((post, u8::MAX)));
        }
    }
    found
}
