//! The atlas as text: `nodes N`, and then a line for each fourth move, such as `D1 g9 i9:250 j8:-40 …`.

use std::{fmt, str::FromStr};

use wuzi_rules::NamedOpening;

use super::{Atlas, Fifth, Fourth};

/// The text of an atlas cannot be read at this line, counting from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} is not a line of an atlas")]
pub struct BadAtlas(pub usize);

fn read_line(line: &str) -> Option<(NamedOpening, Fourth)> {
    let mut words = line.split_whitespace();
    let (opening, point) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let fifth = |word: &str| {
        let (point, score) = word.split_once(':')?;
        Some(Fifth { point: point.parse().ok()?, score: score.parse::<i16>().ok()?.into() })
    };
    Some((opening, Fourth { point, fifths: words.map(fifth).collect::<Option<_>>()? }))
}

impl FromStr for Atlas {
    type Err = BadAtlas;

    fn from_str(text: &str) -> Result<Atlas, BadAtlas> {
        let mut lines = text.lines();
        let nodes = lines.next().and_then(|line| line.strip_prefix("nodes ")?.parse().ok()).ok_or(BadAtlas(1))?;
        let mut openings: Vec<(NamedOpening, Vec<Fourth>)> = Vec::new();
        for (number, line) in (2..).zip(lines) {
            let (opening, fourth) = read_line(line).ok_or(BadAtlas(number))?;
            match openings.last_mut() {
                Some((last, fourths)) if *last == opening => fourths.push(fourth),
                _ => openings.push((opening, vec![fourth])),
            }
        }
        Ok(Atlas::new(nodes, openings))
    }
}

impl fmt::Display for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "nodes {}", self.nodes)?;
        for (opening, fourths) in &self.openings {
            for fourth in fourths {
                write!(f, "{opening} {}", fourth.point)?;
                for fifth in &fourth.fifths {
                    write!(f, " {}:{}", fifth.point, fifth.score)?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
