//! A progress bar on standard error.

use std::io::{self, Write};
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(100);

pub struct Bar {
    games: u64,
    shown: bool,
    started: Instant,
    drawn: Instant,
}

impl Bar {
    const CELLS: usize = 30;
    const COLUMNS: usize = Self::CELLS + 30;

    pub fn new(games: u64, shown: bool) -> Self {
        Self { games, shown, started: Instant::now(), drawn: Instant::now() }
    }

    pub fn draw(&mut self, done: u64) {
        if self.drawn.elapsed() < REDRAW {
            return;
        }
        self.drawn = Instant::now();
        let share = done as f64 / self.games as f64;
        let left = (self.started.elapsed().as_secs_f64() * (1.0 - share) / share).ceil();
        let (filled, cells) = ("#".repeat((share * Self::CELLS as f64) as usize), Self::CELLS);
        let left = say!("term-seconds-left", seconds = left as u64);
        self.overwrite(&format!("[{filled:.<cells$}] {:3.0}%  {left}", 100.0 * share));
    }

    /// Clears the bar, and says how long it all took.
    pub fn finish(self) -> Duration {
        self.overwrite("");
        self.started.elapsed()
    }

    fn overwrite(&self, line: &str) {
        if self.shown {
            let _ = write!(io::stderr(), "{line:<width$}\r", width = Self::COLUMNS);
        }
    }
}
