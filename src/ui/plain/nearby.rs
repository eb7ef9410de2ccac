//! A live list of the nearby tables, to pick one from.

use std::time::Instant;

use super::answer::{self, Answer};
use super::console::{Flow, Polled, Stop};
use super::{Plain, words};
use crate::base::limits::FIRST_TABLE_WAIT;
use crate::client::{Visit, plans};
use crate::node::Nearby;
use crate::ui::language::sentence;
use crate::ui::plain::answer::typed;
use crate::view::NearbyTable;

/// A table to go to.
struct Picked {
    table: String,
    watch: bool,
    private: bool,
}

impl Plain {
    pub(super) fn nearby(&mut self, watch: bool, mut code: Option<String>) -> Flow {
        let Some(picked) = self.pick_table()? else { return Ok(()) };
        if picked.private && code.is_none() {
            let Some(typed) = self.ask_code()? else { return Ok(()) };
            code = Some(typed);
        }
        let visit = if watch || picked.watch { Visit::Watch } else { Visit::Join };
        self.play(plans::of_visit(visit, picked.table, code))
    }

    pub(super) fn ask_code(&mut self) -> Flow<Option<String>> {
        let question = say!("plain-nearby-ask-code");
        self.console.ask(question, |line| Ok((!line.is_empty()).then(|| line.to_owned())))
    }

    fn pick_table(&mut self) -> Flow<Option<Picked>> {
        let question = say!("plain-nearby-ask");
        let (deliver, lists) = self.console.channel();
        let _nearby = Nearby::start(&self.config, deliver)?;
        self.console.say(say!("plain-nearby-searching"))?;
        self.console.say(&question)?;
        let mut tables = Vec::new();
        let mut shown = Vec::new();
        let began = Instant::now();
        loop {
            tables = lists.try_iter().last().unwrap_or(tables);
            let line = |(table, number)| format!("  {number}. {}", words::nearby_table(table));
            let lines: Vec<_> = tables.iter().zip(1..).map(line).collect();
            if lines != shown {
                self.console.say(if lines.is_empty() {
                    say!("plain-nearby-empty")
                } else {
                    say!("plain-nearby-title")
                })?;
                self.console.say_all(&lines)?;
                shown = lines;
            }
            // An answer that was piped in advance can only mean a table that has been found.
            let left = FIRST_TABLE_WAIT.saturating_sub(began.elapsed());
            if tables.is_empty() && !self.console.is_typed() && !left.is_zero() {
                self.console.wait_at_most(left)?;
                continue;
            }
            match self.console.poll()? {
                Polled::Nothing => self.console.wait()?,
                Polled::Ended => return Err(Stop::Exit),
                Polled::Line(line) => match (Answer::parse(&line), read(&line, &tables)) {
                    (Answer::Menu, _) => return Ok(None),
                    (Answer::Exit, _) => return Err(Stop::Exit),
                    (_, Ok(picked)) => return Ok(Some(picked)),
                    (_, Err(why)) => self.console.refuse(format!("{why} {question}"))?,
                },
            }
        }
    }
}

fn read(line: &str, tables: &[NearbyTable]) -> Result<Picked, String> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let watch = answer::is(first, &typed!("plain-typed-watch"));
    let typed =
        if watch || answer::is(first, &typed!("plain-typed-join")) { rest.trim() } else { line };
    let named: Vec<_> =
        tables.iter().filter(|table| answer::tidy(&table.name) == answer::tidy(typed)).collect();
    let table = match answer::number(typed) {
        Some(number) => number.checked_sub(1).and_then(|at| tables.get(at)),
        None if typed.is_empty() && tables.len() == 1 => tables.first(),
        None if typed.is_empty() => None,
        None if let [only] = named[..] => Some(only),
        // The node reads any other text, and tells namesakes apart or refuses them.
        None => return Ok(Picked { table: typed.to_owned(), watch, private: false }),
    };
    let table = table.ok_or(say!("plain-nearby-unknown"))?;
    let visit = Visit::to(table).map_err(sentence)?;
    let watch = watch || visit == Visit::Watch;
    Ok(Picked { table: table.invite.clone(), watch, private: table.private })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_fits_two_tables_picks_neither() {
        let table = |(name, invite): (&str, &str)| NearbyTable {
            name: name.to_owned(),
            game: "ludo".to_owned(),
            seats: 4,
            taken: 1,
            private: false,
            started: false,
            invite: invite.to_owned(),
            problem: None,
        };
        let tables = [("Zoë", "first"), ("Zoe", "second"), ("Kitchen", "third")].map(table);
        for (line, picked) in [("kitchen", "third"), ("2", "second"), ("Zoe", "Zoe")] {
            assert_eq!(read(line, &tables).unwrap().table, picked);
        }
    }
}
