//! Any bytes are refused, or are a game that can be reviewed, counted and undone to its start.

#![no_main]

#[path = "../src/game/mod.rs"]
mod game;

#[path = "../src/store"]
mod store {
    mod format;
    pub mod saved;
    mod text;
}

use game::{Archive, Event, Review};
use store::saved::Saved;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Saved { mut game, begun_on, .. } = match Saved::read(bytes) {
        Ok(saved) => saved,
        Err(fault) => return assert!(!fault.to_string().contains(char::is_control)),
    };
    let mut review = Review::new(&game);
    review.comment();
    review.seek(review.steps());
    assert_eq!(review.history().position(), game.position());
    assert_eq!(
        (0..review.steps()).map(|step| review.wasted_by(step)).sum::<u128>(),
        game.history().wasted()
    );

    let mut archive = Archive::default();
    archive.add("file".into(), &game, begun_on, true);
    game::report(&archive.records, begun_on, false);
    game::farewell(&game, &archive, 0);

    while game.apply(Event::Undo).is_ok() {}
    assert!(game.is_solved() || game.position() == game.puzzle().start());
});
