//! Errors from the operating system and from parsers. Their own messages are English, so other languages describe them
//! by kind instead of quoting them.

use std::io::{self, ErrorKind};

use crate::{Language, Text};

impl Text {
    /// Whether a library's or the system's own message, which is English, may be quoted to this reader.
    pub fn shows_english_details(&self) -> bool {
        self.language() == Language::English
    }

    /// A sentence about a failed file or network operation, such as "The disk is full."
    pub fn system_error(&self, error: &io::Error) -> String {
        self.describe_io(error.kind(), &error.to_string())
    }

    /// As [`Text::system_error`], where only the error's message was kept. Its "(os error N)" tells the kind.
    pub fn system_error_message(&self, message: &str) -> String {
        let kind = os_error_code(message).map_or(ErrorKind::Other, |code| io::Error::from_raw_os_error(code).kind());
        self.describe_io(kind, message)
    }

    /// Describes a failed file operation, exactly as [`Text::system_error`] does.
    pub fn disk_error(&self, error: &io::Error) -> String {
        self.system_error(error)
    }

    /// Says that a stored file is damaged, given the message of the JSON or TOML parser that refused it.
    ///
    /// English quotes the message. Other languages give the kind of mistake, the field and the line, as far as the
    /// message tells them. The line is read from a leading `line N: ` or a trailing ` at line N column M`.
    pub fn parse_error(&self, message: &str) -> String {
        if self.shows_english_details() {
            return self.with("notice-damaged", [("detail", message.into())]);
        }
        let (line, message) = split_line_number(message);
        let name = message.split('`').nth(1).unwrap_or_default();
        let mut cause = self.with(parse_error_key(message), [("text", name.into())]);
        if let Some(number) = line {
            let place = self.with("record-line", [("number", number.into())]);
            cause = self.with("record-at", [("place", place.into()), ("cause", cause.into())]);
        }
        self.with("damage-sentence", [("cause", cause.into())])
    }

    /// Why a record file could not be read, as a phrase without a full stop.
    pub(crate) fn io_cause(&self, kind: ErrorKind, message: &str) -> String {
        let detail = match kind {
            ErrorKind::NotFound => return self.get("cause-not-found"),
            ErrorKind::PermissionDenied => return self.get("cause-denied"),
            _ if self.shows_english_details() => message.into(),
            _ => self.describe_io(kind, message),
        };
        self.with("cause-io", [("text", detail.trim_end_matches(['.', '。']).into())])
    }

    fn describe_io(&self, kind: ErrorKind, message: &str) -> String {
        match (io_error_key(kind), os_error_code(message)) {
            (Some(key), _) => self.get(key),
            _ if self.shows_english_details() => self.with("notice-system", [("detail", message.into())]),
            (None, Some(code)) => self.with("oserror-code", [("code", code.into())]),
            (None, None) => self.get(match kind {
                ErrorKind::InvalidData | ErrorKind::InvalidInput => "oserror-invalid",
                ErrorKind::UnexpectedEof => "oserror-incomplete",
                ErrorKind::FileTooLarge => "oserror-too-large",
                _ => "oserror-unknown",
            }),
        }
    }
}

/// The message for a kind of error that says all there is to say, so that no language needs the system's text.
fn io_error_key(kind: ErrorKind) -> Option<&'static str> {
    Some(match kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "notice-disk-full",
        ErrorKind::ReadOnlyFilesystem => "notice-read-only",
        ErrorKind::PermissionDenied => "notice-denied",
        ErrorKind::NotFound => "oserror-not-found",
        ErrorKind::AlreadyExists => "oserror-exists",
        ErrorKind::IsADirectory => "oserror-is-folder",
        ErrorKind::NotADirectory => "oserror-not-folder",
        ErrorKind::InvalidFilename => "oserror-bad-name",
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => "oserror-busy",
        ErrorKind::OutOfMemory => "oserror-memory",
        ErrorKind::TimedOut => "oserror-timed-out",
        ErrorKind::AddrInUse => "oserror-address-in-use",
        ErrorKind::AddrNotAvailable => "oserror-address-unavailable",
        ErrorKind::NetworkDown | ErrorKind::NetworkUnreachable | ErrorKind::HostUnreachable => "oserror-unreachable",
        ErrorKind::ConnectionRefused => "oserror-refused",
        ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted | ErrorKind::BrokenPipe => "oserror-disconnected",
        _ => return None,
    })
}

fn os_error_code(message: &str) -> Option<i32> {
    message.rsplit_once("(os error ")?.1.split_once(')')?.0.parse().ok()
}

fn split_line_number(message: &str) -> (Option<usize>, &str) {
    let leading = || {
        let (number, rest) = message.strip_prefix("line ")?.split_once(": ")?;
        Some((number.parse().ok()?, rest))
    };
    let trailing = || {
        let (rest, place) = message.rsplit_once(" at line ")?;
        Some((place.split(' ').next()?.parse().ok()?, rest))
    };
    leading().or_else(trailing).map_or((None, message), |(line, rest)| (Some(line), rest))
}

/// Serde has no error codes, so its messages are told apart by their fixed beginnings.
fn parse_error_key(message: &str) -> &'static str {
    let starts_with = |prefixes: &[&str]| prefixes.iter().any(|prefix| message.starts_with(prefix));
    let mentions = |words: &[&str]| words.iter().any(|word| message.contains(word));
    if starts_with(&["missing field `"]) {
        "damage-missing-field"
    } else if starts_with(&["unknown field `"]) {
        "damage-unknown-field"
    } else if starts_with(&["unknown variant `"]) {
        "damage-unknown-value"
    } else if starts_with(&["duplicate "]) {
        "damage-duplicate"
    } else if starts_with(&["invalid type", "invalid value", "invalid length"]) {
        "damage-bad-value"
    } else if starts_with(&["EOF "]) {
        "damage-incomplete"
    } else if mentions(&["UTF-8"]) {
        "damage-not-text"
    } else if mentions(&["expected", "trailing ", "unclosed ", "must be a string", "must be quoted", "invalid "]) {
        "damage-syntax"
    } else {
        "damage-invalid"
    }
}
