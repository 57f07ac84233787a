//! The answer to the player's latest action.

use super::StoreWarning;
use crate::game::Refusal;
use crate::records::NotResumed;

/// Something to say in place of the usual prompt, until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// This key does nothing on the screen on show.
    UnboundKey(char),
    Undone,
    Redone,
    Retried,
    BroughtBack,
    /// A game was left for the ladder.
    GameKept,
    /// The number of discs can go no further that way.
    DiscLimit,
    ConfirmQuit,
    /// Another run would take the place of the day's first.
    ConfirmRetry,
    /// That would give the distance away.
    Blind,
    NotResumed(NotResumed),
    /// So the puzzle on show is a second try.
    DailyOpenElsewhere,
    NothingToReview,
    NoMoreMistakes,
    Resumed,
    Warning(StoreWarning),
}
