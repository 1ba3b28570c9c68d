//! All that a node may hold beside its move.

use std::time::Duration;

use wuzi_rules::{Action, Color, Point};

/// Everything that a node holds beside its move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Stones put down or, with `None`, taken away before the node's move.
    pub setup: PointMap<Option<Color>>,
    /// Who is next, where that does not follow from the moves.
    pub to_move: Option<Color>,
    /// Free text about the move or position, with line feeds between its lines.
    pub comment: String,
    /// The shapes drawn on points.
    pub marks: PointMap<Mark>,
    /// The short texts drawn on points.
    pub labels: PointMap<String>,
    /// Whether the author marked this move as notable.
    pub highlighted: bool,
    /// The clock of the player who made this node's move, just after it.
    pub time_left: Option<Duration>,
    /// How long the player thought about this node's move.
    pub time_spent: Option<Duration>,
    /// The opening decisions between this node's move and the next.
    pub decisions: Vec<Decision>,
    /// SGF properties that Wuzi does not know, kept to be written back.
    pub(crate) foreign: Vec<(String, Vec<String>)>,
}

/// A shape drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A circle, which is `CR` in SGF.
    Circle,
    /// A square, which is `SQ` in SGF.
    Square,
    /// A triangle, which is `TR` in SGF.
    Triangle,
    /// A diagonal cross, which is `MA` in SGF.
    Cross,
}

/// A swap, a declaration, an offer or the like: an action that puts down no stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// What was decided.
    pub action: Action,
    /// The deciding player's clock just afterwards, if the game had clocks.
    pub time_left: Option<Duration>,
}

/// A map from points to values. It is a sorted list, because most hold only one or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PointMap<T>(Vec<(Point, T)>);

impl Notes {
    pub(crate) const NONE: Notes = Notes {
        setup: PointMap(Vec::new()),
        to_move: None,
        comment: String::new(),
        marks: PointMap(Vec::new()),
        labels: PointMap(Vec::new()),
        highlighted: false,
        time_left: None,
        time_spent: None,
        decisions: Vec::new(),
        foreign: Vec::new(),
    };

    /// The fifth moves offered here.
    pub fn offers(&self) -> impl Iterator<Item = Point> + '_ {
        self.decisions.iter().filter_map(|decision| match decision.action {
            Action::Offer(point) => Some(point),
            _ => None,
        })
    }

    /// The values of an SGF property that this crate does not read itself; none if the node lacks it.
    pub fn property(&self, name: &str) -> &[String] {
        self.foreign.iter().find(|(known, _)| known == name).map_or(&[], |(_, values)| values)
    }

    /// Replaces such a property, or with no values removes it. The name is in capital letters.
    pub fn set_property(&mut self, name: &str, values: Vec<String>) {
        self.foreign.retain(|(known, _)| known != name);
        if !values.is_empty() {
            self.foreign.push((name.into(), values));
        }
    }

    pub(crate) fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }
}

impl Mark {
    /// Every shape that a point can be marked with.
    pub const ALL: &[Mark] = &[Mark::Circle, Mark::Square, Mark::Triangle, Mark::Cross];
}

impl From<Action> for Decision {
    fn from(action: Action) -> Decision {
        Decision { action, time_left: None }
    }
}

impl<T> PointMap<T> {
    /// Returns the value on `point`, if it has one.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.find(point).ok().map(|index| &self.0[index].1)
    }

    /// Sets the value on `point`, replacing any that it had.
    pub fn insert(&mut self, point: Point, value: T) {
        match self.find(point) {
            Ok(index) => self.0[index].1 = value,
            Err(index) => {
                // A first insertion would otherwise allocate room for four.
                self.0.reserve_exact(usize::from(self.0.is_empty()));
                self.0.insert(index, (point, value));
            }
        }
    }

    /// Removes the value on `point` and returns it.
    pub fn remove(&mut self, point: Point) -> Option<T> {
        self.find(point).ok().map(|index| self.0.remove(index).1)
    }

    /// Iterates over the entries by column, and within a column by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.0.iter().map(|(point, value)| (*point, value))
    }

    /// Whether no point has a value.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Moves each value to the `image` of its point. No two points may have the same image.
    pub(crate) fn move_points(&mut self, image: impl Fn(Point) -> Point) {
        for (point, _) in &mut self.0 {
            *point = image(*point);
        }
        self.0.sort_by_key(|&(point, _)| point);
    }

    fn find(&self, point: Point) -> Result<usize, usize> {
        self.0.binary_search_by_key(&point, |&(point, _)| point)
    }
}

impl<T> Default for PointMap<T> {
    fn default() -> PointMap<T> {
        PointMap(Vec::new())
    }
}
