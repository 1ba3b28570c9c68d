//! A screen's own small state, such as a draft or an open fold, kept in egui's memory under a name.

use egui::{Id, Ui};

/// What was last remembered under this name, or the default.
pub fn recall<T: Clone + Default + 'static>(ui: &Ui, name: &str) -> T {
    ui.data(|data| data.get_temp(Id::new(("state", name)))).unwrap_or_default()
}

pub fn remember<T: Clone + Send + Sync + 'static>(ui: &Ui, name: &str, value: T) {
    ui.data_mut(|data| data.insert_temp(Id::new(("state", name)), value));
}
