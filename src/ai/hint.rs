//! What the engine would do in the player's place.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_arena::{Computer, Player, SearchContext};
use wuzi_engine::{Engine, Limits, Options};
use wuzi_rules::{Action, Task};
use wuzi_table::{Command, Turn};
use wuzi_view::table::HintState;

use crate::{
    pacing::Pacing,
    session::{Session, SessionId},
    tasks::AiTask,
};

const THINKING_TIME: Duration = Duration::from_millis(800);

/// It lasts as long as the turn that it was asked in.
#[derive(Resource, Default)]
pub struct Hint(Option<Asked>);

struct Asked {
    during: (SessionId, Turn),
    task: AiTask<Option<Command>>,
}

impl Hint {
    pub fn ask(&mut self, session: &Session, pacing: &Pacing) {
        if self.0.is_none() && session.perspective().may_hint() {
            let game = session.game().clone();
            let task = AiTask::spawn(pacing, move |stop| {
                // An ordinary move is the coach's, which a review never faults.
                let is_move =
                    game.awaited().is_some_and(|(_, step)| step.task == Task::Move) && game.winning_claim().is_none();
                if let Some(point) = is_move.then(|| wuzi_study::hint(game.position(), &stop).ok()).flatten() {
                    return Some(Command::Act { turn: game.turn(), action: Action::Place(point) });
                }
                let context = SearchContext::new(Limits::move_time(THINKING_TIME), stop);
                Computer::best(Engine::new(Options::default())).decide(&game, &context).ok()
            });
            self.0 = Some(Asked { during: (session.id, session.game().turn()), task });
        }
    }

    pub fn is_asked(&self) -> bool {
        self.0.is_some()
    }

    pub fn state(&self) -> HintState {
        self.0.as_ref().map_or(HintState::None, |asked| {
            asked.task.result().copied().flatten().map_or(HintState::Searching, HintState::Ready)
        })
    }
}

pub fn drop_when_outdated(mut hint: ResMut<Hint>, session: Option<Res<Session>>) {
    let current = session.map(|session| (session.id, session.game().turn()));
    hint.0.take_if(|asked| Some(asked.during) != current);
}
