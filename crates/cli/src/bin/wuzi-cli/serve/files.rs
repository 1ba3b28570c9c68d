//! The files that follow an unattended tournament.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use wuzi_net::wire::TournamentState;
use wuzi_record::{Folders, Format, is_read_only, read_limited, write_atomically};
use wuzi_server::{TournamentGames, results_csv};

pub struct TournamentFiles {
    results: Option<PathBuf>,
    games: Option<PathBuf>,
    /// Whether the files are known to be this tournament's.
    are_own: bool,
}

fn contents(path: &Path) -> Result<Vec<u8>> {
    match read_limited(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {}", path.display())),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a file that holds anything which `new` lacks, and returns a line that says so.
fn keep_a_copy(path: &Path, new: &[u8]) -> Result<Option<String>> {
    let lines = |bytes: &[u8]| -> HashSet<Vec<u8>> { bytes.split(|&byte| byte == b'\n').map(Vec::from).collect() };
    let old = contents(path)?;
    if old.is_empty() || lines(&old).is_subset(&lines(new)) {
        return Ok(None);
    }
    let mut names = (1..).map(|number| path.with_added_extension(format!("old-{number}")));
    let copy = names.find(|name| name.symlink_metadata().is_err()).expect("some number is free");
    write(&copy, &old)?;
    Ok(Some(format!("what {} held before is kept as {}", path.display(), copy.display())))
}

impl TournamentFiles {
    /// Fails at once where a file could never be written, rather than after the first round.
    pub fn new(results: Option<PathBuf>, games: Option<PathBuf>) -> Result<TournamentFiles> {
        for path in results.iter().chain(&games) {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            fs::read_dir(folder).with_context(|| format!("cannot write {}", path.display()))?;
            if is_read_only(path) || path.is_dir() {
                bail!("cannot write {}: it is read-only, or a folder", path.display());
            }
        }
        if results.is_some() && results == games {
            bail!("--results and --sgf name the same file");
        }
        Ok(TournamentFiles { results, games, are_own: false })
    }

    /// Whether the file of results has any, so that this is the same tournament as the last.
    pub fn has_results(&self) -> Result<bool> {
        self.results.as_deref().map_or(Ok(false), |path| Ok(!contents(path)?.is_empty()))
    }

    /// Returns lines for the log. The games are written only between rounds, as they are many.
    pub fn update(&mut self, state: &TournamentState, folders: &Folders) -> Result<Vec<String>> {
        let mut files = Vec::from_iter(self.results.as_deref().map(|path| (path, results_csv(state))));
        if let Some(path) =
            self.games.as_deref().filter(|_| !self.are_own || state.tournament.undecided().next().is_none())
        {
            let records = TournamentGames::load(state, folders).records;
            files.push((
                path,
                if records.is_empty() { Vec::new() } else { wuzi_record::write(&records, Format::Sgf)?.bytes },
            ));
        }
        let mut notes = Vec::new();
        for (path, bytes) in files {
            if !self.are_own {
                notes.extend(keep_a_copy(path, &bytes)?);
            }
            write(path, &bytes)?;
        }
        self.are_own = true;
        Ok(notes)
    }
}
