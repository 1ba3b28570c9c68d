//! Atomic writes, bounded reads, and keeping files that cannot be parsed.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// The size of the largest file that is read into memory, 64 MiB. Real records are far smaller.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The result of [`load_or_set_aside`].
#[derive(Debug)]
pub enum Loaded<T, E> {
    /// There is no such file.
    Missing,
    /// The file was parsed into this value.
    Found(T),
    /// The file could not be parsed, and has been renamed so that a new one cannot overwrite it.
    SetAside {
        /// The file's new path.
        kept_as: PathBuf,
        /// The parser's error.
        cause: E,
    },
}

/// Replaces the file in one step, making its folder if need be. On failure the old file stays whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Reads a file of at most [`MAX_FILE_BYTES`].
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is over {} MB", MAX_FILE_BYTES >> 20)));
    }
    Ok(bytes)
}

/// An unused name beside `path`, under which to keep a file that could not be understood.
pub fn spare_name(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("unreadable-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).expect("some number is free")
}

/// Reads and parses a file. If `parse` fails, the file is renamed to its [`spare_name`].
///
/// After an `Err` the file is still in its place, so the caller must not write there.
pub fn load_or_set_aside<T, E>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, E>) -> io::Result<Loaded<T, E>> {
    let bytes = match read_limited(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Loaded::Missing),
        read => read?,
    };
    match parse(&bytes) {
        Ok(value) => Ok(Loaded::Found(value)),
        Err(cause) => {
            let kept_as = spare_name(path);
            fs::rename(path, &kept_as)?;
            Ok(Loaded::SetAside { kept_as, cause })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_unreadable_file_is_kept_under_its_own_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/number.txt");
        let load = || load_or_set_aside(&path, |bytes| String::from_utf8_lossy(bytes).parse::<u8>()).unwrap();
        assert!(matches!(load(), Loaded::Missing));
        let kept = ["one", "two"].map(|text| {
            write_atomically(&path, text.as_bytes()).unwrap();
            let Loaded::SetAside { kept_as, .. } = load() else { panic!("{text} is no number") };
            kept_as
        });
        write_atomically(&path, b"3").unwrap();
        assert!(matches!(load(), Loaded::Found(3)));
        assert_eq!(kept.map(|file| fs::read_to_string(file).unwrap()), ["one", "two"]);
    }
}
