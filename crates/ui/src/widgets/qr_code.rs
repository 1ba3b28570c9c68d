//! A QR code that a phone can read from the screen.

use egui::{Color32, Mesh, Rect, Ui, Vec2, emath::GuiRounding, vec2};
use qrcode::{EcLevel, QrCode};

/// The white border, in modules.
const QUIET_ZONE: usize = 3;

/// Draws the code black on white in any theme, as large as fits `room` with every module a whole number of pixels.
pub fn qr_code(ui: &Ui, room: Rect, text: &str) {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else { return };
    let (width, scale) = (code.width(), ui.pixels_per_point());
    let modules = (width + 2 * QUIET_ZONE) as f32;
    let module = (room.size().min_elem() * scale / modules).floor().max(1.0) / scale;
    let corner = (room.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(scale);
    ui.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(module * modules)), module, Color32::WHITE);
    // A mesh has no smoothed edges, which would show as seams between the modules.
    let mut mesh = Mesh::default();
    for (index, _) in code.into_colors().into_iter().enumerate().filter(|&(_, color)| color == qrcode::Color::Dark) {
        let offset = vec2((index % width + QUIET_ZONE) as f32, (index / width + QUIET_ZONE) as f32);
        mesh.add_colored_rect(Rect::from_min_size(corner + module * offset, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
