//! The names of the keys that apply on a screen.

use hanoi::Post;

use super::Charset;
use crate::app::Action;
use crate::input::{Keymap, Scope};

#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub keymap: &'a Keymap,
    pub scope: Scope,
    pub charset: Charset,
}

impl Keys<'_> {
    /// The key for an action, if it has one.
    pub fn label(self, action: Action) -> Option<String> {
        self.keymap.label(self.scope, action, self.charset != Charset::Unicode)
    }

    /// The same for use in a sentence.
    pub fn name(self, action: Action) -> String {
        self.label(action).unwrap_or_else(|| "(no key)".to_owned())
    }

    pub fn post(self, post: Post) -> String {
        self.name(Action::choose(post))
    }

    /// `1, 2 or 3`.
    pub fn any_post(self) -> String {
        let [one, two, three] = Post::ALL.map(|post| self.post(post));
        format!("{one}, {two} or {three}")
    }
}
