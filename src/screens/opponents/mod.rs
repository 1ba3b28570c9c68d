//! Opponents: the ladder with the player's rating, and beside it the Classic profiles and outside engines.

mod editor;
mod heat;
mod ladder;
mod table;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Align2, Ui, vec2},
};

use self::editor::Workshop;
use super::{Dialog, Layer, Screen, area_of, contender_name, header_with_back, setup::stepped, showing};
use crate::{
    Phase,
    board::{Exhibit, Layout},
    choices::Mode,
    errand::Errand,
    notices::Notices,
    opponents::{Contender, Roster, Standings},
    pacing::Pacing,
    records::pick_file,
    session::Begin,
    settings::{Settings, Words},
    storage::Storage,
    theme::{
        GAP, Type, colors,
        widgets::{self, Look},
    },
};

/// In seconds.
const ENGINE_TIMES: &[u64] = &[1, 2, 3, 5, 10, 15, 30, 60];

#[derive(Clone, Copy)]
enum Addition {
    Profile,
    Engine,
}

enum Wish {
    Play(Contender),
    Edit(String),
    Remove(PathBuf),
    Add(Addition),
}

/// The file dialog that is open.
#[derive(Default)]
struct Adding(Option<Errand<(Addition, Result<Option<PathBuf>, String>)>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Workshop>();
    app.add_systems(
        Update,
        (heat::click.in_set(Phase::Decide), heat::compose.in_set(Exhibit))
            .distributive_run_if(showing(Screen::Classic)),
    );
    app.add_systems(OnExit(Screen::Classic), editor::close);
    let screens =
        (show.run_if(showing(Screen::Opponents)), (heat::draw, editor::show).chain().run_if(showing(Screen::Classic)));
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Layer::Panel));
}

fn entry(ui: &mut Ui, contender: Contender, (key, wish): (&str, Wish), words: &Words) -> Option<Wish> {
    let (id, row) = widgets::plate(ui, 48.0);
    let (name, buttons) = row.shrink(GAP).split_left_right_at_x(row.right() - 144.0);
    widgets::fitted(
        ui,
        name.shrink2(vec2(GAP, 0.0)),
        Align2::LEFT_CENTER,
        &contender_name(&contender, words),
        Type::Body,
        colors().text,
    );
    let clicked = |index, key: &str, look| {
        widgets::button_at(ui, widgets::column(buttons, index, 2, 4.0), id.with(index), &words.get(key), look).clicked()
    };
    let (other, plays) = (clicked(0, key, Look::Quiet), clicked(1, "opponents-play", Look::Plain));
    other.then_some(wish).or(plays.then_some(Wish::Play(contender)))
}

fn others(ui: &mut Ui, roster: &Roster, settings: &mut Settings, words: &Words) -> Option<Wish> {
    let mut wishes = Vec::new();
    let section = |ui: &mut Ui, key: &str| {
        ui.add_space(GAP);
        widgets::text(ui, words.get(key), Type::Strong, colors().text);
        widgets::text(ui, words.get(&format!("{key}-about")), Type::Small, colors().muted);
    };
    section(ui, "opponents-classic");
    for name in [String::new()].iter().chain(roster.names()) {
        wishes.push(entry(ui, Contender::Classic(name.clone()), ("viewer-edit", Wish::Edit(name.clone())), words));
    }
    wishes
        .push(widgets::button(ui, words.get("opponents-import"), Look::Plain).then_some(Wish::Add(Addition::Profile)));
    section(ui, "opponents-engines");
    for path in &settings.engines {
        wishes.push(entry(
            ui,
            Contender::Outside(path.clone()),
            ("opponents-remove", Wish::Remove(path.clone())),
            words,
        ));
    }
    wishes.push(widgets::button(ui, words.get("opponents-add"), Look::Plain).then_some(Wish::Add(Addition::Engine)));
    if !settings.engines.is_empty() {
        let mut time = settings.engine_time();
        stepped(ui, "clock-per-move", &mut time, ENGINE_TIMES, words);
        settings.engine_time_ms = time.as_millis() as u64;
    }
    wishes.into_iter().flatten().next()
}

fn show(
    mut contexts: EguiContexts,
    (layout, words, dialog, pacing, standings): (Res<Layout>, Res<Words>, Res<Dialog>, Res<Pacing>, Res<Standings>),
    (mut roster, mut settings, mut workshop): (ResMut<Roster>, ResMut<Settings>, ResMut<Workshop>),
    (mut notices, mut storage): (ResMut<Notices>, ResMut<Storage>),
    (mut begin, mut next): (MessageWriter<Begin>, ResMut<NextState<Screen>>),
    mut adding: Local<Adding>,
) -> Result {
    match Errand::finish(&mut adding.0) {
        Some((_, Err(reason))) => notices.alert(words.get("file-unread"), [reason]),
        Some((Addition::Engine, Ok(Some(path)))) => match check_engine(&path) {
            Err(key) => notices.alert(words.get("engine-not-usable"), [path.display().to_string(), words.get(key)]),
            Ok(()) if settings.engines.contains(&path) => {}
            Ok(()) => settings.engines.push(path),
        },
        Some((Addition::Profile, Ok(Some(path)))) => match Roster::read(&path, &words) {
            Ok((name, profile)) => _ = roster.add(&name, profile, &mut storage),
            Err(alert) => notices.alerts.push_back(alert),
        },
        _ => {}
    }
    let context = &*contexts.ctx_mut()?;
    let level = ladder::show(&mut area_of(context, "ladder", layout.board), &standings.rating, &words);
    let ui = &mut area_of(context, "opponents", layout.panel);
    if header_with_back(ui, &words.get("opponents-title"), &[], &dialog, &words) {
        next.set(Screen::Home);
    }
    let wish = widgets::scrolling(ui, ui.available_rect_before_wrap(), "others", |ui| {
        others(ui, &roster, &mut settings, &words)
    });
    match wish.or(level.map(|level| Wish::Play(Contender::Level(level)))) {
        Some(Wish::Play(contender)) => {
            settings.choices_mut(Mode::Computer).set_entrant(0, contender);
            begin.write(Begin::New(Mode::Computer));
        }
        Some(Wish::Edit(name)) => {
            workshop.open(name, &roster);
            next.set(Screen::Classic);
        }
        Some(Wish::Remove(path)) => settings.remove_engine(&path),
        Some(Wish::Add(addition)) if adding.0.is_none() => {
            let text = wuzi_text::Text::new(words.language());
            let kind = matches!(addition, Addition::Profile).then_some(("opponents-profiles", &["toml"][..]));
            adding.0 = Some(Errand::spawn(&pacing, move || (addition, pick_file(&text, None, kind))));
        }
        _ => {}
    }
    Ok(())
}

/// The error is a message key.
fn check_engine(path: &std::path::Path) -> Result<(), &'static str> {
    // The settings are text, which not every path is.
    path.to_str().ok_or("engine-odd-path")?;
    #[cfg(unix)]
    if path.metadata().is_ok_and(|file| std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 == 0) {
        return Err("engine-not-executable");
    }
    Ok(())
}
