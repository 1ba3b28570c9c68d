use std::time::Duration;

use wuzi_record::{Record, read_sgf, write_sgf};
use wuzi_rules::{Action, Color, Protocol, Rule, parse_moves};
use wuzi_table::{Actor, BySeat, Command, Fault, Seat, Setup, Table};

fn one(text: &str) -> Record {
    read_sgf(text.as_bytes()).unwrap().remove(0)
}

fn moves(record: &Record) -> String {
    let played = record.main_line().filter_map(|node| node.played);
    played.map(|played| played.point.map_or("pass".into(), |point| point.to_string())).collect::<Vec<_>>().join(" ")
}

#[test]
fn points_count_from_the_top_and_tt_is_a_pass_only_on_small_boards() {
    assert_eq!(moves(&one("(;B[aa];W[ao];B[ig];W[tt];B[])")), "a15 a1 i9 pass pass");
    assert_eq!(moves(&one("(;B[tt]W[aa]SZ[20])")), "t1 a20");
}

#[test]
fn the_referees_games_replay_to_their_results() {
    let records = read_sgf(include_bytes!("../../../testdata/referee-games.sgf")).unwrap();
    assert_eq!(records.len(), 10);
    let mut fives = 0;
    for record in records {
        assert_eq!(record.info.rule, Some(Rule::Renju));
        if let Some(winner) = record.final_position(Rule::Renju).unwrap().outcome().and_then(|end| end.winner()) {
            assert_eq!(record.info.result.as_ref().unwrap().winner, Some(winner));
            fives += 1;
        }
        assert_eq!(one(&write_sgf(&record)), record);
    }
    assert!(fives >= 5);
}

#[test]
fn set_up_stones_variations_text_and_unknown_properties_survive() {
    let record =
        one("note (not this) (;XY[1][2]PB[五子 \\] \\\\]AB[aa:bb]AW[cc]PL[B]C[a\r\nb\\\nc](;B[hh];W[ig])(;B[gg]))");
    assert_eq!(record.info.players[Color::Black], "五子 ] \\");
    assert_eq!(record.node(Record::ROOT).comment, "a\nbc");
    assert_eq!(record.node(Record::ROOT).children().len(), 2);
    assert_eq!(record.final_position(Rule::Freestyle).unwrap().board().stone_count(), 7);
    assert!(write_sgf(&record).contains("XY[1][2](;B[hh];W[ig])(;B[gg]))"));
    assert_eq!(one(&write_sgf(&record)), record);

    let to_move = |text| one(text).final_position(Rule::Renju).unwrap().to_move();
    assert_eq!([to_move("(;AB[hh])"), to_move("(;AB[hh]PL[B])")], [Color::White, Color::Black]);
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let text = "\u{feff}(;PW[白];B[hh])";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_sgf(&utf16).unwrap(), [one(&text[3..])]);
    assert_eq!(one(text), one(&text[3..]));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (bytes, message) in [
        (&b""[..], "line 1: there is no SGF game, which would begin with \"(;\""),
        (b"(;B[hh]\n;W[h", "line 2: the file ends in the middle of a game"),
        (b"(;SZ[9]\r;B[jj])", "line 2: [jj] is not a point on this board"),
        (b"(;SZ[99])", "line 1: SZ[99] is not a board of 5 to 22 points a side"),
        (b"(;GM[3])", "line 1: GM[3] is not five-in-a-row"),
        (b"(;B;)", "line 1: the property B has no value"),
        (b"(;B[hh]])", "line 1: ']' is out of place"),
        (b"(;\nC[\xce\xe5\xd7\xd3])", "line 2: the text is neither UTF-8 nor UTF-16"),
    ] {
        assert_eq!(read_sgf(bytes).unwrap_err().to_string(), message);
    }
    let twice = one("(;B[hh];W[hh])").final_position(Rule::Renju).unwrap_err();
    assert_eq!(twice.to_string(), "move 2 (h8) cannot be played: it is occupied");
}

#[test]
fn deep_nesting_needs_no_stack() {
    let text = format!("(;{}{}", "(;C[x])(;".repeat(100_000), ")".repeat(100_001));
    assert_eq!(one(&write_sgf(&one(&text))), one(&text));
}

#[test]
fn a_tables_game_names_the_players_by_their_last_colours_and_says_why_it_ended() {
    let mut setup = Setup::new(Rule::Standard);
    (setup.protocol, setup.stones) = (Protocol::Swap, parse_moves("h8 i9 a1").unwrap());
    let mut table = Table::new(setup, Duration::ZERO).unwrap();
    let swap = Command::Act { turn: table.game().turn(), action: Action::Swap };
    table.handle(Duration::ZERO, Actor::Seat(Seat::Second), swap).unwrap();
    table.handle(Duration::ZERO, Actor::Host, Command::Forfeit { seat: Seat::First, fault: Fault::Crashed }).unwrap();
    let text = write_sgf(&Record::of_game(table.game(), &BySeat { first: "one".into(), second: "two".into() }));
    assert!(
        text.ends_with("RU[standard]PB[two]PW[one]RE[B+Forfeit];B[hh];W[ig];B[ao]C[one lost: stopped running.])\n")
    );
}

#[test]
#[ignore = "needs the samples that WUZI_SAMPLES names"]
fn other_programs_files_survive_a_round_trip() {
    let folder = std::path::Path::new(&std::env::var_os("WUZI_SAMPLES").unwrap()).join("sgf");
    let files = std::fs::read_dir(folder).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let records: Vec<Record> =
        files.filter(|bytes| str::from_utf8(bytes).is_ok()).flat_map(|bytes| read_sgf(&bytes).unwrap()).collect();
    assert!(records.len() >= 7);
    records.iter().for_each(|record| assert_eq!(&one(&write_sgf(record)), record));
}
