//! Every sentence, by language. Each language is one Fluent file in this folder, and
//! [`Language::say`] puts a `Phrase` into it.

mod language;
mod page;
mod pseudo;
mod say;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use say::serialize_in;
