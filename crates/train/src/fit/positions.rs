//! The files that the teacher is fitted to: `training-SIDE.bin` and `held-out-SIDE.bin` for each size of board.
//!
//! A position is its [planes](super::planes), a plane of each move's target in 255ths, and then the mover's win rate and
//! the policy's weight as little-endian floats of four bytes.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::Result;

use super::{
    HINDSIGHT, is_held_out,
    samples::{Samples, Sampling},
};
use crate::{shard, write_file};

/// Write the games' positions and targets for `teacher.py`.
#[derive(clap::Args)]
pub struct Positions {
    /// Shards, or folders of them.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The folder for the files.
    #[arg(long)]
    out: PathBuf,
}

impl Positions {
    pub fn run(&self) -> Result<()> {
        let mut files: BTreeMap<String, Vec<u8>> = BTreeMap::new();
        let mut samples = Samples::default();
        for game in shard::read_all(&self.games)? {
            samples.fill([&game], Sampling { hindsight: HINDSIGHT, detours: 0, has_planes: true }, 0);
            let set = if is_held_out(&game) { "held-out" } else { "training" };
            let bytes = files.entry(format!("{set}-{}.bin", game.size.width())).or_default();
            for sample in &samples.list {
                bytes.extend(samples.planes(sample));
                let targets = bytes.len();
                bytes.resize(targets + game.size.area(), 0);
                for cell in samples.cells(sample) {
                    bytes[targets + usize::from(cell.point)] = (cell.target * 255.0).round() as u8;
                }
                bytes.extend([sample.win_rate, sample.move_weight].map(f32::to_le_bytes).as_flattened());
            }
        }
        files.iter().try_for_each(|(name, bytes)| write_file(&self.out.join(name), bytes))
    }
}
