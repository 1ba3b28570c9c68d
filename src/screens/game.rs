//! A game on the board, at this window's table or at a server's.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiClipboard, egui::Ui};
use wuzi_net::wire::{Request, Room};
use wuzi_record::copy_position;
use wuzi_table::{BySeat, Seat};
use wuzi_ui::{
    ContextExt,
    screens::{
        dialogs::Confirmation,
        game::{self, Action, SeriesView, View, WatchView},
        help::Page,
        viewer::Tab,
    },
};
use wuzi_view::{
    chat::ChatView,
    choices::{Mode, Speed},
    labels::{occupant_name, signed},
    lobby::LobbyAction,
    table::{Intent, TableAction, TableState},
};

use super::{Actions, AddScreen, ScreenUi, UiAction, viewer::Arrival};
use crate::{
    ai::{Commentary, Computers, Hint},
    board::BoardClick,
    input::{PlayerIntent, Viewing},
    lan::Lan,
    navigation::{Confirmed, Dialog, Navigate, Navigation, Screen},
    notices::Notices,
    opponents::{PlayerRating, Series},
    pacing::Pacing,
    records::FileCommand,
    session::{Begin, Session},
    settings::{Localizer, Settings},
    storage::Storage,
};

pub fn plugin(app: &mut App) {
    let is_shown = |navigation: Res<Navigation>| matches!(navigation.screen(), Screen::Game(_));
    app.add_screen::<Action, _, _, _>(is_shown, show, (click, apply, apply_at_table, apply_to_watching));
}

/// What the game's view is made from.
#[derive(SystemParam)]
struct Sources<'w> {
    session: If<Res<'w, Session>>,
    viewing: Res<'w, Viewing>,
    hint: Res<'w, Hint>,
    computers: Res<'w, Computers>,
    commentary: Res<'w, Commentary>,
    player: Res<'w, PlayerRating>,
    series: Option<Res<'w, Series>>,
    lan: Option<Res<'w, Lan>>,
    settings: Res<'w, Settings>,
    text: Res<'w, Localizer>,
}

impl Sources<'_> {
    fn series(&self) -> Option<&Series> {
        self.series.as_deref().filter(|series| series.has(&self.session))
    }

    fn rating_news(&self) -> Option<String> {
        let (rating, metadata) = (&self.player.rating, &self.session.metadata);
        let (_, change) =
            self.player.latest.as_ref().filter(|(key, _)| *key == metadata.key() && !metadata.assisted)?;
        let level = rating.suggested_level().number();
        let values = [
            ("rating", rating.value().to_string().into()),
            ("change", signed(*change).into()),
            ("number", level.into()),
        ];
        Some(self.text.with("rating-news", values))
    }

    fn table(&self, ui: &Ui, now: Duration) -> TableState<'_> {
        TableState {
            last_change: self.session.last_change(),
            now,
            time_left: BySeat::from_fn(|seat| self.session.time_left(seat, now)),
            pointer: wuzi_ui::board::pointer(ui),
            hint: self.hint.state(),
            substituted: self.computers.substituted,
            lobby: self.lan.as_ref().and_then(|lan| lan.state(&self.text)),
            rating_news: self.rating_news(),
            series_continues: self.series().map(|series| series.tournament.next_pairing().is_some()),
            shows_numbers: self.settings.move_numbers,
            has_chinese_font: ui.environment().has_chinese_font,
            ..TableState::new(self.session.perspective(), &self.viewing, &self.text)
        }
    }

    fn view(&self, table: &TableState) -> View<'_> {
        let mode = self.session.mode;
        let watch = || WatchView {
            opinions: BySeat::from_fn(|seat| self.commentary.opinion(seat)),
            speed: self.settings.speed,
        };
        View {
            table: table.view(),
            mode,
            shows_numbers: self.settings.move_numbers,
            chat: table.lobby.as_ref().map(|lobby| ChatView::of(lobby, Room::Table, &self.text)),
            watch: (mode == Mode::Watch).then(watch),
            series: self.series().map(|series| SeriesView {
                tournament: &series.tournament,
                names: series.players.iter().map(|player| occupant_name(player, mode, &self.text)).collect(),
                game: self.session.metadata.series.as_ref().map_or(0, |&(_, number)| number),
                shows_standings: series.shows_standings,
            }),
        }
    }
}

fn show(mut ui: ScreenUi<Action>, sources: Sources, mut pacing: ResMut<Pacing>) -> Result {
    let mut board = None;
    ui.show(|ui| {
        let table = sources.table(ui, pacing.now());
        let clock = sources.session.game().running_clock().and_then(|seat| table.time_left[seat]);
        // Each countdown needs a frame when its next second begins.
        for left in Seat::ALL.into_iter().filter_map(|seat| table.grace_left(seat)).chain(clock) {
            pacing.wake_in(Duration::from_millis(u64::from(left.subsec_millis()) + 1));
        }
        let view = sources.view(&table);
        board = game::board(&view);
        game::show(ui, &view)
    })?;
    (ui.scene.board, ui.scene.is_hurried) =
        (board, sources.session.mode == Mode::Watch && sources.settings.speed == Speed::Full);
    Ok(())
}

fn click(
    mut clicks: MessageReader<BoardClick>,
    settings: Res<Settings>,
    mut viewing: ResMut<Viewing>,
    mut intents: MessageWriter<PlayerIntent>,
) {
    for BoardClick { click, .. } in clicks.read().filter(|clicked| matches!(clicked.screen, Screen::Game(_))) {
        if settings.confirm_moves
            && click.is_by_mouse
            && viewing.unconfirmed != Some(click.point)
            && viewing.looking_back.is_none()
        {
            viewing.unconfirmed = Some(click.point);
        } else {
            intents.write(PlayerIntent(Intent::Point(click.point)));
        }
    }
}

fn apply(
    mut actions: Actions<Action>,
    (session, text, mut clipboard): (If<Res<Session>>, Res<Localizer>, Option<ResMut<EguiClipboard>>),
    (mut settings, mut navigation, mut notices): (ResMut<Settings>, ResMut<Navigation>, ResMut<Notices>),
    mut lobby_actions: MessageWriter<UiAction<LobbyAction>>,
) {
    for UiAction(action) in actions.read() {
        match action {
            Action::Lobby(action) => _ = lobby_actions.write(UiAction(action.clone())),
            Action::ToggleNumbers => settings.move_numbers ^= true,
            Action::Settings => navigation.dialog = Some(Dialog::Settings),
            Action::Help => navigation.dialog = Some(Dialog::Help(Page::Rules)),
            Action::CopyPosition
                if let Some(clipboard) = clipboard.as_mut().filter(|_| !session.perspective().is_covered()) =>
            {
                let record = session.record(&settings, &text);
                clipboard.set_text(&copy_position(&record, record.end()));
                notices.toast = Some(text.get("file-copied"));
            }
            _ => {}
        }
    }
}

fn apply_at_table(
    mut actions: Actions<Action>,
    (mut session, viewing, lan): (If<ResMut<Session>>, Res<Viewing>, Option<Res<Lan>>),
    (settings, text, storage): (Res<Settings>, Res<Localizer>, Res<Storage>),
    (mut navigation, mut arrival): (ResMut<Navigation>, ResMut<Arrival>),
    (mut intents, mut begin): (MessageWriter<PlayerIntent>, MessageWriter<Begin>),
    (mut navigate, mut files): (MessageWriter<Navigate>, MessageWriter<FileCommand>),
) {
    for UiAction(action) in actions.read() {
        let &Action::Table(action) = action else { continue };
        match action {
            TableAction::Play(intent) => _ = intents.write(PlayerIntent(intent)),
            TableAction::AskToResign(seat) => {
                navigation.dialog =
                    Some(Dialog::Confirm(Confirmation::Resign(session.game().color_of(seat)), Confirmed::Resign(seat)));
            }
            TableAction::Rematch => _ = begin.write(Begin::Rematch),
            TableAction::NewGame => _ = navigate.write(Navigate::To(Screen::Setup(session.mode))),
            TableAction::Leave => _ = navigate.write(Navigate::Back),
            TableAction::Sit(table) if let Some(lan) = &lan => lan.request(Request::Sit(table)),
            TableAction::Sit(_) => {}
            TableAction::Analyse | TableAction::Review => {
                let (moves, is_over) = (session.game().moves(), session.game().verdict().is_some());
                let stones = viewing
                    .looking_back
                    .map(|shown| moves.iter().take(shown).filter_map(|played| played.point).count());
                *arrival =
                    Arrival { tab: if action == TableAction::Review { Tab::Review } else { Tab::Analysis }, stones };
                session.metadata.assisted |= !is_over;
                // A finished game opens from its file, so that what is added to it is saved there.
                let (record, path) =
                    (Box::new(session.record(&settings, &text)), storage.games().path_of(&session.metadata.file.id()));
                files.write(if is_over { FileCommand::OpenOrShow(path, record) } else { FileCommand::Show(record) });
            }
        }
    }
}

fn apply_to_watching(
    mut actions: Actions<Action>,
    (session, storage, mut series): (If<Res<Session>>, Res<Storage>, Option<ResMut<Series>>),
    (mut settings, mut commentary): (ResMut<Settings>, ResMut<Commentary>),
    (mut intents, mut begin, mut files): (
        MessageWriter<PlayerIntent>,
        MessageWriter<Begin>,
        MessageWriter<FileCommand>,
    ),
) {
    for UiAction(action) in actions.read() {
        match (action, &mut series) {
            (Action::ToggleStandings, Some(series)) => series.shows_standings ^= true,
            (&Action::OpenGame(number), Some(series)) => {
                _ = files.write(FileCommand::Open(storage.games().path_of(&series.id_of(number))))
            }
            (&Action::Speed(speed), _) => settings.speed = speed,
            (&Action::TakeOver(seat), _) => _ = begin.write(Begin::TakeOver(seat)),
            (Action::Step, _) => {
                commentary.is_stepping = true;
                intents.write_batch(session.game().is_paused().then_some(PlayerIntent(Intent::TogglePause)));
            }
            _ => {}
        }
    }
}
