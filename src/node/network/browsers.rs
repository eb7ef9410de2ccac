//! Whole tables on loopback, with real nodes and stand-ins for browsers.

use std::{net::UdpSocket, path::Path, sync::mpsc, time::Duration};

use super::gateway_link;
use crate::base::limits::MAX_ROLLS;
use crate::base::text::Name;
use crate::bot::Level;
use crate::driver::{self, Platform, Transport};
use crate::game::{Game, Rules};
use crate::gateway::{GatewayLink, Invite, Uplink, UplinkEvent};
use crate::net::phone::{Phone, now};
use crate::net::{random, tests::LOOPBACK};
use crate::node::{Config, Destination, Node, Opening, Plan};
use crate::protocol::log::{Identity, Key};
use crate::session::Setup;
use crate::session::{Dialling, Input, Message, Options, Session, Start, Write};
use crate::view::{Event, EventKind, Failure, Intent, Invitation, Update};

pub const PATIENCE: Duration = Duration::from_secs(60);
pub const WORDS: &str = "otter-lamp";

pub fn config(folder: &Path) -> Config {
    Config {
        data_dir: Some(folder.to_owned()),
        interface: LOOPBACK.map(str::to_owned),
        auto: Some(Level::Random),
        accept: true,
        site: Some("https://ann.example/".to_owned()),
        ..Config::default()
    }
}

pub struct Laptop {
    _node: Node,
    updates: mpsc::Receiver<Update>,
}

impl Laptop {
    fn start(config: &Config, plan: Plan) -> Self {
        let (sender, updates) = mpsc::channel();
        Self { _node: Node::start(config, plan, move |update| _ = sender.send(update)), updates }
    }

    /// A private table of three seats, none of them its own.
    pub fn board(config: &Config) -> Self {
        let rules = Rules::parse(Game::Hog, Some("pig"), &["goal=20"]).unwrap();
        let code = Some(WORDS.to_owned());
        let opening = Opening { seats: 3, seatless: true, code, ..Opening::default() };
        Self::start(config, Plan::Host(Setup::new(rules, Vec::new(), Vec::new(), false), opening))
    }

    pub fn wait_for<T>(&self, found: impl Fn(Update) -> Option<T>) -> T {
        std::iter::repeat_with(|| self.updates.recv_timeout(PATIENCE).unwrap())
            .find_map(found)
            .unwrap()
    }

    pub fn invitation(&self) -> Invitation {
        self.wait_for(|update| update.view.invitation.clone())
    }

    fn head(&self) -> String {
        self.wait_for(|update| head_in(&update.events))
    }
}

fn head_in(events: &[Event]) -> Option<String> {
    events.iter().find_map(|event| match &event.kind {
        EventKind::End { head, .. } => Some(head.clone()),
        _ => None,
    })
}

/// A session behind a phone, which stores nothing.
struct TestBrowser {
    session: Session,
    phone: Phone,
    /// The head of the game, once it has ended.
    head: Option<String>,
}

impl Platform for TestBrowser {
    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn transport(&mut self) -> Option<&mut dyn Transport> {
        Some(self)
    }

    fn store(&mut self, _: Write) -> Option<Result<(), Failure>> {
        Some(Ok(()))
    }

    fn show(&mut self, events: Vec<Event>) {
        self.head = self.head.take().or(head_in(&events));
    }
}

impl Transport for TestBrowser {
    fn send(&mut self, to: &[Key], message: Message) {
        self.phone.uplink.send(to, message);
    }

    fn hang_up(&mut self, peer: Key) {
        self.phone.uplink.hang_up(peer);
    }

    fn dial(&mut self, dialling: Dialling) {
        self.phone.uplink.dial(dialling);
    }
}

/// Joins by a link, lets a bot play, and returns the head of the finished game.
pub async fn play_in_a_browser(url: &str, name: &str) -> (String, Phone) {
    let identity = Identity::from_secret(&random());
    let name = Name::lossy(name);
    let mut uplink = Uplink::new(identity.clone(), Some(WORDS), None, random());
    let link = GatewayLink::parse(url).unwrap_or_else(|| {
        let Some(Invite { key, room: Some(room), .. }) = Invite::find(url) else { panic!("{url}") };
        uplink.set_room(room.name, key, now());
        room.relay.link
    });
    let mut phone = Phone::dial(&link, uplink);
    let entrance = loop {
        match phone.next().await {
            UplinkEvent::Admitted { entrance } => break entrance,
            UplinkEvent::Input(Input::Relay(_)) => {}
            other => panic!("not admitted: {other:?}"),
        }
    };
    let mut greeting =
        Some(Intent::Chat { text: format!("Good luck from {name}"), speaker: Default::default() });
    let start = Start::Join { opener: entrance, names: vec![name.clone()] };
    let options = Options {
        identity,
        folder: Default::default(),
        grace: None,
        name,
        auto: Some(Level::Random),
        scripted: true,
        max_rolls: MAX_ROLLS,
    };
    let session = Session::new(options, start, random(), now()).unwrap();
    let mut browser = TestBrowser { session, phone, head: None };
    let give_up = now() + PATIENCE;
    let mut inputs = Vec::new();
    while now() < give_up {
        assert_eq!(driver::settle(&mut browser, std::mem::take(&mut inputs), now()), None);
        if let Some(head) = browser.head {
            let mut phone = browser.phone;
            phone.uplink.say_goodbye();
            phone.flush().await;
            phone.finish().await;
            return (head, phone);
        }
        if browser.session.view().game().is_some() && greeting.is_some() {
            inputs.extend(greeting.take().map(Input::Intent));
            continue;
        }
        let deadline = browser.session.deadline().unwrap();
        if let Some(UplinkEvent::Input(input)) = browser.phone.next_before(deadline).await {
            inputs.push(input);
        }
    }
    panic!("the game never ended");
}

#[test]
fn two_browsers_and_a_terminal_finish_a_game_with_a_seatless_opener() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let board = Laptop::board(&config(folders[0].path()));
    let Invitation { invite, link, code, .. } = board.invitation();
    let to = Destination { table: Some(invite), code };
    let terminal =
        Laptop::start(&config(folders[1].path()), Plan::Join(to, vec![Name::lossy("Cy")]));
    // One comes by way of the opener, and one by way of a guest.
    let links = [link.unwrap(), terminal.invitation().link.unwrap()];
    assert_ne!(links[0], links[1]);

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let ((anns_head, _ann), (bens_head, _ben)) =
            tokio::join!(play_in_a_browser(&links[0], "Ann"), play_in_a_browser(&links[1], "Ben"));
        let heads = tokio::task::spawn_blocking(move || [board.head(), terminal.head()]);
        assert_eq!(heads.await.unwrap(), [anns_head.clone(), bens_head.clone()]);
        assert_eq!(anns_head, bens_head);
    });
}

#[test]
fn a_fixed_port_gives_the_link_before_the_table_and_at_each_table() {
    let folder = tempfile::tempdir().unwrap();
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let gateway_port = Some(taken.local_addr().unwrap().port());
    let config = Config { gateway_port, ..config(folder.path()) };
    let link = gateway_link(&config);
    assert!(link.as_ref().is_some_and(|url| url.starts_with("https://ann.example/#t=")));
    assert_eq!(Laptop::board(&config).invitation().link, None);
    drop(taken);
    for _ in 0..2 {
        assert_eq!(Laptop::board(&config).invitation().link, link);
    }
    let config = Config { site: None, ..config };
    assert_eq!((gateway_link(&config), Laptop::board(&config).invitation().link), (None, None));
}

#[test]
fn browsers_get_the_port_after_the_tables_or_else_any() {
    let bind = |port| UdpSocket::bind(("127.0.0.1", port)).ok();
    // Below the range from which the system hands ports to other tests.
    let free_pair = |port: u16| bind(port).and(bind(port + 1)).map(|next| (port, next));
    let (port, next) = (21_000..22_000).find_map(free_pair).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let config = Config { port: Some(port), ..config(folder.path()) };
    let linked_port = || {
        let url = Laptop::board(&config).invitation().link.unwrap();
        GatewayLink::parse(&url).unwrap().addresses[0].port()
    };
    assert_ne!(linked_port(), port + 1);
    drop(next);
    assert_eq!(linked_port(), port + 1);
}
