//! The rule book, case by case, through the real `referee`; and the two other commands that need
//! nothing but the rules.

#[path = "../support/mod.rs"]
mod support;

mod book;
mod commands;
#[cfg(unix)]
mod programs;
