//! The board as the protocol describes it: the brain's stones and the opponent's, without colours.

use std::ops::Not;

use anyhow::{Context, Result, bail, ensure};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size};

use crate::output::quote;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

impl Not for Owner {
    type Output = Owner;

    fn not(self) -> Owner {
        if self == Owner::Brain { Owner::Opponent } else { Owner::Brain }
    }
}

#[derive(Clone)]
pub struct Stones {
    pub size: Size,
    /// The moves in the order that they were told. One without a point is a pass.
    list: Vec<(Option<Point>, Owner)>,
}

/// Exactly `N` whole numbers, with commas between them.
pub fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

pub fn coordinates(text: &str) -> Result<[i32; 2]> {
    numbers(text).with_context(|| format!("{} is not x,y", quote(text)))
}

pub fn parse_point(size: Size, text: &str) -> Result<Point> {
    let [x, y] = coordinates(text)?;
    size.point_from_top(x, y).with_context(|| format!("{x},{y} is off the board"))
}

fn is_pass(text: &str) -> bool {
    numbers(text) == Some([-1, -1])
}

/// Parses `x,y` lines that name different points.
pub fn distinct_points(size: Size, lines: &[String]) -> Result<Vec<Point>> {
    let mut stones = Stones::new(size);
    lines.iter().try_for_each(|text| stones.vacant_point(text).map(|point| stones.add(point, Owner::Opponent)))?;
    Ok(stones.history())
}

impl Stones {
    pub fn new(size: Size) -> Stones {
        Stones { size, list: Vec::new() }
    }

    /// The board after `moves` in turn, of which the first belongs to `black`.
    pub fn alternating(size: Size, moves: &[Point], black: Owner) -> Stones {
        Stones { size, list: moves.iter().copied().map(Some).zip([black, !black].into_iter().cycle()).collect() }
    }

    /// Parses the `x,y,field` lines of a `BOARD` command.
    pub fn read(size: Size, lines: &[String]) -> Result<Stones> {
        let mut stones = Stones::new(size);
        for line in lines {
            let (point, field) = line
                .rsplit_once(',')
                .filter(|_| numbers::<3>(line).is_some())
                .with_context(|| format!("{} is not x,y,field", quote(line)))?;
            let owner = match field.trim() {
                "1" => Owner::Brain,
                "2" => Owner::Opponent,
                _ => bail!("the field of {} must be 1 or 2", quote(line)),
            };
            stones.play(point, owner)?;
        }
        Ok(stones)
    }

    pub fn vacant_point(&self, text: &str) -> Result<Point> {
        let point = parse_point(self.size, text)?;
        ensure!(self.list.iter().all(|&(stone, _)| stone != Some(point)), "{} is occupied", quote(text));
        Ok(point)
    }

    pub fn add(&mut self, point: Point, owner: Owner) {
        self.list.push((Some(point), owner));
    }

    /// Adds the move `x,y`, where `-1,-1` is a pass.
    pub fn play(&mut self, text: &str, owner: Owner) -> Result<()> {
        let point = if is_pass(text) { None } else { Some(self.vacant_point(text)?) };
        self.list.push((point, owner));
        Ok(())
    }

    /// Takes back the stone on `x,y`, or the last pass.
    pub fn remove(&mut self, text: &str) -> Result<()> {
        let point = if is_pass(text) { None } else { Some(parse_point(self.size, text)?) };
        let index = self.list.iter().rposition(|&(stone, _)| stone == point);
        self.list.remove(index.with_context(|| format!("there is no stone on {}", quote(text)))?);
        Ok(())
    }

    pub fn exchange_owners(&mut self) {
        for (_, owner) in &mut self.list {
            *owner = !*owner;
        }
    }

    pub fn history(&self) -> Vec<Point> {
        self.list.iter().filter_map(|&(point, _)| point).collect()
    }

    /// How many more moves the brain has made than the opponent.
    fn lead(&self) -> i32 {
        self.list.iter().map(|&(_, owner)| if owner == Owner::Brain { 1 } else { -1 }).sum()
    }

    /// Who plays Black. The numbers of moves decide it where alternating moves could have produced them; otherwise the
    /// owner of the first move is Black.
    fn black(&self) -> Owner {
        let alternates = self.list.windows(2).all(|pair| pair[0].1 != pair[1].1);
        match (self.lead(), self.list.first()) {
            (-1, _) => Owner::Opponent,
            (0, _) if !alternates => Owner::Brain,
            (1, _) | (_, None) => Owner::Brain,
            (_, Some(&(_, first))) => first,
        }
    }

    /// Whose turn it is, where no command has said.
    pub fn next_mover(&self) -> Owner {
        match self.lead() {
            0 => self.black(),
            1 => Owner::Opponent,
            _ => Owner::Brain,
        }
    }

    pub fn position(&self, rule: Rule, mover: Owner) -> Position {
        let black = self.black();
        let color = |owner| if owner == black { Color::Black } else { Color::White };
        let mut board = Board::new(self.size);
        for &(point, owner) in &self.list {
            if let Some(point) = point {
                board.set(point, Some(color(owner)));
            }
        }
        Position::from_board(rule, board, color(mover))
    }
}
