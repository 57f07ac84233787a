//! What a player can ask of the app.

use hanoi::{Disc, Post};

use super::screens::MenuItem;

/// What a key or a click asks for. The app itself answers an [`Action::App`], and passes any other
/// action to the screen on show, which ignores those that do not apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    App(AppAction),
    Hand(HandAction),
    /// Lift the whole tower under disc 1, or one disc fewer than now.
    Tower,

    // The game.
    Undo,
    Redo,
    /// Start a fresh attempt, or another run.
    Retry,
    NewPuzzle,
    /// Go on to the next puzzle after a win, or to another run from the results of a rush.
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
    /// Move the solver's mark out to the call that made the marked one, or in to its present step.
    MoveMark(Direction),
    /// Make the rest of the marked call at once, or take back what has been made of it.
    WholeCall(Direction),
    /// Open the review, or close it.
    Review,
    JumpToMistake(Direction),
    PlayFromHere,

    // The results of a rush.
    /// Try the chosen position again.
    TryAgain,
    /// Try a miss again, by its index among the misses.
    TryMissAgain(usize),
    /// Try one of the slowest right answers again, by its index among them.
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
    /// A click on the item of a list that has this index, which selects and confirms it.
    ClickItem(usize),
    /// A click that selects the item with this index, and changes its value.
    ClickArrow(usize, Direction),
    /// Go to the very start or end of a list, a page, a game or a run of the solver.
    Jump(Direction),
    /// Show a page from this line on.
    ScrollTo(u16),
    Close,
    /// A key with no meaning here, and its character if it has one.
    Unbound(Option<char>),
}

/// An action that means the same whichever screen is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppAction {
    /// Show the map, or hide it if it was asked for.
    Map,
    HideMap,
    /// Open the help, or close it.
    Help,
    AskToQuit,
    Quit,
    Suspend,
    Redraw,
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
    pub const UP: Self = Self::Select(Direction::Backwards);
    pub const DOWN: Self = Self::Select(Direction::Forwards);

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
                | Self::App(AppAction::Redraw | AppAction::Suspend)
        )
    }

    /// Whether it is a way out of a board that the window is too small for.
    pub(super) fn works_without_board(self) -> bool {
        match self {
            Self::App(action) => action != AppAction::Map,
            _ => matches!(self, Self::FewerDiscs | Self::Menu | Self::Close),
        }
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
