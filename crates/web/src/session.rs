//! One page's WebSocket, joined to its guest and through them to the lobby.

use std::{future::pending, net::SocketAddr, time::Duration};

use futures_util::{SinkExt, StreamExt};
use hyper_tungstenite::{HyperWebsocketStream, tungstenite::Message};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};
use wuzi_net::Secret;
use wuzi_server::internals::{Delivery, RateLimiter, Relay, RelayedConnection};
use wuzi_view::guest::{Guest, Outgoing, Urgency};

use crate::{
    files::BUILD,
    protocol::{Frame, Input, Shown},
};

/// A page takes a few missed pings for a lost connection.
const PING_INTERVAL: Duration = Duration::from_secs(2);
/// A page that says nothing for this long, or takes this long to read a frame, is gone.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(10);
/// News of other people is shown within this time. Each guest waits a share of their own, which spreads the work.
const BATCH_TIME: Duration = Duration::from_millis(400);
/// The messages that may wait for one guest. The start of the largest round takes under a quarter of it.
const MAX_QUEUED: usize = 8192;
/// A page may send this many messages at once, and then one for each interval. A held arrow key stays below it.
const INPUT_BURST: u32 = 60;
const INPUT_INTERVAL: Duration = Duration::from_millis(25);
/// The same for attempts to join, each of which may be a guess at the password.
const JOIN_BURST: u32 = 10;
const JOIN_INTERVAL: Duration = Duration::from_secs(1);

/// The page is gone, or has broken the protocol or a limit, or the lobby has stopped.
struct Ended;

struct Link {
    connection: RelayedConnection,
    deliveries: mpsc::Receiver<Delivery>,
}

struct Session {
    socket: HyperWebsocketStream,
    peer: SocketAddr,
    relay: Relay,
    link: Option<Link>,
    guest: Guest,
    shown: Shown,
    started: Instant,
    last_heard: Duration,
    next_ping: Duration,
    /// When the page must be made again.
    next_page: Option<Duration>,
    inputs: RateLimiter,
    joins: RateLimiter,
}

pub async fn run(mut socket: HyperWebsocketStream, peer: SocketAddr, relay: Relay) {
    let Ok(Some(Ok(Message::Text(first)))) = timeout(SILENCE_TIMEOUT, socket.next()).await else { return };
    let Ok(Input::Start { secret, memory, locales, was_replaced }) = serde_json::from_str(&first) else { return };
    let mut guest =
        Guest::new(Secret(secret), serde_json::from_value(memory).unwrap_or_default(), &locales, was_replaced);
    guest.date = jiff::ZonedDateTime::now().date().to_string();
    let mut session = Session {
        socket,
        peer,
        relay,
        link: None,
        guest,
        shown: Shown::default(),
        started: Instant::now(),
        last_heard: Duration::ZERO,
        next_ping: PING_INTERVAL,
        next_page: None,
        inputs: RateLimiter::new(INPUT_BURST, INPUT_INTERVAL),
        joins: RateLimiter::new(JOIN_BURST, JOIN_INTERVAL),
    };
    let mut outcome = session.send(&Frame { build: Some(BUILD.clone()), ..Frame::default() }).await;
    while outcome.is_ok() {
        outcome = session.step().await;
    }
}

async fn next_delivery(link: &mut Option<Link>) -> Option<Delivery> {
    match link {
        Some(link) => link.deliveries.recv().await,
        None => pending().await,
    }
}

impl Session {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    async fn step(&mut self) -> Result<(), Ended> {
        self.pass_on()?;
        self.update_page().await?;
        let wake = self.started + self.next_page.map_or(self.next_ping, |due| due.min(self.next_ping));
        tokio::select! {
            delivery = next_delivery(&mut self.link) => match delivery {
                Some(delivery) => self.take_deliveries(delivery),
                None if self.guest.is_dismissed() => {
                    self.link = None;
                    Ok(())
                }
                None => Err(Ended),
            },
            message = self.socket.next() => self.take_input(message.ok_or(Ended)?.map_err(|_| Ended)?),
            () = sleep_until(wake) => if self.now() > self.last_heard + SILENCE_TIMEOUT { Err(Ended) } else { Ok(()) },
        }
    }

    fn pass_on(&mut self) -> Result<(), Ended> {
        for outgoing in self.guest.outgoing() {
            match (outgoing, &self.link) {
                (Outgoing::Message(message), Some(link)) => link.connection.send(message),
                (Outgoing::Message(_), None) => {}
                (Outgoing::Connect, _) if !self.joins.try_acquire(self.started.elapsed()) => return Err(Ended),
                (Outgoing::Connect, _) => {
                    let (sender, deliveries) = mpsc::channel(MAX_QUEUED);
                    let connection = self.relay.connect(self.peer, move |delivery| sender.try_send(delivery).is_ok());
                    self.link = Some(Link { connection, deliveries });
                }
            }
        }
        Ok(())
    }

    fn make_page_by(&mut self, due: Duration) {
        self.next_page = Some(self.next_page.map_or(due, |earlier| earlier.min(due)));
    }

    /// Takes all that has come, so that one page follows many messages.
    fn take_deliveries(&mut self, first: Delivery) -> Result<(), Ended> {
        let (now, mut next) = (self.now(), Some(first));
        while let Some(delivery) = next {
            match delivery {
                Delivery::Introduction(introduction) => self.guest.introduce(introduction),
                Delivery::Message(message) => match self.guest.receive(&message, now).map_err(|_| Ended)? {
                    Urgency::Now => self.make_page_by(now),
                    Urgency::Soon if self.next_page.is_some_and(|due| due <= now + BATCH_TIME) => {}
                    Urgency::Soon => self.make_page_by(now + BATCH_TIME.mul_f32(rand::random_range(0.5..1.0))),
                },
            }
            next = self.link.as_mut().and_then(|link| link.deliveries.try_recv().ok());
        }
        Ok(())
    }

    fn take_input(&mut self, message: Message) -> Result<(), Ended> {
        let now = self.now();
        self.last_heard = now;
        match message {
            _ if !self.inputs.try_acquire(now) => return Err(Ended),
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(Input::Act(action)) => {
                    self.guest.act(action, now);
                    self.make_page_by(now);
                }
                Ok(Input::Pong) => {}
                _ => return Err(Ended),
            },
            Message::Ping(_) | Message::Pong(_) => {}
            _ => return Err(Ended),
        }
        Ok(())
    }

    async fn update_page(&mut self) -> Result<(), Ended> {
        let (now, mut frame) = (self.now(), Frame::default());
        if self.next_page.is_some_and(|due| due <= now) {
            frame = self.guest.page(now).map(|page| self.shown.frame_for(page)).unwrap_or_default();
            (frame.effects, self.next_page) = (self.guest.effects(), self.guest.next_change());
        }
        if now >= self.next_ping {
            (frame.is_ping, self.next_ping) = (true, now + PING_INTERVAL);
        }
        if frame != Frame::default() {
            self.send(&frame).await?;
            self.shown.apply(frame);
        }
        Ok(())
    }

    async fn send(&mut self, frame: &Frame) -> Result<(), Ended> {
        let text = serde_json::to_string(frame).expect("a frame's maps have strings for keys");
        timeout(SILENCE_TIMEOUT, self.socket.send(Message::text(text))).await.map_err(|_| Ended)?.map_err(|_| Ended)
    }
}
