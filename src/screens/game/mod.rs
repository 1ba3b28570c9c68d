//! The panel during a game: who plays, what is awaited, the moves so far, and what can be done.

mod controls;
mod moves;
mod players;
mod prompt;
mod remote;
mod standings;
mod watch;

use bevy::prelude::{MessageWriter, Res, ResMut, Result};
use bevy_egui::{EguiContexts, egui::Ui};
use wuzi_table::Seat;

use super::{
    Dialog, Screen, area_of, details_of,
    exits::{Destination, Exits},
    header, keys_are_free,
    lan::chat,
    name_of,
    viewer::{Arrival, Tab},
};
use crate::{
    ai::{Commentary, Hint, Speed},
    board::{Layout, is_covered},
    choices::Mode,
    input::{Intent, Viewing},
    lan::Lan,
    opponents::{Series, Standings},
    pacing::Pacing,
    records::FileOrder,
    session::{Begin, Session},
    settings::{Settings, Words},
    storage::Storage,
    theme::{
        CONTROL_HEIGHT, GAP, Theme,
        widgets::{self, Look},
    },
};

const CHAT_HEIGHT: f32 = 184.0;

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
    /// To the viewer, on this tab.
    Study(Tab),
    ToggleStandings,
    Speed(Speed),
    Step,
    TakeOver(Seat),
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
    commentary: &'a Commentary,
    standings: &'a Standings,
    /// The one that this game is part of.
    series: Option<&'a Series>,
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

    fn may_analyse(&self) -> bool {
        let game = self.session.game();
        let is_bound = self.session.person_at_hand().is_some() && (game.setup().strict || self.lan.is_some());
        !game.moves().is_empty() && (game.verdict().is_some() || !(is_bound || is_covered(self.session)))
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
            Some(("home-help", Request::Dialog(Dialog::HELP))),
            Some(if is_lan {
                ("lan-to-lobby", Request::Go(Screen::Lobby))
            } else {
                ("game-home", Request::Go(Screen::Home))
            }),
        ];
        widgets::menu(&menu, items.into_iter().flatten().map(|(key, request)| (words.get(key), request)))
    }

    /// All below the header. Gives the room for a LAN table's chat.
    fn body(&self, ui: &mut Ui, speed: Speed, pacing: &mut Pacing, requests: &mut Vec<Option<Request>>) -> chat::Place {
        let (is_roomy, is_watched) = (ui.max_rect().height() >= 700.0, self.session.mode == Mode::Watch);
        for seat in Seat::ALL {
            players::card(ui, self, seat, if is_roomy && !is_watched { 76.0 } else { 56.0 }, pacing);
        }
        requests.push(self.series_strip(ui));
        // While two programs are simply playing, their figures say all that the prompt would.
        let game = self.session.game();
        let is_plain =
            game.verdict().is_none() && game.opening().steps_left().is_empty() && self.viewing.looking_back.is_none();
        requests.push((!(is_watched && is_plain)).then(|| prompt::show(ui, self)).flatten());
        let rows = if is_watched { Vec::new() } else { self.button_rows() };
        let below = rows.len().max(usize::from(is_watched)) as f32 * (CONTROL_HEIGHT + GAP);
        let for_graph =
            (ui.available_height() - below - CONTROL_HEIGHT - GAP).min(if is_roomy { 176.0 } else { 128.0 });
        if is_watched && for_graph >= 88.0 {
            self.graph(ui, for_graph);
        }
        let has_own_chat = self.lan.is_some() && ui.max_rect().height() >= 640.0;
        let for_chat = if has_own_chat { CHAT_HEIGHT + GAP } else { 0.0 };
        let (_, card) = widgets::strip(ui, (ui.available_height() - below - for_chat).max(0.0));
        let has_moves = has_own_chat || self.lan.is_none_or(|lan| !lan.shows_chat);
        requests.push(has_moves.then(|| moves::show(ui, self, card)).flatten());
        requests.extend(rows.into_iter().map(|row| widgets::buttons(ui, row)));
        requests.push(is_watched.then(|| self.show_controls(ui, speed)).flatten());
        if has_own_chat { chat::Place::Own(ui.available_rect_before_wrap()) } else { chat::Place::Shared(card) }
    }
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, theme, words, storage): (Res<Layout>, Res<Theme>, Res<Words>, Res<Storage>),
    (session, hint, standings, series): (Res<Session>, Res<Hint>, Res<Standings>, Option<Res<Series>>),
    (mut viewing, mut settings, mut pacing): (ResMut<Viewing>, ResMut<Settings>, ResMut<Pacing>),
    (mut commentary, mut arrival, mut lan): (ResMut<Commentary>, ResMut<Arrival>, Option<ResMut<Lan>>),
    (mut intents, mut begin, mut files): (MessageWriter<Intent>, MessageWriter<Begin>, MessageWriter<FileOrder>),
    mut exits: Exits,
) -> Result {
    let context = &*contexts.ctx_mut()?;
    let series = series.as_deref().filter(|series| series.has(&session));
    let panel = Panel {
        session: &session,
        viewing: &viewing,
        hint: &hint,
        words: &words,
        theme: &theme,
        lan: lan.as_deref(),
        commentary: &commentary,
        standings: &standings,
        series,
    };
    let ui = &mut area_of(context, "game", layout.panel);
    let mut requests = vec![keys_are_free(context, &exits.dialog).then(|| panel.shortcut(context)).flatten()];
    requests.push(panel.top(ui, &settings));
    let place = panel.body(ui, settings.speed, &mut pacing, &mut requests);
    if let Some(lan) = &mut lan {
        chat::at_table(ui, place, lan, &words);
    }
    if let Some(series) = series.filter(|_| viewing.shows_standings) {
        let game = standings::show(&mut area_of(context, "standings", layout.board), series, &words);
        files.write_batch(game.map(|game| FileOrder::Open(storage.game_path(&series.id_of(game)))));
    }

    for request in requests.into_iter().flatten() {
        match request {
            Request::Lan(request) => lan.iter().for_each(|lan| lan.request(request.clone())),
            Request::Intent(intent) => drop(intents.write(intent)),
            Request::Dialog(dialog) => *exits.dialog = dialog,
            Request::Go(screen) => exits.head_for(Destination::Screen(screen)),
            Request::Rematch => drop(begin.write(Begin::Rematch)),
            Request::TakeOver(seat) => drop(begin.write(Begin::TakeOver(seat))),
            Request::Claiming(is_claiming) => (viewing.is_claiming, viewing.unconfirmed) = (is_claiming, None),
            Request::Declaring(count) => viewing.declaring = Some(count),
            Request::ToggleNumbers => settings.move_numbers ^= true,
            Request::ToggleStandings => viewing.shows_standings ^= true,
            Request::Speed(speed) => settings.speed = speed,
            Request::Step => {
                commentary.is_stepping = true;
                intents.write_batch(session.game().is_paused().then_some(Intent::TogglePause));
            }
            Request::Study(tab) => {
                let looked_at = viewing
                    .looking_back
                    .map(|moves| session.game().moves().iter().take(moves).filter_map(|played| played.point).count());
                *arrival = Arrival { tab, stones: looked_at };
                // A finished game opens from its file, so that what is added to it is saved there.
                let file = Some(storage.games().path_of(&session.label.id))
                    .filter(|file| session.game().verdict().is_some() && file.exists());
                files.write(
                    file.map_or_else(|| FileOrder::Show(Box::new(session.record(&settings, &words))), FileOrder::Open),
                );
                intents.write(Intent::Study);
            }
        }
    }
    Ok(())
}
