//! The properties of a node.

use wuzi_rules::{Action, Color};
use wuzi_table::Move;

use super::{tokens::Property, values};
use crate::{
    Cause, Decision, Effect, Limit, NodeId, Problem, Record,
    formats::{
        builder::{Builder, POINT_BYTES},
        report::Report,
    },
    problem::excerpt,
};

/// What an unknown property takes beside its name and values, with the spare room of its lists.
const PROPERTY_BYTES: usize = 320;
const VALUE_BYTES: usize = 80;

pub fn read(property: &Property, builder: &mut Builder, report: &mut Report) -> Result<(), Problem> {
    let read = match &*property.name {
        "B" => moves(property, Color::Black, builder, report),
        "W" => moves(property, Color::White, builder, report),
        "AB" | "AW" | "AE" => set_up(property, builder),
        _ => annotate(property, builder, report),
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
                add_decision(builder, decided_at, Action::Swap.into())?;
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
            builder.set_up(point, stone)?;
        }
    }
    Ok(())
}

fn add_decision(builder: &mut Builder, id: NodeId, decision: Decision) -> Result<(), Problem> {
    let decisions = &mut builder.notes_at(id).decisions;
    decisions.push(decision);
    Limit::Properties.check(decisions.len())?;
    builder.budget.spend(4 * size_of::<Decision>())
}

/// Reads a property other than a move or a set-up. A bad value here loses no move, so it is only a warning.
fn annotate(property: &Property, builder: &mut Builder, report: &mut Report) -> Result<(), Problem> {
    let (name, size, id) = (&*property.name, builder.record.size(), builder.node());
    let mover = builder.record.node(id).played().map(|played| values::color_name(played.color));
    let is_own_clock = name.strip_suffix('L').is_some_and(|color| Some(color) == mover);
    let mark = values::MARKS.iter().find(|(known, _)| *known == name).map(|&(_, mark)| mark);
    let mut foreign = Vec::new();
    for value in property.values() {
        let understood = match (name, mark) {
            ("C", _) => Some(builder.add_comment(&value)),
            ("LB" | "PL", _) | (_, Some(_)) if value.trim().is_empty() => Some(Ok(())),
            (_, Some(mark)) => values::rectangle(size, &value).map(|mut points| {
                points.try_for_each(|point| {
                    builder.notes().marks.insert(point, mark);
                    builder.budget.spend(POINT_BYTES)
                })
            }),
            ("LB", _) => {
                value.split_once(':').and_then(|(at, label)| Some(builder.add_label(values::point(size, at)?, label)))
            }
            ("PL", _) => values::color(&value).map(|color| builder.notes().to_move = Some(color)).map(Ok),
            ("WZD", _) => values::decision(size, &value).map(|decision| add_decision(builder, id, decision)),
            ("WZE", _) => values::seconds(&value).map(|spent| builder.notes().time_spent = Some(spent)).map(Ok),
            _ => {
                match values::seconds(&value) {
                    Some(left) if is_own_clock => builder.notes().time_left = Some(left),
                    _ if name == "HO" && value == "1" => builder.notes().highlighted = true,
                    _ => {
                        builder.budget.spend(VALUE_BYTES + value.len())?;
                        foreign.push(value.to_string());
                    }
                }
                Some(Limit::Properties.check(foreign.len()))
            }
        };
        if understood.transpose()?.is_none() {
            let shown = format!("{}[{}]", excerpt(name), excerpt(&value));
            report.warn(Cause::BadValue(shown).on_line(property.line), Effect::PartSkipped);
        }
    }
    if !foreign.is_empty() {
        builder.notes().foreign.push((name.into(), foreign));
        builder.budget.spend(PROPERTY_BYTES + name.len())?;
    }
    Limit::Properties.check(builder.record.node(id).notes().foreign.len())
}
