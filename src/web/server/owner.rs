//! What the server does for the owner alone: games, settings and the guest list.

use super::{
    guests::GuestId,
    messages::{AddressView, OwnerRequest, Reply},
    plan,
    screen::default_name,
    server::{Role, Server, TabId},
    shared::{Player, SharedSession},
};
use crate::base::text::Name;
use crate::client::{Action, ChairKind, Draft, Edit, Notice, Refusal, plans};
use crate::game::Game;
use crate::session::Plan;
use crate::store::Settings;
use crate::store::games;
use crate::view::{Failure, Intent, RulesView};

impl Server {
    pub(super) fn obey(&mut self, tab: TabId, request: OwnerRequest) -> Result<(), Failure> {
        match request {
            OwnerRequest::Start { plan } => {
                let (plan, players) = plan.check(&self.guests)?;
                self.start(plan, players)?;
            }
            OwnerRequest::NewDraft { game, table } => self.new_draft(game, table),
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
            OwnerRequest::SaveRules { name } => self.change_sets(tab, Some(name))?,
            OwnerRequest::ForgetRules => self.change_sets(tab, None)?,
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
            OwnerRequest::Games { search } => self.list_games(tab, search),
            OwnerRequest::Delete { handle, search } => self.delete_game(tab, handle, search),
            OwnerRequest::Standings => self.standings(tab),
            OwnerRequest::Proof { handle } => self.prove(tab, handle),
            OwnerRequest::Replay { handle } => self.replay(tab, handle),
            OwnerRequest::Settings { name, pace, bell, auto_roll } => {
                let name = name.as_deref().map(Name::new).transpose().map_err(Refusal::from)?;
                self.change_settings(|settings| {
                    settings.name = name.clone().or(settings.name.take());
                    settings.pace = pace.unwrap_or(settings.pace);
                    settings.bell = bell.unwrap_or(settings.bell);
                    settings.auto_roll = auto_roll.unwrap_or(settings.auto_roll);
                })?;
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
                let is_away = self.tab_of(Role::Guest(guest)).is_none();
                self.table()?.cover(guest, is_away);
                self.show_table(&[]);
                self.show_guests();
            }
            OwnerRequest::Move { guest, allow } => self.move_guest(guest, allow)?,
            OwnerRequest::Dismiss { guest } => self.dismiss(guest, &Notice::GuestRemoved),
        }
        Ok(())
    }

    /// It is as it was last time, and the guests who are here sit down.
    fn new_draft(&mut self, game: Game, is_table: bool) {
        let name = self.settings.name.as_ref().map_or("", Name::as_str);
        let others = if is_table { ChairKind::Open } else { ChairKind::Bot };
        let mut draft = Draft::after(self.settings.last.as_ref(), game, name, others);
        for guest in self.guests.iter().filter(|it| self.tab_of(Role::Guest(it.id)).is_some()) {
            let _ = draft.seat_guest(guest.id.0, &guest.name);
        }
        self.open_draft(draft);
    }

    fn open_draft(&mut self, mut draft: Draft) {
        draft.offer_sets(&self.settings.rule_sets);
        self.draft = Some(draft);
        self.show_draft();
    }

    /// Saves the draft's rules under a name, or with none forgets the set that it has picked.
    fn change_sets(&mut self, tab: TabId, name: Option<String>) -> Result<(), Failure> {
        let draft = self.draft.as_mut().ok_or(Refusal::Nonsense)?;
        self.settings.rule_sets = games::change_rule_sets(&self.config, |sets| match &name {
            Some(name) => sets.save(name, draft.rules),
            None => sets.forget(draft.rules.game(), &draft.preset),
        })?;
        let message = match &name {
            Some(name) => phrase!("sets-saved", name, title = draft.rules.title()),
            None => phrase!("sets-forgotten", name = draft.preset),
        };
        draft.offer_sets(&self.settings.rule_sets);
        if let Some(name) = name {
            draft.edit(Edit::Preset(name))?;
        }
        self.show_draft();
        self.send(tab, &Reply::Done { message });
        Ok(())
    }

    fn edit(&mut self, edits: Vec<Edit>) -> Result<(), Refusal> {
        let draft = self.draft.as_mut().ok_or(Refusal::Nonsense)?;
        edits.into_iter().try_for_each(|edit| draft.edit(edit))
    }

    fn start_draft(&mut self, tab: TabId) -> Result<(), Failure> {
        let draft = self.draft.clone().ok_or(Refusal::Nonsense)?;
        if draft.is_change {
            self.relay(tab, Intent::Change(draft.next_game()))?;
            self.send(tab, &Reply::Changed);
            return Ok(());
        }
        // Those who have typed no name get one in the language of their screen.
        let language = self.tabs.get(&tab).map(|tab| tab.outbox.language).unwrap_or_default();
        let mut named = draft.clone();
        for (at, chair) in draft.chairs.iter().enumerate() {
            if chair.name.trim().is_empty() {
                named.edit(Edit::Name(at, language.say(default_name(at))))?;
            }
        }
        let seats = named.players()?.into_iter().zip(&draft.chairs);
        let players = seats.map(|(name, chair)| Player::new(name, chair.guest.map(GuestId)));
        self.start(plans::of_draft(&named)?, players.collect())?;
        // The first name that is typed at this screen is remembered.
        let first = &draft.chairs[0];
        let is_new = self.settings.name.is_none() && first.kind == ChairKind::Person;
        let name = if is_new { Name::new(&first.name).ok() } else { None };
        self.change_settings(|settings| {
            settings.name = settings.name.take().or(name.clone());
            settings.last = Some(draft.saved_setup());
        })
    }

    fn move_guest(&mut self, guest: GuestId, allow: bool) -> Result<(), Failure> {
        let Some(id) = self.tab_of(Role::Claimant(guest)) else { return Ok(()) };
        self.drop_claim(guest);
        if allow {
            self.guests.renew(guest, self.machine.draw_token()?)?;
            self.send_away(|role| role == Role::Guest(guest), &Notice::GuestMoved);
            self.tabs.entry(id).and_modify(|tab| tab.role = Role::Guest(guest));
            self.greet(id);
        } else {
            self.send(id, &Reply::Refused(Refusal::MoveDeclined.into()));
            self.show_guests();
        }
        Ok(())
    }

    fn start(&mut self, plan: Plan, players: Vec<Player>) -> Result<(), Refusal> {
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

    fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Failure> {
        // Read afresh, to keep what a terminal has changed and to leave `--name` unsaved.
        let mut saved = games::load_settings(&self.config)?;
        change(&mut saved);
        change(&mut self.settings);
        self.show_owner(&Reply::Settings { settings: &self.settings });
        for tab in self.tabs.values().filter(|tab| matches!(tab.role, Role::Guest(_))) {
            tab.outbox.send(&Reply::Pace { pace: self.settings.pace });
        }
        games::save_settings(&self.config, &saved)
    }

    /// Invites guests, and says where they can come in. The token is new each time that inviting begins.
    pub fn invite(&mut self) -> Result<&[AddressView], Failure> {
        let token = match &self.invitation {
            Some((token, _)) => token.clone(),
            None => self.machine.draw_token()?,
        };
        let addresses = self.machine.open_to_guests(&token)?;
        Ok(&self.invitation.insert((token, addresses)).1)
    }

    /// Guests who are in can still reconnect.
    fn stop_inviting(&mut self) {
        self.invitation = None;
        let is_outside = |role| matches!(role, Role::Visitor | Role::Claimant(_));
        self.send_away(is_outside, &Notice::NoNewGuests);
        self.stop_listening_if_alone();
        self.show_guests();
    }
}
