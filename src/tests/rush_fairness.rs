//! A rush never makes a player guess.

use hanoi::Rules;
use regex::Regex;

use super::cases;
use super::player::Player;
use super::rush::rusher;
use crate::app::screens::Phase;
use crate::deal::random_rush;
use crate::game::RushSetup;

/// What a player can read from the screen of a rush. The posts are numbered from 1.
struct Reading {
    /// The post of each disc, from disc 1 up.
    posts: Vec<usize>,
    /// The post on which the largest disc belongs.
    goal: usize,
    /// The pairs of posts that the arrows on the base do not join.
    forbidden: Vec<(usize, usize)>,
    /// The discs for which the screen says that the detour is shorter.
    detours: Vec<usize>,
}

impl Reading {
    fn of(screen: &str, routes: &Regex) -> Self {
        let rows: Vec<&str> = screen.lines().collect();
        let base_row = rows.iter().position(|row| row.contains("[1]")).unwrap();
        let base = rows[base_row];
        let column = |row: &str, byte: usize| row[..byte].chars().count();
        let centres = ["[1]", "[2]", "[3]"].map(|name| column(base, base.find(name).unwrap()) + 1);

        // A disc is a number that stands alone on a post.
        let mut discs = Vec::new();
        for row in rows[..base_row].iter().filter(|row| !row.contains(char::is_alphabetic)) {
            let cells: Vec<char> = format!("{row:200}").chars().collect();
            for (post, centre) in (1..).zip(centres) {
                let label = String::from_iter(&cells[centre - 1..=centre + 1]);
                discs.extend(label.trim().parse::<usize>().map(|disc| (disc, post)));
            }
        }
        discs.sort_unstable();

        let after_post: Vec<&str> = base.split('[').skip(1).collect();
        let mut forbidden = Vec::new();
        for (post, arrows) in (1..).zip(&after_post).filter(|_| base.contains(['◄', '►'])) {
            let next = post % 3 + 1;
            forbidden.extend((!arrows.contains('►')).then_some((post, next)));
            forbidden.extend((!arrows.contains('◄')).then_some((next, post)));
        }

        let mut detours = Vec::new();
        if let Some(told) = routes.captures(screen) {
            let number = |text: &str| text.trim().replace(',', "").parse::<usize>().unwrap();
            detours.extend((number(&told[3]) < number(&told[2])).then(|| number(&told[1])));
            detours
                .extend(told.get(4).iter().flat_map(|list| list.as_str().split("and").map(number)));
        }
        let is_goal = |words: &str| words.contains("goal") || words.contains("for");
        let goal = after_post.iter().position(|words| is_goal(words)).expect(screen) + 1;
        Self { posts: discs.into_iter().map(|(_, post)| post).collect(), goal, forbidden, detours }
    }

    /// The keys that the taught method gives. Each disc, from the largest down, goes straight to
    /// where it is wanted, unless that is forbidden or the screen says that its detour is shorter.
    /// The smaller discs are then wanted on the post that it does not use.
    fn keys(&self) -> String {
        let (mut wanted, mut keys) = (self.goal, String::new());
        for (index, &from) in self.posts.iter().enumerate().rev() {
            if from != wanted {
                let is_indirect =
                    self.forbidden.contains(&(from, wanted)) || self.detours.contains(&(index + 1));
                let to = if is_indirect { 6 - from - wanted } else { wanted };
                (wanted, keys) = (6 - from - to, format!("{from}{to}"));
            }
        }
        keys
    }
}

fn untimed(seed: u64, rules: Rules) -> Player {
    rusher(RushSetup { rules, is_timed: false, ..random_rush(seed) })
}

#[test]
fn a_player_who_reads_the_screen_and_follows_the_method_never_loses_a_life() {
    let routes = Regex::new(
        r"Disc (\d+) can go straight \(([\d,]+) moves?\) or over post \d \(([\d,]+)\)\.(?:\s+The detour is shorter for disc (.+)\.)?",
    )
    .unwrap();
    for rules in Rules::all() {
        for seed in 1..=cases(1, 8) {
            let mut player = untimed(seed, rules);
            for position in 1..=56 {
                let screen = player.screen();
                player.type_ahead(&Reading::of(&screen, &routes).keys()).wait(2000);
                assert_eq!(player.rush().score(), position, "{rules}, seed {seed}:\n{screen}");
                if let Phase::Teaching = player.app.rush_screen().unwrap().phase() {
                    player.type_ahead(" ");
                }
            }
        }
    }
}

#[test]
fn a_trade_gives_both_lengths_even_when_going_straight_wins() {
    let mut player = untimed(1, Rules::STANDARD);
    player.score(19).sees_no("straight").score(2);
    player.sees("Disc 10 can go straight (759 moves) or over post 3 (793).");
    player.resize(45, 10).sees("759").sees("793").resize(80, 24);
    player.answer(false).sees("shorter than the detour over post 3").sees("(759 moves, not 793)");
}
