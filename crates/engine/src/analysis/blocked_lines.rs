//! A search in which some moves are ruled out deeper than the root.

use std::{cmp::Reverse, collections::BTreeMap};

use wuzi_rules::Point;

use super::searches::{Searches, after, is_decided, last_move, makes_five, preceded_by};
use crate::{Analysis, Engine, Request, Variation};

impl Engine {
    /// As [`Engine::search_reporting`], but the last move of each of `lines` may not be played after the moves before
    /// it. So `[h8, h7]` asks what H8 is worth if the opponent does not answer H7, and a line of one move is the same as
    /// [`Request::blocked`]. Lines start at the request's position, and those that cannot be played have no effect. A
    /// move to which every reply is blocked is not chosen.
    pub fn search_avoiding(
        &mut self,
        request: &Request,
        lines: &[Vec<Point>],
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let lines: Vec<&[Point]> = lines.iter().map(Vec::as_slice).collect();
        if lines.iter().all(|line| line.len() <= 1) {
            let blocked = [request.blocked.clone(), lines.concat()].concat();
            return self.search_reporting(&Request { blocked, ..request.clone() }, report);
        }
        let mut searches = Searches::new(self, request);
        let (mut variations, mut finished_depth) = (Vec::new(), 0);
        for depth in 1..=searches.last_depth() {
            let deeper = best_avoiding(&mut searches, request, &lines, depth);
            if searches.is_over() && depth > 1 {
                break;
            }
            (variations, finished_depth) = (deeper, depth);
            report(&searches.analysis(variations.clone(), depth));
            if variations.iter().all(|variation| is_decided(variation.score)) {
                break;
            }
        }
        searches.analysis(variations, finished_depth)
    }
}

/// Minimax over the positions along the lines, with an ordinary search for all the moves that leave them.
fn best_avoiding(searches: &mut Searches, request: &Request, lines: &[&[Point]], depth: u32) -> Vec<Variation> {
    let mut continuations: BTreeMap<Point, Vec<&[Point]>> = BTreeMap::new();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        continuations.entry(*first).or_default().push(rest);
    }
    let mut others = request.clone();
    others.blocked.extend(continuations.keys());
    let mut variations = searches.search(others, depth);
    for point in request.allowed_moves() {
        let Some(rests) = continuations.get(&point).filter(|rests| rests.iter().all(|rest| !rest.is_empty())) else {
            continue;
        };
        if makes_five(request, point) {
            variations.push(last_move(request, point));
        } else {
            let replies = best_avoiding(searches, &after(request, point), rests, depth.saturating_sub(1));
            variations.extend(replies.first().map(|reply| preceded_by(point, reply)));
        }
    }
    variations.sort_by_key(|variation| Reverse(variation.score));
    variations.truncate(request.variations.max(1));
    variations
}
