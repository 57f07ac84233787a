//! Draws the posts with their discs.

mod clip;
mod disc;
mod geometry;
mod path;

use hanoi::{Disc, Move, Position, Post};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

pub use clip::put;
pub use disc::{Look, Sprite};
pub use geometry::Geometry;

use super::{Theme, text};
use crate::app::{Hand, Motion, Spot};
use path::Place;

#[derive(Clone, Copy)]
pub struct Board<'a> {
    position: Position,
    goal: Position,
    suggestion: Option<Move>,
    hand: Option<&'a Hand>,
    motion: Option<&'a Motion>,
    theme: Theme,
}

impl<'a> Board<'a> {
    pub fn new(position: Position, goal: Position, theme: Theme) -> Self {
        Self { position, goal, suggestion: None, hand: None, motion: None, theme }
    }

    pub fn hand(self, hand: &'a Hand) -> Self {
        Self { hand: Some(hand), ..self }
    }

    pub fn motion(self, motion: &'a Motion) -> Self {
        Self { motion: Some(motion), ..self }
    }

    pub fn suggestion(self, suggestion: Option<Move>) -> Self {
        Self { suggestion, ..self }
    }

    pub fn least_size(discs: u8) -> Size {
        Geometry::least_size(discs)
    }

    /// The further rows that a picture of the goal wants.
    pub fn wanted_rows(goal: Position) -> u16 {
        Geometry::goal_rows(goal)
    }
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Board { position, goal, suggestion, theme, .. } = *self;
        let (empty_hand, no_motion) = (Hand::default(), Motion::default());
        let hand = self.hand.unwrap_or(&empty_hand);
        let motion = self.motion.unwrap_or(&no_motion);
        let geometry = Geometry::new(area, goal);
        PlacedBoard { position, goal, suggestion, hand, motion, geometry, theme }.draw(buffer);
    }
}

/// A board that has been fitted into an area.
struct PlacedBoard<'a> {
    position: Position,
    goal: Position,
    suggestion: Option<Move>,
    hand: &'a Hand,
    motion: &'a Motion,
    geometry: Geometry,
    theme: Theme,
}

impl PlacedBoard<'_> {
    fn draw(&self, buffer: &mut Buffer) {
        let Geometry { area, base, thickness, .. } = self.geometry;
        let style = match self.theme.timber() {
            Some(timber) if thickness > 1 => Style::new().fg(timber).bg(timber),
            _ => self.theme.quiet(),
        };
        put(buffer, area, (area.x.into(), base.into()), &"━".repeat(area.width.into()), style);
        for post in Post::ALL {
            self.draw_post(post, buffer);
            self.draw_label(post, buffer);
        }
        self.draw_goal(buffer);
        if let Some(Move { disc, to, .. }) = self.suggestion {
            let (x, y) = self.place(Spot::On(to), disc, disc);
            self.sprite(disc, Look::Ghost).draw((x as i32, y as i32), area, buffer);
        }
        // Whatever is in the air goes last, to pass in front of the rest.
        for airborne in [false, true] {
            for post in Post::ALL {
                for disc in self.position.discs_on(post).rev() {
                    if airborne == (self.is_held(disc) || self.motion.flight_of(disc).is_some()) {
                        self.draw_disc(disc, post, buffer);
                    }
                }
            }
        }
    }

    fn is_held(&self, disc: Disc) -> bool {
        self.hand.held().is_some_and(|held| held.discs.contains(&disc))
    }

    /// Whether what is lifted may be dropped on a post.
    fn takes(&self, post: Post) -> bool {
        self.hand.held().is_some_and(|held| self.position.is_legal_move(held.source, post))
    }

    fn draw_post(&self, post: Post, buffer: &mut Buffer) {
        let Geometry { area, tip, base, thickness, .. } = self.geometry;
        let x = self.geometry.x(post);
        let style = if self.takes(post) { self.theme.good() } else { self.theme.quiet() };
        let (pole, pole_style) = match self.theme.timber() {
            Some(timber) if thickness > 1 => ("┃", Style::new().fg(timber).bg(timber)),
            _ => ("│", style),
        };
        for y in tip..base {
            put(buffer, area, (x, y.into()), pole, pole_style);
        }
        let above_tip = i32::from(tip.saturating_sub(1).max(area.y));
        if self.takes(post) {
            put(buffer, area, (x, above_tip), "▼", style);
        } else if self.hand.cursor() == Some(post) {
            put(buffer, area, (x, above_tip), "▼", self.theme.accent());
        }
    }

    fn draw_label(&self, post: Post, buffer: &mut Buffer) {
        let Geometry { area, base, column, .. } = self.geometry;
        let is_goal = self.goal.tower_post() == Some(post);
        let has_cursor = self.hand.cursor() == Some(post);
        let (open, close) = if has_cursor { ('[', ']') } else { (' ', ' ') };
        let style = match () {
            () if self.takes(post) => self.theme.good(),
            () if has_cursor => self.theme.accent(),
            () => Style::new().bold(),
        };
        let number = format!("{open}{post}{close}");
        let note = if is_goal { "goal " } else { "" };
        // In a narrow column the label shifts left, to keep the word whole.
        let end = i32::from(self.geometry.column_of(post).x + column);
        let x = (self.geometry.x(post) - 1).min(end - i32::from(3 + text::width(note)));
        let (style, note_style) = match self.theme.timber() {
            Some(timber) if self.geometry.thickness > 1 => {
                (self.theme.engraving().bg(timber), self.theme.engraving().bg(timber))
            }
            _ => (style, self.theme.good()),
        };
        put(buffer, area, (x, base.into()), &number, style);
        put(buffer, area, (x + 3, base.into()), note, note_style);
    }

    /// A goal that is no tower is pictured under the base, each disc below its post.
    fn draw_goal(&self, buffer: &mut Buffer) {
        let Geometry { area, base, goal_rows, .. } = self.geometry;
        if goal_rows == 0 {
            return;
        }
        let floor = i32::from(base + goal_rows);
        put(
            buffer,
            area,
            (area.x.into(), floor),
            &"─".repeat(area.width.into()),
            self.theme.quiet(),
        );
        for post in Post::ALL {
            let x = self.geometry.x(post);
            put(buffer, area, (x - 3, floor), " goal ", self.theme.good());
            for (level, disc) in (1..).zip(self.goal.discs_on(post).rev()) {
                let sprite = Sprite { thickness: 1, ..self.sprite(disc, Look::Ghost) };
                sprite.draw((x, floor - level), area, buffer);
            }
        }
    }

    fn sprite(&self, disc: Disc, look: Look) -> Sprite {
        let must_name_goal = self.goal.tower_post().is_none() && self.geometry.goal_rows == 0;
        Sprite {
            disc,
            width: self.geometry.width(disc),
            thickness: self.geometry.thickness,
            is_shaded: !self.geometry.has_half_cells(),
            look,
            bound_for: self.goal.post_of(disc).filter(|_| must_name_goal),
            theme: self.theme,
        }
    }

    fn draw_disc(&self, disc: Disc, post: Post, buffer: &mut Buffer) {
        let held = self.hand.held().filter(|_| self.is_held(disc));
        let (x, y) = match (self.motion.flight_of(disc), held) {
            (Some(flight), _) => {
                let top = *flight.discs.start();
                let [from, to] = [flight.from, flight.to].map(|spot| self.place(spot, disc, top));
                let sky = match flight.from {
                    Spot::At(_) => from.1,
                    _ => self.place(Spot::Above(post), disc, top).1,
                };
                let path = if flight.refused { path::refused } else { path::along };
                path(from, to, sky, flight.progress())
            }
            (None, Some(held)) => self.place(self.hand.spot(), disc, *held.discs.start()),
            (None, None) => self.place(Spot::On(post), disc, disc),
        };
        let is_suggested =
            self.hand.held().is_none() && self.suggestion.is_some_and(|step| step.disc == disc);
        let look = if held.is_some() || is_suggested { Look::Marked } else { Look::Solid };
        let at = (x.round() as i32, y.round() as i32);
        self.sprite(disc, look).draw(at, self.geometry.area, buffer);
    }

    /// Where a disc is at a spot, in a pile that has `top` uppermost.
    fn place(&self, spot: Spot, disc: Disc, top: Disc) -> Place {
        let Geometry { area, sky, thickness, .. } = self.geometry;
        let depth = i32::from(disc.number() - top.number()) * i32::from(thickness);
        let (x, y) = match spot {
            Spot::On(post) => {
                let beneath = self.position.discs_on(post).filter(|&other| other > disc).count();
                (self.geometry.x(post), self.geometry.y(beneath))
            }
            Spot::Above(post) => (self.geometry.x(post), i32::from(sky) + depth),
            Spot::At(point) => {
                let y = point
                    .y
                    .saturating_sub((thickness - 1) / 2)
                    .clamp(area.y, self.geometry.base - thickness);
                (point.x.clamp(area.left(), area.right() - 1).into(), i32::from(y) + depth)
            }
        };
        (x as f32, y as f32)
    }
}
