//! Draws the player's function while it runs, where it is stopped, and when it has won.

use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board_screen;
use crate::app::screens::{FIRST_DISCS, TOWERS, Trial};
use crate::app::{Action, Direction};
use crate::game::{CallArguments, CodeLine, Diagnosis, Execution, Function, SCREEN_DISCS};
use crate::ui::areas::TooSmall;
use crate::ui::big_number::BigNumber;
use crate::ui::board::{Geometry, least_size};
use crate::ui::card::Card;
use crate::ui::function_code::CodeState;
use crate::ui::message::Message;
use crate::ui::screens::View;
use crate::ui::screens::board_screen::{BoardCard, BoardScreen};
use crate::ui::screens::call_stack::CallStack;
use crate::ui::status::{StatusBar, badge, figure, gauge};
use crate::ui::theme::Tone;
use crate::wording::{counted, grouped, stop_remark};

const CARD_COLUMNS: u16 = 52;

pub fn screen<'a>(
    view: View<'a>,
    function: Function,
    trial: &Trial,
    window: Size,
) -> BoardScreen<'a> {
    let View { shared, keys, theme } = view;
    let (execution, on_show) = (trial.execution(), trial.execution_on_show(shared));
    let diagnosis = Diagnosis::of(on_show);
    let mut screen = board_screen(view, execution.position(), status(view, trial));

    let frames: Vec<_> = on_show.calls().iter().map(|open| open.frame).collect();
    let depth = trial.marked_depth(on_show, shared);
    let is_at_fault = diagnosis.is_some_and(|diagnosis| diagnosis.depth == depth);
    let state = if is_at_fault { CodeState::Stopped } else { CodeState::Running };
    CallStack { function, frames: &frames, depth, state }.show(&mut screen);
    if let Some(tree) = &mut screen.calls.tree {
        if trial.playback.has_jumped {
            tree.close_marked_call();
        }
        tree.failed = diagnosis.map(|diagnosis| diagnosis.depth.min(tree.open.len() - 1));
        // The lines after a call that never ends are never reached, so the stack stands alone.
        for (level, pair) in tree.open.iter_mut().zip(frames.windows(2)) {
            if pair[0].call.n == pair[1].call.n {
                level.steps.truncate(level.steps_done + 1);
            }
        }
        // Such a call rests before its first line, so its own steps have not begun.
        if matches!(frames[..], [.., caller, last] if caller.call.n == last.call.n && last.line == CodeLine::FirstCall)
        {
            tree.open.truncate(frames.len() - 1);
        }
    }
    if let Some(diagnosis) = diagnosis {
        if is_at_fault {
            screen.messages.prompt = Message::of_remark(stop_remark(diagnosis), theme.bad());
        }
        let no_further =
            [Action::TogglePause, Action::WholeCall(Direction::Forwards), Action::Slower];
        for action in no_further {
            screen.legend.remove(action);
        }
        screen.legend.put_first(keys, Action::Hint, "hint");
        screen.legend.put_first(keys, Action::RunOrChange, "change it");
    } else if let Some(progress) = progress(view, trial, on_show) {
        screen.messages.prompt = progress;
    }
    let discs = execution.position().discs();
    if discs == SCREEN_DISCS {
        let (text, caption) =
            (grouped(execution.moves().into()), "moves, all made by your five lines");
        screen.big_number = Some(BigNumber { text, caption, style: theme.good(), theme });
        screen.hides_board = TooSmall::check(window, least_size(discs)).is_err();
        // At this speed the calls are a blur, and the count needs the room.
        if !trial.playback.is_paused || trial.is_won() {
            (screen.calls.tree, screen.board.marked) = (None, None);
        }
    }
    if trial.is_won() {
        screen.card = Some(win_card(view));
    }
    screen
}

fn status(View { theme, .. }: View, trial: &Trial) -> StatusBar {
    let execution = trial.execution();
    let discs = execution.position().discs();
    let (word, tone) = match execution.fault() {
        Some(_) => ("Stopped", Tone::Bad),
        None if execution.is_solved() => ("Solved", Tone::Good),
        None if trial.playback.is_paused => ("Paused", Tone::Caution),
        None => ("Running", Tone::Neutral),
    };
    let mut figures =
        vec![badge(word, tone, theme), figure("Moves", &grouped(execution.moves().into()), theme)];
    figures.extend(TOWERS.map(|tower| {
        let (sign, style) = match execution.fault() {
            _ if tower > discs => ("·", theme.quiet()),
            _ if tower < discs || execution.is_solved() => ("✓", theme.good()),
            Some(_) => ("✗", theme.bad()),
            None => ("►", theme.accent()),
        };
        Line::from(Span::styled(format!("{sign} {tower} discs"), style))
    }));
    let progress = f64::from(execution.moves()) / CallArguments::classic(discs).moves() as f64;
    StatusBar {
        gauge: Some(gauge(progress.min(1.0), theme.good(), theme)),
        figures,
        note: None,
        theme,
    }
}

/// The message that replaces the sentence about the marked call, after a tower has been solved and
/// while the largest is being solved.
fn progress(view: View, trial: &Trial, on_show: &Execution) -> Option<Message> {
    let discs = on_show.position().discs();
    let (lead, rest) = match trial.next_tower() {
        Some(next) if on_show.is_solved() => (
            format!("Solved {discs} discs in {}.", counted(on_show.moves(), "move")),
            format!("The same five lines now try {next} discs."),
        ),
        None if !trial.playback.is_paused => {
            (format!("Now {discs} discs."), "Not a letter of your function has changed.".to_owned())
        }
        _ => return None,
    };
    Some(Message::plain(lead).style(view.theme.good()).then(" ", Message::plain(rest)))
}

fn win_card(View { theme, .. }: View) -> BoardCard {
    let solved = format!(
        "Solved {SCREEN_DISCS} discs in {}.",
        counted(CallArguments::classic(SCREEN_DISCS).moves(), "move")
    );
    let lines = vec![
        Line::from(solved.clone()).bold(),
        Line::default(),
        Line::from(format!(
            "You answered questions about {FIRST_DISCS} discs, and your function can move any number. That is recursion."
        )),
    ];
    let gift = "When you quit, it is printed in Python.";
    let stand_in =
        Message::new(format!("{solved} You wrote it! {gift}"), format!("{solved} {gift}"));
    let footer = Line::styled(gift, theme.accent());
    BoardCard {
        card: Card { heading: "You wrote it!".into(), lines, footer, widest: CARD_COLUMNS, theme },
        free_areas: Geometry::free_areas,
        stand_in: stand_in.style(theme.good()),
    }
}
