//! Records that are positions to solve.

use wuzi_record::{Filter, GameStore, Summary};

use crate::*;

const PROBLEMS: &str = include_str!("../../../../testdata/problems.sgf");

#[test]
fn a_problem_opens_and_is_listed_without_its_solution() {
    let problems = read(PROBLEMS, "problems.sgf").unwrap();
    assert!(problems.has_problems());
    for (number, record) in (1..).zip(problems.records()) {
        let summary = Summary::of(&record);
        assert_eq!(record.initial_node(), Record::ROOT);
        assert!(summary.is_listed_by_title());
        assert_eq!(summary.title, format!("Problem {number}"));
        assert_eq!(summary.stones().count(), record.view_at(Record::ROOT).stones.len());
        assert_eq!(record.info.file_stem(), format!("wuzi-Problem-{number}"));
    }
    assert_eq!(problems.search("problem 2"), [1]);
}

#[test]
fn a_saved_problem_is_found_by_its_title() {
    let home = tempfile::tempdir().unwrap();
    let store = GameStore::new(home.path().into());
    store.save("a", &one("(;GN[Ladder]AB[hh])")).unwrap();
    let mut filter = Filter::default();
    filter.text = "ladder".into();
    assert_eq!(filter.apply(&store.list().unwrap().games), [0]);
}

#[test]
fn problems_libraries_and_games_each_open_at_their_own_node() {
    for (text, is_problem, depth) in [
        ("(;AB[hh];W[ii];B[jj])", true, 0),
        ("(;PB[Black]PW[White]RE[B+]AB[hh];W[ii])", true, 0),
        ("(;GN[From a game]PB[Ann]PW[Bo]AB[hh];W[ii])", true, 0),
        ("(;GN[Two nodes];AB[hh];AW[ii];B[jj])", true, 2),
        ("(;AB[hh]C[Win];AB[ii]C[The answer])", true, 0),
        ("(;PB[Ann]PW[Bo]AB[hh];W[ii])", false, 1),
        ("(;GN[Final]PB[Ann]PW[Bo]RE[W+]AB[hh];W[ii])", false, 1),
        ("(;WZG[fouls:blocked]AB[hh]PL[W];W[ii])", false, 1),
        ("(;GN[Opening];B[hh];AW[aa];W[ii])", false, 3),
        ("(;B[hh](;W[ii])(;W[ih]))", false, 0),
    ] {
        let record = one(text);
        let found = (record.problem_node().is_some(), record.path_to(record.initial_node()).len() - 1);
        assert_eq!(found, (is_problem, depth), "{text}");
    }
}
