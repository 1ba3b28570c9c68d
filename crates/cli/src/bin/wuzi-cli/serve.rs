use std::{net::SocketAddr, sync::mpsc, time::Duration};

use anyhow::Result;
use clap::value_parser;
use wuzi_net::{
    local_addresses, machine_name,
    wire::{MAX_PEOPLE, Name},
};
use wuzi_record::Folders;
use wuzi_rules::{Protocol, Rule};
use wuzi_server::{Config, Host, HostOptions};
use wuzi_table::{Setup, TimeControl};

use crate::{inputs, outputs::print};

/// Host a LAN lobby. Finished games go to the data folder, and running ones resume when it is started again.
#[derive(clap::Args)]
pub struct Serve {
    /// An IP address of this machine, with or without a port. By default every interface, port 15515.
    #[arg(long, value_name = "ADDR", value_parser = wuzi_net::parse_bind)]
    bind: Option<SocketAddr>,
    /// Do not announce the lobby. Players then type its address.
    #[arg(long)]
    no_discovery: bool,
    /// The lobby's name; by default the machine's.
    #[arg(long)]
    name: Option<Name>,
    /// Players must give it to join.
    #[arg(long)]
    password: Option<String>,
    /// Whoever joins with this password gets the host's controls.
    #[arg(long, value_name = "PASSWORD")]
    host_password: Option<String>,
    /// How long a seat is kept for a player whose connection is lost.
    #[arg(long, value_name = "SECONDS", default_value_t = 180, value_parser = value_parser!(u64).range(1..=86_400))]
    grace: u64,
    /// The most people at once.
    #[arg(long, default_value_t = MAX_PEOPLE as u16, value_parser = value_parser!(u16).range(1..=MAX_PEOPLE as i64))]
    capacity: u16,
    /// Only a host may chat.
    #[arg(long)]
    no_chat: bool,
    /// Fix the rule of every table: freestyle, standard or renju.
    #[arg(long)]
    rule: Option<Rule>,
    /// With --rule: the opening protocol of every table.
    #[arg(long, value_name = "PROTOCOL", requires = "rule")]
    opening: Option<Protocol>,
    /// With --rule: every table's clock and its increment, in seconds, as in 600+5.
    #[arg(long, value_name = "MAIN+INCREMENT", requires = "rule", value_parser = inputs::clock)]
    clock: Option<TimeControl>,
}

impl Serve {
    fn config(&self) -> Result<Config> {
        let mut config = Config::new(self.name.clone().unwrap_or_else(machine_name));
        let given = |password: &Option<String>| password.clone().filter(|password| !password.is_empty());
        (config.password, config.host_password) = (given(&self.password), given(&self.host_password));
        (config.grace, config.capacity) = (Duration::from_secs(self.grace), self.capacity.into());
        config.policy.chat = !self.no_chat;
        config.policy.rules = self.rule.map(Setup::new);
        if let Some(rules) = &mut config.policy.rules {
            (rules.protocol, rules.time) = (self.opening.unwrap_or_default(), self.clock.unwrap_or_default());
            rules.check()?;
        }
        Ok(config)
    }

    pub fn run(&self) -> Result<()> {
        let (config, mut options) = (self.config()?, HostOptions::new(Folders::locate()));
        (options.bind, options.discovery) = (self.bind.unwrap_or(options.bind), !self.no_discovery);
        let (name, games) = (config.name.clone(), options.folders.games());
        // Log lines are dropped when the queue is full, so that a blocked output cannot hold up the games.
        let (log, lines) = mpsc::sync_channel(4096);
        let (stop, stopped) = mpsc::channel();
        ctrlc::set_handler(move || stop.send(()).unwrap_or_default())?;
        let host = Host::start(config, options, move |report| {
            log.try_send(report).ok();
        })?;

        let address = host.address();
        let mut heading = vec![format!("\"{name}\" is listening on {address}")];
        let reachable = local_addresses().into_iter().filter(|_| address.ip().is_unspecified());
        heading.extend(reachable.map(|ip| format!("join with: wuzi --join {ip}:{}", address.port())));
        heading.push(format!("finished games go to {}", games.display()));
        std::thread::spawn(move || {
            let reports = lines.iter().map(|report| report.to_string());
            heading
                .into_iter()
                .chain(reports)
                .try_for_each(|line| print(format!("{} {line}", jiff::ZonedDateTime::now().strftime("%F %T"))))
        });
        Ok(stopped.recv()?)
    }
}
