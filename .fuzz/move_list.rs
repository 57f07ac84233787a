//! Any bytes get a verdict or an error, and neither holds a control code.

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
    pub mod text;
}

#[path = "../src/cli"]
mod cli {
    #[derive(Debug)]
    pub enum Failure {
        Usage(String),
    }

    impl From<crate::store::text::InputError> for Failure {
        fn from(error: crate::store::text::InputError) -> Self {
            Self::Usage(error.to_string())
        }
    }

    pub mod check {
        pub mod checker;
        mod drawing;
        mod entries;

        mod line;
        mod referee;
        mod report;
        mod tokens;
        mod values;
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let puzzle = deal::PuzzleKind { discs: 3, ..deal::PuzzleKind::CLASSIC }
        .deal(&mut hanoi::Dealer::new(0))
        .unwrap();
    let mut said = Vec::new();
    match cli::check::checker::check(store::text::Input::new(bytes), puzzle, None) {
        Ok(report) => {
            report.write_text(&mut said).and_then(|()| report.write_json(&mut said)).unwrap()
        }
        Err(cli::Failure::Usage(message)) => said = message.into(),
    }
    assert!(
        !String::from_utf8(said)
            .unwrap()
            .contains(|character: char| character.is_control() && character != '\n')
    );
});
