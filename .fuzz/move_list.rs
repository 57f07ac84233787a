//! Any bytes get a verdict or an error, and neither holds a control code. The list may be followed
//! by a NUL and a pattern, and then by another NUL and the names of the posts.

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
        mod doubts;
        mod drawing;
        mod entries;
        mod judge;
        mod line;
        pub mod pattern;
        mod posts;
        mod report;
        mod tokens;
        mod values;
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let puzzle = deal::PuzzleKind { discs: 3, ..deal::PuzzleKind::CLASSIC }
        .deal(&mut hanoi::Dealer::new(0))
        .unwrap();
    let mut parts = bytes.split(|&byte| byte == 0);
    let list = parts.next().unwrap();
    let [pattern, posts] = [(); 2].map(|()| String::from_utf8_lossy(parts.next().unwrap_or(b"")));
    // Random text seldom has both fields, so two control codes stand for them.
    let pattern = pattern.replace('\x01', "{from}").replace('\x02', "{to}");
    let posts = posts.parse().unwrap_or_default();
    let pattern = cli::check::pattern::Pattern::new(&pattern, &posts).ok();
    let options = cli::check::checker::Options { pattern, posts, is_zero_based: None };
    let mut said = Vec::new();
    match cli::check::checker::check(store::text::Input::new(list), puzzle, &options) {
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
