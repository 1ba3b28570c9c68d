//! The panel during a game: who plays, what is awaited, the moves so far, and what can be done.

mod moves;
mod players;
mod prompt;
mod remote;

use bevy::prelude::{MessageWriter, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{self, Key, Ui},
};
use wuzi_rules::{Action, Rule};
use wuzi_table::{Proposal, Seat, TimeControl};

use super::{
    Dialog, Screen, area_of, details_of,
    dialogs::{Destination, Exits},
    header, keys_are_free, name_of,
};
use crate::{
    ai::Hint,
    board::Layout,
    choices::Mode,
    input::{self, Intent, Viewing},
    lan::Lan,
    pacing::Pacing,
    session::{Begin, Session},
    settings::{Settings, Words},
    theme::{
        CONTROL_HEIGHT, GAP, Theme,
        widgets::{self, Look},
    },
};

/// What a control on the panel asks for.
#[derive(Clone)]
enum Request {
    Lan(wuzi_net::wire::Request),
    Intent(Intent),
    Dialog(Dialog),
    Go(Screen),
    Rematch,
    Claiming(bool),
    Declaring(u8),
    ToggleNumbers,
}

type Button = (String, Look, Request);

/// What every part of the panel reads.
struct Panel<'a> {
    session: &'a Session,
    viewing: &'a Viewing,
    hint: &'a Hint,
    words: &'a Words,
    theme: &'a Theme,
    lan: Option<&'a Lan>,
}

impl Panel<'_> {
    fn name(&self, seat: Seat) -> String {
        name_of(&self.session.seats[seat], self.session.mode, self.words)
    }

    fn button(&self, key: &str, look: Look, intent: Intent) -> Button {
        (self.words.get(key), look, Request::Intent(intent))
    }

    fn shown_moves(&self) -> usize {
        self.viewing.looking_back.unwrap_or(self.session.game().moves().len())
    }

    fn can_pause(&self) -> bool {
        let game = self.session.game();
        let has_point = self.session.mode == Mode::Watch || game.setup().time != TimeControl::Unlimited;
        game.verdict().is_none() && has_point && self.session.mode != Mode::Lan
    }

    fn top(&self, ui: &mut Ui, settings: &Settings) -> Option<Request> {
        let (words, setup) = (self.words, self.session.game().setup());
        let menu = header(ui, &words.rule(setup.rule), &details_of(setup, words), &words.get("game-menu"));
        let is_lan = self.session.mode == Mode::Lan;
        let items = [
            (!is_lan).then_some(("home-new", Request::Go(Screen::Setup(self.session.mode)))),
            Some((
                if settings.move_numbers { "game-hide-numbers" } else { "game-show-numbers" },
                Request::ToggleNumbers,
            )),
            Some(("home-settings", Request::Dialog(Dialog::Settings))),
            Some(if is_lan {
                ("lan-to-lobby", Request::Go(Screen::Lobby))
            } else {
                ("game-home", Request::Go(Screen::Home))
            }),
        ];
        widgets::menu(&menu, items.into_iter().flatten().map(|(key, request)| (words.get(key), request)))
    }

    /// Buttons stay in their places, greyed while they do not apply.
    fn button_rows(&self) -> Vec<Vec<Button>> {
        let (session, game) = (self.session, self.session.game());
        let pause = self.button(
            if game.is_paused() { "game-resume" } else { "game-pause" },
            Look::plain_if(self.can_pause()),
            Intent::TogglePause,
        );
        let is_lan = session.mode == Mode::Lan;
        let Some(person) = session.person_at_hand() else {
            let leave = (self.words.get("lan-to-lobby"), Look::Plain, Request::Go(Screen::Lobby));
            return vec![vec![if is_lan { leave } else { pause }]];
        };
        let is_running = game.verdict().is_none() && !game.is_paused();
        let may_offer = is_running && game.check_proposal(person, Proposal::Draw).is_ok();
        let may_pass = session.awaited_person().is_some() && game.check(Action::Pass).is_ok();
        let buttons = [
            (!game.setup().strict).then(|| {
                self.button("game-take-back", Look::plain_if(input::takeback(session).is_some()), Intent::TakeBack)
            }),
            (!game.setup().strict && !is_lan)
                .then(|| self.button("game-hint", Look::plain_if(Hint::is_allowed(session)), Intent::Hint)),
            (game.setup().rule == Rule::Renju)
                .then(|| self.button("action-pass", Look::plain_if(may_pass), Intent::Act(Action::Pass))),
            game.setup().time.initial().filter(|_| !is_lan).map(|_| pause),
            Some(self.button("game-draw", Look::plain_if(may_offer), Intent::OfferDraw)),
            Some((self.words.get("game-resign"), Look::plain_if(is_running), Request::Dialog(Dialog::Resign(person)))),
        ];
        let buttons: Vec<Button> = buttons.into_iter().flatten().collect();
        let per_row = match buttons.len() {
            4 if is_lan => 4,
            4 => 2,
            _ => 3,
        };
        buttons.chunks(per_row).map(<[Button]>::to_vec).collect()
    }

    fn shortcut(&self, context: &egui::Context) -> Option<Request> {
        let look = |moves| Some(Request::Intent(Intent::Look(moves)));
        let keys = [
            (Key::U, Some(Request::Intent(Intent::TakeBack))),
            (Key::H, Some(Request::Intent(Intent::Hint))),
            (Key::N, Some(Request::ToggleNumbers)),
            (Key::P, self.can_pause().then_some(Request::Intent(Intent::TogglePause))),
            (Key::Home, look(0)),
            (Key::PageUp, look(self.shown_moves().saturating_sub(1))),
            (Key::PageDown, look(self.shown_moves() + 1)),
            (Key::End, look(usize::MAX)),
            (Key::Escape, Some(Request::Claiming(false))),
        ];
        keys.into_iter().find(|&(key, _)| context.input(|input| input.key_pressed(key)))?.1
    }
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, theme, words): (Res<Layout>, Res<Theme>, Res<Words>),
    (session, hint): (Res<Session>, Res<Hint>),
    (mut viewing, mut settings, mut pacing): (ResMut<Viewing>, ResMut<Settings>, ResMut<Pacing>),
    (mut intents, mut begin): (MessageWriter<Intent>, MessageWriter<Begin>),
    mut lan: Option<ResMut<Lan>>,
    mut exits: Exits,
) -> Result {
    let context = contexts.ctx_mut()?;
    let panel =
        Panel { session: &session, viewing: &viewing, hint: &hint, words: &words, theme: &theme, lan: lan.as_deref() };
    let ui = &mut area_of(context, "game", layout.panel);
    let mut requests = vec![keys_are_free(context, &exits.dialog).then(|| panel.shortcut(context)).flatten()];
    requests.push(panel.top(ui, &settings));
    let is_roomy = layout.panel.height() >= 700.0;
    for seat in Seat::ALL {
        players::card(ui, &panel, seat, if is_roomy { 76.0 } else { 56.0 }, &mut pacing);
    }
    requests.push(prompt::show(ui, &panel));
    let rows = panel.button_rows();
    let (_, card) = widgets::strip(ui, (ui.available_height() - rows.len() as f32 * (CONTROL_HEIGHT + GAP)).max(0.0));
    let shows_chat = lan.as_ref().is_some_and(|lan| lan.shows_chat);
    requests.push((!shows_chat).then(|| moves::show(ui, &panel, card)).flatten());
    if let Some(lan) = &mut lan {
        super::lan::chat::at_table(ui, card, lan, &words);
    }
    requests.extend(rows.into_iter().map(|row| widgets::buttons(ui, row)));

    for request in requests.into_iter().flatten() {
        match request {
            Request::Lan(request) => drop(lan.as_ref().map(|lan| lan.request(request))),
            Request::Intent(intent) => drop(intents.write(intent)),
            Request::Dialog(dialog) => *exits.dialog = dialog,
            Request::Go(screen) => exits.head_for(Destination::Screen(screen)),
            Request::Rematch => drop(begin.write(Begin::Rematch)),
            Request::Claiming(is_claiming) => viewing.is_claiming = is_claiming,
            Request::Declaring(count) => viewing.declaring = Some(count),
            Request::ToggleNumbers => settings.move_numbers ^= true,
        }
    }
    Ok(())
}
