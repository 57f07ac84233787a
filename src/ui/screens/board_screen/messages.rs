//! Which of the things that a screen could say is said.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::layout::BoardLayout;
use crate::ui::message::Message;

#[derive(Default)]
pub struct Messages {
    /// The answer to the latest action.
    pub notice: Option<Message>,
    /// What can be done with what is lifted.
    pub holding: Option<Message>,
    /// What the card says, for a window with no room for it.
    pub card: Option<Message>,
    /// The words for the advice on the board.
    pub reasons: Option<Message>,
    /// Help for a player who is going in circles. It stays under a warning or a lift.
    pub offer: Option<Message>,
    /// What a rung teaches. It has a row of its own, where there is one to spare.
    pub lesson: Option<&'static str>,
    /// The usual words between two moves.
    pub prompt: Message,
}

impl Messages {
    /// The most pressing.
    pub fn choose(&self, layout: &BoardLayout) -> Message {
        let with_offer = |message: &Message| self.with_offer(message.clone(), layout);
        (self.notice.as_ref().map(with_offer))
            .or_else(|| self.holding.as_ref().map(with_offer))
            .or_else(|| self.card.clone().filter(|_| layout.card.is_none()))
            .or_else(|| self.reasons.clone())
            .or_else(|| self.offer.clone().filter(|_| layout.rows.message.height == 1))
            .or_else(|| self.lesson_without_row(layout))
            .unwrap_or_else(|| with_offer(&self.prompt))
    }

    fn with_offer(&self, mut message: Message, layout: &BoardLayout) -> Message {
        if let Some(offer) = self.offer.as_ref().filter(|_| self.reasons.is_none()) {
            let row = Rect { height: 1, ..layout.rows.message };
            message.aside = Some(Span::styled(offer.text(row).to_string(), offer.style));
        }
        message
    }

    fn lesson_without_row(&self, layout: &BoardLayout) -> Option<Message> {
        let lesson = self.lesson.filter(|_| layout.rows.lesson.is_empty())?;
        let shorter = self.prompt.wordings.iter().map(String::as_str);
        Some(Message::new([lesson].into_iter().chain(shorter)).urgent())
    }
}
