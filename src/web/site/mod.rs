//! The page's server in a browser's worker, with no node behind it.
//!
//! The scripts in `worker/` hold all that has to wait: IndexedDB, the connection and the timer. They
//! call [`wake`] with one [`WorkerEvent`] at a time, and answer the calls of [`crate::base::wasm`].

mod connection;
mod link;
mod table;

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::{net::Ipv4Addr, rc::Rc, time::Duration};

use serde::Deserialize;
use serde_json::json;

use self::table::BrowserSession;
use crate::base::wasm;
use crate::base::words::Language;
use crate::protocol::log::Identity;
use crate::session::Plan;
use crate::store::games::{self, Config};
use crate::store::{self, Pending};
use crate::view::{Failure, Intent};
use crate::web::server::{
    AccessToken, Errand, Hello, Machine, Reply, Running, Server, TabEvent, TabId, TabSender, Words,
};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum WorkerEvent {
    /// The site's build wants the page's words, in the first of these languages that there is.
    Words {
        tags: Vec<String>,
    },
    Hello {
        language: String,
    },
    Request {
        text: String,
    },
    /// The files are up to date for the oldest job. If it is still pending, this comes again.
    Job,
    /// The answer to the call `commit`.
    Committed {
        is_stored: bool,
    },
    /// The page was reloaded in its own lobby. The next table takes the same key, and so keeps its link.
    Reopen {
        secret: [u8; 32],
    },
    /// The data channel has opened.
    Opened,
    /// Bytes have come in.
    Received,
    Closed {
        on_purpose: bool,
    },
    Timer,
}

/// Work that reads the saved games.
enum Job {
    Errand(Errand),
    /// Finds out how the table's session is to begin.
    Prepare,
}

/// What the server has started.
#[derive(Default)]
struct Work {
    now: Duration,
    table: Option<BrowserSession>,
    /// The key of the table that is about to be opened again.
    reopened: Option<[u8; 32]>,
    jobs: VecDeque<Job>,
    /// What the worker has fetched for the first job.
    fetched: Pending,
}

impl Work {
    fn queue(&mut self, job: Job) {
        self.jobs.push_back(job);
        wasm::tell(json!(["job"]));
    }

    fn try_job(&mut self) {
        let mut fetched = std::mem::take(&mut self.fetched);
        // The player has gone on to something else. What the errand has done so far is in the caches.
        if fetched.is_long && self.jobs.len() > 1 && matches!(self.jobs[0], Job::Errand(_)) {
            self.jobs.pop_front();
            fetched = Pending::default();
        }
        let outcome = match (self.jobs.front(), &mut self.table) {
            (Some(Job::Errand(errand)), _) => {
                store::attempt(&fetched, errand).map(|respond| respond())
            }
            (Some(Job::Prepare), Some(table)) => table.prepare(&fetched, self.now),
            _ => Ok(()),
        };
        match outcome {
            Ok(()) => _ = self.jobs.pop_front(),
            Err(pending) => {
                wasm::tell(json!(["pending", pending]));
                self.fetched = pending;
            }
        }
    }
}

fn random<const N: usize>() -> [u8; N] {
    let bytes = wasm::call(json!(["random", N]), &[]).and_then(|bytes| bytes.try_into().ok());
    bytes.expect("the worker gives as many random bytes as it is asked for")
}

#[derive(Clone, Default)]
struct BrowserMachine(Rc<RefCell<Work>>);

impl BrowserMachine {
    fn work(&self) -> RefMut<'_, Work> {
        self.0.borrow_mut()
    }
}

impl Machine for BrowserMachine {
    fn now(&self) -> Duration {
        self.work().now
    }

    fn draw_token(&self) -> Result<AccessToken, Failure> {
        Ok(AccessToken::new(random()))
    }

    fn start(&mut self, config: &Config, plan: Plan) -> Box<dyn Running> {
        let reopened = self.work().reopened.take().filter(|_| matches!(plan, Plan::Host(..)));
        let identity = Identity::from_secret(&reopened.unwrap_or_else(random));
        self.work().table = Some(BrowserSession::new(config.clone(), plan, identity));
        Box::new(self.clone())
    }

    fn run(&self, errand: Errand) {
        self.work().queue(Job::Errand(errand));
    }
}

/// The server lets go of a session only once that has closed, so dropping this need do nothing.
impl Running for BrowserMachine {
    fn send(&self, intent: Intent) {
        let Work { now, table, .. } = &mut *self.work();
        if let Some(table) = table {
            table.act_on(intent, *now);
        }
    }
}

/// The worker serves one page, which begins afresh when it changes its language.
const TAB: TabId = TabId(0);

struct Worker {
    server: Server,
    browser: BrowserMachine,
    token: AccessToken,
    /// What was wrong with the settings, until the page has been told.
    settings_failure: Option<Failure>,
}

impl Worker {
    fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| wasm::tell(json!(["log", panic.to_string()]))));
        let config = Config::default();
        let browser = BrowserMachine::default();
        let token = AccessToken::new(random());
        let (settings, settings_failure) = match games::load_settings(&config) {
            Ok(settings) => (settings, None),
            Err(failure) => (Default::default(), Some(failure)),
        };
        let config =
            Config { site: wasm::ask(json!(["site"])), relay: settings.relay.clone(), ..config };
        let server = Server::new(config, settings, token.clone(), Box::new(browser.clone()));
        Self { server, browser, token, settings_failure }
    }

    fn handle(&mut self, event: WorkerEvent, now: Duration) {
        self.browser.work().now = now;
        match event {
            WorkerEvent::Words { tags } => {
                let words = serde_json::to_vec(&Words::new(Language::best(tags)));
                wasm::call(json!(["words"]), &words.unwrap_or_default());
            }
            WorkerEvent::Hello { language } => self.greet(&language),
            WorkerEvent::Request { text } => {
                self.server
                    .take(TabEvent::Asked { tab: TAB, request: serde_json::from_str(&text).ok() });
            }
            WorkerEvent::Reopen { secret } => self.browser.work().reopened = Some(secret),
            WorkerEvent::Job => self.browser.work().try_job(),
            event => {
                if let Some(table) = &mut self.browser.work().table {
                    table.handle(event, now);
                }
            }
        }
        self.settle(now);
    }

    fn greet(&mut self, language: &str) {
        let outbox = TabSender::new(Language::best([language]), |reply| {
            wasm::call(json!(["reply"]), reply.as_bytes());
            true
        });
        let hello = Hello { token: self.token.to_string(), seat: None, language: None };
        let from = Ipv4Addr::LOCALHOST.into();
        self.server.take(TabEvent::Opened { tab: TAB, hello, from, outbox: outbox.clone() });
        if let Some(failure) = self.settings_failure.take() {
            outbox.send(&Reply::Refused(failure));
        }
    }

    /// Lets the table and the server answer each other until neither has anything more to say.
    fn settle(&mut self, now: Duration) {
        loop {
            let mut work = self.browser.work();
            let Some(table) = &mut work.table else { return };
            let updates = table.settle(now);
            if updates.is_empty() {
                let wait = table.deadline().map(|at| at.saturating_sub(now).as_secs_f64() * 1000.0);
                wasm::tell(json!(["timer", wait]));
                if table.take_need_to_prepare() {
                    work.queue(Job::Prepare);
                }
                return;
            }
            work.table.take_if(|table| table.is_closed());
            drop(work);
            self.server.updated(updates);
        }
    }
}

#[allow(unsafe_code, reason = "JavaScript calls it by its name")]
#[unsafe(no_mangle)]
extern "C" fn wake() {
    thread_local! {
        static WORKER: RefCell<Worker> = RefCell::new(Worker::new());
    }
    let (event, millis): (WorkerEvent, f64) =
        wasm::ask(json!(["news"])).expect("the worker says why");
    WORKER.with_borrow_mut(|worker| worker.handle(event, Duration::from_secs_f64(millis / 1000.0)));
}
