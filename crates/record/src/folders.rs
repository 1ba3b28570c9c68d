use std::path::PathBuf;

use directories::ProjectDirs;

/// Where Wuzi's programs keep their files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `WUZI_HOME` if it is set, or else the platform's folders.
    pub fn locate() -> Folders {
        let home = std::env::var_os("WUZI_HOME").filter(|home| !home.is_empty());
        match (home, ProjectDirs::from("", "", "Wuzi")) {
            (None, Some(folders)) => Folders { settings: folders.config_dir().into(), data: folders.data_dir().into() },
            (home, _) => Folders::within(home.map_or(".wuzi".into(), PathBuf::from)),
        }
    }

    /// Everything in one folder.
    pub fn within(folder: PathBuf) -> Folders {
        Folders { settings: folder.clone(), data: folder }
    }

    /// The saved games, one SGF file each.
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// The journals of lobbies hosted here, and what gets a seat back after a restart.
    pub fn lan(&self) -> PathBuf {
        self.data.join("lan")
    }
}
