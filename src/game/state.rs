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
    /// The length of the solver's run, while it lasts.
    solver_run: Option<u32>,
    so_far: PlayedSoFar,
    /// The time spent on it since the first move.
    time: Duration,
}

/// What a game remembers even of steps that were taken back.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is set apart from the others")]
struct PlayedSoFar {
    begun: bool,
    assisted: bool,
    undone: bool,
    tower_moved: bool,
    illegal_moves: u32,
    /// Since the latest step that was made.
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
            solver_run: None,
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

    /// Carries discs 1 to `largest` as one.
    pub fn move_tower(&mut self, largest: Disc, from: Post, to: Post) -> Result<(), Refusal> {
        self.check_unsolved()?;
        if from == to || largest > self.tower_on(from)? || largest.number() > SCREEN_DISCS {
            return Err(Refusal::Impossible);
        }
        let moves = u32::try_from(self.tower_moves(largest, to)).expect("3^20 is below 2^32");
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

    /// Makes the solver's run this many moves long.
    pub fn seek(&mut self, moves: u32) -> Result<(), Refusal> {
        self.check_not_won_by_player()?;
        let run = self.solver_run.ok_or(Refusal::Impossible)?;
        if u128::from(moves.saturating_sub(run)) > self.history.distance() {
            return Err(Refusal::Impossible);
        }
        if run > 0 {
            self.history.remove_last();
        }
        if moves > 0 {
            let step = Step::Solver(moves);
            self.history.push(step, step.after(self.position(), self.puzzle()));
        }
        self.record(Event::Seek(moves));
        Ok(())
    }

    /// Does whatever an event stands for.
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

    /// Applies an entry that is saved already.
    pub fn restore(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.time = self.time.max(entry.time);
        self.apply(entry.event)?;
        self.log.mark_as_saved();
        Ok(())
    }

    /// What is still to be saved.
    pub fn take_unsaved(&mut self) -> Option<Journal> {
        if self.is_worth_saving() { self.log.take_unsaved() } else { None }
    }

    /// Lets time pass, which counts from the first move to the win.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.is_under_way() {
            self.time = self.time.saturating_add(elapsed);
        }
    }

    /// Puts the playing time on record.
    pub fn pause(&mut self) {
        if self.is_worth_saving() && !self.is_solved() {
            self.record(Event::Pause);
        }
    }

    /// Stops hiding the distance.
    pub fn reveal(&mut self) {
        self.log.header.setup.blind = false;
    }

    /// The disc that a player gets by choosing a post as the source.
    pub fn lift(&mut self, post: Post) -> Result<Disc, Refusal> {
        let top = self.position().top(post);
        top.ok_or_else(|| self.count_illegal(IllegalMove::EmptyPost(post).into()))
    }

    /// The post of one of the game's discs, for a player who names the disc. It must be on top.
    pub fn post_under_top_disc(&mut self, disc: Disc) -> Result<Post, Refusal> {
        let post = self.position().post_of(disc).expect("the disc is one of the game's");
        match self.position().discs_on(post).rfind(|&other| other < disc) {
            Some(under) => Err(self.count_illegal(Refusal::Buried { disc, under })),
            None => Ok(post),
        }
    }

    /// The largest disc of the unbroken run 1, 2, 3 and so on at the top of a post.
    pub fn tower_on(&self, post: Post) -> Result<Disc, Refusal> {
        let discs = self.position().discs_on(post).zip(1..);
        let run = discs.take_while(|(disc, size)| disc.number() == *size);
        run.last().map(|(disc, _)| disc).ok_or(Refusal::NoTower(post))
    }

    /// The moves that it takes to carry discs 1 to `largest`, which form a tower, to a post.
    pub fn tower_moves(&self, largest: Disc, to: Post) -> u128 {
        self.puzzle().distance(self.position(), self.position().gathered(largest, to))
    }

    /// The post of the tower that disc 1 tops, unless disc 1 is all there is to it.
    pub fn tower_post(&self) -> Option<Post> {
        let post = self.position().post_of(Disc::MIN)?;
        self.tower_on(post).is_ok_and(|largest| largest > Disc::MIN).then_some(post)
    }

    fn check_unsolved(&self) -> Result<(), Refusal> {
        if self.is_solved() { Err(Refusal::Solved) } else { Ok(()) }
    }

    /// A win is final, unless it is the solver's.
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

    /// Keeps what is remembered and the journal up to date with an event that has taken place.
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
        self.solver_run = match event {
            Event::Solver => Some(0),
            Event::Seek(moves) => Some(moves),
            Event::Pause => self.solver_run,
            _ => None,
        };
        self.log.add(Entry { event, time: self.time });
    }

    pub fn id(&self) -> &GameId {
        &self.log.header.id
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

    /// How many moves the solver has made, while it is in charge.
    pub fn solver_run(&self) -> Option<u32> {
        self.solver_run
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

    /// A game is saved from its first move. A daily puzzle is saved from its first help too, which
    /// must still count when the player comes back to it.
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

    /// Whether it was solved by making moves.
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

    /// Whether it has been played a disc at a time, with no help and no undo.
    pub fn is_clean(&self) -> bool {
        !self.so_far.undone && !self.so_far.assisted && !self.so_far.tower_moved
    }

    pub fn is_perfect(&self) -> bool {
        self.is_won() && self.is_clean() && self.history.wasted() == 0
    }
}
