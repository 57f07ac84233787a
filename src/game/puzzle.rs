//! A puzzle: a start, a goal and rules.

use hanoi::{Disc, IllegalMove, Move, Position, PositionError, Post, RuledRoute, Rules};

use super::Refusal;

const SAME_SIZE: &str = "every position of a puzzle has the same discs, and its rules take as many";

/// A start and a goal of the same size, and the rules by which to get from one to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
    goal: Position,
    rules: Rules,
    par: u128,
}

impl Puzzle {
    pub fn new(start: Position, goal: Position, rules: Rules) -> Result<Self, PositionError> {
        Ok(Self { start, goal, rules, par: rules.distance(start, goal)? })
    }

    pub fn start(self) -> Position {
        self.start
    }

    pub fn goal(self) -> Position {
        self.goal
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn par(self) -> u128 {
        self.par
    }

    pub fn discs(self) -> u8 {
        self.start.discs()
    }

    /// Whether the puzzle goes from a tower to a tower, and has the same par as carrying the tower
    /// from post 1 to post 3 under its rules.
    pub fn is_classic(self) -> bool {
        let posts = (self.start.tower_post(), self.goal.tower_post());
        let tower = |post| Position::tower(self.discs(), post).expect(SAME_SIZE);
        matches!(posts, (Some(_), Some(_)))
            && self.par == self.distance(tower(Post::One), tower(Post::Three))
    }

    /// Makes the move from `from` to `to` in `position`, or returns why it is illegal under this
    /// puzzle's rules.
    pub fn make_move(self, position: &mut Position, from: Post, to: Post) -> Result<Move, Refusal> {
        if from != to && !self.rules.allows(from, to) {
            return Err(match position.top(from) {
                Some(_) => Refusal::Forbidden { rules: self.rules, from, to },
                None => IllegalMove::EmptyPost(from).into(),
            });
        }
        Ok(position.make_move(from, to)?)
    }

    /// The fewest moves between two positions of this puzzle.
    pub fn distance(self, from: Position, to: Position) -> u128 {
        self.rules.distance(from, to).expect(SAME_SIZE)
    }

    /// The fewest moves to the goal from a position of this puzzle.
    pub fn distance_from(self, position: Position) -> u128 {
        self.distance(position, self.goal)
    }

    /// A puzzle with this goal and these rules, but another start of the same size.
    pub fn starting_at(self, start: Position) -> Self {
        self.between(start, self.goal)
    }

    /// A puzzle with these rules between two other positions of the same size.
    pub fn between(self, start: Position, goal: Position) -> Self {
        Self::new(start, goal, self.rules).expect(SAME_SIZE)
    }

    /// The largest disc that has to move, with its posts in the start and in the goal. Returns
    /// `None` if the start is the goal.
    pub fn main_move(self) -> Option<Move> {
        largest_difference(self.start, self.goal)
    }

    pub fn route(self, from: Position, to: Position) -> RuledRoute {
        self.rules.route(from, to).expect(SAME_SIZE)
    }

    pub fn route_from(self, position: Position) -> RuledRoute {
        self.route(position, self.goal)
    }

    /// The first move of the shortest route from `position` to the goal, or `None` if `position` is
    /// the goal.
    pub fn best_move(self, position: Position) -> Option<Move> {
        self.route_from(position).moves().next()
    }

    /// How many moves were wasted by reaching `position` in `moves` moves: `moves` + distance −
    /// par.
    pub fn wasted(self, moves: u128, position: Position) -> u128 {
        // With 128 discs the sum can pass 2¹²⁸, although the result cannot.
        moves.wrapping_add(self.distance_from(position)).wrapping_sub(self.par)
    }
}

/// Returns the largest disc that is on different posts in `start` and `goal`, as a move between
/// those posts. Returns `None` if the positions are the same.
pub fn largest_difference(start: Position, goal: Position) -> Option<Move> {
    let mut posts = start.rollcall().zip(goal.rollcall()).zip((1..=start.discs()).rev());
    let ((from, to), number) = posts.find(|((from, to), _)| from != to)?;
    Some(Move { disc: Disc::new(number)?, from, to })
}

/// Returns `position` after the top disc of `from` has moved to `to`. That post must be able to
/// take the disc. The rules are not consulted.
pub(super) fn after_move(mut position: Position, from: Post, to: Post) -> Position {
    position.make_move(from, to).expect("the caller knows that the disc fits");
    position
}

/// The six pairs of different posts.
pub fn post_pairs() -> impl Iterator<Item = (Post, Post)> {
    let pairs = Post::ALL.into_iter().flat_map(|from| Post::ALL.map(|to| (from, to)));
    pairs.filter(|(from, to)| from != to)
}
