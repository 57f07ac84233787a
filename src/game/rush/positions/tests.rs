//! Tests that a rush is fair, gets harder as promised, and stays the same for a given seed.

use std::ops::Range;

use hanoi::{Disc, Move, Position, Post, Rules};

use super::{FIRST_DETOUR, FIRST_SCATTERED, rush_puzzle};
use crate::tests::cases;

/// Enough puzzles to reach twenty discs.
const LONG_RUN: u32 = 54;

/// A puzzle as a player sees it, with its solution.
struct Question {
    start: Position,
    goal: Position,
    legal: Vec<Move>,
    best: Vec<Move>,
}

impl Question {
    fn new(seed: u64, rules: Rules, index: u32) -> Self {
        let puzzle = rush_puzzle(seed, rules, index);
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let legal: Vec<Move> = rules.legal_moves(start).collect();
        let wastes_nothing = |step: &Move| {
            let mut next = start;
            next.make_move(step.from, step.to).unwrap();
            rules.distance(next, goal).unwrap() + 1 == rules.distance(start, goal).unwrap()
        };
        let best = legal.iter().copied().filter(wastes_nothing).collect();
        Self { start, goal, legal, best }
    }

    /// The largest disc's posts in the start and the goal.
    fn crossing(&self) -> (Post, Post) {
        (self.start.rollcall().next().unwrap(), self.goal.rollcall().next().unwrap())
    }

    /// Whether the puzzle is missed by a player who always moves the largest disc directly where
    /// the rules allow that.
    fn defeats_the_direct_way(&self, rules: Rules) -> bool {
        let (from, to) = self.crossing();
        let smaller = Disc::new(self.start.discs() - 1).unwrap();
        let clearing = rules.route(self.start, self.start.gathered(smaller, from.spare(to)));
        let first = clearing.unwrap().moves().next();
        rules.allows(from, to) && first.is_some_and(|step| !self.best.contains(&step))
    }
}

fn run(seed: u64, rules: Rules, length: u32) -> Vec<Question> {
    (0..length).map(|index| Question::new(seed, rules, index)).collect()
}

#[test]
fn a_seed_keeps_its_run() {
    let written = |rules, index| {
        let puzzle = rush_puzzle(2024, rules, index);
        format!("{} {}", puzzle.start(), puzzle.goal())
    };
    let sample = [0, 1, 8, 12, 20, 50].map(|index| written(Rules::STANDARD, index));
    assert_eq!(
        sample,
        [
            "233 333",
            "123 333",
            "321122 222222",
            "2122213 1211223",
            "3113223233 1312222333",
            "33233312331112112213 11211323323122211212"
        ]
    );

    // FNV-1a, which unlike the standard hasher is the same in every release of Rust.
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    for rules in Rules::all() {
        for byte in (0..100).flat_map(|index| written(rules, index).into_bytes()) {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(digest, 0x87aa_8cc3_ac10_ef2b);
}

#[test]
fn the_discs_climb_from_three_to_twenty_under_any_rules() {
    for rules in Rules::all() {
        let discs = |index| rush_puzzle(u64::MAX, rules, index).discs();
        assert_eq!(
            [0, 1, 2, 4, 5, 20, 35, 49, 50, 1000, u32::MAX].map(discs),
            [3, 3, 4, 4, 5, 10, 15, 19, 20, 20, 20]
        );
    }
}

#[test]
fn every_puzzle_is_new_and_has_one_best_move_and_a_wrong_one() {
    for rules in Rules::all() {
        for seed in 0..cases(1, 10) {
            let run = run(seed, rules, LONG_RUN);
            for question in &run {
                let (from, to) = question.crossing();
                assert_ne!(from, to, "the largest disc is already home");
                assert_eq!(question.best.len(), 1);
                assert!(question.legal.len() > 1);
            }
            assert!(
                run.windows(2)
                    .all(|pair| (pair[0].start, pair[0].goal) != (pair[1].start, pair[1].goal))
            );
        }
    }
}

#[test]
fn scattered_goals_join_in_and_then_detours() {
    let (mut towers, mut detours, mut late) = (0, 0, 0);
    for seed in 0..40 {
        let run = run(seed, Rules::STANDARD, LONG_RUN);
        let is_scattered = |question: &Question| question.goal.tower_post().is_none();
        let is_detour = |question: &Question| question.defeats_the_direct_way(Rules::STANDARD);
        assert_eq!(run[0].goal.tower_post(), Some(Post::Three));
        assert_eq!(run.iter().position(is_scattered), Some(FIRST_SCATTERED as usize));
        assert_eq!(run.iter().position(is_detour), Some(FIRST_DETOUR as usize));
        for question in &run[FIRST_DETOUR as usize + 1..] {
            towers += usize::from(!is_scattered(question));
            detours += usize::from(is_detour(question));
            late += 1;
        }
    }
    for count in [towers, detours] {
        assert!((20..30).contains(&(100 * count / late)), "{count} of {late}");
    }
}

#[test]
fn no_rules_ask_for_a_detour_before_its_time() {
    for rules in Rules::all() {
        let early = (0..cases(2, 20)).flat_map(|seed| run(seed, rules, FIRST_DETOUR));
        assert_eq!(early.filter(|question| question.defeats_the_direct_way(rules)).count(), 0);
    }
}

/// A guessing strategy. Returns whether a player with the habit favours a move, given the puzzle
/// and the best move of the previous puzzle.
type Habit = fn(&Question, Move, Option<Move>) -> bool;

fn goes_right(step: Move) -> bool {
    step.to.number() == step.from.number() % 3 + 1
}

fn is_smallest(step: Move) -> bool {
    step.disc == Disc::MIN
}

/// The habits to test, each with its name. The opposite of each habit is tested too.
const HABITS: [(&str, Habit); 17] = [
    ("disc 1", |_, step, _| is_smallest(step)),
    ("disc 1 to the right", |_, step, _| is_smallest(step) && goes_right(step)),
    ("disc 1 to the left", |_, step, _| is_smallest(step) && !goes_right(step)),
    ("to the right", |_, step, _| goes_right(step)),
    ("to post 2", |_, step, _| step.to == Post::Two),
    ("to post 3", |_, step, _| step.to == Post::Three),
    ("to the goal post", |question, step, _| step.to == question.crossing().1),
    ("off the goal post", |question, step, _| step.from == question.crossing().1),
    ("off the largest disc", |question, step, _| step.from == question.crossing().0),
    ("to the spare post", |question, step, _| {
        let (from, to) = question.crossing();
        step.to == from.spare(to)
    }),
    ("to the disc's own goal", |question, step, _| {
        question.goal.post_of(step.disc) == Some(step.to)
    }),
    ("to an empty post", |question, step, _| question.start.top(step.to).is_none()),
    ("onto a disc of the other parity", |question, step, _| {
        question.start.top(step.to).is_some_and(|top| (top.number() + step.disc.number()) % 2 == 1)
    }),
    ("disc 1 by the parity of the count", |question, step, _| {
        is_smallest(step) && goes_right(step) == question.start.discs().is_multiple_of(2)
    }),
    ("to the goal post with an odd count", |question, step, _| {
        let (from, to) = question.crossing();
        step.to == if question.start.discs() % 2 == 1 { to } else { from.spare(to) }
    }),
    ("the same posts as last time", |_, step, last| {
        last.is_some_and(|last| (last.from, last.to) == (step.from, step.to))
    }),
    ("the same kind of disc as last time", |_, step, last| {
        last.is_some_and(|last| is_smallest(last) == is_smallest(step))
    }),
];

/// How much more often a player is right by guessing among the moves that `likes` accepts, if there
/// are any, than by guessing among all the legal moves.
fn advantage(runs: &[Vec<Question>], likes: impl Fn(&Question, Move, Option<Move>) -> bool) -> f64 {
    let (mut gained, mut count) = (0.0, 0.0);
    for run in runs {
        let mut last = None;
        for question in run {
            let answer = question.best[0];
            let options =
                question.legal.iter().filter(|&&step| likes(question, step, last)).count();
            if options > 0 {
                let odds = if likes(question, answer, last) { 1.0 / options as f64 } else { 0.0 };
                gained += odds - 1.0 / question.legal.len() as f64;
            }
            count += 1.0;
            last = Some(answer);
        }
    }
    gained / count
}

/// Asserts that no habit, nor its opposite, has an advantage of `most` or more on the puzzles with
/// indices in `stretch`, over `seeds` runs.
fn check_habits(rules: Rules, seeds: u64, stretch: Range<u32>, most: f64) {
    let deal = |seed| stretch.clone().map(|index| Question::new(seed, rules, index)).collect();
    let runs: Vec<Vec<Question>> = (0..seeds).map(deal).collect();
    // `most` is the limit for the thorough sample. The quick sample is smaller, so its limit is
    // raised by twice its standard error.
    let most = most + cases(1.0 / (seeds as f64 * stretch.len() as f64).sqrt(), 0.0);
    for (name, habit) in HABITS {
        let kept = advantage(&runs, habit);
        let opposed = advantage(&runs, |question, step, last| !habit(question, step, last));
        assert!(kept.max(opposed) < most, "{rules}, {stretch:?}, {name}: {kept} or {opposed}");
    }
}

#[test]
fn no_habit_scores_much_above_chance() {
    for stretch in [0..8, 8..20, 20..LONG_RUN] {
        check_habits(Rules::STANDARD, cases(40, 300), stretch, 0.05);
    }
}

/// Rules other than the standard rules get looser limits. Where moves run one way, the top discs do
/// tell something about the best move, and with up to five discs there are too few puzzles to even
/// that out.
#[test]
fn under_other_rules_no_habit_helps_much_after_the_opening() {
    for rules in Rules::all().filter(|&rules| rules != Rules::STANDARD) {
        check_habits(rules, cases(10, 100), 0..8, 0.2);
        check_habits(rules, cases(1, 40), 8..40, 0.1);
    }
}
