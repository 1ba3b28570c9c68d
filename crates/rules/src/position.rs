use crate::{Board, Color, Direction, Foul, Line, Point, Rule, Size, foul};

/// Stones, a rule and the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rule: Rule,
    board: Board,
    to_move: Color,
}

/// How the stones alone end a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// One side has made a winning row.
    Five {
        /// The colour of the winning row.
        winner: Color,
        /// The winning rows. One stone can complete several at once.
        lines: Vec<Line>,
    },
    /// The game is drawn because no point is vacant.
    BoardFull,
    /// There are vacant points, but neither side can still make five.
    NoFivePossible,
}

/// Why a stone may not be played on a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point lies outside the board.
    #[error("it is off the board")]
    OffBoard,
    /// The point already holds a stone.
    #[error("it is occupied")]
    Occupied,
    /// The move would be a foul by Black in Renju.
    #[error("it is forbidden ({})", .0.kind)]
    Forbidden(Foul),
    /// An earlier move made five. Only [`Position::from_moves`] checks this.
    #[error("the game is already won")]
    AlreadyWon,
}

/// The first illegal move in a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({point}) cannot be played: {reason}")]
#[non_exhaustive]
pub struct BadMove {
    /// The move's number, counting from one.
    pub number: usize,
    /// Where the move was to be played.
    pub point: Point,
    /// Why the move is illegal.
    pub reason: IllegalMove,
}

impl Outcome {
    /// Returns the winner, or `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        match self {
            Outcome::Five { winner, .. } => Some(*winner),
            Outcome::BoardFull | Outcome::NoFivePossible => None,
        }
    }
}

impl Position {
    /// Creates an empty board with Black to move.
    pub fn new(rule: Rule, size: Size) -> Position {
        Position::from_board(rule, Board::new(size), Color::Black)
    }

    /// Creates a position from arranged stones, which need not be reachable by play.
    pub fn from_board(rule: Rule, board: Board, to_move: Color) -> Position {
        Position { rule, board, to_move }
    }

    /// Plays alternating moves from the empty board, checking each.
    pub fn from_moves(rule: Rule, size: Size, moves: &[Point]) -> Result<Position, BadMove> {
        let mut position = Position::new(rule, size);
        let mut won = false;
        for (index, &point) in moves.iter().enumerate() {
            let checked = if won { Err(IllegalMove::AlreadyWon) } else { position.check(point) };
            checked.map_err(|reason| BadMove { number: index + 1, point, reason })?;
            won = position.makes_five(point, position.to_move);
            position.play_unchecked(point);
        }
        Ok(position)
    }

    /// Returns the rule that decides wins and fouls.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Returns the board's size.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Returns the stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the colour of the next stone.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// Checks that the side to move may play on `point`. It does not check whether the game is already over.
    pub fn check(&self, point: Point) -> Result<(), IllegalMove> {
        if !self.size().contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        if self.board.stone(point).is_some() {
            return Err(IllegalMove::Occupied);
        }
        let foul = self.rule.restricts(self.to_move).then(|| self.foul_at(point)).flatten();
        foul.map_or(Ok(()), |foul| Err(IllegalMove::Forbidden(foul)))
    }

    /// Iterates over the points that [`Position::check`] allows, row by row from `a1`.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> + '_ {
        self.board.vacant_points().filter(|&point| self.check(point).is_ok())
    }

    /// Plays a move if it is legal, and returns the outcome if it ends the game.
    pub fn play(&mut self, point: Point) -> Result<Option<Outcome>, IllegalMove> {
        self.check(point)?;
        let winner = self.to_move;
        let lines = self.winning_lines(point, winner);
        self.play_unchecked(point);
        Ok(if lines.is_empty() { self.draw() } else { Some(Outcome::Five { winner, lines }) })
    }

    /// Places a stone for the side to move without checking it, and changes the side to move.
    pub fn play_unchecked(&mut self, point: Point) {
        self.board.set(point, Some(self.to_move));
        self.pass();
    }

    /// Renju allows a pass, though not among the first three moves.
    pub(crate) fn allows_pass(&self) -> bool {
        self.rule == Rule::Renju && self.board.stone_count() >= 3
    }

    /// Changes the side to move, whether or not the rule allows a pass.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
    }

    /// The foul that Black would commit on `point`, whoever is to move.
    /// Always `None` outside Renju and on points that are not vacant.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let applies = self.rule.restricts(Color::Black) && self.board.is_vacant(point);
        applies.then(|| foul::foul_at(&self.board, point)).flatten()
    }

    /// Every point forbidden to Black, whoever is to move.
    pub fn fouls(&self) -> impl Iterator<Item = (Point, Foul)> + '_ {
        self.board.vacant_points().filter_map(|point| Some((point, self.foul_at(point)?)))
    }

    /// Whether a stone of `color` on `point` is, or would be, part of a winning row.
    pub fn makes_five(&self, point: Point, color: Color) -> bool {
        Direction::ALL.into_iter().any(|direction| self.wins(self.board.run(point, direction, color).len(), color))
    }

    /// The row of six or more through the stone on `point`, where the rule does not let it win.
    pub fn idle_overline(&self, point: Point) -> Option<Line> {
        let color = self.board.stone(point).filter(|&color| !self.rule.overline_wins(color))?;
        self.rows_through(point, color, |length| length > 5).next()
    }

    /// Scans the whole board for a win or a draw. Returns `None` if the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.board.stones().find(|&(point, color)| self.makes_five(point, color)) {
            Some((point, winner)) => Some(Outcome::Five { winner, lines: self.winning_lines(point, winner) }),
            None => self.draw(),
        }
    }

    fn wins(&self, length: i32, color: Color) -> bool {
        length == 5 || (length > 5 && self.rule.overline_wins(color))
    }

    fn winning_lines(&self, point: Point, color: Color) -> Vec<Line> {
        self.rows_through(point, color, |length| self.wins(length, color)).collect()
    }

    fn rows_through(&self, point: Point, color: Color, wanted: impl Fn(i32) -> bool) -> impl Iterator<Item = Line> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let run = self.board.run(point, direction, color);
            wanted(run.len()).then(|| run.line(point, direction))
        })
    }

    fn draw(&self) -> Option<Outcome> {
        if self.board.is_full() {
            return Some(Outcome::BoardFull);
        }
        let open = Color::ALL.into_iter().any(|color| self.can_still_make_five(color));
        (!open).then_some(Outcome::NoFivePossible)
    }

    /// Whether `color` could make five even with the opponent's help.
    fn can_still_make_five(&self, color: Color) -> bool {
        let vacant = self.size().area() - self.board.stone_count();
        let turns_left = match self.rule {
            // In Renju the opponent may pass, so `color` could fill every vacant point.
            Rule::Renju => vacant,
            _ if color == self.to_move => vacant.div_ceil(2),
            _ => vacant / 2,
        };
        self.size().points().any(|start| {
            Direction::ALL.into_iter().any(|direction| {
                self.stones_missing(start, direction, color).is_some_and(|missing| missing <= turns_left)
            })
        })
    }

    /// How many stones `color` lacks for a five from `start`; `None` if none can ever lie there.
    fn stones_missing(&self, start: Point, direction: Direction, color: Color) -> Option<usize> {
        start.step(direction, 4).filter(|&end| self.size().contains(end))?;
        let stone = |steps| self.board.stone_along(start, direction, steps);
        let blocked = (0..5).any(|steps| stone(steps) == Some(!color));
        let too_long = !self.rule.overline_wins(color) && (stone(-1) == Some(color) || stone(5) == Some(color));
        (!blocked && !too_long).then(|| (0..5).filter(|&steps| stone(steps).is_none()).count())
    }
}
