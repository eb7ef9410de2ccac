//! A session in a browser: how it begins, and the platform that the driver runs it on.

use std::{path::Path, sync::Arc, time::Duration};

use serde_json::json;

use super::{WorkerEvent, connection::GatewayConnection, link::TableLink, random};
use crate::base::limits::MAX_ROLLS;
use crate::base::text::Name;
use crate::base::wasm;
use crate::driver::{self, Platform, Transport, UpdateFilter};
use crate::gateway::{Code, Refused, Room, Uplink};
use crate::protocol::dice::Hash;
use crate::protocol::log::{Identity, Key, PROTOCOL, Terms};
use crate::session::{Destination, Input, Options, Plan, RelayState, Session, Start, Write};
use crate::store::games::resume::{self, Opened};
use crate::store::games::{self, Config, records::Records};
use crate::store::{self, Folder, Pending};
use crate::view::saved::Note;
use crate::view::{ErrorCode, Event, Failure, GameView, Intent, Stage, Update};

pub struct BrowserSession {
    config: Config,
    plan: Plan,
    identity: Identity,
    connection: Option<GatewayConnection>,
    /// Who answers at the link. It is asked only if a saved game could be with them.
    gateway: Option<Key>,
    /// Whether [`Self::prepare`] is due, and no job has been queued for it.
    needs_preparing: bool,
    /// There is none until the saved games have been read and the table has let this browser in.
    session: Option<Session>,
    records: Records,
    /// Whether the session's last write is made, and only its commit is to be tried again.
    is_uncommitted: bool,
    filter: UpdateFilter,
    /// What the page has yet to be shown.
    updates: Vec<Update>,
    is_closed: bool,
    /// The time of the latest [`Self::settle`].
    now: Duration,
}

/// What a plan comes to, given the saved games.
enum PreparedPlan {
    Begin(Start),
    /// Open a table at this link.
    Open(Start, TableLink),
    /// `url` is the link to the gateway, which only a game with others needs.
    Resume {
        seat: Box<Opened>,
        url: Option<String>,
    },
    /// Connect as a newcomer. The session begins once the gateway has let this browser in.
    Connect(Destination),
    /// Find out who the gateway is, since an unfinished game may be with it.
    Identify(Destination),
}

impl BrowserSession {
    pub fn new(config: Config, plan: Plan, identity: Identity) -> Self {
        let mut table = Self {
            config,
            plan,
            identity,
            connection: None,
            gateway: None,
            needs_preparing: true,
            session: None,
            records: Records::default(),
            is_uncommitted: false,
            filter: UpdateFilter::default(),
            is_closed: false,
            now: Duration::ZERO,
            updates: Vec::new(),
        };
        if matches!(table.plan, Plan::Join(..) | Plan::Watch(_)) {
            table.show_stage(Stage::Connecting { doing: phrase!("doing-looking") });
        }
        table
    }

    pub fn take_need_to_prepare(&mut self) -> bool {
        std::mem::take(&mut self.needs_preparing)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Reads the saved games, and then takes the first step of the plan.
    pub fn prepare(&mut self, fetched: &Pending, now: Duration) -> Result<(), Pending> {
        if self.session.is_some() || self.connection.is_some() {
            return Ok(());
        }
        let first_step = store::attempt(fetched, || self.first_step())?;
        let outcome = first_step.and_then(|step| match step {
            PreparedPlan::Begin(start) => self.begin(start, now),
            PreparedPlan::Open(start, link) => {
                wasm::call(json!(["opened"]), &self.identity.secret());
                self.connect_by(link, None, None, now);
                self.begin(start, now)
            }
            PreparedPlan::Resume { seat, url } => self.resume(*seat, url, now),
            PreparedPlan::Connect(to) => self.connect(to, None, now),
            // A browser that may answer no gateway is refused, and learns who that one is.
            PreparedPlan::Identify(to) => self.connect(to, Some(Vec::new()), now),
        });
        if let Err(failure) = outcome {
            self.close(Err(failure), now);
        }
        Ok(())
    }

    fn first_step(&self) -> Result<PreparedPlan, Failure> {
        let folder = Folder::new(None)?;
        folder.check_writable()?;
        Ok(match self.plan.clone() {
            Plan::Local(setup) => PreparedPlan::Begin(Start::Local(setup)),
            Plan::Resume(id) => {
                let seat = resume::open(&folder, id.as_deref(), None)?;
                let url = self.way_back(&seat);
                PreparedPlan::Resume { seat: Box::new(seat), url }
            }
            Plan::Join(to, _) if resume::with_others(&folder.list()?).is_empty() => {
                PreparedPlan::Connect(to)
            }
            Plan::Join(to, _) if let Ok(TableLink::Relay { key, .. }) = link_in(&to) => {
                // The link may be this browser's own.
                let games = resume::with_others(&folder.list()?);
                let seats_it = |terms: &Terms| terms.members.iter().any(|member| member.key == key);
                let Some(game) = games.iter().find(|game| seats_it(&game.terms)) else {
                    return Ok(PreparedPlan::Connect(to));
                };
                let seat = Box::new(resume::open(&folder, Some(&game.handle), None)?);
                PreparedPlan::Resume { seat, url: to.table }
            }
            Plan::Join(to, _) if self.gateway.is_none() => PreparedPlan::Identify(to),
            Plan::Join(to, _) => match resume::open(&folder, None, self.gateway) {
                Err(failure) if failure.code == ErrorCode::NoSuchGame => PreparedPlan::Connect(to),
                seat => PreparedPlan::Resume { seat: Box::new(seat?), url: to.table },
            },
            Plan::Watch(to) => PreparedPlan::Connect(to),
            Plan::Host(setup, opening) => {
                let start = Start::Host { setup, name: opening.name, seats: opening.seats };
                PreparedPlan::Open(start, self.own_link().ok_or_else(cannot_host)?)
            }
            Plan::ResumeAt(..) => return Err(cannot_host()),
        })
    }

    /// The link to a table that this browser opens, if it has a relay.
    fn own_link(&self) -> Option<TableLink> {
        let built_in = || wasm::ask::<String>(json!(["relay"]))?.parse().ok();
        let relay = self.config.relay.clone().or_else(built_in)?;
        let key = self.identity.key();
        let code = Code::draw(Hash::of("fairroll words", &[&self.identity.secret()]).prefix());
        Some(TableLink::Relay { room: Room { relay, name: key }, key, code: Some(code) })
    }

    /// The link that a saved game came by. It leads to another relay if one has just been named.
    fn way_back(&self, seat: &Opened) -> Option<String> {
        let url = seat.resumed.note.as_ref()?.link.clone()?;
        let Some(room) = seat.room(&self.config) else { return Some(url) };
        let (key, code) = match TableLink::parse(&url) {
            Ok(TableLink::Relay { key, code, .. }) => (key, code),
            _ => (room.name, None),
        };
        Some(TableLink::Relay { room, key, code }.url(&url, None))
    }

    /// `members`, if given, are the only computers to answer.
    fn connect(
        &mut self,
        to: Destination,
        members: Option<Vec<Key>>,
        now: Duration,
    ) -> Result<(), Failure> {
        self.connect_by(link_in(&to)?, to.code, members, now);
        Ok(())
    }

    fn connect_by(
        &mut self,
        mut link: TableLink,
        mut code: Option<String>,
        members: Option<Vec<Key>>,
        now: Duration,
    ) {
        // Words that were typed replace those of a link that was cut short.
        if let TableLink::Relay { code: Some(in_link), .. } = &mut link {
            *in_link = code.as_deref().and_then(Code::read).unwrap_or(in_link.clone());
            code = Some(in_link.to_string());
        }
        let uplink = Uplink::new(self.identity.clone(), code.as_deref(), members, random());
        let site = self.config.site.clone().unwrap_or_default();
        self.connection = Some(GatewayConnection::new(uplink, link, site, code, now));
    }

    fn resume(&mut self, seat: Opened, url: Option<String>, now: Duration) -> Result<(), Failure> {
        let members = seat.members();
        let Opened { resumed, records, code } = seat;
        self.records = records;
        self.identity = resumed.secrets.identity.clone();
        self.begin(Start::Resume(Box::new(resumed)), now)?;
        let [opener, _, ..] = members[..] else { return Ok(()) };
        self.connect(Destination { table: url, code }, Some(members), now)?;
        if let (Some(session), Some(connection)) = (&mut self.session, &self.connection)
            && !connection.is_relayed()
        {
            // Until one of the members answers, the likeliest gateway is the opener.
            session.handle(Input::Gateway(opener), now);
        }
        Ok(())
    }

    fn begin(&mut self, start: Start, now: Duration) -> Result<(), Failure> {
        let options = Options {
            identity: self.identity.clone(),
            folder: Folder::new(None)?.games(),
            name: self.own_name(),
            grace: None,
            auto: None,
            scripted: false,
            max_rolls: MAX_ROLLS,
        };
        self.session = Some(Session::new(options, start, random(), now)?);
        Ok(())
    }

    fn own_name(&self) -> Name {
        let name = games::load_settings(&self.config).ok().and_then(|settings| settings.name);
        name.unwrap_or_else(|| Name::lossy("Player"))
    }

    pub fn act_on(&mut self, intent: Intent, now: Duration) {
        self.filter.owe_answer();
        match (&mut self.session, intent) {
            (Some(session), intent) => session.handle(Input::Intent(intent), now),
            (None, Intent::Pause | Intent::Goodbye | Intent::Leave) => self.close(Ok(()), now),
            (None, _) => {}
        }
    }

    pub fn handle(&mut self, event: WorkerEvent, now: Duration) {
        match (event, &mut self.session, &mut self.connection) {
            (WorkerEvent::Committed { is_stored }, Some(session), _) => {
                self.is_uncommitted = !is_stored;
                let lost = || Failure::new(ErrorCode::Storage, phrase!("site-storage-lost"));
                session.handle(Input::Stored(if is_stored { Ok(()) } else { Err(lost()) }), now);
            }
            (event, _, Some(connection)) => connection.handle(event, now),
            _ => {}
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        let session = self.session.as_ref().and_then(Session::deadline);
        session
            .into_iter()
            .chain(self.connection.as_ref().and_then(GatewayConnection::deadline))
            .min()
    }

    /// Runs the session until it is idle, and returns what the page is to be shown.
    pub fn settle(&mut self, now: Duration) -> Vec<Update> {
        self.now = now;
        self.poll_connection(now);
        self.follow_to_new_table(now);
        if let Err(failure) = self.follow_greeting(now) {
            self.close(Err(failure), now);
        }
        // What comes before a session has begun waits for it.
        let connection = self.connection.as_mut().filter(|_| self.session.is_some());
        let inputs = connection.map(|connection| connection.flush(now)).unwrap_or_default();
        if let Some(outcome) = driver::settle(self, inputs, now) {
            match outcome {
                // A computer's link leads to each table that it opens, and a relay's to one alone.
                Err(failure) if failure.code == ErrorCode::TableClosed && !self.is_relayed() => {
                    self.look_for_next_table(now)
                }
                outcome => self.close(outcome, now),
            }
        }
        std::mem::take(&mut self.updates)
    }

    /// A newcomer has no session yet to tell it how the relay is.
    fn poll_connection(&mut self, now: Duration) {
        let Some(connection) = &mut self.connection else { return };
        let before = connection.relay;
        connection.poll(now);
        let state = connection.relay;
        if state != before && self.session.is_none() {
            let doing = match state {
                RelayState::Silent => phrase!("waiting-relay"),
                state => state.trouble().unwrap_or_else(|| phrase!("doing-looking")),
            };
            self.show_stage(Stage::Connecting { doing });
        }
    }

    fn is_relayed(&self) -> bool {
        self.connection.as_ref().is_some_and(GatewayConnection::is_relayed)
    }

    /// A newcomer's session begins once a gateway has let it in. A session that has already begun
    /// ignores a refusal: it goes on dialling, and tells its player that it is out of reach.
    fn follow_greeting(&mut self, now: Duration) -> Result<(), Failure> {
        let greeting = self.connection.as_ref().and_then(|connection| connection.greeting);
        match greeting {
            Some(Ok(entrance)) if self.session.is_none() => self.enter(entrance, now),
            Some(Err(why)) if self.session.is_none() => self.refused(why),
            _ => Ok(()),
        }
    }

    /// The link now leads to another table, as after the laptop's restart. A browser with no game to
    /// finish goes to that one.
    fn follow_to_new_table(&mut self, now: Duration) {
        let is_resumed = matches!(self.plan, Plan::Resume(_));
        if self.has_found_another_table()
            && let Some(session) = &mut self.session
            && !session.view().game().map_or(is_resumed, GameView::can_resume)
        {
            self.look_for_next_table(now);
        }
    }

    fn has_found_another_table(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.stranger().is_some())
    }

    /// Begins again at the same link, as a newcomer.
    fn look_for_next_table(&mut self, now: Duration) {
        let Some(connection) = self.connection.take() else { return self.close(Ok(()), now) };
        let to = Destination { table: Some(connection.url()), code: None };
        connection.finish(now);
        self.plan = match &self.plan {
            Plan::Watch(_) => Plan::Watch(to),
            Plan::Join(_, names) => Plan::Join(to, names.clone()),
            _ => Plan::Join(to, vec![self.own_name()]),
        };
        self.drop_session();
        self.identity = Identity::from_secret(&random());
        self.gateway = None;
        self.needs_preparing = true;
        self.show_stage(Stage::Connecting { doing: phrase!("site-next-table") });
    }

    fn enter(&mut self, opener: Key, now: Duration) -> Result<(), Failure> {
        match self.plan.clone() {
            Plan::Join(_, names) => self.begin(Start::Join { opener, names }, now),
            _ => self.begin(Start::Watch { opener }, now),
        }
    }

    fn refused(&mut self, why: Refused) -> Result<(), Failure> {
        let (code, message) = match why {
            Refused::OtherTable => {
                self.gateway = self.connection.take().and_then(|connection| connection.stranger());
                self.needs_preparing = true;
                return Ok(());
            }
            Refused::Version { theirs } if theirs > PROTOCOL => {
                (ErrorCode::Version, phrase!("site-table-newer"))
            }
            Refused::Version { .. } => (ErrorCode::Version, phrase!("site-table-older")),
            Refused::NeedsCode => (ErrorCode::NeedsCode, phrase!("site-needs-code")),
            Refused::WrongCode => (ErrorCode::WrongCode, phrase!("join-wrong-code")),
            Refused::TooManyGuesses => (ErrorCode::Network, phrase!("join-too-many-guesses")),
            Refused::NotPrivate => (ErrorCode::Network, phrase!("join-not-private")),
            Refused::Full => (ErrorCode::TableFull, phrase!("site-crowded")),
            Refused::Broken => (ErrorCode::Network, phrase!("join-interrupted")),
        };
        Err(Failure::new(code, message))
    }

    fn close(&mut self, outcome: Result<(), Failure>, now: Duration) {
        if let Some(connection) = self.connection.take() {
            connection.finish(now);
        }
        self.drop_session();
        self.is_closed = true;
        self.show_stage(Stage::Closed { failure: outcome.err() });
    }

    fn drop_session(&mut self) {
        self.session = None;
        self.records = Records::default();
        self.is_uncommitted = false;
        // The answer to a commit that is still on its way must not reach the next table.
        wasm::tell(json!(["forgetCommit"]));
    }

    fn show_stage(&mut self, stage: Stage) {
        self.updates.push(self.filter.stage(stage));
    }
}

fn link_in(to: &Destination) -> Result<TableLink, Failure> {
    TableLink::parse(to.table.as_deref().unwrap_or_default())
}

fn cannot_host() -> Failure {
    Failure::new(ErrorCode::NotNow, phrase!("site-cannot-host"))
}

impl Platform for BrowserSession {
    fn session(&mut self) -> Option<&mut Session> {
        self.session.as_mut()
    }

    fn transport(&mut self) -> Option<&mut dyn Transport> {
        Some(self.connection.as_mut()?)
    }

    /// A write only changes the worker's copy of the file. The answer comes with
    /// [`WorkerEvent::Committed`].
    fn store(&mut self, write: Write) -> Option<Result<(), Failure>> {
        if !self.is_uncommitted {
            let code = self.connection.as_ref().and_then(|connection| connection.code.clone());
            if let Err(failure) = self.records.write(write, code) {
                return Some(Err(failure));
            }
        }
        wasm::tell(json!(["commit"]));
        None
    }

    fn save_note(&mut self, record: &Path, mut note: Note) {
        note.link = self.connection.as_ref().map(GatewayConnection::url);
        self.records.save_note(record, &note);
    }

    fn release(&mut self, record: &Path, delete: bool) {
        self.records.release(record, delete);
    }

    fn show(&mut self, events: Vec<Event>) {
        // Other members wait for what was sent, and nobody else waits for this screen.
        if let Some(connection) = &mut self.connection {
            connection.poll(self.now);
        }
        let is_elsewhere = self.has_found_another_table();
        if let Some(session) = &mut self.session {
            let mut view = session.view();
            if is_elsewhere {
                Arc::make_mut(&mut view).notice = Some(phrase!("site-other-table"));
            }
            self.updates.extend(self.filter.update(events, view));
        }
    }
}
