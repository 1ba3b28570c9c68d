//! The tab that lists the games of a collection.

use egui::{Rect, Ui, vec2};
use wuzi_record::Collection;
use wuzi_view::labels::{record_facts, record_title};

use super::{Action, FileAction};
use crate::{
    ContextExt,
    theme::{Font, GAP},
    widgets::{self, TextField, Variant},
};

pub struct CollectionView<'a> {
    pub collection: &'a Collection,
    /// The index of the game on the board.
    pub current: usize,
    pub search: &'a str,
    /// The indices of the games that match the search.
    pub found: &'a [usize],
}

pub fn show(ui: &mut Ui, view: &CollectionView) -> Option<Action> {
    let (text, mut search) = (ui.localizer(), view.search.to_owned());
    let name = text.with("viewer-search", [("count", view.collection.game_count().into())]);
    TextField::new(&name, &mut search, 100).hint(name.clone()).show(ui);
    let mut action = (search != view.search).then_some(Action::SearchGames(search));
    let card = ui.available_rect_before_wrap();
    widgets::paint_card(ui, card);
    if view.found.is_empty() {
        widgets::placeholder(ui, card, text.get("library-no-match"));
    }
    widgets::virtual_list(ui, card.shrink(GAP), "games", 52.0, view.found.len(), None, |ui, row, rect| {
        let index = view.found[row];
        let Some(summary) = view.collection.summary(index) else { return };
        let title = format!("{}. {}", index + 1, record_title(&summary, &text));
        let variant = if index == view.current { Variant::Selected } else { Variant::Quiet };
        if game_row(ui, rect, index, &title, &record_facts(&summary, &text), variant) && index != view.current {
            action = Some(Action::File(FileAction::Pick(index)));
        }
    });
    action
}

/// Returns whether it is clicked. The least important facts are the last, and give way in a narrow panel.
pub fn game_row(ui: &Ui, rect: Rect, index: usize, title: &str, facts: &str, variant: Variant) -> bool {
    let ((response, _), inner) =
        (widgets::surface(ui, rect, ui.id().with(index), title, variant), rect.shrink2(vec2(GAP, 0.0)));
    let shorter = facts.rmatch_indices(" · ").map(|(end, _)| facts[..end].to_owned());
    let facts = widgets::first_fitting(ui, inner.width(), Font::Small, [facts.to_owned()].into_iter().chain(shorter));
    widgets::paint_two_lines(ui, inner, (title, ui.colors().text), (&facts, ui.colors().muted));
    response.clicked()
}
