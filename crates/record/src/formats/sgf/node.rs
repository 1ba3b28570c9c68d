//! The properties of a node.

use wuzi_rules::{Action, Color};
use wuzi_table::Move;

use super::{tokens::Property, values};
use crate::{
    Cause, Effect, Problem, Record,
    formats::{builder::Builder, report::Report},
    problem::excerpt,
};

pub fn read(property: &Property, builder: &mut Builder, report: &mut Report) -> Result<(), Problem> {
    if property.name.starts_with('A') || values::MARKS.iter().any(|(name, _)| *name == property.name) {
        let size = builder.record.size();
        for rectangle in property.values().filter_map(|value| values::rectangle(size, &value)) {
            report.count_points(rectangle.count())?;
        }
    }
    let read = match &*property.name {
        "B" => moves(property, Color::Black, builder, report),
        "W" => moves(property, Color::White, builder, report),
        "AB" | "AW" | "AE" => set_up(property, builder),
        _ => {
            annotate(property, builder, report);
            Ok(())
        }
    };
    read.map_err(|problem| problem.on_line(property.line))
}

fn moves(property: &Property, color: Color, builder: &mut Builder, report: &mut Report) -> Result<(), Problem> {
    let size = builder.record.size();
    for value in property.values() {
        let point = match (values::point(size, &value), value.trim()) {
            (Some(point), _) => Some(point),
            (_, word) if ["", "tt", "pass"].iter().any(|pass| word.eq_ignore_ascii_case(pass)) => None,
            // Little Golem writes these as if they were moves.
            (_, "swap") => {
                let node = builder.record.node(builder.node());
                let decided_at = node.parent().filter(|_| node.played().is_none()).unwrap_or(builder.node());
                builder.record.notes_mut(decided_at).decisions.push(Action::Swap.into());
                continue;
            }
            (_, "resign") => {
                let resigned = crate::GameResult { winner: Some(!color), manner: "Resign".into() };
                builder.record.info.result.get_or_insert(resigned);
                continue;
            }
            (_, "draw") => continue,
            _ => return Err(Cause::BadPoint(excerpt(&value)).at_move(builder.moves() + 1)),
        };
        // Some programs write several moves in one node, even the root.
        if builder.node() == Record::ROOT || builder.has_move() {
            builder.descend()?;
        }
        if let Err(problem) = builder.set_move(Move { color, point }) {
            report.warn(problem.on_line(property.line), Effect::RestSkipped);
        }
    }
    Ok(())
}

fn set_up(property: &Property, builder: &mut Builder) -> Result<(), Problem> {
    // A node's stones come before its move, so those written after it need a node of their own.
    if builder.has_move() {
        builder.descend()?;
    }
    let stone = values::color(&property.name[1..]);
    for value in property.values().filter(|value| !value.trim().is_empty()) {
        let points =
            values::rectangle(builder.record.size(), &value).ok_or_else(|| Cause::BadPoint(excerpt(&value)))?;
        for point in points {
            builder.set_up(point, stone);
        }
    }
    Ok(())
}

/// Reads a property other than a move or a set-up. A bad value here loses no move, so it is only a warning.
fn annotate(property: &Property, builder: &mut Builder, report: &mut Report) {
    let (name, size) = (&*property.name, builder.record.size());
    let mover = builder.record.node(builder.node()).played().map(|played| values::color_name(played.color));
    let is_own_clock = name.strip_suffix('L').is_some_and(|color| Some(color) == mover);
    let mark = values::MARKS.iter().find(|(known, _)| *known == name).map(|&(_, mark)| mark);
    let notes = builder.notes();
    let mut foreign = Vec::new();
    for value in property.values() {
        let understood = match (name, mark) {
            ("C", _) => {
                notes.add_comment(&value);
                Some(())
            }
            ("LB" | "PL", _) | (_, Some(_)) if value.trim().is_empty() => Some(()),
            (_, Some(mark)) => values::rectangle(size, &value).map(|points| {
                for point in points {
                    notes.marks.insert(point, mark);
                }
            }),
            ("LB", _) => value
                .split_once(':')
                .and_then(|(at, label)| values::point(size, at).map(|point| notes.labels.insert(point, label.into()))),
            ("PL", _) => values::color(&value).map(|color| notes.to_move = Some(color)),
            ("WZD", _) => values::decision(size, &value).map(|decision| notes.decisions.push(decision)),
            ("WZE", _) => values::seconds(&value).map(|spent| notes.time_spent = Some(spent)),
            _ => {
                match values::seconds(&value) {
                    Some(left) if is_own_clock => notes.time_left = Some(left),
                    _ if name == "HO" && value == "1" => notes.highlighted = true,
                    _ => foreign.push(value.to_string()),
                }
                Some(())
            }
        };
        if understood.is_none() {
            let shown = format!("{}[{}]", excerpt(name), excerpt(&value));
            report.warn(Cause::BadValue(shown).on_line(property.line), Effect::PartSkipped);
        }
    }
    if !foreign.is_empty() {
        notes.foreign.push((name.into(), foreign));
    }
}
