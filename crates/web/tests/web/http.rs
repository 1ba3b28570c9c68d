//! What is served, and to whom.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
};

use wuzi_web::{WebError, WebServer};

use crate::{
    page_client::{PageClient, TIMEOUT, open_socket},
    support::Club,
};

fn exchange(address: SocketAddr, request: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), Vec::new());
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    // A server that has refused may hang up before all is sent or read.
    stream.write_all(request.as_bytes()).ok();
    stream.read_to_end(&mut response).ok();
    String::from_utf8_lossy(&response).into()
}

fn status(address: SocketAddr, line: &str, host: &str) -> String {
    exchange(address, &format!("{line} HTTP/1.1\r\nHost: {host}\r\n\r\n")).chars().skip(9).take(3).collect()
}

#[test]
fn only_the_embedded_files_are_served_and_under_a_strict_policy() {
    let club = Club::open(None);
    let page = exchange(club.address, "GET /?from=scanner HTTP/1.1\r\nHost: 10.0.0.2:15515\r\n\r\n");
    for part in ["200 OK", "default-src 'none'", "script-src 'self';", "ws://10.0.0.2:15515;", "nosniff", "<main"] {
        assert!(page.contains(part), "{part} is missing from {page}");
    }
    assert!(!page.contains("unsafe-"));
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/types.d.ts", "/page/main.js", "/portraits/", "//main.js"] {
        assert_eq!(status(club.address, &format!("GET {path}"), "localhost"), "404", "{path}");
    }
    assert_eq!(status(club.address, "GET /portraits/tiger/happy.svg", "localhost"), "200");
    assert_eq!(status(club.address, "POST /", "localhost"), "405");
}

#[test]
fn a_name_that_a_site_could_point_here_is_refused() {
    let club = Club::open(None);
    for host in ["192.168.1.2:15515", "[fe80::1]:15515", "Teacher-PC", "macbook.local:15515"] {
        assert_eq!(status(club.address, "GET /", host), "200", "{host}");
    }
    for host in
        ["example.com", "10.0.0.1.example.com", "a.example.local", "example.com.", "a;script-src", "me@localhost", ""]
    {
        assert_eq!(status(club.address, "GET /", host), "403", "{host}");
    }
}

#[test]
fn a_page_from_another_origin_cannot_connect() {
    let club = Club::open(None);
    let (own, other_port) = (format!("http://{}", club.address), format!("http://{}:1", club.address.ip()));
    for origin in
        [None, Some("null"), Some("http://example.com"), Some(&other_port), Some(&format!("{own}.example.com"))]
    {
        assert_eq!(open_socket(club.address, origin).err(), Some(403), "{origin:?}");
    }
    assert!(open_socket(club.address, Some(&own)).is_ok());
}

#[test]
fn oversized_and_malformed_requests_are_refused() {
    let club = Club::open(None);
    let long = format!("GET / HTTP/1.1\r\nHost: localhost\r\nCookie: {}\r\n\r\n", "x".repeat(100_000));
    assert!(!exchange(club.address, &long).contains("200 OK"));
    assert!(exchange(club.address, "\u{16}\u{3}\u{1} hello\r\n\r\n").contains("400 Bad Request"));
    let plain = "GET /socket HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n\r\n";
    assert!(exchange(club.address, plain).contains("400 Bad Request"));
}

#[test]
fn a_port_that_is_taken_is_named_and_the_lobby_goes_on() {
    let club = Club::open(None);
    assert!(matches!(WebServer::start(&club.host), Err(WebError::PortInUse(port)) if port == club.address.port()));
    PageClient::join(club.address, "Ann");
    club.teacher().until(|lobby| lobby.am_host());
}
