//! Going from screen to screen, and the questions on leaving.

use wuzi_net::wire::{Request, TableId};
use wuzi_ui::{
    screens::{dialogs::Confirmation, game, home, lan::lobby, setup},
    shell::{self, Section},
};
use wuzi_view::{
    lobby::{LobbyAction, Purpose},
    table::TableAction,
};

use super::{lan::table_for_two, *};
use crate::{
    lan::{EnterLobby, Lan},
    navigation::{Dialog, Navigation, Screen},
    screens::DialogAction,
};

impl Program {
    fn screen(&self) -> Screen {
        self.get::<Navigation>().screen()
    }

    pub(super) fn question(&self) -> Option<Confirmation> {
        if let Some(Dialog::Confirm(question, _)) = &self.get::<Navigation>().dialog {
            Some(question.clone())
        } else {
            None
        }
    }

    pub(super) fn reach(&mut self, screen: Screen) {
        self.until(|program| program.screen() == screen);
    }

    fn back(&mut self) -> Screen {
        self.act(shell::Action::Back);
        self.screen()
    }

    fn open(&mut self, section: Section) -> Screen {
        self.act(shell::Action::Open(section));
        self.screen()
    }
}

#[test]
fn one_click_starts_a_game_and_back_retraces_the_way_to_it() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    program.act(home::Action::Play(Mode::Friends));
    program.reach(Screen::Game(Mode::Friends));
    program.click("h8 i9");
    program.act(game::Action::Table(TableAction::Analyse));
    program.reach(Screen::Viewer);
    assert!(!program.has::<Session>());
    assert_eq!((program.back(), program.game().moves().len()), (Screen::Game(Mode::Friends), 2));

    // The choices for a game are not on the way back from it.
    program.act(game::Action::Table(TableAction::NewGame));
    assert_eq!(program.screen(), Screen::Setup(Mode::Friends));
    program.act(setup::Action::Start);
    program.reach(Screen::Game(Mode::Friends));
    assert_eq!((program.game().moves().len(), program.back(), program.back()), (0, Screen::Home, Screen::Home));
}

#[test]
fn each_section_opens_its_own_screen_and_back_from_it_leads_home() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::launch(home.path());
    for section in [Section::Play, Section::Lan, Section::Watch, Section::Learn, Section::Puzzles, Section::Study] {
        assert_eq!(program.open(section).section(), section);
        assert_eq!((program.open(Section::Games), program.back()), (Screen::Library, Screen::Home));
    }
}

#[test]
fn leaving_a_strict_game_asks_first_and_the_question_lapses_with_the_game() {
    let home = tempfile::tempdir().unwrap();
    let main = Duration::from_secs(60);
    let mut program = Program::playing(home.path(), Mode::Friends, |choices| {
        (choices.strict, choices.time) = (true, TimeControl::SuddenDeath { main })
    });
    let (game, question) = (Screen::Game(Mode::Friends), Some(Confirmation::LeaveStrictGame(wuzi_rules::Color::White)));
    program.click("h8");
    assert_eq!((program.back(), program.question()), (game, question.clone()));
    program.act(DialogAction::Confirm(false));
    assert_eq!((program.screen(), program.question(), program.ending()), (game, None, None));
    assert_eq!((program.open(Section::Puzzles), program.question()), (game, question));
    program.act(DialogAction::Confirm(true));
    assert_eq!(program.screen(), Screen::Puzzles);
    assert_eq!(program.saved_games()[0].summary.result.as_ref().unwrap().winner, Some(wuzi_rules::Color::Black));

    program.begin(Begin::New(Mode::Friends));
    program.click("h8");
    program.back();
    program.skip(2 * main);
    assert_eq!((program.screen(), program.question()), (game, None));
}

#[test]
fn closing_the_window_asks_about_a_strict_game_and_then_ends_the_program() {
    let home = tempfile::tempdir().unwrap();
    let mut program = Program::playing(home.path(), Mode::Friends, |choices| choices.strict = true);
    program.click("h8");
    program.send(bevy::window::WindowCloseRequested { window: Entity::PLACEHOLDER });
    program.until(|program| program.question().is_some());
    assert_eq!(program.0.should_exit(), None);
    program.act(DialogAction::Confirm(true));
    program.until(|program| program.0.should_exit() == Some(AppExit::Success));
    assert!(program.saved_games()[0].summary.result.is_some());
}

#[test]
fn a_host_can_study_while_waiting_and_is_called_to_the_game() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut host = Program::enter(homes[0].path(), "Ann", EnterLobby::Host);
    assert_eq!(host.screen(), Screen::Lobby);
    host.act(lobby::Action::Lobby(LobbyAction::ChooseRules(Purpose::Open)));
    assert_eq!(host.screen(), Screen::Setup(Mode::Lan));
    host.act(setup::Action::Start);
    host.reach(Screen::Table);
    for (section, screen) in [
        (Section::Games, Screen::Library),
        (Section::Study, Screen::Viewer),
        (Section::Lan, Screen::Table),
        (Section::Puzzles, Screen::Puzzles),
    ] {
        assert_eq!((host.open(section), host.question()), (screen, None));
    }

    let guest = Program::enter(homes[1].path(), "小波", host.invitation());
    guest.get::<Lan>().request(Request::Sit(TableId(1)));
    host.reach(Screen::Game(Mode::Lan));
    // Nobody gets to the analysis board from a running game without giving it up.
    assert_eq!(
        (host.open(Section::Study), host.question()),
        (Screen::Game(Mode::Lan), Some(Confirmation::LeaveLanGame))
    );
}

#[test]
fn back_gets_up_from_a_table_and_only_a_local_game_or_closing_ends_the_stay_in_a_lobby() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut host, mut guest) = table_for_two(&homes);
    host.act(lobby::Action::Leave);
    assert_eq!(host.question(), Some(Confirmation::CloseLobby { games: 1 }));
    host.act(DialogAction::Confirm(false));

    assert_eq!((guest.back(), guest.question()), (Screen::Game(Mode::Lan), Some(Confirmation::LeaveLanGame)));
    guest.act(DialogAction::Confirm(true));
    guest.until(|guest| !guest.has::<Session>());
    host.until(|host| host.ending() == Some((Some(Seat::First), Ending::Left)));
    assert_eq!((guest.screen(), guest.back(), guest.has::<Lan>()), (Screen::Lobby, Screen::Home, true));

    guest.act(home::Action::Play(Mode::Friends));
    assert_eq!((guest.question(), guest.has::<Lan>()), (Some(Confirmation::LeaveLobby), true));
    guest.act(DialogAction::Confirm(true));
    guest.reach(Screen::Game(Mode::Friends));
    assert!(!guest.has::<Lan>());
}
