//! Checks packets before netcode and renet see them, because both index by numbers that the sender chooses and would
//! panic on some. The checks depend on renet's private packet layout, so `Cargo.toml` pins its version.

const TAG_BYTES: usize = 16;
const REQUEST_BYTES: usize = 1078;

/// Whether the datagram is netcode's first, unencrypted packet.
pub fn is_connection_request(datagram: &[u8]) -> bool {
    datagram.first() == Some(&0) && datagram.len() == REQUEST_BYTES
}

/// Whether the datagram can be an encrypted netcode packet, whose first byte gives its type and the length of its
/// sequence number.
pub fn is_encrypted(datagram: &[u8]) -> bool {
    let Some(&prefix) = datagram.first() else { return false };
    let sequence_bytes = usize::from(prefix >> 4);
    prefix & 0xf != 0 && sequence_bytes < 8 && datagram.len() >= 1 + sequence_bytes + TAG_BYTES
}

/// Whether the datagram is a heartbeat or a payload, which only a connected peer sends.
pub fn is_past_handshake(datagram: &[u8]) -> bool {
    datagram.first().is_some_and(|prefix| matches!(prefix & 0xf, 4 | 5))
}

/// The two kinds of renet packet that a link sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packet {
    Messages,
    Acknowledgement,
}

pub fn classify(packet: &[u8]) -> Option<Packet> {
    match packet.split_first()? {
        (0, rest) => has_no_empty_message(rest).map(|()| Packet::Messages),
        (4, _) => Some(Packet::Acknowledgement),
        _ => None,
    }
}

/// Refuses empty messages, which would pile up without counting against the channel's memory limit.
fn has_no_empty_message(mut rest: &[u8]) -> Option<()> {
    let _sequence = varint(&mut rest)?;
    let &[_channel, high, low] = rest.split_off(..3)? else { return None };
    for _ in 0..u16::from_be_bytes([high, low]) {
        let _id = varint(&mut rest)?;
        let length = usize::try_from(varint(&mut rest)?).ok().filter(|&length| length > 0)?;
        rest.split_off(..length)?;
    }
    Some(())
}

/// Reads a QUIC variable-length integer, whose top two bits give its length.
fn varint(rest: &mut &[u8]) -> Option<u64> {
    let bytes = rest.split_off(..1 << (rest.first()? >> 6))?;
    Some(bytes[1..].iter().fold(u64::from(bytes[0] & 0x3f), |value, &byte| value << 8 | u64::from(byte)))
}
