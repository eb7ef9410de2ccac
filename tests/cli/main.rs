//! The real program, driven through its command line, on loopback alone.
//!
//! `cargo test --release --test cli -- --ignored` runs the tests that are slow or need a namespace.

#[path = "../support/mod.rs"]
mod support;
mod tables;

mod absence;
mod away;
mod bad_input;
mod between;
mod contract;
mod evening;
mod examples;
mod export;
mod files;
mod goodbyes;
mod languages;
mod lobby;
mod one_result;
mod plain;
mod records;
mod relay;
mod resigning;
mod results;
mod resume;
mod rule_sets;
mod samples;
mod seating;
mod standings;
mod usage;
