//! The club night in this window: its forms, its files and its lessons.

mod files;
mod lesson;

use bevy::prelude::*;
pub use files::ClubFiles;
pub use lesson::Classroom;
use rand::seq::IteratorRandom;
use wuzi_net::wire::{HostRequest, NewProblem, WallMode};
use wuzi_table::Setup;
use wuzi_view::lobby::{ClubDialog, Purpose, Question};

use crate::{
    lan::Lan,
    navigation::{Navigation, Screen},
    records::Viewer,
    schedule::Phase,
    session::Prepared,
    settings::Settings,
};

#[derive(Resource, Default)]
pub struct Forms {
    /// The form on the screen.
    pub open: Option<ClubDialog>,
    /// A form that is filled in, and waits for its rules to be chosen.
    pending: Option<ClubDialog>,
}

impl Forms {
    /// Sends what a form asks for, or else returns what rules it still needs.
    pub fn submit(&mut self, form: ClubDialog, lan: &Lan, settings: &mut Settings) -> Option<Purpose> {
        self.open = None;
        let purpose = match &form {
            ClubDialog::Game(_) => Purpose::Arrange,
            ClubDialog::Tournament(tournament) if tournament.name.is_some() => Purpose::Tournament,
            _ => {
                if let ClubDialog::Ask(Question::OwnName, name) = &form {
                    settings.set_name(name.clone());
                }
                send(form, lan, Setup::default(), None);
                return None;
            }
        };
        self.pending = Some(form);
        Some(purpose)
    }
}

/// `rules` and `position` are for the forms that begin games.
fn send(form: ClubDialog, lan: &Lan, rules: Setup, position: Option<Setup>) {
    let requests = match form {
        ClubDialog::Ask(question, answer) => Vec::from_iter(question.request(&answer)),
        ClubDialog::Confirm(confirm) => confirm.requests,
        ClubDialog::Tournament(form) => Vec::from_iter(form.request(rules).map(Into::into)),
        ClubDialog::Game(form) => vec![form.request(rules, position).into()],
        ClubDialog::Puzzles(form) => {
            let mut puzzles = form.puzzles().sample(&mut rand::rng(), form.count);
            puzzles.sort_by_key(|puzzle| puzzle.rating());
            vec![HostRequest::AddProblems(puzzles.iter().map(|it| NewProblem::Puzzle(it.to_string())).collect()).into()]
        }
    };
    for request in requests {
        lan.request(request);
    }
}

/// A game from the analysis board's position, if one can begin there.
pub fn position_of(viewer: Option<&Viewer>) -> Option<Setup> {
    viewer.and_then(|viewer| viewer.record().setup_at(viewer.editor.cursor(), viewer.rule()).ok())
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Forms>().init_resource::<ClubFiles>().init_resource::<Classroom>();
    let in_lobby = (complete_form, follow_wall, lesson::teach, lesson::summon, lesson::send_own_problem)
        .run_if(resource_exists::<Lan>);
    app.add_systems(Update, (in_lobby, files::finish, reset.run_if(resource_removed::<Lan>)).in_set(Phase::Present));
}

fn reset(mut forms: ResMut<Forms>, mut classroom: ResMut<Classroom>) {
    (*forms, *classroom) = default();
}

fn complete_form(
    mut prepared: MessageReader<Prepared>,
    mut forms: ResMut<Forms>,
    lan: Res<Lan>,
    viewer: Option<Res<Viewer>>,
) {
    if let Some(Prepared(rules)) = prepared.read().last()
        && let Some(form) =
            forms.pending.take().filter(|_| matches!(lan.purpose, Purpose::Arrange | Purpose::Tournament))
    {
        send(form, &lan, rules.clone(), position_of(viewer.as_deref()));
    }
}

/// The miniatures are asked for only while they are on the screen.
fn follow_wall(mut lan: ResMut<Lan>, navigation: Res<Navigation>) {
    lan.ask_for_wall(match navigation.screen() {
        Screen::Lobby => WallMode::On,
        Screen::Projector => WallMode::Projector,
        _ => WallMode::Off,
    });
}
