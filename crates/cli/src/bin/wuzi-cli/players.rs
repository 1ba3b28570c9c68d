//! The PLAYER arguments.

use anyhow::{Context, Result};
use wuzi_arena::{Player, PlayerOptions, Program};

pub fn start(program: &Program, threads: usize) -> Result<Box<dyn Player>> {
    program.start_with(PlayerOptions::default().with_threads(threads)).with_context(|| {
        let name = if let Program::Outside(path) = program { path.display().to_string() } else { program.name() };
        format!("cannot run {name} (a player is best, level:N, an animal such as pig, classic, classic:FILE or an engine's path)")
    })
}

pub fn print_profile_warnings(program: &Program) {
    if let Program::Classic { profile, .. } = program {
        for warning in profile.warnings() {
            eprintln!("warning: in {}, {warning}", program.name());
        }
    }
}
