//! Trying the way to another machine.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use socket2::Type;
use tokio::net::{TcpSocket, UdpSocket};
use tokio::{io::Interest, task::JoinSet, time::timeout};

use super::findings::Reachability;
use crate::net::NetError;
use crate::net::interfaces::{self, socket_towards};
use crate::protocol::log::Key;

/// Windows tries a refused TCP connection again, and reports the refusal only after just over 2 s.
const REPLY_WAIT: Duration = Duration::from_secs(3);

pub struct Probed {
    /// The key that answered, if the connection opened.
    pub key: Option<Key>,
    pub reach: Reachability,
}

/// Dials as a game would. If nothing answers, asks the machine itself for a sign of life.
pub async fn run(
    dial: impl Future<Output = Result<Key, NetError>>,
    addresses: Vec<SocketAddr>,
    interface: Option<String>,
) -> Probed {
    let reach = match dial.await {
        Ok(key) => return Probed { key: Some(key), reach: Reachability::Answers },
        Err(NetError::Version { theirs }) => Reachability::OtherVersion(theirs),
        Err(NetError::WrongKey) => Reachability::PortClosed,
        Err(NetError::Unreachable(_)) => {
            let mut signs = JoinSet::new();
            for address in interfaces::dialable(&addresses, interface.as_deref()) {
                signs.spawn(sign_of_life(address, interface.clone()));
            }
            signs.join_all().await.into_iter().max().unwrap_or(Reachability::Silent)
        }
        // A refusal, or a handshake that went no further, is an answer too.
        Err(_) => Reachability::Answers,
    };
    Probed { key: None, reach }
}

/// Nothing listens on TCP, but a machine that is there refuses the connection, which shows that
/// the way to it is open for all but UDP. A refusal of UDP shows that only the program is missing.
async fn sign_of_life(address: SocketAddr, interface: Option<String>) -> Reachability {
    let interface = interface.as_deref();
    let tcp = async {
        let socket = socket_towards(Type::STREAM, address, interface)?;
        TcpSocket::from_std_stream(socket.into()).connect(address).await.map(drop)
    };
    let udp = async {
        let socket = UdpSocket::from_std(socket_towards(Type::DGRAM, address, interface)?.into())?;
        socket.connect(address).await?;
        socket.send(&[0]).await?;
        socket.ready(Interest::READABLE | Interest::ERROR).await?;
        socket.take_error()?.map_or_else(|| socket.try_recv(&mut [0]).map(drop), Err)
    };
    let replied = |outcome: Result<io::Result<()>, _>| match outcome {
        Ok(Err(error)) => {
            matches!(error.kind(), ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset)
        }
        outcome => outcome.is_ok(),
    };
    let (udp, tcp) = tokio::join!(timeout(REPLY_WAIT, udp), timeout(REPLY_WAIT, tcp));
    match (replied(udp), replied(tcp)) {
        (true, _) => Reachability::PortClosed,
        (false, true) => Reachability::OnlyTcp,
        (false, false) => Reachability::Silent,
    }
}
