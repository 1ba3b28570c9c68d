//! The lines that the brain writes.

use std::io::{self, Write};

use wuzi_rules::{Point, Position, Size};

/// Writes lines to the manager, and exits the program if the pipe is closed.
pub fn send(lines: &str) {
    let mut stdout = io::stdout().lock();
    if writeln!(stdout, "{lines}").and_then(|()| stdout.flush()).is_err() {
        std::process::exit(0);
    }
}

/// Shortens and escapes the manager's text, so that it can be quoted in a one-line message.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

pub fn points(size: Size, points: &[Point]) -> String {
    let each: Vec<String> =
        points.iter().map(|&point| format!("{},{}", point.column(), size.row_from_top(point))).collect();
    each.join(" ")
}

pub fn forbidden(position: &Position) -> String {
    let mut fouls: Vec<_> =
        position.fouls().map(|(point, _)| (position.size().row_from_top(point), point.column())).collect();
    fouls.sort_unstable();
    format!("FORBID {}.", fouls.iter().map(|(y, x)| format!("{x:02}{y:02}")).collect::<String>())
}
