//! Answering those who dial.

use std::net::IpAddr;
use std::{sync::Arc, time::Instant};

use quinn::Incoming;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use super::carrier::Carrier;
use super::state::HubShared;
use crate::base::limits::{OPENING_TIMEOUT, PENDING_HANDSHAKES};
use crate::net::opening::{self, Farewell, ListenerLimits};
use crate::net::rate::{self, Arrivals};
use crate::net::tls;
use crate::protocol::log::Key;

/// An incoming connection that has not finished opening.
struct Handshake {
    source: IpAddr,
    task: AbortHandle,
}

/// The connections of one port that have not finished opening. Dropping it ends them.
///
/// Nobody's key is known before the handshake, so a flood must not make the node refuse newcomers:
/// one may be a member. Instead the source with the most handshakes under way loses its oldest.
pub struct Handshakes {
    /// A relay also limits how many each address may begin.
    arrivals: Option<Arrivals>,
    tasks: JoinSet<()>,
    pending: Vec<Handshake>,
}

impl Handshakes {
    pub fn new(shared: &HubShared) -> Self {
        let arrivals = shared.state().is_relay.then(Arrivals::default);
        Self { arrivals, tasks: JoinSet::new(), pending: Vec::new() }
    }

    fn count(&mut self) -> usize {
        while self.tasks.try_join_next().is_some() {}
        self.pending.retain(|handshake| !handshake.task.is_finished());
        self.pending.len()
    }

    /// Past the limit `answer` is dropped, which refuses the connection.
    pub fn start(&mut self, from: IpAddr, answer: impl Future<Output = ()> + Send + 'static) {
        if self.arrivals.as_mut().is_some_and(|limit| !limit.try_admit(from, Instant::now())) {
            return;
        }
        if self.count() >= PENDING_HANDSHAKES {
            let pending = &mut self.pending;
            let share = |source| pending.iter().filter(|other| other.source == source).count();
            // `max_by_key` takes the last of equals, so going backwards finds the oldest.
            let oldest_of_busiest =
                (0..pending.len()).rev().max_by_key(|&at| share(pending[at].source));
            pending.remove(oldest_of_busiest.unwrap_or(0)).task.abort();
        }
        let task = self.tasks.spawn(async { _ = timeout(OPENING_TIMEOUT, answer).await });
        self.pending.push(Handshake { source: rate::source(from), task });
    }
}

pub async fn run(shared: Arc<HubShared>) {
    let mut handshakes = Handshakes::new(&shared);
    while let Some(incoming) = shared.endpoint.accept().await {
        // A dialler must show that its address is its own before it costs a busy node anything, and
        // before it is counted against that address.
        let is_wary = handshakes.arrivals.is_some() || handshakes.count() >= PENDING_HANDSHAKES / 4;
        if is_wary && !incoming.remote_address_validated() {
            let _ = incoming.retry();
        } else {
            handshakes.start(incoming.remote_address().ip(), answer(shared.clone(), incoming));
        }
    }
}

async fn answer(shared: Arc<HubShared>, incoming: Incoming) {
    // The handshake proves this address. One that the connection moves to later may be a pretence.
    let from = incoming.remote_address().ip();
    let Ok(connection) = incoming.await else { return };
    let Some(peer) = tls::peer_key(&connection).filter(|&peer| peer != shared.key) else { return };
    let caller = Caller { shared: &shared, peer, from };
    let side = shared.side(peer);
    match opening::listen(&connection, &side, &caller).await {
        Ok(opened) => shared.adopt(peer, from, Carrier::Quic(connection), opened),
        Err(farewell) => farewell.close(&connection),
    }
}

struct Caller<'a> {
    shared: &'a HubShared,
    peer: Key,
    from: IpAddr,
}

impl ListenerLimits for Caller<'_> {
    fn judge_guess(&self, right: bool) -> Result<(), Farewell> {
        let mut state = self.shared.state();
        let now = Instant::now();
        let limited = !state.is_member(self.peer);
        if limited && !state.guesses.allowed(self.from, now) {
            return Err(Farewell::TooManyGuesses);
        }
        if limited && !right {
            state.guesses.count_wrong(self.from, now);
        }
        if right { Ok(()) } else { Err(Farewell::WrongCode) }
    }

    fn has_room(&self) -> bool {
        self.shared.state().has_room_for(self.peer)
    }
}
