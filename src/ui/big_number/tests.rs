use insta::assert_snapshot;
use ratatui::style::Modifier;

use super::*;
use crate::ui::board::testing::{PLAIN, RICH, assert_stays_inside, draw, text};
use crate::wording::grouped;

fn number(value: u128, theme: Theme) -> BigNumber<'static> {
    BigNumber { text: grouped(value), caption: "moves to go", style: theme.good(), theme }
}

/// Draws a number at `size`, and returns it as text that looks as the screen does. Filled cells are
/// really coloured blanks, and upper halves are reversed cells, so both are replaced with blocks.
fn picture(size: (u16, u16)) -> String {
    let mut buffer = draw(number(1_234_567_890, RICH), size, RICH);
    for cell in &mut buffer.content {
        if cell.modifier.contains(Modifier::REVERSED) {
            cell.set_symbol("▀");
        } else if Some(cell.bg) == RICH.good().fg {
            cell.set_symbol("█");
        }
    }
    text(&buffer)
}

#[test]
fn the_digits_grow_with_the_room() {
    assert_snapshot!(picture((78, 4)) + &picture((80, 7)));
}

#[test]
fn ascii_digits_are_made_of_strokes() {
    assert_snapshot!(text(&draw(number(1_234_567_890, PLAIN), (48, 4), PLAIN)));
}

#[test]
fn a_number_that_does_not_fit_is_left_out() {
    for size in [(40, 9), (78, 3)] {
        let buffer = draw(number(3_486_784_400, RICH), size, RICH);
        assert_eq!(buffer, Buffer::empty(buffer.area));
    }
}

#[test]
fn no_area_is_too_small() {
    assert_stays_inside(|theme, area, buffer| {
        number(0, theme).render(area, buffer);
        number(u128::MAX, theme).render(area, buffer);
    });
}
