//! The cells that a side can strike next.

use super::*;

#[test]
fn threats_are_what_the_rules_would_allow() {
    for (_, text) in wargame_common::wargame::maps::SHIPPED {
        let situation = read(text).situation;
        let position = &situation.position;
        let plan = Plan::new(&situation, Side::Two);
        let threats = Threats::of(position, Side::Two);
        let rules = position.rules();
        let mut posts = Vec::new();
        for unit in position.army(Side::Two).filter(|unit| rules[unit.kind].attack > Points(0)) {
            if position.host(unit).is_none() {
                posts.push((unit.kind, unit.cell, Danger::InRange));
            }
            let stops = plan.options(unit.id).into_iter().filter(|cell| position.piece(*cell).is_none());
            posts.extend(stops.map(|cell| (unit.kind, cell, Danger::AfterMove)));
            let Some(carrier) = unit.carrier else { continue };
            for drive in plan.options(carrier).into_iter().filter(|cell| position.piece(*cell).is_none()) {
                let mut driven = plan.clone();
                driven.push(plan.aim(carrier, drive).unwrap()).unwrap();
                let stops = driven.options(unit.id).into_iter().filter(|cell| position.piece(*cell).is_none());
                posts.extend(stops.map(|cell| (unit.kind, cell, Danger::AfterMove)));
            }
        }
        for cell in position.size().cells() {
            let dangers = posts.iter().filter(|(kind, post, _)| rules[*kind].reaches(post.distance(cell)));
            assert_eq!(threats.at(cell), dangers.map(|(.., danger)| *danger).max(), "{cell:?}");
        }
    }
}

#[test]
fn a_gun_has_a_blind_spot() {
    let position = read("turn: 2\nP heavy2, F, P, P, P, P, P, P, P, P elite1").situation.position;
    let threats = Threats::of(&position, Side::Two);
    let exposed: Vec<_> = (0..11).filter(|column| threats.at(Cell::new(*column, 0)).is_some()).collect();
    assert_eq!(exposed, [3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_ride_counts() {
    let row = format!("turn: 3\nP infantry1{}, P truck2(infantry2)", ", P".repeat(14));
    let threats = Threats::of(&read(&row).situation.position, Side::Two);
    assert_eq!((0..16).find(|column| threats.at(Cell::new(*column, 0)).is_some()), Some(4));
}
