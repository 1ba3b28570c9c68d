//! Points that are mirror images of each other in a position.

use crate::{Board, Point, Symmetry};

/// Returns the images of `point` under every rotation or reflection of the whole board that leaves the stones unchanged,
/// including `point` itself. Such moves have exactly the same value.
pub fn equivalent_points(board: &Board, point: Point) -> Vec<Point> {
    let size = board.size();
    let keeps_stones = |symmetry: &Symmetry| {
        board.stones().all(|(stone, color)| symmetry.apply(size, stone).and_then(|to| board.stone(to)) == Some(color))
    };
    Symmetry::all().filter(keeps_stones).filter_map(|symmetry| symmetry.apply(size, point)).collect()
}

/// Returns the points that count as the same fifth move as `point`, including `point` itself: its images under every
/// rotation or reflection about the stones' own axes that leaves them unchanged. The board's edges play no part, so
/// these include the [`equivalent_points`].
///
/// ```
/// use wuzi_rules::{Position, Rule, Size, equivalent_offers, parse_moves};
///
/// let position = Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves("h8 h9 i8 i9")?)?;
/// assert_eq!(equivalent_offers(position.board(), "g9".parse()?), parse_moves("g9 j9")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn equivalent_offers(board: &Board, point: Point) -> Vec<Point> {
    let stones: Vec<_> = board.stones().collect();
    if stones.is_empty() {
        return equivalent_points(board, point);
    }
    // A symmetry of the stones also keeps the rectangle around them, so its centre is the only one to try.
    let twice_the_middle = |coordinate: fn(Point) -> i32| {
        let coordinates = || stones.iter().map(|&(stone, _)| coordinate(stone));
        coordinates().min().unwrap_or(0) + coordinates().max().unwrap_or(0)
    };
    let twice_the_center = (twice_the_middle(Point::column), twice_the_middle(Point::row));
    let image = |symmetry: Symmetry, point| {
        symmetry.apply_about(twice_the_center, point).filter(|&image| board.size().contains(image))
    };
    let keeps_stones = |&symmetry: &Symmetry| {
        stones.iter().all(|&(stone, color)| image(symmetry, stone).and_then(|to| board.stone(to)) == Some(color))
    };
    Symmetry::all().filter(keeps_stones).filter_map(|symmetry| image(symmetry, point)).collect()
}
