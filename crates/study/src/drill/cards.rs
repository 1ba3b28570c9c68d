//! The questions of a drill, from a file of problems or from a library.

use std::{
    borrow::Borrow,
    collections::{HashMap, hash_map::Entry},
};

use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Point, Position, Rule, SymmetricHash};

use crate::PuzzleId;

/// Identifies a card by its position alone, so that its results outlast changes to its file.
pub type CardId = PuzzleId;

/// A position, and what its file plays there.
#[derive(Clone, Debug)]
pub struct Card {
    id: CardId,
    pub(super) position: Position,
    pub(super) answer: Answer,
    title: String,
    comment: String,
    moves: Vec<Point>,
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    /// Both sides' moves, or none if the file gives no solution.
    Solution(Vec<Point>),
    /// The repertoire's moves, of which any is right.
    Moves(Vec<Point>),
}

/// Why there is nothing to drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCards {
    /// No record is a problem, or the tree has no move of that colour.
    #[error("there is nothing to drill")]
    Empty,
    /// There are more than [`Card::MAX`].
    #[error("there are more than {} positions", Card::MAX)]
    TooMany,
}

fn played(record: &Record, id: NodeId) -> Option<(Color, Point)> {
    record.node(id).played().and_then(|played| Some((played.color, played.point?)))
}

impl Card {
    /// The most cards of one drill.
    pub const MAX: usize = 5_000;

    fn at(record: &Record, node: NodeId, rule: Rule, answer: Answer) -> Card {
        let view = record.view_at(node);
        let moves = view.stones.iter().filter(|stone| stone.number.is_some()).map(|stone| stone.point).collect();
        let (position, comment) = (view.position(rule), record.node(node).notes().comment.trim().into());
        let id = PuzzleId::of(&position);
        Card { id, position, answer, title: record.info.title.clone(), comment, moves }
    }

    /// A card for each record that is a problem. One that names no rule gets `rule`.
    pub fn of_problems<R: Borrow<Record>>(
        records: impl IntoIterator<Item = R>,
        rule: Rule,
    ) -> Result<Vec<Card>, NoCards> {
        let card = |record: R| {
            let (record, node) = (record.borrow(), record.borrow().problem_node()?);
            let line = record.main_line().skip_while(|&id| id != node).filter(|&id| record.node(id).played().is_some());
            let solution = line.map_while(|id| played(record, id)).map(|(_, point)| point).collect();
            let card = Card::at(record, node, record.info.rule.unwrap_or(rule), Answer::Solution(solution));
            card.position.outcome().is_none().then_some(card)
        };
        checked(records.into_iter().filter_map(card).take(Card::MAX + 1).collect())
    }

    /// A card for each position from `start` on in which the tree has a move for `color`, in the order of its lines.
    /// A position that several lines reach, in any orientation, is one card with the moves of them all.
    pub fn of_repertoire(record: &Record, start: NodeId, color: Color, rule: Rule) -> Result<Vec<Card>, NoCards> {
        let (mut cards, mut places, mut waiting) = (Vec::<Card>::new(), HashMap::new(), vec![start]);
        while let Some(node) = waiting.pop().filter(|_| cards.len() <= Card::MAX) {
            let children: Vec<NodeId> = record.children(node).collect();
            waiting.extend(children.iter().rev());
            let own = children.iter().filter_map(|&child| played(record, child)).filter(|&(mover, _)| mover == color);
            let mut moves: Vec<Point> = own.map(|(_, point)| point).collect();
            if moves.is_empty() {
                continue;
            }
            let card = Card::at(record, node, rule, Answer::Moves(Vec::new()));
            moves.retain(|&point| card.position.check(point).is_ok());
            // The first stone of a game is no question.
            if moves.is_empty() || card.position.to_move() != color || card.position.board().stone_count() == 0 {
                continue;
            }
            let to_canonical = SymmetricHash::of(card.position.board()).to_canonical();
            let place = match places.entry(card.id) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    cards.push(card);
                    *new.insert(cards.len() - 1)
                }
            };
            let Card { position, answer: Answer::Moves(known), .. } = &mut cards[place] else { continue };
            let turn = to_canonical.then(SymmetricHash::of(position.board()).to_canonical().inverse());
            known.extend(moves.into_iter().filter_map(|point| turn.apply(record.size(), point)));
        }
        checked(cards)
    }

    /// The id under which the card's results are stored.
    pub fn id(&self) -> CardId {
        self.id
    }

    /// Whether it is a problem to solve, rather than a repertoire's move to recall.
    pub fn is_problem(&self) -> bool {
        matches!(self.answer, Answer::Solution(_))
    }

    /// The colour that the player has.
    pub fn color(&self) -> Color {
        self.position.to_move()
    }

    /// The record's title, or nothing.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The comment on the position, or nothing. In a repertoire it may give the answer away.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The moves that led to the position.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }
}

fn checked(cards: Vec<Card>) -> Result<Vec<Card>, NoCards> {
    match cards.len() {
        0 => Err(NoCards::Empty),
        1..=Card::MAX => Ok(cards),
        _ => Err(NoCards::TooMany),
    }
}
