use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use wuzi_record::{Loss, WriteError, read_pasted};
use wuzi_rules::{Protocol, Rule};

use crate::*;

const LIBRARY_HEADER: &[u8] = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

#[test]
fn every_format_has_its_corners_in_the_right_places_and_is_known_without_a_name() {
    let library = [LIBRARY_HEADER, b"\x78\0\x01\0\xe1\0\x69\x40"].concat();
    for (format, bytes) in [
        (Format::Sgf, &b"(;B[hh];W[aa];B[ao];W[ig])"[..]),
        (Format::Psq, b"Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n1,1,5\r\n1,15\r\n9,7,0\r\n-1\r\n"),
        (Format::Psq, b"8,8\n1,1\n1,15\n9,7"),
        (Format::RenLib, &library),
        (Format::RenLib, &library[20..]),
        (Format::Pos, b"\x04\x70\x00\xd2\x62"),
        (Format::PlayOk, b"[GameType \"61,15\"]\n1. h8 a15 2.\na1 white 3. -- i9 0-1"),
        (Format::Rif, b"<database><games><game id=\"1\"><move>h8 a15 a1 i9</move></game></games></database>"),
        (Format::Moves, b"h8a15a1i9"),
    ] {
        let games = read(bytes, "").unwrap();
        assert_eq!((games.format(), main_lines(&games).as_str()), (format, "h8a15a1i9\n"));
        assert_eq!(read(bytes, "misnamed.sgf").unwrap().format(), format);
    }
    let rec = one("one\ntwo\n0,0,10\n8,6,10\n");
    assert_eq!((moves(&rec).as_str(), players(&rec), rec.size().width()), ("a20 i14", ["one", "two"], 20));
}

#[test]
fn move_strings_read_the_same_however_they_are_typed() {
    for text in [
        "H8, I9; J10 k11",
        "1. h8 2. i9 3. j10 4. k11",
        "1.h8 i9\n2.j10 k11 1-0",
        "1. h8 2. i9 3. j10\n4. k11",
        "ｈ８　ｉ９、Ｊ１０，ｋ１１。",
        "Game A1: h8-i9-j10-k11",
        "棋谱h8i9j10k11",
        "Look at this\n\n\"h8i9j10k11\" thanks",
        "黑h8 白i9 黑j10 白k11",
        "https://www.playok.com/p/?g=gm+h8i9j10k11",
        "https://www.playok.com/p/?g=gm.MS4gaDggaTkgMi4gajEwIGsxMQ==",
        "hhigjfke",
    ] {
        assert_eq!(main_lines(&read_pasted(text).unwrap()), "h8i9j10k11\n", "{text}");
    }
    for (text, message) in [
        ("h8i9j", "line 1, move 3: \"j\" is not a point on this board"),
        ("h8 oops i9", "line 1, move 2: \"oops\" is not a point on this board"),
        ("h8 z3", "line 1, move 2: \"z3\" is not a point on this board"),
        ("h8\ni9\nh8", "line 3, move 3: h8 is occupied"),
        ("see you at gate B2", "it is not a game record in any format that Wuzi knows"),
    ] {
        assert_eq!(read_pasted(text).unwrap_err().to_string(), message);
    }
    let games = read_pasted("h8i9j10\nh8h8h9\nh8t20a1").unwrap();
    assert_eq!((main_lines(&games).as_str(), games.warnings().len()), ("h8i9j10\nh8t20a1\n", 2));
}

#[test]
fn the_judges_winner_is_a_colour_and_not_a_seat() {
    let text = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1520\n3,3,1\nA.zip\nB.zip\n-1\n1,Renju\n";
    let record = read(text, "1_0_9_2.psq").unwrap().into_record(0).unwrap();
    assert_eq!((winner(&record), record.info.rule), (Some(Color::White), Some(Rule::Renju)));
    assert_eq!(players(&record), ["A.zip", "B.zip"]);
    let renamed = read(text, "game.psq").unwrap();
    assert_eq!((renamed.summary(0).unwrap().result, renamed.warnings().len()), (None, 1));
    assert_eq!(players(&one("Piskvorky 20x20, 0:7, 1\n8,8,0\nfirst\nsecond\n0\n")), ["second", "first"]);
    let zero_based = read("Piskvorky 15x15 , 0 - 0\n7,7,1\n8,6,2\n1,1,1\n2,2,2\n", "").unwrap();
    assert_eq!((main_lines(&zero_based).as_str(), zero_based.warnings().len()), ("h8i9b14c13\n", 1));
    let damaged = read("8,8\n9,x\n7,7\n", "").unwrap();
    assert!(warnings(&damaged)[0].starts_with("line 2, move 2: \"9,x\""));
}

#[test]
fn playok_names_seats_so_the_choice_decides_who_is_black() {
    for (body, black, color) in [
        ("1. h8 i9 2. a1 white 3. -- b2", "opener", Color::Black),
        ("1. h8 i9 2. a1 black 3. b2 c3", "other", Color::White),
        ("1. h8 i9 2. a1 b2 3. c3 -- 4. black d4", "opener", Color::Black),
        ("1. h8 i9 2. a1 b2 3. c3 -- 4. white -- 5. d4", "other", Color::White),
    ] {
        let record = one(format!("[Black \"opener\"]\n[White \"other\"]\n[Result \"1-0\"]\n\n{body} 1-0\n"));
        assert_eq!((players(&record)[0], winner(&record)), (black, Some(color)), "{body}");
    }
    let cut = read("[Result \"1-0\"]\n\n1. h8 i1", "").unwrap();
    assert_eq!(warnings(&cut), ["line 3: the moves do not end with a result, so some may be missing"]);
}

#[test]
fn a_library_keeps_its_branches_comments_and_labels() {
    let body = b"\x78\x08a\x08b\0\x68\xc1\0\x01\xd0\xb1\0\0\x77\xc0\x79\x80\x7a\0\x7b\x40\x88\x40";
    let record = one([LIBRARY_HEADER, body].concat());
    assert_eq!(record, one("(;GM[4]RU[renju];B[hh]C[a\nb]LB[hg:б](;W[hg])(;W[gh])(;W[ih];B[jh];W[kh])(;W[hi]))"));
    let cut = read([LIBRARY_HEADER, &body[..body.len() - 3]].concat(), "").unwrap();
    assert!(warnings(&cut)[0].contains("ends in the middle"));
}

#[test]
fn a_database_resolves_its_tables_and_survives_bad_games_and_a_cut() {
    let xml = r#"<?xml version="1.0"?><!-- notice --><database>
        <rules><rule id="7" name="Soosyrv-8"><info>text</info></rule></rules>
        <games><game id="1" tournament="3" rule="7" black="2" white="1" bresult="0" alt="i8,j7" swap="R-">
        <move>h8 i9 i6 h7 g8</move><info>A &amp; B</info></game>
        <game id="2"><move>h8 h8</move></game>
        <game id="3" black="" bresult="0.5"><move/></game></games>
        <players><player id="1" name="Ants" surname="S&#245;ber"/><player id="2" name="伟"/></players>
        <tournaments><tournament id="3" name="Open" start="2020-01-01"/></tournaments></database>"#;
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    packer.write_all(xml.as_bytes()).unwrap();
    let packed = packer.finish().unwrap();
    for bytes in [xml.as_bytes(), &packed] {
        let games = read(bytes, "").unwrap();
        assert_eq!(warnings(&games), ["game 2, line 5, move 2: h8 is occupied; the game is skipped"]);
        assert_eq!((games.game_count(), games.search("SÕBER open")), (2, vec![0]));
        assert_eq!(games.search_with_aliases("wei open", &[("伟".into(), "Wei".into())].into()), [0]);
        let record = games.record(0).unwrap();
        assert_eq!((players(&record), winner(&record)), (["伟", "Ants Sõber"], Some(Color::White)));
        assert_eq!((record.info.protocol, record.info.date.as_str()), (Some(Protocol::Soosyrv8), "2020-01-01"));
        assert!(record.node(Record::ROOT).notes().comment.ends_with("swap: R-\nA & B"));

        let cut = read(&bytes[..bytes.len() - 120], "").unwrap();
        assert!(cut.game_count() == 2 && warnings(&cut)[1].contains("ends in the middle"));
    }
}

#[test]
fn writers_say_what_they_cannot_hold() {
    let record = one("(;PB[a]RE[B+];B[hh]C[x](;W[];B[ig]TR[aa])(;W[aa]))");
    let written = |format| write([&record], format).unwrap();
    assert_eq!(written(Format::Sgf).losses, []);
    assert_eq!(written(Format::RenLib).losses, [Loss::Marks, Loss::Players, Loss::Result]);
    assert_eq!(written(Format::Moves).bytes, b"h8passi9\n");
    let psq = written(Format::Psq);
    assert_eq!(psq.losses, [Loss::Variations, Loss::MovesAfterPass, Loss::Comments, Loss::Marks, Loss::Result]);
    assert_eq!(psq.bytes, b"Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\nhomo-a\r\nhomo-2\r\n-1\r\n");

    let arranged = write([one("(;AB[hh][ii]PL[B])")], Format::Moves).unwrap();
    assert_eq!((&arranged.bytes[..], arranged.losses[0]), (&b"h8passi7pass\n"[..], Loss::SetUpAsMoves));
    assert!(matches!(write([one("(;SZ[19])")], Format::RenLib), Err(WriteError::LibrarySize(_))));
}
