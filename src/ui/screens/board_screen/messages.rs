//! Which of the things that a screen could say is said.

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
    /// What a rung teaches. It has a row of its own, where there is one to spare.
    pub lesson: Option<&'static str>,
    /// The usual words between two moves.
    pub prompt: Message,
}

impl Messages {
    /// The most pressing.
    pub fn choose(&self, layout: &BoardLayout) -> Message {
        (self.notice.clone())
            .or_else(|| self.holding.clone())
            .or_else(|| self.card.clone().filter(|_| layout.card.is_none()))
            .or_else(|| self.reasons.clone())
            .or_else(|| self.lesson_without_row(layout))
            .unwrap_or_else(|| self.prompt.clone())
    }

    fn lesson_without_row(&self, layout: &BoardLayout) -> Option<Message> {
        let lesson = self.lesson.filter(|_| layout.rows.lesson.is_empty())?;
        let shorter = self.prompt.wordings.iter().map(String::as_str);
        Some(Message::new([lesson].into_iter().chain(shorter)).urgent())
    }
}
