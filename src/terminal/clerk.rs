//! Does the app's business with the store, and keeps the slow part of it off the event loop.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::inputs::Input;
use crate::app::{App, Reply, Request};
use crate::game::SCREEN_DISCS;
use crate::store::{self, Extent, Store, Survey};

pub struct Clerk<'a> {
    store: &'a mut Store,
    inputs: SyncSender<Input>,
    /// The way to the thread that reads the saved games, once there is one.
    surveys: Option<Sender<Survey>>,
}

impl<'a> Clerk<'a> {
    pub fn new(store: &'a mut Store, inputs: SyncSender<Input>) -> Self {
        Self { store, inputs, surveys: None }
    }

    /// Tells the app if there is an unfinished game, some time after the first frame.
    pub fn look_for_unfinished(&self) {
        let (survey, inputs) = (self.store.survey(Extent::Recent), self.inputs.clone());
        let _ = thread::Builder::new().spawn(move || {
            // Finding the time zone takes a while, and the first move needs it.
            store::today();
            if !survey.make().unfinished.is_empty() {
                let _ = inputs.send(Input::Reply(Reply::Unfinished));
            }
        });
    }

    /// Carries out a request, or hands it back if it is one for the terminal.
    pub fn serve(&mut self, request: Request, app: &mut App) -> Option<Request> {
        match request {
            Request::Save(journal) => self.store.save(&journal),
            Request::Remember(setting, settings) => self.store.remember(setting, settings),
            Request::Survey => {
                app.receive(Reply::Today(store::today()));
                self.survey();
            }
            Request::Resume(path) => app.receive(match self.store.resume(&path, SCREEN_DISCS) {
                Ok(game) => Reply::Resumed(Box::new(game)),
                Err(fault) => Reply::Warning(format!("cannot resume that game: {fault}")),
            }),
            Request::Quit | Request::Suspend | Request::Redraw => return Some(request),
        }
        None
    }

    /// Tells the app of the first thing that has gone wrong since it was last told.
    pub fn pass_on_warnings(&mut self, app: &mut App) {
        if let Some(warning) = self.store.fresh_warnings().first() {
            app.receive(Reply::Warning(warning.clone()));
        }
    }

    fn survey(&mut self) {
        let surveys = self.surveys.get_or_insert_with(|| {
            let (sender, surveys) = mpsc::channel::<Survey>();
            let inputs = self.inputs.clone();
            let _ = thread::Builder::new().spawn(move || {
                while let Ok(survey) = surveys.recv() {
                    // Only the latest request still matters.
                    let archive = surveys.try_iter().last().unwrap_or(survey).make();
                    let _ = inputs.send(Input::Reply(Reply::Surveyed(Box::new(archive))));
                }
            });
            sender
        });
        let _ = surveys.send(self.store.survey(Extent::All));
    }
}
