//! Questions and notices that wait for an answer.

use bevy::prelude::{MessageWriter, Res, ResMut, Resource, Result};
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, Frame, Key, Modal, Modifiers, ScrollArea, Ui},
};
use wuzi_net::wire::{PersonId, Request};
use wuzi_table::Seat;

use super::{
    exits::{Destination, Exits},
    help::{self, Page},
    preferences,
};
use crate::{
    choices::Mode,
    input::Intent,
    lan::Lan,
    notices::{Alert, Notices},
    settings::{Settings, Words},
    storage::Storage,
    theme::{
        GAP, Theme, Type, colors,
        widgets::{self, Look},
    },
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Settings,
    Help(Page),
    Resign(Seat),
    /// Leaving would lose the game.
    Leave(Destination),
    /// Leaving would close the lobby that is hosted here, on games that are running.
    CloseLobby(Destination),
    Remove(PersonId),
    /// Nothing is shown: the game is being saved for the last time.
    Quitting,
}

impl Dialog {
    pub const HELP: Dialog = Dialog::Help(Page::Rules);
}

/// Shows a dialog, and says whether it was dismissed by Escape or a click outside.
pub(super) fn modal(context: &egui::Context, title: String, contents: impl FnOnce(&mut Ui)) -> bool {
    wide_modal(context, &title.clone(), title, 360.0, contents)
}

pub(super) fn wide_modal(
    context: &egui::Context,
    name: &str,
    title: String,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let frame = Frame::popup(&context.global_style()).inner_margin(3.0 * GAP);
    let shown = Modal::new(egui::Id::new(name)).frame(frame).backdrop_color(Color32::from_black_alpha(120)).show(
        context,
        |ui| {
            ui.set_width(width);
            widgets::text(ui, title, Type::Title, colors().text);
            ui.add_space(GAP / 2.0);
            contents(ui);
        },
    );
    shown.should_close()
}

/// Whether the player went ahead; `None` until they answer.
fn confirm(context: &egui::Context, words: &Words, title: String, about: String, [no, yes]: [&str; 2]) -> Option<bool> {
    let mut answer = None;
    let dismissed = modal(context, title, |ui| {
        widgets::text(ui, about, Type::Body, colors().muted);
        ui.add_space(GAP);
        answer = widgets::buttons(ui, [(words.get(no), Look::Plain, false), (words.get(yes), Look::Primary, true)]);
    });
    answer.or(dismissed.then_some(false))
}

/// Whether it has been read.
fn alert(context: &egui::Context, words: &Words, Alert { title, lines }: &Alert) -> bool {
    let mut is_read = false;
    let dismissed = modal(context, title.clone(), |ui| {
        ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0).show(ui, |ui| {
            lines.iter().for_each(|line| widgets::text(ui, line, Type::Note, colors().text));
        });
        ui.add_space(GAP);
        is_read = widgets::button(ui, words.get("notice-ok"), Look::Primary);
    });
    is_read || dismissed || context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

pub fn show(
    mut contexts: EguiContexts,
    (words, theme): (Res<Words>, Res<Theme>),
    mut settings: ResMut<Settings>,
    (mut storage, mut notices): (ResMut<Storage>, ResMut<Notices>),
    mut exits: Exits,
    lan: Option<Res<Lan>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let context = &*contexts.ctx_mut()?;
    settings.full_screen ^= context.input(|input| input.key_pressed(Key::F11));
    if *exits.dialog == Dialog::None && context.input(|input| input.key_pressed(Key::F1)) {
        *exits.dialog = Dialog::Help(Page::Keys);
    }
    notices.alerts.extend(storage.notices.drain(..).map(|notice| notice.alert(&words)));
    if let Some(first) = notices.alerts.front() {
        if alert(context, &words, first) {
            notices.alerts.pop_front();
        }
        return Ok(());
    }
    // A question about a game lapses when the game ends behind it.
    let running = exits.session.as_ref().filter(|session| session.game().verdict().is_none());
    let color_of = |seat: Option<Seat>| Some([("color", words.color(running?.game().color_of(seat?)).into())]);
    let dialog = *exits.dialog;
    let answer = match dialog {
        Dialog::None | Dialog::Quitting => None,
        Dialog::Settings => preferences::show(context, &words, &theme, &mut settings).then_some(false),
        Dialog::Help(mut page) => {
            let is_done = help::show(context, &words, &mut page);
            *exits.dialog = Dialog::Help(page);
            is_done.then_some(false)
        }
        Dialog::Resign(seat) => color_of(Some(seat)).map_or(Some(false), |color| {
            confirm(
                context,
                &words,
                words.with("confirm-resign", color),
                words.get("confirm-resign-about"),
                ["confirm-stay", "game-resign"],
            )
        }),
        Dialog::CloseLobby(_) => {
            let about = words.with("lan-close-about", [("count", exits.standing.hosted_games.into())]);
            confirm(context, &words, words.get("lan-close-title"), about, ["lan-keep-open", "lan-close"])
        }
        Dialog::Remove(person) => {
            lan.as_ref().and_then(|lan| lan.lobby.as_ref()?.people.get(&person)).map_or(Some(false), |person| {
                let title = words.with("lan-remove-title", [("name", person.name.as_str().into())]);
                confirm(context, &words, title, words.get("lan-remove-about"), ["game-cancel", "lan-remove"])
            })
        }
        Dialog::Leave(_) => {
            color_of(running.and_then(|session| session.loser_on_leaving())).map_or(Some(false), |color| {
                confirm(
                    context,
                    &words,
                    words.get("confirm-leave"),
                    if running.is_some_and(|session| session.mode == Mode::Lan) {
                        words.get("lan-leave-about")
                    } else {
                        words.with("confirm-leave-about", color)
                    },
                    ["confirm-stay", "confirm-leave-yes"],
                )
            })
        }
    };
    let Some(goes_ahead) = answer else { return Ok(()) };
    *exits.dialog = Dialog::None;
    match dialog {
        Dialog::Resign(seat) if goes_ahead => drop(intents.write(Intent::Resign(seat))),
        Dialog::Leave(destination) | Dialog::CloseLobby(destination) if goes_ahead => exits.go(destination),
        Dialog::Remove(person) if goes_ahead => lan.iter().for_each(|lan| lan.request(Request::Remove(person))),
        _ => {}
    }
    Ok(())
}
