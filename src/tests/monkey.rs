//! Random keys, mouse events, pastes, resizes and clock steps, in every mode.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEventKind};
use hanoi::{Dealer, Post};
use jiff::civil::date;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::player::{DRAG, PRESS, Player, RELEASE};
use crate::app::{Mode, Reply, Request, Settings};
use crate::game::wording::grouped;
use crate::game::{Archive, Game, Origin, Puzzle, Setup};
use crate::ui::{Charset, Depth, Theme};

const KEYS: &str = "111122223333456&é\"uuyrn+=-chsstt[]mvvoo?q \n\n\x1b\x1b⌫←→→↑↓↓⇤⇥xU界";

#[derive(Clone, Debug)]
enum Deed {
    Key(char),
    Chord(KeyModifiers, char),
    Mouse(MouseEventKind, u16, u16),
    Paste,
    Resize(u16, u16),
    Wait(u64),
}

fn deed() -> impl Strategy<Value = Deed> {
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
        24 => key().prop_map(Deed::Key),
        1 => (select(vec![KeyModifiers::ALT, KeyModifiers::CONTROL]), key()).prop_map(|(chord, key)| Deed::Chord(chord, key)),
        6 => (select(buttons), 0..130_u16, 0..45_u16).prop_map(|(kind, x, y)| Deed::Mouse(kind, x, y)),
        1 => Just(Deed::Paste),
        1 => (0..90_u16, 0..26_u16).prop_map(|(columns, rows)| Deed::Resize(columns, rows)),
        2 => (60..160_u16, 20..50_u16).prop_map(|(columns, rows)| Deed::Resize(columns, rows)),
        6 => select(vec![1, 16, 60, 300, 5000, 1_000_000_000]).prop_map(Deed::Wait),
    ]
}

/// Stands in for the store: it keeps each game as its journal would bring it back.
#[derive(Default)]
struct Shelf {
    games: Vec<Game>,
    present: usize,
}

impl Shelf {
    fn serve(&mut self, player: &mut Player) {
        for request in player.app.take_requests() {
            match request {
                Request::Save(journal) => {
                    if let Some(setup) = journal.setup {
                        self.present = self.games.len();
                        self.games.push(Game::new(setup));
                    }
                    for entry in journal.entries {
                        self.games[self.present].restore(entry).unwrap();
                    }
                }
                Request::Survey => {
                    let (mut archive, today) = (Archive::default(), date(2026, 12, 25));
                    for (index, game) in self.games.iter().enumerate() {
                        archive.add(index.to_string().into(), game, today, index == self.present);
                    }
                    player.app.receive(Reply::Today(today));
                    player.app.receive(Reply::Surveyed(Box::new(archive)));
                }
                Request::Resume(path) => {
                    self.present = path.to_str().unwrap().parse().unwrap();
                    player.app.receive(Reply::Resumed(Box::new(self.games[self.present].clone())));
                }
                _ => {}
            }
        }
    }
}

fn essence(game: &Game) -> String {
    format!("{:?} {} {}", game.history(), game.is_assisted(), game.is_clean())
}

fn check(player: &Player, shelf: &Shelf) {
    let (game, position) = (player.game(), player.app.shown().position());
    let all: Vec<u8> = (1..=game.puzzle().discs()).collect();
    let mut discs: Vec<u8> = Post::ALL
        .iter()
        .flat_map(|&post| position.discs_on(post))
        .map(hanoi::Disc::number)
        .collect();
    discs.sort_unstable();
    assert_eq!(discs, all);
    if game.is_begun() {
        assert_eq!(essence(&shelf.games[shelf.present]), essence(game), "what is shown is saved");
    }

    let screen = player.screen();
    assert!(screen.is_ascii() || player.theme.charset != Charset::Ascii);
    let Some(figures) = screen
        .lines()
        .rfind(|line| line.trim_start().starts_with("Distance ") && !line.contains("by step"))
    else {
        return;
    };
    if matches!(player.app.mode(), Mode::Help { .. } | Mode::Menu(_)) {
        return;
    }
    let truth = grouped(position.distance(game.puzzle().goal()).unwrap());
    assert_eq!(
        figures.split_whitespace().nth(1),
        Some(if game.hides_distance() { "hidden" } else { &truth })
    );

    // At rest, nothing covers a disc or its number.
    let table = player.app.table();
    let is_at_rest = !table.motion().is_moving() && table.hand().held().is_none();
    if is_at_rest && player.theme.depth == Depth::True && !player.drawn_discs().is_empty() {
        assert_eq!(player.drawn_discs(), all, "{screen}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_breaks_the_app(
        (seed, discs) in (any::<u64>(), prop_oneof![1..5_u8, 1..=20_u8]),
        [blind, animation, clock] in [prop::bool::weighted(0.15), prop::bool::weighted(0.5), prop::bool::weighted(0.5)],
        depth in select(vec![Depth::True, Depth::True, Depth::Sixteen, Depth::None]),
        charset in select(vec![Charset::Unicode, Charset::Console, Charset::Ascii]),
        deeds in prop::collection::vec(deed(), 0..300),
    ) {
        let mut dealer = Dealer::new(seed);
        let puzzle = Puzzle::new(dealer.position(discs).unwrap(), dealer.position(discs).unwrap()).unwrap();
        let game = Game::new(Setup { puzzle, origin: Origin::Dealt, blind });
        let mut player = Player::with(game, Settings { animation, clock, ..Settings::default() });
        player.theme = Theme { depth, charset };
        let mut shelf = Shelf::default();
        for deed in deeds {
            match deed {
                Deed::Key(key) => player.chord(KeyModifiers::NONE, key),
                Deed::Chord(modifiers, key) => player.chord(modifiers, key),
                Deed::Mouse(kind, x, y) => player.mouse(kind, (x, y)),
                Deed::Paste => player.send(&Event::Paste("13nq".into())),
                Deed::Wait(milliseconds) => player.wait(milliseconds),
                Deed::Resize(columns, rows) => player.resize(columns, rows),
            };
            shelf.serve(&mut player);
            check(&player, &shelf);
        }
    }
}
