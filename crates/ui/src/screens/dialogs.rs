//! Questions and notices that wait for an answer.

use egui::{Color32, FocusDirection, Frame, Id, Key, Modal, Modifiers, ScrollArea, Ui, accesskit::Role};
use wuzi_rules::Color;
use wuzi_view::lobby::ChallengeView;

use crate::{
    ContextExt, access, keys,
    theme::{Font, GAP},
    widgets::{self, Variant},
};

pub(super) const WIDTH: f32 = 360.0;

/// A question before a step that cannot be undone.
#[derive(Clone, Debug, PartialEq)]
pub enum Confirmation {
    Resign(Color),
    /// Leaving loses a strict game for this colour.
    LeaveStrictGame(Color),
    LeaveLanGame,
    /// Closing the hosted lobby stops this many games.
    CloseLobby {
        games: usize,
    },
    /// A game at this machine cannot begin from inside a lobby.
    LeaveLobby,
    /// The host removes the person of this name.
    Remove(String),
    /// Quitting loses the changes to `count` files, of which some are named.
    QuitUnwritten {
        count: usize,
        files: Vec<String>,
        cause: String,
    },
}

/// What to do with unsaved edits that are about to be replaced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsaved {
    Save,
    Discard,
    Cancel,
}

/// A notice that stays until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    pub title: String,
    pub lines: Vec<String>,
}

/// Returns what `contents` returns, or `on_dismiss` after Escape or a click outside.
pub(super) fn modal<A>(
    ui: &Ui,
    title: &str,
    width: f32,
    on_dismiss: A,
    contents: impl FnOnce(&mut Ui) -> Option<A>,
) -> Option<A> {
    let frame = Frame::popup(&ui.global_style()).inner_margin(3.0 * GAP);
    let modal =
        Modal::new(Id::new(("dialog", width as u32))).frame(frame).backdrop_color(Color32::from_black_alpha(120));
    let shown = modal.show(ui, |ui| {
        ui.set_width(width);
        // A screen reader learns of a dialog when the focus moves into it.
        if access::is_on(ui) && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
        widgets::label(ui, title, Font::Title, ui.colors().text);
        ui.add_space(GAP / 2.0);
        let action = contents(ui);
        access::container(ui, Role::Dialog, ui.min_rect(), Some(title));
        action
    });
    let is_dismissed = shown.should_close();
    shown.inner.or(is_dismissed.then_some(on_dismiss))
}

/// The first answer is the one that changes nothing, and the last is the primary one.
fn question<A: Copy>(ui: &Ui, title: &str, lines: &[String], answers: &[(&str, A)]) -> Option<A> {
    modal(ui, title, WIDTH, answers[0].1, |ui| {
        for line in lines {
            widgets::label(ui, line, Font::Body, ui.colors().muted);
        }
        ui.add_space(GAP);
        let (text, variant) =
            (ui.localizer(), |index| if index + 1 == answers.len() { Variant::Primary } else { Variant::Plain });
        widgets::buttons(
            ui,
            answers.iter().enumerate().map(|(index, &(key, answer))| (text.get(key), variant(index), answer)),
        )
    })
}

/// Returns whether the player goes ahead, once they have answered.
pub fn confirm(ui: &mut Ui, confirmation: &Confirmation) -> Option<bool> {
    let text = ui.localizer();
    let for_color = |key, color: &Color| text.with(key, [("color", text.color(*color).into())]);
    let (title, about, [no, yes]) = match confirmation {
        Confirmation::Resign(color) => {
            (for_color("confirm-resign", color), text.get("confirm-resign-about"), ["confirm-stay", "game-resign"])
        }
        Confirmation::LeaveStrictGame(color) => {
            (text.get("confirm-leave"), for_color("confirm-leave-about", color), ["confirm-stay", "confirm-leave-yes"])
        }
        Confirmation::LeaveLanGame => {
            (text.get("confirm-leave"), text.get("lan-leave-about"), ["confirm-stay", "confirm-leave-yes"])
        }
        Confirmation::CloseLobby { games } => {
            let about = match games {
                0 => text.get("lan-close-idle"),
                _ => text.with("lan-close-about", [("count", games.into())]),
            };
            (text.get("lan-close-title"), about, ["lan-keep-open", "lan-close"])
        }
        Confirmation::LeaveLobby => {
            (text.get("lan-leave-lobby"), text.get("lan-leave-lobby-about"), ["game-cancel", "confirm-leave-yes"])
        }
        Confirmation::Remove(name) => (
            text.with("lan-remove-title", [("name", name.into())]),
            text.get("lan-remove-about"),
            ["game-cancel", "lan-remove"],
        ),
        Confirmation::QuitUnwritten { count, files, cause } => {
            let about = text.with("quit-unwritten-about", [("count", count.into())]);
            let lines: Vec<String> = [cause.clone(), about].into_iter().chain(files.iter().cloned()).collect();
            return question(ui, &text.get("quit-unwritten"), &lines, &[("quit-stay", false), ("quit-anyway", true)]);
        }
    };
    question(ui, &title, &[about], &[(no, false), (yes, true)])
}

pub fn unsaved(ui: &mut Ui) -> Option<Unsaved> {
    let answers = [("game-cancel", Unsaved::Cancel), ("file-discard", Unsaved::Discard), ("file-save", Unsaved::Save)];
    question(ui, &ui.tr("file-unsaved"), &[ui.tr("file-unsaved-about")], &answers)
}

/// Shown while quitting waits for a file. `activity` names the file, and `share` is how much of it is done.
pub fn finishing(ui: &mut Ui, activity: Option<&str>, share: Option<f32>) -> Option<Unsaved> {
    let text = ui.localizer();
    modal(ui, &text.get("quit-waiting"), WIDTH, Unsaved::Cancel, |ui| {
        widgets::label(
            ui,
            activity.map_or_else(|| text.get("quit-dialog-open"), String::from),
            Font::Body,
            ui.colors().text,
        );
        if let Some(share) = share {
            let (_, bar) = widgets::row(ui, GAP);
            widgets::progress_bar(ui, bar, share);
        }
        widgets::label(ui, text.get("quit-waiting-about"), Font::Body, ui.colors().muted);
        ui.add_space(GAP);
        widgets::plain_buttons(ui, [("quit-stay", true, Unsaved::Cancel), ("quit-now", true, Unsaved::Discard)])
    })
}

/// Returns whether the challenge is accepted, once the player has answered.
pub fn challenge(ui: &mut Ui, view: &ChallengeView) -> Option<bool> {
    question(ui, &view.title, &view.lines, &[("game-decline", false), ("game-accept", true)])
}

/// Returns whether it has been dismissed.
pub fn alert(ui: &mut Ui, Alert { title, lines }: &Alert) -> bool {
    let dismissed = modal(ui, title, WIDTH, (), |ui| {
        ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0).show(ui, |ui| {
            for line in lines {
                widgets::label(ui, line, Font::Note, ui.colors().text);
            }
        });
        ui.add_space(GAP);
        (widgets::button(ui, ui.tr("notice-ok"), Variant::Primary) || keys::pressed(ui, Modifiers::NONE, Key::Enter))
            .then_some(())
    });
    dismissed.is_some()
}
