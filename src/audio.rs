//! A sound for each thing that happens.

use std::{collections::HashMap, time::Duration};

use bevy::{audio::Volume, prelude::*};
use wuzi_art::Sound;
use wuzi_table::{Change, Seat};

use crate::{
    board::Scene,
    notices::PlaySound,
    pacing::Pacing,
    schedule::Phase,
    session::{GameEvent, Refused, Session},
    settings::Settings,
    tasks::BackgroundTask,
};

/// Without an audio device nothing else would remove a sound's entity.
const LIFETIME: Duration = Duration::from_secs(4);

#[derive(Component)]
struct Expires(Duration);

/// They are synthesized in the background, as the longer ones take more time than a frame has.
#[derive(Resource)]
struct Sounds {
    making: Option<BackgroundTask<Vec<(Sound, Vec<u8>)>>>,
    made: HashMap<Sound, Handle<AudioSource>>,
}

pub fn plugin(app: &mut App) {
    let make = || Sound::ALL.iter().map(|&sound| (sound, sound.wav())).collect();
    let making = Some(BackgroundTask::spawn(app.world().resource(), make));
    app.insert_resource(Sounds { making, made: HashMap::new() });
    app.add_systems(Update, (collect, play, expire).chain().in_set(Phase::Follow));
}

fn collect(mut sounds: ResMut<Sounds>, mut sources: ResMut<Assets<AudioSource>>) {
    for (sound, wav) in BackgroundTask::finish(&mut sounds.making).unwrap_or_default() {
        sounds.made.insert(sound, sources.add(AudioSource { bytes: wav.into() }));
    }
}

fn sound_of(change: Change, session: &Session) -> Option<Sound> {
    match change {
        Change::Acted { action, .. } => Some(if action.stone().is_some() { Sound::Stone } else { Sound::Notice }),
        Change::Proposed { .. } => Some(Sound::Notice),
        Change::WrongClaim { .. } | Change::Declined { .. } => Some(Sound::Refusal),
        Change::TookBack { .. } => Some(Sound::TakeBack),
        Change::Ended(verdict) => {
            let is_cheered = |seat: Seat| session.perspective().sole_person().is_none_or(|person| person == seat);
            Some(if verdict.winner.is_some_and(is_cheered) { Sound::Win } else { Sound::End })
        }
        _ => None,
    }
}

fn play(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    mut refused: MessageReader<Refused>,
    mut requested: MessageReader<PlaySound>,
    (session, settings, pacing): (Option<Res<Session>>, Res<Settings>, Res<Pacing>),
    (scene, ready): (Res<Scene>, Res<Sounds>),
    mut warned: Local<Option<Seat>>,
) {
    let mut sounds: Vec<Sound> = events.read().filter_map(|event| sound_of(event.0, session.as_ref()?)).collect();
    sounds.extend(refused.read().map(|_| Sound::Refusal));
    sounds.extend(requested.read().last().map(|sound| sound.0));
    let low = session.and_then(|session| {
        session
            .perspective()
            .awaited_person()
            .filter(|&seat| session.perspective().is_low_on_time(session.time_left(seat, pacing.now())))
    });
    if std::mem::replace(&mut *warned, low) != low && low.is_some() {
        sounds.push(Sound::LowTime);
    }
    for (sound, source) in sounds
        .iter()
        .filter(|_| settings.sound && !scene.is_hurried)
        .filter_map(|sound| ready.made.get_key_value(sound))
    {
        // No two stones sound quite alike.
        let speed = if *sound == Sound::Stone { rand::random_range(0.92..1.08) } else { 1.0 };
        let volume = Volume::Linear((f32::from(settings.volume_percent.min(100)) / 100.0).powi(2));
        commands.spawn((
            AudioPlayer(source.clone()),
            PlaybackSettings::ONCE.with_volume(volume).with_speed(speed),
            Expires(pacing.now() + LIFETIME),
        ));
    }
}

fn expire(mut commands: Commands, sounds: Query<(Entity, &Expires)>, pacing: Res<Pacing>) {
    for (sound, _) in sounds.iter().filter(|(_, expires)| expires.0 < pacing.now()) {
        commands.entity(sound).despawn();
    }
}
