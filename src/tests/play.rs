//! Games at the window's own table.

use super::*;

#[test]
fn the_computer_answers_and_a_takeback_undoes_both_moves() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Computer, |_| {});
    program.click("h8 a1");
    assert_eq!(program.get::<Viewing>().rejection.clone().unwrap().1, Rejection::Refused(Refusal::NotYourTurn));
    program.await_person();
    assert_eq!(program.game().moves().len(), 2);
    program.intend(Intent::TakeBack);
    assert_eq!(program.game().moves(), []);
}

#[test]
fn a_search_that_is_overtaken_plays_no_move() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Computer, |choices| choices.level = Level::HIGHEST);
    program.click("h8");
    program.intend(Intent::TakeBack);
    program.click("a1");
    program.0.world_mut().resource_mut::<Settings>().choices_mut(Mode::Computer).level = Level::LOWEST;
    program.begin(Begin::New(Mode::Computer));
    program.click("o15");
    program.await_person();
    let stones = program.game().stones();
    assert!(stones.len() == 2 && stones[0].distance(stones[1]) <= 4, "{stones:?}");
}

#[test]
fn dropping_a_task_stops_its_search() {
    let home = tempfile::tempdir().unwrap();
    let program = Program::launch(home.path());
    let (sender, flags) = mpsc::channel();
    let task = AiTask::spawn(program.get(), move |stop| sender.send(stop));
    let stop = flags.recv_timeout(TIMEOUT).unwrap();
    assert!(!stop.is_raised());
    drop(task);
    assert!(stop.is_raised());
}

#[test]
fn two_computers_finish_a_game_and_a_rematch_changes_seats() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Watch, |choices| {
        (choices.entrants, choices.games) = ([Character::Rabbit, Character::Rat].map(Contender::Character).into(), 1)
    });
    assert!(program.game().setup().stones.len() >= 3, "a balanced opening");
    program.until(|program| program.ending().is_some());
    let (seats, setup) = (program.get::<Session>().seats.clone(), program.game().setup().clone());
    program.0.world_mut().resource_mut::<Settings>().choices_mut(Mode::Watch).rule = Rule::Renju;
    program.begin(Begin::Rematch);
    assert_eq!(program.game().setup(), &setup);
    assert_eq!((&program.get::<Session>().seats.first, program.ending()), (&seats.second, None));
}

#[test]
fn a_hint_blocks_a_four_and_lasts_one_turn() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |_| {});
    program.click("h8 g8 i8 a1 j8 a3 k8");
    program.intend(Intent::Hint);
    program.until(|program| program.get::<Hint>().state() != HintState::Searching);
    let block = Command::Act { turn: program.game().turn(), action: Action::Place("l8".parse().unwrap()) };
    assert_eq!(program.get::<Hint>().state(), HintState::Ready(block));
    program.click("l8");
    assert!(!program.get::<Hint>().is_asked());
}

#[test]
fn a_person_is_told_why_the_only_block_is_closed() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |choices| choices.rule = Rule::Renju);
    program.click("h8g6f6g5f7g4h7g3g2a1 g7");
    let Some((_, Rejection::Refused(Refusal::Action(reason)))) = program.get::<Viewing>().rejection.clone() else {
        panic!()
    };
    assert!(matches!(reason, BadAction::Illegal(IllegalMove::Forbidden(_))));
}

#[test]
fn a_click_claims_only_once_the_player_has_said_so() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |choices| {
        (choices.rule, choices.fouls) = (Rule::Renju, FoulPolicy::Claimed)
    });
    program.click(&format!("{BEFORE_A_FOUL} j8 j8"));
    assert_eq!(program.ending(), None);
    program.intend(Intent::Claim(true));
    program.click("j8");
    assert!(matches!(program.ending(), Some((Some(Seat::Second), Ending::Foul(_)))));
}

#[test]
fn two_people_are_asked_before_a_takeback_or_a_draw() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |_| {});
    program.click("h8 h9");
    program.intend(Intent::TakeBack);
    assert_eq!(program.game().moves().len(), 2);
    program.intend(Intent::Answer(true));
    assert_eq!(program.game().moves().len(), 1);
    program.intend(Intent::OfferDraw);
    program.intend(Intent::Answer(true));
    assert_eq!(program.ending(), Some((None, Ending::Agreement)));
}

#[test]
fn the_computer_declines_an_early_draw() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Computer, |choices| choices.side = Side::Second);
    program.await_person();
    program.intend(Intent::OfferDraw);
    assert!(program.game().proposal().is_some());
    program.until(|program| program.game().proposal().is_none());
    assert_eq!(program.ending(), None);
}

#[test]
fn a_flag_falls_by_itself_but_not_while_the_game_is_left() {
    let home = tempfile::tempdir().unwrap();
    let main = Duration::from_secs(600);
    let mut program =
        Program::playing(home.path(), Mode::Friends, |choices| choices.time = TimeControl::SuddenDeath { main });
    program.click("h8");
    program.skip(main / 2);
    program.send(Leave);
    program.skip(10 * main);
    program.begin(Begin::Continue(Mode::Friends));
    program.skip(main / 10);
    assert_eq!(program.ending(), None);
    program.skip(main / 2);
    assert_eq!(program.ending(), Some((Some(Seat::First), Ending::Time)));
}

#[test]
fn a_strict_game_gives_no_help_and_is_lost_by_leaving_but_not_by_a_crash() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |choices| choices.strict = true);
    program.click("h8");
    program.intend(Intent::Hint);
    program.intend(Intent::TakeBack);
    assert!(!program.get::<Hint>().is_asked() && program.game().proposal().is_none());

    program = Program::launch(home.path());
    program.begin(Begin::Continue(Mode::Friends));
    assert_eq!((program.game().moves().len(), program.ending()), (1, None));
    program.send(Leave);
    program.begin(Begin::Continue(Mode::Friends));
    assert_eq!(program.ending(), Some((Some(Seat::First), Ending::Left)));
}

#[test]
fn a_crash_at_any_opening_step_resumes_at_that_step() {
    for (&protocol, choice) in
        Protocol::ALL.iter().flat_map(|protocol| [(protocol, Action::Keep), (protocol, Action::ThirdWay)])
    {
        let home = tempfile::tempdir().unwrap();
        let mut program = Program::playing(home.path(), Mode::Friends, |choices| {
            (choices.rule, choices.protocol) = (Rule::Renju, protocol)
        });
        while !program.game().opening().steps_left().is_empty() {
            let turn = program.game().turn();
            program.answer(choice);
            let before = program.game().clone();
            assert_ne!(before.turn(), turn);
            program = Program::launch(home.path());
            assert!(program.get::<SavedGames>().unfinished(Mode::Friends).is_some());
            program.begin(Begin::Continue(Mode::Friends));
            assert_eq!(program.game(), &before);
        }
    }
}

#[test]
fn a_person_gets_through_every_protocol_against_the_computer_from_either_seat() {
    for (&protocol, side) in
        Protocol::ALL.iter().flat_map(|protocol| [(protocol, Side::First), (protocol, Side::Second)])
    {
        let home = tempfile::tempdir().unwrap();
        let mut program = Program::playing(home.path(), Mode::Computer, |choices| {
            (choices.protocol, choices.side) = (protocol, side)
        });
        while program.game().moves().len() < 7 {
            program.await_person();
            program.answer(Action::ThirdWay);
            assert_eq!(program.get::<Viewing>().rejection, None);
        }
    }
}

#[test]
fn settings_survive_and_any_named_start_makes_a_game() {
    let home = tempfile::tempdir().unwrap();
    for &protocol in Protocol::ALL {
        let program = Program::playing(home.path(), Mode::Friends, |choices| {
            (choices.protocol, choices.start) = (protocol, Start::Named("I13".parse().unwrap()));
            choices.time = TimeControl::Fischer { main: Duration::from_secs(60), increment: Duration::from_secs(2) };
        });
        assert_eq!(program.game().named_opening().is_none(), matches!(protocol, Protocol::Pro | Protocol::LongPro));
        assert_eq!(Program::launch(home.path()).get::<Settings>(), program.get::<Settings>());
    }
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_reported() {
    let game = include_str!("../../testdata/format-1/current/friends.json");
    for (file, text, cause) in [
        (File::Settings, "version = 1\nsound = 3".into(), "line 2: invalid type"),
        (File::Settings, "version = 2".into(), "format 2"),
        (File::Settings, "version = 1\n[watch]\nsize = [5, 5]".into(), "[watch]: a board is square"),
        (File::Settings, String::new(), "version"),
        (File::Game(Mode::Friends), game[..game.len() / 2].into(), "EOF"),
        (File::Game(Mode::Friends), game.replace("h9", "h8"), "event 1 cannot have happened: it is occupied"),
        (File::Game(Mode::Computer), game.into(), "another kind of game"),
    ] {
        let home = tempfile::tempdir().unwrap();
        wuzi_record::write_atomically(
            &Storage::new(wuzi_record::Folders::within(home.path().into())).path(file),
            text.as_bytes(),
        )
        .unwrap();
        let mut program = Program::playing(home.path(), Mode::Friends, |choices| choices.strict = true);
        program.click("h8");
        let alerts = program.alerts();
        assert!(alerts.len() == 1 && alerts[0].contains(cause), "{alerts:?}");
        let folder = program.get::<Storage>().path(file).parent().unwrap().to_owned();
        let mut files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        assert!(files.any(|kept| alerts[0].contains(kept.to_str().unwrap())
            && fs::read_to_string(kept).is_ok_and(|kept| kept == text)));
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    fs::write(home.path().join("current"), "a file in the folder's place").unwrap();
    program.begin(Begin::New(Mode::Friends));
    program.click("h8 h9 h10");
    let alerts = program.alerts();
    assert!(
        alerts.len() == 1 && alerts[0].starts_with(&program.get::<Localizer>().get("notice-unsaved")),
        "{alerts:?}"
    );
    assert_eq!(program.game().moves().len(), 3);
}
