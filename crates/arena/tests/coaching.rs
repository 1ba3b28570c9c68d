//! All that the coach and the commentator claim about games between the first four characters, replayed by brute force
//! against the rules.

use std::collections::BTreeMap;

use wuzi_arena::{Character, Computer, Match, Player};
use wuzi_engine::{Limits, StopFlag};
use wuzi_record::Record;
use wuzi_rules::{Color, Line, Point, Position, Rule};
use wuzi_study::{Moment, MomentKind, Oversight, Remark, Review, Row, RowKind, Sight};
use wuzi_table::{BySeat, Game, Setup};

fn games(count: u32, seed: u64) -> Vec<Game> {
    let mut games = Vec::new();
    for (index, pair) in [[0, 1], [1, 2], [2, 3], [3, 0]].into_iter().enumerate() {
        let players = pair.map(|rank| Box::new(Computer::playing(Character::ALL[rank])) as Box<dyn Player>);
        let mut contest = Match::new(count / 4, Limits::default());
        contest.seed = seed;
        let rules = [Rule::Freestyle, Rule::Renju, Rule::Standard].into_iter().cycle().skip(index);
        contest.run(vec![players], rules.map(Setup::new), |finished, _| games.push(finished.game.clone())).unwrap();
    }
    games
}

fn after(position: &Position, moves: &[Point]) -> Position {
    let mut position = position.clone();
    for &point in moves {
        position.play(point).unwrap();
    }
    position
}

fn with_mover(position: &Position, color: Color) -> Position {
    Position::from_board(position.rule(), position.board().clone(), color)
}

fn fives(position: &Position, color: Color) -> Vec<Point> {
    position.board().vacant_points().filter(|&point| position.makes_five(point, color)).collect()
}

/// The points where `color` would make two fives that both hold all of these stones.
fn open_fours(position: &Position, color: Color, line: &Line) -> Vec<Point> {
    let position = with_mover(position, color);
    let (first, last) = line.ends();
    let is_in_line = |at: &Point| {
        (at.column() - first.column()) * (last.row() - first.row())
            == (at.row() - first.row()) * (last.column() - first.column())
            && line.stones().iter().all(|stone| stone.distance(*at) <= 4)
    };
    let opens = |&point: &Point| fives(&after(&position, &[point]), color).into_iter().filter(is_in_line).count() >= 2;
    position.legal_moves().filter(is_in_line).filter(opens).collect()
}

fn is_three(position: &Position, color: Color, line: &Line) -> bool {
    line.stones().len() == 3
        && line.stones().iter().all(|&stone| position.board().stone(stone) == Some(color))
        && !open_fours(position, color, line).is_empty()
}

fn is_four(position: &Position, color: Color, line: &Line) -> bool {
    let completes = |five: Point| {
        let outcome = after(&with_mover(position, color), &[five]).outcome();
        let holds = |row: &Line| line.stones().iter().all(|stone| row.stones().contains(stone));
        matches!(outcome, Some(wuzi_rules::Outcome::Five { lines, .. }) if lines.iter().any(holds))
    };
    fives(position, color).into_iter().any(completes)
}

fn stands(position: &Position, row: &Row) -> bool {
    match row.kind {
        RowKind::OpenThree => is_three(position, row.color, &row.line),
        RowKind::Four => is_four(position, row.color, &row.line),
        RowKind::OpenFour => is_four(position, row.color, &row.line) && fives(position, row.color).len() >= 2,
    }
}

/// Whether the mover, beginning on `first`, makes five within `moves` against every reply near the stones.
fn wins_by(position: &Position, first: Point, moves: usize) -> bool {
    let us = position.to_move();
    if position.makes_five(first, us) || moves == 1 {
        return position.makes_five(first, us);
    }
    let attacked = after(position, &[first]);
    let near = |position: &Position| -> Vec<Point> {
        let is_near =
            |at: &Point| position.board().stones().any(|(stone, color)| color == us && stone.distance(*at) <= 2);
        position.legal_moves().filter(is_near).collect()
    };
    let wins_after = |reply| {
        let reached = after(&attacked, &[reply]);
        !fives(&reached, us).is_empty()
            || (moves > 2 && near(&reached).into_iter().any(|next| wins_by(&reached, next, moves - 1)))
    };
    let has_threat = moves > 2 || !fives(&attacked, us).is_empty();
    has_threat && fives(&attacked, !us).is_empty() && near(&attacked).into_iter().all(wins_after)
}

fn check_remark(position: &Position, point: Point, remark: &Remark) -> bool {
    let (us, reached) = (position.to_move(), after(position, &[point]));
    match remark {
        Remark::Five => reached.outcome().and_then(|outcome| outcome.winner()) == Some(us),
        Remark::Opening(opening) => position.board().stone_count() == 2 && opening.stones(position.size()).len() == 3,
        Remark::Oversight(Oversight::MissedFive(row)) => {
            row.color == us && stands(position, row) && reached.outcome().is_none()
        }
        Remark::Oversight(Oversight::Unanswered { row, blocks }) => {
            row.color != us
                && stands(&reached, row)
                && blocks.iter().all(|&block| !stands(&after(position, &[block]), row))
        }
        Remark::Trap { row, block } => {
            stands(&reached, row) && fives(&reached, us) == [*block] && reached.check(*block).is_err()
        }
        Remark::Attack(rows) => {
            rows.iter().all(|row| row.color == us && row.line.stones().contains(&point) && stands(&reached, row))
        }
        Remark::Block(row) => row.color != us && stands(position, row) && !stands(&reached, row),
        Remark::Builds(lines) => {
            let passed = with_mover(&reached, us);
            let makes_three = |next: Point| {
                let rows = wuzi_study::Threats::of(&after(&passed, &[next])).rows;
                rows.iter()
                    .any(|row| row.color == us && [point, next].iter().all(|stone| row.line.stones().contains(stone)))
            };
            let ways = wuzi_rules::Direction::ALL.into_iter().filter(|&way| {
                let mut along =
                    (-3..=3).filter_map(|steps| point.step(way, steps)).filter(|&at| reached.board().is_vacant(at));
                along.any(|next| passed.check(next).is_err() || makes_three(next))
            });
            ways.count() >= *lines
        }
        _ => false,
    }
}

fn check_moment(moment: &Moment) -> bool {
    let (position, us, line) = (&moment.position, moment.position.to_move(), &moment.line);
    let winner = || after(position, line).outcome().and_then(|outcome| outcome.winner());
    let (played, moves) = (after(position, moment.played.as_slice()), moment.winning_moves());
    let is_stopped = |is_row: fn(&Position, Color, &Line) -> bool, blocks: &[Point]| {
        is_row(position, !us, &moment.shapes[0])
            && blocks.iter().all(|&block| !is_row(&after(position, &[block]), !us, &moment.shapes[0]))
    };
    let punishes = || winner() == Some(!us) && wins_by(&played, line[1], moves);
    match moment.kind {
        MomentKind::MissedFive => {
            is_four(position, us, &moment.shapes[0]) && winner() == Some(us) && played.outcome().is_none()
        }
        MomentKind::UnansweredFour => is_stopped(is_four, &moment.answers) && punishes(),
        MomentKind::UnansweredThree => is_stopped(is_three, &moment.answers) && punishes(),
        MomentKind::AllowedWin => punishes() && !wins_by_any(&after(position, &moment.answers), 2),
        MomentKind::MissedWin | MomentKind::FoundWin => winner() == Some(us) && wins_by(position, line[0], moves),
        MomentKind::BlockedThree => is_stopped(is_three, moment.played.as_slice()),
        MomentKind::BlockedFour => is_stopped(is_four, moment.played.as_slice()),
        MomentKind::Five => winner() == Some(us),
        MomentKind::TurningPoint if !moment.shapes.is_empty() => {
            let attacked = after(position, &line[..2]);
            let is_threat = |shape: &Line| is_four(&attacked, !us, shape) || is_three(&attacked, !us, shape);
            moment.shapes.iter().all(|shape| shape.stones().contains(&line[1]) && is_threat(shape))
        }
        // These are the engine's opinion, and claim only that their move can be played.
        MomentKind::TurningPoint | MomentKind::BestMove | MomentKind::SoundMove => position.check(line[0]).is_ok(),
        _ => false,
    }
}

fn wins_by_any(position: &Position, moves: usize) -> bool {
    position.legal_moves().any(|first| wins_by(position, first, moves))
}

fn check_reviews(games: &[Game]) -> BTreeMap<MomentKind, usize> {
    let mut kinds = BTreeMap::new();
    for game in games {
        let record = Record::of_game(game, &BySeat::default());
        let review = Review::of(&record, record.end(), game.setup().rule, &StopFlag::default(), |_| {}).unwrap();
        for color in Color::ALL {
            let moments = review.moments(color, Sight::BEGINNER);
            let stones = wuzi_rules::format_moves(&game.stones());
            assert!((1..=3).contains(&moments.len()), "{stones}");
            assert!(moments.iter().filter(|moment| moment.kind.is_praise()).count() <= 1, "{stones}");
            for moment in moments {
                assert!(moment.line.len() <= Moment::MAX_STONES && check_moment(&moment), "{stones}: {moment:?}");
                *kinds.entry(moment.kind).or_default() += 1;
            }
        }
    }
    kinds
}

#[test]
fn every_remark_is_true() {
    let mut checked = 0;
    for game in games(24, 1) {
        let (stones, mut position) = (game.stones(), Position::new(game.setup().rule, game.setup().size));
        for (index, &point) in stones.iter().enumerate() {
            if let Some(remark) = Remark::on(&position, point, &stones[..index]) {
                assert!(
                    check_remark(&position, point, &remark),
                    "{}: {remark:?}",
                    wuzi_rules::format_moves(&stones[..=index])
                );
                checked += 1;
            }
            position.play_unchecked(point);
        }
    }
    assert!(checked > 200, "{checked}");
}

/// `WUZI_GAMES` sets the number of games. A hundred take some minutes.
#[test]
fn every_moment_is_true() {
    let count = std::env::var("WUZI_GAMES").map_or(4, |count| count.parse().unwrap());
    let kinds = check_reviews(&games(count, count.into()));
    println!("{kinds:?}");
    assert!(kinds.len() >= 3);
}

#[test]
fn a_loss_to_an_attack_that_was_hard_to_see_shows_that_attack() {
    let mut setup = Setup::new(Rule::Freestyle);
    setup.stones = wuzi_rules::parse_moves("g8 f7 f8 e8 h8 d7 i8 j8 f9 e10").unwrap();
    let mut table = wuzi_table::Table::new(setup, Default::default()).unwrap();
    let ending = wuzi_rules::parse_moves("h7 e7 g7 e9 e6 e11").unwrap();
    for &point in &ending {
        let (seat, turn) = (table.game().awaited().unwrap().0, table.game().turn());
        let command = wuzi_table::Command::Act { turn, action: wuzi_rules::Action::Place(point) };
        table.handle(Default::default(), wuzi_table::Actor::Seat(seat), command).unwrap();
    }
    let record = Record::of_game(table.game(), &BySeat::default());
    let review = Review::of(&record, record.end(), Rule::Freestyle, &StopFlag::default(), |_| {}).unwrap();
    let moment = review.moments(Color::Black, Sight::BEGINNER).into_iter().find(|moment| moment.is_decisive).unwrap();
    assert_eq!((moment.kind, moment.shapes.len(), &moment.line), (MomentKind::TurningPoint, 2, &ending));
    assert!(check_moment(&moment));
}
