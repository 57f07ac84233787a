//! Lets tests draw a widget and read what it shows.

use hanoi::Position;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use crate::tests::cases;
use crate::ui::theme::{Charset, ColorDepth, Theme};

pub const RICH: Theme = Theme { depth: ColorDepth::True, charset: Charset::Unicode };
pub const PLAIN: Theme = Theme { depth: ColorDepth::None, charset: Charset::Ascii };

pub fn themes() -> impl Iterator<Item = Theme> {
    let depths = [ColorDepth::True, ColorDepth::Indexed, ColorDepth::Sixteen, ColorDepth::None];
    let charsets = [Charset::Unicode, Charset::Console, Charset::Ascii];
    depths.into_iter().flat_map(move |depth| charsets.map(|charset| Theme { depth, charset }))
}

pub fn position(rollcall: &str) -> Position {
    rollcall.parse().unwrap()
}

/// Renders `widget` into a new buffer of `columns` by `rows`, in the character set of `theme`.
pub fn draw(widget: impl Widget, (columns, rows): (u16, u16), theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    widget.render(buffer.area, &mut buffer);
    theme.charset.restrict(&mut buffer);
    buffer
}

/// The characters of a buffer, without trailing blanks.
pub fn text(buffer: &Buffer) -> String {
    let row = |cells: &[Cell]| cells.iter().map(Cell::symbol).collect::<String>();
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    rows.map(|cells| row(cells).trim_end().to_owned() + "\n").collect()
}

/// Calls `render` on areas of many sizes, from empty upwards. Checks that it touches no cell
/// outside the area, and that every character it draws has a stand-in in each character set.
pub fn assert_stays_inside(render: impl Fn(Theme, Rect, &mut Buffer)) {
    let sizes = [0, 1, 2, 5, 9, 17, 26, 41, 80]
        .map(|columns| [0, 1, 2, 3, 5, 8, 13, 24].map(|rows| (columns, rows)))
        .concat();
    // The quick sample still has every size and every theme, though not every pair of them.
    let pairs = themes().flat_map(|theme| sizes.iter().map(move |&size| (theme, size)));
    for (theme, (columns, rows)) in pairs.step_by(cases(7, 1)) {
        let area = Rect::new(3, 2, columns, rows);
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns + 6, rows + 4));
        render(theme, area, &mut buffer);
        for at in buffer.area.positions().filter(|&at| !area.contains(at)) {
            assert_eq!(buffer[at], Cell::EMPTY, "{at} is outside {area} in {theme:?}");
        }
        theme.charset.restrict(&mut buffer);
        assert!(!text(&buffer).contains('?'), "{theme:?}\n{}", text(&buffer));
    }
}

/// Whether `row` of a screen is the base: it has the label of post 1, and not just a tag that names
/// that post.
pub fn is_base(row: &str) -> bool {
    let mut labels = ["[1]", "[2]", "[3]"].into_iter().flat_map(|label| row.match_indices(label));
    let is_code = row.contains("hanoi(") || row.contains("move(");
    !is_code
        && row.contains("[1]")
        && labels.any(|(at, _)| !row[..at].ends_with(['→', '>', '←', '<']))
}

/// The numbers on the discs that are drawn in `buffer`, in rising order. Anything under the base is
/// ignored.
pub fn drawn_discs(buffer: &Buffer, theme: Theme) -> Vec<u8> {
    let mut discs = Vec::new();
    for (row, line) in
        buffer.content.chunks(buffer.area.width.max(1).into()).zip(text(buffer).lines())
    {
        if is_base(line) {
            break;
        }
        let mut start = 0_usize;
        for stretch in row.chunk_by(|one, other| ink(one, theme) == ink(other, theme)) {
            // In line art, a bold number is a disc's only if it has a disc's outline beside it.
            let beside = [start.wrapping_sub(1), start + stretch.len()].map(|x| row.get(x));
            let is_outlined = beside.iter().flatten().any(|cell| "(=)".contains(cell.symbol()));
            start += stretch.len();
            if ink(&stretch[0], theme).is_some() && (is_outlined || !theme.is_line_art()) {
                let label: String = stretch.iter().map(Cell::symbol).collect();
                let is_tag_first = label.starts_with(['←', '<']);
                let label = if is_tag_first {
                    label.split_once(']').map_or("", |(_, rest)| rest)
                } else {
                    &label
                };
                // A disc may name the post that it is bound for.
                discs.extend(
                    label
                        .split(['@', '→', '>', '←', '<'])
                        .next()
                        .and_then(|n| n.parse::<u8>().ok()),
                );
            }
        }
    }
    discs.sort_unstable();
    discs
}

/// The text colour of `cell` if it is styled like the number on a disc, and otherwise `None`.
fn ink(cell: &Cell, theme: Theme) -> Option<Color> {
    let is_lettered = match theme.depth {
        ColorDepth::None if theme.is_line_art() => cell.modifier == Modifier::BOLD,
        ColorDepth::None => cell.modifier.contains(Modifier::BOLD | Modifier::REVERSED),
        _ => {
            cell.bg != Color::Reset
                && cell.fg != Color::Reset
                && Some(cell.bg) != theme.band(false).bg
        }
    };
    let is_block = cell.symbol().contains(|symbol| ('▀'..='▐').contains(&symbol));
    (is_lettered && !is_block).then_some(cell.fg)
}
