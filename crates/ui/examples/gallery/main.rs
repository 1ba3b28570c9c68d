//! Draws every screen and dialog to PNG files, in every language, both themes and two sizes. It needs no graphics card.
//!
//! `cargo gallery [FOLDER] [PART OF A FILE NAME]…`

mod canvas;
#[path = "../../tests/screens/scenes/mod.rs"]
mod scenes;
#[path = "../../tests/screens/window.rs"]
mod window;

use std::{error::Error, fs, path::PathBuf};

use canvas::{Canvas, Textures};
use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};
use egui_kittest::Harness;
use window::{Conditions, SIZES};
use wuzi_art::Picture;
use wuzi_text::Language;
use wuzi_ui::{ContextExt, board::Grid, theme::Shade};
use wuzi_view::board::{BoardView, StoneKind};

fn paint_picture(ui: &Ui, name: &str, rect: Rect, tint: Color32, paint: impl FnOnce() -> Picture) {
    let id = egui::Id::new(("sprite", name));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let Picture { side, rgba, .. } = paint();
        ui.load_texture(name, ColorImage::from_rgba_unmultiplied([side as usize; 2], &rgba), TextureOptions::LINEAR)
    });
    ui.painter().image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
    ui.data_mut(|data| data.insert_temp(id, texture));
}

/// The window draws the same pictures as Bevy sprites, and adds shadows.
fn paint_board(ui: &Ui, view: &BoardView) {
    let (grid, ink) = (Grid::of(&ui.page(), view), ui.colors().ink);
    for (drop, tint) in [(Grid::THICKNESS, Color32::from_gray(150)), (0.0, Color32::WHITE)] {
        paint_picture(ui, "wood", grid.board.translate(vec2(0.0, drop)), tint, || wuzi_art::wood(450));
    }
    for line in grid.line_rects() {
        ui.painter().rect_filled(line, 0.0, ink);
    }
    for point in grid.star_points() {
        ui.painter().circle_filled(grid.center_of(point), grid.star_pixels() as f32 / 2.0, ink);
    }
    for stone in &view.stones {
        let rect = Rect::from_center_size(grid.center_of(stone.point), Vec2::splat(2.0 * grid.stone_radius()));
        let tint = Color32::WHITE.gamma_multiply(if stone.kind == StoneKind::Hovered { 0.6 } else { 1.0 });
        paint_picture(ui, &format!("{:?}", stone.color), rect, tint, || {
            wuzi_art::stone(stone.color, grid.stone_pixels())
        });
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let (folder, wanted): (_, Vec<String>) =
        (PathBuf::from(arguments.next().unwrap_or("target/gallery".into())), arguments.collect());
    fs::create_dir_all(&folder)?;
    let looks = Language::ALL.iter().flat_map(|&language| [Shade::Dark, Shade::Light].map(|shade| (language, shade)));
    let all: Vec<Conditions> =
        looks.flat_map(|(language, shade)| SIZES.map(|size| Conditions { language, size, shade })).collect();
    let mut count = 0;
    for scene in scenes::all() {
        for &conditions @ Conditions { language, size, shade } in &all {
            let name = format!("{}_{}_{shade:?}_{}.png", scene.name, language.tag(), size.x).to_lowercase();
            if wanted.is_empty() || wanted.iter().any(|part| name.contains(part)) {
                let textures = Textures::default();
                let window =
                    window::open(Harness::builder().renderer(textures.clone()), &scene, conditions, paint_board);
                let mut canvas = Canvas::new(size);
                canvas.draw(&window.ctx.tessellate(window.output().shapes.clone(), 1.0), &textures);
                canvas.save(&folder.join(name))?;
                count += 1;
            }
        }
    }
    println!("{count} pictures in {}", folder.display());
    Ok(())
}
