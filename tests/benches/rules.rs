//! The speed of the rules, on which the computer players' strength rests, and of those players.
#![allow(missing_docs, reason = "criterion's macro declares a public function")]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, SamplingMode, criterion_group, criterion_main};
use wargame_common::game::{Game, Level, Seat, Seed, Viewer};
use wargame_common::wargame::{
    self, BySide, Plan, Planning, Reach, Rules, Setup, Side, Situation, Size, Wargame, mapgen, maps,
};
use wargame_common::wonders::{self, Catalog, Choice, Variant, Wonders};
use wargamed::advice;
use wargamed::arena::{self, Contest, Player};

/// The Straits has 15 units a side.
fn straits() -> wargame::Save {
    let (_, text) = maps::SHIPPED.iter().find(|(name, _)| *name == "the-straits").expect("it ships");
    wargame::Save::read(text, &Rules::classic()).expect("it is valid")
}

/// Each unit goes as far as it can towards the enemy's side.
fn advance(situation: &Situation, side: Side) -> Plan {
    let mut plan = Plan::new(situation, side);
    for unit in situation.position.army(side) {
        if let Some(order) = plan.options(unit.id).first().and_then(|to| plan.aim(unit.id, *to).ok()) {
            plan.push(order).expect("an option is legal");
        }
    }
    plan
}

fn the_wargame(bench: &mut Criterion) {
    let situation = straits().situation;
    let position = &situation.position;
    let plan = Plan::new(&situation, Side::Two);
    let rider = position.army(Side::Two).max_by_key(|unit| position.rules()[unit.kind].movement).expect("a unit");
    bench.bench_function("wargame/a cavalry's destinations", |run| run.iter(|| plan.options(black_box(rider.id))));
    let mut reach = Reach::default();
    let budget = position.rules()[rider.kind].movement;
    bench.bench_function("wargame/its reachable cells", |run| {
        run.iter(|| reach.explore(position, black_box(rider.cell), budget, |_| false))
    });
    let orders = BySide::new(|side| advance(&situation, side).orders().collect());
    bench.bench_function("wargame/a turn of 15 moves", |run| {
        run.iter_batched(|| situation.clone(), |mut situation| situation.resolve(&orders), BatchSize::SmallInput);
    });
}

fn seven_wonders(bench: &mut Criterion) {
    let save = wonders::Save::deal(Catalog::first_edition(), Variant::default(), 3, Seed([1; 32])).expect("a deal");
    let mut game = Wonders::start(&save);
    while game.turn_of_game() < 14 {
        let seat = Seat::all(3).find(|seat| game.may_act(*seat)).expect("the game goes on");
        let choices = game.view(Viewer::Player(seat)).choices();
        let build = choices.iter().find(|choice| matches!(choice, Choice::Build { .. })).unwrap_or(&choices[0]);
        game.apply(seat, (*build).into()).expect("it is legal");
    }
    let view = game.view(Viewer::Player(Seat::HOST));
    let around = view.around(Seat::HOST);
    let palace = view.catalog.find("Palace").expect("it exists");
    bench.bench_function("wonders/every way to pay for the Palace", |run| {
        run.iter(|| around.card_price(black_box(palace)))
    });
    let market = around.market();
    let cost = view.catalog[palace].cost;
    bench.bench_function("wonders/the cheapest way", |run| run.iter(|| market.cheapest(black_box(cost))));
    bench.bench_function("wonders/a guessed deal", |run| run.iter(|| view.guess(black_box(Seed([2; 32])))));
}

fn whole_games(bench: &mut Criterion) {
    let mut group = bench.benchmark_group("a whole game");
    let contests =
        [("wargame", Contest::Wargame(vec![straits()]), 2), ("wonders", Contest::Wonders(Catalog::first_edition()), 3)];
    for (name, contest, seats) in contests {
        for level in [Level::Random, Level::Normal] {
            let players = vec![Player::Level(level); seats];
            group.bench_function(format!("{name}, {level}"), |run| {
                run.iter(|| arena::play(&contest, &players, 1, 0, || {}))
            });
        }
    }
}

/// What `hard` takes over one move.
fn thinking(bench: &mut Criterion) {
    let cell = |column: usize| match column {
        70..96 => ["P infantry1", "P elite1", "P light1", "P cavalry1"][column % 4],
        98..124 => ["P infantry2", "P elite2", "P light2", "P cavalry2"][column % 4],
        _ => "P",
    };
    let row = (0..192).map(cell).collect::<Vec<_>>().join(",") + "\n";
    let crowded =
        wargame::Save::read(&format!("turn: 3\n{}", row.repeat(192)), &Rules::classic()).expect("it is valid");
    let largest = mapgen::generate(&Rules::classic(), Size::MAX, 1).expect("the size is allowed");
    let mut group = bench.benchmark_group("a move by hard");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, save) in [("15 units", straits()), ("192x192, 48 units", largest), ("192x192, 4,992 units", crowded)] {
        let view = Wargame::start(&Setup { save, planning: Planning::AtOnce }).view(Viewer::Player(Seat(2)));
        group.bench_function(name, |run| run.iter(|| advice::wargame(&view, Level::Hard)));
    }
    let deal = wonders::Save::deal(Catalog::first_edition(), Variant::default(), 3, Seed([1; 32])).expect("a deal");
    let view = Wonders::start(&deal).view(Viewer::Player(Seat::HOST));
    group.bench_function("the first card", |run| run.iter(|| advice::wonders(&view, Level::Hard)));
}

criterion_group!(benches, the_wargame, seven_wonders, whole_games, thinking);
criterion_main!(benches);
