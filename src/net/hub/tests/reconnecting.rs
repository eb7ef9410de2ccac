//! One connection for each key, whatever happens to the peer.

use super::*;
use crate::net::hub::carrier::Carrier;

/// Plays a node that greets on each `Connected`, until both have heard the other on one connection.
async fn settle(one: &mut Hub, two: &mut Hub) {
    let mut heard = [false; 2];
    let rank = |hub: &Hub| {
        let state = hub.shared.state();
        state
            .channels
            .values()
            .next()
            .map(|channel| (channel.rank.by_lower_key, channel.rank.serial))
    };
    while heard != [true; 2] || rank(one) != rank(two) {
        let (at, event) = tokio::select! { it = one.next() => (0, it), it = two.next() => (1, it) };
        heard[at] = matches!(event, HubEvent::Message { .. });
        match event {
            HubEvent::Connected { peer, .. } => [&one, &two][at].send(peer, [1].into()),
            HubEvent::Disconnected { .. } => panic!("the handover was not seamless"),
            HubEvent::Message { .. } | HubEvent::Refused { .. } => {}
        }
    }
}

#[tokio::test]
async fn simultaneous_dials_settle_on_one_connection() {
    for round in 0..6 {
        let mut one = hub(1);
        let mut two = hub(2);
        one.keep(key(2), &two.addresses());
        for _ in 0..round {
            tokio::task::yield_now().await;
        }
        two.keep(key(1), &one.addresses());
        soon(settle(&mut one, &mut two)).await;
    }
}

#[tokio::test]
async fn a_dial_that_loses_to_the_peers_own_still_succeeds() {
    let mut hubs = [hub(1), hub(2)];
    hubs.sort_by_key(|hub| hub.shared.key);
    let [lesser, mut greater] = hubs;
    lesser.connect(at(&greater)).await.unwrap();
    assert_eq!(greater.connect(at(&lesser)).await, Ok(connected(&mut greater).await));
    assert_eq!(greater.try_next(), None);
}

#[tokio::test]
async fn a_restarted_peer_replaces_its_stale_connection() {
    // Both orders of the keys, since a tie between two dials is broken by them.
    for (stays, restarts) in [(1, 2), (2, 1)] {
        let mut table = hub(stays);
        let stale = hub(restarts);
        table.connect(at(&stale)).await.unwrap();
        connected(&mut table).await;

        let fresh = hub(restarts);
        fresh.connect(at(&table)).await.unwrap();
        assert_eq!(connected(&mut table).await, key(restarts));
        fresh.send(key(stays), [1].into());
        assert_eq!(message(&mut table).await, [1]);
    }
}

#[tokio::test]
async fn a_connection_that_is_given_up_is_replaced_whichever_end_dialled_it() {
    for (moves, stays) in [(1, 2), (2, 1)] {
        let mut laptop = hub(moves);
        let mut table = hub(stays);
        table.connect(at(&laptop)).await.unwrap();
        connected(&mut laptop).await;
        connected(&mut table).await;
        laptop.keep(key(stays), &[]);

        laptop.shared.state().doubt(key(stays));
        laptop.connect(at(&table)).await.unwrap();
        assert!(matches!(laptop.try_next(), Some(HubEvent::Connected { .. })));
        assert_eq!(connected(&mut table).await, key(moves));
        table.send(key(moves), [1].into());
        assert_eq!(message(&mut laptop).await, [1]);
    }
}

#[tokio::test]
async fn a_change_of_other_addresses_leaves_a_connection_alone() {
    let (mut one, two) = pair().await;
    one.keep(key(2), &two.addresses());
    one.renew();
    assert!(timeout(Duration::from_secs(1), one.next()).await.is_err());
}

#[tokio::test]
async fn a_missing_peer_is_dialled_again_and_again_after_a_move() {
    let one = hub(1);
    let silent = tokio::net::UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    one.keep(key(2), &[silent.local_addr().unwrap()]);
    one.renew();
    // Each dial has an id of its own, after a byte of flags, the version and the id's length.
    let mut dials = std::collections::BTreeSet::new();
    let mut packet = [0; 1_500];
    // Patient dials alone would number one in each `IDLE_TIMEOUT`.
    soon(async {
        while dials.len() < 10 {
            silent.recv(&mut packet).await.unwrap();
            dials.insert(packet[6..14].to_vec());
        }
    })
    .await;
}

#[tokio::test]
async fn a_kept_peer_is_dialled_again_and_false_hints_do_not_lose_it() {
    let (mut one, mut two) = pair().await;
    one.keep(key(2), &[]);
    let decoys: Vec<_> =
        (0..40).map(|_| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap()).collect();
    for decoy in &decoys {
        one.keep(key(2), &[decoy.local_addr().unwrap()]);
    }
    two.disconnect(key(1));
    assert_eq!(soon(one.next()).await, HubEvent::Disconnected { peer: key(2), on_purpose: true });
    assert_eq!(connected(&mut one).await, key(2));
    assert_eq!(two.try_next(), Some(HubEvent::Disconnected { peer: key(1), on_purpose: false }));
}

#[tokio::test]
async fn a_new_hint_is_dialled_while_an_old_one_is_still_silent() {
    let mut one = hub(1);
    let two = hub(2);
    let silent = tokio::net::UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    one.keep(key(2), &[silent.local_addr().unwrap()]);
    soon(silent.recv(&mut [0; 1_500])).await.unwrap();
    one.keep(key(2), &two.addresses());
    assert_eq!(connected(&mut one).await, key(2));
}

#[tokio::test]
async fn a_node_that_was_stopped_does_not_cling_to_a_dead_connection() {
    // The peer has a thread of its own. It acknowledges one message, and vanishes without a word.
    let (tell, told) = std::sync::mpsc::channel();
    let peer = std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut two = hub(2);
            tell.send(at(&two)).unwrap();
            connected(&mut two).await;
            message(&mut two).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        });
    });
    let mut one = hub(1);
    let (_, connection) =
        dial::race(&one.shared, &told.recv().unwrap(), IDLE_TIMEOUT).await.unwrap();
    let opened = opening::dial(&connection, &one.shared.side(key(2)), 1).await.unwrap();
    one.shared.adopt(key(2), Ipv4Addr::LOCALHOST.into(), Carrier::Quic(connection.clone()), opened);
    connected(&mut one).await;

    let sent = connection.stats().frame_tx.stream;
    one.send(key(2), [1].into());
    while connection.stats().frame_tx.stream == sent {
        tokio::task::yield_now().await;
    }
    std::thread::sleep(Duration::from_secs(5));
    peer.join().unwrap();

    assert_eq!(soon(one.next()).await, HubEvent::Disconnected { peer: key(2), on_purpose: false });
    assert!(connection.rtt() > Duration::from_millis(500), "QUIC takes the stop for a round trip");
    // QUIC forgets a connection that it has timed out, and keeps a closed one for a while.
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert_eq!(one.shared.endpoint.open_connections(), 1, "the hub waited for QUIC's timeout");
}
