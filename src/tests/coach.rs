//! Hints, tower moves and blind games.

use hanoi::{Dealer, Leg, Post};

use super::cases;
use super::player::{DRAG, PRESS, Player, RELEASE, blind, player, player_to};

/// Returns the two keys that make the move named by the hint on the screen.
fn hinted_keys(player: &Player) -> String {
    let screen = player.screen();
    let words: Vec<_> = screen.split_once("Hint: disc ").unwrap().1.split([' ', '.']).collect();
    format!("{}{}", words[2], words[4])
}

/// This test takes a sample. The tests in `game::chain` check every pair of positions.
#[test]
fn following_the_hints_on_the_screen_takes_exactly_par() {
    let mut dealer = Dealer::new(4);
    for _ in 0..cases(15, 300) {
        let [start, goal] = [(); 2].map(|()| dealer.position(4).unwrap().to_string());
        let mut player = player_to(&start, &goal).sized(28, 7);
        for _ in 0..player.game().puzzle().par() {
            let keys = hinted_keys(player.type_ahead("hh"));
            player.type_ahead(&keys);
        }
        assert!(player.game().is_solved() && !player.game().is_perfect(), "{start} to {goal}");
    }
}

#[test]
fn the_first_hint_is_a_nudge_without_the_move() {
    let mut player = player("21312");
    player
        .press("h")
        .sees("Hint: disc 5 must go to post 3, so discs 1 to 4 must gather on post 1.");
    player.sees("h again").sees_no(" from ").sees("assisted");
    super::player::player("122").press("h").sees("Hint: look at disc 3").sees_no(" from ");
}

#[test]
fn a_hint_is_marked_on_the_board_until_the_position_changes() {
    let mut player = player("111");
    player.press("hh").sees("►").sees("┆     ▌     ┆").press("1").sees("┆     ▌     ┆");
    player.press("3").sees_no("┆").press("u").sees_no("┆").press("h").sees("h again");
}

#[test]
fn a_hint_points_out_a_tower_move_only_where_it_wastes_nothing() {
    let tip = |start, goal| player_to(start, goal).press("hh").screen();
    assert!(!tip("21111", "33333").contains("With t"));
    assert!(tip("12222", "22222").contains("With t, discs 1-4 go to 3 at once."));
    assert!(tip("11111", "33333").contains("discs 1-5 go to 3"));
    assert!(tip("11111", "33331").contains("discs 1-4 go to 2"));
    assert!(!tip("33111", "33333").contains("With t"));
}

#[test]
fn t_lifts_the_whole_run_and_then_one_fewer() {
    let mut player = player("12111");
    player.press("1t").sees("Discs 1 to 3, worth 7 moves").press("t").sees("Discs 1 to 2");
    player.press("t").sees("Disc 1 is lifted").press("t3").sees("Moves 7");
    assert_eq!(player.rollcall(), "12333");
    assert_eq!(player.press("u").sees("Moves 0").rollcall(), "12111");
    assert_eq!(player.press("y").rollcall(), "12333");
}

#[test]
fn t_alone_lifts_the_tower_or_says_why_it_cannot() {
    assert_eq!(player("311").press("t2").rollcall(), "322");
    let mut player = player("112");
    player.sees_no("t tower").press("t").sees("does not lie on disc 2");
    assert_eq!(player.press("1t").sees("disc 1, which is not on post 1").held(), Some(Post::One));
    assert!(!player.press("12t3").game().has_tower_moves(), "one disc is a plain move");
}

#[test]
fn dragging_a_buried_disc_takes_those_above_it_along() {
    let mut player = player("1111");
    let (buried, target) = (player.find_disc(3), player.find("[2]"));
    assert_eq!(
        player.mouse(PRESS, buried).mouse(DRAG, target).mouse(RELEASE, target).rollcall(),
        "1222"
    );
    // A click, even one that wobbles, lifts the top disc alone.
    player.press("u").mouse(PRESS, buried).mouse(DRAG, buried).mouse(RELEASE, buried);
    assert_eq!(player.click(target).rollcall(), "1112");
}

#[test]
fn tower_moves_are_no_help_and_have_a_record_of_their_own() {
    let mut first = player("211");
    first
        .press("23t3")
        .sees("exactly par")
        .sees("with tower moves")
        .sees_no("assisted")
        .sees_no("Perfect");
    let mut second = player("2111").with_saved([
        &mut first,
        player("11111").press("t3"),
        player("21111").press("h23t3"),
    ]);
    second.press("oo23t3").sees("New record: most discs in par, 4.");
    assert!(second.disk.summary().records().bests.is_empty());
}

#[test]
fn tower_moves_finish_any_twenty_discs_in_par_in_forty_gestures() {
    let mut dealer = Dealer::new(20);
    for _ in 0..50 {
        let start = dealer.position(20).unwrap();
        let mut player = player(&start.to_string());
        let route = hanoi::Route::between(start, player.game().puzzle().goal()).unwrap();
        assert!(route.legs().len() <= 40);
        for leg in route.legs() {
            let (step, tower) = match *leg {
                Leg::Move(step) => (step, ""),
                Leg::Transfer(transfer) => (transfer.split().1, "t"),
            };
            player.type_ahead(&format!("{}{tower}{}", step.from, step.to));
        }
        player.sees("exactly par");
        assert_eq!(player.game().history().done(), route.legs().len());
    }
}

#[test]
fn a_long_puzzle_tells_of_t() {
    player(&"1".repeat(20))
        .sized(80, 30)
        .sees("Or t, which lifts a whole tower")
        .resize(80, 23)
        .press("1")
        .sees("t to lift its tower");
    player("11111").sees_no("whole tower");
}

#[test]
fn a_blind_game_gives_nothing_away_until_the_end() {
    // The first start is three moves from the goal, and the second is four.
    let [near, far] = ["311", "211"].map(|start| {
        let mut player = blind(start).sized(140, 40);
        ["", "12", "m", "v", "21"].map(|keys| {
            player
                .press(keys)
                .sees_no("Sierpinski")
                .screen()
                .split_once("[3] goal")
                .unwrap()
                .1
                .to_owned()
        })
    });
    assert_eq!(near, far);
    assert!(!near.concat().contains("Par"));
    blind("311")
        .sized(140, 40)
        .press("121323m")
        .sees("Par 3")
        .sees("Sierpinski")
        .press("n+")
        .sees("Distance hidden");
}

#[test]
fn a_hint_keeps_its_tower_move_on_one_row_at_twenty_discs() {
    player(&format!("3{}", "2".repeat(19)))
        .sized(80, 23)
        .press("hh")
        .sees("discs 1-19 go to 3 at once.");
}

#[test]
fn a_tower_move_takes_up_to_twenty_discs() {
    for (discs, is_solved) in [(20, true), (21, false), (22, false)] {
        assert_eq!(player(&"1".repeat(discs)).press("1t3").game().is_solved(), is_solved);
    }
}
