//! The stones on a board and the marks over them.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Line, Outcome, Point, Position, Size};
use wuzi_study::{Row, Threats};
use wuzi_table::Move;
use wuzi_text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoneKind {
    /// Played as the move with this number.
    Played(usize),
    /// Set up, without a move.
    Arranged,
    /// Part of a line of play that is only shown, with its number in that line.
    Preview(usize),
    /// One of the fifth moves that Black offers.
    Offered,
    /// The stone that a click would place.
    Hovered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stone {
    pub point: Point,
    pub color: Color,
    pub kind: StoneKind,
}

impl Stone {
    /// Whether it is only shown, and is not part of the position.
    pub fn is_ghost(self) -> bool {
        !matches!(self.kind, StoneKind::Played(_) | StoneKind::Arranged)
    }
}

/// What a mark's colour means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Good,
    Neutral,
    Caution,
    Warning,
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symbol {
    Circle,
    Square,
    Triangle,
    Cross,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// A point that Black may not play.
    Forbidden(Point),
    Ring(Point, Tone),
    /// A rounded square that singles a point out.
    Frame(Point, Tone),
    /// The point to play.
    Advice(Point),
    /// A bar from one point to another.
    Line([Point; 2], Tone),
    /// An outline around a row of stones, from one end to the other.
    Band([Point; 2], Tone),
    /// An open three, from end to end.
    Three([Point; 2]),
    /// The stones of a winning row.
    Five(Vec<Point>),
    /// The next stone must go inside the square with these corners, or else outside it.
    Area {
        corners: [Point; 2],
        is_allowed_inside: bool,
    },
    /// The part of the board that a hint points to, by two corners.
    Region([Point; 2]),
    /// A few words beside a point.
    Note {
        point: Point,
        title: String,
        detail: Option<String>,
    },
    /// A move that the engine considers, with its chances.
    Candidate {
        point: Point,
        label: String,
        is_best: bool,
    },
    /// A verdict's sign at the corner of a stone.
    Badge {
        point: Point,
        sign: String,
        tone: Tone,
    },
    /// A shape that a record's author put there.
    Symbol(Point, Symbol),
    /// A letter or word that a record's author put there.
    Label(Point, String),
    /// One of several ways in which a record goes on.
    Variation {
        point: Point,
        color: Color,
        is_main: bool,
    },
    /// A point's score, with its warmth from 0 to 1.
    Heat {
        point: Point,
        warmth: f32,
        label: String,
    },
}

impl Mark {
    pub fn line(line: &Line, tone: Tone) -> Mark {
        Mark::Line(line.ends().into(), tone)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardView {
    pub size: Size,
    /// The number of lines that are left out on each side, to show the middle larger.
    pub trimmed: i32,
    pub stones: Vec<Stone>,
    pub marks: Vec<Mark>,
    pub last_move: Option<Point>,
    pub shows_numbers: bool,
    /// Whether clicks and keys on the board do anything.
    pub is_interactive: bool,
    /// The words that hide the board, during a pause.
    pub cover: Option<String>,
}

impl BoardView {
    pub fn of_moves(size: Size, moves: impl IntoIterator<Item = Move>) -> BoardView {
        let stone = |(number, played): (usize, Move)| {
            Some(Stone { point: played.point?, color: played.color, kind: StoneKind::Played(number) })
        };
        let stones: Vec<Stone> = (1..).zip(moves).filter_map(stone).collect();
        BoardView { size, last_move: stones.last().map(|stone| stone.point), stones, ..BoardView::default() }
    }

    /// Stones of alternating colours, Black first.
    pub fn alternating(size: Size, points: &[Point]) -> BoardView {
        let played = |(ply, &point)| Move { color: Color::after_plies(ply), point: Some(point) };
        BoardView::of_moves(size, points.iter().enumerate().map(played))
    }

    /// A position in which only `moves` are numbered, with any five marked.
    pub fn of_position(position: &Position, moves: &[Point]) -> BoardView {
        let kind = |point| {
            moves
                .iter()
                .position(|&played| played == point)
                .map_or(StoneKind::Arranged, |ply| StoneKind::Played(ply + 1))
        };
        let stones = position.board().stones().map(|(point, color)| Stone { point, color, kind: kind(point) });
        let mut board = BoardView {
            size: position.size(),
            stones: stones.collect(),
            last_move: moves.last().copied(),
            shows_numbers: true,
            ..BoardView::default()
        };
        board.mark_fives(position);
        board
    }

    pub fn stone_at(&self, point: Point) -> Option<Stone> {
        self.stones.iter().copied().find(|stone| stone.point == point)
    }

    pub fn has_preview(&self) -> bool {
        self.stones.iter().any(|stone| matches!(stone.kind, StoneKind::Preview(_)))
    }

    /// Adds the ghost stone under the pointer, if that point is vacant.
    pub fn hover(&mut self, point: Option<Point>, color: Color) {
        let vacant = point.filter(|&point| self.stone_at(point).is_none());
        self.stones.extend(vacant.map(|point| Stone { point, color, kind: StoneKind::Hovered }));
    }

    /// Adds a line of play as numbered ghost stones.
    pub fn preview(&mut self, line: &[Point], first: Color) {
        self.stones.retain(|stone| stone.kind != StoneKind::Hovered);
        for (index, &point) in line.iter().enumerate() {
            let color = if index % 2 == 0 { first } else { !first };
            self.stones.push(Stone { point, color, kind: StoneKind::Preview(index + 1) });
        }
    }

    pub fn mark_fives(&mut self, position: &Position) {
        if let Some(Outcome::Five { lines, .. }) = position.outcome() {
            self.marks.extend(lines.iter().map(|line| Mark::Five(line.stones().into())));
        }
    }

    /// Outlines both sides' fours and open threes.
    pub fn mark_threats(&mut self, position: &Position) {
        let band =
            |row: Row| Mark::Band(row.line.ends().into(), if row.is_four() { Tone::Danger } else { Tone::Warning });
        self.marks.extend(Threats::of(position).rows.into_iter().map(band));
    }

    /// Shows only as much of the board as leaves a free line around the stones and these `points`.
    pub fn zoom_to(&mut self, points: &[Point]) {
        const FEWEST_LINES: i32 = 9;
        let (width, height) = (self.size.width(), self.size.height());
        let from_edge = |at: Point| at.column().min(at.row()).min(width - 1 - at.column()).min(height - 1 - at.row());
        let stones = self.stones.iter().filter(|stone| stone.kind != StoneKind::Hovered).map(|stone| stone.point);
        let free = stones.chain(points.iter().copied()).map(from_edge).min().unwrap_or(0);
        self.trimmed = (free - 1).min((width.min(height) - FEWEST_LINES) / 2).max(0);
    }

    pub fn mark_fouls(&mut self, position: &Position) {
        self.marks.extend(position.fouls().map(|(point, _)| Mark::Forbidden(point)));
    }

    /// A point as a screen reader says it: "H8, black, last move".
    pub fn describe(&self, point: Point, text: &Text) -> String {
        let stone = self.stone_at(point).filter(|stone| stone.kind != StoneKind::Hovered);
        let mut parts = vec![format!("{point:#}")];
        parts.push(text.get(match stone.map(|stone| stone.color) {
            Some(Color::Black) => "point-black",
            Some(Color::White) => "point-white",
            None => "point-empty",
        }));
        parts.extend(match stone.map(|stone| stone.kind) {
            Some(StoneKind::Preview(number)) => Some(text.with("point-preview", [("number", number.into())])),
            Some(StoneKind::Offered) => Some(text.get("point-offered")),
            Some(_) if self.last_move == Some(point) => Some(text.get("point-last-move")),
            _ => None,
        });
        parts.extend(self.marks.iter().filter_map(|mark| match mark {
            Mark::Forbidden(at) if *at == point => Some(text.get("point-forbidden")),
            Mark::Advice(at) if *at == point => Some(text.get("point-advised")),
            Mark::Five(stones) if stones.contains(&point) => Some(text.get("point-winning")),
            Mark::Label(at, label) | Mark::Candidate { point: at, label, .. } | Mark::Heat { point: at, label, .. } => {
                (*at == point).then(|| label.clone())
            }
            _ => None,
        }));
        parts.join(&text.get("point-separator"))
    }
}
