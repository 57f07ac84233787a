//! The ways a command can end badly.

use std::io;

use hanoi::PositionError;

use crate::store::text::TextError;

#[derive(Debug)]
pub enum Failure {
    /// Arguments or input that cannot be understood.
    Usage(String),
    /// A foreseeable mishap, such as a full disk.
    Runtime(String),
    /// The program that reads the output has closed the pipe, which is not an error.
    ClosedPipe,
    Unexpected(color_eyre::Report),
}

/// Treats an I/O error as a failure to write the output. Code that reads input reports its own
/// errors, naming what it was reading.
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
