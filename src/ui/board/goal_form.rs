//! Chooses how a scattered goal is shown, by the rows that each form takes.

use hanoi::{Disc, Position, Post};

/// The rows that the frame around the goal's picture takes.
const FRAME_ROWS: i32 = 2;
pub const MOST_LIST_ROWS: u16 = 2;

/// How the goal is shown, besides the mark on its post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalForm {
    /// The goal is a tower, so the mark on its post is enough.
    Unneeded,
    Picture,
    List,
    /// There is no row to spare, so each disc names its post.
    OnDiscs,
}

impl GoalForm {
    /// Returns the best form for `goal` that fits in `spare` rows, with the number of rows that it
    /// takes. `spacing` is the number of columns for each post.
    pub(super) fn within(goal: Position, spacing: i32, spare: i32) -> (Self, i32) {
        let picture = i32::from(picture_rows(goal));
        if goal.tower_post().is_some() {
            (Self::Unneeded, 0)
        } else if spare > picture {
            (Self::Picture, picture)
        } else if spare > 0 {
            (Self::List, spare.min(list_rows(goal, spacing).into()))
        } else {
            (Self::OnDiscs, 0)
        }
    }
}

/// The rows that the picture of `goal` takes, or 0 if `goal` is a tower and needs no picture.
pub fn picture_rows(goal: Position) -> u16 {
    if goal.tower_post().is_some() { 0 } else { (tallest_stack(goal) + FRAME_ROWS) as u16 }
}

/// The rows that the list of `goal` asks for when each post has `spacing` columns, or 0 if `goal`
/// is a tower. The list can always make do with one row.
pub fn list_rows(goal: Position, spacing: i32) -> u16 {
    let rows = Post::ALL.map(|post| rows_under(goal, post, spacing).len() as u16);
    match rows.into_iter().max() {
        _ if goal.tower_post().is_some() => 0,
        Some(rows @ ..=MOST_LIST_ROWS) => rows,
        _ => 1,
    }
}

/// The discs that `post` has in `goal`, largest first, split into rows that fit in `spacing`
/// columns without touching the next post's rows.
pub fn rows_under(goal: Position, post: Post, spacing: i32) -> Vec<Vec<Disc>> {
    let mut rows: Vec<Vec<Disc>> = Vec::new();
    let mut taken = 0;
    for disc in goal.discs_on(post).rev() {
        let columns = if disc.number() < 10 { 2 } else { 3 };
        // Keep three columns free: two for the padding of the highlighted number, and one for the
        // blank at the end of the row.
        if let Some(row) = rows.last_mut().filter(|_| taken + columns + 3 <= spacing) {
            row.push(disc);
        } else {
            rows.push(vec![disc]);
            taken = 0;
        }
        taken += columns;
    }
    rows
}

/// The number of discs on the fullest post.
pub fn tallest_stack(position: Position) -> i32 {
    Post::ALL.into_iter().map(|post| position.discs_on(post).count() as i32).max().unwrap_or(0)
}
