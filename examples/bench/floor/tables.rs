//! Tables of four on a relay's own loopback. They send what real ones do at a person's pace, and
//! play no game: a relay can't tell.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use quinn::{AckFrequencyConfig, ClientConfig, Endpoint, RecvStream, SendStream, TransportConfig};
use tokio::io::AsyncReadExt;
use tokio::sync::{Mutex, Semaphore};
use tokio::time::{Instant, interval, interval_at};

use crate::protocol::log::{Identity, Key};
use crate::{Outcome, tls};

pub const TABLES: usize = 1000;
/// The time from one roll to the next, with a move between them.
pub const ROLL_EVERY: Duration = Duration::from_secs(4);
const SEATS: usize = 4;
const TABLES_PER_ADDRESS: usize = 5;
const SECOND: Duration = Duration::from_secs(1);

// The sealed bytes of each kind of message, at about its real length.
const STATUS: [u8; 90] = [0; 90];
const MOVE: [u8; 130] = [0; 130];
const LINK: [u8; 160] = [0; 160];
const ROLL: [u8; 245] = [1; 245];

// Numbers of the protocol's messages.
const ENVELOPE: u8 = 8;
const ENTER: u8 = 11;
const SEALED: u8 = 2;

static SENT: AtomicU64 = AtomicU64::new(0);
static RECEIVED: AtomicU64 = AtomicU64::new(0);

struct Player {
    key: Key,
    table: [Key; SEATS],
    stream: Mutex<SendStream>,
}

pub fn run(port: u16) -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let relay = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let mut seating = tokio::task::JoinSet::new();
        let at_once = Arc::new(Semaphore::new(8));
        for home in 0..TABLES / TABLES_PER_ADDRESS {
            let endpoint = Endpoint::client((Ipv4Addr::new(127, 1, 0, home as u8 + 1), 0).into())?;
            for table in home * TABLES_PER_ADDRESS..(home + 1) * TABLES_PER_ADDRESS {
                let (endpoint, turn) = (endpoint.clone(), at_once.clone().acquire_owned().await?);
                seating.spawn(async move { (seat(table, endpoint, relay).await, turn).0 });
            }
        }
        seating.join_all().await;
        let mut seconds = interval(SECOND);
        loop {
            seconds.tick().await;
            let [sent, received] = [&SENT, &RECEIVED].map(|count| count.load(Relaxed));
            println!(r#"{{"event":"load","sent":{sent},"received":{received}}}"#);
        }
    })
}

async fn seat(number: usize, endpoint: Endpoint, relay: SocketAddr) {
    let identities: [Identity; SEATS] = std::array::from_fn(|seat| {
        let mut secret = [7; 32];
        secret[..8].copy_from_slice(&((number * SEATS + seat) as u64).to_le_bytes());
        Identity::from_secret(&secret)
    });
    let table = identities.each_ref().map(Identity::key);
    let mut seated = Vec::new();
    for identity in &identities {
        seated.push(enter(identity, table, &endpoint, relay).await.expect("the relay has room"));
    }
    let start = Instant::now() + ROLL_EVERY.mul_f64(number as f64 / TABLES as f64);
    for (seat, (player, incoming)) in (0..).zip(seated) {
        // No two nodes keep the same time.
        let own_start = start + SECOND * seat / SEATS as u32;
        tokio::spawn(repeat(player.clone(), own_start, SECOND, &STATUS));
        let turn = start + ROLL_EVERY * seat;
        let round = ROLL_EVERY * SEATS as u32;
        tokio::spawn(repeat(player.clone(), turn, round, &ROLL));
        tokio::spawn(repeat(player.clone(), turn + ROLL_EVERY / 2, round, &MOVE));
        tokio::spawn(async move { listen(&player, incoming).await.expect("the relay stays") });
    }
}

async fn enter(
    identity: &Identity,
    table: [Key; SEATS],
    endpoint: &Endpoint,
    relay: SocketAddr,
) -> Outcome<(Arc<Player>, RecvStream)> {
    // As a node has it.
    let mut acknowledgements = AckFrequencyConfig::default();
    acknowledgements.ack_eliciting_threshold(9u8.into());
    let mut transport = TransportConfig::default();
    transport.ack_frequency_config(Some(acknowledgements)).mtu_discovery_config(None);
    transport.keep_alive_interval(Some(2 * SECOND));
    let mut config = ClientConfig::new(Arc::new(tls::configs(identity.key(), identity).0));
    config.transport_config(Arc::new(transport));

    let connection = endpoint.connect_with(config, relay, tls::SERVER_NAME)?.await?;
    let (mut stream, mut incoming) = connection.open_bi().await?;
    let opening = [&[0, 3][..], &[0; 17]].concat();
    stream.write_all(&[opening, frame(&[&[ENTER], &table[0].0])].concat()).await?;
    let mut answer = [0; 15];
    incoming.read_exact(&mut answer).await?;
    assert_eq!(answer.last(), Some(&0), "the room is refused");
    Ok((Arc::new(Player { key: identity.key(), table, stream: Mutex::new(stream) }), incoming))
}

fn frame(parts: &[&[u8]]) -> Vec<u8> {
    let message = parts.concat();
    [&(message.len() as u32).to_be_bytes(), &message[..]].concat()
}

impl Player {
    async fn tell_all(&self, sealed: &[u8]) {
        let head = [SEALED, 0, sealed.len() as u8];
        let others = self.table.iter().filter(|&&key| key != self.key);
        let envelope = |to: &Key| frame(&[&[ENVELOPE], &self.key.0, &to.0, &head, sealed]);
        let bytes: Vec<u8> = others.flat_map(envelope).collect();
        self.stream.lock().await.write_all(&bytes).await.expect("the relay stays");
        SENT.fetch_add(SEATS as u64 - 1, Relaxed);
    }
}

async fn repeat(player: Arc<Player>, first: Instant, every: Duration, sealed: &[u8]) {
    let mut times = interval_at(first, every);
    loop {
        times.tick().await;
        player.tell_all(sealed).await;
    }
}

async fn listen(player: &Player, mut incoming: RecvStream) -> Outcome {
    loop {
        let mut message = vec![0; incoming.read_u32().await? as usize];
        incoming.read_exact(&mut message).await?;
        RECEIVED.fetch_add(1, Relaxed);
        if message.ends_with(&ROLL) {
            player.tell_all(&LINK).await;
        }
    }
}
