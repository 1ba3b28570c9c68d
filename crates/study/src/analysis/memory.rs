use std::collections::HashMap;

use wuzi_rules::Position;

use super::Assessment;

/// A least-recently-updated cache of the deepest assessment of each analysed position.
#[derive(Clone, Debug, Default)]
pub struct AnalysisMemory {
    /// Each assessment, with the value of `reports` when its position was last updated.
    known: HashMap<Position, (Assessment, u64)>,
    reports: u64,
}

impl AnalysisMemory {
    /// The most positions that are kept, which take a few megabytes.
    pub const CAPACITY: usize = 2_000;

    /// The deepest assessment that is kept for `position`.
    pub fn get(&self, position: &Position) -> Option<&Assessment> {
        self.known.get(position).map(|(assessment, _)| assessment)
    }

    /// Stores an assessment, unless a deeper one of that position is kept. When the cache is full, the position that
    /// was updated longest ago is evicted.
    pub fn remember(&mut self, position: &Position, assessment: Assessment) {
        self.reports += 1;
        if let Some((known, heard)) = self.known.get_mut(position) {
            *heard = self.reports;
            if merit(&assessment) >= merit(known) {
                *known = assessment;
            }
            return;
        }
        if self.known.len() >= Self::CAPACITY {
            let oldest = self.known.values().map(|&(_, heard)| heard).min();
            self.known.retain(|_, (_, heard)| Some(*heard) != oldest);
        }
        self.known.insert(position.clone(), (assessment, self.reports));
    }
}

fn merit(assessment: &Assessment) -> (u32, bool, usize) {
    let proofs = assessment.candidates.iter().filter(|candidate| candidate.chances.forced.is_some()).count();
    (assessment.depth, assessment.is_final, proofs)
}
