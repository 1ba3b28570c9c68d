//! Merging one record's tree into another's.

use std::collections::HashMap;

use wuzi_rules::{Size, SymmetricHash, Symmetry};
use wuzi_table::Move;

use super::{Node, NodeId, Notes, Record};
use crate::Limit;

/// Why records cannot be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// The records are on boards of these two sizes.
    #[error("one record is on a {0} board and another on {1}")]
    Sizes(Size, Size),
    /// The merged tree would pass this limit, so its file could not be opened again.
    #[error("the tree would be too large to save and open again")]
    TooLarge(Limit),
}

/// Builds one tree out of any number of records.
///
/// A line that is a mirror image of one in the tree is turned to match it, and so shares its nodes. Comments, marks and
/// labels are kept; clocks, opening decisions and the players are not.
///
/// ```
/// use wuzi_record::{Merger, read_pasted};
///
/// let game = |moves| read_pasted(moves).unwrap().into_record(0).unwrap();
/// let mut merger = Merger::new(game("h8 h9 j10"));
/// merger.add(&game("h8 g8 f6 g7"))?;
/// assert_eq!(merger.finish().main_moves().count(), 4);
/// # Ok::<(), wuzi_record::MergeError>(())
/// ```
pub struct Merger {
    tree: Record,
    /// How many of the added records pass through each node.
    visits: HashMap<NodeId, u32>,
}

/// A node of the tree, and how the record that is being added lies there.
#[derive(Clone, Copy)]
struct Junction {
    node: NodeId,
    /// Turns the added record's points into the tree's.
    symmetry: Symmetry,
    /// The tree's stones at the node; `None` below set-up stones, where lines are merged only as they lie.
    hash: Option<SymmetricHash>,
}

impl Merger {
    /// Starts from a tree, which keeps its orientation, its information and the order of its variations.
    pub fn new(tree: Record) -> Merger {
        Merger { tree, visits: HashMap::new() }
    }

    /// Adds every line of `record`. After an error the tree may hold a part of it.
    pub fn add(&mut self, record: &Record) -> Result<(), MergeError> {
        let size = self.tree.size;
        if record.size != size {
            return Err(MergeError::Sizes(size, record.size));
        }
        self.tree.info.rule = self.tree.info.rule.or(record.info.rule);
        let root = self.start_of(record.node(Record::ROOT))?;
        let mut line = vec![root];
        for (id, depth) in record.walk() {
            if depth > 0 {
                line.truncate(depth);
                line.push(self.follow(line[depth - 1], record.node(id))?);
            }
            let Junction { node, symmetry, .. } = line[depth];
            *self.visits.entry(node).or_default() += 1;
            if record.node(id).has_notes() {
                add_notes(self.tree.notes_mut(node), record.node(id).notes(), symmetry, size);
            }
        }
        Ok(())
    }

    /// The tree with all that was added.
    pub fn finish(self) -> Record {
        self.tree
    }

    /// As [`Merger::finish`], with the variations of each move ordered by how many records have them.
    pub fn finish_by_popularity(mut self) -> Record {
        let forks: Vec<NodeId> =
            self.tree.walk().map(|(id, _)| id).filter(|&id| self.tree.node(id).is_fork()).collect();
        for fork in forks {
            let mut children: Vec<NodeId> = self.tree.children(fork).collect();
            for &child in &children {
                self.tree.unlink_after(child, None);
            }
            children.sort_by_key(|child| std::cmp::Reverse(self.visits.get(child)));
            for child in children {
                self.tree.link(child, self.tree.last_child(fork));
            }
        }
        self.tree
    }

    /// Where a record's root goes: to the tree's own, unless their set-up stones differ.
    fn start_of(&mut self, root: &Node) -> Result<Junction, MergeError> {
        let (own, added) = (self.tree.node(Record::ROOT).notes(), root.notes());
        let hash = own.setup.is_empty().then(|| SymmetricHash::new(self.tree.size));
        let top = Junction { node: Record::ROOT, symmetry: Symmetry::IDENTITY, hash };
        if own.setup == added.setup && (own.setup.is_empty() || own.to_move == added.to_move) {
            return Ok(top);
        }
        let mut start = Notes { setup: added.setup.clone(), to_move: added.to_move, ..Notes::NONE };
        for (point, _) in own.setup.iter().filter(|&(point, _)| added.setup.get(point).is_none()) {
            start.setup.insert(point, None);
        }
        self.follow(top, &Node { notes: Some(Box::new(start)), ..Node::default() })
    }

    /// The child of `parent` that stands for `node`, which is added if there is none.
    fn follow(&mut self, parent: Junction, node: &Node) -> Result<Junction, MergeError> {
        let (size, notes) = (self.tree.size, node.notes());
        if node.played.is_none() && notes.setup.is_empty() && notes.to_move.is_none() {
            return Ok(parent);
        }
        let turned = |symmetry: Symmetry| {
            node.played.map(|played| Move { point: played.point.and_then(|at| symmetry.apply(size, at)), ..played })
        };
        let mut setup = notes.setup.clone();
        setup.move_points(|point| parent.symmetry.apply(size, point).unwrap_or(point));
        let child_with = |played| {
            let is_same = |child: &Node| child.played == played && child.notes().setup == setup;
            self.tree.children(parent.node).find(|&child| is_same(self.tree.node(child)))
        };
        // While the stones are symmetric, the rest of the line may be turned by any symmetry that they have.
        let hash = parent.hash.filter(|_| setup.is_empty());
        let turns = hash.iter().flat_map(SymmetricHash::symmetries).map(|turn| parent.symmetry.then(turn));
        let known = [parent.symmetry].into_iter().chain(turns).find_map(|turn| Some((child_with(turned(turn))?, turn)));
        let (child, symmetry) = match known {
            Some(known) => known,
            None if self.tree.nodes.len() >= Limit::Nodes.most() => return Err(MergeError::TooLarge(Limit::Nodes)),
            None if self.tree.children(parent.node).count() >= Limit::Variations.most() => {
                return Err(MergeError::TooLarge(Limit::Variations));
            }
            None => {
                let child = self.tree.add_child(parent.node, turned(parent.symmetry));
                if !setup.is_empty() || notes.to_move.is_some() {
                    *self.tree.notes_mut(child) = Notes { setup, to_move: notes.to_move, ..Notes::NONE };
                }
                (child, parent.symmetry)
            }
        };
        let with_move = |mut hash: SymmetricHash| {
            if let Some(Move { color, point: Some(point) }) = turned(symmetry) {
                hash.toggle(point, color);
            }
            hash
        };
        Ok(Junction { node: child, symmetry, hash: hash.map(with_move) })
    }
}

/// Adds what `kept` lacks. A comment that is there already is not repeated.
fn add_notes(kept: &mut Notes, added: &Notes, symmetry: Symmetry, size: Size) {
    let (comment, room) = (added.comment.trim(), Limit::CommentCharacters.most());
    let is_there = || format!("\n{}\n", kept.comment.trim()).contains(&format!("\n{comment}\n"));
    if !comment.is_empty() && kept.comment.len() + comment.len() < room && !is_there() {
        kept.add_comment(comment);
    }
    kept.highlighted |= added.highlighted;
    for (point, &mark) in added.marks.iter() {
        if let Some(point) = symmetry.apply(size, point).filter(|&point| kept.marks.get(point).is_none()) {
            kept.marks.insert(point, mark);
        }
    }
    for (point, label) in added.labels.iter() {
        if let Some(point) = symmetry.apply(size, point).filter(|&point| kept.labels.get(point).is_none()) {
            kept.labels.insert(point, label.clone());
        }
    }
}

impl crate::Collection {
    /// All the games as one tree, in which the most played move comes first. The comments on the games themselves, before
    /// their first moves, are left out. A single record is returned as it is.
    pub fn to_tree(&self) -> Result<Record, MergeError> {
        if let Some(only) = self.record(0).filter(|_| self.game_count() == 1) {
            return Ok(only.into_owned());
        }
        let mut merger: Option<Merger> = None;
        for record in self.records() {
            let merger = merger.get_or_insert_with(|| Merger::new(Record::new(record.size)));
            merger.add(&record)?;
            merger.tree.notes_mut(Record::ROOT).comment.clear();
        }
        Ok(merger.map_or_else(|| Record::new(Size::STANDARD), Merger::finish_by_popularity))
    }
}
