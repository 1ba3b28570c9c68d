use anyhow::Result;
use wuzi_arena::distinct_openings;
use wuzi_rules::{Rule, Size, format_moves};
use wuzi_table::Setup;

use crate::{inputs, outputs::print};

/// Print balanced openings, one to a line, no two alike under rotation or reflection.
#[derive(clap::Args)]
pub struct Openings {
    /// freestyle, standard or renju.
    #[arg(long)]
    rule: Rule,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The side of the board.
    #[arg(long, default_value = "15", value_parser = inputs::side)]
    size: Size,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Openings {
    pub fn run(&self) -> Result<()> {
        let mut setup = Setup::new(self.rule);
        setup.size = self.size;
        setup.check()?;
        distinct_openings(self.rule, self.size, self.seed)
            .take(self.count)
            .try_for_each(|moves| print(format_moves(&moves)))
    }
}
