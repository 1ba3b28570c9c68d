//! `wuzi-cli` as a user or a script sees it.

use std::{fs, path::Path};

use serde_json::{Value, json};
use wuzi_record::{ReadOptions, read_path};
use wuzi_rules::{Color, Position, Rule, Size, parse_moves};

use crate::support::{PBRAIN, assert_fails, run};

fn json(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("{arguments} --json")).unwrap().out).unwrap()
}

#[test]
fn the_bench_counts_the_same_nodes_on_either_path() {
    let nodes = |arguments| json(Path::new("."), arguments)["nodes"].as_u64().unwrap();
    assert_eq!(nodes("bench --depth 7"), nodes("bench --depth 7 --portable"));
    assert!(nodes("bench --depth 7") > nodes("bench --depth 5"));
}

#[test]
fn solve_reads_move_strings_and_files() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |arguments: &str| json(folder.path(), &format!("solve {arguments}"));
    let four_three = "e8d8f8a1g8a3h9a5h10a7";
    fs::write(folder.path().join("moves.txt"), format!("\u{feff}{}\r\n", four_three.to_uppercase())).unwrap();
    for position in [four_three, "moves.txt"] {
        let solved = solve(&format!("{position} --rule renju --vcf"));
        assert_eq!(
            (&solved["result"], &solved["line"][0], solved["line"].as_array().unwrap().len()),
            (&json!("win"), &json!("h8"), 5)
        );
    }
    fs::write(folder.path().join("threes.sgf"), "(;GM[4]AB[ih][jh][hg][hf]AW[aa]PL[B])").unwrap();
    assert_eq!(solve("threes.sgf --rule standard --vcf")["result"], "none");
    assert_eq!(solve("threes.sgf --rule standard")["result"], "win");
    assert_eq!(solve("h8h9i8j10i9a1 --rule renju --time 0")["result"], "unknown");
}

#[test]
fn a_match_plays_each_opening_from_both_seats_and_records_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let openings = run(folder.path(), "openings --rule renju --count 2").unwrap().out;
    fs::write(folder.path().join("openings.txt"), &openings).unwrap();
    let result = json(
        folder.path(),
        "match level:7 level:1 --rule renju --games 4 --openings openings.txt --sgf out.sgf --concurrency 1",
    );
    assert_eq!([&result["wins"], &result["losses"], &result["draws"]], [4, 0, 0]);
    assert!(result["elo"].as_f64().unwrap() > 200.0 && result["margin"].as_f64().unwrap() > 50.0);

    let records = read_path(&folder.path().join("out.sgf"), &ReadOptions::default()).unwrap();
    assert_eq!(records.game_count(), 4);
    for (index, record) in records.records().enumerate() {
        let moves: Vec<_> = record.main_moves().filter_map(|played| played.point).collect();
        assert!(moves.starts_with(&parse_moves(openings.lines().nth(index / 2).unwrap()).unwrap()));
        let winner =
            Position::from_moves(Rule::Renju, Size::STANDARD, &moves).unwrap().outcome().unwrap().winner().unwrap();
        assert_eq!((winner, record.info.players[winner].as_str()), (Color::after_plies(index), "Wuzi level 7"));
    }
}

#[test]
fn a_sequential_test_ends_a_lopsided_match_early() {
    let result =
        json(Path::new("."), "match level:1 level:6 --rule freestyle --opening pro --games 1000 --sprt -20,20");
    assert_eq!(result["sprt"], "lower");
    assert!(result["losses"].as_u64().unwrap() < 200);
}

#[test]
fn an_external_engine_plays_whole_games_under_a_protocol_that_it_does_not_know() {
    let folder = Path::new(PBRAIN);
    let engine = folder.file_name().unwrap().to_str().unwrap();
    let result = json(
        folder.parent().unwrap(),
        &format!("match {engine} level:1 --rule renju --opening rif --games 2 --nodes 5000"),
    );
    assert_eq!((&result["wins"], &result["faults"]), (&json!(2), &json!([])));
}

#[cfg(target_os = "linux")]
#[test]
fn an_engine_that_misbehaves_loses_with_the_reason_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("openings.txt"), "h8 a1 i8 a3 j9 a5 j10 a7").unwrap();
    for (on_board, reason) in [
        ("sleep 600 & echo $! >>ids; wait", "did not answer in time"),
        ("exit 1", "stopped running"),
        ("yes MESSAGE hello", "flooded its output"),
        ("cat /dev/zero", "flooded its output"),
        ("echo 7,7", "played an illegal move, h8"),
        ("echo -1,99", "played an illegal move"),
        ("echo 9,7", "played a forbidden double three"),
    ] {
        let script = format!(
            "echo $$ >>ids\nwhile read -r line; do case $line in START*) echo OK;; DONE|TURN*) {on_board};; esac; done"
        );
        crate::support::write_engine(folder.path(), &script);
        let result = json(
            folder.path(),
            "match ./engine level:8 --rule renju --games 2 --move-time 1 --openings openings.txt --sgf out.sgf --concurrency 1",
        );
        assert_eq!(
            (&result["losses"], &result["faults"][0]),
            (&json!(2), &json!({ "game": 1, "player": 1, "reason": reason }))
        );
        assert!(
            fs::read_to_string(folder.path().join("out.sgf")).unwrap().contains(&format!("engine lost: {reason}."))
        );
    }
    for id in fs::read_to_string(folder.path().join("ids")).unwrap().lines() {
        // A killed grandchild stays a zombie until the system's first process collects it.
        let state = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
        assert!(state.is_empty() || state.contains("(sleep) Z"), "{state}");
    }
}

#[test]
fn each_failure_is_one_line_that_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("bad.txt", "h8 h9\n\nh8 h8\n"), ("junk.txt", "h8\nhello"), ("empty.txt", "\n"), ("cut.sgf", "(;B[hh]\n;W[")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let contest = |rest: &str| format!("match best best --rule renju --games 2 {rest}");
    for (arguments, cause) in [
        ("solve h8h8 --rule renju".into(), "move 2 (h8) cannot be played: it is occupied"),
        ("solve h8z9 --rule renju".into(), "move 2: \"z9\" is not a point"),
        ("solve h8 --rule caro".into(), "choose freestyle, standard or renju"),
        ("solve h8".into(), "--rule"),
        ("solve h8a1i8a2j8a3k8a4l8 --rule renju".into(), "already won"),
        ("solve cut.sgf --rule renju".into(), "cannot read cut.sgf: line 2: the file ends"),
        ("solve missing.sgf --rule renju".into(), "cannot read missing.sgf"),
        ("match level:11 best --rule renju --games 2".into(), "from 1 to 10"),
        ("match nobody best --rule renju --games 2".into(), "cannot run nobody"),
        (contest("--openings bad.txt"), "bad.txt, line 3: opening move 2 (h8)"),
        (contest("--openings junk.txt"), "junk.txt: line 2"),
        (contest("--openings empty.txt"), "no openings"),
        (contest("--opening chess"), "unknown opening"),
        (contest("--size 19"), "15×15"),
        (contest("--clock nan"), "--clock"),
        (contest("--sgf no/such/folder.sgf"), "cannot write no/such/folder.sgf"),
    ] {
        assert_fails(folder.path(), &arguments, cause);
    }
}
