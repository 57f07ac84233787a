//! What a player can ask of the app.

use hanoi::{Disc, Post};

use super::screens::MenuItem;

/// An intent. Each screen answers those that apply to it, and ignores the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hand(HandAction),
    /// Lift the whole tower under disc 1, or one disc fewer than now.
    Tower,

    // The game.
    Undo,
    Redo,
    /// Start a fresh attempt, or another run.
    Retry,
    NewPuzzle,
    /// The same, once the puzzle is solved.
    NextPuzzle,
    /// Go on with the latest unfinished game.
    Resume,
    /// Start the first rung that is not solved.
    Ladder,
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
    /// The same for one of the slowest right answers.
    TrySlowAgain(usize),

    // Menus and pages.
    /// Open the menu, or close all its pages.
    Menu,
    /// Open an item on the first page of the menu.
    Open(MenuItem),
    Select(Direction),
    /// Change the value of the selected item.
    Change(Direction),
    Confirm,
    /// A click on an item of a list, by its place: select it, and confirm it.
    Pick(usize),
    /// The same for a click that changes its value.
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

/// Lifts, carries or drops discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandAction {
    /// Take a post as the source, or else as the target.
    Choose(Post),
    PutBack,
    MoveCursor(Direction),
    Lift,
    Drop,
    LiftOrDrop,
    Pointer(Pointer),
}

impl Action {
    pub const fn choose(post: Post) -> Self {
        Self::Hand(HandAction::Choose(post))
    }

    /// Whether it chooses a post, by its key or with the mouse.
    pub(super) fn chooses_post(self) -> bool {
        use HandAction::{Choose, Pointer as Mouse};
        matches!(self, Self::Hand(Choose(_) | Mouse(Pointer::Press(Some(_), _))))
    }

    /// Whether it shows that the player has moved on from the last notice.
    pub(super) fn dismisses_notice(self) -> bool {
        !matches!(
            self,
            Self::Hand(HandAction::Pointer(Pointer::Drag(_) | Pointer::Release(_)))
                | Self::Redraw
                | Self::Suspend
        )
    }

    /// Whether it is a way out of a board that the window is too small for.
    pub(super) fn works_without_board(self) -> bool {
        matches!(
            self,
            Self::FewerDiscs
                | Self::Menu
                | Self::Close
                | Self::Help
                | Self::AskToQuit
                | Self::Quit
                | Self::Suspend
                | Self::Redraw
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
