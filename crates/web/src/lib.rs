//! Lets phones and browsers into a lobby. It serves one embedded page over HTTP, and gives each page that connects by
//! WebSocket a [`Guest`](wuzi_view::guest::Guest), which is an ordinary client of the lobby.
//!
//! This crate serves only Wuzi's own programs, and is no stable interface.

mod files;
mod http;
mod permits;
pub mod protocol;
mod session;

use std::{
    io,
    net::SocketAddr,
    thread::{self, JoinHandle},
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpSocket},
    sync::oneshot,
    time::{sleep, timeout},
};
use wuzi_net::local_addresses;
use wuzi_server::{Host, internals::Relay};

use self::permits::Permits;

/// How long a shutdown waits for the pages to be told.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(300);
/// The system keeps no more than this for a guest who does not read.
const SEND_BUFFER_BYTES: u32 = 64 << 10;
/// A whole class may scan the code at once.
const BACKLOG: u32 = 512;
/// Accepting fails while the process has no file handle left.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// Why browsers cannot be served. The lobby goes on without them.
#[derive(Debug, thiserror::Error)]
pub enum WebError {
    #[error("another program has TCP port {0}")]
    PortInUse(u16),
    #[error("cannot listen on TCP {0}: {1}")]
    Bind(SocketAddr, io::Error),
}

/// A running web server. Drop it after its [`Host`], so that the guests learn that the lobby has closed.
pub struct WebServer {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl WebServer {
    /// Listens over TCP at the address that `host` has over UDP.
    pub fn start(host: &Host) -> Result<WebServer, WebError> {
        let (address, relay) = (host.address(), host.relay());
        let failure = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => WebError::PortInUse(address.port()),
            _ => WebError::Bind(address, error),
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failure)?;
        let listener = runtime.block_on(async { listen(address) }).map_err(failure)?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || runtime.block_on(serve(listener, relay, stopped)));
        Ok(WebServer { address, stop: Some(stop), thread: Some(thread) })
    }

    /// Where other devices can open the page. It is empty if this machine is on no network.
    pub fn urls(&self) -> Vec<String> {
        let addresses = match self.address.ip().is_unspecified() {
            true => local_addresses().into_iter().map(|ip| (ip, self.address.port()).into()).collect(),
            false => vec![self.address],
        };
        addresses.into_iter().map(|address: SocketAddr| format!("http://{address}")).collect()
    }
}

impl Drop for WebServer {
    fn drop(&mut self) {
        self.stop = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // A restarted host must get its port back at once. On Windows the option would let it take another program's.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn serve(listener: TcpListener, relay: Relay, mut stopped: oneshot::Receiver<()>) {
    let permits = Permits::default();
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    if let Some(permit) = permits.acquire(peer.ip()) {
                        tokio::spawn(http::serve(stream, peer, permit, relay.clone()));
                    }
                }
                Err(_) => sleep(ACCEPT_RETRY).await,
            },
            _ = &mut stopped => break,
        }
    }
    drop(listener);
    let all_gone = async {
        while !permits.is_empty() {
            sleep(SHUTDOWN_TIMEOUT / 30).await;
        }
    };
    timeout(SHUTDOWN_TIMEOUT, all_gone).await.ok();
}
