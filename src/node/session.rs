//! A node's thread, and its one event loop.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, SystemTime},
};

use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep_until};

use super::{Config, Plan, driver::Node, network::News};
use crate::limits::MESSAGES_PER_WRITE;
use crate::view::{ErrorCode, Event, Failure, Intent, Stage, Update, View};

/// A node at one table, running on a thread of its own. Dropping it pauses the game, and waits
/// for the node to say goodbye to its peers.
pub struct Session {
    intents: Intents,
    thread: Option<JoinHandle<()>>,
}

/// Sends intents to a session, from any thread.
#[derive(Clone)]
pub struct Intents(UnboundedSender<Intent>);

impl Intents {
    /// Does nothing once the session has closed.
    pub fn send(&self, intent: Intent) {
        let _ = self.0.send(intent);
    }
}

impl Session {
    /// Returns at once. `deliver` is called on the node's thread with each update, and must not
    /// block. The last update has the stage `Closed`, which also reports a failure to start.
    pub fn start(
        config: &Config,
        plan: Plan,
        deliver: impl FnMut(Update) + Send + 'static,
    ) -> Self {
        let (sender, intents) = mpsc::unbounded_channel();
        let config = config.clone();
        let thread = thread::spawn(move || {
            let mut screen = Screen { deliver: Box::new(deliver), view: Arc::default() };
            let outcome = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    let outcome = runtime.block_on(run(config, plan, intents, &mut screen));
                    // A look-up of a host's name can't be cancelled, and must not hold up the exit.
                    runtime.shutdown_background();
                    outcome
                }
                Err(why) => Err(Failure::new(
                    ErrorCode::Network,
                    format!("can't start ({why}); close other programs"),
                )),
            };
            let closed =
                View { stage: Stage::Closed { failure: outcome.err() }, ..View::default() };
            screen.show(Vec::new(), closed, true);
        });
        Self { intents: Intents(sender), thread: Some(thread) }
    }

    pub fn intents(&self) -> Intents {
        self.intents.clone()
    }

    pub fn send(&self, intent: Intent) {
        self.intents.send(intent);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.send(Intent::Pause);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// Hands updates to the interface, and none that would change nothing.
struct Screen {
    deliver: Box<dyn FnMut(Update)>,
    view: Arc<View>,
}

impl Screen {
    fn show(&mut self, events: Vec<Event>, view: View, always: bool) {
        if always || !events.is_empty() || view != *self.view {
            self.view = Arc::new(view);
            (self.deliver)(Update { events, view: self.view.clone() });
        }
    }
}

/// The time since 1970. It is read from the system once, so it never jumps while the node runs.
struct Clock {
    started: Instant,
    then: Duration,
}

impl Clock {
    fn new() -> Self {
        let then = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self { started: Instant::now(), then }
    }

    fn now(&self) -> Duration {
        self.then + self.started.elapsed()
    }

    async fn until(&self, deadline: Option<Duration>) {
        match deadline {
            Some(at) if at <= self.now() => tokio::task::yield_now().await,
            Some(at) => sleep_until(self.started + (at - self.then)).await,
            None => std::future::pending().await,
        }
    }
}

async fn run(
    config: Config,
    plan: Plan,
    mut intents: UnboundedReceiver<Intent>,
    screen: &mut Screen,
) -> Result<(), Failure> {
    if let Some(doing) = plan.while_starting() {
        let stage = Stage::Connecting { doing: doing.to_owned() };
        screen.show(Vec::new(), View { stage, ..View::default() }, true);
    }
    let clock = Clock::new();
    let mut early = Vec::new();
    let quit = async {
        while let Some(intent) = intents.recv().await {
            match intent {
                Intent::Pause | Intent::Leave => break,
                intent => early.push(intent),
            }
        }
    };
    let mut node = tokio::select! {
        biased;
        node = Node::start(config, plan, clock.now()) => node?,
        () = quit => return Ok(()),
    };
    let mut answered = !early.is_empty();
    early.into_iter().for_each(|intent| node.handle(intent));

    loop {
        node.now = clock.now();
        node.step();
        screen.show(std::mem::take(&mut node.events), node.view(), answered);
        if node.is_done() {
            return node.close().await;
        }
        let deadline = node.deadline();
        let (mut intent, mut news) = (None, None);
        tokio::select! {
            biased;
            next = intents.recv(), if node.closing.is_none() => intent = Some(next.unwrap_or(Intent::Pause)),
            next = node.next_news() => news = Some(next),
            () = clock.until(deadline) => {}
        }
        node.now = clock.now();
        answered = intent.is_some();
        intent.into_iter().for_each(|intent| node.handle(intent));
        news.into_iter().for_each(|news| node.hear(news));
        // What else has come in shares this step's write to the disk.
        for _ in 0..MESSAGES_PER_WRITE {
            let Some(event) = node.net.as_mut().and_then(|net| net.hub.try_next()) else { break };
            node.hear(News::Hub(event));
        }
    }
}
