//! What is said about recorded games.

use wuzi_record::{Record, Summary, read_pasted};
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
