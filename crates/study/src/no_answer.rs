use wuzi_engine::StopFlag;
use wuzi_rules::{IllegalMove, Position};

/// Why a question about a position has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoAnswer {
    #[error("it was stopped")]
    Stopped,
    #[error("the game is over")]
    Over,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl NoAnswer {
    /// A search that was cut short says nothing that can be trusted.
    pub(crate) fn if_stopped(stop: &StopFlag) -> Result<(), NoAnswer> {
        if stop.is_raised() { Err(NoAnswer::Stopped) } else { Ok(()) }
    }

    pub(crate) fn if_over(position: &Position) -> Result<(), NoAnswer> {
        position.outcome().map_or(Ok(()), |_| Err(NoAnswer::Over))
    }
}
