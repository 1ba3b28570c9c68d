use std::{net::SocketAddr, time::Duration};

use tempfile::TempDir;
use wuzi_net::{
    Connection, Credentials, Lobby, Secret, Update,
    wire::{Name, Request, ServerMessage},
};
use wuzi_record::Folders;
use wuzi_server::{Config, Host, HostOptions};
use wuzi_view::guest::{Action, Block};
use wuzi_web::WebServer;

use crate::page_client::{PageClient, TIMEOUT};

pub const HOST_PASSWORD: &str = "chalk";

pub struct Club {
    pub host: Host,
    _web: WebServer,
    pub address: SocketAddr,
    _home: TempDir,
}

impl Club {
    pub fn open(password: Option<&str>) -> Club {
        let home = tempfile::tempdir().unwrap();
        let mut config = Config::new(Name::new("Club").unwrap());
        (config.password, config.host_password) = (password.map(String::from), Some(HOST_PASSWORD.into()));
        let mut options = HostOptions::new(Folders::within(home.path().into()));
        (options.bind, options.discovery) = ("127.0.0.1:0".parse().unwrap(), false);
        // The port that is free for UDP may be taken for TCP.
        let start = |_| {
            let host = Host::start(config.clone(), options.clone(), drop).unwrap();
            WebServer::start(&host).ok().map(|web| (host, web))
        };
        let (host, web) = (0..10).find_map(start).unwrap();
        Club { address: host.address(), host, _web: web, _home: home }
    }

    /// A host in a window.
    pub fn teacher(&self) -> Teacher {
        let credentials = Credentials::new(Name::new("Teacher").unwrap(), Secret::random(), Some(HOST_PASSWORD.into()));
        let mut teacher =
            Teacher { connection: Connection::open(self.host.destination(), credentials, || {}), lobby: None };
        teacher.until(|_| true);
        teacher
    }
}

pub struct Teacher {
    connection: Connection,
    lobby: Option<Lobby>,
}

impl Teacher {
    pub fn request(&self, request: impl Into<Request>) {
        self.connection.request(request.into());
    }

    pub fn until(&mut self, holds: impl Fn(&Lobby) -> bool) -> &Lobby {
        while !self.lobby.as_ref().is_some_and(&holds) {
            match (self.connection.next_update(TIMEOUT).expect("nothing came").1, &mut self.lobby) {
                (Update::Message(ServerMessage::Welcome(welcome)), lobby) => {
                    *lobby = Lobby::new(welcome, Duration::ZERO).ok()
                }
                (Update::Message(message), Some(lobby)) => lobby.apply(message, Duration::ZERO).unwrap(),
                (other, _) => panic!("{other:?}"),
            }
        }
        self.lobby.as_ref().unwrap()
    }
}

impl PageClient {
    /// All that the page holds, as JSON.
    pub fn source(&self) -> String {
        serde_json::to_string(&(&self.shown.head, Vec::from_iter(self.blocks()))).unwrap()
    }

    pub fn until_shown(&mut self, words: &str) {
        self.until_offered(|page| page.source().contains(words).then_some(()));
    }

    /// Waits for the guest's turn after so many stones, and places one.
    pub fn play(&mut self, stones: usize, point: &str) {
        let is_turn =
            |block: &Block| matches!(block, Block::Board { view, ghost: Some(_), .. } if view.stones.len() == stones);
        self.until_offered(|page| page.blocks().any(is_turn).then_some(()));
        self.act(Action::Place(point.parse().unwrap()));
    }

    /// Reads until the server hangs up. It fails if the server only falls silent.
    pub fn assert_ended(&mut self) {
        let began = std::time::Instant::now();
        while self.socket.read().is_ok() {}
        // Silence ends any connection, but only after ten seconds.
        assert!(began.elapsed() < Duration::from_secs(9), "the connection was kept");
    }
}
