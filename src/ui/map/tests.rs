use hanoi::Disc;
use insta::assert_snapshot;

use super::*;
use crate::game::Puzzle;
use crate::ui::board::drawn_discs;
use crate::ui::board::testing::{PLAIN, RICH, assert_stays_inside, draw, position, text};
use crate::ui::theme::Charset;

fn history(rollcall: &str) -> History {
    let start = position(rollcall);
    History::new(
        Puzzle::new(start, Position::tower(start.discs(), Post::Three).unwrap(), Rules::STANDARD)
            .unwrap(),
    )
}

fn map(history: &History, rules: Rules, theme: Theme) -> Map<'_> {
    Map { history, rules, shows_route: false, shows_discs: false, theme }
}

#[test]
fn the_route_and_the_addresses_are_labelled() {
    let history = history("213");
    let map = Map { shows_route: true, ..map(&history, Rules::STANDARD, PLAIN) };
    assert_snapshot!(text(&draw(map, (70, 15), PLAIN)));
}

#[test]
fn adjacent_rules_leave_the_arrowhead_curve() {
    assert_snapshot!(text(&draw(map(&history("1111"), Rules::ADJACENT, RICH), (78, 19), RICH)));
}

#[test]
fn each_line_joins_the_two_positions_of_the_move_that_it_names() {
    for rollcall in ["213", "3221", "2132121332"] {
        let player = position(rollcall);
        let zoom = Zoom::new(player, Rect::new(0, 0, 44, 19), Charset::Unicode).unwrap();
        let large_discs = || player.rollcall().take((player.discs() - zoom.depth).into());
        let mut edges = 0;
        zoom.for_each_edge(&mut |edge| {
            let posts = large_discs().chain(edge.small_discs.rollcall());
            let before = Position::from_rollcall(posts).unwrap();
            let mut after = before;
            after.make_move(edge.posts[0], edge.posts[1]).unwrap();
            assert_eq!(edge.ends, [zoom.dot(before), zoom.dot(after)]);
            edges += 1;
        });
        assert_eq!(edges, (3_u32.pow(zoom.depth.into()) - 1) * 3 / 2);
    }
}

#[test]
fn a_goal_out_of_sight_is_marked_at_the_corner_by_which_the_route_leaves() {
    for rules in Rules::all() {
        let history = history("2132121");
        let mut position = history.position();
        let zoom = Zoom::new(position, Rect::new(0, 0, 24, 9), Charset::Unicode).unwrap();
        let route = rules.route(position, history.puzzle().goal()).unwrap();
        for step in route.moves().take_while(|step| Some(step.disc) <= Disc::new(zoom.depth)) {
            position.make_move(step.from, step.to).unwrap();
        }
        assert_eq!(map(&history, rules, RICH).target(&zoom), position, "{rules:?}");
    }
}

#[test]
fn the_discs_stay_in_sight_where_the_map_replaces_the_board() {
    let history = history("32213");
    for size in [(78, 19), (50, 36), (248, 64)] {
        let map = Map { shows_discs: true, ..map(&history, Rules::STANDARD, RICH) };
        assert_eq!(drawn_discs(&draw(map, size, RICH), RICH), [1, 2, 3, 4, 5]);
    }
}

#[test]
fn no_area_is_too_small() {
    let histories = [history("1"), history("21321213323132123213")];
    assert_stays_inside(|theme, area, buffer| {
        for history in &histories {
            let map = map(history, Rules::CLOCKWISE, theme);
            Map { shows_route: true, shows_discs: true, ..map }.render(area, buffer);
        }
    });
}
