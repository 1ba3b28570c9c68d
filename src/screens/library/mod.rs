//! My games: the list where the board would be, and beside it what can be done with the chosen one.

mod list;

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Key, Ui, vec2},
};
use wuzi_record::{GameKind, ReadOptions, Record, SavedGame, Summary, read_path};
use wuzi_rules::{Color, Size};

use super::{
    Dialog, Layer, Screen, area_of, header_with_back, keys_are_free,
    labels::{recorded_name, recorded_player},
    showing,
    viewer::Exporting,
};
use crate::{
    board::Layout,
    notices::Notices,
    pacing::Pacing,
    records::{FileOrder, Library},
    session::Begin,
    settings::{Settings, Words},
    storage::Storage,
    theme::{
        CONTROL_HEIGHT, GAP, Type, colors,
        widgets::{self, Look},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Open,
    Continue,
    Export,
    Delete,
    Undo,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Library),
        |mut library: ResMut<Library>, storage: Res<Storage>, pacing: Res<Pacing>| {
            library.refresh(storage.games(), &pacing);
        },
    );
    app.add_systems(EguiPrimaryContextPass, show.run_if(showing(Screen::Library)).in_set(Layer::Panel));
}

pub fn players_of(summary: &Summary, words: &Words) -> String {
    let name = |color| recorded_player(summary.player(color), color, words);
    format!("{} – {}", name(Color::Black), name(Color::White))
}

pub fn facts_of(summary: &Summary, words: &Words) -> String {
    let moves = words.with("library-moves", [("count", summary.move_count.into())]);
    let parts = [words.recorded_result(summary.result.as_ref()), moves, summary.date.clone(), summary.event.clone()];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn actions(ui: &mut Ui, library: &Library, words: &Words) -> Option<Action> {
    let game = library.selection().map(|(_, game)| game);
    let is_ours = |game: &SavedGame| game.summary.kind.is_some_and(|kind| kind != GameKind::Lan);
    let may_continue = game.is_some_and(|game| game.summary.result.is_none() && is_ours(game));
    let open = if game.is_some() { Look::Primary } else { Look::Disabled };
    let main = widgets::buttons(
        ui,
        [
            (words.get("library-open"), open, Action::Open),
            (words.get("library-continue"), Look::plain_if(may_continue), Action::Continue),
        ],
    );
    let others = [
        ("file-export", game.is_some(), Action::Export),
        ("viewer-delete", game.is_some(), Action::Delete),
        ("viewer-undo", library.can_undo(), Action::Undo),
    ];
    widgets::buttons(ui, others.map(|(key, applies, action)| (words.get(key), Look::plain_if(applies), action)))
        .or(main)
}

fn results(ui: &mut Ui, height: f32, library: &Library, words: &Words) {
    let (_, card) = widgets::plate(ui, height);
    let (top, rest) = card.shrink2(vec2(2.0 * GAP, GAP)).split_top_bottom_at_y(card.top() + 40.0);
    let legend =
        widgets::fitted(ui, top, Align2::RIGHT_CENTER, &words.get("library-legend"), Type::Small, colors().muted);
    widgets::fitted(
        ui,
        top.with_max_x(legend.left() - GAP),
        Align2::LEFT_CENTER,
        &words.get("library-results"),
        Type::Strong,
        colors().text,
    );
    if library.scores.is_empty() {
        widgets::placeholder(ui, rest, words.get("library-no-results"));
    }
    widgets::rows(ui, rest, "results", 28.0, library.scores.len(), None, |ui, row, rect| {
        let score = &library.scores[row];
        let tally = format!("{} – {} – {}", score.wins, score.losses, score.draws);
        let tally = widgets::fitted(ui, rect, Align2::RIGHT_CENTER, &tally, Type::Body, colors().text);
        widgets::fitted(
            ui,
            rect.with_max_x(tally.left() - GAP),
            Align2::LEFT_CENTER,
            &recorded_name(&score.opponent, words),
            Type::Body,
            colors().text,
        );
    });
}

fn other_files(ui: &mut Ui, settings: &Settings, words: &Words) -> Option<FileOrder> {
    let (id, row) = widgets::strip(ui, CONTROL_HEIGHT);
    let button = |index: usize, key: &str, look| {
        widgets::button_at(ui, widgets::column(row, index, 3, GAP), id.with(index), &words.get(key), look)
    };
    let (new, open) = (button(0, "file-new", Look::Plain), button(1, "file-open", Look::Plain));
    let recent = settings
        .recent
        .iter()
        .map(|path| (path.file_name().unwrap_or_default().to_string_lossy().into(), FileOrder::Open(path.clone())));
    let picked = widgets::menu(&button(2, "file-recent", Look::plain_if(!settings.recent.is_empty())), recent);
    picked.or(new.clicked().then_some(FileOrder::New(Size::STANDARD))).or(open.clicked().then_some(FileOrder::Browse))
}

/// The error is a sentence.
fn first_record(path: &Path, words: &Words) -> Result<Record, String> {
    read_path(path, &ReadOptions::default())
        .map_err(|problem| words.problem(&problem))?
        .into_record(0)
        .ok_or_else(String::new)
}

fn show(
    mut contexts: EguiContexts,
    (layout, words, settings, dialog): (Res<Layout>, Res<Words>, Res<Settings>, Res<Dialog>),
    (storage, pacing): (Res<Storage>, Res<Pacing>),
    (mut library, mut notices, mut exporting): (ResMut<Library>, ResMut<Notices>, ResMut<Exporting>),
    (mut files, mut begin): (MessageWriter<FileOrder>, MessageWriter<Begin>),
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let context = &*contexts.ctx_mut()?;
    let has_keys = keys_are_free(context, &dialog);
    let pressed = |key| has_keys && context.input(|input| input.key_pressed(key));
    let step = isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp));
    let opens = list::show(&mut area_of(context, "library", layout.board), &mut library, step, &mut notices, &words);

    let ui = &mut area_of(context, "chosen", layout.panel);
    if header_with_back(ui, &words.get("library-title"), &[library.shown().len().to_string()], &dialog, &words) {
        next.set(Screen::Home);
    }
    let by_key =
        (opens || pressed(Key::Enter)).then_some(Action::Open).or(pressed(Key::Delete).then_some(Action::Delete));
    let action = actions(ui, &library, &words).or(by_key);
    results(ui, ui.available_height() - CONTROL_HEIGHT - GAP, &library, &words);
    files.write_batch(other_files(ui, &settings, &words));

    let game = library.selection().map(|(_, game)| (game.path.clone(), game.id().map(String::from)));
    let done = match (action, game) {
        (Some(Action::Undo), _) => library.undo(storage.games(), &pacing).map_err(|error| words.problem(&error.into())),
        (Some(Action::Delete), Some(_)) => {
            let deleted = library.delete_selected(&storage.games()).map_err(|error| words.problem(&error.into()));
            deleted.map(|()| notices.toast = Some(words.get("library-deleted")))
        }
        (Some(Action::Open), Some((path, _))) => {
            files.write(FileOrder::Open(path));
            Ok(())
        }
        (Some(Action::Export), Some((path, _))) => {
            first_record(&path, &words).map(|record| exporting.open(record.clone(), record.end()))
        }
        (Some(Action::Continue), Some((path, id))) => first_record(&path, &words)
            .map(|record| _ = begin.write(Begin::Resume { record: Box::new(record), id, is_assisted: false })),
        _ => Ok(()),
    };
    if let Err(reason) = done {
        notices.alert(words.get("library-failed"), [reason]);
    }
    Ok(())
}
