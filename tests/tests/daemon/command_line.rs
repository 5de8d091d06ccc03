//! `wargamed check`, and what the daemon says when it cannot start.

use std::fs;

use wargame_tests::{binary, project_path};

use super::*;

/// Runs `wargamed` in a folder that holds these files, and gives its status, output and errors.
fn run(arguments: &str, files: &[(&str, &str)]) -> (i32, String, String) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.with_file_name("")).expect("the folder is made");
        fs::write(path, text).expect("the file is written");
    }
    let output = binary("wargamed").args(arguments.split(' ')).current_dir(&folder).output().expect("it runs");
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("it writes text"));
    (output.status.code().expect("it exits"), out, errors)
}

#[test]
fn check_passes_what_ships_without_a_warning() {
    let folders = ["maps", "etc/rules", "etc/wonders", "tests/maps", "saves", "saves/formats"]
        .map(|name| fs::read_dir(project_path(name)).unwrap());
    let files: Vec<_> = folders
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().path())
        .filter(|at| at.is_file() && !at.ends_with("preferences-1.toml"))
        .collect();
    let output = binary("wargamed").arg("check").args(&files).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches(": ok, ").count(), files.len());
}

#[test]
fn check_prints_good_files_and_quotes_the_faults_of_bad_ones() {
    let files = [("bad.map", "turn: 2\nP elite1, Q elite2\n"), ("good.csv", "p HQ1;p elite1;eau elite2;f hq2")];
    let (status, output, errors) = run("check bad.map gone.map good.csv --print", &files);
    let printed =
        "format: 1\nrules: classic\nsize: 4x1\nturn: 1\nhq-wins: yes\nP hq1, P elite1:id=1, W elite2:id=2, F hq2\n";
    assert_eq!((status, output.as_str()), (1, printed));
    let quoted =
        "bad.map:2:11: unknown terrain `Q`: expected one of P, F, M, W\n    P elite1, Q elite2\n              ^\n";
    assert!(errors.ends_with(&format!("{quoted}gone.map: there is no such file\n")), "{errors}");
    assert!(errors.starts_with("good.csv: warning: player 2 can reach the enemy headquarters on move 1"), "{errors}");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let taken = Daemon::start(MAP, &[]);
    let files = [
        ("c.toml", "\nmap = 'atlantis'"),
        ("r.toml", "format = 1\nunit = 3"),
        ("data/maps/mine.map", "P, Q"),
        ("few.toml", "card = []\nboard = []"),
        ("over.save", "winner: 1\nP elite1"),
    ];
    for (arguments, expected, cause) in [
        ("--config c.toml", 1, "shipped maps are millpond"),
        ("--config c.toml", 1, "c.toml:2: `map` is set here"),
        ("--config none.toml", 1, "none.toml: there is no such file"),
        ("--rules r.toml", 1, "r.toml:2:8: "),
        ("--data-dir data --map mine", 1, "data/maps/mine.map:1:4: unknown terrain"),
        ("--map over.save", 1, "this game is over"),
        ("check data", 1, "data: cannot be read"),
        (&format!("--data-dir . --listen {}", taken.address()), 1, "cannot listen on 127.0.0.1:"),
        ("--listen a:b", 2, "is not an address"),
        ("--cards few.toml", 1, "few.toml:1:1: age I has 0 cards for 3 players: expected 21"),
        ("arena --game wonders --bots random,random", 1, "for 3 to 7 players, and not for 2"),
        ("arena --game wargame --bots random", 1, "for 2 players, and not for 1"),
        ("arena --game wonders --bots random,random,best", 2, "possible values: random"),
        ("check", 2, "<FILE>"),
        ("--colour", 2, "unexpected argument"),
    ] {
        let (status, output, errors) = run(arguments, &files);
        assert!(status == expected && output.is_empty() && errors.contains(cause), "{arguments}: {status} {errors}");
    }
}

#[test]
fn the_arena_repeats_by_seed_and_rotates_the_seats() {
    let arena =
        |arguments: &str| serde_json::from_str::<Value>(&run(&format!("arena --json {arguments}"), &[]).1).unwrap();
    let wonders = |seed: u8| arena(&format!("--game wonders --bots random,easy,random --games 30 --seed {seed}"));
    let result = wonders(1);
    assert!(result == wonders(1) && result != wonders(2));
    let counts =
        [&result["draws"], &result["wins"][0], &result["wins"][1], &result["wins"][2]].map(|it| it.as_u64().unwrap());
    assert!(counts.iter().sum::<u64>() == 30 && counts[2] > 20, "{result}");
    assert!(result["mean_score"][1].as_f64() > result["mean_score"][0].as_f64());

    // The first seat has more units at the limit, and so wins every game.
    let map = [("m.map", "turn-limit: 1\nP hq1, P elite1, P elite1, W, W, W, P elite2, P hq2")];
    let (_, output, _) = run("arena --game wargame --bots random,random --games 5 --map m.map --json", &map);
    let result: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(
        [&result["wins"], &result["wins_by_seat"], &result["endings"]],
        [&json!([3, 2]), &json!([5, 0]), &json!({"turn-limit": 5})]
    );
}

#[test]
fn check_reads_settings_as_settings() {
    let shipped = fs::read_to_string(project_path("etc/wargamed.toml")).unwrap();
    for (text, expected, words) in [
        (shipped.as_str(), 0, "ok, settings for a daemon on 127.0.0.1:6467"),
        ("[house]\ngrace = '100years'", 0, "ok, settings"),
        ("[house]\ngrace = '101years'", 1, "not a duration from 1 ms to 100 years"),
        ("[limits]\nstored_per_day = 'lots'", 1, "not a size of 1 KiB or more"),
        ("listen\u{a0}= '0.0.0.0'", 1, "invisible character here, U+00A0"),
        ("map = 'atlantis'", 1, "shipped maps are"),
        ("[club]\nsmtp = 'smtps://127.0.0.1'", 1, "needs `club.mail_from`"),
        ("[club]\nwebhook = 'nonsense'", 1, "`club.webhook`"),
        ("[web]\nclient = 'nowhere'", 1, "not the browser client's folder"),
        ("[tls]\ncertificate = 'absent.pem'", 1, "absent.pem"),
    ] {
        let (status, output, errors) = run("--data-dir data check wargamed.toml", &[("wargamed.toml", text)]);
        assert!(status == expected && (output + &errors).contains(words), "{text}: {status} {errors}");
    }
}

#[test]
fn flags_that_the_bot_has_no_use_for_are_hidden_there_and_still_taken() {
    let (_, help, _) = run("bot --help", &[]);
    assert!(help.contains("--connect") && !help.contains("--config") && !help.contains("--cards"), "{help}");
    let (status, ..) = run("bot --config a --data-dir b --rules c --cards d --help", &[]);
    assert_eq!(status, 0);
}

#[test]
fn a_map_of_ones_own_does_not_become_the_house_map_by_its_name_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    fs::write(folder.path().join("maps/two-fords.map"), "an unfinished edit").unwrap();
    let arena = ["arena", "--game", "wargame", "--bots", "random,random", "--games", "1"];
    let output = binary("wargamed").arg("--data-dir").arg(folder.path()).args(arena).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}
