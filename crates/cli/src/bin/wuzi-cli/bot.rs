use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use clap::value_parser;
use wuzi_arena::{Player, Program, SearchContext};
use wuzi_engine::{Limits, StopFlag};
use wuzi_net::{
    Connection, Credentials, Destination, FollowedGame, Identity, Lobby, Update,
    wire::{GameId, Name, Opponent, Request, ServerMessage, Stage, TableInfo},
};
use wuzi_record::Folders;
use wuzi_rules::{Protocol, Rule};
use wuzi_table::{Seat, Setup};

use crate::{outputs::print, players};

/// How often the bot checks for Ctrl-C while it waits.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// A request that changed nothing is sent again after this time.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// Join a LAN lobby as an ordinary player. It takes a free seat or opens a table, unless it has entered a tournament.
#[derive(clap::Args)]
pub struct Bot {
    /// The lobby's IP address or host name, with or without a port.
    #[arg(long, value_name = "ADDR")]
    join: String,
    /// The program that plays: `best`, `level:N`, an animal such as `pig`, `classic`, `classic:FILE`, or the path of a Gomocup engine.
    #[arg(long, default_value = "level:5", value_parser = Program::from_argument)]
    player: Program,
    /// Leave after this many games. Without it, it plays until it is interrupted.
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The bot's name in the lobby; by default the player's.
    #[arg(long)]
    name: Option<Name>,
    #[arg(long)]
    password: Option<String>,
    /// The rule of a table that the bot opens.
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// The opening protocol of a table that the bot opens.
    #[arg(long, value_name = "PROTOCOL", default_value = "free")]
    opening: Protocol,
    /// Time for each move. Levels ignore it.
    #[arg(long, value_name = "MS", default_value_t = 500, value_parser = value_parser!(u64).range(1..=600_000))]
    move_time: u64,
}

/// The bot's state while it is in a lobby.
struct BotSession {
    connection: Connection,
    started: Instant,
    /// The bot's copy of the lobby; `None` while it is not connected.
    lobby: Option<Lobby>,
    player: Box<dyn Player>,
    context: SearchContext,
    setup: Setup,
    current: Option<GameId>,
    finished: HashSet<GameId>,
}

impl Bot {
    pub fn run(&self) -> Result<()> {
        let identity = Identity::claim(&Folders::locate().lan(), "bot");
        let name = self.name.clone().map_or_else(|| Name::new(&self.player.name()), Ok)?;
        let (player, stop) = (players::start(&self.player, 1)?, StopFlag::default());
        let interrupt = stop.clone();
        ctrlc::set_handler(move || interrupt.raise())?;
        let mut setup = Setup::new(self.rule);
        setup.protocol = self.opening;
        let credentials = Credentials::new(name, identity.secret, self.password.clone());
        let mut session = BotSession {
            connection: Connection::open(Destination::Typed(self.join.clone()), credentials, || {}),
            started: Instant::now(),
            lobby: None,
            player,
            context: SearchContext::new(Limits::move_time(Duration::from_millis(self.move_time)), stop),
            setup,
            current: None,
            finished: HashSet::new(),
        };
        let played = session.play(self.games.map_or(usize::MAX, |games| games as usize));
        session.connection.request(Request::Goodbye);
        played.with_context(|| format!("cannot play at {}", self.join))
    }
}

impl BotSession {
    fn play(&mut self, games: usize) -> Result<()> {
        let mut asked = None;
        while !self.context.stop.is_raised() {
            let mut timeout = POLL_INTERVAL;
            while let Some((_, update)) = self.connection.next_update(std::mem::take(&mut timeout)) {
                self.handle_update(update)?;
            }
            if self.finished.len() >= games {
                break;
            }
            // If nothing has changed since the last request, its answer is probably still on its way.
            let Some(lobby) = &self.lobby else { continue };
            let events = lobby.game.as_ref().map(|game| (game.id, game.replica.events().len()));
            let state = (lobby.my_table().cloned(), events);
            if asked
                .as_ref()
                .is_some_and(|(before, when): &(_, Instant)| *before == state && when.elapsed() < RETRY_INTERVAL)
            {
                continue;
            }
            let request = if lobby.is_playing(lobby.me) { self.decide()? } else { self.find_a_game(lobby) };
            if let Some(request) = request.filter(|_| !self.context.stop.is_raised()) {
                self.connection.request(request);
                asked = Some((state, Instant::now()));
            }
        }
        Ok(())
    }

    fn handle_update(&mut self, update: Update) -> Result<()> {
        let now = self.started.elapsed();
        let mut missed = None;
        match (update, &mut self.lobby) {
            (Update::Failed(failure), _) => bail!(failure),
            (Update::Message(ServerMessage::Welcome(welcome)), _) => self.lobby = Some(Lobby::new(welcome, now)?),
            (Update::Message(ServerMessage::Missed(state)), _) => missed = Some(FollowedGame::new(state, now)?),
            (Update::Message(message), Some(lobby)) => lobby.apply(message, now)?,
            _ => {
                eprintln!("the connection is lost; trying again");
                self.lobby = None;
            }
        }
        let Some(lobby) = &self.lobby else { return Ok(()) };
        let Some(followed) = missed.as_ref().or(lobby.game.as_ref()) else { return Ok(()) };
        let (game, seat) = (followed.game(), followed.seat_of(lobby.me));
        // A game that was already over when the bot joined does not count towards `--games`.
        if game.verdict().is_none() && self.current.replace(followed.id) != Some(followed.id) {
            self.player.new_game(rand::random());
        }
        if let Some((verdict, seat)) = game.verdict().zip(seat).filter(|_| self.current == Some(followed.id))
            && self.finished.insert(followed.id)
        {
            let result = verdict.winner.map_or("drew with", |winner| if winner == seat { "beat" } else { "lost to" });
            let (number, opponent, moves) = (self.finished.len(), &followed.players[!seat], game.moves().len());
            print(format!("game {number}: {result} \"{opponent}\" in {moves} moves ({})", verdict.ending))?;
        }
        Ok(())
    }

    fn decide(&mut self) -> Result<Option<Request>> {
        let Some((me, followed)) = self.lobby.as_ref().and_then(|lobby| Some((lobby.me, lobby.game.as_ref()?))) else {
            return Ok(None);
        };
        let (game, Some(seat)) = (followed.game(), followed.seat_of(me)) else { return Ok(None) };
        let command = match self.player.answer(game, seat, &self.context) {
            Some(answer) => answer,
            None if game.is_paused() || game.awaited().is_none_or(|(awaited, _)| awaited != seat) => return Ok(None),
            None => {
                let command = self.player.decide(game, &self.context).context("the engine failed")?;
                if self.player.was_substituted() {
                    eprintln!("Wuzi moved for the engine, which knows no pass");
                }
                command
            }
        };
        Ok(Some(Request::Play { game: followed.id, command }))
    }

    fn find_a_game(&self, lobby: &Lobby) -> Option<Request> {
        if lobby.club.tournament.as_ref().is_some_and(|tournament| tournament.expects(lobby.me)) {
            return None;
        }
        let mine = lobby.my_table().and_then(|table| Some((table, table.seat_of(lobby.me)?)));
        // If two bots wait at their own tables, the one at the higher-numbered table moves, so that they meet.
        let is_better = |other: &&TableInfo| {
            other.invited.is_some()
                || mine.is_none_or(|(table, _)| table.stage == Stage::Waiting && other.id < table.id)
        };
        let free = lobby.tables.values().filter(|table| lobby.may_sit(table)).find(is_better);
        match (mine, free) {
            (_, Some(table)) => Some(Request::Sit(table.id)),
            (None, _) => {
                Some(Request::Open { setup: self.setup.clone(), seat: Seat::First, opponent: Opponent::Anyone })
            }
            (Some((table, _)), _) if table.stage == Stage::Waiting => None,
            (Some((table, seat)), _) if table.sitters[!seat].is_none() || table.board.is_some() => Some(Request::Stand),
            (Some((table, seat)), _) => {
                lobby.game.as_ref().filter(|_| !table.ready[seat]).map(|game| Request::Again(game.id))
            }
        }
    }
}
