//! The meaning of the mouse, which depends on what was drawn where.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use hanoi::{Disc, Post};
use ratatui::layout::{Position, Rect};

use super::Scope;
use crate::app::{Action, App, Direction, HandAction, Point, Pointer};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

/// The clickable areas of a frame, and the other facts about it that input depends on.
#[derive(Clone, Debug, Default)]
pub struct Targets {
    /// Which screen the frame showed.
    pub shown: Option<ShownScreen>,
    /// The action of a click in each area. If two areas overlap, the first one wins.
    pub buttons: Vec<(Rect, Action)>,
    /// The area that belongs to each post, or `None` if the board is not shown.
    pub posts: Option<[Rect; 3]>,
    /// The area of each disc. It is empty on a screen where a tower cannot be dragged.
    pub discs: Vec<(Rect, Disc)>,
    /// The area of the box around the menu or the help, if one is shown. A click outside it closes
    /// that screen.
    pub panel: Option<Rect>,
    /// The largest scroll offset of the page that is shown, or `None` if the screen is not a page.
    pub last_scroll: Option<u16>,
    /// Whether the frame showed the map, or the review's chart in the map's place.
    pub has_map: bool,
    /// Whether the frame had room for only one of the function and the tree of calls.
    pub can_swap_panels: bool,
}

/// Identifies the screen that a frame showed. The value differs for every later screen, and for a
/// phase of the same screen that has other keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownScreen {
    screen_changes: u64,
    scope: Scope,
}

impl ShownScreen {
    pub fn by(app: &App) -> Self {
        Self { screen_changes: app.screen_changes(), scope: Scope::of(app) }
    }
}

impl Targets {
    pub(super) fn action(&self, mouse: MouseEvent, scope: Scope) -> Option<Action> {
        let at = Position::new(mouse.column, mouse.row);
        let button = self.buttons.iter().find(|(area, _)| area.contains(at));
        match (mouse.kind, button, self.panel) {
            (CLICK, Some(&(_, action)), _) => Some(action),
            (CLICK, _, Some(panel)) if panel.contains(at) => None,
            (MouseEventKind::Down(_), _, Some(_)) => Some(Action::Close),
            (MouseEventKind::ScrollUp, ..) => Some(wheel(scope, Direction::Backwards)),
            (MouseEventKind::ScrollDown, ..) => Some(wheel(scope, Direction::Forwards)),
            (kind, ..) => self.pointer(kind, at).map(HandAction::Pointer).map(Action::Hand),
        }
    }

    fn pointer(&self, kind: MouseEventKind, at: Position) -> Option<Pointer> {
        let posts = self.posts?;
        let post = Post::ALL.into_iter().find(|&post| posts[post].contains(at));
        match kind {
            CLICK => {
                let disc = self.discs.iter().find(|(area, _)| area.contains(at));
                Some(Pointer::Press(post, disc.map(|&(_, disc)| disc)))
            }
            MouseEventKind::Down(_) => Some(Pointer::Press(None, None)),
            MouseEventKind::Drag(MouseButton::Left) => {
                Some(Pointer::Drag(Point { x: at.x, y: at.y }))
            }
            MouseEventKind::Up(MouseButton::Left) => Some(Pointer::Release(post)),
            _ => None,
        }
    }
}

fn wheel(scope: Scope, direction: Direction) -> Action {
    match scope {
        Scope::Watch { .. } | Scope::Example { .. } | Scope::Trial { .. } => {
            Action::Step(direction)
        }
        Scope::Review => Action::JumpToMistake(direction),
        _ => Action::Select(direction),
    }
}
