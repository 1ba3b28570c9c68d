//! The game's plugins, driven without a window.

mod club;
mod coach;
// Elsewhere the dialog would wait for a click.
#[cfg(target_os = "linux")]
mod crash;
mod desk;
mod disk;
mod lan;
mod modules;
mod navigation;
mod opponents;
mod play;
mod reading;
mod records;
mod saving;
mod stored;
mod watching;

use std::{
    fs,
    path::Path,
    sync::mpsc,
    time::{Duration, Instant},
};

use bevy::{ecs::component::Mutable, prelude::*};
use wuzi_arena::{Character, Level};
use wuzi_rules::{Action, BadAction, IllegalMove, Protocol, Rule, Task, parse_moves};
use wuzi_table::{Command, Ending, FoulPolicy, Game, Refusal, Seat, TimeControl};
use wuzi_view::{
    choices::{Choices, Contender, Mode, Side, Speed, Start},
    table::{HintState, Intent, Rejection, action_at},
};

use crate::{
    ai::Hint,
    game_plugin,
    input::{PlayerIntent, Viewing},
    lan::LanConnect,
    notices::Notices,
    pacing::Pacing,
    screens::UiAction,
    session::{Begin, Leave, SavedGames, Session},
    settings::{self, Localizer, Settings},
    storage::{File, Storage},
    tasks::AiTask,
};

/// Only a hang takes this long.
const TIMEOUT: Duration = Duration::from_secs(120);
/// Black's next stone, on j8, would be a double three.
const BEFORE_A_FOUL: &str = "h8 a1 i8 a3 j9 a5 j10 a7";

/// Each of its frames ends with all files written, and dropping it writes nothing more.
struct Program(App);

/// Frames do not wait for the write queue while this exists.
#[derive(Resource)]
struct StalledDisk;

impl Program {
    fn launch(home: &Path) -> Program {
        let mut app = App::new();
        app.insert_resource(Storage::new(wuzi_record::Folders::within(home.into()))).add_plugins((
            settings::load,
            TaskPoolPlugin::default(),
            game_plugin,
        ));
        app.add_systems(
            Last,
            (|storage: Res<Storage>| storage.write_queue().wait()).run_if(not(resource_exists::<StalledDisk>)),
        );
        app.insert_resource(Localizer::new(Some(wuzi_text::Language::English)));
        // Tests stay on loopback.
        let host_options = &mut app.world_mut().resource_mut::<LanConnect>().into_inner().host_options;
        (host_options.bind, host_options.discovery) = ("127.0.0.1:0".parse().unwrap(), false);
        Program(app)
    }

    fn playing(home: &Path, mode: Mode, choose: impl FnOnce(&mut Choices)) -> Program {
        let mut program = Program::launch(home);
        choose(program.0.world_mut().resource_mut::<Settings>().choices_mut(mode));
        program.begin(Begin::New(mode));
        program
    }

    fn begin(&mut self, begin: Begin) {
        let id = |program: &Program| program.0.world().get_resource::<Session>().map(|session| session.id);
        let before = id(self);
        self.send(begin);
        self.until(|program| id(program) != before);
    }

    fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    fn get_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.0.world_mut().resource_mut()
    }

    fn has<R: Resource>(&self) -> bool {
        self.0.world().contains_resource::<R>()
    }

    /// The files of My games.
    fn saved_games(&self) -> Vec<wuzi_record::SavedGame> {
        self.get::<Storage>().games().list().unwrap().games
    }

    fn game(&self) -> &Game {
        self.get::<Session>().game()
    }

    fn ending(&self) -> Option<(Option<Seat>, Ending)> {
        self.game().verdict().map(|verdict| (verdict.winner, verdict.ending))
    }

    fn send(&mut self, message: impl Message) {
        self.0.world_mut().write_message(message);
        self.0.update();
    }

    fn click(&mut self, points: &str) {
        for point in parse_moves(points).unwrap() {
            self.intend(Intent::Point(point));
        }
    }

    fn intend(&mut self, intent: Intent) {
        self.send(PlayerIntent(intent));
    }

    /// Does what a screen's action asks for.
    fn act(&mut self, action: impl Send + Sync + 'static) {
        self.send(UiAction(action));
    }

    /// Holds up every write until the returned sender is dropped.
    fn stall_disk(&mut self) -> mpsc::Sender<()> {
        let (sender, released) = mpsc::channel();
        self.get::<Storage>().change_once(default(), move || released.recv().or(Ok(())));
        self.0.insert_resource(StalledDisk);
        sender
    }

    /// The text of every alert that waits to be read.
    fn alerts(&self) -> Vec<String> {
        self.get::<Notices>()
            .alerts
            .iter()
            .map(|alert| format!("{}\n{}", alert.title, alert.lines.join("\n")))
            .collect()
    }

    fn skip(&mut self, time: Duration) {
        self.0.world_mut().resource_mut::<Pacing>().skipped += time;
        self.0.update();
    }

    fn until(&mut self, is_done: impl Fn(&Program) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < TIMEOUT, "it never came about");
            std::thread::sleep(Duration::from_millis(1));
            self.skip(Duration::from_millis(100));
        }
    }

    fn await_person(&mut self) {
        self.until(|program| {
            program.get::<Session>().perspective().awaited_person().is_some() || program.ending().is_some()
        });
    }

    /// Some legal answer to the awaited step.
    fn answer(&mut self, choice: Action) {
        let (game, task) = (self.game(), self.game().awaited().unwrap().1.task);
        let point = game.setup().size.points().find(|&point| game.check(action_at(task, point)).is_ok());
        let intent = match task {
            Task::Choose(_) => Intent::Act(if game.check(choice).is_ok() { choice } else { Action::Swap }),
            Task::Declare { .. } => Intent::Act(Action::Declare(3)),
            _ => Intent::Point(point.unwrap()),
        };
        self.intend(intent);
    }
}
