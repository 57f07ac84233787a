//! What the player is told when a game ends, by a win or otherwise.

use hanoi::Post;

use super::quips::{CHEERS, HECKLES};
use super::wording::{counted, grouped};
use super::{Game, SCREEN_DISCS};

/// Two days, at a move a second.
const EPIC_DISTANCE: u128 = 2 * 24 * 60 * 60;
const MANY_ILLEGAL_MOVES: u32 = 4;

/// The lines to leave on the terminal. `luck` is any random number.
pub fn farewell(game: &Game, luck: u64) -> Vec<String> {
    let mut lines = if game.is_solved() {
        vec![cheer(game, luck).to_owned(), result(game)]
    } else {
        let (distance, moves) = (grouped(game.distance()), counted(game.moves(), "move"));
        let heckle = HECKLES.pick(predicament(game), luck);
        vec![heckle.to_owned(), format!("Distance {distance} left, after {moves}.")]
    };
    lines.push(format!("Play it again: {}", replay_command(game)));
    lines
}

/// A line for the winner of a solved game.
pub fn cheer(game: &Game, luck: u64) -> &'static str {
    CHEERS.pick(triumph(game), luck)
}

/// How a solved game compares with par.
pub fn result(game: &Game) -> String {
    let moves = counted(game.moves(), "move");
    match game.wasted() {
        _ if game.is_lucky() => "Solved as dealt, without a move.".to_owned(),
        _ if game.is_perfect() => format!("Solved in {moves}, exactly par. Perfect!"),
        0 => format!("Solved in {moves}, exactly par."),
        over => format!("Solved in {moves}, {} over par.", grouped(over)),
    }
}

/// The heading in `cheers.txt` that fits.
fn triumph(game: &Game) -> &'static str {
    match game.wasted() {
        _ if game.is_lucky() => "lucky",
        _ if game.is_perfect() => "perfect",
        wasted if wasted >= game.puzzle().par().max(5) => "scenic",
        _ => "any",
    }
}

/// The heading in `heckles.txt` that fits best.
fn predicament(game: &Game) -> &'static str {
    match game.distance() {
        1 => "one away",
        _ if game.illegal_moves() >= MANY_ILLEGAL_MOVES => "illegal",
        distance if distance > game.puzzle().par() => "further",
        EPIC_DISTANCE.. => "epic",
        _ if !game.is_begun() => "untouched",
        _ if game.is_clean() && game.wasted() == 0 && game.moves() > 1 => "perfect",
        _ => "any",
    }
}

fn replay_command(game: &Game) -> String {
    let puzzle = game.puzzle();
    let (start, goal, discs) = (puzzle.start(), puzzle.goal(), puzzle.discs());
    let mut words = vec![match start.tower_post() {
        Some(Post::One) => format!("hanoi --classic -n {discs}"),
        // A lone digit means a tower, so even one disc needs its size.
        Some(post) => format!("hanoi --from {post} -n {discs}"),
        None => format!("hanoi --from {start}"),
    }];
    match goal.tower_post() {
        Some(Post::Three) => {}
        Some(post) => words.push(format!("--to {post}")),
        None => words.push(format!("--to {goal}")),
    }
    if discs > SCREEN_DISCS {
        words.push("--plain".to_owned());
    }
    words.join(" ")
}
