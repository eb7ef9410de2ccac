//! Which updates an interface is given.

use std::sync::Arc;

use crate::view::{Event, Stage, Update, View};

/// Holds back each update that would change nothing, unless it answers an intent.
#[derive(Default)]
pub struct UpdateFilter {
    shown: Arc<View>,
    owes_answer: bool,
}

impl UpdateFilter {
    /// The player has sent an intent, and waits for the next update even if nothing has changed.
    pub fn owe_answer(&mut self) {
        self.owes_answer = true;
    }

    pub fn update(&mut self, events: Vec<Event>, view: Arc<View>) -> Option<Update> {
        let is_answer = std::mem::take(&mut self.owes_answer);
        if !is_answer && events.is_empty() && view == self.shown {
            return None;
        }
        self.shown = view.clone();
        Some(Update { events, view })
    }

    /// The update for a stage that has no session: before it begins, or after it has closed.
    pub fn stage(&mut self, stage: Stage) -> Update {
        self.shown = Arc::new(View { stage, ..View::default() });
        Update { events: Vec::new(), view: self.shown.clone() }
    }
}
