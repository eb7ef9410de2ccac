//! What is measured. Each section makes its own network, and prints its rows.

mod away;
mod bots;
mod crowd;
mod game;
mod growth;
mod join;
mod pace;
mod relay;
mod roll;
mod site;
mod stats;
mod terminal;
mod wake;

use crate::boardgame::Boardgame;

pub type Section = fn(&Boardgame);

pub const SECTIONS: &[(&str, Section)] = &[
    ("roll", roll::on_a_switch),
    ("delay", roll::with_delay),
    ("disk", |_| roll::on_a_slow_disk()),
    ("away", |_| away::run()),
    ("wake", |_| wake::run()),
    ("join", |_| join::run()),
    ("game", game::run),
    ("growth", |_| growth::run()),
    ("hall", |_| crowd::hall()),
    ("spectators", |_| crowd::spectators()),
    ("relay", relay::run),
    ("terminal", |_| terminal::run()),
    ("pace", |_| pace::run()),
    ("site", |_| site::run()),
    ("stats", |_| stats::run()),
    ("bots", |_| bots::run()),
];
