//! Benchmarks the solver on the published problem sets:
//! `WUZI_SAMPLES=FOLDER cargo run --release -p wuzi-engine --example problems`.

#[path = "../tests/problems/mod.rs"]
mod problems;

use std::time::Duration;

use wuzi_engine::{Attack, Finding, Limits, Problem, solve};

fn main() {
    for attack in [Attack::Fours, Attack::Threats] {
        let positions = problems::positions(attack);
        let (mut proved, mut refuted, mut first_proofs, mut searches) = (0, 0, Duration::ZERO, Duration::ZERO);
        for position in &positions {
            let solution = solve(&Problem::new(position.clone(), attack, Limits::move_time(Duration::from_secs(2))));
            match solution.finding {
                Finding::Win(win) => {
                    win.proof.check(position).expect("every proof holds");
                    (proved, first_proofs, searches) =
                        (proved + 1, first_proofs + win.found_after, searches + solution.elapsed);
                }
                Finding::NoWin => refuted += 1,
                Finding::Unknown => {}
            }
        }
        let [first_proof, search] = [first_proofs, searches].map(|total| total / proved.max(1));
        println!("{attack:?}: {proved} of {} proved, {refuted} have no such win", positions.len());
        println!("  mean time to the first proof {first_proof:.2?}, to the end of the search {search:.2?}");
    }
}
