//! The few moments of a game that are worth a player's attention, among those that they could have seen.

use wuzi_engine::StopFlag;
use wuzi_record::NodeId;
use wuzi_rules::{Color, Line, Point, Position};

use super::{Reason, Review, ReviewedMove, Verdict};
use crate::{
    Oversight, Row, Threats,
    proof::{SolverBudget, within},
    rows::{after, rows_made},
};

/// Wins of up to five moves take little finding, and moments are made while a frame waits.
const BUDGET: SolverBudget = SolverBudget { to_find: 4_000, to_shorten: 2_000 };
/// A quiet move earns praise only in a game that is still open.
const OPEN: f32 = 0.3;

/// How far ahead a player can be expected to see: the longest win that is mentioned to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sight(u32);

impl Sight {
    /// Up to a double three or a four-three.
    pub const BEGINNER: Sight = Sight(3);

    /// For a player with this rating on Wuzi's own scale.
    pub fn of_rating(rating: i32) -> Sight {
        Sight(match rating {
            ..1200 => 3,
            1200..1700 => 4,
            1700.. => 5,
        })
    }

    /// The length of the longest win, in the winner's moves.
    pub fn moves(self) -> u32 {
        self.0
    }
}

/// What happened in a [`Moment`]. The faults come first, the plainest at the top, and then the praise, the highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum MomentKind {
    /// The player did not make a five that was there.
    MissedFive,
    /// The move was forbidden.
    Foul,
    /// The opponent's four was not blocked.
    UnansweredFour,
    /// The opponent's open three was not blocked.
    UnansweredThree,
    /// The player had a short forced win.
    MissedWin,
    /// The move gave the opponent a short forced win.
    AllowedWin,
    /// The game turned here, for no simple reason.
    TurningPoint,
    /// The move began a forced win.
    FoundWin,
    /// The move blocked an open three.
    BlockedThree,
    /// The move was the coach's own choice.
    BestMove,
    /// The move blocked a four.
    BlockedFour,
    /// The move made five.
    Five,
    /// The move was no fault. It is shown only when there is nothing else.
    SoundMove,
}

impl MomentKind {
    /// The kind's name in JSON output.
    pub fn name(self) -> &'static str {
        match self {
            MomentKind::MissedFive => "missed-five",
            MomentKind::Foul => "foul",
            MomentKind::UnansweredFour => "unanswered-four",
            MomentKind::UnansweredThree => "unanswered-three",
            MomentKind::MissedWin => "missed-win",
            MomentKind::AllowedWin => "allowed-win",
            MomentKind::TurningPoint => "turning-point",
            MomentKind::FoundWin => "found-win",
            MomentKind::BlockedThree => "blocked-three",
            MomentKind::BestMove => "best-move",
            MomentKind::BlockedFour => "blocked-four",
            MomentKind::Five => "five",
            MomentKind::SoundMove => "sound-move",
        }
    }

    /// Whether the player did well.
    pub fn is_praise(self) -> bool {
        self >= MomentKind::FoundWin
    }
}

/// One move of the player's, with what the board shows about it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// What happened.
    pub kind: MomentKind,
    /// The move's number, counting from one.
    pub number: usize,
    /// The move's node in the record.
    pub node: NodeId,
    /// The position before the move, with the player to move.
    pub position: Position,
    /// The move; `None` for a pass.
    pub played: Option<Point>,
    /// The rows of stones that it is about.
    pub shapes: Vec<Line>,
    /// Where the player should have played. It is empty for praise.
    pub answers: Vec<Point>,
    /// At most [`Moment::MAX_STONES`] moves from the position, the player's first: the win that was there, or else the
    /// move and what follows it.
    pub line: Vec<Point>,
    /// Whether this is the last simple thing that would have saved a lost game.
    pub is_decisive: bool,
}

impl Moment {
    /// A longer line cannot be followed on one board.
    pub const MAX_STONES: usize = 9;

    fn new(kind: MomentKind, reviewed: &ReviewedMove) -> Moment {
        Moment {
            kind,
            number: reviewed.number,
            node: reviewed.node,
            position: reviewed.position.clone(),
            played: reviewed.judgement.point,
            shapes: Vec::new(),
            answers: Vec::new(),
            line: reviewed.judgement.point.into_iter().collect(),
            is_decisive: false,
        }
    }

    /// How many moves the winner makes in the line, including the five.
    pub fn winning_moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// Whether the player's stone on `point` is as good as one of the answers.
    pub fn accepts(&self, point: Point) -> bool {
        let moves = self.winning_moves() as u32;
        self.answers.contains(&point)
            || (self.position.check(point).is_ok()
                && match self.kind {
                    MomentKind::MissedFive | MomentKind::MissedWin => win(&self.position, Some(point), moves).is_some(),
                    MomentKind::AllowedWin => holds(&self.position, point, moves),
                    MomentKind::Foul => Oversight::of(&self.position, Some(point)).is_none(),
                    _ => false,
                })
    }
}

/// The line of a checked win in at most `moves`.
fn win(position: &Position, first: Option<Point>, moves: u32) -> Option<Vec<Point>> {
    if first.is_some_and(|point| position.makes_five(point, position.to_move())) {
        return first.map(|five| vec![five]);
    }
    position
        .outcome()
        .is_none()
        .then(|| within(position, first, moves, BUDGET, &StopFlag::default()))?
        .map(|win| win.line())
}

/// Whether no win in `moves` is found against this move.
fn holds(position: &Position, point: Point, moves: u32) -> bool {
    win(&after(position, point), None, moves).is_none()
}

fn lines_of(rows: impl IntoIterator<Item = Row>) -> Vec<Line> {
    rows.into_iter().map(|row| row.line).collect()
}

fn simple_fault(reviewed: &ReviewedMove, sight: Sight) -> Option<Moment> {
    let (position, judgement) = (&reviewed.position, &reviewed.judgement);
    let moment = |kind| Moment::new(kind, reviewed);
    let punished =
        |moves| Some([vec![judgement.point?], win(&after(position, judgement.point), None, moves)?].concat());
    match (Oversight::of(position, judgement.point), judgement.reason.as_ref()) {
        (Some(Oversight::MissedFive(row)), _) => {
            let line = row.points[..1].into();
            Some(Moment { shapes: vec![row.line], answers: row.points, line, ..moment(MomentKind::MissedFive) })
        }
        (Some(Oversight::Foul(foul)), _) => Some(Moment {
            shapes: foul.lines,
            answers: judgement.best.into_iter().collect(),
            ..moment(MomentKind::Foul)
        }),
        (Some(Oversight::Unanswered { row, blocks }), _) if let Some(line) = punished(2) => {
            let kind = if row.is_four() { MomentKind::UnansweredFour } else { MomentKind::UnansweredThree };
            let sound: Vec<Point> = blocks.iter().copied().filter(|&block| holds(position, block, sight.0)).collect();
            let answers = if sound.is_empty() { blocks } else { sound };
            Some(Moment { shapes: vec![row.line], answers, line, ..moment(kind) })
        }
        (_, Some(Reason::MissedWin { .. })) => {
            let line = win(position, None, sight.0)?;
            let shapes = lines_of(rows_made(position, line[0]));
            Some(Moment { shapes, answers: vec![line[0]], line, ..moment(MomentKind::MissedWin) })
        }
        (_, Some(Reason::AllowsWin { .. } | Reason::IgnoredThreat { .. })) => {
            let line = punished(sight.0.min(Moment::MAX_STONES as u32 / 2))?;
            let best = judgement.best.filter(|&best| holds(position, best, sight.0))?;
            let shapes = lines_of(rows_made(&after(position, judgement.point), line[1]));
            Some(Moment { shapes, answers: vec![best], line, ..moment(MomentKind::AllowedWin) })
        }
        _ => None,
    }
}

fn praise(reviewed: &ReviewedMove, sight: Sight) -> Option<Moment> {
    let (position, judgement) = (&reviewed.position, &reviewed.judgement);
    let point = judgement.point.filter(|_| !judgement.verdict.is_fault())?;
    let moment = |kind, shapes| Some(Moment { shapes, ..Moment::new(kind, reviewed) });
    if position.makes_five(point, judgement.color) {
        return moment(MomentKind::Five, Vec::new());
    }
    let (threats, made) = (Threats::of(position), lines_of(rows_made(position, point)));
    if let Some(line) = (judgement.after == 1.0).then(|| win(position, Some(point), sight.0)).flatten() {
        return Some(Moment { line, ..moment(MomentKind::FoundWin, made)? });
    }
    let blocked = threats.rows.into_iter().find(|row| row.color != judgement.color);
    match blocked.filter(|_| threats.must_defend.contains(&point) && holds(position, point, 2)) {
        Some(row) => {
            moment(if row.is_four() { MomentKind::BlockedFour } else { MomentKind::BlockedThree }, vec![row.line])
        }
        None if judgement.verdict == Verdict::Best && judgement.after >= OPEN && reviewed.number > 3 => {
            moment(MomentKind::BestMove, made)
        }
        None => None,
    }
}

impl Review {
    /// The player who lost, or who stands lost at the end.
    pub fn loser(&self) -> Option<Color> {
        let black = self.moves.last()?.black_win_rate();
        Color::ALL.into_iter().find(|&color| super::summary::for_black(color, black) < super::summary::LOST)
    }

    /// One to three of this player's moves, in the order of the game: up to two faults, and praise where it was earned.
    /// It is empty only if they never had a free move.
    pub fn moments(&self, color: Color, sight: Sight) -> Vec<Moment> {
        let moves: Vec<&ReviewedMove> = self.moves_of(color).filter(|reviewed| !reviewed.is_opening).collect();
        let mut faults: Vec<Moment> = moves.iter().filter_map(|reviewed| simple_fault(reviewed, sight)).collect();
        let mut moments = Vec::new();
        if self.loser() == Some(color) {
            moments.extend(self.decisive(color, &faults, sight));
        }
        // A row that was overlooked for several moves is one moment.
        let is_repeated =
            |fault: &Moment| moments.iter().any(|shown| shown.kind == fault.kind || shown.shapes == fault.shapes);
        faults.retain(|fault| !is_repeated(fault));
        faults.sort_by_key(|fault| (fault.kind, fault.line.len()));
        faults.dedup_by_key(|fault| fault.kind);
        moments.extend(faults);
        moments.truncate(2);

        let is_free = |reviewed: &&&ReviewedMove| moments.iter().all(|shown| shown.number != reviewed.number);
        let earned = moves.iter().filter(is_free).filter_map(|reviewed| praise(reviewed, sight));
        moments.extend(
            earned.min_by_key(|moment| (moment.kind, std::cmp::Reverse((moment.line.len(), moment.shapes.len())))),
        );
        if moments.is_empty() {
            let costliest = moves.iter().max_by(|one, other| one.judgement.cost().total_cmp(&other.judgement.cost()));
            moments.extend(costliest.map(|reviewed| {
                self.turning_point(reviewed).unwrap_or_else(|| Moment::new(MomentKind::SoundMove, reviewed))
            }));
        }
        moments.sort_by_key(|moment| moment.number);
        moments
    }

    /// The last simple fault whose answer would have held; else the last simple fault; else where the game turned.
    fn decisive(&self, color: Color, faults: &[Moment], sight: Sight) -> Option<Moment> {
        let saves = |fault: &&Moment| {
            matches!(fault.kind, MomentKind::MissedFive | MomentKind::MissedWin)
                || fault.answers.iter().any(|&answer| holds(&fault.position, answer, sight.0))
        };
        let lost_at = || self.losing_move().filter(|lost| lost.judgement.color == color && !lost.is_opening);
        let moment =
            faults.iter().rfind(saves).or(faults.last()).cloned().or_else(|| self.turning_point(lost_at()?))?;
        Some(Moment { is_decisive: true, ..moment })
    }

    /// If the opponent answered with a threat, the line is how the game went on, which shows what there was to fear.
    fn turning_point(&self, reviewed: &ReviewedMove) -> Option<Moment> {
        let judgement = &reviewed.judgement;
        let best = judgement.best.filter(|&best| Some(best) != judgement.point && judgement.verdict.is_fault())?;
        let moment =
            Moment { answers: vec![best], line: vec![best], ..Moment::new(MomentKind::TurningPoint, reviewed) };
        let later = self.moves.iter().skip_while(|earlier| earlier.number < reviewed.number);
        let line: Vec<Point> = later.map_while(|next| next.judgement.point).take(Moment::MAX_STONES).collect();
        let threats = line.get(1).map(|&reply| rows_made(&after(&reviewed.position, line[0]), reply));
        Some(match threats.filter(|threats| !threats.is_empty()) {
            Some(threats) => Moment { shapes: lines_of(threats), line, ..moment },
            None => moment,
        })
    }
}
