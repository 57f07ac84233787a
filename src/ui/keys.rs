//! The names of the keys that apply on a screen.

use hanoi::Post;

use super::Charset;
use crate::app::Action;
use crate::input::{Keymap, Scope};

/// Looks up the names of the keys that apply in one scope.
#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub keymap: &'a Keymap,
    pub scope: Scope,
    pub charset: Charset,
}

impl Keys<'_> {
    /// The label of the key for `action`, or `None` if the action has no key.
    pub fn label(self, action: Action) -> Option<String> {
        self.keymap.label(self.scope, action, self.charset != Charset::Unicode)
    }

    /// The label of the key for `action`, for use in a sentence. It is `(no key)` if there is none.
    pub fn name(self, action: Action) -> String {
        self.label(action).unwrap_or_else(|| "(no key)".to_owned())
    }

    pub fn post(self, post: Post) -> String {
        self.name(Action::choose(post))
    }

    /// The key that answers a question about the function with `number`, from 0 to 3.
    pub fn number(self, number: u8) -> String {
        self.name(Action::answer(number))
    }

    /// The keys of the three posts as a phrase, such as `1, 2 or 3`.
    pub fn any_post(self) -> String {
        let [one, two, three] = Post::ALL.map(|post| self.post(post));
        format!("{one}, {two} or {three}")
    }
}
