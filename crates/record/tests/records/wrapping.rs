//! One game over several lines, against one game to a line.

use crate::*;

/// Forty moves without a five. Its halves share no point.
const GAME: &str = "h8 i9 j10 g7 h10 h9 j9 i10 i8 k10 g8 j8 f8 e8 g9 f10 j11 j12 k7 l6 \
                    f7 e6 g11 g10 i11 h11 e10 d11 k12 l13 k11 l11 m12 h12 g13 f12 c5 d4 n14 b3";

fn games(text: &str) -> Vec<String> {
    let games = read(text, "").unwrap();
    games.records().map(|record| moves(&record)).collect()
}

fn lines_of(moves_to_a_line: usize) -> Vec<String> {
    GAME.split(' ').collect::<Vec<_>>().chunks(moves_to_a_line).map(|line| line.join(" ")).collect()
}

#[test]
fn a_game_wrapped_at_its_spaces_is_one_game() {
    for count in 11..40 {
        let lines = lines_of(count);
        assert_eq!(moves(&one(lines.join("\r\n"))), GAME, "{count}");
        assert_eq!(moves(&one(lines.join(",\n").replace(' ', ", "))), GAME, "{count}");
    }
    let mail = format!("Look at this\n> Game: {} 1-0\nthanks\n\nh8 h9 h10", lines_of(18).join("\n> "));
    assert_eq!(games(&mail), [GAME, "h8 h9 h10"]);
}

#[test]
fn a_game_cut_inside_a_move_is_one_game() {
    let (text, mut cut) = (GAME.replace(' ', ""), 0);
    for width in 30..text.len() {
        let lines: Vec<&str> = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        if lines.iter().any(|line| line.starts_with(|c: char| c.is_ascii_digit())) {
            assert_eq!(moves(&one(lines.join("\n"))), GAME, "{width}");
            cut += 1;
        }
    }
    assert!(cut > 40);
}

#[test]
fn what_wuzi_writes_stays_a_game_to_a_line() {
    for count in 3..40 {
        let text = lines_of(count).join("\n").replace(' ', "") + "\n";
        assert_eq!(main_lines(&read(&text, "").unwrap()), text);
    }
}

#[test]
fn a_list_of_spaced_games_stays_a_list() {
    let [first, second] = &lines_of(20)[..] else { panic!("two halves") };
    let won = "a1 o1 a2 o3 a3 o5 a4 o7 b15 o9 d15 o11 a5";
    for (why, text, count) in [
        ("a point repeats", format!("{first}\n{second} h8"), 2),
        ("a point repeats further up", format!("{first}\n{first}\n{second}"), 3),
        ("a five ends the first", format!("{won}\nh8 i9 j10"), 2),
        ("a blank line parts them", format!("{first}\n\n{second}"), 2),
        ("they are numbered", format!("1. {first} k1\n2. {second}"), 2),
        ("they have captions", format!("Game 1: {first}\nGame 2: {second}"), 2),
    ] {
        assert_eq!(games(&text).len(), count, "{why}");
    }
}

#[test]
fn lines_that_are_as_likely_one_game_as_several_are_refused() {
    for text in [lines_of(8).join("\n"), lines_of(20).join("\na1 a2 a3\n"), lines_of(20).join("\nand then\n")] {
        assert_eq!(read(&text, "").unwrap_err().cause, wuzi_record::Cause::UnclearLines, "{text}");
    }
}
