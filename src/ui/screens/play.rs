//! The board in the player's hands.

use hanoi::{Disc, Move, Post};
use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::screens::Play;
use crate::app::{Action, Held};
use crate::deal::Rung;
use crate::game::{Game, Plan, tower_moves};
use crate::input::Targets;
use crate::ui::Keys;
use crate::ui::card::Card;
use crate::ui::message::Message;
use crate::wording::{self, cheer, clock, counted, new_records, result, share, timed};

/// Beyond this many moves, a player should know about tower moves.
const TOO_LONG_TO_TYPE: u128 = 250;

pub fn render(frame: &mut Frame, view: View, play: &Play) -> Targets {
    let game = view.shared.game();
    let hint = play.hint(game);
    let message = if game.is_solved() {
        win_message(view)
    } else if let Some(held) = play.hand().held() {
        holding(game, held, view.keys)
    } else if let Some(plan) = &hint {
        hint_message(plan, view.keys)
    } else if game.history().moves() == 0 {
        opening(view, play)
    } else {
        progress(game, view.keys)
    };
    let mut screen = BoardScreen::new(view, game, game.history(), message);
    screen.map.shows_route = hint.is_some();
    screen.board = screen.board.hand(play.hand()).suggestion(hint.map(|plan| plan.step));
    if Play::shows_time(view.shared) {
        let time = if game.is_solved() { timed(game.time()) } else { clock(game.time()) };
        screen.status = screen.status.with("Time", time);
    }
    if game.is_solved() {
        screen.card = Some((card(view), next_step(view, &result(game), result(game))));
        screen.legend_keeps = 1;
    }
    screen.render(frame)
}

/// In a blind game, this must not depend on par.
fn needs_towers(game: &Game) -> bool {
    let puzzle = game.puzzle();
    TOO_LONG_TO_TYPE < if game.setup().blind { 1 << puzzle.discs() } else { puzzle.par() }
}

fn opening(view: View, play: &Play) -> Message {
    let game = view.shared.game();
    let aims = aim(game, view.keys);
    if let Some(Rung { lesson, .. }) = Rung::of(game.setup()) {
        let with_aim = aims.iter().map(|aim| format!("{lesson}\n{aim}"));
        return Message::new(with_aim.chain([lesson.to_owned()]).chain(aims.clone())).urgent();
    }
    if !play.offers_resume(view.shared) {
        return Message::new(aims);
    }
    let tips = ["\nAn unfinished game waits: hanoi --resume", " Or: hanoi --resume"];
    let offers = aims.iter().flat_map(|aim| tips.map(|tip| format!("{aim}{tip}")));
    Message::new(offers.chain(aims.clone()))
}

fn aim(game: &Game, keys: Keys) -> Vec<String> {
    let (aim, short) = match game.puzzle().goal().tower_post() {
        Some(post) => (format!("Stack every disc on post {post}"), format!("Stack all on {post}")),
        None => ("Move every disc to its goal".to_owned(), "Match the goal".to_owned()),
    };
    let (posts, tower) = (keys.any_post(), keys.name(Action::Tower));
    let mut wordings = if needs_towers(game) {
        vec![
            format!("{aim}: press {posts}, and {tower} to lift a whole tower."),
            format!("{short}: press {posts}; {tower} lifts a whole tower."),
        ]
    } else {
        vec![
            format!("{aim}: press {posts} to lift one, then to drop it."),
            format!("{aim}: press {posts}, from and to."),
        ]
    };
    wordings.extend([format!("{short}: press {posts}."), format!("{short}: {posts}.")]);
    wordings
}

fn holding(game: &Game, held: &Held, keys: Keys) -> Message {
    let (source, disc) = (keys.post(held.source), *held.discs.end());
    let is_legal = |post: &Post| game.position().is_legal_move(held.source, *post);
    let targets: Vec<_> = Post::ALL.into_iter().filter(is_legal).map(|to| keys.post(to)).collect();
    let (targets, tower) = (targets.join(" or "), keys.name(Action::Tower));
    let has_tower = game.tower_on(held.source).is_ok_and(|largest| largest > Disc::MIN);
    let mut wordings = if targets.is_empty() {
        return Message::new([
            format!("Disc {disc} fits nowhere else. Press {source} to put it back."),
            format!("Stuck: {source} puts it back."),
        ]);
    } else if held.is_tower() {
        let moves = counted(tower_moves(disc.number()), "move");
        vec![
            format!(
                "Discs 1 to {disc}, worth {moves}. Press {targets} to drop them, or {tower} for fewer."
            ),
            format!("Discs 1 to {disc}: press {targets}, or {tower} for fewer."),
        ]
    } else if has_tower && needs_towers(game) {
        vec![format!("Disc 1: press {targets} to drop it, or {tower} to lift its tower.")]
    } else {
        vec![
            format!(
                "Disc {disc} is lifted. Press {targets} to drop it, or {source} to put it back."
            ),
            format!("Disc {disc}: press {targets} to drop it."),
        ]
    };
    wordings.push(format!("Drop on {targets}."));
    Message::new(wordings)
}

fn hint_message(plan: &Plan, keys: Keys) -> Message {
    let wordings = wording::hint(plan);
    let with_tip = plan.tower_move().into_iter().flat_map(|Move { disc, to, .. }| {
        let tower = keys.name(Action::Tower);
        let tip = format!("With {tower}, discs 1 to {disc} can go to {to} at once.");
        let [full, short, _] = &wordings;
        [
            format!("{full} {tip}"),
            format!("{short} {tip}"),
            format!("{short} {tower}: 1-{disc} to {to}."),
        ]
    });
    Message::new(with_tip.chain(wordings.clone())).urgent()
}

fn progress(game: &Game, keys: Keys) -> Message {
    let trend = game.history().trend().filter(|_| !game.hides_distance());
    let verdict = trend.map(|trend| format!("{}. ", trend.word())).unwrap_or_default();
    let posts = keys.any_post();
    Message::new([
        format!("{verdict}Press {posts} to lift a disc."),
        format!("{verdict}Press {posts}."),
    ])
}

fn card(view: View) -> Card {
    let (game, theme) = (view.shared.game(), view.theme);
    let mut lines = vec![Line::from(cheer(game, view.shared.play.quip_seed()))];
    if let Some(summary) = view.shared.saved_games.summary() {
        let records = new_records(game, summary).into_iter();
        lines.extend(records.map(|record| Line::styled(record, theme.caution())));
        lines
            .extend(share(game, summary).into_iter().flatten().map(|line| Line::from(line).bold()));
    }
    Card { heading: if game.is_perfect() { "Solved. Perfect!" } else { "Solved" }, lines, theme }
}

/// What is said of a win where the card has no room.
fn win_message(view: View) -> Message {
    let game = view.shared.game();
    let records = view.shared.saved_games.summary().map(|summary| new_records(game, summary));
    if let Some(record) = records.unwrap_or_default().first() {
        return next_step(
            view,
            &format!("{} {record}", result(game)),
            "Solved. New record!".into(),
        );
    }
    let cheer = cheer(game, view.shared.play.quip_seed());
    next_step(view, &format!("{} {cheer}", result(game)), result(game))
}

fn next_step(view: View, full: &str, short: String) -> Message {
    let has_next_rung = Rung::of(view.shared.game().setup()).and_then(Rung::next).is_some();
    let next = if has_next_rung { "the next rung" } else { "a new puzzle" };
    let key = view.keys.name(Action::NewPuzzle);
    let shortest = format!("Solved! {key} deals again.");
    Message::new([format!("{full} Press {key} for {next}."), full.to_owned(), short, shortest])
        .style(view.theme.good())
}
