//! What a call is named, and how it does its work.

use hanoi::{Disc, Move, Post};

use super::hint::capitalized;
use super::{Remark, counted};
use crate::game::{Call, CallKind};

/// A call in a few words, such as `3 discs from 1 to 2`. `name` gives the name of each post.
pub fn call_name(call: Call, name: impl Fn(Post) -> String) -> String {
    let (from, to) = (name(call.main_move.from), name(call.main_move.to));
    let discs = counted(call.largest.number(), "disc");
    match call.kind {
        CallKind::Move => format!("disc {} from {from} to {to}", call.largest),
        CallKind::Carry => format!("{discs} from {from} to {to}"),
        CallKind::Gather => format!("gather {discs} on {to}"),
        CallKind::Scatter => format!("scatter {discs}"),
        CallKind::Rearrange => format!("rearrange {discs}"),
    }
}

/// Says how `call` does its work.
pub fn call_method(call: Call) -> Remark {
    let name = call_name(call, |post| post.to_string());
    let [steps, short] = match call.kind {
        CallKind::Move => ["just move it: nothing is in its way.", "One move."].map(String::from),
        _ if call.takes_detour() => detour(call),
        _ => direct(call),
    };
    let verb = if matches!(call.kind, CallKind::Move | CallKind::Carry) { "move " } else { "" };
    let short = format!("{name}. {}", capitalized(&short));
    let rest = match (call.main_move.disc.number() + 1, call.largest.number()) {
        (smallest, largest) if smallest > largest => steps,
        (disc, largest) if disc == largest => format!("{steps} Disc {disc} is there already."),
        (smallest, largest) => format!("{steps} Discs {smallest}-{largest} are there already."),
    };
    Remark { lead: format!("To {verb}{name},"), rest, short }
}

/// The steps of a call whose largest disc goes straight, in a full and a short wording.
fn direct(call: Call) -> [String; 2] {
    let Move { disc, to, .. } = call.main_move;
    let steps = call.steps();
    let own_move = steps.iter().position(|step| step.largest == disc).unwrap_or(0);
    let (verb, place) = match call.kind {
        CallKind::Scatter | CallKind::Rearrange => ("take", "to the goal"),
        _ => ("put", "on top"),
    };
    let smaller = smaller_discs(disc);
    let numbers = smaller.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let (mut full, mut short) = (Vec::new(), Vec::new());
    if own_move > 0 {
        full.push(format!("park {smaller} on the spare post"));
        short.push(format!("park {numbers}"));
    }
    full.push(format!("move disc {disc} to post {to}"));
    short.push(format!("move {disc}"));
    if own_move + 1 < steps.len() {
        full.push(format!("{verb} {smaller} {place}"));
        short.push(format!("{verb} {numbers} {place}"));
    }
    [full.join(", then ") + ".", short.join(", ") + "."]
}

/// The steps of a call whose largest disc moves twice, in a full and a short wording.
fn detour(call: Call) -> [String; 2] {
    let Move { disc, from, to } = call.main_move;
    let reason = if call.puzzle.rules().allows(from, to) {
        "that is shorter".to_owned()
    } else {
        format!("{from} to {to} is forbidden")
    };
    let way = format!("take disc {disc} to post {to} by way of the spare post");
    // Where larger discs are in place already, the sentence about them needs this room.
    let others = if disc == call.largest && disc > Disc::MIN {
        format!(" Keep {} out of its way.", smaller_discs(disc))
    } else {
        String::new()
    };
    [format!("{way}, as {reason}.{others}"), way + "."]
}

/// Names the discs that are smaller than `disc`, as in `disc 1` or `discs 1-3`.
fn smaller_discs(disc: Disc) -> String {
    discs_up_to(disc.number() - 1)
}

/// Names discs 1 to `largest`, as in `disc 1` or `discs 1-3`.
pub(super) fn discs_up_to(largest: u8) -> String {
    if largest == 1 { "disc 1".to_owned() } else { format!("discs 1-{largest}") }
}
