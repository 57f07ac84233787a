//! Shares the middle of the screen between the board, the map and the chart.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::chart::DistanceChart;
use super::map::Map;
use crate::app::MapVisibility;
use crate::input::Targets;

/// The fewest columns of a window in which the map can stand beside the board. In a narrower
/// window, the map replaces the board.
pub const WIDE_WINDOW: u16 = 120;
const LEAST_MAP_COLUMNS: u16 = 35;
const GOOD_MAP_COLUMNS: u16 = 44;
const LEAST_CHART_ROWS: u16 = 6;
/// The width of a board on which five discs are still thick. The map leaves the board at least
/// this.
pub const GOOD_BOARD_COLUMNS: u16 = 48;
/// The map need never leave the board more columns than this.
const AMPLE_BOARD_COLUMNS: u16 = 72;
const GAP: u16 = 1;

/// The panels that a screen would like to show.
pub struct Panels<'a> {
    pub map: Map<'a>,
    pub map_visibility: MapVisibility,
    pub chart: Option<DistanceChart<'a>>,
}

impl Panels<'_> {
    /// Whether the map has been asked for in a `window` so narrow that it must replace the board.
    pub fn replaces_board(&self, window: Rect) -> bool {
        self.map_visibility == MapVisibility::Shown && window.width < WIDE_WINDOW
    }

    /// Draws the panels that fit in `area` with a board of the size `least`, and notes in `targets`
    /// whether the map is among them. Returns the area that is left for the board, or `None` if a
    /// panel has taken its place.
    pub fn render(
        mut self,
        frame: &mut Frame,
        mut area: Rect,
        least: Size,
        targets: &mut Targets,
    ) -> Option<Rect> {
        let is_wide = frame.area().width >= WIDE_WINDOW;
        if self.chart.is_some() && area.height > least.height + LEAST_CHART_ROWS {
            let rows = (area.height / 3).clamp(LEAST_CHART_ROWS, area.height - least.height - 1);
            let layout = Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]);
            let [rest, below] = area.layout(&layout.spacing(1));
            frame.render_widget(self.chart.take(), below);
            area = rest;
        }

        // A triangle that fills the rows needs about two and a half times as many columns.
        let for_triangle = (area.width * 2 / 5).max(GOOD_MAP_COLUMNS).min(area.height * 5 / 2);
        // This width lets each disc be two columns wider than the disc above it.
        let for_board = (6 * u16::from(self.map.history.position().discs()) + 15)
            .clamp(GOOD_BOARD_COLUMNS, AMPLE_BOARD_COLUMNS);
        let map_columns = for_triangle.min(columns_beside(area, least, for_board));
        let fits_beside = is_wide && map_columns >= LEAST_MAP_COLUMNS;
        let (board_area, map_area) = match self.map_visibility {
            MapVisibility::BesideBoard | MapVisibility::Shown if fits_beside => {
                let [left, right] = split_right(area, map_columns);
                (Some(left), right)
            }
            MapVisibility::Shown => (None, area),
            MapVisibility::BesideBoard | MapVisibility::Hidden => return Some(area),
        };
        targets.has_map = true;
        self.map.shows_discs = board_area.is_none();
        match self.chart {
            // A chart that got no room of its own takes the map's area.
            Some(chart) => frame.render_widget(chart, map_area),
            None => frame.render_widget(self.map, map_area),
        }
        board_area
    }
}

/// The columns of `area` that are left beside a board. The board takes `columns`, or the width of
/// `least` if that is more.
pub fn columns_beside(area: Rect, least: Size, columns: u16) -> u16 {
    area.width.saturating_sub(columns.max(least.width) + GAP)
}

pub fn split_right(area: Rect, columns: u16) -> [Rect; 2] {
    let layout = Layout::horizontal([Constraint::Fill(1), Constraint::Length(columns)]);
    area.layout(&layout.spacing(GAP))
}
