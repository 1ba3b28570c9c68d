//! Other programs' real files, which are not the project's to keep.

use std::{fs, path::PathBuf};

use wuzi_record::{read_path, write_sgf};
use wuzi_rules::Rule;

use crate::*;

fn sample(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("WUZI_SAMPLES").expect("WUZI_SAMPLES names the folder")).join(name)
}

fn open(name: &str) -> Collection {
    read_path(&sample(name), &ReadOptions::default()).unwrap()
}

fn files(folders: &[&str]) -> Vec<PathBuf> {
    let all = folders.iter().flat_map(|folder| fs::read_dir(sample(folder)).unwrap());
    all.map(|file| file.unwrap().path()).filter(|path| path.is_file()).collect()
}

fn five(record: &Record) -> Option<Color> {
    record.position_at(record.end(), record.info.rule.unwrap_or(Rule::Freestyle)).outcome()?.winner()
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn every_sample_opens_with_or_without_its_name_and_survives_sgf() {
    for path in files(&["lib", "movestrings", "playok", "pos", "psq", "psq/gomocup2024_freestyle15_stripped", "sgf"]) {
        let games = read_path(&path, &ReadOptions::default()).unwrap_or_else(|problem| panic!("{path:?}: {problem}"));
        for warning in games.warnings() {
            println!("{path:?}: {warning}");
        }
        assert_eq!(main_lines(&read(fs::read(&path).unwrap(), "").unwrap()), main_lines(&games), "{path:?}");
        for record in games.records() {
            assert!(read(write_sgf(&record), "").unwrap().record(0).unwrap() == record, "{path:?}");
        }
    }
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn the_samples_have_their_exact_points() {
    for (name, start) in [
        ("pos/realcore_test.pos", "h8h9h7h6i8g8f7i7g6f5\n"),
        ("pos/4th_is_a_pass.pos", "h8i8g8passj8\n"),
        ("lib/lib_3_is_pass.lib", "h8i9passk8\n"),
        ("psq/gomocup2022_renju_1_0_9_2.psq", "h8i10g5"),
        ("psq/gomotur_0102AIBe01.rec", "k10j11"),
        ("sgf/gm4_moves_without_semicolons.sgf", "h8h7g6g8"),
        ("playok/swap2_games.txt", "h13i13j13h12g10"),
    ] {
        assert!(main_lines(&open(name)).starts_with(start), "{name}");
    }
    let record = open("sgf/lfz084_gbk_declared_utf8.sgf").into_record(0).unwrap();
    assert_eq!(record.node(Record::ROOT).notes().labels.get(point("h8")).unwrap(), "天元");
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn the_libraries_have_their_counts() {
    for (name, expected) in [
        ("lib_documented", [13, 4, 2, 0]),
        ("I7", [2076, 262, 93, 0]),
        ("Allrenjuopenings", [39884, 4223, 953, 0]),
        ("taiwan_130317", [314, 39, 0, 0]),
        ("taiwan_111016", [4620, 1980, 0, 4543]),
        ("large_D11_zuisei", [1151929, 544678, 0, 0]),
    ] {
        let name = format!("lib/{name}.lib");
        let record = open(&name).into_record(0).unwrap();
        let nodes = || record.walk().map(|(id, _)| record.node(id));
        let lacks_root_record = fs::read(sample(&name)).unwrap()[20] != 0;
        let counts = [
            nodes().count() - usize::from(lacks_root_record),
            nodes().filter(|node| node.first_child().is_none()).count(),
            nodes().filter(|node| !node.notes().comment.is_empty()).count(),
            nodes().map(|node| node.notes().labels.iter().count()).sum(),
        ];
        assert_eq!(counts, expected, "{name}");
    }
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn playoks_winners_hold_the_colour_that_made_five() {
    let (games, text) = (open("playok/swap2_games.txt"), fs::read_to_string(sample("playok/swap2_games.txt")).unwrap());
    assert_eq!((games.game_count(), games.warnings()), (266, &[][..]));
    let (mut fives, mut disagreements) = (0, 0);
    for (record, source) in games.records().zip(text.split("[Event").skip(1)) {
        let tag = |name: &str| source.split(&format!("[{name} \"")).nth(1).unwrap().split('"').next().unwrap();
        let body = source.rsplit(']').next().unwrap().split_whitespace().filter(|token| !token.ends_with('.'));
        let choice = body.enumerate().find(|(_, token)| ["black", "white"].contains(token));
        let opener_is_white = choice.is_some_and(|(index, color)| (index % 2 == 0) == (color == "white"));
        assert_eq!(players(&record), if opener_is_white { ["White", "Black"] } else { ["Black", "White"] }.map(tag));
        if let Some(color) = winner(&record) {
            assert_eq!(record.info.players[color], tag(if tag("Result") == "1-0" { "Black" } else { "White" }));
        }
        fives += usize::from(five(&record).is_some());
        disagreements += usize::from(five(&record).is_some_and(|color| Some(color) != winner(&record)));
    }
    assert_eq!((fives, disagreements), (245, 0));
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn each_gomocup_game_has_the_winner_in_its_name() {
    let mut games = files(&["psq", "psq/gomocup2024_freestyle15_stripped"]);
    games.retain(|path| path.to_string_lossy().contains("gomocup20"));
    assert_eq!(games.len(), 64);
    for path in games {
        let record = read_path(&path, &ReadOptions::default()).unwrap().into_record(0).unwrap();
        let named = if path.to_string_lossy().ends_with("_1.psq") { Color::Black } else { Color::White };
        assert_eq!((winner(&record), five(&record).unwrap_or(named)), (Some(named), named), "{path:?}");
    }
}
