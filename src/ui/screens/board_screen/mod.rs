//! What the screens with a board have in common.
//!
//! Each screen fills in a [`BoardScreen`], which is then laid out, given one message, and drawn.

mod layout;
mod messages;

use hanoi::Post;
use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::View;
use super::play::holding;
use crate::app::{Action, Hand, MapVisibility, Notice};
use crate::game::{Game, History, Trend};
use crate::input::{Scope, Targets};
use crate::ui::areas::Areas;
use crate::ui::big_number::BigNumber;
use crate::ui::board::{Board, Geometry};
use crate::ui::card::Card;
use crate::ui::confetti::Confetti;
use crate::ui::legend::Legend;
use crate::ui::map::Map;
use crate::ui::message::Message;
use crate::ui::panels::Panels;
use crate::ui::status::{StatusBar, Title};
use crate::ui::{Keys, Theme, text};
use crate::wording::illegal_move_remark;
use layout::BoardLayout;
use messages::Messages;

/// The space between a message and a legend in the same row.
const GAP: u16 = 2;
/// How much thicker the confetti is for a finished part of the ladder.
const GRAND_CONFETTI: u16 = 3;

pub struct BoardScreen<'a> {
    pub view: View<'a>,
    pub title: Title,
    pub board: Board,
    /// The figure above the board.
    pub big_number: Option<BigNumber<'a>>,
    pub card: Option<Card<'a>>,
    /// News to show above the posts, if there is a free row.
    pub banner: Line<'a>,
    pub panels: Panels<'a>,
    pub status: StatusBar,
    pub messages: Messages,
    pub legend: Legend,
}

impl<'a> BoardScreen<'a> {
    /// Shows a game as it stands in `history`.
    pub fn new(view: View<'a>, game: &Game, history: &'a History, prompt: Message) -> Self {
        let (theme, is_blind) = (view.theme, game.hides_distance());
        let (title, status) = (Title::of(game, theme), StatusBar::of(history, is_blind, theme));
        Self::titled(view, game, history, title, status, prompt)
    }

    /// The same under a title and over figures that are not the game's.
    pub fn titled(
        view: View<'a>,
        game: &Game,
        history: &'a History,
        title: Title,
        status: StatusBar,
        prompt: Message,
    ) -> Self {
        let View { shared, keys, theme } = view;
        let (is_blind, rules) = (game.hides_distance(), game.puzzle().rules());
        Self {
            view,
            title,
            board: Board::new(history.position(), game.puzzle().goal(), theme)
                .rules(rules)
                .keys(Post::ALL.map(|post| Keys { scope: Scope::Play, ..keys }.post(post)))
                .motion(&shared.motion),
            big_number: (!is_blind).then(|| distance_in_large(history, theme)),
            card: None,
            banner: Line::default(),
            panels: Panels {
                map: Map { history, rules, shows_route: false, shows_discs: false, theme },
                map_visibility: if is_blind { MapVisibility::Hidden } else { shared.map },
                chart: None,
                solver_goals: None,
            },
            status,
            messages: Messages { notice: notice(view, game), prompt, ..Messages::default() },
            legend: Legend::new(keys, theme),
        }
    }

    /// Shows the hand that plays a game.
    pub fn with_hand(mut self, hand: &Hand, game: &Game) -> Self {
        self.board = self.board.hand(hand);
        self.messages.holding = hand.held().map(|held| holding(game, held, self.view.keys));
        self
    }

    pub fn render(self, frame: &mut Frame) -> Targets {
        let layout = match BoardLayout::new(&self, frame.area()) {
            Ok(layout) => layout,
            Err(too_small) => {
                frame.render_widget(too_small, frame.area());
                return Targets::default();
            }
        };
        let message = self.messages.choose(&layout);
        self.draw(frame, &layout, &message)
    }

    fn draw(self, frame: &mut Frame, layout: &BoardLayout, message: &Message) -> Targets {
        let (View { shared, keys, theme }, rows) = (self.view, &layout.rows);
        frame.render_widget(self.title, rows.title);
        if let Some(lesson) = self.messages.lesson {
            let lesson = Message::new([lesson]).style(theme.caution().not_bold());
            frame.render_widget(&lesson, rows.lesson);
        }
        if let Some((area, geometry)) = layout.panels.board.zip(layout.geometry) {
            let is_covered = layout.card.is_some_and(|card| card.intersects(geometry.headroom()));
            let big_number = self.big_number.filter(|_| !is_covered);
            frame.render_widget(big_number, geometry.headroom());
            // It hangs from the top, so that it stays put until the posts reach its row.
            let banner_row = geometry.banner_area().rows().take(2).last().unwrap_or_default();
            frame.render_widget(self.banner.centered(), banner_row);
            frame.render_widget(self.board.clear_of(layout.card), area);
            frame.render_widget(confetti(self.view), area);
        }
        if let Some(area) = layout.card {
            frame.render_widget(self.card, area);
        }
        self.panels.render(frame, &layout.panels);

        // A gauge leaves a column after its label, even an empty one. That column is the margin.
        let gauge = rows.gauge.union(Rect { x: 0, width: 1, ..rows.gauge });
        frame.render_widget(self.status.gauge(), gauge);
        let note = shared.saved_games.is_failing().then_some("Not saved");
        frame.render_widget(StatusBar { note, ..self.status }, rows.figures);
        let legend = match layout.geometry {
            Some(_) => self.legend,
            None => self.legend.leading(keys, &[Action::Map], "back to board"),
        };
        // Only in a game can a tower be dragged by one of its discs.
        let dragged = layout.geometry.filter(|_| keys.scope == Scope::Play);
        Targets {
            buttons: draw_message_and_legend(frame, rows, message, legend),
            posts: layout.geometry.map(Geometry::post_areas),
            discs: dragged.map(Geometry::disc_areas).unwrap_or_default(),
            has_map: layout.panels.uses_map_area,
            ..Targets::default()
        }
    }
}

/// Returns the legend's buttons.
fn draw_message_and_legend(
    frame: &mut Frame,
    rows: &Areas,
    message: &Message,
    legend: Legend,
) -> Vec<(Rect, Action)> {
    if !rows.legend.is_empty() {
        frame.render_widget(message, rows.message);
        frame.render_widget(&legend, rows.legend);
        return legend.buttons(rows.legend);
    }
    // The two share a row. The message gets shorter to leave the legend room, if it can.
    let row = rows.message;
    let beside = row.width.saturating_sub(legend.shared_width() + GAP);
    let fits_beside = message.wordings.iter().any(|wording| text::width(wording) <= beside);
    let room = if fits_beside && !message.is_urgent { Rect { width: beside, ..row } } else { row };
    let text = message.text(room);
    let taken = row.width.min(text.width() as u16 + GAP);
    frame.render_widget(text, room);
    let rest = Rect { x: row.x + taken, width: row.width - taken, ..row };
    let legend = legend.alignment(Alignment::Right);
    frame.render_widget(&legend, rest);
    legend.buttons(rest)
}

/// The answer to the latest action. Repeated illegal moves earn a remark after it.
fn notice(view: View, game: &Game) -> Option<Message> {
    let mut message = view.notice()?;
    if matches!(view.shared.notice, Some(Notice::Refused(why)) if why.is_illegal_move()) {
        let remark = illegal_move_remark(game.illegal_moves());
        message.aside = remark.map(|remark| Span::styled(remark, view.theme.quiet()));
    }
    Some(message)
}

fn confetti(View { shared, theme, .. }: View) -> Option<Confetti> {
    let progress = shared.motion.celebration()?;
    let density = if shared.motion.is_celebration_grand() { GRAND_CONFETTI } else { 1 };
    Some(Confetti { progress, seed: shared.games.quip_seed(), density, theme })
}

fn distance_in_large(history: &History, theme: Theme) -> BigNumber<'static> {
    let value = history.distance();
    let style = match history.trend() {
        Some(Trend::Further) => theme.bad(),
        Some(Trend::Sideways) => theme.caution(),
        Some(Trend::Closer) | None => theme.good(),
    };
    BigNumber {
        value,
        caption: if value == 1 { "move to go" } else { "moves to go" },
        style,
        theme,
    }
}
