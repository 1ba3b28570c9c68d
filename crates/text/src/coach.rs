//! What the coach says of positions, moves and puzzles.

use wuzi_rules::{Color, IllegalMove, Line, Point};
use wuzi_study::{
    Candidate, Chances, Failure, FalseRow, Flaw, Forced, Grade, Hint, Idea, Judgement, NoAnswer, Puzzle, PuzzleKind,
    Reason, Review, ReviewedMove, Row, RowKind, Ruling, Theme, Verdict, WinMethod,
};

use crate::{Text, Value};

pub(crate) fn point(point: Point) -> Value<'static> {
    format!("{point:#}").into()
}

fn percent(share: f32) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// Writes a line by its two ends, such as "H8–J8".
fn span(line: &Line) -> Value<'static> {
    let (first, last) = line.ends();
    format!("{first:#}–{last:#}").into()
}

fn method_name(method: WinMethod) -> &'static str {
    match method {
        WinMethod::Fours => "fours",
        WinMethod::FoulTrap => "trap",
        _ => "threats",
    }
}

fn asks_for_five(puzzle: &Puzzle) -> bool {
    !puzzle.kind().is_defensive() && puzzle.moves() == 1
}

impl Text {
    /// States winning chances briefly: "62%", "Win in 3" or "Loss in 2".
    pub fn chances(&self, chances: Chances) -> String {
        match chances.forced {
            Some(Forced::WinIn(moves)) => self.with("coach-win-in", [("moves", moves.into())]),
            Some(Forced::LossIn(moves)) => self.with("coach-loss-in", [("moves", moves.into())]),
            None => percent(chances.win_rate),
        }
    }

    /// Names a row and its place, such as "open three H8–J8".
    pub fn row(&self, row: &Row) -> String {
        let key = match row.kind {
            RowKind::OpenThree => "coach-open-three",
            RowKind::Four => "coach-four",
            RowKind::OpenFour => "coach-open-four",
        };
        self.with(key, [("line", span(&row.line))])
    }

    /// Says what `opponent` would do if the side to move passed.
    pub fn threat(&self, opponent: Color, threat: &Candidate) -> String {
        let (color, point) = (("color", self.color(opponent).into()), ("point", point(threat.point)));
        match threat.chances.forced {
            Some(Forced::WinIn(1)) => self.with("coach-threat-five", [color, point]),
            Some(Forced::WinIn(moves)) => self.with("coach-threat-win", [color, point, ("moves", moves.into())]),
            _ => self.with("coach-threat-none", [color, point, ("rate", percent(threat.chances.win_rate).into())]),
        }
    }

    /// Explains why a black stone on `at` is or is not forbidden.
    pub fn ruling(&self, at: Point, ruling: &Ruling) -> String {
        let at = ("point", point(at));
        match ruling {
            Ruling::Forbidden(foul) => {
                let (kind, lines) = (self.foul_kind(foul.kind), self.lines(&foul.lines));
                self.with("coach-forbidden", [at, ("kind", kind.into()), ("lines", lines.into())])
            }
            Ruling::Five => self.with("coach-allowed-five", [at]),
            Ruling::FourThree { four, three } => {
                self.with("coach-allowed-four-three", [at, ("four", span(four)), ("three", span(three))])
            }
            Ruling::NotDouble { false_rows, .. } => {
                let flaws = false_rows.iter().map(|row| self.false_row(row));
                flaws.fold(self.with("coach-not-double", [at]), |first, second| self.sentences(first, second))
            }
            _ => self.with("coach-allowed", [at]),
        }
    }

    fn false_row(&self, row: &FalseRow) -> String {
        let (key, kind) = match row.flaw {
            Flaw::FourToOverline(_) => ("coach-flaw-four-overline", None),
            Flaw::ThreeToOverline(_) => ("coach-flaw-three-overline", None),
            Flaw::NeedsFoul(_, kind) => ("coach-flaw-foul", Some(self.foul_kind(kind))),
            Flaw::NeedsFive(_) => ("coach-flaw-five", None),
            Flaw::Blocked(Some(_)) => ("coach-flaw-blocked", None),
            _ => ("coach-flaw-edge", None),
        };
        let at = row.flaw.point().map_or(Value::None, point);
        self.with(
            key,
            [("line", row.line.to_string().into()), ("point", at), ("kind", kind.unwrap_or_default().into())],
        )
    }

    fn sentences(&self, first: String, second: String) -> String {
        self.with("coach-sentences", [("first", first.into()), ("second", second.into())])
    }

    /// Names the coach's verdict on a move, such as "Missed win".
    pub fn move_verdict(&self, verdict: Verdict) -> String {
        self.get(&format!("coach-verdict-{}", verdict.name()))
    }

    /// Why a move is a fault and what was better, or else that it is sound.
    pub fn judgement(&self, judgement: &Judgement) -> String {
        let best = judgement.best.filter(|&best| Some(best) != judgement.point).map(|best| ("point", point(best)));
        let Some(reason) = &judgement.reason else {
            if let Some(moves) = judgement.loses_in().filter(|_| judgement.verdict != Verdict::Forced) {
                let (color, moves) = (("color", self.color(!judgement.color).into()), ("moves", moves.into()));
                return match best {
                    Some(best) => self.with("coach-loses-sooner", [color, moves, best]),
                    None => self.with("coach-loses-anyway", [color, moves]),
                };
            }
            return match (judgement.verdict, best) {
                (Verdict::Forced, _) => self.get("coach-sound-forced"),
                (Verdict::Good, Some(best)) if judgement.after == 0.0 => self.with("coach-sound-lost", [best]),
                (Verdict::Good, Some(best)) => self.with("coach-sound-good", [best]),
                (Verdict::Good, None) => self.get("coach-sound-playable"),
                _ => self.get("coach-sound-best"),
            };
        };
        let why = self.reason(reason, judgement);
        match best.filter(|_| judgement.verdict != Verdict::MissedWin) {
            Some(best) => self.sentences(why, self.with("coach-better", [best])),
            None if matches!(reason, Reason::Foul(_)) && judgement.best.is_none() => {
                self.sentences(why, self.get("coach-no-choice"))
            }
            None => why,
        }
    }

    fn reason(&self, reason: &Reason, judgement: &Judgement) -> String {
        let mover = || ("color", Value::from(self.color(judgement.color)));
        let opponent = || ("color", Value::from(self.color(!judgement.color)));
        match *reason {
            Reason::Foul(ref foul) => {
                let (kind, lines) = (self.foul_kind(foul.kind), self.lines(&foul.lines));
                self.with("coach-foul", [("kind", kind.into()), ("lines", lines.into())])
            }
            Reason::MissedWin { first, moves: 1, .. } => {
                self.with("coach-missed-five", [mover(), ("point", point(first))])
            }
            Reason::MissedWin { first, moves, means } => {
                let key = format!("coach-missed-{}", method_name(means));
                self.with(&key, [mover(), ("point", point(first)), ("moves", moves.into())])
            }
            Reason::IgnoredThreat { ref row, moves } => {
                self.with("coach-ignored", [opponent(), ("row", self.row(row).into()), ("moves", moves.into())])
            }
            Reason::AllowsWin { first, moves, means } => {
                let key = format!("coach-allows-{}", method_name(means));
                self.with(&key, [opponent(), ("point", point(first)), ("moves", moves.into())])
            }
            _ => {
                let (before, after) = (percent(judgement.before), percent(judgement.after));
                self.with("coach-ground", [mover(), ("before", before.into()), ("after", after.into())])
            }
        }
    }

    /// As [`Text::judgement`], after the verdicts on any opening decisions that go with the move. A stone of the opening
    /// protocol gets no verdict of its own.
    pub fn reviewed_move(&self, reviewed: &ReviewedMove) -> String {
        let decisions = reviewed.decisions.iter().map(|decision| self.judged_decision(decision));
        let own = (!reviewed.is_opening).then(|| self.judgement(&reviewed.judgement));
        decisions
            .chain(own)
            .reduce(|first, second| self.sentences(first, second))
            .unwrap_or_else(|| self.get("coach-opening"))
    }

    /// States a player's accuracy, given from 0 to 1, such as "Black: 91% accuracy".
    pub fn accuracy(&self, color: Color, accuracy: f32) -> String {
        self.with("coach-accuracy", [("color", self.color(color).into()), ("rate", percent(accuracy).into())])
    }

    /// Says where a game was lost, such as "White lost the game at move 14."
    pub fn losing_move(&self, reviewed: &ReviewedMove) -> String {
        if let Some(decision) = reviewed.faulty_decision().filter(|_| !reviewed.judgement.verdict.is_fault()) {
            return self.lost_in_opening(decision);
        }
        let color = self.color(reviewed.judgement.color);
        self.with("coach-lost-at", [("color", color.into()), ("number", reviewed.number.into())])
    }

    /// What a review adds to a move's comment: its fault, if any, and after the last move the summary.
    pub fn review_comment(&self, review: &Review, reviewed: &ReviewedMove) -> String {
        let (judgement, mut lines) = (&reviewed.judgement, Vec::new());
        lines.extend(reviewed.faulty_decision().map(|decision| self.judged_decision(decision)));
        if judgement.verdict.is_fault() {
            let (verdict, why) = (self.move_verdict(judgement.verdict), self.judgement(judgement));
            lines.push(self.with("coach-comment", [("verdict", verdict.into()), ("why", why.into())]));
        }
        if reviewed.number == review.moves().len() {
            lines.extend(self.review_summary(review));
        }
        lines.join("\n")
    }

    /// Each player's accuracy, and where the game was lost.
    pub fn review_summary(&self, review: &Review) -> Vec<String> {
        let accuracies = Color::ALL.into_iter().filter_map(|color| Some(self.accuracy(color, review.accuracy(color)?)));
        accuracies.chain(review.losing_move().map(|reviewed| self.losing_move(reviewed))).collect()
    }

    /// Explains why the coach could not answer a question.
    pub fn no_answer(&self, reason: &NoAnswer) -> String {
        match reason {
            NoAnswer::Illegal(illegal) => self.illegal_move(illegal),
            NoAnswer::Over => self.get("refusal-game-over"),
            _ => self.get("coach-stopped"),
        }
    }

    pub(crate) fn illegal_move(&self, illegal: &IllegalMove) -> String {
        match illegal {
            IllegalMove::Forbidden(foul) => self.foul(foul),
            IllegalMove::Occupied => self.get("refusal-occupied"),
            _ => self.get("refusal-other"),
        }
    }

    /// Names a kind of puzzle.
    pub fn puzzle_kind(&self, kind: PuzzleKind) -> String {
        self.get(&format!("coach-kind-{}", kind.name()))
    }

    /// A puzzle's heading: its kind, unless five can be made at once.
    pub fn puzzle_title(&self, puzzle: &Puzzle) -> String {
        if asks_for_five(puzzle) { self.theme(Theme::MakeFive) } else { self.puzzle_kind(puzzle.kind()) }
    }

    /// Names a puzzle's difficulty.
    pub fn grade(&self, grade: Grade) -> String {
        self.get(match grade {
            Grade::Beginner => "coach-grade-beginner",
            Grade::Easy => "coach-grade-easy",
            Grade::Medium => "coach-grade-medium",
            Grade::Hard => "coach-grade-hard",
            Grade::VeryHard => "coach-grade-very-hard",
        })
    }

    /// States a puzzle's goal, such as "Black to play and win in 3, counting the five."
    pub fn puzzle_task(&self, puzzle: &Puzzle) -> String {
        let name = if asks_for_five(puzzle) { "five" } else { puzzle.kind().name() };
        let color = self.color(puzzle.position().to_move());
        self.with(&format!("coach-task-{name}"), [("color", color.into()), ("moves", puzzle.moves().into())])
    }

    /// Why the move of the player who holds `color` fails.
    pub fn puzzle_failure(&self, color: Color, failure: Failure) -> String {
        let opponent = ("color", self.color(!color).into());
        match failure {
            Failure::Loses { reply, moves: 1 } => self.with("coach-wrong-five", [opponent, ("point", point(reply))]),
            Failure::Loses { reply, moves } => {
                self.with("coach-wrong-loses", [opponent, ("point", point(reply)), ("moves", moves.into())])
            }
            Failure::Defended { reply } => self.with("coach-wrong-defended", [opponent, ("point", point(reply))]),
            _ => self.get("coach-wrong-no-five"),
        }
    }

    /// Words a hint, which gives an idea, an area or the move itself.
    pub fn puzzle_hint(&self, hint: Hint) -> String {
        self.get(match hint {
            Hint::Move(at) => return self.with("coach-hint-move", [("point", point(at))]),
            Hint::Area { bottom_left, top_right } => {
                return self.with("coach-hint-area", [("from", point(bottom_left)), ("to", point(top_right))]);
            }
            Hint::Idea(Idea::Five) => "coach-hint-five",
            Hint::Idea(Idea::Four) => "coach-hint-four",
            Hint::Idea(Idea::OpenThree) => "coach-hint-three",
            Hint::Idea(Idea::BlockFour) => "coach-hint-block-four",
            Hint::Idea(Idea::BlockThree) => "coach-hint-block-three",
            Hint::Idea(Idea::Prevent) => "coach-hint-prevent",
            _ => "coach-hint-quiet",
        })
    }
}
