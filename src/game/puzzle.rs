//! What a player sets out to do.

use hanoi::{Position, PositionError, Route};

const SAME_SIZE: &str = "every position of a puzzle has the same discs";

/// A start and a goal of the same size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Position,
    goal: Position,
    par: u128,
}

impl Puzzle {
    pub fn new(start: Position, goal: Position) -> Result<Self, PositionError> {
        Ok(Self { start, goal, par: start.distance(goal)? })
    }

    pub fn start(self) -> Position {
        self.start
    }

    pub fn goal(self) -> Position {
        self.goal
    }

    pub fn par(self) -> u128 {
        self.par
    }

    pub fn discs(self) -> u8 {
        self.start.discs()
    }

    /// Whether it asks for a tower to be carried to another post.
    pub fn is_classic(self) -> bool {
        self.par > 0 && self.start.tower_post().is_some() && self.goal.tower_post().is_some()
    }

    /// The fewest moves to the goal from a position of this puzzle.
    pub fn distance_from(self, position: Position) -> u128 {
        position.distance(self.goal).expect(SAME_SIZE)
    }

    /// The same goal, from a position of this puzzle.
    pub fn starting_at(self, start: Position) -> Self {
        Self { start, par: self.distance_from(start), ..self }
    }

    pub fn route_from(self, position: Position) -> Route {
        Route::between(position, self.goal).expect(SAME_SIZE)
    }

    /// How many of the moves that led to a position did not help.
    pub fn wasted(self, moves: u128, position: Position) -> u128 {
        // The sum can pass 2¹²⁸ on the way to a result that is at most twice the moves.
        moves.wrapping_add(self.distance_from(position)).wrapping_sub(self.par)
    }
}
