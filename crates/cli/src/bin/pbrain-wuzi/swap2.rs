//! The Swap2 opening, for `SWAP2BOARD` and for Yixin-Board's `YXSWAP2STEP1` to `3`.

use anyhow::{Result, bail, ensure};
use wuzi_rules::{Action, Color, Point};

use crate::opening::{OpeningPlayer, StepAnswer};

pub enum Choice {
    /// Places these stones, and leaves the choice of colour to the opponent.
    Place(Vec<Point>),
    Take(Color),
}

/// The brain's choice after `stones`.
pub fn choose(player: &mut OpeningPlayer, stones: &[Point]) -> Result<Choice> {
    let held = match stones.len() {
        0 => return player.decide_points().map(Choice::Place),
        3 => {
            player.replay_stones(stones);
            Color::White
        }
        5 => {
            player.replay_stones(&stones[..3]);
            player.replay(Action::ThirdWay);
            player.replay_stones(&stones[3..]);
            Color::Black
        }
        count => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}"),
    };
    Ok(match player.decide()? {
        Action::ThirdWay => Choice::Place(player.decide_points()?),
        Action::Swap => Choice::Take(!held),
        _ => Choice::Take(held),
    })
}

/// Answers Yixin-Board's step 1, 2 or 3.
pub fn answer_step(player: &mut OpeningPlayer, step: u8, stones: &[Point]) -> Result<StepAnswer> {
    let needed = 2 * usize::from(step) - 1;
    ensure!(step == 1 || stones.len() == needed, "step {step} of Swap2 takes {needed} stones, not {}", stones.len());
    Ok(match choose(player, stones)? {
        Choice::Place(added) => StepAnswer::stones(player.size(), stones.len() + 1, added),
        // To either question, yes means that the brain takes Black.
        Choice::Take(color) => StepAnswer::swap(step - 1, color == Color::Black),
    })
}
