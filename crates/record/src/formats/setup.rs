//! A board as the simplest formats give it: lists of stones, a list of moves, or both.

use wuzi_rules::{ByColor, Color, Point, Size};
use wuzi_table::Move;

use super::{
    ReadOptions,
    builder::{Builder, fitting_size},
    report::Report,
    words::{Word, words},
};
use crate::{Cause, Effect, Mark, Problem, Record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The board, if the source names it. Otherwise the options and the points decide.
    pub size: Option<Size>,
    pub stones: ByColor<Vec<Point>>,
    /// Alternating moves, which follow the stones.
    pub moves: Vec<Option<Point>>,
    /// Who makes the first of `moves`, or else the next move.
    pub to_move: Option<Color>,
    /// How many of the moves the source shows.
    pub shown: Option<usize>,
    pub marks: Vec<Point>,
}

impl Setup {
    pub fn of_stones(black: Vec<Point>, white: Vec<Point>) -> Setup {
        Setup { stones: ByColor::new(black, white), ..Setup::default() }
    }

    pub fn of_moves(size: Option<Size>, moves: impl IntoIterator<Item = Point>) -> Setup {
        Setup { size, moves: moves.into_iter().map(Some).collect(), ..Setup::default() }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        let stones = Color::ALL.into_iter().flat_map(|color| &self.stones[color]);
        stones.chain(self.moves.iter().flatten()).copied()
    }

    /// Whether `text` lists other moves that begin with the same one, and so may be the game that was meant.
    pub fn is_contradicted_by(&self, text: &str) -> bool {
        let listed = || words(text).filter_map(|word| if let Word::Move(point) = word { Some(point) } else { None });
        let begins_alike = listed().next().is_some_and(|first| self.moves.first() == Some(&first));
        begins_alike && listed().enumerate().any(|(index, point)| self.moves.get(index) != Some(&point))
    }

    /// Puts the points on a board of `side` lines, where they were named as in the top left corner of 15×15.
    pub fn in_top_left_corner(mut self, side: i32) -> Result<Setup, Problem> {
        let size = Size::square(side).ok().filter(|_| side <= 15).ok_or_else(|| Cause::BadSize(side.to_string()))?;
        let moved = |point: &mut Point| {
            let image = size.point_from_top(point.column(), Size::STANDARD.row_from_top(*point));
            image.map(|image| *point = image).ok_or_else(|| Cause::BadPoint(point.to_string()))
        };
        for color in Color::ALL {
            self.stones[color].iter_mut().try_for_each(moved)?;
        }
        self.moves.iter_mut().flatten().try_for_each(moved)?;
        Ok(Setup { size: Some(size), ..self })
    }

    pub fn builder(&self, options: &ReadOptions, report: &mut Report) -> Result<Builder, Problem> {
        let size = self.size.unwrap_or_else(|| unnamed_size(self.points(), None, options, report));
        let mut builder = Builder::new(size, report);
        for color in Color::ALL {
            for &point in &self.stones[color] {
                builder.add_stone(point, color)?;
            }
        }
        let has_stones = Color::ALL.iter().any(|&color| !self.stones[color].is_empty());
        let mut color = self.to_move.unwrap_or(Color::Black);
        if self.moves.is_empty() && self.to_move.is_some() {
            builder.notes().to_move = self.to_move;
        }
        for &point in &self.moves {
            builder.descend()?;
            builder.set_move(Move { color, point })?;
            color = !color;
        }
        for &point in self.marks.iter().filter(|&&point| size.contains(point)) {
            builder.notes().marks.insert(point, Mark::Circle);
        }
        // Stones followed by moves would otherwise open as a problem, with the moves hidden.
        let count = self.moves.len();
        let shown = self.shown.filter(|&shown| shown < count);
        builder.record.info.shown_moves = shown.or((has_stones && count > 0).then_some(count));
        Ok(builder)
    }

    pub fn record(&self, options: &ReadOptions, report: &mut Report) -> Result<Record, Problem> {
        self.builder(options, report).map(Builder::finish)
    }
}

/// The board for points whose source names none. It warns if that is not the usual one.
pub fn unnamed_size(
    points: impl Iterator<Item = Point>,
    line: Option<usize>,
    options: &ReadOptions,
    report: &mut Report,
) -> Size {
    options.size.unwrap_or_else(|| {
        let size = fitting_size(points.map(|point| point.column().max(point.row()) + 1).max().unwrap_or(0));
        if size != Size::STANDARD {
            report.warn(Problem { line, ..Cause::SizeGuessed(size.width()).into() }, Effect::Nothing);
        }
        size
    })
}
