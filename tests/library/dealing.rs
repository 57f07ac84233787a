//! Deals are fair, and seeds never change their meaning.

use std::collections::HashMap;

use hanoi::{Dealer, Position, PositionError, Post};

use crate::{every_position, position};

/// Calls `deal` 400 times per candidate, and asserts that each candidate comes up within five
/// standard deviations of 400 times.
fn assert_uniform(candidates: &[Position], mut deal: impl FnMut() -> Position) {
    let mut counts = HashMap::new();
    for _ in 0..400 * candidates.len() {
        *counts.entry(deal()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), candidates.len());
    assert!(candidates.iter().all(|position| (300..500).contains(&counts[position])), "{counts:?}");
}

#[test]
fn every_position_is_equally_likely() {
    let mut dealer = Dealer::new(1);
    assert_uniform(&every_position(3), || dealer.position(3).unwrap());
}

#[test]
fn every_position_at_a_distance_is_equally_likely() {
    let mut dealer = Dealer::new(2);
    for distance in 0..16 {
        let mut candidates = every_position(4);
        candidates.retain(|start| start.distance(position("2222")) == Ok(distance));
        assert_uniform(&candidates, || dealer.position_at(4, Post::Two, distance).unwrap());
    }
}

#[test]
fn an_impossible_distance_names_the_range() {
    let refusal = Dealer::new(0).position_at(4, Post::One, 16);
    assert_eq!(refusal, Err(PositionError::TooFar { discs: 4, farthest: 15 }));
}

#[test]
fn a_seed_keeps_its_puzzle() {
    assert_eq!(Dealer::new(42).position(20), Ok(position("31323223232122132231")));
    assert_eq!(Dealer::new(42).position_at(10, Post::Three, 700), Ok(position("1231222211")));
}
