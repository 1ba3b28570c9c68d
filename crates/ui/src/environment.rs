//! What every screen and widget needs: the language, the colours and the layout. It is kept in egui's context.

use std::sync::Arc;

use egui::{Context, Id, LayerId, Ui, UiBuilder};
use wuzi_text::Text;

use crate::{
    Layout,
    theme::{self, BoardStyle, Palette, Shade},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appearance {
    pub shade: Shade,
    pub board: BoardStyle,
    pub reduced_motion: bool,
    pub coordinates: bool,
}

pub struct Environment {
    pub text: Arc<Text>,
    pub appearance: Appearance,
    pub has_chinese_font: bool,
    pub layout: Layout,
}

/// Sets the environment for the rest of the frame.
pub fn begin_frame(context: &Context, environment: Environment) {
    let before = context.data(|data| data.get_temp::<Arc<Environment>>(Id::NULL));
    if before.is_none_or(|before| before.appearance != environment.appearance) {
        context.all_styles_mut(|style| theme::apply(style, environment.appearance));
    }
    context.accesskit_node_builder(egui::accesskit_root_id(), |window| {
        window.set_label(environment.text.get("app-name"));
        window.set_language(environment.text.language().tag());
    });
    context.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(environment)));
}

/// Reads the environment of the current frame.
pub trait ContextExt {
    fn environment(&self) -> Arc<Environment>;

    /// A `Ui` that fills the window, behind any menu or dialog. Each one in a frame needs a name of its own.
    fn root_ui(&self, name: &str) -> Ui;

    fn colors(&self) -> Palette {
        let Appearance { shade, board, .. } = self.environment().appearance;
        Palette::new(shade, board)
    }

    fn localizer(&self) -> Arc<Text> {
        self.environment().text.clone()
    }

    /// Translates a message that has no placeholders.
    fn tr(&self, key: &str) -> String {
        self.environment().text.get(key)
    }

    fn page(&self) -> Layout {
        self.environment().layout
    }
}

impl ContextExt for Context {
    fn environment(&self) -> Arc<Environment> {
        self.data(|data| data.get_temp(Id::NULL)).expect("`begin_frame` comes first in a frame")
    }

    fn root_ui(&self, name: &str) -> Ui {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.content_rect());
        Ui::new(self.clone(), Id::new(name), builder)
    }
}
