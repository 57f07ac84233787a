//! The words beside the map: its heading, the position's addresses, and what the marks mean.

use hanoi::{SierpinskiAddress, TernaryAddress};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span, Text};

use super::Map;
use super::zoom::Zoom;

/// The height of the notes, in rows: the heading, the key to the marks, a blank row, and three
/// addresses, of which the last may take two rows.
pub const ROWS: u16 = 7;
/// The width of the longest label of an address, with a gap after it.
const LABEL_COLUMNS: usize = 12;

impl Map<'_> {
    pub(super) fn notes(&self, zoom: Option<&Zoom>, columns: u16) -> Text<'static> {
        let position = self.history.position();
        let discs = position.discs();
        let heading = match zoom.map(|zoom| zoom.depth) {
            Some(depth) if depth < discs => format!("Zoom {} deep: discs 1-{depth}", discs - depth),
            Some(_) => "Map of all positions".to_owned(),
            None => "No room for the map".to_owned(),
        };
        let mut lines = vec![Line::from(Span::styled(heading, Style::new().bold()))];
        lines.extend(zoom.map(|zoom| self.key(zoom)));
        lines.push(Line::default());
        let addresses = [
            ("Rollcall", position.to_string()),
            ("Sierpinski", SierpinskiAddress::from(position).to_string()),
            ("Ternary", TernaryAddress::from(position).to_string()),
        ];
        let room = usize::from(columns).saturating_sub(LABEL_COLUMNS).max(1);
        for (mut label, address) in addresses {
            for row in rows_of(&address, room) {
                let label = format!("{:LABEL_COLUMNS$}", std::mem::take(&mut label));
                lines.push(Line::from(vec![Span::styled(label, self.theme.quiet()), row.into()]));
            }
        }
        Text::from(lines)
    }

    /// The line that says what each mark on the map means.
    fn key(&self, zoom: &Zoom) -> Line<'static> {
        let (target, target_name) = self.target_mark(zoom);
        let [trail, route] = self.markers(zoom).map(|marker| match marker {
            Marker::Custom(mark) => mark,
            _ => '⠶',
        });
        let mut entries = vec![
            ('●', Style::new().bold(), "you"),
            (target, self.theme.good(), target_name),
            (trail, self.trail_style(), "trail"),
        ];
        if self.shows_route {
            entries.push((route, self.theme.good(), "route"));
        }
        let mut line = Line::default();
        for (mark, style, meaning) in entries {
            line.push_span(Span::styled(mark.to_string(), style));
            line.push_span(Span::styled(format!(" {meaning}  "), self.theme.quiet()));
        }
        line
    }
}

/// Breaks an address after its commas, or anywhere if a part is too long for a row.
fn rows_of(address: &str, columns: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for part in address.split_inclusive(',') {
        match rows.last_mut() {
            Some(row) if row.len() + part.len() <= columns => row.push_str(part),
            _ => rows.extend(textwrap::wrap(part, columns).into_iter().map(String::from)),
        }
    }
    rows
}
