//! Writing records in each writable format.

use std::{borrow::Borrow, time::Duration};

use wuzi_rules::{Color, Point, Size};

use super::{Format, Loss, alternation::Alternation, ccgc, losses::Losses, moves, psq, renlib, write_sgf};
use crate::{NodeId, Record, TextEncoding};

/// A file that [`write()`] has produced in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// What the records have that the file does not. SGF loses nothing.
    pub losses: Vec<Loss>,
}

/// Why records cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// This format is not one of [`Format::WRITABLE`].
    #[error("Wuzi reads .{} files but does not write them", .0.extension())]
    ReadOnly(Format),
    /// The record has this size, but a RenLib library must be 15×15.
    #[error("a RenLib library holds only 15×15 boards, not {0}")]
    LibrarySize(Size),
    /// The record has this size, but a championship record must be 15×15.
    #[error("a championship record holds only 15×15 boards, not {0}")]
    ChampionshipSize(Size),
}

/// Writes the records as one file. `.psq` and `.lib` hold only the first record.
pub fn write<R: Borrow<Record>>(records: impl IntoIterator<Item = R>, format: Format) -> Result<Written, WriteError> {
    write_in(records, format, None)
}

/// Writes a RenLib library with its text in `encoding`, as the program that it came from expects. If that lacks one of
/// its characters, the text is in UTF-8, and [`Loss::TextEncoding`] says so.
pub fn write_library(record: &Record, encoding: TextEncoding) -> Result<Written, WriteError> {
    write_in([record], Format::RenLib, Some(encoding))
}

fn write_in<R: Borrow<Record>>(
    records: impl IntoIterator<Item = R>,
    format: Format,
    library_encoding: Option<TextEncoding>,
) -> Result<Written, WriteError> {
    let (mut bytes, mut losses) = (Vec::new(), Losses::default());
    for (index, record) in records.into_iter().enumerate() {
        let record = record.borrow();
        match format {
            Format::Sgf => bytes.extend(write_sgf(record).into_bytes()),
            Format::Moves => {
                let plies: Vec<_> = main_plies(record, &mut losses).into_iter().map(|(point, _)| point).collect();
                if plies.contains(&None) {
                    losses.add(Loss::PassWord);
                }
                bytes.extend((moves::write(&plies) + "\n").into_bytes());
            }
            Format::Ccgc if record.size() != Size::STANDARD => return Err(WriteError::ChampionshipSize(record.size())),
            Format::Ccgc => {
                let plies = main_plies(record, &mut losses);
                if plies.iter().any(|(point, _)| point.is_none()) {
                    losses.add(Loss::Passes);
                }
                let stones = (0..).zip(plies).filter_map(|(ply, (point, _))| Some((Color::after_plies(ply), point?)));
                bytes.extend(ccgc::write(&record.info, stones).into_bytes());
            }
            Format::Psq | Format::RenLib if index > 0 => {
                losses.add(Loss::OtherGames);
                break;
            }
            Format::Psq => {
                let plies = main_plies(record, &mut losses);
                if plies.iter().any(|(point, _)| point.is_none()) {
                    losses.add(Loss::MovesAfterPass);
                }
                bytes = psq::write(record, plies.into_iter().map_while(|(point, spent)| Some((point?, spent)))).into();
            }
            Format::RenLib if record.size() != Size::STANDARD => return Err(WriteError::LibrarySize(record.size())),
            Format::RenLib => bytes = renlib::write(record, library_encoding, &mut losses),
            _ => return Err(WriteError::ReadOnly(format)),
        }
        if format != Format::Sgf {
            losses.add_unsupported(record, format);
        }
    }
    let mut losses = losses.into_list();
    // These two formats have no pass to add.
    losses.retain(|&loss| !matches!(format, Format::Psq | Format::Ccgc) || loss != Loss::TurnOrder);
    Ok(Written { bytes, losses })
}

/// The main line as alternating moves, each with the time spent on it.
fn main_plies(record: &Record, losses: &mut Losses) -> Vec<(Option<Point>, Duration)> {
    let (mut plies, mut alternation) = (Vec::new(), Alternation::default());
    for node in record.main_line().map(|id| record.node(id)) {
        let spent = node.notes().time_spent.unwrap_or_default();
        if alternation.follow(node, losses, |played| plies.push((played.point, spent))).is_none() {
            break;
        }
    }
    plies
}

/// The position at a node, for the clipboard: a move string, or SGF where that could not hold it.
pub fn copy_position(record: &Record, id: NodeId) -> String {
    let view = record.view_at(id);
    let alternates = (0..)
        .zip(&view.stones)
        .all(|(plies, stone)| (stone.number, stone.color) == (Some(plies + 1), Color::after_plies(plies)));
    let is_plain = alternates && view.to_move == Color::after_plies(view.stones.len());
    if is_plain && record.size() == Size::STANDARD && !view.stones.is_empty() {
        return view.stones.iter().map(|stone| stone.point.to_string()).collect();
    }
    let (mut bare, mut last) = (Record::new(record.size()), Record::ROOT);
    bare.info.rule = record.info.rule;
    for step in record.path_to(id) {
        if step != Record::ROOT {
            last = bare.add_child(last, record.node(step).played());
        }
        bare.notes_mut(last).setup = record.node(step).notes().setup.clone();
    }
    if view.last_move.is_none_or(|played| played.color == view.to_move) {
        bare.notes_mut(last).to_move = Some(view.to_move);
    }
    write_sgf(&bare).trim_end().into()
}
