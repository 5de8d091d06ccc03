//! Judges a whole move by what follows it: our volley, the enemy's best move and volley, and our answer to that.
//!
//! It runs tens of thousands of times a turn, so it allocates nothing once it is warm.

use std::cmp::Reverse;

use super::fire::{Attacks, Fighter, Shot, volley};
use super::script::{Draft, Mover};
use super::siege::{self, SiegeRole};
use super::survey::{Goal, Survey};
use crate::wargame::v2::{Building, Cell, Distance, Life, Movement, Piece, Plan, Position, Reach, Unit, UnitType};

/// How many units of each side are looked at, those nearest to the other side first.
const MOST_UNITS: usize = 40;
/// What it costs to leave the headquarters open at all, and for each enemy that could enter it.
const DEFEAT: f32 = 30.0;
const DEFEAT_FOR_EACH: f32 = 2.0;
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
    /// For each of its places that has been tried, the rank of its matchup; and that of the place that it has now.
    matchups: Vec<Option<usize>>,
    matchup: usize,
}

/// How one of ours stands to each enemy from one place, whatever the others do. A set of enemies is a bit for each.
struct Matchup {
    role: SiegeRole,
    /// Those that it can strike, that it may stand in the way of, and that could come and harm it.
    targets: u64,
    hinders: u64,
    exposed: u64,
    /// The cell from which each of the last would strike, with nothing in its way.
    posts: [Cell; MOST_UNITS],
}

/// The ranks of the bits that are set.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(first)
    })
}

/// One of the enemy's.
struct Foe<'a> {
    fighter: Fighter,
    kind: &'a UnitType,
    is_armed: bool,
    is_inside: bool,
    role: SiegeRole,
    /// Whether it could enter the headquarters if none of ours were in its way.
    is_at_the_gate: bool,
    /// None while it rests.
    stride: Option<Movement>,
    /// Where it could go if none of ours were in its way.
    open: Reach,
    /// Where it can go, each for one set of ours in its way, which is known by a hash.
    known: [(u64, Reach); MEMORY],
}

/// An own building that is worth keeping, and that some enemies could enter.
struct Holding {
    cell: Cell,
    loss: f32,
    claimants: u64,
}

/// What is on a cell, as far as paths go.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Open,
    Building,
    Ours,
}

/// Scores drafts of one move. Its lists are kept from one score to the next.
pub(super) struct Evaluator<'a> {
    survey: &'a Survey<'a>,
    position: &'a Position,
    friends: Vec<Friend<'a>>,
    foes: Vec<Foe<'a>>,
    homes: Vec<&'a Building>,
    holdings: Vec<Holding>,
    ground: Vec<Footing>,
    matchups: Vec<Matchup>,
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

impl<'a> Evaluator<'a> {
    pub(super) fn new(survey: &'a Survey<'a>, plan: &'a Plan, draft: &Draft) -> Evaluator<'a> {
        let position = plan.position();
        let rules = survey.rules;
        let size = position.size();
        let mut enemy_attacks = Attacks::new(survey, survey.side.enemy());
        enemy_attacks.fire(survey, survey.weights);
        let is_building = |cell: Cell| survey.routes.ground.has_building(cell);
        let ground =
            size.cells().map(|cell| if is_building(cell) { Footing::Building } else { Footing::Open }).collect();

        let friend = |unit: &Unit| {
            let mut fighter = survey.bare(unit);
            if let Ok(rank) = enemy_attacks.targets.binary_search_by_key(&unit.id, |target| target.unit.id) {
                let struck = enemy_attacks.targets[rank].unit;
                fighter.unit.life = struck.life;
                fighter.unit.xp = struck.xp;
            }
            let mover = draft.movers.iter().position(|mover| mover.unit.id == unit.id);
            Friend {
                fighter,
                kind: &rules[unit.kind],
                is_armed: survey.is_armed(unit) && unit.rest < 2,
                mover,
                is_inside: !position.is_in_the_fight(unit),
                matchups: vec![None; mover.map_or(1, |mover| draft.movers[mover].places.len())],
                matchup: 0,
            }
        };
        let mut units: Vec<_> = position.army(survey.side).collect();
        units.sort_by_key(|unit| survey.to_enemy(unit.cell));
        units.truncate(MOST_UNITS);
        let mut friends: Vec<_> = units.iter().copied().map(friend).collect();
        friends.sort_by_key(|friend| Reverse(friend.kind.longest_range()));

        let foe = |unit: &Unit| {
            let mut open = Reach::default();
            let stride = survey.stride(unit);
            open.explore_as(position, unit.kind, unit.cell, stride, is_building);
            Foe {
                fighter: survey.foe(unit),
                kind: &rules[unit.kind],
                is_armed: survey.is_armed(unit),
                is_inside: !position.is_in_the_fight(unit),
                role: SiegeRole::of(survey, unit, unit.cell, Goal::OwnHq),
                is_at_the_gate: survey
                    .headquarters(Goal::OwnHq)
                    .any(|home| open.contains(home.cell) && survey.can_capture(unit.kind, home)),
                stride: (unit.rest < 2).then_some(stride),
                open,
                known: Default::default(),
            }
        };
        let homes: Vec<_> = survey.headquarters(Goal::OwnHq).collect();
        let ours = || units.iter().map(|unit| unit.cell).chain(homes.iter().map(|home| home.cell).take(MOST_UNITS));
        let mut enemies: Vec<_> = position.army(survey.side.enemy()).collect();
        enemies.sort_by_cached_key(|unit| ours().map(|cell| cell.distance(unit.cell)).min());
        let mut foes: Vec<_> = enemies.into_iter().take(MOST_UNITS).map(foe).collect();
        foes.sort_by_key(|foe| Reverse(foe.kind.longest_range()));
        let holding = |building: &Building| {
            let can_enter =
                |foe: &Foe<'_>| foe.open.contains(building.cell) && survey.can_capture(foe.fighter.unit.kind, building);
            let claimants = (0..).zip(&foes).filter(|(_, foe)| can_enter(foe)).map(|(rank, _)| 1_u64 << rank).sum();
            Holding { cell: building.cell, loss: survey.weights.hold * survey.value(building), claimants }
        };
        let is_kept = |it: &&Building| it.owner == Some(survey.side) && rules[it.kind].bunker && survey.value(it) > 0.0;
        let holdings =
            position.buildings().iter().filter(is_kept).map(holding).filter(|it| it.claimants != 0).collect();
        Evaluator {
            holdings,
            survey,
            position,
            friends,
            foes,
            homes,
            ground,
            matchups: Vec::new(),
            ours: Vec::new(),
            theirs: Vec::new(),
            shots: Vec::new(),
            posts: Vec::new(),
            raiders: Vec::new(),
        }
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
            let index = self.position.size().index(fighter.unit.cell);
            if let Some(index) = index.filter(|index| !friend.is_inside && self.ground[*index] != Footing::Building) {
                self.ground[index] = if fighter.is_alive() { ground } else { Footing::Open };
            }
        }
    }

    /// How good the draft's places are together. More is better.
    pub(super) fn score(&mut self, draft: &Draft) -> f32 {
        let weights = self.survey.weights;
        let care = self.survey.care;
        let mut score = 0.0;
        self.ours.clear();
        for friend in &mut self.friends {
            let mover = friend.mover.map(|mover| &draft.movers[mover]);
            if let Some(place) = mover.map(Mover::place) {
                friend.fighter.unit.cell = place.cell;
                friend.fighter.unit.cover = place.cover;
                friend.is_inside = place.is_inside;
                // A unit that will probably be dead by now is placed by the script's guess, in case it is not.
                score += if friend.fighter.is_alive() { place.merit } else { 0.3 * place.promise };
            }
            let rank = mover.map_or(0, |mover| mover.chosen);
            friend.matchup = match friend.matchups[rank] {
                Some(known) => known,
                None => {
                    self.matchups.push(Matchup::of(self.survey, friend, &self.foes));
                    self.matchups.len() - 1
                }
            };
            friend.matchups[rank] = Some(friend.matchup);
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
                .map(|(friend, own)| (&self.matchups[friend.matchup].role, f32::from(own.unit.life.0)))
        };
        let theirs = || {
            self.foes
                .iter()
                .zip(&self.theirs)
                .filter(|(_, own)| own.is_alive())
                .map(|(foe, own)| (&foe.role, f32::from(own.unit.life.0)))
        };
        score -= siege::danger(self.survey, theirs(), ours().map(|(role, _)| role));
        score += weights.threat * siege::danger(self.survey, ours(), theirs().map(|(role, _)| role));
        for Holding { cell, loss, claimants } in &self.holdings {
            let is_lost = members(*claimants).any(|foe| self.theirs[foe].is_alive()) && !is_manned(&self.ours, *cell);
            score -= if is_lost { *loss } else { 0.0 };
        }
        self.mark(Footing::Ours);
        let (stormers, caught) = self.approach();
        self.mark(Footing::Open);
        self.raiders.clear();
        let raiders = &mut self.raiders;
        let posts = &self.posts;
        let mut fired = [0; MOST_UNITS];
        let reply = volley(fight, &mut self.shots, [&mut self.theirs, &mut self.ours], |rank| {
            fired[raiders.len()] = rank;
            raiders.push((0, posts[rank]));
        });
        for ((raider, _), rank) in raiders.iter_mut().zip(fired) {
            *raider = self.shots[rank].attacker;
        }
        self.aim_back();
        let answer = volley(fight, &mut self.shots, [&mut self.ours, &mut self.theirs], |_| {});

        let harm = weights.reply * (care * (reply.dealt + caught) - care * reply.taken);
        score += first.dealt - care * weights.counter * first.taken;
        // The enemy need not come at all, so the answer makes up for most of the harm at best.
        score -= harm - (weights.riposte * (answer.dealt - answer.taken)).clamp(0.0, 0.85 * harm.max(0.0));
        score - if stormers > 0 { DEFEAT + DEFEAT_FOR_EACH * stormers as f32 } else { 0.0 }
    }

    /// Our shots at the enemy where it stands now.
    fn aim(&mut self) {
        self.shots.clear();
        for (attacker, friend) in self.friends.iter().enumerate() {
            let shot = |target: usize| {
                let distance = friend.fighter.unit.cell.distance(self.foes[target].fighter.unit.cell);
                Shot { attacker, target, distance, posts: u8::MAX, damage: 0 }
            };
            self.shots.extend(members(self.matchups[friend.matchup].targets).map(shot));
        }
    }

    /// The enemy's shots after its move. Gives how many can enter the headquarters, and the worth of those of ours
    /// that can be caught in a building.
    fn approach(&mut self) -> (usize, f32) {
        let Evaluator { survey, position, friends, foes, homes, ground, matchups, ours, theirs, shots, posts, .. } =
            self;
        let size = position.size();
        let mut stormers = 0;
        let mut caught = 0_u64;
        let is_open = |cell: Cell| size.index(cell).is_some_and(|index| ground[index] == Footing::Open);
        shots.clear();
        posts.clear();
        let mut keys = [0; MOST_UNITS];
        let mut prey = [0_u64; MOST_UNITS];
        for (rank, (friend, own)) in friends.iter().zip(&*ours).enumerate().filter(|(_, (_, own))| own.is_alive()) {
            for foe in members(matchups[friend.matchup].hinders) {
                keys[foe] ^= hash(own.unit.cell);
            }
            for foe in members(matchups[friend.matchup].exposed) {
                prey[foe] |= 1 << rank;
            }
        }
        for (attacker, (foe, fighter)) in foes.iter_mut().zip(&*theirs).enumerate() {
            let Some(stride) = foe.stride.filter(|_| fighter.is_alive() && (prey[attacker] != 0 || foe.is_at_the_gate))
            else {
                continue;
            };
            let key = keys[attacker];
            let (known_key, known) = &mut foe.known[(key >> 40) as usize % MEMORY];
            if key != 0 && *known_key != key {
                *known_key = key;
                known.explore_as(position, fighter.unit.kind, fighter.unit.cell, stride, |cell| !is_open(cell));
            }
            let reach = if key == 0 { &foe.open } else { &*known };
            let can_enter = |building: &Building| {
                let is_held = survey.rules[building.kind].bunker && is_manned(ours, building.cell);
                reach.contains(building.cell) && survey.can_capture(fighter.unit.kind, building) && !is_held
            };
            let is_post = |post: Cell| is_open(post) || (post == fighter.unit.cell && !foe.is_inside);
            stormers += usize::from(foe.is_at_the_gate && homes.iter().any(|home| can_enter(home)));
            for target in members(prey[attacker]) {
                let friend = &friends[target];
                let cell = ours[target].unit.cell;
                if friend.is_inside {
                    caught |= u64::from(reach.contains(cell)) << target;
                    continue;
                }
                let usual = matchups[friend.matchup].posts[attacker];
                let is_usual_free = foe.kind.longest_range() > Distance(1) && reach.contains(usual) && is_post(usual);
                let found = if is_usual_free {
                    Some((usual, u8::MAX))
                } else {
                    best_post(foe.kind, reach, (friend.kind, cell), is_post)
                };
                if let Some((post, count)) = found {
                    shots.push(Shot { attacker, target, distance: post.distance(cell), posts: count, damage: 0 });
                    posts.push(post);
                }
            }
        }
        let caught_worth = members(caught).map(|rank| ours[rank].worth()).sum();
        (stormers, caught_worth)
    }

    /// Our shots at those that came, if nothing were in the way of our next move.
    fn aim_back(&mut self) {
        self.shots.clear();
        for (attacker, (friend, own)) in self.friends.iter().zip(&self.ours).enumerate() {
            let step = Distance(friend.kind.movement.0 - friend.kind.movement.0 / 4);
            for &(target, post) in self.raiders.iter().filter(|_| friend.is_armed && own.unit.life > Life(0)) {
                let Some(weapon) = friend.kind.weapon(self.foes[target].kind.target_class) else { continue };
                let [least, most] = weapon.range;
                let distance = own.unit.cell.distance(post);
                if self.theirs[target].is_alive() && distance <= most + step && distance + step >= least {
                    self.shots.push(Shot { attacker, target, distance: most, posts: u8::MAX, damage: 0 });
                }
            }
        }
    }
}

/// Whether one of these is alive on a cell.
fn is_manned(fighters: &[Fighter], cell: Cell) -> bool {
    fighters.iter().any(|fighter| fighter.unit.cell == cell && fighter.is_alive())
}

impl Matchup {
    fn of(survey: &Survey<'_>, friend: &Friend<'_>, foes: &[Foe<'_>]) -> Matchup {
        let mut unit = friend.fighter.unit;
        let cell = friend.fighter.unit.cell;
        unit.carrier = unit.carrier.filter(|_| friend.is_inside);
        let role = SiegeRole::of(survey, &unit, cell, Goal::EnemyHq);
        let mut matchup = Matchup { role, targets: 0, hinders: 0, exposed: 0, posts: [cell; MOST_UNITS] };
        let is_open = |post: Cell| post != cell && !survey.routes.ground.has_building(post);
        for (rank, foe) in foes.iter().enumerate() {
            let distance = cell.distance(foe.fighter.unit.cell);
            let is_in_reach = foe.open.contains(cell);
            if friend.is_inside {
                let fits = match survey.position.piece(cell) {
                    Some(Piece::Building(building)) => survey.can_capture(foe.fighter.unit.kind, building),
                    _ => false,
                };
                matchup.exposed |= u64::from(is_in_reach && fits) << rank;
                continue;
            }
            let can_fire = friend.is_armed && friend.fighter.is_alive() && !foe.is_inside;
            matchup.targets |= u64::from(can_fire && friend.kind.can_strike(foe.kind, distance)) << rank;
            matchup.hinders |= u64::from(is_in_reach) << rank;
            let is_post =
                |post: Cell| is_open(post) || (post == foe.fighter.unit.cell && post != cell && !foe.is_inside);
            if foe.is_armed
                && foe.stride.is_some_and(|stride| distance <= Distance(stride.0) + foe.kind.longest_range())
                && let Some((post, _)) = best_post(foe.kind, &foe.open, (friend.kind, cell), is_post)
            {
                matchup.exposed |= 1 << rank;
                matchup.posts[rank] = post;
            }
        }
        matchup
    }
}

/// A cell in reach from which to strike a target, out of its range if there is one, and how many such cells there are.
fn best_post(
    kind: &UnitType,
    reach: &Reach,
    (other, target): (&UnitType, Cell),
    is_open: impl Fn(Cell) -> bool,
) -> Option<(Cell, u8)> {
    let weapon = kind.weapon(other.target_class)?;
    if weapon.range[1] == Distance(1) {
        const AROUND: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
        let around = AROUND.map(|(across, down)| {
            Cell::new(target.column.wrapping_add_signed(across), target.row.wrapping_add_signed(down))
        });
        let mut posts = around.into_iter().filter(|post| reach.contains(*post) && is_open(*post));
        let first = posts.next()?;
        return Some((first, 1 + posts.count() as u8));
    }
    let can_be_safe = weapon.range.iter().any(|distance| !other.strikes_back(kind, *distance));
    let mut found = None;
    for &post in reach.cells() {
        let distance = post.distance(target);
        if weapon.reaches(distance) && is_open(post) {
            if !can_be_safe || !other.strikes_back(kind, distance) {
                return Some((post, u8::MAX));
            }
            found = found.or(Some((post, u8::MAX)));
        }
    }
    found
}
