//! What the server does for the owner alone: it answers each request, and keeps the settings.

use super::saved::WantedGames;
use super::{
    messages::{OwnerRequest, Reply},
    plan,
    seating::LocalPlayer,
    shared::SharedSession,
    state::{Server, TabId, TabRole},
};
use crate::base::text::Name;
use crate::client::{Action, Chair, ChairKind, Draft, Edit, Notice, Refusal};
use crate::gateway::Relay;
use crate::session::Plan;
use crate::store::Settings;
use crate::store::games;
use crate::view::{ErrorCode, Failure, RulesView, qr};

impl Server {
    pub(super) fn obey(&mut self, tab: TabId, request: OwnerRequest) -> Result<(), Failure> {
        match request {
            OwnerRequest::Start { plan } => {
                let (plan, players) = plan.check(&self.guests)?;
                self.start(plan, players)?;
            }
            OwnerRequest::NewDraft { game, table } => self.new_draft(game, table),
            OwnerRequest::LastDraft => self.open_last_draft()?,
            OwnerRequest::ChangeGame => {
                let flow = &self.tabs.get(&tab).ok_or(Refusal::Nonsense)?.flow;
                flow.check(Action::ChangeGame)?;
                self.open_draft(Draft::of_lobby(flow.next_lobby()?));
            }
            OwnerRequest::Edit { edits, start } => {
                let edited = self.edit(edits);
                self.show_draft();
                edited?;
                if start {
                    self.start_draft(tab)?;
                }
            }
            OwnerRequest::SaveRules { name, replace } => self.save_rules(tab, &name, replace)?,
            OwnerRequest::ForgetRules => self.forget_rules(tab)?,
            OwnerRequest::Seat { guest } => {
                let draft = self.draft.as_mut().ok_or(Refusal::Nonsense)?;
                draft.seat_guest(guest.0, &self.guests.get(guest)?.name)?;
                self.show_draft();
            }
            OwnerRequest::Players { players } => {
                let players = plan::players(&players, &self.guests)?;
                self.table()?.propose(players)?;
            }
            OwnerRequest::Rules { rules } => {
                self.send(tab, &Reply::Rules { rules: RulesView::new(rules.check()?) });
            }
            OwnerRequest::Nearby { on } => self.browse(tab, on)?,
            OwnerRequest::Games { search, most } => {
                self.list_games(tab, WantedGames { search, most })
            }
            OwnerRequest::Delete { handle, search, most } => {
                self.delete_game(tab, handle, WantedGames { search, most })
            }
            OwnerRequest::Standings => self.standings(tab),
            OwnerRequest::Practise { now } => self.practise(tab, now),
            OwnerRequest::Practised { id, is_right, now } => {
                self.note_answer(tab, id, is_right, now)
            }
            OwnerRequest::Proof { handle } => self.prove(tab, handle),
            OwnerRequest::Replay { handle } => self.replay(tab, handle),
            OwnerRequest::Review => self.review(tab),
            OwnerRequest::Chances { from, count } => self.chances(tab, from, count),
            OwnerRequest::Settings { name, pace, bell, auto_roll, take_back } => {
                let take_back =
                    take_back.filter(|seconds| Settings::TAKE_BACK_SECONDS.contains(seconds));
                if let Some(name) = name {
                    self.rename(Name::new(&name).map_err(Refusal::from)?)?;
                }
                self.change_settings(|settings| {
                    settings.pace = pace.unwrap_or(settings.pace);
                    settings.bell = bell.unwrap_or(settings.bell);
                    settings.auto_roll = auto_roll.unwrap_or(settings.auto_roll);
                    settings.take_back = take_back.unwrap_or(settings.take_back);
                })?;
            }
            OwnerRequest::Relay { word } => self.set_relay(tab, word.as_deref())?,
            OwnerRequest::Qr => {
                let invitation = self.table()?.view().invitation.clone();
                if let Some(link) = invitation.and_then(|invitation| invitation.link) {
                    self.send(tab, &Reply::Qr { rows: qr::rows(&link), link });
                }
            }
            OwnerRequest::Invite { on: true } => {
                self.invite()?;
                self.show_guests();
            }
            OwnerRequest::Invite { on: false } => self.stop_inviting(),
            OwnerRequest::Hand { guest, player } => {
                self.guests.get(guest)?;
                self.table()?.hand(guest, player);
                self.show_table(&[]);
                self.show_guests();
            }
            OwnerRequest::Cover { guest } => {
                let is_away = self.tab_of(TabRole::Guest(guest)).is_none();
                self.table()?.cover(guest, is_away);
                self.show_table(&[]);
                self.show_guests();
            }
            OwnerRequest::Move { guest, allow } => self.move_guest(guest, allow)?,
            OwnerRequest::Dismiss { guest } => self.dismiss(guest, &Notice::GuestRemoved),
        }
        Ok(())
    }

    pub(super) fn start(&mut self, plan: Plan, players: Vec<LocalPlayer>) -> Result<(), Refusal> {
        if self.table.is_some() {
            return Err(Refusal::GameIsOn);
        }
        self.table = Some(SharedSession::new(self.machine.start(&self.config, plan), players));
        self.show_table(&[]);
        self.show_guests();
        Ok(())
    }

    fn browse(&mut self, id: TabId, on: bool) -> Result<(), Failure> {
        if on && self.nearby.is_none() {
            self.machine.browse(&self.config, true)?;
            self.nearby = Some(Vec::new());
        }
        self.tabs.entry(id).and_modify(|tab| tab.browsing = on);
        self.stop_browsing_if_unwatched();
        self.show_nearby();
        Ok(())
    }

    pub(super) fn stop_browsing_if_unwatched(&mut self) {
        if self.nearby.take_if(|_| !self.tabs.values().any(|tab| tab.browsing)).is_some() {
            let _ = self.machine.browse(&self.config, false);
        }
    }

    fn set_relay(&mut self, tab: TabId, word: Option<&str>) -> Result<(), Failure> {
        let relay = word.map(str::parse::<Relay>).transpose();
        let relay =
            relay.map_err(|_| Failure::new(ErrorCode::BadInput, phrase!("relay-bad-link")))?;
        if let Some(relay) = &relay {
            let address = relay.link.addresses[0].ip().to_string();
            self.send(tab, &Reply::Done { message: phrase!("relay-named", address) });
        }
        self.config.moves_saved_games = relay.is_some();
        self.config.relay.clone_from(&relay);
        self.change_settings(|settings| settings.relay.clone_from(&relay))
    }

    fn rename(&mut self, name: Name) -> Result<(), Failure> {
        let old_name = self.settings.name.as_ref().map_or("", Name::as_str);
        if let Some(draft) = &mut self.draft {
            let is_own = |chair: &Chair| chair.kind == ChairKind::Person && chair.name == old_name;
            if let Some(at) = draft.chairs.iter().position(is_own) {
                draft.edit(Edit::Name(at, name.to_string()))?;
                self.show_draft();
            }
        }
        // From now on the saved name holds, even if this run began with `--name`.
        self.config.name = None;
        self.change_settings(|settings| settings.rename(name.clone()))
    }

    /// The change is made twice: to the file, which another window may have changed, and to the
    /// settings of this run, which hold even if the file can't be written.
    pub(super) fn change_settings(
        &mut self,
        change: impl Fn(&mut Settings),
    ) -> Result<(), Failure> {
        change(&mut self.settings);
        let saved = games::change_settings(&self.config, change);
        self.show_owner(&Reply::Settings { settings: &self.settings });
        self.show_last_game();
        for tab in self.tabs.values().filter(|tab| matches!(tab.role, TabRole::Guest(_))) {
            tab.outbox.send(&Reply::Pace { pace: self.settings.pace });
        }
        saved
    }
}
