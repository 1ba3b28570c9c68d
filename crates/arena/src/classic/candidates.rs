//! The few points that are worth searching.

use std::cmp::Ordering;

use wuzi_rules::{Direction, Point};

use super::{Heat, Profile, Shape, grid::Grid, line::Line};

#[derive(Clone, Copy)]
pub struct Candidate {
    pub point: Point,
    score: f64,
    /// How many stones touch the point. It breaks ties, because a point with more neighbours offers more continuations.
    contacts: usize,
}

impl Candidate {
    fn new(grid: &Grid, heat: Heat) -> Candidate {
        let around = Direction::ALL.into_iter().flat_map(|way| [-1, 1].map(|steps| heat.point.step(way, steps)));
        let contacts = around.flatten().filter(|&point| grid.board().stone(point).is_some()).count();
        Candidate { point: heat.point, score: heat.score, contacts }
    }

    pub fn best_first(&self, other: &Candidate) -> Ordering {
        other.score.total_cmp(&self.score).then(other.contacts.cmp(&self.contacts))
    }
}

/// The moves to search, best first. The list is empty only when the mover has no legal move.
pub fn candidates(grid: &Grid, profile: &Profile) -> Vec<Candidate> {
    let mut points = urgent_points(grid, profile);
    // Only a handful of points answer a threat, and leaving one out could lose the game.
    let max_count = if points.is_empty() { profile.candidates() as usize } else { points.len() };
    if points.is_empty() {
        points.extend(grid.board().vacant_points());
    }
    let heats = points.into_iter().map(|point| Heat::of(grid, point, profile));
    let mut best: Vec<Candidate> =
        heats.filter(|heat| !heat.own.is_forbidden()).map(|heat| Candidate::new(grid, heat)).collect();
    let from_center = |candidate: &Candidate| candidate.point.distance(grid.board().size().center());
    best.sort_by(|one, other| one.best_first(other).then_with(|| from_center(one).cmp(&from_center(other))));
    best.truncate(if grid.board().stone_count() == 0 { 1 } else { max_count });
    best
}

/// The first of these that exists: our fives, the blocks of their four, the answers to their open three.
fn urgent_points(grid: &Grid, profile: &Profile) -> Vec<Point> {
    let mut points: Vec<Point> = grid.points_for(Line::Five, grid.to_move()).collect();
    if points.is_empty() {
        points = blocks_of_a_four(grid, profile);
    }
    if points.is_empty() {
        points = answers_to_a_three(grid, profile);
    }
    points
}

pub fn blocks_of_a_four(grid: &Grid, profile: &Profile) -> Vec<Point> {
    let us = grid.to_move();
    let may_block = |&point: &Point| profile.prioritises(Shape::Five) && grid.foul(point, us).is_none();
    grid.points_for(Line::Five, !us).filter(may_block).collect()
}

/// The answers to an open three: a block where it would become a four, or a four of our own that delays it.
fn answers_to_a_three(grid: &Grid, profile: &Profile) -> Vec<Point> {
    let us = grid.to_move();
    if !profile.prioritises(Shape::WinningFour) || grid.points_for(Line::OpenFour, !us).next().is_none() {
        return Vec::new();
    }
    let is_four = |line: &Line| matches!(line, Line::ClosedFour | Line::OpenFour);
    let makes_a_four = |&point: &Point| [us, !us].into_iter().any(|color| grid.lines(point, color).iter().any(is_four));
    grid.board().vacant_points().filter(makes_a_four).filter(|&point| grid.foul(point, us).is_none()).collect()
}
