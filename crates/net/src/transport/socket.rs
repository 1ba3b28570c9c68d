use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use mio::{Events, Interest, Poll, Token, net::UdpSocket};
use renetcode::NETCODE_MAX_PACKET_BYTES;

use super::Datagram;

/// The receive buffer is sized for a packet from everyone in a full lobby at once. The system may grant less.
const RECEIVE_BUFFER: usize = 2 << 20;
/// One wait reads at most this many datagrams, so that a flood cannot starve the thread's other work.
const DATAGRAMS_AT_ONCE: usize = 1024;

/// A UDP socket that a thread can block on until a datagram arrives or it is woken.
pub struct Socket {
    udp: UdpSocket,
    poll: Poll,
    events: Events,
    waker: Waker,
    may_hold_more: bool,
}

/// Ends a [`Socket`]'s wait, from any thread.
#[derive(Clone)]
pub struct Waker(Arc<mio::Waker>);

impl Waker {
    /// Ends the current wait, or the next one if the socket is not waiting.
    pub fn wake(&self) {
        self.0.wake().ok();
    }
}

impl Socket {
    /// Opens a non-blocking socket on `address`.
    pub fn bind(address: SocketAddr) -> io::Result<Socket> {
        let udp = std::net::UdpSocket::bind(address)?;
        udp.set_nonblocking(true)?;
        socket2::SockRef::from(&udp).set_recv_buffer_size(RECEIVE_BUFFER).ok();
        let (mut udp, poll) = (UdpSocket::from_std(udp), Poll::new()?);
        poll.registry().register(&mut udp, Token(0), Interest::READABLE)?;
        let waker = Waker(Arc::new(mio::Waker::new(poll.registry(), Token(1))?));
        Ok(Socket { udp, poll, events: Events::with_capacity(2), waker, may_hold_more: false })
    }

    /// The local address, with the port that the system picked if 0 was asked for.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.udp.local_addr()
    }

    /// A handle with which another thread can end [`Socket::wait`].
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Blocks until a datagram, a wake-up or the timeout, and passes each waiting datagram to `receive`.
    pub fn wait(&mut self, timeout: Option<Duration>, mut receive: impl FnMut(SocketAddr, &mut [u8])) {
        if !self.may_hold_more {
            self.poll.poll(&mut self.events, timeout).ok();
        }
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        self.may_hold_more = false;
        for _ in 0..DATAGRAMS_AT_ONCE {
            match self.udp.recv_from(&mut buffer) {
                Ok((length, from)) => {
                    self.may_hold_more = true;
                    receive(from, &mut buffer[..length]);
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return self.may_hold_more = false,
                // Windows reports here that an earlier datagram could not be delivered, which is no reason to stop.
                Err(_) => {}
            }
        }
    }

    /// Sends the datagrams. Errors are ignored, because the layers above resend whatever is lost.
    pub fn send(&self, datagrams: Vec<Datagram>) {
        for Datagram { to, bytes } in datagrams {
            self.udp.send_to(&bytes, to).ok();
        }
    }
}
