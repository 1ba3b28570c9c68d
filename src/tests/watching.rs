//! What a spectator gets: commentary, guesses, and the replay of a win.

use wuzi_ui::{board::Click, screens::game};

use super::*;
use crate::{board::BoardClick, coach::Spectating, navigation::Screen};

fn watching(home: &Path) -> Program {
    Program::playing(home, Mode::Watch, |choices| {
        (choices.entrants, choices.games) = ([Character::Rat, Character::Rabbit].map(Contender::Character).into(), 1)
    })
}

#[test]
fn a_watched_game_is_observed_and_its_win_is_replayed_once() {
    let home = tempfile::tempdir().unwrap();
    let mut program = watching(home.path());
    program.until(|program| program.get::<Viewing>().is_replaying);
    let (moves, observed) = (program.game().moves().len(), &program.get::<Spectating>().observed);
    assert_eq!(observed.len(), moves + 1);
    assert!(matches!(observed[moves].remark, Some((_, wuzi_study::Remark::Five))));
    assert_eq!(program.get::<Viewing>().looking_back, program.get::<Session>().perspective().winning_combination());
    program.until(|program| program.get::<Viewing>().looking_back.is_none());
    program.until(|program| program.get::<Spectating>().observed[..moves].iter().all(|it| it.assessment.is_some()));
    program.skip(Duration::from_secs(10));
    assert!(!program.get::<Viewing>().is_replaying);
}

#[test]
fn the_game_waits_for_a_guess_and_then_scores_it() {
    let home = tempfile::tempdir().unwrap();
    let mut program = watching(home.path());
    program.act(game::Action::Guess(true));
    let moves = program.game().moves().len();
    for _ in 0..20 {
        std::thread::yield_now();
        program.skip(Duration::from_secs(5));
    }
    assert_eq!(program.game().moves().len(), moves);
    let click = Click { point: "a1".parse().unwrap(), is_by_mouse: true };
    program.send(BoardClick { screen: Screen::Game(Mode::Watch), click });
    program.until(|program| program.game().moves().len() > moves);
    let guessing = program.get::<Spectating>().guessing.clone().unwrap();
    assert_eq!(
        (guessing.count, guessing.points, guessing.last.unwrap().played),
        (1, 0, program.game().stones()[moves])
    );
}

#[test]
fn nobody_with_a_seat_gets_commentary() {
    let homes = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let [host, guest, alone] = homes;
    let lan_homes = [host, guest];
    let (host, guest) = lan::table_for_two(&lan_homes);
    let mut player = Program::playing(alone.path(), Mode::Computer, |_| {});
    player.click("h8");
    assert!([host, guest, player].iter().all(|program| program.get::<Spectating>().observed.is_empty()));
}
