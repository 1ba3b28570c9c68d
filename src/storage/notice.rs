//! What can go wrong with a file, and how the player is told.

use std::{io, path::PathBuf};

use wuzi_text::Text;

use super::file::FORMAT_VERSION;
use crate::notices::Alert;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    SetAside,
    /// It could be neither read nor moved, so it is left alone.
    Unreadable,
    Unsaved,
}

#[derive(Debug)]
pub enum Cause {
    OtherFormat(u32),
    /// The message of the parser that refused it.
    Damaged(String),
    System(io::Error),
    /// A system error of which only the message is left.
    Reported(String),
}

impl Cause {
    /// A parser may quote any amount of the file.
    pub(super) fn damaged(detail: String) -> Cause {
        Cause::Damaged(detail.chars().take(200).collect())
    }
}

#[derive(Debug)]
pub struct Notice {
    pub kind: NoticeKind,
    pub path: PathBuf,
    pub cause: Cause,
}

impl Notice {
    pub fn alert(&self, text: &Text) -> Alert {
        let (title, about) = match self.kind {
            NoticeKind::SetAside => ("notice-set-aside", "notice-set-aside-about"),
            NoticeKind::Unreadable => ("notice-set-aside", "notice-unreadable-about"),
            NoticeKind::Unsaved => ("notice-unsaved", "notice-unsaved-about"),
        };
        let cause = match &self.cause {
            Cause::OtherFormat(found) => {
                text.with("notice-other-format", [("found", found.into()), ("known", FORMAT_VERSION.into())])
            }
            Cause::Damaged(detail) => text.parse_error(detail),
            Cause::System(error) => text.system_error(error),
            Cause::Reported(message) => text.system_error_message(message),
        };
        let about = text.with(about, [("path", self.path.display().to_string().into())]);
        Alert { title: text.get(title), lines: vec![about, cause] }
    }
}
