//! What the screens with a board have in common.

use hanoi::Post;
use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};

use super::View;
use crate::app::{Action, MapVisibility};
use crate::game::{Game, History};
use crate::input::Targets;
use crate::ui::areas::Areas;
use crate::ui::board::{Board, Geometry};
use crate::ui::card::Card;
use crate::ui::chart::DistanceChart;
use crate::ui::confetti::Confetti;
use crate::ui::legend::Legend;
use crate::ui::map::Map;
use crate::ui::message::Message;
use crate::ui::solver_goals::SolverGoals;
use crate::ui::stage::{Panels, Stage};
use crate::ui::status::{StatusBar, Title};
use crate::ui::text;

/// The space between a message and a legend in the same row.
const GAP: u16 = 2;

/// The widgets of a screen with a board. Each screen changes what it needs, and renders them.
pub struct BoardScreen<'a> {
    view: View<'a>,
    history: &'a History,
    pub title: Title,
    pub board: Board<'a>,
    pub map: Map<'a>,
    pub map_visibility: MapVisibility,
    pub chart: Option<DistanceChart<'a>>,
    pub solver_goals: Option<SolverGoals>,
    /// The card of a win, with the message to show if there is room for the card.
    pub card: Option<(Card<'a>, Message)>,
    pub status: StatusBar,
    pub message: Message,
    pub legend: Legend,
    /// How many items beyond the essential ones the legend keeps when it shares the message's row.
    pub legend_keeps: usize,
}

impl<'a> BoardScreen<'a> {
    /// Shows a game as it stands in `history`.
    pub fn new(view: View<'a>, game: &Game, history: &'a History, message: Message) -> Self {
        let View { shared, keys, theme } = view;
        let is_blind = game.hides_distance();
        Self {
            view,
            history,
            title: Title::of(game, theme),
            board: Board::new(history.position(), game.puzzle().goal(), theme)
                .motion(&shared.motion),
            map: Map { history, shows_route: false, theme },
            map_visibility: if is_blind { MapVisibility::Hidden } else { shared.map },
            chart: None,
            solver_goals: None,
            card: None,
            status: StatusBar::of(history, is_blind, theme),
            message,
            legend: Legend::new(keys, theme),
            legend_keeps: 0,
        }
    }

    pub fn render(mut self, frame: &mut Frame) -> Targets {
        let goal = self.history.puzzle().goal();
        let areas = match Areas::new(frame.area(), goal) {
            Ok(areas) => areas,
            Err(too_small) => {
                frame.render_widget(too_small, frame.area());
                return Targets::default();
            }
        };
        let panels = Panels {
            map: self.map_visibility,
            chart: self.chart.is_some(),
            solver_goals: self.solver_goals.is_some(),
        };
        let stage = Stage::new(areas.stage, goal.discs(), panels);
        let posts = stage.board.map(|area| self.render_board(frame, area));
        let buttons = self.render_message_and_legend(frame, &areas);

        if let Some(area) = stage.map {
            frame.render_widget(self.map, area);
        }
        if let Some(area) = stage.chart {
            frame.render_widget(self.chart, area);
        }
        if let Some(area) = stage.solver_goals {
            frame.render_widget(self.solver_goals, area);
        }
        frame.render_widget(self.title, areas.title);
        // A gauge leaves a column after its label, even an empty one. That column is the margin.
        let gauge = areas.gauge.union(Rect { x: 0, width: 1, ..areas.gauge });
        frame.render_widget(self.status.gauge(), gauge);
        self.status.note = self.view.shared.saved_games.is_failing().then_some("Not saved");
        frame.render_widget(self.status, areas.figures);
        Targets { buttons, posts, has_map: stage.uses_map_area, ..Targets::default() }
    }

    /// Returns the area that belongs to each post, which reaches to the top of the window.
    fn render_board(&mut self, frame: &mut Frame, area: Rect) -> [Rect; 3] {
        let View { shared, theme, .. } = self.view;
        let geometry = Geometry::new(area, self.history.puzzle().goal());
        frame.render_widget(&self.board, area);
        if let Some(progress) = shared.motion.celebration() {
            frame.render_widget(Confetti { progress, seed: shared.play.quip_seed(), theme }, area);
        }
        if let Some((card, message)) = self.card.take()
            && let Some(place) = card.place(&geometry.clearings(self.history.position()))
        {
            frame.render_widget(&card, place);
            self.message = message;
        }
        Post::ALL.map(|post| Rect { y: 0, height: area.bottom(), ..geometry.column_of(post) })
    }

    /// Returns the legend's buttons.
    fn render_message_and_legend(&self, frame: &mut Frame, areas: &Areas) -> Vec<(Rect, Action)> {
        let message = self.view.notice().unwrap_or_else(|| self.message.clone());
        if !areas.legend.is_empty() {
            frame.render_widget(&message, areas.message);
            frame.render_widget(&self.legend, areas.legend);
            return self.legend.buttons(areas.legend);
        }
        // The two share a row. The message gets shorter to leave the legend room, if it can.
        let row = areas.message;
        let beside = row.width.saturating_sub(self.legend.width_with(self.legend_keeps) + GAP);
        let fits_beside = message.wordings.iter().any(|wording| text::width(wording) <= beside);
        let room =
            if fits_beside && !message.is_urgent { Rect { width: beside, ..row } } else { row };
        frame.render_widget(&message, room);
        let taken = row.width.min(message.text(room).width() as u16 + GAP);
        let rest = Rect { x: row.x + taken, width: row.width - taken, ..row };
        let legend = self.legend.clone().alignment(Alignment::Right);
        frame.render_widget(&legend, rest);
        legend.buttons(rest)
    }
}
