//! A session in a browser: how it begins, and how its effects are carried out.

use std::{sync::Arc, time::Duration};

use serde_json::json;

use super::{WorkerEvent, connection::GatewayConnection, is_waiting, random};
use crate::base::limits::MAX_ROLLS;
use crate::base::text::Name;
use crate::base::wasm;
use crate::gateway::{GatewayLink, Refused, Uplink, UplinkEvent};
use crate::protocol::log::{Identity, Key, PROTOCOL};
use crate::session::{Destination, Effect, Input, Options, Plan, Session, Start, Write};
use crate::store::Folder;
use crate::store::games::resume::{self, Opened};
use crate::store::games::{self, Config, records::Records};
use crate::view::{ErrorCode, Failure, Intent, Invitation, Stage, Update, View};

pub struct BrowserSession {
    config: Config,
    plan: Plan,
    identity: Identity,
    /// The link to the table as it would be passed on, and the words of a private one.
    url: Option<String>,
    code: Option<String>,
    connection: Option<GatewayConnection>,
    /// Who answers at the link. It is asked only if a saved game could be with them.
    gateway: Option<Key>,
    wishes_to_prepare: bool,
    /// There is none until the saved games have been read and the table has let this browser in.
    session: Option<Session>,
    records: Records,
    /// Whether the session's last write is made, and only its commit is to be tried again.
    is_uncommitted: bool,
    /// Whether an intent waits for its update, which it gets even if nothing has changed.
    owes_answer: bool,
    view: Arc<View>,
    updates: Vec<Update>,
}

impl BrowserSession {
    pub fn new(config: Config, plan: Plan) -> Self {
        let mut table = Self {
            config,
            plan,
            identity: Identity::from_secret(&random()),
            url: None,
            code: None,
            connection: None,
            gateway: None,
            wishes_to_prepare: true,
            session: None,
            records: Records::default(),
            is_uncommitted: false,
            owes_answer: false,
            view: Arc::default(),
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
        matches!(self.view.stage, Stage::Closed { .. })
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
            (self.url, self.code) = (Some(link.url(&url)), to.code);
            self.connection = Some(GatewayConnection::new(uplink, link));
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
        self.owes_answer = true;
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
            (news, _, Some(connection)) => connection.hear(news, now),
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

    /// Carries out effects until none needs an answer, and returns what the page is to be shown.
    pub fn settle(&mut self, now: Duration) -> Vec<Update> {
        self.poll_line(now);
        loop {
            let effects = self.session.as_mut().map(|it| it.poll(now)).unwrap_or_default();
            let mut has_more = false;
            for effect in effects {
                // Other members wait for what was sent, and nobody else waits for this screen.
                if let (Effect::Show(_), Some(connection)) = (&effect, &mut self.connection) {
                    connection.flush(now);
                }
                has_more |= self.carry_out(effect, now);
            }
            if !(self.poll_line(now) || has_more) {
                return std::mem::take(&mut self.updates);
            }
        }
    }

    /// Returns whether the session has been given anything.
    fn poll_line(&mut self, now: Duration) -> bool {
        let events =
            self.connection.as_mut().map(|connection| connection.poll(now)).unwrap_or_default();
        let has_any = !events.is_empty();
        for event in events {
            let outcome = match (event, &mut self.session) {
                (UplinkEvent::Input(input), Some(session)) => {
                    session.handle(input, now);
                    Ok(())
                }
                (UplinkEvent::Admitted { entrance }, None) => self.enter(entrance, now),
                (UplinkEvent::Refused(why), None) => self.refused(why),
                // A session that has begun goes on trying, and says that it is out of reach.
                _ => Ok(()),
            };
            if let Err(failure) = outcome {
                self.close(Err(failure), now);
                break;
            }
        }
        has_any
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
                self.gateway =
                    self.connection.take().and_then(|connection| connection.uplink.stranger());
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

    /// Returns whether the session has been given an answer.
    fn carry_out(&mut self, effect: Effect, now: Duration) -> bool {
        let Some(session) = &mut self.session else { return false };
        match (effect, &mut self.connection) {
            (Effect::Store(write), _) => return self.store(write, now),
            (Effect::Note { record, mut note }, _) => {
                note.link.clone_from(&self.url);
                self.records.save_note(&record, &note);
            }
            (Effect::Release { record, delete }, _) => self.records.release(&record, delete),
            (Effect::Send { to, message }, Some(connection)) => {
                connection.uplink.send(&to, &message)
            }
            (Effect::HangUp(peer), Some(connection)) => connection.uplink.hang_up(peer),
            (Effect::Dial(dialling), Some(connection)) => connection.uplink.dial(dialling),
            (Effect::Invite { table, .. }, _) => {
                let invitation = Invitation {
                    name: table.to_string(),
                    link: self.url.clone(),
                    code: self.code.clone(),
                    ..Invitation::default()
                };
                session.handle(Input::Invitation(invitation), now);
                return true;
            }
            (Effect::Show(events), _) => {
                let view = session.view();
                if std::mem::take(&mut self.owes_answer) || !events.is_empty() || view != self.view
                {
                    self.view = view.clone();
                    self.updates.push(Update { events, view });
                }
            }
            (Effect::Close(outcome), _) => self.close(outcome, now),
            (Effect::Announce(_), _) | (_, None) => {}
        }
        false
    }

    /// The session sends nothing more until the commit has been answered.
    fn store(&mut self, write: Write, now: Duration) -> bool {
        if !self.is_uncommitted
            && let Err(failure) = self.records.write(write, self.code.clone())
            && let Some(session) = &mut self.session
        {
            session.handle(Input::Stored(Err(failure)), now);
            return true;
        }
        wasm::tell(json!(["commit"]));
        false
    }

    fn close(&mut self, outcome: Result<(), Failure>, now: Duration) {
        if let Some(connection) = self.connection.take() {
            connection.finish(now);
        }
        (self.session, self.records) = (None, Records::default());
        // The answer to a commit that is still on its way must not reach the next table.
        wasm::tell(json!(["forgetCommit"]));
        self.show_stage(Stage::Closed { failure: outcome.err() });
    }

    fn show_stage(&mut self, stage: Stage) {
        self.view = Arc::new(View { stage, ..View::default() });
        self.updates.push(Update { events: Vec::new(), view: self.view.clone() });
    }
}
