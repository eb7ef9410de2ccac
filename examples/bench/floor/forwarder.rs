//! A bare UDP forwarder. Each player has a port on it, and seems to the others to be at that port.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::thread;

use crate::Outcome;

/// The port of each player's own node. On the forwarder, each has this plus its place.
pub const PORT: u16 = 4000;

pub fn run(players: &[Ipv4Addr]) -> Outcome {
    let bind = |at| UdpSocket::bind((Ipv4Addr::UNSPECIFIED, PORT + at as u16));
    let sockets = (0..players.len()).map(bind).collect::<Result<Vec<_>, _>>()?;
    println!("ready");
    thread::scope(|scope| {
        for (socket, &player) in sockets.iter().zip(players) {
            let sockets = &sockets;
            scope.spawn(move || {
                let mut packet = [0; 2048];
                while let Ok((length, from)) = socket.recv_from(&mut packet) {
                    if let Some(sender) = players.iter().position(|&ip| ip == from.ip()) {
                        let _ = sockets[sender]
                            .send_to(&packet[..length], SocketAddr::from((player, PORT)));
                    }
                }
            });
        }
    });
    Ok(())
}
