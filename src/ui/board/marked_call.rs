//! Shows one call on the board.

use hanoi::{Move, Post};

use super::Board;
use super::brush::Brush;
use super::geometry::Geometry;
use crate::game::{Call, CallKind};

/// A call whose discs keep their colours while the others turn grey.
#[derive(Clone, Copy)]
pub struct MarkedCall {
    pub call: Call,
    pub sign: CallSign,
}

/// How the board says where the discs of a call go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallSign {
    /// The base labels its posts `from`, `to` and `spare`.
    Labels,
    /// A signpost stands over the post where the discs are wanted.
    Signpost,
}

impl Board {
    /// The role of `post` in the marked call: `from`, `to` or `spare`. Returns `None` if no call is
    /// marked with labels on the base.
    pub(super) fn role_of(&self, post: Post) -> Option<&'static str> {
        let call = self.marked.filter(|marked| marked.sign == CallSign::Labels)?.call;
        Some(match post {
            _ if post == call.main_move.from => "from",
            _ if post == call.main_move.to => "to",
            _ => "spare",
        })
    }

    pub(super) fn draw_call_signpost(&self, brush: &mut Brush, geometry: Geometry) {
        // A lifted disc needs the room above the posts.
        let (Some(MarkedCall { call, sign: CallSign::Signpost }), None) =
            (self.marked, &self.lifted)
        else {
            return;
        };
        let Move { disc, to, .. } = call.main_move;
        let (discs, words) = match call.kind {
            CallKind::Move => (disc.to_string(), "goes here"),
            _ if call.puzzle.goal() == self.goal => (format!("1-{}", call.largest), "go here"),
            _ => (format!("1-{}", call.largest), "wait here"),
        };
        self.draw_signpost(brush, geometry, to, &discs, words);
    }
}
