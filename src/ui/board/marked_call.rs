//! Shows one call on the board.

use std::ops::RangeInclusive;

use hanoi::{Disc, Move, Post};
use strum::VariantArray;

use super::Board;
use crate::game::{Call, CallArguments, Role};

/// A call whose discs keep their colours while the others turn grey.
#[derive(Clone)]
pub struct MarkedCall {
    /// The numbers of the call's discs.
    pub discs: RangeInclusive<u8>,
    /// The posts that the base labels `from`, `to` and `spare`, or `None` for no such labels.
    pub posts: Option<[Post; 3]>,
}

impl From<Call> for MarkedCall {
    fn from(call: Call) -> Self {
        let Move { from, to, .. } = call.main_move;
        Self { discs: call.discs(), posts: Some([from, to, from.spare(to)]) }
    }
}

impl From<CallArguments> for MarkedCall {
    fn from(CallArguments { n, from, to, spare }: CallArguments) -> Self {
        Self { discs: 1..=n, posts: Some([from, to, spare]) }
    }
}

impl Board {
    /// The names that `post` has in the marked call. A wrong function can give it more than one.
    pub(super) fn roles_of(&self, post: Post) -> Vec<Role> {
        let posts = self.marked.iter().filter_map(|call| call.posts).flatten();
        posts
            .zip(Role::VARIANTS)
            .filter(|&(named, _)| named == post)
            .map(|(_, &role)| role)
            .collect()
    }

    pub(super) fn is_outside_call(&self, disc: Disc) -> bool {
        self.marked.as_ref().is_some_and(|call| !call.discs.contains(&disc.number()))
    }
}
