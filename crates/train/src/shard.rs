//! Packed self-play games.
//!
//! A shard is `WZSP`, a format version, and then games. Numbers of two bytes are little-endian, and a point's number
//! is row × side + column.
//!
//! In format 2, a game is its rule's Gomocup code, the side of its board, 1 if it was played to a draw or else 0, and
//! the number of opening stones, a byte each; then the number of turns and each opening stone, two bytes each. A turn
//! is two bytes and then the score's one. The low nine bits of the two are the best move, and bits 11 and 12 the
//! [`Effort`]. Bit 9 says that the move played instead follows the score, and bit 10 that a runner-up follows last.
//!
//! Format 1 is only read. Its games are on the 15×15 board: the rule's code, the number of opening stones, the number
//! of turns, and each opening stone, a byte each. A turn is the best move and its score, a byte each; if another move
//! was played instead, 255 and that move come first.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use wuzi_engine::Score;
use wuzi_rules::{Point, Rule, Size};

pub const EXTENSION: &str = "games";
const MAGIC: &[u8] = b"WZSP";
const VERSION: u8 = 2;

const POINT_BITS: u16 = (1 << 9) - 1;
const HAS_OTHER_MOVE: u16 = 1 << 9;
const HAS_RUNNER_UP: u16 = 1 << 10;
const EFFORT_SHIFT: u32 = 11;

/// A score in a byte: steps of twelve points, with the ends for forced results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackedScore(i8);

impl PackedScore {
    const STEP: f32 = 12.0;
    pub const WIN: PackedScore = PackedScore(i8::MAX);
    pub const LOSS: PackedScore = PackedScore(-i8::MAX);

    pub fn new(score: Score) -> PackedScore {
        match (score.win_in(), score.loss_in()) {
            (Some(_), _) => Self::WIN,
            (_, Some(_)) => Self::LOSS,
            _ => PackedScore((score.points() as f32 / Self::STEP).round().clamp(-126.0, 126.0) as i8),
        }
    }

    pub fn is_forced(self) -> bool {
        self == Self::WIN || self == Self::LOSS
    }

    pub fn win_rate(self) -> f32 {
        match self {
            Self::WIN => 1.0,
            Self::LOSS => 0.0,
            _ => crate::fit::sigmoid(f32::from(self.0) * Self::STEP / Score::POINTS_PER_LOGIT as f32),
        }
    }
}

/// How hard a turn was searched, compared with the others of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Usual,
    Quick,
    Thorough,
}

impl Effort {
    const ALL: [Effort; 3] = [Effort::Usual, Effort::Quick, Effort::Thorough];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub best: Point,
    /// A move that scored nearly as well.
    pub runner_up: Option<Point>,
    /// The mover's score. It means nothing where the move blocks a four.
    pub score: PackedScore,
    pub effort: Effort,
    pub played: Point,
}

impl Turn {
    /// The best move, found with the usual effort and then played.
    pub fn plain(best: Point, score: PackedScore) -> Turn {
        Turn { best, runner_up: None, score, effort: Effort::Usual, played: best }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rule: Rule,
    pub size: Size,
    pub opening: Vec<Point>,
    pub turns: Vec<Turn>,
    /// Whether the game was played to a draw. Otherwise the last turn's score tells who won, unless the game was left
    /// unfinished.
    pub is_drawn: bool,
}

fn pack(games: &[Game]) -> Vec<u8> {
    let mut bytes = [MAGIC, &[VERSION]].concat();
    for game in games {
        let number = |point: Point| (point.row() * game.size.width() + point.column()) as u16;
        bytes.extend([
            game.rule.gomocup_code(),
            game.size.width() as u8,
            game.is_drawn.into(),
            game.opening.len() as u8,
        ]);
        bytes.extend((game.turns.len() as u16).to_le_bytes());
        bytes.extend(game.opening.iter().flat_map(|&point| number(point).to_le_bytes()));
        for turn in &game.turns {
            let other_move = (turn.played != turn.best).then_some(turn.played);
            let flags = other_move.map_or(0, |_| HAS_OTHER_MOVE) | turn.runner_up.map_or(0, |_| HAS_RUNNER_UP);
            bytes.extend((number(turn.best) | flags | (turn.effort as u16) << EFFORT_SHIFT).to_le_bytes());
            bytes.push(turn.score.0 as u8);
            bytes.extend(other_move.into_iter().chain(turn.runner_up).flat_map(|point| number(point).to_le_bytes()));
        }
    }
    bytes
}

fn unpack(bytes: &[u8]) -> Result<Vec<Game>> {
    let mut reader = Reader(bytes.strip_prefix(MAGIC).context("it is not a shard")?);
    let read_game = match reader.byte().context("it is cut short")? {
        1 => Reader::game_of_format_1,
        VERSION => Reader::game,
        other => bail!("shard format {other} is not one of the formats 1 to {VERSION} that this program reads"),
    };
    let mut games = Vec::new();
    while !reader.0.is_empty() {
        let game = read_game(&mut reader).filter(plays_on_vacant_points);
        games.push(game.with_context(|| format!("game {} is damaged", games.len() + 1))?);
    }
    Ok(games)
}

fn plays_on_vacant_points(game: &Game) -> bool {
    let mut taken = HashSet::new();
    game.opening.iter().chain(game.turns.iter().map(|turn| &turn.played)).all(|point| taken.insert(*point))
}

fn point(size: Size, number: impl Into<i32>) -> Option<Point> {
    let number = number.into();
    size.point(number % size.width(), number / size.width())
}

/// The bytes not yet read. Its methods give `None` for a damaged game.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn word(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.byte()?, self.byte()?]))
    }

    fn game(&mut self) -> Option<Game> {
        let (rule, size) = (Rule::from_gomocup_code(self.byte()?)?, Size::square(self.byte()?.into()).ok()?);
        let (is_drawn, stones, turns) = (self.byte()?.try_into().ok()?, self.byte()?, self.word()?);
        let opening = (0..stones).map(|_| point(size, self.word()?)).collect::<Option<_>>()?;
        let turns = (0..turns).map(|_| self.turn(size)).collect::<Option<_>>()?;
        Some(Game { rule, size, opening, turns, is_drawn })
    }

    fn turn(&mut self, size: Size) -> Option<Turn> {
        let word = self.word()?;
        let mut turn = Turn::plain(point(size, word & POINT_BITS)?, PackedScore(self.byte()? as i8));
        turn.effort = *Effort::ALL.get(usize::from(word >> EFFORT_SHIFT))?;
        if word & HAS_OTHER_MOVE != 0 {
            turn.played = point(size, self.word()?)?;
        }
        if word & HAS_RUNNER_UP != 0 {
            turn.runner_up = Some(point(size, self.word()?)?);
        }
        Some(turn)
    }

    fn game_of_format_1(&mut self) -> Option<Game> {
        const OTHER_MOVE: u8 = 255;
        let size = Size::STANDARD;
        let (rule, stones, turns) = (Rule::from_gomocup_code(self.byte()?)?, self.byte()?, self.byte()?);
        let opening = (0..stones).map(|_| point(size, self.byte()?)).collect::<Option<_>>()?;
        let turn = |_| {
            let first = self.byte()?;
            let (played, best) = if first == OTHER_MOVE { (self.byte()?, self.byte()?) } else { (first, first) };
            let plain = Turn::plain(point(size, best)?, PackedScore(self.byte()? as i8));
            Some(Turn { played: point(size, played)?, ..plain })
        };
        Some(Game { rule, size, opening, turns: (0..turns).map(turn).collect::<Option<_>>()?, is_drawn: false })
    }
}

pub fn write(path: &Path, games: &[Game]) -> Result<()> {
    crate::write_file(path, &pack(games))
}

/// The games of these shards and folders of shards, in order of name.
pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Game>> {
    let mut files = Vec::new();
    for path in paths {
        match fs::read_dir(path) {
            Ok(entries) => {
                let inside = entries.flatten().map(|entry| entry.path());
                files.extend(inside.filter(|file| file.extension().is_some_and(|ending| ending == EXTENSION)));
            }
            Err(_) => files.push(path.clone()),
        }
    }
    files.sort();
    let mut games = Vec::new();
    for file in files {
        let read = fs::read(&file).map_err(Into::into).and_then(|bytes| unpack(&bytes));
        games.extend(read.with_context(|| format!("cannot read {}", file.display()))?);
    }
    if games.is_empty() {
        bail!("there are no games to learn from");
    }
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Point {
        text.parse().unwrap()
    }

    fn long_game() -> Game {
        let size = Size::square(20).unwrap();
        let mut turns: Vec<Turn> = size.points().skip(2).map(|best| Turn::plain(best, PackedScore(-5))).collect();
        turns[0] = Turn { played: at("b1"), runner_up: Some(at("t20")), effort: Effort::Thorough, ..turns[0] };
        turns[397].effort = Effort::Quick;
        Game { rule: Rule::Freestyle, size, opening: vec![at("a1")], turns, is_drawn: true }
    }

    #[test]
    fn games_come_back_and_a_cut_shard_names_the_game() {
        let games = vec![long_game(); 2];
        let bytes = pack(&games);
        assert_eq!(unpack(&bytes).unwrap(), games);
        assert_eq!(unpack(&bytes[..bytes.len() - 1]).unwrap_err().to_string(), "game 2 is damaged");
    }

    #[test]
    fn a_game_that_plays_a_point_twice_and_a_later_format_are_refused() {
        let game = Game { opening: vec![at("d1")], ..long_game() };
        assert_eq!(unpack(&pack(&[game])).unwrap_err().to_string(), "game 1 is damaged");
        assert!(unpack(b"WZSP\x03").unwrap_err().to_string().starts_with("shard format 3 is not"));
    }

    #[test]
    fn format_1_is_still_read() {
        let turns = vec![
            Turn { played: at("a1"), ..Turn::plain(at("o15"), PackedScore(-5)) },
            Turn::plain(at("o15"), PackedScore::WIN),
        ];
        let game = Game { rule: Rule::Renju, size: Size::STANDARD, opening: vec![at("h8")], turns, is_drawn: false };
        assert_eq!(unpack(b"WZSP\x01\x04\x01\x02\x70\xFF\x00\xE0\xFB\xE0\x7F").unwrap(), [game]);
    }
}
