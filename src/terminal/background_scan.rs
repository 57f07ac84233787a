//! Keeps the reading of all the saved games off the event loop.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::wakeups::Wakeup;
use crate::app::StoreReply;
use crate::store::Scan;

pub struct BackgroundScan {
    wakeups: SyncSender<Wakeup>,
    /// Where the result will arrive, while a scan is running.
    result: Option<Receiver<StoreReply>>,
}

impl BackgroundScan {
    pub fn new(wakeups: SyncSender<Wakeup>) -> Self {
        Self { wakeups, result: None }
    }

    /// Does nothing while another is running.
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

    /// The result, if it has arrived.
    pub fn poll(&mut self) -> Option<StoreReply> {
        let reply = self.result.as_ref()?.try_recv().ok()?;
        self.result = None;
        Some(reply)
    }

    /// Waits for the result, if a scan is running.
    pub fn wait(&mut self) -> Option<StoreReply> {
        self.result.take()?.recv().ok()
    }
}
