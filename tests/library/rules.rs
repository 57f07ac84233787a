//! Rules as values: which there are, how they are written, and what they refuse.

use hanoi::{Position, PositionError, Post, Rules, RulesError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::position;

#[test]
fn the_eighteen_rules_keep_their_order_and_their_spelling() {
    let written: Vec<String> = Rules::all().map(|rules| rules.to_string()).collect();
    let expected = "\
        standard 13,21,23,31,32 12,21,23,31,32 12,13,23,31,32 13,23,31,32 12,23,31,32 \
        12,13,21,31,32 13,21,31,32 12,13,21,23,32 13,21,23,32 adjacent 12,13,21,32 \
        13,21,32 12,13,21,23,31 12,21,23,31 12,13,23,31 clockwise 12,13,21,31";
    assert_eq!(written.join(" "), expected);
    assert!(Rules::all().is_sorted());
    assert_eq!(
        format!("{:?} {:>9}", Rules::CLOCKWISE, Rules::ADJACENT),
        "Rules(clockwise)  adjacent"
    );
    for rules in Rules::all() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

#[test]
fn a_list_allows_just_its_moves_or_names_a_post_that_is_out_of_reach() {
    let pairs: Vec<(Post, Post)> = crate::pairs().filter(|(from, to)| from != to).collect();
    let mut playable = 0;
    for set in 1..64 {
        let moves: Vec<_> =
            (0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| pairs[bit]).collect();
        let list: Vec<String> = moves.iter().map(|(from, to)| format!("{from}{to}")).collect();
        let reaches = |from, to| {
            let passes = |via| moves.contains(&(from, via)) && moves.contains(&(via, to));
            moves.contains(&(from, to)) || Post::ALL.into_iter().any(passes)
        };
        match list.join(",").parse::<Rules>() {
            Ok(rules) => {
                assert!(crate::pairs().filter(|&(from, to)| rules.allows(from, to)).eq(moves));
                playable += 1;
            }
            Err(RulesError::Unreachable { from, to }) => assert!(!reaches(from, to), "{list:?}"),
            Err(other) => panic!("{list:?}: {other}"),
        }
    }
    assert_eq!(playable, 18);
}

#[test]
fn untidy_forms_read_the_same_as_the_clean_one() {
    for text in [
        "CLOCKWISE",
        " Cyclic\r\n",
        "“clockwise”",
        "31,23,12",
        "12 23 31",
        "12, 23, 31,",
        "12;23;31;12",
        "1 2, 2 3, 3 1",
        "1-2,2-3,3-1",
        "1>2 2>3 3>1",
        "1 -> 2, 2 -> 3, 3 -> 1",
        "1→2→3→1",
        "AB,bc,C-A",
        "ab bc ca",
        "['12', '23', '31']",
    ] {
        assert_eq!(text.parse(), Ok(Rules::CLOCKWISE), "{text}");
    }
}

#[test]
fn each_fault_is_named() {
    for (text, cause) in [
        ("", "no move is allowed"),
        (" , ", "no move is allowed"),
        ("adjacnet", "no rules have that name"),
        ("anti-clockwise", "no rules have that name"),
        ("12,24", "'4' is no post"),
        ("AB,BD", "'D' is no post"),
        ("12,\u{1b}", r"'\u{1b}' is no post"),
        ("1<2", "'<' is no post"),
        ("12,22", "not post 2 twice"),
        ("12,23,3", "two posts"),
        ("1,2,2,3,3,1", "two posts"),
        ("123 231", "two posts"),
        ("12,23,31->", "two posts"),
        ("->12,23,31", "two posts"),
        ("12,21", "from post 1 to post 3; allow another move, such as 13"),
        ("12,23,13", "from post 2 to post 1"),
    ] {
        let message = text.parse::<Rules>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn only_the_standard_rules_take_more_than_eighty_discs() {
    for rules in Rules::all() {
        let most = if rules == Rules::STANDARD { 128 } else { 80 };
        assert_eq!(rules.most_discs(), most);
        for discs in [80, 81, 128] {
            let tower = Position::tower(discs, Post::One).unwrap();
            let refusal = (discs > most).then_some(PositionError::TooManyDiscsForRules(discs));
            assert_eq!(rules.distance(tower, tower).err(), refusal);
            assert_eq!(rules.route(tower, tower).err(), refusal);
        }
    }
}

#[test]
fn positions_of_different_sizes_are_refused() {
    let (start, goal) = (position("12"), position("123"));
    for rules in Rules::all() {
        assert_eq!(rules.distance(start, goal), Err(PositionError::UnequalSizes(2, 3)));
        assert_eq!(rules.route(start, goal), Err(PositionError::UnequalSizes(2, 3)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_message_never_holds_a_control_character(text in "[1-4a-d ,>\\-\\x00-\\x1f\\x7f-\\x9f]{0,8}") {
        if let Err(error) = text.parse::<Rules>() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
