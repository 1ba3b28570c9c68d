//! A puzzle as one line: its kind, rating and length, the rule, the size, the side to move, the black stones, the
//! white stones and the solution.
//!
//! `fours 400 1 freestyle 15x15 black f8g8h8i8 e8g7i7h9 j8`
//!
//! The built-in puzzles also list their themes, with commas between, as working them out would delay the first frame.

use std::{fmt, str::FromStr};

use wuzi_rules::{Board, Color, Point, Position, Size, format_moves, parse_moves};

use super::{Puzzle, PuzzleId, PuzzleKind, Theme, theme::themes_of};

/// Why a line of text is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPuzzle {
    /// A field is missing or invalid.
    #[error("it is not written as a puzzle")]
    Unreadable,
    /// The solution is illegal, has the wrong length, or does not end in the player's five.
    #[error("its solution does not solve it")]
    WrongSolution,
}

fn color_name(color: Color) -> &'static str {
    if color == Color::Black { "black" } else { "white" }
}

/// `{:#}` adds the themes.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, size) = (&self.position, self.position.size());
        write!(f, "{} {} {} {} ", self.kind.name(), self.rating, self.moves, position.rule())?;
        write!(f, "{}x{} {} ", size.width(), size.height(), color_name(position.to_move()))?;
        for color in Color::ALL {
            let stones: Vec<Point> =
                position.board().stones().filter(|stone| stone.1 == color).map(|stone| stone.0).collect();
            write!(f, "{} ", format_moves(&stones))?;
        }
        f.write_str(&format_moves(&self.solution))?;
        if f.alternate() {
            write!(f, " {}", self.themes.iter().map(|theme| theme.name()).collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    }
}

/// The solution is replayed against the rules. Whether it is forced is proved as the puzzle is played.
impl FromStr for Puzzle {
    type Err = BadPuzzle;

    fn from_str(line: &str) -> Result<Puzzle, BadPuzzle> {
        let puzzle = Puzzle::read(line).ok_or(BadPuzzle::Unreadable)?;
        if !puzzle.solution_fits() {
            return Err(BadPuzzle::WrongSolution);
        }
        Ok(Puzzle { themes: themes_of(puzzle.kind, &puzzle.position, &puzzle.solution), ..puzzle })
    }
}

impl Puzzle {
    pub(super) fn read(line: &str) -> Option<Puzzle> {
        let fields: Vec<&str> = line.split(' ').collect();
        let [kind, rating, moves, rule, size, to_move, black, white, solution, ref rest @ ..] = fields[..] else {
            return None;
        };
        let named = |name| Theme::ALL.iter().copied().find(|theme| theme.name() == name);
        let themes = match rest {
            [] | [""] => Vec::new(),
            [themes] => themes.split(',').map(named).collect::<Option<_>>()?,
            _ => return None,
        };
        let (width, height) = size.split_once('x')?;
        let mut board = Board::new(Size::new(width.parse().ok()?, height.parse().ok()?).ok()?);
        for (color, stones) in [(Color::Black, black), (Color::White, white)] {
            for point in parse_moves(stones).ok()? {
                board.is_vacant(point).then(|| board.set(point, Some(color)))?;
            }
        }
        let to_move = Color::ALL.into_iter().find(|&color| color_name(color) == to_move)?;
        let position = Position::from_board(rule.parse().ok()?, board, to_move);
        Some(Puzzle {
            id: PuzzleId::of(&position),
            kind: *PuzzleKind::ALL.iter().find(|known| known.name() == kind)?,
            position,
            moves: moves.parse().ok().filter(|moves| (1..=Puzzle::MAX_MOVES).contains(moves))?,
            rating: rating.parse().ok()?,
            solution: parse_moves(solution).ok()?,
            themes,
        })
    }

    pub(super) fn solution_fits(&self) -> bool {
        let mut position = self.position.clone();
        let mut outcome = position.outcome();
        for &point in &self.solution {
            match position.play(point) {
                Ok(reached) if outcome.is_none() => outcome = reached,
                _ => return false,
            }
        }
        let has_won = outcome.and_then(|outcome| outcome.winner()) == Some(self.position.to_move());
        match self.kind {
            PuzzleKind::Defence | PuzzleKind::Block => self.solution.len() == 1,
            _ => has_won && self.solution.len() as u32 == 2 * self.moves - 1,
        }
    }
}
