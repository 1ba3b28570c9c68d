//! Questions and notices that wait for an answer.

use bevy::{
    ecs::system::SystemParam,
    prelude::{AppExit, MessageReader, MessageWriter, NextState, Res, ResMut, Resource, Result},
    window::WindowCloseRequested,
};
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, Frame, Modal, Ui},
};
use wuzi_net::wire::{PersonId, Request};
use wuzi_table::Seat;
use wuzi_text::Language;

use super::Screen;
use crate::{
    choices::Mode,
    input::Intent,
    lan::{Depart, Lan, Standing},
    pacing::Pacing,
    session::{Leave, Session},
    settings::{Settings, Words},
    storage::{Cause, FORMAT_VERSION, Notice, Storage, Trouble},
    theme::{
        self, GAP, Theme, Type,
        widgets::{self, Look},
    },
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Settings,
    Resign(Seat),
    /// Leaving would lose the game.
    Leave(Destination),
    /// Leaving would close the lobby that is hosted here, on games that are running.
    CloseLobby(Destination),
    Remove(PersonId),
    /// Nothing is shown: the game is being saved for the last time.
    Quitting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Screen(Screen),
    Quit,
}

impl Destination {
    fn is_in_lobby(self) -> bool {
        matches!(self, Destination::Screen(screen) if screen.is_in_lobby())
    }
}

/// The ways out of a game.
#[derive(SystemParam)]
pub struct Exits<'w> {
    pub dialog: ResMut<'w, Dialog>,
    session: Option<Res<'w, Session>>,
    standing: Res<'w, Standing>,
    leave: MessageWriter<'w, Leave>,
    depart: MessageWriter<'w, Depart>,
    next: ResMut<'w, NextState<Screen>>,
    exit: MessageWriter<'w, AppExit>,
}

impl Exits<'_> {
    /// Asks first if it would lose the game, or stop other people's.
    pub fn head_for(&mut self, destination: Destination) {
        if self.standing.hosted_games > 0 && !destination.is_in_lobby() {
            *self.dialog = Dialog::CloseLobby(destination);
        } else if self.session.as_ref().is_some_and(|session| session.loser_on_leaving().is_some()) {
            *self.dialog = Dialog::Leave(destination);
        } else {
            self.go(destination);
        }
    }

    fn go(&mut self, destination: Destination) {
        self.leave.write(Leave);
        if !destination.is_in_lobby() {
            self.depart.write(Depart);
        }
        match destination {
            Destination::Screen(screen) => self.next.set(screen),
            Destination::Quit => *self.dialog = Dialog::Quitting,
        }
    }
}

/// Runs before the referee, so the game is left and saved in the frame that the program ends with.
pub fn on_close_request(
    mut requests: MessageReader<WindowCloseRequested>,
    mut exits: Exits,
    mut pacing: ResMut<Pacing>,
) {
    if requests.read().count() > 0 {
        exits.head_for(Destination::Quit);
        pacing.stir();
    }
    if *exits.dialog == Dialog::Quitting {
        exits.exit.write(AppExit::Success);
    }
}

/// Shows a dialog, and says whether it was dismissed by Escape or a click outside.
pub(super) fn modal(context: &egui::Context, title: String, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::popup(&context.global_style()).inner_margin(3.0 * GAP);
    let shown = Modal::new(egui::Id::new(&title)).frame(frame).backdrop_color(Color32::from_black_alpha(150)).show(
        context,
        |ui| {
            ui.set_width(360.0);
            widgets::text(ui, title, Type::Title, theme::TEXT);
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
        widgets::text(ui, about, Type::Body, theme::MUTED);
        ui.add_space(GAP);
        answer = widgets::buttons(ui, [(words.get(no), Look::Plain, false), (words.get(yes), Look::Primary, true)]);
    });
    answer.or(dismissed.then_some(false))
}

/// Whether it has been read.
fn notice(context: &egui::Context, words: &Words, notice: &Notice) -> bool {
    let (title, about) = match notice.trouble {
        Trouble::SetAside => ("notice-set-aside", "notice-set-aside-about"),
        Trouble::Unreadable => ("notice-set-aside", "notice-unreadable-about"),
        Trouble::Unsaved => ("notice-unsaved", "notice-unsaved-about"),
    };
    let cause = match &notice.cause {
        Cause::OtherFormat(found) => {
            words.with("notice-other-format", [("found", found.into()), ("known", FORMAT_VERSION.into())])
        }
        Cause::Damaged(detail) => words.with("notice-damaged", [("detail", detail.into())]),
        Cause::System(detail) => words.with("notice-system", [("detail", detail.into())]),
    };
    let mut is_read = false;
    let dismissed = modal(context, words.get(title), |ui| {
        widgets::text(
            ui,
            words.with(about, [("path", notice.path.display().to_string().into())]),
            Type::Body,
            theme::TEXT,
        );
        widgets::text(ui, cause, Type::Small, theme::MUTED);
        ui.add_space(GAP);
        is_read = widgets::button(ui, words.get("notice-ok"), Look::Primary);
    });
    is_read || dismissed
}

/// Whether the player is done with them.
fn preferences(context: &egui::Context, words: &Words, theme: &Theme, settings: &mut Settings) -> bool {
    let mut is_done = false;
    let dismissed = modal(context, words.get("home-settings"), |ui| {
        let readable = Language::ALL.iter().filter(|&&language| theme.has_chinese || language != Language::Chinese);
        let named = readable
            .map(|&language| (Some(language), words.get(&format!("language-{}", language.tag().to_lowercase()))));
        let languages = [(None, words.get("language-system"))].into_iter().chain(named);
        widgets::field(ui, words.get("settings-language"), |ui| {
            widgets::segments(ui, &mut settings.language, languages)
        });
        if !theme.has_chinese {
            widgets::text(ui, words.get("language-no-font"), Type::Small, theme::MUTED);
        }
        widgets::switch(ui, &mut settings.sound, &words.get("settings-sound"));
        widgets::switch(ui, &mut settings.coordinates, &words.get("settings-coordinates"));
        widgets::switch(ui, &mut settings.move_numbers, &words.get("settings-numbers"));
        ui.add_space(GAP);
        is_done = widgets::button(ui, words.get("settings-done"), Look::Primary);
    });
    is_done || dismissed
}

pub fn show(
    mut contexts: EguiContexts,
    (words, theme): (Res<Words>, Res<Theme>),
    mut settings: ResMut<Settings>,
    mut storage: ResMut<Storage>,
    mut exits: Exits,
    lan: Option<Res<Lan>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let context = &*contexts.ctx_mut()?;
    if let Some(first) = storage.notices.front() {
        if notice(context, &words, first) {
            storage.notices.pop_front();
        }
        return Ok(());
    }
    // A question about a game lapses when the game ends behind it.
    let running = exits.session.as_ref().filter(|session| session.game().verdict().is_none());
    let color_of = |seat: Option<Seat>| Some([("color", words.color(running?.game().color_of(seat?)).into())]);
    let dialog = *exits.dialog;
    let answer = match dialog {
        Dialog::None | Dialog::Quitting => None,
        Dialog::Settings => preferences(context, &words, &theme, &mut settings).then_some(false),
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
        Dialog::Remove(person) if goes_ahead => drop(lan.map(|lan| lan.request(Request::Remove(person)))),
        _ => {}
    }
    Ok(())
}
