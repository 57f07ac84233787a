//! Points things out on the board: where a disc may go, where it should, and where all must end.

use hanoi::{Disc, Move, Post};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::Board;
use super::brush::{Brush, CELL, HALF, width};
use super::disc::DiscShape;
use super::geometry::Geometry;

/// The heading of the picture of a scattered goal.
pub const GOAL_TITLE: &str = " Goal ";
/// Half the width of disc 1 in that picture, in eighths of a column.
const GOAL_REACH: i32 = CELL + HALF;

/// What the coach shows on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The next move.
    Move(Move),
    /// The largest disc out of place, where it must go, and where the smaller ones must gather.
    Nudge { disc: Disc, to: Post, gather_on: Option<Post> },
}

impl Advice {
    pub(super) fn disc(self) -> Disc {
        match self {
            Self::Move(Move { disc, .. }) | Self::Nudge { disc, .. } => disc,
        }
    }
}

impl Board {
    /// Marks the posts that take what is lifted, and the one under the cursor.
    pub(super) fn draw_pointers(&self, brush: &mut Brush, geometry: Geometry) {
        for post in Post::ALL {
            let (x, y) = (geometry.x(post), geometry.mark_row());
            if self.accepts(post) {
                brush.write(x, y, "▼", self.theme.good());
            } else if self.cursor == Some(post) {
                brush.write(x, y, "▼", self.theme.accent());
            }
        }
    }

    pub(super) fn draw_advice(&self, brush: &mut Brush, geometry: Geometry) {
        match self.advice {
            Some(Advice::Move(Move { disc, to, .. })) => {
                let at = (geometry.x(to), geometry.y(self.level(disc, to)));
                let style = self.theme.accent();
                geometry.shape(disc).draw_outline(brush, at, &disc.to_string(), style);
            }
            // A lifted disc needs the room above the posts.
            Some(Advice::Nudge { disc, to, gather_on }) if self.lifted.is_none() => {
                self.draw_caption(brush, geometry, to, &disc.to_string(), "goes");
                if let (Some(post), Some(smaller)) = (gather_on, disc.smaller()) {
                    if smaller == Disc::MIN {
                        self.draw_caption(brush, geometry, post, "1", "waits");
                    } else {
                        self.draw_caption(brush, geometry, post, &format!("1-{smaller}"), "wait");
                    }
                }
            }
            _ => {}
        }
    }

    /// Says above a post which discs are wanted on it.
    fn draw_caption(
        &self,
        brush: &mut Brush,
        geometry: Geometry,
        post: Post,
        discs: &str,
        verb: &str,
    ) {
        let (x, y, style) = (geometry.x(post), geometry.mark_row(), self.theme.accent());
        let sentence = format!("{discs} {verb} here");
        if width(&sentence) >= geometry.spacing {
            brush.write_centered(x, y, &format!("{discs}▼"), style);
        } else if y > geometry.sky {
            brush.write_centered(x, y - 1, &sentence, style);
            brush.write(x, y, "▼", style);
        } else {
            brush.write_centered(x, y, &sentence, style);
        }
    }

    /// Pictures a goal that is no tower in a frame, each disc in small below its post.
    pub(super) fn draw_goal(&self, geometry: Geometry, area: Rect, buffer: &mut Buffer) {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.good().not_bold())
            .title(Line::from(vec!["─".into(), Span::styled(GOAL_TITLE, self.theme.good())]))
            .render(area, buffer);
        let brush = &mut Brush::new(area, buffer, self.theme);
        let floor = i32::from(area.bottom()) - 1;
        let style = self.theme.good().not_bold();
        let is_roomy = geometry.spacing > 3 * i32::from(self.goal.discs());
        let growth = if is_roomy { CELL } else { HALF };
        for post in Post::ALL {
            let x = geometry.x(post);
            brush.write(x, floor, "┴", style);
            for y in i32::from(area.y) + 1..floor {
                brush.write(x, y, "│", style);
            }
            for (level, disc) in (1..).zip(self.goal.discs_on(post).rev()) {
                let reach = GOAL_REACH + growth * i32::from(disc.number() - 1);
                let shape = DiscShape { reach, thickness: 1 };
                shape.draw(brush, (x, floor - level), self.paint(disc), &disc.to_string());
            }
        }
    }
}
