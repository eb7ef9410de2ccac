//! One game on a node: its table and its record, kept in step.

use std::time::Duration;

use super::{network::Network, present::Presenter, wire::Message};
use crate::bot::Level;
use crate::limits::{PAGE_ENTRIES, TICK};
use crate::log::Journal;
use crate::store::{Disk, GameFiles, Note, Record, Recovered};
use crate::table::{Memory, Output, Patience, Secrets, Table};
use crate::view::{ErrorCode, Event, Failure, SavedStatus};

pub struct Game {
    pub table: Table,
    pub files: GameFiles,
    pub presenter: Presenter,
    record: Record<Disk>,
    stalled: Option<Stall>,
}

/// A write has failed. Nothing is sent or shown, and nothing new taken in, until it succeeds.
struct Stall {
    output: Output,
    notice: String,
    retry_at: Duration,
}

impl Game {
    pub fn new(
        (files, record): (GameFiles, Record<Disk>),
        journal: Journal,
        me: Option<Secrets>,
        patience: Patience,
        now: Duration,
    ) -> Self {
        let table = Table::new(journal, me, Memory::Whole, patience, now);
        let presenter = Presenter::new(files.record(), false);
        Self { table, files, presenter, record, stalled: None }
    }

    pub fn resume(
        files: GameFiles,
        me: Secrets,
        Recovered { record, journal, memory, damage }: Recovered<Disk>,
        patience: Patience,
        now: Duration,
        events: &mut Vec<Event>,
    ) -> Self {
        if let Some(damage) = damage {
            let remedy = match memory {
                Memory::Whole => {
                    "A copy is kept beside it, and the game goes on from the last good entry."
                }
                Memory::Mending(_) => {
                    "A copy is kept beside it, and the game is fetched again from the other players."
                }
                Memory::Lost => "It is kept as it is.",
            };
            let message =
                format!("{} is damaged: {}. {remedy}", files.record().display(), damage.cause());
            events.push(Event::note(message));
        }
        let table = Table::new(journal, Some(me), memory, patience, now);
        let presenter = Presenter::new(files.record(), true);
        Self { table, files, presenter, record, stalled: None }
    }

    pub fn is_finished(&self) -> bool {
        self.stalled.is_none() && self.table.cursor().is_finished()
    }

    /// Why the game is paused, if the disk has paused it.
    pub fn stall(&self) -> Option<&str> {
        self.stalled.as_ref().map(|stall| stall.notice.as_str())
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.stalled.as_ref().map(|stall| stall.retry_at).or_else(|| self.table.deadline())
    }

    /// Runs the table, and stores, sends and shows what comes of it, in that order.
    pub fn step(
        &mut self,
        auto: Option<Level>,
        net: Option<&Network>,
        now: Duration,
        events: &mut Vec<Event>,
    ) {
        let (output, retrying) = match self.stalled.take_if(|stall| now >= stall.retry_at) {
            Some(stall) => (stall.output, true),
            None if self.stalled.is_some() => return,
            None => (self.run(auto, now), false),
        };
        // A record that can't be mended is evidence, and stays as it is.
        let writable = self.record.is_whole() || *self.table.memory() == Memory::Whole;
        if writable
            && !output.store.is_empty()
            && let Err(error) = self.record.append(&output.store)
        {
            let why = Failure::from(self.files.write_error(error));
            let notice =
                format!("The game is paused: {why}. It goes on by itself once it can be saved.");
            if !retrying {
                events.push(Event::error(ErrorCode::Storage, &notice));
            }
            self.stalled = Some(Stall { output, notice, retry_at: now + TICK });
            return;
        }
        for (to, gossip) in output.send {
            net.inspect(|net| net.send(to, &Message::Gossip(gossip)));
        }
        if !output.store.is_empty() && (self.is_finished() || self.table.has_left()) {
            self.save_note(net);
        }
        self.presenter.tell(&self.table, &output.show, auto.is_none(), events);
    }

    /// Polls the table, with a bot making this node's choices if there is one.
    fn run(&mut self, auto: Option<Level>, now: Duration) -> Output {
        let mut output = self.table.poll(now);
        while self.table.is_asked()
            && output.store.len() < PAGE_ENTRIES
            && let Some(choice) = auto.and_then(|level| self.table.cursor().bot_choice(level))
            && self.table.choose(choice).is_ok()
        {
            let more = self.table.poll(now);
            output.store.extend(more.store);
            output.send.extend(more.send);
            output.show.extend(more.show);
        }
        output
    }

    pub fn save_note(&self, net: Option<&Network>) {
        let table = &self.table;
        let mut note = Note::new(table.log(), table.member().is_some(), table.has_left());
        if table.is_dropped() && !table.has_left() {
            note.status = SavedStatus::Dropped;
        }
        if let Some(net) = net {
            let members = table.genesis().terms().members.iter();
            note.addresses = members.map(|member| net.addresses_of(member.key)).collect();
            (note.port, note.internet) = (Some(net.hub.port()), net.wants_mapping);
        }
        self.files.save_note(&note);
    }
}
