//! Who chooses for this node's seats: the player, or a bot while they are away or out of time.

use std::collections::BTreeMap;

use super::{availability::Availabilities, clock::TurnClock, context::Context};
use crate::base::limits::CLOCK_MISSES;
use crate::bot::{Level, Revision};
use crate::game::Choice;
use crate::protocol::log::{Cursor, Decision, Members, Next};
use crate::protocol::table::Table;
use crate::view::{Event, EventKind};

#[derive(Default)]
pub struct StandIn {
    pub availabilities: Availabilities,
    pub clock: TurnClock,
    /// Whether the bot of `--auto` has taken over a person's game, and so is a stand-in too.
    pub has_taken_over: bool,
    /// The choices in a row that the clock has made for each of this node's players.
    misses: BTreeMap<usize, u32>,
    held: Option<HeldChoice>,
    /// The decision of another's that this node's player has nudged.
    nudge: Option<Decision>,
    hurried: Option<Hurried>,
}

/// A player's choice that came during a change of who deals, and is made once that is over.
struct HeldChoice {
    decision: Decision,
    choice: Choice,
}

/// When the player was last told to hurry. The clock's warning may follow a nudge, but no nudge
/// follows the clock's, so the later of two compares as greater.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Hurried {
    decision: Decision,
    by_clock: bool,
}

/// The place in this node's list of the player on turn.
fn place_on_turn(table: &Table) -> Option<usize> {
    place_at(table, table.cursor())
}

/// The same at a cursor that may be ahead of the log.
fn place_at(table: &Table, cursor: &Cursor) -> Option<usize> {
    let order = cursor.order()?;
    let turn = cursor.state.turn();
    let own = cursor.seats_of(table.genesis(), Members::one(table.member()));
    own.contains(&turn).then(|| own.iter().filter(|&&seat| order[seat] < order[turn]).count())
}

/// Whether the player on turn at this cursor is on this node, and here to be asked.
pub fn is_here_at(table: &Table, cursor: &Cursor, context: &Context) -> bool {
    context.options.auto.is_none()
        && place_at(table, cursor).is_some_and(|place| !context.stepped_away.contains(&place))
}

impl StandIn {
    /// Notes the time and who is away. Call it whenever the table may have moved.
    pub fn follow(&mut self, table: &mut Table, context: &mut Context) {
        self.availabilities.step(table.log(), table.member(), self.nudge, context);
        let is_deserted = self.availabilities.is_deserted(table.log());
        if is_deserted
            && matches!(table.cursor().next, Next::Act(member) if table.present().contains(member))
            && !table.is_changing()
        {
            table.note_rest();
        }
        let is_held_up = table.returning().is_some()
            || (table.is_changing() && !table.awaited().silent.is_empty())
            || is_deserted;
        self.clock.follow(table.log(), is_held_up, context.now);
    }

    /// Whether the player on turn is here to be asked.
    pub fn is_player_here(&self, table: &Table, context: &Context) -> bool {
        is_here_at(table, table.cursor(), context)
    }

    /// Whether [`Self::play`] would make a choice, if the table asks this node for one.
    pub fn is_due(&self, table: &Table, context: &Context) -> bool {
        if self.is_player_here(table, context) {
            self.held.is_some() || self.clock.has_run_out(context.now)
        } else {
            context.options.auto.is_some() || !self.availabilities.is_deserted(table.log())
        }
    }

    /// Makes the choice that the table asks for, unless that is up to the player. Returns whether it has.
    pub fn play(&mut self, table: &mut Table, context: &mut Context) -> bool {
        if let Some(HeldChoice { decision, choice }) = self.held.take()
            && decision == table.cursor().decision()
            && table.choose(choice).is_ok()
        {
            return true;
        }
        if !self.is_due(table, context) {
            return false;
        }
        if self.is_player_here(table, context)
            && let Some(place) = place_on_turn(table)
        {
            self.note_miss(place, context);
        }
        let level = context.options.auto.unwrap_or(Level::Normal);
        let cursor = table.cursor();
        // Nobody checks this choice against the game's own bots, so newer ones may make it.
        let choice = cursor.bot_choice(level).or_else(|| cursor.choice_of(Revision::LATEST, level));
        let Some(choice) = choice else { return false };
        // The record marks a stand-in's choices. A bot that has played from the start is no stand-in.
        let is_the_player = context.options.auto.is_some() && !self.has_taken_over;
        let outcome = if is_the_player { table.choose(choice) } else { table.stand_in(choice) };
        outcome.is_ok()
    }

    /// The clock has run out for a player. After a few times in a row they count as away.
    fn note_miss(&mut self, place: usize, context: &mut Context) {
        let misses = self.misses.entry(place).or_default();
        *misses += 1;
        if *misses >= CLOCK_MISSES {
            self.misses.remove(&place);
            context.stepped_away.insert(place);
        }
    }

    /// The player on turn has chosen. During a change the choice waits for it to end.
    pub fn note_choice(&mut self, table: &Table, choice: Choice) {
        if let Some(place) = place_on_turn(table) {
            self.misses.remove(&place);
        }
        let decision = table.cursor().decision();
        self.held = table.is_changing().then_some(HeldChoice { decision, choice });
    }

    /// Makes this choice as soon as the table asks for it.
    pub fn hold(&mut self, decision: Decision, choice: Choice) {
        self.held = Some(HeldChoice { decision, choice });
    }

    pub fn has_nudged(&self, table: &Table) -> bool {
        self.nudge == Some(table.cursor().decision())
    }

    pub fn nudge(&mut self, table: &Table) {
        self.nudge = Some(table.cursor().decision());
    }

    /// Tells the player on turn, once each, that they are nudged and that time is short.
    pub fn hurry(&mut self, table: &Table, name: &str, context: &mut Context) {
        let decision = table.cursor().decision();
        let urgent = self.clock.timer(context.now).filter(|timer| timer.urgent);
        let hurried = Some(Hurried { decision, by_clock: urgent.is_some() });
        if self.hurried >= hurried {
            return;
        }
        let text = match urgent {
            Some(timer) => phrase!("hurry-clock", name, seconds = timer.seconds),
            None if self.availabilities.is_nudged(table.log()) => phrase!("hurry-nudge", name),
            None => return,
        };
        self.hurried = hurried;
        context.events.push(Event::new(EventKind::Hurry { seat: decision.seat }, text));
    }
}
