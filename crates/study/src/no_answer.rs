use wuzi_engine::StopFlag;
use wuzi_rules::{IllegalMove, Position};

/// Why a question about a position has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoAnswer {
    /// The stop flag was raised before the search had finished.
    #[error("it was stopped")]
    Stopped,
    /// The game, proof or puzzle has already ended.
    #[error("the game is over")]
    Over,
    /// The move that was asked about cannot be played.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl NoAnswer {
    /// Fails if the flag is raised, because the result of an interrupted search cannot be trusted.
    pub(crate) fn if_stopped(stop: &StopFlag) -> Result<(), NoAnswer> {
        if stop.is_raised() { Err(NoAnswer::Stopped) } else { Ok(()) }
    }

    pub(crate) fn if_over(position: &Position) -> Result<(), NoAnswer> {
        position.outcome().map_or(Ok(()), |_| Err(NoAnswer::Over))
    }
}
