//! The few controls that every screen is made of. Each has a role, a name and a state for screen readers.

mod buttons;
mod charts;
mod choosers;
mod containers;
mod fields;
mod labels;
mod lists;
mod pictures;
mod portraits;
mod qr_code;
mod sheet;
mod sliders;
mod state;

pub use lucide_icons::Icon;

pub use self::{
    buttons::*, charts::*, choosers::*, containers::*, fields::*, labels::*, lists::*, pictures::*, portraits::*,
    qr_code::*, sheet::*, sliders::*, state::*,
};
