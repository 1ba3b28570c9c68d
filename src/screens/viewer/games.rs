//! The tab that lists the games of a collection.

use bevy_egui::egui::{Ui, vec2};

use super::Bench;
use crate::{
    records::FileOrder,
    screens::{
        labels::program_aliases,
        library::{facts_of, players_of},
    },
    theme::{
        GAP, colors,
        typing::Field,
        widgets::{self, Look},
    },
};

#[derive(Default)]
pub struct Search {
    text: String,
    /// The file's name and size, and the text, that `found` is for.
    of: (Option<String>, usize, String),
    found: Vec<usize>,
}

impl Bench<'_> {
    pub(super) fn games(&mut self, ui: &mut Ui, search: &mut Search) {
        let Some((collection, current)) = &self.viewer.collection else { return };
        let hint = self.words.with("viewer-search", [("count", collection.game_count().into())]);
        Field::new("collection", &mut search.text, 100).hint(hint).show(ui);
        let wanted = (self.viewer.name.clone(), collection.game_count(), search.text.clone());
        if search.of != wanted {
            (search.found, search.of) =
                (collection.search_with_aliases(&search.text, &program_aliases(&self.words)), wanted);
        }
        let card = ui.available_rect_before_wrap();
        widgets::plate_at(ui, card);
        if search.found.is_empty() {
            widgets::placeholder(ui, card, self.words.get("library-no-match"));
        }
        widgets::rows(ui, card.shrink(GAP), "games", 52.0, search.found.len(), None, |ui, row, rect| {
            let Some((index, summary)) =
                Some(search.found[row]).and_then(|index| Some((index, collection.summary(index)?)))
            else {
                return;
            };
            let (response, _) = widgets::unfocusable_surface(
                ui,
                rect,
                ui.id().with(index),
                if index == *current { Look::Chosen } else { Look::Quiet },
            );
            let title = format!("{}. {}", index + 1, players_of(&summary, &self.words));
            widgets::two_lines(
                ui,
                rect.shrink2(vec2(GAP, 0.0)),
                (&title, colors().text),
                (&facts_of(&summary, &self.words), colors().muted),
            );
            self.files.write_batch((response.clicked() && index != *current).then_some(FileOrder::Pick(index)));
        });
    }
}
