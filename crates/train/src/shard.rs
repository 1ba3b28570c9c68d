//! Packed self-play games.
//!
//! A shard is `WZSP` and a format version, then games on the 15×15 board. A game is its rule's Gomocup
//! code, the number of opening stones, the number of turns, and one byte for each opening stone. A turn is
//! the best move and its score, a byte each; if another move was played instead, 255 and that move come first.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use wuzi_engine::Score;
use wuzi_rules::{Point, Rule, Size};

pub const SIZE: Size = Size::STANDARD;
pub const EXTENSION: &str = "games";
const HEADER: &[u8] = b"WZSP\x01";
const DETOUR: u8 = 255;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub best: Point,
    /// For the mover. It means nothing where the move blocks a four.
    pub score: PackedScore,
    pub played: Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rule: Rule,
    pub opening: Vec<Point>,
    pub turns: Vec<Turn>,
}

fn pack(games: &[Game]) -> Vec<u8> {
    let byte = |point: Point| (point.row() * SIZE.width() + point.column()) as u8;
    let mut bytes = HEADER.to_vec();
    for game in games {
        bytes.extend([game.rule.gomocup_code(), game.opening.len() as u8, game.turns.len() as u8]);
        bytes.extend(game.opening.iter().copied().map(byte));
        for turn in &game.turns {
            if turn.played != turn.best {
                bytes.extend([DETOUR, byte(turn.played)]);
            }
            bytes.extend([byte(turn.best), turn.score.0 as u8]);
        }
    }
    bytes
}

fn unpack(bytes: &[u8]) -> Result<Vec<Game>> {
    let mut rest = bytes.strip_prefix(HEADER).context("it is not a shard of format 1")?.iter().copied().peekable();
    let mut games = Vec::new();
    while rest.peek().is_some() {
        games.push(unpack_game(&mut rest).with_context(|| format!("game {} is damaged", games.len() + 1))?);
    }
    Ok(games)
}

fn unpack_game(bytes: &mut impl Iterator<Item = u8>) -> Option<Game> {
    let point = |byte: u8| SIZE.point(i32::from(byte) % SIZE.width(), i32::from(byte) / SIZE.width());
    let (rule, stones, turns) = (Rule::from_gomocup_code(bytes.next()?)?, bytes.next()?, bytes.next()?);
    let opening: Vec<Point> = (0..stones).map(|_| point(bytes.next()?)).collect::<Option<_>>()?;
    let turn = |_| {
        let first = bytes.next()?;
        let (played, best) = if first == DETOUR { (bytes.next()?, bytes.next()?) } else { (first, first) };
        Some(Turn { best: point(best)?, played: point(played)?, score: PackedScore(bytes.next()? as i8) })
    };
    let turns: Vec<Turn> = (0..turns).map(turn).collect::<Option<_>>()?;
    let mut taken = std::collections::HashSet::new();
    let all_vacant = opening.iter().chain(turns.iter().map(|turn| &turn.played)).all(|point| taken.insert(*point));
    all_vacant.then_some(Game { rule, opening, turns })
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

    #[test]
    fn games_come_back_and_a_cut_shard_names_the_game() {
        let point = |text: &str| text.parse::<Point>().unwrap();
        let turns = vec![
            Turn { best: point("o15"), played: point("a1"), score: PackedScore(-5) },
            Turn { best: point("o15"), played: point("o15"), score: PackedScore::WIN },
        ];
        let games = vec![Game { rule: Rule::Renju, opening: vec![point("h8")], turns }; 2];
        let bytes = pack(&games);
        assert_eq!(unpack(&bytes).unwrap(), games);
        assert_eq!(unpack(&bytes[..bytes.len() - 1]).unwrap_err().to_string(), "game 2 is damaged");
    }
}
