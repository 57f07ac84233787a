//! The map: the triangle of all positions, with the player's place in it.

mod notes;
#[cfg(test)]
mod tests;
mod view;

use hanoi::{Position, Post, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Context};

use super::board::canvas;
use super::miniature::Miniature;
use super::theme::{ColorDepth, Theme};
use crate::game::History;
use view::View;

/// How many moves of the trail, and of the route ahead, are followed. That is several times the
/// width of the largest view.
const REACH: usize = 2000;
/// The notes beside the triangle take this many columns, and more of a wide area.
const SIDE_COLUMNS: u16 = 33;
const WIDEST_SIDE: u16 = 60;
/// In a narrow area, the discs take this many columns beside the triangle, or the rows below it.
const DISCS_COLUMNS: u16 = 21;
const DISCS_ROWS: u16 = 6;
/// The notes give way to a triangle that they would leave narrower than this.
const NARROWEST_TRIANGLE: u16 = 17;
/// The lines run through this much of the discs' ramp. The rest is too like the route's green.
const RAMP_USED: f32 = 0.88;
const RAMP_STEPS: usize = 24;
const SAME_DISCS: &str =
    "the positions of a puzzle have the same discs, and its rules take as many";

/// The lines are coloured by their distance from the goal, as the discs are by size.
pub struct Map<'a> {
    pub history: &'a History,
    pub rules: Rules,
    /// Whether a shortest route to the goal is drawn.
    pub shows_route: bool,
    /// Whether the towers are drawn in small, since the map has taken the board's place.
    pub shows_discs: bool,
    pub theme: Theme,
}

/// One way to share the area.
struct Areas {
    view: Option<View>,
    notes: Rect,
    discs: Rect,
}

impl Widget for Map<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let Areas { view, notes, discs } = self.areas(area);
        if let Some(view) = &view {
            self.draw_triangle(view, buffer);
            self.draw_marks(view, &mut canvas::Canvas::new(area, buffer, self.theme));
        }
        self.notes(view.as_ref(), notes.width).render(notes, buffer);
        if self.shows_discs {
            let towers = Miniature::new(self.history.position(), self.theme);
            towers.goal(self.history.puzzle().goal()).render(discs, buffer);
        }
    }
}

impl Map<'_> {
    /// Puts the notes beside the triangle or below it, whichever leaves it larger.
    fn areas(&self, area: Rect) -> Areas {
        let view = |room: Rect| View::new(self.history.position(), room, self.theme.charset);
        let (fill, length) = (Constraint::Fill(1), Constraint::Length);
        let discs_rows = if self.shows_discs { DISCS_ROWS } else { 0 };
        // The discs matter more than the notes, since play goes on.
        let stacked = |area: Rect, view: Option<View>| {
            let notes_rows = notes::ROWS.min(area.height.saturating_sub(discs_rows));
            let [notes, discs] = Layout::vertical([length(notes_rows), fill]).areas(area);
            Areas { view, notes, discs }
        };

        let side = (area.width / 3).clamp(SIDE_COLUMNS, WIDEST_SIDE);
        let [room, side] = Layout::horizontal([fill, length(side)]).areas(area);
        let beside = view(room).map(|view| {
            let rows = view.area.height.max(notes::ROWS + discs_rows);
            stacked(side.centered_vertically(length(rows)), Some(view))
        });
        let under = length(notes::ROWS + discs_rows);
        let [room, under] = Layout::vertical([fill, under]).spacing(1).areas(area);
        let below = view(room).map(|view| {
            let columns = view.area.width.max(SIDE_COLUMNS);
            let under = Rect { y: view.area.bottom() + 1, ..under };
            stacked(under.centered_horizontally(length(columns)), Some(view))
        });
        let width = |areas: &Areas| areas.view.map(|view| view.area.width);
        let cramped = || {
            let discs_columns = if self.shows_discs { DISCS_COLUMNS } else { 0 };
            let [room, discs] = Layout::horizontal([fill, length(discs_columns)]).areas(area);
            view(room).map(|view| Areas { view: Some(view), notes: Rect::ZERO, discs })
        };
        let roomy = beside.into_iter().chain(below).max_by_key(width);
        let is_legible = |areas: &Areas| width(areas) >= Some(NARROWEST_TRIANGLE);
        roomy.filter(is_legible).or_else(cramped).unwrap_or_else(|| stacked(area, None))
    }

    /// The markers of the trail and of the route. Dots alone would need colour to tell them apart.
    fn markers(&self, view: &View) -> [Marker; 2] {
        if view.marker() == Marker::Braille && self.theme.depth != ColorDepth::None {
            [Marker::Braille; 2]
        } else {
            [Marker::Custom('*'), Marker::Custom('+')]
        }
    }

    /// The trail has the colour of the terminal's text, unless the lines have it too.
    fn trail_style(&self) -> Style {
        if self.theme.depth == ColorDepth::Sixteen { self.theme.caution() } else { Style::new() }
    }

    fn draw_triangle(&self, view: &View, buffer: &mut Buffer) {
        let [trail_marker, route_marker] = self.markers(view);
        let color = |style: Style| style.fg.unwrap_or_default();
        let (x_bounds, y_bounds) = view.bounds();
        let canvas = Canvas::default().marker(view.marker()).x_bounds(x_bounds).y_bounds(y_bounds);
        let paint = |context: &mut Context| {
            self.draw_lines(view, context);
            context.marker(trail_marker);
            follow(context, view, self.history.trail(), color(self.trail_style()));
            if self.shows_route {
                let start = self.history.position();
                let route =
                    self.rules.route(start, self.history.puzzle().goal()).expect(SAME_DISCS);
                let ahead = route.moves().scan(start, |position, step| {
                    position.make_move(step.from, step.to).ok().map(|_| *position)
                });
                let positions = [start].into_iter().chain(ahead).take_while(|&at| view.holds(at));
                context.marker(route_marker);
                follow(context, view, positions, color(self.theme.good()));
            }
        };
        canvas.paint(paint).render(view.area, buffer);
    }

    /// Draws every move that the rules allow in one direction or both.
    fn draw_lines(&self, view: &View, context: &mut Context) {
        let target = view.small_discs(self.target(view));
        let mut lines = Vec::new();
        view.for_each_edge(&mut |edge| {
            let [one, other] = edge.posts;
            if self.rules.allows(one, other) || self.rules.allows(other, one) {
                lines.push((edge.ends, self.distance(edge.small_discs, target)));
            }
        });
        let furthest = lines.iter().map(|&(_, distance)| distance).max().unwrap_or(0);
        let colors: [Color; RAMP_STEPS] = std::array::from_fn(|step| {
            self.theme.ramp(RAMP_USED * step as f32 / RAMP_STEPS as f32)
        });
        for (ends, distance) in lines {
            let step = distance * RAMP_STEPS as u128 / (furthest + 1);
            view.join(context, ends, colors[step as usize]);
        }
    }

    /// The goal, or if that is out of sight, the corner by which a shortest route leaves for it.
    fn target(&self, view: &View) -> Position {
        let (position, goal) = (self.history.position(), self.history.puzzle().goal());
        if view.holds(goal) {
            return goal;
        }
        let by_way_of = |&exit: &Position| {
            let onward = self.distance(exit, goal);
            // A route may pass one corner on its way to the one that it leaves by.
            (self.distance(position, exit).saturating_add(onward), onward)
        };
        let exits = Post::ALL.map(|corner| view.corner(corner));
        exits.into_iter().min_by_key(by_way_of).unwrap_or(goal)
    }

    fn distance(&self, from: Position, to: Position) -> u128 {
        self.rules.distance(from, to).expect(SAME_DISCS)
    }

    fn draw_marks(&self, view: &View, canvas: &mut canvas::Canvas) {
        for corner in Post::ALL {
            let (x, y) = view.cell(view.corner(corner));
            let offset = if x == i32::from(view.area.x) {
                -2
            } else if y == i32::from(view.area.y) {
                // The apex may lie across two cells, so its label stands further off.
                3
            } else {
                2
            };
            canvas.write(x + offset, y, &view.tower_in(corner).to_string(), Style::new().bold());
        }
        let (x, y) = view.cell(self.target(view));
        let sign = if view.holds(self.history.puzzle().goal()) { "◆" } else { "◇" };
        canvas.write(x, y, sign, self.theme.good());
        let (x, y) = view.cell(self.history.position());
        canvas.write(x, y, "●", Style::new().bold());
    }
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
            view.join(context, [from, to], color);
        }
        previous = dot;
    }
}
