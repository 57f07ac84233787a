//! Positions as people type them.

use hanoi::{Disc, ParseError, Position, PositionError, Post, SierpinskiAddress, TernaryAddress};

use crate::position;

#[test]
fn untidy_forms_read_the_same_as_the_clean_one() {
    for text in [
        " 3 1 2 1 2 1 ",
        "3,1,2,1,2,1",
        "[3, 1, 2, 1, 2, 1]",
        "{3,1,2,1,2,1}",
        "3;1;2;1;2;1",
        "312\u{a0}121\r\n",
        "\u{feff}“312121”",
        "CABABA",
        "['c', 'a', 'b', 'a', 'b', 'a']",
        "[[1, 3, 5], [2, 4], [6]]",
        "((5 3 1) (4 2) (6))",
        "<<1,3,5>,<2,4>,<6>>",
        "[[1;3;5];[2;4];[6]]",
        "[1,3,5] [2,4] [6]",
        "1 3 5; 2 4; 6",
        "5,3,1;4,2;6;",
        "{1 3 5 | 2 4 | 6}",
        "SA: 1 2 1 3 2 1",
        "ta:(22, 45, 59)",
        "TA : 22 45 59",
    ] {
        assert_eq!(position(text), position("312121"), "{text}");
    }
}

#[test]
fn short_forms_and_empty_posts_are_read() {
    for (text, rollcall) in [
        ("[3, 1, 2]", "312"),
        ("{123}", "123"),
        ("{1,1,2}", "112"),
        ("{2,2,2}", "222"),
        ("{1,2,1}", "121"),
        ("{[],[],[1,2]}", "33"),
        ("1 2 3;;", "111"),
        (";2 1;", "22"),
        ("{[1],[2],[3]}", "321"),
    ] {
        assert_eq!(position(text), position(rollcall), "{text}");
    }
}

#[test]
fn each_fault_is_named() {
    for (text, cause) in [
        ("", "at least one disc"),
        ("{[],[],[]}", "at least one disc"),
        ("{[1,3],[4],[]}", "disc 2 is missing"),
        ("{[1,2],[2],[]}", "disc 2 is repeated"),
        ("{[1,4,2,3],[],[]}", "post 1, the larger disc 4 lies on the smaller disc 2"),
        ("{[],[4,3,1,2],[]}", "post 2, the larger disc 2 lies on the smaller disc 1"),
        ("{[1,2],[4,3],[]}", "post 2, the larger disc 4 lies on the smaller disc 3"),
        ("{[0],[1],[]}", "no disc 0"),
        ("{[1000],[1],[]}", "no disc 1000"),
        ("{[1],[2],[3],[4]}", "three posts, not 4"),
        ("1 2; 3", "three posts, not 2"),
        ("124", "no post '4'"),
        ("ABD", "no post 'D'"),
        ("102", "no post '0'"),
        (&"1".repeat(129), "129 discs"),
        ("{1,2,3}", "rollcall 123 or the list {[1],[2],[3]}"),
        ("3;1;2", "rollcall 312 or the list {[3],[1],[2]}"),
        ("{[1,2],[3],[]", "brackets"),
        ("[1,2)", "brackets"),
        ("ta:(7,7,0", "brackets"),
        ("{[1,2],[3],4}", "brackets"),
        ("{[[1]],[2],[3]}", "brackets"),
        ("12[3]", "brackets"),
        ("sa:12a", "only the digits"),
        ("ta:1,2", "three numbers, not 2"),
        ("ta:1,2,4", "no ternary address"),
        ("ta:+1,1,0", "unexpected '+'"),
        (&format!("ta:1,1,{}", "9".repeat(40)), "too large"),
        ("xa:12", "unexpected ':'"),
        ("12\u{1b}", r"unexpected '\u{1b}'"),
    ] {
        let message = text.parse::<Position>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_post_is_one_digit_or_letter() {
    assert_eq!(" c ".parse(), Ok(Post::Three));
    assert!(["", "12", "4", "x"].iter().all(|text| text.parse::<Post>().is_err()));
}

#[test]
fn an_address_is_read_with_or_without_its_prefix() {
    let expected = position("312121");
    for text in ["121321", "sa:121321", " SA : [1, 2, 1, 3, 2, 1]\n", "\"sa:121321\""] {
        assert_eq!(text.parse(), Ok(SierpinskiAddress::from(expected)), "{text}");
    }
    for text in ["22,45,59", "ta:22,45,59", "(22 45 59)", "'TA: (22, 45, 59)'"] {
        assert_eq!(text.parse(), Ok(TernaryAddress::from(expected)), "{text}");
    }
}

#[test]
fn an_address_refuses_the_prefix_of_the_other_kind() {
    assert_eq!("ta:1,1,2".parse::<SierpinskiAddress>(), Err(ParseError::NoSuchThird('t')));
    assert_eq!("sa:1,3,2".parse::<TernaryAddress>(), Err(ParseError::Unexpected('s')));
}

#[test]
fn only_numbers_in_range_become_discs_and_posts() {
    let discs = (0..=u8::MAX).flat_map(Disc::try_from);
    assert!(discs.map(Disc::number).eq(1..=128));
    assert!((0..=u8::MAX).flat_map(Post::try_from).eq(Post::ALL));
    assert_eq!(Disc::try_from(0), Err(PositionError::NoSuchDisc(0)));
    assert!(Post::try_from(0).unwrap_err().to_string().starts_with("there is no post 0"));
}

#[test]
fn debug_output_shows_the_digits() {
    assert_eq!(format!("{:?}", position("12")), "Position(12)");
    assert_eq!(format!("{:?}", SierpinskiAddress::from(position("33"))), "SierpinskiAddress(11)");
}
