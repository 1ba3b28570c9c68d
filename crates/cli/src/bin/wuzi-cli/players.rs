//! The PLAYER arguments.

use anyhow::{Context, Result};
use wuzi_arena::{Conduct, Player, Program};

pub fn start(program: &Program, threads: usize) -> Result<Box<dyn Player>> {
    program.start_with(Conduct::default().with_threads(threads)).with_context(|| {
        let name = if let Program::Outside(path) = program { path.display().to_string() } else { program.name() };
        format!("cannot run {name} (a player is best, level:N, classic, classic:FILE or an engine's path)")
    })
}

pub fn warn_of_oddities(program: &Program) {
    if let Program::Classic { profile, .. } = program {
        for warning in profile.warnings() {
            eprintln!("warning: in {}, {warning}", program.name());
        }
    }
}
