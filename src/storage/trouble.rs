//! What can go wrong with a file, and how the player is told.

use std::{io, path::PathBuf};

use wuzi_text::Text;

use super::file::FORMAT_VERSION;
use crate::notices::Alert;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside,
    /// It could be neither read nor moved, so it is left alone.
    Unreadable,
    Unsaved,
}

#[derive(Debug)]
pub enum Cause {
    OtherFormat(u32),
    /// In the words of whatever could not read it.
    Damaged(String),
    System(io::Error),
}

impl Cause {
    /// A parser may quote any amount of the file.
    pub(super) fn damaged(detail: String) -> Cause {
        Cause::Damaged(detail.chars().take(200).collect())
    }
}

#[derive(Debug)]
pub struct Notice {
    pub trouble: Trouble,
    pub path: PathBuf,
    pub cause: Cause,
}

impl Notice {
    pub fn alert(&self, text: &Text) -> Alert {
        let (title, about) = match self.trouble {
            Trouble::SetAside => ("notice-set-aside", "notice-set-aside-about"),
            Trouble::Unreadable => ("notice-set-aside", "notice-unreadable-about"),
            Trouble::Unsaved => ("notice-unsaved", "notice-unsaved-about"),
        };
        let cause = match &self.cause {
            Cause::OtherFormat(found) => {
                text.with("notice-other-format", [("found", found.into()), ("known", FORMAT_VERSION.into())])
            }
            Cause::Damaged(detail) => text.with("notice-damaged", [("detail", detail.into())]),
            Cause::System(error) => text.disk_error(error),
        };
        let about = text.with(about, [("path", self.path.display().to_string().into())]);
        Alert { title: text.get(title), lines: vec![about, cause] }
    }
}
