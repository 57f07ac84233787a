//! The board at a step of the review.

use ratatui::Frame;

use super::View;
use super::board_screen::BoardScreen;
use super::play::holding;
use crate::app::Action;
use crate::app::screens::{Mistake, ReviewScreen};
use crate::game::{Answer, Plan, Review, Step};
use crate::input::Targets;
use crate::ui::chart::DistanceChart;
use crate::ui::message::Message;
use crate::wording::{counted, review_comment, step_played};

pub fn render(frame: &mut Frame, view: View, state: &ReviewScreen) -> Targets {
    let (review, theme) = (state.review(), view.theme);
    let comment = Message::new(review_comment(review));
    let mut screen = BoardScreen::new(view, view.shared.game(), review.history(), comment);
    screen.title.details.push("review".to_owned());
    screen.lesson = None;
    screen.chart = Some(DistanceChart { review, theme });
    screen.legend_items_kept = 2;
    match (state.mistake(), review.better_plan()) {
        (Some(Mistake::Open(attempt)), _) => {
            screen.board = screen.board.hand(attempt.hand());
            screen.message = match attempt.hand().held() {
                Some(held) => holding(attempt.game(), held, view.keys),
                None => invitation(view, review),
            };
        }
        (Some(Mistake::Explained(tried)), Some(plan)) => {
            explain(&mut screen, view, review, &plan, tried.as_deref().copied());
        }
        _ => {}
    }
    screen.render(frame)
}

fn invitation(view: View, review: &Review) -> Message {
    let (posts, hint) = (view.keys.any_post(), view.keys.name(Action::Hint));
    let [full, short] = step_played(review);
    let wordings = [
        format!("{full}\nTry again: find a better move with {posts}, or press {hint} to see it."),
        format!("{short} Try again, or press {hint} to see."),
        format!("{short} Try again."),
        short,
    ];
    Message::new(wordings).style(view.theme.caution()).urgent()
}

fn explain(
    screen: &mut BoardScreen,
    view: View,
    review: &Review,
    plan: &Plan,
    tried: Option<Answer>,
) {
    let theme = view.theme;
    let (lead, style) = match tried {
        Some(answer) if answer.is_right() && answer.step == plan.step => {
            ("Right".to_owned(), theme.good())
        }
        Some(answer) if answer.is_right() => ("Right, and so is this".to_owned(), theme.good()),
        Some(answer) => {
            (format!("That wastes {}. Better", counted(answer.wasted, "move")), theme.caution())
        }
        None => ("Better".to_owned(), theme.caution()),
    };
    screen.explain(plan, &lead, style);
    if let Some(Step::Tower(..)) = review.history().step(review.history().done()) {
        screen.mention_tower_move(plan);
    }
}
