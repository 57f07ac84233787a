//! Parses and rewrites single lines of the settings file.

use super::Preferences;
use crate::app::{Action, Setting, Settings};
use crate::game::SCREEN_DISCS;
use crate::input::Keymap;
use crate::wording::echoed;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Applies one line of the settings file to `preferences`. Returns the action if the line binds
/// keys, and `None` for any other valid line. The error says what is wrong with the line.
pub fn apply(line: &str, preferences: &mut Preferences) -> Result<Option<Action>, String> {
    match split(line) {
        None => Ok(None),
        Some((name, rest)) if name == "key" => rebind(rest, &mut preferences.keymap).map(Some),
        Some((name, rest)) => {
            let value = rest.trim_matches(is_gap).to_lowercase();
            set_value(&name, &value, &mut preferences.settings).map(|()| None)
        }
    }
}

/// Rewrites the line for `setting` with its value in `settings`, keeping any comment on that line.
/// Appends a line if `lines` has none for the setting.
pub fn set(lines: &mut Vec<String>, setting: Setting, settings: Settings) {
    let entry = format!("{} = {}", setting.name(), settings.value(setting));
    let is_for_setting =
        |line: &str| split(line).is_some_and(|(name, _)| name.parse() == Ok(setting));
    // If several lines set the same setting, the last takes effect, so rewrite the last.
    match lines.iter_mut().rfind(|line| is_for_setting(line)) {
        Some(line) => {
            let comment = line.split_once('#').map(|(_, comment)| format!(" #{comment}"));
            *line = entry + &comment.unwrap_or_default();
        }
        None => lines.push(entry),
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '=' | ':') || QUOTES.contains(&character)
}

/// Splits `line` into its first word, in lower case, and the rest up to any comment. Returns `None`
/// if the line is blank or only a comment.
fn split(line: &str) -> Option<(String, &str)> {
    let line = line.split('#').next()?.trim_start_matches(is_gap);
    let (name, rest) = line.split_once(is_gap).unwrap_or((line, ""));
    (!name.is_empty()).then(|| (name.to_lowercase(), rest))
}

/// Applies a key binding such as `undo = z г` to `keymap`, and returns its action. The keys may be
/// quoted, or have commas after them.
fn rebind(text: &str, keymap: &mut Keymap) -> Result<Action, String> {
    let text = text.trim();
    let halves = text.split_once(['=', ':']).or_else(|| text.split_once(char::is_whitespace));
    let (action, keys) = halves.unwrap_or((text, ""));
    let keys: Vec<_> = keys.split_whitespace().map(bare_key).collect();
    keymap.rebind(action.trim_matches(is_gap), &keys).map_err(|error| error.to_string())
}

/// Strips a trailing comma and enclosing quotes from `word`, the name of a key. A comma or a quote
/// on its own is kept, since it is the key.
fn bare_key(word: &str) -> &str {
    let word = word.strip_suffix(',').filter(|rest| !rest.is_empty()).unwrap_or(word);
    let unquoted = word.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    unquoted.filter(|key| !key.is_empty()).unwrap_or(word)
}

fn set_value(name: &str, value: &str, settings: &mut Settings) -> Result<(), String> {
    let mistake = |allowed: &str| format!("{name} must be {allowed}, not '{}'", echoed(value));
    let switch = || match value {
        "on" | "yes" | "true" | "1" => Ok(true),
        "off" | "no" | "false" | "0" => Ok(false),
        _ => Err(mistake("on or off")),
    };
    match name.parse().ok() {
        Some(Setting::Discs) => {
            let discs = value.parse().ok().filter(|discs| (1..=SCREEN_DISCS).contains(discs));
            settings.discs = discs.ok_or_else(|| mistake(&format!("1 to {SCREEN_DISCS}")))?;
        }
        Some(Setting::Animation) => settings.animation = switch()?,
        Some(Setting::Map) => settings.map = switch()?,
        Some(Setting::Clock) => settings.clock = switch()?,
        Some(Setting::Ascii) => settings.ascii = switch()?,
        None => {
            let name = echoed(name);
            return Err(format!("'{name}' is not {} or key", Setting::names()));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;
    use crate::input::Scope;

    #[test]
    fn a_binding_is_read_as_people_write_it() {
        for (line, key) in [
            ("key undo = z г", 'г'),
            ("  KEY Undo: Z, Г  # mine", 'г'),
            ("key\tundo z", 'z'),
            ("key undo = \"z\", “г”", 'г'),
            ("key undo = =", '='),
            ("key undo = z ,", ','),
            ("key undo = \"", '"'),
            ("key undo = hash", '#'),
            ("key undo=Space", ' '),
        ] {
            let mut preferences = Preferences::default();
            assert_eq!(apply(line, &mut preferences), Ok(Some(Action::Undo)), "{line}");
            let action = preferences.keymap.action(Scope::Play, KeyCode::Char(key).into());
            assert_eq!(action, Action::Undo, "{line}");
        }
    }

    /// Applies `lines`, and returns the warning for each action that is left with no key, without
    /// the advice after its semicolon.
    fn keyless(lines: &str) -> Vec<String> {
        let mut preferences = Preferences::default();
        for line in lines.lines() {
            apply(line, &mut preferences).unwrap();
        }
        let told = preferences.keymap.keyless_actions().into_iter().map(|lost| lost.to_string());
        told.map(|text| text.split(';').next().unwrap().to_owned()).collect()
    }

    #[test]
    fn bindings_that_leave_every_action_a_key_are_no_mistake() {
        for lines in [
            "",
            "key post1 = j\nkey post2 = k\nkey post3 = l",
            "key post1 = + 1\nkey post2 = ě 2\nkey post3 = š 3",
            "key undo = h\nkey hint = u",
            "key undo = esc",
        ] {
            assert_eq!(keyless(lines), [""; 0], "{lines}");
        }
    }

    #[test]
    fn an_action_that_loses_its_last_key_is_named_once() {
        assert_eq!(keyless("key undo = n"), ["this leaves new with no key"]);
        assert_eq!(
            keyless("key undo = z\nkey redo = z"),
            ["this leaves undo with no key on some screens"]
        );
        assert_eq!(keyless("key undo = +\nkey redo = =").len(), 1);
    }

    #[test]
    fn a_mistaken_binding_names_its_cause_and_changes_nothing() {
        for (line, cause) in [
            ("key undoo = z", "no action 'undoo'"),
            ("key undo = z zz", "'zz' is not a key"),
            ("key undo = \u{1b}", r"'\u{1b}' is not a key"),
            ("key undo = ctrl-c", "Ctrl-C always quits"),
            ("key undo = #", "no key is given"),
            ("key", "no action ''"),
        ] {
            let mut preferences = Preferences::default();
            assert!(apply(line, &mut preferences).unwrap_err().contains(cause), "{line}");
            assert_eq!(preferences.keymap.label(Scope::Play, Action::Undo, false).unwrap(), "u");
        }
    }
}
