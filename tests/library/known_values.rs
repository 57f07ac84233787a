//! Published figures, and the errors at the limits.

use hanoi::{
    Disc, IllegalMove, Position, PositionError, Post, ReducedPair, Route, SierpinskiAddress,
    TernaryAddress, Towers, Transfer, binary_digits,
};

use crate::{every_position, position};

#[test]
fn addresses_match_the_course_tables() {
    for (rollcall, sierpinski, ternary, distance) in [
        ("312121", "121321", [22, 45, 59], 22),
        ("333", "333", [7, 7, 0], 0),
        ("3333", "1111", [0, 15, 15], 0),
        ("1111", "3333", [15, 15, 0], 15),
        ("23132", "21232", [23, 10, 29], 29),
        ("23211", "21311", [20, 15, 27], 27),
    ] {
        let position = position(rollcall);
        let tower = Position::tower(position.discs(), Post::Three).unwrap();
        assert_eq!(SierpinskiAddress::from(position).to_string(), sierpinski);
        assert_eq!(TernaryAddress::from(position).distances(), ternary);
        assert_eq!(position.distance(tower), Ok(distance));
    }
}

#[test]
fn distances_hold_up_to_the_largest_size() {
    for (from, to, distance) in [
        ("12".into(), "21".into(), 3),
        ("12".repeat(10), "3".repeat(20), 748_982),
        (format!("1{}", "2".repeat(127)), format!("2{}", "1".repeat(127)), (1 << 127) + 1),
        ("1".repeat(128), "3".repeat(128), u128::MAX),
    ] {
        let (from, to) = (position(&from), position(&to));
        assert_eq!(from.distance(to), Ok(distance));
        assert_eq!(Route::between(from, to).unwrap().length(), distance);
    }
}

#[test]
fn a_detour_too_long_to_count_is_none() {
    let (from, to) = (position(&"1".repeat(128)), position(&"3".repeat(128)));
    assert_eq!(ReducedPair::new(from.into(), to.into()).unwrap().detour(), None);
}

#[test]
fn a_tie_goes_to_the_direct_route() {
    let route = Route::between(position("12"), position("21")).unwrap();
    assert!(route.moves().map(|step| step.disc.number()).eq([1, 2, 1]));
}

#[test]
fn the_positions_at_a_distance_number_two_to_the_power_of_its_ones() {
    let tower = position("3333333");
    let mut counts = [0_u32; 128];
    for position in every_position(7) {
        counts[position.distance(tower).unwrap() as usize] += 1;
    }
    assert!((0..128_u32).map(|distance| 1 << distance.count_ones()).eq(counts));
}

#[test]
fn the_route_between_towers_is_the_classic_recursion() {
    let transfer = Transfer::new(4, Post::One, Post::Three).unwrap();
    let pairs: Vec<_> = transfer.moves().map(|step| format!("{}{}", step.from, step.to)).collect();
    assert_eq!(pairs.join(" "), "12 13 23 12 31 32 12 13 23 21 31 23 12 13 23");
    let route = Route::between(position("1111"), position("3333")).unwrap();
    assert!(route.moves().eq(transfer.moves()));
}

#[test]
fn wrong_input_is_a_typed_error() {
    assert_eq!(Position::tower(0, Post::One), Err(PositionError::NoDiscs));
    assert_eq!(Position::from_rollcall([Post::Two; 300]), Err(PositionError::TooManyDiscs(300)));
    assert_eq!(position("11").distance(position("111")), Err(PositionError::UnequalSizes(2, 3)));
    assert_eq!(
        Route::between(position("11"), position("1")),
        Err(PositionError::UnequalSizes(2, 1))
    );
    assert_eq!(Transfer::new(0, Post::One, Post::Two), Err(PositionError::NoDiscs));
    assert_eq!(
        position("1").make_move(Post::One, Post::One),
        Err(IllegalMove::SamePost(Post::One))
    );
    assert_eq!(position("12").gathered(Disc::MAX, Post::Three), position("33"));
}

#[test]
fn only_the_triples_of_real_positions_are_addresses() {
    let real: Vec<_> = (1..=3).flat_map(every_position).map(TernaryAddress::from).collect();
    for triple in (0..512).map(|code| [code / 64, code / 8 % 8, code % 8]) {
        let expected = real.iter().copied().find(|address| address.distances() == triple);
        assert_eq!(
            TernaryAddress::new(triple),
            expected.ok_or(PositionError::NotAnAddress(triple))
        );
    }
}

#[test]
fn binary_digits_run_lowest_first() {
    assert!(binary_digits(11).eq([1, 1, 0, 1]));
    assert!(binary_digits(u128::MAX).eq([1; 128]));
    assert_eq!(binary_digits(0).len(), 0);
}

#[test]
fn plain_towers_widen_downwards_within_eighty_columns() {
    for discs in 1..=128 {
        let drawing = Towers::new(Position::tower(discs, Post::Three).unwrap()).to_string();
        assert!(drawing.lines().all(|line| line.len() <= 80), "{drawing}");
        let drawn: Vec<_> = drawing.split_whitespace().filter(|word| word.contains('=')).collect();
        assert!(drawn.iter().map(|disc| disc.trim_matches('=').parse()).eq((1..=discs).map(Ok)));
        assert!(drawn.iter().all(|disc| disc.starts_with('=') && disc.ends_with('=')), "{drawing}");
        assert!(drawn.is_sorted_by(|a, b| a.len() < b.len() || discs > 21 && a.len() == b.len()));
    }
}

#[test]
fn a_move_and_a_distance_allocate_nothing() {
    let (mut start, goal) = (position(&"123".repeat(42)), position(&"321".repeat(42)));
    let allocations = allocation_counter::measure(|| {
        start.make_move(Post::Three, Post::One).unwrap();
        std::hint::black_box(start.distance(goal).unwrap());
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_pair_reduces_to_the_discs_that_differ() {
    let pair = ReducedPair::new(position("23132").into(), position("23211").into()).unwrap();
    assert_eq!(pair.triples(), ([7, 2, 5], [4, 7, 3]));
}

#[test]
fn a_position_tells_where_its_discs_are() {
    let posts = [1, 2, 3].map(|number| position("31").post_of(Disc::new(number).unwrap()));
    assert_eq!(posts, [Some(Post::One), Some(Post::Three), None]);
    assert_eq!(["22", "21"].map(|text| position(text).tower_post()), [Some(Post::Two), None]);
}

#[test]
fn plain_discs_grow_as_fast_as_the_room_allows() {
    for (discs, first, last) in
        [(11, [3, 5], 23), (12, [3, 4], 14), (21, [3, 4], 23), (128, [3, 4], 23)]
    {
        let drawing =
            Towers::new(Position::tower(discs, Post::One).unwrap()).zero_based().to_string();
        let widths: Vec<_> =
            drawing.split_whitespace().filter(|word| word.contains('=')).map(str::len).collect();
        assert_eq!((&widths[..2], widths.last()), (&first[..], Some(&last)));
        assert!(drawing.contains("- 0 -") && !drawing.contains("- 3 -"));
        assert_eq!(drawing.lines().last().unwrap().len(), 3 * ((last + 2) | 1));
    }
}

#[test]
fn of_twenty_two_plain_discs_only_the_largest_two_share_a_width() {
    let drawing = Towers::new(Position::tower(22, Post::One).unwrap()).to_string();
    let widths = drawing.split_whitespace().filter(|word| word.contains('=')).map(str::len);
    assert!(widths.eq((3..=23).chain([23])), "{drawing}");
}
