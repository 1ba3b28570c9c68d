//! A club night with fifteen pupils, in its third round.

use std::{
    collections::HashSet,
    sync::{Arc, LazyLock},
    time::Duration,
};

use egui::Ui;
use serde_json::{Value, from_value, json};
use wuzi_club::{
    Admission, BoardId, Change, Club, ClubGame, Entrant, Format, GameKey, GameResult, Member, MemberId, Regulations,
    Side, Tournament,
};
use wuzi_net::{
    Lobby,
    wire::{
        ClubMessage, Diagram, GameId, Goal, HostRequest, Lesson, MemberDetails, Miniature, Name, NameClaim, PersonId,
        Player, Problem, ProblemId, Request, Roster, SeatedPlayer, ServerMessage, Slide, SlideMark, TableId,
        TournamentEvent, TournamentState, Work,
    },
};
use wuzi_rules::{Protocol, Rule, format_moves, parse_moves};
use wuzi_study::Puzzle;
use wuzi_table::{BySeat, Seat, TimeControl};
use wuzi_ui::{
    ContextExt, PageKind,
    screens::{
        lan::{
            class, dialog,
            lobby::{self, Action, HostAddresses},
            projector,
        },
        toast,
    },
    shell::Section,
};
use wuzi_view::lobby::{
    ClubDialog, Document, GameForm, LobbyAction, LobbyState, Projection, PuzzleForm, Question, Tab, TournamentForm,
    TournamentPage,
};

use super::{
    Scene, Shown,
    game::{MIDDLE_GAME, setup, table},
};

const URL: &str = "http://192.0.2.7:15515";

/// Each person's id is their index. The first is the host, and the last a visitor who has just come.
const NAMES: [&str; 17] = [
    "Ms Li",
    "Mia",
    "小明",
    "刘洋",
    "张伟",
    "王芳",
    "Oskar",
    "李娜",
    "陈静",
    "杨子涵",
    "赵欣怡",
    "Linh",
    "周杰",
    "Eva",
    "Кирилл",
    "吴昊",
    "tablet-3",
];
const HOST: usize = 0;
const VISITOR: usize = 16;

fn id(index: usize) -> PersonId {
    PersonId(index as u64)
}

fn name(index: usize) -> Name {
    Name::new(NAMES[index]).unwrap()
}

/// The third round is a draft, or has started.
fn tournament(is_draft: bool) -> TournamentState {
    let rules = setup(Rule::Renju, Protocol::Free, TimeControl::SuddenDeath { main: Duration::from_secs(600) });
    let swiss = Tournament::new(Regulations::new(Format::Swiss { rounds: 5 })).unwrap();
    let mut state = TournamentState::new(GameId(1), Name::new("Spring cup").unwrap(), rules, swiss);
    for index in 1..VISITOR {
        state
            .apply(&TournamentEvent::Entered { player: Player { id: id(index), name: name(index) }, rating: 1000 })
            .unwrap();
    }
    for round in 0..3 {
        let draft = state.tournament.pair().unwrap();
        state.tournament.apply(&Change::Draft(Some(draft))).unwrap();
        if round < 2 || !is_draft {
            state.tournament.apply(&Change::Start).unwrap();
        }
        for board in (0..7).filter(|&board| round < 2 || (!is_draft && board == 1)) {
            let result = GameResult::of_winner(Seat::ALL.get((board + round) % 5 / 2).copied());
            state.tournament.apply(&Change::Result(BoardId { round, board }, Some(result))).unwrap();
        }
    }
    state
}

fn members() -> Vec<ClubMessage> {
    let mut club = Club::default();
    club.members
        .extend((1..=VISITOR).map(|index| (MemberId(index as u64), Member::new(String::new(), String::new(), None))));
    for key in 0..90 {
        let sides = BySeat { first: key % 15 + 1, second: (key * 7 + 3) % 15 + 1 };
        let sides = BySeat::from_fn(|seat| Side::Member(MemberId(sides[seat])));
        let date = jiff::civil::date(2026, 2, 1 + 7 * (key / 23) as i8);
        club.record(ClubGame::new(GameKey(key), date, sides, Seat::ALL.get((key % 7 / 3) as usize).copied()));
        club.set_habits(
            GameKey(key),
            BySeat::from_fn(|_| {
                [(["diagonal-three", "gapped-three", "block-four", "gapped-three"][key as usize % 4].into(), 1)].into()
            }),
        );
    }
    let names = (1..VISITOR).map(|index| (id(index), name(index))).chain([(PersonId(99), Name::new("孙悦").unwrap())]);
    let details = club.reports().into_iter().filter(|(id, _)| id.0 < VISITOR as u64);
    let details = details.map(|(id, report)| {
        ClubMessage::Member(MemberDetails { id: PersonId(id.0), pin: "4821".parse().unwrap(), report })
    });
    [ClubMessage::Roster(Roster { admission: Admission::Open, members: names.collect() })]
        .into_iter()
        .chain(details)
        .collect()
}

fn problems() -> Vec<ClubMessage> {
    let puzzles: Vec<&Puzzle> = Puzzle::shipped()
        .iter()
        .filter(|puzzle| puzzle.moves() == 3 && !puzzle.kind().is_defensive())
        .take(6)
        .collect();
    let problem = |(index, puzzle): (usize, &&Puzzle)| Problem {
        id: ProblemId(index as u64),
        diagram: Diagram::of(puzzle.position()),
        goal: Goal::Win(3),
    };
    let work = (1..VISITOR).flat_map(|pupil| (0..(pupil + 2) % 7).map(move |problem| (pupil, problem))).map(
        |(pupil, problem)| {
            let (puzzle, mut work) = (puzzles[problem], Work::new(id(pupil), name(pupil), ProblemId(problem as u64)));
            work.wrong_tries =
                puzzle.solution()[1..].iter().take((pupil + problem) % 3).map(|&point| vec![point]).collect();
            work.is_solved = problem + 1 < (pupil + 2) % 7;
            work.moves = if work.is_solved { puzzle.solution().into() } else { Vec::new() };
            work.refused = work.wrong_tries.last().filter(|_| !work.is_solved).map(|line| line[0]);
            ClubMessage::Work(work)
        },
    );
    [ClubMessage::Problems(puzzles.iter().enumerate().map(problem).collect())].into_iter().chain(work).collect()
}

fn lesson() -> ClubMessage {
    let game = table(setup(Rule::Renju, Protocol::Free, TimeControl::Unlimited), MIDDLE_GAME);
    let marks = vec![
        ("e11".parse().unwrap(), SlideMark::Triangle),
        ("l5".parse().unwrap(), SlideMark::Label("A".parse().unwrap())),
    ];
    let slide = Slide {
        diagram: Diagram::of(game.game().position()),
        moves: 0,
        marks,
        caption: "Where does Black win?".parse().ok(),
    };
    ClubMessage::Lesson(Some(Lesson { slide, holder: Some(id(1)) }))
}

fn evening(me: usize, is_draft: bool, more: impl IntoIterator<Item = ClubMessage>) -> Lobby {
    static SHARED: LazyLock<Vec<ClubMessage>> = LazyLock::new(|| [members(), problems()].concat());
    let (state, moves) = (tournament(is_draft), parse_moves(MIDDLE_GAME).unwrap());
    let pairings = state.tournament.rounds().get(2).map(|round| round.pairings.clone()).unwrap_or_default();
    let (mut tables, mut wall, mut places) = (Vec::new(), Vec::new(), [None; NAMES.len()]);
    for (board, pairing) in pairings.iter().enumerate() {
        let (number, people) = (TableId(board as u16 + 1), BySeat::from_fn(|seat| pairing.players[seat].index() + 1));
        let players = BySeat::from_fn(|seat| SeatedPlayer::Person { id: id(people[seat]), name: name(people[seat]) });
        let played = if pairing.result.is_some() {
            "h8 a1 i8 a2 j8 a3 k8 a4 l8".into()
        } else {
            format_moves(&moves[..moves.len() - board])
        };
        (places[people.first], places[people.second]) = (Some(number), Some(number));
        tables.push(json!({
            "id": number, "setup": state.setup, "sitters": players, "ready": BySeat::<bool>::default(), "board": BoardId { round: 2, board },
            "stage": if pairing.result.is_some() { "finished" } else { "playing" }, "score": {"wins": BySeat::<u8>::default(), "draws": 0},
        }));
        wall.push(Miniature::new(
            number,
            GameId(board as u64),
            players,
            table(state.setup.clone(), &played).game(),
            Duration::from_secs(41 * board as u64),
        ));
    }
    let away = pairings.last().map(|pairing| pairing.players.first.index() + 1).filter(|&away| away != me);
    let person = |index| json!({"id": index, "name": NAMES[index], "is_host": index == HOST, "table": places[index], "grace_left_ms": (away == Some(index)).then_some(161_000)});
    let people: Vec<Value> = (0..NAMES.len()).map(person).collect();
    let welcome = json!({"lobby": 1, "name": "Friday club", "you": me, "grace_ms": 180_000, "policy": {"chat": true}, "people": people, "tables": tables});
    let mut lobby = Lobby::new(from_value(welcome).unwrap(), Duration::ZERO).unwrap();
    for message in SHARED
        .iter()
        .cloned()
        .chain([ClubMessage::Tournament(Some(Box::new(state))), ClubMessage::Wall(wall)])
        .chain(more)
    {
        lobby.apply(ServerMessage::Club(message), Duration::ZERO).unwrap();
    }
    lobby
}

fn scene(
    name: &'static str,
    kind: PageKind,
    lobby: &Arc<Lobby>,
    show: impl Fn(&mut Ui, LobbyState) -> Shown + Send + Sync + 'static,
) -> Scene {
    let (lobby, muted) = (lobby.clone(), HashSet::new());
    Scene::new(name, kind, Section::Lan, move |ui| show(ui, LobbyState::new(&lobby, &muted)))
}

fn hall(name: &'static str, lobby: &Arc<Lobby>, tab: Option<Tab>) -> Scene {
    let hosting = HostAddresses {
        machine: "classroom".into(),
        addresses: vec!["192.0.2.7:15515".into()],
        is_announced: true,
        urls: vec![URL.into()],
        web_failure: None,
    };
    scene(name, PageKind::Wide, lobby, move |ui, state| {
        let hosting = state.lobby.am_host().then_some(&hosting);
        Shown::of(lobby::show(ui, &lobby::View { lobby: LobbyState { tab, ..state }.view(&ui.localizer()), hosting }))
    })
}

fn projected(name: &'static str, lobby: &Arc<Lobby>, projection: Projection) -> Scene {
    scene(name, PageKind::Projector, lobby, move |ui, state| {
        let view = state.projector(projection, &[URL.into()], &ui.localizer());
        projector::show(ui, &view, Duration::ZERO);
        Shown { board: projector::board(&view), ..Shown::default() }
    })
}

fn pupil(name: &'static str, lobby: &Arc<Lobby>, problem: usize) -> Scene {
    scene(name, PageKind::Board, lobby, move |ui, state| {
        let view = state.class(problem, &ui.localizer()).unwrap();
        Shown::of(class::show(ui, &view)).with_board(class::board(ui, &view))
    })
}

fn form(behind: &Scene, name: &'static str, form: &ClubDialog) -> Scene {
    let form = form.clone();
    behind.with_dialog(name, move |ui| {
        let people = (0..4).map(|index| (id(index), NAMES[index].into())).collect();
        Shown::of(dialog::show(ui, &dialog::View { dialog: &form, people, has_position: true }))
    })
}

fn sends(request: HostRequest) -> Action {
    Action::Lobby(request.into())
}

fn hosts_pages() -> Vec<Scene> {
    let (host, drafting) = (Arc::new(evening(HOST, false, [])), evening(HOST, true, []));
    let [first, second] = Seat::ALL
        .map(|seat| drafting.club.tournament.as_ref().unwrap().tournament.draft().unwrap().pairings[0].players[seat]);
    let asked =
        evening(HOST, false, [ClubMessage::Claims(vec![NameClaim { person: id(VISITOR), member: PersonId(99) }])]);
    let (tournament, opens) = (|page| Some(Tab::Tournament(page)), |dialog: ClubDialog| Action::Lobby(dialog.into()));
    let clicked: &'static [&'static str] =
        Vec::leak([first, second].map(|Entrant(index)| NAMES[usize::from(index) + 1]).into());
    vec![
        hall("club-wall", &host, None)
            .clicking(&["club-pause-all"], sends(HostRequest::Pause(true)))
            .clicking(&["club-announce"], opens(ClubDialog::Ask(Question::Announcement, String::new())))
            .clicking(&["club-project", "club-all-boards"], Action::Lobby(LobbyAction::Project(Projection::Wall)))
            .clicking(&["web-enlarge"], Action::Lobby(LobbyAction::Project(Projection::Invitation)))
            .clicking(&["lan-watch"], Action::Lobby(LobbyAction::Watch(TableId(1)))),
        hall("club-round", &host, tournament(None)).clicking(
            &["club-show", "club-cross-table"],
            Action::Lobby(LobbyAction::Show(Tab::Tournament(Some(TournamentPage::CrossTable)))),
        ),
        hall("club-draft", &Arc::new(drafting), tournament(None))
            .clicking(clicked, sends(HostRequest::ChangeTournament(Change::Exchange(first, second)))),
        hall("club-players", &host, tournament(Some(TournamentPage::Players)))
            .clicking(&["tablet-3", "club-enter"], sends(HostRequest::Enter(id(VISITOR)))),
        hall("club-cross-table", &host, tournament(Some(TournamentPage::CrossTable))).clicking(
            &["club-tournament-menu", "club-cross-table-pdf"],
            Action::Lobby(LobbyAction::Export(Document::CrossTable { is_pdf: true })),
        ),
        hall("club-no-tournament", &Arc::new(evening(HOST, true, [ClubMessage::Tournament(None)])), tournament(None)),
        hall("club-work", &host, Some(Tab::Lesson(None)))
            .clicking(&["club-teach"], Action::Lobby(LobbyAction::Teach(true))),
        hall("club-wrong-tries", &host, Some(Tab::Lesson(Some(1)))),
        hall(
            "club-no-lesson",
            &Arc::new(evening(HOST, true, [ClubMessage::Problems(Vec::new())])),
            Some(Tab::Lesson(None)),
        ),
        hall("club-roster", &Arc::new(asked), Some(Tab::Members(None)))
            .clicking(&["club-allow"], sends(HostRequest::AnswerClaim(id(VISITOR), true)))
            .clicking(&["club-admission-pin"], sends(HostRequest::SetAdmission(Admission::Pin)))
            .clicking(&["Mia · "], Action::Lobby(LobbyAction::Show(Tab::Members(Some(id(1)))))),
        hall("club-report", &host, Some(Tab::Members(Some(id(1)))))
            .clicking(&["club-new-pin"], sends(HostRequest::ResetPin(id(1)))),
        projected("projector-wall", &host, Projection::Wall),
        projected("projector-invitation", &host, Projection::Invitation),
        projected("projector-standings", &host, Projection::Standings),
        projected("projector-pairings", &host, Projection::Pairings),
        projected("projector-board", &host, Projection::Board(TableId(1))),
        projected("projector-lesson", &Arc::new(evening(HOST, true, [lesson()])), Projection::Wall),
    ]
}

pub fn scenes() -> Vec<Scene> {
    let (mut scenes, mia) = (hosts_pages(), Arc::new(evening(1, true, [])));
    let swiss = Regulations::new(Format::Swiss { rounds: 5 });
    let new = ClubDialog::Tournament(TournamentForm {
        name: Some("Spring cup".into()),
        regulations: swiss,
        started_rounds: 0,
    });
    let players = Some(BySeat { first: id(1), second: id(2) });
    let game = GameForm { players, uses_position: false, handicap: 1, minutes: Some(BySeat { first: 10, second: 5 }) };
    let puzzles = ClubDialog::Puzzles(PuzzleForm { theme: None, grade: 0, rule: Rule::Freestyle, count: 5 });
    let announcement = ClubDialog::Ask(Question::Announcement, "Five minutes left".into());
    let announced =
        |ui: &mut Ui| Shown::of(toast::announcement(ui, Some("Five minutes left. 还有五分钟。")).then_some(()));
    let (wall, projector) =
        (scenes[0].clone(), scenes.iter().find(|scene| scene.name == "projector-wall").unwrap().clone());
    let claim = Request::Claim { member: PersonId(99), pin: None };
    let few = Roster {
        admission: Admission::Open,
        members: vec![(id(1), name(1)), (PersonId(99), Name::new("孙悦").unwrap())],
    };
    scenes.extend([
        form(&wall, "club-new-tournament", &new).clicking(&["club-choose-rules"], dialog::Action::Accept(new)),
        form(&wall, "club-start-game", &ClubDialog::Game(game.clone())).clicking(
            &["club-from-position"],
            dialog::Action::Edit(ClubDialog::Game(GameForm { uses_position: true, ..game })),
        ),
        form(&wall, "club-send-puzzles", &puzzles).clicking(&["club-send"], dialog::Action::Accept(puzzles)),
        form(&wall, "club-announce", &announcement).clicking(&["game-cancel"], dialog::Action::Cancel),
        wall.with_dialog("club-announced", announced).clicking(&["Five minutes"], ()),
        projector.with_dialog("projector-announced", announced),
        hall("club-pick-a-name", &Arc::new(evening(VISITOR, true, [ClubMessage::Roster(few)])), None)
            .clicking(&["孙悦"], Action::Lobby(LobbyAction::Send(claim))),
        hall("club-pupil", &mia, Some(Tab::Lesson(None)))
            .clicking(&["club-join-class"], Action::Lobby(LobbyAction::ShowClass)),
        pupil("class-problem", &mia, 0).clicking(&["club-next-problem"], class::Action::Choose(2)),
        pupil("class-lesson", &Arc::new(evening(1, true, [lesson()])), 0),
    ]);
    scenes
}
