//! Where each part of a screen with a board goes.

use ratatui::layout::Rect;

use super::BoardScreen;
use crate::ui::areas::{Areas, TooSmall};
use crate::ui::board::Geometry;
use crate::ui::card::{ABOVE_POSTS, BESIDE_DISCS};
use crate::ui::panels::PanelAreas;

pub struct BoardLayout {
    pub rows: Areas,
    pub panels: PanelAreas,
    /// There is none while a panel takes the board's place.
    pub geometry: Option<Geometry>,
    /// The place of the card, if there is a card and room for it.
    pub card: Option<Rect>,
}

impl BoardLayout {
    pub fn new(screen: &BoardScreen, window: Rect) -> Result<Self, TooSmall> {
        let goal = screen.board.goal();
        let rows = if screen.board.is_in_run() {
            Areas::for_run(window, screen.board.position())?
        } else {
            Areas::new(window, goal, screen.messages.lesson)?
        };
        let panels = PanelAreas::new(rows.middle, goal, &screen.panels);
        let geometry = panels.board.map(|area| screen.board.geometry(area));
        let card = screen.card.as_ref().zip(geometry);
        let card = card.and_then(|(card, geometry)| {
            // The card of a lesson must leave the posts free for their marks.
            if screen.board.is_in_run() {
                card.place(&[geometry.banner_area()], ABOVE_POSTS)
                    .or_else(|| card.place(&[geometry.above_posts()], ABOVE_POSTS))
            } else {
                card.place(&geometry.clearings(), BESIDE_DISCS)
            }
        });
        Ok(Self { rows, panels, geometry, card })
    }
}
