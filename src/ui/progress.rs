//! Slow work's progress on standard error, for the commands and plain text.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};

use super::language::say;
use crate::base::progress::{Progress, Watching};
use crate::store::games;

/// A screen reader speaks each line, so there is one for each quarter of the way.
const PERCENT_A_LINE: u8 = 25;

/// Shows it until the result is dropped, if a person is looking.
pub fn show(may_move_cursor: bool) -> Option<Watching> {
    let tell: Box<dyn FnMut(Progress)> =
        if may_move_cursor { Box::new(as_a_bar()) } else { Box::new(as_lines()) };
    io::stderr().is_terminal().then(|| games::watch(tell))
}

fn as_a_bar() -> impl FnMut(Progress) {
    let mut shown: Option<ProgressBar> = None;
    move |Progress { doing, percent }| {
        let bar = shown.take().unwrap_or_else(|| {
            let style = ProgressStyle::with_template("{msg} [{bar:20}] {pos:>3}%")
                .expect("the template is well formed");
            ProgressBar::new(100).with_style(style.progress_chars("#.")).with_message(say(doing))
        });
        if percent == 100 {
            return bar.finish_and_clear();
        }
        bar.set_position(percent.into());
        shown = Some(bar);
    }
}

fn as_lines() -> impl FnMut(Progress) {
    let mut last = None;
    move |Progress { doing, percent }| {
        let line = Some((doing, percent / PERCENT_A_LINE));
        if line != last && percent < 100 {
            let _ = writeln!(io::stderr(), "{} {percent}%", say(doing));
        }
        last = line;
    }
}
