//! Any bytes are refused, or are a rush, or a game that can be reviewed and undone to its start.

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
    mod reader;
    pub mod saved;
    mod text;
}

use game::{Event, GameId, Review, Rush};
use records::{Outcome, Run, Summary};
use store::saved::{Saved, SavedFile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match SavedFile::read(GameId("file".into()), bytes) {
        Ok(SavedFile::Game(saved)) => check_game(*saved),
        Ok(SavedFile::Rush(rush, _)) => check_rush(&rush),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});

fn check_game(Saved { mut game, opened_on, timeline }: Saved) {
    let mut review = Review::new(&game);
    wording::review_comment(&review);
    review.seek(review.steps());
    assert_eq!(review.history().position(), game.position());
    assert_eq!(
        (0..review.steps()).map(|step| review.wasted_by(step)).sum::<u128>(),
        game.history().wasted()
    );

    let summary = Summary::new(vec![Outcome::new(&game, opened_on, timeline.last_played)]);
    wording::report(&summary, opened_on);
    wording::Farewell::of_game(&game, None, &summary, &jiff::ZonedDateTime::default(), 0).lines();

    while game.apply(Event::Undo).is_ok() {}
    assert!(game.is_solved() || game.position() == game.puzzle().start());
}

fn check_rush(rush: &Rush) {
    assert_eq!(rush.answers(), rush.score() + rush.misses().count() as u32);
    let summary = Summary::default().with_runs(&[Run::from(rush)]);
    wording::report(&summary, jiff::civil::Date::default());
    wording::Farewell::of_rush(rush, &summary, 0).lines();
}
