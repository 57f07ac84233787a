//! The file of settings, which a person may edit.

use std::fs::{self, File};
use std::io::{self, Write};

use super::folder::Folder;
use super::text::{Input, InputError};
use crate::app::{Setting, Settings, StoreWarning};
use crate::game::SCREEN_DISCS;
use crate::wording::echoed;

const FILE: &str = "settings.txt";
const PREFACE: &str =
    "# Settings for hanoi: discs = 1 to 20; animation, map and clock = on or off.";
/// A longer file is surely something else.
const MOST_LINES: usize = 1000;

/// The settings, and a warning for each mistake in them. What is mistaken keeps its default.
pub fn load(folder: &Folder) -> (Settings, Vec<StoreWarning>) {
    let (mut settings, mut mistakes) = (Settings::default(), Vec::new());
    let mut lines = Vec::new();
    let outcome = read_lines(folder, &mut lines);
    for (line, number) in lines.iter().zip(1..) {
        if let Some(Err(cause)) = split(line).map(|(name, value)| set(&mut settings, &name, &value))
        {
            mistakes.push(StoreWarning::BadSetting { line: number, cause });
        }
    }
    mistakes.extend(
        outcome.err().map(|error| StoreWarning::SettingsNotRead { cause: error.to_string() }),
    );
    (settings, mistakes)
}

/// Changes one setting in the file, keeping all its other lines, and replaces it atomically.
pub fn save(folder: &Folder, setting: Setting, settings: Settings) -> io::Result<()> {
    let mut lines = Vec::new();
    read_lines(folder, &mut lines).map_err(io::Error::other)?;
    if lines.is_empty() {
        lines.push(PREFACE.to_owned());
    }
    let entry = format!("{} = {}", setting.name(), settings.value(setting));
    // Of two lines for one setting, the later holds.
    match lines
        .iter_mut()
        .rfind(|line| split(line).is_some_and(|(name, _)| named(&name) == Some(setting)))
    {
        Some(line) => {
            *line =
                line.split_once('#').map_or(entry.clone(), |(_, note)| format!("{entry} #{note}"));
        }
        None => lines.push(entry),
    }
    // A link to the file, as a folder of dotfiles has, must stay a link.
    let path = folder.create()?.join(FILE);
    let path = fs::canonicalize(&path).unwrap_or(path);
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all((lines.join("\n") + "\n").as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}

/// Collects the lines of the file, as far as they can be read.
fn read_lines(folder: &Folder, lines: &mut Vec<String>) -> Result<(), InputError> {
    let Some(path) = folder.path().ok().map(|path| path.join(FILE)).filter(|path| path.is_file())
    else {
        return Ok(());
    };
    let mut input = Input::new(File::open(path)?);
    while let Some((_, line)) = input.line()? {
        if lines.len() == MOST_LINES {
            return Err(io::Error::other(format!("the limit is {MOST_LINES} lines")).into());
        }
        lines.push(line.into_owned());
    }
    Ok(())
}

/// The name and the value on a line, unless it is blank or a comment.
fn split(line: &str) -> Option<(String, String)> {
    let line = line.split('#').next()?.trim().to_lowercase();
    let is_gap = |gap: char| gap.is_whitespace() || "=:\"'“”‘’".contains(gap);
    let line = line.trim_start_matches(is_gap);
    let (name, value) = line.split_once(is_gap).unwrap_or((line, ""));
    (!line.is_empty()).then(|| (name.to_owned(), value.trim_matches(is_gap).to_owned()))
}

fn named(name: &str) -> Option<Setting> {
    let name = if name == "disks" { "discs" } else { name };
    Setting::ALL.into_iter().find(|setting| setting.name() == name)
}

fn set(settings: &mut Settings, name: &str, value: &str) -> Result<(), String> {
    let mistake = |allowed: &str| format!("{name} must be {allowed}, not '{}'", echoed(value));
    let switch = || match value {
        "on" | "yes" | "true" | "1" => Ok(true),
        "off" | "no" | "false" | "0" => Ok(false),
        _ => Err(mistake("on or off")),
    };
    match named(name) {
        Some(Setting::Discs) => {
            let discs = value.parse().ok().filter(|discs| (1..=SCREEN_DISCS).contains(discs));
            settings.discs = discs.ok_or_else(|| mistake(&format!("1 to {SCREEN_DISCS}")))?;
        }
        Some(Setting::Animation) => settings.animation = switch()?,
        Some(Setting::Map) => settings.map = switch()?,
        Some(Setting::Clock) => settings.clock = switch()?,
        None => return Err(format!("'{}' is not discs, animation, map or clock", echoed(name))),
    }
    Ok(())
}
