use wuzi_rules::{Board, ByColor, Color, IllegalMove, Point, Position, Rule, Size};
use wuzi_table::{BySeat, Ending, Game, Move};

/// A game and its variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub info: GameInfo,
    /// The root comes first. A flat list keeps any depth of nesting off the call stack.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// `None` where the file names no rule that Wuzi knows.
    pub rule: Option<Rule>,
    pub size: Size,
    /// By the colours that they finished with.
    pub players: ByColor<String>,
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// As SGF has it: empty for a five, or `Resign`, `Time`, `Forfeit` or any other text.
    pub manner: String,
}

/// A node's place in its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// Stones put down or, with `None`, taken away before any move.
    pub setup: Vec<(Point, Option<Color>)>,
    pub to_move: Option<Color>,
    pub played: Option<Move>,
    pub comment: String,
    /// Properties that Wuzi does not know, kept to be written back.
    pub(crate) foreign: Vec<(String, Vec<String>)>,
    children: Vec<NodeId>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({point}) cannot be played: {reason}")]
#[non_exhaustive]
pub struct ReplayError {
    pub number: usize,
    pub point: Point,
    pub reason: IllegalMove,
}

impl Node {
    /// The main line's next node comes first.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }
}

impl Record {
    pub const ROOT: NodeId = NodeId(0);

    /// A root and nothing else.
    pub fn new(size: Size) -> Record {
        let info = GameInfo { rule: None, size, players: ByColor::default(), result: None };
        Record { info, nodes: vec![Node::default()] }
    }

    /// A table's game so far, with the reason for its end as the last comment.
    pub fn of_game(game: &Game, names: &BySeat<String>) -> Record {
        let mut record = Record::new(game.setup().size);
        record.info.rule = Some(game.setup().rule);
        record.info.players = ByColor::from_fn(|color| names[game.seat_of(color)].clone());
        let last = game.moves().iter().fold(Record::ROOT, |parent, &played| {
            let child = record.add_child(parent);
            record.node_mut(child).played = Some(played);
            child
        });
        if let Some(verdict) = game.verdict() {
            let manner = match verdict.ending {
                Ending::Resignation => "Resign",
                Ending::Time => "Time",
                Ending::Foul(_) | Ending::WrongClaims | Ending::Left | Ending::Forfeit(_) => "Forfeit",
                _ => "",
            };
            let winner = verdict.winner.map(|seat| game.color_of(seat));
            record.info.result = Some(GameResult { winner, manner: manner.into() });
            record.node_mut(last).comment = match verdict.winner {
                Some(seat) => format!("{} lost: {}.", names[!seat], verdict.ending),
                None => format!("Draw: {}.", verdict.ending),
            };
        }
        record
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }

    /// Adds an empty node as the last variation after `parent`.
    pub fn add_child(&mut self, parent: NodeId) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node::default());
        self.nodes[parent.0].children.push(child);
        child
    }

    /// The root, and then each first variation.
    pub fn main_line(&self) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.nodes.first(), |node| node.children.first().map(|&child| self.node(child)))
    }

    /// Where the main line ends. Fouls are let through, as a record may hold one that lost or was not claimed.
    pub fn final_position(&self, rule: Rule) -> Result<Position, ReplayError> {
        let (mut board, mut to_move, mut number) = (Board::new(self.info.size), Color::Black, 0);
        for node in self.main_line() {
            node.setup.iter().for_each(|&(point, stone)| board.set(point, stone));
            if !node.setup.is_empty() {
                let lead: i32 = board.stones().map(|(_, color)| if color == Color::Black { 1 } else { -1 }).sum();
                to_move = if lead > 0 { Color::White } else { Color::Black };
            }
            if let Some(Move { color, point }) = node.played {
                number += 1;
                to_move = !color;
                match point {
                    Some(point) if board.is_vacant(point) => board.set(point, Some(color)),
                    Some(point) => return Err(ReplayError { number, point, reason: IllegalMove::Occupied }),
                    None => {}
                }
            }
            to_move = node.to_move.unwrap_or(to_move);
        }
        Ok(Position::from_board(rule, board, to_move))
    }
}
