//! One open connection, and the task that moves its messages.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::{Semaphore, mpsc, oneshot, watch};
use tokio::time::sleep;

use super::HubEvent;
use super::carrier::Carrier;
use super::state::HubShared;
use crate::base::limits::{CLOSE_WAIT, MESSAGE_BYTES};
use crate::net::opening::{Farewell, OpenStream};
use crate::net::rate::Bucket;
use crate::protocol::log::Key;

/// What a queued message costs beside its bytes, so that empty ones count too.
const QUEUE_OVERHEAD: usize = 32;
/// Queued messages are joined into one write until it is this long.
const BATCH_BYTES: usize = 16 * 1024;
/// The bytes of one channel's messages that may wait for the node.
const INBOX_BYTES: usize = 2 * MESSAGE_BYTES;
/// How long a channel that the peer has replaced waits for its successor to open at this end.
const HANDOVER: Duration = Duration::from_secs(1);

/// How a connection came to be. Both ends rank two connections alike, whichever opened first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DialRank {
    pub own_run: u64,
    pub peer_run: u64,
    pub by_lower_key: bool,
    pub serial: u64,
}

impl DialRank {
    pub fn replaces(self, old: Self) -> bool {
        let is_old_given_up = self.own_run != old.own_run || self.peer_run != old.peer_run;
        is_old_given_up || (self.by_lower_key, self.serial) > (old.by_lower_key, old.serial)
    }
}

/// Dropping it delivers what is queued and then closes the connection.
pub struct Channel {
    pub rank: DialRank,
    pub carrier: Carrier,
    /// The address that its handshake proved, as limits count it.
    pub source: IpAddr,
    outbox: mpsc::UnboundedSender<Arc<[u8]>>,
    queued_bytes: Arc<AtomicUsize>,
    /// Tells the task of the drop even while it is stuck writing to a peer that doesn't read.
    _held: oneshot::Sender<()>,
}

impl Channel {
    pub fn start(
        shared: Arc<HubShared>,
        peer: Key,
        source: IpAddr,
        carrier: Carrier,
        OpenStream { mut send, mut recv, .. }: OpenStream,
        rank: DialRank,
        running: watch::Receiver<()>,
    ) -> Self {
        let (outbox, mut queue) = mpsc::unbounded_channel();
        let queued_bytes = Arc::new(AtomicUsize::new(0));
        let (_held, dropped) = oneshot::channel();
        let channel = Self {
            rank,
            source,
            carrier: carrier.clone(),
            outbox,
            queued_bytes: queued_bytes.clone(),
            _held,
        };
        tokio::spawn(async move {
            let writing = async {
                write(&mut send, &mut queue, &queued_bytes).await;
                // The peer closes once it has read to the end. Closing first could lose the tail.
                std::future::pending().await
            };
            let overdue = async {
                let _ = dropped.await;
                sleep(CLOSE_WAIT).await;
                StreamEnd::Lost
            };
            let ending = tokio::select! {
                biased;
                ending = writing => ending,
                ending = read(&shared, peer, &carrier, &mut recv) => ending,
                ending = overdue => ending,
                () = carrier.silence() => StreamEnd::Lost,
            };
            let farewell = match ending {
                StreamEnd::TooLong => Farewell::Violation,
                StreamEnd::Finished | StreamEnd::Lost => Farewell::Goodbye,
            };
            let replaced = carrier.was_replaced();
            carrier.close(farewell);
            drop(running);
            if replaced {
                sleep(HANDOVER).await;
            }
            let mut state = shared.state();
            if state.is_current(peer, &carrier) {
                state.remove(peer, ending == StreamEnd::Finished);
                shared.arrived.notify_one();
            }
        });
        channel
    }

    pub fn queued_bytes(&self) -> usize {
        self.queued_bytes.load(Relaxed)
    }

    /// False if the message is too long, or the queue would pass `limit` bytes.
    pub fn queue(&self, bytes: Arc<[u8]>, limit: usize) -> bool {
        let cost = bytes.len() + QUEUE_OVERHEAD;
        let fits = bytes.len() <= MESSAGE_BYTES
            && self.queued_bytes.fetch_add(cost, Relaxed) + cost <= limit;
        if fits {
            // A task that has ended is about to report it.
            let _ = self.outbox.send(bytes);
        }
        fits
    }
}

/// Writes until the channel is dropped and its queue is empty, or the stream fails.
async fn write(
    send: &mut (impl AsyncWrite + Unpin),
    queue: &mut mpsc::UnboundedReceiver<Arc<[u8]>>,
    queued_bytes: &AtomicUsize,
) {
    let mut batch = Vec::new();
    while let Some(message) = queue.recv().await {
        queued_bytes.fetch_sub(message.len() + QUEUE_OVERHEAD, Relaxed);
        batch.extend((message.len() as u32).to_be_bytes());
        batch.extend_from_slice(&message);
        if queue.is_empty() || batch.len() >= BATCH_BYTES {
            if send.write_all(&batch).await.is_err() {
                return;
            }
            batch.clear();
            batch.shrink_to(BATCH_BYTES);
        }
    }
    let _ = send.shutdown().await;
}

/// Why nothing more is read from a peer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StreamEnd {
    /// The peer ended its stream after a whole message.
    Finished,
    Lost,
    TooLong,
}

/// Reads until the stream ends. It limits the peer by not reading, so that flow control
/// holds the peer back and nothing is dropped.
async fn read(
    shared: &HubShared,
    peer: Key,
    on: &Carrier,
    recv: &mut (impl AsyncRead + Unpin),
) -> StreamEnd {
    let room = Arc::new(Semaphore::new(INBOX_BYTES));
    let mut bucket = Bucket::default();
    loop {
        let mut length = [0; 4];
        let begun = match recv.read(&mut length).await {
            Ok(0) if on.ended_on_purpose() => return StreamEnd::Finished,
            Ok(0) | Err(_) => return StreamEnd::Lost,
            Ok(begun) => begun,
        };
        if recv.read_exact(&mut length[begun..]).await.is_err() {
            return StreamEnd::Lost;
        }
        let length = u32::from_be_bytes(length) as usize;
        let allowance = shared.state().allowance(peer);
        if length > allowance.message_bytes {
            return StreamEnd::TooLong;
        }
        let wait = bucket.wait(allowance.rate, Instant::now());
        if !wait.is_zero() {
            sleep(wait).await;
        }
        bucket.take(allowance.rate, Instant::now());

        let cost = length.max(INBOX_BYTES / allowance.unread_messages) as u32;
        let held = room.clone().acquire_many_owned(cost).await.ok();
        let mut bytes = vec![0; length];
        if recv.read_exact(&mut bytes).await.is_err() {
            return StreamEnd::Lost;
        }
        let mut state = shared.state();
        if state.is_current(peer, on) {
            let stranger = state.is_stranger(peer);
            state.inbox.push(HubEvent::Message { peer, bytes }, stranger, held);
            shared.arrived.notify_one();
        }
    }
}
