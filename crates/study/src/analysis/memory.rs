use std::collections::HashMap;

use wuzi_rules::Position;

use super::Assessment;

/// The deepest assessment of each of the positions that were analysed last.
#[derive(Clone, Debug, Default)]
pub struct AnalysisMemory {
    /// Each with the count of reports at which it was last heard of.
    known: HashMap<Position, (Assessment, u64)>,
    reports: u64,
}

impl AnalysisMemory {
    /// A few megabytes.
    pub const CAPACITY: usize = 2_000;

    pub fn get(&self, position: &Position) -> Option<&Assessment> {
        self.known.get(position).map(|(assessment, _)| assessment)
    }

    /// Keeps it, unless a deeper one is known.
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
