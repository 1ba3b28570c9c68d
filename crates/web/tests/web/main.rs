//! The web server, on loopback.

mod guests;
mod http;
mod limits;
mod page_client;
mod random_presses;
mod support;
