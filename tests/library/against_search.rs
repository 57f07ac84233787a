//! Moves, distances and routes under the standard rules, judged by search.

use hanoi::{Route, Rules};

use crate::search::{Graph, moved};
use crate::{cases, every_position, pairs};

#[test]
fn moves_follow_the_rules_and_illegal_ones_change_nothing() {
    for before in (1..=5).flat_map(every_position) {
        for (from, to) in pairs() {
            let expected = moved(before, from, to);
            let mut after = before;
            assert_eq!(after.make_move(from, to).is_ok(), expected.is_some());
            assert_eq!(before.is_legal_move(from, to), expected.is_some());
            assert_eq!(after, expected.unwrap_or(before));
        }
    }
}

#[test]
fn every_legal_move_is_listed_and_its_reverse_takes_it_back() {
    for before in (1..=5).flat_map(every_position) {
        let expected = pairs().filter(|&(from, to)| moved(before, from, to).is_some());
        assert!(before.legal_moves().map(|step| (step.from, step.to)).eq(expected), "{before}");
        for step in before.legal_moves() {
            let mut after = moved(before, step.from, step.to).unwrap();
            let back = step.reversed();
            assert_eq!(after.make_move(back.from, back.to), Ok(back));
            assert_eq!(after, before);
        }
    }
}

#[test]
fn distances_and_routes_are_shortest_for_every_pair_of_a_few_discs() {
    for discs in 1..=cases(5, 6) {
        let graph = Graph::new(discs, Rules::STANDARD);
        for &start in &graph.positions {
            for (goal, shortest) in graph.distances_from(start) {
                assert_eq!(start.distance(goal), Ok(shortest), "{start} to {goal}");
                let mut position = start;
                let mut count = 0;
                for step in Route::between(start, goal).unwrap().moves() {
                    assert_eq!(position.make_move(step.from, step.to), Ok(step));
                    count += 1;
                }
                assert_eq!((position, count), (goal, shortest), "{start} to {goal}");
            }
        }
    }
}

#[test]
fn jumping_into_a_route_agrees_with_walking_it() {
    let positions = every_position(4);
    for (&start, &goal) in positions.iter().flat_map(|a| positions.iter().map(move |b| (a, b))) {
        let route = Route::between(start, goal).unwrap();
        assert_eq!((route.start(), route.goal()), (start, goal));
        let mut position = start;
        for (count, step) in (0..).zip(route.moves()) {
            assert_eq!(route.position_after(count), position);
            assert_eq!(route.moves_after(count).next(), Some(step));
            position.make_move(step.from, step.to).unwrap();
        }
        assert_eq!(route.position_after(route.length()), goal);
        assert_eq!(route.position_after(u128::MAX), goal);
        assert_eq!(route.moves_after(route.length()).next(), None);
    }
}
