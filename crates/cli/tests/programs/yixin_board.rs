//! `pbrain-wuzi` as Yixin-Board drives it. Points are named as its screen shows them, and sent with the row first.

use std::collections::BTreeSet;

use wuzi_rules::{Point, Position, Rule, Size, equivalent_offers, parse_moves};

use crate::brain::Brain;

/// Black has an open three from H8 to J8, and is to move.
const THREE: &str = "h8 a1 i8 a3 j8 a5";

struct Gui {
    brain: Brain,
    start: &'static str,
}

fn points(names: &str) -> Vec<Point> {
    parse_moves(names).unwrap()
}

fn sent(point: Point) -> String {
    format!("{},{}", 14 - point.row(), point.column())
}

/// The lines that list `names`, and `done`.
fn list(names: &str) -> String {
    points(names).into_iter().map(|point| sent(point) + "\n").chain(["done".into()]).collect()
}

/// As [`list`], for every other point.
fn all_but(names: &str) -> String {
    let others = Size::STANDARD.points().filter(|point| !points(names).contains(point));
    list(&others.map(|point| point.to_string()).collect::<String>())
}

/// The points of `row,column` or `row column` pairs.
fn shown(text: &str) -> Vec<Point> {
    let numbers: Vec<i32> = text.split([' ', ',']).map(|number| number.parse().unwrap()).collect();
    numbers.chunks_exact(2).map(|pair| Size::STANDARD.point_from_top(pair[1], pair[0]).unwrap()).collect()
}

/// What follows `prefix` in the lines that have it.
fn after<'a>(prefix: &str, lines: &'a [String]) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(prefix)).collect()
}

fn played(lines: &[String]) -> Vec<Point> {
    lines.iter().filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).flat_map(|line| shown(line)).collect()
}

impl Gui {
    fn launch(start: &'static str, detail: u8, rule: u8) -> Gui {
        let mut gui = Gui { brain: Brain::launch(), start };
        let greeting = gui.exchange(&format!(
            "info show_detail {detail}\nyxshowinfo\n{start}\nINFO max_node 60000\nINFO timeout_match 100000000\n\
             INFO timeout_turn 2000000\nINFO max_depth 225\nINFO hash_size 4096\nINFO rule {rule}"
        ));
        assert_eq!(greeting.last().unwrap(), "OK");
        gui
    }

    fn dhbloo(rule: u8) -> Gui {
        Gui::launch("start 15", 3, rule)
    }

    fn original(rule: u8) -> Gui {
        Gui::launch("START 15 15", 1, rule)
    }

    /// Everything that the brain writes in answer to `lines`.
    fn exchange(&mut self, lines: &str) -> Vec<String> {
        self.brain.send(format!("{lines}\nabout"));
        std::iter::repeat_with(|| self.brain.program.read()).take_while(|line| !line.starts_with("name=")).collect()
    }

    /// Sets the board up as Yixin-Board does before every analysis, and sends `command`.
    fn at(&mut self, moves: &str, command: &str) -> Vec<String> {
        let moves = points(moves);
        let line = |(ply, &point): (usize, &Point)| format!("{},{}\n", sent(point), 1 + (moves.len() - ply) % 2);
        let stones: String = moves.iter().enumerate().map(line).collect();
        let mut lines = self.exchange(&format!("{}\nyxboard\n{stones}done\n{command}", self.start));
        assert_eq!(lines.remove(0), "OK");
        lines
    }

    fn best(&mut self, moves: &str) -> Vec<Point> {
        played(&self.at(moves, "yxnbest 1"))
    }
}

#[test]
fn the_log_names_the_move_that_is_shown() {
    for mut gui in [Gui::dhbloo(0), Gui::original(0)] {
        let lines = gui.at("h13 g13 i13 a1 j13 a3 k13 a5", "yxnbest 2");
        assert_eq!(played(&lines), points("l13"));
        assert!(after("MESSAGE Depth", &lines)[0].ends_with("| L13"), "{lines:?}");
        assert_eq!(after("MESSAGE REALTIME PV ", &lines).last(), Some(&"L13"));
    }
}

#[test]
fn a_board_that_is_not_square_has_its_width_first_and_its_rows_first() {
    let mut gui = Gui::original(0);
    let row = "0,15,1\n0,14,2\n0,16,1\n9,0,2\n0,17,1\n9,2,2\n0,18,1\n9,4,2";
    let lines = gui.exchange(&format!("start 20 10\nboard\n{row}\ndone"));
    assert_eq!(lines.last().unwrap(), "0,19");
    assert!(after("MESSAGE Depth", &lines)[0].ends_with("| T10"), "{lines:?}");
}

#[test]
fn swap2_is_answered_at_each_step() {
    let mut gui = Gui::original(1);
    let lines = gui.at(THREE, "yxswap2step1");
    let stones = [1, 2, 3].map(|number| shown(after(&format!("MESSAGE SWAP2 MOVE{number} "), &lines)[0])[0]);
    assert_eq!((BTreeSet::from(stones).len(), lines.len()), (3, 3));
    assert_eq!(gui.at("h8 a15 i7", "yxswap2step2"), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(gui.at("a15 h8 o1", "yxswap2step2"), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(gui.at("h8 a15 i7 o15 i8", "yxswap2step3"), ["MESSAGE SWAP2 SWAP2 YES"]);
    assert_eq!(gui.at("a15 h8 o1 i7 a1", "yxswap2step3"), ["MESSAGE SWAP2 SWAP2 NO"]);
}

#[test]
fn soosyrv_is_answered_at_each_step() {
    let mut gui = Gui::dhbloo(2);
    let lines = gui.exchange("yxsoosorvstep1");
    for (number, reach) in [(1, 0), (2, 1), (3, 2)] {
        let stone = shown(after(&format!("MESSAGE SOOSORV MOVE{number} "), &lines)[0])[0];
        assert!(stone.distance(Size::STANDARD.center()) <= reach, "{lines:?}");
    }
    let mut step = |command: &str, moves| gui.exchange(&format!("yxsoosorvstep{command}\n{}", list(moves)));
    assert_eq!(step("2", "h8 a1 i8"), ["MESSAGE SOOSORV SWAP1 YES"]);
    assert_eq!(step("2", "a1 h8 o15"), ["MESSAGE SOOSORV SWAP1 NO"]);

    let lines = step("3", "h8 h9 j10");
    let (fourth, count) = after("MESSAGE SOOSORV MOVE4 ", &lines)[0].rsplit_once(' ').unwrap();
    assert!(!points("h8 h9 j10").contains(&shown(fourth)[0]) && (1..=8).contains(&count.parse().unwrap()));

    assert_eq!(step("4 1", "h8 h9 i9 a1"), ["MESSAGE SOOSORV SWAP2 NO"]);
    assert_eq!(step("4 8", "a1 h8 o15 i8"), ["MESSAGE SOOSORV SWAP2 YES"]);

    let lines = step("5 8", "h8 h9 i8 i9");
    let ["REFRESH", offers @ .., "DONE"] = &after("MESSAGE SOOSORV MOVE5 ", &lines)[..] else { panic!("{lines:?}") };
    let position = Position::from_moves(Rule::Renju, Size::STANDARD, &points("h8 h9 i8 i9")).unwrap();
    let classes = offers.iter().map(|offer| equivalent_offers(position.board(), shown(offer)[0]).into_iter().min());
    assert_eq!((offers.len(), classes.collect::<BTreeSet<_>>().len()), (8, 8));

    // Yixin-Board lets a person offer mirror images.
    assert_eq!(step("6", "h8 h9 i8 i9 g9 a2 j9"), ["MESSAGE SOOSORV MOVE5C 13 0"]);
}

#[test]
fn balancing_plays_one_or_two_moves_near_the_target() {
    let mut gui = Gui::dhbloo(1);
    let mut score = |command, count| {
        let lines = gui.at("h8 h9", &format!("INFO max_node 400000\n{command}"));
        assert_eq!(shown(lines.last().unwrap()).len(), count);
        after("INFO EVAL ", &lines).last().unwrap().parse::<i32>().unwrap()
    };
    assert!(score("yxbalanceone 0", 1).abs() < 80);
    assert!(score("yxbalanceone 300", 1).abs_diff(300) < 100);
    assert!(score("yxbalancetwo -150", 2).abs_diff(-150) < 80);

    let lines = Gui::original(1).at("h8 h9", "yxbalancetwo 0");
    assert!(lines[lines.len() - 2..].iter().all(|line| shown(line).len() == 1), "the original reads a move a line");
}

#[test]
fn a_move_after_an_analysis_is_still_the_persons() {
    let mut gui = Gui::dhbloo(0);
    let blocked = format!("yxblock\n{}", all_but("o15 o13"));
    let lines = gui.at("h8 g8 i8 a1 j8 a3", &format!("{blocked}\nyxbalancetwo 0"));
    assert_eq!(BTreeSet::from_iter(played(&lines)), BTreeSet::from_iter(points("o15 o13")));
    // The person, as Black, makes a four at K8, which leaves White one move.
    assert_eq!(played(&gui.exchange("yxblockreset\nturn 7,10")), points("l8"));
}

#[test]
fn the_defence_scan_marks_each_losing_move_once_and_plays_a_defence() {
    let mut gui = Gui::dhbloo(0);
    let lines = gui.at("h8 h9 i8 i9 k8", "INFO max_depth 4\nINFO max_node -1\nyxsearchdefend");
    let lost: Vec<Point> = after("MESSAGE REALTIME LOSE ", &lines).into_iter().flat_map(shown).collect();
    let defences = points("g8 j8 l8");
    assert_eq!((lost.len(), BTreeSet::from_iter(&lost).len()), (217, 217));
    assert!(defences.iter().all(|defence| !lost.contains(defence)) && defences.contains(&played(&lines)[0]));
    assert_eq!(after("MESSAGE Moves not shown to lose: ", &lines), ["3 of 220"]);
    assert_eq!(after("INFO NUMPV ", &lines).last(), Some(&"220"));
}

#[test]
fn a_block_lasts_until_it_is_undone() {
    let mut gui = Gui::original(0);
    assert_eq!(gui.exchange(&format!("yxblock\n{}", list("g8"))), [""; 0]);
    assert_eq!([gui.best(THREE), gui.best(THREE)], [points("k8"), points("k8")]);
    gui.exchange(&format!("yxblock\n{}\nyxblockundo\n{}", list("k8"), list("g8")));
    assert_eq!(gui.best(THREE), points("g8"));

    let four = "h8 g8 i8 a1 j8 a3 k8 a5";
    let lines = gui.at(four, &format!("yxblock\n{}\nyxnbest 1", all_but("")));
    assert_eq!((played(&lines), after("MESSAGE Every move is blocked", &lines).len()), (points("l8"), 1));
    assert_eq!(after("MESSAGE Every", &gui.at(four, "yxblockreset\nyxnbest 1")), [""; 0]);
}

#[test]
fn a_blocked_path_applies_only_after_its_own_moves() {
    let mut gui = Gui::dhbloo(0);
    let closed_three = "h8 g8 i8 g9 j8 g7";
    let wins = |gui: &mut Gui, moves| after("INFO EVAL ", &gui.at(moves, "yxnbest 1")).last() == Some(&"+M3");
    let path = list(&format!("{closed_three} k8 l8"));
    assert_eq!(gui.exchange(&format!("yxblockpath\n{path}\nyxblockpath\n21,21\ndone")), [""; 0]);
    assert!(wins(&mut gui, closed_three) && wins(&mut gui, "j8 g7 i8 g9 h8 g8"));
    assert!(!wins(&mut gui, "h8 g8 i8 g9 j8 f7"));
    for undo in [format!("yxblockpathundo\n{path}"), format!("yxblockpath\n{path}\nyxblockpathreset")] {
        gui.exchange(&undo);
        assert!(!wins(&mut gui, closed_three));
    }
}

#[test]
fn database_queries_are_quietly_empty_and_no_path_or_comment_is_taken_for_a_command() {
    let mut gui = Gui::dhbloo(0);
    for query in ["all", "allt", "one", "text"] {
        assert_eq!(gui.exchange(&format!("yxquerydatabase{query}\n{}", list("h8 i9"))), [""; 0]);
    }
    for edit in [
        "yxedittextdatabase \"a \\\"\nend\nbegin \\\\\"7,7\n6,8\ndone".into(),
        "yxsetdatabase\nend".into(),
        format!("yxedittextdatabase \"{}\nend\"done", "long ".repeat(2000)),
        "yxeditlabeldatabase 7,7 A\n7,7\ndone".into(),
        "yxlibtodb\nbegin".to_owned(),
    ] {
        assert_eq!(
            gui.exchange(&format!("{edit}\n{edit}")),
            ["MESSAGE Wuzi keeps no database, so nothing was changed."]
        );
    }
}

#[test]
fn the_hash_table_is_saved_and_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my table");
    let mut gui = Gui::dhbloo(0);
    let mut ask = |command: &str| gui.at("h8 i9", &format!("{command}\n{}", path.display())).pop().unwrap();
    assert!(ask("yxhashload").starts_with("ERROR cannot read"));
    let saved = ask("yxnbest 1\nyxhashdump");
    assert_eq!(ask("yxhashclear\nyxhashload"), saved.replace("Saved", "Loaded"));
    std::fs::write(&path, "a shopping list").unwrap();
    assert!(ask("yxhashload").ends_with("not a Wuzi table"));
    assert_ne!(gui.exchange("yxshowhashusage"), gui.exchange("yxhashclear\nyxshowhashusage"));
}
