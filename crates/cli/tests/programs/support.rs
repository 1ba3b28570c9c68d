//! Starting the programs and reading what they say.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

pub const WUZI_CLI: &str = env!("CARGO_BIN_EXE_wuzi-cli");
pub const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-wuzi");
/// A timeout so long that only a hang reaches it.
pub const TIMEOUT: Duration = Duration::from_secs(120);

/// `wuzi-cli`, with `folder` as its working folder and its home. The arguments are split at spaces.
pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(WUZI_CLI);
    command.args(arguments.split(' ')).current_dir(folder).env("WUZI_HOME", folder);
    command
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Printed {
    pub out: String,
    pub error: String,
}

/// Runs [`command`] and returns what it prints, or its error message, which must be one line and its only output.
pub fn run(folder: &Path, arguments: &str) -> Result<Printed, String> {
    let output = command(folder, arguments).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        return Ok(Printed { out, error });
    }
    assert!(out.is_empty() && error.lines().count() == 1 && !error.contains("panicked"), "{arguments}: {out}{error}");
    Err(error)
}

#[track_caller]
pub fn assert_fails(folder: &Path, arguments: &str, cause: &str) {
    let message = run(folder, arguments).unwrap_err();
    assert!(message.contains(cause), "{arguments}: {message}");
}

/// Makes `./engine`, a shell script.
#[cfg(target_os = "linux")]
pub fn write_engine(folder: &Path, script: &str) {
    // A shell writes the script, because a file that this process held open for writing while another thread forked
    // could not be executed.
    let write = ["-c", "printf '#!/bin/sh\\n%s\\n' \"$0\" >engine && chmod +x engine", script];
    assert!(Command::new("sh").args(write).current_dir(folder).status().unwrap().success());
}

/// A program whose output is read as it comes. Dropping it is `kill -9`.
pub struct Running {
    pub child: Child,
    pub lines: Receiver<String>,
}

impl Running {
    pub fn start(mut command: Command) -> Running {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let ((sender, lines), output) = (mpsc::channel(), BufReader::new(child.stdout.take().unwrap()));
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Running { child, lines }
    }

    pub fn read(&self) -> String {
        self.lines.recv_timeout(TIMEOUT).expect("another line")
    }

    pub fn line_with(&self, wanted: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(TIMEOUT).ok());
        lines.find(|line| line.contains(wanted)).unwrap_or_else(|| panic!("no line has {wanted:?}"))
    }

    /// Waits for the program to exit, and returns whether it succeeded.
    pub fn succeeds(&mut self) -> bool {
        self.child.wait().unwrap().success()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
