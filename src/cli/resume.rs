//! `fairroll resume`: goes back into an unfinished game.

use super::{Common, Error, bots::BotArgs};
use crate::net::Pasted;
use crate::node::Plan;
use crate::ui::FirstStep;

#[derive(clap::Args)]
#[command(mut_arg("bots", |bots| bots.value_name("exec:COMMAND").help("The programs that played in it, as they were given then")))]
pub struct Args {
    /// The game's id, or the start of it, as `fairroll games` shows it [default: the latest]
    id: Option<String>,
    /// Another player's invite or ADDRESS:PORT, or a message that holds one, if they can't be found
    /// nearby. It may stand alone
    table: Vec<String>,
    #[command(flatten)]
    bots: BotArgs,
}

pub fn run(Args { id, table, bots }: Args, common: &Common) -> Result<(), Error> {
    let words: Vec<&str> = id.iter().chain(&table).map(String::as_str).collect();
    let plan = match id_and_table(&words) {
        (id, Some(table)) => Plan::ResumeAt(id.map(str::to_owned), table),
        (id, None) => Plan::Resume(id.map(str::to_owned)),
    };
    let mut common = bots.with_programs(common)?;
    common.is_resuming = true;
    common.launch(FirstStep::Session(plan))
}

/// A shell splits a pasted message into words, so the first of them need not be an id.
fn id_and_table<'a>(words: &[&'a str]) -> (Option<&'a str>, Option<String>) {
    match *words {
        [] => (None, None),
        [id] if !Pasted::read(id).says_where() => (Some(id), None),
        [id, _, ..] if is_id(id) => (Some(id), Some(words[1..].join(" "))),
        [table, id] if is_id(id) => (Some(id), Some(table.to_owned())),
        _ => (None, Some(words.join(" "))),
    }
}

fn is_id(word: &str) -> bool {
    word.trim().chars().all(|c| c.is_ascii_hexdigit() || c == '-')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_told_from_a_table_in_either_order_and_from_a_message() {
        for (line, id, table) in [
            ("", None, None),
            ("ec67", Some("ec67"), None),
            ("nonesuch", Some("nonesuch"), None),
            ("10.0.0.2:9", None, Some("10.0.0.2:9")),
            ("ec67-83c8 10.0.0.2:9", Some("ec67-83c8"), Some("10.0.0.2:9")),
            ("10.0.0.2:9 EC67", Some("EC67"), Some("10.0.0.2:9")),
            ("Ann: 10.0.0.2:9", None, Some("Ann: 10.0.0.2:9")),
            ("at 10.0.0.2 port 4000", None, Some("at 10.0.0.2 port 4000")),
            ("ec67 Ann: try 10.0.0.2:9", Some("ec67"), Some("Ann: try 10.0.0.2:9")),
        ] {
            let words: Vec<&str> = line.split_whitespace().collect();
            assert_eq!(id_and_table(&words), (id, table.map(str::to_owned)), "{line}");
        }
    }
}
