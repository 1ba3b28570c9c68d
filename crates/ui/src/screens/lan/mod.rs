//! The screens of LAN play.

pub(super) mod chat;
pub mod connect;
pub mod lobby;
pub mod waiting;
