//! What the message line says.

use hanoi::{IllegalMove, Post};
use ratatui::style::Style;

use super::{Theme, text};
use crate::app::{App, Held, Notice};
use crate::game::{Game, Refusal, SCREEN_DISCS, cheer, result};

/// One thing to say, in wordings from the fullest to the shortest.
pub struct Message {
    pub wordings: Vec<String>,
    pub style: Style,
}

impl Message {
    /// `has_card` tells that the board already shows the cheer of a win.
    pub fn new(app: &App, theme: Theme, width: u16, has_card: bool) -> Self {
        let table = app.table();
        let game = table.game();
        let (wordings, style) = match (table.notice(), table.hand().held()) {
            (Some(notice), _) => answer(notice, theme, width),
            _ if game.is_solved() => (victory(game, table.luck(), has_card), theme.good()),
            (None, Some(held)) => (holding(game, held), Style::new()),
            (None, None) if game.moves() == 0 => (aim(game), Style::new()),
            (None, None) => (progress(game), Style::new()),
        };
        Self { wordings, style }
    }
}

fn answer(notice: &Notice, theme: Theme, width: u16) -> (Vec<String>, Style) {
    let plain = |text: &str| (vec![text.to_owned()], Style::new());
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
        Notice::Refused(refusal) => plain(&refusal.to_string()),
        Notice::Undone => plain("Undone. Press y to redo."),
        Notice::Redone => plain("Redone."),
        Notice::Restarted => plain("Restarted. Press u to undo."),
        Notice::BroughtBack => plain("Back to the previous game."),
        Notice::DiscLimit => plain(&format!("The limit is 1 to {SCREEN_DISCS} discs.")),
        Notice::ConfirmQuit => (vec!["Press q again to quit.".to_owned()], theme.caution()),
    }
}

fn aim(game: &Game) -> Vec<String> {
    let (aim, short) = match game.puzzle().goal().tower_post() {
        Some(post) => (format!("Stack every disc on post {post}"), format!("Stack all on {post}")),
        None => ("Move every disc to its goal".to_owned(), "Match the goal".to_owned()),
    };
    vec![
        format!("{aim}: press 1, 2 or 3 to lift one, then to drop it."),
        format!("{aim}: press 1, 2 or 3, from and to."),
        format!("{short}: press 1, 2 or 3."),
        format!("{short}: keys 1 2 3."),
    ]
}

fn holding(game: &Game, held: &Held) -> Vec<String> {
    let (source, disc) = (held.source, held.discs.end());
    let targets = Post::ALL.into_iter().filter(|&post| game.position().is_legal_move(source, post));
    let targets = targets.map(|post| post.to_string()).collect::<Vec<_>>().join(" or ");
    if targets.is_empty() {
        return vec![
            format!("Disc {disc} fits nowhere else. Press {source} to put it back."),
            format!("Stuck: {source} puts it back."),
        ];
    }
    vec![
        format!("Disc {disc} is lifted. Press {targets} to drop it, or {source} to put it back."),
        format!("Disc {disc}: press {targets} to drop it."),
        format!("Drop it on {targets}."),
    ]
}

fn progress(game: &Game) -> Vec<String> {
    let verdict = game.trend().map(|trend| format!("{}. ", trend.word())).unwrap_or_default();
    vec![format!("{verdict}Press 1, 2 or 3 to lift a disc."), format!("{verdict}Press 1, 2 or 3.")]
}

fn victory(game: &Game, luck: u64, has_card: bool) -> Vec<String> {
    let result = result(game);
    let cheered = if has_card { result.clone() } else { format!("{result} {}", cheer(game, luck)) };
    vec![
        format!("{cheered} Press n for a new puzzle."),
        cheered,
        result,
        "Solved! n deals again.".to_owned(),
    ]
}
