use super::*;
use crate::ui::board::testing::{RICH, assert_stays_inside, draw};

fn confetti(progress: f32, density: u16) -> Confetti {
    Confetti { progress, seed: 7, density, theme: RICH }
}

fn pieces(confetti: Confetti) -> usize {
    draw(confetti, (78, 19), RICH).content.iter().filter(|&cell| *cell != Cell::EMPTY).count()
}

#[test]
fn it_starts_and_ends_with_an_empty_sky() {
    assert_eq!(
        [0.0, 0.5, 1.0].map(|progress| pieces(confetti(progress, 1)) > 0),
        [false, true, false]
    );
}

#[test]
fn a_higher_density_throws_more() {
    assert!(pieces(confetti(0.5, 3)) > 2 * pieces(confetti(0.5, 1)));
}

#[test]
fn it_covers_neither_words_nor_the_blanks_between_them() {
    let words = Buffer::with_lines(["a 塔 b c ".repeat(8).trim_end(); 19]);
    let mut buffer = words.clone();
    confetti(0.5, 3).render(buffer.area, &mut buffer);
    assert_eq!(buffer, words);
}

#[test]
fn no_area_is_too_small() {
    assert_stays_inside(|theme, area, buffer| {
        Confetti { theme, ..confetti(0.4, 3) }.render(area, buffer);
    });
}
