//! The rules of a game: what a player may do to it, and what that changes.

use std::mem;
use std::time::Duration;

use hanoi::{Disc, IllegalMove, Move, Position, Post};

use super::{Entry, Event, History, Journal, Puzzle, Refusal, SCREEN_DISCS, Setup, Step};

/// A puzzle and what the player has done with it.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    history: History,
    /// The length of the solver's run, while it lasts.
    run: Option<u32>,
    marks: Marks,
    /// The time spent on it since the first move.
    time: Duration,
    unsaved: Journal,
}

/// What a game remembers for good, even of steps since taken back.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    begun: bool,
    assisted: bool,
    retraced: bool,
    illegal_moves: u32,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            history: History::new(setup.puzzle),
            run: None,
            marks: Marks::default(),
            time: Duration::ZERO,
            unsaved: Journal { setup: Some(setup), entries: Vec::new() },
        }
    }

    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        self.change(event)?;
        self.unsaved.note(Entry { event, time: self.time });
        Ok(())
    }

    /// Applies an entry that is saved already.
    pub fn restore(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.unsaved.setup = None;
        self.time = self.time.max(entry.time);
        self.change(entry.event)
    }

    /// What is still to be saved. A game with no move has nothing worth saving yet.
    pub fn take_unsaved(&mut self) -> Option<Journal> {
        (self.is_begun() && !self.unsaved.entries.is_empty()).then(|| mem::take(&mut self.unsaved))
    }

    /// Lets time pass, which counts from the first move to the win.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.is_under_way() {
            self.time = self.time.saturating_add(elapsed);
        }
    }

    pub fn pause(&mut self) {
        if self.is_under_way() {
            self.unsaved.note(Entry { event: Event::Pause, time: self.time });
        }
    }

    /// Gives up hiding the distance.
    pub fn reveal(&mut self) {
        self.setup.blind = false;
    }

    fn change(&mut self, event: Event) -> Result<(), Refusal> {
        // A win is final, unless it is the solver's.
        let takes_back_solver = matches!(
            (event, self.history.last_step()),
            (Event::Undo | Event::Seek(_), Some(Step::Solver(_)))
        );
        if self.is_solved() && !takes_back_solver {
            return Err(Refusal::Over);
        }
        match event {
            Event::Move { from, to } => {
                let step =
                    self.position().make_move(from, to).map_err(|why| self.refuse(why.into()))?;
                self.take(Step::Move(step));
            }
            Event::Tower { largest, from, to } => {
                if from == to || largest > self.tower_on(from)? || largest.number() > SCREEN_DISCS {
                    return Err(Refusal::Impossible);
                }
                self.take(Step::Tower(Move { disc: largest, from, to }));
            }
            Event::Undo => drop(self.history.undo().ok_or(Refusal::NothingToUndo)?),
            Event::Redo => drop(self.history.redo().ok_or(Refusal::NothingToRedo)?),
            Event::Restart if self.history.moves() == 0 => return Err(Refusal::AtStart),
            Event::Restart => self.take(Step::Restart),
            Event::Seek(moves) => self.seek(moves)?,
            Event::Hint | Event::Review | Event::Solver => {}
            Event::Pause => return Ok(()),
        }
        self.run = match event {
            Event::Solver => Some(0),
            Event::Seek(moves) => Some(moves),
            _ => None,
        };
        match event {
            Event::Move { .. } | Event::Redo => {}
            Event::Undo | Event::Restart => self.marks.retraced = true,
            _ => self.marks.assisted = true,
        }
        Ok(())
    }

    /// The disc that a player gets by choosing a post as the source.
    pub fn lift(&mut self, post: Post) -> Result<Disc, Refusal> {
        self.position().top(post).ok_or_else(|| self.refuse(IllegalMove::EmptyPost(post).into()))
    }

    /// The post of one of the game's discs, for a player who names the disc. It must be on top.
    pub fn uncovered(&mut self, disc: Disc) -> Result<Post, Refusal> {
        let post = self.position().post_of(disc).expect("the disc is one of the game's");
        match self.position().discs_on(post).rfind(|&other| other < disc) {
            Some(under) => Err(self.refuse(Refusal::Buried { disc, under })),
            None => Ok(post),
        }
    }

    /// The largest disc of the unbroken run 1, 2, 3 and so on at the top of a post.
    pub fn tower_on(&self, post: Post) -> Result<Disc, Refusal> {
        let run = self
            .position()
            .discs_on(post)
            .zip(1..)
            .take_while(|(disc, size)| disc.number() == *size);
        run.last().map(|(disc, _)| disc).ok_or(Refusal::NoTower(post))
    }

    fn seek(&mut self, moves: u32) -> Result<(), Refusal> {
        let reach = |run: &u32| u128::from(moves.saturating_sub(*run)) <= self.history.distance();
        if self.run.filter(reach).ok_or(Refusal::Impossible)? > 0 {
            self.history.retract();
        }
        if moves > 0 {
            self.take(Step::Solver(moves));
        }
        Ok(())
    }

    fn take(&mut self, step: Step) {
        self.history.push(step);
        self.marks.begun = true;
    }

    fn refuse(&mut self, illegal: Refusal) -> Refusal {
        self.marks.illegal_moves = self.marks.illegal_moves.saturating_add(1);
        illegal
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn puzzle(&self) -> Puzzle {
        self.setup.puzzle
    }

    pub fn time(&self) -> Duration {
        self.time
    }

    pub fn position(&self) -> Position {
        self.history.position()
    }

    /// How many moves the solver has made, while it is in charge.
    pub fn solver_run(&self) -> Option<u32> {
        self.run
    }

    /// Whether the distance must be kept from the player for now.
    pub fn hides_distance(&self) -> bool {
        self.setup.blind && !self.is_solved()
    }

    /// Whether a move was ever made.
    pub fn is_begun(&self) -> bool {
        self.marks.begun
    }

    pub fn is_solved(&self) -> bool {
        self.position() == self.puzzle().goal()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_solved()
    }

    /// Whether it was solved as dealt.
    pub fn is_lucky(&self) -> bool {
        self.puzzle().par() == 0
    }

    /// Whether it was solved by making moves.
    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.is_lucky()
    }

    pub fn is_assisted(&self) -> bool {
        self.marks.assisted
    }

    /// Whether every move so far was the player's own first try.
    pub fn is_clean(&self) -> bool {
        !self.marks.retraced && !self.marks.assisted
    }

    pub fn is_perfect(&self) -> bool {
        self.is_won() && self.is_clean() && self.history.wasted() == 0
    }

    pub fn illegal_moves(&self) -> u32 {
        self.marks.illegal_moves
    }
}
