//! The task that moves one browser's packets, and the stream of bytes that it shows.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Instant;

use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, ReadHalf, WriteHalf, duplex, split};
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{MissedTickBehavior, interval, sleep_until};

use super::data_channel::{Broken, ChannelMessage, DataChannel};
use super::socket::{Packet, Path, Socket};
use crate::base::limits::{BROWSER_BEAT, IDLE_TIMEOUT, PIECE_BYTES};

tokio::task_local! {
    static IN_CONNECTION: ();
}

/// Whether a panic at this point ends only one browser's connection. The libraries under it read
/// what strangers send, and a bug of theirs must not end the table.
pub fn is_panic_contained() -> bool {
    IN_CONNECTION.try_with(|()| ()).is_ok()
}

/// To shut `send` down is to leave on purpose. `recv` ends when the connection does, for any reason.
pub struct Stream {
    pub connection: Arc<Connection>,
    pub send: WriteHalf<DuplexStream>,
    pub recv: ReadHalf<DuplexStream>,
}

/// Dropping it closes the connection.
pub struct Connection {
    task: AbortHandle,
    has_peer_finished: Arc<AtomicBool>,
}

impl Connection {
    /// Closes at once. What is still on its way is lost.
    pub fn close(&self) {
        self.task.abort();
    }

    /// Whether the other end has ended its stream on purpose.
    pub fn has_peer_finished(&self) -> bool {
        self.has_peer_finished.load(Relaxed)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.close();
    }
}

/// Starts the task. Only the end that speaks first needs a `path`. The other does not `open` its
/// channel until a handshake begins, so that a mere check costs no arithmetic.
pub fn drive(
    open: impl FnOnce() -> Option<DataChannel> + Send + 'static,
    socket: &Arc<Socket>,
    path: Option<Path>,
    mut packets: mpsc::Receiver<Packet>,
    tasks: &mut JoinSet<Result<(), Broken>>,
) -> Stream {
    let (near, far) = duplex(PIECE_BYTES);
    let has_peer_finished = Arc::new(AtomicBool::new(false));
    let socket = Arc::downgrade(socket);
    let finished = has_peer_finished.clone();
    let task = tasks.spawn(IN_CONNECTION.scope((), async move {
        let first = if path.is_none() { Some(packets.recv().await.ok_or(Broken)?) } else { None };
        let channel = open().ok_or(Broken)?;
        let heard_at = Instant::now();
        let mut pump = Pump { channel, socket, path, heard_at, has_peer_finished: finished };
        if let Some(packet) = first {
            pump.receive(&packet)?;
        }
        pump.run(far, packets).await
    }));
    let (recv, send) = split(near);
    Stream { connection: Arc::new(Connection { task, has_peer_finished }), send, recv }
}

struct Pump {
    channel: DataChannel,
    /// Weak, so that the port is free as soon as its listener has gone.
    socket: Weak<Socket>,
    /// Where to answer.
    path: Option<Path>,
    /// When the last authentic packet came.
    heard_at: Instant,
    has_peer_finished: Arc<AtomicBool>,
}

impl Pump {
    async fn run(
        &mut self,
        pipe: DuplexStream,
        mut packets: mpsc::Receiver<Packet>,
    ) -> Result<(), Broken> {
        let (mut outgoing, mut incoming) = split(pipe);
        let mut piece = vec![0; PIECE_BYTES];
        // Bytes from the other end that the pipe has had no room for.
        let mut unread = Vec::new();
        let mut has_finished = false;
        let mut beats = interval(BROWSER_BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            while unread.is_empty()
                && let Some(message) = self.channel.read()
            {
                match message {
                    ChannelMessage::Piece(bytes) => unread = bytes,
                    ChannelMessage::End => {
                        self.has_peer_finished.store(true, Relaxed);
                        incoming.shutdown().await.map_err(|_| Broken)?;
                    }
                    ChannelMessage::Beat => {}
                }
            }
            let mut due = self.channel.poll(Instant::now())?;
            due.retain(|packet| !asks_for_proof_of_address(packet));
            self.send(&due);
            let may_write = !has_finished && self.channel.has_room();
            tokio::select! {
                biased;
                taken = incoming.write(&unread), if !unread.is_empty() => {
                    unread.drain(..taken.map_err(|_| Broken)?);
                }
                length = outgoing.read(&mut piece), if may_write => {
                    let bytes = piece[..length.map_err(|_| Broken)?].to_vec();
                    has_finished = bytes.is_empty();
                    let message =
                        if has_finished { ChannelMessage::End } else { ChannelMessage::Piece(bytes) };
                    self.channel.write(&message)?;
                }
                _ = beats.tick() => {
                    if self.heard_at.elapsed() > IDLE_TIMEOUT {
                        return Err(Broken);
                    } else if may_write {
                        self.channel.write(&ChannelMessage::Beat)?;
                    }
                }
                packet = packets.recv() => self.receive(&packet.ok_or(Broken)?)?,
                () = sleep_until(self.channel.deadline().into()) => {}
            }
        }
    }

    /// Once the handshake is over, only an authentic packet moves the answers to another path.
    fn receive(&mut self, packet: &Packet) -> Result<(), Broken> {
        let before = self.channel.authentic_packets;
        self.channel.receive(&packet.bytes);
        let mut answers = self.channel.poll(Instant::now())?;
        answers.retain(|answer| {
            !asks_for_proof_of_address(answer) || answer.len() < packet.bytes.len()
        });
        let is_authentic = self.channel.authentic_packets > before;
        if is_authentic {
            self.heard_at = Instant::now();
        }
        if is_authentic || before == 0 {
            self.path = Some(packet.path);
        }
        self.send(&answers);
        Ok(())
    }

    fn send(&self, packets: &[Vec<u8>]) {
        if let (Some(socket), Some(path)) = (self.socket.upgrade(), self.path) {
            for packet in packets {
                socket.send(path, packet);
            }
        }
    }
}

/// Whether it is DTLS's `HelloVerifyRequest`, which is all that goes to an address not yet proven. It
/// is sent only in answer to a longer packet, and never repeated unasked.
fn asks_for_proof_of_address(packet: &[u8]) -> bool {
    const HANDSHAKE: u8 = 22;
    const HELLO_VERIFY_REQUEST: u8 = 3;
    const RECORD_HEADER_BYTES: usize = 13;
    // The epoch follows the type and the version, and is 0 until records are encrypted.
    matches!(packet, [HANDSHAKE, _, _, 0, 0, ..])
        && packet.get(RECORD_HEADER_BYTES) == Some(&HELLO_VERIFY_REQUEST)
}

impl Drop for Pump {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let last = self.channel.close(Instant::now());
            self.send(&last);
        }
    }
}
