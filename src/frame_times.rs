//! With `WUZI_FRAME_TIMES` set, prints how long each frame takes apart from its rendering.

use std::time::Instant;

use bevy::prelude::*;

use crate::ai::Computers;

#[derive(Resource)]
struct FrameBegan(Instant);

pub fn plugin(app: &mut App) {
    if std::env::var_os("WUZI_FRAME_TIMES").is_some() {
        app.insert_resource(FrameBegan(Instant::now()));
        app.add_systems(First, |mut began: ResMut<FrameBegan>| began.0 = Instant::now()).add_systems(Last, print);
    }
}

fn print(began: Res<FrameBegan>, computers: Res<Computers>) {
    let remark = if computers.is_thinking() { ", thinking" } else { "" };
    eprintln!("frame {:.2} ms{remark}", 1000.0 * began.0.elapsed().as_secs_f32());
}
