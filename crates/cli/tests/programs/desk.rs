//! `analyse`, `explore`, and making libraries and worksheets with `convert`.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::support::{Running, TIMEOUT, assert_fails, command, run};

fn json_of(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("{arguments} --json")).unwrap().out).unwrap()
}

#[test]
fn analyse_lists_distinct_moves_best_first_and_proves_wins() {
    let folder = &tempfile::tempdir().unwrap();
    let lines =
        json_of(folder.path(), "analyse h8 --rule renju --lines 3 --time 300")["lines"].as_array().unwrap().clone();
    assert!(lines.len() == 3 && lines.iter().all(|line| line["line"][0] == line["point"]));
    assert!(lines.is_sorted_by(|a, b| a["win_rate"].as_f64() >= b["win_rate"].as_f64()));

    let won = json_of(folder.path(), "analyse h8a1i8a3j8a5 --rule standard --lines 1 --exclude g8 --time 100000");
    assert_eq!(
        ["point", "win_rate", "win_in"].map(|key| &won["lines"][0][key]),
        [&json!("k8"), &json!(1.0), &json!(2)]
    );
    assert_fails(folder.path(), "analyse h8 --rule renju --only h8", "--only: h8 cannot be played: it is occupied");
    assert_fails(folder.path(), "analyse h8 --rule renju --fifths", "four stones");
    assert_fails(folder.path(), "analyse h8a1i8a3j8a5k8a7l8 --rule renju", "the game is over");
}

#[test]
fn an_analysis_that_is_killed_has_stored_what_it_found() {
    let folder = &tempfile::tempdir().unwrap();
    let running =
        Running::start(command(folder.path(), "analyse h8h9j10 --rule renju --time 1000000 --database a.sqlite"));
    let depth =
        || json_of(folder.path(), "analyse h8h9f10 --rule renju --time 0 --database a.sqlite")["depth"].as_u64();
    let started = Instant::now();
    while depth() < Some(10) {
        assert!(started.elapsed() < TIMEOUT);
        thread::sleep(Duration::from_millis(100));
    }
    drop(running);
    assert!(depth() >= Some(10));
    fs::write(folder.path().join("notes.txt"), "These are somebody's notes. ".repeat(9)).unwrap();
    assert_fails(folder.path(), "analyse h8 --rule renju --database notes.txt", "cannot use notes.txt: it is damaged");
}

#[test]
fn explore_counts_games_of_several_files_in_the_orientation_asked() {
    let folder = &tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("a.sgf"),
        "(;PB[Ann]RE[B+];B[hh];W[hg];B[jf];W[ig])(;PB[Bo]RE[W+];B[jf];W[hg];B[hh];W[ig])",
    )
    .unwrap();
    fs::write(folder.path().join("b.txt"), "h8 g8 f6 k12").unwrap();
    let found = json_of(folder.path(), "explore a.sgf b.txt --position h8h7j6");
    assert_eq!((&found["games"], &found["moves"][1]["point"]), (&json!(3), &json!("d11")));
    assert_eq!(found["moves"][0], json!({"point": "i7", "games": 2, "black_wins": 1, "draws": 0, "white_wins": 1}));
    assert_eq!(json_of(folder.path(), "explore a.sgf --player ann --color black")["games"], 1);
    assert_eq!(json_of(folder.path(), "explore a.sgf --position a1")["moves"], json!([]));
    assert_fails(folder.path(), "explore a.sgf --position h8h8", "--position: move 2 (h8) cannot be played");
    assert_fails(folder.path(), "explore a.sgf --from 1.2.2025", "is no date");
    assert_fails(folder.path(), "explore a.sgf c.sgf", "cannot read c.sgf");
}

#[test]
fn convert_merges_libraries_and_prints_worksheets() {
    let folder = &tempfile::tempdir().unwrap();
    run(folder.path(), "convert h8h9j10 a.lib").unwrap();
    run(folder.path(), "convert h8h7i6 b.lib").unwrap();
    run(folder.path(), "convert a.lib both.lib --merge b.lib").unwrap();
    assert_eq!(json_of(folder.path(), "explore both.lib --position h8h9")["moves"].as_array().unwrap().len(), 2);
    fs::write(folder.path().join("p.sgf"), "(;RU[renju]AB[hh][ih][jh]AW[aa][ac][ae]PL[B])").unwrap();
    run(folder.path(), "convert p.sgf p.pdf --worksheet 12").unwrap();
    let pdf = fs::read(folder.path().join("p.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"), "the solver's answer is on a page of its own");
    assert_fails(folder.path(), "convert a.lib p.pdf --worksheet 6", "no problems");
}
