//! Wuzi's theme, widgets and screens, on egui alone.
//!
//! Each screen is a function `show(ui, &View)` that returns the player's actions. It keeps only its own scroll and edit
//! state, and touches no file, socket or thread. This crate serves only Wuzi's window, and is no stable interface.
//!
//! A frame calls [`begin_frame`], one screen, [`board::show`], [`shell::show`] and any dialog, in that order. A key goes to
//! the first of them that wants it.

mod access;
pub mod board;
mod environment;
pub mod fonts;
mod keys;
mod layout;
pub mod screens;
pub mod shell;
mod text_layout;
pub mod theme;
mod widgets;

pub use environment::{Appearance, ContextExt, Environment, begin_frame};
pub use layout::{Layout, PageKind};
