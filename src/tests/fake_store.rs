//! A store in memory, which keeps each game as its journal would bring it back.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::{Reply, Request};
use crate::game::{Game, Journal, Rush};
use crate::records::{Outcome, Run, Summary};

#[derive(Default)]
pub struct FakeStore {
    /// Each with the time at which it was last played.
    pub games: Vec<(Game, Timestamp)>,
    pub rushes: Vec<Rush>,
    pub journals: Vec<Journal>,
    /// Whether a scan lasts until it is awaited or finished by hand.
    pub is_slow: bool,
    current: usize,
    scan: Option<Summary>,
}

impl FakeStore {
    pub fn carry_out(&mut self, request: &Request, now: Timestamp) -> Option<Reply> {
        match request {
            Request::Save(journal) => {
                if let Some(header) = &journal.header {
                    self.current = self.games.len();
                    self.games.push((Game::with_header(header.clone()), now));
                }
                let (game, last_played) = &mut self.games[self.current];
                journal.entries.iter().for_each(|&entry| game.restore(entry).unwrap());
                *last_played = now;
                self.journals.push(journal.clone());
                None
            }
            Request::SaveRush(journal) => {
                self.rushes.extend(journal.header.clone().map(Rush::with_header));
                let rush = self.rushes.last_mut().unwrap();
                journal.entries.iter().for_each(|&entry| rush.restore(entry).unwrap());
                None
            }
            Request::Scan => {
                self.scan = self.scan.take().or_else(|| Some(self.summary()));
                if self.is_slow { None } else { self.finish_scan() }
            }
            Request::AwaitScan => self.finish_scan(),
            Request::Resume(id) => {
                self.current = self.games.iter().position(|(game, _)| game.id() == id).unwrap();
                Some(Reply::Resumed(Box::new(self.current().clone())))
            }
            _ => None,
        }
    }

    pub fn finish_scan(&mut self) -> Option<Reply> {
        Some(Reply::Scanned { summary: Box::new(self.scan.take()?), skipped: Vec::new() })
    }

    /// The game that was saved to or resumed last.
    pub fn current(&self) -> &Game {
        &self.games[self.current].0
    }

    pub fn summary(&self) -> Summary {
        let outcome = |(game, last_played): &(Game, Timestamp)| {
            Outcome::new(game, TimeZone::UTC.to_datetime(game.opened()).date(), *last_played)
        };
        let runs: Vec<_> = self.rushes.iter().map(Run::from).collect();
        Summary::new(self.games.iter().map(outcome).collect()).with_runs(&runs)
    }
}
