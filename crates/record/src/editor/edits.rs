//! The edits. Each is made at the cursor and is one undo step, unless it changes nothing.

use wuzi_rules::{Board, Color, Point};
use wuzi_table::Move;

use super::{
    Editor,
    history::{Change, Typing},
};
use crate::{GameInfo, Limit, Mark, NodeId, Notes, Transform};

/// Why the [`Editor`] refused an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The point lies outside the board.
    #[error("it is off the board")]
    OffBoard,
    /// The point already holds a stone.
    #[error("it is occupied")]
    Occupied,
    /// The line already has as many nodes as [`Limit::Depth`] allows.
    #[error("the line is as long as a file may hold")]
    TooDeep,
    /// The node already has as many children as [`Limit::Variations`] allows.
    #[error("the move has as many variations as a file may hold")]
    TooWide,
}

impl Editor {
    /// Plays for the side to move, or follows the variation that does. Fouls are allowed, as a record may show one.
    pub fn play(&mut self, point: Point) -> Result<(), EditError> {
        self.check_on_board(point)?;
        if self.view().board.is_vacant(point) { self.add_move(Some(point)) } else { Err(EditError::Occupied) }
    }

    /// Adds lines of alternating moves after the cursor, which stays where it is, and appends `comment` to their first
    /// moves. Moves that the record has already are followed. After an error nothing has changed.
    pub fn add_lines(&mut self, lines: &[Vec<Point>], comment: &str) -> Result<(), EditError> {
        let (view, mut reversals) = (self.view(), Vec::new());
        for line in lines {
            self.check_line(&view.board, line)?;
        }
        for line in lines {
            let (mut node, mut color) = (self.cursor, view.to_move);
            for &point in line {
                let (played, is_first) = (Some(Move { color, point: Some(point) }), node == self.cursor);
                let known = self.record.children(node).find(|&child| self.record.node(child).played() == played);
                node = known.unwrap_or_else(|| {
                    let child = self.record.add_child(node, played);
                    reversals.push(Change::Unlink(child));
                    child
                });
                color = !color;
                if is_first && !self.record.node(node).notes().comment.contains(comment) {
                    let mut notes = self.record.node(node).notes().clone();
                    notes.add_comment(comment);
                    notes.comment.truncate(Limit::CommentCharacters.cut(&notes.comment).len());
                    reversals.push(Change::Notes(node, Box::new(notes)).apply(&mut self.record));
                }
            }
        }
        if !reversals.is_empty() {
            self.commit(reversals, self.cursor, None);
        }
        Ok(())
    }

    fn check_line(&self, board: &Board, line: &[Point]) -> Result<(), EditError> {
        for (ply, &point) in line.iter().enumerate() {
            self.check_on_board(point)?;
            if !board.is_vacant(point) || line[..ply].contains(&point) {
                return Err(EditError::Occupied);
            }
        }
        if self.depth() + line.len() > Limit::Depth.most() {
            return Err(EditError::TooDeep);
        }
        if self.record.children(self.cursor).count() >= Limit::Variations.most() {
            return Err(EditError::TooWide);
        }
        Ok(())
    }

    /// Passes for the side to move, or follows the variation that does.
    pub fn pass(&mut self) -> Result<(), EditError> {
        self.add_move(None)
    }

    /// Makes the line through the cursor the main line. Returns `false` if it already was.
    pub fn promote(&mut self) -> bool {
        let mut reversals = Vec::new();
        for pair in self.record.path_to(self.cursor).windows(2) {
            if self.record.node(pair[0]).first_child() != Some(pair[1]) {
                let changes = [Change::Unlink(pair[1]), Change::Link { node: pair[1], after: None }];
                reversals.extend(changes.map(|change| change.apply(&mut self.record)));
            }
        }
        let changed = !reversals.is_empty();
        if changed {
            self.commit(reversals, self.cursor, None);
        }
        changed
    }

    /// Deletes the cursor's node and all that follows it, and moves to its parent. Returns `false` at the root, which
    /// cannot be deleted.
    pub fn delete_branch(&mut self) -> bool {
        let Some(parent) = self.record.node(self.cursor).parent() else { return false };
        self.change(Change::Unlink(self.cursor), parent, None);
        true
    }

    /// Replaces the comment at the cursor, cut to [`Limit::CommentCharacters`] so that the saved file opens again.
    /// Consecutive calls on one node are a single undo step.
    pub fn set_comment(&mut self, comment: &str) {
        let comment = comment.replace("\r\n", "\n").replace('\r', "\n");
        self.edit_notes(Some(Typing::Comment), |notes| notes.comment = Limit::CommentCharacters.cut(&comment).into());
    }

    /// Replaces the notes of any number of nodes in one undo step, without moving the cursor.
    pub fn replace_notes(&mut self, notes: impl IntoIterator<Item = (NodeId, Notes)>) {
        let mut reversals = Vec::new();
        for (id, mut notes) in notes {
            notes.comment.truncate(Limit::CommentCharacters.cut(&notes.comment).len());
            if notes != *self.record.node(id).notes() {
                reversals.push(Change::Notes(id, Box::new(notes)).apply(&mut self.record));
            }
        }
        if !reversals.is_empty() {
            self.commit(reversals, self.cursor, None);
        }
    }

    /// Puts the mark on the point, or takes it off if it is there.
    pub fn toggle_mark(&mut self, point: Point, mark: Mark) -> Result<(), EditError> {
        self.check_on_board(point)?;
        self.edit_notes(None, |notes| {
            if notes.marks.remove(point) != Some(mark) {
                notes.marks.insert(point, mark);
            }
        });
        Ok(())
    }

    /// Labels the point with the first free letter, or takes off the label that it has.
    pub fn toggle_label(&mut self, point: Point) -> Result<(), EditError> {
        let labels = &self.record.node(self.cursor).notes().labels;
        let mut names = ('A'..='Z').map(String::from).chain((1..).map(|number: usize| number.to_string()));
        let free = names.find(|name| labels.iter().all(|(_, label)| label != name));
        self.set_label(point, &free.filter(|_| labels.get(point).is_none()).unwrap_or_default())
    }

    /// Labels the point, or removes its label if `label` is empty. It is cut to [`Limit::LabelCharacters`].
    pub fn set_label(&mut self, point: Point, label: &str) -> Result<(), EditError> {
        self.check_on_board(point)?;
        self.edit_notes(None, |notes| {
            if label.is_empty() {
                notes.labels.remove(point);
            } else {
                notes.labels.insert(point, Limit::LabelCharacters.cut(label).into());
            }
        });
        Ok(())
    }

    /// Puts down a set-up stone, or with `None` clears the point. Where the node has a move or any children, a new
    /// variation takes the change, so that no later move becomes impossible.
    pub fn set_stone(&mut self, point: Point, stone: Option<Color>) -> Result<(), EditError> {
        self.check_on_board(point)?;
        if self.view().board.stone(point) == stone {
            return Ok(());
        }
        let node = self.record.node(self.cursor);
        if node.played().is_some() || node.first_child().is_some() {
            let child = self.add_child(None)?;
            self.record.notes_mut(child).setup.insert(point, stone);
            return Ok(());
        }
        let before = node.parent().and_then(|parent| self.record.view_at(parent).board.stone(point));
        self.edit_notes(None, |notes| {
            notes.setup.remove(point);
            if stone != before {
                notes.setup.insert(point, stone);
            }
        });
        Ok(())
    }

    /// Sets who moves next from the cursor's node, whatever the moves before it imply.
    pub fn set_to_move(&mut self, color: Color) {
        self.edit_notes(None, |notes| notes.to_move = Some(color));
    }

    /// Replaces the game's information, with each text cut to [`Limit::FieldCharacters`]. Consecutive calls are a
    /// single undo step.
    pub fn set_info(&mut self, mut info: GameInfo) {
        info.visit_texts(|text| text.truncate(Limit::FieldCharacters.cut(text).len()));
        if info != self.record.info {
            self.change(Change::Info(Box::new(info)), self.cursor, Some(Typing::Info));
        }
    }

    /// Rotates or mirrors the whole record; see [`crate::Record::transform`].
    pub fn transform(&mut self, transform: Transform) {
        self.change(Change::Transform(transform), self.cursor, None);
    }

    fn check_on_board(&self, point: Point) -> Result<(), EditError> {
        if self.record.size().contains(point) { Ok(()) } else { Err(EditError::OffBoard) }
    }

    fn add_move(&mut self, point: Option<Point>) -> Result<(), EditError> {
        let played = Some(Move { color: self.view().to_move, point });
        let known = self.record.children(self.cursor).find(|&child| self.record.node(child).played() == played);
        if let Some(child) = known {
            self.go_to(child);
        } else {
            self.add_child(played)?;
        }
        Ok(())
    }

    fn add_child(&mut self, played: Option<Move>) -> Result<NodeId, EditError> {
        if self.depth() >= Limit::Depth.most() {
            return Err(EditError::TooDeep);
        }
        if self.record.children(self.cursor).count() >= Limit::Variations.most() {
            return Err(EditError::TooWide);
        }
        let child = self.record.add_child(self.cursor, played);
        self.commit(vec![Change::Unlink(child)], child, None);
        Ok(child)
    }

    fn edit_notes(&mut self, typing: Option<Typing>, edit: impl FnOnce(&mut Notes)) {
        let old = self.record.node(self.cursor).notes();
        let mut notes = old.clone();
        edit(&mut notes);
        if notes != *old {
            self.change(Change::Notes(self.cursor, Box::new(notes)), self.cursor, typing);
        }
    }

    fn change(&mut self, change: Change, cursor: NodeId, typing: Option<Typing>) {
        let reversal = change.apply(&mut self.record);
        self.commit(vec![reversal], cursor, typing);
    }
}
