//! The menus of macOS. The Quit in winit's own menu ends the program at once, without any question.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use muda::{
    Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu,
    accelerator::{Accelerator, Code, Modifiers},
};

use crate::{pacing::Pacing, records::FileCommand, schedule::Phase, settings::Localizer};

#[derive(Resource, Default)]
struct QuitChosen(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    app.init_resource::<QuitChosen>().add_systems(Startup, install).add_systems(Update, quit.in_set(Phase::Input));
}

fn install(world: &mut World) -> Result {
    let (chosen, waker) = (world.resource::<QuitChosen>().0.clone(), world.resource::<Pacing>().waker.clone());
    let text = world.resource::<Localizer>();
    let quit = MenuItem::new(text.get("quit-menu"), true, Some(Accelerator::new(Modifiers::META, Code::KeyQ)));
    let hide = PredefinedMenuItem::hide(Some(&text.get("mac-hide")));
    let hide_others = PredefinedMenuItem::hide_others(Some(&text.get("mac-hide-others")));
    let items = Submenu::with_items("Wuzi", true, &[&hide, &hide_others, &PredefinedMenuItem::separator(), &quit])?;
    let minimize = PredefinedMenuItem::minimize(Some(&text.get("mac-minimize")));
    let window = Submenu::with_items(text.get("mac-window"), true, &[&minimize])?;
    let menu = Menu::with_items(&[&items, &window])?;
    menu.init_for_nsapp();
    world.insert_non_send(menu);
    // Quit is the only item that the system does not handle itself.
    MenuEvent::set_event_handler(Some(Arc::new(move |_| {
        chosen.store(true, Ordering::Relaxed);
        waker.wake();
    })));
    Ok(())
}

fn quit(chosen: Res<QuitChosen>, mut files: MessageWriter<FileCommand>) {
    files.write_batch(chosen.0.swap(false, Ordering::Relaxed).then_some(FileCommand::Quit));
}
