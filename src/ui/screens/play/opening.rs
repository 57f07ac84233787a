//! The message before the first move, which gives the goal, the rule and the keys.

use hanoi::Post;

use crate::app::Action;
use crate::app::screens::Play;
use crate::deal::Rung;
use crate::ui::message::Message;
use crate::ui::screens::View;
use crate::ui::screens::holding::needs_towers;
use crate::wording::rule_in_words;

pub fn message(view: View, play: &Play) -> Message {
    let puzzle = view.shared.game().puzzle();
    let [goal, short_goal] = match puzzle.goal().tower_post() {
        Some(post) => [format!("Stack every disc on post {post}."), format!("All to post {post}.")],
        None => ["Move every disc to its goal.", "Match the goal."].map(String::from),
    };
    let press = format!("Press {} for", view.keys.any_post());
    let keys = format!("Keys: {}.", Post::ALL.map(|post| view.keys.post(post)).join(" "));
    let [how, short_how] = match (rule_in_words(puzzle.rules()), tip(view, play)) {
        (Some([rule, short_rule]), _) => [format!("{rule} {keys}"), format!("{short_rule} {keys}")],
        (None, Some(tip)) => [format!("{press} a post. {tip}"), keys],
        (None, None) => {
            [format!("{press} the post to lift from, then for the post to drop on."), keys]
        }
    };
    Message::new(
        format!("{goal} Never put a larger disc on a smaller.\n{how}"),
        format!("{short_goal} {short_how} Never larger on smaller."),
    )
}

/// A sentence about the key, besides the posts' keys, that is most worth knowing now, if any is.
fn tip(view: View, play: &Play) -> Option<String> {
    let View { shared, keys, .. } = view;
    if play.offers_resume(shared) {
        Some(format!("Or {} to go on with your unfinished game.", keys.name(Action::Resume)))
    } else if needs_towers(shared.game()) {
        Some(format!("Or {}, which lifts a whole tower at once.", keys.name(Action::Tower)))
    } else if shared.saved_games.has_no_wins() && Rung::of(shared.game().setup()).is_none() {
        Some(format!("New here? {} opens a ladder of short lessons.", keys.name(Action::Ladder)))
    } else {
        None
    }
}
