//! Gives keys and the mouse their meaning, which for some depends on what is drawn where.

use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use hanoi::Post;
use ratatui::layout::{Alignment, Position, Rect};

use super::geometry::Geometry;
use super::legend::Legend;
use super::menu::MenuView;
use super::{Layout, help};
use crate::app::menu::Page;
use crate::app::{Action, App, Mode, Point, Pointer};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

/// Passes one event of the terminal to the app, as the actions that it stands for.
pub fn handle(app: &mut App, window: Rect, event: &Event) {
    let action = match *event {
        Event::Key(key) => app.context(app.mode()).action(key),
        Event::Mouse(mouse) => pointed(app, window, mouse),
        _ => None,
    };
    let Some(action) = action else { return };
    app.update(fitted(app, window, action));
    // The chord was Esc and then another key, which is still to be answered.
    if let Event::Key(key @ KeyEvent { modifiers, .. }) = *event
        && modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
    {
        handle(app, window, &Event::Key(KeyEvent { modifiers: KeyModifiers::NONE, ..key }));
    }
}

/// Completes an action whose effect depends on the size of the window.
fn fitted(app: &App, window: Rect, action: Action) -> Action {
    let scrolled = |from: u16, last: u16| {
        let step = match action {
            Action::First => i16::MIN,
            Action::Up => -1,
            Action::Down => 1,
            _ => i16::MAX,
        };
        Action::Scroll(last.min(from).saturating_add_signed(step).min(last))
    };
    match (app.mode(), action) {
        (Mode::Help { beneath, scroll }, Action::Up | Action::Down) => {
            scrolled(*scroll, help::last_scroll(app.context(beneath), window))
        }
        (Mode::Menu(menu), Action::Up | Action::Down | Action::First | Action::Last)
            if menu.page == Page::Records =>
        {
            scrolled(menu.cursor as u16, MenuView::new(app, menu, window).last_scroll())
        }
        (_, Action::Map(_)) => {
            Layout::new(app, window).map_or(action, |layout| Action::Map(layout.stage.placement))
        }
        _ => action,
    }
}

fn pointed(app: &App, window: Rect, mouse: MouseEvent) -> Option<Action> {
    let at = Position::new(mouse.column, mouse.row);
    let legend = Legend { context: app.context(app.mode()), alignment: Alignment::Left };
    let layout = Layout::new(app, window).ok();
    let on_legend = layout.as_ref().and_then(|layout| legend.clicked(layout.legend, at));
    match (app.mode(), mouse.kind) {
        (Mode::Menu(menu), CLICK) => MenuView::new(app, menu, window).clicked(at),
        (Mode::Menu(_) | Mode::Help { .. }, MouseEventKind::Down(_)) => Some(Action::Close),
        (_, CLICK) if on_legend.is_some() => on_legend,
        (Mode::Play, kind) => on_board(app, layout?.stage.board?, at, kind).map(Action::Pointer),
        (_, MouseEventKind::ScrollUp) => Some(Action::Up),
        (_, MouseEventKind::ScrollDown) => Some(Action::Down),

        _ => None,
    }
}

fn on_board(app: &App, board: Rect, at: Position, kind: MouseEventKind) -> Option<Pointer> {
    let geometry = Geometry::new(board, app.table().game().puzzle().goal());
    // A post's column reaches to the top of the window.
    let post = Post::ALL
        .into_iter()
        .find(|&post| geometry.column_of(post).contains(Position { y: at.y.max(board.y), ..at }));
    match kind {
        CLICK => Some(Pointer::Press(post)),
        MouseEventKind::Down(_) => Some(Pointer::Press(None)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Pointer::Drag(Point { x: at.x, y: at.y })),
        MouseEventKind::Up(MouseButton::Left) => Some(Pointer::Release(post)),
        _ => None,
    }
}
