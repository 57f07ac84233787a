//! The distance between two positions.

use std::hint::black_box;
use std::time::Instant;

use hanoi::{Dealer, Position};

use crate::table::{Unit, compare, interleave, within};

/// Enough that no branch predictor learns them.
const PAIRS: usize = 20_000;

pub fn run() {
    let [twenty, most] = interleave(31, [&mut timer(20), &mut timer(128)]);
    within("distance, 20 discs", Unit::Seconds, twenty.median(), 100e-9);
    compare("distance, 128 discs", Unit::Seconds, most.median(), ("for 20", twenty.median()), 6.4);
}

/// Times one distance, as the mean over many random pairs.
fn timer(discs: u8) -> impl FnMut() -> f64 {
    let mut dealer = Dealer::new(1);
    let positions: Vec<Position> = (0..=PAIRS).map(|_| dealer.position(discs).unwrap()).collect();
    move || {
        let began = Instant::now();
        for pair in positions.windows(2) {
            black_box(black_box(pair[0]).distance(pair[1]).unwrap());
        }
        began.elapsed().as_secs_f64() / PAIRS as f64
    }
}
