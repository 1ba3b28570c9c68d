//! The rating, profiles, outside engines and series.

use wuzi_arena::classic::Profile;
use wuzi_table::Fault;
use wuzi_ui::screens::{game, viewer};
use wuzi_view::table::TableAction;

use super::{records::record_in, *};
use crate::{
    ai::Watching,
    opponents::{PlayerRating, Series},
    records::FileCommand,
    roster::Roster,
};

#[test]
fn only_games_without_help_are_rated() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    for help in [
        None,
        Some(Intent::Hint.into()),
        Some(Intent::TakeBack.into()),
        Some(game::Action::Table(TableAction::Analyse)),
    ] {
        program.begin(Begin::New(Mode::Computer));
        program.click("h8");
        program.await_person();
        if let Some(help) = help {
            program.act(help);
        }
        // A restart must not forget the help.
        program = Program::launch(home.path());
        program.begin(Begin::Continue(Mode::Computer));
        program.intend(Intent::Resign(Seat::First));
        assert_eq!(Program::launch(home.path()).get::<PlayerRating>().rating.games().len(), 1);
    }
}

#[test]
fn a_round_robin_runs_by_itself_and_goes_on_after_a_crash() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.get_mut::<Settings>().speed = Speed::Full;
    let choices = program.get_mut::<Settings>().into_inner().choices_mut(Mode::Watch);
    choices.entrants = vec![
        Contender::Character(Character::Rabbit),
        Contender::Classic(String::new()),
        Contender::Character(Character::Goat),
    ];
    choices.games = 2;
    program.begin(Begin::New(Mode::Watch));
    program.until(|program| program.get::<Series>().tournament.played() == 2);
    program = Program::launch(home.path());
    program.begin(Begin::Continue(Mode::Watch));
    program.until(|program| program.get::<Series>().tournament.next_pairing().is_none());

    let (series, store) = (program.get::<Series>(), program.get::<Storage>().games());
    for (pairing, winner) in series.tournament.results() {
        let result = record_in(&store.path_of(&series.id_of(pairing.number))).info.result.unwrap();
        assert_eq!(result.winner, winner.map(|seat| program.game().color_of(seat)));
    }
    assert_eq!(program.saved_games().len(), 6);
    assert!(Seat::ALL.iter().all(|&seat| !program.get::<Watching>().opinion(seat).curve.is_empty()));
}

#[test]
fn a_step_is_one_move_and_a_seat_can_be_taken_over() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Watch, |choices| {
        (choices.entrants, choices.games, choices.start) =
            (vec![Contender::Character(Character::Rabbit); 2], 1, Start::Empty)
    });
    program.get_mut::<Settings>().speed = Speed::Full;
    program.get_mut::<Watching>().is_stepping = true;
    program.until(|program| program.game().is_paused());
    assert_eq!(program.game().moves().len(), 1);
    program.begin(Begin::TakeOver(Seat::Second));
    program.answer(Action::Keep);
    program.await_person();
    assert_eq!((program.get::<Session>().mode, program.game().moves().len()), (Mode::Computer, 3));
}

#[test]
fn only_an_engine_that_was_added_is_run_and_one_that_fails_loses() {
    let home = tempfile::tempdir().unwrap();
    let engine = home.path().join("pbrain-missing");
    let mut program = Program::playing(home.path(), Mode::Computer, |choices| {
        choices.set_entrant(0, Contender::External(engine.clone()))
    });
    program.click("h8");
    let unfinished = record_in(&program.saved_games()[0].path);
    assert!(!unfinished.info.origin.seats.contains(home.path().to_str().unwrap()));
    program.await_person();
    assert_eq!(program.ending(), Some((Some(Seat::First), Ending::Forfeit(Fault::Crashed))));

    let resume = Begin::Resume { record: Box::new(unfinished), id: None, is_assisted: false };
    program.send(resume.clone());
    assert!(program.ending().is_some() && format!("{:?}", program.get::<Notices>().alerts).contains("pbrain-missing"));
    program.get_mut::<Settings>().engines.push(engine);
    program.begin(resume);
}

#[test]
fn profiles_are_files_with_safe_names_and_a_bad_one_names_its_field() {
    let home = tempfile::tempdir().unwrap();
    let (mut program, mut deep) = (Program::launch(home.path()), Profile::default());
    deep.set_depth(7);
    let names = program.0.world_mut().resource_scope(|world, mut roster: Mut<Roster>| {
        let storage = world.resource::<Storage>();
        let names = ["../进攻", "进攻", "NUL", "gone"].map(|name| roster.add(name, deep.clone(), storage));
        roster.set_aside("gone", storage);
        (names, roster.rename("进攻 2", "防守", storage))
    });
    assert_eq!(names, (["进攻", "进攻 2", "Classic NUL", "gone"].map(String::from), "防守".into()));
    program.0.update();
    fs::write(home.path().join("profiles/bad.toml"), "format = 1\ndepth = 99").unwrap();
    program = Program::launch(home.path());
    assert_eq!(program.get::<Roster>().names().collect::<Vec<_>>(), ["Classic NUL", "进攻", "防守"]);
    assert_eq!(program.get::<Roster>().profile("防守"), deep);
    assert!(format!("{:?}", program.get::<Notices>().alerts).contains("depth"));
}

#[test]
fn beating_a_level_makes_the_next_one_the_opponent_and_losing_does_not() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Computer, |choices| choices.level = Level::LOWEST);
    for (loser, next) in [(Seat::First, Character::Rabbit), (Seat::Second, Character::Goat)] {
        program.begin(Begin::New(Mode::Computer));
        program.click("h8");
        program.send(crate::session::GameCommand(wuzi_table::Actor::Seat(loser), Command::Resign));
        assert_eq!(program.get::<Settings>().choices(Mode::Computer).entrant(0), Contender::Character(next));
    }
}

/// Plays a move against the computer, leaves, and returns the game's file.
fn leave_a_game(program: &mut Program) -> std::path::PathBuf {
    program.begin(Begin::New(Mode::Computer));
    program.click("h8");
    program.await_person();
    let path = program.get::<Storage>().games().path_of(&program.get::<Session>().metadata.file.id());
    program.send(Leave);
    path
}

fn resume(program: &mut Program, path: &Path) {
    program.send(Leave);
    program.order(FileCommand::Resume(path.into()));
    program.until(Program::has::<Session>);
    program.0.update();
}

fn rated_games(program: &Program) -> usize {
    program.get::<PlayerRating>().rating.games().len()
}

#[test]
fn a_game_that_was_analysed_from_my_games_is_unrated_even_after_a_restart() {
    for (look, rated) in [
        (viewer::Action::ChooseTab(viewer::Tab::Moves), 1),
        (viewer::Action::ChooseTab(viewer::Tab::Analysis), 0),
        (viewer::Action::Review(viewer::ReviewAction::Start), 0),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut program = Program::launch(home.path());
        let earlier = leave_a_game(&mut program);
        leave_a_game(&mut program);
        program.order(FileCommand::Open(earlier.clone()));
        program.0.update();
        program.act(look);

        let mut program = Program::launch(home.path());
        resume(&mut program, &earlier);
        assert_eq!(program.get::<Session>().metadata.assisted, rated == 0);
        program.intend(Intent::Resign(Seat::First));
        assert_eq!(rated_games(&program), rated);
    }
}

#[test]
fn a_game_that_two_windows_finish_is_rated_once() {
    let home = tempfile::tempdir().unwrap();
    let mut windows = [(); 2].map(|()| Program::launch(home.path()));
    let path = leave_a_game(&mut windows[0]);
    for window in &mut windows {
        resume(window, &path);
    }
    for window in &mut windows {
        window.intend(Intent::Resign(Seat::First));
        window.0.update();
    }
    let shown = windows
        .each_ref()
        .map(|window| (rated_games(window), window.get::<PlayerRating>().latest.as_ref().unwrap().1.rating.is_some()));
    assert_eq!((shown, rated_games(&Program::launch(home.path()))), ([(1, true), (1, false)], 1));
}

#[test]
fn a_win_earns_its_stars_once_and_they_outlast_a_restart() {
    use wuzi_view::stars::Star;
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    for (side, guided, new) in [
        (Side::First, true, vec![Star::Win]),
        (Side::First, true, vec![]),
        (Side::Second, false, vec![Star::White, Star::Unaided]),
    ] {
        let choices = program.get_mut::<Settings>().into_inner().choices_mut(Mode::Computer);
        (choices.entrants, choices.side, choices.guided) = (vec![Contender::Character(Character::Snake)], side, guided);
        program.begin(Begin::New(Mode::Computer));
        let computer = !program.get::<Session>().perspective().sole_person().unwrap();
        program.send(crate::session::GameCommand(wuzi_table::Actor::Seat(computer), Command::Resign));
        let (_, reward) = program.get::<PlayerRating>().latest.clone().unwrap();
        assert_eq!((reward.new_stars, reward.rating.is_some()), (new, !guided));
    }
    let program = Program::launch(home.path());
    let player = program.get::<PlayerRating>();
    assert_eq!((player.stars.of(Character::Snake), player.rating.games()[0].opponent()), ([true; 3], Character::Snake));
}
