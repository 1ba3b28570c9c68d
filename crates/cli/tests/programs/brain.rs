//! A running `pbrain-wuzi`, and the protocol's notation.

use std::{io::Write, process::Command};

use wuzi_rules::{Point, Size, parse_moves};

use crate::support::{PBRAIN, Running};

pub struct Brain {
    pub program: Running,
}

impl Brain {
    pub fn launch() -> Brain {
        Brain { program: Running::start(Command::new(PBRAIN)) }
    }

    pub fn started(rule: u8) -> Brain {
        let mut brain = Brain::launch();
        assert_eq!(brain.ask(&format!("START 15\nINFO rule {rule}\nINFO max_node 5000")), "OK");
        brain
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.program.child.stdin.as_mut().unwrap().write_all(&[bytes.as_ref(), b"\r\n"].concat()).unwrap();
    }

    pub fn ask(&mut self, lines: &str) -> String {
        self.send(lines);
        self.program.read()
    }

    /// All lines up to the move, and the move.
    pub fn think(&mut self, lines: &str) -> (Vec<String>, Point) {
        self.send(lines);
        let mut before = Vec::new();
        loop {
            let line = self.program.read();
            match point_of(&line) {
                Some(point) => return (before, point),
                None => before.push(line),
            }
            assert!(!before.last().unwrap().starts_with("ERROR"), "{before:?}");
        }
    }
}

pub fn point_of(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Size::STANDARD.point_from_top(x.parse().ok()?, y.parse().ok()?)
}

/// Formats a board command in which the brain is to move.
pub fn board(command: &str, moves: &str) -> String {
    let moves = parse_moves(moves).unwrap();
    let line = |(ply, point): (usize, &Point)| {
        format!("{},{},{}\n", point.column(), 14 - point.row(), 1 + (moves.len() - ply) % 2)
    };
    format!("{command}\n{}DONE", moves.iter().enumerate().map(line).collect::<String>())
}
