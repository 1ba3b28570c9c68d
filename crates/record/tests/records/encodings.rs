use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use wuzi_record::TextEncoding;

use crate::*;

fn black_player(bytes: &[u8], encoding: Option<&str>, language: Option<&str>) -> (String, &'static str) {
    let mut options = ReadOptions::default();
    (options.encoding, options.language) = (encoding.map(|name| name.parse().unwrap()), language.map(Into::into));
    let games = read_bytes(bytes, "", &options).unwrap();
    (players(&games.record(0).unwrap())[0].into(), games.text_encoding().unwrap().name())
}

#[test]
fn a_declared_encoding_holds_for_bytes_that_are_not_utf8() {
    // 許功 and 表 end in a backslash, and 也 and 望 in a bracket.
    for (encoding, name) in [
        (GBK, "天元"),
        (BIG5, "許功蓋也"),
        (SHIFT_JIS, "表示希望"),
        (EUC_KR, "김"),
        (WINDOWS_1251, "ИВАНОВ"),
        (WINDOWS_1252, "Müller"),
    ] {
        let text = format!("(;CA[{}]PB[{name}];B[hh])", encoding.name());
        assert_eq!(black_player(&encoding.encode(&text).0, None, Some("zh-CN")), (name.into(), encoding.name()));
        assert_eq!(black_player(text.as_bytes(), None, Some("zh-CN")), (name.into(), "UTF-8"));
    }
    assert_eq!(players(&open_fixture("cp1251.sgf").record(0).unwrap())[0], "ИВАНОВ");
}

#[test]
fn the_users_language_is_the_hint_where_nothing_useful_is_declared() {
    for (encoding, name, language) in [
        (GBK, "张伟", "zh-CN"),
        (BIG5, "林書玄", "zh_TW.UTF-8"),
        (SHIFT_JIS, "中村茂", "ja"),
        (WINDOWS_1251, "Иванов", "ru-RU"),
        (WINDOWS_1252, "Jürgen Müller", "en"),
    ] {
        for declared in ["", "CA[UTF-8]", "CA[nonsense]"] {
            let text = format!("(;{declared}PB[{name}];B[hh])");
            assert_eq!(black_player(&encoding.encode(&text).0, None, Some(language)), (name.into(), encoding.name()));
        }
    }
}

#[test]
fn a_named_encoding_overrides_the_file() {
    let bytes = BIG5.encode("(;CA[GB2312]PB[林書玄];B[hh])").0;
    assert_eq!(black_player(&bytes, Some("big5"), Some("zh-CN")), ("林書玄".into(), "Big5"));
    let unmarked: Vec<u8> = "(;PB[黑];B[hh])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(black_player(&unmarked, Some("utf-16le"), None), ("黑".into(), "UTF-16LE"));
    assert!(read(&unmarked, "").is_err());
    for &encoding in TextEncoding::COMMON {
        assert_eq!(encoding.name().parse(), Ok(encoding));
    }
}

#[test]
fn a_binary_file_has_an_encoding_only_if_its_text_needs_one() {
    let library = |comment: &str| write([one(format!("(;B[hh]C[{comment}])"))], Format::RenLib).unwrap().bytes;
    assert_eq!(read(library("plain"), "").unwrap().text_encoding(), None);
    assert_eq!(read(library("天元"), "").unwrap().text_encoding(), Some(TextEncoding::UTF_8));
    assert_eq!(read(b"\x01\x70", "a.pos").unwrap().text_encoding(), None);
}

#[test]
fn a_long_database_keeps_its_declared_encoding_past_an_ascii_start() {
    let rest = format!("<database>{}<player id='1' name='ИВАНОВ'/><game black='1'/></database>", " ".repeat(70_000));
    let xml = format!("<?xml version='1.0' encoding='windows-1251'?>{rest}");
    assert_eq!(black_player(&WINDOWS_1251.encode(&xml).0, None, None), ("ИВАНОВ".into(), "windows-1251"));
    assert_eq!(warnings(&read(WINDOWS_1251.encode(&rest).0, "").unwrap()), ["line 1: some characters are damaged"]);
}

#[test]
fn marks_wide_text_and_line_ends_change_nothing() {
    for text in [
        "(;PW[白]\n;B[hh];W[ig])\n",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n黑\n白\n0\n",
        "[Black \"黑\"]\n[White \"白\"]\n\n1. h8 i9 1-0\n",
        "<database>\n<player id=\"1\" name=\"白\"/><game white=\"1\"><move>h8\ni9</move></game></database>",
        "h8\ni9\n",
    ] {
        let clean = one(text);
        assert_eq!(moves(&clean), "h8 i9");
        for variant in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{feff}{text}")] {
            assert_eq!(one(&variant), clean);
            let marked = format!("\u{feff}{}", variant.trim_start_matches('\u{feff}'));
            assert_eq!(one(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
            assert_eq!(one(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), clean);
        }
    }
}

#[test]
fn a_damaged_character_is_reported_and_spoils_no_other() {
    let games = read(["\u{feff}(;B[hh]\nC[黑棋必胜".as_bytes(), b"\xe4])"].concat(), "").unwrap();
    assert_eq!(warnings(&games), ["line 2: some characters are damaged"]);
    let record = games.into_record(0).unwrap();
    assert_eq!(record.node(record.end()).notes().comment, "黑棋必胜\u{fffd}");
}
