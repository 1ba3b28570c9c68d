//! Stands in for a browser: it speaks the page's protocol over a real socket.

use std::{
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use hyper_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};
use wuzi_net::Secret;
use wuzi_view::{
    ButtonState,
    guest::{Action, Block, Control, FormId},
};
use wuzi_web::protocol::{Frame, Input, Shown};

pub const TIMEOUT: Duration = Duration::from_secs(20);

pub struct PageClient {
    pub socket: WebSocket<TcpStream>,
    pub shown: Shown,
}

/// The error is the HTTP status of the refusal.
pub fn open_socket(address: SocketAddr, origin: Option<&str>) -> Result<WebSocket<TcpStream>, u16> {
    let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
    request.headers_mut().extend(origin.map(|origin| (hyper::header::ORIGIN, origin.parse().unwrap())));
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).and_then(|()| stream.set_nodelay(true)).unwrap();
    match tungstenite::client(request, stream) {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
            Err(response.status().as_u16())
        }
        Err(other) => panic!("{other}"),
    }
}

impl PageClient {
    /// A new browser at the entrance.
    pub fn open(address: SocketAddr) -> PageClient {
        let socket = open_socket(address, Some(&format!("http://{address}"))).unwrap();
        let mut page = PageClient { socket, shown: Shown::default() };
        page.send(&Input::Start {
            secret: Secret::random().0,
            memory: ().into(),
            locales: Vec::new(),
            was_replaced: false,
        });
        page.until_offered(|page| page.shown.head.as_ref().map(drop));
        page
    }

    pub fn join(address: SocketAddr, name: &str) -> PageClient {
        let mut page = PageClient::open(address);
        page.act(Action::Submit(FormId::Join, vec![name.into()]));
        page.until_offered(|page| page.control("People").map(drop));
        page
    }

    fn send(&mut self, input: &Input) {
        // A closed socket is reported by the next read.
        self.socket.send(Message::text(serde_json::to_string(input).unwrap())).ok();
    }

    pub fn act(&mut self, action: Action) {
        self.send(&Input::Act(action));
    }

    /// Applies the next frame, and returns its text.
    pub fn read(&mut self) -> tungstenite::Result<String> {
        let text = self.socket.read()?.into_text()?.to_string();
        let frame: Frame = serde_json::from_str(&text).unwrap();
        if frame.is_ping {
            self.send(&Input::Pong);
        }
        self.shown.apply(frame);
        Ok(text)
    }

    /// Reads until `find` finds something.
    pub fn until_offered<T>(&mut self, find: impl Fn(&PageClient) -> Option<T>) -> T {
        let began = std::time::Instant::now();
        loop {
            if let Some(found) = find(self) {
                return found;
            }
            assert!(began.elapsed() < TIMEOUT && self.read().is_ok(), "it never came: {:#?}", self.shown.blocks);
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.shown.order.iter().map(|(key, _)| &self.shown.blocks[key])
    }

    /// The last enabled button with this label, which is the dialog's if one is open.
    pub fn control(&self, label: &str) -> Option<&Control> {
        self.blocks()
            .flat_map(Block::controls)
            .filter(|it| it.label == label && it.state != ButtonState::Disabled)
            .last()
    }

    pub fn press(&mut self, label: &str) {
        let action = self.until_offered(|page| Some(page.control(label)?.action.clone()));
        self.act(action);
    }
}
