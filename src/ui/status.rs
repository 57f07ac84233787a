//! The rows that say where the game stands: the title, the gauge and the figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{LineGauge, Widget};

use super::Theme;
use super::text::width;
use super::theme::Tone;
use crate::deal::Rung;
use crate::game::{Game, History, Trend};
use crate::wording::{counted, grouped, puzzle_label, rules_in_brief};

/// In a status bar with fewer columns than this, the figures stand closer together.
const TIGHT: u16 = 50;
const NAME: &str = "Tower of Hanoi";
const SEPARATOR: &str = " · ";

/// The top row of the screen: the game's name, and details of the puzzle.
pub struct Title {
    /// The details that follow the game's name, in order. Any that does not fit is left out.
    pub details: Vec<String>,
    /// An invitation at the right. The details make room for it.
    pub note: Option<String>,
    pub theme: Theme,
}

impl Title {
    pub fn new(details: Vec<String>, theme: Theme) -> Self {
        Self { details, note: None, theme }
    }

    pub fn of(game: &Game, theme: Theme) -> Self {
        let setup = game.setup();
        let name = Rung::of(setup).map(|rung| rung.name.to_owned());
        let mut details = vec![name.unwrap_or_else(|| counted(setup.puzzle.discs(), "disc"))];
        details.extend(puzzle_label(setup));
        details.extend(rules_in_brief(setup.puzzle.rules()));
        details.extend(setup.blind.then(|| "blind".to_owned()));
        details.extend(game.is_assisted().then(|| "assisted".to_owned()));
        Self::new(details, theme)
    }
}

impl Widget for &Title {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut room = area.width.saturating_sub(width(NAME));
        if let Some(note) = self.note.as_deref().filter(|note| width(note) < room) {
            room -= width(note) + 1;
            Span::styled(note, self.theme.accent().not_bold())
                .into_right_aligned_line()
                .render(area, buffer);
        }
        let mut details = String::new();
        for detail in &self.details {
            if let Some(left) = room.checked_sub(width(SEPARATOR) + width(detail)) {
                details.extend([SEPARATOR, detail]);
                room = left;
            }
        }
        let line = Line::from(vec![NAME.bold(), Span::styled(details, self.theme.quiet())]);
        line.render(area, buffer);
    }
}

/// The gauge and the figures.
pub struct StatusBar {
    /// The gauge, if there is one. It has a row of its own, so it is drawn apart from the figures.
    pub gauge: Option<LineGauge<'static>>,
    /// The figures, such as `Moves 3`, in order. The last ones are dropped if there is no room.
    pub figures: Vec<Line<'static>>,
    /// A short note at the right, such as `Not saved`. If room is short, every figure but the first
    /// is dropped before the note is.
    pub note: Option<&'static str>,
    pub theme: Theme,
}

impl StatusBar {
    pub fn of(history: &History, hides_distance: bool, theme: Theme) -> Self {
        let moves = figure("Moves", &grouped(history.moves()), theme);
        if hides_distance {
            let figures = vec![badge("Distance hidden", Tone::Neutral, theme), moves];
            return Self { gauge: None, figures, note: None, theme };
        }
        let (mark, tone) = match history.trend() {
            Some(Trend::Closer) => (" ▼", Tone::Good),
            Some(Trend::Sideways) => (" =", Tone::Caution),
            Some(Trend::Further) => (" ▲", Tone::Bad),
            None => ("", Tone::Good),
        };
        let par = history.puzzle().par();
        let figures = vec![
            badge(&format!("Distance {}{mark}", grouped(history.distance())), tone, theme),
            moves,
            figure("Par", &grouped(par), theme),
            figure("Wasted", &grouped(history.wasted()), theme),
        ];
        let done = par.max(1).saturating_sub(history.distance());
        let progress = done as f64 / par.max(1) as f64;
        Self { gauge: Some(gauge(progress, theme.good(), theme)), figures, note: None, theme }
    }
}

impl Widget for StatusBar {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let leading_width = self.figures.first().map_or(0, Line::width) as u16;
        if let Some(note) = self.note.filter(|note| leading_width + width(note) < area.width) {
            let span = Span::styled(note, self.theme.caution()).not_bold();
            span.into_right_aligned_line().render(area, buffer);
            area.width -= width(note) + 1;
        }
        let gap = if area.width < TIGHT { "  " } else { "   " };
        let mut rows: Vec<Line> = Vec::new();
        for (index, figure) in self.figures.into_iter().enumerate() {
            // The first figure is a badge, which already ends in a space.
            let gap = if index == 1 { &gap[1..] } else { gap };
            match rows.last_mut() {
                Some(row) if row.width() + gap.len() + figure.width() <= area.width.into() => {
                    row.push_span(gap);
                    row.spans.extend(figure.spans);
                }
                _ => rows.push(figure),
            }
        }
        Text::from(rows).render(area, buffer);
    }
}

/// A gauge that is filled in `style` as far as `progress`, which runs from 0 to 1.
pub fn gauge(progress: f64, style: Style, theme: Theme) -> LineGauge<'static> {
    let gauge = LineGauge::default().ratio(progress).label("");
    gauge.filled_symbol("━").filled_style(style).unfilled_style(theme.quiet())
}

/// Returns `text` on a patch of colour, as the first figure of the status bar is shown.
pub fn badge(text: &str, tone: Tone, theme: Theme) -> Line<'static> {
    Span::styled(format!(" {text} "), theme.badge(tone)).into()
}

pub fn figure(name: &str, value: &str, theme: Theme) -> Line<'static> {
    Line::from(vec![Span::styled(format!("{name} "), theme.quiet()), Span::raw(value.to_owned())])
}
