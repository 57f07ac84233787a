//! What is said while a rush waits for a move.

use ratatui::layout::Size;
use ratatui::text::Span;

use crate::app::screens::{Phase, RushScreen};
use crate::game::{Puzzle, Rush, SCREEN_DISCS, Stage, positions_up_to};
use crate::ui::areas::TooSmall;
use crate::ui::board::Board;
use crate::ui::message::Message;
use crate::ui::screens::View;
use crate::wording::{counted, rule_in_words, seconds, stage_name, stage_tip};

pub fn question(view: View, run: &RushScreen, window: Size) -> Message {
    let (rush, theme) = (run.rush(), view.theme);
    let [aim, short_aim] = aim(run.attempt().game().puzzle(), rush.stage() == Stage::Detours);
    let last_right = rush.given().last().filter(|given| given.answer.is_right());
    if let Phase::Retrying = run.phase() {
        let wordings = [format!("It is off the clock.\n{aim}"), short_aim];
        Message::after(Span::styled("Try again.", theme.accent()), wordings)
    } else if !rush.is_begun() {
        opening(view, rush, window)
    } else if rush.begins_stage() {
        let (stage, [tip, short_tip]) = (rush.stage(), stage_tip(rush.stage()));
        let lead = Span::styled(format!("Stage {}:", stage.number()), theme.caution());
        let name = stage_name(stage);
        Message::after(
            lead,
            [format!("{name}. {tip}\n{aim}"), format!("{name}. {short_tip}"), format!("{name}.")],
        )
        .urgent()
    } else if let Some(given) = last_right {
        let lead = match (rush.streak(), given.number) {
            (_, 1) => "Right! The run is on.".to_owned(),
            (1, _) => format!("Right, in {}.", seconds(given.taken)),
            (streak, _) => format!("Right, in {}: {streak} in a row.", seconds(given.taken)),
        };
        let wordings = [
            format!("{lead}\n{aim}"),
            format!("{lead} {short_aim}"),
            format!("Right! {short_aim}"),
        ];
        let mut message = Message::new(wordings);
        message.lead = Some(Span::styled(lead, theme.good()));
        message
    } else {
        Message::new([aim, short_aim])
    }
}

/// Where the largest disc belongs, in a long and a short wording. It is never there already. The
/// sign of a detour needs the post of the second largest too.
fn aim(puzzle: Puzzle, names_second: bool) -> [String; 2] {
    let mut posts = puzzle.goal().rollcall();
    let (disc, post) = (puzzle.discs(), posts.next().expect("there is a disc"));
    let second = posts.next().filter(|_| names_second);
    let second =
        second.map(|post| format!(", and disc {} on post {post}", disc - 1)).unwrap_or_default();
    [
        format!("Disc {disc} belongs on post {post}{second}. What is the best move?"),
        format!("Goal: disc {disc} on {post}."),
    ]
}

fn opening(view: View, rush: &Rush, window: Size) -> Message {
    let ask =
        format!("Make the one best move towards a tower on post 3, with {}.", view.keys.any_post());
    let short_ask = "Best move to post 3?";
    if let Some((positions, needed)) = limit(window) {
        let positions = counted(positions, "position");
        let limit = format!("This window is sure to hold {positions}; {needed} holds them all.");
        let short = format!("Window fits {positions}.");
        let wordings = [
            format!("{ask}\n{limit}"),
            format!("{short_ask}\n{limit}"),
            format!("{short_ask} {short}"),
            short,
        ];
        return Message::new(wordings).urgent();
    }
    let terms = match rule_in_words(rush.setup().rules) {
        Some([rule, _]) => rule,
        None if rush.setup().is_timed => {
            "Three lives, and three minutes from your first move.".to_owned()
        }
        None => "Three lives, and all the time you like.".to_owned(),
    };
    Message::new([format!("{ask}\n{terms}"), ask, short_ask.to_owned()])
}

/// For a window that a run can outgrow: the positions that fit however tall their stacks, and the
/// window that all fit in.
fn limit(window: Size) -> Option<(u32, Size)> {
    let check = |discs| TooSmall::check(window, Board::least_size(discs));
    let needed = check(SCREEN_DISCS).err()?.needed;
    let most_discs = (1..SCREEN_DISCS).rfind(|&discs| check(discs).is_ok()).unwrap_or(0);
    Some((positions_up_to(most_discs)?, needed))
}
