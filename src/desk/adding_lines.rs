//! Putting an engine's line into the record. A proof is found again first, as only its main line is kept with a result.

use bevy::prelude::*;
use wuzi_record::NodeId;
use wuzi_rules::{Point, Position};
use wuzi_study::Candidate;

use crate::{notices::Notices, pacing::Pacing, records::Viewer, settings::Localizer, tasks::AiTask};

struct Addition {
    /// The record's serial, the node and its position.
    place: (u64, NodeId, Position),
    comment: String,
    lines: AiTask<Vec<Vec<Point>>>,
}

#[derive(Resource, Default)]
pub struct AddingLines(Vec<Addition>);

impl AddingLines {
    pub fn start(&mut self, viewer: &Viewer, candidate: Candidate, comment: String, pacing: &Pacing) {
        let (position, place) = (viewer.position(), (viewer.serial, viewer.editor.cursor(), viewer.position()));
        let lines = AiTask::spawn(pacing, move |stop| candidate.proof_lines(&position, &stop));
        self.0.push(Addition { place, comment, lines });
    }
}

pub(super) fn follow(
    mut adding: ResMut<AddingLines>,
    mut viewer: If<ResMut<Viewer>>,
    (text, mut notices): (Res<Localizer>, ResMut<Notices>),
) {
    let serial = viewer.serial;
    let is_ready = |addition: &mut Addition| addition.place.0 == serial && addition.lines.result().is_some();
    for Addition { place: (_, node, position), comment, lines } in adding.0.extract_if(.., is_ready) {
        // The player may have gone on meanwhile, or have deleted or turned the position.
        let cursor = viewer.editor.cursor();
        viewer.editor.go_to(node);
        if let Some(lines) = lines.result().filter(|_| viewer.position() == position) {
            let added = viewer.editor.add_lines(lines, &comment);
            notices.toast = Some(added.map_or_else(|error| text.edit_error(error), |()| text.get("desk-line-added")));
        }
        viewer.editor.go_to(cursor);
    }
}
