use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_net::{
    Lobby,
    wire::{BadMessage, ChatText, ClientMessage, Digest, Message, Name, Request, ServerMessage, TableId},
};

/// Samples of every version 1 message, byte for byte. Later versions add files and leave these unchanged.
const FROM_CLIENT: &str = include_str!("../../../testdata/wire-1/from-client.jsonl");
const FROM_SERVER: &str = include_str!("../../../testdata/wire-1/from-server.jsonl");

/// Samples of what version 2 added.
const FROM_CLIENT_2: &str = include_str!("../../../testdata/wire-2/from-client.jsonl");
const FROM_SERVER_2: &str = include_str!("../../../testdata/wire-2/from-server.jsonl");

fn round_trip<M: Message>(lines: &str) {
    for line in lines.lines() {
        let message = M::decode(line.as_bytes()).unwrap_or_else(|error| panic!("{error}: {line}"));
        assert_eq!(String::from_utf8(message.encode()).unwrap(), line);
    }
}

#[test]
fn version_1_is_read_and_written_byte_for_byte() {
    round_trip::<ClientMessage>(FROM_CLIENT);
    round_trip::<ServerMessage>(FROM_SERVER);
    assert_eq!(
        ClientMessage::decode(br#"{"request":{"sit":3}}"#),
        Ok(ClientMessage::Request(Request::Sit(TableId(3))))
    );
    // RFC 4231, test case 2.
    let digest = String::from(Digest::of(b"Jefe", b"what do ya want for nothing?"));
    assert_eq!(digest, "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
}

#[test]
fn version_2_is_read_and_written_byte_for_byte() {
    round_trip::<ClientMessage>(FROM_CLIENT_2);
    round_trip::<ServerMessage>(FROM_SERVER_2);
}

#[test]
fn no_message_of_the_club_night_causes_a_panic() {
    let (mut rng, mut protocol_errors) = (Xoshiro256PlusPlus::seed_from_u64(2), 0);
    let mut genuine = FROM_SERVER_2.lines().map(|line| ServerMessage::decode(line.as_bytes()).unwrap());
    let Some(ServerMessage::Welcome(welcome)) = genuine.next() else { panic!("the welcome comes first") };
    let mut lobby = Lobby::new(welcome, Default::default()).unwrap();
    for message in genuine.filter(|message| matches!(message, ServerMessage::Club(_))) {
        lobby.apply(message, Default::default()).unwrap();
    }
    for _ in 0..20_000 {
        ClientMessage::decode(&mutated(FROM_CLIENT_2, &mut rng)).ok();
        let Ok(message) = ServerMessage::decode(&mutated(FROM_SERVER_2, &mut rng)) else { continue };
        let mut changed = lobby.clone();
        protocol_errors += u32::from(changed.apply(message, Default::default()).is_err());
        if let Some(state) = &changed.club.tournament {
            assert!(
                state.tournament.standings().iter().all(|standing| standing.entrant.index() < state.players().len())
            );
        }
    }
    assert!(protocol_errors > 10, "{protocol_errors}");
}

#[test]
fn a_digest_is_exactly_64_hexadecimal_digits_of_either_case() {
    for digits in ["ab", "AB"] {
        assert_eq!(Digest::try_from(digits.repeat(32)), Ok(Digest([0xab; 32])));
    }
    let after_62_digits = |end| "0".repeat(62) + end;
    for text in ["", "0", "000", "0000", "0g", "+1", " 1", "é", "１２"].map(after_62_digits) {
        assert_eq!(Digest::try_from(text), Err("it is not 64 hexadecimal digits"));
    }
}

#[test]
fn a_later_versions_fields_are_skipped() {
    let greeting = FROM_SERVER.lines().next().unwrap();
    let later = greeting.replace("\"lobby\"", "\"colour\":[1,{}],\"lobby\"");
    assert_eq!(ServerMessage::decode(later.as_bytes()), ServerMessage::decode(greeting.as_bytes()));
}

#[test]
fn names_and_chat_are_one_short_plain_line() {
    for (typed, kept) in [
        ("  小 \t\r\n 波 ", "小 波"),
        ("a\u{202e}b\u{2066}c\u{200f}\u{0}\u{1b}\u{7f}\u{9b}\u{feff}", "abc"),
        ("a\u{2028}b", "a b"),
        ("../x]{ $y }", "../x]{ $y }"),
        ("👩\u{200d}💻", "👩\u{200d}💻"),
    ] {
        assert_eq!(Name::new(typed).unwrap().as_str(), kept);
    }
    assert!(["", " \n", "\u{202e}\u{200d}"].iter().all(|blank| Name::new(blank).is_err()));
    let long = "五".repeat(1000);
    assert_eq!(ChatText::new(&long).unwrap().as_str().chars().count(), 300);
    assert_eq!(Name::new(&long).unwrap().numbered(12).as_str(), "五".repeat(21) + " 12");
}

fn mutated(lines: &str, rng: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let lines: Vec<&str> = lines.lines().collect();
    let mut bytes = lines[rng.random_range(0..lines.len())].as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let [at, other] = [(); 2].map(|()| rng.random_range(0..bytes.len()));
        match rng.random_range(0..8) {
            0 => bytes = (0..=rng.random_range(0..300)).map(|_| rng.random()).collect(),
            1 => bytes.truncate(at + 1),
            2 => bytes[at] = rng.random(),
            3 => {
                bytes.splice(at..at, bytes[at.min(other)..at.max(other)].to_vec());
            }
            4 => {
                bytes.splice(at..at, b"99999999999999999999"[..rng.random_range(0..20)].to_vec());
            }
            5 => {
                bytes.splice(at..at, vec![b'['; 1500]);
            }
            _ if bytes[at].is_ascii_digit() => bytes[at] = rng.random_range(b'0'..=b'9'),
            _ => {}
        }
    }
    bytes
}

/// Decodes a message, and asserts that this allocates at most a few times its size.
fn decode<M: Message>(bytes: &[u8]) -> Result<M, BadMessage> {
    let mut decoded = None;
    let peak = allocation_counter::measure(|| decoded = Some(M::decode(bytes))).bytes_max;
    assert!(peak <= 2048 + 8 * bytes.len() as u64, "{peak} bytes for {}", String::from_utf8_lossy(bytes));
    decoded.unwrap()
}

#[test]
fn no_bytes_cause_a_panic_or_a_large_allocation() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let genuine = FROM_SERVER.lines().map(|line| ServerMessage::decode(line.as_bytes()).unwrap());
    let mut lobby: Option<Lobby> = None;
    for message in genuine.take_while(|message| !matches!(message, ServerMessage::Event { .. })) {
        match (message, &mut lobby) {
            (ServerMessage::Welcome(welcome), _) => lobby = Some(Lobby::new(welcome, Default::default()).unwrap()),
            (message, Some(lobby)) => lobby.apply(message, Default::default()).unwrap(),
            _ => {}
        }
    }
    let (mut decoded, mut protocol_errors) = (0, 0);
    for _ in 0..20_000 {
        decoded += u32::from(decode::<ClientMessage>(&mutated(FROM_CLIENT, &mut rng)).is_ok());
        if let Ok(message) = decode::<ServerMessage>(&mutated(FROM_SERVER, &mut rng)) {
            protocol_errors += u32::from(lobby.clone().unwrap().apply(message, Default::default()).is_err());
        }
    }
    assert!(decoded > 1000 && protocol_errors > 10, "{decoded} understood, {protocol_errors} contradictions");
    assert_eq!(decode::<ClientMessage>(&[b' '; 2049]), Err(BadMessage::TooLarge));
}
