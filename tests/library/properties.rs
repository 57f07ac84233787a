//! Laws that hold at every size up to 128 discs.

use hanoi::{Position, Post, Route, SierpinskiAddress, TernaryAddress};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::position;

/// Generates three random positions with the same number of discs.
fn positions() -> impl Strategy<Value = [Position; 3]> {
    prop_oneof![1..=128_usize, Just(128)].prop_flat_map(|discs| {
        let rollcall = vec(prop::sample::select(&Post::ALL[..]), discs);
        prop::array::uniform3(
            rollcall.prop_filter_map("valid", |posts| Position::from_rollcall(posts).ok()),
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_notation_makes_the_round_trip([a, ..] in positions()) {
        prop_assert_eq!(position(&a.to_string()), a);
        prop_assert_eq!(position(&a.list().to_string()), a);
        prop_assert_eq!(position(&format!("sa:{}", SierpinskiAddress::from(a))), a);
        prop_assert_eq!(position(&format!("ta:{}", TernaryAddress::from(a))), a);
        let (sierpinski, ternary) = (SierpinskiAddress::from(a), TernaryAddress::from(a));
        prop_assert_eq!(sierpinski.to_string().parse(), Ok(sierpinski));
        prop_assert_eq!(ternary.to_string().parse(), Ok(ternary));
    }

    #[test]
    fn distance_is_a_metric([a, b, c] in positions()) {
        prop_assert_eq!(a.distance(a)?, 0);
        prop_assert_eq!(a.distance(b)?, b.distance(a)?);
        prop_assert!(a.distance(c)? <= a.distance(b)?.saturating_add(b.distance(c)?));
    }

    #[test]
    fn one_move_changes_the_distance_by_at_most_one([a, goal, _] in positions()) {
        for (from, to) in Post::ALL.into_iter().flat_map(|from| Post::ALL.map(|to| (from, to))) {
            let mut next = a;
            if next.make_move(from, to).is_ok() {
                prop_assert!(next.distance(goal)?.abs_diff(a.distance(goal)?) <= 1);
            }
        }
    }

    #[test]
    fn every_point_of_a_route_is_on_a_shortest_way([a, b, _] in positions(), pick: u128) {
        let route = Route::between(a, b)?;
        prop_assert_eq!(route.length(), a.distance(b)?);
        let count = pick % route.length().max(1);
        let mut here = route.position_after(count);
        prop_assert_eq!((a.distance(here)?, here.distance(b)?), (count, route.length() - count));
        if let Some(step) = route.moves_after(count).next() {
            prop_assert_eq!(here.make_move(step.from, step.to)?, step);
            prop_assert_eq!(here, route.position_after(count + 1));
        }
    }
}
