use hanoi::{Dealer, Position, Post, Rules};

use super::*;
use crate::tests::cases;

fn towers(discs: u8, from: Post, to: Post) -> Puzzle {
    let [start, goal] = [from, to].map(|post| Position::tower(discs, post).unwrap());
    Puzzle::new(start, goal, Rules::STANDARD).unwrap()
}

/// The textbook's function, which notes each of its calls and moves with its depth.
fn hanoi(discs: u8, [from, to, spare]: [Post; 3], depth: usize, trace: &mut Vec<String>) {
    if discs == 1 {
        return trace.push(format!("{depth}: disc 1 from {from} to {to}"));
    }
    trace.push(format!("{depth}: {discs} discs from {from} to {to}"));
    hanoi(discs - 1, [from, spare, to], depth + 1, trace);
    trace.push(format!("{}: disc {discs} from {from} to {to}", depth + 1));
    hanoi(discs - 1, [spare, to, from], depth + 1, trace);
}

fn trace_of(call: Call, depth: usize, trace: &mut Vec<String>) {
    trace.push(format!("{depth}: {}", crate::wording::call_name(call, |post| post.to_string())));
    if call.kind != CallKind::Move {
        call.steps().into_iter().for_each(|step| trace_of(step, depth + 1, trace));
    }
}

#[test]
fn the_tree_of_a_tower_is_the_trace_of_the_textbooks_function() {
    for discs in 1..=7 {
        for (from, to) in crate::game::post_pairs() {
            let (mut expected, mut trace) = (Vec::new(), Vec::new());
            hanoi(discs, [from, to, from.spare(to)], 0, &mut expected);
            trace_of(Call::root(towers(discs, from, to)).unwrap(), 0, &mut trace);
            assert_eq!(trace, expected);
        }
    }
}

/// The moves of a call in order, having checked that the counts add up at every level.
fn moves_of(call: Call) -> Vec<Move> {
    if call.kind == CallKind::Move {
        return vec![call.main_move];
    }
    let steps = call.steps();
    assert_eq!(steps.iter().map(|step| step.moves()).sum::<u128>(), call.moves());
    let moves: Vec<_> = steps.into_iter().flat_map(moves_of).collect();
    assert!(moves.iter().all(|step| call.discs().contains(&step.disc.number())));
    moves
}

/// Random puzzles under all the rules, with and without towers at their ends.
fn puzzles(sizes: &[u8]) -> Vec<Puzzle> {
    let (mut dealer, mut puzzles) = (Dealer::new(27), Vec::new());
    for rules in Rules::all() {
        for &discs in sizes {
            let [start, goal] = [(); 2].map(|()| dealer.position(discs).unwrap());
            let tower = Position::tower(discs, Post::ALL[puzzles.len() / 3 % 3]).unwrap();
            let ends = [(start, goal), (start, tower), (tower, goal)];
            puzzles.extend(ends.map(|(start, goal)| Puzzle::new(start, goal, rules).unwrap()));
        }
    }
    puzzles
}

#[test]
fn under_all_rules_the_counts_add_up_and_the_moves_are_the_solvers_route() {
    for puzzle in puzzles(&[1, 2, 3, 4, 5].repeat(cases(2, 20))) {
        let root = Call::root(puzzle);
        assert_eq!(root.map_or(0, Call::moves), puzzle.distance_from(puzzle.start()));
        let route: Vec<_> = puzzle.route_from(puzzle.start()).moves().collect();
        assert_eq!(root.map(moves_of).unwrap_or_default(), route, "{puzzle:?}");
    }
}

#[test]
fn the_open_calls_lead_to_any_move_of_a_long_route() {
    for puzzle in puzzles(&[20, 80]).into_iter().step_by(cases(5, 1)) {
        let (root, route) = (Call::root(puzzle).unwrap(), puzzle.route_from(puzzle.start()));
        for made in [0, puzzle.par() / 3, puzzle.par() - 1] {
            let open = root.open_calls(made);
            let next = open.last().unwrap().present_step().unwrap();
            assert_eq!(Some(next.main_move), route.moves_after(made).next());
            assert_eq!(next.puzzle.start(), route.position_after(made));
            assert!(open.len() <= puzzle.discs().into());
            let done = open.iter().flat_map(|level| &level.steps[..level.steps_done]);
            assert_eq!(done.map(|step| step.moves()).sum::<u128>(), made);
        }
        assert!(
            matches!(&root.open_calls(puzzle.par())[..], [all] if all.present_step().is_none())
        );
    }
}
