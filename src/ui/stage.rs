//! Shares the middle of the screen between the board and the coach's panels.

use ratatui::layout::Rect;

use super::geometry::Geometry;
use crate::app::{App, Mode, Placement};

/// A window of 120 columns, less its margins.
const WIDE: u16 = 118;
const MAP_COLUMNS: u16 = 35;
const RECURSION_COLUMNS: u16 = 23;
const CHART_ROWS: u16 = 6;
const GAP: u16 = 2;

#[derive(Clone, Copy)]
pub struct Stage {
    pub board: Option<Rect>,
    pub map: Option<Rect>,
    pub chart: Option<Rect>,
    pub recursion: Option<Rect>,
    /// Where the map is, or would be.
    pub placement: Placement,
}

impl Stage {
    /// Shares an area that has room for the board.
    pub fn new(app: &App, mut area: Rect) -> Self {
        let discs = app.shown().puzzle().discs();
        let least = Geometry::least_size(discs);
        let is_wide = area.width >= WIDE;
        let is_reviewing = matches!(app.mode(), Mode::Review(_));
        // What is left for a panel beside a board of some width.
        let spare =
            |area: Rect, board: u16| area.width.saturating_sub(board.max(least.width) + GAP);

        let mut chart = None;
        if is_reviewing && area.height > least.height + CHART_ROWS {
            let rows = (area.height / 3).clamp(CHART_ROWS, area.height - least.height - 1);
            chart = Some(Rect { y: area.bottom() - rows, height: rows, ..area });
            area.height -= rows + 1;
        }
        let wants_recursion =
            matches!(app.mode(), Mode::Watch(_)) && spare(area, 45) >= RECURSION_COLUMNS;
        let recursion = wants_recursion.then(|| split_off(&mut area, RECURSION_COLUMNS));

        // The triangle is a little over twice as many columns wide as it is rows high.
        let columns = (area.width * 2 / 5).max(44).min(area.height * 5 / 2);
        // The map must not squeeze the board: discs look best two columns apart in width.
        let columns = columns.min(spare(area, (6 * u16::from(discs) + 15).clamp(45, 72)));
        let fits = is_wide && columns >= MAP_COLUMNS;
        let placement = if fits { Placement::Beside } else { Placement::Instead };
        let (panel, board) = match placement {
            _ if !app.wants_map(placement) => (None, true),
            Placement::Beside => (Some(split_off(&mut area, columns)), true),
            Placement::Instead => (Some(area), false),
        };
        // A chart with no room of its own borrows the map's.
        let (map, chart) =
            if is_reviewing && chart.is_none() { (None, panel) } else { (panel, chart) };
        Self { board: board.then_some(area), map, chart, recursion, placement }
    }
}

/// Takes some columns, and a gap, from the right of an area.
fn split_off(area: &mut Rect, columns: u16) -> Rect {
    area.width -= columns + GAP;
    Rect { x: area.right() + GAP, width: columns, ..*area }
}
