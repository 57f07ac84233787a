//! What is still moving in the picture, after the game itself has changed.

use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi::{Disc, Move, Post};

use super::Point;
use crate::game::Step;

const HOP: Duration = Duration::from_millis(90);
const DROP: Duration = Duration::from_millis(170);
const JOURNEY: Duration = Duration::from_millis(230);
const TOWER_JOURNEY: Duration = Duration::from_millis(700);
const LANDING: Duration = Duration::from_millis(280);
const CELEBRATION: Duration = Duration::from_millis(1500);
/// The bursts of confetti for a finished part of the ladder. Any other win gets one.
const GRAND_BURSTS: u32 = 3;

/// Somewhere a disc can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    On(Post),
    Above(Post),
    At(Point),
}

/// Discs on their way from one spot to another.
#[derive(Clone, Debug)]
pub struct Flight {
    pub discs: RangeInclusive<Disc>,
    pub from: Spot,
    pub to: Spot,
    /// Whether they shake before they go.
    pub refused: bool,
    /// From 0 at take-off to 1 at landing.
    pub progress: f32,
}

impl Flight {
    pub fn new(discs: RangeInclusive<Disc>, from: Spot, to: Spot) -> Self {
        Self { discs, from, to, refused: false, progress: 0.0 }
    }

    pub fn refused(self) -> Self {
        Self { refused: true, ..self }
    }

    fn duration(&self) -> Duration {
        match (self.from, self.to) {
            _ if self.refused => JOURNEY,
            (Spot::On(_), Spot::On(_)) if self.discs.start() != self.discs.end() => TOWER_JOURNEY,
            (Spot::On(_), Spot::On(_)) => JOURNEY,
            (_, Spot::On(_)) => DROP,
            _ => HOP,
        }
    }
}

#[derive(Debug, Default)]
pub struct Motion {
    enabled: bool,
    flights: Vec<Flight>,
    /// The right answer that led to the position on show, and how long its disc has been falling.
    landing: Option<(Move, Duration)>,
    /// How long the celebration has lasted, while it lasts.
    celebration: Option<Duration>,
    /// Whether it is for a finished part of the ladder.
    is_grand: bool,
    /// How many bursts are still to come after this one.
    bursts_left: u32,
}

impl Motion {
    pub(super) fn enable(&mut self, enabled: bool) {
        self.enabled = enabled;
    }

    /// The discs that are in the air.
    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// The right answer whose disc is falling, and how far it has got, from 0 to 1.
    pub fn landing(&self) -> Option<(Move, f32)> {
        self.landing.map(|(step, age)| (step, age.div_duration_f32(LANDING)))
    }

    /// How far the burst of confetti has got, from 0 to 1.
    pub fn celebration(&self) -> Option<f32> {
        self.celebration.map(|age| age.div_duration_f32(CELEBRATION))
    }

    pub fn is_celebration_grand(&self) -> bool {
        self.is_grand
    }

    pub fn is_moving(&self) -> bool {
        !self.flights.is_empty() || self.landing.is_some() || self.celebration.is_some()
    }

    /// Starts a flight. Nothing queues: an earlier flight of the same discs just ends.
    pub(super) fn fly(&mut self, flight: Flight) {
        let (smallest, largest) = (flight.discs.start(), flight.discs.end());
        self.flights.retain(|other| other.discs.end() < smallest || other.discs.start() > largest);
        if self.enabled {
            self.flights.push(flight);
        }
    }

    /// Animates a step that the hand did not make. The picture jumps to anything but a move.
    pub(super) fn show(&mut self, step: Option<Step>) {
        let (smallest, largest) = match step {
            Some(Step::Move(step)) => (step.disc, step),
            Some(Step::Tower(largest, _)) => (Disc::MIN, largest),
            _ => return self.land(),
        };
        let (from, to) = (Spot::On(largest.from), Spot::On(largest.to));
        self.fly(Flight::new(smallest..=largest.disc, from, to));
    }

    pub(super) fn land(&mut self) {
        self.flights.clear();
        self.landing = None;
    }

    pub(super) fn show_right_answer(&mut self, step: Move) {
        self.landing = self.enabled.then_some((step, Duration::ZERO));
    }

    pub(super) fn celebrate(&mut self, is_grand: bool) {
        self.celebration = self.enabled.then_some(Duration::ZERO);
        self.is_grand = is_grand;
        self.bursts_left = if is_grand { GRAND_BURSTS - 1 } else { 0 };
    }

    pub(super) fn skip_celebration(&mut self) {
        self.celebration = None;
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.flights.retain_mut(|flight| {
            flight.progress += elapsed.div_duration_f32(flight.duration());
            flight.progress < 1.0
        });
        self.landing =
            self.landing.map(|(step, age)| (step, age + elapsed)).filter(|&(_, age)| age < LANDING);
        self.celebration = match self.celebration.map(|age| age + elapsed) {
            Some(age) if age < CELEBRATION => Some(age),
            Some(_) if self.bursts_left > 0 => {
                self.bursts_left -= 1;
                Some(Duration::ZERO)
            }
            _ => None,
        };
    }
}
