//! The server's state. It knows who each tab is, and never waits for one.

use std::collections::HashMap;

use super::{
    Machine, Outbox,
    catalogue::Catalogue,
    guests::{GuestId, GuestView, Guests},
    messages::{AddressView, GuestRequest, Hello, Reply, Request},
    screen::{DraftView, NearbyView, Timing},
    shared::{Party, Seatings, SharedSession},
    token::Token,
};
use crate::base::phrase::{Argument, Phrase};
use crate::base::text::Name;
use crate::client::{Draft, Notice, Refusal, TableFlow};
use crate::store::Settings;
use crate::store::games::Config;
use crate::view::{Event, Failure, Intent, NearbyTable, Stage, Update};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TabId(pub u64);

/// What a tab's connection tells the server.
pub enum Input {
    Opened {
        tab: TabId,
        hello: Hello,
        outbox: Outbox,
    },
    /// The request is none if it could not be understood.
    Asked {
        tab: TabId,
        request: Option<Request>,
    },
    Closed {
        tab: TabId,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Owner,
    /// Holds the invitation, and has not given a name. It is shown nothing.
    Visitor,
    /// A visitor who has given this guest's name, and waits for the owner's answer.
    Claimant(GuestId),
    Guest(GuestId),
}

impl Role {
    /// Whose view of the table it gets, if it gets one.
    fn party(self) -> Option<Party> {
        match self {
            Self::Owner => Some(None),
            Self::Guest(guest) => Some(Some(guest)),
            Self::Visitor | Self::Claimant(_) => None,
        }
    }
}

pub struct Tab {
    pub role: Role,
    pub outbox: Outbox,
    /// Whether it shows the nearby tables.
    pub browsing: bool,
    /// Whether a guest's tab is out of view.
    pub hidden: bool,
    pub flow: TableFlow,
}

pub struct Server {
    pub(super) config: Config,
    pub(super) settings: Settings,
    pub(super) machine: Box<dyn Machine>,
    /// While guests are invited: what they must show, and where.
    pub(super) invitation: Option<(Token, Vec<AddressView>)>,
    pub(super) guests: Guests,
    pub(super) tabs: HashMap<TabId, Tab>,
    /// The game that the owner is setting up, or set up last.
    pub(super) draft: Option<Draft>,
    pub(super) table: Option<SharedSession>,
    seatings: Seatings,
    /// Whether the latest session left a game to come back to.
    paused: bool,
    /// The tables nearby, while a tab shows them.
    pub(super) nearby: Option<Vec<NearbyTable>>,
    token: Token,
}

impl Server {
    pub fn new(
        config: Config,
        settings: Settings,
        token: Token,
        machine: Box<dyn Machine>,
    ) -> Self {
        Self {
            config,
            settings,
            machine,
            invitation: None,
            guests: Guests::default(),
            tabs: HashMap::new(),
            draft: None,
            table: None,
            seatings: Seatings::new(),
            paused: false,
            nearby: None,
            token,
        }
    }

    /// What the owner must be told if Fairroll stops now.
    pub fn warning(&self) -> Option<Phrase> {
        concession(self.table.as_ref()?)
    }

    /// Pauses the game and says goodbye to every tab. Returns how many there were.
    pub fn stop(&mut self) -> usize {
        let words =
            Phrase::paragraph([Notice::Stopped.to_phrase()].into_iter().chain(self.warning()));
        self.table = None;
        let open = self.tabs.len();
        self.send_away(|_| true, &Notice::News(words));
        open
    }

    pub fn found(&mut self, tables: Vec<NearbyTable>) {
        if let Some(nearby) = &mut self.nearby {
            *nearby = tables;
            self.show_nearby();
        }
    }

    /// Hands the seats of sleeping phones to the stand-in, and those of waking ones back.
    pub fn follow_phones(&mut self) {
        let is_awake =
            |guest| self.tabs.values().any(|it| it.role == Role::Guest(guest) && !it.hidden);
        if let Some(table) = &mut self.table {
            table.follow_phones(is_awake, self.machine.now());
        }
    }

    pub fn take(&mut self, input: Input) {
        match input {
            Input::Opened { tab, hello, outbox } => match self.role_of(&hello) {
                Some(role) => {
                    self.tabs.insert(
                        tab,
                        Tab {
                            role,
                            outbox,
                            browsing: false,
                            hidden: false,
                            flow: TableFlow::default(),
                        },
                    );
                    self.greet(tab);
                }
                None => {
                    outbox.send(&Reply::Bye { message: Notice::StaleAddress.to_phrase() });
                }
            },
            Input::Asked { tab, request } => {
                if let Err(failure) = self.answer(tab, request) {
                    self.send(tab, &Reply::Refused(failure));
                }
            }
            Input::Closed { tab } => {
                self.tabs.remove(&tab);
                self.stop_browsing_if_unwatched();
                self.show_guests();
            }
        }
    }

    fn role_of(&self, hello: &Hello) -> Option<Role> {
        if self.token.is(&hello.token) {
            return Some(Role::Owner);
        }
        let mut tokens = [Some(&hello.token), hello.seat.as_ref()].into_iter().flatten();
        let guest = tokens.find_map(|token| self.guests.holding(token)).map(Role::Guest);
        let is_invited =
            self.invitation.as_ref().is_some_and(|(invite, _)| invite.is(&hello.token));
        guest.or(is_invited.then_some(Role::Visitor))
    }

    /// Tells a tab who it is, and all that it needs to draw its screen.
    pub(super) fn greet(&mut self, id: TabId) {
        let Some(Tab { role, outbox, flow, .. }) = self.tabs.get_mut(&id) else { return };
        let (host, pace, timing) = (self.settings.name.as_ref(), self.settings.pace, Timing::new());
        let Some(party) = role.party() else {
            outbox.send(&Reply::Visitor { host });
            return;
        };
        outbox.send(&match party.map(|id| self.guests.get(id)) {
            None => Reply::Owner { catalogue: Catalogue::new(), timing, settings: &self.settings },
            Some(Ok(it)) => Reply::Guest { host, name: &it.name, token: &it.token, pace, timing },
            Some(Err(_)) => return,
        });
        let mut is_back = false;
        outbox.send(&match &mut self.table {
            Some(table) => {
                is_back = party.is_some_and(|guest| table.cover(guest, false));
                table.update_for(party, flow, &table.history(), &self.guests)
            }
            None => Reply::Idle { failure: None, paused: self.paused, warning: None },
        });
        if is_back {
            self.show_table(&[]);
        }
        self.show_draft();
        self.show_guests();
    }

    fn answer(&mut self, id: TabId, request: Option<Request>) -> Result<(), Failure> {
        let Some(role) = self.tabs.get(&id).map(|tab| tab.role) else { return Ok(()) };
        match (role, request.ok_or(Refusal::Nonsense)?) {
            (Role::Owner, Request::Owner(request)) => self.obey(id, request),
            (Role::Owner | Role::Guest(_), Request::Intent(it)) => Ok(self.relay(id, it)?),
            (Role::Guest(guest), Request::Guest(GuestRequest::Quit)) => {
                self.dismiss(guest, &Notice::GuestLeft);
                Ok(())
            }
            (_, Request::Guest(GuestRequest::Hidden { on })) => {
                self.tabs.entry(id).and_modify(|tab| tab.hidden = on);
                Ok(())
            }
            // A second tap on the button that let it in.
            (Role::Guest(_), Request::Guest(GuestRequest::Enter { .. })) => Ok(()),
            (Role::Visitor | Role::Claimant(_), Request::Guest(GuestRequest::Enter { name })) => {
                self.admit(id, Name::new(&name).map_err(Refusal::from)?)
            }
            _ => Err(Refusal::OwnerOnly.into()),
        }
    }

    pub(super) fn relay(&mut self, id: TabId, intent: Intent) -> Result<(), Refusal> {
        let table = self.table.as_mut().ok_or(Refusal::NoGame)?;
        let Some(tab) = self.tabs.get_mut(&id) else { return Ok(()) };
        let speaker =
            match tab.role {
                Role::Guest(guest) => self.guests.get(guest)?.name.clone(),
                _ => self.settings.name.clone().unwrap_or_else(|| {
                    Name::lossy(&tab.outbox.language.say(phrase!("term-unnamed")))
                }),
            };
        let is_chat = matches!(intent, Intent::Chat { .. });
        let is_resignation = matches!(intent, Intent::Resign { .. });
        let line = table.relay(&mut tab.flow, intent, &speaker, self.machine.now())?;
        if is_chat {
            tab.outbox.send(&Reply::Said);
        }
        // A resignation can wait long for the others, and its tab is told so meanwhile.
        if line.is_some() || is_resignation {
            self.show_table(line.as_slice());
        }
        Ok(())
    }

    pub(super) fn table(&mut self) -> Result<&mut SharedSession, Refusal> {
        self.table.as_mut().ok_or(Refusal::NoGame)
    }

    fn admit(&mut self, id: TabId, name: Name) -> Result<(), Failure> {
        if let Some(guest) = self.guests.named(name.as_str()) {
            // The owner is asked about one phone at a time: the latest.
            self.drop_claim(guest);
            self.tabs.entry(id).and_modify(|tab| tab.role = Role::Claimant(guest));
            self.show_guests();
        }
        let guest = self.guests.admit(name, self.machine.draw_token()?)?;
        let newcomer = self.guests.get(guest)?;
        if let Some(table) = &mut self.table {
            table.welcome([newcomer]);
        }
        if let Some(draft) = self.draft.as_mut().filter(|draft| !draft.is_change) {
            // A guest for whom there is no chair watches.
            let _ = draft.seat_guest(guest.0, &newcomer.name);
        }
        // The other screens now have someone to chat with.
        self.show_table(&[]);
        self.tabs.entry(id).and_modify(|tab| tab.role = Role::Guest(guest));
        self.greet(id);
        Ok(())
    }

    pub(super) fn tab_of(&self, role: Role) -> Option<TabId> {
        self.tabs.iter().find(|(_, tab)| tab.role == role).map(|(&id, _)| id)
    }

    pub(super) fn drop_claim(&mut self, guest: GuestId) {
        for tab in self.tabs.values_mut().filter(|tab| tab.role == Role::Claimant(guest)) {
            tab.role = Role::Visitor;
        }
    }

    pub(super) fn dismiss(&mut self, guest: GuestId, farewell: &Notice) {
        self.guests.remove(guest);
        self.drop_claim(guest);
        self.send_away(|role| role == Role::Guest(guest), farewell);
        if let Some(table) = &mut self.table {
            table.release(guest);
        }
        if let Some(draft) = &mut self.draft {
            draft.unseat_guest(guest.0);
        }
        self.stop_listening_if_alone();
        self.show_table(&[]);
        self.show_draft();
        self.show_guests();
    }

    pub(super) fn stop_listening_if_alone(&mut self) {
        if self.guests.iter().next().is_none() && self.invitation.is_none() {
            self.machine.close_to_guests();
        }
    }

    pub(super) fn send_away(&mut self, whom: impl Fn(Role) -> bool, farewell: &Notice) {
        for (_, tab) in self.tabs.extract_if(|_, tab| whom(tab.role)) {
            tab.outbox.send(&Reply::Bye { message: farewell.to_phrase() });
        }
    }

    /// All of them go out as one message, so that a fast table does not flood a tab.
    pub fn updated(&mut self, updates: Vec<Update>) {
        let Some(table) = &mut self.table else { return };
        let seated = |table: &SharedSession| -> Vec<_> {
            let guests = self.guests.iter().map(|guest| Some(guest.id));
            guests.chain([None]).map(|party| table.places_of(party)).collect()
        };
        let before = seated(table);
        let was_connecting = matches!(table.view().stage, Stage::Connecting { .. });
        let mut events = Vec::new();
        for update in updates {
            if let Stage::Closed { failure } = &update.view.stage {
                return self.closed(failure.as_ref());
            }
            events.extend(table.absorb(update, &self.guests, &self.seatings));
        }
        // Nobody is asked who comes along to another's table, so the guests who are here do.
        if was_connecting && matches!(&table.view().stage, Stage::Lobby(lobby) if !lobby.opener) {
            let is_here = |id| self.tabs.values().any(|tab| tab.role == Role::Guest(id));
            table.welcome(self.guests.iter().filter(|guest| is_here(guest.id)));
        }
        if seated(table) != before {
            self.show_guests();
        }
        self.show_table(&events);
    }

    fn closed(&mut self, failure: Option<&Failure>) {
        let Some(table) = self.table.take() else { return };
        self.paused = table.parting().is_some();
        self.seatings.extend(table.seatings());
        let warning = concession(&table);
        self.tabs.retain(|_, tab| {
            tab.flow = TableFlow::default();
            let Some(party) = tab.role.party() else { return true };
            // A failure can name a path on the owner's disk.
            let failure = if party.is_none() { failure.cloned() } else { None };
            let warning = warning.clone().filter(|_| party.is_none());
            tab.outbox.send(&Reply::Idle { failure, paused: self.paused, warning })
        });
        self.show_guests();
    }

    pub(super) fn send(&self, id: TabId, reply: &Reply) {
        if let Some(tab) = self.tabs.get(&id) {
            tab.outbox.send(reply);
        }
    }

    /// A tab that has fallen behind is let go. It connects again, and is told the present.
    pub(super) fn show_table(&mut self, events: &[Event]) {
        let Some(table) = &self.table else { return };
        self.tabs.retain(|_, Tab { role, outbox, flow, .. }| {
            let update = role.party().map(|it| table.update_for(it, flow, events, &self.guests));
            update.is_none_or(|update| outbox.send(&update))
        });
    }

    pub(super) fn show_owner(&self, reply: &Reply) {
        for tab in self.tabs.values().filter(|tab| tab.role == Role::Owner) {
            tab.outbox.send(reply);
        }
    }

    pub(super) fn show_draft(&self) {
        if let Some(draft) = &self.draft {
            let is_open = self.table.as_ref().is_some_and(|it| it.view().invitation.is_some());
            self.show_owner(&Reply::Draft { draft: DraftView::new(draft, is_open) });
        }
    }

    pub(super) fn show_guests(&self) {
        let guests = self.guests.iter().map(|guest| GuestView {
            id: guest.id,
            name: guest.name.clone(),
            present: self.tab_of(Role::Guest(guest.id)).is_some(),
            player: self.table.as_ref().and_then(|table| table.places_of(Some(guest.id)).pop()),
            likely_player: self
                .table
                .as_ref()
                .and_then(|table| table.likely_player(guest, self.settings.name.as_ref())),
            claimed: self.tab_of(Role::Claimant(guest.id)).is_some(),
        });
        let addresses = self.invitation.iter().flat_map(|(_, it)| it.clone()).collect();
        // The guests who are here would take part in the last game, if it were played again.
        self.show_last_game();
        self.show_owner(&Reply::Guests { addresses, guests: guests.collect() });
    }

    pub(super) fn show_nearby(&self) {
        let tables = self.nearby.iter().flatten().map(NearbyView::new).collect();
        let reply = Reply::Nearby { tables };
        for tab in self.tabs.values().filter(|tab| tab.browsing) {
            tab.outbox.send(&reply);
        }
    }
}

fn concession(table: &SharedSession) -> Option<Phrase> {
    (table.parting() == Some(Notice::GameConceded)).then(|| phrase!("notice-others-may-finish"))
}
