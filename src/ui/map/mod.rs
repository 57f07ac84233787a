//! The map: the triangle of all positions, with the player's place in it.

mod view;

use hanoi::{Position, Post, SierpinskiAddress, TernaryAddress};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::{self, Span, Text};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Context, Line};

use super::board::put;
use super::{ColorDepth, Theme};
use crate::game::History;
use view::{Dot, View};

/// How many moves of the trail, and of the way ahead, are followed. That is several times the
/// width of the largest view.
const REACH: usize = 2000;
/// Room for the longest ternary address, and a gap.
const NOTES_COLUMNS: u16 = 28;
const NOTES_ROWS: u16 = 5;

pub struct Map<'a> {
    pub history: &'a History,
    /// Whether to draw the shortest way to the goal.
    pub shows_route: bool,
    pub theme: Theme,
}

impl Widget for Map<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let position = self.history.position();
        let beside = Rect { width: area.width.saturating_sub(NOTES_COLUMNS), ..area };
        let above = Rect { height: area.height.saturating_sub(NOTES_ROWS + 1), ..area };
        let [beside, above] =
            [beside, above].map(|room| View::new(position, room, self.theme.charset));
        let (view, notes) = match (beside, above) {
            (Some(view), above) if above.is_none_or(|above| above.area.width < view.area.width) => {
                let (x, y) = (area.right() - NOTES_COLUMNS + 2, view.area.y);
                (Some(view), Rect::new(x, y, NOTES_COLUMNS, area.height))
            }
            (_, Some(view)) => {
                (Some(view), Rect { x: area.x + 2, y: view.area.bottom() + 1, ..area })
            }
            _ => (None, area),
        };
        if let Some(view) = &view {
            self.draw_triangle(view, buffer);
            self.draw_marks(view, area, buffer);
        }
        self.draw_notes(view.as_ref(), notes.intersection(area), buffer);
    }
}

impl Map<'_> {
    /// The markers of the trail and of the way. Dots alone would need colour to tell them apart.
    fn markers(&self, view: &View) -> [Marker; 2] {
        if view.marker() == Marker::Braille && self.theme.depth != ColorDepth::None {
            [Marker::Braille; 2]
        } else {
            [Marker::Custom('*'), Marker::Custom('+')]
        }
    }

    fn draw_triangle(&self, view: &View, buffer: &mut Buffer) {
        let history = self.history;
        let [trail_marker, way_marker] = self.markers(view);
        let color = |style: Style| style.fg.unwrap_or_default();
        let (x_bounds, y_bounds) = view.bounds();
        let canvas = Canvas::default().marker(view.marker()).x_bounds(x_bounds).y_bounds(y_bounds);
        let paint = |context: &mut Context| {
            view.for_each_edge(&mut |from, to| join(context, from, to, color(self.theme.quiet())));
            context.marker(trail_marker);
            follow(context, view, history.trail(), color(self.theme.caution()));
            if self.shows_route {
                let route = history.puzzle().route_from(history.position());
                let ahead = route.moves().scan(history.position(), |position, step| {
                    position.make_move(step.from, step.to).ok().map(|_| *position)
                });
                let way = [history.position()].into_iter().chain(ahead);
                context.marker(way_marker);
                // A shortest way never comes back to a part that it has left.
                follow(
                    context,
                    view,
                    way.take_while(|&at| view.holds(at)),
                    color(self.theme.good()),
                );
            }
        };
        canvas.paint(paint).render(view.area, buffer);
    }

    fn draw_marks(&self, view: &View, clip: Rect, buffer: &mut Buffer) {
        let history = self.history;
        for corner in Post::ALL {
            let tower = view.corner(corner);
            let (x, y) = view.cell(tower);
            // The apex may lie across two cells, so its label stands further off.
            let x = match () {
                () if x == i32::from(view.area.x) => x - 2,
                () if y == i32::from(view.area.y) => x + 3,
                () => x + 2,
            };
            let post =
                tower.rollcall().next_back().map(|post| post.to_string()).unwrap_or_default();
            put(buffer, clip, (x, y), &post, Style::new().bold());
        }
        // A goal out of sight is marked at the corner that leads to it.
        let goal = history.puzzle().goal();
        let exits = Post::ALL.map(|corner| view.corner(corner));
        let by_way_of = |exit: &&Position| {
            history.position().distance(**exit).unwrap_or(0)
                + history.puzzle().distance_from(**exit)
        };
        let (sign, at) = match exits.iter().min_by_key(by_way_of) {
            Some(&exit) if !view.holds(goal) => ("◇", exit),
            _ => ("◆", goal),
        };
        put(buffer, clip, view.cell(at), sign, self.theme.good());
        put(buffer, clip, view.cell(history.position()), "●", self.theme.accent());
    }

    fn draw_notes(&self, view: Option<&View>, area: Rect, buffer: &mut Buffer) {
        let position = self.history.position();
        let discs = position.discs();
        let heading = match view.map(|view| view.depth) {
            Some(depth) if depth < discs => format!("Zoom {} deep: discs 1-{depth}", discs - depth),
            Some(_) => "Map of all positions".to_owned(),
            None => "No room for the map".to_owned(),
        };
        let mut notes = Text::from(heading.bold());
        let forms = [
            ("", position.to_string()),
            ("sa:", SierpinskiAddress::from(position).to_string()),
            ("ta:", TernaryAddress::from(position).to_string()),
        ];
        for (prefix, form) in forms {
            notes.push_line(vec![
                Span::styled(format!("{prefix:3}"), self.theme.quiet()),
                form.into(),
            ]);
        }
        notes.extend(view.map(|view| self.key(view)));
        notes.render(area, buffer);
    }

    fn key(&self, view: &View) -> text::Line<'static> {
        let goal = if view.holds(self.history.puzzle().goal()) { "◆ goal" } else { "◇ exit" };
        let (trail, way) = if self.markers(view)[0] == Marker::Braille {
            ("⠒ trail", "⠒ way")
        } else {
            ("* trail", "+ way")
        };
        let (way, gap) = if self.shows_route { (way, " ") } else { ("", "  ") };
        let keys = [
            ("● you", self.theme.accent()),
            (goal, self.theme.good()),
            (trail, self.theme.caution()),
            (way, self.theme.good()),
        ];
        keys.into_iter().map(|(key, style)| Span::styled(key.to_owned() + gap, style)).collect()
    }
}

fn join(context: &mut Context, from: Dot, to: Dot, color: Color) {
    context.draw(&Line::new(from.0, from.1, to.0, to.1, color));
}

/// Draws the moves between some positions, wherever both ends are in view.
fn follow(
    context: &mut Context,
    view: &View,
    positions: impl Iterator<Item = Position>,
    color: Color,
) {
    let mut previous = None;
    for position in positions.take(REACH) {
        let dot = view.holds(position).then(|| view.dot(position));
        if let (Some(from), Some(to)) = (previous, dot) {
            join(context, from, to, color);
        }
        previous = dot;
    }
}
