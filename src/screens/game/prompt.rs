//! The card that says what the game is waiting for, with the buttons that answer it.

use bevy_egui::egui::Ui;
use wuzi_rules::{Action, Task};
use wuzi_table::{Change, Command, Proposal, Seat, Verdict};

use super::{Button, Panel, Request};
use crate::{
    choices::Mode,
    input::Intent,
    screens::{Screen, labels::signed},
    theme::{
        Type, colors,
        widgets::{self, Look},
    },
};

/// Where the counter of fifth moves starts.
const USUAL_DECLARATION: u8 = 2;

#[derive(Default)]
pub(super) struct Prompt {
    pub title: String,
    pub body: String,
    /// The number being chosen, and the most that it may be.
    pub counter: Option<(u8, u8)>,
    pub rows: Vec<Vec<Button>>,
}

impl Panel<'_> {
    fn prompt(&self) -> Prompt {
        let (session, game, words) = (self.session, self.session.game(), self.words);
        let with_buttons = |title, body, buttons| Prompt { title, body, counter: None, rows: vec![buttons] };
        if let Some(prompt) = self.remote_prompt() {
            return prompt;
        }
        if let Some(verdict) = game.verdict() {
            let again = (words.get("game-rematch"), Look::Primary, Request::Rematch);
            let other = (words.get("home-new"), Look::Plain, Request::Go(Screen::Setup(session.mode)));
            let rows = match self.series.map(|series| series.tournament.next_pairing()) {
                None => vec![vec![again, other]],
                Some(None) => vec![vec![other, (words.get("game-home"), Look::Plain, Request::Go(Screen::Home))]],
                Some(Some(_)) => Vec::new(),
            };
            let (title, body) = (self.headline(verdict), words.ending(game).unwrap_or_default());
            return Prompt { title, body, counter: None, rows };
        }
        if let Some(title) = self.looking_back() {
            let back = self.button("game-back-to-play", Look::Primary, Intent::Look(usize::MAX));
            return with_buttons(title, words.get("prompt-looking-back-about"), vec![back]);
        }
        if game.is_paused() {
            let resume = self.button("game-resume", Look::Primary, Intent::TogglePause);
            return with_buttons(words.get("prompt-paused"), words.get("prompt-paused-about"), vec![resume]);
        }
        if let Some(open) = game.proposal().filter(|open| session.seats[!open.seat].is_person()) {
            let key = if open.proposal == Proposal::Draw { "prompt-draw-offered" } else { "prompt-takeback-asked" };
            let [maker, other] = [open.seat, !open.seat].map(|seat| [("name", self.name(seat).into())]);
            let answers = vec![
                self.button("game-accept", Look::Primary, Intent::Answer(true)),
                self.button("game-decline", Look::Plain, Intent::Answer(false)),
            ];
            let question = match session.sole_person() {
                Some(_) => words.get("prompt-your-answer"),
                None => words.with("prompt-answer", other),
            };
            return with_buttons(words.with(key, maker), question, answers);
        }
        match game.awaited() {
            Some((seat, _)) if self.viewing.is_claiming => {
                let body = words.with("prompt-claiming-about", [("count", game.wrong_claims(seat).into())]);
                with_buttons(
                    words.get("prompt-claiming"),
                    body,
                    vec![(words.get("game-cancel"), Look::Plain, Request::Claiming(false))],
                )
            }
            Some((seat, step)) => self.turn(seat, step.task),
            None => Prompt::default(),
        }
    }

    fn looking_back(&self) -> Option<String> {
        let count = self.session.game().moves().len();
        Some(
            self.words
                .with("prompt-looking-back", [("number", self.viewing.looking_back?.into()), ("count", count.into())]),
        )
    }

    pub(super) fn headline(&self, verdict: Verdict) -> String {
        match verdict.winner {
            None => self.words.get("result-draw"),
            Some(seat) if self.session.sole_person().is_some() => {
                self.words.get(if self.session.seats[seat].is_person() { "result-you-win" } else { "result-you-lose" })
            }
            Some(seat) => {
                self.words.with("result-wins", [("color", self.words.color(self.session.game().color_of(seat)).into())])
            }
        }
    }

    fn turn(&self, seat: Seat, task: Task) -> Prompt {
        let (game, words) = (self.session.game(), self.words);
        let is_person = self.session.seats[seat].is_person();
        let key = match (is_person && self.session.sole_person().is_some(), task == Task::Move) {
            (true, true) => "prompt-yours",
            (true, false) => "prompt-your-opening",
            (false, true) => "prompt-named",
            (false, false) => "prompt-named-opening",
        };
        // Two computers may have one name.
        let name = if self.session.mode == Mode::Watch { words.color(game.color_of(seat)) } else { self.name(seat) };
        let title = words.with(key, [("name", name.into())]);
        if !is_person {
            let is_helped = task != Task::Move && self.session.seats[seat].is_outside_engine();
            return Prompt {
                title,
                body: if is_helped { words.get("engine-assisted") } else { words.activity(task) },
                ..Prompt::default()
            };
        }
        let to_move = || words.with("prompt-move", [("color", words.color(game.color_of(seat)).into())]);
        let mut prompt = Prompt { title, body: words.instruction(game).unwrap_or_else(to_move), ..Prompt::default() };
        let act = |action, look| (words.action(game, action), look, Request::Intent(Intent::Act(action)));
        match task {
            Task::Choose(way) => {
                prompt.rows.push(vec![act(Action::Keep, Look::Primary), act(Action::Swap, Look::Primary)]);
                prompt.rows.extend(way.map(|_| vec![act(Action::ThirdWay, Look::Plain)]));
            }
            Task::Declare { most } => {
                let count = self.viewing.declaring.unwrap_or(USUAL_DECLARATION);
                prompt.counter = Some((count, most));
                prompt.rows.push(vec![act(Action::Declare(count), Look::Primary)]);
            }
            _ if game.may_claim(seat) => {
                prompt.rows.push(vec![(words.get("game-claim"), Look::Plain, Request::Claiming(true))])
            }
            _ => {}
        }
        prompt
    }

    fn rating_news(&self) -> Option<String> {
        let (rating, (_, change)) =
            (&self.standings.rating, self.standings.latest.as_ref().filter(|(id, _)| *id == self.session.label.id)?);
        let values = [
            ("rating", rating.value().to_string().into()),
            ("change", signed(*change).into()),
            ("number", rating.suggested_level().number().into()),
        ];
        (!self.session.label.assisted).then(|| self.words.with("rating-news", values))
    }

    /// One line on what has just happened, where the board does not show it.
    fn news(&self) -> Option<String> {
        let (session, game, words) = (self.session, self.session.game(), self.words);
        if let Some(notice) = self.lan.and_then(|lan| lan.notice(words)) {
            return Some(notice);
        }
        if game.verdict().is_some() {
            return self.looking_back().or_else(|| self.rematch_news()).or_else(|| self.rating_news());
        }
        let is_asking = game.proposal().is_some_and(|open| session.seats[!open.seat].is_person());
        if is_asking || game.is_paused() || self.viewing.looking_back.is_some() {
            return None;
        }
        if let Some(point) = self.viewing.unconfirmed {
            return Some(words.with("news-confirm", [("point", format!("{point:#}").into())]));
        }
        if self.hint.is_asked() {
            let advice = self.hint.advice().map(|command| match command {
                Command::Act { action, .. } => words.action(game, action),
                _ => words.get("game-claim"),
            });
            return Some(advice.map_or_else(
                || words.get("news-hint-pending"),
                |advice| words.with("news-hint", [("advice", advice.into())]),
            ));
        }
        match session.last_change() {
            Some(Change::Declined { seat }) => {
                return Some(words.with("news-declined", [("name", self.name(seat).into())]));
            }
            Some(Change::Proposed { seat, proposal }) if session.sole_person() == Some(seat) => {
                return Some(words.get(if proposal == Proposal::Draw {
                    "news-draw-pending"
                } else {
                    "news-takeback-pending"
                }));
            }
            _ => {}
        }
        // It stays through the reply, which may come at once. A foul that can still be claimed is not given away.
        let recent =
            game.stones().into_iter().rev().take(2).filter(|&stone| game.foul().is_none_or(|&(foul, _)| foul != stone));
        let overline = recent.filter_map(|stone| game.position().idle_overline(stone)).next().map(|line| {
            let (first, last) = line.ends();
            words.with("news-overline", [("line", format!("{first:#}–{last:#}").into())])
        });
        overline.or_else(|| words.last_decision(game, |seat| self.name(seat)))
    }
}

pub fn show(ui: &mut Ui, panel: &Panel) -> Option<Request> {
    let Prompt { title, body, counter, rows } = panel.prompt();
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let is_over = panel.session.game().verdict().is_some();
        widgets::text(ui, title, if is_over { Type::Title } else { Type::Strong }, colors().text);
        if let Some(news) = panel.news() {
            widgets::text(ui, news, Type::Note, colors().accent);
        }
        widgets::text(ui, body, Type::Note, colors().muted);
        let mut request = None;
        if let Some((count, most)) = counter {
            ui.add_space(4.0);
            let change = widgets::stepper(ui, &count.to_string(), count > 1, count < most);
            request = change.map(|change| Request::Declaring(count.saturating_add_signed(change as i8)));
        }
        for row in rows {
            ui.add_space(4.0);
            request = widgets::buttons(ui, row).or(request);
        }
        request
    })
}
