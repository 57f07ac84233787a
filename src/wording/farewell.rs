//! What stays on the terminal when the player leaves.

use super::quips::HECKLES;
use super::{cheer, counted, new_records, replay_options, result, share, timed};
use crate::game::{Game, Origin, SCREEN_DISCS};
use crate::records::{RecentForm, Summary};

/// Two days, at a move a second.
const EPIC_DISTANCE: u128 = 2 * 24 * 60 * 60;
const MANY_ILLEGAL_MOVES: u32 = 4;

/// The lines to print. `quip_seed` is any random number.
pub fn farewell(game: &Game, summary: &Summary, quip_seed: u64) -> Vec<String> {
    let can_resume = !game.is_solved() && summary.has_unfinished();
    let mut lines = Vec::new();
    if game.is_solved() {
        let time = (!game.time().is_zero()).then(|| format!(" Time {}.", timed(game.time())));
        lines.push(cheer(game, quip_seed).to_owned());
        lines.push(result(game) + &time.unwrap_or_default());
        lines.extend(new_records(game, summary));
    } else if game.hides_distance() && game.is_begun() && can_resume {
        // The game may go on, so even the choice of heckle must not give the distance away.
        lines.push(HECKLES.pick("any", quip_seed).to_owned());
        lines.push(format!("Distance hidden, after {}.", counted(game.history().moves(), "move")));
    } else {
        let section = heckle_section(game, summary.form_before(game.id()));
        lines.push(HECKLES.pick(section, quip_seed).to_owned());
        lines.push(result(game));
    }
    let plain = if game.puzzle().discs() > SCREEN_DISCS { " --plain" } else { "" };
    let blind = if game.setup().blind { " --blind" } else { "" };
    lines.push(format!("Play it again: hanoi {}{blind}{plain}", replay_options(game.setup())));
    if can_resume {
        let which = if game.is_begun() { "Go on with it" } else { "Your unfinished game" };
        lines.push(format!("{which}: hanoi --resume"));
    }
    if let Some(shared) = share(game, summary) {
        lines.push(String::new());
        lines.extend(shared);
    }
    lines
}

/// The heading in `heckles.txt` that fits best.
fn heckle_section(game: &Game, form: RecentForm) -> &'static str {
    let history = game.history();
    let distance = history.distance();
    let situations = [
        ("one away", distance == 1),
        ("illegal", game.illegal_moves() >= MANY_ILLEGAL_MOVES),
        ("further", distance > game.puzzle().par()),
        ("epic", distance >= EPIC_DISTANCE),
        ("untouched", !game.is_begun()),
        ("daily", matches!(game.setup().origin, Origin::Daily(_))),
        ("assisted", game.is_assisted()),
        ("perfect", game.is_clean() && history.wasted() == 0 && history.moves() > 1),
        ("champion", form == RecentForm::Perfect),
        ("habit", matches!(form, RecentForm::Unfinished(2..))),
    ];
    situations.into_iter().find(|(_, holds)| *holds).map_or("any", |(section, _)| section)
}
