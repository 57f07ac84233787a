//! The line that speaks to the player.

use crossterm::event::KeyCode;
use hanoi::{IllegalMove, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::{Charset, Keys, Theme, text};
use crate::app::{Action, Notice, StoreWarning};
use crate::game::{Refusal, SCREEN_DISCS};
use crate::input::key_label;
use crate::records::NotResumed;
use crate::wording::DAILY_OPEN_ELSEWHERE;

/// One thing to say, in wordings from the fullest to the shortest.
#[derive(Clone, Default)]
pub struct Message {
    pub wordings: Vec<String>,
    pub style: Style,
    /// The opening words, if they stand out from the rest.
    pub lead: Option<Span<'static>>,
    /// Whether it may push the legend out of a row that the two share.
    pub is_urgent: bool,
    /// A remark that follows it, if there is room.
    pub aside: Option<Span<'static>>,
    /// Whether a shorter wording is better than a line that wraps.
    is_read_at_a_glance: bool,
}

impl Message {
    pub fn new<S: Into<String>>(wordings: impl IntoIterator<Item = S>) -> Self {
        let wordings = wordings.into_iter().map(Into::into).collect();
        Self { wordings, ..Self::default() }
    }

    /// Opens with the same words in each wording, which stand alone where nothing more fits.
    pub fn after(lead: Span<'static>, wordings: impl IntoIterator<Item = String>) -> Self {
        let whole = wordings.into_iter().map(|wording| format!("{lead} {wording}"));
        let message = Self::new(whole.chain([lead.to_string()]));
        Self { lead: Some(lead), ..message }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn urgent(self) -> Self {
        Self { is_urgent: true, ..self }
    }

    /// The fullest wording that fits in an area.
    pub fn text(&self, area: Rect) -> Text<'static> {
        let wraps = |wording: &&String| wording.lines().any(|line| text::width(line) > area.width);
        let mut wordings: Vec<&String> = self.wordings.iter().collect();
        if self.is_read_at_a_glance && !wordings.iter().all(wraps) {
            wordings.retain(|wording| !wraps(wording));
        }
        let styled = |wordings: &[&String]| -> Text<'static> {
            let fitted = text::fit(wordings, area.as_size());
            fitted.into_iter().map(|line| self.styled(line)).collect()
        };
        // A warning keeps its fullest wording. Anything else gets shorter to make room for the aside,
        // but not down to its bare lead.
        let may_drop = if self.is_read_at_a_glance {
            1
        } else {
            wordings.len() - usize::from(self.lead.is_some())
        };
        let with_aside = (0..may_drop)
            .take_while(|_| self.aside.is_some())
            .find_map(|first| self.with_aside(styled(&wordings[first..]), area));
        with_aside.unwrap_or_else(|| styled(&wordings))
    }

    fn styled(&self, line: String) -> Line<'static> {
        let parts =
            self.lead.as_ref().and_then(|lead| Some((lead, line.strip_prefix(&*lead.content)?)));
        match parts {
            Some((lead, rest)) => {
                vec![lead.clone(), Span::styled(rest.to_owned(), self.style)].into()
            }
            None => Span::styled(line, self.style).into(),
        }
    }

    fn with_aside(&self, mut text: Text<'static>, area: Rect) -> Option<Text<'static>> {
        let aside = self.aside.clone().filter(|aside| aside.width() <= area.width.into())?;
        if text.lines.last().map_or(0, Line::width) + 1 + aside.width() <= area.width.into() {
            text.push_span(" ");
            text.push_span(aside);
        } else if text.height() < area.height.into() {
            text.push_line(aside);
        } else {
            return None;
        }
        Some(text)
    }

    /// The answer to the player's latest action.
    pub fn of_notice(notice: &Notice, keys: Keys, theme: Theme) -> Self {
        let key = |action| keys.name(action);
        let message = match notice {
            Notice::Refused(refusal) => Self::of_refusal(*refusal, theme),
            Notice::Warning(warning) => Self::of_warning(warning, theme),
            Notice::UnboundKey(unbound) => {
                let (name, help) = (key_name(*unbound, theme), key(Action::Help));
                Self::new([
                    format!("{name} does nothing here. Press {help} for help."),
                    format!("{name} does nothing. {help} help"),
                    format!("{name} is unused. {help} help"),
                ])
            }
            Notice::Undone => Self::new([format!("Undone. Press {} to redo.", key(Action::Redo))]),
            Notice::Redone => Self::new(["Redone."]),
            Notice::Retried => Self::new([
                format!("A fresh attempt. Press {} to go back to the last one.", key(Action::Undo)),
                "A fresh attempt.".to_owned(),
            ]),
            Notice::GameKept => {
                let kept = format!(
                    "Your game is kept: {} now, or {} later, goes back to it.",
                    key(Action::Undo),
                    key(Action::Resume)
                );
                Self::new([
                    format!("This is a lesson. Press {} to lift a disc.\n{kept}", keys.any_post()),
                    kept,
                    "Your game is kept.".to_owned(),
                ])
            }
            Notice::BroughtBack => Self::new(["Back to the previous game."]),
            Notice::DiscLimit => Self::new([format!("The limit is 1 to {SCREEN_DISCS} discs.")]),
            Notice::ConfirmQuit => {
                Self::new([format!("Press {} again to quit.", key(Action::AskToQuit))])
                    .style(theme.caution())
            }
            Notice::ConfirmRetry => {
                let again = format!("Press {} again to leave it.", key(Action::Retry));
                Self::new([format!("Only today's first run counts. {again}"), again])
                    .style(theme.caution())
            }
            Notice::Blind => Self::new([
                "That would give the distance away. It opens at the end.",
                "Not in a blind game.",
            ]),
            Notice::NotResumed(NotResumed::NoneUnfinished) => {
                Self::new(["There is no other unfinished game."])
            }
            Notice::NotResumed(NotResumed::OpenElsewhere) => {
                Self::new(["That game is open in another window.", "It is open elsewhere."])
            }
            Notice::NotResumed(NotResumed::Unreadable(cause)) => {
                let cause = theme.charset.spell(cause);
                Self::new([format!("Cannot resume that game: {cause}.")]).style(theme.caution())
            }
            Notice::DailyOpenElsewhere => {
                Self::new([DAILY_OPEN_ELSEWHERE, "This is a second try."]).style(theme.caution())
            }
            Notice::NothingToReview => Self::new(["There is no move to review."]),
            Notice::NoMoreMistakes => Self::new(["No more mistakes that way."]),
            Notice::Resumed => Self::new([
                format!("Welcome back. Press {} to lift a disc.", keys.any_post()),
                "Welcome back.".to_owned(),
            ]),
        };
        message.urgent()
    }

    fn of_refusal(refusal: Refusal, theme: Theme) -> Self {
        let full = refusal.to_string();
        let wordings = match refusal {
            Refusal::Illegal(IllegalMove::LargerOnSmaller { moving, resting }) => vec![
                full,
                format!("Illegal move: disc {moving} on disc {resting}."),
                format!("Illegal move: {moving} on {resting}."),
            ],
            Refusal::Illegal(IllegalMove::EmptyPost(post)) => {
                vec![full, format!("Illegal move: {post} is empty.")]
            }
            Refusal::Forbidden { rules, from, to } => vec![
                match rules {
                    Rules::ADJACENT | Rules::CLOCKWISE => full,
                    _ => format!("Illegal move: these rules allow no move from {from} to {to}."),
                },
                format!("Illegal move: not {from} to {to}."),
            ],
            Refusal::NoTower(_) => vec![full, "A tower needs disc 1.".to_owned()],
            _ => vec![full],
        };
        let style = if refusal.is_illegal_move() { theme.bad() } else { Style::new() };
        let message = Self::new(wordings).style(style);
        Self { is_read_at_a_glance: true, ..message }
    }

    /// The whole of a warning is also printed once the screen is left.
    pub fn of_warning(warning: &StoreWarning, theme: Theme) -> Self {
        let (gist, cause) = match warning {
            StoreWarning::GameNotSaved { cause, .. } => ("Cannot save the game".to_owned(), cause),
            StoreWarning::SettingsNotSaved { cause, .. } => {
                ("Cannot save the settings".to_owned(), cause)
            }
            StoreWarning::GamesNotListed { cause, .. } => {
                ("Cannot list the saved games".to_owned(), cause)
            }
            StoreWarning::FileSkipped { file, cause } => (format!("Skipped {file}"), cause),
            StoreWarning::SettingsNotRead { file, cause } => (format!("Cannot read {file}"), cause),
            StoreWarning::BadSetting { file, line, cause } => {
                (format!("{file} line {line}"), cause)
            }
        };
        let mut wordings = vec![format!("{gist}: {cause}."), format!("{gist}.")];
        // A narrow window has no room for the path.
        match warning {
            StoreWarning::SettingsNotRead { .. } => {
                wordings.push("Cannot read settings.txt.".into());
            }
            StoreWarning::BadSetting { line, .. } => {
                wordings.push(format!("settings.txt line {line}."));
            }
            _ => {}
        }
        let wordings = wordings.iter().map(|wording| theme.charset.spell(wording));
        Self::new(wordings).style(theme.caution())
    }
}

/// A key that the player pressed, in characters that the terminal can show.
pub fn key_name(key: char, theme: Theme) -> String {
    let label = key_label(KeyCode::Char(key), theme.charset != Charset::Unicode);
    if key == ' ' { label } else { format!("The key {label}") }
}

impl Widget for &Message {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        text::write(&self.text(area).lines, area, buffer);
    }
}
