//! The English sentence with which [`Record::of_game`] ends a finished game. Recognising it lets a reader's program show
//! it in another language, whoever saved the game.

use wuzi_rules::{Color, FoulKind};
use wuzi_table::{Ending, Fault};

use crate::{GameInfo, NodeId, Record};

const ENDINGS: [Ending; 18] = [
    Ending::Five,
    Ending::Foul(FoulKind::Overline),
    Ending::Foul(FoulKind::DoubleFour),
    Ending::Foul(FoulKind::DoubleThree),
    Ending::WrongClaims,
    Ending::Resignation,
    Ending::Time,
    Ending::Left,
    Ending::Forfeit(Fault::Silent),
    Ending::Forfeit(Fault::Crashed),
    Ending::Forfeit(Fault::Flooded),
    Ending::Forfeit(Fault::Refused),
    Ending::Forfeit(Fault::IllegalMove(None)),
    Ending::BoardFull,
    Ending::NoFivePossible,
    Ending::TwoPasses,
    Ending::Agreement,
    Ending::Adjudication,
];

impl GameInfo {
    pub(crate) fn result_comment(&self, winner: Option<Color>, ending: Ending) -> String {
        match winner {
            // The winner makes a five, while the loser causes every other ending.
            Some(winner) if ending == Ending::Five => format!("{} won: {ending}.", self.players[winner]),
            Some(winner) => format!("{} lost: {ending}.", self.players[!winner]),
            None => format!("Draw: {ending}."),
        }
    }
}

impl Record {
    /// If a node's comment begins with the sentence that [`Record::of_game`] writes about the result, returns the
    /// ending that it names and the rest of the comment.
    pub fn split_result_comment(&self, id: NodeId) -> Option<(Ending, &str)> {
        let (winner, comment) = (self.info.result.as_ref()?.winner, &self.node(id).notes().comment);
        let named_point = || comment.lines().next()?.rsplit_once(", ")?.1.split('.').next()?.parse().ok();
        let illegal_move = Ending::Forfeit(Fault::IllegalMove(named_point()));
        let split = |ending| Some((ending, comment.strip_prefix(&self.info.result_comment(winner, ending))?));
        ENDINGS.into_iter().chain([illegal_move]).find_map(split)
    }
}
