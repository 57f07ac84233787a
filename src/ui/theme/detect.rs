//! Tells what a terminal can show from the system and the environment alone.

use super::{Charset, ColorDepth};

/// The kind of operating system. macOS is a Unix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Unix,
    Windows,
}

impl System {
    pub const CURRENT: Self = if cfg!(windows) { Self::Windows } else { Self::Unix };
}

impl ColorDepth {
    /// Detects how many colours the terminal has. `variable` looks up an environment variable. If
    /// `forced`, colour is used even where `NO_COLOR` or a monochrome `TERM` would turn it off.
    pub fn detect(system: System, variable: impl Fn(&str) -> Option<String>, forced: bool) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_mono = term.starts_with("vt") && !term.starts_with("vte")
            || term == "dumb"
            || ["-m", "-mono"].iter().any(|end| term.ends_with(end));
        let is_basic = ["linux", "ansi", "cons25"].iter().any(|name| term.starts_with(name))
            || ["-color", "-8color", "-16color"].iter().any(|end| term.ends_with(end));
        let claims_rgb = matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        // Windows's terminals have true colour but never say so. Under WSL, only WT_SESSION reveals
        // such a terminal.
        let is_windows_terminal = system == System::Windows || variable("WT_SESSION").is_some();
        // GNU screen passes the variables on, but drops the colours that they promise.
        let passes_rgb = variable("STY").is_none();
        if !forced && (is_mono || variable("NO_COLOR").is_some()) {
            Self::None
        } else if claims_rgb && passes_rgb {
            Self::True
        } else if is_mono || is_basic {
            Self::Sixteen
        } else if is_windows_terminal && passes_rgb {
            Self::True
        } else {
            Self::Indexed
        }
    }
}

impl Charset {
    /// Detects which characters the locale and the terminal's fonts allow. `variable` looks up an
    /// environment variable.
    pub fn detect(system: System, variable: impl Fn(&str) -> Option<String>) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        // Windows has no such variables, and its console takes Unicode regardless.
        let is_utf8 = locale.map_or(system == System::Windows, |name| is_utf8(&name));
        // The classic console is the one terminal of Windows that never gives its name.
        let is_named =
            ["WT_SESSION", "TERM_PROGRAM", "TERM"].iter().any(|name| variable(name).is_some());
        let is_linux_console = variable("TERM").is_some_and(|term| term.starts_with("linux"));
        if !is_utf8 {
            Self::Ascii
        } else if is_linux_console || (system == System::Windows && !is_named) {
            Self::Console
        } else {
            Self::Unicode
        }
    }
}

/// Whether a locale has UTF-8 as its character set. One that names no set, such as `en_IN`, has
/// UTF-8, except for `C`, `POSIX` and the old locales of the euro.
fn is_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, charset)) => charset.to_ascii_lowercase().replace('-', "").starts_with("utf8"),
        None => !matches!(locale, "C" | "POSIX") && !locale.ends_with("@euro"),
    }
}

#[cfg(test)]
mod tests {
    use super::Charset::{Ascii, Console, Unicode};
    use super::ColorDepth::{Indexed, Sixteen, True};
    use super::System::{Unix, Windows};
    use super::*;

    fn environment(text: &str) -> impl Fn(&str) -> Option<String> {
        move |name| {
            let prefix = format!("{name}=");
            text.split(' ').find_map(|pair| pair.strip_prefix(&prefix).map(String::from))
        }
    }

    fn detected(system: System, variables: &str) -> (ColorDepth, Charset) {
        let depth = ColorDepth::detect(system, environment(variables), false);
        (depth, Charset::detect(system, environment(variables)))
    }

    #[test]
    fn each_terminal_of_windows_gets_what_it_can_show() {
        assert_eq!(detected(Windows, ""), (True, Console));
        assert_eq!(detected(Windows, "LANG=en_US.UTF-8"), (True, Console));
        assert_eq!(detected(Windows, "WT_SESSION=1"), (True, Unicode));
        assert_eq!(detected(Windows, "TERM_PROGRAM=vscode"), (True, Unicode));
        assert_eq!(detected(Windows, "TERM=xterm LANG=en_US.UTF-8"), (True, Unicode));
        assert_eq!(detected(Windows, "TERM=ansi LANG=C"), (Sixteen, Ascii));
        assert_eq!(detected(Windows, "NO_COLOR=1"), (ColorDepth::None, Console));
    }

    #[test]
    fn wsl_gets_true_colour_outside_gnu_screen() {
        assert_eq!(detected(Unix, "WT_SESSION=1 TERM=xterm LANG=C.UTF-8"), (True, Unicode));
        assert_eq!(detected(Unix, "WT_SESSION=1 STY=1.pts-0 LANG=C.UTF-8"), (Indexed, Unicode));
    }

    #[test]
    fn each_terminal_of_a_mac_gets_what_it_can_show() {
        let apple = "TERM=xterm-256color TERM_PROGRAM=Apple_Terminal LC_CTYPE=UTF-8";
        assert_eq!(detected(Unix, apple), (Indexed, Unicode));
        let iterm = "TERM=xterm-256color COLORTERM=truecolor LANG=en_US.UTF-8";
        assert_eq!(detected(Unix, iterm), (True, Unicode));
    }

    #[test]
    fn the_environment_chooses_the_depth() {
        for (variables, forced, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", false, True),
            ("TERM=xterm-256color COLORTERM=yes", false, Indexed),
            ("TERM=screen COLORTERM=truecolor STY=1.pts-0", false, Indexed),
            ("TERM=vte-256color", false, Indexed),
            ("TERM=linux", false, Sixteen),
            ("TERM=xterm-16color", false, Sixteen),
            ("TERM=vt100", false, ColorDepth::None),
            ("TERM=vt100", true, Sixteen),
            ("COLORTERM=24bit NO_COLOR=1", false, ColorDepth::None),
            ("COLORTERM=24bit NO_COLOR=1", true, True),
        ] {
            let found = ColorDepth::detect(Unix, environment(variables), forced);
            assert_eq!(found, depth, "{variables}");
        }
    }

    #[test]
    fn the_locale_chooses_the_characters() {
        for (variables, charset) in [
            ("", Ascii),
            ("LANG=en_GB.UTF-8", Unicode),
            ("LC_CTYPE=C.utf8 LANG=C", Unicode),
            ("LC_ALL=C LANG=en_GB.UTF-8", Ascii),
            ("LANG=en_IN", Unicode),
            ("LANG=sr_RS@latin", Unicode),
            ("LANG=POSIX", Ascii),
            ("LANG=de_DE@euro", Ascii),
            ("LANG=de_DE.ISO-8859-1", Ascii),
            ("LANG=C.UTF-8 TERM=linux", Console),
        ] {
            assert_eq!(detected(Unix, variables).1, charset, "{variables}");
        }
    }
}
