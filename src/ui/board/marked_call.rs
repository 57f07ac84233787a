//! Shows one call on the board.

use hanoi::{Move, Post};

use super::Board;
use super::advice::draw_signpost;
use super::brush::Brush;
use super::geometry::Geometry;
use crate::game::{Call, CallKind};

/// A call whose discs keep their colours while the others turn grey.
#[derive(Clone, Copy)]
pub enum MarkedCall {
    /// The base labels the call's posts `from`, `to` and `spare`.
    Labelled(Call),
    /// A signpost stands over the post where the call's discs are wanted.
    Signposted(Call),
}

impl Board {
    /// The role of `post` in the marked call: `from`, `to` or `spare`. Returns `None` if no call is
    /// marked with labels on the base.
    pub(super) fn role_of(&self, post: Post) -> Option<&'static str> {
        let MarkedCall::Labelled(call) = self.marked? else { return None };
        Some(match post {
            _ if post == call.main_move.from => "from",
            _ if post == call.main_move.to => "to",
            _ => "spare",
        })
    }

    /// Draws a signpost above the post where the discs of `call` are wanted.
    pub(super) fn draw_call_signpost(&self, brush: &mut Brush, geometry: Geometry, call: Call) {
        let Move { disc, to, .. } = call.main_move;
        let (discs, words) = match call.kind {
            CallKind::Move => (disc.to_string(), "goes here"),
            _ if call.puzzle.goal() == self.goal => (format!("1-{}", call.largest), "go here"),
            _ => (format!("1-{}", call.largest), "wait here"),
        };
        draw_signpost(brush, geometry, to, &discs, words);
    }
}
