//! What is said while a game is under way.

use hanoi::{Disc, Post};

use crate::app::screens::{MoveGrade, Play};
use crate::app::{Action, Held};
use crate::deal::{Rung, are_tower_moves_fair};
use crate::game::{Chain, Game};
use crate::ui::Keys;
use crate::ui::message::Message;
use crate::ui::screens::View;
use crate::wording::{self, counted};

/// Beyond this many moves, a player should know about tower moves.
const TOO_LONG_TO_TYPE: u128 = 250;

/// In a blind game, this must not depend on par.
pub fn needs_towers(game: &Game) -> bool {
    let puzzle = game.puzzle();
    let length = if game.setup().blind { 1 << puzzle.discs() } else { puzzle.par() };
    are_tower_moves_fair(game.setup()) && length > TOO_LONG_TO_TYPE
}

pub fn holding(game: &Game, held: &Held, keys: Keys) -> Message {
    if held.is_tower() {
        return holding_tower(game, held, keys);
    }
    let (source, disc) = (keys.post(held.source), *held.discs.end());
    let moves = game.puzzle().rules().legal_moves(game.position());
    let targets: Vec<_> =
        moves.filter(|step| step.from == held.source).map(|step| keys.post(step.to)).collect();
    if targets.is_empty() {
        return Message::new([
            format!("Disc {disc} can go nowhere else. Press {source} to put it back."),
            format!("Stuck: {source} puts it back."),
        ]);
    }
    let targets = targets.join(" or ");
    let mut wordings = vec![
        format!("Disc {disc} is lifted. Press {targets} to drop it, or {source} to put it back."),
        format!("Disc {disc}: press {targets} to drop it."),
        format!("Drop on {targets}."),
    ];
    let has_tower = game.tower_on(held.source).is_ok_and(|largest| largest > Disc::MIN);
    if let Some(key) = keys.label(Action::Tower).filter(|_| has_tower && needs_towers(game)) {
        wordings[0] = format!("Disc 1: press {targets} to drop it, or {key} to lift its tower.");
        wordings.insert(1, format!("Press {targets}, or {key} to lift its tower."));
    }
    Message::new(wordings)
}

fn holding_tower(game: &Game, held: &Held, keys: Keys) -> Message {
    let (disc, fewer) = (*held.discs.end(), keys.name(Action::Tower));
    let one = if held.source == Post::One { Post::Two } else { Post::One };
    let posts = [one, one.spare(held.source)];
    let [first, second] = posts.map(|post| keys.post(post));
    let [first_cost, second_cost] = posts.map(|post| counted(game.tower_moves(disc, post), "move"));
    let full = if first_cost == second_cost {
        format!(
            "Discs 1 to {disc}, worth {first_cost}. Press {first} or {second} to drop them, or {fewer} for fewer."
        )
    } else {
        format!(
            "Discs 1 to {disc}. Press {first} ({first_cost}) or {second} ({second_cost}), or {fewer} for fewer."
        )
    };
    let short = format!("Discs 1 to {disc}: press {first} or {second}, or {fewer} for fewer.");
    Message::new([full, short, format!("Drop on {first} or {second}.")])
}

pub fn nudge(chain: &Chain, lead: &str, view: View) -> Message {
    let key = view.keys.name(Action::Hint);
    let again = if Play::opening_hint(view.shared.game()).is_some() {
        format!("Press {key} for the move. Here that does not count as help.")
    } else {
        format!("Press {key} again for the move.")
    };
    let [full, short] = wording::nudge(chain, lead);
    let wordings = [format!("{full}\n{again}"), full, short];
    Message::new(wordings).urgent()
}

pub fn between_moves(view: View, play: &Play) -> Message {
    let verdict = match play.grade() {
        None => String::new(),
        Some(MoveGrade { trend, wasted: 0 }) => format!("{}. ", trend.word()),
        Some(MoveGrade { trend, wasted }) => {
            format!("{}: {} wasted. ", trend.word(), counted(wasted, "move"))
        }
    };
    let posts = view.keys.any_post();
    if view.shared.tips_shown.knows_the_keys() {
        Message::new([verdict.trim_end()])
    } else {
        Message::new([
            format!("{verdict}Press {posts} to lift a disc."),
            format!("{verdict}Press {posts}."),
            verdict,
        ])
    }
}

pub fn offer_of_help(view: View) -> Message {
    let [hint, ladder] = [Action::Hint, Action::Ladder].map(|action| view.keys.name(action));
    let wordings = if Rung::of(view.shared.game().setup()).is_some() {
        [
            format!("Going in circles? Press {hint} for a hint."),
            format!("Stuck? {hint} for a hint."),
        ]
    } else {
        [
            format!("Going in circles? Press {hint} for a hint, or {ladder} for a short lesson."),
            format!("Stuck? {hint} hint, {ladder} lesson"),
        ]
    };
    Message::new(wordings).style(view.theme.caution()).urgent()
}
