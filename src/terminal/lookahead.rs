//! Holds back the keys whose meaning depends on what follows them.
//!
//! crossterm reports Esc whenever a read ends on that byte, so the rest of an arrow that a slow
//! link has split arrives as ordinary characters.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// How long a held-back key waits for the next event. It is too short for a player to notice, or to
/// press two keys in.
const KEY_GAP: Duration = Duration::from_millis(50);
/// How long to wait for the rest of an escape sequence that has clearly begun. It can be longer
/// than `KEY_GAP`, since this wait delays no real key press.
const SEQUENCE_GAP: Duration = Duration::from_millis(250);
const CTRL_Z: KeyEvent = KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL);

/// The input that is being held back until the next event, or a timeout, shows what it means.
#[derive(Default)]
pub enum Lookahead {
    #[default]
    Nothing,
    Esc,
    /// Two Escs in a row. The Option key of a Mac puts a second Esc before an arrow's sequence.
    TwoEscs,
    /// The characters read so far of an unfinished escape sequence, without its Esc.
    Sequence(String),
    /// A paste whose opening sequence was split. Its text arrives as key presses, which are
    /// dropped.
    Paste,
    /// Ctrl-Z was pressed. Keys that follow in the same burst are dropped, as a terminal outside
    /// raw mode would drop them.
    CtrlZ,
}

impl Lookahead {
    /// How long to wait for the next event before calling [`Self::release`], or `None` if nothing
    /// is held back.
    pub fn timeout(&self) -> Option<Duration> {
        match self {
            Self::Nothing => None,
            Self::Sequence(_) => Some(SEQUENCE_GAP),
            Self::Esc | Self::TwoEscs | Self::Paste | Self::CtrlZ => Some(KEY_GAP),
        }
    }

    /// Stops waiting, and returns the held-back keys as ordinary key presses. An unfinished
    /// sequence is dropped.
    pub fn release(&mut self) -> Vec<Event> {
        match mem::take(self) {
            Self::Esc => vec![press(KeyCode::Esc)],
            Self::TwoEscs => vec![press(KeyCode::Esc); 2],
            Self::CtrlZ => vec![Event::Key(CTRL_Z)],
            Self::Nothing | Self::Sequence(_) | Self::Paste => Vec::new(),
        }
    }

    /// Takes the next `event` from the terminal, and returns the events whose meaning is now known.
    pub fn push(&mut self, event: Event) -> Vec<Event> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => self.push_key(as_arrow(key)),
            Event::Mouse(_) => self.release().into_iter().chain([event]).collect(),
            _ => vec![event],
        }
    }

    fn push_key(&mut self, key: KeyEvent) -> Vec<Event> {
        use KeyCode::{Down, Esc, Left, Right, Up};
        let character = key.code.as_char().filter(|_| KeyModifiers::SHIFT.contains(key.modifiers));
        let (held, settled) = match (&*self, key.code, character) {
            (Self::Paste | Self::CtrlZ, ..) => return Vec::new(),
            (Self::Esc, _, Some('b')) => (Self::Nothing, vec![press(Left)]),
            (Self::Esc, _, Some('f')) => (Self::Nothing, vec![press(Right)]),
            (Self::Esc, Esc, _) => (Self::TwoEscs, Vec::new()),
            (Self::TwoEscs, Esc, _) => (Self::TwoEscs, vec![press(Esc)]),
            (Self::Esc, Up | Down | Left | Right, _) => (Self::Nothing, vec![Event::Key(key)]),
            (Self::Esc | Self::TwoEscs, _, Some(first @ ('[' | 'O'))) => {
                (Self::Sequence(first.into()), Vec::new())
            }
            (Self::Sequence(begun), _, Some(next)) => Self::extend(format!("{begun}{next}")),
            (_, Esc, _) => (Self::Esc, self.release()),
            _ if key == CTRL_Z => (Self::CtrlZ, self.release()),
            _ => (Self::Nothing, self.release().into_iter().chain([Event::Key(key)]).collect()),
        };
        *self = held;
        settled
    }

    /// Interprets `sequence`, the characters read so far after an Esc. Returns the next state, and
    /// the key press if the sequence is complete and stands for an arrow, Home or End.
    fn extend(sequence: String) -> (Self, Vec<Event>) {
        let key = match sequence.as_bytes() {
            b"[200~" => return (Self::Paste, Vec::new()),
            // An old mouse report has three characters of any kind, and a function key of the
            // Linux console has one.
            [b'[', b'M', _, _, _, ..] | [b'[', b'[', _, ..] => None,
            // Digits and punctuation are the parameters of any other sequence.
            [b'[', b'M' | b'[', ..] | [.., b' '..=b'?'] => {
                return (Self::Sequence(sequence), Vec::new());
            }
            [.., b'A'] => Some(KeyCode::Up),
            [.., b'B'] => Some(KeyCode::Down),
            [.., b'C'] => Some(KeyCode::Right),
            [.., b'D'] => Some(KeyCode::Left),
            [.., b'H'] | b"[1~" => Some(KeyCode::Home),
            [.., b'F'] | b"[4~" => Some(KeyCode::End),
            _ => None,
        };
        (Self::Nothing, key.map(press).into_iter().collect())
    }
}

/// Turns Alt-b and Alt-f into ← and →, and returns any other key unchanged. The terminals of a Mac
/// send Option with ← or → as Esc and `b` or `f`, which move by a word in a shell. Read together,
/// those bytes are reported as Alt with the letter.
fn as_arrow(key: KeyEvent) -> KeyEvent {
    match (key.modifiers, key.code) {
        (KeyModifiers::ALT, KeyCode::Char('b')) => KeyCode::Left.into(),
        (KeyModifiers::ALT, KeyCode::Char('f')) => KeyCode::Right.into(),
        _ => key,
    }
}

fn press(code: KeyCode) -> Event {
    Event::Key(code.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::{Char, Down, End, Esc, Home, Left, Right, Up};

    /// The event that crossterm reports when it reads `character` on its own.
    fn event(character: char) -> Event {
        match character {
            '\x1b' => press(Esc),
            '\x03' => Event::Key(KeyEvent::new(Char('c'), KeyModifiers::CONTROL)),
            '\x1a' => Event::Key(CTRL_Z),
            '↑' => press(Up),
            'A'..='Z' => Event::Key(KeyEvent::new(Char(character), KeyModifiers::SHIFT)),
            _ => press(Char(character)),
        }
    }

    /// The keys that `Lookahead` reports for the characters of `burst`, followed by a timeout.
    fn keys(burst: &str) -> Vec<KeyCode> {
        let mut lookahead = Lookahead::default();
        let mut events: Vec<_> = burst.chars().flat_map(|key| lookahead.push(event(key))).collect();
        events.extend(lookahead.release());
        assert_eq!(lookahead.timeout(), None, "an idle reader sets no timer");
        events.iter().map(|event| event.as_key_event().unwrap().code).collect()
    }

    #[test]
    fn a_split_key_is_put_together() {
        assert_eq!(keys("\x1b[A\x1bOB\x1b[1;5C\x1b\x1b[D\x1b↑"), [Up, Down, Right, Left, Up]);
        assert_eq!(keys("\x1b[H\x1b[1~\x1bOF\x1b[4~"), [Home, Home, End, End]);
        assert_eq!(keys("\x1bb\x1bfbf"), [Left, Right, Char('b'), Char('f')]);
    }

    #[test]
    fn any_other_sequence_is_dropped_up_to_its_end() {
        for sequence in ["[<0;12;3M", "[M 1A", "[[A", "[15~", "OP"] {
            assert_eq!(keys(&format!("\x1b{sequence}2")), [Char('2')], "{sequence}");
        }
        assert_eq!(keys("\x1b[200~12qq"), []);
    }

    #[test]
    fn an_unfinished_sequence_neither_quits_nor_swallows_ctrl_c() {
        assert_eq!(keys("\x1b[1"), []);
        assert_eq!(keys("\x1b[1\x03"), [Char('c')]);
    }

    #[test]
    fn real_escs_all_count_and_keep_their_order() {
        assert_eq!(keys("\x1b\x1b\x1b"), [Esc; 3]);
        assert_eq!(keys("[\x1b1\x1b\x1a"), [Char('['), Esc, Char('1'), Esc, Char('z')]);
    }

    #[test]
    fn a_resize_in_the_gap_does_not_part_an_arrow() {
        let mut lookahead = Lookahead::default();
        let events = [event('\x1b'), Event::Resize(9, 9), event('['), event('A')];
        let settled = events.map(|event| lookahead.push(event)).concat();
        assert_eq!(settled, [Event::Resize(9, 9), press(Up)]);
    }
}
