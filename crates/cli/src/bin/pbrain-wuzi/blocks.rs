//! The moves that the user has ruled out. They last until they are undone, as Yixin-Board sends `START` before every
//! search.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use wuzi_rules::{Point, Size};

use crate::stones::{coordinates, parse_point};

const MAX_PATHS: usize = 20_000;

#[derive(Default)]
pub struct Blocks {
    points: BTreeSet<Point>,
    /// Games from their first move, whose last move may not be played after the others.
    paths: BTreeSet<Vec<Point>>,
}

fn parse_points(size: Size, list: &[String]) -> Result<Vec<Point>> {
    list.iter().map(|text| parse_point(size, text)).collect()
}

/// `None` for a path that leaves the board. That is no error, because Yixin-Board's `blockpath except` lists the points
/// of the largest board whatever the size.
fn parse_path(size: Size, list: &[String]) -> Result<Option<Vec<Point>>> {
    list.iter().map(|text| coordinates(text).map(|[x, y]| size.point_from_top(x, y))).collect()
}

/// Each colour's stones after `moves`, so that the order of the moves does not matter.
fn stones_after(moves: &[Point]) -> [BTreeSet<Point>; 2] {
    [0, 1].map(|first| moves.iter().copied().skip(first).step_by(2).collect())
}

impl Blocks {
    pub fn add_points(&mut self, size: Size, list: &[String]) -> Result<()> {
        self.points.extend(parse_points(size, list)?);
        Ok(())
    }

    pub fn remove_points(&mut self, size: Size, list: &[String]) -> Result<()> {
        for point in parse_points(size, list)? {
            self.points.remove(&point);
        }
        Ok(())
    }

    pub fn clear_points(&mut self) {
        self.points.clear();
    }

    pub fn add_path(&mut self, size: Size, list: &[String]) -> Result<()> {
        ensure!(self.paths.len() < MAX_PATHS, "at most {MAX_PATHS} paths can be blocked");
        self.paths.extend(parse_path(size, list)?);
        Ok(())
    }

    pub fn remove_path(&mut self, size: Size, list: &[String]) -> Result<()> {
        if let Some(path) = parse_path(size, list)? {
            self.paths.remove(&path);
        }
        Ok(())
    }

    pub fn clear_paths(&mut self) {
        self.paths.clear();
    }

    /// The blocked lines from the position after `history`. A blocked point is a line of one move.
    pub fn lines_after(&self, history: &[Point]) -> Vec<Vec<Point>> {
        let stones = stones_after(history);
        let paths = self.paths.iter().filter_map(|path| path.split_at_checked(history.len()));
        let ahead = paths.filter(|(before, line)| !line.is_empty() && stones_after(before) == stones);
        self.points.iter().map(|&point| vec![point]).chain(ahead.map(|(_, line)| line.to_vec())).collect()
    }
}
