//! What the player is told when a game ends, by a win or otherwise.

use hanoi::Post;

use super::quips::{CHEERS, HECKLES};
use super::share::share;
use super::wording::{counted, grouped, timed};
use super::{Archive, Form, Game, Origin, SCREEN_DISCS, Setup};

/// Two days, at a move a second.
const EPIC_DISTANCE: u128 = 2 * 24 * 60 * 60;
const MANY_ILLEGAL_MOVES: u32 = 4;

/// The lines to leave on the terminal. `luck` is any random number.
pub fn farewell(game: &Game, archive: &Archive, luck: u64) -> Vec<String> {
    let can_resume = !game.is_solved() && !archive.unfinished.is_empty();
    let mut lines = if game.is_solved() {
        let time = (!game.time().is_zero()).then(|| format!(" Time {}.", timed(game.time())));
        let result = result(game) + &time.unwrap_or_default();
        [cheer(game, luck).to_owned(), result].into_iter().chain(archive.news()).collect()
    } else if game.hides_distance() && game.is_begun() && can_resume {
        // This is not its end yet, so even the choice of heckle must tell nothing.
        let moves = counted(game.history().moves(), "move");
        vec![HECKLES.pick("any", luck).to_owned(), format!("Distance hidden, after {moves}.")]
    } else {
        vec![HECKLES.pick(predicament(game, archive.form), luck).to_owned(), result(game)]
    };
    let plain = if game.puzzle().discs() > SCREEN_DISCS { " --plain" } else { "" };
    let blind = if game.setup().blind { " --blind" } else { "" };
    lines.push(format!("Play it again: hanoi {}{blind}{plain}", replay_options(game.setup())));
    if can_resume {
        let which = if game.is_begun() { "Go on with it" } else { "Your unfinished game" };
        lines.push(format!("{which}: hanoi --resume"));
    }
    if let Some(result) = share(game, archive.is_retry) {
        lines.push(String::new());
        lines.extend(result);
    }
    lines
}

/// A line for the winner of a solved game.
pub fn cheer(game: &Game, luck: u64) -> &'static str {
    CHEERS.pick(triumph(game), luck)
}

/// How a solved game compares with par, or how far an unfinished one has to go.
pub fn result(game: &Game) -> String {
    let moves = counted(game.history().moves(), "move");
    let assisted = if game.is_assisted() { ", assisted" } else { "" };
    match game.history().wasted() {
        _ if !game.is_solved() => {
            format!("Distance {} left, after {moves}.", grouped(game.history().distance()))
        }
        _ if game.is_lucky() => "Solved as dealt, without a move.".to_owned(),
        _ if game.is_perfect() => format!("Solved in {moves}, exactly par. Perfect!"),
        0 => format!("Solved in {moves}, exactly par{assisted}."),
        over => format!("Solved in {moves}, {} over par{assisted}.", grouped(over)),
    }
}

/// The heading in `cheers.txt` that fits.
fn triumph(game: &Game) -> &'static str {
    match game.history().wasted() {
        _ if game.is_lucky() => "lucky",
        _ if game.is_perfect() => "perfect",
        wasted if wasted >= game.puzzle().par().max(5) => "scenic",
        _ if game.is_assisted() => "assisted",
        _ => "any",
    }
}

/// The heading in `heckles.txt` that fits best.
fn predicament(game: &Game, form: Form) -> &'static str {
    let history = game.history();
    match history.distance() {
        1 => "one away",
        _ if game.illegal_moves() >= MANY_ILLEGAL_MOVES => "illegal",
        distance if distance > game.puzzle().par() => "further",
        EPIC_DISTANCE.. => "epic",
        _ if !game.is_begun() => "untouched",
        _ if matches!(game.setup().origin, Origin::Daily(_)) => "daily",
        _ if game.is_assisted() => "assisted",
        _ if game.is_clean() && history.wasted() == 0 && history.moves() > 1 => "perfect",
        _ if form == Form::Perfect => "champion",
        _ if matches!(form, Form::Quitting(2..)) => "habit",
        _ => "any",
    }
}

/// The options that deal a puzzle again.
pub fn replay_options(Setup { puzzle, origin, .. }: Setup) -> String {
    if let Origin::Daily(date) = origin {
        return format!("--daily {date}");
    }
    let (start, goal, discs) = (puzzle.start(), puzzle.goal(), puzzle.discs());
    let from = match start.tower_post() {
        Some(Post::One) => format!("--classic -n {discs}"),
        // A lone digit means a tower, so even one disc needs its size.
        Some(post) => format!("--from {post} -n {discs}"),
        None => format!("--from {start}"),
    };
    match goal.tower_post() {
        Some(Post::Three) => from,
        Some(post) => format!("{from} --to {post}"),
        None => format!("{from} --to {goal}"),
    }
}
