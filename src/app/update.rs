//! Hands each action to the mode that it is for, and passes between the modes.

use std::mem;
use std::time::Duration;

use super::menu::{Choice, Menu};
use super::{
    Action, App, Errand, Mode, Notice, Placement, Reply, Request, Reviewing, Setting, Watch,
};
use crate::game::Setup;

impl App {
    pub fn update(&mut self, action: Action) {
        let was_asked_to_confirm = self.table.notice() == Some(&Notice::ConfirmQuit);
        self.table.attend(action);
        match (action, &mut self.mode) {
            (Action::AskToQuit, _) if !was_asked_to_confirm => self.table.say(Notice::ConfirmQuit),
            (Action::Quit | Action::AskToQuit, _) => self.requests.push(Request::Quit),
            (Action::Suspend, _) => self.requests.push(Request::Suspend),
            (Action::Redraw, _) => self.requests.push(Request::Redraw),

            (Action::Scroll(to), Mode::Help { scroll, .. }) => *scroll = to,
            (Action::Close, Mode::Help { beneath, .. }) => {
                self.mode = mem::replace(beneath, Mode::Play);
            }
            (_, Mode::Help { .. }) => {}
            (Action::Help, mode) => {
                *mode = Mode::Help { beneath: Box::new(mem::replace(mode, Mode::Play)), scroll: 0 };
            }

            (_, Mode::Menu(menu)) => {
                if let Some(choice) = menu.update(action, self.archive.as_deref(), self.settings) {
                    self.follow(choice);
                }
            }
            (Action::Menu, _) => self.open_menu(),
            (Action::Map(placement), _) => self.toggle_map(placement),
            (Action::Review, Mode::Play | Mode::Watch(_)) => self.review(),

            (Action::Solver, Mode::Play) => self.watch(),
            (_, Mode::Play) => self.play(action),

            (Action::Slower | Action::Faster, Mode::Watch(_)) => {
                self.speed = self.speed.changed(action);
            }
            (Action::Solver | Action::Undo, Mode::Watch(_)) => self.take_over(action),
            (
                Action::New | Action::MoreDiscs | Action::FewerDiscs | Action::Classic,
                Mode::Watch(_),
            ) => {
                self.mode = Mode::Play;
                self.table.play(action);
                if self.errand == Errand::Watch {
                    self.watch();
                }
            }
            (_, Mode::Watch(watch)) => watch.update(action, &mut self.table),

            (Action::Close, Mode::Review(_)) if self.errand == Errand::Review => {
                self.requests.push(Request::Quit);
            }
            (Action::Close, Mode::Review(_)) => {
                self.table.land();
                self.take_to_the_board();
            }
            (Action::Enter, Mode::Review(reviewing)) => {
                if reviewing.branch(&mut self.table) {
                    self.take_to_the_board();
                }
            }
            (_, Mode::Review(reviewing)) => reviewing.update(action, &mut self.table),
        }
    }

    /// Lets time pass. The game's clock stands still in the menu.
    pub fn tick(&mut self, elapsed: Duration) {
        self.table
            .tick(elapsed, !matches!(self.mode, Mode::Menu(_)) && self.errand != Errand::Review);
        if let Mode::Watch(watch) = &mut self.mode {
            watch.tick(elapsed, self.speed, &mut self.table);
        }
    }

    /// Puts the playing time on record, as the player leaves the board.
    pub fn pause(&mut self) {
        self.table.pause();
    }

    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Today(date) => self.today = date,
            Reply::Unfinished => self.table.offer_resume(),
            Reply::Surveyed(archive) => self.archive = Some(archive),
            Reply::Resumed(game) => {
                self.table.take_up(*game);
                self.take_to_the_board();
            }
            Reply::Warning(warning) => self.table.say(Notice::Warning(warning)),
        }
    }

    /// What the app wants done, since the last time it was asked. Saving comes first.
    pub fn take_requests(&mut self) -> Vec<Request> {
        // A game that is only watched is not the player's.
        let journals =
            if self.errand == Errand::Watch { Vec::new() } else { self.table.take_unsaved() };
        journals.into_iter().map(Request::Save).chain(self.requests.drain(..)).collect()
    }

    fn play(&mut self, action: Action) {
        let was_solved = self.table.game().is_solved();
        self.table.play(action);
        if !was_solved && self.table.game().is_won() {
            self.survey();
        }
    }

    pub(super) fn watch(&mut self) {
        if let Some(watch) = Watch::start(&mut self.table) {
            // The solver's win breaks no record, so the news of an earlier one must go.
            (self.mode, self.archive) = (Mode::Watch(watch), None);
        }
    }

    /// Ends the solver's run, and on `Undo` takes it back too.
    fn take_over(&mut self, action: Action) {
        self.take_to_the_board();
        if action == Action::Undo && self.table.game().solver_run() > Some(0) {
            self.table.play(action);
        }
    }

    fn take_to_the_board(&mut self) {
        // A game that was only watched or reviewed is not one for undo to bring back.
        if self.errand != Errand::Play {
            self.table.forget_set_aside();
        }
        (self.mode, self.errand) = (Mode::Play, Errand::Play);
    }

    fn review(&mut self) {
        match self.table.game() {
            game if game.hides_distance() => self.table.say(Notice::Blind),
            game if game.history().moves() == 0 => self.table.say(Notice::NothingToReview),
            _ => self.mode = Mode::Review(Box::new(Reviewing::new(&mut self.table))),
        }
    }

    fn toggle_map(&mut self, placement: Placement) {
        match placement {
            _ if self.table.game().hides_distance() => self.table.say(Notice::Blind),
            Placement::Beside => (self.map_beside, self.map_instead) = (!self.map_beside, false),
            Placement::Instead => self.map_instead = !self.map_instead,
        }
    }

    fn survey(&mut self) {
        self.archive = None;
        self.requests.push(Request::Survey);
    }

    fn open_menu(&mut self) {
        self.table.pause();
        self.table.put_back();
        self.table.land();
        self.mode =
            Mode::Menu(Box::new(Menu::new(self.table.recipe(), self.table.game().setup().blind)));
        self.survey();
    }

    fn follow(&mut self, choice: Choice) {
        match choice {
            Choice::Close => {}
            Choice::Deal { recipe, blind } => self.table.deal(recipe, blind),
            Choice::Daily => {
                let daily = Setup::daily(self.today);
                let mut unfinished =
                    self.archive().into_iter().flat_map(|archive| &archive.unfinished);
                if let Some(game) = unfinished.find(|game| game.setup.origin == daily.origin) {
                    return self.follow(Choice::Resume(game.path.clone()));
                }
                self.table.set_up(daily);
            }
            Choice::Rung(rung) => self.table.set_up(rung.into()),
            Choice::Resume(path) => return self.requests.push(Request::Resume(path)),
            Choice::Change(setting, settings) => {
                self.settings = settings;
                self.table.animate(settings.animation);
                if setting == Setting::Map {
                    self.map_beside = settings.map;
                }
                return self.requests.push(Request::Remember(setting, settings));
            }
        }
        self.take_to_the_board();
    }
}
