//! The values of properties, read and written.

use std::time::Duration;

use wuzi_rules::{Action, Color, Point, Size};

use crate::{Decision, Mark, encoding::to_half_width};

pub const MARKS: [(&str, Mark); 4] =
    [("CR", Mark::Circle), ("SQ", Mark::Square), ("TR", Mark::Triangle), ("MA", Mark::Cross)];

pub fn color(text: &str) -> Option<Color> {
    match text.trim() {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

pub fn color_name(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

/// Parses a point from SGF's two letters, or from the `h8` that some programs write.
pub fn point(size: Size, text: &str) -> Option<Point> {
    let (text, index) = (to_half_width(text), |letter: u8| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a'));
    match *text.trim().as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => size.point_from_top(index(column), index(row)),
        _ => text.parse().ok().filter(|&point| size.contains(point)),
    }
}

pub fn point_name(size: Size, point: Point) -> String {
    [point.column(), size.row_from_top(point)].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

/// Parses one point, or a rectangle given by two opposite corners, and iterates over its points.
pub fn rectangle(size: Size, text: &str) -> Option<impl Iterator<Item = Point> + use<>> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (point(size, first)?, point(size, last)?);
    let span = |a: i32, b: i32| a.min(b)..=a.max(b);
    let rows = move |column| span(first.row(), last.row()).filter_map(move |row| size.point(column, row));
    Some(span(first.column(), last.column()).flat_map(rows))
}

/// Parses a number of seconds, to the nearest millisecond.
pub fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| (0.0..1e10).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

pub fn seconds_name(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

/// `swap`, `declare 3` or `offer gg`, then `:` and the seconds left if there are clocks.
pub fn decision(size: Size, text: &str) -> Option<Decision> {
    let (what, time_left) = match text.split_once(':') {
        Some((what, left)) => (what, Some(seconds(left)?)),
        None => (text, None),
    };
    let action = match what.split_once(' ').unwrap_or((what, "")) {
        ("swap", "") => Action::Swap,
        ("keep", "") => Action::Keep,
        ("third-way", "") => Action::ThirdWay,
        ("declare", count) => Action::Declare(count.parse().ok()?),
        ("offer", offer) => Action::Offer(point(size, offer)?),
        _ => return None,
    };
    Some(Decision { action, time_left })
}

pub fn decision_name(size: Size, decision: &Decision) -> Option<String> {
    let what = match decision.action {
        Action::Swap => "swap".into(),
        Action::Keep => "keep".into(),
        Action::ThirdWay => "third-way".into(),
        Action::Declare(count) => format!("declare {count}"),
        Action::Offer(offer) => format!("offer {}", point_name(size, offer)),
        _ => return None,
    };
    Some(what + &decision.time_left.map(|left| format!(":{}", seconds_name(left))).unwrap_or_default())
}

/// Keeps other programs' arrows, lines and lists of points in step when the board is turned.
pub fn move_foreign_points(
    properties: &mut [(String, Vec<String>)],
    from: Size,
    to: Size,
    image: impl Fn(Point) -> Point,
) {
    let holds_points = |name: &str| ["5A", "AR", "LN", "SL", "DD", "VW", "TB", "TW"].contains(&name);
    for value in properties.iter_mut().filter(|(name, _)| holds_points(name)).flat_map(|(_, values)| values) {
        let moved = value.split(':').map(|part| Some(point_name(to, image(point(from, part)?))));
        if let Some(moved) = moved.collect::<Option<Vec<_>>>() {
            *value = moved.join(":");
        }
    }
}
