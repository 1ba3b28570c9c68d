//! The order of a frame.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// The steps of `Update`. The screens are drawn after all of them, and what is clicked there starts the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The actions that the screens returned in the last frame are applied.
    Input,
    /// People's intents and computers' results become commands, and requests to go elsewhere are carried out.
    Decide,
    /// Requests go to a LAN server, and its messages come in.
    Network,
    /// The local table carries out the commands.
    Referee,
    /// The autosave, the next search, the sounds and the current screen follow from its events.
    Follow,
    /// The current screen gets ready to be drawn.
    Present,
}

/// The steps of drawing. A key goes to the first layer that wants it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// The language, the colours and the layout are set.
    Environment,
    Screen,
    /// The board's sprites and marks follow what the screen has put into the scene.
    Board,
    Shell,
    Dialog,
    /// Runs once everything is drawn.
    Last,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Phase::Input, Phase::Decide, Phase::Network, Phase::Referee, Phase::Follow, Phase::Present).chain(),
    );
    let layers = (Layer::Environment, Layer::Screen, Layer::Board, Layer::Shell, Layer::Dialog, Layer::Last);
    app.configure_sets(EguiPrimaryContextPass, layers.chain());
}
