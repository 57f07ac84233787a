//! A scattered goal, however little room there is for it.

use hanoi::{Dealer, Position, Post};

use super::cases;
use super::player::{Player, player_to};

/// The discs that the rows under the base list for each post.
fn listed(player: &Player) -> [Vec<u8>; 3] {
    let screen = player.screen();
    let mut rows = screen.lines().skip_while(|row| !row.contains("[1]"));
    let base: Vec<char> = rows.next().unwrap().chars().collect();
    let posts: Vec<usize> = (0..base.len()).filter(|&x| base[x] == '[').map(|x| x + 1).collect();
    let mut lists = [const { Vec::new() }; 3];
    for row in rows.take_while(|row| !row.contains(['─', '━']) && !row.contains("Distance")) {
        let (mut x, mut named) = (0, None);
        for word in row.split(' ') {
            if let Some(post) = word.strip_suffix(':') {
                named = post.parse::<usize>().ok().map(|post| post - 1);
            } else if let Ok(disc) = word.parse() {
                let nearest = (0..3).min_by_key(|&post| posts[post].abs_diff(x)).unwrap();
                lists[named.unwrap_or(nearest)].push(disc);
            }
            x += word.len() + 1;
        }
    }
    lists
}

fn stacks(goal: Position) -> [Vec<u8>; 3] {
    Post::ALL.map(|post| goal.discs_on(post).rev().map(hanoi::Disc::number).collect())
}

#[test]
fn one_spare_row_lists_every_disc_of_the_goal_with_its_post() {
    let mut dealer = Dealer::new(7);
    for discs in [2, 3, 9, 14, 20].repeat(cases(2, 40)) {
        let nearly_a_tower = format!("{}1", "3".repeat(usize::from(discs) - 1)).parse().unwrap();
        for goal in [dealer.position(discs).unwrap(), nearly_a_tower] {
            let mut player = player_to(&"2".repeat(discs.into()), &goal.to_string());
            let (columns, rows) = ((3 * u16::from(discs) + 15).max(28), u16::from(discs) + 4);
            for (columns, rows) in [(columns, rows), (80, rows), (80, rows + 3)] {
                if goal.tower_post().is_none()
                    && !player.resize(columns, rows).screen().contains("Goal")
                {
                    assert_eq!(listed(&player), stacks(goal), "{}", player.screen());
                }
            }
        }
    }
}

#[test]
fn the_largest_disc_out_of_place_is_marked_and_so_is_its_post() {
    let mut player = player_to("3121", "3212").sized(80, 10);
    player.sees("[2] for disc 3").sees_no("@");
    let marked = |player: &Player| {
        let (buffer, row) = (player.buffer(), player.find("[1]").1 + 1);
        let badge = (0..80)
            .map(|x| &buffer[(x, row)])
            .filter(|cell| cell.bg != ratatui::style::Color::Reset);
        badge.map(|cell| cell.symbol().trim()).collect::<String>()
    };
    assert_eq!(marked(&player), "3");
    assert_eq!(marked(player_to("3221", "3212").resize(80, 10).sees("[1] for disc 2")), "2");
}
