//! What is said before the first move: the goal, the rule and the keys.

use hanoi::Post;

use crate::app::Action;
use crate::app::screens::Play;
use crate::deal::Rung;
use crate::ui::message::Message;
use crate::ui::screens::View;
use crate::wording::rule_in_words;

use super::prompts::needs_towers;

pub fn message(view: View, play: &Play) -> Message {
    let game = view.shared.game();
    let (posts, keys) =
        (view.keys.any_post(), Post::ALL.map(|post| view.keys.post(post)).join(" "));
    let (goal, short_goal, shortest_goal) = match game.puzzle().goal().tower_post() {
        Some(post) => (
            format!("Stack every disc on post {post}"),
            format!("Stack all on {post}"),
            format!("All to {post}"),
        ),
        None => {
            ("Move every disc to its goal".into(), "Match the goal".into(), "Match goal".into())
        }
    };
    let aim = format!("{goal}. Never put a larger disc on a smaller.");
    let short_aim = format!("{short_goal}, never larger on smaller.");
    if let Some([rule, short_rule]) = rule_in_words(game.puzzle().rules()) {
        return Message::new([
            format!("{aim}\n{rule} Press {posts} for a post."),
            format!("{aim}\n{rule} Posts: {keys}."),
            format!("{short_aim}\n{short_rule} Posts: {keys}."),
            format!("{short_aim} {short_rule}"),
            format!("{shortest_goal}. {short_rule}"),
        ]);
    }
    let mut wordings = Vec::new();
    if let Some([tip, short_tip]) = tip(view, play) {
        wordings.push(format!("{aim}\nPress {posts} for a post. {tip}"));
        wordings.push(format!("{aim}\nPress {posts} for a post. {short_tip}"));
        wordings.push(format!("{short_aim}\nPosts: {keys}. {short_tip}"));
    }
    wordings.extend([
        format!("{aim}\nPress {posts} for the post to lift from, then for the post to drop on."),
        format!("{short_aim}\nPress {posts} for a post."),
        format!("{short_aim} Posts: {keys}."),
        format!("{shortest_goal}, never larger on smaller. Posts: {keys}."),
        format!("{shortest_goal}. Posts: {keys}."),
    ]);
    Message::new(wordings)
}

/// What else is worth knowing now, in a long and a short wording.
fn tip(view: View, play: &Play) -> Option<[String; 2]> {
    let View { shared, keys, .. } = view;
    if play.offers_resume(shared) {
        let key = keys.name(Action::Resume);
        Some([
            format!("Or {key} to go on with your unfinished game."),
            format!("{key} goes on with your last."),
        ])
    } else if needs_towers(shared.game()) {
        let key = keys.name(Action::Tower);
        Some([
            format!("Or {key}, which lifts a whole tower at once."),
            format!("{key} lifts a tower."),
        ])
    } else if shared.saved_games.has_no_wins() && Rung::of(shared.game().setup()).is_none() {
        let key = keys.name(Action::Ladder);
        Some([
            format!("New here? {key} opens a ladder of short lessons."),
            format!("Lessons: {key}."),
        ])
    } else {
        None
    }
}
