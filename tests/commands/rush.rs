//! The rush, line by line.

use hanoi::{Position, Rules};

use crate::run::{Outcome, feed, hanoi};

/// A right or a wrong move in the last puzzle that was printed.
fn answer(outcome: &Outcome, rules: Rules, is_right: bool) -> String {
    let line = outcome.out.lines().rfind(|line| line.starts_with("Puzzle ")).unwrap();
    let (start, goal) = line.split_once(": ").unwrap().1.split_once(" -> ").unwrap();
    let (start, goal): (Position, Position) = (start.parse().unwrap(), goal.parse().unwrap());
    let is_closer = |step: &hanoi::Move| {
        let mut after = start;
        after.make_move(step.from, step.to).unwrap();
        rules.distance(after, goal).unwrap() < rules.distance(start, goal).unwrap()
    };
    let step = rules.legal_moves(start).find(|step| is_closer(step) == is_right).unwrap();
    format!("{}{}\n", step.from, step.to)
}

/// Plays a run in which these answers are right and wrong.
fn run(options: &str, rules: Rules, answers: &[bool]) -> Outcome {
    let (command, mut input) = (format!("rush {options} --rules {rules}"), String::new());
    for &is_right in answers {
        input += &answer(&feed(&command, &input), rules, is_right);
    }
    feed(&command, input)
}

#[test]
fn a_run_ends_with_its_score_after_three_misses() {
    for rules in [Rules::STANDARD, Rules::ADJACENT] {
        let outcome = run("--seed 5", rules, &[true, false, true, true, false, false]);
        outcome
            .says("Puzzle 6: ")
            .says("Missed: disc")
            .says("Best: disc")
            .says("Score 3   Lives 0");
        assert!(
            outcome.status == 0
                && outcome.out.ends_with("\nScore 3\n")
                && !outcome.out.contains("Puzzle 7")
        );
    }
}

#[test]
fn mistakes_of_typing_cost_no_life() {
    let outcome = feed("rush --seed 5", "11\nhint\n12 13\nshow\nq\n");
    outcome.says("Illegal move").says("Sorry, 'hint'").says("Sorry, '12 13'").says("Post 1 ");
    assert!(
        outcome.out.ends_with("hanoi rush --seed 5 --untimed\nScore 0\n")
            && !outcome.out.contains("Puzzle 2")
    );
}

#[test]
fn a_daily_run_ends_with_a_line_to_share() {
    run("--daily 2026-12-25", Rules::STANDARD, &[true, false, false, false])
        .says("Hanoi rush 2026-12-25: score 1, untimed\nScore 1\n");
    hanoi("rush --daily --rules adjacent").refuses("--daily");
    hanoi("rush --daily --seed 1").refuses("cannot be used with");
}

#[test]
fn review_prints_the_answers_of_a_saved_run() {
    let run = hanoi("review tests/samples/format-2-rush.hanoi");
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!((run.status, lines.len()), (0, 7), "{lines:?}");
    assert!(lines[1].starts_with("Puzzle 1: 122 -> 333: disc 3 from 1 to 3. Right."));
    assert_eq!(lines.iter().filter(|line| line.contains("Missed. Best: disc")).count(), 1);
    assert!(lines[5].starts_with("Time is up. Score 3"));
}
