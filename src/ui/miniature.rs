//! The toy in small, for the menus, the map and the farewell.

use hanoi::{Disc, Position, Post};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::board::brush::{Brush, CELL, HALF};
use super::board::disc::DiscShape;
use super::board::tallest_stack;
use super::board::wood::{self, Base};
use super::theme::{Paint, Theme};

/// Half the width of disc 1 where there is room for its number, and the most by which each
/// further disc reaches beyond the last, in eighths of a column.
const SMALLEST_REACH: i32 = CELL + HALF;
const LARGEST_GROWTH: i32 = CELL + HALF;
/// The most rows by which the posts rise above the tallest stack.
const BARE_POST: i32 = 2;
/// A scattered goal is pictured below the position if there are this many rows for the two.
const ROWS_FOR_GOAL: u16 = 8;
const BASE_LIGHT: f32 = -0.5;
const EMBLEM_DISCS: i32 = 6;
const FEWEST_EMBLEM_DISCS: i32 = 3;
/// The rows of the emblem that hold the tip of its post, its base and the feet.
const EMBLEM_WOOD: i32 = 4;

/// The three towers of a position, which fit any area: discs grow thinner as they must.
#[derive(Clone, Copy)]
pub struct Miniature {
    position: Position,
    goal: Option<Position>,
    names_goal: bool,
    theme: Theme,
}

impl Miniature {
    pub fn new(position: Position, theme: Theme) -> Self {
        Self { position, goal: None, names_goal: false, theme }
    }

    /// Tints the post of a tower, or pictures a scattered goal if there is room.
    pub fn goal(self, goal: Position) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// The same, and writes the word under the post of a tower.
    pub fn named_goal(self, goal: Position) -> Self {
        Self { names_goal: true, ..self.goal(goal) }
    }

    /// The rows in which every disc has one to itself.
    pub fn full_height(position: Position) -> u16 {
        (tallest_stack(position) + BARE_POST) as u16
    }

    /// Draws the towers in the middle of an area, and returns the row of their base.
    fn draw(self, area: Rect, buffer: &mut Buffer, wood: Paint) -> i32 {
        let brush = &mut Brush::new(area, buffer, self.theme);
        let discs = i32::from(self.position.discs());
        let tallest = tallest_stack(self.position);
        let rows = (i32::from(area.height) - 1).clamp(0, (tallest + BARE_POST).min(discs + 1));
        let base_row = i32::from(area.y) + (i32::from(area.height) - 1 - rows) / 2 + rows;
        let widest = SMALLEST_REACH + LARGEST_GROWTH * (discs - 1);
        let spacing = (i32::from(area.width) / 3).min(widest / HALF + 3);
        let left = i32::from(area.x) + (i32::from(area.width) - 3 * spacing) / 2;
        let widest = widest.min(HALF * (spacing - 2 + spacing % 2)).max(HALF);
        let smallest = if widest >= 2 * SMALLEST_REACH { SMALLEST_REACH } else { HALF };
        let reach = |disc: Disc| {
            let growth = (widest - smallest) * i32::from(disc.number() - 1) / (discs - 1).max(1);
            smallest + growth / HALF * HALF
        };

        let deck = base_row * CELL;
        let is_thin = tallest > rows && self.theme.charset.has_half_blocks();
        let layers = if is_thin { 2 * rows } else { rows };
        // Where even thin discs are too many, each layer shows the largest of several.
        let step = ((tallest + layers - 1) / layers.max(1)).max(1) as usize;
        for (post, index) in Post::ALL.into_iter().zip(0..) {
            let x = left + spacing * index + spacing / 2;
            let is_goal = self.goal.and_then(Position::tower_post) == Some(post);
            let post_paint = if is_goal { self.theme.goal_wood() } else { wood };
            wood::draw_post(brush, x, deck - rows * CELL + HALF..deck, false, post_paint);
            for (disc, level) in self.position.discs_on(post).rev().step_by(step).zip(1..) {
                let shape = DiscShape { reach: reach(disc), thickness: 1 };
                let paint = self.theme.paint(disc, self.position.discs());
                if is_thin {
                    draw_thin(brush, (x, deck - level * HALF), shape, paint);
                } else {
                    let has_number = smallest == SMALLEST_REACH && step == 1;
                    let label = if has_number { disc.to_string() } else { String::new() };
                    shape.draw(brush, (x, base_row - level), paint, &label);
                }
            }
        }
        let base_height = if self.theme.charset.has_half_blocks() { HALF } else { CELL };
        for x in left..left + 3 * spacing {
            if self.theme.is_line_art() {
                brush.write(x, base_row, "-", self.theme.quiet());
            } else {
                brush.fill_column(x, deck..deck + base_height, wood.lit(BASE_LIGHT));
            }
        }
        // Without colour, the tint of the goal's post would say nothing.
        if let Some(post) = self.goal.and_then(Position::tower_post).filter(|_| self.names_goal) {
            let x = left + spacing * i32::from(post.number() - 1) + spacing / 2;
            brush.write_centered(x, base_row, "goal", self.theme.good());
        }
        base_row
    }
}

impl Widget for Miniature {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let scattered = self.goal.filter(|goal| goal.tower_post().is_none());
        let Some(goal) = scattered.filter(|_| area.height >= ROWS_FOR_GOAL) else {
            self.draw(area, buffer, self.theme.light_wood());
            return;
        };
        let [above, below] = Layout::vertical([Constraint::Fill(1); 2]).areas(area);
        self.draw(above, buffer, self.theme.light_wood());
        let base_row = Self::new(goal, self.theme).draw(below, buffer, self.theme.goal_wood());
        let middle = i32::from(area.x + area.width / 2);
        let brush = &mut Brush::new(area, buffer, self.theme);
        brush.write_centered(middle, base_row, " goal ", self.theme.good());
    }
}

/// Draws a disc of half a row, from a height in eighths.
fn draw_thin(brush: &mut Brush, (x, top): (i32, i32), shape: DiscShape, paint: Paint) {
    let side = (shape.reach - 1) / CELL;
    for offset in -side..=side {
        brush.fill_column(x + offset, top..top + HALF, paint.lit(shape.light_across(offset)));
    }
}

/// One tower on a stand of its own, as large as its area allows.
pub struct Emblem {
    pub theme: Theme,
}

impl Widget for Emblem {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (columns, rows) = (i32::from(area.width), i32::from(area.height) - EMBLEM_WOOD);
        let thickness = if rows >= 2 * (FEWEST_EMBLEM_DISCS + 1) { 2 } else { 1 };
        // Each disc reaches some columns further than the last, and so does the stand.
        let side = |discs: i32, step: i32| thickness + 1 + discs * step;
        let discs = (rows / thickness).min((columns - 1) / 2 - side(0, 1)).min(EMBLEM_DISCS);
        if discs < FEWEST_EMBLEM_DISCS {
            return;
        }
        let brush = &mut Brush::new(area, buffer, self.theme);
        let x = i32::from(area.x) + columns / 2;
        let top = i32::from(area.y) + (rows - discs * thickness) / 2 + 1;
        let height_of = |level: i32| (top + level * thickness) * CELL + DiscShape::drop(thickness);
        let tip = height_of(0) - CELL;
        wood::draw_post(brush, x, tip..height_of(0), false, self.theme.light_wood());
        let step = if 2 * side(discs, thickness) < columns { thickness } else { 1 };
        let stand = side(discs, step);
        let row = top + discs * thickness + thickness - 1;
        let base =
            Base { columns: x - stand..x + stand + 1, row, deck: height_of(discs), tinted: 0..0 };
        base.draw(brush);
        base.draw_feet(brush);
        for disc in (1..=discs as u8).rev().filter_map(Disc::new) {
            let level = i32::from(disc.number() - 1);
            let shape = DiscShape { reach: CELL * side(level, step), thickness };
            let paint = self.theme.paint(disc, discs as u8);
            shape.draw(brush, (x, top + level * thickness), paint, "");
        }
    }
}

#[cfg(test)]
mod tests;
