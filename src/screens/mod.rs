//! Connects each screen of `wuzi-ui` to the game: one system builds its view and shows it, and one applies its actions.

mod classic;
mod desk;
mod dialogs;
mod game;
mod home;
mod lan;
mod lessons;
mod library;
mod opponents;
mod puzzles;
mod setup;
mod shell;
mod viewer;

use bevy::{
    ecs::{
        schedule::SystemCondition,
        system::{ScheduleSystem, SystemParam},
    },
    prelude::*,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::Ui};
#[cfg(test)]
pub use dialogs::DialogAction;
use wuzi_rules::Point;
use wuzi_ui::ContextExt;
use wuzi_view::board::BoardView;

use crate::{
    board::{BoardClick, Scene},
    navigation::Screen,
    schedule::{Layer, Phase},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((shell::plugin, dialogs::plugin, home::plugin, setup::plugin, game::plugin, lan::plugin));
    app.add_plugins((
        library::plugin,
        viewer::plugin,
        desk::plugin,
        opponents::plugin,
        classic::plugin,
        puzzles::plugin,
        lessons::plugin,
    ));
}

/// An action that a screen has returned. It is applied at the start of the next frame.
#[derive(Message, Deref)]
pub struct UiAction<A: Send + Sync + 'static>(pub A);

/// Reads the actions of one screen.
type Actions<'w, 's, A> = MessageReader<'w, 's, UiAction<A>>;

/// What a system needs to show a screen whose actions are `A`.
#[derive(SystemParam)]
struct ScreenUi<'w, 's, A: Send + Sync + 'static> {
    contexts: EguiContexts<'w, 's>,
    actions: MessageWriter<'w, UiAction<A>>,
    scene: ResMut<'w, Scene>,
}

impl<A: Send + Sync + 'static> ScreenUi<'_, '_, A> {
    fn show<I: IntoIterator<Item = A>>(&mut self, show: impl FnOnce(&mut Ui) -> I) -> Result {
        let context = self.contexts.ctx_mut()?;
        for action in show(&mut context.root_ui(std::any::type_name::<A>())) {
            self.actions.write(UiAction(action));
            context.request_repaint();
        }
        Ok(())
    }

    fn show_with_board<I: IntoIterator<Item = A>>(&mut self, show: impl FnOnce(&mut Ui) -> (I, BoardView)) -> Result {
        let mut board = None;
        self.show(|ui| {
            let (actions, shown) = show(ui);
            board = Some(shown);
            actions
        })?;
        self.scene.board = board;
        Ok(())
    }
}

trait AddScreen {
    /// Runs `show` while `is_shown` holds, and `apply` at the start of every frame.
    fn add_screen<A: Send + Sync + 'static, C, S, P>(
        &mut self,
        is_shown: impl SystemCondition<C>,
        show: impl IntoScheduleConfigs<ScheduleSystem, S>,
        apply: impl IntoScheduleConfigs<ScheduleSystem, P>,
    );
}

impl AddScreen for App {
    fn add_screen<A: Send + Sync + 'static, C, S, P>(
        &mut self,
        is_shown: impl SystemCondition<C>,
        show: impl IntoScheduleConfigs<ScheduleSystem, S>,
        apply: impl IntoScheduleConfigs<ScheduleSystem, P>,
    ) {
        self.add_message::<UiAction<A>>().add_systems(Update, apply.in_set(Phase::Input));
        self.add_systems(EguiPrimaryContextPass, show.run_if(is_shown).in_set(Layer::Screen));
    }
}

/// The points that were clicked or entered on one screen's board.
fn clicked_points(clicks: &mut MessageReader<BoardClick>, screen: Screen) -> Vec<Point> {
    clicks.read().filter(|clicked| clicked.screen == screen).map(|clicked| clicked.click.point).collect()
}
