//! What a browser does on the wire, without the browser.

use std::io::{Read, Write};
use std::{net::TcpStream, time::Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use crate::support::{DEADLINE, Home, LOOPBACK, Node};

/// A running `fairroll web`, whose owner is Ann.
pub struct Server {
    #[cfg_attr(not(unix), expect(dead_code, reason = "it is read only to signal it"))]
    pub node: Node,
    pub home: Home,
    /// `127.0.0.1:PORT`.
    pub address: String,
    pub token: String,
    pub guest_url: Value,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(Home::new(), flags)
    }

    pub fn start_in(home: Home, flags: &[&str]) -> Self {
        let args = ["web", "--name", "Ann", "--port", "0", "--interface", LOOPBACK];
        let mut node = home.node(&[&args, flags].concat());
        let event = node.wait_for("web");
        let url = event["url"].as_str().unwrap().strip_prefix("http://").unwrap();
        let (address, token) = url.split_once("/#").unwrap();
        let address = address.to_owned();
        let token = token.to_owned();
        Self { node, home, address, token, guest_url: event["guest_url"].clone() }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The whole response, or nothing if the connection is dropped.
    pub fn get(&self, path: &str, host: &str) -> String {
        let mut stream = self.connect();
        let mut response = String::new();
        let _ = write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n");
        let _ = stream.read_to_string(&mut response);
        response
    }

    /// The status of the refusal, if the WebSocket is refused.
    pub fn upgrade(&self, host: &str, origin: Option<&str>) -> Result<Tab, u16> {
        let mut request = format!("ws://{host}/socket").into_client_request().unwrap();
        if let Some(origin) = origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Tab { socket, heard: Vec::new() }),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                Err(refusal.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// A socket of the page's own origin, which has said nothing yet.
    pub fn socket(&self) -> Tab {
        self.upgrade(&self.address, Some(&format!("http://{}", self.address))).unwrap()
    }

    pub fn open(&self, token: &str) -> Tab {
        let mut tab = self.socket();
        tab.send(json!({ "token": token }));
        tab
    }

    /// A tab on another machine, as far as the server can tell.
    #[cfg(target_os = "linux")]
    pub fn open_elsewhere(&self, token: &str) -> Tab {
        let address = |text: &str| text.parse::<std::net::SocketAddr>().unwrap().into();
        let stream =
            socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
        stream.bind(&address("127.0.0.2:0")).unwrap();
        stream.connect(&address(&self.address)).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        let mut request = format!("ws://{}/socket", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", format!("http://{}", self.address).parse().unwrap());
        let (socket, _) = tungstenite::client(request, stream.into()).unwrap();
        let mut tab = Tab { socket, heard: Vec::new() };
        tab.send(json!({ "token": token }));
        tab
    }

    pub fn owner(&self) -> Tab {
        let mut tab = self.open(&self.token);
        tab.wait_for("guests");
        tab
    }

    pub fn invite(&self) -> &str {
        self.guest_url.as_str().unwrap().split_once('#').unwrap().1
    }

    /// A guest's tab and token. Guests' ids count from 1.
    pub fn guest(&self, name: &str) -> (Tab, String) {
        let mut tab = self.open(self.invite());
        tab.send(json!({ "ask": "enter", "name": name }));
        let token = tab.wait_for("guest")["token"].as_str().unwrap().to_owned();
        (tab, token)
    }
}

pub struct Tab {
    pub socket: WebSocket<TcpStream>,
    /// Every reply that has been read.
    pub heard: Vec<Value>,
}

impl Tab {
    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// The next reply, or the reason that the server gave for closing.
    pub fn next(&mut self) -> Result<Value, String> {
        loop {
            match self.socket.read().map_err(|error| error.to_string())? {
                Message::Text(text) => {
                    let reply: Value = serde_json::from_str(&text).unwrap();
                    self.heard.push(reply.clone());
                    return Ok(reply);
                }
                Message::Close(frame) => return Err(frame.unwrap().reason.to_string()),
                _ => {}
            }
        }
    }

    /// Reads to the end of the connection, and returns why it ended.
    pub fn closed(&mut self) -> String {
        let deadline = Instant::now() + DEADLINE;
        loop {
            assert!(Instant::now() < deadline, "the connection stayed open");
            if let Err(reason) = self.next() {
                return reason;
            }
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        let deadline = Instant::now() + DEADLINE;
        loop {
            match self.next() {
                Ok(reply) if wanted(&reply) => return reply,
                Ok(_) if Instant::now() < deadline => {}
                other => panic!(
                    "{other:?} after {:?}",
                    self.heard.iter().rfind(|reply| reply["type"] != "beat")
                ),
            }
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, kind: &str) -> Value {
        self.wait_until(|reply| reply["type"] == kind)
    }

    /// The next stage that is `wanted`.
    #[track_caller]
    pub fn stage(&mut self, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        self.wait_until(|reply| wanted(&reply["view"]["stage"]))["view"]["stage"].take()
    }

    #[track_caller]
    pub fn prompt(&mut self) -> Value {
        self.stage(|stage| stage["prompt"].is_object())["prompt"].take()
    }

    /// The code with which the request is refused.
    #[track_caller]
    pub fn refusal(&mut self, request: Value) -> String {
        self.send(request);
        self.wait_for("refused")["code"].as_str().unwrap().to_owned()
    }

    pub fn choose(&mut self, prompt: &Value, choice: &str) {
        self.send(json!({ "intent": "choose", "prompt": prompt["id"], "choice": choice }));
    }

    /// Seats these names and guests' ids in a new draft. Returns the request that adds `bots`, makes
    /// the `edits` and starts it.
    pub fn draft(&mut self, game: &str, players: &Value, bots: usize, edits: &[Value]) -> Value {
        self.send(json!({ "ask": "new_draft", "game": game, "table": false }));
        // A new draft has the chairs of the last game, and the guests who are here.
        self.send(json!({ "ask": "edit", "edits": vec![json!({ "remove": 0 }); 8] }));
        let players = players.as_array().unwrap();
        for guest in players.iter().filter(|player| player.is_number()) {
            self.send(json!({ "ask": "seat", "guest": guest }));
        }
        let mut all = Vec::new();
        for (at, name) in players.iter().filter(|player| player.is_string()).enumerate() {
            all.extend([json!({ "add": "person" }), json!({ "name": [at, name] })]);
        }
        all.extend(vec![json!({ "add": "bot" }); bots]);
        all.extend_from_slice(edits);
        json!({ "ask": "edit", "edits": all, "start": true })
    }

    /// Starts Double Hog for these names and guests' ids. Its goal is too far to reach by chance.
    pub fn start_hog(&mut self, players: Value, bots: usize, opening: Value) {
        let mut edits = vec![json!({ "rule": ["goal", "500"] }), json!({ "hints": true })];
        if let Some(seats) = opening["seats"].as_u64() {
            let taken = players.as_array().unwrap().len() + bots;
            edits.extend(vec![json!({ "add": "open" }); seats as usize - taken]);
        }
        if opening["private"] == true {
            edits.push(json!({ "reach": "private" }));
        }
        let start = self.draft("hog", &players, bots, &edits);
        self.send(start);
    }
}
