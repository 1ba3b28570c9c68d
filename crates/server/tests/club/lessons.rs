use wuzi_net::wire::{Denial, Diagram, HostRequest, NewProblem, Request, Slide};
use wuzi_rules::{Point, Position, Rule, Size};
use wuzi_study::{Puzzle, PuzzleKind};

use crate::harness::World;

fn solve(world: &mut World, guest: usize, index: usize, point: Point) -> Result<(), Denial> {
    let problem = world.lobby(guest).club.problems[index].id;
    let after = world.lobby(guest).club.work.get(&(world.id(guest), problem)).map_or(0, |work| work.moves.len());
    world.ask(guest, Request::Solve { problem, after, point })
}

#[test]
fn only_the_pupil_with_the_stones_places_one_and_a_full_board_fits_a_request() {
    let mut world = World::with_host(&["Ann", "Bo"]);
    let size = Size::new(20, 20).unwrap();
    let mut diagram = Diagram::of(&Position::new(Rule::Freestyle, size)).after(&size.points().collect::<Vec<_>>());
    let (last, _) = diagram.stones.pop().unwrap();
    let slide = Some(Slide { diagram, moves: 0, marks: Vec::new(), caption: None });
    assert_eq!(world.ask(1, HostRequest::Show(slide.clone())), Err(Denial::TooLarge));
    world.host(HostRequest::Show(slide));
    world.host(HostRequest::HandStones(Some(world.id(1))));
    world.crash();
    let tries =
        [(2, last), (1, size.center()), (1, last)].map(|(guest, point)| world.ask(guest, Request::LessonStone(point)));
    assert_eq!(tries, [Err(Denial::NotYourTurn), Err(Denial::Illegal), Ok(())]);
    assert_eq!(world.lobby(2).club.lesson.as_ref().unwrap().slide.diagram.stones.len(), 400);
}

#[test]
fn the_server_judges_the_tries_and_tells_no_pupil_a_solution() {
    let mut world = World::with_host(&["Ann", "Bo"]);
    let puzzle =
        Puzzle::shipped().iter().find(|puzzle| (puzzle.kind(), puzzle.moves()) == (PuzzleKind::Fours, 2)).unwrap();
    let [a1, b2] = ["a1", "b2"].map(|point| point.parse().unwrap());
    let question = NewProblem::Question { diagram: Diagram::of(puzzle.position()), answers: vec![b2], text: None };
    assert_eq!(world.ask(0, HostRequest::AddProblems(vec![NewProblem::Puzzle("fours".into())])), Err(Denial::BadSetup));
    world.host(HostRequest::AddProblems(vec![NewProblem::Puzzle(puzzle.to_string()), question]));
    solve(&mut world, 1, 0, a1).unwrap();
    solve(&mut world, 1, 0, puzzle.solution()[0]).unwrap();
    let moves = world.lobby(1).club.work.values().next().unwrap().moves.clone();
    let position = Diagram::of(puzzle.position()).after(&moves).position().unwrap();
    let five = position.legal_moves().find(|&point| position.makes_five(point, position.to_move())).unwrap();
    solve(&mut world, 1, 0, five).unwrap();
    solve(&mut world, 1, 1, b2).unwrap();
    assert_eq!(solve(&mut world, 1, 1, a1), Err(Denial::Stale));
    world.crash();

    let club = &world.lobby(0).club;
    let work = club.problems.iter().map(|problem| &club.work[&(world.id(1), problem.id)]);
    assert_eq!(
        work.map(|work| (work.is_solved, work.wrong_tries.concat())).collect::<Vec<_>>(),
        [(true, vec![a1]), (true, vec![])]
    );
    let told_to_bo = serde_json::to_string(&world.guests[2].heard).unwrap();
    assert!(
        [puzzle.solution()[0], b2].iter().all(|point| !told_to_bo.contains(&format!("\"{point}\""))),
        "{told_to_bo}"
    );
}
