use wuzi_rules::{Color, Size};

use super::{root, values};
use crate::{Node, Record};

/// Writes one game as SGF, declared as UTF-8. Several games may be concatenated in one file.
pub fn write_sgf(record: &Record) -> String {
    let size = record.size();
    let mut writer = Writer { text: "(;FF[4]GM[4]CA[UTF-8]".into(), size };
    let (width, height) = (size.width(), size.height());
    writer.property("AP", [concat!("Wuzi:", env!("CARGO_PKG_VERSION"))]);
    writer.property("SZ", [if width == height { width.to_string() } else { format!("{width}:{height}") }]);
    let facts: Vec<_> = root::properties(&record.info).into_iter().filter(|(_, value)| !value.is_empty()).collect();
    for (name, value) in &facts {
        writer.property(name, [value]);
    }
    writer.property("WZG", record.info.table.iter().flat_map(root::table_values));

    // The depth at which each open variation began.
    let mut open = Vec::new();
    for (id, depth) in record.walk() {
        let node = record.node(id);
        if let Some(parent) = node.parent() {
            while open.pop_if(|began| *began >= depth).is_some() {
                writer.text.push(')');
            }
            if record.node(parent).is_fork() {
                open.push(depth);
                writer.text.push('(');
            }
            writer.text.push(';');
        }
        writer.node(node);
        // A rule or a result that was not understood gives way to one that has been set since.
        let is_replaced = |name: &str| id == Record::ROOT && facts.iter().any(|(written, _)| *written == name);
        for (name, values) in node.notes().foreign.iter().filter(|(name, _)| !is_replaced(name)) {
            writer.property(name, values);
        }
    }
    writer.text + &")".repeat(open.len() + 1) + "\n"
}

struct Writer {
    text: String,
    size: Size,
}

impl Writer {
    /// Writes nothing where there are no values.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            self.text.extend([if index == 0 { name } else { "" }, "["]);
            for character in value.as_ref().chars() {
                self.text.extend(matches!(character, '\\' | ']').then_some('\\').into_iter().chain([character]));
            }
            self.text.push(']');
        }
    }

    fn node(&mut self, node: &Node) {
        let (size, notes) = (self.size, node.notes());
        let name = |point| values::point_name(size, point);
        for (property, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
            self.property(property, notes.setup.iter().filter(|set| *set.1 == stone).map(|set| name(set.0)));
        }
        if let Some(played) = node.played() {
            self.property(values::color_name(played.color), [played.point.map(name).unwrap_or_default()]);
            let clock = if played.color == Color::Black { "BL" } else { "WL" };
            self.property(clock, notes.time_left.map(values::seconds_name));
        }
        self.property("PL", notes.to_move.map(values::color_name));
        self.property("WZE", notes.time_spent.map(values::seconds_name));
        self.property("WZD", notes.decisions.iter().filter_map(|decision| values::decision_name(size, decision)));
        self.property("HO", notes.highlighted.then_some("1"));
        for (property, mark) in values::MARKS {
            self.property(property, notes.marks.iter().filter(|set| *set.1 == mark).map(|set| name(set.0)));
        }
        self.property("LB", notes.labels.iter().map(|(point, label)| format!("{}:{label}", name(point))));
        self.property("C", Some(&notes.comment).filter(|comment| !comment.is_empty()));
    }
}
