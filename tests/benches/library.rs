//! The library's distance.

use std::hint::black_box;
use std::time::Instant;

use hanoi::{Dealer, Position};

use crate::table::{LINEAR, Unit, compare, medians};

/// How many pairs of positions are timed: enough that no branch predictor learns them.
const PAIRS: usize = 20_000;

pub fn run() {
    let times = medians(31, timer(120), timer(12));
    compare("distance, 120 discs", "for 12", Unit::Seconds, times, LINEAR);
}

/// Returns a function that measures the seconds for one distance of `discs` discs, as the mean over
/// many random pairs.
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
