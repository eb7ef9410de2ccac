//! A node's thread, and its one event loop.

use std::thread::{self, JoinHandle};

use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::sleep;

use super::programs::Programs;
use super::{Config, Plan, start, start_courier};
use super::{clock, network::Network, platform::NodeSession};
use crate::base::limits::COURIER_VISIT;
use crate::driver::{self, StepOutcome, UpdateFilter};
use crate::session::Input;
use crate::view::{ErrorCode, Failure, Intent, Stage, Update};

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
        mut plan: Plan,
        deliver: impl FnMut(Update) + Send + 'static,
    ) -> Self {
        let (sender, intents) = mpsc::unbounded_channel();
        let config = config.clone();
        let answers = Intents(sender.clone());
        let thread = thread::spawn(move || {
            let mut sink = UpdateSink::new(deliver);
            let outcome = Programs::start(&config.programs, &answers).and_then(|programs| {
                programs.seat(&mut plan);
                sink.programs = programs;
                block_on(run(&config, plan, intents, &mut sink))
            });
            sink.show_stage(Stage::Closed { failure: outcome.err() });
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

/// Where a node's updates go.
struct UpdateSink {
    deliver: Box<dyn FnMut(Update)>,
    filter: UpdateFilter,
    programs: Programs,
}

impl UpdateSink {
    fn new(deliver: impl FnMut(Update) + 'static) -> Self {
        Self {
            deliver: Box::new(deliver),
            filter: UpdateFilter::default(),
            programs: Programs::default(),
        }
    }

    fn show_stage(&mut self, stage: Stage) {
        (self.deliver)(self.filter.stage(stage));
    }
}

/// Runs `work` to its end on this thread, in a runtime of its own.
pub fn block_on<T, E: From<Failure>>(work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|why| {
        Failure::new(ErrorCode::Network, phrase!("node-no-start", why = why.to_string()))
    })?;
    let outcome = runtime.block_on(work);
    // A look-up of a host's name can't be cancelled, and must not hold up the exit.
    runtime.shutdown_background();
    outcome
}

async fn run(
    config: &Config,
    plan: Plan,
    mut intents: UnboundedReceiver<Intent>,
    sink: &mut UpdateSink,
) -> Result<(), Failure> {
    if let Some(doing) = start::while_starting(&plan) {
        sink.show_stage(Stage::Connecting { doing });
    }
    let mut early_intents = Vec::new();
    let quit = async {
        while let Some(intent) = intents.recv().await {
            match intent {
                Intent::Pause | Intent::Goodbye | Intent::Leave => break,
                intent => early_intents.push(intent),
            }
        }
    };
    let mut node = tokio::select! {
        biased;
        node = start::start(config, plan) => node?,
        () = quit => return Ok(()),
    };
    for intent in early_intents {
        sink.filter.owe_answer();
        node.session.handle(Input::Intent(intent), clock::now());
    }
    let is_networked = node.network.is_some();
    if is_networked {
        start_courier(config);
    }
    let outcome = event_loop(node, intents, sink).await;
    if is_networked {
        start_courier(config);
    }
    outcome
}

/// Runs a session that no player sees, for as long as a visit takes.
pub async fn run_unseen(node: NodeSession) {
    let (sender, intents) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        sleep(COURIER_VISIT).await;
        sender.send(Intent::Pause)
    });
    let _ = event_loop(node, intents, &mut UpdateSink::new(drop)).await;
}

/// Runs a session until it closes.
async fn event_loop(
    mut node: NodeSession,
    intents: UnboundedReceiver<Intent>,
    sink: &mut UpdateSink,
) -> Result<(), Failure> {
    let mut intents = Some(intents);
    let mut inputs = Vec::new();
    if let Some(network) = &mut node.network {
        inputs = network.changes(clock::now());
    }
    let outcome = loop {
        let next = driver::step(&mut node, inputs, clock::now());
        deliver_update(&mut node, sink).await;
        inputs = match next {
            StepOutcome::Again(answers) => answers,
            StepOutcome::Idle => wait_for_inputs(&mut node, &mut intents, sink).await,
            StepOutcome::Closed(outcome) => break outcome,
        };
    };
    drop(node.records);
    if let Some(network) = node.network {
        network.close(clock::now()).await;
    }
    outcome
}

async fn deliver_update(node: &mut NodeSession, sink: &mut UpdateSink) {
    let Some(events) = node.unshown.take() else { return };
    // Other nodes wait for what was sent, and nobody else waits for this screen.
    if let Some(network) = &mut node.network {
        network.let_messages_out().await;
    }
    if let Some(mut update) = sink.filter.update(events, node.session.view()) {
        sink.programs.intercept(&mut update);
        (sink.deliver)(update);
    }
}

/// Waits for the player, the network or a deadline. Returns what has come, which may be nothing.
async fn wait_for_inputs(
    node: &mut NodeSession,
    intents: &mut Option<UnboundedReceiver<Intent>>,
    sink: &mut UpdateSink,
) -> Vec<Input> {
    let network_deadline = node.network.as_ref().and_then(Network::deadline);
    let deadline = node.session.deadline().into_iter().chain(network_deadline).min();
    let network_event = async {
        match &mut node.network {
            Some(network) => network.wait().await,
            None => std::future::pending().await,
        }
    };
    let mut inputs = Vec::new();
    tokio::select! {
        biased;
        intent = next_intent(intents) => {
            sink.filter.owe_answer();
            inputs.push(Input::Intent(intent));
        }
        () = network_event => {}
        () = clock::until(deadline) => {}
    }
    if let Some(network) = &mut node.network {
        inputs.extend(network.take_inputs(clock::now()).await);
    }
    inputs
}

/// An interface that has gone away pauses the game, once.
async fn next_intent(intents: &mut Option<UnboundedReceiver<Intent>>) -> Intent {
    let Some(receiver) = intents else { return std::future::pending().await };
    receiver.recv().await.unwrap_or_else(|| {
        *intents = None;
        Intent::Pause
    })
}
