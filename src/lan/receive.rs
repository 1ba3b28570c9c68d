//! The server's messages become the lobby, the session, and the messages that a local game would give.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use wuzi_art::Sound;
use wuzi_net::{
    ConnectionError, FollowedGame, Lobby, Update,
    wire::{ClubMessage, PersonId, ServerMessage, Stage, WallMode},
};

use super::{Banner, Lan, LanConnect, LanError, LessonStone, Notice};
use crate::{
    notices::PlaySound,
    pacing::Pacing,
    session::{GameEvent, Session},
    settings::{Localizer, Settings},
    storage::Storage,
};

const NOTICE_TIME: Duration = Duration::from_secs(5);
const BANNER_TIME: Duration = Duration::from_secs(15);

/// Keeps each player's own copy of a game.
#[derive(SystemParam)]
pub(super) struct GameCopies<'w> {
    pub storage: Res<'w, Storage>,
    settings: Res<'w, Settings>,
    text: Res<'w, Localizer>,
}

impl GameCopies<'_> {
    /// Unfinished games are kept too, as the host may never come back.
    fn keep(&self, followed: &FollowedGame, me: PersonId) {
        if followed.seat_of(me).is_some() && !followed.game().played_actions().is_empty() {
            let session = Session::remote(followed, me, None, Duration::ZERO);
            let record = session.record(&self.settings, &self.text);
            let (store, id) = (self.storage.games(), session.metadata.file.id());
            self.storage.write(store.path_of(&id), move || store.save_sparing_annotations(&id, &record).map(drop));
        }
    }
}

/// Applies all that has come to the lobby. `react` sees each message once it is applied, with the time that it came.
pub(super) fn drain(
    lan: &mut Lan,
    copies: &GameCopies,
    pacing: &Pacing,
    mut react: impl FnMut(&mut Lan, ServerMessage, Duration),
) -> Result<(), ConnectionError> {
    while let Some((arrived, update)) = lan.connection.next_update(Duration::ZERO) {
        // A window that was minimised reads its messages late, but its clocks must be right.
        let when = pacing.now().saturating_sub(arrived.elapsed());
        lan.is_interrupted = update == Update::Interrupted;
        let message = match update {
            Update::Message(message) => message,
            Update::Failed(failure) => return Err(failure),
            _ => continue,
        };
        let lobby = match (message.clone(), &mut lan.lobby) {
            (ServerMessage::Welcome(welcome), slot) => Lobby::new(welcome, when).map(|lobby| slot.insert(lobby)),
            (message, Some(lobby)) => lobby.apply(message, when).map(|()| lobby),
            (_, None) => return Err(ConnectionError::Garbled),
        };
        let lobby = lobby.map_err(|_| ConnectionError::Garbled)?;
        match (&message, &lobby.game) {
            (ServerMessage::Missed(state), _) => {
                copies.keep(&FollowedGame::new(state.clone(), when).map_err(|_| ConnectionError::Garbled)?, lobby.me);
            }
            (ServerMessage::Game(_) | ServerMessage::Event { .. }, Some(game)) => copies.keep(game, lobby.me),
            _ => {}
        }
        react(lan, message, when);
    }
    Ok(())
}

pub(super) fn follow_server(
    mut commands: Commands,
    mut lan: ResMut<Lan>,
    mut session: Option<ResMut<Session>>,
    (mut connect, copies, mut pacing): (ResMut<LanConnect>, GameCopies, ResMut<Pacing>),
    (mut events, mut sounds, mut stones): (
        MessageWriter<GameEvent>,
        MessageWriter<PlaySound>,
        MessageWriter<LessonStone>,
    ),
) {
    let (mut fresh, mut has_news, mut judged) = (None, false, None);
    let drained = drain(&mut lan, &copies, &pacing, |lan, message, when| {
        has_news = true;
        let Some(lobby) = &lan.lobby else { return };
        let mut alert = |is_for_me: bool| _ = sounds.write_batch(is_for_me.then_some(PlaySound(Sound::Notice)));
        match message {
            ServerMessage::Game(state) => {
                alert(state.snapshot.events.is_empty());
                let is_new = session.as_deref().and_then(Session::remote_game) != Some(state.id);
                lan.page = lan.page.filter(|_| !is_new);
                fresh = lobby.game.as_ref().map(|game| Session::remote(game, lobby.me, session.as_deref(), when));
            }
            ServerMessage::Event { event, .. } => {
                events.write_batch(
                    fresh.as_mut().or(session.as_deref_mut()).map(|session| GameEvent(session.follow(when, &event))),
                );
            }
            ServerMessage::Welcome(_) => lan.wall = WallMode::Off,
            ServerMessage::Club(ClubMessage::Announcement(words)) => {
                alert(true);
                lan.banner = Some((Banner::Announcement(words), when + BANNER_TIME));
            }
            ServerMessage::Club(ClubMessage::SatOut) => lan.banner = Some((Banner::SatOut, when + BANNER_TIME)),
            ServerMessage::Club(ClubMessage::LessonStone(point)) => _ = stones.write(LessonStone(point)),
            ServerMessage::Club(ClubMessage::Work(work)) if work.person == lobby.me && lan.page.is_some() => {
                let sound =
                    if work.is_solved { Sound::Win } else { work.refused.map_or(Sound::Stone, |_| Sound::Refusal) };
                judged = Some(sound);
            }
            ServerMessage::Table(table) => alert(table.invited == Some(lobby.me)),
            ServerMessage::Refused(denial) => lan.notice = Some((Notice::Denied(denial), when + NOTICE_TIME)),
            ServerMessage::Declined { by } => lan.notice = Some((Notice::Declined(by), when + NOTICE_TIME)),
            _ => {}
        }
    });
    sounds.write_batch(judged.map(PlaySound));
    if has_news || drained.is_err() {
        pacing.request_redraw();
    }
    // After a welcome the table's game may still be on its way.
    let table = lan.lobby.as_ref().and_then(Lobby::my_table);
    let has_game = table.is_some_and(|table| table.stage != Stage::Waiting);
    match fresh {
        _ if drained.is_err() || !has_game => commands.remove_resource::<Session>(),
        Some(fresh) => commands.insert_resource(fresh),
        None => {}
    }
    if let Err(failure) = drained {
        connect.error = Some(LanError::Joining(lan.destination.clone(), failure));
        if let Some(hosting) = lan.hosting.take() {
            hosting.close(&copies.storage);
        }
        commands.remove_resource::<Lan>();
    }
    let now = pacing.now();
    lan.notice.take_if(|(_, until)| *until <= now);
    lan.banner.take_if(|(_, until)| *until <= now);
    lan.now = now;
    for until in lan.notice.iter().map(|notice| notice.1).chain(lan.banner.iter().map(|banner| banner.1)) {
        pacing.wake_in(until - now);
    }
}
