//! A daily result to show to others, which gives no move away.

use super::{clock, grouped};
use crate::game::{Game, Origin, Review};
use crate::records::{Grade, Summary};

/// The number of characters in the strip that shows where in the game the mistakes were.
const STRIP_LENGTH: usize = 20;

/// The two lines to share for a daily puzzle: the score, and a strip that shows where in the game
/// the mistakes were. Returns `None` unless `game` is a daily puzzle that was solved without the
/// solver.
pub fn share(game: &Game, summary: &Summary) -> Option<[String; 2]> {
    let Origin::Daily(date) = game.setup().origin else { return None };
    if Grade::of(game) == Grade::Tried {
        return None;
    }
    let score = match game.history().wasted() {
        _ if game.is_perfect() => "perfect".to_owned(),
        0 => "par".to_owned(),
        over => format!("par +{}", grouped(over)),
    };
    let time =
        Some(game.time()).filter(|time| !time.is_zero()).map(|time| format!(" in {}", clock(time)));
    let marks = [
        (summary.is_retry(game.id(), game.setup()), ", retry"),
        (game.setup().blind, ", blind"),
        (game.is_assisted(), ", assisted"),
        (!game.is_assisted() && game.has_undo(), ", with undo"),
        (!game.is_assisted() && game.has_tower_moves(), ", with tower moves"),
    ];
    let marks: String = marks.iter().filter(|(holds, _)| *holds).map(|(_, mark)| *mark).collect();

    let review = Review::new(game);
    let mut strip = ['='; STRIP_LENGTH];
    for step in review.mistakes() {
        strip[step * STRIP_LENGTH / review.steps()] = 'x';
    }
    Some([
        format!("Hanoi daily {date}: {score}{}{marks}", time.unwrap_or_default()),
        format!("[{}]", String::from_iter(strip)),
    ])
}
