//! The library's distances and routes.

use std::hint::black_box;
use std::time::Instant;

use hanoi::{Dealer, Position, Post, Rules};

use crate::table::{Unit, compare, interleave, within};

/// Enough that no branch predictor learns them.
const PAIRS: usize = 20_000;

pub fn run() {
    let standard = |start: Position, goal| start.distance(goal).unwrap();
    let [twenty, most] = interleave(31, [&mut timer(20, standard), &mut timer(128, standard)]);
    within("distance, 20 discs", Unit::Seconds, twenty.median(), 100e-9);
    compare("distance, 128 discs", Unit::Seconds, most.median(), ("for 20", twenty.median()), 6.4);

    // With one move forbidden, the most discs have a choice of two ways.
    let five_moves = "12,21,23,31,32".parse().unwrap();
    for rules in [Rules::ADJACENT, Rules::CLOCKWISE, five_moves] {
        run_with(rules);
    }
}

fn run_with(rules: Rules) {
    let distance = |start, goal| black_box(rules).distance(start, goal).unwrap();
    let [twenty, most, one_move] = interleave(
        11,
        [&mut timer(20, distance), &mut timer(80, distance), &mut || time_move(rules)],
    );
    let (twenty, most) = (twenty.median(), most.median());
    within(&format!("distance, {rules}, 20 discs"), Unit::Seconds, twenty, 2e-6);
    // Linear growth makes this a little over 4, since the largest discs often need not move.
    compare(&format!("distance, {rules}, 80 discs"), Unit::Seconds, most, ("for 20", twenty), 5.0);
    within(&format!("next move of a route, {rules}"), Unit::Seconds, one_move.median(), 10e-9);
}

/// Times one distance, as the mean over many random pairs.
fn timer(discs: u8, distance: impl Fn(Position, Position) -> u128) -> impl FnMut() -> f64 {
    let mut dealer = Dealer::new(1);
    let positions: Vec<Position> = (0..=PAIRS).map(|_| dealer.position(discs).unwrap()).collect();
    move || {
        let began = Instant::now();
        for pair in positions.windows(2) {
            black_box(distance(black_box(pair[0]), pair[1]));
        }
        began.elapsed().as_secs_f64() / PAIRS as f64
    }
}

/// Times one move, as the mean over a whole route.
fn time_move(rules: Rules) -> f64 {
    let [start, goal] = [Post::One, Post::Three].map(|post| Position::tower(14, post).unwrap());
    let route = rules.route(start, goal).unwrap();
    let began = Instant::now();
    for step in route.moves() {
        black_box(step);
    }
    began.elapsed().as_secs_f64() / route.length() as f64
}
