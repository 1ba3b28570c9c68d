//! What has just happened: one line under the prompt, and what a screen reader announces.

use wuzi_table::{Change, Command, Proposal, Seat};

use super::{HintState, Prompt, TableState};

impl TableState<'_> {
    pub(super) fn news(&self) -> Option<String> {
        let (game, text) = (self.perspective.game, self.text);
        if let Some(notice) = self.lobby.as_ref().and_then(|state| state.notice.clone()) {
            return Some(notice);
        }
        if game.verdict().is_some() {
            return self.looking_back_title().or_else(|| self.rematch_news());
        }
        if self.proposal_to_answer().is_some() || game.is_paused() || self.interaction.looking_back.is_some() {
            return None;
        }
        if let Some(point) = self.interaction.unconfirmed {
            return Some(text.with("news-confirm", [("point", format!("{point:#}").into())]));
        }
        let hint = |advice: String| Some(text.with("news-hint", [("advice", advice.into())]));
        match (self.hint, self.last_change) {
            (HintState::Searching, _) => Some(text.get("news-hint-pending")),
            (HintState::Ready(Command::Act { action, .. }), _) => hint(text.action(game, action)),
            (HintState::Ready(_), _) => hint(text.get("game-claim")),
            (_, Some(Change::Declined { seat })) => {
                Some(text.with("news-declined", [("name", self.name(seat).into())]))
            }
            (_, Some(Change::Proposed { seat, proposal })) if self.perspective.sole_person() == Some(seat) => {
                Some(text.get(if proposal == Proposal::Draw { "news-draw-pending" } else { "news-takeback-pending" }))
            }
            _ => self
                .substitution_news()
                .or_else(|| self.overline_news())
                .or_else(|| text.last_decision(game, |seat| self.name(seat))),
        }
    }

    fn substitution_news(&self) -> Option<String> {
        let seat = Seat::ALL.into_iter().find(|&seat| self.substituted[seat])?;
        Some(self.text.with("engine-substituted", [("name", self.name(seat).into())]))
    }

    /// Explains a row of six that did not win. It stays through the reply, which may come at once.
    fn overline_news(&self) -> Option<String> {
        let game = self.perspective.game;
        // A foul that can still be claimed is not given away.
        let is_no_foul = |stone: &_| game.standing_fouls().all(|(foul, _)| foul != stone);
        let mut recent = game.stones().into_iter().rev().take(2).filter(is_no_foul);
        let (first, last) = recent.find_map(|stone| game.position().idle_overline(stone))?.ends();
        Some(self.text.with("news-overline", [("line", format!("{first:#}–{last:#}").into())]))
    }

    fn rematch_news(&self) -> Option<String> {
        let (table, other) = (self.lan_table()?, !self.perspective.sole_person()?);
        let key = match &table.sitters[other] {
            None => "lan-opponent-left",
            Some(sitter) if table.ready[other] && sitter.person().is_some() => "lan-wants-rematch",
            Some(_) => return None,
        };
        Some(self.text.with(key, [("name", self.name(other).into())]))
    }

    pub(super) fn announcement(&self, prompt: &Prompt) -> String {
        let (game, text) = (self.perspective.game, self.text);
        let parts = match self.rejection_words() {
            Some((title, detail)) => vec![Some(title), detail],
            None => {
                let shown = self.interaction.looking_back.unwrap_or(game.moves().len());
                let last = game.moves().iter().take(shown).next_back().filter(|_| !self.perspective.is_covered());
                let played = last.and_then(|played| {
                    let values =
                        [("color", text.color(played.color).into()), ("point", format!("{:#}", played.point?).into())];
                    Some(text.with("announce-move", values))
                });
                let body = Some(prompt.body.clone()).filter(|_| !prompt.is_routine);
                let doubt = self.doubt().map(|(title, detail)| format!("{title}\n{detail}"));
                vec![played, doubt.or(prompt.news.clone()), Some(prompt.title.clone()), body]
            }
        };
        // A line break makes a screen reader pause, in any language.
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}
