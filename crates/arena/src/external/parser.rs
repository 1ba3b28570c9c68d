//! Parses search progress from an engine's output. No standard covers these lines, so the parser looks for the usual
//! keywords and skips the rest.

use wuzi_engine::Score;
use wuzi_rules::Board;

use super::notation::{Notation, RawPoint};
use crate::SearchInfo;

/// What an engine has reported so far about the current move.
#[derive(Clone, Default, PartialEq)]
pub struct OutputParser {
    /// The numbers so far. Their line is empty, and their win rate is estimated from the evaluation.
    figures: SearchInfo,
    /// The engine's own win rate, which takes precedence over the estimate.
    stated_win_rate: Option<f32>,
    line: Vec<RawPoint>,
    /// Whether the parser is inside a block about a move other than the best.
    in_secondary_pv: bool,
}

impl OutputParser {
    /// Parses one line of output, and returns whether there is something new to report.
    pub fn read(&mut self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        let is_separator = |letter: char| letter.is_whitespace() || "|:=;[]()".contains(letter);
        let words: Vec<&str> =
            text.split(is_separator).map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["info", "pv", "done"] => !std::mem::take(&mut self.in_secondary_pv),
            ["info", "pv", index] => {
                self.in_secondary_pv = index != "0";
                false
            }
            // The lines of a block are reported together, when it ends.
            ["info", ref rest @ ..] if !self.in_secondary_pv => {
                self.parse_keywords(rest);
                false
            }
            ["message", "realtime", "best", point] => {
                let best = RawPoint::parse(point).filter(|best| self.line.first() != Some(best));
                best.map(|best| self.line = vec![best]).is_some()
            }
            ["message", "realtime", "pos" | "done" | "lose" | "lost", ..] | ["message", "pondering", ..] => false,
            ["message", "multipv", rank, ..] if rank != "1" => false,
            ["message" | "debug", ref rest @ ..] => {
                let before = self.clone();
                self.parse_keywords(rest);
                self.stated_win_rate = percent_expectation(rest).or(self.stated_win_rate);
                *self != before
            }
            _ => false,
        }
    }

    fn parse_keywords(&mut self, words: &[&str]) {
        let figures = &mut self.figures;
        for &[key, value] in words.array_windows() {
            match key {
                "depth" => {
                    figures.depth = value.split(['-', '/']).next().and_then(|n| n.parse().ok()).or(figures.depth)
                }
                "eval" | "evaluation" | "ev" | "val" | "score" => {
                    figures.win_rate = win_rate_of_evaluation(value).or(figures.win_rate)
                }
                "winrate" => self.stated_win_rate = share(value).or(self.stated_win_rate),
                "node" | "nodes" | "totalnodes" | "n" | "visit" => figures.nodes = count(value).or(figures.nodes),
                "speed" | "nps" | "n/s" => figures.nodes_per_second = count(value).or(figures.nodes_per_second),
                "n/ms" => figures.nodes_per_second = count(value).map(|speed| speed.saturating_mul(1000)),
                _ => {}
            }
        }
        // A move list comes at the end of its message. A single point counts only after a keyword, because a version
        // such as "v2" looks like one.
        let mut line: Vec<RawPoint> = words.iter().rev().map_while(|word| RawPoint::parse(word)).collect();
        let is_announced = words.iter().any(|word| ["pv", "bestline", "depth"].contains(word));
        if line.len() > 1 || (is_announced && !line.is_empty()) {
            line.reverse();
            self.line = line;
        }
    }

    pub fn line(&self) -> &[RawPoint] {
        &self.line
    }

    pub fn info(&self, board: &Board, notation: Notation) -> SearchInfo {
        let win_rate = self.stated_win_rate.or(self.figures.win_rate);
        SearchInfo { win_rate, line: notation.read(board, &self.line), ..self.figures.clone() }
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Parses a count such as `1234`, `56k` or `7.8m`.
fn count(text: &str) -> Option<u64> {
    let units = [("k", 1e3), ("m", 1e6), ("g", 1e9), ("", 1.0)];
    let count = units.into_iter().find_map(|(suffix, unit)| Some(number(text.strip_suffix(suffix)?)? * unit))?;
    (count >= 0.0).then_some(count.round() as u64)
}

/// Parses a share such as `0.62` or `62%`.
fn share(text: &str) -> Option<f32> {
    let share = text.strip_suffix('%').map_or_else(|| number(text), |percent| Some(number(percent)? / 100.0))?;
    (0.0..=1.0).contains(&share).then_some(share as f32)
}

/// Reads AlphaGomoku's figures as an expected result, a draw counting half. Its `ev`, `winrate` and `drawrate` are
/// percentages with one decimal and no sign, which tells them from other engines' whole points and longer fractions.
fn percent_expectation(words: &[&str]) -> Option<f32> {
    let value = |wanted| words.array_windows().find(|[key, _]| *key == wanted).map(|[_, value]| *value);
    let percent = |key| {
        let text = value(key).filter(|text| text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 1))?;
        number(text).filter(|percent| (0.0..=100.0).contains(percent)).map(|percent| (percent / 100.0) as f32)
    };
    // A proven win, draw or loss is written with its distance, as in `W5`.
    let proven =
        value("ev").and_then(|text| text.split_at_checked(1)).filter(|(_, plies)| plies.parse::<u32>().is_ok());
    match proven {
        Some(("w", _)) => Some(1.0),
        Some(("d", _)) => Some(0.5),
        Some(("l", _)) => Some(0.0),
        _ => percent("ev").or_else(|| Some((percent("winrate")? + percent("drawrate").unwrap_or(0.0) / 2.0).min(1.0))),
    }
}

/// Converts an evaluation to a win rate. `+m5` and `-m4` are forced results. Points are assumed to be on Wuzi's scale,
/// which is only a guess for other engines.
fn win_rate_of_evaluation(text: &str) -> Option<f32> {
    match text.get(..2) {
        Some("+m") => Some(1.0),
        Some("-m") => Some(0.0),
        _ => number(text).map(|points| (1.0 / (1.0 + (-points / f64::from(Score::POINTS_PER_LOGIT)).exp())) as f32),
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
    use wuzi_rules::{Color, Size, format_moves};

    use super::*;

    fn info(lines: &str) -> SearchInfo {
        let (mut parser, mut board) = (OutputParser::default(), Board::new(Size::STANDARD));
        board.set("a1".parse().unwrap(), Some(Color::Black));
        for line in lines.lines() {
            parser.read(line);
        }
        parser.info(&board, Notation::default())
    }

    /// Formats the win percentage, depth, nodes, speed and line that `lines` give.
    fn summary(lines: &str) -> String {
        let SearchInfo { win_rate, depth, nodes, nodes_per_second, line } = info(lines);
        let figures =
            [win_rate.map(|rate| (100.0 * rate).round() as u64), depth.map(u64::from), nodes, nodes_per_second];
        let figures = figures.map(|figure| figure.map_or("-".into(), |figure| figure.to_string()));
        format!("{} {}", figures.join(" "), format_moves(&line)).trim().into()
    }

    #[test]
    fn the_usual_dialects_are_understood() {
        for (lines, expected) in [
            ("MESSAGE Depth 12-20 | Eval 200 | Time 35ms | H8 I9 J10", "73 12 - - h8i7j6"),
            ("MESSAGE Speed 1.5M | Depth 9-14 | Eval -M4 | Node 56K | Time 40ms", "0 9 56000 1500000"),
            ("MESSAGE depth 7-9 ev +M5 n 12K n/ms 800 tm 15 pv G7", "100 7 12000 800000 g9"),
            ("MESSAGE DEPTH: 8-17 EVALUATION: 0\nMESSAGE Bestline: [H,8] [I,10]", "50 8 - - h8i6"),
            ("MESSAGE REALTIME VAL -200\nMESSAGE REALTIME BEST 7,6\nMESSAGE REALTIME POS 1,1", "27 - - - h9"),
            (
                "INFO PV 0\nINFO DEPTH 5\nINFO SELDEPTH 9\nINFO TOTALNODES 70\nINFO SPEED 900\nINFO EVAL 10\n\
                 INFO WINRATE 0.6\nINFO BESTLINE 7,7 8,6\nINFO PV DONE\nINFO PV 1\nINFO WINRATE 0.1\nINFO PV DONE",
                "60 5 70 900 h8i9",
            ),
        ] {
            assert_eq!(summary(lines), expected, "{lines}");
        }
    }

    #[test]
    fn alphagomokus_figures_are_percentages() {
        for (line, expected) in [
            ("ev 95.0", 0.95),
            ("winrate 0.9", 0.009),
            ("winrate 20.0 drawrate 30.0", 0.35),
            ("ev 0.7 winrate 0.2 drawrate 1.0", 0.007),
            ("ev W7 winrate 93.1 drawrate 0.0", 1.0),
            ("ev L4 winrate 3.1 drawrate 0.0", 0.0),
            ("ev D12 winrate 3.1 drawrate 9.0", 0.5),
            // Other engines' points and shares.
            ("ev 95", 0.6166),
            ("winrate 0.90", 0.9),
            ("winrate 0.9%", 0.009),
        ] {
            let found = info(&format!("MESSAGE depth 1-9 {line} n 80")).win_rate.unwrap();
            assert!((found - expected).abs() < 1e-4, "{line}: {found}");
        }
        let whole = "MESSAGE depth 1-2 ev 95.0 winrate 94.0 drawrate 2.0 n 80 n/s 400 tm 200 pv Xh7 Oi0";
        assert!(summary(whole).ends_with(" 80 400 h8i15"), "{}", summary(whole));
    }

    #[test]
    fn what_cannot_be_true_is_left_out() {
        for lines in
            ["MESSAGE Engine v2", "MESSAGE eval nan nodes -4 winrate 7", "MESSAGE [Pondering] Depth 30", "depth 3"]
        {
            assert_eq!(summary(lines), "- - - -", "{lines}");
        }
        for end in ["A15", "H8", "Z9", "99,-2147483648"] {
            assert_eq!(summary(&format!("MESSAGE pv H8 {end} J9")), "- - - - h8");
        }
    }

    #[test]
    fn random_words_give_figures_in_range() {
        let words: Vec<&str> =
            "depth eval winrate n/ms nodes pv done realtime best 五 é9 -1e308 1e308m inf % , h8 a0 h255 3,4 +m - 0.5"
                .split(' ')
                .collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for head in ["MESSAGE", "INFO"].repeat(2_000) {
            let sample: Vec<&str> = (0..5).map(|_| *words.choose(&mut rng).unwrap()).collect();
            let info = info(&format!("{head} {}", sample.join(" ")));
            assert!(info.win_rate.is_none_or(|rate| (0.0..=1.0).contains(&rate)), "{sample:?}");
            assert!(info.line.iter().all(|&point| Size::STANDARD.contains(point)), "{sample:?}");
        }
    }
}
