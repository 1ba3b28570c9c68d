//! Records of the Chinese Computer Games Championship.

use wuzi_record::{Cause, Loss, WriteError};

use crate::*;

#[test]
fn a_record_is_read_with_its_details_and_written_back_as_it_was() {
    let record = open_fixture("ccgc.txt").into_record(0).unwrap();
    assert_eq!((players(&record), winner(&record)), (["甲队", "乙队"], Some(Color::Black)));
    let info = &record.info;
    assert_eq!([&info.date, &info.time, &info.place, &info.event], ["2024-08-10", "14:00", "某地", "2024 CCGC"]);

    let (written, original) = (write([&record], Format::Ccgc).unwrap(), std::fs::read(fixture("ccgc.txt")).unwrap());
    assert_eq!(written.losses, []);
    assert_eq!(str::from_utf8(&written.bytes).unwrap().trim_end(), encoding_rs::GBK.decode(&original).0.trim_end());
}

#[test]
fn entrants_differ_in_case_spacing_and_fields() {
    for (text, expected) in [
        ("{[c5][a][b][后手胜];b(h, 8);\nw(i,9)MARK[-1];}", Some(Some(Color::White))),
        ("｛［C5］［a］［b］［平局］；B（H，8）；W（I，9）｝", Some(None)),
        ("{[C5][a][b][][2024-08-10][];B(H,8);W(I,9)}", None),
    ] {
        let record = one(text);
        assert_eq!((moves(&record).as_str(), players(&record)), ("h8 i9", ["a", "b"]), "{text}");
        assert_eq!(record.info.result.map(|result| result.winner), expected, "{text}");
    }
}

#[test]
fn other_games_and_damaged_records_are_refused() {
    for (text, cause) in [
        ("{[C6][a][b];B(J,10);W(I,9);W(I,8)}", Cause::OtherGame("C6".into())),
        ("{[C5][a][b];B(H,8);W(I,9)", Cause::CutShort),
        ("{[C5][a][b];B(H,8);W(P,9)}", Cause::BadPoint("p9".into())),
        ("[C5][a][b];B(H,8);W(I,9)", Cause::UnknownFormat),
    ] {
        assert_eq!(read(text, "").unwrap_err().cause, cause, "{text}");
    }
}

#[test]
fn the_writer_keeps_colours_and_its_own_punctuation() {
    let written = write([one("(;PB[a\\];{b}]RE[0];B[hh];W[];B[ig])"), one("a1")], Format::Ccgc).unwrap();
    let text = "{[C5][a) (b)][][和棋][][];B(H,8);B(I,9)}\n{[C5][][][][][];B(A,1)}\n";
    assert_eq!((str::from_utf8(&written.bytes).unwrap(), &written.losses[..]), (text, &[Loss::Passes][..]));
    assert!(matches!(write([one("(;SZ[19])")], Format::Ccgc), Err(WriteError::ChampionshipSize(_))));
}
