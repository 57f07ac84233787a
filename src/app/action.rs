//! What a player can ask of the app.

use hanoi::{Disc, Post};

/// An intent. Each screen answers those that apply to it, and ignores the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // Moving discs.
    /// Take a post as the source, or else as the target.
    Choose(Post),
    PutBack,
    MoveCursor(Direction),
    Lift,
    Drop,
    LiftOrDrop,
    /// Lift the whole tower under disc 1, or one disc fewer than now.
    Tower,
    Pointer(Pointer),

    // The game.
    Undo,
    Redo,
    Restart,
    NewPuzzle,
    /// The same, once the puzzle is solved.
    NextPuzzle,
    /// Go on with the latest unfinished game.
    Resume,
    MoreDiscs,
    FewerDiscs,
    /// Switch between the classic tower and a random start.
    Classic,

    // The coach.
    Hint,
    /// Hand the game to the solver, or take it back.
    Solver,
    TogglePause,
    Slower,
    Faster,
    Step(Direction),
    /// Open the review, or close it.
    Review,
    JumpToMistake(Direction),
    PlayFromHere,
    /// Show the map, or hide it if it was asked for.
    Map,
    HideMap,

    /// Try a miss of the rush again, by its place among them.
    TryMissAgain(usize),

    // Menus and pages.
    /// Open the menu, or close all its pages.
    Menu,
    Select(Direction),
    /// Change the value of the selected item.
    Change(Direction),
    Confirm,
    /// Select an item by its place, and confirm it.
    Pick(usize),
    /// Select an item by its place, and change its value.
    PickAndChange(usize, Direction),
    /// Go to the very start or end of a list, a page, a game or a run of the solver.
    Jump(Direction),
    /// Show a page from this line on.
    ScrollTo(u16),
    Close,

    // Anywhere.
    /// Open the help, or close it.
    Help,
    AskToQuit,
    Quit,
    Suspend,
    Redraw,
    /// A key with no meaning here, and its character if it has one.
    Unbound(Option<char>),
}

impl Action {
    /// Whether it shows that the player has moved on from the last notice.
    pub(super) fn dismisses_notice(self) -> bool {
        !matches!(
            self,
            Self::Pointer(Pointer::Drag(_) | Pointer::Release(_)) | Self::Redraw | Self::Suspend
        )
    }
}

/// Backwards is also left and up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Backwards,
    Forwards,
}

impl Direction {
    /// The neighbour of an index among so many, going round at the ends.
    pub(super) fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Self::Backwards => (index + count - 1) % count,
            Self::Forwards => (index + 1) % count,
        }
    }
}

/// The mouse on the board, with the post that it is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// With the disc that it is on, where a tower can be dragged.
    Press(Option<Post>, Option<Disc>),
    Drag(Point),
    Release(Option<Post>),
}

/// A cell of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}
