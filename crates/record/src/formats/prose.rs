//! What the words around a list of points or a diagram say about it.

use wuzi_rules::Color;

use super::words::{Word, words};

const BLACK: &[&str] =
    &["black", "blacks", "blackstones", "schwarz", "noir", "noirs", "negras", "чёрные", "черные", "흑", "先手"];
const WHITE: &[&str] =
    &["white", "whites", "whitestones", "weiss", "blanc", "blancs", "blancas", "белые", "백", "后手", "後手"];
/// What a caption may call a game, in English words or in Chinese characters.
const GAME_NOUNS: &[&str] = &["game", "round", "board", "table", "problem", "opening", "line", "variation", "main"];
const GAME_CHARACTERS: &str = "局盘盤谱譜轮輪台题題变變月星";
/// Characters that may follow a colour in a Chinese or Japanese label, as in 黑方棋子.
const FILLER_CHARACTERS: &str = "方棋子石的在有是为為位置坐标座標下落于於";
const FILLERS: [&str; 16] = [
    "s", "stone", "stones", "piece", "pieces", "points", "moves", "has", "have", "is", "are", "at", "on", "plays",
    "played", "placed",
];
/// Lines longer than this are not searched for phrases.
const MAX_PHRASE_LINE: usize = 1000;

/// The colour that a word names, as a label before stones or a move would.
pub fn color_of(word: &str) -> Option<Color> {
    match word.trim_end_matches(|c| FILLER_CHARACTERS.contains(c)).chars().next_back() {
        Some('黑' | '黒') => return Some(Color::Black),
        Some('白') => return Some(Color::White),
        _ if word.len() > 16 => return None,
        _ => {}
    }
    match word.to_lowercase().as_str() {
        lower if lower == "b" || word == "X" || BLACK.contains(&lower) => Some(Color::Black),
        lower if lower == "w" || word == "O" || WHITE.contains(&lower) => Some(Color::White),
        _ => None,
    }
}

/// Whether a word may stand between a colour and its stones, as in "Black has stones at".
pub fn is_filler(word: &str) -> bool {
    is_one_of(word, &FILLERS) || word.chars().all(|c| FILLER_CHARACTERS.contains(c))
}

pub fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

pub fn holds_points(text: &str) -> bool {
    words(text).any(|word| matches!(word, Word::Move(Some(_))))
}

/// Whether a caption is that of a game, such as "Round 2", and so not the name of a player.
pub fn names_a_game(caption: &str) -> bool {
    words(caption).any(|word| {
        matches!(word, Word::Text(text) if is_one_of(text, GAME_NOUNS) || text.contains(|c| GAME_CHARACTERS.contains(c)))
    })
}

/// Whether a line begins an answer key.
pub fn names_an_answer(line: &str) -> bool {
    words(line).any(|word| {
        matches!(word, Word::Text(text) if is_one_of(text, &["answer", "answers", "solution", "solutions", "key", "hint"])
            || ["解答", "答案", "正解", "解法", "提示"].iter().any(|heading| text.contains(heading)))
    })
}

/// The line in lower case, with one space before and after each word.
fn spaced_words(line: &str) -> String {
    let line = if line.len() > MAX_PHRASE_LINE { "" } else { line }.to_lowercase();
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |spaced, word| spaced + word + " ")
}

/// The side that a line says is to move. `cross` is the colour that an `X` stands for.
pub fn side_to_move(line: &str, cross: Color) -> Option<Color> {
    let spaced = spaced_words(line);
    let (mut stated, mut above) = (Vec::new(), 0);
    for word in spaced.split_inclusive(' ') {
        let (before, after) = (&spaced[..above], &spaced[above + word.len()..]);
        above += word.len();
        let color = match word.trim_end() {
            "black" => Color::Black,
            "white" => Color::White,
            "b" if before.ends_with(" side ") => Color::Black,
            "w" if before.ends_with(" side ") => Color::White,
            "x" => cross,
            "o" => !cross,
            _ => continue,
        };
        let verbs = ["to move ", "to play ", "to go ", "to win ", "s turn ", "s move ", "first ", "moves first "];
        let verbs = verbs.into_iter().chain(["plays first ", "moves next ", "is to move ", "is next "]);
        if verbs.into_iter().any(|verb| after.starts_with(verb)) || (after == "moves " && !line.contains(':')) {
            return Some(color);
        }
        // "To move: White", but not the label in "Who is to move? Black: h8".
        let nouns = [" to move ", " to play ", " tomove ", " turn ", " side ", " next "];
        if nouns.iter().any(|noun| before.ends_with(noun)) && !words(after).take(1).any(|w| matches!(w, Word::Move(_)))
        {
            stated.push(color);
        }
    }
    stated.first().copied().or_else(|| chinese_side(&spaced))
}

fn chinese_side(text: &str) -> Option<Color> {
    text.match_indices(['黑', '黒', '白']).find_map(|(at, name)| {
        let (before, after) = (&text[..at], text[at + name.len()..].trim_start_matches(['方', '棋', '子']));
        let is_stated = after.starts_with(['先', '番', '走', '行']) || before.ends_with(['轮', '輪', '到', '该', '該']);
        color_of(name).filter(|_| is_stated)
    })
}

/// The colour that a legend such as "x = black" or "White: O" gives to the crosses of a diagram.
pub fn cross_in_legend(line: &str) -> Option<Color> {
    let spaced = spaced_words(line);
    let mut terms = words(&spaced).filter_map(|word| match word {
        Word::Text(text) if !is_filler(text) && text != "for" => Some(text),
        _ => None,
    });
    let mut above = terms.next()?;
    terms.find_map(|term| {
        let pair = (std::mem::replace(&mut above, term), term);
        match pair {
            ("x", name) | (name, "x") if name.len() > 1 => color_of(name),
            ("o", name) | (name, "o") if name.len() > 1 => color_of(name).map(|color| !color),
            _ => None,
        }
    })
}
