//! Distances and routes under all 18 rules, checked against a breadth-first search for a few discs,
//! and against their mathematical laws for many.

use hanoi::{Dealer, Disc, Move, Position, Post, Route, Rules};

use crate::search::{Graph, moved};
use crate::{cases, every_position, pairs, position};

fn tower(discs: u8, post: Post) -> Position {
    Position::tower(discs, post).unwrap()
}

/// Plays the route, and checks that it is legal and reaches the goal in `shortest` moves.
fn check_route(rules: Rules, start: Position, goal: Position, shortest: u128) {
    let route = rules.route(start, goal).unwrap();
    let (mut position, mut count) = (start, 0);
    for step in route.moves() {
        assert!(rules.allows(step.from, step.to), "{rules}: {start} to {goal}");
        assert_eq!(position.make_move(step.from, step.to), Ok(step));
        count += 1;
    }
    let found = (position, count, route.length(), rules.distance(start, goal).unwrap());
    assert_eq!(found, (goal, shortest, shortest, shortest), "{rules}: {start} to {goal}");
}

#[test]
fn the_legal_moves_are_those_that_fit_and_are_allowed() {
    for rules in Rules::all() {
        for position in (1..=4).flat_map(every_position) {
            let expected = pairs().filter(|&(from, to)| {
                rules.allows(from, to) && moved(position, from, to).is_some()
            });
            assert!(rules.legal_moves(position).map(|step| (step.from, step.to)).eq(expected));
        }
    }
}

#[test]
fn distances_and_routes_are_shortest_for_every_pair_of_a_few_discs() {
    for rules in Rules::all() {
        for discs in 1..=cases(3, 4) {
            let graph = Graph::new(discs, rules);
            for &start in &graph.positions {
                for (goal, shortest) in graph.distances_from(start) {
                    check_route(rules, start, goal, shortest);
                }
            }
        }
    }
}

#[test]
fn distances_and_routes_are_shortest_for_samples_of_more_discs() {
    let mut dealer = Dealer::new(1883);
    for rules in Rules::all() {
        for discs in cases(4..=6, 5..=8) {
            let graph = Graph::new(discs.into(), rules);
            for _ in 0..cases(1, 3) {
                let start = dealer.position(discs).unwrap();
                for (index, (goal, shortest)) in graph.distances_from(start).enumerate() {
                    assert_eq!(
                        rules.distance(start, goal),
                        Ok(shortest),
                        "{rules}: {start} to {goal}"
                    );
                    if index % 97 == 0 {
                        check_route(rules, start, goal, shortest);
                    }
                }
            }
        }
    }
}

/// An independent implementation of the route that the library promises. The largest disc that must
/// move goes directly if any shortest route lets it. The same rule applies recursively to the parts
/// before, between and after its moves.
fn direct_where_possible(rules: Rules, start: Position, goal: Position) -> Vec<Move> {
    let mut discs = (1..=start.discs()).rev().filter_map(Disc::new);
    let Some(disc) = discs.find(|&disc| start.post_of(disc) != goal.post_of(disc)) else {
        return Vec::new();
    };
    let distance = |from, to| rules.distance(from, to).unwrap();
    let (from, target) = (start.post_of(disc).unwrap(), goal.post_of(disc).unwrap());
    for to in [target, from.spare(target)] {
        let before = disc.smaller().map_or(start, |above| start.gathered(above, from.spare(to)));
        let after = moved(before, from, to).unwrap();
        if rules.allows(from, to)
            && distance(start, before) + 1 + distance(after, goal) == distance(start, goal)
        {
            let mut moves = direct_where_possible(rules, start, before);
            moves.push(Move { disc, from, to });
            moves.extend(direct_where_possible(rules, after, goal));
            return moves;
        }
    }
    panic!("{rules}: neither way leads from {start} to {goal}");
}

#[test]
fn a_tie_goes_the_direct_way_at_every_level() {
    let positions = every_position(3);
    let mut dealer = Dealer::new(2);
    for rules in Rules::all() {
        let small =
            positions.iter().flat_map(|&start| positions.iter().map(move |&goal| (start, goal)));
        let large =
            (0..cases(5, 200)).map(|_| (dealer.position(6).unwrap(), dealer.position(6).unwrap()));
        for (start, goal) in small.step_by(cases(5, 1)).chain(large) {
            let moves: Vec<Move> = rules.route(start, goal).unwrap().moves().collect();
            assert_eq!(
                moves,
                direct_where_possible(rules, start, goal),
                "{rules}: {start} to {goal}"
            );
        }
    }
}

#[test]
fn the_standard_rules_keep_their_distances_and_routes() {
    let mut dealer = Dealer::new(3);
    for discs in (1..=128).chain([4; 500]) {
        let (start, goal) = (dealer.position(discs).unwrap(), dealer.position(discs).unwrap());
        let plain = Route::between(start, goal).unwrap();
        let ruled = Rules::STANDARD.route(start, goal).unwrap();
        assert_eq!(Rules::STANDARD.distance(start, goal), Ok(plain.length()));
        assert_eq!(ruled.length(), plain.length());
        for count in [0, plain.length() / 3, plain.length().saturating_sub(100)] {
            assert_eq!(ruled.position_after(count), plain.position_after(count));
            assert!(ruled.moves_after(count).take(200).eq(plain.moves_after(count).take(200)));
        }
    }
    let longest = Rules::STANDARD.route(tower(128, Post::One), tower(128, Post::Two)).unwrap();
    assert_eq!(longest.length(), u128::MAX);
}

#[test]
fn jumping_into_a_route_agrees_with_walking_it() {
    let mut dealer = Dealer::new(4);
    for rules in Rules::all() {
        for _ in 0..20 {
            let (start, goal) = (dealer.position(4).unwrap(), dealer.position(4).unwrap());
            let route = rules.route(start, goal).unwrap();
            let mut position = start;
            for (count, step) in route.moves().enumerate() {
                assert_eq!(route.position_after(count as u128), position);
                assert!(route.moves_after(count as u128).eq(route.moves().skip(count)));
                position.make_move(step.from, step.to).unwrap();
            }
            for beyond in [route.length(), u128::MAX] {
                assert_eq!(route.position_after(beyond), goal);
                assert_eq!(route.moves_after(beyond).next(), None);
            }
        }
    }
}

#[test]
fn towers_take_the_known_numbers_of_moves() {
    for (rules, lengths) in [
        ("adjacent", [2, 8, 26, 80, 242, 728]),
        ("clockwise", [2, 7, 21, 59, 163, 447]),
        ("12,21,23,31,32", [2, 7, 19, 47, 113, 267]),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let distance = |discs| rules.distance(tower(discs, Post::One), tower(discs, Post::Three));
        assert!((1..=6).flat_map(distance).eq(lengths), "{rules}");
    }
    let longest = Rules::ADJACENT.distance(position(&"1".repeat(80)), position(&"3".repeat(80)));
    assert_eq!(longest, Ok(3_u128.pow(80) - 1));
}

/// `RuledRoute` assumes that a tower's largest disc goes directly wherever the rules allow it. So
/// may a caller that keeps the text of a tower's moves for reuse.
#[test]
fn from_tower_to_tower_the_direct_way_always_beats_the_detour() {
    for rules in Rules::all() {
        for discs in 1..80 {
            let carry = |from, to| rules.distance(tower(discs, from), tower(discs, to)).unwrap();
            for (from, to) in pairs().filter(|&(from, to)| rules.allows(from, to)) {
                let spare = from.spare(to);
                if !rules.allows(from, spare) || !rules.allows(spare, to) {
                    continue;
                }
                let direct = carry(from, spare) + 1 + carry(spare, to);
                let detour = carry(from, to) + 1 + carry(to, from) + 1 + carry(from, to);
                assert!(direct < detour, "{rules}: {discs} discs from {from} to {to}");
            }
        }
    }
}

#[test]
fn with_eighty_discs_every_point_of_a_route_is_one_move_further_than_its_best_neighbour() {
    let mut dealer = Dealer::new(5);
    for rules in Rules::all() {
        let towers = pairs().map(|(from, to)| (tower(80, from), tower(80, to)));
        let dealt =
            (0..cases(2, 20)).map(|_| (dealer.position(80).unwrap(), dealer.position(80).unwrap()));
        for (start, goal) in towers.chain(dealt).filter(|(start, goal)| start != goal) {
            let route = rules.route(start, goal).unwrap();
            let length = route.length();
            for count in [0, length / 7, length / 2, length - 1] {
                let here = route.position_after(count);
                assert_eq!(rules.distance(start, here), Ok(count));
                assert_eq!(rules.distance(here, goal), Ok(length - count));
                let after = |step: Move| moved(here, step.from, step.to).unwrap();
                let onwards =
                    rules.legal_moves(here).flat_map(|step| rules.distance(after(step), goal));
                assert_eq!(onwards.min(), Some(length - count - 1));
                let next = route.moves_after(count).next().map(after);
                assert_eq!(next, Some(route.position_after(count + 1)));
            }
        }
    }
}

#[test]
fn streaming_a_long_route_takes_no_more_memory_than_its_first_moves() {
    let route = Rules::ADJACENT.route(tower(20, Post::One), tower(20, Post::Three)).unwrap();
    let peak = |moves| {
        allocation_counter::measure(|| assert_eq!(route.moves().take(moves).count(), moves))
            .bytes_max
    };
    assert!(peak(1_000_000) <= 2 * peak(100));
}
