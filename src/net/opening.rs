//! The exchange that opens each connection: the versions, and the proof of a private table's code.

use quinn::{Connection, ConnectionError, RecvStream, SendStream};
use tokio::io::{AsyncRead, AsyncWrite};

use super::{Code, NetError, random};
use crate::gateway::{Exchange, ExchangeRole, SHARE_BYTES};
use crate::protocol::log::{Key, PROTOCOL};

const EXPORTER_LABEL: &[u8] = b"EXPORTER-fairroll-code";

// What the dialler says of its code.
const NO_CODE: u8 = 0;
const OFFERS_CODE: u8 = 1;
const DEMANDS_CODE: u8 = 2;

// What the listener answers.
const WELCOME: u8 = 0;
const CHALLENGE: u8 = 1;

/// Why a connection is closed: QUIC's application error code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Farewell {
    Goodbye = 0,
    Version = 1,
    NeedsCode = 2,
    WrongCode = 3,
    TooManyGuesses = 4,
    NotPrivate = 5,
    Crowded = 6,
    /// Another connection between the same two keys takes over.
    Replaced = 7,
    /// The other end broke the protocol or a limit.
    Violation = 8,
}

impl Farewell {
    pub fn close(self, connection: &Connection) {
        connection.close((self as u8).into(), &PROTOCOL.to_be_bytes());
    }

    /// Whether the other end closed the connection for this reason.
    pub fn ended(self, connection: &Connection) -> bool {
        matches!(connection.close_reason(), Some(ConnectionError::ApplicationClosed(close))
            if close.error_code == (self as u8).into())
    }
}

/// Why the listener closed a connection that was still opening.
fn refusal(connection: &Connection) -> NetError {
    if Farewell::Version.ended(connection)
        && let Some(ConnectionError::ApplicationClosed(close)) = connection.close_reason()
        && let Some(&version) = close.reason.first_chunk()
    {
        return NetError::Version { theirs: u16::from_be_bytes(version) };
    }
    let refusals = [
        (Farewell::NeedsCode, NetError::NeedsCode),
        (Farewell::WrongCode, NetError::WrongCode),
        (Farewell::TooManyGuesses, NetError::TooManyGuesses),
        (Farewell::NotPrivate, NetError::NotPrivate),
        (Farewell::Crowded, NetError::Crowded),
    ];
    let found = refusals.into_iter().find(|(farewell, _)| farewell.ended(connection));
    found.map_or(NetError::Interrupted, |(_, error)| error)
}

/// What one end brings to the exchange.
pub struct OwnEnd {
    pub own: Key,
    pub peer: Key,
    /// Changes when a node starts, and when it gives up on a connection with this peer. That tells
    /// a connection which must replace the last from one that merely crossed it.
    pub run: u64,
    pub code: Option<Code>,
    /// A member's key vouches for it, so it need not prove the code.
    pub peer_is_member: bool,
}

impl OwnEnd {
    fn opened(&self, send: SendStream, recv: RecvStream, peer_run: u64, serial: u64) -> OpenStream {
        let own_run = self.run;
        OpenStream { send: Box::new(send), recv: Box::new(recv), own_run, peer_run, serial }
    }
}

/// A connection that is ready for messages.
pub struct OpenStream {
    pub send: Box<dyn AsyncWrite + Send + Unpin>,
    pub recv: Box<dyn AsyncRead + Send + Unpin>,
    pub own_run: u64,
    pub peer_run: u64,
    /// Counts the dialler's dials.
    pub serial: u64,
}

/// The listener's limits, asked at the instant when each applies.
pub trait ListenerLimits {
    /// Rules on a proof of the code.
    fn judge_guess(&self, right: bool) -> Result<(), Farewell>;
    fn has_room(&self) -> bool;
}

pub async fn dial(
    connection: &Connection,
    side: &OwnEnd,
    serial: u64,
) -> Result<OpenStream, NetError> {
    dial_steps(connection, side, serial).await.map_err(|farewell| match farewell {
        Farewell::WrongCode => NetError::WrongCode,
        Farewell::NotPrivate => NetError::NotPrivate,
        _ => refusal(connection),
    })
}

async fn dial_steps(
    connection: &Connection,
    side: &OwnEnd,
    serial: u64,
) -> Result<OpenStream, Farewell> {
    let (mut send, mut recv) = connection.open_bi().await.map_err(|_| Farewell::Goodbye)?;
    let stance = match side.code {
        None => NO_CODE,
        Some(_) if side.peer_is_member => OFFERS_CODE,
        Some(_) => DEMANDS_CODE,
    };
    let version = PROTOCOL.to_be_bytes();
    let run = side.run.to_be_bytes();
    write(&mut send, &[&version, &run, &serial.to_be_bytes(), &[stance]]).await?;

    match (read(&mut recv).await?, &side.code) {
        ([WELCOME], _) if stance == DEMANDS_CODE => return Err(Farewell::NotPrivate),
        ([WELCOME], _) => {}
        ([CHALLENGE], Some(code)) => {
            let theirs: [u8; SHARE_BYTES] = read(&mut recv).await?;
            let (exchange, ours) =
                start(connection, ExchangeRole::Dialler, code, [side.own, side.peer])?;
            let proofs = exchange.finish(&theirs).ok_or(Farewell::Violation)?;
            write(&mut send, &[&ours, &proofs.dialler]).await?;
            if read(&mut recv).await? != proofs.listener {
                return Err(Farewell::WrongCode);
            }
        }
        _ => return Err(Farewell::Violation),
    }
    let peer_run = u64::from_be_bytes(read(&mut recv).await?);
    Ok(side.opened(send, recv, peer_run, serial))
}

pub async fn listen(
    connection: &Connection,
    side: &OwnEnd,
    limits: &impl ListenerLimits,
) -> Result<OpenStream, Farewell> {
    let (mut send, mut recv) = connection.accept_bi().await.map_err(|_| Farewell::Goodbye)?;
    if u16::from_be_bytes(read(&mut recv).await?) != PROTOCOL {
        return Err(Farewell::Version);
    }
    let peer_run = u64::from_be_bytes(read(&mut recv).await?);
    let serial = u64::from_be_bytes(read(&mut recv).await?);
    let [stance] = read(&mut recv).await?;

    let answer = match (stance, &side.code) {
        (NO_CODE | OFFERS_CODE, code) if code.is_none() || side.peer_is_member => vec![WELCOME],
        (NO_CODE, _) => return Err(Farewell::NeedsCode),
        (DEMANDS_CODE, None) => return Err(Farewell::NotPrivate),
        (OFFERS_CODE | DEMANDS_CODE, Some(code)) => {
            let (exchange, ours) =
                start(connection, ExchangeRole::Listener, code, [side.peer, side.own])?;
            write(&mut send, &[&[CHALLENGE], &ours]).await?;
            let theirs: [u8; SHARE_BYTES] = read(&mut recv).await?;
            let proofs = exchange.finish(&theirs).ok_or(Farewell::Violation)?;
            // The dialler proves first, so it learns nothing from a guess that was not counted.
            limits.judge_guess(read(&mut recv).await? == proofs.dialler)?;
            proofs.listener.to_vec()
        }
        _ => return Err(Farewell::Violation),
    };
    if !limits.has_room() {
        return Err(Farewell::Crowded);
    }
    write(&mut send, &[&answer, &side.run.to_be_bytes()]).await?;
    Ok(side.opened(send, recv, peer_run, serial))
}

/// The exchange names this TLS session and both keys, so a proof can't be relayed.
fn start(
    connection: &Connection,
    role: ExchangeRole,
    code: &Code,
    keys: [Key; 2],
) -> Result<(Exchange, Vec<u8>), Farewell> {
    let mut session = [0; 32];
    let exported = connection.export_keying_material(&mut session, EXPORTER_LABEL, &[]);
    exported.map_err(|_| Farewell::Violation)?;
    Ok(Exchange::start(role, code, session, keys, random()))
}

async fn read<const N: usize>(recv: &mut RecvStream) -> Result<[u8; N], Farewell> {
    let mut bytes = [0; N];
    recv.read_exact(&mut bytes).await.map_err(|_| Farewell::Violation)?;
    Ok(bytes)
}

async fn write(send: &mut SendStream, parts: &[&[u8]]) -> Result<(), Farewell> {
    send.write_all(&parts.concat()).await.map_err(|_| Farewell::Violation)
}
