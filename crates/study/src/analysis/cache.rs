use std::collections::HashMap;

use wuzi_rules::Position;

use super::Assessment;

/// A least-recently-updated cache of the deepest assessment of each analysed position.
#[derive(Clone, Debug, Default)]
pub struct AnalysisCache {
    /// Each assessment, with the value of `reports` when its position was last updated.
    entries: HashMap<Position, (Assessment, u64)>,
    reports: u64,
}

impl AnalysisCache {
    /// The most positions that are kept, which take a few megabytes.
    pub const CAPACITY: usize = 2_000;

    /// The deepest assessment that is kept for `position`.
    pub fn get(&self, position: &Position) -> Option<&Assessment> {
        self.entries.get(position).map(|(assessment, _)| assessment)
    }

    /// Stores an assessment, unless a deeper one of that position is kept. When the cache is full, the position that
    /// was updated longest ago is evicted.
    pub fn insert(&mut self, position: &Position, assessment: Assessment) {
        self.reports += 1;
        if let Some((kept, updated_at)) = self.entries.get_mut(position) {
            *updated_at = self.reports;
            if quality(&assessment) >= quality(kept) {
                *kept = assessment;
            }
            return;
        }
        if self.entries.len() >= Self::CAPACITY {
            let oldest = self.entries.values().map(|&(_, updated_at)| updated_at).min();
            self.entries.retain(|_, (_, updated_at)| Some(*updated_at) != oldest);
        }
        self.entries.insert(position.clone(), (assessment, self.reports));
    }
}

fn quality(assessment: &Assessment) -> (u32, bool, usize) {
    let proofs = assessment.candidates.iter().filter(|candidate| candidate.chances.forced.is_some()).count();
    (assessment.depth, assessment.is_final, proofs)
}
