//! Shares the middle of the screen between the board, the map, the chart and the tree of calls.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::board::{Board, least_size};
use super::call_tree::CallTree;
use super::chart::DistanceChart;
use super::map::Map;
use crate::app::MapVisibility;
use crate::input::Targets;

/// The fewest columns of a window in which the map can stand beside the board. In a narrower
/// window, the map replaces the board.
pub const WIDE_WINDOW: u16 = 120;
/// `WIDE_WINDOW` without the window's margins.
const WIDE: u16 = WIDE_WINDOW - 2;
const LEAST_MAP_COLUMNS: u16 = 35;
const GOOD_MAP_COLUMNS: u16 = 44;
/// The least width of the tree of calls, which holds the whole tree for five discs.
const LEAST_TREE_COLUMNS: u16 = 29;
const LEAST_CHART_ROWS: u16 = 6;
/// The range of the columns that the panels leave to the board. No panel makes the board narrower
/// than the first width, at which five discs are still thick. No panel need leave it more than the
/// second.
const BOARD_COLUMNS: (u16, u16) = (48, 72);
const GAP: u16 = 1;

/// The panels that a screen would like to show.
pub struct Panels<'a> {
    pub map: Map<'a>,
    pub map_visibility: MapVisibility,
    pub chart: Option<DistanceChart<'a>>,
    pub tree: Option<CallTree>,
}

impl Panels<'_> {
    /// Draws the panels that fit in `area` with `board`, and adds their clickable areas to
    /// `targets`. Returns the area that is left for the board, or `None` if a panel has taken its
    /// place. `area` must have room for `board`.
    pub fn render(
        mut self,
        frame: &mut Frame,
        mut area: Rect,
        board: &Board,
        targets: &mut Targets,
    ) -> Option<Rect> {
        let discs = board.position.discs();
        let mut least = least_size(discs);
        least.height += board.goal_list_rows(area.width);
        let is_wide = area.width >= WIDE;
        let columns_beside =
            |area: Rect, board: u16| area.width.saturating_sub(board.max(least.width) + GAP);

        if self.chart.is_some() && area.height > least.height + LEAST_CHART_ROWS {
            let rows = (area.height / 3).clamp(LEAST_CHART_ROWS, area.height - least.height - 1);
            let layout = Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]);
            let [rest, below] = area.layout(&layout.spacing(1));
            frame.render_widget(self.chart.take(), below);
            area = rest;
        }
        let for_tree = columns_beside(area, BOARD_COLUMNS.0);
        let gives_way_to_map = self.map_visibility == MapVisibility::Shown && !is_wide;
        if let Some(tree) = &self.tree
            && for_tree >= LEAST_TREE_COLUMNS
            && !gives_way_to_map
        {
            let [rest, right] = split_right(area, tree.columns().min(for_tree));
            targets.buttons.extend(tree.render(right, frame.buffer_mut()));
            area = rest;
        }

        // A triangle that fills the rows needs about two and a half times as many columns.
        let for_triangle = (area.width * 2 / 5).max(GOOD_MAP_COLUMNS).min(area.height * 5 / 2);
        // This width lets each disc be two columns wider than the disc above it.
        let for_board = (6 * u16::from(discs) + 15).clamp(BOARD_COLUMNS.0, BOARD_COLUMNS.1);
        let map_columns = for_triangle.min(columns_beside(area, for_board));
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

fn split_right(area: Rect, columns: u16) -> [Rect; 2] {
    let layout = Layout::horizontal([Constraint::Fill(1), Constraint::Length(columns)]);
    area.layout(&layout.spacing(GAP))
}
