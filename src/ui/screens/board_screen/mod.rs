//! What the screens with a board have in common.
//!
//! Each screen fills in a [`BoardScreen`], which is then laid out, given one message, and drawn.

mod messages;

use hanoi::Post;
use ratatui::Frame;
use ratatui::layout::{Alignment, Rect, Size};

use super::View;
use super::holding::holding;
use crate::app::{Action, AppAction, Hand, MapVisibility, Notice};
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
use crate::ui::scoreboard::Scoreboard;
use crate::ui::status::{StatusBar, Title};
use crate::ui::{Keys, Theme};
use crate::wording::{grouped, illegal_move_remark};
use messages::{Chosen, Messages};

/// The space between a message and a legend in the same row.
const GAP: u16 = 2;
/// The density of the confetti when a part of the ladder is finished. Any other win has 1.
const GRAND_CONFETTI: u16 = 3;

pub struct BoardScreen<'a> {
    pub view: View<'a>,
    pub title: Title,
    pub board: Board,
    /// The distance in large digits above the board.
    pub big_number: Option<BigNumber<'a>>,
    pub card: Option<BoardCard<'a>>,
    /// What a rush shows above the board in place of the distance.
    pub scoreboard: Option<Scoreboard>,
    pub panels: Panels<'a>,
    pub status: StatusBar,
    pub messages: Messages,
    pub legend: Legend,
}

/// A card to lay over the board.
pub struct BoardCard<'a> {
    pub card: Card<'a>,
    /// Finds the empty areas of the board in which the card may lie, best first.
    pub free_areas: fn(Geometry) -> Vec<Rect>,
    /// The message to show instead if none of the free areas holds the card.
    pub stand_in: Message,
}

impl<'a> BoardScreen<'a> {
    /// Creates the screen for `game`, with the board at the current position of `history`.
    pub fn new(view: View<'a>, game: &Game, history: &'a History, prompt: Message) -> Self {
        let View { shared, keys, theme } = view;
        let (is_blind, rules) = (game.hides_distance(), game.puzzle().rules());
        let mut board = Board::new(history.position(), game.puzzle().goal(), theme);
        board.rules = rules;
        board.keys = Post::ALL.map(|post| Keys { scope: Scope::Play, ..keys }.post(post));
        board.flying = shared.motion.flights().to_vec();
        board.landing = shared.motion.landing();
        Self {
            view,
            title: Title::of(game, theme),
            board,
            big_number: (!is_blind).then(|| distance_in_large(history, theme)),
            card: None,
            scoreboard: None,
            panels: Panels {
                map: Map { history, rules, shows_route: false, shows_discs: false, theme },
                map_visibility: if is_blind { MapVisibility::Hidden } else { shared.map },
                chart: None,
                tree: None,
            },
            status: StatusBar::of(history, is_blind, theme),
            messages: Messages { notice: notice(view, game), prompt, ..Messages::default() },
            legend: Legend::new(keys, theme),
        }
    }

    /// Shows the cursor and the lifted discs of `hand`, with a message on where they can go in
    /// `game`.
    pub fn show_hand(&mut self, hand: &Hand, game: &Game) {
        self.board.cursor = hand.cursor();
        self.board.lifted = hand.held().map(|held| (held.clone(), hand.spot()));
        self.messages.holding = hand.held().map(|held| holding(game, held, self.view.keys));
    }

    pub fn render(mut self, frame: &mut Frame) -> Targets {
        let (View { shared, keys, theme }, window) = (self.view, frame.area());
        let heading = self.messages.heading.as_deref();
        let rows = match Areas::new(window, &self.board.needs(window), heading) {
            Ok(rows) => rows,
            Err(too_small) => {
                frame.render_widget(too_small, window);
                return Targets::default();
            }
        };
        frame.render_widget(self.title, rows.title);
        let heading = heading.map(Message::plain).unwrap_or_default();
        frame.render_widget(heading.style(theme.caution().not_bold()), rows.heading);

        let mut targets = Targets::default();
        let board_area = self.panels.render(frame, rows.middle, &self.board, &mut targets);
        let geometry = board_area.map(|area| self.board.geometry(area));
        let card = self.card.and_then(|BoardCard { card, free_areas, stand_in }| {
            let area = card.place(&geometry.map(free_areas).unwrap_or_default());
            if area.is_none() {
                self.messages.advice = Some(stand_in);
            }
            Some((card, area?))
        });
        if let Some((area, geometry)) = board_area.zip(geometry) {
            let card_area = card.as_ref().map(|&(_, area)| area);
            let is_covered = card_area.is_some_and(|card| card.intersects(geometry.headroom()));
            frame.render_widget(self.big_number.filter(|_| !is_covered), geometry.headroom());
            frame.render_widget(self.scoreboard.filter(|_| !is_covered), geometry.headroom());
            self.board.clear_of = card_area;
            frame.render_widget(self.board, area);
            frame.render_widget(confetti(self.view), area);
            targets.posts = Some(geometry.post_areas());
            // Only in a game can a tower be dragged by one of its discs.
            if keys.scope == Scope::Play {
                targets.discs = geometry.disc_areas();
            }
        } else {
            self.legend.put_first(keys, Action::App(AppAction::Map), "back to board");
        }
        if let Some((card, area)) = card {
            frame.render_widget(&card, area);
        }

        // A gauge leaves a blank column after its label, even an empty label. Start the gauge in
        // the margin, so that the blank falls there.
        let gauge = rows.gauge.union(Rect { x: 0, width: 1, ..rows.gauge });
        frame.render_widget(self.status.gauge.take(), gauge);
        let note = shared.saved_games.is_failing().then_some("Not saved");
        frame.render_widget(StatusBar { note, ..self.status }, rows.figures);
        let message = self.messages.choose(&rows);
        targets.buttons.extend(draw_message_and_legend(frame, &rows, message, &self.legend));
        targets
    }
}

/// Draws the last rows of the screen, and returns the clickable areas of the legend.
fn draw_message_and_legend(
    frame: &mut Frame,
    rows: &Areas,
    Chosen { message, is_urgent }: Chosen,
    legend: &Legend,
) -> Vec<(Rect, Action)> {
    if !rows.legend.is_empty() {
        frame.render_widget(message, rows.message);
        return legend.render(rows.legend, Alignment::Left, frame.buffer_mut());
    }
    // The message and the legend share a row. The message is shortened to leave the legend room,
    // unless it is urgent or cannot be shortened enough.
    let row = rows.message;
    let beside = Size::new(row.width.saturating_sub(legend.shared_width() + GAP), row.height);
    let shortened = Some(message.text(beside)).filter(|text| text.height() == 1 && !is_urgent);
    let text = shortened.unwrap_or_else(|| message.text(row.as_size()));
    let taken = row.width.min(text.width() as u16 + GAP);
    frame.render_widget(text, row);
    let rest = Rect { x: row.x + taken, width: row.width - taken, ..row };
    legend.render(rest, Alignment::Right, frame.buffer_mut())
}

/// The message for the current notice, or `None` if there is no notice. After repeated illegal
/// moves, a remark is added to the warning.
fn notice(view: View, game: &Game) -> Option<Message> {
    let is_illegal =
        matches!(view.shared.notice, Some(Notice::Refused(why)) if why.is_illegal_move());
    let message = view.notice()?;
    Some(match illegal_move_remark(game.illegal_moves()).filter(|_| is_illegal) {
        Some(remark) => message.then(" ", Message::plain(remark).style(view.theme.quiet())),
        None => message,
    })
}

/// The confetti to draw now, or `None` if nothing is being celebrated.
pub fn confetti(View { shared, theme, .. }: View) -> Option<Confetti> {
    let progress = shared.motion.celebration()?;
    let density = if shared.motion.is_celebration_grand() { GRAND_CONFETTI } else { 1 };
    Some(Confetti { progress, seed: shared.quip_seed, density, theme })
}

fn distance_in_large(history: &History, theme: Theme) -> BigNumber<'static> {
    let value = history.distance();
    let style = match history.trend() {
        Some(Trend::Further) => theme.bad(),
        Some(Trend::Sideways) => theme.caution(),
        Some(Trend::Closer) | None => theme.good(),
    };
    let caption = if value == 1 { "move to go" } else { "moves to go" };
    BigNumber { text: grouped(value), caption, style, theme }
}
