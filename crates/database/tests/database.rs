use std::{fs, path::Path};

use wuzi_database::{Database, DatabaseError};
use wuzi_engine::{Engine, Limits, Options};
use wuzi_rules::{Point, Position, Rule, Size, Symmetry, parse_moves};
use wuzi_study::{AnalysisRequest, Candidate, Chances, Forced, Report};

const ROOMY: u64 = 64 << 20;

fn line(rule: Rule, moves: &[Point]) -> Vec<Position> {
    (0..=moves.len()).map(|count| Position::from_moves(rule, Size::STANDARD, &moves[..count]).unwrap()).collect()
}

fn position(moves: &str) -> Position {
    line(Rule::Freestyle, &parse_moves(moves).unwrap()).pop().unwrap()
}

/// Analyses the end of a line, and returns every report.
fn analyse(database: &mut Database, moves: &str, change: impl FnOnce(&mut AnalysisRequest)) -> Vec<Report> {
    let (mut earlier, mut reports) = (line(Rule::Freestyle, &parse_moves(moves).unwrap()), Vec::new());
    let mut request = AnalysisRequest::new(earlier.pop().unwrap());
    request.limits = Limits::depth(4);
    change(&mut request);
    let engine = &mut Engine::new(Options::default());
    database.analyse(engine, &request, &earlier, |report| reports.push(report.clone())).unwrap();
    reports
}

fn report_of(point: Point, chances: Chances) -> Report {
    let mut report = Report::default();
    report.candidates.extend(Candidate::new(vec![point], chances));
    report.proven.extend(report.candidates.first().filter(|_| chances.forced.is_some()).cloned());
    report
}

#[test]
fn a_result_is_found_again_in_any_order_and_orientation_but_not_under_another_rule() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("新 folder/analysis.sqlite");
    let found = analyse(&mut Database::open(&path, ROOMY).unwrap(), "h8 h9 k10 i9", |_| {}).pop().unwrap();
    let (database, reordered) = (Database::open(&path, ROOMY).unwrap(), parse_moves("k10 i9 h8 h9").unwrap());
    for symmetry in Symmetry::all() {
        let moves: Vec<Point> = reordered.iter().map(|&point| symmetry.apply(Size::STANDARD, point).unwrap()).collect();
        let expected: Vec<_> = found.candidates.iter().filter_map(|it| it.turned(symmetry, Size::STANDARD)).collect();
        assert_eq!(database.recall(&line(Rule::Freestyle, &moves)[4]).unwrap().candidates, expected);
    }
    assert_eq!(database.recall(&line(Rule::Renju, &reordered)[4]).unwrap(), Report::default());
}

#[test]
fn a_deeper_result_is_shown_at_once_and_outlasts_shallower_and_restricted_ones() {
    let folder = tempfile::tempdir().unwrap();
    let database = &mut Database::open(&folder.path().join("a"), ROOMY).unwrap();
    let deep = analyse(database, "h8 h9 k10", |request| request.limits = Limits::depth(6)).pop().unwrap();
    let again = analyse(database, "h8 h9 k10", |_| {});
    assert_eq!((again[0].depth, &again[0].candidates), (6, &deep.candidates));
    analyse(database, "h8 h9 k10", |request| {
        (request.only, request.limits) = (parse_moves("l12").unwrap(), Limits::depth(7));
    });
    assert_eq!(database.recall(&position("h8 h9 k10")).unwrap().candidates, deep.candidates);
}

#[test]
fn a_proof_passes_back_as_far_as_it_decides_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let database = &mut Database::open(&folder.path().join("a"), ROOMY).unwrap();
    // Black's j8 makes an open three, which White ignores. Only the last position is analysed.
    analyse(database, "h8 h9 i8 i9 j8 a1 k8 l8", |_| {});
    let known = |moves| database.recall(&position(moves)).unwrap();
    let verdict = |moves| known(moves).verdict(&position(moves));
    assert_eq!(verdict("h8 h9 i8 i9 j8 a1 k8"), Some(Forced::LossIn(1)));
    assert_eq!(verdict("h8 h9 i8 i9 j8 a1"), Some(Forced::WinIn(2)));
    assert_eq!(verdict("h8 h9 i8 i9 j8"), None);
    // Another order of the same stones knows the losing move too.
    let lost = known("j8 i9 i8 h9 h8").proven;
    assert_eq!(
        Vec::from_iter(lost.iter().map(|it| (it.point.to_string(), it.chances.forced))),
        [("a1".into(), Some(Forced::LossIn(2)))]
    );
}

#[test]
fn the_file_keeps_to_its_limit_and_gives_up_old_estimates_before_proofs() {
    let folder = tempfile::tempdir().unwrap();
    let (path, limit, corner) = (folder.path().join("a"), 64 << 10, "o15".parse().unwrap());
    let mut database = Database::open(&path, limit).unwrap();
    database.store(&position("h8"), &report_of(corner, Chances::proven(Forced::WinIn(9)))).unwrap();
    let points = || Size::STANDARD.points().filter(|point| point.row() > 1 && point.row() < 12);
    let pairs =
        points().flat_map(|first| points().filter(move |&second| second != first).map(move |second| (first, second)));
    let positions: Vec<Position> =
        pairs.take(3_000).map(|(first, second)| position(&format!("b1 {first} {second}"))).collect();
    for position in &positions {
        database.store(position, &report_of(corner, Chances::estimated(0.5))).unwrap();
    }
    let is_kept = |position| !database.recall(position).unwrap().candidates.is_empty();
    assert_eq!([&position("h8"), &positions[0], &positions[2_999]].map(is_kept), [true, false, true]);
    assert!((300..2_000).contains(&database.usage().unwrap().positions));
    drop(database);
    assert!(fs::metadata(&path).unwrap().len() <= limit);
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    drop(Database::open(&path, ROOMY).unwrap());
    let blank = fs::read(&path).unwrap();
    // The header has the format at byte 60, and the application at byte 68.
    let with = |place: usize, byte| [&blank[..place], &[byte], &blank[place + 1..]].concat();
    let text = b"Not a database, though long enough to have a header. ".repeat(9);
    for (bytes, error) in
        [(with(63, 2), DatabaseError::Newer(2)), (with(68, 1), DatabaseError::Damaged), (text, DatabaseError::Damaged)]
    {
        fs::write(&path, &bytes).unwrap();
        assert_eq!(Database::open(&path, ROOMY).err(), Some(error));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn the_sample_of_format_1_opens() {
    let (folder, sample) = (tempfile::tempdir().unwrap(), "../../testdata/desk/analysis-format-1.sqlite");
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(sample), folder.path().join("a")).unwrap();
    let database = Database::open(&folder.path().join("a"), ROOMY).unwrap();
    assert_eq!(database.recall(&position("h8 h9 j10")).unwrap().candidates.len(), 3);
    let won = position("h8 h9 i8 i9 j8 a1");
    assert_eq!(database.recall(&won).unwrap().verdict(&won), Some(Forced::WinIn(2)));
}
