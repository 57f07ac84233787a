//! The question about each blank of the function, and the reason for its answer.

use crate::game::BLANKS;

/// What is said of one blank. All of it is about moving three discs from post 1 to post 3.
pub struct BlankWords {
    /// The sentence that leads up to the question.
    pub situation: &'static str,
    pub question: &'static str,
    /// The first hint, which does not give the answer.
    pub reason: &'static str,
}

pub const BLANK_WORDS: [BlankWords; BLANKS] = [
    BlankWords {
        situation: "Discs move one at a time, never onto a smaller. This line makes just one move.",
        question: "It is the base case. How many discs can one move solve?",
        reason: "This line makes one move and nothing else, so n must be the number of discs that a single move can carry.",
    },
    BlankWords {
        situation: "Here n is 3. Before disc 3 can go to post 3, an inner call must uncover it.",
        question: "How many discs must that call move?",
        reason: "Count only the discs on top of disc 3. If a call passes on all its discs, the job never gets smaller, and the calls never end.",
    },
    BlankWords {
        situation: "The first inner call takes discs 1-2 off disc 3.",
        question: "Which post do they come from?",
        reason: "Nothing has moved yet when this line runs, so discs 1-2 are still where the whole tower starts.",
    },
    BlankWords {
        situation: "On the next line, disc 3 moves to post 3. Discs 1-2 must not be in its way.",
        question: "Which post should they go to?",
        reason: "Discs 1-2 must leave post 1, and keep off post 3, where disc 3 is going. That leaves one post for them to wait on.",
    },
    BlankWords {
        situation: "That call has its own spare: the post that discs 1-2 neither leave nor go to.",
        question: "Which post is left over?",
        reason: "A call's spare is the post that its discs neither come from nor go to. Each of the three posts is passed just once.",
    },
    BlankWords {
        situation: "Suppose that disc 3 has moved, as shown. A second inner call finishes the job.",
        question: "How many discs must that call move?",
        reason: "Disc 3 is in its place, and must stay there. Count only the discs that still have to go on top of it.",
    },
    BlankWords {
        situation: "The second inner call puts discs 1-2 back on disc 3.",
        question: "Which post do they come from now?",
        reason: "Discs 1-2 are no longer where the tower started. They are wherever the first inner call left them.",
    },
    BlankWords {
        situation: "The tower is finished once discs 1-2 are on top of disc 3.",
        question: "Which post should they go to?",
        reason: "Discs 1-2 belong on disc 3, so they go wherever the line above has put that disc.",
    },
    BlankWords {
        situation: "This call has its own spare: the post that discs 1-2 neither leave nor go to.",
        question: "Which post is left over?",
        reason: "A call's spare is the post that its discs neither come from nor go to. Here that is the post that disc 3 has just left.",
    },
];
