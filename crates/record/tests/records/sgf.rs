use wuzi_record::{Cause, Limit, Record, copy_position, read_pasted, write_sgf};
use wuzi_rules::{Color, Protocol, Rule};

use crate::*;

#[test]
fn points_count_from_the_top_and_tt_is_a_pass_only_on_small_boards() {
    assert_eq!(moves(&one("(;B[aa];W[ao];B[ig];W[tt];B[])")), "a15 a1 i9 pass pass");
    assert_eq!(moves(&one("(;B[tt]W[aa]SZ[20])")), "t1 a20");
}

#[test]
fn the_referees_games_replay_to_their_results() {
    let games = read(include_bytes!("../../../../testdata/referee-games.sgf"), "").unwrap();
    assert_eq!(games.game_count(), 10);
    let mut fives = 0;
    for record in games.records() {
        assert_eq!(record.info.rule, Some(Rule::Renju));
        if let Some(five) = record.position_at(record.end(), Rule::Renju).outcome().and_then(|end| end.winner()) {
            assert_eq!(winner(&record), Some(five));
            fives += 1;
        }
        assert_eq!(one(write_sgf(&record)), *record);
    }
    assert!(fives >= 5);
}

#[test]
fn set_up_stones_variations_text_and_unknown_properties_survive() {
    let record =
        one("note (not this) (;XY[1][2]PB[五子 \\] \\\\]AB[aa:bb]AW[cc]PL[B]C[a\r\nb\\\nc](;B[hh];W[ig])(;B[gg]))");
    assert_eq!(record.info.players[Color::Black], "五子 ] \\");
    assert_eq!(record.node(Record::ROOT).notes().comment, "a\nbc");
    assert_eq!(record.view_at(record.end()).board.stone_count(), 7);
    assert!(write_sgf(&record).contains("XY[1][2](;B[hh];W[ig])(;B[gg]))"));
    assert_eq!(one(write_sgf(&record)), record);

    let to_move = |text| one(text).view_at(Record::ROOT).to_move;
    let set_ups = ["(;AB[hh])", "(;AB[hh]PL[B])", "(;AB[hh];B[aa])"];
    assert_eq!(set_ups.map(to_move), [Color::White, Color::Black, Color::Black]);
}

#[test]
fn the_dialects_of_other_programs_are_understood() {
    let orc = one("(;\n5A[gg][j6][]GN[a-b(B) : RIF rule]RE[B+Draw]\n;B[hh];W[hg];B[jf];W[ig];B[gg];)\n---");
    assert_eq!((orc.info.rule, orc.info.protocol, winner(&orc)), (Some(Rule::Renju), Some(Protocol::Rif), None));
    let fourth = orc.main_line().nth(4).unwrap();
    assert_eq!(orc.node(fourth).notes().offers().collect::<Vec<_>>(), [point("g9"), point("j6")]);
    assert_eq!(one(write_sgf(&orc)), orc);

    let banbu = one("(;RU[Soosyrv-8]DT[2021.11.04 18:40:20]B[hh]W[hi]B[gj])");
    assert_eq!((moves(&banbu).as_str(), banbu.info.protocol), ("h8 h7 g6", Some(Protocol::Soosyrv8)));
    assert_eq!([banbu.info.date, banbu.info.time], ["2021-11-04", "18:40:20"]);

    let golem = one("(;FF[4]RE[B];B[hh];W[swap];W[ig];B[jj];W[resign])");
    assert_eq!((moves(&golem).as_str(), winner(&golem)), ("h8 i9 j6", Some(Color::Black)));
    for text in ["(;gm[4]sz[15];b[HH];w[IG])", "（；Ｂ［ｈｈ］；Ｗ［ｉｇ］）", "(GM[4];Black[hh];White[ig])"]
    {
        assert_eq!(moves(&one(text)), "h8 i9", "{text}");
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, message) in [
        ("", "it is empty"),
        ("(;B[hh]\n;W[h", "line 2: the file ends in the middle of a game"),
        ("(;SZ[9]\r;B[jj])", "line 2, move 1: \"jj\" is not a point on this board"),
        ("(;SZ[99])", "line 1: \"99\" is not a board of 5 to 22 points a side"),
        ("(;GM[3])", "line 1: game type 3 is not five-in-a-row"),
        ("(;B;)", "line 1: the property B has no value"),
        ("(;B[hh]])", "line 1: \"]\" is out of place"),
    ] {
        assert_eq!(read(text, "").unwrap_err().to_string(), message);
    }
}

#[test]
fn a_move_on_a_stone_costs_only_its_branch() {
    let games = read("(;B[hh](;W[ig]\n;B[hh];W[ig](;B[aa])(;B[bb]))(;W[gg];AE[hh];B[hh]))", "").unwrap();
    assert_eq!(warnings(&games), ["line 2, move 3: h8 is occupied; what follows from there is skipped"]);
    assert_eq!(*games.record(0).unwrap(), one("(;B[hh](;W[ig])(;W[gg];AE[hh];B[hh]))"));
}

#[test]
fn one_bad_game_does_not_cost_the_rest() {
    for bad in
        [";B[zz](;W[aa])(;W[bb]))", ";B[hh];W[", ";B[hh];W[ig]", ";B[hh]C[open", ";B[hh]?;W[ig])", "SZ[2])", "C["]
    {
        let games = read(format!("(;GM[4];B[aa])\n(;GM[4]{bad}\n(;GM[4]FF[4];B[oo])\n(;B[ao])"), "").unwrap();
        assert_eq!(main_lines(&games), "a15\no1\na1\n", "{bad}");
        assert!(matches!(&warnings(&games)[..], [only] if only.starts_with("game 2, line")), "{bad}");
    }
}

#[test]
fn nesting_needs_no_stack_and_has_a_limit() {
    let nested = |depth| format!("(;{}{}", "(;C[x])(;".repeat(depth), ")".repeat(depth + 1));
    let deepest = one(nested(Limit::Depth.most()));
    assert_eq!(one(write_sgf(&deepest)), deepest);
    assert_eq!(read(nested(100_000), "").unwrap_err().cause, Cause::OverLimit(Limit::Depth));
}

#[test]
fn roots_inside_values_are_not_read_over_and_over() {
    let text = "(;GM[4]C[".repeat(50_000) + "x]?";
    assert_eq!(read(text, "").unwrap_err().cause, Cause::Unexpected("?".into()));
}

#[test]
fn a_file_of_empty_games_takes_little_memory() {
    const GAMES: usize = 1 << 14;
    let text = "(;)\n".repeat(GAMES);
    let used = allocation_counter::measure(|| assert_eq!(read(&text, "").unwrap().game_count(), GAMES));
    assert!(used.bytes_max < 100 * GAMES as u64, "{used:?}");
}

#[test]
fn each_game_of_a_file_is_as_it_would_be_alone() {
    let texts = ["(;PB[a];B[hh])", "(;)", "(;SZ[9];B[aa]C[x](;W[bb])(;W[cc]))", "(;PB[a])", "(;PB[a];B[aa])", "(;)"];
    let games = read(texts.concat(), "").unwrap();
    assert_eq!(games.records().map(|record| record.into_owned()).collect::<Vec<_>>(), texts.map(one));
    assert_eq!((games.search("a"), games.record(texts.len())), (vec![0, 3, 4], None));
    assert_eq!(games.into_record(2), Some(one(texts[2])));
}

#[test]
fn a_copied_position_pastes_as_the_same_position() {
    let plain = one("(;B[hh]C[private];W[ig])");
    assert_eq!(copy_position(&plain, plain.end()), "h8i9");
    for text in ["(;AB[hh]AW[aa][bb]PL[W])", "(;B[hh];W[];B[ig])", "(;SZ[19];B[hh])", "(;B[hh]PL[B])", "(;)"] {
        let record = one(text);
        let pasted = read_pasted(&copy_position(&record, record.end())).unwrap().into_record(0).unwrap();
        assert_eq!(pasted.view_at(pasted.end()), record.view_at(record.end()), "{text}");
    }
}
