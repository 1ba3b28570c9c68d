//! What a spectator is told about a game, from facts that the rules or the coach have checked.

use serde::{Deserialize, Serialize};
use wuzi_rules::{ByColor, Color, Opening, Point, Position};
use wuzi_study::{Assessment, Forced, Remark};
use wuzi_table::Game;
use wuzi_text::{Text, Value};

use crate::board::{Mark, Tone};

/// The fall in a player's chances that makes a turning point.
const TURN: f32 = 0.25;
/// The gap between two programs' own estimates that makes a disagreement.
const DISAGREEMENT: f32 = 0.3;
/// Older lines have scrolled out of view.
const LINES: usize = 12;
const CANDIDATES: usize = 3;

/// The position after this many of the game's moves.
pub fn position_after(game: &Game, count: usize) -> Position {
    let Some(next) = game.moves().get(count) else { return game.position().clone() };
    let mut board = game.position().board().clone();
    for point in game.moves()[count..].iter().filter_map(|played| played.point) {
        board.set(point, None);
    }
    Position::from_board(game.setup().rule, board, next.color)
}

/// How many of the first stones were prepared, or placed in the opening protocol. Neither kind is a move of the player
/// who holds that colour, or is meant to be the best.
fn opening_stones(game: &Game) -> usize {
    let setup = game.setup();
    let (mut opening, mut position) = (Opening::new(setup.protocol), Position::new(setup.rule, setup.size));
    if let Some(start) = &setup.start {
        return start.stones.len() + setup.stones.len();
    }
    for &point in &setup.stones {
        opening.prepare(&mut position, point).expect("a game's setup has been checked");
    }
    for played in game.played_actions() {
        if opening.steps_left().is_empty() {
            break;
        }
        opening.advance(&mut position, played.action);
    }
    position.board().stone_count()
}

/// What is known of one position of a game.
pub struct Observed {
    pub position: Position,
    /// The stone that led here, and what can be said of it.
    pub remark: Option<(Point, Remark)>,
    /// Whether that stone is one of the opening's, for which nobody is praised or blamed.
    pub is_opening: bool,
    /// `None` until the coach has looked.
    pub assessment: Option<Assessment>,
}

impl Observed {
    pub fn after(game: &Game, count: usize) -> Observed {
        let remark = count.checked_sub(1).and_then(|index| {
            let earlier: Vec<Point> = game.moves()[..index].iter().filter_map(|played| played.point).collect();
            let point = game.moves()[index].point?;
            Some((point, Remark::on(&position_after(game, index), point, &earlier)?))
        });
        let is_opening = count <= opening_stones(game);
        let remark = remark.filter(|(_, remark)| !is_opening || matches!(remark, Remark::Opening(_)));
        Observed { position: position_after(game, count), remark, is_opening, assessment: None }
    }

    fn chances_of(&self, color: Color) -> Option<f32> {
        if let Some(outcome) = self.position.outcome() {
            return Some(outcome.winner().map_or(0.5, |winner| f32::from(winner == color)));
        }
        let movers = self.assessment.as_ref()?.chances()?.win_rate;
        Some(if self.position.to_move() == color { movers } else { 1.0 - movers })
    }

    /// The length of the mover's proven win.
    fn win(&self) -> Option<u32> {
        if let Some(Forced::WinIn(moves)) = self.assessment.as_ref()?.chances()?.forced { Some(moves) } else { None }
    }

    /// The coach's best moves, with the mover's chances in per cent.
    pub fn candidate_marks(&self) -> impl Iterator<Item = Mark> {
        let candidates = self.assessment.iter().flat_map(|found| &found.candidates).take(CANDIDATES).enumerate();
        candidates.map(|(rank, candidate)| Mark::Candidate {
            point: candidate.point,
            label: format!("{:.0}%", 100.0 * candidate.chances.win_rate),
            is_best: rank == 0,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comment {
    /// The number of the move that it follows.
    pub number: usize,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CommentaryView {
    /// The latest first.
    pub comments: Vec<Comment>,
    /// Black's chances, each with the number of moves played before.
    pub chances: Vec<(usize, f32)>,
    /// "Tiger has a proven win in 5", while that holds.
    pub proven: Option<String>,
}

/// All that the commentary is made from.
pub struct Commentator<'a> {
    /// One for each position up to the one that is shown.
    pub observed: &'a [Observed],
    pub names: ByColor<String>,
    /// Black's chances as each program rated them, each with the number of moves played before.
    pub opinions: ByColor<&'a [(usize, f32)]>,
    pub text: &'a Text,
}

fn percent(share: f32) -> Value<'static> {
    format!("{:.0}%", 100.0 * share).into()
}

impl Commentator<'_> {
    pub fn view(&self) -> CommentaryView {
        let known = |(count, observed): (usize, &Observed)| Some((count, observed.chances_of(Color::Black)?));
        CommentaryView {
            comments: (1..self.observed.len()).rev().flat_map(|number| self.comments_on(number)).take(LINES).collect(),
            chances: self.observed.iter().enumerate().skip(self.first_judged()).filter_map(known).collect(),
            proven: self.observed.last().and_then(|last| self.proven_win(last)),
        }
    }

    /// The position that the opening leaves. The chances in earlier ones say nothing of the players.
    fn first_judged(&self) -> usize {
        self.observed.iter().rposition(|observed| observed.is_opening).unwrap_or(0)
    }

    fn proven_win(&self, observed: &Observed) -> Option<String> {
        let mover = observed.position.to_move();
        let (winner, moves) = match observed.assessment.as_ref()?.chances()?.forced? {
            Forced::WinIn(moves) => (mover, moves),
            Forced::LossIn(moves) => (!mover, moves),
        };
        Some(self.text.with("commentary-win", [("player", (&self.names[winner]).into()), ("moves", moves.into())]))
    }

    /// The latest first.
    fn comments_on(&self, number: usize) -> impl Iterator<Item = Comment> {
        let (before, now) = (&self.observed[number - 1], &self.observed[number]);
        let mover = before.position.to_move();
        let remark = now.remark.as_ref().map(|(point, remark)| {
            let tone = match remark {
                Remark::Attack(_) | Remark::Trap { .. } | Remark::Five => Tone::Danger,
                Remark::Oversight(_) => Tone::Warning,
                _ => Tone::Neutral,
            };
            (self.text.remark(remark, *point, &self.names[mover], &self.names[!mover]), tone)
        });
        let judged = self.observed.get(self.first_judged()..=number).unwrap_or_default();
        let was_known = judged.iter().nth_back(2).is_some_and(|earlier| earlier.win().is_some());
        let is_news = !judged.is_empty() && now.win() > Some(2) && !was_known;
        let win = self.proven_win(now).filter(|_| is_news).map(|sentence| (sentence, Tone::Good));
        let fall = before.chances_of(mover).zip(now.chances_of(mover)).filter(|(before, after)| before - after >= TURN);
        let turn = fall.filter(|_| !now.is_opening).map(|(before, after)| {
            let values =
                [("player", (&self.names[mover]).into()), ("before", percent(before)), ("after", percent(after))];
            (self.text.with("commentary-turn", values), Tone::Warning)
        });
        let is_new = (number.saturating_sub(6)..number).all(|earlier| self.estimates(earlier).is_none());
        let disagreement = self.estimates(number).filter(|_| is_new).map(|(own, other)| {
            let (player, opponent) = ((&self.names[mover]).into(), (&self.names[!mover]).into());
            let values = [("player", player), ("opponent", opponent), ("own", percent(own)), ("other", percent(other))];
            (self.text.with("commentary-disagree", values), Tone::Neutral)
        });
        [win, turn, disagreement, remark].into_iter().flatten().map(move |(text, tone)| Comment { number, text, tone })
    }

    /// The chances of this move's player, by their own estimate and by the opponent's next, if those lie far apart.
    fn estimates(&self, number: usize) -> Option<(f32, f32)> {
        let mover = self.observed[number.checked_sub(1)?].position.to_move();
        let estimate = |by: Color, count: usize| {
            let &(_, black) = self.opinions[by].iter().find(|&&(before, _)| before == count)?;
            Some(if mover == Color::Black { black } else { 1.0 - black })
        };
        Some((estimate(mover, number - 1)?, estimate(!mover, number)?))
            .filter(|(own, other)| (own - other).abs() >= DISAGREEMENT)
    }
}

/// A spectator's guesses at the moves of one game.
#[derive(Clone, Debug, Default)]
pub struct Guessing {
    pub points: u32,
    pub count: u32,
    /// The guess that waits for its move, with the number of moves played before.
    pub pending: Option<(usize, Point)>,
    pub last: Option<Guessed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guessed {
    pub guess: Point,
    pub played: Point,
    pub color: Color,
    pub points: u32,
}

impl Guessing {
    pub const FOR_THE_MOVE: u32 = 3;
    pub const FOR_A_GOOD_MOVE: u32 = 1;

    /// Scores a guess in the position that was `observed`, once the move has come.
    pub fn score(&mut self, observed: &Observed, guess: Point, played: Point) {
        let is_good =
            observed.candidate_marks().any(|mark| matches!(mark, Mark::Candidate { point, .. } if point == guess));
        let points =
            if guess == played { Guessing::FOR_THE_MOVE } else { Guessing::FOR_A_GOOD_MOVE * u32::from(is_good) };
        let last = Some(Guessed { guess, played, color: observed.position.to_move(), points });
        *self = Guessing { points: self.points + points, count: self.count + 1, pending: None, last };
    }

    /// How the last guess went.
    pub fn verdict(&self, names: &ByColor<String>, text: &Text) -> Option<String> {
        let Guessed { played, color, points, .. } = self.last?;
        let key = match points {
            Guessing::FOR_THE_MOVE => "guess-right",
            Guessing::FOR_A_GOOD_MOVE => "guess-good",
            _ => "guess-wrong",
        };
        Some(text.with(
            key,
            [("player", (&names[color]).into()), ("point", format!("{played:#}").into()), ("points", points.into())],
        ))
    }
}
