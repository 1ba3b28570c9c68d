//! Each protocol as a list of steps.

use super::{
    Area::{self, AboveCenter, Anywhere, Inside, Outside},
    Protocol, Step, Task, ThirdWay,
};
use crate::Color::{self, Black, White};

/// The Yamaguchi rule sets no limit on fifth moves. With 26, every offer can be labelled with a letter.
const MAX_FIFTHS: u8 = 26;

fn place(holder: Color, area: Area) -> Step {
    Step { holder, task: Task::Place(area) }
}

fn choose(holder: Color) -> Step {
    Step { holder, task: Task::Choose(None) }
}

fn declare(holder: Color, most: u8) -> Step {
    Step { holder, task: Task::Declare { most } }
}

pub fn fifths(count: u8) -> Vec<Step> {
    vec![Step { holder: Black, task: Task::Offer { count } }, Step { holder: White, task: Task::Pick }]
}

/// Returns the steps known at the start. Later, a declaration appends its fifth moves, and a third way replaces all the
/// steps after it.
pub fn steps(protocol: Protocol) -> Vec<Step> {
    let canonical = [1, 3, 5].map(|side| place(Black, Inside(side)));
    let three_anywhere = [place(Black, Anywhere); 3];
    let fourth = place(White, Anywhere);
    let choose_or = |holder, way| Step { holder, task: Task::Choose(Some(way)) };
    match protocol {
        Protocol::Free => Vec::new(),
        Protocol::Traditional { swap, fifths: offers } => {
            let mut steps = vec![place(Black, Inside(1)), place(White, AboveCenter), place(Black, Inside(5))];
            steps.extend(swap.then(|| choose(White)));
            steps.push(fourth);
            steps.extend(if offers { fifths(2) } else { Vec::new() });
            steps
        }
        Protocol::Rif => [&canonical[..], &[choose(White), fourth], &fifths(2)].concat(),
        Protocol::Yamaguchi => [canonical, [declare(Black, MAX_FIFTHS), choose(White), fourth]].concat(),
        Protocol::Soosyrv8 => [&canonical[..], &[choose(White), fourth, declare(White, 8), choose(Black)]].concat(),
        Protocol::Taraguchi10 => [
            [place(Black, Inside(1)), choose(White)],
            [place(White, Inside(3)), choose(Black)],
            [place(Black, Inside(5)), choose(White)],
            [place(White, Inside(7)), choose_or(Black, ThirdWay::OfferTen)],
            [place(Black, Inside(9)), choose(White)],
        ]
        .concat(),
        Protocol::Swap => [&three_anywhere[..], &[choose(White)]].concat(),
        Protocol::Swap2 => [&three_anywhere[..], &[choose_or(White, ThirdWay::PlaceTwo)]].concat(),
        Protocol::Pro => vec![place(Black, Inside(1)), place(White, Anywhere), place(Black, Outside(5))],
        Protocol::LongPro => vec![place(Black, Inside(1)), place(White, Anywhere), place(Black, Outside(7))],
    }
}

pub fn steps_after(way: ThirdWay) -> Vec<Step> {
    match way {
        ThirdWay::PlaceTwo => vec![place(White, Anywhere), place(White, Anywhere), choose(Black)],
        ThirdWay::OfferTen => fifths(10),
    }
}
