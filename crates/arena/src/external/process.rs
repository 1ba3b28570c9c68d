//! The pipes to an engine's process. The engine is not trusted, so no read or write here can block for ever or fill the
//! memory.

use std::{
    io::{self, BufReader, Read, Write},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::{Duration, Instant},
};

use wuzi_engine::StopFlag;
use wuzi_table::Fault;

use super::process_tree::ProcessTree;

/// Output lines longer than this are split.
const MAX_LINE: usize = 4096;
/// More output than this before one answer is a flood.
const MAX_OUTPUT: usize = 1 << 20;
/// How often the stop flag is checked while waiting for output.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How many unread lines are buffered. Beyond that, the engine's writes block.
const BACKLOG: usize = 256;
const EXIT_TIMEOUT: Duration = Duration::from_millis(300);

pub struct Process {
    _tree: ProcessTree,
    input: Sender<String>,
    output: Receiver<String>,
    exit_timeout: Duration,
}

impl Process {
    pub fn start(program: &Path) -> io::Result<Process> {
        let program = std::path::absolute(program)?;
        let mut command = Command::new(&program);
        // Engines look for their weights and settings in the working folder.
        command.current_dir(program.parent().unwrap_or(&program));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = ProcessTree::spawn(command)?;
        let (mut stdin, stdout) = tree.take_pipes().expect("both are piped");

        let (input, commands) = mpsc::channel::<String>();
        let (lines, output) = mpsc::sync_channel(BACKLOG);
        let process = Process { _tree: tree, input, output, exit_timeout: EXIT_TIMEOUT };
        thread::Builder::new().spawn(move || commands.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || forward_lines(stdout, &lines))?;
        Ok(process)
    }

    /// Sends whole lines. If the pipe is closed, the error shows when the answer is awaited.
    pub fn send(&self, lines: String) {
        self.input.send(lines).ok();
    }

    /// Discards the output since the last answer, which cannot be about the next request.
    pub fn skip_output(&self) {
        for _ in self.output.try_iter().take(BACKLOG) {}
    }

    /// Kills the engine without waiting for it to exit, because one that is searching may not read its input.
    pub fn kill(mut self) {
        self.exit_timeout = Duration::ZERO;
    }

    /// Reads lines until `answer` returns a value for one, or the timeout passes.
    pub fn expect<T>(
        &self,
        timeout: Duration,
        stop: &StopFlag,
        mut answer: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let (started, mut bytes, mut fault) = (Instant::now(), 0, Fault::Silent);
        while started.elapsed() < timeout && !stop.is_raised() {
            let line = match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
            };
            bytes += line.len() + 1;
            if bytes > MAX_OUTPUT {
                return Err(Fault::Flooded);
            }
            if let Some(answer) = answer(line.trim()) {
                return Ok(answer);
            }
            // The error may only be about an INFO key that the engine does not know, so keep waiting for the answer.
            if is_error(&line) {
                fault = Fault::Refused;
            }
        }
        Err(fault)
    }
}

pub fn is_error(line: &str) -> bool {
    line.trim_start().get(..5).is_some_and(|word| word.eq_ignore_ascii_case("ERROR"))
}

/// Sends each line of output to `lines`. A carriage return alone also ends a line.
fn forward_lines(stdout: impl Read, lines: &SyncSender<String>) {
    let mut line = Vec::new();
    for byte in BufReader::new(stdout).bytes().map_while(Result::ok) {
        let ends = matches!(byte, b'\n' | b'\r');
        if !ends {
            line.push(byte);
        }
        if ends || line.len() >= MAX_LINE {
            if lines.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                return;
            }
            line.clear();
        }
    }
}

impl Drop for Process {
    /// Gives the engine a moment to exit by itself, before dropping its process tree kills it.
    fn drop(&mut self) {
        self.send("END\n".into());
        // The output pipe closes when the engine exits.
        let asked = Instant::now();
        while asked.elapsed() < self.exit_timeout
            && self.output.recv_timeout(POLL_INTERVAL) != Err(RecvTimeoutError::Disconnected)
        {}
    }
}
