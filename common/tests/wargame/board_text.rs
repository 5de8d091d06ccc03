//! Reading and writing board text.

use super::*;

const CLEAN: &str = "format: 1
name: Two fords
rules: classic
size: 5x3
turn: 4
hq-wins: yes
order: 2 move 0 1
F hq1:repair=7(infantry1:id=1:hp=14:rest=1), P, W, P, M
P, P truck1:id=2(elite1:id=3 light1:id=4:xp=2), P, P cavalry2:id=5, P hospital0
M, P, W, P, F hq2
";

fn faults(text: &str) -> String {
    Save::read(text, &Rules::classic()).expect_err(text).to_string()
}

#[test]
fn clean_text_is_written_back_as_it_was() {
    assert_eq!(read(CLEAN).to_string(), CLEAN);
}

#[test]
fn ordinary_spellings_read_like_the_clean_one() {
    let each_line = |change: &dyn Fn(&str) -> String| CLEAN.lines().map(|line| change(line) + "\n").collect::<String>();
    for text in [
        CLEAN.to_uppercase().replace("TWO FORDS", "Two fords"),
        CLEAN.replace(", ", ";"),
        CLEAN.replace(", ", "\t"),
        CLEAN.replace(", ", ",\t"),
        CLEAN.replace(", ", "\u{a0} , "),
        CLEAN.replace(':', " : ").replace('=', " = ").replace('(', " ( ").replace(')', " ) "),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', ",,,\n,,,\n\n"),
        CLEAN.replace('\n', "\t\t\n"),
        CLEAN.replace('\n', "  # a note, with: \"signs\n# and a line: of its own\n"),
        CLEAN.replace(": ", ":;"),
        CLEAN.replace("hq-wins", "HQ wins"),
        CLEAN.replace("F ", "Forêt ").replace("W,", "eau,").replace("M,", "mountain,").replace("P h", "PRAIRIE h"),
        CLEAN.replace("F ", "foret "),
        CLEAN.trim_end().to_owned(),
        format!("\u{feff}sep=;\n\"# quoted, comment\";;\nto-play: anyone\nseat: 2\nturn-limit: none\n{CLEAN}"),
        each_line(&|line| format!("\"{}\";\"\"", line.replace(", ", "\";\""))),
        each_line(&|line| format!("  {line} ")),
    ] {
        assert_eq!(read(&text).to_string(), CLEAN, "{text}");
    }
}

#[test]
fn units_without_an_id_are_numbered_above_the_highest_in_reading_order() {
    let play = Play::on_turn(2, "P truck1(infantry1 elite1:id=7), P cavalry2");
    assert_eq!(play.rows(), "P truck1:id=8(infantry1:id=9 elite1:id=7), P cavalry2:id=10");
}

#[test]
fn all_faults_are_reported_at_once_with_their_places() {
    let text = "size: 3x2\ncolour: red\nturn: x\nP hq1, Q, P tank2\nP infantry1:hp=21, P hq2(elite1)\n";
    let report = faults(text);
    let places: Vec<_> = report.lines().map(|line| line.split(':').next().unwrap()).collect();
    let expected = [(2, 1), (3, 7), (4, 8), (4, 13), (5, 16), (5, 20), (5, 26)];
    assert_eq!(places, expected.map(|(line, column)| format!("line {line}, column {column}")), "{report}");
}

#[test]
fn each_fault_names_its_cause() {
    for (text, cause) in [
        ("", "no row"),
        ("format: 2\nnovelty: 1\n???", "line 1, column 9: format 2 needs a newer"),
        ("turn: 2\nturn: 2\nP", "given twice"),
        ("P\nturn: 2", "must come before the rows"),
        ("size: 2x3\nP, P\nP, P", "found 2, but `size` says 3"),
        ("size: 193x1\nP", "the limit is 192x192"),
        ("size: big\nP", "COLUMNSxROWS"),
        (&"P, ".repeat(193), "the board is 193x1"),
        (&"P\n".repeat(193), "the board is 1x193"),
        ("P, P, P\nP, P\nP, P, P", "line 2, column 4: wrong number of cells in this row: found 2, expected 3"),
        ("P, , P", "column 4: empty cell"),
        ("\"P, P", "never closed"),
        ("name: \"Hill # 4\nP", "column 7: this quotation mark is never closed"),
        ("P truck1(tank1(elite1) elit1)", "column 24: unknown piece `elit1`"),
        ("infantry1, P", "unknown terrain `infantry1`"),
        ("P infantry", "owner's number"),
        ("P infantry0", "expected one of 1, 2"),
        ("P hq3", "expected one of 1, 2, 0"),
        ("P hq1:hp=3", "unknown attribute `hp`: expected one of repair"),
        ("P hq1:repair", "has no value"),
        ("P elite1:xp=1:XP=2", "given twice"),
        ("P elite1:hp=0", "from 1 to 20"),
        ("P elite1 elite1", "second piece"),
        ("P truck1(elite1", "column 9: this bracket is never closed"),
        ("P elite1)", "unexpected `)`"),
        ("P library1(hq1)", "cannot be inside"),
        ("P truck1(armour1 elite1)", "capacity of 6, and the loads inside reach 7"),
        ("P elite1(elite1)", "capacity of 0"),
        ("P elite1:id=4, P elite2:id=4", "already has the id 4"),
        ("P elite1:id=4294967295, P elite2", "none left"),
        ("P hq1, P hq2, P elite1", "player 2 has no unit"),
        ("P hq1, P hq1, P hq2, P elite1, P elite2", "column 8: player 1 has 2 headquarters"),
        ("turn: 9\nturn-limit: 8\nP", "past the turn limit"),
        ("winner: 3\nP", "expected 1 | 2 | draw"),
        ("ended-by: agreement\nwinner: 1\nP", "needs a `winner` that fits"),
        ("rules: chess\nP", "expected classic | great-war | custom"),
        ("rules: custom\nP", "need the header"),
        ("rules: custom\nrule: format = 1\nrule: [formulas\nP", "line 3, column"),
        ("order: 1 dance\nP", "ID attack ID"),
        ("turn: 2\norder: 1 attack 2\nP elite1, P elite2", "line 2, column 8: the order `1 attack 2` does not hold"),
        (&format!("name: {}\nP", "n".repeat(201)), "at most 200"),
        (&"Q, Q\n".repeat(150), "and 104 more"),
    ] {
        let report = faults(text);
        assert!(report.contains(cause), "{text}\n{report}");
    }
}

#[test]
fn the_largest_board_holds_the_most_units_and_no_more() {
    let board = |units: usize| {
        let cell = |index: usize| if index < units { format!("P elite{}", index % 2 + 1) } else { "P".into() };
        let row = |row: usize| (0..192).map(|column| cell(row * 192 + column)).collect::<Vec<_>>().join(", ") + "\n";
        format!("turn: 2\n{}", (0..192).map(row).collect::<String>())
    };
    let save = read(&board(10_000));
    assert_eq!(read(&save.to_string()), save);
    assert!(faults(&board(10_001)).contains("too many units"));
}
