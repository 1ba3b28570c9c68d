use std::time::Duration;

use wuzi_net::wire::{MAX_PEOPLE, Name, Policy};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    pub name: Name,
    /// Keeps strangers out.
    pub password: Option<String>,
    /// Whoever joins with this one is a host.
    pub host_password: Option<String>,
    /// How long a seat is kept for someone whose connection is lost.
    pub grace: Duration,
    /// At most [`MAX_PEOPLE`].
    pub capacity: usize,
    /// Until a host changes it.
    pub policy: Policy,
}

impl Config {
    pub fn new(name: Name) -> Config {
        Config {
            name,
            password: None,
            host_password: None,
            grace: Duration::from_secs(180),
            capacity: MAX_PEOPLE,
            policy: Policy::default(),
        }
    }
}
