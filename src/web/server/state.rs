//! The server's state. It knows who each tab is, and never waits for one.

use std::{collections::HashMap, net::IpAddr, time::Duration};

use super::saved::Viewed;
use super::{
    Machine, TabSender,
    catalogue::Catalogue,
    guests::{GuestId, Guests},
    messages::{AddressView, GuestRequest, Hello, Reply, TabRequest},
    screen::Timing,
    shared::{Seatings, SharedSession, TabUser},
    token::AccessToken,
};
use crate::base::limits::PAGE_BEAT;
use crate::base::phrase::{Argument, Phrase};
use crate::base::text::Name;
use crate::client::{Draft, Notice, Refusal, TableFlow};
use crate::store::Settings;
use crate::store::games::Config;
use crate::view::{Failure, Intent, NearbyTable, Stage, Update};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TabId(pub u64);

/// What a tab's connection tells the server.
pub enum TabEvent {
    Opened {
        tab: TabId,
        hello: Hello,
        from: IpAddr,
        outbox: TabSender,
    },
    /// It has answered a ping.
    Heard {
        tab: TabId,
    },
    /// The request is none if it could not be understood.
    Asked {
        tab: TabId,
        request: Option<TabRequest>,
    },
    Closed {
        tab: TabId,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TabRole {
    Owner,
    /// Holds the invitation, and has not given a name. It is shown nothing.
    Visitor,
    /// A visitor who has given this guest's name, or its token from another address, and waits for the owner's answer.
    Claimant(GuestId),
    Guest(GuestId),
}

impl TabRole {
    /// Whose view of the table it gets, if it gets one.
    pub fn user(self) -> Option<TabUser> {
        match self {
            Self::Owner => Some(None),
            Self::Guest(guest) => Some(Some(guest)),
            Self::Visitor | Self::Claimant(_) => None,
        }
    }
}

pub struct Tab {
    pub role: TabRole,
    pub from: IpAddr,
    pub outbox: TabSender,
    pub heard_at: Duration,
    /// Whether it shows the nearby tables.
    pub browsing: bool,
    /// Whether a guest's tab is out of view.
    pub hidden: bool,
    pub flow: TableFlow,
    pub viewed: Viewed,
}

impl Tab {
    /// A phone whose network has died says nothing, and so counts as one that has gone to sleep.
    fn is_awake(&self, now: Duration) -> bool {
        !self.hidden && now < self.heard_at + PAGE_BEAT * 2
    }
}

pub(super) struct GuestInvitation {
    /// What a phone must show.
    pub token: AccessToken,
    pub addresses: Vec<AddressView>,
}

pub struct Server {
    pub(super) config: Config,
    pub(super) settings: Settings,
    pub(super) machine: Box<dyn Machine>,
    /// There is one while guests are invited.
    pub(super) invitation: Option<GuestInvitation>,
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
    token: AccessToken,
}

impl Server {
    pub fn new(
        config: Config,
        settings: Settings,
        token: AccessToken,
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
        let now = self.machine.now();
        let is_awake = |guest| {
            self.tabs.values().any(|tab| tab.role == TabRole::Guest(guest) && tab.is_awake(now))
        };
        if let Some(table) = &mut self.table {
            table.follow_phones(is_awake, now);
        }
    }

    pub fn take(&mut self, input: TabEvent) {
        match input {
            TabEvent::Opened { tab, hello, from, outbox } => self.open(tab, &hello, from, outbox),
            TabEvent::Heard { tab } => {
                self.tabs.entry(tab).and_modify(|tab| tab.heard_at = self.machine.now());
            }
            TabEvent::Asked { tab, request } => {
                if let Err(failure) = self.answer(tab, request) {
                    self.send(tab, &Reply::Refused(failure));
                }
            }
            TabEvent::Closed { tab } => {
                self.tabs.remove(&tab);
                self.stop_browsing_if_unwatched();
                self.show_guests();
            }
        }
    }

    fn open(&mut self, id: TabId, hello: &Hello, from: IpAddr, outbox: TabSender) {
        let Some(role) = self.role_of(hello, from) else {
            outbox.send(&Reply::Bye { message: Notice::StaleAddress.to_phrase() });
            return;
        };
        if let TabRole::Claimant(guest) = role {
            self.drop_claim(guest);
        }
        let heard_at = self.machine.now();
        let flow = TableFlow::default();
        self.tabs.insert(
            id,
            Tab {
                role,
                from,
                outbox,
                heard_at,
                browsing: false,
                hidden: false,
                flow,
                viewed: Viewed::default(),
            },
        );
        self.greet(id);
        if let TabRole::Claimant(_) = role {
            self.send(id, &Reply::Refused(Refusal::NewAddress.into()));
            self.show_guests();
        }
    }

    fn role_of(&self, hello: &Hello, from: IpAddr) -> Option<TabRole> {
        if self.token.is(&hello.token) {
            return Some(TabRole::Owner);
        }
        let mut tokens = [Some(&hello.token), hello.seat.as_ref()].into_iter().flatten();
        // Anyone on an open Wi-Fi can read a token, so it holds only at the address that it was given to.
        let guest = tokens.find_map(|token| self.guests.holding(token)).map(|guest| {
            if guest.address == from {
                TabRole::Guest(guest.id)
            } else {
                TabRole::Claimant(guest.id)
            }
        });
        let is_invited =
            self.invitation.as_ref().is_some_and(|invitation| invitation.token.is(&hello.token));
        guest.or(is_invited.then_some(TabRole::Visitor))
    }

    /// Tells a tab who it is, and all that it needs to draw its screen.
    pub(super) fn greet(&mut self, id: TabId) {
        let Some(Tab { role, outbox, flow, .. }) = self.tabs.get_mut(&id) else { return };
        let host = self.settings.name.as_ref();
        let pace = self.settings.pace;
        let timing = Timing::new();
        let Some(user) = role.user() else {
            outbox.send(&Reply::Visitor { host });
            return;
        };
        outbox.send(&match user.map(|id| self.guests.get(id)) {
            None => Reply::Owner { catalogue: Catalogue::new(), timing, settings: &self.settings },
            Some(Ok(guest)) => {
                Reply::Guest { host, name: &guest.name, token: &guest.token, pace, timing }
            }
            Some(Err(_)) => return,
        });
        let mut is_back = false;
        outbox.send(&match &mut self.table {
            Some(table) => {
                is_back = user.is_some_and(|guest| table.cover(guest, false));
                table.update_for(user, flow, &table.history(), &self.guests)
            }
            None => Reply::Idle { failure: None, paused: self.paused, warning: None },
        });
        if is_back {
            self.show_table(&[]);
        }
        self.show_draft();
        self.show_guests();
    }

    fn answer(&mut self, id: TabId, request: Option<TabRequest>) -> Result<(), Failure> {
        let Some(role) = self.tabs.get(&id).map(|tab| tab.role) else { return Ok(()) };
        match (role, request.ok_or(Refusal::Nonsense)?) {
            (TabRole::Owner, TabRequest::Owner(request)) => self.obey(id, request),
            (TabRole::Guest(guest), TabRequest::Intent(Intent::Sit { .. })) => {
                Ok(self.seat_guest(id, guest)?)
            }
            (TabRole::Owner | TabRole::Guest(_), TabRequest::Intent(intent)) => {
                Ok(self.relay(id, intent)?)
            }
            (TabRole::Guest(guest), TabRequest::Guest(GuestRequest::Quit)) => {
                self.dismiss(guest, &Notice::GuestLeft);
                Ok(())
            }
            (_, TabRequest::Guest(GuestRequest::Hidden { on })) => {
                self.tabs.entry(id).and_modify(|tab| tab.hidden = on);
                Ok(())
            }
            // A second tap on the button that let it in.
            (TabRole::Guest(_), TabRequest::Guest(GuestRequest::Enter { .. })) => Ok(()),
            (
                TabRole::Visitor | TabRole::Claimant(_),
                TabRequest::Guest(GuestRequest::Enter { name }),
            ) => self.admit(id, Name::new(&name).map_err(Refusal::from)?),
            _ => Err(Refusal::OwnerOnly.into()),
        }
    }

    pub(super) fn relay(&mut self, id: TabId, intent: Intent) -> Result<(), Refusal> {
        let table = self.table.as_mut().ok_or(Refusal::NoGame)?;
        let Some(tab) = self.tabs.get_mut(&id) else { return Ok(()) };
        let speaker =
            match tab.role {
                TabRole::Guest(guest) => self.guests.get(guest)?.name.clone(),
                _ => self.settings.name.clone().unwrap_or_else(|| {
                    Name::lossy(&tab.outbox.language.say(phrase!("name-default")))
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

    pub(super) fn tab_of(&self, role: TabRole) -> Option<TabId> {
        self.tabs.iter().find(|(_, tab)| tab.role == role).map(|(&id, _)| id)
    }

    pub(super) fn send_away(&mut self, whom: impl Fn(TabRole) -> bool, farewell: &Notice) {
        for (_, tab) in self.tabs.extract_if(|_, tab| whom(tab.role)) {
            tab.outbox.send(&Reply::Bye { message: farewell.to_phrase() });
        }
    }

    /// All of them go out as one message, so that a fast table does not flood a tab.
    pub fn updated(&mut self, updates: Vec<Update>) {
        let Some(table) = &mut self.table else { return };
        let seated = |table: &SharedSession| -> Vec<_> {
            let guests = self.guests.iter().map(|guest| Some(guest.id));
            guests.chain([None]).map(|user| table.places_of(user)).collect()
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
            let is_here = |id| self.tabs.values().any(|tab| tab.role == TabRole::Guest(id));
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
            let Some(user) = tab.role.user() else { return true };
            // A failure can name a path on the owner's disk.
            let failure = if user.is_none() { failure.cloned() } else { None };
            let warning = warning.clone().filter(|_| user.is_none());
            tab.outbox.send(&Reply::Idle { failure, paused: self.paused, warning })
        });
        self.show_guests();
    }
}

fn concession(table: &SharedSession) -> Option<Phrase> {
    (table.parting() == Some(Notice::GameConceded)).then(|| phrase!("notice-others-may-finish"))
}
