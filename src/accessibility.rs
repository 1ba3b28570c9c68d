//! Connects egui to screen readers. bevy_egui sends them its tree, but does not pass on what they ask for.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    window::WindowCreated,
    winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers},
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use crate::pacing::{Pacing, Waker};

const ACTIVATION_POLL: Duration = Duration::from_millis(500);
const REQUEST_POLL: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        forward_requests.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(Update, start_watching.run_if(on_message::<WindowCreated>));
    app.add_systems(Last, |requests: MessageReader<ActionRequest>, mut pacing: ResMut<Pacing>| {
        if !requests.is_empty() {
            pacing.request_redraw();
        }
    });
}

fn forward_requests(
    mut contexts: Query<(&mut EguiContext, &mut EguiInput)>,
    mut requests: MessageReader<ActionRequest>,
    requested: Res<AccessibilityRequested>,
) {
    for (mut context, mut input) in &mut contexts {
        // Describing every point of the board takes time that only a screen reader's user should pay for.
        if requested.get() {
            context.get_mut().enable_accesskit()
        } else {
            context.get_mut().disable_accesskit()
        }
        input.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
    }
}

fn start_watching(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    pacing: Res<Pacing>,
) {
    for handler in handlers.values() {
        let (requested, handler, waker) = (requested.clone(), handler.clone(), pacing.waker.clone());
        thread::spawn(move || watch(&requested, &handler, &waker));
    }
}

/// Bevy queues a screen reader's arrival and its requests without waking an idle window, so this polls for both.
fn watch(requested: &AccessibilityRequested, handler: &Arc<Mutex<WinitActionRequestHandler>>, waker: &Waker) {
    while !requested.get() {
        thread::sleep(ACTIVATION_POLL);
    }
    waker.wake();
    loop {
        thread::sleep(REQUEST_POLL);
        if !handler.lock().unwrap_or_else(PoisonError::into_inner).is_empty() {
            waker.wake();
        }
    }
}
