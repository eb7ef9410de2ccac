//! What every interface does alike, so that none holds a rule of its own.
//!
//! Read three types first. A [`Draft`] is a game being set up. A [`TableFlow`] is one screen at a
//! table: it says what is on offer, refuses the rest, and turns events into [`Beat`]s. A
//! [`Playback`] acts those out in time. What they have to say is data, and `phrases.rs` alone has
//! the words for it.

mod beat;
mod chat;
mod dialogs;
mod draft;
mod featured;
mod flow;
mod offer;
mod phrases;
pub mod plans;
mod playback;
mod recall;
mod refusal;
mod seats;
#[cfg(test)]
mod tests;
pub mod turn;

pub use beat::{Banner, Beat, BeatKind, StoryLine, replay_beats};
pub use chat::ChatRate;
pub use dialogs::{Dialog, DialogEffect, DialogOption};
pub use draft::{Chair, ChairKind, Draft, Edit, HostFlags, Reach};
pub use featured::Featured;
pub use flow::{Cue, TableFlow, Viewer};
pub use offer::{Action, Notice, ScreenStatus, Visit, WayOut};
pub use playback::{
    CATCH_UP_BEATS, FORCED_MILLIS, HURRY_BEATS, Playback, RunningBeat, Shown, Tempo, Throw,
};
pub use refusal::Refusal;
