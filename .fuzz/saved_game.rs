//! Any bytes are refused, or are a game that can be reviewed, counted and undone to its start.

#![no_main]

#[path = "../src/deal/mod.rs"]
mod deal;
#[path = "../src/game/mod.rs"]
mod game;
#[path = "../src/records/mod.rs"]
mod records;
#[path = "../src/wording/mod.rs"]
mod wording;

#[path = "../src/store"]
mod store {
    mod format;
    pub mod saved;
    mod text;
}

use game::{Event, GameId, Review};
use records::{Outcome, Summary};
use store::saved::Saved;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Saved { mut game, opened_on, .. } = match Saved::read(GameId("file".into()), bytes) {
        Ok(saved) => saved,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let mut review = Review::new(&game);
    wording::review_comment(&review);
    review.seek(review.steps());
    assert_eq!(review.history().position(), game.position());
    assert_eq!(
        (0..review.steps()).map(|step| review.wasted_by(step)).sum::<u128>(),
        game.history().wasted()
    );

    let summary = Summary::new(vec![Outcome::new(&game, opened_on, game.opened())]);
    wording::report(summary.records(), opened_on);
    wording::Farewell::of_game(&game, &summary, &jiff::ZonedDateTime::default(), 0);

    while game.apply(Event::Undo).is_ok() {}
    assert!(game.is_solved() || game.position() == game.puzzle().start());
});
