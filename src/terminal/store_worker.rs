//! Carries out the app's requests of the store, and keeps the slow one off the event loop.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::inputs::Input;
use crate::app::{Reply, Request, StoreWarning};
use crate::game::SCREEN_DISCS;
use crate::store::Store;

pub struct StoreWorker<'a> {
    store: &'a mut Store,
    inputs: SyncSender<Input>,
    /// Where the result of the scan will arrive, while one is running.
    scan: Option<Receiver<Reply>>,
}

impl<'a> StoreWorker<'a> {
    pub fn new(store: &'a mut Store, inputs: SyncSender<Input>) -> Self {
        Self { store, inputs, scan: None }
    }

    /// Returns the reply to a request, if it has one at once.
    pub fn carry_out(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Save(journal) => {
                self.store.save(&journal);
                return Some(Reply::Saved(!self.store.is_failing()));
            }
            Request::SaveRush(journal) => {
                self.store.save_rush(&journal);
                return Some(Reply::Saved(!self.store.is_failing()));
            }
            Request::SaveSetting(setting, settings) => self.store.save_setting(setting, settings),
            Request::Scan => self.start_scan(),
            Request::AwaitScan => return self.await_scan(),
            Request::Resume(id) => {
                return Some(match self.store.resume(&id, SCREEN_DISCS) {
                    Ok(game) => Reply::Resumed(Box::new(game)),
                    Err(error) => {
                        Reply::Warning(StoreWarning::NotResumed { cause: error.to_string() })
                    }
                });
            }
            Request::Quit | Request::Suspend | Request::Redraw => {}
        }
        None
    }

    /// The result of the scan if it has arrived, and the first thing that has newly gone wrong.
    pub fn news(&mut self) -> impl Iterator<Item = Reply> + use<> {
        let scanned = self.scan.as_ref().and_then(|scan| scan.try_recv().ok());
        if scanned.is_some() {
            self.scan = None;
        }
        scanned.into_iter().chain(self.store.fresh_warnings().first().cloned().map(Reply::Warning))
    }

    pub fn await_scan(&mut self) -> Option<Reply> {
        self.scan.take()?.recv().ok()
    }

    fn start_scan(&mut self) {
        if self.scan.is_some() {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        let (scan, inputs) = (self.store.scan(), self.inputs.clone());
        thread::spawn(move || {
            let (summary, skipped) = scan.run();
            let _ = sender.send(Reply::Scanned { summary: Box::new(summary), skipped });
            // If the channel is full, the loop is awake anyway.
            let _ = inputs.try_send(Input::ScanFinished);
        });
        self.scan = Some(receiver);
    }
}
