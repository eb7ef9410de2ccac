//! What the hub does for the owner alone: games, files, settings and the guest list.

use tokio::{sync::mpsc, task};

use super::{
    hub::{Hub, Role, TabId},
    messages::{OwnerRequest, Reply, bad_input, refusal},
    plan::{self, PlanForm},
    socket::Outbox,
    table::Table,
};
use crate::node::{self, Nearby, Session};
use crate::store::Pace;
use crate::text::Name;
use crate::view::{ErrorCode, Failure, RulesView};

impl Hub {
    pub(super) fn obey(&mut self, tab: TabId, request: OwnerRequest) -> Result<(), Failure> {
        match request {
            OwnerRequest::Start { plan } => self.start(plan)?,
            OwnerRequest::Players { players } => {
                let players = plan::players(&players, &self.guests)?;
                self.table()?.propose(players)?;
            }
            OwnerRequest::Rules { rules } => {
                self.send(tab, &Reply::Rules { rules: RulesView::new(rules.check()?) });
            }
            OwnerRequest::Nearby { on } => self.browse(tab, on)?,
            OwnerRequest::Games => {
                let config = self.config.clone();
                self.on_the_side(tab, move |outbox| {
                    outbox.send(&Reply::Games { games: node::saved_games(&config)? });
                    Ok(())
                });
            }
            OwnerRequest::Replay { handle } => self.replay(tab, handle),
            OwnerRequest::Settings { name, pace, bell } => {
                self.change_settings(name, pace, bell)?
            }
            OwnerRequest::Invite { on: true } => {
                self.doorway.open()?;
                self.show_guests();
            }
            OwnerRequest::Invite { on: false } => self.stop_inviting(),
            OwnerRequest::Hand { guest, player } => {
                self.guests.get(guest)?;
                self.table()?.hand(guest, player);
                self.show_table(&[]);
                self.show_guests();
            }
            OwnerRequest::Dismiss { guest } => {
                self.dismiss(guest, "Your host has taken you off the guest list.");
            }
        }
        Ok(())
    }

    fn start(&mut self, form: PlanForm) -> Result<(), Failure> {
        if self.table.is_some() {
            return Err(refusal(ErrorCode::NotNow, "A game is on. Pause or leave it first."));
        }
        let (plan, players) = form.check(&self.guests)?;
        let (sender, updates) = mpsc::unbounded_channel();
        let session = Session::start(&self.config, plan, move |update| drop(sender.send(update)));
        (self.table, self.updates) = (Some(Table::new(session, players)), updates);
        self.show_table(&[]);
        self.show_guests();
        Ok(())
    }

    fn browse(&mut self, id: TabId, on: bool) -> Result<(), Failure> {
        if on && self.nearby.is_none() {
            let tables = self.nearby_tables.clone();
            tables.send_replace(Vec::new());
            let deliver = move |found| drop(tables.send_replace(found));
            self.nearby = Some(Nearby::start(&self.config, deliver)?);
        }
        self.tabs.entry(id).and_modify(|tab| tab.browsing = on);
        self.stop_browsing_if_unwatched();
        self.show_nearby();
        Ok(())
    }

    pub(super) fn stop_browsing_if_unwatched(&mut self) {
        self.nearby.take_if(|_| !self.tabs.values().any(|tab| tab.browsing));
    }

    /// The page names a game and never a path, so it can open no file but a saved game.
    fn replay(&self, tab: TabId, handle: Option<String>) {
        let config = self.config.clone();
        let game = self.table.as_ref().and_then(|table| table.view().game());
        let current = game.map(|game| game.record.clone());
        self.on_the_side(tab, move |outbox| {
            let record = match handle {
                None => current,
                Some(handle) => {
                    let mut games = node::saved_games(&config)?.into_iter();
                    games.find(|game| game.handle == handle).map(|game| game.record)
                }
            };
            let why = "There is no such game. Choose one of the saved games.";
            let replay = node::open_replay(&record.ok_or(refusal(ErrorCode::NoSuchGame, why))?)?;
            outbox.send(&Reply::Replay { replay: &replay });
            outbox.send(&Reply::Review { review: replay.review() });
            Ok(())
        });
    }

    /// Runs slow work for one tab on another thread, so that the table goes on meanwhile.
    fn on_the_side(
        &self,
        id: TabId,
        work: impl FnOnce(&Outbox) -> Result<(), Failure> + Send + 'static,
    ) {
        let Some(outbox) = self.tabs.get(&id).map(|tab| tab.outbox.clone()) else { return };
        task::spawn_blocking(move || {
            work(&outbox).map_err(|failure| outbox.send(&Reply::Refused(failure)))
        });
    }

    fn change_settings(
        &mut self,
        name: Option<String>,
        pace: Option<Pace>,
        bell: Option<bool>,
    ) -> Result<(), Failure> {
        let name = name.as_deref().map(Name::new).transpose().map_err(bad_input)?;
        // Read afresh, to keep what a terminal has changed and to leave `--name` unsaved.
        let mut saved = node::load_settings(&self.config)?;
        for settings in [&mut saved, &mut self.settings] {
            settings.name = name.clone().or(settings.name.take());
            settings.pace = pace.unwrap_or(settings.pace);
            settings.bell = bell.unwrap_or(settings.bell);
        }
        self.show_owner(&Reply::Settings { settings: &self.settings });
        for tab in self.tabs.values().filter(|tab| matches!(tab.role, Role::Guest(_))) {
            tab.outbox.send(&Reply::Pace { pace: self.settings.pace });
        }
        node::save_settings(&self.config, &saved)
    }

    fn stop_inviting(&mut self) {
        self.doorway.close();
        self.send_away(|role| role != Role::Owner, "Your host no longer takes guests.");
        for guest in self.guests.iter().map(|guest| guest.id).collect::<Vec<_>>() {
            self.dismiss(guest, "");
        }
        self.show_guests();
    }
}
