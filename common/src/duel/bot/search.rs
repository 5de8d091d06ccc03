//! Monte Carlo tree search with chance nodes.
//!
//! A node is a position. What a choice turns up is drawn anew each time that it is tried, so a choice is a chance node,
//! with a child for each outcome that has come. Positions that are reached in two ways share their node.

use std::collections::HashMap;

use super::dice::Dice;
use super::heuristic::{Heuristic, Weights};
use crate::bot::Rng;
use crate::duel::{Choice, Position, Victory};
use crate::game::Seat;

/// How much the search tries what it knows little of.
const CURIOSITY: f32 = 1.2;
/// A choice that the heuristic rates so many points under the best is tried a quarter as keenly.
const DOUBT: f32 = 4.0;
/// So that playouts differ, and the imagined players err.
const NOISE: f32 = 3.0;
/// How much of a playout's result is its margin, which tells a close game from a lost one.
const MARGIN_SHARE: f32 = 0.2;
/// A lead or a lag beyond this many points matters little more.
const DECISIVE: f32 = 10.0;
/// No game has so many rounds.
const MOST_ROUNDS: usize = 120;

const HEURISTIC: Heuristic<'static> = Heuristic { weights: &Weights::TUNED, noise: NOISE };

struct Edge {
    choice: Choice,
    /// The share of the tries that the heuristic would give it.
    prior: f32,
    tries: f32,
    /// The sum of their results, for the chooser.
    total: f32,
}

struct Node {
    edges: Vec<Edge>,
}

impl Node {
    fn new(position: &Position, is_allowed: impl Fn(Choice) -> bool) -> Node {
        let mut edges = Vec::new();
        HEURISTIC.rate(position, |choice, worth| {
            edges.extend(is_allowed(choice).then_some(Edge { choice, prior: worth, tries: 0.0, total: 0.0 }));
        });
        let best = edges.iter().map(|edge| edge.prior).fold(f32::MIN, f32::max);
        for edge in &mut edges {
            let lag = 1.0 + (best - edge.prior) / DOUBT;
            edge.prior = 1.0 / (lag * lag);
        }
        let sum: f32 = edges.iter().map(|edge| edge.prior).sum();
        for edge in &mut edges {
            edge.prior /= sum;
        }
        Node { edges }
    }

    /// The rank of the edge to try next. One that is untried is taken to be as good as the node's average.
    fn select(&self) -> Option<usize> {
        let tries: f32 = self.edges.iter().map(|edge| edge.tries).sum();
        let average = self.edges.iter().map(|edge| edge.total).sum::<f32>() / tries.max(1.0);
        let curiosity = CURIOSITY * (tries + 1.0).sqrt();
        let promise = |edge: &Edge| (edge.total + average + curiosity * edge.prior) / (edge.tries + 1.0);
        let promises = self.edges.iter().map(promise).enumerate();
        promises.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(rank, _)| rank)
    }
}

struct Tree {
    nodes: Vec<Node>,
    /// The rank of each position's node.
    ranks: HashMap<Position, usize>,
    dice: Dice,
}

/// The one of these choices that is tried most in so many playouts.
pub(super) fn best(root: &Position, choices: &[Choice], playouts: u32, rng: &mut Rng) -> Option<Choice> {
    let mut tree = Tree::new(root, choices, rng);
    for _ in 0..playouts {
        tree.grow(*root);
    }
    tree.nodes[0].edges.iter().max_by(|one, other| one.tries.total_cmp(&other.tries)).map(|edge| edge.choice)
}

/// Seat 1's chance if the best of these choices is made: its share of the wins in the later half of so many playouts.
pub(super) fn chance(root: &Position, choices: &[Choice], playouts: u32, rng: &mut Rng) -> f32 {
    let mut tree = Tree::new(root, choices, rng);
    let verdicts: Vec<f32> = (0..playouts).map(|_| verdict(&tree.grow(*root))).collect();
    let later = &verdicts[verdicts.len() / 2..];
    0.5 + 0.5 * later.iter().sum::<f32>() / later.len() as f32
}

impl Tree {
    fn new(root: &Position, choices: &[Choice], rng: &mut Rng) -> Tree {
        let nodes = vec![Node::new(root, |choice| choices.contains(&choice))];
        Tree { nodes, ranks: HashMap::from([(*root, 0)]), dice: Dice::new(rng) }
    }

    /// Goes down to a position that is new, adds its node, plays on to the end, and notes the result along the way.
    /// Gives that end.
    fn grow(&mut self, mut position: Position) -> Position {
        let mut path = Vec::new();
        while let Some(&node) = self.ranks.get(&position) {
            let Some(edge) = self.nodes[node].select() else { break };
            path.push((node, edge, position.chooser));
            position.play(self.nodes[node].edges[edge].choice, &mut self.dice);
        }
        self.ranks.entry(position).or_insert_with(|| {
            self.nodes.push(Node::new(&position, |_| true));
            self.nodes.len() - 1
        });
        let end = play_out(position, &mut self.dice);
        let result = result_of(&end);
        for (node, edge, chooser) in path {
            let edge = &mut self.nodes[node].edges[edge];
            edge.tries += 1.0;
            edge.total += if chooser == Seat(1) { result } else { 1.0 - result };
        }
        end
    }
}

fn play_out(mut position: Position, dice: &mut Dice) -> Position {
    for _ in 0..MOST_ROUNDS {
        let Some(choice) = HEURISTIC.choose(&position, |_| true, &mut dice.0) else { break };
        position.play(choice, dice);
    }
    position
}

/// 1 if seat 1 has won alone, and -1 if seat 2 has.
fn verdict(end: &Position) -> f32 {
    f32::from(end.has_won(Seat(1))) - f32::from(end.has_won(Seat(2)))
}

/// How well the game has ended for seat 1, from 0 to 1.
fn result_of(position: &Position) -> f32 {
    let verdict = verdict(position);
    let margin = if position.victory == Some(Victory::Civilian) {
        let lead = (position.score(Seat(1)).total() - position.score(Seat(2)).total()) as f32;
        lead / (lead.abs() + DECISIVE)
    } else {
        verdict
    };
    0.5 + 0.5 * (verdict * (1.0 - MARGIN_SHARE) + margin * MARGIN_SHARE)
}
