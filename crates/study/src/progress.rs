//! What a player has solved and learned. The caller stores it in a file, and passes in the date.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use wuzi_rules::Rule;

use crate::{Grade, Lesson, Puzzle, PuzzleId, PuzzleKind, PuzzleResult, Theme};

const INITIAL_RATING: u16 = 700;
const RATINGS: (f32, f32) = (100.0, 3000.0);
/// Elo's K factor for a new rating. It shrinks with each rated puzzle, down to [`MIN_K`].
const INITIAL_K: f32 = 120.0;
const MIN_K: f32 = 32.0;
/// The next puzzle is one of this many that are nearest to the rating.
const NEAREST: usize = 12;
/// A puzzle from the player's own games waits until their rating is at most this far below it.
const REACH: u16 = 300;

/// A player's puzzle rating, puzzle results and finished lessons.
///
/// When it is deserialised, missing fields take their defaults, and puzzles or lessons that this release lacks are
/// kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    rating: u16,
    /// How many puzzles have changed the rating.
    rated: u32,
    /// How many puzzles were played or skipped. It rotates the choice of the next puzzle.
    turns: u32,
    solved: BTreeSet<PuzzleId>,
    /// Puzzles that are yet to be solved unaided, and the day from which each comes back.
    returning: BTreeMap<PuzzleId, Date>,
    #[serde(serialize_with = "write_own", deserialize_with = "read_own")]
    own: Vec<Puzzle>,
    /// The last day whose daily puzzle was played.
    daily: Option<Date>,
    lessons: BTreeSet<String>,
    /// The last day on which a puzzle was solved, and how many days in a row ended there.
    streak: Option<(Date, u32)>,
    best_rush: u32,
}

/// Which puzzles a player wants. `None` allows any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleFilter {
    /// What the puzzle asks for.
    pub kind: Option<PuzzleKind>,
    /// A shape that it is about.
    pub theme: Option<Theme>,
    /// Its rule.
    pub rule: Option<Rule>,
    /// Its difficulty.
    pub grade: Option<Grade>,
}

impl PuzzleFilter {
    /// Whether the puzzle passes.
    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        self.kind.is_none_or(|kind| puzzle.kind() == kind)
            && self.theme.is_none_or(|theme| puzzle.themes().contains(&theme))
            && self.rule.is_none_or(|rule| puzzle.position().rule() == rule)
            && self.grade.is_none_or(|grade| puzzle.grade() == grade)
    }

    fn of_kind(kind: Option<PuzzleKind>) -> PuzzleFilter {
        PuzzleFilter { kind, ..PuzzleFilter::default() }
    }
}

/// How many puzzles there are, and how many of them are solved or due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleCounts {
    /// All puzzles, both built-in and the player's own.
    pub total: usize,
    /// The puzzles that were solved without help.
    pub solved: usize,
    /// The puzzles that are due today: failed ones that have come back, and new ones from the player's games that
    /// are not far above their rating.
    pub due: usize,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            rating: INITIAL_RATING,
            rated: 0,
            turns: 0,
            solved: BTreeSet::new(),
            returning: BTreeMap::new(),
            own: Vec::new(),
            daily: None,
            lessons: BTreeSet::new(),
            streak: None,
            best_rush: 0,
        }
    }
}

impl Progress {
    /// The most puzzles from the player's own games that are kept. Beyond this the oldest are dropped.
    pub const MAX_OWN_PUZZLES: usize = 100;

    /// The player's puzzle rating, on the scale of [`Puzzle::rating`].
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// A puzzle that is due, or else a new one near the player's rating. It is `None` only if there is no puzzle of
    /// that kind.
    pub fn next_puzzle(&self, today: Date, kind: Option<PuzzleKind>) -> Option<&Puzzle> {
        self.next_matching(today, PuzzleFilter::of_kind(kind))
    }

    /// As [`Progress::next_puzzle`], among the puzzles that pass a filter.
    pub fn next_matching(&self, today: Date, filter: PuzzleFilter) -> Option<&Puzzle> {
        let due = self.puzzles(filter).filter(|puzzle| self.is_due(puzzle, today));
        due.min_by_key(|puzzle| self.returning.get(&puzzle.id())).or_else(|| {
            let mut near: Vec<&Puzzle> = self.puzzles(filter).filter(|puzzle| self.is_new(puzzle)).collect();
            if near.is_empty() {
                near = self.puzzles(filter).collect();
            }
            near.sort_by_key(|puzzle| puzzle.rating().abs_diff(self.rating));
            near.truncate(NEAREST);
            // Foul traps and crowded boards come last, so that a new player does not begin with them.
            near.sort_by_cached_key(|puzzle| {
                (puzzle.kind() == PuzzleKind::FoulTrap, puzzle.position().board().stones().count())
            });
            near.get(self.turns as usize % near.len().max(1)).copied()
        })
    }

    /// Records the result of an attempt, and returns the change of rating. Call it once for each attempt. Only a first
    /// try at a built-in puzzle is rated.
    pub fn record(&mut self, puzzle: &Puzzle, result: PuzzleResult, today: Date) -> i32 {
        let before = self.rating;
        if self.is_new(puzzle) && !self.is_own(puzzle) {
            self.rate(puzzle, result);
        }
        if puzzle.id() == Puzzle::daily(today).id() {
            self.daily = Some(today);
        }
        if result != PuzzleResult::Failed {
            self.extend_streak(today);
        }
        if result == PuzzleResult::Solved {
            self.solved.insert(puzzle.id());
            self.returning.remove(&puzzle.id());
        } else {
            self.postpone(puzzle, today);
        }
        self.turns = self.turns.wrapping_add(1);
        i32::from(self.rating) - i32::from(before)
    }

    /// Moves on without a result. A puzzle that was due waits until tomorrow.
    pub fn skip(&mut self, puzzle: &Puzzle, today: Date) {
        if self.is_due(puzzle, today) {
            self.postpone(puzzle, today);
        }
        self.turns = self.turns.wrapping_add(1);
    }

    /// Whether a result has been recorded for today's daily puzzle.
    pub fn has_played_daily(&self, today: Date) -> bool {
        self.daily == Some(today)
    }

    /// On how many days in a row a puzzle was solved, up to today or yesterday.
    pub fn streak(&self, today: Date) -> u32 {
        self.streak.filter(|&(last, _)| last.tomorrow().is_ok_and(|next| today <= next)).map_or(0, |(_, days)| days)
    }

    fn extend_streak(&mut self, today: Date) {
        if self.streak.is_none_or(|(last, _)| last < today) {
            self.streak = Some((today, self.streak(today).saturating_add(1)));
        }
    }

    /// The most puzzles solved in one [`crate::Rush`].
    pub fn best_rush(&self) -> u32 {
        self.best_rush
    }

    /// Records the score of a rush, and returns whether it is a new best.
    pub fn record_rush(&mut self, score: u32, today: Date) -> bool {
        if score > 0 {
            self.extend_streak(today);
        }
        let is_best = score > self.best_rush;
        self.best_rush = self.best_rush.max(score);
        is_best
    }

    /// Counts the puzzles of one kind, or of all kinds.
    pub fn counts(&self, today: Date, kind: Option<PuzzleKind>) -> PuzzleCounts {
        self.counts_matching(today, PuzzleFilter::of_kind(kind))
    }

    /// Counts the puzzles that pass a filter.
    pub fn counts_matching(&self, today: Date, filter: PuzzleFilter) -> PuzzleCounts {
        PuzzleCounts {
            total: self.puzzles(filter).count(),
            solved: self.puzzles(filter).filter(|puzzle| self.solved.contains(&puzzle.id())).count(),
            due: self.puzzles(filter).filter(|puzzle| self.is_due(puzzle, today)).count(),
        }
    }

    /// Adds puzzles from the player's games, and returns how many were not known.
    pub fn add_own(&mut self, puzzles: impl IntoIterator<Item = Puzzle>) -> usize {
        let mut added = 0;
        for puzzle in puzzles {
            if self.puzzles(PuzzleFilter::default()).all(|known| known.id() != puzzle.id()) {
                self.own.push(puzzle);
                added += 1;
            }
        }
        for oldest in self.own.drain(..self.own.len().saturating_sub(Self::MAX_OWN_PUZZLES)) {
            self.solved.remove(&oldest.id());
            self.returning.remove(&oldest.id());
        }
        added
    }

    /// Whether the puzzle comes from the player's own games.
    pub fn is_own(&self, puzzle: &Puzzle) -> bool {
        self.own.iter().any(|own| own.id() == puzzle.id())
    }

    /// Whether the puzzle is scheduled to come back, because it was failed, needed help or was skipped when due.
    pub fn is_returning(&self, puzzle: &Puzzle) -> bool {
        self.returning.contains_key(&puzzle.id())
    }

    /// Marks a lesson as finished.
    pub fn finish_lesson(&mut self, lesson: Lesson) {
        self.lessons.insert(lesson.name().into());
    }

    /// Whether the player has ever finished this lesson.
    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.lessons.contains(lesson.name())
    }

    fn puzzles(&self, filter: PuzzleFilter) -> impl Iterator<Item = &Puzzle> {
        let retired = Puzzle::retired().iter().filter(|puzzle| !self.is_new(puzzle));
        self.own.iter().chain(Puzzle::shipped()).chain(retired).filter(move |puzzle| filter.accepts(puzzle))
    }

    fn is_new(&self, puzzle: &Puzzle) -> bool {
        !self.solved.contains(&puzzle.id()) && !self.is_returning(puzzle)
    }

    fn is_due(&self, puzzle: &Puzzle, today: Date) -> bool {
        match self.returning.get(&puzzle.id()) {
            Some(&day) => day <= today,
            None => self.is_new(puzzle) && self.is_own(puzzle) && puzzle.rating().saturating_sub(self.rating) <= REACH,
        }
    }

    fn postpone(&mut self, puzzle: &Puzzle, today: Date) {
        self.returning.insert(puzzle.id(), today.tomorrow().unwrap_or(today));
    }

    /// Elo's formula, with a step that shrinks as the rating settles. A hint counts as a draw, but never gains.
    fn rate(&mut self, puzzle: &Puzzle, result: PuzzleResult) {
        let expected = 1.0 / (1.0 + 10f32.powf((f32::from(puzzle.rating()) - f32::from(self.rating)) / 400.0));
        let score = match result {
            PuzzleResult::Solved => 1.0,
            PuzzleResult::Helped => expected.min(0.5),
            PuzzleResult::Failed => 0.0,
        };
        let step = (INITIAL_K - 4.0 * self.rated as f32).max(MIN_K);
        self.rating = (f32::from(self.rating) + step * (score - expected)).round().clamp(RATINGS.0, RATINGS.1) as u16;
        self.rated = self.rated.saturating_add(1);
    }
}

fn write_own<S: Serializer>(own: &[Puzzle], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(own.iter().map(Puzzle::to_string))
}

/// Reads the player's own puzzles. A damaged one is dropped without affecting the rest.
fn read_own<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Puzzle>, D::Error> {
    let (lines, mut seen) = (Vec::<String>::deserialize(deserializer)?, BTreeSet::new());
    let newest = &lines[lines.len().saturating_sub(Progress::MAX_OWN_PUZZLES)..];
    Ok(newest.iter().filter_map(|line| line.parse::<Puzzle>().ok()).filter(|puzzle| seen.insert(puzzle.id())).collect())
}
