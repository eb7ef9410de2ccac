//! Who chooses for this node's seats: the player, or a bot while they are away or out of time.

use std::collections::BTreeMap;

use super::{availability::Availabilities, clock::TurnClock, context::Context};
use crate::base::limits::CLOCK_MISSES;
use crate::bot::{Level, Revision};
use crate::game::{Choice, Seat};
use crate::protocol::log::{Members, Next};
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
    /// A player's choice that came during a change, with the decision that it answers.
    held: Option<((u32, u32, Seat), Choice)>,
    /// The decision of another's that this node's player has nudged.
    nudge: Option<(u32, u32)>,
    /// The decision for which the player was last told to hurry, and whether by the clock.
    hurried: Option<((u32, u32, Seat), bool)>,
}

/// The place in this node's list of the player on turn.
fn place_on_turn(table: &Table) -> Option<usize> {
    let (order, turn) = (table.cursor().order()?, table.cursor().state.turn());
    let own = table.cursor().seats_of(table.genesis(), Members::one(table.member()));
    own.contains(&turn).then(|| own.iter().filter(|&&seat| order[seat] < order[turn]).count())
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
        context.options.auto.is_none()
            && place_on_turn(table).is_some_and(|it| !context.stepped_away.contains(&it))
    }

    /// Whether [`Self::play`] would, for a table that asks this node.
    pub fn is_due(&self, table: &Table, context: &Context) -> bool {
        match self.is_player_here(table, context) {
            true => self.held.is_some() || self.clock.has_run_out(context.now),
            false => {
                context.options.auto.is_some() || !self.availabilities.is_deserted(table.log())
            }
        }
    }

    /// Makes the choice that the table asks for, unless that is up to the player. Returns whether it has.
    pub fn play(&mut self, table: &mut Table, context: &mut Context) -> bool {
        if let Some((decision, choice)) = self.held.take()
            && decision == table.cursor().decision()
            && table.choose(choice).is_ok()
        {
            return true;
        }
        if !self.is_due(table, context) {
            return false;
        }
        if let (true, Some(place)) = (self.is_player_here(table, context), place_on_turn(table)) {
            let misses = self.misses.entry(place).or_default();
            *misses += 1;
            if *misses >= CLOCK_MISSES {
                self.misses.remove(&place);
                context.stepped_away.insert(place);
            }
        }
        let (cursor, level) = (table.cursor(), context.options.auto.unwrap_or(Level::Normal));
        let Some(choice) =
            cursor.bot_choice(level).or_else(|| cursor.choice_of(Revision::LATEST, level))
        else {
            return false;
        };
        let is_the_player = context.options.auto.is_some() && !self.has_taken_over;
        if is_the_player { table.choose(choice) } else { table.stand_in(choice) }.is_ok()
    }

    /// The player on turn has chosen. During a change the choice waits for it to end.
    pub fn note_choice(&mut self, table: &Table, choice: Choice) {
        if let Some(place) = place_on_turn(table) {
            self.misses.remove(&place);
        }
        self.held = table.is_changing().then(|| (table.cursor().decision(), choice));
    }

    pub fn has_nudged(&self, table: &Table) -> bool {
        let (rolls, choices, _) = table.cursor().decision();
        self.nudge == Some((rolls, choices))
    }

    pub fn nudge(&mut self, table: &Table) {
        let (rolls, choices, _) = table.cursor().decision();
        self.nudge = Some((rolls, choices));
    }

    /// Tells the player on turn, once each, that they are nudged and that time is short.
    pub fn hurry(&mut self, table: &Table, name: &str, context: &mut Context) {
        let (decision, timer) = (table.cursor().decision(), self.clock.timer(context.now));
        let urgent = timer.filter(|it| it.urgent);
        if self.hurried >= Some((decision, urgent.is_some())) {
            return;
        }
        let text = match (urgent, self.availabilities.nudger(table.log())) {
            (Some(timer), _) => phrase!("hurry-clock", name, seconds = timer.seconds),
            (None, Some(_)) => phrase!("hurry-nudge", name),
            (None, None) => return,
        };
        self.hurried = Some((decision, urgent.is_some()));
        context.events.push(Event::new(EventKind::Hurry { seat: decision.2 }, text));
    }
}
