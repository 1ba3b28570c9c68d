//! A review in a record's SGF properties.
//!
//! `WZR` has eight values: the format, a fingerprint of the position and the move, the verdict, the win rates before
//! and after, the best move, the cause of a fault, and the line. `WZO` has a value for each opening decision
//! before the move: the action, the player's colour, the verdict, the two win rates, and any better action. `WZC`
//! repeats what the review added to the comment, so that the next can take exactly that away.

use std::collections::HashSet;

use wuzi_record::{NodeId, Notes, Record};
use wuzi_rules::{Action, Color, Point, Rule, format_moves, parse_moves};

use super::{
    JudgedDecision, Judgement, Reason, Review, ReviewedMove, Verdict,
    plays::{Play, plays},
    reason::Cause,
};
use crate::fingerprint;

const JUDGEMENT: &str = "WZR";
const DECISIONS: &str = "WZO";
const ADDED_COMMENT: &str = "WZC";
const FORMAT: &str = "1";

impl Review {
    /// The review that the line from the root to `end` holds. `None` unless every move has one, made under this rule
    /// for the stones as they now stand.
    pub fn saved_in(record: &Record, end: NodeId, rule: Rule) -> Option<Review> {
        let read = |play: Play| {
            let notes = record.node(play.node).notes();
            let decisions = notes.property(DECISIONS).iter().filter_map(|value| read_decision(value)).collect();
            read(notes, &play).map(|judgement| (play, (judgement, decisions)))
        };
        let judged: Vec<_> = plays(record, end, rule).map(read).collect::<Option<_>>()?;
        (!judged.is_empty()).then(|| Review::from_judgements(judged))
    }

    /// The new notes of the reviewed record's nodes, for [`wuzi_record::Editor::replace_notes`]. What `comment` says of
    /// a move goes below the user's own words, in place of what an earlier review said.
    pub fn notes_for(&self, record: &Record, comment: impl Fn(&ReviewedMove) -> String) -> Vec<(NodeId, Notes)> {
        let annotate = |reviewed: &ReviewedMove| {
            let mut notes = record.node(reviewed.node).notes().clone();
            notes.set_property(JUDGEMENT, values(reviewed));
            notes.set_property(DECISIONS, reviewed.decisions.iter().map(decision_value).collect());
            replace_comment(&mut notes, comment(reviewed));
            (reviewed.node, notes)
        };
        self.moves.iter().map(annotate).collect()
    }
}

fn replace_comment(notes: &mut Notes, added: String) {
    let earlier = notes.property(ADDED_COMMENT).first().cloned().unwrap_or_default();
    if let Some((above, below)) = notes.comment.rsplit_once(&earlier).filter(|_| !earlier.is_empty()) {
        notes.comment = match above.strip_suffix('\n') {
            Some(above) => [above, below].concat(),
            None => [above, below.strip_prefix('\n').unwrap_or(below)].concat(),
        };
    }
    if !added.is_empty() {
        let gap = if notes.comment.is_empty() { "" } else { "\n" };
        notes.comment.extend([gap, &added]);
    }
    notes.set_property(ADDED_COMMENT, Some(added).filter(|added| !added.is_empty()).into_iter().collect());
}

fn values(ReviewedMove { position, judgement, .. }: &ReviewedMove) -> Vec<String> {
    let cause = match judgement.reason.as_ref().map(Reason::cause) {
        Some(Cause::Foul) => "foul".into(),
        Some(Cause::MissedWin(moves)) => format!("misses {moves}"),
        Some(Cause::AllowsWin(moves)) => format!("allows {moves}"),
        Some(Cause::LosesGround) => "ground".into(),
        None => String::new(),
    };
    vec![
        FORMAT.into(),
        format!("{:x}", fingerprint::of_move(position, judgement.point)),
        judgement.verdict.name().into(),
        judgement.before.to_string(),
        judgement.after.to_string(),
        format_moves(judgement.best.as_slice()),
        cause,
        format_moves(&judgement.line),
    ]
}

fn read(notes: &Notes, Play { position, point, .. }: &Play) -> Option<Judgement> {
    let [format, stamp, verdict, before, after, best, cause, line] = notes.property(JUDGEMENT) else { return None };
    if format != FORMAT || u64::from_str_radix(stamp, 16) != Ok(fingerprint::of_move(position, *point)) {
        return None;
    }
    let win_rate = |text: &str| text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
    let vacant_points = |text: &str| -> Option<Vec<Point>> {
        let mut seen = HashSet::new();
        parse_moves(text).ok().filter(|line| line.iter().all(|&at| position.board().is_vacant(at) && seen.insert(at)))
    };
    let verdict = *Verdict::ALL.iter().find(|known| known.name() == verdict)?;
    let line = vacant_points(line)?;
    let reason =
        if verdict.is_fault() { Some(Reason::explain(read_cause(cause)?, position, *point, &line)?) } else { None };
    let (before, after, best) = (win_rate(before)?, win_rate(after)?, vacant_points(best)?.first().copied());
    Some(Judgement { color: position.to_move(), point: *point, verdict, before, after, best, reason, line })
}

fn read_cause(text: &str) -> Option<Cause> {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("foul", _) => Some(Cause::Foul),
        ("misses", moves) => moves.parse().ok().map(Cause::MissedWin),
        ("allows", moves) => moves.parse().ok().map(Cause::AllowsWin),
        ("ground", _) => Some(Cause::LosesGround),
        _ => None,
    }
}

fn action_word(action: Action) -> String {
    match action {
        Action::Swap => "swap".into(),
        Action::Keep => "keep".into(),
        Action::Declare(count) => format!("declare-{count}"),
        Action::Offer(point) => format!("offer-{point}"),
        Action::Pick(point) => format!("pick-{point}"),
        _ => "third".into(),
    }
}

fn read_action(word: &str) -> Option<Action> {
    match word.split_once('-').unwrap_or((word, "")) {
        ("swap", _) => Some(Action::Swap),
        ("keep", _) => Some(Action::Keep),
        ("third", _) => Some(Action::ThirdWay),
        ("declare", count) => count.parse().ok().map(Action::Declare),
        ("offer", point) => point.parse().ok().map(Action::Offer),
        ("pick", point) => point.parse().ok().map(Action::Pick),
        _ => None,
    }
}

fn decision_value(&JudgedDecision { action, color, verdict, before, after, better }: &JudgedDecision) -> String {
    let (color, better) = (if color == Color::Black { "B" } else { "W" }, better.map_or("-".into(), action_word));
    format!("{} {color} {} {before} {after} {better}", action_word(action), verdict.name())
}

fn read_decision(value: &str) -> Option<JudgedDecision> {
    let [action, color, verdict, before, after, better] = value.split(' ').collect::<Vec<_>>()[..] else { return None };
    let win_rate = |text: &str| text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
    Some(JudgedDecision {
        action: read_action(action)?,
        color: if color == "B" { Color::Black } else { Color::White },
        verdict: *Verdict::ALL.iter().find(|known| known.name() == verdict)?,
        before: win_rate(before)?,
        after: win_rate(after)?,
        better: read_action(better),
    })
}
