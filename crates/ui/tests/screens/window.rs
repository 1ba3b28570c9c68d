//! Runs a scene as the window would, without Bevy.

use std::sync::{Arc, LazyLock};

use egui::{Ui, Vec2, vec2};
use egui_kittest::{Harness, HarnessBuilder};
use wuzi_text::{Language, Text};
use wuzi_ui::{Appearance, ContextExt, Environment, Layout, board, fonts::Fonts, shell, theme::Shade};
use wuzi_view::board::BoardView;

use crate::scenes::{Scene, Shown};

pub const SIZES: [Vec2; 2] = [Layout::SMALLEST, vec2(1280.0, 800.0)];

pub static SYSTEM_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    database
});
static FONTS: LazyLock<Vec<Fonts>> =
    LazyLock::new(|| Language::ALL.iter().map(|&language| Fonts::new(&SYSTEM_FONTS, language)).collect());
static TEXTS: LazyLock<Vec<Arc<Text>>> =
    LazyLock::new(|| Language::ALL.iter().map(|&language| Arc::new(Text::new(language))).collect());

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub language: Language,
    pub size: Vec2,
    pub shade: Shade,
}

/// Its state is the actions that have been returned so far.
pub type Window = Harness<'static, Vec<String>>;

/// `paint_board` stands in for the board's sprites.
pub fn open(
    builder: HarnessBuilder<Vec<String>>,
    scene: &Scene,
    conditions: Conditions,
    paint_board: fn(&Ui, &BoardView),
) -> Window {
    let fonts = &FONTS[conditions.language as usize];
    assert!(fonts.has_chinese, "there is no Chinese font: scripts/test installs one");
    let (scene, Conditions { language, size, shade }, mut has_fonts) = (scene.clone(), conditions, false);
    let text = TEXTS.iter().find(|text| text.language() == language).unwrap();
    let frame = move |ui: &mut Ui, actions: &mut Vec<String>| {
        // Fonts take effect in the frame after they are set.
        if !std::mem::replace(&mut has_fonts, true) {
            return ui.set_fonts(fonts.definitions.clone());
        }
        let appearance = Appearance { shade, coordinates: true, reduced_motion: true, ..Appearance::default() };
        let layout = Layout::new(size, 1.0, scene.kind);
        wuzi_ui::begin_frame(ui, Environment { text: text.clone(), appearance, has_chinese_font: true, layout });
        ui.root_ui("background").painter().rect_filled(ui.content_rect(), 0.0, ui.colors().background);
        let screen = (scene.screen)(&mut ui.root_ui("screen"));
        let clicks = screen.board.as_ref().map(|view| {
            paint_board(&ui.root_ui("sprites"), view);
            board::show(&mut ui.root_ui("board"), view)
        });
        let shell = shell::show(&mut ui.root_ui("shell"), &shell::View { section: scene.section, is_in_lobby: false });
        let dialog = scene.dialog.as_ref().map(|dialog| dialog(&mut ui.root_ui("dialog")));
        let all = [screen, Shown::of(clicks.unwrap_or_default()), Shown::of(shell), dialog.unwrap_or_default()];
        actions.extend(all.into_iter().flat_map(|shown| shown.actions));
    };
    let mut window = builder.with_size(size).with_max_steps(12).build_ui_state(frame, Vec::new());
    window.run();
    window
}
