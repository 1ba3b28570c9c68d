//! Random games and positions in every text form, with the noise of chat, mail and other programs around them. Each
//! reads back exactly or is refused. A failure prints its seed.

use encoding_rs::{BIG5, GBK};
use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use wuzi_record::write_sgf;
use wuzi_rules::{Size, format_moves};

use crate::*;

const SENTENCES: [&str; 16] = [
    "Look at this one!",
    "What do you think?",
    "thanks, see you at 8",
    "Ming 2024/1/2 12:03:44",
    "On Tue, 2 Jan 2024, Ann wrote:",
    "Sent from my phone",
    "## Club night",
    "---",
    "I played black, and Bob played white",
    "more at https://example.org/club",
    "15x15, 10 minutes each",
    "哈哈 666",
    "这题怎么解？",
    "大家看看，谢谢！",
    "1-0",
    "😀",
];
const AROUND: [(&str, &str); 9] = [
    ("```\n", "\n```"),
    ("`", "`"),
    ("\"", "\""),
    ("**", "**"),
    ("[12:03] Ming: ", ""),
    ("Try this: ", " thanks"),
    ("棋谱：", "。"),
    ("\n\n  ", "  \n\n"),
    ("(", ")"),
];

fn join(points: &[Point], separator: &str) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(separator)
}

fn each(moves: &[Point], separator: &str, write: impl Fn(usize, Point) -> String) -> String {
    moves.iter().enumerate().map(|(ply, &point)| write(ply, point)).collect::<Vec<_>>().join(separator)
}

fn pairs(moves: &[Point], separator: &str) -> String {
    let pairs = (1..).zip(moves.chunks(2)).map(|(number, pair)| format!("{number}. {}", join(pair, " ")));
    pairs.collect::<Vec<_>>().join(separator)
}

fn hex(moves: &[Point], base: i32) -> String {
    each(moves, "", |_, point| format!("{:X}{:X}", point.column() + base, 14 - point.row() + base))
}

const GAME_FORMS: [fn(&[Point]) -> String; 18] = [
    format_moves,
    |moves| join(moves, " "),
    |moves| join(moves, ", "),
    |moves| join(moves, "\n"),
    |moves| pairs(moves, " "),
    |moves| pairs(moves, "\n"),
    |moves| each(moves, " ", |ply, point| format!("{}.{point}", ply + 1)),
    |moves| each(moves, " ", |ply, point| format!("{}{point}", ["黑", "白"][ply % 2])),
    |moves| {
        format!("15\n15\n{}\n", moves.len()) + &each(moves, "\n", |_, at| format!("{} {}", 14 - at.row(), at.column()))
    },
    |moves| {
        let text = write([one(format_moves(moves))], Format::Ccgc).unwrap().bytes;
        String::from_utf8(text).unwrap().replace("[][][]", "[甲队][乙队][先手胜]")
    },
    |moves| write_sgf(&one(format_moves(moves))).replace("GM[4]", "GM[5]"),
    |moves| format!("[GameType \"60,15\"]\n\n{} 1-0", pairs(moves, " ")),
    |moves| format!(",=[,,,{},,,]", hex(moves, 1)),
    |moves| format!("https://renjuportal.com/board?mvs={}", hex(moves, 0).to_lowercase()),
    |moves| format!("https://renju-note.com/#g:{},c:{}", format_moves(moves).to_uppercase(), moves.len()),
    |moves| format!("https://www.gomocalc.com/#/{}", format_moves(moves)),
    |moves| format!("[the game](https://example.org/board.html?steps={})", join(moves, "_")),
    |moves| format!("{}\n{{}}{{}}", format_moves(moves).to_uppercase()),
];

fn diagram(black: &[Point], white: &[Point], [empty, cross, nought]: [&str; 3], label: fn(i32) -> String) -> String {
    let cell = |point: Point| match () {
        () if black.contains(&point) => cross,
        () if white.contains(&point) => nought,
        () => empty,
    };
    let row = |row| label(row + 1) + &(0..15).map(|column| cell(Point::new(column, row).unwrap())).collect::<String>();
    (0..15).rev().map(row).collect::<Vec<_>>().join("\n")
}

type PositionForm = fn(black: &[Point], white: &[Point]) -> String;

const POSITION_FORMS: [PositionForm; 12] = [
    |black, white| format!("Black: {}\nWhite: {}", join(black, " "), join(white, " ")),
    |black, white| format!("White {}; Black {}", join(white, ", "), join(black, ", ")),
    |black, white| format!("黑：{}\n白：{}", join(black, "、"), join(white, "、")),
    |black, white| format!("黑棋 {} 白棋 {}", join(black, " "), join(white, " ")),
    |black, white| format!("{{{}}}{{{}}}", format_moves(black), format_moves(white)),
    |black, white| format!("{}/{}", join(black, ","), join(white, ",")),
    |black, white| format!("https://example.org/renju.html#&{}&{}&15&0", format_moves(black), format_moves(white)),
    |black, white| format!("https://renju-note.com/#b:{},w:{}", format_moves(black), format_moves(white)),
    |black, white| {
        let puzzle = serde_json::json!({"blackStones": format_moves(black), "whiteStones": format_moves(white)});
        format!("{:#}", serde_json::json!({"puzzles": [puzzle]}))
    },
    |black, white| diagram(black, white, [".", "X", "O"], |_| String::new()),
    |black, white| {
        diagram(black, white, [" .", " X", " O"], |row| format!("{row:2}")) + "\n   A B C D E F G H I J K L M N O"
    },
    |black, white| {
        diagram(black, white, ["┼", "●", "○"], |row| format!("{row:02}")) + "\n　ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯ"
    },
];

fn wrapped(text: &str, width: usize) -> String {
    let mut column = 0;
    let wrap = |character| {
        column = if character == '\n' || (character == ' ' && column >= width) { 0 } else { column + 1 };
        if column == 0 { '\n' } else { character }
    };
    text.chars().map(wrap).collect()
}

fn full_width(character: char, has_letters: bool) -> char {
    let is_changed = if has_letters { character.is_ascii_graphic() } else { ",:;()".contains(character) };
    if is_changed { char::from_u32(character as u32 + 0xfee0).unwrap() } else { character }
}

fn with_noise(mut text: String, rng: &mut StdRng) -> Vec<u8> {
    for _ in 0..rng.random_range(1..4) {
        let (sentence, (before, after)) = (SENTENCES.choose(rng).unwrap(), AROUND.choose(rng).unwrap());
        let gap = ["\n", "\n\n"].choose(rng).unwrap();
        text = match rng.random_range(0..13) {
            0..=2 => format!("{sentence}{gap}{text}"),
            3..=5 => format!("{text}{gap}{sentence}"),
            6..=8 => format!("{before}{text}{after}"),
            9 => format!("> {}", text.replace('\n', "\n> ")),
            10 => text.replace('\n', ["\n\n", " \n", "\n\t"].choose(rng).unwrap()),
            11 => text.to_uppercase(),
            _ => {
                let has_letters = rng.random();
                text.chars().map(|character| full_width(character, has_letters)).collect()
            }
        };
    }
    // Wrapping comes last, since a blank line in the middle of unnumbered moves is what parts two games.
    if rng.random_bool(0.15) {
        text = wrapped(&text, rng.random_range(60..80));
    }
    let text = text.replace('\n', ["\n", "\r\n"].choose(rng).unwrap());
    let marked = format!("\u{feff}{text}");
    match (rng.random_range(0..8), [GBK, BIG5].choose(rng).unwrap().encode(&text)) {
        (0, _) => marked.into_bytes(),
        (1, _) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (2 | 3, (legacy, _, false)) => legacy.into_owned(),
        _ => text.clone().into_bytes(),
    }
}

#[test]
fn every_form_reads_back_exactly_or_is_refused() {
    const FORMS: usize = GAME_FORMS.len() + POSITION_FORMS.len();
    let rounds = std::env::var("WUZI_NOISE_ROUNDS").map_or(100, |count| count.parse().unwrap());
    let mut opened = [0; FORMS];
    for seed in 0..rounds * FORMS {
        let (mut rng, form) = (StdRng::seed_from_u64(seed as u64), seed % FORMS);
        let mut points: Vec<Point> = Size::STANDARD.points().collect();
        points.shuffle(&mut rng);
        points.truncate(*[3, 4, 5, 6, 9, 14, 27, 44].choose(&mut rng).unwrap());
        let (text, expected) = match GAME_FORMS.get(form) {
            Some(write) => (write(&points), (board(&one(format_moves(&points))), join(&points, " "))),
            None => {
                let (black, white) = points.split_at(points.len() / 2 + rng.random_range(0..2));
                let side = if black.len() > white.len() { Color::White } else { Color::Black };
                let expected = (describe([black.into(), white.into()], side), String::new());
                (POSITION_FORMS[form - GAME_FORMS.len()](black, white), expected)
            }
        };
        let found =
            |games: Collection| games.records().map(|record| (board(&record), moves(&record))).collect::<Vec<_>>();
        assert_eq!(read(&text, "").map(found), Ok(vec![expected.clone()]), "seed {seed}:\n{text}");

        let bytes = with_noise(text, &mut rng);
        if let Ok(games) = read(&bytes, "") {
            assert_eq!(found(games), [expected], "seed {seed}:\n{}", String::from_utf8_lossy(&bytes));
            opened[form] += 1;
        }
    }
    println!("of {rounds} texts in each form, these many opened: {opened:?}");
    assert!(opened.iter().all(|&count| 2 * count > rounds), "refusing is too easy: {opened:?}");
}
