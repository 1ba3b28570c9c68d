//! Fills egui's triangles in software.

use std::{cell::RefCell, collections::HashMap, error::Error, fs::File, io::BufWriter, path::Path, rc::Rc};

use egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta, Vec2,
    epaint::{Primitive, Vertex},
    pos2, vec2,
};
use egui_kittest::TestRenderer;

/// Clones share the textures, so that one can go to the harness.
#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in &delta.set {
            for change in changes {
                let ImageData::Color(patch) = &change.image;
                match change.pos.zip(textures.get_mut(id)) {
                    Some(([left, top], texture)) => {
                        for (index, &pixel) in patch.pixels.iter().enumerate() {
                            texture[(left + index % patch.width(), top + index / patch.width())] = pixel;
                        }
                    }
                    None => _ = textures.insert(*id, ColorImage::clone(patch)),
                }
            }
        }
        delta.clear();
    }
}

/// Premultiplied, from 0 to 1.
type Rgba = [f32; 4];

fn weighted_sum<const N: usize>(colors: [Color32; N], weights: [f32; N]) -> Rgba {
    std::array::from_fn(|channel| {
        (0..N).map(|index| f32::from(colors[index][channel]) * weights[index]).sum::<f32>() / 255.0
    })
}

fn sample(texture: &ColorImage, uv: Vec2) -> Rgba {
    let [width, height] = texture.size;
    let (x, y) = ((uv.x * width as f32 - 0.5).max(0.0), (uv.y * height as f32 - 0.5).max(0.0));
    let texel = |(right, down): (usize, usize)| {
        texture[((x as usize + right).min(width - 1), (y as usize + down).min(height - 1))]
    };
    let (u, v) = (x.fract(), y.fract());
    weighted_sum(
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(texel),
        [(1.0 - u) * (1.0 - v), u * (1.0 - v), (1.0 - u) * v, u * v],
    )
}

pub struct Canvas(ColorImage);

impl Canvas {
    pub fn new(size: Vec2) -> Canvas {
        Canvas(ColorImage::filled([size.x as usize, size.y as usize], Color32::BLACK))
    }

    pub fn draw(&mut self, primitives: &[ClippedPrimitive], textures: &Textures) {
        let whole = Rect::from_min_size(Pos2::ZERO, self.0.source_size);
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                self.fill(corners, clip_rect.intersect(whole), &textures.0.borrow()[&mesh.texture_id]);
            }
        }
    }

    fn fill(&mut self, corners: [Vertex; 3], clip: Rect, texture: &ColorImage) {
        let [a, b, c] = corners.map(|corner| corner.pos);
        let area = |a: Pos2, b: Pos2, c: Pos2| {
            f64::from(b.x - a.x) * f64::from(c.y - a.y) - f64::from(b.y - a.y) * f64::from(c.x - a.x)
        };
        let (bounds, whole) = (Rect::from_points(&[a, b, c]).expand(0.5).intersect(clip), area(a, b, c));
        for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
            for x in bounds.left().round() as usize..bounds.right().round() as usize {
                // Slightly off the pixel's centre, so that an edge through it does not fill it twice.
                let place = pos2(x as f32, y as f32) + vec2(0.503, 0.501);
                let weights =
                    [area(place, b, c), area(a, place, c), area(a, b, place)].map(|part| (part / whole) as f32);
                if weights.iter().all(|&weight| weight >= 0.0) {
                    let uv = (0..3).fold(Vec2::ZERO, |uv, index| uv + corners[index].uv.to_vec2() * weights[index]);
                    let (tint, texel) =
                        (weighted_sum(corners.map(|corner| corner.color), weights), sample(texture, uv));
                    let (below, cover) = (self.0[(x, y)], tint[3] * texel[3]);
                    let blend = |channel: usize| {
                        (255.0 * tint[channel] * texel[channel] + (1.0 - cover) * f32::from(below[channel]) + 0.5) as u8
                    };
                    self.0[(x, y)] = Color32::from_rgb(blend(0), blend(1), blend(2));
                }
            }
        }
    }

    pub fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let mut encoder =
            png::Encoder::new(BufWriter::new(File::create(path)?), self.0.width() as u32, self.0.height() as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let bytes: Vec<u8> = self.0.pixels.iter().flat_map(Color32::to_array).collect();
        Ok(encoder.write_header()?.write_image_data(&bytes)?)
    }
}
