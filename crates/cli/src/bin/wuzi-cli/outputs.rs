//! Where results go: standard output, or the file that an OUT argument names.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use wuzi_record::write_atomically;

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub fn print(line: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Writes a file atomically, so that a failure leaves the old one intact.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    // A missing folder is not created, because it is more likely a typo.
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "its folder does not exist");
    Ok(write_atomically(path, bytes)?)
}
