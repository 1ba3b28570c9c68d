//! What is said about recorded games.

use std::time::Duration;

use wuzi_record::{Record, Summary, read_pasted};
use wuzi_rules::{Action, parse_moves};
use wuzi_table::{Actor, BySeat, Command, Fault, Seat, Setup, Table};
use wuzi_text::{Language, Text};

fn record(text: &str) -> Record {
    read_pasted(text).unwrap().into_record(0).unwrap()
}

#[test]
fn ten_offers_are_not_a_postponed_choice_of_colour() {
    let text = Text::new(Language::English);
    let with_offers = |count| {
        let offers: String = ('a'..).take(count).map(|column| format!("[offer {column}o]")).collect();
        record(&format!("(;WZO[taraguchi10];B[hh];W[hg];B[ii];W[jj]WZD[third-way]{offers})"))
    };
    let phrases = |record: Record| text.decisions_at(&record, record.end());
    let all_ten = ["Ten fifth moves offered: A1, B1, C1, D1, E1, F1, G1, H1, I1, J1"];
    assert_eq!(phrases(with_offers(10)), all_ten);
    assert_eq!(phrases(with_offers(1)), ["Chose to offer ten fifth moves", "Fifth moves offered: A1"]);
    assert_eq!(phrases(with_offers(0)), ["Chose to offer ten fifth moves"]);
    assert_eq!(phrases(record("(;WZO[swap2];B[hh];W[hg];B[ii]WZD[third-way])")), ["Choice of colour put off"]);

    let complete = with_offers(10);
    assert_eq!(text.decisions(complete.node(complete.end()).notes()), all_ten);
}

#[test]
fn a_problem_is_listed_by_its_title_and_a_game_by_its_players() {
    let title = |sgf| Text::new(Language::English).record_title(&Summary::of(&record(sgf)));
    assert_eq!(title("(;GN[Ladder]AB[hh])").as_deref(), Some("Ladder"));
    assert_eq!(title("(;AB[hh])").as_deref(), Some("Problem"));
    assert_eq!(title("(;GN[Kagetsu];B[hh])").as_deref(), Some("Kagetsu"));
    assert_eq!([title("(;GN[Final]PB[Ann];B[hh])"), title("(;B[hh])")], [None, None]);
}

fn last_comment(table: &Table, language: Language) -> String {
    let names = BySeat { first: "Ming".into(), second: "Wuzi level 3".into() };
    let record = Text::new(language).record_of_game(table.game(), &names);
    record.node(record.end()).notes().comment.clone()
}

#[test]
fn the_last_comment_is_in_the_players_language() {
    let mut table = Table::new(Setup::default(), Duration::ZERO).unwrap();
    for point in parse_moves("h8 a1 i8 a3 j8 a5 k8 a7 l8").unwrap() {
        assert_eq!(last_comment(&table, Language::Chinese), "");
        let (seat, _) = table.game().awaited().unwrap();
        let place = Command::Act { turn: table.game().turn(), action: Action::Place(point) };
        table.handle(Duration::ZERO, Actor::Seat(seat), place).unwrap();
    }
    assert_eq!(last_comment(&table, Language::English), "Ming won: five in a row.");
    assert_eq!(last_comment(&table, Language::Chinese), "Ming获胜：黑方连成五子。");

    let fault = Fault::IllegalMove("h8".parse().ok());
    for (actor, command, expected) in [
        (Actor::Seat(Seat::Second), Command::Resign, "小猪告负：白方认输。"),
        (Actor::Host, Command::Forfeit { seat: Seat::First, fault }, "Ming告负：黑方的引擎下出了不合法的着法。"),
    ] {
        let mut table = Table::new(Setup::default(), Duration::ZERO).unwrap();
        table.handle(Duration::ZERO, actor, command).unwrap();
        assert_eq!(last_comment(&table, Language::Chinese), expected);
    }
}

#[test]
fn only_wuzis_own_sentence_is_translated_in_a_stored_comment() {
    let shown = |comment: &str| {
        let record = record(&format!("(;RE[0];B[hh]C[{comment}])"));
        Text::new(Language::Chinese).comment_at(&record, record.end()).into_owned()
    };
    assert_eq!(shown("Draw: by agreement.\nA fair result."), "和棋：双方同意和棋。\nA fair result.");
    assert_eq!(shown("Draw: both were tired."), "Draw: both were tired.");
}

#[test]
fn the_reasons_for_refusing_pasted_text_have_no_english_in_chinese() {
    let text = Text::new(Language::Chinese);
    for pasted in [
        "甲: H8 I8 J8\n乙: H10 I11 G5",
        "H8 I8 J8\nH10 I11 G5",
        "H8,I8,J8 H10,I11,G5",
        "1.H8 2.I9 4.J7",
        "黑: H8 I8 J8",
        "{H8I8",
        "7 7\n6 8",
        "https://example.org/",
        "{\"puzzles\": 5}",
        "\x1b[1mH8",
    ] {
        let sentence = text.problem(&read_pasted(pasted).unwrap_err());
        assert!(!sentence.contains(|c: char| c.is_ascii_lowercase()), "{sentence}");
    }
}
