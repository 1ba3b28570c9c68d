//! Small files in the forms that other programs and sites write.

use wuzi_record::{Cause, read_pasted};
use wuzi_rules::{Protocol, Rule};

use crate::*;

const GAME: &str = "h8i9j7i7i8g8j8\n";

/// Opens a fixture, and checks that it reads the same without its name.
fn open(name: &str, format: Format) -> Collection {
    let (games, unnamed) = (open_fixture(name), read(std::fs::read(fixture(name)).unwrap(), "").unwrap());
    assert!(games.records().eq(unnamed.records()), "{name}");
    assert_eq!(games.format(), format, "{name}");
    games
}

#[test]
fn games_have_their_exact_moves() {
    for (name, format, expected) in [
        ("yixin.sav", Format::YixinSave, GAME),
        ("yixin_edge.sav", Format::YixinSave, "h8a9j7\n"),
        ("numbered_blank_line.txt", Format::Moves, "g7h8f9i6k10e5\n"),
        ("gm5.sgf", Format::Sgf, "h8i9j7\n"),
        ("playok_60.txt", Format::PlayOk, "h8h9i8i9j8j9k8k9l8\n"),
        ("ccgc.txt", Format::Ccgc, GAME),
        ("portal_v1.txt", Format::Link, GAME),
        ("portal_v2.txt", Format::Link, GAME),
        ("note_game.txt", Format::Link, GAME),
        ("markdown_link.txt", Format::Link, "h8i9j7\n"),
        ("one_game.bdt", Format::Bdt, "h8h9f9\n"),
    ] {
        let games = open(name, format);
        assert_eq!((main_lines(&games).as_str(), games.warnings()), (expected, &[][..]), "{name}");
    }
}

#[test]
fn positions_are_stones_and_not_moves() {
    for (name, format, count) in [
        ("colour_lists.txt", Format::StoneLists, 1),
        ("colour_lists_zh.txt", Format::StoneLists, 1),
        ("braces_code.txt", Format::StoneLists, 1),
        ("slash_code.txt", Format::StoneLists, 1),
        ("tool_link_setup.txt", Format::Link, 1),
        ("note_setup.txt", Format::Link, 1),
        ("puzzle_lists.json", Format::Puzzles, 1),
        ("diagram_ascii.txt", Format::Diagram, 1),
        ("diagram_box.txt", Format::Diagram, 1),
        ("diagram_with_answer.txt", Format::Diagram, 2),
    ] {
        let boards: Vec<_> = open(name, format).records().map(|record| (board(&record), moves(&record))).collect();
        assert_eq!(boards, vec![(POSITION.to_owned(), String::new()); count], "{name}");
    }
}

#[test]
fn a_puzzle_has_its_own_side_to_move_and_its_own_board() {
    assert_eq!(board(&open_fixture("puzzle_side.json").record(0).unwrap()), "a1 a3 a5 / h8 i8 j8, White");
    let set = r#"{"defaultSettings": {"size": 6, "side": 2, "title": "Small"},
        "puzzles": [{"mode": 0}, {"stones": "A15F10"}, {"blackStones": "C12", "side": 1, "rule": 1, "title": "Own"}]}"#;
    let games = read_pasted(set).unwrap();
    let facts = |record: &Record| (board(record), record.size().width(), record.info.rule, record.info.title.clone());
    assert_eq!(facts(&games.record(0).unwrap()), ("a6 / f1, White".into(), 6, None, "Small 1".into()));
    assert_eq!(facts(&games.record(1).unwrap()), ("c3 / , Black".into(), 6, Some(Rule::Standard), "Own".into()));
    for alone in [r#"{"side":2,"stones":"A1H8"}"#, r#"[{"side":"2","size":15.0,"stones":"A1H8"}]"#] {
        assert_eq!(board(&one(alone)), "a1 / h8, White");
    }
    assert_eq!(board(&one(r#"[["H8,1","I9,2","J9,2"]]"#)), "h8 / i9 j9, Black");
    assert!(matches!(read_pasted("{side:2,stones:'A1H8'}").unwrap_err().cause, Cause::BadJson(_)));
}

#[test]
fn a_rule_is_set_only_where_the_source_names_one() {
    let rule = |games: Collection| games.into_record(0).map(|record| (record.info.rule, record.info.protocol)).unwrap();
    assert_eq!(rule(open_fixture("classic.rif")), (Some(Rule::Renju), Some(Protocol::Rif)));
    assert_eq!(rule(open_fixture("puzzle_lists.json")), (Some(Rule::Renju), None));
    let library = write([one("h8i9")], Format::RenLib).unwrap().bytes;
    assert_eq!(rule(read(library, "").unwrap()), (Some(Rule::Renju), None));
    for name in ["yixin.sav", "colour_lists.txt", "ccgc.txt", "gm5.sgf", "portal_v2.txt", "diagram_ascii.txt"] {
        assert_eq!(rule(open_fixture(name)), (None, None), "{name}");
    }
}

#[test]
fn a_yixin_save_has_its_height_first_and_must_hold_its_count() {
    let wide = one("10\n20\n2\n0 19\n9 0\n");
    assert_eq!((moves(&wide).as_str(), wide.size().width(), wide.size().height()), ("t10 a1", 20, 10));
    for (text, message) in [
        ("15\n15\n3\n7 7\n6 8\n", "line 3: the file counts 3 moves but holds 2"),
        ("15\n15\n1\n7 15\n", "line 4, move 1: \"7 15\" is not a point on this board"),
        ("15\n15\n2\n7 7\n7 7\n", "line 5, move 2: h8 is occupied"),
        ("99\n99\n1\n7 7\n", "line 1: \"99×99\" is not a board of 5 to 22 points a side"),
    ] {
        assert_eq!(read(text, "a.sav").unwrap_err().to_string(), message);
    }
}

#[test]
fn a_link_opens_on_what_it_shows() {
    let record = one("https://renju-note.com/#g:H8I9J7,c:1,o:i");
    let view = record.view_at(record.initial_node());
    assert_eq!((moves(&record).as_str(), view.move_count, view.stones[0].color), ("h8 i9 j7", 1, Color::White));
    let record = one("https://example.org/renju.html#H8I9%A1%B2%15%0");
    assert_eq!((board(&record).as_str(), record.initial_node()), ("a1 h8 / b2 i9, Black", record.end()));
    assert_eq!(board(&one("https://example.org/renju.html#&A15B14&F10&6&0")), "a6 b5 / f1, White");
}

#[test]
fn an_exported_psq_has_human_seats_and_keeps_its_names() {
    for names in [["Ann", "C:\\engine.exe"], ["", "1"], ["homo-x", "-1"]] {
        let mut record = one("h8i9");
        record.info.players = wuzi_rules::ByColor::new(names[0].into(), names[1].into());
        let text = String::from_utf8(write([&record], Format::Psq).unwrap().bytes).unwrap();
        assert!(text.lines().skip(3).take(2).all(|seat| seat.starts_with("homo-")), "{text}");
        assert_eq!(players(&one(&text)), names);
    }
}
