//! The server on a computer: its one task, and the threads and sockets that it asks for.

use std::{
    cell::Cell,
    pin::pin,
    rc::Rc,
    time::{Duration, Instant},
};

use rand::{TryRng, rngs::SysRng};
use tokio::sync::mpsc;

use super::access::{GuestAccess, GuestPage};
use crate::base::phrase::Phrase;
use crate::node::{self, Config, Nearby, Node, Plan};
use crate::view::qr;
use crate::view::{ErrorCode, Failure, Intent, NearbyTable, Update};
use crate::web::server::{AccessToken, AddressView, Errand, Machine, Running, Server, TabEvent};

/// What other threads have for the server.
enum ThreadEvent {
    /// Sessions are numbered, so that a late update from one that has been replaced is ignored.
    Update {
        session: u64,
        update: Update,
    },
    Nearby(Vec<NearbyTable>),
}

pub struct NativeMachine {
    config: Config,
    access: GuestAccess,
    nearby: Option<Nearby>,
    started: Instant,
    news: mpsc::UnboundedSender<ThreadEvent>,
    session: Rc<Cell<u64>>,
}

/// Receives what the threads that a [`NativeMachine`] started have to say.
pub struct ThreadEvents {
    news: mpsc::UnboundedReceiver<ThreadEvent>,
    session: Rc<Cell<u64>>,
}

impl NativeMachine {
    pub fn new(config: Config, access: GuestAccess) -> (Self, ThreadEvents) {
        let (sender, news) = mpsc::unbounded_channel();
        let session = Rc::default();
        let events = ThreadEvents { news, session: Rc::clone(&session) };
        let started = Instant::now();
        let machine = Self { config, access, nearby: None, started, news: sender, session };
        (machine, events)
    }
}

impl Machine for NativeMachine {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn draw_token(&self) -> Result<AccessToken, Failure> {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).map_err(|cause| Failure {
            code: ErrorCode::NotNow,
            message: phrase!("http-no-randomness", cause = cause.to_string()),
        })?;
        Ok(AccessToken::new(bytes))
    }

    fn start(&mut self, config: &Config, plan: Plan) -> Box<dyn Running> {
        let session = self.session.get() + 1;
        self.session.set(session);
        let news = self.news.clone();
        let deliver = move |update| drop(news.send(ThreadEvent::Update { session, update }));
        Box::new(Node::start(config, plan, deliver))
    }

    fn run(&self, errand: Errand) {
        tokio::task::spawn_blocking(move || {
            let respond = errand();
            respond();
        });
    }

    fn browse(&mut self, config: &Config, is_on: bool) -> Result<(), Failure> {
        let news = self.news.clone();
        let deliver = move |tables| drop(news.send(ThreadEvent::Nearby(tables)));
        self.nearby = if is_on { Some(Nearby::start(config, deliver)?) } else { None };
        Ok(())
    }

    fn open_to_guests(&mut self, invite: &AccessToken) -> Result<Vec<AddressView>, Failure> {
        let site = node::gateway_link(&self.config);
        let view = |GuestPage { label, url: page }| {
            // A phone that can't be a member is offered this computer's own page.
            let url = match &site {
                Some(link) => format!("{link}&guest={page}~{invite}"),
                None => format!("{page}#{invite}"),
            };
            AddressView { label, is_for_members: site.is_some(), qr: qr::rows(&url), url }
        };
        Ok(self.access.open()?.into_iter().map(view).collect())
    }

    fn close_to_guests(&mut self) {
        self.access.close();
    }
}

impl Running for Node {
    fn send(&self, intent: Intent) {
        Node::send(self, intent);
    }
}

impl ThreadEvents {
    /// Takes all that is waiting at once, so that a burst of updates reaches each tab together.
    fn hand_over(&mut self, first: ThreadEvent, server: &mut Server) {
        let mut updates = Vec::new();
        for news in [first].into_iter().chain(std::iter::from_fn(|| self.news.try_recv().ok())) {
            match news {
                ThreadEvent::Update { session, update } if session == self.session.get() => {
                    updates.push(update)
                }
                ThreadEvent::Update { .. } => {}
                ThreadEvent::Nearby(tables) => server.found(tables),
            }
        }
        if !updates.is_empty() {
            server.updated(updates);
        }
    }
}

/// Returns what the owner must be told of the game that was on.
pub async fn run(
    mut server: Server,
    mut events: ThreadEvents,
    mut inbox: mpsc::Receiver<TabEvent>,
    stop: impl Future<Output = ()>,
) -> Option<Phrase> {
    let mut stop = pin!(stop);
    let mut second = tokio::time::interval(Duration::from_secs(1));
    second.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            () = &mut stop => break,
            Some(news) = events.news.recv() => events.hand_over(news, &mut server),
            Some(input) = inbox.recv() => server.take(input),
            _ = second.tick() => {}
        }
        server.follow_phones();
    }
    let warning = server.warning();
    let mut open = server.stop();
    // Wait briefly for each socket to close, so that every tab is told why the server stopped.
    let written = async {
        while open > 0
            && let Some(input) = inbox.recv().await
        {
            if matches!(input, TabEvent::Closed { .. }) {
                open -= 1;
            }
        }
    };
    let _ = tokio::time::timeout(Duration::from_secs(1), written).await;
    warning
}
