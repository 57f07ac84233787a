//! Random keys, mouse events, pastes, resizes and clock steps, on every screen.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEventKind};
use hanoi::{Dealer, Post, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::player::{DRAG, PRESS, Player, RELEASE, now};
use crate::app::screens::Screen;
use crate::app::{LaunchedFor, Settings, Speed};
use crate::deal::random_rush;
use crate::game::{Game, Origin, Puzzle, Rush, Setup};
use crate::ui::{Charset, ColorDepth, Theme};
use crate::wording::grouped;

const KEYS: &str = "111122223333456&é\"uuyrn+=-chhgdjsstt[]mvvoo?q \n\n\x1b\x1b⌫←→→↑↓↓⇤⇥xU界";

#[derive(Clone, Debug)]
enum Input {
    Key(char),
    Chord(KeyModifiers, char),
    Mouse(MouseEventKind, u16, u16),
    Paste,
    Resize(u16, u16),
    Wait(u64),
    /// Two keys with no frame between them.
    Burst(char, char),
    FinishScan,
}

fn input() -> impl Strategy<Value = Input> {
    let key = || select(KEYS.chars().collect::<Vec<_>>());
    let buttons = vec![
        PRESS,
        PRESS,
        DRAG,
        RELEASE,
        MouseEventKind::ScrollDown,
        MouseEventKind::Down(MouseButton::Right),
    ];
    prop_oneof![
        24 => key().prop_map(Input::Key),
        1 => (select(vec![KeyModifiers::ALT, KeyModifiers::CONTROL]), key()).prop_map(|(chord, key)| Input::Chord(chord, key)),
        6 => (select(buttons), 0..130_u16, 0..45_u16).prop_map(|(kind, x, y)| Input::Mouse(kind, x, y)),
        1 => Just(Input::Paste),
        1 => Just(Input::FinishScan),
        2 => (key(), key()).prop_map(|(first, second)| Input::Burst(first, second)),
        1 => (0..90_u16, 0..26_u16).prop_map(|(columns, rows)| Input::Resize(columns, rows)),
        2 => (60..160_u16, 20..50_u16).prop_map(|(columns, rows)| Input::Resize(columns, rows)),
        6 => select(vec![1, 16, 60, 300, 5000, 1_000_000_000]).prop_map(Input::Wait),
    ]
}

fn state(game: &Game) -> String {
    format!("{:?} {} {}", game.history(), game.is_assisted(), game.is_clean())
}

fn check(player: &Player) {
    let game = player.game();
    let position = match player.app.screen() {
        Screen::Review(screen) => screen.review().history().position(),
        _ => game.position(),
    };
    let all: Vec<u8> = (1..=game.puzzle().discs()).collect();
    let mut discs: Vec<u8> = Post::ALL
        .iter()
        .flat_map(|&post| position.discs_on(post))
        .map(hanoi::Disc::number)
        .collect();
    discs.sort_unstable();
    assert_eq!(discs, all);
    if let Some(rush) = player.app.rush() {
        let saved = player.store.rushes.last().filter(|_| rush.is_begun());
        assert_eq!(saved.map_or(0, Rush::answers), rush.answers(), "what is shown is saved");
    } else if !player.app.is_players_game() {
        assert!(player.store.journals.is_empty(), "a game that is only looked at is not saved");
    } else if game.is_begun() {
        assert_eq!(state(player.store.current()), state(game), "what is shown is saved");
    }

    let screen = player.screen();
    assert!(screen.is_ascii() || player.theme.charset != Charset::Ascii);
    let Some(figures) = screen
        .lines()
        .rfind(|line| line.trim_start().starts_with("Distance ") && !line.contains("by step"))
    else {
        return;
    };
    if matches!(player.app.screen(), Screen::Help(_)) || player.app.screen().is_menu() {
        return;
    }
    let truth = grouped(game.puzzle().rules().distance(position, game.puzzle().goal()).unwrap());
    assert_eq!(
        figures.split_whitespace().nth(1),
        Some(if game.hides_distance() { "hidden" } else { &truth })
    );

    // At rest, nothing covers a disc or its number.
    let is_at_rest = !player.app.shared().motion.is_moving() && player.held().is_none();
    if is_at_rest && player.theme.depth == ColorDepth::True && screen.contains("[1]") {
        assert_eq!(player.drawn_discs(), all, "{screen}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_breaks_the_app(
        (seed, discs) in (any::<u64>(), prop_oneof![1..5_u8, 1..=20_u8]),
        launched_for in select(vec![LaunchedFor::Play, LaunchedFor::Play, LaunchedFor::Watch(Speed::USUAL), LaunchedFor::Review, LaunchedFor::Rush(random_rush(1))]),
        rules in prop_oneof![Just(Rules::STANDARD), select(Rules::all().collect::<Vec<_>>())],
        is_store_slow in any::<bool>(),
        [blind, animation, clock] in [prop::bool::weighted(0.15), prop::bool::weighted(0.5), prop::bool::weighted(0.5)],
        depth in select(vec![ColorDepth::True, ColorDepth::True, ColorDepth::Sixteen, ColorDepth::None]),
        charset in select(vec![Charset::Unicode, Charset::Console, Charset::Ascii]),
        inputs in prop::collection::vec(input(), 0..300),
    ) {
        let mut dealer = Dealer::new(seed);
        let puzzle = Puzzle::new(dealer.position(discs).unwrap(), dealer.position(discs).unwrap(), rules).unwrap();
        let blind = blind && launched_for == LaunchedFor::Play;
        let mut game = Game::new(Setup { blind, ..Setup::new(puzzle, Origin::Dealt) }, now());
        if launched_for == LaunchedFor::Review {
            for index in 0..9 {
                let _ = game.make_move(Post::ALL[index % 3], Post::ALL[index / 3]);
            }
        }
        let mut player = Player::with(launched_for, game, Settings { animation, clock, ..Settings::default() });
        player.store.is_slow = is_store_slow;
        player.theme = Theme { depth, charset };
        for input in inputs {
            match input {
                Input::Key(key) => player.chord(KeyModifiers::NONE, key),
                Input::Chord(modifiers, key) => player.chord(modifiers, key),
                Input::Mouse(kind, x, y) => player.mouse(kind, (x, y)),
                Input::Burst(first, second) => player.type_ahead(&format!("{first}{second}")),
                Input::FinishScan => player.finish_scan(),
                Input::Paste => player.send(&Event::Paste("13nq".into())),
                Input::Wait(milliseconds) => player.wait(milliseconds),
                Input::Resize(columns, rows) => player.resize(columns, rows),
            };
            check(&player);
        }
    }
}
