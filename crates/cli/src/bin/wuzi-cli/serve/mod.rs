mod files;

use std::{
    net::SocketAddr,
    path::PathBuf,
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::value_parser;
use wuzi_club::Tournament;
use wuzi_net::{
    local_addresses, machine_name,
    wire::{MAX_PEOPLE, Name, TournamentState},
};
use wuzi_record::Folders;
use wuzi_rules::{Protocol, Rule};
use wuzi_server::{Config, Host, HostOptions, Report, UnattendedSwiss};
use wuzi_table::{Setup, TimeControl};
use wuzi_web::WebServer;

use self::files::TournamentFiles;
use crate::{inputs, outputs::print};

/// A file that cannot be written is tried again after this time. A spreadsheet locks a file while it shows it.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// Host a LAN lobby. Finished games go to the data folder, and running ones resume when it is started again.
#[derive(clap::Args)]
pub struct Serve {
    /// An IP address of this machine, with or without a port. By default every interface, port 15515.
    #[arg(long, value_name = "ADDR", value_parser = wuzi_net::parse_bind)]
    bind: Option<SocketAddr>,
    /// Do not announce the lobby. Players then type its address.
    #[arg(long)]
    no_discovery: bool,
    /// Do not let phones and browsers join. They use the same port number, over TCP.
    #[arg(long)]
    no_web: bool,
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
    /// Run a Swiss tournament of this many rounds, with no host. An unfinished one is resumed.
    #[arg(long, value_name = "ROUNDS", requires = "players", value_parser = value_parser!(u8).range(1..=Tournament::MAX_SWISS_ROUNDS as i64))]
    swiss: Option<u8>,
    /// With --swiss: start when this many have joined.
    #[arg(long, value_name = "N", requires = "swiss", value_parser = value_parser!(u16).range(2..=Tournament::MAX_ENTRANTS as i64))]
    players: Option<u16>,
    /// Keep the tournament's results in this CSV file. If it is new, a tournament that is over makes way for another.
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Keep the tournament's games in this SGF file, which is written after each round.
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
}

impl Serve {
    fn config(&self, files: &TournamentFiles) -> Result<Config> {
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
        if let Some((rounds, players)) = self.swiss.zip(self.players) {
            ensure!(players <= self.capacity, "--capacity {} leaves no room for {players} players", self.capacity);
            let swiss = config.swiss.insert(UnattendedSwiss::new(rounds.into(), players.into()));
            swiss.replaces_finished = !files.has_results()?;
        }
        Ok(config)
    }

    pub fn run(&self) -> Result<()> {
        let files = TournamentFiles::new(self.results.clone(), self.sgf.clone())?;
        let (config, mut options) = (self.config(&files)?, HostOptions::new(Folders::locate()));
        (options.bind, options.discovery) = (self.bind.unwrap_or(options.bind), !self.no_discovery);
        let (name, games) = (config.name.clone(), options.folders.games());
        // Log lines are dropped when the queue is full, so that a blocked output cannot hold up the games.
        let (log, lines) = mpsc::sync_channel(4096);
        let (stop, stopped) = mpsc::channel();
        ctrlc::set_handler(move || stop.send(()).unwrap_or_default())?;
        let ((changes, states), folders, writers_log) = (mpsc::channel(), options.folders.clone(), log.clone());
        let writer = thread::spawn(move || keep_files_current(files, &folders, &states, &writers_log));
        let host = Host::start(config, options, move |report| {
            log.try_send(report.to_string()).ok();
            if let Report::Tournament(state) = report {
                changes.send(*state).ok();
            }
        })?;

        let address = host.address();
        let mut heading = vec![format!("\"{name}\" is listening on {address}")];
        let reachable = local_addresses().into_iter().filter(|_| address.ip().is_unspecified());
        heading.extend(reachable.map(|ip| format!("join with: wuzi --join {ip}:{}", address.port())));
        let web = (!self.no_web).then(|| WebServer::start(&host));
        match &web {
            Some(Ok(web)) => heading.extend(web.urls().iter().map(|url| format!("phones and browsers open: {url}"))),
            Some(Err(error)) => heading.push(format!("phones and browsers cannot join: {error}")),
            None => {}
        }
        heading.push(format!("finished games go to {}", games.display()));
        heading.extend(self.players.map(|players| format!("a new tournament starts when {players} have joined")));
        thread::spawn(move || {
            heading
                .into_iter()
                .chain(lines)
                .try_for_each(|line| print(format!("{} {line}", jiff::ZonedDateTime::now().strftime("%F %T"))))
        });
        stopped.recv()?;
        // The last result is still written.
        drop((host, web));
        writer.join().ok();
        Ok(())
    }
}

/// Writes the latest state until the server ends. Trouble is logged when it begins, not at every try.
fn keep_files_current(
    mut files: TournamentFiles,
    folders: &Folders,
    states: &Receiver<TournamentState>,
    log: &SyncSender<String>,
) {
    let mut unwritten = None;
    loop {
        let state = match states.recv_timeout(if unwritten.is_some() { RETRY_INTERVAL } else { Duration::MAX }) {
            Ok(state) => Some(states.try_iter().last().unwrap_or(state)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let was_failing = unwritten.is_some();
        let Some(state) = state.or(unwritten.take()) else { continue };
        let lines = files.update(&state, folders).unwrap_or_else(|error| {
            unwritten = Some(state);
            Vec::from_iter((!was_failing).then(|| format!("{error:#}; trying again")))
        });
        for line in lines {
            log.try_send(line).ok();
        }
    }
}
