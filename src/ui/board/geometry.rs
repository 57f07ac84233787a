//! The measurements of a board that makes the most of its room.

use hanoi::{Disc, Position, Post};
use ratatui::layout::{Rect, Size};

/// Disc 1 needs this many cells for its number, even with the post of its goal.
const SMALLEST: u16 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub area: Rect,
    /// The width that each post has to itself.
    pub column: u16,
    /// The rows of one disc.
    pub thickness: u16,
    /// The top row of a lifted disc.
    pub sky: u16,
    /// The top row of a post.
    pub tip: u16,
    /// The row of the base.
    pub base: u16,
    /// The rows below the base that picture the goal. There are none if it is a tower, or for
    /// want of room.
    pub goal_rows: u16,
    smallest: u16,
    growth: u16,
}

impl Geometry {
    pub fn least_size(discs: u8) -> Size {
        Size::new(3 * (u16::from(discs) + SMALLEST + 1), u16::from(discs) + 1)
    }

    /// The rows that a picture of the goal wants, with its caption.
    pub fn goal_rows(goal: Position) -> u16 {
        let tallest = Post::ALL.map(|post| goal.discs_on(post).count()).into_iter().max();
        if goal.tower_post().is_some() { 0 } else { tallest.unwrap_or(0) as u16 + 2 }
    }

    /// Fits the board for a goal into an area of at least the [`least_size`](Self::least_size).
    pub fn new(area: Rect, goal: Position) -> Self {
        let discs = u16::from(goal.discs());
        let goal_rows = Some(Self::goal_rows(goal)).filter(|rows| area.height >= discs + 2 + rows);
        let goal_rows = goal_rows.unwrap_or(0);
        let rows = area.height - 1 - goal_rows;
        let column = area.width / 3;
        // Odd, so that a disc sits evenly on its post, and with a cell to spare on each side.
        let widest = (column - 3) | 1;
        let thickness = ((rows - 1) / (discs + 1)).min(((widest + 1) / 8).max(2)).clamp(1, 9);

        // An even growth keeps every width odd. A growth of one needs half blocks.
        let growth = match (widest - 3) / (discs - 1).max(1) {
            room if room < 2 => 1,
            _ => (widest / discs).clamp(2, 4 * thickness + 2) & !1,
        };
        let smallest = widest.saturating_sub(growth * (discs - 1)).min(5 * thickness + 4);
        let smallest = if growth == 1 { smallest.max(SMALLEST) } else { (smallest - 1) | 1 };

        let post = (discs + 1) * thickness + 1;
        let headroom = u16::from(rows > post + 1);
        let height = (rows - headroom).min(post + thickness + 1);
        // More space above than below, so that the board seems to stand.
        let sky = area.y + (rows - height) - (rows - height) / 3;
        let base = sky + height;
        let tip =
            base - height.saturating_sub(thickness + 1).max(discs * thickness + 1).min(height);
        Self { area, column, thickness, sky, tip, base, goal_rows, smallest, growth }
    }

    /// The parts of the board that no disc is in, best first.
    pub fn clearings(&self, position: Position) -> [Rect; 2] {
        let Geometry { area, base, sky, .. } = *self;
        let tallest = Post::ALL.map(|post| position.discs_on(post).count()).into_iter().max();
        let above = (self.y(tallest.unwrap_or(1) - 1) - i32::from(area.y)) as u16;
        let [one, two, three] = Post::ALL.map(|post| self.column_of(post));
        let beside = match Post::ALL.map(|post| position.top(post).is_none()) {
            [true, true, _] => one.union(two),
            [_, true, true] => two.union(three),
            [true, ..] => one,
            _ => Rect::ZERO,
        };
        [Rect { y: sky, height: base - sky, ..beside }, Rect { height: above, ..area }]
    }

    pub fn width(&self, disc: Disc) -> u16 {
        self.smallest + self.growth * u16::from(disc.number() - 1)
    }

    pub fn has_half_cells(&self) -> bool {
        self.growth == 1
    }

    /// The whole column that belongs to a post.
    pub fn column_of(&self, post: Post) -> Rect {
        let x = self.area.x + self.area.width % 3 / 2 + self.column * u16::from(post.number() - 1);
        Rect { x, width: self.column, ..self.area }
    }

    /// The cell column in which a post stands.
    pub fn x(&self, post: Post) -> i32 {
        i32::from(self.column_of(post).x + self.column / 2)
    }

    /// The top row of a disc that has `level` discs beneath it.
    pub fn y(&self, level: usize) -> i32 {
        i32::from(self.base) - (level as i32 + 1) * i32::from(self.thickness)
    }
}
