//! A program on a real pseudo-terminal, seen through a terminal emulator one frame at a time.
//! It depends on no other test code, so an example can include it with `#[path]`.

// Each program that includes it uses a different part.
#![allow(dead_code)]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// How long anything may take. It is reached only by a failure, even on a loaded machine.
const DEADLINE: Duration = Duration::from_secs(120);
/// The program ends each frame with the code that ends a synchronised update.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub const ENTER: &str = "\r";
/// As the kitty protocol spells it. A bare escape would join the next key in one read.
pub const ESCAPE: &str = "\x1b[27u";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";
pub const CONTROL_C: &str = "\x03";

#[derive(Default)]
struct Bells(usize);

impl vt100::Callbacks for Bells {
    fn audible_bell(&mut self, _: &mut vt100::Screen) {
        self.0 += 1;
    }
}

/// A running program. Dropping it kills it.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    frames: Receiver<(Instant, Vec<u8>)>,
    emulator: vt100::Parser<Bells>,
    /// When the process was started.
    pub started: Instant,
    /// When the frame that was taken last came out of the terminal.
    pub arrived: Instant,
}

/// The command for `program` with this data folder, on a colour terminal that speaks UTF-8.
pub fn command(program: &Path, data: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.env("FAIRROLL_DATA_DIR", data);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env_remove("LANGUAGE");
    command.env("USER", "ann");
    command.env_remove("NO_COLOR");
    command.env_remove("FAIRROLL_ASCII");
    command
}

fn size(cols: u16, rows: u16) -> (PtySize, NonZeroU16, NonZeroU16) {
    let size = PtySize { rows, cols, ..PtySize::default() };
    (size, rows.try_into().unwrap(), cols.try_into().unwrap())
}

impl Pty {
    pub fn spawn(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let (size, rows, columns) = size(columns, rows);
        let pair = native_pty_system().openpty(size).unwrap();
        let mut output = pair.master.try_clone_reader().unwrap();
        let (sender, frames) = mpsc::channel();
        thread::spawn(move || {
            let mut frame = Vec::new();
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                for &byte in &chunk[..length] {
                    frame.push(byte);
                    if frame.ends_with(END_OF_FRAME) {
                        let _ = sender.send((Instant::now(), std::mem::take(&mut frame)));
                    }
                }
            }
            let _ = sender.send((Instant::now(), frame));
        });
        let started = Instant::now();
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            frames,
            emulator: vt100::Parser::new_with_callbacks(rows, columns, 0, Bells::default()),
            started,
            arrived: started,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        let columns = self.screen().size().1.get();
        self.screen().rows(0, columns).collect::<Vec<_>>().join("\n")
    }

    pub fn bells(&self) -> usize {
        self.emulator.callbacks().0
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Waits for `text`, and clicks on it. No wide character may stand before it on its row.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.wait_for(text).text();
        let (row, line) = (1..).zip(screen.lines()).find(|(_, line)| line.contains(text)).unwrap();
        let column = line[..line.find(text).unwrap()].chars().count() + 1;
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let (size, rows, columns) = size(columns, rows);
        self.emulator.screen_mut().set_size(rows, columns);
        self.master.resize(size).unwrap();
        self
    }

    /// Takes the next frame, if it comes in time.
    pub fn next_frame(&mut self, time: Duration) -> Result<(), RecvTimeoutError> {
        let frame;
        (self.arrived, frame) = self.frames.recv_timeout(time)?;
        self.emulator.process(&frame);
        Ok(())
    }

    /// Takes frames until the screen is as `wanted`. No frame is passed over.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut wanted: impl FnMut(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + DEADLINE;
        while !wanted(&self.text()) {
            if let Err(why) = self.next_frame(deadline.saturating_duration_since(Instant::now())) {
                panic!("waiting for {what}: {why}\n{}", self.text());
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |screen| screen.contains(text))
    }

    /// `kill -9`. Dropping it hangs up first, which lets the program say goodbye.
    pub fn kill(mut self) {
        let script = format!("kill -9 {}", self.id());
        let killed = std::process::Command::new("sh").args(["-c", &script]).status();
        assert!(killed.unwrap().success());
        self.child.wait().unwrap();
    }

    /// Takes all the output that is left. Returns the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        loop {
            match self.next_frame(DEADLINE) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().exit_code();
                }
                Err(RecvTimeoutError::Timeout) => panic!("it did not exit\n{}", self.text()),
            }
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
