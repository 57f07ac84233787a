//! What a player can tell the app.

use hanoi::Post;

/// What a key or the mouse means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Take a post as the source, or else as the target.
    Choose(Post),
    PutBack,
    Left,
    Right,
    Up,
    Down,
    /// Act on whatever the cursor is over.
    Enter,
    First,
    Last,
    Pointer(Pointer),
    /// Lift the whole tower on the source, or one disc fewer than now.
    Tower,
    Hint,
    /// Hand the game to the solver, or take it back.
    Solver,
    Slower,
    Faster,
    /// Show or hide the map.
    Map(Placement),
    Review,
    Undo,
    Redo,
    Restart,
    New,
    MoreDiscs,
    FewerDiscs,
    Classic,
    Menu,
    /// Go to an item of the menu, and act on it.
    Pick(usize),
    /// The same, but turn its value backwards.
    PickBack(usize),
    Help,
    /// Show a page of text from this line on.
    Scroll(u16),
    Close,
    AskToQuit,
    Quit,
    Suspend,
    Redraw,
    /// A key with no meaning here. It still ends a celebration.
    Unbound,
}

/// Where the map goes, which depends on the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Beside,
    Instead,
}

/// The mouse on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press(Option<Post>),
    Drag(Point),
    Release(Option<Post>),
}

/// A cell of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}
