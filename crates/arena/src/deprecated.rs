//! The earlier names of renamed public items, kept so that existing programs still compile.

use crate::{SearchContext, SearchInfo};

/// Re-exported from the crate's root.
pub mod root {
    #[deprecated(note = "renamed to `ExternalEngine`")]
    pub use crate::ExternalEngine as Outside;
    #[deprecated(note = "renamed to `FinishedGame`")]
    pub use crate::FinishedGame as Finished;
    #[deprecated(note = "renamed to `PlayerOptions`")]
    pub use crate::PlayerOptions as Conduct;
    #[deprecated(note = "renamed to `SearchContext`")]
    pub use crate::SearchContext as Thinking;
    #[deprecated(note = "renamed to `SearchInfo`")]
    pub use crate::SearchInfo as Insight;
    #[deprecated(note = "renamed to `StandingsRow`")]
    pub use crate::StandingsRow as Standing;
}

/// Re-exported from [`crate::classic`].
pub mod classic {
    #[deprecated(note = "renamed to `PointValue`")]
    pub use crate::classic::PointValue as Worth;
}

impl SearchContext {
    /// The earlier name of [`Self::with_observer`].
    #[deprecated(note = "renamed to `with_observer`")]
    pub fn observed(self, observer: impl Fn(&SearchInfo) + Send + Sync + 'static) -> SearchContext {
        self.with_observer(observer)
    }
}
