//! A pseudo-terminal that notes when each piece of output arrives.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(60);
/// A program that is silent for this long has finished its frame.
const QUIET: Duration = Duration::from_millis(5);

pub struct Window {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    launched: Instant,
    _master: Box<dyn MasterPty + Send>,
}

impl Window {
    pub fn launch(program: impl AsRef<Path>, arguments: &str, data: &Path) -> Self {
        let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
        let PtyPair { master, slave } = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(program.as_ref());
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("LANG", "C.UTF-8");
        command.env("HANOI_DATA_DIR", data);

        let mut reader = master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let (keys, launched) = (master.take_writer().unwrap(), Instant::now());
        Self {
            child: slave.spawn_command(command).unwrap(),
            keys,
            output,
            launched,
            _master: master,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Waits until the program writes `text`, and returns the seconds from the launch until then.
    pub fn until(&mut self, text: &str) -> f64 {
        let mut seen = Vec::new();
        loop {
            let (at, chunk) = self.output.recv_timeout(PATIENCE).unwrap();
            seen.drain(..seen.len().saturating_sub(text.len()));
            seen.extend(chunk);
            if seen.windows(text.len()).any(|bytes| bytes == text.as_bytes()) {
                return (at - self.launched).as_secs_f64();
            }
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits until the program is idle, presses `key`, and returns the seconds until the first byte
    /// of the reply.
    pub fn reply_time(&mut self, key: char) -> f64 {
        while self.output.recv_timeout(QUIET).is_ok() {}
        let pressed = Instant::now();
        self.press(key.encode_utf8(&mut [0; 4]));
        let (at, _) = self.output.recv_timeout(PATIENCE).unwrap();
        // Wait for the rest of the frame, so that it does not overlap the peer's measurement.
        while self.output.recv_timeout(QUIET).is_ok() {}
        at.saturating_duration_since(pressed).as_secs_f64()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        #[cfg(unix)]
        if let Some(id) = rustix::process::Pid::from_raw(self.id() as i32) {
            let _ = rustix::process::kill_process(id, rustix::process::Signal::KILL);
        }
        let _ = self.child.wait();
    }
}
