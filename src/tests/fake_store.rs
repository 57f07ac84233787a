//! A store in memory, which rebuilds each game from its journal as the real store would.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::{StoreReply, StoreRequest};
use crate::game::{Game, GameId, Journal, Played, Rush};
use crate::records::{NotResumed, Outcome, Run, Summary, Wanted};

#[derive(Default)]
pub struct FakeStore {
    /// The saved games, each with the time at which it was last played.
    pub games: Vec<(Game, Timestamp)>,
    pub rushes: Vec<Rush>,
    pub journals: Vec<Journal>,
    /// Whether a scan stays unfinished until the app awaits it or the test finishes it.
    pub is_slow: bool,
    pub open_elsewhere: Vec<GameId>,
    current: usize,
    scan: Option<Summary>,
}

impl FakeStore {
    pub fn carry_out(&mut self, request: &StoreRequest, now: Timestamp) -> Option<StoreReply> {
        match request {
            StoreRequest::Save(journal) => {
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
            StoreRequest::SaveRush(journal) => {
                self.rushes.extend(journal.header.clone().map(Rush::with_header));
                let rush = self.rushes.last_mut().unwrap();
                journal.entries.iter().for_each(|&entry| rush.restore(entry).unwrap());
                None
            }
            StoreRequest::Scan => {
                self.scan = self.scan.take().or_else(|| Some(self.summary()));
                if self.is_slow { None } else { self.finish_scan() }
            }
            StoreRequest::AwaitScan => self.finish_scan(),
            StoreRequest::Resume(wanted) => Some(self.resume(wanted, now)),
            StoreRequest::LookUp(id) => {
                let rush = self.rushes.iter().find(|rush| rush.header().id == *id);
                let game = self.games.iter().find(|(game, _)| game.id() == id);
                let rush = rush.map(|rush| Played::Rush(Box::new(rush.clone())));
                rush.or(game.map(|(game, _)| Played::Game(Box::new(game.clone()))))
                    .map(StoreReply::LookedUp)
            }
            StoreRequest::SaveSetting(..) => None,
        }
    }

    fn resume(&mut self, wanted: &Wanted, now: Timestamp) -> StoreReply {
        let summary = self.summary();
        let Some(outcome) = wanted.game(&summary, now) else {
            let reason = match wanted.candidates(&summary, now).next() {
                Some(_) => NotResumed::OpenElsewhere,
                None => NotResumed::NoneUnfinished,
            };
            return StoreReply::NotResumed(Box::new(wanted.clone()), reason);
        };
        self.current = self.games.iter().position(|(game, _)| *game.id() == outcome.id).unwrap();
        StoreReply::Resumed(Box::new(self.current().clone()))
    }

    pub fn finish_scan(&mut self) -> Option<StoreReply> {
        Some(StoreReply::Scanned { summary: Box::new(self.scan.take()?), skipped: Vec::new() })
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
        let mut summary = Summary::new(self.games.iter().map(outcome).collect()).with_runs(&runs);
        summary.note_open_games(usize::MAX, |id| self.open_elsewhere.contains(id));
        summary
    }
}
