//! A score for every move, which shows the ones that hold.

use std::cmp::Reverse;

use super::searches::{Searches, is_decided};
use crate::{Analysis, Engine, Request, Variation};

impl Engine {
    /// Scores every one of [`Request::allowed_moves`], and returns them all, best first. A move whose score has a
    /// [`crate::Score::loss_in`] loses by force; the others are the defences that have held so far.
    ///
    /// Each round searches one ply deeper and ends with a call of `report`. A move that is known to win or to lose is
    /// not searched again, so the effort goes to the defences. The scan ends at a limit, at the stop flag, or when every
    /// move is decided. Even then every move has a score, at least from a glance.
    ///
    /// ```
    /// use wuzi_engine::{Engine, Limits, Options, Request};
    /// use wuzi_rules::{Position, Rule, Size, parse_moves};
    ///
    /// let open_three = Position::from_moves(Rule::Freestyle, Size::STANDARD, &parse_moves("h8 h9 i8 i9 j8")?)?;
    /// let scan = Engine::new(Options::default()).scan_defences(&Request::new(open_three, Limits::depth(2)), |_| {});
    /// assert_eq!(scan.variations.iter().filter(|line| line.score.loss_in().is_none()).count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scan_defences(&mut self, request: &Request, mut report: impl FnMut(&Analysis)) -> Analysis {
        let mut searches = Searches::new(self, request);
        let mut variations: Vec<Variation> =
            request.allowed_moves().filter_map(|point| searches.score(request, &[point], 1)).collect();
        let mut depth = 1;
        loop {
            variations.sort_by_key(|variation| Reverse(variation.score));
            if searches.is_over() {
                break;
            }
            report(&searches.analysis(variations.clone(), depth));
            if depth == searches.last_depth() || variations.iter().all(|variation| is_decided(variation.score)) {
                break;
            }
            for variation in variations.iter_mut().filter(|variation| !is_decided(variation.score)) {
                let deeper = searches.score(request, &variation.moves[..1], depth + 1);
                match deeper.filter(|_| !searches.is_over()) {
                    Some(deeper) => *variation = deeper,
                    None => break,
                }
            }
            depth += u32::from(!searches.is_over());
        }
        searches.analysis(variations, depth)
    }
}
