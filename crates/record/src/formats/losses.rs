//! What the simpler formats cannot hold.

use std::{collections::BTreeSet, fmt};

use wuzi_rules::{Color, Rule, Size};
use wuzi_table::TimeControl;

use super::Format;
use crate::{Origin, Record};

/// Something in a record that a written file lacks, or holds only approximately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Loss {
    /// The format holds one game, so only the first is written.
    OtherGames,
    /// Only the main line is written.
    Variations,
    /// The game stops at the first pass, or where one colour moves twice.
    MovesAfterPass,
    /// A line stops where stones are added or taken away in mid-game.
    MovesAfterSetUp,
    /// Set-up stones are written as if they had been played.
    SetUpAsMoves,
    /// Passes are added to keep the colours right.
    TurnOrder,
    /// A pass is written as the word `pass`, which other programs may not read.
    PassWord,
    /// The board is not 15×15, and the format cannot say so.
    BoardSize,
    /// Comments are left out.
    Comments,
    /// Marks on points and highlights on moves are left out.
    Marks,
    /// Labels on points are left out.
    Labels,
    /// The players' names are left out.
    Players,
    /// The result is left out.
    Result,
    /// The rule and the opening protocol are left out.
    Rule,
    /// The title, event, date, ranks and similar details are left out.
    Details,
    /// The time control and the clock times are left out.
    Clocks,
    /// Swaps, declarations and offered fifth moves are left out.
    OpeningDecisions,
    /// SGF properties kept from other programs are left out.
    UnknownProperties,
    /// The format has no place to say that its text is UTF-8.
    TextEncoding,
    /// Passes are left out. Every stone keeps its colour.
    Passes,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Loss::OtherGames => "games after the first",
            Loss::Variations => "variations",
            Loss::MovesAfterPass => "a pass, and the moves after it",
            Loss::MovesAfterSetUp => "stones arranged in mid-game, and the moves after them",
            Loss::SetUpAsMoves => "set-up stones (written as moves)",
            Loss::TurnOrder => "moves out of turn (a pass goes before each)",
            Loss::PassWord => "passes (written as \"pass\", which other programs may not read)",
            Loss::BoardSize => "the board's size",
            Loss::Comments => "comments",
            Loss::Marks => "marks",
            Loss::Labels => "labels",
            Loss::Players => "the players",
            Loss::Result => "the result",
            Loss::Rule => "the rule",
            Loss::Details => "the event, date and other details",
            Loss::Clocks => "clock times",
            Loss::OpeningDecisions => "swaps and offers",
            Loss::UnknownProperties => "other programs' SGF properties",
            Loss::TextEncoding => "the text's encoding (UTF-8, which older programs may garble)",
            Loss::Passes => "passes",
        })
    }
}

#[derive(Default)]
pub struct Losses(BTreeSet<Loss>);

impl Losses {
    pub fn add(&mut self, loss: Loss) {
        self.0.insert(loss);
    }

    pub fn into_list(self) -> Vec<Loss> {
        self.0.into_iter().collect()
    }

    /// Adds a loss for everything in `record` that `format` cannot hold. Losses that depend on the order of moves are
    /// added as the moves are written.
    pub fn add_unsupported(&mut self, record: &Record, format: Format) {
        let (info, is_tree, is_psq) = (&record.info, format == Format::RenLib, format == Format::Psq);
        let has_text = |texts: &[&String]| texts.iter().any(|text| !text.is_empty());
        let [black_rank, white_rank] = Color::ALL.map(|color| &info.ranks[color]);
        let is_ccgc = format == Format::Ccgc;
        let has_details = has_text(&[&info.title, &info.round, black_rank, white_rank])
            || (!is_ccgc && has_text(&[&info.event, &info.place, &info.date]));
        // A library is read as Renju.
        let has_rule = info.rule.is_some_and(|rule| !is_tree || rule != Rule::Renju);
        self.add_each([
            (Loss::BoardSize, !is_psq && record.size() != Size::STANDARD),
            (Loss::Players, !is_psq && !is_ccgc && has_text(&Color::ALL.map(|color| &info.players[color]))),
            (Loss::Result, !is_ccgc && info.result.is_some()),
            (Loss::Rule, has_rule || info.protocol.is_some()),
            (Loss::Details, has_details || info.origin != Origin::default()),
            (Loss::Clocks, info.time_control != TimeControl::Unlimited),
        ]);
        for node in record.walk().map(|(id, _)| record.node(id)) {
            let notes = node.notes();
            self.add_each([
                (Loss::Variations, !is_tree && node.is_fork()),
                (Loss::Comments, !is_tree && !notes.comment.is_empty()),
                (Loss::Labels, !is_tree && !notes.labels.is_empty()),
                (Loss::Marks, !notes.marks.is_empty() || (!is_tree && notes.highlighted)),
                (Loss::Clocks, notes.time_left.is_some() || (!is_psq && notes.time_spent.is_some())),
                (Loss::OpeningDecisions, !notes.decisions.is_empty()),
                (Loss::UnknownProperties, !notes.foreign.is_empty()),
            ]);
        }
    }

    fn add_each<const N: usize>(&mut self, losses: [(Loss, bool); N]) {
        for (loss, applies) in losses {
            if applies {
                self.add(loss);
            }
        }
    }
}
