//! Sentences about records, their files and the errors in them.

use std::borrow::Cow;

use wuzi_arena::{Character, Program};
use wuzi_record::{
    Cause, EditError, Effect, Format, GameKind, GameResult, Limit, Loss, NodeId, Notes, Problem, Record, ResumeError,
    Summary, Warning, WriteError,
};
use wuzi_rules::{Action, Color, Protocol};
use wuzi_table::{BadSetup, BySeat, Ending, Game};

use crate::{Language, Text};

impl Text {
    /// Why a file did not open: "Line 2, move 3: H8 is occupied."
    pub fn problem(&self, problem: &Problem) -> String {
        self.problem_with("effect-nothing", problem)
    }

    /// Describes a fault in a file that did open: where it is, its cause, and what was skipped.
    pub fn warning(&self, warning: &Warning) -> String {
        let key = match warning.effect {
            Effect::GameSkipped => "effect-game-skipped",
            Effect::RestSkipped => "effect-rest-skipped",
            Effect::PartSkipped => "effect-part-skipped",
            _ => "effect-nothing",
        };
        self.problem_with(key, &warning.problem)
    }

    fn problem_with(&self, key: &str, problem: &Problem) -> String {
        let parts =
            [("record-game", problem.game), ("record-line", problem.line), ("record-move", problem.move_number)];
        let parts = parts.into_iter().filter_map(|(key, number)| Some(self.with(key, [("number", number?.into())])));
        let cause = self.cause(&problem.cause);
        let mut words = match self.joined("record-list", parts) {
            Some(place) => self.with("record-at", [("place", place.into()), ("cause", cause.into())]),
            None => cause,
        };
        if let Some(first) = words.chars().next() {
            words.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        self.with(key, [("problem", words.into())])
    }

    /// Lists names, with the language's own commas.
    pub fn list(&self, names: impl IntoIterator<Item = String>) -> String {
        self.joined("record-list", names.into_iter()).unwrap_or_default()
    }

    /// Joins whole sentences, with or without spaces as the language has it.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        self.joined("coach-sentences", sentences.into_iter()).unwrap_or_default()
    }

    fn joined(&self, key: &str, parts: impl Iterator<Item = String>) -> Option<String> {
        parts.reduce(|first, second| self.with(key, [("first", first.into()), ("second", second.into())]))
    }

    fn cause(&self, cause: &Cause) -> String {
        let quoting = |key, text: &str| self.with(key, [("text", text.into())]);
        let counting = |key, count: usize| self.with(key, [("count", count.into())]);
        match cause {
            Cause::Io { kind, message } => self.io_cause(*kind, message),
            Cause::Empty => self.get("cause-empty"),
            Cause::UnknownFormat => self.get("cause-unknown-format"),
            Cause::NoGame => self.get("cause-no-game"),
            Cause::OverLimit(limit) => counting(limit_key(*limit), limit.most()),
            Cause::CutShort => self.get("cause-cut-short"),
            Cause::NoEnding => self.get("cause-no-ending"),
            Cause::Unclosed => self.get("cause-unclosed"),
            Cause::Unexpected(text) => quoting("cause-unexpected", text),
            Cause::NoValue(text) => quoting("cause-no-value", text),
            Cause::BadValue(text) => quoting("cause-bad-value", text),
            Cause::OtherGame(text) => quoting("cause-other-game", text),
            Cause::BadSize(text) => quoting("cause-bad-size", text),
            Cause::BadPoint(text) => quoting("cause-bad-point", text),
            Cause::Occupied(point) => quoting("cause-occupied", &format!("{point:#}")),
            Cause::StrayText(text) => quoting("cause-stray-text", text),
            Cause::DamagedText => self.get("cause-damaged-text"),
            Cause::BadXml(text) if self.shows_english_details() => quoting("cause-bad-xml", text),
            Cause::BadXml(_) => self.get("cause-bad-xml-plain"),
            Cause::NewerVersion(text) => quoting("cause-newer-version", text),
            Cause::WrongCount { declared, found } => {
                self.with("cause-wrong-count", [("declared", declared.into()), ("found", found.into())])
            }
            Cause::TrailingBytes(count) => counting("cause-trailing-bytes", *count),
            Cause::SizeGuessed(side) => counting("cause-size-guessed", *side as usize),
            Cause::ZeroBased => self.get("cause-zero-based"),
            Cause::WinnerUnknown => self.get("cause-winner-unknown"),
            Cause::MoreWarnings(count) => counting("cause-more-warnings", *count),
            Cause::StrayPoints(text) => quoting("cause-stray-points", text),
            Cause::UnclearDivider(text) => quoting("cause-unclear-divider", text),
            Cause::UnclearColors => self.get("cause-unclear-colors"),
            Cause::UnclearLines => self.get("cause-unclear-lines"),
            Cause::UnclearLabels => self.get("cause-unclear-labels"),
            Cause::LinesAsGames => self.get("cause-lines-as-games"),
            Cause::WrongNumber(number) => counting("cause-wrong-number", *number),
            Cause::UnclearNumbers => self.get("cause-unclear-numbers"),
            Cause::EmptyLink => self.get("cause-empty-link"),
            Cause::UnclearLink => self.get("cause-unclear-link"),
            Cause::CutLink => self.get("cause-cut-link"),
            Cause::BadDiagram => self.get("cause-bad-diagram"),
            Cause::BadCell(text) => quoting("cause-bad-cell", text),
            Cause::UnclearLetters => self.get("cause-unclear-letters"),
            Cause::BlackLetterGuessed(letter) => quoting("cause-black-letter", &letter.to_string()),
            Cause::BadJson(text) if self.shows_english_details() => quoting("cause-bad-json", text),
            Cause::BadJson(_) => self.get("cause-bad-json-plain"),
            Cause::ControlCharacters => self.get("cause-control-characters"),
            Cause::BadEntry(number) => counting("cause-bad-entry", *number),
            Cause::TranspositionsCut => self.get("cause-transpositions-cut"),
            other => quoting("cause-io", &other.to_string()),
        }
    }

    /// Names a file format, for menus and dialogs.
    pub fn format(&self, format: Format) -> String {
        self.get(&format!("format-{}", format.name()))
    }

    /// Lists what a format drops, such as "This format cannot hold: variations; comments." Returns `None` if nothing is
    /// lost.
    pub fn losses(&self, losses: &[Loss]) -> Option<String> {
        let list = self.joined("loss-list", losses.iter().map(|&loss| self.get(loss_key(loss))))?;
        Some(self.with("loss-sentence", [("list", list.into())]))
    }

    /// Explains why a record cannot be written in the chosen format.
    pub fn write_error(&self, error: &WriteError) -> String {
        match error {
            WriteError::LibrarySize(size) => self.with("write-library-size", [("size", size.to_string().into())]),
            WriteError::ChampionshipSize(size) => self.with("write-ccgc-size", [("size", size.to_string().into())]),
            _ => self.get("write-read-only"),
        }
    }

    /// Explains why the editor refused an edit.
    pub fn edit_error(&self, error: EditError) -> String {
        self.get(match error {
            EditError::Occupied => "refusal-occupied",
            EditError::TooDeep => "edit-too-deep",
            EditError::TooWide => "edit-too-wide",
            _ => "edit-off-board",
        })
    }

    /// Explains why a saved game cannot be continued.
    pub fn resume_error(&self, error: &ResumeError) -> String {
        match error {
            ResumeError::Finished => self.get("resume-finished"),
            ResumeError::Setup(error) => self.start_error(error),
            ResumeError::Departs(number) => self.with("resume-departs", [("number", number.into())]),
            _ => self.get("resume-not-from-table"),
        }
    }

    /// Why no game can begin from a position.
    pub fn start_error(&self, error: &BadSetup) -> String {
        self.get(match error {
            BadSetup::Stone { point, .. } | BadSetup::StartStone(point) => {
                return self.with("start-stone", [("point", format!("{point:#}").into())]);
            }
            BadSetup::RenjuSize => "start-renju-size",
            BadSetup::Time => "start-time",
            BadSetup::Finished => "start-finished",
            BadSetup::StartProtocol => "start-protocol",
            _ => "start-size",
        })
    }

    /// States a record's result, such as "Black wins on time", "Draw" or "No result".
    pub fn recorded_result(&self, result: Option<&GameResult>) -> String {
        let Some(result) = result else { return self.get("recorded-unfinished") };
        let Some(winner) = result.winner else { return self.get("recorded-draw") };
        let key = match result.manner.to_ascii_lowercase().as_str() {
            "r" | "resign" => "recorded-win-resign",
            "t" | "time" => "recorded-win-time",
            "f" | "forfeit" => "recorded-win-forfeit",
            _ => "recorded-win",
        };
        self.with(key, [("winner", self.color(winner).into())])
    }

    /// As [`Record::of_game`], with the last comment in this language.
    pub fn record_of_game(&self, game: &Game, names: &BySeat<String>) -> Record {
        let mut record = Record::of_game(game, names);
        let end = record.end();
        if let Cow::Owned(translated) = self.comment_at(&record, end) {
            record.notes_mut(end).comment = translated;
        }
        record
    }

    /// A node's comment. The English sentence that Wuzi writes about a game's result is translated, and anything that a
    /// person wrote is left as it is.
    pub fn comment_at<'a>(&self, record: &'a Record, id: NodeId) -> Cow<'a, str> {
        let split = record.split_result_comment(id).filter(|_| self.language() != Language::English);
        let Some((ending, rest)) = split else { return Cow::Borrowed(&record.node(id).notes().comment) };
        let winner = record.info.result.as_ref().and_then(|result| result.winner);
        let name = |color| ("name", self.player_name(&record.info.players[color], color).into());
        let reason = ("reason", self.ending_sentence(ending, winner).into());
        let sentence = match winner {
            Some(winner) if ending == Ending::Five => self.with("recorded-comment-won", [name(winner), reason]),
            Some(winner) => self.with("recorded-comment-lost", [name(!winner), reason]),
            None => self.with("recorded-comment-draw", [reason]),
        };
        Cow::Owned(sentence + rest)
    }

    /// How to show a name from a record. Records name Wuzi's own opponents in English, so that results against them add
    /// up across languages, and those names are translated. An empty name shows as `color`.
    pub fn player_name(&self, name: &str, color: Color) -> String {
        match Character::ALL.into_iter().find(|&character| Program::from(character).name() == name) {
            Some(character) => self.character(character),
            None if name == Program::classic().name() => self.get("opponents-classic"),
            None if name.is_empty() => self.color(color),
            None => name.into(),
        }
    }

    /// What a list calls a problem, or a titled record without players; `None` where it should name the players.
    pub fn record_title(&self, summary: &Summary) -> Option<String> {
        let title = || if summary.title.is_empty() { self.get("recorded-problem") } else { summary.title.clone() };
        summary.is_listed_by_title().then(title)
    }

    /// Names the way that a saved game was played, such as against the computer.
    pub fn game_kind(&self, kind: GameKind) -> String {
        self.get(&format!("recorded-{}", kind.name()))
    }

    /// The swaps, declarations and offers made after a node's move, one phrase each.
    pub fn decisions_at(&self, record: &Record, id: NodeId) -> Vec<String> {
        self.decision_phrases(record.node(id).notes(), record.info.protocol)
    }

    /// As [`Text::decisions_at`], without the record. Until the first offer is made, it cannot tell Taraguchi-10's
    /// choice of ten offers from Swap2's choice of two more stones.
    pub fn decisions(&self, notes: &Notes) -> Vec<String> {
        self.decision_phrases(notes, None)
    }

    fn decision_phrases(&self, notes: &Notes, protocol: Option<Protocol>) -> Vec<String> {
        let offer_count = notes.offers().count();
        let choices = notes.decisions.iter().filter_map(|decision| match decision.action {
            Action::Swap => Some(self.get("recorded-swap")),
            Action::Keep => Some(self.get("recorded-keep")),
            // The list of all ten offers already says what was chosen.
            Action::ThirdWay if offer_count == 10 => None,
            Action::ThirdWay if offer_count > 0 || protocol == Some(Protocol::Taraguchi10) => {
                Some(self.get("recorded-chose-ten"))
            }
            Action::ThirdWay => Some(self.get("recorded-third-way")),
            Action::Declare(count) => Some(self.with("recorded-declare", [("count", count.into())])),
            _ => None,
        });
        let key = if offer_count == 10 { "recorded-ten-offers" } else { "recorded-offers" };
        let offers = self.joined("record-list", notes.offers().map(|point| format!("{point:#}")));
        choices.chain(offers.map(|points| self.with(key, [("points", points.into())]))).collect()
    }
}

fn limit_key(limit: Limit) -> &'static str {
    match limit {
        Limit::Games => "cause-over-games",
        Limit::Nodes => "cause-over-nodes",
        Limit::Depth => "cause-over-depth",
        Limit::GameMemoryMegabytes => "cause-over-game-memory",
        Limit::FileMemoryMegabytes => "cause-over-file-memory",
        Limit::Variations => "cause-over-variations",
        Limit::CommentCharacters => "cause-over-comment",
        Limit::FieldCharacters => "cause-over-field",
        Limit::LabelCharacters => "cause-over-label",
        Limit::Properties => "cause-over-properties",
        Limit::StoneChanges => "cause-over-stone-changes",
        _ => "cause-over-megabytes",
    }
}

fn loss_key(loss: Loss) -> &'static str {
    match loss {
        Loss::OtherGames => "loss-other-games",
        Loss::Variations => "loss-variations",
        Loss::MovesAfterPass => "loss-after-pass",
        Loss::MovesAfterSetUp => "loss-after-set-up",
        Loss::SetUpAsMoves => "loss-set-up",
        Loss::TurnOrder => "loss-turn-order",
        Loss::PassWord => "loss-pass-word",
        Loss::BoardSize => "loss-board-size",
        Loss::Comments => "loss-comments",
        Loss::Marks => "loss-marks",
        Loss::Labels => "loss-labels",
        Loss::Players => "loss-players",
        Loss::Result => "loss-result",
        Loss::Rule => "loss-rule",
        Loss::Clocks => "loss-clocks",
        Loss::OpeningDecisions => "loss-decisions",
        Loss::UnknownProperties => "loss-unknown",
        Loss::TextEncoding => "loss-encoding",
        Loss::Passes => "loss-passes",
        _ => "loss-details",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_names_its_place_its_cause_and_its_cost() {
        let games = wuzi_record::read_pasted("h8i9j10\nh8i9h8").unwrap();
        let said = |language| Text::new(language).warning(&games.warnings()[0]);
        assert_eq!(said(Language::English), "Game 2, line 2, move 3: H8 is occupied. The game is skipped.");
        assert_eq!(said(Language::Chinese), "第 2 局、第 2 行、第 3 手：H8 已有棋子。已跳过该局。");
    }

    #[test]
    fn every_key_in_this_file_has_its_message() {
        let text = Text::new(Language::English);
        let is_key = |word: &&str| word.contains('-') && word.bytes().all(|b| b.is_ascii_lowercase() || b == b'-');
        let code = include_str!("records.rs").split("#[cfg(test)]").next().unwrap();
        for key in code.split('"').filter(is_key) {
            assert_ne!(text.get(key), key);
        }
    }
}
