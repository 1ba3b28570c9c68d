//! The home screen, and the screens that choose a game or an opponent.

use std::{path::PathBuf, time::Duration};

use wuzi_arena::{Character, RatedResult, Rating, classic::Profile};
use wuzi_record::{Filter, GameKind, GameStore, SavedGame, scores};
use wuzi_rules::{Color, Rule, parse_moves};
use wuzi_study::{Lesson, Progress, Puzzle};
use wuzi_table::{BySeat, Setup};
use wuzi_ui::{
    ContextExt, PageKind,
    screens::{classic, home, library, opponents, setup},
    shell::{self, Section},
};
use wuzi_view::{
    choices::{Choices, Contender, Mode, PRESETS},
    labels::ENGLISH,
    stars::{Star, Stars},
};

use super::{
    Scene, Shown,
    game::{MIDDLE_GAME, WON_GAME, table},
    today,
};

fn stars() -> Stars {
    let mut stars = Stars::default();
    for (character, count) in Character::ALL.into_iter().zip([3, 3, 1]) {
        stars.award(character, &Star::ALL[..count]);
    }
    stars
}

fn contenders() -> Vec<Contender> {
    Character::ALL.into_iter().map(Contender::Character).chain([Contender::Classic(String::new())]).collect()
}

/// An unfinished game, a lost one and a won one, in that order.
fn saved_games() -> Vec<SavedGame> {
    let folder = tempfile::tempdir().unwrap();
    let store = GameStore::new(folder.path().into());
    let games = [
        (WON_GAME, Color::White, "小波"),
        (WON_GAME, Color::Black, "Wuzi level 5"),
        (MIDDLE_GAME, Color::Black, "Wuzi level 4"),
    ];
    for (day, (moves, me, opponent)) in games.into_iter().enumerate() {
        let table = table(Setup::new(Rule::Freestyle), moves);
        let names = BySeat::from_fn(|seat| if table.game().color_of(seat) == me { "Ann" } else { opponent }.to_owned());
        let mut record = ENGLISH.record_of_game(table.game(), &names);
        (record.info.date, record.info.time) = (format!("2026-03-1{day}"), "19:30:00".into());
        (record.info.origin.me, record.info.origin.kind) =
            (Some(me), Some(if day == 0 { GameKind::Lan } else { GameKind::Computer }));
        store.save(&record.info.date, &record).unwrap();
    }
    store.list().unwrap().games
}

fn home(name: &'static str, games: Vec<SavedGame>) -> Scene {
    let (choices, watched, mut progress, is_returning) =
        (Choices::default(), Choices::for_watching(), Progress::default(), !games.is_empty());
    if is_returning {
        progress.finish_lesson(Lesson::ALL[0]);
    }
    Scene::new(name, PageKind::Home, Section::Home, move |ui| {
        let view = home::View {
            opponent: Contender::Character(if is_returning { Character::Rooster } else { Character::Goat }),
            stars: &if is_returning { stars() } else { Stars::default() },
            streak: if is_returning { 4 } else { 0 },
            choices: &choices,
            continues_at: is_returning.then_some(13),
            friends_continue_at: None,
            watched: &watched,
            watch_continues: None,
            is_in_lobby: false,
            rating: is_returning.then_some(1180),
            puzzle: Puzzle::daily(today()),
            has_played_puzzle: false,
            progress: &progress,
            recent: games.iter().map(|game| &game.summary).collect(),
        };
        Shown::of(home::show(ui, &view))
    })
}

fn library(name: &'static str, games: Vec<SavedGame>) -> Scene {
    let (filter, scores) = (Filter::default(), scores(&games));
    let shown = filter.apply(&games);
    Scene::new(name, PageKind::Wide, Section::Games, move |ui| {
        let view = library::View {
            games: &games,
            shown: &shown,
            selected: shown.first().copied(),
            filter: &filter,
            scores: &scores,
            unlisted: None,
            unreadable_files: 0,
            can_undo: false,
            recent_files: &[],
        };
        Shown::of(library::show(ui, &view))
    })
}

fn setup(name: &'static str, section: Section, mode: Mode, choices: Choices) -> Scene {
    Scene::new(name, PageKind::Board, section, move |ui| {
        let unfinished = (mode == Mode::Friends).then(|| ui.localizer().with("home-continue", [("number", 13.into())]));
        let view = setup::View {
            mode,
            choices: &choices,
            purpose: None,
            contenders: contenders(),
            suggested: Some(Character::Pig),
            unfinished,
        };
        Shown::of(setup::show(ui, &view)).with_board(setup::board(&view))
    })
}

fn opponents(name: &'static str, next: Contender) -> Scene {
    let choices = Choices { entrants: vec![next], ..Choices::default() };
    let (mut rating, engines) = (Rating::default(), [PathBuf::from("engines/pbrain-example")]);
    for (game, number) in [2, 3, 4, 4, 3, 4, 5, 5].into_iter().enumerate() {
        rating.record_against(
            game as i64,
            Character::ALL[number - 1],
            if game % 3 == 2 { RatedResult::Loss } else { RatedResult::Win },
        );
    }
    Scene::new(name, PageKind::Wide, Section::Play, move |ui| {
        let profiles = vec![ui.tr("editor-my-profile")];
        Shown::of(opponents::show(
            ui,
            &opponents::View {
                rating: &rating,
                stars: &stars(),
                choices: &choices,
                profiles,
                engines: &engines,
                engine_time: Duration::from_secs(1),
            },
        ))
    })
}

fn classic(ui: &mut egui::Ui) -> Shown {
    let view = classic::View {
        name: "",
        profile: &Profile::default(),
        rule: Rule::Renju,
        stones: &parse_moves(MIDDLE_GAME).unwrap(),
        rival: &Contender::Character(Character::Pig),
        rivals: contenders(),
        tally: None,
        is_testing: false,
    };
    Shown::of(classic::show(ui, &view)).with_board(classic::board(ui, &view))
}

pub fn scenes() -> Vec<Scene> {
    let (games, mut championship) = (saved_games(), Choices::default());
    championship.adopt(&PRESETS[4]);
    vec![
        home("home-first-run", Vec::new())
            .clicking(&["opponents-play"], home::Action::Play(Mode::Computer))
            .clicking(&["setup-preset", "preset-renju-fifths"], home::Action::ChoosePreset(&PRESETS[3]))
            .clicking(&["mode-lan"], home::Action::Lan)
            .clicking(&["rail-games"], shell::Action::Open(Section::Games))
            .clicking(&["home-settings"], shell::Action::Settings),
        home("home", games.clone())
            .clicking(&["library-continue"], home::Action::Play(Mode::Computer))
            .clicking(&["home-solve"], home::Action::DailyPuzzle)
            .clicking(&["viewer-review"], home::Action::Review(1)),
        setup("setup", Section::Play, Mode::Computer, Choices::default())
            .clicking(&["rule-renju"], setup::Action::Choose(Choices { rule: Rule::Renju, ..Choices::default() }))
            .clicking(&["setup-start"], setup::Action::Start)
            .clicking(&["setup-back"], shell::Action::Back),
        setup("setup-friends", Section::Play, Mode::Friends, championship)
            .clicking(&["setup-start"], setup::Action::Start),
        setup("setup-watch", Section::Watch, Mode::Watch, Choices::for_watching())
            .clicking(&["setup-start"], setup::Action::Start),
        opponents("opponents", Contender::Character(Character::Rooster))
            .clicking(
                &["cast-dragon", "opponents-play"],
                opponents::Action::Play(Contender::Character(Character::Dragon)),
            )
            .clicking(&["opponents-engines", "opponents-add"], opponents::Action::AddEngine)
            .clicking(&["opponents-rating", "mode-friends"], opponents::Action::Options(Mode::Friends)),
        opponents("opponents-classic", Contender::Classic(String::new()))
            .clicking(&["viewer-edit"], opponents::Action::EditProfile(String::new()))
            .clicking(&["opponents-import"], opponents::Action::ImportProfile),
        Scene::new("classic", PageKind::Board, Section::Play, classic)
            .clicking(&["editor-test"], classic::Action::StartTest)
            .clicking(&["game-menu", "editor-duplicate"], classic::Action::Duplicate),
        library("my-games-empty", Vec::new()).clicking(&["file-open"], library::Action::Browse),
        library("my-games", games)
            .clicking(&["library-continue"], library::Action::Continue)
            .clicking(&["viewer-delete"], library::Action::Delete),
    ]
}
