//! A club night between windows, on loopback.

use std::sync::Arc;

use bevy::window::FileDragAndDrop;
use wuzi_club::{BoardId, Change, Format, GameResult, Regulations};
use wuzi_net::{
    ClubState,
    wire::{HostRequest, Request},
};
use wuzi_ui::screens::{game, lan::dialog, setup};
use wuzi_view::{
    lobby::{ClubDialog, Document, GameForm, LobbyAction, Projection, Question, Tab, TournamentForm, TournamentPage},
    table::TableAction,
};

use super::{lan::table_for_two, *};
use crate::{
    board::BoardClick,
    club::Forms,
    lan::{EnterLobby, Lan, LanError},
    navigation::{Navigate, Navigation, Screen},
    records::{SaveDialog, Viewer},
};

impl Program {
    fn club(&self) -> &ClubState {
        &self.lobby().unwrap().club
    }

    fn request(&mut self, request: HostRequest) {
        self.act(LobbyAction::from(request));
    }

    fn submit_with_rules(&mut self, form: ClubDialog) {
        self.act(dialog::Action::Accept(form));
        self.reach(Screen::Setup(Mode::Lan));
        self.act(setup::Action::Start);
        self.until(|program| program.get::<Navigation>().screen().is_lan());
    }

    fn click_in_class(&mut self, point: &str) {
        let click = wuzi_ui::board::Click { point: point.parse().unwrap(), is_by_mouse: true };
        self.send(BoardClick { screen: Screen::Class, click });
    }

    fn exported(&mut self, document: Document, folder: &Path) -> Vec<u8> {
        let path = folder.join("export").with_extension(document.extension());
        let target = path.clone();
        self.0.insert_resource(SaveDialog(Arc::new(move |_, _| Ok(Some(target.clone())))));
        self.get_mut::<Notices>().toast = None;
        self.act(LobbyAction::Export(document));
        self.until(|program| program.get::<Notices>().toast.is_some());
        fs::read(path).unwrap()
    }
}

fn classroom(homes: &[tempfile::TempDir; 3]) -> [Program; 3] {
    let mut host = Program::enter(homes[0].path(), "Ms Li", EnterLobby::Host);
    let [ann, bo] =
        [(1, "=Ann"), (2, "小波")].map(|(home, name)| Program::enter(homes[home].path(), name, host.invitation()));
    host.until(|host| host.lobby().unwrap().people.len() == 3);
    [host, ann, bo]
}

fn homes<const N: usize>() -> [tempfile::TempDir; N] {
    [(); N].map(|()| tempfile::tempdir().unwrap())
}

#[test]
fn a_tournament_outlives_its_host_and_its_files_have_the_corrected_result() {
    let homes = homes();
    let [mut host, mut ann, mut bo] = classroom(&homes);
    let regulations = Regulations::new(Format::Swiss { rounds: 1 });
    host.submit_with_rules(ClubDialog::Tournament(TournamentForm {
        name: Some("Cup".into()),
        regulations,
        started_rounds: 0,
    }));
    host.act(LobbyAction::Show(Tab::Tournament(Some(TournamentPage::Players))));
    host.request(HostRequest::PairRound);
    assert_eq!(host.get::<Lan>().tab, Some(Tab::Tournament(None)));
    host.request(HostRequest::ChangeTournament(Change::Start));
    ann.see_moves(0);
    bo.see_moves(0);
    let (first, second) = if ann.get::<Session>().perspective().awaited_person().is_some() {
        (&mut ann, &mut bo)
    } else {
        (&mut bo, &mut ann)
    };
    first.click("h8");
    second.see_moves(1);
    second.intend(Intent::Resign(Seat::Second));
    host.until(|host| host.club().tournament.as_ref().is_some_and(|state| state.tournament.is_finished()));
    host.request(HostRequest::ChangeTournament(Change::Result(BoardId { round: 0, board: 0 }, Some(GameResult::Draw))));
    host.until(|host| host.club().tournament.as_ref().unwrap().tournament.standings()[1].place == 1);

    let bind = host.get::<Lan>().hosting.as_ref().unwrap().reach.addresses[0].parse().unwrap();
    drop(host);
    host = Program::launch(homes[0].path());
    host.get_mut::<LanConnect>().host_options.bind = bind;
    host.send(EnterLobby::Host);
    host.until(|host| host.lobby().is_some_and(|lobby| lobby.club.tournament.is_some()));
    let table = String::from_utf8(host.exported(Document::CrossTable { is_pdf: false }, homes[0].path())).unwrap();
    assert!(
        table.starts_with("\u{feff}No.,Name,Points,R1,")
            && table.contains(",'=Ann,0.5,")
            && table.contains(",小波,0.5,"),
        "{table}"
    );
    let games = String::from_utf8(host.exported(Document::Games, homes[0].path())).unwrap();
    assert!(["EV[Cup]", "RO[1]", "RE[0]", "B[hh]"].iter().all(|part| games.contains(part)), "{games}");
    assert!(host.exported(Document::Pairings { round: 0, is_pdf: true }, homes[0].path()).starts_with(b"%PDF"));
}

#[test]
fn a_host_who_crashed_with_an_unsaved_lesson_hosts_the_tournament_again_unasked() {
    let home = tempfile::tempdir().unwrap();
    let mut host = Program::enter(home.path(), "Ms Li", EnterLobby::Host);
    let regulations = Regulations::new(Format::Swiss { rounds: 1 });
    host.submit_with_rules(ClubDialog::Tournament(TournamentForm {
        name: Some("Cup".into()),
        regulations,
        started_rounds: 0,
    }));
    let reconnect_file = home.path().join("lan/player-1.json");
    host.until(|_| fs::read_to_string(&reconnect_file).is_ok_and(|text| text.contains("seen")));
    let bind = host.get::<Lan>().hosting.as_ref().unwrap().reach.addresses[0].parse().unwrap();
    drop(host);
    fs::create_dir_all(home.path().join("current")).unwrap();
    fs::write(home.path().join("current/unsaved.sgf"), "(;GM[4];B[hh];W[ii])").unwrap();

    host = Program::launch(home.path());
    host.get_mut::<LanConnect>().host_options.bind = bind;
    assert!(host.rejoin());
    host.until(|host| host.lobby().is_some_and(|lobby| lobby.club.tournament.is_some()));
    host.reach(Screen::Lobby);
    assert_eq!(host.get::<Viewer>().editor.record().main_moves().count(), 2);
}

#[test]
fn a_lesson_reaches_every_screen_and_a_pupils_stone_reaches_the_teachers_board() {
    let homes = homes();
    let [mut host, mut ann, mut bo] = classroom(&homes);
    bo.send(Navigate::Section(Screen::Puzzles));
    host.act(LobbyAction::Teach(true));
    for point in parse_moves("h8 a1 i8 a2 j8 a4").unwrap() {
        host.get_mut::<Viewer>().editor.play(point).unwrap();
    }
    let has_stones =
        |count| move |program: &Program| program.club().lesson.as_ref().is_some_and(|it| it.slide.moves == count);
    host.until(has_stones(6));
    host.act(LobbyAction::SetOwnProblem);
    host.until(|host| host.club().problems.len() == 1);
    host.request(HostRequest::HandStones(Some(ann.lobby().unwrap().me)));
    ann.until(|ann| ann.club().lesson.as_ref().is_some_and(|lesson| lesson.holder.is_some()));
    bo.reach(Screen::Class);
    bo.click_in_class("o15");
    ann.click_in_class("k8");
    host.until(|host| host.get::<Viewer>().editor.depth() == 7);
    assert_eq!(host.get::<Viewer>().editor.view().stones[6].point, "k8".parse().unwrap());
    bo.until(has_stones(7));

    host.act(LobbyAction::Teach(false));
    bo.until(|bo| bo.club().lesson.is_none());
    bo.click_in_class("o15");
    host.until(|host| host.club().work.values().any(|work| work.wrong_tries.len() == 1));
    host.request(HostRequest::ClearProblems);
    bo.reach(Screen::Lobby);
}

#[test]
fn a_class_list_in_a_chinese_encoding_is_shown_before_it_is_added() {
    let homes = homes();
    let [mut host, _ann, mut bo] = classroom(&homes);
    host.0.insert_resource(Localizer::new(Some(wuzi_text::Language::Chinese)));
    // "姓名", "小波" and twice "张伟", in GBK.
    let path_buf = homes[0].path().join("class.CSV");
    fs::write(&path_buf, b"\xd0\xd5\xc3\xfb\r\n\xd0\xa1\xb2\xa8\r\n\xd5\xc5\xce\xb0\r\n\xd5\xc5\xce\xb0\r\n").unwrap();
    host.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    host.until(|host| host.get::<Forms>().open.is_some());
    let form = host.get::<Forms>().open.clone().unwrap();
    assert!(matches!(&form, ClubDialog::Confirm(confirm) if confirm.lines[0] == "小波、张伟、张伟 2"), "{form:?}");
    host.act(dialog::Action::Accept(form));
    bo.until(|bo| bo.club().roster.name_of(bo.lobby().unwrap().me).is_some());
    assert_eq!((bo.club().roster.members.len(), bo.club().members.len()), (3, 0));
}

#[test]
fn the_host_arranges_a_handicap_game_and_projects_it() {
    let homes = homes();
    let [mut host, mut ann, bo] = classroom(&homes);
    let players = Some(wuzi_table::BySeat { first: ann.lobby().unwrap().me, second: bo.lobby().unwrap().me });
    let minutes = Some(wuzi_table::BySeat { first: 10, second: 3 });
    host.submit_with_rules(ClubDialog::Game(GameForm { players, uses_position: false, handicap: 2, minutes }));
    ann.until(|ann| {
        ann.has::<Session>() && ann.game().time_left(Seat::First, Duration::ZERO) > Some(Duration::from_mins(9))
    });
    assert_eq!(ann.game().time_left(Seat::Second, Duration::ZERO), Some(Duration::from_mins(3)));
    host.act(LobbyAction::Project(Projection::Wall));
    host.until(|host| {
        host.club().wall.values().any(|(game, _)| game.black.len() == 2 && game.awaited == Some(Seat::First))
    });
    assert_eq!(host.get::<Navigation>().screen(), Screen::Projector);
    host.send(Navigate::Back);
    host.reach(Screen::Lobby);
}

#[test]
fn a_playing_host_looks_after_the_room_and_a_review_keeps_the_seat_for_a_rematch() {
    let homes = homes();
    let (mut host, mut guest) = table_for_two(&homes);
    host.act(LobbyAction::ShowLobby);
    host.reach(Screen::Lobby);
    host.act(dialog::Action::Accept(ClubDialog::Ask(Question::Announcement, "Last game".into())));
    guest.until(|guest| guest.get::<Lan>().banner(guest.get::<Localizer>()).as_deref() == Some("Last game"));
    host.send(Navigate::Back);
    host.reach(Screen::Game(Mode::Lan));

    guest.intend(Intent::Resign(Seat::Second));
    guest.until(|guest| guest.ending().is_some());
    guest.send(Begin::Rematch);
    guest.act(game::Action::Table(TableAction::Review));
    guest.reach(Screen::Viewer);
    // The server has had anything that going there sent, once it answers this.
    guest.act(LobbyAction::Send(Request::Rename("Bo".parse().unwrap())));
    host.until(|host| host.lobby().unwrap().people.values().any(|person| person.name.as_str() == "Bo"));
    assert!(host.lobby().unwrap().my_table().unwrap().ready.second);
    host.send(Begin::Rematch);
    guest.reach(Screen::Game(Mode::Lan));
    assert_eq!(guest.ending(), None);
}

#[test]
fn a_blank_name_is_asked_for() {
    let [home] = homes();
    let mut program = Program::launch(home.path());
    program.get_mut::<Settings>().set_name(" ".into());
    program.send(EnterLobby::Host);
    assert!(
        matches!(program.get::<LanConnect>().error, Some(LanError::NoName(None)))
            && !program.get::<LanConnect>().is_entering()
    );
}
