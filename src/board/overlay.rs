//! Which marks the game calls for.

use std::time::Duration;

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::{EguiContexts, egui::Color32};
use wuzi_rules::{Action, BadAction, Color, Foul, IllegalMove, Outcome, Point, Position, Task};
use wuzi_table::{Command, Ending, FoulPolicy, Game, Refusal};

use super::{Layout, Scene, is_covered, marks::Marks, scene::Presence};
use crate::{
    ai::Hint,
    input::{Complaint, Viewing},
    pacing::Pacing,
    session::Session,
    settings::{Settings, Words},
    theme,
};

const TRACE_TIME: Duration = Duration::from_millis(500);
/// For the last move: on a black stone, and on a white one.
const GOLD: Color32 = Color32::from_rgb(0xe6, 0xac, 0x4e);
const DARK_GOLD: Color32 = Color32::from_rgb(0xc9, 0x86, 0x12);

pub fn coordinates(mut contexts: EguiContexts, layout: Res<Layout>, settings: Res<Settings>) -> Result {
    if settings.coordinates {
        Marks::new(contexts.ctx_mut()?, &layout).coordinates();
    }
    Ok(())
}

pub fn draw(
    mut contexts: EguiContexts,
    (layout, scene, session): (Res<Layout>, Res<Scene>, Res<Session>),
    (viewing, hint, settings, words): (Res<Viewing>, Res<Hint>, Res<Settings>, Res<Words>),
    mut pacing: ResMut<Pacing>,
) -> Result {
    let (marks, game) = (Marks::new(contexts.ctx_mut()?, &layout), session.game());
    if is_covered(&session) {
        marks.cover(words.get("prompt-paused"));
        return Ok(());
    }
    if viewing.looking_back.is_some() {
        stone_labels(&marks, &scene, settings.move_numbers, scene.last_played());
        return Ok(());
    }
    let task = session.awaited_person().and(game.awaited()).map(|(_, step)| step.task);
    if let Some(Task::Place(area)) = task {
        marks.area(area);
    }
    let explained = fouls(&marks, game, &viewing);
    if game.verdict().is_some() {
        ending(&marks, game, if scene.is_hurried { 1.0 } else { pacing.progress(session.last_event, TRACE_TIME) });
    }
    // The numbers help most while the opening speaks of "stone four" and "the fifth move".
    stone_labels(&marks, &scene, settings.move_numbers || !game.opening().steps_left().is_empty(), scene.last_played());

    let is_target = |point: &Point| match task {
        Some(Task::Pick) => game.opening().offers().contains(point),
        _ => viewing.is_claiming && game.position().board().stone(*point) == Some(Color::Black),
    };
    if let Some(point) = viewing.pointer.filter(is_target) {
        marks.ring(point, 1.08, if viewing.is_claiming { theme::DANGER } else { theme::JADE });
    }
    if let Some(
        Command::Claim { point, .. }
        | Command::Act { action: Action::Place(point) | Action::Offer(point) | Action::Pick(point), .. },
    ) = hint.advice()
    {
        marks.advice(point);
    }

    let mut stones = game.stones();
    stones.extend(game.opening().offers());
    match (explained, &viewing.complaint) {
        (Some((point, foul)), _) => {
            marks.cross(point, true);
            marks.bubble(point, words.foul(&foul), Some(words.lines(&foul.lines)), &stones);
        }
        (None, Some((point, Complaint::Refused(refusal)))) => {
            if let Refusal::Action(BadAction::SymmetricOffer(twin)) = refusal {
                marks.ring(*twin, 1.0, theme::DANGER);
            }
            marks.ring(*point, 1.0, theme::DANGER);
            marks.bubble(*point, words.refusal(refusal), None, &stones);
        }
        (None, Some((point, Complaint::WrongClaim(seat)))) => {
            let count = words.with("refusal-wrong-claim-count", [("count", game.wrong_claims(*seat).into())]);
            marks.ring(*point, 1.0, theme::DANGER);
            marks.bubble(*point, words.get("refusal-wrong-claim"), Some(count), &stones);
        }
        (None, None) => {}
    }
    Ok(())
}

pub fn stone_labels(marks: &Marks, scene: &Scene, shows_numbers: bool, last: Option<Point>) {
    // Two sets of numbers would be confused.
    let shows_numbers = shows_numbers && !scene.has_foresight();
    let mut letters = 'A'..='Z';
    for stone in &scene.stones {
        let is_last = Some(stone.point) == last;
        match stone.presence {
            Presence::Played(number) if shows_numbers => {
                marks.label(stone.point, stone.color, number.to_string(), is_last)
            }
            Presence::Foreseen(number) => marks.foreseen(stone.point, stone.color, number),
            Presence::Offered => marks.label(stone.point, stone.color, letters.next().into_iter().collect(), true),
            _ => {}
        }
        if is_last {
            let color = if stone.color == Color::Black { GOLD } else { DARK_GOLD };
            marks.ring(stone.point, if shows_numbers { 0.74 } else { 0.4 }, color);
        }
    }
}

/// Marks the forbidden points, and gives the one that is being asked about.
fn fouls(marks: &Marks, game: &Game, viewing: &Viewing) -> Option<(Point, Foul)> {
    if game.setup().fouls == FoulPolicy::Claimed || game.verdict().is_some() {
        return None;
    }
    game.position().fouls().for_each(|(point, _)| marks.cross(point, false));
    let (point, foul) = match &viewing.complaint {
        Some((point, Complaint::Refused(Refusal::Action(BadAction::Illegal(IllegalMove::Forbidden(foul)))))) => {
            (*point, foul.clone())
        }
        _ => viewing.pointer.and_then(|point| Some((point, game.position().foul_at(point)?)))?,
    };
    foul.lines.iter().for_each(|line| marks.trace(line, 1.0, theme::DANGER.gamma_multiply(0.7)));
    Some((point, foul))
}

/// The winning rows, if there are any.
pub fn five(marks: &Marks, position: &Position, progress: f32) {
    let Some(Outcome::Five { lines, .. }) = position.outcome() else { return };
    for line in &lines {
        marks.trace(line, progress, theme::JADE);
        let reached = 1 + (progress * (line.stones().len() - 1) as f32) as usize;
        line.stones().iter().take(reached).for_each(|&stone| marks.ring(stone, 1.04, theme::JADE));
    }
}

/// The five or the foul that ended the game.
fn ending(marks: &Marks, game: &Game, progress: f32) {
    match (game.verdict().map(|verdict| verdict.ending), game.foul()) {
        (Some(Ending::Five), _) => five(marks, game.position(), progress),
        (Some(Ending::Foul(_)), Some((point, foul))) => {
            foul.lines.iter().for_each(|line| marks.trace(line, progress, theme::DANGER.gamma_multiply(0.8)));
            marks.ring(*point, 1.0, theme::DANGER);
        }
        _ => {}
    }
}
