//! The stones and marks that a game calls for.

use wuzi_rules::{Area, BadAction, Foul, IllegalMove, Point, Size, Task};
use wuzi_study::Oversight;
use wuzi_table::{Ending, FoulPolicy, Refusal};

use super::{HintState, Rejection, TableState, point_of};
use crate::{
    board::{BoardView, Mark, Stone, StoneKind, Tone},
    commentary::position_after,
};

fn area_mark(area: Area, size: Size) -> Option<Mark> {
    let is_allowed_inside = !matches!(area, Area::Outside(_));
    let inner = || size.points().filter(|&point| area.contains(size, point) == is_allowed_inside);
    let rank = |point: &Point| point.column() + point.row();
    let corners = [inner().min_by_key(rank)?, inner().max_by_key(rank)?];
    (area != Area::Anywhere).then_some(Mark::Area { corners, is_allowed_inside })
}

impl TableState<'_> {
    pub(super) fn board(&self, allowed: &[Point]) -> BoardView {
        let (game, interaction) = (self.perspective.game, self.interaction);
        let size = game.setup().size;
        if self.perspective.is_covered() {
            return BoardView { size, cover: Some(self.text.get("prompt-paused")), ..BoardView::default() };
        }
        let shown = game.moves().iter().copied().take(interaction.looking_back.unwrap_or(usize::MAX));
        let mut board =
            BoardView { is_interactive: true, shows_numbers: self.shows_numbers, ..BoardView::of_moves(size, shown) };
        if self.is_guided || interaction.is_replaying || self.perspective.acting_person().is_none() {
            board.mark_threats(&position_after(game, interaction.looking_back.unwrap_or(usize::MAX)));
        }
        if interaction.looking_back.is_some() {
            return board;
        }
        // The numbers help most while the opening speaks of "stone four" and "the fifth move".
        board.shows_numbers |= !game.opening().steps_left().is_empty();
        let color = game.position().to_move();
        let offers = game.opening().offers().iter().filter(|_| game.awaited().is_some());
        board.stones.extend(offers.map(|&point| Stone { point, color, kind: StoneKind::Offered }));

        let task = self.perspective.awaited_person().and(game.awaited()).map(|(_, step)| step.task);
        if let Some(Task::Place(area)) = task {
            board.marks.extend(area_mark(area, size));
        }
        match interaction.unconfirmed.or(self.pointer).filter(|point| allowed.contains(point)) {
            Some(point) if interaction.is_claiming => board.marks.push(Mark::Ring(point, Tone::Danger)),
            Some(point) if task == Some(Task::Pick) => board.marks.push(Mark::Ring(point, Tone::Good)),
            point => board.hover(point, color),
        }
        board.marks.extend(interaction.unconfirmed.map(|point| Mark::Frame(point, Tone::Good)));
        if let HintState::Ready(command) = self.hint {
            board.marks.extend(point_of(command).map(Mark::Advice));
        }
        match (game.verdict().map(|verdict| verdict.ending), game.losing_foul()) {
            (Some(Ending::Five), _) => board.mark_fives(game.position()),
            (_, Some((point, foul))) => {
                board.marks.extend(foul.lines.iter().map(|line| Mark::line(line, Tone::Danger)));
                board.marks.push(Mark::Ring(*point, Tone::Danger));
            }
            _ => {}
        }
        if self.marks_fouls() {
            board.mark_fouls(game.position());
        }
        self.explain(&mut board.marks);
        if let Some((point, (title, detail))) = interaction.unconfirmed.zip(self.doubt()) {
            board.marks.push(Mark::Note { point, title, detail: Some(detail) });
        }
        board
    }

    /// In a guided game: why the coach questions the point that was clicked once, as a title and a detail.
    pub(super) fn doubt(&self) -> Option<(String, String)> {
        let (position, point) =
            (self.perspective.game.position(), self.interaction.unconfirmed.filter(|_| self.is_guided)?);
        let key = match Oversight::of(position, Some(point))? {
            Oversight::Unanswered { row, .. } if row.is_four() => "guide-four",
            Oversight::Unanswered { .. } => "guide-three",
            Oversight::Foul(_) => "guide-foul",
            _ => "guide-five",
        };
        let why = self.text.with(key, [("color", self.text.color(!position.to_move()).into())]);
        Some((self.text.get("guide-sure"), format!("{why}\n{}", self.text.get("guide-again"))))
    }

    fn marks_fouls(&self) -> bool {
        let game = self.perspective.game;
        game.setup().fouls != FoulPolicy::Claimed && game.verdict().is_none()
    }

    /// The forbidden point that was just refused, or else the one under the pointer.
    fn foul_in_question(&self) -> Option<(Point, Foul)> {
        match &self.interaction.rejection {
            Some((point, Rejection::Refused(Refusal::Action(BadAction::Illegal(IllegalMove::Forbidden(foul)))))) => {
                Some((*point, foul.clone()))
            }
            _ => self.pointer.and_then(|point| Some((point, self.perspective.game.position().foul_at(point)?))),
        }
    }

    /// Why the last click came to nothing, as a title and perhaps a detail.
    pub(super) fn rejection_words(&self) -> Option<(String, Option<String>)> {
        Some(match &self.interaction.rejection.as_ref()?.1 {
            Rejection::Refused(refusal) => (self.text.refusal(refusal), None),
            Rejection::WrongClaim(seat) => {
                let count = [("count", self.perspective.game.wrong_claims(*seat).into())];
                (self.text.get("refusal-wrong-claim"), Some(self.text.with("refusal-wrong-claim-count", count)))
            }
        })
    }

    fn explain(&self, marks: &mut Vec<Mark>) {
        if let Some((point, foul)) = self.foul_in_question().filter(|_| self.marks_fouls()) {
            marks.extend(foul.lines.iter().map(|line| Mark::line(line, Tone::Danger)));
            marks.push(Mark::Note { point, title: self.text.foul(&foul), detail: Some(self.text.lines(&foul.lines)) });
        } else if let Some((&(point, ref rejection), (title, detail))) =
            self.interaction.rejection.as_ref().zip(self.rejection_words())
        {
            if let Rejection::Refused(Refusal::Action(BadAction::SymmetricOffer(twin))) = *rejection {
                marks.push(Mark::Ring(twin, Tone::Danger));
            }
            marks.extend([Mark::Ring(point, Tone::Danger), Mark::Note { point, title, detail }]);
        }
    }
}
