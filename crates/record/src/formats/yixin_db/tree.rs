//! Turns the positions into trees of moves, in which a position appears once for each order of moves that reaches it.

use wuzi_rules::{Color, Point, Size, Symmetry};
use wuzi_table::Move;

use super::{
    entries::Entry,
    graph::{Graph, Hashes},
};
use crate::{
    Problem, Record, TextEncoding,
    formats::{builder::Builder, report::Report},
};

/// The most nodes that transpositions may add to a file. Orders of moves multiply, so a small file can have billions.
const MAX_REPEATED_NODES: u32 = 200_000;
/// The bytes of text that count as one node towards that bound.
const TEXT_BYTES_TO_A_NODE: usize = 16;
const LABELS_START: &str = "@BTXT@";
/// The character that ends the labels, and breaks the lines of a comment.
const BREAK: char = '\x08';

pub struct Grower<'a> {
    graph: &'a Graph<'a>,
    encoding: TextEncoding,
    /// Whether each position has had its continuations, if only the first line to reach it may have them.
    expanded: Option<Vec<bool>>,
    pub has_cut_transpositions: bool,
    pub has_damaged_text: bool,
}

impl<'a> Grower<'a> {
    pub fn new(graph: &'a Graph<'a>, encoding: TextEncoding) -> Grower<'a> {
        let own = |entry: &Entry| 1 + (entry.text().len() / TEXT_BYTES_TO_A_NODE) as u32;
        let mut nodes = vec![0_u32; graph.entries.len()];
        for (index, entry) in graph.entries.iter().enumerate().rev() {
            let below = graph.children(index).iter().map(|edge| nodes[edge.child as usize]);
            nodes[index] = below.fold(own(entry), u32::saturating_add);
        }
        let in_full = graph.roots().map(|root| nodes[root]).fold(0, u32::saturating_add);
        let is_bounded = in_full <= graph.entries.iter().map(own).sum::<u32>() + MAX_REPEATED_NODES;
        let expanded = (!is_bounded).then(|| vec![false; nodes.len()]);
        Grower { graph, encoding, expanded, has_cut_transpositions: false, has_damaged_text: false }
    }

    pub fn record(&mut self, root: usize, report: &mut Report) -> Result<Record, Problem> {
        let entry = &self.graph.entries[root];
        let mut builder = Builder::new(entry.size, report);
        builder.record.info.rule = Some(entry.rule);
        for (color, point) in entry.plies() {
            point.map(|point| builder.add_stone(point, color)).transpose()?;
            builder.notes().to_move = Some(Color::after_plies(entry.ply_count()));
        }
        self.grow(root, Hashes::of(entry), &mut builder)?;
        Ok(builder.finish())
    }

    /// Adds the text and the continuations of a position, which the builder has reached with these hashes.
    fn grow(&mut self, index: usize, hashes: Hashes, builder: &mut Builder) -> Result<(), Problem> {
        let (graph, entry) = (self.graph, &self.graph.entries[index]);
        if self.expanded.as_mut().is_some_and(|expanded| std::mem::replace(&mut expanded[index], true)) {
            self.has_cut_transpositions = true;
            return Ok(());
        }
        let (color, to_normal) = (Color::after_plies(entry.ply_count()), hashes.normal().1);
        let here = builder.checkpoint();
        for edge in graph.children(index) {
            let point = edge.point.and_then(|point| undo(to_normal, entry.size, point));
            if let Some((point, verdict)) = point.zip(graph.entries[edge.child as usize].verdict()) {
                builder.add_label(point, &verdict)?;
            }
            builder.descend()?;
            builder.set_move(Move { color, point })?;
            self.grow(edge.child as usize, hashes.with(color, point), builder)?;
            builder.back_to(here);
        }
        self.add_text(entry, to_normal, builder)
    }

    fn add_text(&mut self, entry: &Entry, to_normal: Symmetry, builder: &mut Builder) -> Result<(), Problem> {
        if entry.text().is_empty() {
            return Ok(());
        }
        let (text, damaged) = self.encoding.decode(entry.text());
        self.has_damaged_text |= damaged;
        let text = text.replace('\0', "");
        let labelled = text.strip_prefix(LABELS_START).map(|rest| rest.split_once(BREAK).unwrap_or((rest, "")));
        let (labels, comment) = labelled.unwrap_or(("", &text));
        let (size, stored_to_normal) = (entry.size, Hashes::of(entry).normal().1);
        for line in labels.lines() {
            let mut characters = line.chars();
            let mut coordinate = || Some(characters.next()?.to_digit(36)? as i32);
            let stored = coordinate().zip(coordinate()).and_then(|(x, y)| size.point_from_top(x, y));
            let point = stored.and_then(|point| undo(to_normal, size, stored_to_normal.apply(size, point)?));
            if let Some(point) = point.filter(|_| !characters.as_str().is_empty()) {
                builder.add_label(point, characters.as_str())?;
            }
        }
        builder.add_comment(comment.trim_matches(BREAK).replace(BREAK, "\n").as_str())
    }
}

/// The point that `symmetry` takes to `image`.
fn undo(symmetry: Symmetry, size: Size, image: Point) -> Option<Point> {
    // Every symmetry of a square is the identity when done four times.
    (0..3).try_fold(image, |point, _| symmetry.apply(size, point))
}
