//! Moves, lists of stones and links as people type and paste them.

use wuzi_record::read_pasted;

use crate::*;

fn only(text: &str) -> Record {
    let games = read_pasted(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    assert_eq!(games.game_count(), 1, "{text}");
    games.into_record(0).unwrap()
}

#[test]
fn two_lists_of_stones_are_a_position() {
    for text in [
        "Black: h8, i8, j8; White: h10, i11, g5",
        "- **White** (3): H10 I11 G5\n- **Black** (3): H8 I8 J8",
        "B: h8 i8 j8 W: h10 i11 g5",
        "Black (O): h8 i8 j8\nWhite (X): h10 i11 g5",
        "Black (Ann): h8 i8 j8\nWhite (Bob): h10 i11 g5",
        "Black's stones are h8, i8 and j8. White's stones are h10, i11 and g5.",
        "Black:\n- h8\n- i8\n- j8\n\nWhite:\n- h10\n- i11\n- g5",
        "Black: h8 i8 j8\n\nWhite: h10 i11 g5\n\nAnswer: k8",
        "| Black | h8 i8 j8 |\n| White | h10 i11 g5 |",
        r#"{"black": ["h8","i8","j8"], "white": ["h10","i11","g5"]}"#,
        "黑子：H8、I8、J8。白子：H10、I11、G5。黑先胜",
        "黑棋H8I8J8白棋H10I11G5",
        "先手：H8 I8 J8\n后手：H10 I11 G5",
        "● h8 i8 j8\n○ h10 i11 g5",
        "h8 i8 j8 / h10 i11 g5",
        "position: `H8,I8,J8／H10,I11,G5`, who wins?",
        "｛Ｈ８Ｉ８Ｊ８｝ ｛Ｈ１０Ｉ１１Ｇ５｝",
        "https://example.org/renju.html#&amp;H8I8J8&amp;H10I11G5&amp;15&amp;0",
        "https://example.org/?black=h8i8j8&white=h10i11g5",
    ] {
        assert_eq!(board(&only(text)), POSITION, "{text}");
        let white_first = format!("{text}\n\nWhite to move");
        assert_eq!(
            board(&only(&white_first)),
            POSITION.replace("Black", if text.contains("黑先") { "Black" } else { "White" })
        );
    }
}

#[test]
fn numbers_labels_and_chat_leave_the_moves_as_they_are() {
    for text in [
        "h8 → i9 → j7 → i7",
        "h8-i9 j7-i7",
        "h8 (12) i9 (5) j7 (3) i7 (40)",
        "1 h8 i9 2 j7 i7",
        "1、H8 2、I9 3、J7 4、I7",
        "1. h8 1... i9 2. j7 2... i7",
        "1. h8 i9\nnice move\n\n2. j7 i7",
        "第1手 H8\n第2手 I9\n第3手 J7\n第4手 I7",
        "1. Black: h8\n2. White: i9\n3. Black: j7\n4. White: i7",
        "●h8 ○i9 ●j7 ○i7",
        "| # | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | j7 | i7 |",
        "Ann: h8\nBob: i9\nAnn: j7\nBob: i7",
        "[12:03] Ming: h8 i9 j7 i7\n[12:04] Li: 哈哈 666",
        "h8 i9 j7 i7\nBlack wins at k8",
        "h8 i9 j7 i7\n\n答案\n1 K8\n2 G8",
        "see https://example.org/f1/b2 then h8 i9 j7 i7",
        "看这个www.gomocalc.com/#/h8i9j7i7。",
        "<https://renju-note.com/#g%3AH8I9J7I7%2Cc%3A4>",
        "https://renjuportal.com/board?mvs=77869888&utm=1",
        "> 15\n> 15\n> 4\n> 7 7\n> 6 8\n> 8 9\n> 8 8",
    ] {
        assert_eq!(moves(&only(text)), "h8 i9 j7 i7", "{text}");
    }
}

#[test]
fn points_that_fit_no_one_reading_are_refused_with_the_reason() {
    for (text, reason) in [
        ("Ann: h8 i8 j8\nBob: h10 i11 g5", "games or each side's stones"),
        ("Ann: h8 i8\n\nBob: h10 i11", "games or each side's stones"),
        ("h8 i8 j8\nh10 i11 g5", "one game or several"),
        ("h8 i8 j8 (black)\nh10 i11 g5 (white)", "one game or several"),
        ("h8 i9 j7\nthen i7 i8", "one game or several"),
        ("h8 i9\nj7\nk7", "one game or several"),
        ("h8,i8,j8 h10,i11,g5", "split at \"j8 h10\""),
        ("h8 i8 j8; h10 i11 g5", "split at \"j8; h10\""),
        ("h8-i8-j8|h10-i11-g5", "split at \"j8|h10\""),
        ("[h8,i8,j8][h10,i11,g5]", "split at"),
        ("h8 i9 8 i7", "split at \"i9 8 i7\""),
        ("h8 i9 j7 ... k5", "split at"),
        ("h8 i9 j7 i7 => k8", "split at"),
        ("1. h8 i9 2. j7 i7 (2... i8 3. k9) 3. i8", "split at"),
        ("1. G7 H8\n2. F9 I6\n4. K10 E5", "the number 4 is out of sequence"),
        ("Move 1: h8\nMove 2: i9\nMove 4: j7", "the number 4 is out of sequence"),
        ("[GameType \"60,15\"]\n1. h8 h9 2. i8 i9\n5. l8 1-0", "the number 5 is out of sequence"),
        ("Black: h8 i8 j8", "the colours given"),
        ("1. White h8\n2. Black i9\n3. White j7", "the colours given"),
        ("White first: h8 i9 j7 i7", "the colours given"),
        ("| White | Black |\n| h8 | i9 |\n| j7 | i7 |", "the colours given"),
        ("Black: h8 i8 j8\nWhite: h10 i11 g5\nk8 l8", "belong to the board"),
        ("Moves: k8 l8 Black: h8 i8 j8 White: h10 i11 g5", "belong to the board"),
        ("Here it is g7\ni9 j7 i7", "belong to the board"),
        ("h8 i9 j7\ni7 thanks", "belong to the board"),
        ("[12:03] Ming: g9\n\ni11\n\nc1", "belong to the board"),
        ("{H8I8J8}{H10I11", "belong to the board"),
        ("See the picture.\nAnswers\n1 K8\n2 G8", "belong to the board"),
        ("h8 i9 j7 i7 https://www.gomocalc.com/#/h8i9", "belong to the board"),
        ("Black: h8 i8\nWhite: h8 i9", "h8 is occupied"),
        ("Black: h8 8 j8\nWhite: h10 i11 g5", "\"8\" is not a point"),
        ("Black: h8 i8 j8\nWhite: h10 i11 g", "\"g\" is not a point"),
        ("h8 І9 j7", "is not a point"),
        ("7 7\n6 8\n8 9", "which of these numbers are rows"),
        ("https://example.org/commit/a1b2c3d4", "holds no moves"),
        ("https://renjuportal.com/board?mvs=77869", "is not a point"),
        ("https://renjuportal.com/board?mvs=7786\n98", "cut short"),
        ("https://example.org/renju.html#&H8I8J8", "a form that Wuzi does not know"),
        ("https://example.org/?moves=h8i9&first=white", "a form that Wuzi does not know"),
        (",=[,,,88876,,,]", "is not a point"),
        ("\x1b[1mh8\x1b[0m i9", "control characters"),
        ("h\x008\0i\x009\0", "control characters"),
        ("A4 paper", "not a game record"),
    ] {
        let message = read_pasted(text).map(|games| main_lines(&games)).expect_err(text).to_string();
        assert!(message.contains(reason), "{text}: {message}");
    }
}
