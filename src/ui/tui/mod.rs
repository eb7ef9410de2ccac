//! The full-screen terminal interface.
//!
//! One loop waits on one channel. The [`App`] is a stack of screens that turn input and news into
//! requests and touch nothing outside themselves, so they are tested without a terminal or a node.
//! [`Errands`] carries the requests to the node, off the thread that draws.

mod app;
mod draw;
mod errands;
mod input;
mod keys;
mod layouts;
mod paste;
mod screen;
mod screens;
mod script;
mod stage;
mod table;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use self::app::App;
use self::draw::Theme;
use self::errands::Errands;
use self::screen::{AppContext, AppOutput, News};
use self::terminal::Terminal;
use super::Launch;
use crate::node;
use crate::view::{ErrorCode, Failure};

/// Everything that wakes the loop, but for its timer.
enum LoopEvent {
    Input(crossterm::event::Event),
    News(News),
    /// A signal, a lost terminal, or a panic on another thread.
    Stop,
}

/// Runs until the player exits. The terminal is restored however it ends.
pub fn run(launch: Launch) -> Result<(), Failure> {
    let Launch { config, name, start } = launch;
    let (sender, messages) = mpsc::channel();
    let settings = node::load_settings(&config).unwrap_or_else(|failure| {
        let _ = sender.send(LoopEvent::News(News::Trouble(failure)));
        Default::default()
    });
    let variable = |name: &str| std::env::var(name).ok();
    let login = variable("USER").or_else(|| variable("USERNAME"));
    let mut context = AppContext::new(settings.clone(), name, login.as_deref());
    context.locales.extend(sys_locale::get_locales());
    let mut app = App::new(context, Theme::detect(variable), start);

    let errands = Errands::start(config, settings, sender.clone());
    let ran = Terminal::open(sender)
        .and_then(|mut terminal| pump(&mut app, &mut terminal, &errands, &messages));
    drop(errands);
    let excuse = app.leave_the_screen();
    ran.map_err(|error| Failure {
        code: ErrorCode::BadInput,
        message: phrase!("tui-window-cannot-draw", why = error.to_string()),
    })?;
    for words in app.finish()?.into_iter().chain(excuse) {
        // The terminal may be gone, and then there is nobody to tell.
        let _ = writeln!(io::stdout(), "{words}");
    }
    Ok(())
}

fn pump(
    app: &mut App,
    terminal: &mut Terminal,
    errands: &Errands,
    messages: &Receiver<LoopEvent>,
) -> io::Result<()> {
    let started = Instant::now();
    loop {
        for output in app.outputs() {
            match output {
                AppOutput::Node(request) => errands.send(request),
                AppOutput::Bell => terminal.ring()?,
                AppOutput::Redraw => terminal.clear()?,
                AppOutput::Suspend => terminal.suspend()?,
                AppOutput::Copy(text) => terminal.copy(&text)?,
            }
        }
        if app.is_over() {
            return Ok(());
        }
        terminal.draw(app)?;
        let mut next = match app.deadline() {
            Some(at) => messages.recv_timeout(at.saturating_sub(started.elapsed())).ok(),
            None => Some(messages.recv().unwrap_or(LoopEvent::Stop)),
        };
        app.tick(started.elapsed());
        // A burst of news is drawn once. Each key is drawn, so the next acts on what was shown.
        while let Some(message) = next.take() {
            match message {
                LoopEvent::Input(event) => app.input(event),
                LoopEvent::Stop => return Ok(()),
                LoopEvent::News(news) => {
                    app.hear(&news);
                    next = messages.try_recv().ok();
                }
            }
        }
    }
}
