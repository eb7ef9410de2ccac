//! A session in a browser: how it begins, and the platform that the driver runs it on.

use std::{path::Path, time::Duration};

use serde_json::json;

use super::{WorkerEvent, connection::GatewayConnection, is_waiting, random};
use crate::base::limits::MAX_ROLLS;
use crate::base::text::Name;
use crate::base::wasm;
use crate::driver::{self, Platform, Transport, UpdateFilter};
use crate::gateway::{GatewayLink, Refused, Uplink};
use crate::protocol::log::{Identity, Key, PROTOCOL};
use crate::session::{Destination, Input, Options, Plan, Session, Start, Write};
use crate::store::Folder;
use crate::store::games::resume::{self, Opened};
use crate::store::games::{self, Config, records::Records};
use crate::view::saved::Note;
use crate::view::{ErrorCode, Event, Failure, Intent, Stage, Update};

pub struct BrowserSession {
    config: Config,
    plan: Plan,
    identity: Identity,
    connection: Option<GatewayConnection>,
    /// Who answers at the link. It is asked only if a saved game could be with them.
    gateway: Option<Key>,
    wishes_to_prepare: bool,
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

impl BrowserSession {
    pub fn new(config: Config, plan: Plan) -> Self {
        let mut table = Self {
            config,
            plan,
            identity: Identity::from_secret(&random()),
            connection: None,
            gateway: None,
            wishes_to_prepare: true,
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

    pub fn take_wish_to_prepare(&mut self) -> bool {
        std::mem::take(&mut self.wishes_to_prepare)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Runs as a job, and so changes nothing until it has all that it reads.
    pub fn prepare(&mut self, now: Duration) {
        if self.session.is_none()
            && self.connection.is_none()
            && let Err(failure) = self.follow_plan(now)
            && !is_waiting()
        {
            self.close(Err(failure), now);
        }
    }

    fn follow_plan(&mut self, now: Duration) -> Result<(), Failure> {
        let folder = Folder::new(None)?;
        folder.check_writable()?;
        match self.plan.clone() {
            Plan::Local(setup) => self.begin(Start::Local(setup), now),
            Plan::Resume(id) => {
                let seat = resume::open(&folder, id.as_deref(), None)?;
                let url = seat.resumed.note.as_ref().and_then(|note| note.link.clone());
                self.resume(seat, url, now)
            }
            Plan::Join(to, _) if resume::with_others(&folder.list()?).is_empty() => {
                self.knock(to, None)
            }
            // Answering no gateway, it only learns who this one is.
            Plan::Join(to, _) if self.gateway.is_none() => self.knock(to, Some(Vec::new())),
            Plan::Join(to, _) => match resume::open(&folder, None, self.gateway) {
                Err(none) if none.code == ErrorCode::NoSuchGame => self.knock(to, None),
                seat => self.resume(seat?, to.table, now),
            },
            Plan::Watch(to) => self.knock(to, None),
            Plan::Host(..) | Plan::ResumeAt(..) => {
                Err(Failure::new(ErrorCode::NotNow, phrase!("site-cannot-host")))
            }
        }
    }

    /// `members` are the only gateways to answer.
    fn knock(&mut self, to: Destination, members: Option<Vec<Key>>) -> Result<(), Failure> {
        let url = to.table.unwrap_or_default();
        let link = GatewayLink::parse(&url);
        let link =
            link.ok_or_else(|| Failure::new(ErrorCode::BadInput, phrase!("site-bad-link")))?;
        if !is_waiting() {
            let uplink = Uplink::new(self.identity.clone(), to.code.as_deref(), members, random());
            self.connection = Some(GatewayConnection::new(uplink, link, &url, to.code));
        }
        Ok(())
    }

    fn resume(&mut self, seat: Opened, url: Option<String>, now: Duration) -> Result<(), Failure> {
        if is_waiting() {
            return Ok(());
        }
        let members = seat.members();
        let Opened { resumed, records, code } = seat;
        self.records = records;
        self.identity = resumed.secrets.identity.clone();
        if members.len() > 1 {
            self.knock(Destination { table: url, code }, Some(members))?;
        }
        self.begin(Start::Resume(Box::new(resumed)), now)
    }

    fn begin(&mut self, start: Start, now: Duration) -> Result<(), Failure> {
        let name = games::load_settings(&self.config).ok().and_then(|it| it.name);
        let options = Options {
            identity: self.identity.clone(),
            folder: Folder::new(None)?.games(),
            name: name.unwrap_or_else(|| Name::lossy("Player")),
            grace: None,
            auto: None,
            scripted: false,
            max_rolls: MAX_ROLLS,
        };
        self.session = Some(Session::new(options, start, random(), now)?);
        Ok(())
    }

    pub fn act_on(&mut self, intent: Intent, now: Duration) {
        self.filter.owe_answer();
        match (&mut self.session, intent) {
            (Some(session), intent) => session.handle(Input::Intent(intent), now),
            (None, Intent::Pause | Intent::Goodbye | Intent::Leave) => self.close(Ok(()), now),
            (None, _) => {}
        }
    }

    pub fn hear(&mut self, news: WorkerEvent, now: Duration) {
        match (news, &mut self.session, &mut self.connection) {
            (WorkerEvent::Committed { is_stored }, Some(session), _) => {
                self.is_uncommitted = !is_stored;
                let lost = || Failure::new(ErrorCode::Storage, phrase!("site-storage-lost"));
                session.handle(Input::Stored(if is_stored { Ok(()) } else { Err(lost()) }), now);
            }
            (news, _, Some(connection)) => connection.handle(news, now),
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
        let inputs = self.transport().map(|transport| transport.flush(now)).unwrap_or_default();
        if let Err(failure) = self.follow_greeting(now) {
            self.close(Err(failure), now);
        } else if let Some(outcome) = driver::settle(self, inputs, now) {
            self.close(outcome, now);
        }
        std::mem::take(&mut self.updates)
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
                self.wishes_to_prepare = true;
                return Ok(());
            }
            Refused::Version { theirs } if theirs > PROTOCOL => {
                (ErrorCode::Version, phrase!("site-table-newer"))
            }
            Refused::Version { .. } => (ErrorCode::Version, phrase!("site-table-older")),
            Refused::NeedsCode => (ErrorCode::NeedsCode, phrase!("page-table-private")),
            Refused::WrongCode => (ErrorCode::WrongCode, phrase!("net-wrong-code")),
            Refused::TooManyGuesses => (ErrorCode::Network, phrase!("net-too-many-guesses")),
            Refused::NotPrivate => (ErrorCode::Network, phrase!("net-not-private")),
            Refused::Full => (ErrorCode::TableFull, phrase!("site-crowded")),
            Refused::Broken => (ErrorCode::Network, phrase!("net-interrupted")),
        };
        Err(Failure::new(code, message))
    }

    fn close(&mut self, outcome: Result<(), Failure>, now: Duration) {
        if let Some(connection) = self.connection.take() {
            connection.finish(now);
        }
        self.session = None;
        self.records = Records::default();
        self.is_closed = true;
        // The answer to a commit that is still on its way must not reach the next table.
        wasm::tell(json!(["forgetCommit"]));
        self.show_stage(Stage::Closed { failure: outcome.err() });
    }

    fn show_stage(&mut self, stage: Stage) {
        self.updates.push(self.filter.stage(stage));
    }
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
        note.link = self.connection.as_ref().map(|connection| connection.url.clone());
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
        if let Some(session) = &mut self.session {
            self.updates.extend(self.filter.update(events, session.view()));
        }
    }
}
