//! The board at a step of the review.

use ratatui::Frame;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::screens::ReviewScreen;
use crate::input::Targets;
use crate::ui::board::Advice;
use crate::ui::chart::DistanceChart;
use crate::ui::message::Message;
use crate::wording::review_comment;

pub fn render(frame: &mut Frame, view: View, screen: &ReviewScreen) -> Targets {
    let (review, theme) = (screen.review(), view.theme);
    let better = review.better_plan().map(|plan| plan.step);
    let mut message = Message::new(review_comment(review));
    if better.is_some() {
        message = message.style(theme.caution()).urgent();
    }
    let mut screen = BoardScreen::new(view, view.shared.game(), review.history(), message);
    screen.title.details.push("review".to_owned());
    screen.board = screen.board.advice(better.map(Advice::Move));
    screen.map.shows_route = better.is_some();
    screen.chart = Some(DistanceChart { review, theme });
    screen.legend_keeps = 2;
    screen.render(frame)
}
