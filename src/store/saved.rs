//! Reads a saved game or rush by replaying its entries.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use hanoi::{Position, Rules};
use jiff::civil::Date;

use super::format::{self, FileKind};
use super::reader::{LoadError, Reader, Timeline};
use crate::game::{Game, GameId, Header, Played, Puzzle, Rush, RushSetup, Setup};
use crate::records::Outcome;

pub enum SavedFile {
    Game(Box<Saved>),
    Rush(Box<Rush>, Timeline),
}

/// A game that was read from a file, with the date on which it was dealt and its timeline.
pub struct Saved {
    pub game: Game,
    /// The player's local date when the puzzle was dealt.
    pub opened_on: Date,
    pub timeline: Timeline,
}

impl Saved {
    /// What this file adds to the records.
    pub fn outcome(&self) -> Outcome {
        let Timeline { first_played, last_played, .. } = self.timeline;
        let first_played = first_played.unwrap_or(last_played);
        Outcome { first_played, ..Outcome::new(&self.game, self.opened_on, last_played) }
    }
}

impl SavedFile {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Self::read(GameId(path.file_stem().unwrap_or_default().to_owned()), File::open(path)?)
    }

    pub fn read(id: GameId, source: impl Read) -> Result<Self, LoadError> {
        let mut reader = Reader::new(source)?;
        let (opened, opened_on) = reader.field("started", format::read_time)?;
        if reader.kind == FileKind::Rush {
            let mut rush =
                Rush::with_header(Header { id, opened, setup: read_rush_setup(&mut reader)? });
            let timeline = reader.entries(opened, |entry| rush.restore(entry))?;
            return Ok(Self::Rush(Box::new(rush), timeline));
        }
        let mut game = Game::with_header(Header { id, opened, setup: read_setup(&mut reader)? });
        let timeline = reader.entries(opened, |entry| game.restore(entry))?;
        Ok(Self::Game(Box::new(Saved { game, opened_on, timeline })))
    }

    pub fn into_played(self) -> Played {
        match self {
            Self::Game(saved) => Played::Game(Box::new(saved.game)),
            Self::Rush(rush, _) => Played::Rush(rush),
        }
    }

    pub fn into_game(self) -> Result<Game, LoadError> {
        match self {
            Self::Game(saved) => Ok(saved.game),
            Self::Rush(..) => Err(LoadError::Rush),
        }
    }
}

fn read_setup(reader: &mut Reader) -> Result<Setup, LoadError> {
    let origin = reader.field("origin", format::read_origin)?;
    let blind = reader.field("blind", format::read_yes_or_no)?;
    let start = reader.field("from", |text| text.parse::<Position>().ok())?;
    let under = |goal, rules| Puzzle::new(start, goal, rules).ok();
    let standard = reader.field("to", |text| under(text.parse().ok()?, Rules::STANDARD))?;
    let puzzle =
        reader.optional_field("rules", |text| under(standard.goal(), text.parse().ok()?))?;
    let replaces = reader.optional_field("replaces", |text| text.parse().ok())?;
    Ok(Setup { puzzle: puzzle.unwrap_or(standard), origin, blind, replaces })
}

fn read_rush_setup(reader: &mut Reader) -> Result<RushSetup, LoadError> {
    Ok(RushSetup {
        origin: reader.field("origin", format::read_origin)?,
        seed: reader.field("seed", |text| text.parse().ok())?,
        rules: reader.field("rules", |text| text.parse().ok())?,
        is_timed: reader.field("timed", format::read_yes_or_no)?,
    })
}

#[cfg(test)]
mod tests;
