//! How far slow work has come.
//!
//! The work counts its steps with a [`Stage`], and whoever waits for it on that thread may [`watch`].
//! Nothing between the two needs to know, and work that nobody watches tells nobody.

use std::{cell::RefCell, time::Duration};

use serde::Serialize;

use super::phrase::Label;

/// The time before the first report, so that quick work makes none, and between two.
const QUIET: Duration = Duration::from_millis(150);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub doing: Label,
    /// It is 100 only when the stage has ended.
    pub percent: u8,
}

struct Watcher {
    tell: Box<dyn FnMut(Progress)>,
    clock: fn() -> Duration,
    due: Duration,
    /// Where the outermost stage stands, if one has begun.
    progress: Option<Progress>,
    has_told: bool,
}

thread_local! {
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

/// Tells of this thread's slow work, until the result is dropped.
pub fn watch(clock: fn() -> Duration, tell: Box<dyn FnMut(Progress)>) -> Watching {
    let due = clock() + QUIET;
    WATCHER.set(Some(Watcher { tell, clock, due, progress: None, has_told: false }));
    Watching
}

pub fn stop_watching() {
    WATCHER.set(None);
}

#[must_use]
pub struct Watching;

impl Drop for Watching {
    fn drop(&mut self) {
        stop_watching();
    }
}

/// A part of the work. One that runs within another is a step of that one, and is not named.
pub struct Stage {
    doing: Label,
    steps: usize,
    is_outermost: bool,
}

impl Stage {
    pub fn new(doing: Label, steps: usize) -> Self {
        Self { doing, steps, is_outermost: false }
    }

    /// Call it before each step that may be slow, with the number that are done.
    pub fn reach(&mut self, done: usize) {
        WATCHER.with_borrow_mut(|watcher| {
            let Some(watcher) = watcher else { return };
            let percent = (100 * done as u64 / self.steps.max(1) as u64).min(99) as u8;
            self.is_outermost |= watcher.progress.is_none();
            let own = Progress { doing: self.doing, percent };
            let progress = watcher.progress.filter(|_| !self.is_outermost).unwrap_or(own);
            watcher.progress = Some(progress);
            let now = (watcher.clock)();
            if now >= watcher.due {
                watcher.due = now + QUIET;
                watcher.has_told = true;
                (watcher.tell)(progress);
            }
        });
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        WATCHER.with_borrow_mut(|watcher| {
            let Some(watcher) = watcher.as_mut().filter(|_| self.is_outermost) else { return };
            watcher.progress = None;
            if std::mem::take(&mut watcher.has_told) {
                (watcher.tell)(Progress { doing: self.doing, percent: 100 });
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, rc::Rc};

    use super::*;

    thread_local! {
        static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    }

    /// What is told of four steps, each of which is a stage of two that take this long.
    fn told(time: Duration) -> Vec<(&'static str, u8)> {
        let told = Rc::new(RefCell::new(Vec::new()));
        let kept = told.clone();
        let keep = move |at: Progress| kept.borrow_mut().push((at.doing.0, at.percent));
        let _watching = watch(|| NOW.get(), Box::new(keep));
        let mut outer = Stage::new(Label("progress-counting"), 4);
        for step in 0..4 {
            outer.reach(step);
            let mut inner = Stage::new(Label("progress-checking"), 2);
            for step in 0..2 {
                inner.reach(step);
                NOW.set(NOW.get() + time);
            }
        }
        drop(outer);
        told.take()
    }

    #[test]
    fn quick_work_tells_nothing() {
        assert_eq!(told(QUIET / 10), []);
    }

    #[test]
    fn slow_work_tells_of_its_outermost_stage_to_the_end() {
        assert_eq!(
            told(QUIET / 2),
            [25, 50, 75, 100].map(|percent| ("progress-counting", percent))
        );
        assert_eq!(told(QUIET)[0], ("progress-counting", 0));
    }
}
