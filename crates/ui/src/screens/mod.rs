//! One module for each screen or dialog. Each has a `View`, an `Action`, and `show`, which turns one into the other.
//! A screen with a board also has `board`, which says what lies on it.

pub mod classic;
pub mod desk;
pub mod dialogs;
pub mod export;
pub mod game;
pub mod help;
pub mod home;
pub mod lan;
pub mod lesson;
pub mod lessons;
pub mod library;
pub mod opponents;
pub mod preferences;
pub mod puzzles;
pub mod setup;
pub mod toast;
pub mod viewer;
