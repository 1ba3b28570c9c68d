//! A game as the list of moves that `BOARD` sends. The list names no colours, and engines work them out by counting or
//! by alternating from Black, so it must alternate even where the game has not.

use wuzi_rules::{ByColor, Color, Point};
use wuzi_table::{Game, Move};

/// The moves to send for `game`, the opponent's last. They hold passes only where an engine needs them to play for the
/// right side.
pub fn moves_to_send(game: &Game) -> Vec<Move> {
    let us = game.position().to_move();
    // Where the colours have equal rights, an engine needs to know only which stones are its own.
    let has_equal_rights = !game.setup().rule.restricts(Color::Black);
    let stones = ByColor::from_fn(|color| {
        game.moves().iter().filter(|played| played.color == color).filter_map(|played| played.point).collect::<Vec<_>>()
    });
    let mut moves = alternating(&stones, us);
    if has_equal_rights && !stones[!us].is_empty() {
        moves.retain(|played| played.point.is_some());
        if let Some(last) = moves.iter().rposition(|played| played.color != us) {
            moves[last..].rotate_left(1);
        }
    } else if game.moves().is_empty() && has_equal_rights {
        moves.clear();
    } else if has_pass(&moves) && game.setup().start.is_none() {
        moves = game.moves().to_vec();
    }
    moves
}

pub fn has_pass(moves: &[Move]) -> bool {
    moves.iter().any(|played| played.point.is_none())
}

/// The stones in turn from Black until `to_move` is next, with passes for the side that runs out. No two passes are
/// adjacent, which would end the game.
pub fn alternating(stones: &ByColor<Vec<Point>>, to_move: Color) -> Vec<Move> {
    let (black, white) = (stones[Color::Black].len(), stones[Color::White].len());
    let plies = if to_move == Color::Black { 2 * black.max(white) } else { 2 * black.max(white + 1) - 1 };
    let played = |ply| {
        let color = Color::after_plies(ply);
        Move { color, point: stones[color].get(ply / 2).copied() }
    };
    (0..plies).map(played).collect()
}
