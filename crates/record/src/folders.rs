use std::path::PathBuf;

use directories::ProjectDirs;

/// Where Wuzi's programs keep their files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Folders {
    /// The folder for the user's settings.
    pub settings: PathBuf,
    /// The folder for saved games and everything else that Wuzi stores.
    pub data: PathBuf,
}

impl Folders {
    /// Uses `WUZI_HOME` if it is set, or else the platform's folders, or `.wuzi` if the platform has none.
    pub fn locate() -> Folders {
        let home = std::env::var_os("WUZI_HOME").filter(|home| !home.is_empty());
        match (home, ProjectDirs::from("", "", "Wuzi")) {
            (None, Some(folders)) => Folders { settings: folders.config_dir().into(), data: folders.data_dir().into() },
            (home, _) => Folders::within(home.map_or(".wuzi".into(), PathBuf::from)),
        }
    }

    /// Keeps both settings and data in `folder`.
    pub fn within(folder: PathBuf) -> Folders {
        Folders { settings: folder.clone(), data: folder }
    }

    /// Returns the folder of saved games, which holds one SGF file for each.
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Returns the folder for the journals of lobbies hosted here, and for the credentials that regain a seat after a
    /// restart.
    pub fn lan(&self) -> PathBuf {
        self.data.join("lan")
    }
}
