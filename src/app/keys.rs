//! The one table behind the keys, the legend and the help screen.

use crossterm::event::KeyCode::{
    self, Backspace, Char, Down, End, Enter, Esc, Home, Left, Right, Up,
};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use hanoi::Post;

use super::{Action, Placement};

/// A situation with its own set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Play,
    Won,
    Watch,
    Review,
    Menu,
    /// The menu's page for a new puzzle.
    Form,
    Settings,
    /// A page of the menu that lists puzzles.
    List,
    /// A page of the menu that is only read.
    Text,
    Help,
}

/// Some keys that belong together.
#[derive(Clone, Copy)]
pub struct Binding {
    keys: &'static [(KeyCode, Action)],
    /// The keys as they are shown.
    pub label: &'static str,
    /// A word for the legend, or nothing to stay out of it.
    pub legend: &'static str,
    pub help: &'static str,
}

const fn bind(
    label: &'static str,
    legend: &'static str,
    help: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { keys, label, legend, help }
}

const POSTS: Binding = bind(
    "1 2 3",
    "",
    "source, then target",
    &[
        (Char('1'), Action::Choose(Post::One)),
        (Char('2'), Action::Choose(Post::Two)),
        (Char('3'), Action::Choose(Post::Three)),
        // The same keys on a French keyboard.
        (Char('&'), Action::Choose(Post::One)),
        (Char('é'), Action::Choose(Post::Two)),
        (Char('"'), Action::Choose(Post::Three)),
    ],
);
const PUT_BACK: Binding =
    bind("Backspace", "", "put the disc back", &[(Backspace, Action::PutBack)]);
const ARROWS: &[(KeyCode, Action)] =
    &[(Left, Action::Left), (Right, Action::Right), (Up, Action::Up), (Down, Action::Down)];
const SELECT: &[(KeyCode, Action)] = &[(Char(' '), Action::Enter), (Enter, Action::Enter)];
const CURSOR: Binding = bind("arrows", "", "move the cursor", ARROWS);
const GRAB: Binding = bind("Space Enter", "", "lift and drop there", SELECT);
const UNDO: Binding = bind("u", "undo", "undo", &[(Char('u'), Action::Undo)]);
const REDO: Binding = bind("y", "", "redo", &[(Char('y'), Action::Redo)]);
const RESTART: Binding =
    bind("r", "restart", "restart this puzzle", &[(Char('r'), Action::Restart)]);
const NEW: Binding = bind("n", "new", "new puzzle", &[(Char('n'), Action::New)]);
const SIZE: Binding = bind(
    "+ -",
    "discs",
    "a disc more, or fewer",
    &[
        (Char('+'), Action::MoreDiscs),
        (Char('='), Action::MoreDiscs),
        (Char('-'), Action::FewerDiscs),
    ],
);
const CLASSIC: Binding = bind("c", "", "classic or random start", &[(Char('c'), Action::Classic)]);
const HELP: Binding = bind("?", "help", "this help", &[(Char('?'), Action::Help)]);
const QUIT: Binding = bind(
    "Esc",
    "quit",
    "quit (or q twice)",
    &[(Esc, Action::Quit), (Char('q'), Action::AskToQuit)],
);
const HINT: Binding = bind("h", "hint", "hint, with its reason", &[(Char('h'), Action::Hint)]);
const TOWER: Binding = bind("t", "", "lift the source's tower", &[(Char('t'), Action::Tower)]);
const SOLVE: Binding = bind("s", "solve", "watch the solver", &[(Char('s'), Action::Solver)]);
const MAP: Binding =
    bind("m", "map", "map of all positions", &[(Char('m'), Action::Map(Placement::Instead))]);
const REVIEW: Binding = bind("v", "review", "review this game", &[(Char('v'), Action::Review)]);
const PAUSE: Binding = bind("Space", "pause", "pause, or play on", SELECT);
const STEP: Binding = bind("← →", "step", "a step back, or forward", ARROWS);
const SPEED: Binding = bind(
    "[ ]",
    "speed",
    "slower, or faster",
    &[(Char('['), Action::Slower), (Char(']'), Action::Faster)],
);
const ENDS: Binding =
    bind("Home End", "jump", "jump to either end", &[(Home, Action::First), (End, Action::Last)]);
const TAKE_OVER: Binding = Binding { legend: "take over", help: "play on yourself", ..SOLVE };
const MISTAKES: Binding = bind(
    "↑ ↓",
    "mistakes",
    "last or next mistake",
    &[(Char('['), Action::Up), (Char(']'), Action::Down)],
);
const BRANCH: Binding =
    bind("Enter", "play from here", "new game from here", &[(Enter, Action::Enter)]);
const CLOSE_REVIEW: Binding = bind(
    "Esc",
    "close",
    "close the review",
    &[(Esc, Action::Close), (Char('q'), Action::Close), (Char('v'), Action::Close)],
);
const SCROLL: Binding = bind("↑ ↓", "", "scroll", ARROWS);
const CLOSE_HELP: Binding = bind(
    "Esc",
    "close",
    "close the help",
    &[
        (Esc, Action::Close),
        (Char('q'), Action::Close),
        (Char('?'), Action::Close),
        (Char(' '), Action::Close),
        (Enter, Action::Close),
    ],
);

const MENU: Binding = bind("o", "menu", "menu, daily and records", &[(Char('o'), Action::Menu)]);
const CHOOSE: Binding = bind("↑ ↓", "choose", "", ARROWS);
const CHANGE: Binding = bind("← →", "change", "", &[]);
const OPEN: Binding =
    bind("Enter", "open", "", &[(Enter, Action::Enter), (Char(' '), Action::Enter)]);
const NUMBERS: Binding = bind(
    "1-6",
    "",
    "",
    &[
        (Char('1'), Action::Pick(0)),
        (Char('2'), Action::Pick(1)),
        (Char('3'), Action::Pick(2)),
        (Char('4'), Action::Pick(3)),
        (Char('5'), Action::Pick(4)),
        (Char('6'), Action::Pick(5)),
    ],
);
const BACK: Binding = bind(
    "Esc",
    "back",
    "",
    &[(Esc, Action::Close), (Char('q'), Action::Close), (Backspace, Action::Close)],
);

const fn unlisted(binding: Binding) -> Binding {
    named(binding, "")
}

const fn named(binding: Binding, legend: &'static str) -> Binding {
    Binding { legend, ..binding }
}

impl Binding {
    /// What a click on it in the legend means. Keys that do different things have no one meaning.
    pub fn clicked(&self) -> Option<Action> {
        self.keys.first().map(|&(_, action)| action).filter(|_| !self.label.contains(' '))
    }
}

const PLAY: &[Binding] = &[
    POSTS,
    PUT_BACK,
    CURSOR,
    GRAB,
    TOWER,
    UNDO,
    REDO,
    unlisted(RESTART),
    HINT,
    NEW,
    MENU,
    MAP,
    SOLVE,
    SIZE,
    CLASSIC,
    unlisted(REVIEW),
    HELP,
    QUIT,
];
const WON: &[Binding] =
    &[NEW, REVIEW, MENU, SIZE, RESTART, CLASSIC, unlisted(MAP), unlisted(UNDO), HELP, QUIT];
const WATCH: &[Binding] = &[
    PAUSE,
    STEP,
    SPEED,
    TAKE_OVER,
    ENDS,
    unlisted(UNDO),
    unlisted(NEW),
    unlisted(SIZE),
    CLASSIC,
    unlisted(MAP),
    unlisted(REVIEW),
    unlisted(MENU),
    HELP,
    QUIT,
];
const IN_MENU: &[Binding] = &[CHOOSE, OPEN, NUMBERS, unlisted(ENDS), unlisted(MENU), BACK];
const IN_FORM: &[Binding] =
    &[CHOOSE, CHANGE, named(OPEN, "deal"), unlisted(ENDS), unlisted(MENU), BACK];
const IN_SETTINGS: &[Binding] =
    &[CHOOSE, CHANGE, unlisted(OPEN), unlisted(ENDS), unlisted(MENU), BACK];
const IN_LIST: &[Binding] = &[CHOOSE, named(OPEN, "play"), unlisted(ENDS), unlisted(MENU), BACK];
const IN_TEXT: &[Binding] = &[named(SCROLL, "scroll"), unlisted(ENDS), unlisted(MENU), BACK];
const IN_REVIEW: &[Binding] = &[
    STEP,
    MISTAKES,
    BRANCH,
    Binding { legend: "map/chart", help: "map, or a hidden chart", ..MAP },
    ENDS,
    HELP,
    CLOSE_REVIEW,
];

impl Context {
    /// The keys that apply, most useful first, but with help and the way out last.
    pub fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Play => PLAY,
            Self::Won => WON,
            Self::Watch => WATCH,
            Self::Review => IN_REVIEW,
            Self::Menu => IN_MENU,
            Self::Form => IN_FORM,
            Self::Settings => IN_SETTINGS,
            Self::List => IN_LIST,
            Self::Text => IN_TEXT,
            Self::Help => &[SCROLL, CLOSE_HELP],
        }
    }

    /// What a key means here.
    pub fn action(self, key: KeyEvent) -> Option<Action> {
        if key.kind != KeyEventKind::Press {
            return None;
        }
        let code = match key.code {
            Char(letter) => Char(letter.to_lowercase().next().unwrap_or(letter)),
            code => code,
        };
        let code = match (key.modifiers - KeyModifiers::SHIFT, code) {
            (KeyModifiers::CONTROL, Char('c')) => return Some(Action::Quit),
            (KeyModifiers::CONTROL, Char('z')) => return Some(Action::Suspend),
            (KeyModifiers::CONTROL, Char('l')) => return Some(Action::Redraw),
            // A line feed and byte 8 arrive as these chords.
            (KeyModifiers::CONTROL, Char('j')) => Enter,
            (KeyModifiers::CONTROL, Char('h')) => Backspace,
            // Esc quickly followed by a key arrives as Alt and that key. That may close something,
            // but is too easily an accident to quit on.
            (KeyModifiers::ALT, _) => return self.lookup(Esc).filter(|&esc| esc == Action::Close),
            (KeyModifiers::CONTROL, _) => return Some(Action::Unbound),
            _ => code,
        };
        Some(self.lookup(code).unwrap_or(Action::Unbound))
    }

    fn lookup(self, code: KeyCode) -> Option<Action> {
        let mut keys = self.bindings().iter().flat_map(|binding| binding.keys);
        keys.find(|(key, _)| *key == code).map(|&(_, action)| action)
    }
}
