//! A pseudo-terminal, with an emulator that shows what a person would see.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
pub const ESC: &str = "\x1b";
/// How long to wait before giving up. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn open() -> PtyPair {
    native_pty_system().openpty(PtySize::default()).unwrap()
}

/// Polls `condition` until it returns a value, and returns that. Use it for a change that no output
/// announces. Panics with `what` after `PATIENCE`.
#[track_caller]
pub fn eventually<T>(what: &str, mut condition: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = condition() {
            return value;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

/// A shell command with a known environment, in which `$HANOI` is the program.
pub fn shell(script: &str, data: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", script]);
    command.env_clear();
    command.env("PATH", "/usr/bin:/bin");
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command.env("HANOI", HANOI);
    command.env("HANOI_DATA_DIR", data);
    command
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Everything the program has written.
    pub bytes: Vec<u8>,
    settings_at_start: String,
    _data: Option<TempDir>,
}

impl Pty {
    pub fn hanoi(arguments: &str) -> Self {
        Self::script(&format!("exec \"$HANOI\" {arguments}"))
    }

    pub fn script(script: &str) -> Self {
        let data = TempDir::new().unwrap();
        Self::spawn(shell(script, data.path()), Some(data))
    }

    pub fn spawn(command: CommandBuilder, data: Option<TempDir>) -> Self {
        let PtyPair { master, slave } = open();
        let settings_at_start = settings(&*master);
        let child = slave.spawn_command(command).unwrap();
        let mut reader = master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            // A busy Linux can report the end of the output too early, so read to the end twice.
            for _ in 0..2 {
                while let Ok(length @ 1..) = reader.read(&mut chunk) {
                    let _ = sender.send(chunk[..length].to_vec());
                }
            }
        });
        let keys = master.take_writer().unwrap();
        let (emulator, bytes) = (vt100::Parser::default(), Vec::new());
        Self { master, keys, child, output, emulator, bytes, settings_at_start, _data: data }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses `keys`, and waits until the program has read them. Only Linux can tell when that is.
    #[cfg(target_os = "linux")]
    pub fn press_until_read(&mut self, keys: &str) -> &mut Self {
        let counters = format!("/proc/{}/io", self.id());
        let bytes_read =
            || std::fs::read_to_string(&counters).unwrap().lines().next().unwrap().to_owned();
        let before = bytes_read();
        self.press(keys);
        eventually("the keys are read", || (bytes_read() != before).then_some(()));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, cols].map(|length| length.max(2).try_into().unwrap());
        self.emulator.screen_mut().set_size(height, width);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, condition: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self.screen()) {
            let chunk =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            assert!(chunk.is_ok(), "never saw {what} in\n{}", self.screen().contents());
            self.show(&chunk.unwrap());
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits until `text` is on the screen, ignoring white space. Use it for text that may be
    /// wrapped, such as text that follows a path.
    #[track_caller]
    pub fn sees_wrapped(&mut self, text: &str) -> &mut Self {
        let joined = |text: &str| text.replace(char::is_whitespace, "");
        self.until(text, |screen| joined(&screen.contents()).contains(&joined(text)))
    }

    /// Waits for the last frame that a first game draws without any input, which comes once its
    /// scan has found no saved games.
    #[track_caller]
    pub fn settles(&mut self) -> &mut Self {
        self.sees("l lessons  s solver  m map  ? help  Esc quit")
    }

    fn show(&mut self, chunk: &[u8]) {
        self.emulator.process(chunk);
        self.bytes.extend(chunk);
    }

    pub fn device(&self) -> std::path::PathBuf {
        self.master.tty_name().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The leader of the terminal's foreground process group.
    pub fn foreground_job(&self) -> Pid {
        Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Waits until the program has exited and its output has ended, and returns its exit status.
    #[track_caller]
    pub fn status(&mut self) -> u32 {
        let status = eventually("the program ends", || self.child.try_wait().unwrap());
        while let Ok(chunk) = self.output.recv_timeout(PATIENCE) {
            self.show(&chunk);
        }
        status.exit_code()
    }

    pub fn has_its_settings_back(&self) -> bool {
        settings(&*self.master) == self.settings_at_start
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!((screen.fgcolor(), screen.bold()), (vt100::Color::Default, false));
        assert!(self.has_its_settings_back());
    }

    /// The value of `field` in the `/proc` status file of each of the program's threads. Only Linux
    /// has those files.
    #[cfg(target_os = "linux")]
    pub fn thread_status(&self, field: &str) -> Vec<String> {
        use std::fs;

        let threads = fs::read_dir(format!("/proc/{}/task", self.id())).unwrap();
        let files = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("status")).ok());
        let value = |file: String| {
            Some(file.lines().find_map(|line| line.strip_prefix(field))?.trim().to_owned())
        };
        files.filter_map(value).collect()
    }
}

fn settings(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    // macOS raises PENDIN by itself whenever a terminal leaves raw mode.
    let local: Vec<_> =
        termios.local_flags.iter_names().filter(|&(name, _)| name != "PENDIN").collect();
    let flags = (termios.input_flags, termios.output_flags, termios.control_flags, local);
    format!("{flags:?} {:?}", termios.control_chars)
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
