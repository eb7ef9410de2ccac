//! What is delivered, in what order, and at what cost.

use tokio::io::AsyncWriteExt;

use super::*;

#[tokio::test]
async fn messages_of_every_size_arrive_in_order() {
    let (mut one, two) = pair().await;
    one.set_members(&[key(2)]);
    let sizes = (0..2_000).chain([MESSAGE_BYTES; 4]).chain([0]);
    let sent: Vec<Vec<u8>> = sizes.map(|size| vec![size as u8; size]).collect();
    for bytes in &sent {
        two.send(key(1), bytes[..].into());
    }
    for bytes in sent {
        assert_eq!(message(&mut one).await, bytes);
    }
}

#[tokio::test]
async fn what_is_queued_arrives_before_a_disconnect_or_a_close() {
    let (one, mut two) = pair().await;
    one.send(key(2), vec![1; 50_000].into());
    one.disconnect(key(2));
    one.send(key(2), [2].into());
    assert_eq!(message(&mut two).await.len(), 50_000);
    assert_eq!(soon(two.next()).await, HubEvent::Disconnected { peer: key(1), on_purpose: true });

    let (one, mut two) = pair().await;
    one.send(key(2), vec![1; 50_000].into());
    one.close().await;
    assert_eq!(message(&mut two).await.len(), 50_000);
    assert_eq!(soon(two.next()).await, HubEvent::Disconnected { peer: key(1), on_purpose: true });
}

#[tokio::test]
async fn an_oversize_message_ends_the_connection_before_it_is_read() {
    let mut table = hub(1);
    table.set_members(&[key(2)]);
    for (number, limit) in [(2, MESSAGE_BYTES), (3, STRANGER_ALLOWANCE.message_bytes)] {
        let (connection, mut opened) = raw_open(number, &mut table).await;
        opened.send.write_all(&(limit as u32 + 1).to_be_bytes()).await.unwrap();
        assert_eq!(
            soon(table.next()).await,
            HubEvent::Disconnected { peer: key(number), on_purpose: false }
        );
        soon(connection.closed()).await;
        assert!(Farewell::Violation.ended(&connection));
    }
}

#[tokio::test]
async fn a_peer_that_does_not_read_is_disconnected() {
    let mut table = hub(1);
    let _idle = raw_open(2, &mut table).await;
    let page: Arc<[u8]> = vec![0; 64 * 1024].into();
    for _ in 0..2 * STRANGER_ALLOWANCE.queue_bytes / page.len() {
        table.send(key(2), page.clone());
        tokio::task::yield_now().await;
    }
    assert_eq!(table.try_next(), Some(HubEvent::Disconnected { peer: key(2), on_purpose: false }));
}

#[tokio::test]
async fn a_stranger_is_held_to_its_rate() {
    let began = Instant::now();
    let (mut table, stranger) = pair().await;
    let rate = STRANGER_ALLOWANCE.rate;
    let extra = 50;
    for _ in 0..rate.burst + extra {
        stranger.send(key(1), [0].into());
    }
    for _ in 0..rate.burst + extra {
        message(&mut table).await;
    }
    assert!(began.elapsed() >= rate.every * extra);
}

#[tokio::test]
async fn a_member_is_heard_before_strangers_who_spoke_first() {
    let (mut table, member) = pair().await;
    table.set_members(&[key(2)]);
    let stranger = hub(3);
    stranger.connect(at(&table)).await.unwrap();
    for number in 0..100 {
        stranger.send(key(1), [number].into());
    }
    member.send(key(1), [200].into());
    // The member's message has been read once the end of its stream has.
    member.close().await;
    assert_eq!(message(&mut table).await, [200]);

    // One who becomes a member keeps its order.
    table.set_members(&[key(3)]);
    let mut heard = Vec::new();
    while heard.len() < 100 {
        if let HubEvent::Message { bytes, .. } = soon(table.next()).await {
            heard.extend(bytes);
        }
    }
    assert_eq!(heard, Vec::from_iter(0..100));
}
