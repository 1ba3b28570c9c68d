//! The few moments that a review opens on, each shown on the board and tried again.

use egui::{Align2, Stroke, StrokeKind, Ui, pos2, vec2};
use wuzi_record::GameKind;
use wuzi_rules::{Color, Point};
use wuzi_study::{Habits, Moment, MomentKind, Review};
use wuzi_text::Text;
use wuzi_view::board::{BoardView, Mark, Tone};

use super::{Action, ReviewAction, View};
use crate::{
    ContextExt, access,
    theme::{CARD_RADIUS, CONTROL_HEIGHT, Font, GAP, tone_color},
    widgets::{self, Chart, Icon, Variant},
};

/// One player's moments, and how the chosen one is being looked at.
pub struct Moments {
    pub color: Color,
    /// Never empty.
    pub all: Vec<Moment>,
    pub index: usize,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The shapes and the answers are marked.
    Explained,
    /// This many stones of the line are on the board.
    Stepping(usize),
    /// The answers are hidden. It holds the last point that was tried, and whether that was right.
    Trying(Option<(Point, bool)>),
}

impl Moments {
    /// Opens on the moment that decided the game, or else on the first.
    pub fn of(color: Color, all: Vec<Moment>) -> Option<Moments> {
        let index = all.iter().position(|moment| moment.is_decisive).unwrap_or(0);
        (!all.is_empty()).then_some(Moments { color, all, index, stage: Stage::Explained })
    }

    pub fn chosen(&self) -> &Moment {
        &self.all[self.index]
    }
}

fn sign(kind: MomentKind) -> (Icon, Tone) {
    match kind {
        _ if kind.is_praise() => (Icon::ThumbsUp, Tone::Good),
        MomentKind::MissedFive | MomentKind::MissedWin | MomentKind::TurningPoint => (Icon::Lightbulb, Tone::Warning),
        _ => (Icon::TriangleAlert, Tone::Danger),
    }
}

pub fn board(moments: &Moments, pointer: Option<Point>, text: &Text) -> BoardView {
    let (moment, is_praise) = (moments.chosen(), moments.chosen().kind.is_praise());
    let laid: Vec<Point> = match moments.stage {
        Stage::Explained => moment.played.into_iter().collect(),
        Stage::Stepping(count) => moment.line.iter().copied().take(count).collect(),
        Stage::Trying(tried) => tried.filter(|&(_, is_right)| is_right).map(|(point, _)| point).into_iter().collect(),
    };
    let mut position = moment.position.clone();
    for &point in &laid {
        position.play_unchecked(point);
    }
    let shows_numbers = matches!(moments.stage, Stage::Stepping(_));
    let mut board = BoardView { shows_numbers, is_interactive: true, ..BoardView::of_position(&position, &laid) };
    let is_own = is_praise && !matches!(moment.kind, MomentKind::BlockedThree | MomentKind::BlockedFour)
        || matches!(moment.kind, MomentKind::MissedFive | MomentKind::MissedWin);
    let shapes =
        moment.shapes.iter().map(|line| Mark::Band(line.ends().into(), if is_own { Tone::Good } else { Tone::Danger }));
    match moments.stage {
        Stage::Explained => {
            board.marks.extend(shapes);
            let (sign, tone) = if is_praise { ("!", Tone::Good) } else { ("?", Tone::Danger) };
            board.marks.extend(moment.played.map(|point| Mark::Badge { point, sign: sign.into(), tone }));
            board.marks.extend(moment.answers.iter().copied().map(Mark::Advice));
            let is_block = matches!(moment.kind, MomentKind::UnansweredFour | MomentKind::UnansweredThree);
            let title = text.get(if is_block { "moments-block-here" } else { "moments-play-here" });
            board.marks.extend(moment.answers.first().map(|&point| Mark::Note { point, title, detail: None }));
        }
        Stage::Stepping(_) => board.mark_threats(&position),
        Stage::Trying(None) => board.hover(pointer, moments.color),
        Stage::Trying(Some((point, true))) => {
            board.marks.push(Mark::Badge { point, sign: "✓".into(), tone: Tone::Good })
        }
        Stage::Trying(Some((point, false))) => {
            board.marks.extend(shapes.chain([Mark::Frame(point, Tone::Danger)]));
            board.hover(pointer, moments.color);
        }
    }
    board
}

fn chart(ui: &mut Ui, review: &Review, moments: &Moments) {
    let ((_, card), graph) = (widgets::card_row(ui, 72.0), review.graph());
    let value = |(moves, &black): (usize, &f32)| pos2(moves as f32, black);
    let chart = Chart::of_shares(ui, card.shrink(10.0), review.moves().len(), graph.iter().enumerate().map(value));
    for moment in &moments.all {
        let place = chart.place(pos2(moment.number as f32, graph.get(moment.number).copied().unwrap_or(0.5)));
        ui.painter().circle(place, 5.5, tone_color(sign(moment.kind).1), Stroke::new(1.5, egui::Color32::WHITE));
    }
}

fn heading(ui: &mut Ui, moment: &Moment, variant: Variant) -> bool {
    let (text, (glyph, tone)) = (ui.localizer(), sign(moment.kind));
    let (title, number) = (text.moment_title(moment), text.with("moments-move", [("number", moment.number.into())]));
    let (id, row) = widgets::row(ui, CONTROL_HEIGHT);
    let (response, _) = widgets::surface(ui, row, id, &format!("{title} · {number}"), variant);
    let inner = row.shrink2(vec2(12.0, 0.0));
    widgets::icon(ui, inner.left_center() + vec2(9.0, 0.0), glyph, 18.0, tone_color(tone));
    let note = widgets::paint_fitted(ui, inner, Align2::RIGHT_CENTER, &number, Font::Small, ui.colors().muted);
    let between = inner.with_min_x(inner.left() + 28.0).with_max_x(note.left() - GAP);
    widgets::paint_fitted(ui, between, Align2::LEFT_CENTER, &title, Font::Strong, ui.colors().text);
    response.clicked()
}

fn explanation(ui: &mut Ui, moments: &Moments, opponent: &str) -> Option<ReviewAction> {
    let (text, colors, moment) = (ui.localizer(), ui.colors(), moments.chosen());
    let words = match moments.stage {
        Stage::Trying(None) => text.get("moments-click"),
        Stage::Trying(Some((_, false))) => text.get("moments-wrong"),
        Stage::Trying(Some((_, true))) => text.get("study-right"),
        _ => text.moment(moment, opponent),
    };
    access::announce(ui, "moment", &format!("{}\n{words}", text.moment_title(moment)));
    widgets::label(ui, words, Font::Body, colors.text);
    let count = moment.line.len();
    let (key, next) = match moments.stage {
        Stage::Stepping(number) => {
            widgets::hint(ui, text.with("moments-step", [("number", number.into()), ("count", count.into())]));
            if number < count { ("moments-next-stone", number + 1) } else { ("moments-from-start", 1) }
        }
        _ => ("moments-show", 1),
    };
    let is_stepping = matches!(moments.stage, Stage::Stepping(_));
    let variant = |is_primary| if is_primary { Variant::Primary } else { Variant::Plain };
    let retry = match moments.stage {
        Stage::Trying(None | Some((_, false))) => (text.get("study-show-answer"), Variant::Plain, Stage::Explained),
        _ => (text.get("moments-try"), variant(!is_stepping), Stage::Trying(None)),
    };
    let buttons = [
        (!moment.kind.is_praise()).then_some(retry),
        (count > 1).then(|| (text.get(key), variant(is_stepping), Stage::Stepping(next))),
    ];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    (!buttons.is_empty()).then(|| widgets::buttons(ui, buttons))?.map(ReviewAction::SetStage)
}

fn habit(ui: &mut Ui, habits: &Habits) -> Option<ReviewAction> {
    let text = ui.localizer();
    let (theme, sentence) = habits.worst().zip(text.habit(habits))?;
    widgets::card(ui, |ui| {
        widgets::hint(ui, text.with("habits-title", [("count", habits.games().into())]));
        widgets::label(ui, sentence, Font::Body, ui.colors().text);
        let label = text.with("habits-practise", [("theme", text.theme(theme).into())]);
        widgets::button(ui, label, Variant::Plain).then_some(ReviewAction::Practise(theme))
    })
}

pub fn show(ui: &mut Ui, view: &View, review: &Review, moments: &Moments) -> Option<Action> {
    let (text, info) = (ui.localizer(), &view.editor.record().info);
    let opponent = text.player_name(&info.players[!moments.color], !moments.color);
    let count = text.with("moments-of", [("count", moments.all.len().into())]);
    widgets::stone_heading(ui, moments.color, &count);
    if ui.available_height() >= 480.0 {
        chart(ui, review, moments);
    }
    let (_, room) = widgets::row(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
    let in_list = widgets::scroll_area(ui, room, "moments", |ui| {
        let mut action = None;
        for (index, moment) in moments.all.iter().enumerate() {
            let (is_chosen, top) = (index == moments.index, ui.cursor().top());
            action = heading(ui, moment, Variant::Card).then_some(ReviewAction::ChooseMoment(index)).or(action);
            if is_chosen {
                ui.add_space(-2.0 * GAP);
                action = widgets::card(ui, |ui| explanation(ui, moments, &opponent)).or(action);
                let whole = ui.max_rect().with_min_y(top).with_max_y(ui.cursor().top() - GAP);
                ui.painter().rect_stroke(whole, CARD_RADIUS, Stroke::new(2.0, ui.colors().accent), StrokeKind::Inside);
            }
        }
        view.review.habits.and_then(|habits| habit(ui, habits)).or(action)
    });
    let other_side = text.with("moments-other-side", [("color", text.color(!moments.color).into())]);
    let second = match info.origin {
        ref origin if origin.me.is_none() => Some((other_side, ReviewAction::ShowMoments(Some(!moments.color)))),
        ref origin => {
            (origin.kind == Some(GameKind::Computer)).then(|| (text.get("home-new"), ReviewAction::PlayAgain))
        }
    };
    let buttons = [(text.get("moments-every-move"), ReviewAction::EveryMove)].into_iter().chain(second);
    widgets::buttons(ui, buttons.map(|(label, action)| (label, Variant::Plain, action))).or(in_list).map(Action::Review)
}
