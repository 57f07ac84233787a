//! What is said while a game is under way.

use hanoi::{Disc, Move, Post};

use crate::app::screens::{Play, Verdict};
use crate::app::{Action, Held};
use crate::game::{Game, Plan, tower_moves};
use crate::ui::Keys;
use crate::ui::message::Message;
use crate::ui::screens::View;
use crate::wording::{self, counted};

/// Beyond this many moves, a player should know about tower moves.
const TOO_LONG_TO_TYPE: u128 = 250;

/// In a blind game, this must not depend on par.
pub fn needs_towers(game: &Game) -> bool {
    let puzzle = game.puzzle();
    TOO_LONG_TO_TYPE < if game.setup().blind { 1 << puzzle.discs() } else { puzzle.par() }
}

pub fn holding(game: &Game, held: &Held, keys: Keys) -> Message {
    let (source, disc) = (keys.post(held.source), *held.discs.end());
    let is_legal = |post: &Post| game.position().is_legal_move(held.source, *post);
    let targets: Vec<_> = Post::ALL.into_iter().filter(is_legal).map(|to| keys.post(to)).collect();
    let (targets, tower) = (targets.join(" or "), keys.name(Action::Tower));
    let has_tower = game.tower_on(held.source).is_ok_and(|largest| largest > Disc::MIN);
    let mut wordings = if targets.is_empty() {
        return Message::new([
            format!("Disc {disc} fits nowhere else. Press {source} to put it back."),
            format!("Stuck: {source} puts it back."),
        ]);
    } else if held.is_tower() {
        let moves = counted(tower_moves(disc.number()), "move");
        vec![
            format!(
                "Discs 1 to {disc}, worth {moves}. Press {targets} to drop them, or {tower} for fewer."
            ),
            format!("Discs 1 to {disc}: press {targets}, or {tower} for fewer."),
        ]
    } else if has_tower && needs_towers(game) {
        vec![format!("Disc 1: press {targets} to drop it, or {tower} to lift its tower.")]
    } else {
        vec![
            format!(
                "Disc {disc} is lifted. Press {targets} to drop it, or {source} to put it back."
            ),
            format!("Disc {disc}: press {targets} to drop it."),
        ]
    };
    wordings.push(format!("Drop on {targets}."));
    Message::new(wordings)
}

pub fn hint(plan: &Plan, keys: Keys) -> Message {
    let wordings = wording::hint(plan);
    let with_tip = plan.tower_move().into_iter().flat_map(|Move { disc, to, .. }| {
        let tower = keys.name(Action::Tower);
        let tip = format!("With {tower}, discs 1 to {disc} can go to {to} at once.");
        let [full, short, _] = &wordings;
        [
            format!("{full} {tip}"),
            format!("{short} {tip}"),
            format!("{short} {tower}: 1-{disc} to {to}."),
        ]
    });
    Message::new(with_tip.chain(wordings.clone())).urgent()
}

pub fn between_moves(view: View, play: &Play) -> Message {
    let verdict = match play.verdict() {
        None => String::new(),
        Some(Verdict { trend, wasted: 0, .. }) => format!("{}. ", trend.word()),
        Some(Verdict { trend, wasted, .. }) => {
            format!("{}: {} wasted. ", trend.word(), counted(wasted, "move"))
        }
    };
    let (posts, hint) = (view.keys.any_post(), view.keys.name(Action::Hint));
    if play.verdict().is_some_and(|verdict| verdict.offers_hint) {
        let offer = format!("Stuck? Press {hint} for a hint.");
        Message::new([verdict + &offer, offer]).style(view.theme.caution())
    } else if view.shared.experience.knows_the_keys() {
        Message::new([verdict])
    } else {
        Message::new([
            format!("{verdict}Press {posts} to lift a disc."),
            format!("{verdict}Press {posts}."),
            verdict,
        ])
    }
}
