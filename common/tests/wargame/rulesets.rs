//! Rulesets other than the built-in one.

use super::*;

#[test]
fn a_new_type_and_a_new_formula_need_no_code_and_travel_in_the_save() {
    let text = CLASSIC
        .replace("ceil(3 * attack_points^2 / (2 * (attack_points + defence_points)))", "max(1,\\n\\n    99)")
        + "[[terrain]]\ncode = 'S'\nname = { en = 'swamp; #1, \"wet\" 5%', fr = 'marais' }\ncost = 2\n\
           [[unit]]\ncode = 'barge'\nname = { en = 'barge', fr = 'péniche' }\nlife = 30\nmax_xp = 1\nmove = 10\n\
           load = 1\ncapacity = 2\nattack = 1\nrange = [1, 1]\ndefence = 1\ncounter = 1\n";
    let rules = Rules::read(&text).unwrap();
    let save = Save::read("turn: 3\nmarais barge1(barge1(barge1(elite1)) elite1), S elite2", &rules).unwrap();
    let written = save.to_string();
    assert_eq!(read(&written), save);
    assert_eq!(read(&written.replace('\n', ";;\n")), save);

    let mut play = Play(Wargame::start(&Setup { save: read(&written), planning: Planning::AtOnce }));
    play.order(1, 1, 0).unwrap();
    play.resolve();
    assert_eq!(play.ending(), Some((Some(Side::One), Some(Reason::Destruction))));
}

#[test]
fn a_faulty_ruleset_is_reported_on_its_line() {
    for (good, bad, cause) in [
        ("format = 1", "format = 3\nnovelty = 1", "format 3 needs a newer"),
        ("cost = 3", "cost = 0", "from 1 to 999"),
        ("cost = 3", "cost = \"three\"", "from 1 to 999"),
        ("cost = 3", "price = 3", "unknown field `price`"),
        ("cost = 3", "cost 3", "expected `=`"),
        ("range = [2, 4]", "range = [4, 2]", "[least, greatest]"),
        ("code = \"elite\"", "code = \"elite2\"", "letters from A to Z"),
        ("[[unit]]\ncode = \"elite\"", "[[unit]]\ncode = \"INFANTRY\"", "already has the code `infantry`"),
        ("ceil(3 * attack_points^2", "ceil(3 * atack^2", "unknown name `atack`"),
        ("ceil(defence * (", "(defence * (", "`infantry` with hp = 1 and xp = 1, gives 2.167"),
        ("(2 * (attack_points + defence_points))", "(attack_points - 5)^2", "attack_points = 5 and defence_points = 2"),
    ] {
        let line = CLASSIC[..CLASSIC.find(good).unwrap()].matches('\n').count() + 1;
        let report = Rules::read(&CLASSIC.replacen(good, bad, 1)).unwrap_err().to_string();
        assert!(report.starts_with(&format!("line {line}, ")) && report.contains(cause), "{bad}: {report}");
    }
}

#[test]
fn a_plan_is_bounded_by_the_effort_of_checking_it() {
    let rules = Rules::read(&CLASSIC.replace("move = 5", "move = 999")).unwrap();
    let rows = format!("{}\n{}", "P elite1, ".repeat(191) + "P elite2", ("P, ".repeat(192) + "\n").repeat(191));
    let orders = |count: u32| (1..=count).map(|id| format!("order: {id} move {} 1\n", id - 1)).collect::<String>();
    let read = |count| Save::read(&format!("turn: 2\n{}{rows}", orders(count)), &rules);
    assert_eq!(read(68).unwrap().orders[Side::One].len(), 68);
    let faults = read(191).unwrap_err();
    assert!(faults.to_string().starts_with("line 70, column 8: the order `69 move 68 1` does not hold: the plan has"));
    assert_eq!(faults.listed().len(), 10);
}

#[test]
fn a_ruleset_too_costly_to_tabulate_is_refused() {
    let huge = CLASSIC.replace("life = 20", "life = 999").replace("life = 10", "life = 999");
    let report = Rules::read(&huge.replace("max_xp = 6", "max_xp = 99")).unwrap_err().to_string();
    assert!(report.contains("the limit is 250000"), "{report}");
}
