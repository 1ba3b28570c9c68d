//! The tab with a game's review, and the second try at its mistakes.

use egui::{Align2, Color32, Pos2, Sense, Stroke, Ui, accesskit::Role, pos2, vec2};
use wuzi_record::NodeId;
use wuzi_rules::Color;
use wuzi_study::{Habits, Judgement, NoAnswer, Review, ReviewedMove, Theme, Verdict};
use wuzi_view::{board::Tone, labels::move_name};

use super::{Action, Edit, Moments, Stage, View};
use crate::{
    ContextExt, access,
    theme::{self, CONTROL_HEIGHT, Font, GAP, tone_color},
    widgets::{self, Chart, Variant},
};

/// A second try at one player's mistakes, one after another.
pub struct Retry {
    pub faults: Vec<ReviewedMove>,
    pub index: usize,
    pub is_judging: bool,
    /// The verdict on the last move that was tried.
    pub verdict: Option<Result<Judgement, NoAnswer>>,
    pub is_revealed: bool,
}

impl Retry {
    /// `None` past the last fault.
    pub fn at(faults: Vec<ReviewedMove>, index: usize) -> Option<Retry> {
        (index < faults.len()).then_some(Retry { faults, index, is_judging: false, verdict: None, is_revealed: false })
    }

    pub fn fault(&self) -> &ReviewedMove {
        &self.faults[self.index]
    }

    pub fn is_right(&self) -> bool {
        matches!(&self.verdict, Some(Ok(judgement)) if !judgement.verdict.is_fault())
    }
}

#[derive(Default)]
pub struct ReviewView<'a> {
    pub review: Option<&'a Review>,
    /// How far a review is, while one is being made.
    pub percent: Option<u32>,
    pub retry: Option<&'a Retry>,
    /// `None` while every move is listed.
    pub moments: Option<&'a Moments>,
    pub habits: Option<&'a Habits>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    Start,
    Cancel,
    Retry(Color),
    Reveal,
    /// An index past the last fault ends the retry.
    GoToFault(usize),
    /// Shows this side's moments, or with `None` those of the player whom the review is for.
    ShowMoments(Option<Color>),
    ChooseMoment(usize),
    SetStage(Stage),
    EveryMove,
    Practise(Theme),
    PlayAgain,
}

/// A verdict's sign, as in chess notation, and its colour.
pub fn badge(verdict: Verdict) -> (&'static str, Tone) {
    match verdict {
        Verdict::Best => ("★", Tone::Good),
        Verdict::Inaccuracy => ("?!", Tone::Caution),
        Verdict::Mistake => ("?", Tone::Warning),
        Verdict::Blunder => ("??", Tone::Danger),
        Verdict::MissedWin => ("×", Tone::Danger),
        Verdict::Forced => ("□", Tone::Neutral),
        _ => ("✓", Tone::Neutral),
    }
}

fn paint_badge(ui: &Ui, center: Pos2, verdict: Verdict) {
    let (sign, tone) = badge(verdict);
    ui.painter().circle_filled(center, 10.0, tone_color(tone));
    ui.painter().text(center, Align2::CENTER_CENTER, sign, theme::bold(12.0), Color32::WHITE);
}

/// The move's own verdict, unless a decision that goes with it was at fault.
fn verdict_of(reviewed: &ReviewedMove) -> Verdict {
    let own = reviewed.judgement.verdict;
    reviewed.faulty_decision().filter(|_| !own.is_fault()).map_or(own, |decision| decision.verdict)
}

fn numbered_name(reviewed: &ReviewedMove) -> String {
    format!("{}. {}", reviewed.number, move_name(reviewed.judgement.point))
}

fn offer(ui: &mut Ui, view: &View) -> Option<ReviewAction> {
    let (has_moves, colors) = (view.editor.line().len() > 1, ui.colors());
    widgets::card(ui, |ui| match view.review.percent {
        Some(percent) => {
            widgets::label(ui, ui.tr("study-reviewing"), Font::Strong, colors.text);
            let (_, bar) = widgets::row(ui, GAP);
            widgets::progress_bar(ui, bar, percent as f32 / 100.0);
            widgets::button(ui, ui.tr("game-cancel"), Variant::Plain).then_some(ReviewAction::Cancel)
        }
        None => {
            widgets::label(
                ui,
                ui.tr(if has_moves { "study-review-about" } else { "study-nothing-to-review" }),
                Font::Note,
                colors.muted,
            );
            widgets::button(ui, ui.tr("study-review"), Variant::Primary.enabled_if(has_moves))
                .then_some(ReviewAction::Start)
        }
    })
}

/// Returns the node that is clicked.
fn graph(ui: &mut Ui, review: &Review, cursor: NodeId) -> Option<NodeId> {
    let (text, colors, moves) = (ui.localizer(), ui.colors(), review.moves());
    let (id, card) = widgets::card_row(ui, if ui.available_height() > 400.0 { 136.0 } else { 96.0 });
    let (plot, foot) = card.shrink2(vec2(12.0, GAP)).split_top_bottom_at_y(card.bottom() - 28.0);
    let chart = Chart::of_chances(ui, plot, moves.len());
    chart.curve(
        ui,
        review.graph().into_iter().enumerate().map(|(ply, chances)| pos2(ply as f32, chances)),
        colors.text,
        false,
    );
    for (index, reviewed) in moves.iter().enumerate() {
        let place = chart.place(pos2(index as f32 + 1.0, reviewed.black_win_rate()));
        if reviewed.node == cursor {
            ui.painter().vline(place.x, plot.y_range(), Stroke::new(1.5, colors.accent));
        }
        if reviewed.judgement.verdict.is_fault() {
            ui.painter().circle_filled(place, 4.0, tone_color(badge(reviewed.judgement.verdict).1));
        }
    }
    for (index, (color, align)) in Color::ALL.into_iter().zip([Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]).enumerate() {
        let accuracy = review.accuracy(color).map(|accuracy| text.accuracy(color, accuracy)).unwrap_or_default();
        widgets::fitted(ui, widgets::column(foot, index, 2, GAP), align, &accuracy, Font::Small, colors.muted);
    }
    let response = ui.interact(chart.rect, id, Sense::CLICK | Sense::DRAG);
    access::describe(&response, Role::Image, &text.get("study-graph"));
    let share = (response.interact_pointer_pos()?.x - chart.rect.left()) / chart.rect.width();
    moves.get(((share * moves.len() as f32).round() as usize).saturating_sub(1)).map(|reviewed| reviewed.node)
}

/// Returns the node of the fault that is clicked.
fn verdicts(ui: &mut Ui, review: &Review, cursor: NodeId) -> Option<NodeId> {
    let (text, colors, mut clicked) = (ui.localizer(), ui.colors(), None);
    let title = |reviewed| format!("{} · {}", numbered_name(reviewed), text.move_verdict(verdict_of(reviewed)));
    match review.moves().iter().find(|reviewed| reviewed.node == cursor) {
        Some(reviewed) => {
            let (_, row) = widgets::row(ui, 22.0);
            paint_badge(ui, row.left_center() + vec2(10.0, 0.0), verdict_of(reviewed));
            widgets::fitted(
                ui,
                row.with_min_x(row.left() + 28.0),
                Align2::LEFT_CENTER,
                &title(reviewed),
                Font::Strong,
                colors.text,
            );
            widgets::label(ui, text.reviewed_move(reviewed), Font::Note, colors.text);
        }
        None => widgets::label(ui, text.get("study-step-through"), Font::Note, colors.muted),
    }
    if let Some(lost) = review.losing_move() {
        widgets::label(ui, text.losing_move(lost), Font::Note, colors.accent);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for fault in review.moves().iter().filter(|reviewed| verdict_of(reviewed).is_fault()) {
        let ((id, row), verdict) = (widgets::row(ui, 28.0), verdict_of(fault));
        let (response, _) = widgets::surface(
            ui,
            row,
            id,
            &title(fault),
            if fault.node == cursor { Variant::Selected } else { Variant::Quiet },
        );
        let inner = row.shrink2(vec2(GAP, 0.0));
        widgets::stone(ui, fault.judgement.color, inner.left_center() + vec2(7.0, 0.0), vec2(14.0, 14.0));
        let between = inner.with_min_x(inner.left() + 22.0).with_max_x(inner.right() - 28.0);
        widgets::paint_pair(
            ui,
            between,
            &numbered_name(fault),
            (&text.move_verdict(verdict), Font::Small, colors.muted),
        );
        paint_badge(ui, inner.right_center() - vec2(10.0, 0.0), verdict);
        clicked = response.clicked().then_some(fault.node).or(clicked);
    }
    clicked
}

fn retry(ui: &mut Ui, retry: &Retry) -> Option<ReviewAction> {
    let (text, colors, fault) = (ui.localizer(), ui.colors(), retry.fault());
    let (next, count) = (retry.index + 1, retry.faults.len());
    let played = fault.judgement.point.map_or_else(|| text.get("action-pass"), |point| format!("{point:#}"));
    let (key, sentence) = match &retry.verdict {
        _ if retry.is_revealed => ("study-answer", text.reviewed_move(fault)),
        _ if retry.is_judging => ("status-thinking", String::new()),
        None => (
            "study-find-better",
            text.with(
                "study-was-played",
                [("color", text.color(fault.judgement.color).into()), ("point", played.into())],
            ),
        ),
        Some(Ok(judgement)) if retry.is_right() => ("study-right", text.judgement(judgement)),
        // The better move is not given away.
        Some(Ok(judgement)) => (
            "study-try-again",
            text.with("study-not-better", [("verdict", text.move_verdict(judgement.verdict).into())]),
        ),
        Some(Err(reason)) => ("study-try-again", text.no_answer(reason)),
    };
    access::announce(ui, "retry", &format!("{}\n{sentence}", text.get(key)));
    widgets::card(ui, |ui| {
        widgets::hint(ui, text.with("study-mistake-of", [("number", next.into()), ("count", count.into())]));
        widgets::label(ui, text.get(key), Font::Strong, if retry.is_right() { colors.accent } else { colors.text });
        widgets::label(ui, sentence, Font::Note, colors.muted);
    });
    let is_done = retry.is_right() || retry.is_revealed;
    let onward = if is_done { Variant::Primary } else { Variant::Plain };
    let buttons = [
        Some(("study-show-answer", Variant::plain_if(!is_done), ReviewAction::Reveal)),
        (next < count).then_some(("study-next", onward, ReviewAction::GoToFault(next))),
        Some(("settings-done", if next < count { Variant::Plain } else { onward }, ReviewAction::GoToFault(count))),
    ];
    widgets::buttons(ui, buttons.into_iter().flatten().map(|(key, variant, action)| (text.get(key), variant, action)))
}

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let review = match view.review {
        ReviewView { retry: Some(tried), .. } => return retry(ui, tried).map(Action::Review),
        ReviewView { review: Some(review), percent: None, .. } => review,
        _ => return offer(ui, view).map(Action::Review),
    };
    let (text, cursor, me) = (ui.localizer(), view.editor.cursor(), view.editor.record().info.origin.me);
    let on_graph = graph(ui, review, cursor);
    let (_, card) = widgets::card_row(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
    let in_list =
        widgets::scroll_area(ui, card.shrink2(vec2(2.0 * GAP, 12.0)), "verdicts", |ui| verdicts(ui, review, cursor));
    let button = |color: Color| {
        let label = if me.is_some() {
            text.get("study-retry-mine")
        } else {
            text.with("study-retry", [("color", text.color(color).into())])
        };
        (label, Variant::Primary.enabled_if(review.faults(color).next().is_some()), ReviewAction::Retry(color))
    };
    let back = (text.get("moments-back"), Variant::Plain, ReviewAction::ShowMoments(None));
    // Without a player of its own, the record's cursor says whose mistakes are meant.
    let retried = widgets::buttons(ui, [back, button(me.unwrap_or(!view.position.to_move()))]);
    retried.map(Action::Review).or(on_graph.or(in_list).map(|node| Action::Edit(Edit::GoTo(node))))
}
