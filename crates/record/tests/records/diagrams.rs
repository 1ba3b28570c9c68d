//! Boards drawn in text.

use wuzi_record::Cause;

use crate::*;

fn ascii() -> String {
    std::fs::read_to_string(fixture("diagram_ascii.txt")).unwrap()
}

/// The diagram without its numbers and letters.
fn bare() -> String {
    ascii().lines().take(15).map(|line| format!("{}\n", &line[3..])).collect()
}

fn boards(text: &str) -> Vec<String> {
    let games = read(text, "").unwrap_or_else(|problem| panic!("{problem} in\n{text}"));
    games.records().map(|record| board(&record)).collect()
}

#[test]
fn a_diagram_reads_the_same_however_it_is_drawn() {
    let framed: String = bare().lines().map(|line| format!("| {line} |\n")).collect();
    let ruler = format!("+{}+\n", "-".repeat(31));
    let in_code: String = bare().lines().map(|line| format!("    \"{line}\\n\"\n")).collect();
    for text in [
        bare(),
        bare().replace(' ', ""),
        bare().replace('.', "-"),
        bare().replace('.', "_"),
        bare().replace('.', "+").replace('X', "●").replace('O', "○"),
        bare().replace('X', "B").replace('O', "W"),
        bare().replace('\n', "\n\n"),
        format!("{ruler}{framed}{ruler}"),
        in_code,
        bare().replace(' ', "-").replace('.', "+"),
        ascii().replace(" X X X ", " X X(X)"),
        ascii().replace("H I J K L M N O", "H J K L M N O P"),
        ascii().lines().rev().collect::<Vec<_>>().join("\n"),
        ascii().to_lowercase() + "x = black",
        "White: X, Black: O\n".to_owned() + &bare().replace('X', "#").replace('O', "X").replace('#', "O"),
        // Quintet's `o` is Black.
        bare().replace('X', "o").replace('O', "x"),
    ] {
        assert_eq!(boards(&text), [POSITION], "{text}");
    }
}

#[test]
fn a_caption_above_or_below_gives_the_side_to_move() {
    let (white, diagram) = (POSITION.replace("Black", "White"), ascii());
    for text in
        [format!("White to play and win\n{diagram}"), format!("{diagram}\nO to move"), format!("白先胜\n{diagram}")]
    {
        assert_eq!(boards(&text), [white.as_str()], "{text}");
    }
    assert_eq!(boards(&format!("黑先\n{diagram}\n白先\n{diagram}")), [POSITION, &white]);
    assert_eq!(boards(&format!("{diagram}White to move\n\n{diagram}Black to move")), [&white, POSITION]);
    assert_eq!(boards(&format!("白先，共2题\n1\n{diagram}\n2\n{diagram}\n解答\n1 K8\n2 G8")), [white.as_str(); 2]);
}

#[test]
fn a_link_beside_a_diagram_is_a_game_of_its_own() {
    assert_eq!(boards(&(ascii() + "https://www.gomocalc.com/#/h8i9")), [POSITION, "h8 / i9, Black"]);
}

#[test]
fn a_diagram_that_is_not_certain_is_refused_even_beside_an_answer() {
    let without = |text: String, row| {
        text.lines().enumerate().filter(|&(at, _)| at != row).map(|(_, line)| format!("{line}\n")).collect()
    };
    for (text, cause) in [
        (without(ascii(), 2), Cause::BadDiagram),
        (without(bare(), 0), Cause::BadDiagram),
        (ascii().replacen(" . O", " O", 1), Cause::BadDiagram),
        (ascii().replace("X X X", "X ? X"), Cause::BadCell("?".into())),
        (ascii().replace("X X X", "1 3 5"), Cause::BadCell("1".into())),
        (ascii().replace("X X X .", "X X X x"), Cause::BadCell("x".into())),
        (bare().replace('X', "●").replace('O', "○").replacen('.', "X", 1), Cause::BadCell("X".into())),
        (ascii().to_lowercase(), Cause::UnclearLetters),
        (ascii().replace("A B C D E F G H I J K L M N O", "O N M L K J I H G F E D C B A"), Cause::BadDiagram),
    ] {
        assert_eq!(read(format!("{text}\nk8 l8 g8"), "").unwrap_err().cause, cause, "{text}");
    }
}
