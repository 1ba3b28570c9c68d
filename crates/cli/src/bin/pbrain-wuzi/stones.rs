//! The board as the protocol describes it: the brain's stones and the opponent's, without colours.

use anyhow::{Context, Result, bail, ensure};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size};

use crate::output::quote;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

#[derive(Clone)]
pub struct Stones {
    pub size: Size,
    list: Vec<(Point, Owner)>,
}

/// Exactly `N` whole numbers, with commas between them.
pub fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

impl Stones {
    pub fn new(size: Size) -> Stones {
        Stones { size, list: Vec::new() }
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
            stones.add(stones.vacant_point(point)?, owner);
        }
        Ok(stones)
    }

    fn point(&self, text: &str) -> Result<Point> {
        let [x, y] = numbers(text).with_context(|| format!("{} is not x,y", quote(text)))?;
        self.size.point_from_top(x, y).with_context(|| format!("{x},{y} is off the board"))
    }

    pub fn vacant_point(&self, text: &str) -> Result<Point> {
        let point = self.point(text)?;
        ensure!(self.list.iter().all(|&(stone, _)| stone != point), "{} is occupied", quote(text));
        Ok(point)
    }

    pub fn add(&mut self, point: Point, owner: Owner) {
        self.list.push((point, owner));
    }

    pub fn remove(&mut self, text: &str) -> Result<()> {
        let point = self.point(text)?;
        let index = self.list.iter().position(|&(stone, _)| stone == point);
        self.list.remove(index.with_context(|| format!("there is no stone on {}", quote(text)))?);
        Ok(())
    }

    pub fn history(&self) -> Vec<Point> {
        self.list.iter().map(|&(point, _)| point).collect()
    }

    /// How many more stones the brain has than the opponent.
    fn lead(&self) -> i32 {
        self.list.iter().map(|&(_, owner)| if owner == Owner::Brain { 1 } else { -1 }).sum()
    }

    /// Who plays Black. The stone counts decide it where alternating moves could have produced them; otherwise the
    /// owner of the first stone is Black.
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
            board.set(point, Some(color(owner)));
        }
        Position::from_board(rule, board, color(mover))
    }
}
