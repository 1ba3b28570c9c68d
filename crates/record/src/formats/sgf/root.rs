//! The properties that describe a whole game, read and written. Wuzi's own begin with `WZ`.

use wuzi_rules::Color;
use wuzi_table::{FoulPolicy, TimeControl};

use super::{tokens::Property, values};
use crate::{Cause, GameInfo, GameKind, GameResult, Limit, Problem, info::TableState, problem::excerpt};

const FOUL_POLICIES: [(&str, FoulPolicy); 3] =
    [("blocked", FoulPolicy::Blocked), ("loses", FoulPolicy::Loses), ("claimed", FoulPolicy::Claimed)];

/// Reads a property of the whole game. Returns `false` if it is none, or is not understood, so that the caller keeps
/// it.
pub fn read(property: &Property, info: &mut GameInfo) -> Result<bool, Problem> {
    let whole = property.value();
    let value = whole.trim();
    let set = |field: &mut String| *field = value.into();
    match &*property.name {
        // Go editors, which call everything GM[1], are much used for Gomoku, and ZJRenju writes GM[5].
        "GM" if !matches!(&*crate::encoding::to_half_width(value), "" | "1" | "4" | "5") => {
            return Err(Cause::OtherGame(excerpt(value)).on_line(property.line));
        }
        "GM" | "FF" | "CA" | "AP" | "SZ" => {}
        "PB" => set(&mut info.players[Color::Black]),
        "PW" => set(&mut info.players[Color::White]),
        "BR" => set(&mut info.ranks[Color::Black]),
        "WR" => set(&mut info.ranks[Color::White]),
        "GN" => set(&mut info.title),
        "EV" => set(&mut info.event),
        "RO" => set(&mut info.round),
        "PC" => set(&mut info.place),
        "WZT" => set(&mut info.time),
        "WZS" => info.origin.seats = whole.to_string(),
        "DT" => info.read_date(value),
        "RU" => return Ok(value.len() <= Limit::FieldCharacters.most() && info.read_rule(value)),
        name => return Ok(read_typed(name, value, property, info).is_some()),
    }
    Ok(true)
}

fn read_typed(name: &str, value: &str, property: &Property, info: &mut GameInfo) -> Option<()> {
    match name {
        "RE" => info.result = Some(result(value)?),
        "TM" => {
            let main = values::seconds(value).filter(|main| !main.is_zero())?;
            info.time_control = match info.time_control {
                TimeControl::Unlimited => TimeControl::SuddenDeath { main },
                _ => return None,
            };
        }
        "OT" => {
            let (seconds, kind) = value.split_once(' ')?;
            info.time_control = match (info.time_control, values::seconds(seconds)?, kind) {
                (TimeControl::SuddenDeath { main }, increment, "fischer") => TimeControl::Fischer { main, increment },
                (TimeControl::Unlimited, limit, "per move") => TimeControl::PerMove { limit },
                _ => return None,
            };
        }
        "WZO" => info.protocol = Some(value.parse().ok()?),
        "WZK" => info.origin.kind = Some(*GameKind::ALL.iter().find(|kind| kind.name() == value)?),
        "WZM" => info.origin.me = Some(values::color(value)?),
        "WZG" => info.table = Some(table_state(property)?),
        _ => return None,
    }
    Some(())
}

fn result(text: &str) -> Option<GameResult> {
    let (winner, manner) = text.split_once('+').unwrap_or((text, ""));
    if text == "0" || [text, manner].iter().any(|part| part.eq_ignore_ascii_case("draw")) {
        return Some(GameResult::new(None));
    }
    let winner = values::color(winner).filter(|_| !winner.contains(['1', '2']))?;
    Some(GameResult { winner: Some(winner), manner: manner.into() })
}

fn table_state(property: &Property) -> Option<TableState> {
    let mut state = TableState::default();
    for value in property.values() {
        match value.split_once(':').unwrap_or((&value, "")) {
            ("fouls", policy) => state.fouls = FOUL_POLICIES.iter().find(|(name, _)| *name == policy)?.1,
            ("strict", "") => state.strict = true,
            ("prepared", count) => state.prepared = count.parse().ok()?,
            ("wrong-claims", count) => state.wrong_claims = count.parse().ok()?,
            ("clock", left) => state.running_clock = Some(values::seconds(left)?),
            _ => return None,
        }
    }
    Some(state)
}

/// The values of `WZG`.
pub fn table_values(state: &TableState) -> impl Iterator<Item = String> {
    let fouls = FOUL_POLICIES.iter().find(|(_, policy)| *policy == state.fouls);
    let values = [
        fouls.map(|(name, _)| format!("fouls:{name}")),
        state.strict.then(|| "strict".into()),
        (state.prepared > 0).then(|| format!("prepared:{}", state.prepared)),
        (state.wrong_claims > 0).then(|| format!("wrong-claims:{}", state.wrong_claims)),
        state.running_clock.map(|left| format!("clock:{}", values::seconds_name(left))),
    ];
    values.into_iter().flatten()
}

/// Returns the properties that have one value each. The caller leaves out those whose value is empty.
pub fn properties(info: &GameInfo) -> [(&'static str, String); 18] {
    let result = info.result.as_ref().map(|result| match result.winner {
        Some(winner) => format!("{}+{}", values::color_name(winner), result.manner),
        None => "0".into(),
    });
    let (main, overtime) = match info.time_control {
        TimeControl::Fischer { main, increment } => (Some(main), values::seconds_name(increment) + " fischer"),
        TimeControl::PerMove { limit } => (None, values::seconds_name(limit) + " per move"),
        other => (other.initial(), String::new()),
    };
    [
        ("RU", info.rule.map(|rule| rule.to_string()).unwrap_or_default()),
        ("PB", info.players[Color::Black].clone()),
        ("PW", info.players[Color::White].clone()),
        ("RE", result.unwrap_or_default()),
        ("BR", info.ranks[Color::Black].clone()),
        ("WR", info.ranks[Color::White].clone()),
        ("GN", info.title.clone()),
        ("EV", info.event.clone()),
        ("RO", info.round.clone()),
        ("PC", info.place.clone()),
        ("DT", info.date.clone()),
        ("TM", main.map(values::seconds_name).unwrap_or_default()),
        ("OT", overtime),
        ("WZT", info.time.clone()),
        ("WZO", info.protocol.map(|protocol| protocol.to_string()).unwrap_or_default()),
        ("WZK", info.origin.kind.map_or("", GameKind::name).into()),
        ("WZM", info.origin.me.map_or("", values::color_name).into()),
        ("WZS", info.origin.seats.clone()),
    ]
}
