//! Turns the terminal's events into actions.

mod bindings;
mod key_names;
mod keymap;
mod mouse;
mod scope;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

pub use key_names::{label as key_label, narrow};
pub use keymap::{Keymap, action_name};
pub use mouse::{Shown, Targets};
pub use scope::Scope;

use crate::app::screens::Screen;
use crate::app::{Action, App, AppAction, Direction, MapVisibility};

#[cfg(test)]
pub fn action_names() -> impl Iterator<Item = &'static str> {
    bindings::names().map(|(name, _)| name)
}

/// Passes an event to the app. `targets` are those of the latest frame.
pub fn handle_event(event: &Event, app: &mut App, keymap: &Keymap, targets: &Targets) {
    // Input can come faster than frames. What was drawn of a screen that has gone says nothing
    // about the one on show, so a click on it does nothing.
    let targets = Some(targets).filter(|targets| targets.shown == Some(Shown::by(app)));
    match *event {
        Event::Key(key) if key.kind == KeyEventKind::Press => handle_key(key, app, keymap, targets),
        Event::Mouse(mouse) => {
            if let Some(action) = targets.and_then(|targets| targets.action(mouse, Scope::of(app)))
            {
                app.update(adapt_to_frame(action, app, targets));
            }
        }
        _ => {}
    }
}

fn handle_key(key: KeyEvent, app: &mut App, keymap: &Keymap, mut targets: Option<&Targets>) {
    // Esc quickly followed by a key arrives as Alt and that key. That may close a screen, but is
    // too easily an accident to quit on. An arrow or the like has Alt only if that was held down.
    let is_typed =
        matches!(key.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Backspace | KeyCode::Tab);
    if is_typed && key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT {
        let closes = keymap.lookup(Scope::of(app), KeyCode::Esc) == Some(Action::Close);
        if !closes || app.screen_beneath().is_none() {
            return;
        }
        app.update(Action::Close);
        targets = None;
    }
    let action = keymap.action(Scope::of(app), key);
    app.update(adapt_to_frame(action, app, targets));
}

/// Completes an action whose effect depends on how much room the window has.
fn adapt_to_frame(action: Action, app: &App, targets: Option<&Targets>) -> Action {
    let has_map = targets.is_some_and(|targets| targets.has_map);
    if action == Action::App(AppAction::Map)
        && has_map
        && app.shared().map == MapVisibility::BesideBoard
    {
        return Action::App(AppAction::HideMap);
    }
    let scroll = match app.screen() {
        Screen::Help(page) => page.scroll,
        Screen::Records(page) => page.scroll,
        _ => return action,
    };
    // A page that has not been drawn yet has no known end.
    let last = targets.and_then(|targets| targets.last_scroll).unwrap_or(u16::MAX);
    match action {
        Action::Select(Direction::Backwards) => {
            Action::ScrollTo(scroll.min(last).saturating_sub(1))
        }
        Action::Select(Direction::Forwards) => Action::ScrollTo(scroll.saturating_add(1).min(last)),
        Action::Jump(Direction::Backwards) => Action::ScrollTo(0),
        Action::Jump(Direction::Forwards) => Action::ScrollTo(last),
        _ => action,
    }
}
