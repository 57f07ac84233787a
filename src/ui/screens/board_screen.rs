//! What the screens with a board have in common.

use hanoi::{Move, Post};
use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::View;
use crate::app::{Action, MapVisibility, Notice};
use crate::deal::Rung;
use crate::game::{Game, History, Plan, Trend};
use crate::input::{Scope, Targets};
use crate::ui::areas::Areas;
use crate::ui::big_number::BigNumber;
use crate::ui::board::{Advice, Board, Geometry};
use crate::ui::card::Card;
use crate::ui::chain::Chain;
use crate::ui::chart::DistanceChart;
use crate::ui::confetti::Confetti;
use crate::ui::legend::Legend;
use crate::ui::map::Map;
use crate::ui::message::Message;
use crate::ui::panels::{PanelAreas, Panels};
use crate::ui::solver_goals::SolverGoals;
use crate::ui::status::{StatusBar, Title};
use crate::ui::{Keys, Theme, text};
use crate::wording::{explanation, illegal_move_remark};

/// The space between a message and a legend in the same row.
const GAP: u16 = 2;

/// The widgets of a screen with a board. Each screen changes what it needs, and renders them.
pub struct BoardScreen<'a> {
    view: View<'a>,
    history: &'a History,
    pub title: Title,
    /// What a rung of the ladder teaches.
    pub lesson: Option<&'static str>,
    pub board: Board,
    /// The figure above the board.
    pub big_number: Option<BigNumber<'a>>,
    /// The reasons that take its place, with the message's wordings if there is room for them.
    chain: Option<(Chain, Vec<String>)>,
    pub confetti_density: u16,
    /// Whether a tower can be dragged by one of its discs.
    pub drags_towers: bool,
    illegal_moves: u32,
    pub map: Map<'a>,
    pub map_visibility: MapVisibility,
    pub chart: Option<DistanceChart<'a>>,
    pub solver_goals: Option<SolverGoals>,
    /// If there is room for it, it takes the place of the message.
    pub card: Option<Card<'a>>,
    pub status: StatusBar,
    pub message: Message,
    /// Whether the message is only the usual one between two moves.
    pub is_idle: bool,
    pub legend: Legend,
    /// How many items beyond the essential ones the legend keeps when it shares the message's row.
    pub legend_items_kept: usize,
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
            lesson: Rung::of(game.setup()).map(|rung| rung.lesson),
            board: Board::new(history.position(), game.puzzle().goal(), theme)
                .rules(game.puzzle().rules())
                .keys(Post::ALL.map(|post| Keys { scope: Scope::Play, ..keys }.post(post)))
                .motion(&shared.motion),
            big_number: (!is_blind).then(|| distance_in_large(history, theme)),
            chain: None,
            confetti_density: 1,
            drags_towers: false,
            illegal_moves: game.illegal_moves(),
            map: Map {
                history,
                rules: game.puzzle().rules(),
                shows_route: false,
                shows_discs: false,
                theme,
            },
            map_visibility: if is_blind { MapVisibility::Hidden } else { shared.map },
            chart: None,
            solver_goals: None,
            card: None,
            status: StatusBar::of(history, is_blind, theme),
            message,
            is_idle: false,
            legend: Legend::new(keys, theme),
            legend_items_kept: 0,
        }
    }

    /// Marks the best move and gives its reasons, after a word such as `Hint`.
    pub fn explain(&mut self, plan: &Plan, lead: &str, style: Style) {
        let wordings = explanation(plan, lead);
        let move_alone = wordings.last().cloned().into_iter().collect();
        self.chain =
            Some((Chain { links: plan.links.clone(), theme: self.view.theme }, move_alone));
        self.message = Message::new(wordings).style(style).urgent();
        self.board = self.board.clone().advice(Some(Advice::Move(plan.step)));
        self.map.shows_route = true;
    }

    /// Replaces the message, whatever else is on show.
    pub fn say(&mut self, message: Message) {
        if let Some((_, wordings)) = &mut self.chain {
            wordings.clone_from(&message.wordings);
        }
        self.message = message;
    }

    /// Offers a fuller wording of the message, for when the reasons stand above the board.
    pub fn say_first(&mut self, wording: &str) {
        if let Some((_, wordings)) = &mut self.chain {
            wordings.insert(0, wording.to_owned());
        }
    }

    /// Adds that a tower move would make the next stretch of best moves, if one would.
    pub fn mention_tower_move(&mut self, plan: &Plan) {
        let key = Keys { scope: Scope::Play, ..self.view.keys }.name(Action::Tower);
        let tip = |Move { disc, to, .. }| format!("With {key}, discs 1-{disc} go to {to} at once.");
        self.message.aside = plan.tower_move().map(tip).map(Span::raw);
    }

    /// Puts a key first in the legend, and keeps it there however little room there is.
    pub fn lead_legend_with(&mut self, action: Action, word: &'static str) {
        self.legend = self.legend.clone().leading(self.view.keys, &[action], word);
        self.legend_items_kept += 1;
    }

    pub fn render(mut self, frame: &mut Frame) -> Targets {
        let goal = self.history.puzzle().goal();
        let areas = match Areas::new(frame.area(), goal, self.lesson) {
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
        let stage = PanelAreas::new(areas.stage, goal.discs(), panels);
        let mut targets = Targets { has_map: stage.uses_map_area, ..Targets::default() };
        if let Some(area) = stage.board {
            let geometry = Geometry::new(area, self.history.position(), goal);
            self.render_board(frame, area, geometry);
            targets.posts = Some(geometry.post_areas());
            if self.drags_towers {
                targets.discs = geometry.disc_areas();
            }
        } else {
            self.map.shows_discs = true;
            self.lead_legend_with(Action::Map, "back to board");
        }
        // With no row of its own, the lesson is said whenever there is nothing more pressing.
        if let Some(lesson) = self.lesson.filter(|_| areas.lesson.is_empty() && self.is_idle) {
            self.message.wordings.insert(0, lesson.to_owned());
            self.message.is_urgent = true;
        }
        targets.buttons = self.render_message_and_legend(frame, &areas);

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
        frame.render_widget(
            &Message::new(self.lesson).style(self.view.theme.caution().not_bold()),
            areas.lesson,
        );
        // A gauge leaves a column after its label, even an empty one. That column is the margin.
        let gauge = areas.gauge.union(Rect { x: 0, width: 1, ..areas.gauge });
        frame.render_widget(self.status.gauge(), gauge);
        self.status.note = self.view.shared.saved_games.is_failing().then_some("Not saved");
        frame.render_widget(self.status, areas.figures);
        targets
    }

    fn render_board(&mut self, frame: &mut Frame, area: Rect, geometry: Geometry) {
        let View { shared, theme, .. } = self.view;
        let card =
            self.card.take().and_then(|card| Some((card.place(&geometry.clearings())?, card)));
        let headroom = geometry.headroom();
        if let Some((chain, wordings)) = self.chain.take().filter(|(chain, _)| chain.fits(headroom))
        {
            frame.render_widget(chain, headroom);
            self.message.wordings = wordings;
        } else if card.is_none() {
            frame.render_widget(self.big_number.take(), headroom);
        }
        let board = self.board.clone().clear_of(card.as_ref().map(|(place, _)| *place));
        frame.render_widget(board, area);
        if let Some(progress) = shared.motion.celebration() {
            let (seed, density) = (shared.games.quip_seed(), self.confetti_density);
            frame.render_widget(Confetti { progress, seed, density, theme }, area);
        }
        if let Some((place, card)) = card {
            frame.render_widget(card, place);
            // The card says it all.
            self.message = Message::new([""]);
        }
    }

    /// The answer to the latest action. Repeated illegal moves earn a remark after it.
    fn notice(&self) -> Option<Message> {
        let mut message = self.view.notice()?;
        if matches!(self.view.shared.notice, Some(Notice::Refused(why)) if why.is_illegal_move()) {
            let remark = illegal_move_remark(self.illegal_moves);
            message.aside = remark.map(|remark| Span::styled(remark, self.view.theme.quiet()));
        }
        Some(message)
    }

    /// Returns the legend's buttons.
    fn render_message_and_legend(&self, frame: &mut Frame, areas: &Areas) -> Vec<(Rect, Action)> {
        let message = self.notice().unwrap_or_else(|| self.message.clone());
        if !areas.legend.is_empty() {
            frame.render_widget(&message, areas.message);
            frame.render_widget(&self.legend, areas.legend);
            return self.legend.buttons(areas.legend);
        }
        // The two share a row. The message gets shorter to leave the legend room, if it can.
        let row = areas.message;
        let beside = row.width.saturating_sub(self.legend.width_with(self.legend_items_kept) + GAP);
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
