//! One tab's WebSocket. Whatever the tab does or fails to do, only this task waits for it.

use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use tokio::{
    sync::mpsc,
    time::{self, Instant},
};

use super::listen::ConnectionSlot;
use crate::base::limits::{PAGE_BEAT, PAGE_OUTBOX, PAGE_RATE, PAGE_REQUEST_TIME, PAGE_SILENCE};
use crate::base::words::Language;
use crate::net::Bucket;
use crate::web::server::{Hello, Reply, TabEvent, TabId, TabSender};

pub async fn run(mut stream: WebSocket, to_server: mpsc::Sender<TabEvent>, slot: ConnectionSlot) {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    let tab = TabId(NEXT.fetch_add(1, Ordering::Relaxed));
    let mut reason = "the first message must say who you are";
    if let Ok(Some(Ok(Message::Text(text)))) = time::timeout(PAGE_REQUEST_TIME, stream.recv()).await
        && let Ok(hello) = serde_json::from_str::<Hello>(&text)
    {
        let (sender, queue) = mpsc::channel(PAGE_OUTBOX);
        let outbox = TabSender::new(Language::best(&hello.language), move |text| {
            sender.try_send(text.into()).is_ok()
        });
        let _ = to_server.send(TabEvent::Opened { tab, hello, from: slot.peer, outbox }).await;
        reason = relay(&mut stream, tab, &to_server, queue).await;
        let _ = to_server.send(TabEvent::Closed { tab }).await;
    }
    let frame = CloseFrame { code: close_code::POLICY, reason: reason.into() };
    write(&mut stream, Message::Close(Some(frame))).await;
}

/// Returns why the connection ends.
async fn relay(
    stream: &mut WebSocket,
    tab: TabId,
    to_server: &mpsc::Sender<TabEvent>,
    mut queue: mpsc::Receiver<Utf8Bytes>,
) -> &'static str {
    let mut heard = Instant::now();
    let mut allowance = Bucket::default();
    let mut beat = time::interval_at(heard + PAGE_BEAT, PAGE_BEAT);
    beat.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    loop {
        let written = tokio::select! {
            message = stream.recv() => {
                heard = Instant::now();
                if !allowance.try_take(PAGE_RATE, heard.into_std()) {
                    return "too many messages";
                }
                match message {
                    Some(Ok(Message::Text(text))) => {
                        let request = serde_json::from_str(&text).ok();
                        let _ = to_server.send(TabEvent::Asked { tab, request }).await;
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                        let _ = to_server.send(TabEvent::Heard { tab }).await;
                    }
                    Some(Ok(Message::Close(_))) | None => return "goodbye",
                    Some(Ok(Message::Binary(_)) | Err(_)) => return "too large, or not text",
                }
                true
            }
            text = queue.recv() => match text {
                Some(text) => write(stream, Message::Text(text)).await,
                None => return "goodbye",
            },
            // A browser answers a ping even for a tab in the background, but hides it from the
            // page, which needs a beat of its own to notice a dead connection.
            _ = beat.tick() => {
                heard.elapsed() < PAGE_SILENCE
                    && write(stream, Message::Ping(Default::default())).await
                    && write(stream, Message::text(Reply::Beat.encode(Language::ENGLISH))).await
            }
        };
        if !written {
            return "stalled";
        }
    }
}

async fn write(stream: &mut WebSocket, message: Message) -> bool {
    matches!(time::timeout(PAGE_REQUEST_TIME, stream.send(message)).await, Ok(Ok(())))
}
