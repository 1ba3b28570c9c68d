use wuzi_rules::{Color, Point, Size};

use crate::{GameInfo, Node, NodeId, Record};

/// One game, in UTF-8. Several may follow each other in a file.
pub fn write_sgf(record: &Record) -> String {
    enum Next {
        Node(NodeId),
        Bracket(char),
    }
    let mut writer = Writer { text: "(".into(), size: record.info.size };
    let mut pending = vec![Next::Bracket(')'), Next::Node(Record::ROOT)];
    while let Some(next) = pending.pop() {
        match next {
            Next::Bracket(bracket) => writer.text.push(bracket),
            Next::Node(id) => {
                writer.text.push(';');
                if id == Record::ROOT {
                    writer.info(&record.info);
                }
                writer.node(record.node(id));
                match record.node(id).children() {
                    &[only] => pending.push(Next::Node(only)),
                    several => {
                        let branch = |&child| [Next::Bracket(')'), Next::Node(child), Next::Bracket('(')];
                        pending.extend(several.iter().rev().flat_map(branch));
                    }
                }
            }
        }
    }
    writer.text + "\n"
}

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

struct Writer {
    text: String,
    size: Size,
}

impl Writer {
    /// Writes nothing where there are no values.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            let escaped = value.as_ref().replace('\\', "\\\\").replace(']', "\\]");
            self.text.extend([if index == 0 { name } else { "" }, "[", &escaped, "]"]);
        }
    }

    fn text(&mut self, name: &str, text: &str) {
        self.property(name, (!text.is_empty()).then_some(text));
    }

    fn info(&mut self, info: &GameInfo) {
        self.text += concat!("FF[4]GM[4]CA[UTF-8]AP[Wuzi:", env!("CARGO_PKG_VERSION"), "]");
        let (width, height) = (info.size.width(), info.size.height());
        self.text("SZ", &if width == height { width.to_string() } else { format!("{width}:{height}") });
        self.property("RU", info.rule.map(|rule| rule.name()));
        self.text("PB", &info.players[Color::Black]);
        self.text("PW", &info.players[Color::White]);
        let result = info.result.as_ref().map(|result| match result.winner {
            Some(winner) => format!("{}+{}", letter(winner), result.manner),
            None => "0".into(),
        });
        self.property("RE", result);
    }

    fn node(&mut self, node: &Node) {
        let size = self.size;
        let name = move |point: Point| -> String {
            [point.column(), size.row_from_top(point)].map(|index| char::from(b'a' + index as u8)).iter().collect()
        };
        if let Some(played) = node.played {
            self.property(letter(played.color), [played.point.map(name).unwrap_or_default()]);
        }
        for (property, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
            self.property(property, node.setup.iter().filter(|set| set.1 == stone).map(|set| name(set.0)));
        }
        self.property("PL", node.to_move.map(letter));
        self.text("C", &node.comment);
        node.foreign.iter().for_each(|(name, values)| self.property(name, values));
    }
}
