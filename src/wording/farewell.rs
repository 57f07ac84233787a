//! What stays on the terminal when the player leaves.

use jiff::ZonedDateTime;

use super::heckle::Heckle;
use super::{cheer, counted, new_records, replay_options, result, share, timed};
use crate::game::{Game, SCREEN_DISCS};
use crate::records::Summary;

const RESUME: &str = "Go on with it: hanoi --resume";

pub struct Farewell {
    /// The heckle or the cheer.
    pub quip: String,
    /// The number of the heckle, if it is one.
    pub heckle: Option<u16>,
    /// What follows the quip in plain text.
    pub plain: Vec<String>,
    /// What stands under the scene: one line with one command, and for a winner any news.
    pub brief: Vec<String>,
}

impl Farewell {
    /// `summary` is empty if the game is not being saved. `seed` is any random number.
    pub fn of_game(game: &Game, summary: &Summary, now: &ZonedDateTime, seed: u64) -> Self {
        if game.is_solved() {
            return Self::of_win(game, summary, seed);
        }
        let can_resume = summary.has_unfinished();
        let is_saved = can_resume && game.is_begun();
        // A blind game that may go on keeps its distance to itself.
        let keeps_secret = is_saved && game.hides_distance();
        let heckle = Heckle::of_game(game, summary, keeps_secret, now, seed);
        let standing = if keeps_secret {
            format!("Distance hidden, after {}.", counted(game.history().moves(), "move"))
        } else {
            result(game)
        };
        let command = if is_saved { RESUME.to_owned() } else { replay(game) };
        let mut plain = vec![standing.clone(), replay(game)];
        if can_resume {
            plain.push(
                if is_saved { RESUME } else { "Your unfinished game: hanoi --resume" }.to_owned(),
            );
        }
        let brief = vec![format!("{standing} {command}")];
        Self { quip: heckle.text, heckle: Some(heckle.number), plain, brief }
    }

    fn of_win(game: &Game, summary: &Summary, seed: u64) -> Self {
        let time = (!game.time().is_zero()).then(|| format!(" Time {}.", timed(game.time())));
        let mut plain = vec![result(game) + &time.unwrap_or_default()];
        plain.extend(new_records(game, summary));
        let mut brief = plain.clone();
        plain.push(replay(game));
        match share(game, summary) {
            Some(shared) => {
                plain.push(String::new());
                plain.extend(shared.clone());
                brief.extend(shared);
            }
            None => brief[0] = format!("{} {}", brief[0], replay(game)),
        }
        Self { quip: cheer(game, seed).to_owned(), heckle: None, plain, brief }
    }

    /// All of it as lines of plain text.
    pub fn lines(&self) -> Vec<String> {
        [self.quip.clone()].into_iter().chain(self.plain.clone()).collect()
    }
}

fn replay(game: &Game) -> String {
    let plain = if game.puzzle().discs() > SCREEN_DISCS { " --plain" } else { "" };
    let blind = if game.setup().blind { " --blind" } else { "" };
    format!("Play it again: hanoi {}{blind}{plain}", replay_options(game.setup()))
}
