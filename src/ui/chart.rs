//! The chart of the distance after each step of a reviewed game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::{Charset, Theme};
use crate::game::Review;
use crate::wording::{counted, grouped};

pub struct DistanceChart<'a> {
    pub review: &'a Review,
    pub theme: Theme,
}

impl Widget for DistanceChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { review, theme } = self;
        let distances = review.distances();
        let point = |index: usize| (index as f64, distances[index] as f64);
        // A long game has more steps than the chart has dots, so only some steps are plotted.
        let stride = review.steps().div_ceil(4 * usize::from(area.width.max(1))).max(1);
        let line: Vec<_> =
            (0..review.steps()).step_by(stride).chain([review.steps()]).map(point).collect();
        let clusters = review.mistakes().chunk_by(|a, b| a / stride == b / stride);
        // A mistake is marked at the position that it led to.
        let mistakes: Vec<_> = clusters.map(|cluster| point(cluster[0] + 1)).collect();
        let lowest = distances.iter().copied().min().unwrap_or(0);
        let highest = distances.iter().copied().max().unwrap_or(0).max(lowest + 1);
        let at = review.history().done() as f64;
        let cursor = [(at, lowest as f64), (at, highest as f64)];

        let dots =
            if theme.charset == Charset::Unicode { Marker::Braille } else { Marker::Custom('*') };
        let set = |data, kind, marker, style| {
            Dataset::default().data(data).graph_type(kind).marker(marker).style(style)
        };
        let chart = Chart::new(vec![
            set(&cursor[..], GraphType::Line, Marker::Custom('│'), theme.accent()),
            set(&line, GraphType::Line, dots, theme.good()),
            set(&mistakes, GraphType::Scatter, Marker::Custom('x'), theme.bad()),
        ]);
        let heights = Axis::default()
            .bounds([lowest as f64, highest as f64])
            .labels([lowest, highest].map(grouped));
        chart
            .x_axis(Axis::default().bounds([0.0, review.steps().max(1) as f64]))
            .y_axis(heights.style(theme.quiet()))
            .render(Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }, buffer);

        let title = Line::from("Distance by step".bold());
        let count = review.mistakes().len() as u128;
        let key = match count {
            0 => Span::styled("No mistakes", theme.quiet()),
            _ => Span::styled(format!("{}, marked x", counted(count, "mistake")), theme.bad()),
        };
        if title.width() + 2 + key.width() <= area.width.into() {
            Line::from(key).right_aligned().render(area, buffer);
        }
        title.render(area, buffer);
    }
}
