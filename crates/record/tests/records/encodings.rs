use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::*;

#[test]
fn a_name_reads_the_same_whatever_the_file_declares() {
    // 許功, 表 and 能 end in a backslash, and 也 and 望 in a bracket.
    for (encoding, names) in [
        (UTF_8, &["五子", "Müller", "Иванов", "é"][..]),
        (GBK, &["天元", "张伟", "黑棋必胜，白棋無解", "直"]),
        (BIG5, &["許功蓋", "黑棋也必勝", "林書玄"]),
        (SHIFT_JIS, &["黒の勝ち", "表示可能", "中村茂", "希望ソ"]),
        (WINDOWS_1251, &["Иванов Сергей"]),
        (WINDOWS_1252, &["Jürgen Müller", "don’t play here"]),
    ] {
        for name in names {
            for declared in ["", "CA[UTF-8]", "CA[GB2312]", "CA[ISO-8859-1]"] {
                if encoding.is_single_byte() && declared.contains("GB") {
                    continue;
                }
                let text = format!("(;{declared}PB[{name}];B[hh])");
                let record = one(encoding.encode(&text).0);
                assert_eq!((players(&record)[0], moves(&record).as_str()), (*name, "h8"), "{declared}");
            }
        }
    }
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
            assert_eq!(one(variant.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
            assert_eq!(one(variant.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), clean);
        }
    }
}

#[test]
fn a_damaged_character_is_reported_and_spoils_no_other() {
    let games = read(["(;B[hh]\nC[黑棋必胜".as_bytes(), b"\xe4])"].concat(), "").unwrap();
    assert_eq!(warnings(&games), ["line 2: some characters are damaged"]);
    let record = games.into_record(0).unwrap();
    assert_eq!(record.node(record.end()).notes().comment, "黑棋必胜\u{fffd}");
}
