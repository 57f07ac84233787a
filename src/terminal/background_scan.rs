//! Scans the saved games on a background thread, so that the event loop does not wait.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::wakeups::Wakeup;
use crate::app::StoreReply;
use crate::store::Scan;

pub struct BackgroundScan {
    wakeups: SyncSender<Wakeup>,
    /// The channel on which the running scan will send its result, or `None` if no scan is running.
    result: Option<Receiver<StoreReply>>,
}

impl BackgroundScan {
    pub fn new(wakeups: SyncSender<Wakeup>) -> Self {
        Self { wakeups, result: None }
    }

    /// Starts `scan` on a new thread. Does nothing if a scan is already running.
    pub fn start(&mut self, scan: Scan) {
        if self.result.is_some() {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        let wakeups = self.wakeups.clone();
        thread::spawn(move || {
            let (summary, skipped) = scan.run();
            let _ = sender.send(StoreReply::Scanned { summary: Box::new(summary), skipped });
            // If the channel is full, the loop is awake anyway.
            let _ = wakeups.try_send(Wakeup::ScanFinished);
        });
        self.result = Some(receiver);
    }

    /// Returns the result of the running scan if it has finished, and otherwise `None`. Never
    /// blocks.
    pub fn poll(&mut self) -> Option<StoreReply> {
        let reply = self.result.as_ref()?.try_recv().ok()?;
        self.result = None;
        Some(reply)
    }

    /// Blocks until the running scan finishes, and returns its result. Returns `None` if no scan is
    /// running.
    pub fn wait(&mut self) -> Option<StoreReply> {
        self.result.take()?.recv().ok()
    }
}
