//! The ways a command can end badly.

use std::io;

use hanoi::PositionError;

use crate::check::ListError;
use crate::store::text::TextError;

#[derive(Debug)]
pub enum Failure {
    /// Arguments or input that cannot be understood.
    Usage(String),
    /// A foreseeable mishap, such as a full disk.
    Runtime(String),
    /// The reader of the output has had enough, which is no fault.
    ClosedPipe,
    Unexpected(color_eyre::Report),
}

/// A bare I/O error comes from writing the output. Errors from reading say what they read.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Runtime(format!("cannot write the output: {error}")),
        }
    }
}

impl From<PositionError> for Failure {
    fn from(error: PositionError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<TextError> for Failure {
    fn from(error: TextError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<ListError> for Failure {
    fn from(error: ListError) -> Self {
        Self::Usage(error.to_string())
    }
}
