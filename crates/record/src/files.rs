//! Atomic writes, bounded reads, and keeping files that cannot be parsed.

use std::{
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, Read, Write},
    iter,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use atomic_write_file::OpenOptions;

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
///
/// A symbolic link is followed, a device or a pipe is written to directly, and a [read-only](is_read_only) file is
/// refused with [`io::ErrorKind::PermissionDenied`].
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, &OpenOptions::new())
}

/// As [`write_atomically`], for a secret: on Unix only the user can read the file, whatever it allowed before.
/// On Windows it gets the rights of its folder.
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let options = &mut OpenOptions::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt as _;

        use atomic_write_file::unix::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    replace(path, bytes, options)
}

/// Whether `path` is a file that is marked read-only, or that this user may not write.
pub fn is_read_only(path: &Path) -> bool {
    let is_denied =
        || File::options().write(true).open(path).is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
    fs::metadata(path).is_ok_and(|file| file.is_file() && (file.permissions().readonly() || is_denied()))
}

fn replace(path: &Path, bytes: &[u8], options: &OpenOptions) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => return fs::write(path, bytes),
        // Replacing a file needs only the folder's permission, so the system would not refuse it.
        Ok(_) if is_read_only(path) => return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only")),
        Ok(_) => {}
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?
        }
        Err(error) => return Err(error),
    }
    if cfg!(windows) {
        return replace_patiently(&follow_links(path), bytes);
    }
    let mut file = options.open(follow_links(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Windows refuses to replace a file that is open elsewhere, as it often is for a moment in a virus scanner or an
/// indexer. `atomic_write_file` would give up at once, and leave its temporary file behind each time.
fn replace_patiently(path: &Path, bytes: &[u8]) -> io::Result<()> {
    const PAUSES_MS: [u64; 6] = [5, 10, 25, 60, 150, 250];
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let temporary = path.with_file_name(format!(".{:016x}.tmp", RandomState::new().hash_one(path)));
    let mut file = File::create_new(&temporary)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    let rename = || {
        for pause in PAUSES_MS {
            match fs::rename(&temporary, path) {
                Err(error)
                    if error.kind() == io::ErrorKind::PermissionDenied
                        || error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) =>
                {
                    thread::sleep(Duration::from_millis(pause))
                }
                renamed => return renamed,
            }
        }
        fs::rename(&temporary, path)
    };
    written.and_then(|()| rename()).inspect_err(|_| _ = fs::remove_file(&temporary))
}

/// Unlike [`fs::canonicalize`], it also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    iter::successors(Some(path.into()), target).take(MOST_LINKS).last().unwrap_or_default()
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
    fn a_read_only_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        write_atomically(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(write_atomically(&path, b"new").unwrap_err().kind(), io::ErrorKind::PermissionDenied);
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_is_open_elsewhere_is_waited_for_and_a_failure_leaves_nothing_behind() {
        use std::os::windows::fs::OpenOptionsExt;
        const SHARE_READ_AND_WRITE: u32 = 3;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("棋 谱.sgf");
        write_atomically(&path, b"old").unwrap();
        let scanner = File::options().read(true).share_mode(SHARE_READ_AND_WRITE).open(&path).unwrap();
        assert!(write_atomically(&path, b"new").is_err());
        assert_eq!((fs::read(&path).unwrap(), folder.path().read_dir().unwrap().count()), (b"old".into(), 1));
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            drop(scanner);
        });
        write_atomically(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_and_stay_links() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [target, near, far, circle] =
            ["a/game.sgf", "a/near", "far", "circle"].map(|name| folder.path().join(name));
        fs::create_dir(folder.path().join("a")).unwrap();
        for (to, link) in [("game.sgf", &near), ("a/near", &far), ("circle", &circle)] {
            symlink(to, link).unwrap();
        }
        write_atomically(&far, b"first").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&far, b"second").unwrap();
        assert_eq!(fs::read(&target).unwrap(), b"second");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert!(write_atomically(&circle, b"").is_err());
        assert!([near, far, circle].iter().all(|link| link.is_symlink()));
    }

    #[cfg(unix)]
    #[test]
    fn a_secret_is_private_although_its_old_file_was_not() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("secret");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
        write_privately(&path, b"new").unwrap();
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }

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
