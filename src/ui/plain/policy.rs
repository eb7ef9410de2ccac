//! The rarer questions of a set-up: the clock, the absent, colours, and each bot's level.

use super::Plain;
use super::answer::{self, typed};
use super::console::{Console, Flow, item};
use super::setup::explained;
use crate::base::limits::LONGEST_CLOCK;
use crate::base::phrase::Phrase;
use crate::base::text;
use crate::bot::Level;
use crate::client::{ChairKind, Draft, Edit};
use crate::game::Rules;
use crate::node;
use crate::ui::language::{say, sentence};
use crate::ui::policy;
use crate::view::{Absent, Colour, Failure, policy_text};

type Question = fn(&mut Plain, &mut Draft) -> Flow;

impl Plain {
    /// The question about hints, from which `more` leads to the rest. They have no question of their
    /// own, so that answers that are piped in advance still fit. `shared` is whether other computers play.
    pub(super) fn ask_hints_or_more(&mut self, draft: &mut Draft, shared: bool) -> Flow {
        loop {
            self.console.say_all(policy_text(draft.absent, draft.clock, shared))?;
            self.console.say(say!("plain-details-offer"))?;
            let question = say!("plain-details-ask-hints");
            match self.console.confirm_or(&question, draft.hints, &typed!("plain-typed-more"))? {
                Some(hints) => return edit(draft, Edit::Hints(hints)),
                None => self.ask_more(draft, shared)?,
            }
        }
    }

    fn ask_more(&mut self, draft: &mut Draft, shared: bool) -> Flow {
        loop {
            let mut items =
                vec![item(typed!("plain-typed-done"), say!("plain-details-done"), None)];
            let mut offer = |words, label, ask: Question| items.push(item(words, label, Some(ask)));
            offer(typed!("plain-typed-clock"), say!("plain-details-clock"), ask_clock);
            if !draft.is_change {
                offer(typed!("plain-typed-colours"), say!("plain-details-colours"), ask_colours);
            }
            if draft.count(ChairKind::Bot) > 0 {
                offer(typed!("plain-typed-levels"), say!("plain-details-levels"), ask_levels);
            }
            if shared {
                offer(typed!("plain-typed-absent"), say!("plain-details-absent"), ask_absent);
            }
            let is_new_table = draft.is_table() && !draft.is_change;
            if is_new_table && draft.count(ChairKind::Person) > 0 {
                offer(
                    typed!("plain-typed-only-the-board"),
                    say!("plain-details-board"),
                    give_up_seat,
                );
            }
            offer(typed!("plain-typed-save-rules"), say!("plain-details-save-rules"), save_rules);
            let Some(ask) = self.console.menu(say!("plain-details-ask"), items)? else {
                return Ok(());
            };
            ask(self, draft)?;
        }
    }
}

pub(super) fn edit(draft: &mut Draft, edit: Edit) -> Flow {
    Ok(draft.edit(edit).map_err(Failure::from)?)
}

fn ask_clock(Plain { console, .. }: &mut Plain, draft: &mut Draft) -> Flow {
    let question = say!("plain-details-ask-clock");
    let longest = LONGEST_CLOCK.as_secs() as usize;
    let usual = draft.clock_seconds().unwrap_or(0) as usize;
    let seconds = console.number(&question, 0..=longest, usual)?;
    edit(draft, Edit::Clock(Some(seconds as u32)))
}

fn ask_absent(Plain { console, .. }: &mut Plain, draft: &mut Draft) -> Flow {
    let items = [Absent::StandIn, Absent::Forfeit].map(|absent| {
        let label = policy::absent(absent);
        let about = Phrase::paragraph(policy_text(absent, None, true));
        item(answer::spellings(&label), explained(&label, about), absent)
    });
    let usual = usize::from(draft.absent == Absent::Forfeit);
    let absent = console.menu_from(say!("plain-details-ask-absent"), items.into(), usual)?;
    edit(draft, Edit::Absent(absent))
}

pub(super) fn ask_colour(
    console: &mut Console,
    name: &str,
    rules: Rules,
    usual: Option<Colour>,
) -> Flow<Option<Colour>> {
    let colours = Colour::ALL.map(Some).into_iter().chain([None]);
    let items = colours.map(|colour| {
        item(answer::spellings(policy::colour(colour)), policy::colour(colour), colour)
    });
    let title = Phrase::paragraph([
        phrase!("plain-details-ask-colour", name = name),
        policy::about_colours(rules),
    ]);
    console.menu_from(
        title,
        items.collect(),
        usual.map_or(Colour::ALL.len(), |colour| colour as usize),
    )
}

fn ask_colours(Plain { console, .. }: &mut Plain, draft: &mut Draft) -> Flow {
    for at in 0..draft.chairs.len() {
        if draft.chairs[at].kind != ChairKind::Open {
            let name = say(policy::chair(draft, at));
            let colour = ask_colour(console, &name, draft.rules, draft.chairs[at].colour)?;
            edit(draft, Edit::Colour(at, colour))?;
        }
    }
    Ok(())
}

pub(super) fn ask_level(console: &mut Console, title: String, usual: Level) -> Flow<Level> {
    let mut levels = Level::ALL;
    levels.sort_by_key(|&level| level != usual);
    let items = levels.map(|level| {
        item(answer::spellings(level.label()), explained(level.label(), level.about()), level)
    });
    console.menu(title, items.into())
}

fn ask_levels(Plain { console, .. }: &mut Plain, draft: &mut Draft) -> Flow {
    for at in 0..draft.chairs.len() {
        if draft.chairs[at].kind == ChairKind::Bot {
            let title = say!("plain-details-ask-level", bot = policy::chair(draft, at));
            let level = ask_level(console, title, draft.chairs[at].level.unwrap_or(draft.level))?;
            edit(draft, Edit::BotLevel(at, level))?;
        }
    }
    Ok(())
}

fn save_rules(Plain { console, config, .. }: &mut Plain, draft: &mut Draft) -> Flow {
    let rules = draft.rules;
    let answer = console.ask(say!("plain-details-ask-set-name"), |name| {
        if name.is_empty() {
            return Ok(None);
        }
        let is_added = node::add_rule_set(config, name, rules).map_err(sentence)?.is_some();
        Ok(Some((text::clean(name, usize::MAX), is_added)))
    })?;
    let Some((name, is_added)) = answer else { return Ok(()) };
    if !is_added {
        if !console.confirm(&say!("term-setup-ask-replace-set", name), false)? {
            return Ok(());
        }
        node::change_rule_sets(config, |sets| sets.save(&name, rules))?;
    }
    console.say(say!("sets-saved", name, title = rules.title()))
}

fn give_up_seat(Plain { console, .. }: &mut Plain, draft: &mut Draft) -> Flow {
    let seats = draft.count(ChairKind::Person) + draft.count(ChairKind::Open);
    draft.set_count(ChairKind::Person, 0);
    draft.set_count(ChairKind::Open, seats);
    console.say(say!("plain-details-board-chosen"))
}
