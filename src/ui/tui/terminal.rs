//! Takes over the terminal, and gives it back as it was.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::{panic, thread, time::Duration};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;

use super::input::{Console, Input};
use super::{App, LoopEvent, paste};
use crate::ui::signals;

/// Holds the escape codes of a whole large screen, so that a frame is one write and doesn't tear.
const FRAME_BYTES: usize = 256 * 1024;

/// How long the program may outlive its terminal.
const HANG_UP_CHECK: Duration = Duration::from_secs(1);

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Its own drop prints to standard error, which panics once the terminal has hung up.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Terminal {
    /// From here on keys, clicks and the order to stop arrive through `sender`.
    pub fn open(sender: Sender<LoopEvent>) -> io::Result<Self> {
        let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let screen = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(output))?);
        let terminal = Self { screen, mouse: false };
        stop_on_panic(sender.clone());
        let stop = sender.clone();
        signals::on_stop(move || drop(stop.send(LoopEvent::Stop)));
        take()?;
        stop_on_hang_up(sender.clone());
        thread::spawn(move || {
            let mut input = Input::new(Console);
            while let Ok(events) = paste::read_burst(&mut input) {
                for event in paste::gather(events) {
                    let _ = sender.send(LoopEvent::Input(event));
                }
            }
            let _ = sender.send(LoopEvent::Stop);
        });
        Ok(terminal)
    }

    /// Forgets what is on the screen, so that the next frame is drawn whole.
    pub fn clear(&mut self) -> io::Result<()> {
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }

    /// Hands the terminal back to the shell, and returns when the shell resumes the program.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            self.mouse = false;
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            take()?;
        }
        self.clear()
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            // Another thread has panicked, and its message must stay readable.
            return Ok(());
        }
        if app.wants_mouse() != self.mouse {
            self.mouse = !self.mouse;
            if self.mouse {
                execute!(io::stdout(), EnableMouseCapture)?;
            } else {
                execute!(io::stdout(), DisableMouseCapture)?;
            }
        }
        queue!(self.screen.backend_mut(), BeginSynchronizedUpdate)?;
        self.screen.draw(|frame| {
            if let Some(cursor) = app.draw(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        })?;
        execute!(self.screen.backend_mut(), EndSynchronizedUpdate)
    }

    pub fn ring(&self) -> io::Result<()> {
        io::stdout().write_all(b"\x07")?;
        io::stdout().flush()
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        match execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)) {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
            result => result,
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    // The old Windows console has no such mode, and a paste arrives there as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Under a launcher no signal tells of a closed terminal, and crossterm reads it for ever.
fn stop_on_hang_up(sender: Sender<LoopEvent>) {
    thread::spawn(move || {
        while io::stdin().is_terminal() {
            thread::sleep(HANG_UP_CHECK);
        }
        let _ = sender.send(LoopEvent::Stop);
    });
}

/// Every step is tried, whichever of them fails.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

fn stop_on_panic(sender: Sender<LoopEvent>) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if crate::net::webrtc::is_panic_contained() {
            return;
        }
        restore();
        report(panic);
        let _ = sender.send(LoopEvent::Stop);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again on a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        const INSIDE: &str = "FAIRROLL_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = Terminal::open(std::sync::mpsc::channel().0).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(INSIDE, "1");
        let before = pty.master.get_termios();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let order = ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|text| output.find(text));
        assert!(order[0].is_some() && order.is_sorted(), "{output:?}");
        assert_eq!(pty.master.get_termios(), before);
    }
}
