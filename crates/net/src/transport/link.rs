//! One end of a renet connection.

use std::time::Duration;

use renet::{Bytes, ChannelConfig, ConnectionConfig, RenetClient, SendType};

use super::{
    HEARTBEAT_INTERVAL, RESEND_INTERVAL,
    screen::{self, Packet},
};
use crate::wire::BadMessage;

const CHANNEL: u8 = 0;
/// renet trusts the indices in the slices of a long message. So a message is split here into parts that need no
/// slicing, each starting with a byte that says whether more follow.
const PART_BYTES: usize = 1100;
const MORE: u8 = 1;
const LAST: u8 = 0;

/// Splits a message into parts that links can share, so that a broadcast is held in memory only once.
pub fn split_into_parts(message: &[u8]) -> Vec<Bytes> {
    let count = message.len().div_ceil(PART_BYTES);
    let flagged =
        |(index, part): (usize, &[u8])| [&[if index + 1 < count { MORE } else { LAST }], part].concat().into();
    message.chunks(PART_BYTES).enumerate().map(flagged).collect()
}

pub struct Link {
    renet: RenetClient,
    now: Duration,
    due: Duration,
    send_budget: usize,
    max_message_bytes: usize,
    /// The parts of the incoming message so far; `None` while the rest of an oversized message is skipped.
    assembled: Option<Vec<u8>>,
    /// renet acknowledges acknowledgements, so it is asked for packets only when there is more to say than that.
    owes_acknowledgement: bool,
}

impl Link {
    /// Creates a link. `outgoing` and `incoming` are the largest message sizes in each direction.
    pub fn new(now: Duration, outgoing: usize, incoming: usize) -> Link {
        let budget = |longest: usize| 2 * longest + (32 << 10);
        let channel = |longest| {
            let send_type = SendType::ReliableOrdered { resend_time: RESEND_INTERVAL };
            vec![ChannelConfig { channel_id: CHANNEL, max_memory_usage_bytes: budget(longest), send_type }]
        };
        let mut renet = RenetClient::new(ConnectionConfig {
            client_channels_config: channel(outgoing),
            server_channels_config: channel(incoming),
            ..ConnectionConfig::default()
        });
        renet.set_connected();
        Link {
            renet,
            now,
            due: now,
            send_budget: budget(outgoing),
            max_message_bytes: incoming,
            assembled: Some(Vec::new()),
            owes_acknowledgement: false,
        }
    }

    /// Sets the size above which an incoming message is skipped. The link was created for the largest that it can be.
    pub fn limit_incoming(&mut self, bytes: usize) {
        self.max_message_bytes = bytes;
    }

    /// Moves the link's clock to `now`, and returns the time that has passed.
    pub fn advance(&mut self, now: Duration) -> Duration {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        self.renet.update(passed);
        passed
    }

    /// Whether the other end sent invalid packets, or fell too far behind.
    pub fn is_broken(&self) -> bool {
        self.renet.is_disconnected()
    }

    /// Whether all that was sent has arrived.
    pub fn is_drained(&self) -> bool {
        self.renet.channel_available_memory(CHANNEL) == self.send_budget
    }

    /// How soon the link must be polled again.
    pub fn poll_timeout(&self) -> Duration {
        if self.is_drained() {
            HEARTBEAT_INTERVAL
        } else {
            self.due.checked_sub(self.now).filter(|wait| !wait.is_zero()).unwrap_or(RESEND_INTERVAL)
        }
    }

    pub fn send(&mut self, message: &[u8]) {
        self.send_parts(&split_into_parts(message), Duration::ZERO);
    }

    /// Queues a message's parts. They wait until `due`, unless another message has to go sooner.
    pub fn send_parts(&mut self, parts: &[Bytes], due: Duration) {
        self.due = if self.is_drained() { due } else { due.min(self.due) };
        for part in parts {
            self.renet.send_message(CHANNEL, part.clone());
        }
    }

    pub fn receive_packet(&mut self, packet: &[u8]) {
        if let Some(kind) = screen::classify(packet) {
            self.owes_acknowledgement |= kind == Packet::Messages;
            self.renet.process_packet(packet);
        }
    }

    pub fn next_message(&mut self) -> Option<Result<Vec<u8>, BadMessage>> {
        loop {
            let part = self.renet.receive_message(CHANNEL)?;
            let (&flag, bytes) = part.split_first()?;
            self.assembled.take_if(|assembled| assembled.len() + bytes.len() > self.max_message_bytes);
            if let Some(assembled) = &mut self.assembled {
                assembled.extend(bytes);
            }
            if flag != MORE {
                return Some(self.assembled.replace(Vec::new()).ok_or(BadMessage::TooLarge));
            }
        }
    }

    pub fn packets(&mut self) -> Vec<Vec<u8>> {
        let owed = std::mem::take(&mut self.owes_acknowledgement);
        if !owed && (self.is_drained() || self.now < self.due) {
            return Vec::new();
        }
        let packets = self.renet.get_packets_to_send();
        let has_messages = packets.iter().any(|packet| screen::classify(packet) == Some(Packet::Messages));
        if owed || has_messages { packets } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn pair() -> (Link, Link) {
        (Link::new(Duration::ZERO, 50_000, 10), Link::new(Duration::ZERO, 10, 3000))
    }

    #[test]
    fn an_oversized_message_is_skipped_and_the_link_then_falls_silent() {
        let (mut near, mut far) = pair();
        for length in [3000, 3001, 1] {
            near.send(&vec![7; length]);
        }
        for packet in &near.packets() {
            far.receive_packet(packet);
        }
        let received: Vec<_> = std::iter::from_fn(|| far.next_message()).collect();
        assert_eq!(received, [Ok(vec![7; 3000]), Err(BadMessage::TooLarge), Ok(vec![7])]);
        for packet in &far.packets() {
            near.receive_packet(packet);
        }
        assert!(near.is_drained() && near.packets().is_empty() && far.packets().is_empty());
    }

    #[test]
    fn a_message_that_can_wait_goes_when_it_is_due_or_with_one_that_cannot() {
        let (due, (mut near, mut far)) = (Duration::from_millis(30), pair());
        near.send_parts(&split_into_parts(b"one"), due);
        assert!(near.packets().is_empty() && near.poll_timeout() == due);
        near.send(b"two");
        for packet in &near.packets() {
            far.receive_packet(packet);
        }
        assert_eq!([far.next_message(), far.next_message()], [b"one", b"two"].map(|text| Some(Ok(text.to_vec()))));
        far.send_parts(&split_into_parts(b"three"), due);
        far.packets();
        far.advance(due + RESEND_INTERVAL);
        assert!(!far.packets().is_empty());
    }

    #[test]
    fn no_packet_causes_a_panic() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        // The sixth of two slices.
        pair().1.receive_packet(&[&[2, 0, 0, 0, 5, 2, 0x44, 0xb0][..], &[0; 1200]].concat());
        let mut broken = 0;
        for _ in 0..3000 {
            let (mut near, mut far) = pair();
            far.send(b"hello");
            for packet in &far.packets() {
                near.receive_packet(packet);
            }
            near.send(&vec![1; rng.random_range(1..2000)]);
            for mut packet in near.packets() {
                let index = rng.random_range(0..packet.len().min(10));
                packet[index] = if rng.random() { rng.random() } else { rng.random_range(0..6) };
                far.receive_packet(&packet);
            }
            while far.next_message().is_some() {}
            far.packets();
            broken += u32::from(far.is_broken());
        }
        assert!(broken > 0, "no mutation reached renet");
    }
}
