//! Frames are drawn only when something changes, so a waiting game uses no processor time.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

/// A click is seen in one frame, acted on in the next, and a new screen is laid out in a third.
const FRAMES_TO_SETTLE: u8 = 3;

/// Makes the window run a frame, from any thread.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

#[derive(Resource)]
pub struct Pacing {
    pub waker: Waker,
    started: Instant,
    frames_owed: u8,
    alarm: Option<Duration>,
    /// With reduced motion every animation is over at once.
    pub reduced_motion: bool,
    /// Tests move the time on instead of waiting.
    pub skipped: Duration,
}

impl Pacing {
    /// Real time since the program began. Bevy's own clock stalls with the frames.
    pub fn now(&self) -> Duration {
        self.started.elapsed() + self.skipped
    }

    /// Asks for the next few frames.
    pub fn request_redraw(&mut self) {
        self.frames_owed = FRAMES_TO_SETTLE;
    }

    /// Asks for a frame after `delay`. It holds until the next frame, which must ask again.
    pub fn wake_in(&mut self, delay: Duration) {
        self.alarm = Some(self.alarm.map_or(delay, |alarm| alarm.min(delay)));
    }

    /// How far an animation is, from 0 to 1. Frames keep coming until it ends.
    pub fn progress(&mut self, began: Duration, length: Duration) -> f32 {
        let share = if self.reduced_motion { 1.0 } else { self.now().saturating_sub(began).div_duration_f32(length) };
        if share < 1.0 {
            self.frames_owed = self.frames_owed.max(1);
        }
        share.min(1.0)
    }
}

pub fn plugin(app: &mut App) {
    let waker = Waker(Arc::new(|| {}));
    app.insert_resource(Pacing {
        waker,
        started: Instant::now(),
        frames_owed: FRAMES_TO_SETTLE,
        alarm: None,
        reduced_motion: false,
        skipped: Duration::ZERO,
    });
}

/// Changing the wait in `WinitSettings` itself causes a frame, so a thread keeps the alarm instead.
#[derive(Resource)]
struct AlarmClock(mpsc::Sender<Option<Duration>>);

pub fn window_plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    app.add_systems(PreStartup, connect_to_event_loop).add_systems(Last, ask_for_frames);
    app.add_systems(
        PreUpdate,
        filter_egui_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

fn connect_to_event_loop(mut commands: Commands, proxy: Res<EventLoopProxyWrapper>, mut pacing: ResMut<Pacing>) {
    let proxy = (**proxy).clone();
    pacing.waker = Waker(Arc::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default()));
    let (waker, (sender, alarms)) = (pacing.waker.clone(), mpsc::channel());
    thread::spawn(move || {
        let mut alarm: Option<Duration> = None;
        loop {
            match alarms.recv_timeout(alarm.take().unwrap_or(Duration::MAX)) {
                Ok(next) => alarm = next,
                Err(mpsc::RecvTimeoutError::Timeout) => waker.wake(),
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    commands.insert_resource(AlarmClock(sender));
}

fn ask_for_frames(mut pacing: ResMut<Pacing>, clock: Res<AlarmClock>, mut redraw: MessageWriter<RequestRedraw>) {
    clock.0.send(pacing.alarm.take()).ok();
    if pacing.frames_owed > 0 {
        pacing.frames_owed -= 1;
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys every frame, which egui takes for input and answers with another frame.
/// Its clock also lags a frame, so that the first click after a rest would look like a long press.
fn filter_egui_input(mut inputs: Query<&mut EguiInput>, mut pacing: ResMut<Pacing>, mut held: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.time = Some(pacing.now().as_secs_f64());
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
            _ => true,
        });
        if input.events.iter().any(|event| matches!(event, egui::Event::PointerButton { .. } | egui::Event::Key { .. }))
        {
            pacing.request_redraw();
        }
    }
}
