//! The tab with the atlas of Renju's openings.

use egui::{Align2, Rect, Ui, vec2};
use wuzi_arena::{Atlas, Declaration, FIFTHS, Fourth};
use wuzi_rules::{Area, NamedOpening, Point, Position, Protocol, Rule, Size};
use wuzi_study::{PLAYABLE, win_rate_of_points};
use wuzi_text::Text;
use wuzi_view::labels::{joined, opening_title};

use super::{percent, short_count};
use crate::{
    ContextExt,
    theme::{Font, GAP},
    widgets::{self, Variant},
};

const ROW_HEIGHT: f32 = 26.0;
const ADVICE_HEIGHT: f32 = 20.0;
/// The fifth moves that Black offers under RIF, and the most under Soosyrv-8.
const RIF_FIFTHS: usize = 2;
const SOOSYRV_FIFTHS: usize = 8;
/// Under Taraguchi-10 the fourth stone lies in this area.
const TARAGUCHI_FOURTHS: Area = Area::Inside(7);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpeningsAction {
    /// Puts this opening on the board.
    Show(NamedOpening),
    Play(Point),
    /// Lets the engine rank every fifth move.
    RankFifths,
}

struct Row {
    name: String,
    note: String,
    score: i32,
    action: OpeningsAction,
}

pub fn chances(score: i32) -> String {
    percent(win_rate_of_points(score))
}

/// The atlas's moves in this position, each with Black's score after it.
pub fn known_moves(position: &Position) -> Vec<(Point, i32)> {
    let fourths = Atlas::built_in().fourths(position).into_iter().flatten().map(|it| (it.point, it.score_with(1)));
    let fifths = Atlas::built_in().fourth(position).into_iter().flat_map(|fourth| fourth.fifths);
    fourths.chain(fifths.map(|fifth| (fifth.point, fifth.score))).collect()
}

fn color_to_take(score: i32, text: &Text) -> String {
    text.with(if score >= 0 { "desk-take-black" } else { "desk-take-white" }, [("percent", chances(score).into())])
}

fn declaring(Declaration { count, score, .. }: Declaration, text: &Text) -> String {
    text.with("desk-declare", [("count", count.into()), ("percent", chances(score).into())])
}

fn playable(fourth: &Fourth, text: &Text) -> String {
    let count = fourth.fifths.iter().filter(|fifth| win_rate_of_points(fifth.score) >= PLAYABLE).count();
    text.with(
        if count == FIFTHS { "desk-atlas-most-playable" } else { "desk-atlas-playable" },
        [("count", count.into())],
    )
}

fn advice_after_three(fourths: &[Fourth], text: &Text) -> Vec<(Protocol, String)> {
    let rif = Fourth::strongest(fourths, RIF_FIFTHS).map(|best| color_to_take(best.score_with(RIF_FIFTHS), text));
    let most_even = fourths.iter().map(|fourth| (fourth.point, fourth.declaration(SOOSYRV_FIFTHS)));
    let soosyrv =
        most_even.min_by_key(|(_, declared)| declared.score.abs()).map(|(point, Declaration { count, score, .. })| {
            let values =
                [("point", format!("{point:#}").into()), ("count", count.into()), ("percent", chances(score).into())];
            text.with("desk-play-declare", values)
        });
    // Black may place one fifth and allow a swap, or offer ten. Neither should be worth having.
    let gain = |fourth: &&Fourth| fourth.declaration(FIFTHS).score.abs().max(fourth.score_with(FIFTHS));
    let taraguchi =
        fourths.iter().filter(|fourth| TARAGUCHI_FOURTHS.contains(Size::STANDARD, fourth.point)).min_by_key(gain);
    let advice = [
        (Protocol::Rif, rif),
        (Protocol::Yamaguchi, Some(declaring(Fourth::declaration_before(fourths, FIFTHS), text))),
        (Protocol::Soosyrv8, soosyrv),
        (
            Protocol::Taraguchi10,
            taraguchi.map(|it| text.with("desk-play", [("point", format!("{:#}", it.point).into())])),
        ),
    ];
    advice.into_iter().filter_map(|(protocol, words)| Some((protocol, words?))).collect()
}

fn advice_after_four(fourth: &Fourth, text: &Text) -> Vec<(Protocol, String)> {
    let tenth = fourth.score_with(FIFTHS);
    let taraguchi = if tenth > 0 {
        text.with("desk-offer-ten", [("percent", chances(tenth).into())])
    } else {
        text.get("desk-swap")
    };
    vec![(Protocol::Soosyrv8, declaring(fourth.declaration(SOOSYRV_FIFTHS), text)), (Protocol::Taraguchi10, taraguchi)]
}

/// The advice for each protocol, the heading of the list, and its rows.
fn contents(ui: &Ui, position: &Position) -> (Vec<(Protocol, String)>, &'static str, Vec<Row>) {
    let (atlas, text) = (Atlas::built_in(), ui.localizer());
    let of_move = |point: Point, note, score| Row {
        name: format!("{point:#}"),
        note,
        score,
        action: OpeningsAction::Play(point),
    };
    if let Some(fourths) = atlas.fourths(position) {
        let rows = fourths.iter().map(|fourth| of_move(fourth.point, playable(fourth, &text), fourth.score_with(1)));
        return (advice_after_three(&fourths, &text), "desk-atlas-fourths", rows.collect());
    }
    if let Some(fourth) = atlas.fourth(position) {
        // White picks the worst offer, so each row is also the value of having to offer that many.
        let note = |rank: usize, score: i32| {
            text.with(if score >= 0 { "desk-offered-black" } else { "desk-offered-white" }, [("count", rank.into())])
        };
        let rows =
            (1..).zip(&fourth.fifths).map(|(rank, fifth)| of_move(fifth.point, note(rank, fifth.score), fifth.score));
        return (advice_after_four(&fourth, &text), "desk-atlas-fifths", rows.collect());
    }
    let row = |(opening, fourths): &(NamedOpening, Vec<Fourth>)| {
        let name = opening_title(*opening, &text, ui.environment().has_chinese_font);
        let score = Fourth::strongest(fourths, RIF_FIFTHS)?.score_with(RIF_FIFTHS);
        Some(Row { name, note: String::new(), score, action: OpeningsAction::Show(*opening) })
    };
    (Vec::new(), "desk-atlas-openings", atlas.openings().iter().filter_map(row).collect())
}

fn row(ui: &Ui, rect: Rect, row: &Row) -> bool {
    let (figure, colors) = (chances(row.score), ui.colors());
    let label = joined([row.name.clone(), row.note.clone(), figure.clone()]);
    let (response, _) = widgets::surface(ui, rect, ui.id().with(&row.name), &label, Variant::Quiet);
    let inner = rect.shrink2(vec2(GAP, 0.0));
    let (words, _) = inner.split_left_right_at_x(inner.right() - 40.0);
    widgets::paint_fitted(ui, inner, Align2::RIGHT_CENTER, &figure, Font::Note, colors.text);
    widgets::paint_fitted(ui, words, Align2::LEFT_CENTER, &row.name, Font::Strong, colors.text);
    widgets::paint_fitted(
        ui,
        words.with_min_x(words.left() + 40.0),
        Align2::LEFT_CENTER,
        &row.note,
        Font::Small,
        colors.muted,
    );
    response.clicked()
}

fn advice_card(ui: &mut Ui, advice: &[(Protocol, String)]) {
    let ((_, card), text) = (widgets::card_row(ui, 12.0 + advice.len() as f32 * ADVICE_HEIGHT), ui.localizer());
    let first = card.shrink2(vec2(2.0 * GAP, 6.0)).with_max_y(card.top() + 6.0 + ADVICE_HEIGHT);
    for (index, (protocol, words)) in advice.iter().enumerate() {
        let line = first.translate(vec2(0.0, index as f32 * ADVICE_HEIGHT));
        let name =
            widgets::fitted(ui, line, Align2::LEFT_CENTER, &text.protocol(*protocol), Font::Small, ui.colors().muted);
        widgets::fitted(
            ui,
            line.with_min_x(name.right() + GAP),
            Align2::RIGHT_CENTER,
            words,
            Font::Note,
            ui.colors().text,
        );
    }
}

pub fn show(ui: &mut Ui, position: &Position) -> Option<OpeningsAction> {
    let (text, (advice, heading, rows)) = (ui.localizer(), contents(ui, position));
    let awaits_fifth = position.rule() == Rule::Renju && position.board().stone_count() == 4;
    let mut action = None;
    if awaits_fifth && widgets::button(ui, text.get("desk-rank-fifths"), Variant::Primary) {
        action = Some(OpeningsAction::RankFifths);
    }
    if !advice.is_empty() {
        advice_card(ui, &advice);
    } else if awaits_fifth {
        widgets::hint(ui, text.get("desk-atlas-missing"));
    }
    widgets::hint(ui, text.with("desk-atlas", [("nodes", short_count(Atlas::built_in().nodes()).into())]));
    let card = ui.available_rect_before_wrap();
    widgets::paint_card(ui, card);
    let (top, list) = card.shrink2(vec2(GAP, 4.0)).split_top_bottom_at_y(card.top() + 30.0);
    widgets::fitted(
        ui,
        top.shrink2(vec2(GAP, 0.0)),
        Align2::LEFT_CENTER,
        &text.get(heading),
        Font::Small,
        ui.colors().muted,
    );
    widgets::virtual_list(ui, list, heading, ROW_HEIGHT, rows.len(), None, |ui, index, rect| {
        if row(ui, rect, &rows[index]) {
            action = Some(rows[index].action);
        }
    });
    action
}
