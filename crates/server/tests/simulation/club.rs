//! The club night's part in the simulation: what is asked for, and what must hold at the end.

use std::{collections::BTreeSet, time::Duration};

use rand::{Rng, RngExt, seq::IteratorRandom};
use wuzi_club::{Attendance, BoardId, Change, Format, GameKey, GameResult, Regulations, Side};
use wuzi_net::{
    ClubState, Lobby,
    wire::{ClubMessage, Denial, Diagram, GameId, HostRequest, NewMember, NewProblem, Request, Slide, TournamentEvent},
};
use wuzi_rules::{Position, Rule, Size};
use wuzi_study::Puzzle;
use wuzi_table::{BySeat, Replica, Seat};

use crate::{
    Coverage, GUESTS,
    harness::{World, is_new_in_version_2},
    random_setup,
};

const NAMES: [&str; GUESTS] = ["Teacher", "Ann", "Bo", "Cy", "Pupil", "Pupil"];

pub struct ClubNight {
    /// Where nobody is the host, everyone asks for what only a host may.
    has_host: bool,
    /// The pairings for which the host has sent a result.
    overruled: BTreeSet<BoardId>,
}

impl ClubNight {
    /// Three guests are members, one shows the wall, and in every third run one speaks only version 1.
    pub fn begin(world: &mut World, seed: u64) -> ClubNight {
        let has_host = seed % 5 != 4;
        world.join(NAMES[0], has_host.then_some("teacher"));
        let members = NAMES[1..4].iter().map(|name| NewMember { name: name.parse().unwrap(), pin: None, rating: None });
        assert_eq!(world.ask(0, HostRequest::AddMembers(members.collect())).is_ok(), has_host);
        for name in &NAMES[1..] {
            world.add_guest(name, None);
        }
        world.guests[1].wants_wall = true;
        if seed.is_multiple_of(3) {
            world.downgrade(GUESTS - 1);
        }
        world.run(Duration::from_secs(1));
        ClubNight { has_host, overruled: BTreeSet::new() }
    }

    pub fn random_request(&mut self, lobby: &Lobby, rng: &mut impl Rng) -> Option<Request> {
        let club = &lobby.club;
        match rng.random_range(0..100) {
            ..30 if lobby.am_host() || !self.has_host => self.host_request(lobby, rng).map(Request::Host),
            30..32 => Some(Request::LessonStone(Size::STANDARD.points().choose(rng)?)),
            32..40 => {
                let problem = club.problems.iter().choose(rng)?;
                let puzzle =
                    Puzzle::shipped()[..20].iter().find(|puzzle| Diagram::of(puzzle.position()) == problem.diagram)?;
                let point = if rng.random() { puzzle.solution()[0] } else { Size::STANDARD.points().choose(rng)? };
                Some(Request::Solve { problem: problem.id, after: 0, point })
            }
            // Games of random moves are long, and a tournament needs them to end.
            40..44 if lobby.my_table()?.board.is_some() && lobby.game.as_ref()?.game().moves().len() > 3 => {
                Some(Request::Play { game: lobby.game.as_ref()?.id, command: wuzi_table::Command::Resign })
            }
            _ => None,
        }
    }

    fn host_request(&mut self, lobby: &Lobby, rng: &mut impl Rng) -> Option<HostRequest> {
        let (club, person, seat) = (&lobby.club, *lobby.people.keys().choose(rng)?, Seat::ALL[rng.random_range(0..2)]);
        let game = lobby.game.as_ref().map_or(GameId(0), |game| game.id);
        let change = HostRequest::ChangeTournament;
        Some(match (rng.random_range(0..60), &club.tournament) {
            (roll, _) if club.is_paused && roll < 8 => HostRequest::Pause(false),
            (0, _) => HostRequest::Pause(true),
            (1, _) => HostRequest::Announce("Quiet, please".parse().ok()?),
            (2, _) => HostRequest::Silence(person, rng.random()),
            (3, _) => HostRequest::Rename(person, format!("Pupil {}", rng.random_range(3..9)).parse().ok()?),
            (4..7, _) => HostRequest::AddTime { game, seat, seconds: 7 },
            (7..9, _) => HostRequest::Adjudicate { game, winner: rng.random::<bool>().then_some(seat) },
            (9, _) => {
                let extra_seconds = BySeat { first: 0, second: rng.random_range(0..2) * 9 };
                HostRequest::StartGames { players: None, setup: random_setup(rng), extra_seconds }
            }
            (10..13, _) => {
                let diagram = Diagram::of(&Position::new(Rule::Renju, Size::STANDARD));
                HostRequest::Show(rng.random_bool(0.8).then_some(Slide {
                    diagram,
                    moves: 0,
                    marks: Vec::new(),
                    caption: None,
                }))
            }
            (13..15, _) => HostRequest::HandStones(Some(person)),
            (15..17, _) => HostRequest::AddProblems(vec![NewProblem::Puzzle(
                Puzzle::shipped()[rng.random_range(0..20)].to_string(),
            )]),
            (_, None) => {
                let regulations =
                    Regulations::new(if rng.random() { Format::Swiss { rounds: 5 } } else { Format::RoundRobin });
                HostRequest::NewTournament { name: "Cup".parse().ok()?, setup: random_setup(rng), regulations }
            }
            (17..21, _) => HostRequest::Enter(person),
            (21, Some(state)) => {
                let attendance =
                    [Attendance::Absent, Attendance::Excused, Attendance::Withdrawn].into_iter().choose(rng)?;
                change(Change::Attend(state.tournament.entrants().choose(rng)?, attendance))
            }
            (22..24, Some(state)) => {
                let board =
                    BoardId { round: (0..state.tournament.rounds().len()).choose(rng)?, board: rng.random_range(0..3) };
                self.overruled.insert(board);
                change(Change::Result(
                    board,
                    [None, Some(GameResult::Draw), Some(GameResult::WinByForfeit(seat))].into_iter().choose(rng)?,
                ))
            }
            (_, Some(state)) if state.tournament.draft().is_some() => change(Change::Start),
            (_, Some(state)) => state.tournament.check_next_round().ok().map(|()| HostRequest::PairRound)?,
        })
    }

    pub fn check(&self, world: &World) -> Coverage {
        let server = world.server.as_ref().unwrap();
        for (index, guest) in world.guests.iter().enumerate().filter(|(_, guest)| guest.version > 1) {
            let (club, first) = (&world.lobby(index).club, &world.lobby(0).club);
            assert_eq!(club.tournament.as_deref(), server.tournament());
            assert_eq!(
                (club.is_paused, &club.lesson, &club.problems, &club.roster),
                (false, &first.lesson, &first.problems, &first.roster)
            );
            for message in &guest.heard {
                self.check_heard(world, index, message);
            }
        }
        let live = server
            .tables()
            .filter_map(|(info, game)| Some((info.id, Replica::restore(game?.snapshot).unwrap().game().moves().len())));
        assert!(world.lobby(1).club.wall.iter().map(|(&table, (game, _))| (table, game.moves)).eq(live));
        if !self.has_host {
            check_nothing_happened(world);
        }
        let count =
            |wanted: fn(&ClubMessage) -> bool| world.guests[0].heard.iter().filter(|message| wanted(message)).count();
        Coverage {
            tournament_results: self.check_results(world),
            pauses: count(|message| *message == ClubMessage::Paused(true)),
            slides: count(|message| matches!(message, ClubMessage::Lesson(Some(_)))),
            solved: world.lobby(0).club.work.values().filter(|work| work.is_solved).count(),
            refused_to_guests: world
                .guests
                .iter()
                .flat_map(|guest| &guest.denials)
                .filter(|&&it| it == Denial::HostOnly)
                .count(),
            ..Coverage::default()
        }
    }

    /// What a guest was once told still stands, and was theirs to know.
    fn check_heard(&self, world: &World, guest: usize, message: &ClubMessage) {
        let (state, is_host) = (world.server.as_ref().unwrap().tournament(), world.lobby(guest).am_host());
        match message {
            &ClubMessage::TournamentEvent(TournamentEvent::Changed(Change::Result(board, result)))
                if !self.overruled.contains(&board) =>
            {
                assert_eq!(
                    state.unwrap().tournament.pairing(board).unwrap().result,
                    result,
                    "an announced result was lost"
                );
            }
            &ClubMessage::TournamentEvent(TournamentEvent::Began(board, game)) if !self.overruled.contains(&board) => {
                let has_ended = world.disk.files().games.get(&game).is_some_and(|game| game.verdict().is_some());
                assert!(!has_ended || state.unwrap().game_of(board) == Some(game), "a pairing was played twice");
            }
            ClubMessage::Work(work) => {
                assert!(is_host || work.person == world.id(guest));
                let last = &world.lobby(0).club.work[&(work.person, work.problem)];
                assert!(last.is_solved >= work.is_solved && last.wrong_tries.starts_with(&work.wrong_tries));
            }
            ClubMessage::Member(_) | ClubMessage::LessonStone(_) => assert!(is_host),
            _ => {}
        }
    }

    /// Each result is that of its game, and counts once for each member in it. Returns how many there are.
    fn check_results(&self, world: &World) -> usize {
        let (server, files) = (world.server.as_ref().unwrap(), world.disk.files());
        let (club, mut count) = (server.club(), 0);
        assert_eq!(club.games().iter().map(|game| game.key).collect::<BTreeSet<_>>().len(), club.games().len());
        let overruled = |key: GameKey| {
            let mut begun = world.guests.iter().flat_map(|guest| &guest.heard);
            !files.games.contains_key(&GameId(key.0))
                || server.tournament().is_some_and(|it| self.overruled.iter().any(|&board| it.game_of(board) == Some(GameId(key.0))))
                || begun.any(|it| matches!(it, ClubMessage::TournamentEvent(TournamentEvent::Began(at, id)) if id.0 == key.0 && self.overruled.contains(at)))
        };
        for game in club.games().iter().filter(|game| !overruled(game.key)) {
            assert_eq!(files.games[&GameId(game.key.0)].verdict().map(|verdict| verdict.winner), Some(game.winner));
        }
        let Some(state) = server.tournament() else { return 0 };
        for (round, pairings) in state.tournament.rounds().iter().enumerate() {
            for (board, pairing) in
                pairings.pairings.iter().enumerate().map(|(board, it)| (BoardId { round, board }, it))
            {
                let Some(result) = pairing.result.filter(|_| !self.overruled.contains(&board)) else { continue };
                let game = state.game_of(board).unwrap();
                assert_eq!(GameResult::of_winner(files.games[&game].verdict().unwrap().winner), result);
                let members = Seat::ALL
                    .map(|seat| world.lobby(0).club.roster.name_of(state.player(pairing.players[seat]).id).is_some());
                let counted = club
                    .games()
                    .iter()
                    .find(|it| it.key.0 == game.0)
                    .map(|it| Seat::ALL.map(|seat| it.sides[seat] != Side::Guest));
                assert_eq!(counted.unwrap_or_default(), members);
                count += 1;
            }
        }
        count
    }
}

/// Without a host, nobody was told of anything that only a host can bring about.
fn check_nothing_happened(world: &World) {
    let is_empty = |message: &ClubMessage| match message {
        ClubMessage::Paused(false) | ClubMessage::Tournament(None) | ClubMessage::Lesson(None) => true,
        ClubMessage::Roster(roster) => *roster == ClubState::default().roster,
        ClubMessage::Claims(claims) => claims.is_empty(),
        ClubMessage::Problems(problems) => problems.is_empty(),
        _ => false,
    };
    for guest in &world.guests {
        assert_eq!(guest.heard.iter().find(|message| !is_empty(message)), None);
        assert!(
            !guest.games.values().flat_map(|game| game.replica.events()).any(|event| is_new_in_version_2(event.change))
        );
    }
    let is_untouched = |name: &str| NAMES.contains(&name) || ["Pupil 2", "Pupil 3"].contains(&name);
    assert!(world.lobby(0).people.values().all(|person| !person.is_silenced && is_untouched(person.name.as_str())));
}
