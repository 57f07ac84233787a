//! A game in play: what a player may do to it, and what that changes.

use std::time::Duration;

use hanoi::{Disc, IllegalMove, Move, Position, Post};
use jiff::Timestamp;

use super::journal::Log;
use super::{
    Entry, Event, GameId, Header, History, Journal, Origin, Puzzle, Refusal, SCREEN_DISCS, Setup,
    Step,
};

/// A puzzle and what the player has done with it.
#[derive(Clone, Debug)]
pub struct Game {
    log: Log<Setup>,
    history: History,
    /// How many moves the solver has made since it took over, or `None` if it is not in charge.
    solver_moves: Option<u32>,
    so_far: PlayedSoFar,
    /// The playing time since the first move.
    time: Duration,
}

/// Facts about how a game has been played, which undoing a step does not erase.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is set apart from the others")]
struct PlayedSoFar {
    begun: bool,
    assisted: bool,
    undone: bool,
    tower_moved: bool,
    illegal_moves: u32,
    /// The number of undos since the latest step that was made.
    undos_in_a_row: u32,
}

impl Game {
    pub fn new(setup: Setup, opened: Timestamp) -> Self {
        Self::with_header(Header { id: opened.into(), opened, setup })
    }

    pub fn with_header(header: Header) -> Self {
        Self {
            history: History::new(header.setup.puzzle),
            log: Log::new(header),
            solver_moves: None,
            so_far: PlayedSoFar::default(),
            time: Duration::ZERO,
        }
    }

    pub fn make_move(&mut self, from: Post, to: Post) -> Result<(), Refusal> {
        self.check_unsolved()?;
        let mut position = self.position();
        let made = self
            .puzzle()
            .make_move(&mut position, from, to)
            .map_err(|why| self.count_illegal(why))?;
        self.history.push(Step::Move(made), position);
        self.record(Event::Move { from, to });
        Ok(())
    }

    /// Makes a tower move: takes discs 1 to `largest` from `from` to `to` in one step.
    pub fn move_tower(&mut self, largest: Disc, from: Post, to: Post) -> Result<(), Refusal> {
        self.check_unsolved()?;
        if from == to || largest > self.tower_on(from)? || largest.number() > SCREEN_DISCS {
            return Err(Refusal::Impossible);
        }
        let moves = u32::try_from(self.tower_move_length(largest, to)).expect("3^20 is below 2^32");
        let step = Step::Tower(Move { disc: largest, from, to }, moves);
        self.history.push(step, self.position().gathered(largest, to));
        self.record(Event::Tower { largest, from, to });
        Ok(())
    }

    /// Takes back the latest step, and returns it.
    pub fn undo(&mut self) -> Result<Step, Refusal> {
        self.check_not_won_by_player()?;
        let step = self.history.undo().ok_or(Refusal::NothingToUndo)?;
        self.record(Event::Undo);
        Ok(step)
    }

    pub fn redo(&mut self) -> Result<Step, Refusal> {
        self.check_unsolved()?;
        let step = self.history.redo().ok_or(Refusal::NothingToRedo)?;
        self.record(Event::Redo);
        Ok(step)
    }

    /// Goes back to the start, in a step that can be undone.
    pub fn restart(&mut self) -> Result<(), Refusal> {
        self.check_unsolved()?;
        if self.history.moves() == 0 {
            return Err(Refusal::AtStart);
        }
        self.history.push(Step::Restart, self.puzzle().start());
        self.record(Event::Restart);
        Ok(())
    }

    /// Goes forwards or backwards along the solver's route, to `moves` moves after the point where
    /// the solver took over. Fails if the solver is not in charge, or if that is past the goal.
    pub fn seek(&mut self, moves: u32) -> Result<(), Refusal> {
        self.check_not_won_by_player()?;
        let made = self.solver_moves.ok_or(Refusal::Impossible)?;
        if u128::from(moves.saturating_sub(made)) > self.history.distance() {
            return Err(Refusal::Impossible);
        }
        if made > 0 {
            self.history.remove_last();
        }
        if moves > 0 {
            let step = Step::Solver(moves);
            self.history.push(step, step.after(self.position(), self.puzzle()));
        }
        self.record(Event::Seek(moves));
        Ok(())
    }

    /// Applies `event` to the game, or returns why it is refused.
    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        match event {
            Event::Move { from, to } => self.make_move(from, to),
            Event::Tower { largest, from, to } => self.move_tower(largest, from, to),
            Event::Undo => self.undo().map(drop),
            Event::Redo => self.redo().map(drop),
            Event::Restart => self.restart(),
            Event::Seek(moves) => self.seek(moves),
            Event::Hint | Event::Review | Event::Solver | Event::Pause => {
                self.check_unsolved()?;
                self.record(event);
                Ok(())
            }
        }
    }

    /// Replays an entry that was read from a saved file, without marking it to be saved again.
    pub fn restore(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.time = self.time.max(entry.time);
        self.apply(entry.event)?;
        self.log.mark_as_saved();
        Ok(())
    }

    /// Returns the entries that have not been saved yet, and marks them as saved. Returns `None` if
    /// there are none, or if the game is not yet worth saving.
    pub fn take_unsaved(&mut self) -> Option<Journal> {
        if self.is_worth_saving() { self.log.take_unsaved() } else { None }
    }

    /// Adds `elapsed` to the playing time. Time counts only from the first move until the game is
    /// solved.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.is_under_way() {
            self.time = self.time.saturating_add(elapsed);
        }
    }

    /// Records a `Pause` event, so that the playing time is saved. Does nothing if the game is
    /// solved or not yet worth saving.
    pub fn pause(&mut self) {
        if self.is_worth_saving() && !self.is_solved() {
            self.record(Event::Pause);
        }
    }

    /// Marks the game as assisted, because a copy of its file holds help that its own file lacks.
    /// An unsolved game records that help as a hint.
    pub fn add_help_from_copy(&mut self) {
        if !self.is_assisted() && !self.is_solved() {
            self.record(Event::Hint);
        }
        self.so_far.assisted = true;
    }

    /// Stops hiding the distance.
    pub fn reveal(&mut self) {
        self.log.header.setup.blind = false;
    }

    /// Returns the top disc of `post`, which the player has chosen as the source of a move. An
    /// empty post is refused, and counts as an illegal move.
    pub fn lift(&mut self, post: Post) -> Result<Disc, Refusal> {
        let top = self.position().top(post);
        top.ok_or_else(|| self.count_illegal(IllegalMove::EmptyPost(post).into()))
    }

    /// Returns the post of `disc`, which the player has named and which must be one of the game's
    /// discs. A disc that is not on top is refused, and counts as an illegal move.
    pub fn post_under_top_disc(&mut self, disc: Disc) -> Result<Post, Refusal> {
        let post = self.position().post_of(disc).expect("the disc is one of the game's");
        match self.position().discs_on(post).rfind(|&other| other < disc) {
            Some(under) => Err(self.count_illegal(Refusal::Buried { disc, under })),
            None => Ok(post),
        }
    }

    /// Returns the largest disc of the tower 1, 2, 3 and so on at the top of `post`. Fails if disc
    /// 1 is not on `post`.
    pub fn tower_on(&self, post: Post) -> Result<Disc, Refusal> {
        let discs = self.position().discs_on(post).zip(1..);
        let tower = discs.take_while(|(disc, size)| disc.number() == *size);
        tower.last().map(|(disc, _)| disc).ok_or(Refusal::NoTower(post))
    }

    /// The number of moves that it takes to carry discs 1 to `largest`, which must form a tower, to
    /// the post `to`.
    pub fn tower_move_length(&self, largest: Disc, to: Post) -> u128 {
        self.puzzle().distance(self.position(), self.position().gathered(largest, to))
    }

    /// Returns the post of disc 1 if it lies on disc 2, so that there is a tower to lift. Otherwise
    /// returns `None`.
    pub fn liftable_tower_post(&self) -> Option<Post> {
        let post = self.position().post_of(Disc::MIN)?;
        self.tower_on(post).is_ok_and(|largest| largest > Disc::MIN).then_some(post)
    }

    fn check_unsolved(&self) -> Result<(), Refusal> {
        if self.is_solved() { Err(Refusal::Solved) } else { Ok(()) }
    }

    /// Fails if the game is solved, unless the solver made the last step. The player's own win is
    /// final, but the solver's can be taken back.
    fn check_not_won_by_player(&self) -> Result<(), Refusal> {
        match self.history.last_step() {
            Some(Step::Solver(_)) => Ok(()),
            _ => self.check_unsolved(),
        }
    }

    fn count_illegal(&mut self, refusal: Refusal) -> Refusal {
        self.so_far.illegal_moves = self.so_far.illegal_moves.saturating_add(1);
        refusal
    }

    /// Adds `event`, which has already taken effect, to the log, and updates `so_far` and
    /// `solver_moves`.
    fn record(&mut self, event: Event) {
        self.so_far.begun |= self.history.done() > 0;
        match event {
            Event::Move { .. } | Event::Redo | Event::Pause => {}
            Event::Undo | Event::Restart => self.so_far.undone = true,
            Event::Tower { .. } => self.so_far.tower_moved = true,
            Event::Hint | Event::Review | Event::Solver | Event::Seek(_) => {
                self.so_far.assisted = true;
            }
        }
        self.so_far.undos_in_a_row = match event {
            Event::Undo => self.so_far.undos_in_a_row.saturating_add(1),
            Event::Hint | Event::Review | Event::Pause => self.so_far.undos_in_a_row,
            _ => 0,
        };
        self.solver_moves = match event {
            Event::Solver => Some(0),
            Event::Seek(moves) => Some(moves),
            Event::Pause => self.solver_moves,
            _ => None,
        };
        self.log.add(Entry { event, time: self.time });
    }

    pub fn id(&self) -> &GameId {
        &self.log.header.id
    }

    /// The saved moves, undos and the like, in order, without the help and the pauses.
    pub fn saved_play(&self) -> &[Event] {
        &self.log.saved_play
    }

    pub fn opened(&self) -> Timestamp {
        self.log.header.opened
    }

    pub fn setup(&self) -> Setup {
        self.log.header.setup
    }

    pub fn puzzle(&self) -> Puzzle {
        self.log.header.setup.puzzle
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> Position {
        self.history.position()
    }

    pub fn time(&self) -> Duration {
        self.time
    }

    /// How many moves the solver has made since it took over, or `None` if it is not in charge.
    pub fn solver_moves(&self) -> Option<u32> {
        self.solver_moves
    }

    pub fn illegal_moves(&self) -> u32 {
        self.so_far.illegal_moves
    }

    pub fn undos_in_a_row(&self) -> u32 {
        self.so_far.undos_in_a_row
    }

    /// Whether the distance must be kept from the player for now.
    pub fn hides_distance(&self) -> bool {
        self.setup().blind && !self.is_solved()
    }

    /// Whether a move was ever made.
    pub fn is_begun(&self) -> bool {
        self.so_far.begun
    }

    /// Whether the game should be saved. A game is saved from its first move. A daily puzzle is
    /// also saved as soon as it is assisted, so that the help still counts when the player comes
    /// back to it.
    pub fn is_worth_saving(&self) -> bool {
        self.is_begun() || (self.is_assisted() && matches!(self.setup().origin, Origin::Daily(_)))
    }

    pub fn is_solved(&self) -> bool {
        self.position() == self.puzzle().goal()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_solved()
    }

    pub fn is_solved_as_dealt(&self) -> bool {
        self.puzzle().par() == 0
    }

    /// Whether the game was solved by making moves, rather than dealt already solved.
    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.is_solved_as_dealt()
    }

    pub fn is_assisted(&self) -> bool {
        self.so_far.assisted
    }

    pub fn has_tower_moves(&self) -> bool {
        self.so_far.tower_moved
    }

    pub fn has_undo(&self) -> bool {
        self.so_far.undone
    }

    /// Whether the game has been played a disc at a time, unassisted and with no undo.
    pub fn is_clean(&self) -> bool {
        !self.so_far.undone && !self.so_far.assisted && !self.so_far.tower_moved
    }

    pub fn is_perfect(&self) -> bool {
        self.is_won() && self.is_clean() && self.history.wasted() == 0
    }
}
