//! Parses the addresses that people type, and finds this machine's own.

use std::net::{AddrParseError, IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use crate::{ConnectionError, wire::Name};

/// The UDP port that a lobby listens on unless it is given another.
pub const DEFAULT_PORT: u16 = 15515;

/// Resolves an IP address or a host name, with or without a port. The call may block on a name server.
pub fn resolve(typed: &str) -> Result<Vec<SocketAddr>, ConnectionError> {
    // A Chinese keyboard gives full-width digits and punctuation.
    let to_half_width = |character| match character {
        '。' => '.',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    };
    let text: String = typed.trim().chars().map(to_half_width).collect();
    let found = match text.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => (address, DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
        Err(_) if text.contains(':') => text.to_socket_addrs().map(Vec::from_iter),
        Err(_) => (text.as_str(), DEFAULT_PORT).to_socket_addrs().map(Vec::from_iter),
    };
    found.ok().filter(|found| !found.is_empty()).ok_or(ConnectionError::UnknownHost)
}

/// Parses an IP address to listen on. Without a port, it gets [`DEFAULT_PORT`].
pub fn parse_bind(text: &str) -> Result<SocketAddr, AddrParseError> {
    text.parse().or_else(|_| Ok(SocketAddr::new(text.parse()?, DEFAULT_PORT)))
}

/// This machine's IPv4 addresses other than loopback, at which other players can reach it.
pub fn local_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let external = interfaces.iter().filter(|interface| !interface.is_loopback());
    external
        .filter_map(|interface| if let IpAddr::V4(address) = interface.ip() { Some(address) } else { None })
        .collect()
}

/// This machine's host name as a lobby name, or "Wuzi" if the host name is blank.
pub fn machine_name() -> Name {
    let name = Name::new(&gethostname::gethostname().to_string_lossy());
    name.unwrap_or_else(|_| Name::new("Wuzi").expect("it is visible"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_is_optional_and_width_does_not_matter() {
        for (typed, meant) in [
            (" 127.0.0.1 ", "127.0.0.1:15515"),
            ("１２７。０。０。１：９９", "127.0.0.1:99"),
            ("::1", "[::1]:15515"),
            ("[::1]", "[::1]:15515"),
            ("[::1]:7", "[::1]:7"),
        ] {
            assert_eq!(resolve(typed), Ok(vec![meant.parse().unwrap()]));
        }
        assert_eq!(resolve("127.0.0.1:99999"), Err(ConnectionError::UnknownHost));
    }
}
