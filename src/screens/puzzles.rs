//! One puzzle after another.

use bevy::prelude::*;
use wuzi_record::{Editor, Record};
use wuzi_study::Puzzle;
use wuzi_ui::screens::{
    puzzles::{self, Action, View},
    viewer::Tab,
};

use super::{Actions, AddScreen, ScreenUi, UiAction, clicked_points, viewer::Arrival};
use crate::{
    board::BoardClick,
    coach::Practice,
    navigation::{Screen, entered, showing},
    pacing::Pacing,
    records::FileCommand,
    schedule::Phase,
    storage::Storage,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<Action, _, _, _>(showing(Screen::Puzzles), show, (click, apply));
    app.add_systems(Update, open.run_if(entered(Screen::Puzzles)).in_set(Phase::Present));
}

fn open(mut practice: ResMut<Practice>, storage: Res<Storage>) {
    practice.end_rush(&storage);
    if practice.solving.is_none() {
        practice.next_puzzle(&storage);
    }
}

fn show(mut ui: ScreenUi<Action>, practice: Res<Practice>, pacing: Res<Pacing>) -> Result {
    let (progress, today, puzzle) =
        (&practice.progress, Practice::today(), practice.solving.as_ref().map(|solving| solving.attempt.puzzle()));
    let view = View {
        solving: practice.solving.as_ref(),
        rush: practice.rush_view(pacing.now()),
        filter: practice.filter,
        streak: progress.streak(today),
        rating: progress.rating(),
        counts: progress.counts_matching(today, practice.filter),
        is_own: puzzle.is_some_and(|puzzle| progress.is_own(puzzle)),
        is_daily: puzzle == Some(Puzzle::daily(today)),
        has_played_daily: progress.has_played_daily(today),
    };
    ui.show_with_board(|ui| (puzzles::show(ui, &view), puzzles::board(ui, &view)))
}

fn click(mut clicks: MessageReader<BoardClick>, mut practice: ResMut<Practice>, pacing: Res<Pacing>) {
    for point in clicked_points(&mut clicks, Screen::Puzzles) {
        practice.play(point, &pacing);
    }
}

fn record_of(puzzle: &Puzzle) -> Record {
    let position = puzzle.position();
    let mut editor = Editor::new(Record::new(position.size()));
    for (point, color) in position.board().stones() {
        editor.set_stone(point, Some(color)).ok();
    }
    editor.set_to_move(position.to_move());
    let mut record = editor.into_record();
    record.info.rule = Some(position.rule());
    record
}

fn apply(
    mut actions: Actions<Action>,
    (mut practice, mut arrival, storage): (ResMut<Practice>, ResMut<Arrival>, Res<Storage>),
    (mut files, pacing): (MessageWriter<FileCommand>, Res<Pacing>),
) {
    for &UiAction(action) in actions.read() {
        match (action, &mut practice.solving) {
            (Action::StartRush, _) => practice.start_rush(pacing.now()),
            (Action::EndRush, _) => {
                practice.end_rush(&storage);
                practice.next_puzzle(&storage);
            }
            (Action::Filter(filter), _) => {
                practice.filter = filter;
                practice.next_puzzle(&storage);
            }
            (Action::Next, _) => practice.next_puzzle(&storage),
            (Action::Daily, _) => practice.begin(Some(Puzzle::daily(Practice::today()))),
            (Action::Hint, Some(solving)) => {
                (solving.hint, solving.response, solving.solution) = (solving.attempt.hint(), None, None)
            }
            (Action::Solution, Some(solving)) => {
                (solving.solution, solving.hint) = (Some(solving.attempt.give_up()), None)
            }
            (Action::Analyse, Some(solving)) => {
                *arrival = Arrival { tab: Tab::Analysis, stones: None };
                files.write(FileCommand::Show(Box::new(record_of(solving.attempt.puzzle()))));
            }
            (_, None) => {}
        }
    }
}
