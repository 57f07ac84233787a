//! What the message line says.

use hanoi::{Disc, IllegalMove, Move, Post};
use ratatui::style::Style;

use super::{Theme, text};
use crate::app::{App, Held, Mode, Notice, Speed, Watch};
use crate::game::wording::{counted, grouped};
use crate::game::{Game, Plan, Refusal, SCREEN_DISCS, cheer, result, tower_moves};

/// Beyond this many moves, a player should know about tower moves.
const TOO_LONG_TO_TYPE: u128 = 250;

/// One thing to say, in wordings from the fullest to the shortest.
pub struct Message {
    pub wordings: Vec<String>,
    pub style: Style,
    /// Whether it would rather be shorter than leave the legend no room.
    pub yields: bool,
}

impl Message {
    /// `has_card` tells that the board already shows the cheer of a win.
    pub fn new(app: &App, theme: Theme, width: u16, has_card: bool) -> Self {
        let table = app.table();
        let game = table.game();
        let prompt = |wordings| Self { wordings, style: Style::new(), yields: true };
        match (table.notice(), app.mode(), table.hand().held(), app.hint()) {
            (Some(notice), ..) => {
                let (wordings, style) = answer(notice, theme, width);
                Self { wordings, style, yields: false }
            }
            (_, Mode::Review(reviewing), ..) => match reviewing.review() {
                review if review.better_move().is_none() => prompt(review.comment()),
                review => {
                    Self { wordings: review.comment(), style: theme.caution(), yields: false }
                }
            },
            (_, Mode::Watch(watch), ..) => prompt(watching(game, watch, app.speed())),
            _ if game.is_solved() => Self { style: theme.good(), ..prompt(victory(app, has_card)) },
            (.., Some(held), _) => prompt(holding(game, held)),
            (.., Some(plan)) => Self { yields: false, ..prompt(hint(&plan)) },
            _ if game.history().moves() == 0 => match game.setup().rung() {
                Some(rung) => Self { yields: false, ..prompt(lesson(game, rung.lesson)) },
                None if table.offers_resume() => prompt(offer(game)),
                None => prompt(aim(game)),
            },
            _ => prompt(progress(game)),
        }
    }
}

fn answer(notice: &Notice, theme: Theme, width: u16) -> (Vec<String>, Style) {
    let plain = |text: &str| (vec![text.to_owned()], Style::new());
    let either = |long: &str, short: &str| (vec![long.to_owned(), short.to_owned()], Style::new());
    match notice {
        Notice::Refused(refusal @ Refusal::Illegal(why)) => {
            let mut wordings = vec![refusal.to_string()];
            if let IllegalMove::LargerOnSmaller { moving, resting } = why {
                wordings.push(format!("Illegal move: disc {moving} on disc {resting}."));
                wordings.push(format!("Illegal move: {moving} on {resting}."));
            } else if let IllegalMove::EmptyPost(post) = why {
                wordings.push(format!("Illegal move: {post} is empty."));
            }
            // A warning is read at a glance, so it gets shorter rather than wrap.
            wordings.retain(|wording| text::width(wording) <= width);
            (wordings, theme.bad())
        }
        Notice::Refused(refusal @ Refusal::NoTower(_)) => {
            either(&refusal.to_string(), "A tower needs disc 1.")
        }
        Notice::Refused(refusal) => plain(&refusal.to_string()),
        Notice::Undone => plain("Undone. Press y to redo."),
        Notice::Redone => plain("Redone."),
        Notice::Restarted => plain("Restarted. Press u to undo."),
        Notice::BroughtBack => plain("Back to the previous game."),
        Notice::DiscLimit => plain(&format!("The limit is 1 to {SCREEN_DISCS} discs.")),
        Notice::ConfirmQuit => (vec!["Press q again to quit.".to_owned()], theme.caution()),
        Notice::SourceFirst => either(
            "Choose a source first, then press t to lift its tower.",
            "Choose a source, then t.",
        ),
        Notice::Blind => either(
            "That would give the distance away. It opens at the end.",
            "Not in a blind game.",
        ),
        Notice::NothingToReview => plain("There is no move to review."),
        Notice::NoMoreMistakes => plain("No more mistakes that way."),
        Notice::Resumed => either("Welcome back. Press 1, 2 or 3 to lift a disc.", "Welcome back."),
        Notice::Warning(warning) => {
            // The whole of it is printed once the screen is left.
            let gist =
                warning.split([':', '/']).next().unwrap_or_default().trim_end_matches(" in ");
            (vec![text::sentence(warning), text::sentence(gist)], theme.caution())
        }
    }
}

/// In a blind game, this must not depend on par.
fn needs_towers(game: &Game) -> bool {
    let puzzle = game.puzzle();
    TOO_LONG_TO_TYPE < if game.setup().blind { 1 << puzzle.discs() } else { puzzle.par() }
}

fn aim(game: &Game) -> Vec<String> {
    let (aim, short) = match game.puzzle().goal().tower_post() {
        Some(post) => (format!("Stack every disc on post {post}"), format!("Stack all on {post}")),
        None => ("Move every disc to its goal".to_owned(), "Match the goal".to_owned()),
    };
    let mut wordings = if needs_towers(game) {
        vec![
            format!(
                "{aim}: press 1, 2 or 3 to lift one and to drop it. It is a long way, so press t after the source to lift a whole tower."
            ),
            format!("{aim}: press 1, 2 or 3, and t to lift a whole tower."),
            format!("{short}: press 1, 2 or 3; t lifts a whole tower."),
        ]
    } else {
        vec![
            format!("{aim}: press 1, 2 or 3 to lift one, then to drop it."),
            format!("{aim}: press 1, 2 or 3, from and to."),
        ]
    };
    wordings.extend([format!("{short}: press 1, 2 or 3."), format!("{short}: keys 1 2 3.")]);
    wordings
}

/// The aim, with a word on the unfinished game.
fn offer(game: &Game) -> Vec<String> {
    let tips = ["\nAn unfinished game waits: hanoi --resume", " Or: hanoi --resume"];
    let offers = aim(game).into_iter().flat_map(|aim| tips.map(|tip| format!("{aim}{tip}")));
    offers.chain(aim(game)).collect()
}

fn lesson(game: &Game, lesson: &str) -> Vec<String> {
    let with_aim = aim(game).into_iter().map(|aim| format!("{lesson}\n{aim}"));
    with_aim.chain([lesson.to_owned()]).chain(aim(game)).collect()
}

fn holding(game: &Game, held: &Held) -> Vec<String> {
    let (source, disc) = (held.source, *held.discs.end());
    let targets = Post::ALL.into_iter().filter(|&post| game.position().is_legal_move(source, post));
    let targets = targets.map(|post| post.to_string()).collect::<Vec<_>>().join(" or ");
    let has_tower = game.tower_on(source).is_ok_and(|largest| largest > Disc::MIN);
    let mut wordings = if targets.is_empty() {
        return vec![
            format!("Disc {disc} fits nowhere else. Press {source} to put it back."),
            format!("Stuck: {source} puts it back."),
        ];
    } else if held.is_tower() {
        let moves = counted(tower_moves(disc.number()), "move");
        vec![
            format!(
                "Discs 1 to {disc}, worth {moves}. Press {targets} to drop them, or t for fewer."
            ),
            format!("Discs 1 to {disc}: press {targets}, or t for fewer."),
        ]
    } else if has_tower && needs_towers(game) {
        vec![format!("Disc 1: press {targets} to drop it, or t to lift its tower.")]
    } else {
        vec![
            format!(
                "Disc {disc} is lifted. Press {targets} to drop it, or {source} to put it back."
            ),
            format!("Disc {disc}: press {targets} to drop it."),
        ]
    };
    wordings.push(format!("Drop on {targets}."));
    wordings
}

fn hint(plan: &Plan) -> Vec<String> {
    let wordings = plan.hint();
    let with_tip = plan.shortcut().into_iter().flat_map(|Move { disc, to, .. }| {
        let tip = format!("With t, discs 1 to {disc} can go to {to} at once.");
        let [full, short, _] = &wordings;
        [format!("{full} {tip}"), format!("{short} {tip}"), format!("{short} t: 1-{disc} to {to}.")]
    });
    with_tip.chain(wordings.clone()).collect()
}

fn progress(game: &Game) -> Vec<String> {
    let trend = game.history().trend().filter(|_| !game.hides_distance());
    let verdict = trend.map(|trend| format!("{}. ", trend.word())).unwrap_or_default();
    vec![format!("{verdict}Press 1, 2 or 3 to lift a disc."), format!("{verdict}Press 1, 2 or 3.")]
}

fn watching(game: &Game, watch: &Watch, speed: Speed) -> Vec<String> {
    let (long, short) =
        (counted(speed.moves_a_second(), "move"), grouped(speed.moves_a_second().into()));
    match () {
        () if game.is_solved() => {
            vec![format!("{} Press n for a new puzzle.", result(game)), "Solved.".to_owned()]
        }
        () if watch.is_paused() => {
            vec![format!("Paused, at {long} a second."), "Paused".to_owned()]
        }
        () => vec![format!("The solver is making {long} a second."), format!("{short}/s")],
    }
}

fn victory(app: &App, has_card: bool) -> Vec<String> {
    let game = app.table().game();
    let result = result(game);
    let (full, short) = match app.news().first() {
        _ if has_card => (result.clone(), result),
        Some(news) => (format!("{result} {news}"), "Solved. New record!".to_owned()),
        None => (format!("{result} {}", cheer(game, app.table().luck())), result),
    };
    let next = if game.setup().next_rung().is_some() { "the next rung" } else { "a new puzzle" };
    vec![format!("{full} Press n for {next}."), full, short, "Solved! n deals again.".to_owned()]
}
