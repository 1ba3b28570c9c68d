//! The screens of LAN play.

pub(super) mod chat;
pub mod class;
pub mod connect;
pub mod dialog;
pub mod lobby;
pub mod projector;
mod table_card;
pub mod waiting;
