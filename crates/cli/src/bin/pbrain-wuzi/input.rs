//! Reads commands on a thread of its own, so that a search can be stopped.

use std::{
    io::{self, BufRead, Read},
    sync::{
        Arc, OnceLock,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use wuzi_engine::StopFlag;

/// Input lines are truncated to this many bytes.
const MAX_LINE: u64 = 4096;
/// Lines that may wait while a search runs.
const MAX_WAITING: usize = 4096;
/// After the input closes, searches already asked for get this long: enough for a piped script,
/// and no endless search for a manager that has died.
const TIMEOUT_AFTER_EOF: Duration = Duration::from_secs(10);
/// The commands whose argument, a file's path, comes on the next line.
const WITH_PATH: [&str; 10] = [
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXSETDATABASE",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXDBMERGE",
    "YXDBSPLIT",
    "YXTXTTODB",
    "YXLIBTODB",
];
/// The start of the one command whose argument is in quotes, and may run over many lines.
const WITH_COMMENT: &[u8] = b"yxedittextdatabase \"";
/// Yixin-Board cuts a comment at this many bytes.
const MAX_COMMENT: usize = 1 << 16;

pub struct Line {
    /// The line, which is trimmed and never empty.
    pub text: String,
    pub arrived: Instant,
    /// Raised by any later `YXSTOP` or `END`.
    pub stop: StopFlag,
    /// Raised by the next line of any kind.
    pub followed: StopFlag,
    /// When `END` arrived, if it has.
    ended: Arc<OnceLock<Instant>>,
}

impl Line {
    /// Whether the manager has left while waiting for the answer. A piped script, whose `END` comes
    /// together with its questions, still wants them answered.
    pub fn is_abandoned(&self) -> bool {
        self.ended.get().is_some_and(|ended| ended.duration_since(self.arrived) > Duration::from_millis(20))
    }

    /// The first word in capitals, and the rest.
    pub fn command(&self) -> (String, &str) {
        let (word, rest) = self.text.split_once(char::is_whitespace).unwrap_or((&self.text, ""));
        (word.to_ascii_uppercase(), rest.trim())
    }
}

pub fn read_in_background() -> Receiver<Line> {
    let (sender, lines) = mpsc::sync_channel(MAX_WAITING);
    thread::spawn(move || {
        let (mut stop, mut followed) = (StopFlag::default(), StopFlag::default());
        let ended = Arc::new(OnceLock::new());
        for text in std::iter::from_fn(|| next_command(&mut io::stdin().lock())).filter(|text| !text.is_empty()) {
            std::mem::take(&mut followed).raise();
            let mut line = Line {
                text,
                arrived: Instant::now(),
                stop: stop.clone(),
                followed: followed.clone(),
                ended: ended.clone(),
            };
            if line.command().0 == "END" {
                ended.get_or_init(Instant::now);
            }
            if matches!(line.command().0.as_str(), "YXSTOP" | "STOP" | "END") {
                std::mem::take(&mut stop).raise();
                line.stop = stop.clone();
            }
            if sender.send(line).is_err() {
                return;
            }
        }
        followed.raise();
        drop(sender);
        thread::sleep(TIMEOUT_AFTER_EOF);
        stop.raise();
    });
    lines
}

/// The next line, joined with a path that belongs to it. A path or a comment must never be taken for a command.
fn next_command(input: &mut impl BufRead) -> Option<String> {
    let text = next_line(input)?;
    let has_path = WITH_PATH.iter().any(|command| command.eq_ignore_ascii_case(&text));
    Some(if has_path { format!("{text} {}", next_line(input)?) } else { text })
}

/// Reads to the end of a comment that begins with `start`, and returns whether its closing quote was in `start`.
fn skip_comment(start: &[u8], input: &mut impl BufRead) -> bool {
    let mut is_escaped = false;
    let is_closing = |byte| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && byte == b'\\';
        !was_escaped && byte == b'"'
    };
    let mut bytes = start.iter().copied().chain(input.bytes().map_while(Result::ok)).take(MAX_COMMENT);
    bytes.position(is_closing).is_some_and(|index| index < start.len())
}

fn next_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes).ok().filter(|&count| count > 0)?;
    let is_cut_short = bytes.len() as u64 == MAX_LINE && !bytes.ends_with(b"\n");
    let comment =
        bytes.split_at_checked(WITH_COMMENT.len()).filter(|(head, _)| head.eq_ignore_ascii_case(WITH_COMMENT));
    if comment.is_some_and(|(_, start)| !skip_comment(start, input)) || is_cut_short {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}
