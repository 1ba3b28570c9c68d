//! The lines that the brain writes.

use std::io::{self, Write};

use wuzi_engine::Analysis;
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

/// Formats an `INFO PV` block for each variation.
pub fn details(size: Size, analysis: &Analysis) -> String {
    let Analysis { variations, depth, deepest_ply, nodes, elapsed, .. } = analysis;
    let blocks = variations.iter().enumerate().flat_map(|(index, variation)| {
        [
            format!("PV {index}"),
            format!("NUMPV {}", variations.len()),
            format!("DEPTH {depth}"),
            format!("SELDEPTH {deepest_ply}"),
            format!("NODES {nodes}"),
            format!("TOTALNODES {nodes}"),
            format!("TOTALTIME {}", elapsed.as_millis()),
            format!("SPEED {}", analysis.nodes_per_second()),
            format!("EVAL {}", variation.score),
            format!("WINRATE {:.4}", variation.score.win_rate()),
            format!("BESTLINE {}", points(size, &variation.moves)),
            "PV DONE".into(),
        ]
    });
    blocks.map(|item| format!("INFO {item}")).collect::<Vec<_>>().join("\n")
}

/// Formats a human-readable `MESSAGE` line for each variation.
pub fn summary(analysis: &Analysis) -> String {
    let lines = analysis.variations.iter().map(|variation| {
        let moves: Vec<String> = variation.moves.iter().map(|point| format!("{point:#}")).collect();
        let (depth, deepest, time) = (analysis.depth, analysis.deepest_ply, analysis.elapsed.as_millis());
        format!("MESSAGE Depth {depth}-{deepest} | Eval {} | Time {time}ms | {}", variation.score, moves.join(" "))
    });
    lines.collect::<Vec<_>>().join("\n")
}
