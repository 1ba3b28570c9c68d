//! The database of Yixin and Rapfi: a set of positions, each in one of its orientations, with no order of moves.

mod entries;
mod graph;
mod tree;

use wuzi_rules::Rule;

use self::{entries::Entry, graph::Graph};
use super::{Format, ReadOptions, report::Report};
use crate::{Cause, Collection, Effect, Problem, TextEncoding};

pub use entries::has_its_layout;

/// The rule that Yixin and the programs after it give this number.
pub fn rule_of(code: u8) -> Option<Rule> {
    [Rule::Freestyle, Rule::Standard, Rule::Renju].get(usize::from(code)).copied()
}

/// Makes a game of each position that follows from no other: an empty board, or one that was analysed on its own.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Collection, Problem> {
    let mut report = Report::default();
    let entries = entries::read(bytes, &mut report)?;
    let encoding = TextEncoding::of_strings(entries.iter().map(Entry::text), options);
    let graph = Graph::new(entries, &report.budget)?;
    let mut grower = tree::Grower::new(&graph, encoding.unwrap_or(TextEncoding::UTF_8));
    for root in graph.roots() {
        report.add_game(|report| grower.record(root, report))?;
    }
    if grower.has_cut_transpositions {
        report.warn(Cause::TranspositionsCut, Effect::Nothing);
    }
    if grower.has_damaged_text {
        report.warn(Cause::DamagedText, Effect::Nothing);
    }
    report.collect(Format::YixinDatabase, encoding)
}
