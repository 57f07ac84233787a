use insta::assert_snapshot;
use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::*;
use crate::ui::board::drawn_discs;
use crate::ui::board::testing::{PLAIN, RICH, assert_stays_inside, draw, position, text, themes};

#[test]
fn discs_have_numbers_where_each_has_a_row() {
    let position = position("32213");
    let size = (36, Miniature::full_height(position));
    assert_eq!(
        drawn_discs(&draw(Miniature::new(position, RICH), size, RICH), RICH),
        [1, 2, 3, 4, 5]
    );
}

#[test]
fn a_tower_of_128_discs_fills_a_few_rows_and_narrows_upwards() {
    let buffer = draw(Miniature::new(position(&"2".repeat(128)), RICH), (45, 6), RICH);
    let painted = |y| (15..30).filter(|&x| buffer[(x, y)].fg != Color::Reset).count();
    assert!((0..5).map(painted).is_sorted());
    assert!(0 < painted(0) && painted(0) < painted(4));
}

#[test]
fn the_emblem_is_one_tower_on_a_stand() {
    assert_snapshot!(text(&draw(Miniature::emblem(PLAIN), (31, 14), PLAIN)));
}

#[test]
fn no_area_is_too_small() {
    assert_stays_inside(|theme, area, buffer| {
        Miniature::new(position("1"), theme).render(area, buffer);
        Miniature::new(position(&"12".repeat(64)), theme).render(area, buffer);
        Miniature::new(position("32213"), theme).goal(position("12321")).render(area, buffer);
        Miniature::emblem(theme).render(area, buffer);
    });
}

#[test]
fn the_towers_stand_on_a_base_with_every_set_of_characters() {
    for theme in themes() {
        let buffer = draw(Miniature::new(position("111"), theme), (30, 5), theme);
        assert_ne!(buffer[(15, 4)], Cell::EMPTY, "{theme:?}");
    }
}
