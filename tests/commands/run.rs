//! Runs the program with an empty data folder.

use assert_cmd::Command;
use tempfile::TempDir;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Outcome {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Asserts a usage error: status 2, and at most two short lines that name `cause` and have no
    /// control codes.
    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert!(self.status == 2 && self.error.contains(cause), "no {cause:?} in {self:#?}");
        assert!(self.error.lines().count() <= 2 && self.error.len() < 400, "{self:#?}");
        assert!(!self.error.contains(|c: char| c.is_control() && c != '\n'), "{self:#?}");
    }
}

/// Runs the program with `input` on standard input. The arguments are split at spaces.
pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    let data = TempDir::new().unwrap();
    let mut command = Command::new(HANOI);
    command
        .args(arguments.split(' ').filter(|word| !word.is_empty()))
        .env("HANOI_DATA_DIR", data.path());
    let output = command.write_stdin(input.as_ref()).output().unwrap();
    assert_eq!(data.path().read_dir().unwrap().count(), 0, "nothing is saved through a pipe");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        error: text(output.stderr),
    }
}

pub fn hanoi(arguments: &str) -> Outcome {
    feed(arguments, "")
}

/// The output of a command that must succeed.
#[track_caller]
pub fn print(arguments: &str) -> String {
    let outcome = hanoi(arguments);
    assert_eq!((outcome.status, &*outcome.error), (0, ""));
    outcome.out
}

/// Returns `text` in each of the encodings and line endings in which other systems and editors save
/// it.
pub fn savings(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\n").into(),
        text.trim_end().into(),
        format!("{text}\n \n").into(),
    ]
}
