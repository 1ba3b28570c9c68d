//! Other programs' real files, which are not the project's to keep.

use std::fs;

use wuzi_record::write_sgf;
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
    let folders = ["lib", "more", "movestrings", "playok", "pos", "psq", "psq/gomocup2024_freestyle15_stripped", "sgf"];
    for path in files(&folders) {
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

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn the_samples_text_reads_the_same_in_english_and_in_chinese() {
    for language in [None, Some("en"), Some("zh-CN")] {
        let mut options = ReadOptions::default();
        options.language = language.map(Into::into);
        for (name, text) in [
            ("lib/Allrenjuopenings.lib", "欢迎使用"),
            ("sgf/lfz084_gbk_declared_utf8.sgf", "天元"),
            ("more/big5_403_with_answers.txt", "雙活三"),
            ("more/gm5_zjrenju.sgf", "浙江五子教室"),
            ("more/lfz084_6x6.json", "六路连珠"),
        ] {
            let record = read_path(&sample(name), &options).unwrap().into_record(0).unwrap();
            assert!(write_sgf(&record).contains(text), "{name} in {language:?}");
        }
    }
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn each_chinese_diagram_has_its_stones_and_the_side_of_its_heading() {
    let name = "more/big5_403_with_answers.txt";
    let (mut expected, mut stones, mut side) = (Vec::new(), [Vec::new(), Vec::new()], Color::Black);
    for line in encoding_rs::BIG5.decode(&fs::read(sample(name)).unwrap()).0.lines() {
        if line.contains("黑先") || line.contains("白先") {
            side = if line.contains("黑先") { Color::Black } else { Color::White };
        } else if line.contains(['┼', '┬', '┴']) {
            for (column, cell) in ('a'..).zip(line[2..].chars()) {
                if let Some(color) = ['●', '○'].iter().position(|&stone| stone == cell) {
                    stones[color].push(point(&format!("{column}{}", line[..2].trim_start_matches('0'))));
                }
            }
            if line.starts_with("01") {
                expected.push(describe(std::mem::take(&mut stones), side));
            }
        }
    }
    assert_eq!(expected.len(), 400);
    assert_eq!(open(name).records().map(|record| board(&record)).collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn each_puzzle_has_the_stones_and_the_side_of_its_json() {
    let mut sets = files(&["puzzles", "more"]);
    sets.retain(|path| path.extension().unwrap() == "json");
    let mut count = 0;
    for path in sets {
        let set: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let expected = set["puzzles"].as_array().unwrap().iter().filter_map(|puzzle| {
            let field = |key: &str| puzzle.get(key).unwrap_or(&set["defaultSettings"][key]);
            let lowered = 15 - field("size").as_i64().unwrap_or(15) as i32;
            let list = |key: &str| {
                let points = wuzi_rules::parse_moves(field(key).as_str().unwrap_or("")).unwrap().into_iter();
                points.map(|point| Point::new(point.column(), point.row() - lowered).unwrap()).collect::<Vec<_>>()
            };
            let mut stones = [list("blackStones"), list("whiteStones")];
            for (ply, point) in list("stones").into_iter().enumerate() {
                stones[ply % 2].push(point);
            }
            (*field("mode") != 0)
                .then(|| describe(stones, if *field("side") == 2 { Color::White } else { Color::Black }))
        });
        let games = read_path(&path, &ReadOptions::default()).unwrap();
        assert_eq!(games.records().map(|record| board(&record)).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
        count += games.game_count();
    }
    assert_eq!(count, 1336);
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn rapfis_database_holds_the_positions_of_the_library_it_was_made_from() {
    let [library, converted] = ["more/taiwan_121125.lib", "more/from_121125.db"].map(open);
    assert_eq!((converted.game_count(), converted.warnings()), (1, &[][..]));
    let [library, converted] = [library, converted].map(|games| database::positions(&games.record(0).unwrap()));
    assert!(library.len() > 300 && library == converted);
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn showrenjus_and_zjrenjus_games_have_their_exact_points() {
    let games = "h8h9f9i11h10i8i9j8i10j11\nh8h9f9i11h10i8i9j8i10\nh8\nh8j7i9k7h9k8j8k9\n";
    assert_eq!(main_lines(&open("more/nocomments.bdt")), games);
    assert_eq!(main_lines(&open("more/gm5_zjrenju.sgf")), "h8h9h6i10i6i9g9g8j11i7i8\n");
}
