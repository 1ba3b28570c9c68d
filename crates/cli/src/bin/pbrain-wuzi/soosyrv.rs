//! The Soosyrv-8 opening, for Yixin-Board's `YXSOOSORVSTEP1` to `6`.

use anyhow::{Context, Result, bail, ensure};
use wuzi_rules::{Action, Point};

use crate::opening::{OpeningPlayer, StepAnswer, spaced};

const MAX_FIFTHS: u8 = 8;

/// Answers a step. `argument` is the declared number of fifth moves in steps 4 and 5, and in step 6 the offers follow
/// the four stones in `points`.
pub fn answer_step(player: &mut OpeningPlayer, step: u8, argument: &str, points: &[Point]) -> Result<StepAnswer> {
    let size = player.size();
    if step == 1 {
        return Ok(StepAnswer::stones(size, 1, player.decide_points()?));
    }
    let needed = if step <= 3 { 3 } else { 4 };
    let (stones, offers) = points
        .split_at_checked(needed)
        .filter(|(_, offers)| step == 6 || offers.is_empty())
        .with_context(|| format!("step {step} of Soosyrv takes {needed} stones, not {}", points.len()))?;

    // Who holds which colour does not change a decision, so each earlier choice is replayed as a keep.
    player.replay_stones(&stones[..3]);
    if step == 2 {
        return Ok(StepAnswer::swap(1, player.decide()? == Action::Swap));
    }
    player.replay(Action::Keep);
    if step == 3 {
        let mut answer = StepAnswer::stones(size, 4, player.decide_points()?);
        let Action::Declare(count) = player.decide()? else { bail!("no number of fifth moves was declared") };
        answer.messages = vec![format!("{} {count}", answer.messages.concat())];
        return Ok(answer);
    }

    let count = if step == 6 { offers.len().try_into().unwrap_or(0) } else { argument.parse().unwrap_or(0) };
    ensure!((1..=MAX_FIFTHS).contains(&count), "the number of fifth moves must be from 1 to {MAX_FIFTHS}");
    player.replay_stones(&stones[3..]);
    player.replay(Action::Declare(count));
    if step == 4 {
        return Ok(StepAnswer::swap(2, player.decide()? == Action::Swap));
    }
    player.replay(Action::Keep);
    if step == 5 {
        let offers = player.decide_points()?;
        let items = offers.iter().map(|&offer| spaced(size, offer));
        let items = ["REFRESH".into()].into_iter().chain(items).chain(["DONE".into()]);
        let messages = items.map(|item| format!("MOVE5 {item}")).collect();
        // A lone offer is played without being picked.
        return Ok(StepAnswer { messages, added: if count == 1 { offers } else { Vec::new() } });
    }

    for &offer in offers {
        player.replay(Action::Offer(offer));
    }
    let added = player.decide_points()?;
    Ok(StepAnswer { messages: added.iter().map(|&pick| format!("MOVE5C {}", spaced(size, pick))).collect(), added })
}
