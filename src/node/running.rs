//! A node's thread, and its one event loop.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, SystemTime},
};

use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep, sleep_until};

use super::start::{self, NodeSession};
use super::{Config, Plan, start_courier};
use crate::base::limits::COURIER_VISIT;
use crate::session::{Effect, Input};
use crate::view::{ErrorCode, Event, Failure, Intent, Stage, Update, View};

/// A node at one table, running on a thread of its own. Dropping it pauses the game, and waits
/// for the node to say goodbye to its peers.
pub struct Node {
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

impl Node {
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
                    phrase!("node-no-start", why = why.to_string()),
                )),
            };
            let closed =
                View { stage: Stage::Closed { failure: outcome.err() }, ..View::default() };
            screen.show(Vec::new(), Arc::new(closed), true);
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

impl Drop for Node {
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
    fn show(&mut self, events: Vec<Event>, view: Arc<View>, always: bool) {
        if always || !events.is_empty() || view != self.view {
            self.view = view;
            (self.deliver)(Update { events, view: self.view.clone() });
        }
    }
}

/// The time since 1970. It is read from the system once, so it never jumps while the node runs.
pub struct WallClock {
    started: Instant,
    then: Duration,
}

impl WallClock {
    pub fn new() -> Self {
        let then = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self { started: Instant::now(), then }
    }

    pub fn now(&self) -> Duration {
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
    if let Some(doing) = start::while_starting(&plan) {
        let stage = Stage::Connecting { doing: doing.to_owned() };
        screen.show(Vec::new(), Arc::new(View { stage, ..View::default() }), true);
    }
    let (clock, mut early) = (WallClock::new(), Vec::new());
    let quit = async {
        while let Some(intent) = intents.recv().await {
            match intent {
                Intent::Pause | Intent::Goodbye | Intent::Leave => break,
                intent => early.push(intent),
            }
        }
    };
    let mut node = tokio::select! {
        biased;
        node = start::start(&config, plan, || clock.now()) => node?,
        () = quit => return Ok(()),
    };
    // An intent is always answered with an update, even one that changes nothing.
    let is_answer = !early.is_empty();
    for intent in early {
        node.session.handle(Input::Intent(intent), clock.now());
    }
    let is_networked = node.network.is_some();
    if is_networked {
        start_courier(&config);
    }
    let outcome = drive(node, &clock, intents, screen, is_answer).await;
    if is_networked {
        start_courier(&config);
    }
    outcome
}

/// Runs a session that no player sees, for as long as a visit takes.
pub async fn run_unseen(node: NodeSession, clock: WallClock) {
    let (sender, intents) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        sleep(COURIER_VISIT).await;
        sender.send(Intent::Pause)
    });
    let mut screen = Screen { deliver: Box::new(drop), view: Arc::default() };
    let _ = drive(node, &clock, intents, &mut screen, false).await;
}

/// Runs a session until it closes. `is_answer` says that an intent awaits its update.
async fn drive(
    mut node: NodeSession,
    clock: &WallClock,
    mut intents: UnboundedReceiver<Intent>,
    screen: &mut Screen,
    mut is_answer: bool,
) -> Result<(), Failure> {
    let mut is_listening = true;
    loop {
        if let Some(outcome) = node.settle(clock, screen, is_answer).await {
            drop(node.records);
            if let Some(network) = node.network {
                network.close(clock.now()).await;
            }
            return outcome;
        }
        let NodeSession { session, network, .. } = &mut node;
        let router_deadline = network.as_ref().and_then(|it| it.router.deadline());
        let deadline = session.deadline().into_iter().chain(router_deadline).min();
        let news = async {
            match network {
                Some(network) => network.next().await,
                None => std::future::pending().await,
            }
        };
        let input = tokio::select! {
            biased;
            intent = intents.recv(), if is_listening => {
                is_listening = intent.is_some();
                Some(Input::Intent(intent.unwrap_or(Intent::Pause)))
            }
            input = news => input,
            () = clock.until(deadline) => None,
        };
        is_answer = matches!(input, Some(Input::Intent(_)));
        let now = clock.now();
        let inputs = match network {
            Some(network) => {
                network.repeat_announcement(now);
                network.sort(input, now).await
            }
            None => Vec::from_iter(input),
        };
        for input in inputs {
            session.handle(input, now);
        }
    }
}

impl NodeSession {
    /// Carries out effects until none needs an answer. Returns how the session ended, if it has.
    async fn settle(
        &mut self,
        clock: &WallClock,
        screen: &mut Screen,
        is_answer: bool,
    ) -> Option<Result<(), Failure>> {
        let mut answers: Vec<Input> =
            self.network.iter_mut().flat_map(|it| it.changes(clock.now())).collect();
        loop {
            for answer in answers.drain(..) {
                self.session.handle(answer, clock.now());
            }
            let mut has_sent = false;
            for effect in self.session.poll(clock.now()) {
                has_sent |= matches!(effect, Effect::Send { .. });
                match effect {
                    Effect::Close(outcome) => return Some(outcome),
                    Effect::Show(mut events) => {
                        // Other nodes wait for these messages, and nobody else waits for this screen.
                        if let (true, Some(network)) = (has_sent, &mut self.network) {
                            answers.extend(network.flush(clock.now()));
                            tokio::task::yield_now().await;
                        }
                        events.append(&mut self.events);
                        screen.show(events, self.session.view(), is_answer);
                    }
                    effect => answers.extend(self.carry_out(effect)),
                }
            }
            answers.extend(self.network.iter_mut().flat_map(|it| it.flush(clock.now())));
            if answers.is_empty() {
                return None;
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Input> {
        match (effect, &mut self.network) {
            (Effect::Note { .. } | Effect::Dial(_) | Effect::Announce(_), _) if self.is_visit => {}
            (Effect::Store(write), network) => {
                let code =
                    network.as_ref().and_then(|it| it.code.as_ref()).map(ToString::to_string);
                return Some(Input::Stored(self.records.write(write, code)));
            }
            (Effect::Note { record, mut note }, network) => {
                if let Some(network) = network {
                    (note.port, note.internet) = (Some(network.hub.port()), network.wants_mapping);
                }
                self.records.save_note(&record, &note);
            }
            (Effect::Release { record, delete }, _) => self.records.release(&record, delete),
            (Effect::Send { to, message }, Some(network)) => network.router.send(&to, message),
            (Effect::HangUp(peer), Some(network)) => network.router.hang_up(peer),
            (Effect::Dial(dialling), Some(network)) => network.dial(dialling),
            (Effect::Announce(listing), Some(network)) => network.announce(listing),
            (Effect::Invite { table, via, addresses }, Some(network)) => {
                network.hub.set_entrance(via);
                return Some(Input::Invitation(network.invitation(&table, via, addresses)));
            }
            (Effect::Show(_) | Effect::Close(_), _) | (_, None) => {}
        }
        None
    }
}
