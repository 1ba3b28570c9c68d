//! A position as the teacher sees it.
//!
//! It is five planes of one byte a point, each row by row. The first holds flags, from the lowest bit: the mover's
//! stone, the opponent's stone, a move that the search would list, White to move, and one bit for each rule. The others
//! are the horizontal, vertical, rising and falling lines: the shape that the mover would make there in the high four
//! bits, and the opponent's in the low four.

use wuzi_engine::internals::{Board, Cell, CellSet, ShapePair};
use wuzi_rules::Color;

const PLANES: usize = 5;
const STONES: [u8; 2] = [1, 2];
const CANDIDATE: u8 = 4;
const WHITE_TO_MOVE: u8 = 8;
const FIRST_RULE: u8 = 16;

/// A cell's index in a plane.
pub fn point_index(board: &Board, cell: Cell) -> usize {
    let (column, row) = board.coordinates(cell);
    (row * board.size().width() + column) as usize
}

/// On each of a cell's lines, the mover's shape and the opponent's.
pub fn shapes(board: &Board, cell: Cell) -> [ShapePair; 4] {
    board.windows()[cell.index()].map(|window| match (board.to_move(), board.patterns().shape_pair(window)) {
        (Color::Black, shapes) => shapes,
        (Color::White, shapes) => shapes.swapped(),
    })
}

/// Appends the planes of a board whose stones were played in turn.
pub fn append(board: &Board, candidates: CellSet, bytes: &mut Vec<u8>) {
    let (start, area) = (bytes.len(), board.size().area());
    let turn = if board.to_move() == Color::White { WHITE_TO_MOVE } else { 0 };
    bytes.resize(start + area, turn | FIRST_RULE << board.rule() as u8);
    bytes.resize(start + PLANES * area, 0);
    let (flags, lines) = bytes[start..].split_at_mut(area);
    for (age, stone) in (0..).map_while(|age| board.recent(age)).enumerate() {
        flags[point_index(board, stone)] |= STONES[(age + 1) % 2];
    }
    for cell in candidates {
        flags[point_index(board, cell)] |= CANDIDATE;
    }
    for cell in board.vacant_cells() {
        for (line, shapes) in shapes(board, cell).into_iter().enumerate() {
            lines[line * area + point_index(board, cell)] = shapes.index() as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use wuzi_engine::internals::Shape;
    use wuzi_rules::{Point, Position, Rule, Size};

    use super::*;

    #[test]
    fn the_planes_show_stones_and_lines_from_the_movers_side() {
        let moves = [(7, 7), (0, 1), (8, 7)].map(|(column, row)| Point::new(column, row).unwrap());
        let board = Board::new(&Position::from_moves(Rule::Renju, Size::STANDARD, &moves).unwrap(), &moves);
        let mut bytes = Vec::new();
        append(&board, board.active_cells(), &mut bytes);
        let at = |plane: usize, column: usize, row: usize| bytes[plane * 225 + row * 15 + column];

        assert_eq!(bytes.len(), 5 * 225);
        let everywhere = 0b100_1000;
        assert_eq!([at(0, 0, 1), at(0, 7, 7), at(0, 8, 7), at(0, 9, 7)], [1, 2, 2, 4].map(|flag| everywhere | flag));
        assert_eq!(at(0, 14, 14), everywhere);
        assert_eq!([at(1, 9, 7) % 16, at(2, 9, 7) % 16], [Shape::WideOpenThree as u8, Shape::OpenOne as u8]);
    }
}
