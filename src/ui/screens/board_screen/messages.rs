//! Chooses which of the things that a screen could say is said.

use crate::ui::areas::Areas;
use crate::ui::message::Message;

#[derive(Default)]
pub struct Messages {
    /// The answer to the latest action.
    pub notice: Option<Message>,
    /// What can be done with the lifted discs.
    pub holding: Option<Message>,
    /// What the player should read before going on: a hint, the reasons for a move, or what a card
    /// says in a window with no room for the card.
    pub advice: Option<Message>,
    /// Help for a player who is going in circles. It stays under a warning or a lift.
    pub offer: Option<Message>,
    /// What a rung teaches. It has rows of its own, where there are any to spare.
    pub lesson: Option<&'static str>,
    /// The usual words between two moves.
    pub prompt: Message,
}

/// The message to show.
pub struct Chosen {
    pub message: Message,
    /// Whether the message may push the legend out of a row that the two share.
    pub is_urgent: bool,
}

impl Messages {
    pub fn choose(self, rows: &Areas) -> Chosen {
        let offer = self.offer.filter(|_| self.advice.is_none());
        let with_offer = |message: Message| match offer.clone() {
            Some(offer) => message.then("\n", offer),
            None => message,
        };
        let urgent = |message| Chosen { message, is_urgent: true };
        let ordinary = |message| Chosen { message: with_offer(message), is_urgent: false };
        let lesson = self.lesson.filter(|_| rows.lesson.is_empty());
        let lesson = lesson.map(|lesson| Message { full: lesson.into(), ..self.prompt.clone() });
        (self.notice.map(with_offer).map(urgent))
            .or_else(|| self.holding.map(ordinary))
            .or_else(|| self.advice.map(urgent))
            .or_else(|| offer.clone().filter(|_| rows.message.height == 1).map(urgent))
            .or_else(|| lesson.map(urgent))
            .unwrap_or_else(|| ordinary(self.prompt))
    }
}
