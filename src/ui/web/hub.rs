//! The one task that holds the server's state. It knows who each tab is, and never waits for one.

use std::{collections::HashMap, pin::pin, time::Duration};

use tokio::sync::{mpsc, watch};

use super::{
    catalogue::Catalogue,
    doorway::Doorway,
    guests::{GuestId, GuestView, Guests},
    messages::{GuestRequest, Hello, Reply, Request, bad_input, refusal},
    socket::Outbox,
    table::{Table, owner_only},
    token::Token,
};
use crate::node::{Config, Nearby};
use crate::store::Settings;
use crate::view::{ErrorCode, Event, Failure, NearbyTable, Stage, Update};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TabId(pub u64);

/// What a tab's socket tells the hub.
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
    Guest(GuestId),
}

pub struct Tab {
    pub role: Role,
    pub outbox: Outbox,
    /// Whether it shows the nearby tables.
    pub browsing: bool,
}

pub struct Hub {
    pub(super) config: Config,
    pub(super) settings: Settings,
    pub(super) doorway: Doorway,
    pub(super) guests: Guests,
    pub(super) tabs: HashMap<TabId, Tab>,
    pub(super) table: Option<Table>,
    /// Each session gets a new channel, so that an old one's last words go nowhere.
    pub(super) updates: mpsc::UnboundedReceiver<Update>,
    pub(super) nearby: Option<Nearby>,
    pub(super) nearby_tables: watch::Sender<Vec<NearbyTable>>,
    token: Token,
}

impl Hub {
    pub fn new(config: Config, settings: Settings, token: Token, doorway: Doorway) -> Self {
        Self {
            config,
            settings,
            doorway,
            guests: Guests::default(),
            tabs: HashMap::new(),
            table: None,
            updates: mpsc::unbounded_channel().1,
            nearby: None,
            nearby_tables: watch::Sender::default(),
            token,
        }
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Input>, stop: impl Future<Output = ()>) {
        let (mut stop, mut nearby) = (pin!(stop), self.nearby_tables.subscribe());
        loop {
            tokio::select! {
                () = &mut stop => break,
                Some(update) = self.updates.recv() => self.updated(update),
                Ok(()) = nearby.changed() => self.show_nearby(),
                Some(input) = inbox.recv() => self.take(input),
            }
        }
        self.table = None;
        let mut open = self.tabs.len();
        self.send_away(|_| true, "Fairroll has stopped. An unfinished game is saved for later.");
        // Each socket reports back once it has written its last words.
        let written = async {
            while open > 0
                && let Some(input) = inbox.recv().await
            {
                open -= usize::from(matches!(input, Input::Closed { .. }));
            }
        };
        let _ = tokio::time::timeout(Duration::from_secs(1), written).await;
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Opened { tab, hello, outbox } => match self.role_of(&hello) {
                Some(role) => {
                    self.tabs.insert(tab, Tab { role, outbox, browsing: false });
                    self.greet(tab);
                }
                None => {
                    let message = "This address does not open the game, or no longer does. \
                        Scan the code again, or use the address that Fairroll printed.";
                    outbox.send(&Reply::Bye { message });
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
        let guest = |token: &str| self.guests.holding(token).map(Role::Guest);
        if self.token.is(&hello.token) {
            Some(Role::Owner)
        } else if self.doorway.invite().is_some_and(|invite| invite.is(&hello.token)) {
            hello.seat.as_deref().and_then(guest).or(Some(Role::Visitor))
        } else {
            guest(&hello.token)
        }
    }

    /// Tells a tab who it is, and all that it needs to draw its screen.
    fn greet(&mut self, id: TabId) {
        let Some(Tab { role, outbox, .. }) = self.tabs.get(&id) else { return };
        let (host, pace) = (self.settings.name.as_ref(), self.settings.pace);
        let (greeting, party) = match *role {
            Role::Visitor => {
                outbox.send(&Reply::Visitor { host });
                return;
            }
            Role::Owner => {
                (Reply::Owner { catalogue: Catalogue::new(), settings: &self.settings }, None)
            }
            Role::Guest(id) => {
                let Ok(guest) = self.guests.get(id) else { return };
                (Reply::Guest { host, name: &guest.name, token: &guest.token, pace }, Some(id))
            }
        };
        outbox.send(&greeting);
        outbox.send(&match &self.table {
            Some(table) => table.update_for(party, &table.history()),
            None => Reply::Idle { failure: None },
        });
        self.show_guests();
    }

    fn answer(&mut self, id: TabId, request: Option<Request>) -> Result<(), Failure> {
        let Some(role) = self.tabs.get(&id).map(|tab| tab.role) else { return Ok(()) };
        let request = request.ok_or_else(|| bad_input("That made no sense. Reload the page."))?;
        match (role, request) {
            (Role::Owner, Request::Owner(request)) => self.obey(id, request),
            (Role::Owner, Request::Intent(intent)) => self.table()?.relay(None, intent),
            (Role::Guest(guest), Request::Intent(it)) => self.table()?.relay(Some(guest), it),
            (Role::Visitor, Request::Guest(GuestRequest::Enter { name })) => self.admit(id, &name),
            (Role::Guest(guest), Request::Guest(GuestRequest::Quit)) => {
                self.dismiss(guest, "You have left. Scan the code again to come back.");
                Ok(())
            }
            // A second tap on the button that let it in.
            (Role::Guest(_), Request::Guest(GuestRequest::Enter { .. })) => Ok(()),
            _ => Err(owner_only()),
        }
    }

    pub(super) fn table(&mut self) -> Result<&mut Table, Failure> {
        self.table.as_mut().ok_or_else(|| refusal(ErrorCode::NotNow, "No game is on. Start one."))
    }

    fn admit(&mut self, id: TabId, name: &str) -> Result<(), Failure> {
        let guest = self.guests.admit(name, self.settings.name.as_ref())?;
        if let Some(table) = &mut self.table {
            table.welcome(self.guests.get(guest)?);
        }
        self.tabs.entry(id).and_modify(|tab| tab.role = Role::Guest(guest));
        self.greet(id);
        Ok(())
    }

    pub(super) fn dismiss(&mut self, guest: GuestId, message: &str) {
        self.guests.remove(guest);
        self.send_away(|role| role == Role::Guest(guest), message);
        if let Some(table) = &mut self.table {
            table.release(guest);
        }
        self.show_table(&[]);
        self.show_guests();
    }

    pub(super) fn send_away(&mut self, whom: impl Fn(Role) -> bool, message: &str) {
        for (_, tab) in self.tabs.extract_if(|_, tab| whom(tab.role)) {
            tab.outbox.send(&Reply::Bye { message });
        }
    }

    fn updated(&mut self, first: Update) {
        let Some(table) = &mut self.table else { return };
        let seated = |table: &Table| -> Vec<_> {
            self.guests.iter().map(|guest| table.places_of(Some(guest.id))).collect()
        };
        let before = seated(table);
        // All that is ready goes out as one message, so a fast table does not flood a tab.
        let ready =
            std::iter::once(first).chain(std::iter::from_fn(|| self.updates.try_recv().ok()));
        let events: Vec<_> = ready.flat_map(|update| table.absorb(update, &self.guests)).collect();
        let reseated = seated(table) != before;
        if let Stage::Closed { failure } = table.view().stage.clone() {
            self.table = None;
            // A failure can name a path on the owner's disk.
            self.show(|tab| match tab.role {
                Role::Owner => Some(Reply::Idle { failure: failure.clone() }),
                Role::Guest(_) => Some(Reply::Idle { failure: None }),
                Role::Visitor => None,
            });
            self.show_guests();
        } else {
            if reseated {
                self.show_guests();
            }
            self.show_table(&events);
        }
    }

    pub(super) fn send(&self, id: TabId, reply: &Reply) {
        if let Some(tab) = self.tabs.get(&id) {
            tab.outbox.send(reply);
        }
    }

    /// A tab that has fallen behind is let go. It connects again, and is told the present.
    fn show<'a>(&mut self, reply: impl Fn(&Tab) -> Option<Reply<'a>>) {
        self.tabs.retain(|_, tab| reply(tab).is_none_or(|reply| tab.outbox.send(&reply)));
    }

    pub(super) fn show_table(&mut self, events: &[Event]) {
        let Some(table) = self.table.take() else { return };
        self.show(|tab| match tab.role {
            Role::Owner => Some(table.update_for(None, events)),
            Role::Guest(guest) => Some(table.update_for(Some(guest), events)),
            Role::Visitor => None,
        });
        self.table = Some(table);
    }

    pub(super) fn show_owner(&self, reply: &Reply) {
        for tab in self.tabs.values().filter(|tab| tab.role == Role::Owner) {
            tab.outbox.send(reply);
        }
    }

    pub(super) fn show_guests(&self) {
        let guests = self.guests.iter().map(|guest| GuestView {
            id: guest.id,
            name: guest.name.clone(),
            present: self.tabs.values().any(|tab| tab.role == Role::Guest(guest.id)),
            player: self.table.as_ref().and_then(|table| table.places_of(Some(guest.id)).pop()),
        });
        self.show_owner(&Reply::Guests {
            addresses: self.doorway.view(),
            guests: guests.collect(),
        });
    }

    pub(super) fn show_nearby(&self) {
        for tab in self.tabs.values().filter(|tab| tab.browsing) {
            tab.outbox.send(&Reply::Nearby { tables: &self.nearby_tables.borrow() });
        }
    }
}
