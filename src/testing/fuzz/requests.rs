//! The target for what the page asks of the server behind it.

use std::sync::{Arc, Mutex};
use std::{cell::RefCell, path::PathBuf, rc::Rc, time::Duration};

use serde_json::Value;

use super::{NEXT, forger::identity, pieces, victim::LOBBY_ROLLS, with_memo};
use crate::base::limits::{LONGEST_CLOCK, MAX_SEATS};
use crate::base::text::Name;
use crate::base::words::Language;
use crate::client::ChairKind;
use crate::driver::{self, Platform, Transport};
use crate::session::{self, Options, Plan, Session, Start, Write};
use crate::store::Settings;
use crate::store::games::Config;
use crate::view::{Event, Failure, Intent, Update};
use crate::web::server::{
    AccessToken, AddressView, Errand, Hello, Machine, Running, Server, TabEvent, TabId, TabSender,
};

const NOW: Duration = Duration::from_secs(1000);
const MOST_REQUESTS: usize = 12;

/// The tab of the owner. Tabs 1 and 2 hold the invitation.
const OWNER: u64 = 0;

/// The types of reply that may go to another tab than the owner's.
const FOR_GUESTS: [&str; 8] =
    ["visitor", "guest", "update", "idle", "said", "pace", "refused", "bye"];

/// What the server has done through its machine.
#[derive(Default)]
struct MockState {
    /// Whether the request that it is answering is the owner's.
    is_for_owner: bool,
    tokens: u8,
    session: Option<Session>,
    /// What the session has shown, and the server has yet to be given.
    updates: Vec<Update>,
}

impl Platform for MockState {
    fn session(&mut self) -> Option<&mut Session> {
        self.session.as_mut()
    }

    fn transport(&mut self) -> Option<&mut dyn Transport> {
        None
    }

    fn store(&mut self, _: Write) -> Option<Result<(), Failure>> {
        Some(Ok(()))
    }

    fn show(&mut self, events: Vec<Event>) {
        if let Some(session) = &mut self.session {
            self.updates.push(Update { events, view: session.view() });
        }
    }
}

/// It runs real sessions, with no disk and no network.
#[derive(Clone, Default)]
struct MockMachine(Rc<RefCell<MockState>>);

impl MockMachine {
    fn assert_owner(&self) {
        assert!(self.0.borrow().is_for_owner, "only the owner may use the machine");
    }

    fn updates(&self) -> Vec<Update> {
        let state = &mut *self.0.borrow_mut();
        loop {
            driver::settle(state, Vec::new(), NOW);
            let deadline = state.session.as_ref().and_then(Session::deadline);
            if deadline.is_none_or(|due| due > NOW) {
                return std::mem::take(&mut state.updates);
            }
        }
    }
}

impl Machine for MockMachine {
    fn now(&self) -> Duration {
        NOW
    }

    fn draw_token(&self) -> Result<AccessToken, Failure> {
        let tokens = &mut self.0.borrow_mut().tokens;
        *tokens += 1;
        Ok(AccessToken::new([*tokens; 16]))
    }

    fn start(&mut self, _: &Config, plan: Plan) -> Box<dyn Running> {
        self.assert_owner();
        let start = match plan {
            Plan::Local(setup) => Start::Local(setup),
            Plan::Host(setup, opening) => {
                Start::Host { setup, name: opening.name, seats: opening.seats }
            }
            _ => return Box::new(self.clone()),
        };
        let options = Options {
            identity: identity(0).clone(),
            folder: PathBuf::new(),
            name: Name::lossy("Ann"),
            grace: None,
            auto: None,
            scripted: false,
            max_rolls: LOBBY_ROLLS,
        };
        let mut session =
            Session::new(options, start, [7; 32], NOW).expect("a checked plan starts");
        // A lobby's first poll only asks for an invitation, which nobody here needs.
        if session.view().game().is_none() && session.deadline() > Some(NOW) {
            session.poll(NOW);
        }
        self.0.borrow_mut().session = Some(session);
        Box::new(self.clone())
    }

    fn run(&self, _: Errand) {
        self.assert_owner();
    }

    fn open_to_guests(&mut self, _: &AccessToken) -> Result<Vec<AddressView>, Failure> {
        self.assert_owner();
        Ok(Vec::new())
    }
}

impl Running for MockMachine {
    fn send(&self, intent: Intent) {
        if let Some(session) = &mut self.0.borrow_mut().session {
            session.handle(session::Input::Intent(intent), NOW);
        }
    }
}

/// Each piece is a byte that names a tab, and that tab's request.
pub fn requests(bytes: &[u8]) {
    refusals(bytes);
}

/// Returns the replies that refuse a request, other than for the lack of a disk.
pub fn refusals(bytes: &[u8]) -> Vec<String> {
    with_memo(|| serve(bytes))
}

fn serve(bytes: &[u8]) -> Vec<String> {
    // No system opens a path with a zero in it, so no request reaches a real file.
    let config = Config { data_dir: Some("\0".into()), ..Config::default() };
    let mock = MockMachine::default();
    let secret = AccessToken::new([0; 16]);
    let mut server =
        Server::new(config, Settings::default(), secret.clone(), Box::new(mock.clone()));
    mock.0.borrow_mut().is_for_owner = true;
    server.invite().unwrap();
    let replies = Arc::new(Mutex::new(Vec::new()));
    for tab in 0..3 {
        let token = if tab == OWNER { secret.clone() } else { AccessToken::new([1; 16]) };
        let hello = Hello { token: token.to_string(), seat: None, language: None };
        let replies = replies.clone();
        let outbox = TabSender::new(Language::ENGLISH, move |reply| {
            replies.lock().unwrap().push((tab, reply));
            true
        });
        server.take(TabEvent::Opened {
            tab: TabId(tab),
            hello,
            from: [192, 0, 2, 1].into(),
            outbox,
        });
    }
    let requests = pieces(bytes).into_iter().filter_map(<[u8]>::split_first);
    for (&first, json) in requests.take(MOST_REQUESTS) {
        let tab = u64::from(first % 3);
        mock.0.borrow_mut().is_for_owner = tab == OWNER;
        server
            .take(TabEvent::Asked { tab: TabId(tab), request: serde_json::from_slice(json).ok() });
        let updates = mock.updates();
        if !updates.is_empty() {
            server.updated(updates);
        }
    }
    let replies = replies.lock().unwrap();
    for (tab, reply) in replies.iter() {
        check_reply(*tab, reply, &secret);
    }
    let is_refusal = |reply: &str| type_of(reply) == "refused" && !reply.contains(r#""storage""#);
    replies.iter().filter(|(_, reply)| is_refusal(reply)).map(|(_, reply)| reply.clone()).collect()
}

/// Most replies are too long to be worth parsing.
fn type_of(reply: &str) -> &str {
    reply.strip_prefix(r#"{"type":""#).and_then(|rest| rest.split('"').next()).unwrap()
}

fn check_reply(tab: u64, reply: &str, secret: &AccessToken) {
    if tab != OWNER {
        assert!(FOR_GUESTS.contains(&type_of(reply)), "a guest was sent {reply}");
        assert!(!reply.contains(&secret.to_string()), "a guest was sent the owner's token");
    } else if type_of(reply) == "draft" {
        check_draft(&serde_json::from_str::<Value>(reply).unwrap()["draft"]);
    }
}

/// What holds for every draft, as the page is sent it.
pub fn check_draft(draft: &Value) {
    let chairs = draft["chairs"].as_array().unwrap();
    assert!(chairs.len() <= MAX_SEATS);
    let kind = |chair: &Value| serde_json::from_value::<ChairKind>(chair["kind"].clone()).unwrap();
    assert!(chairs.is_sorted_by_key(kind), "the players here are the first chairs");
    for (at, chair) in chairs.iter().enumerate() {
        for field in ["colour", "guest"] {
            assert!(
                chair[field].is_null()
                    || chairs[..at].iter().all(|earlier| earlier[field] != chair[field])
            );
        }
    }
    assert!(
        draft["clock"]
            .as_u64()
            .is_none_or(|seconds| (1..=LONGEST_CLOCK.as_secs()).contains(&seconds))
    );
}

/// Visits in which no request is refused. Each line begins with its tab.
pub fn seeds() -> Vec<Vec<u8>> {
    let visits = [
        r#"0{"ask":"new_draft","game":"ludo","table":false}
           0{"ask":"edit","edits":[{"add":"person"},{"name":[1,"Ben"]},{"colour":[1,"red"]},{"remove":3},{"clock":30}]}
           0{"ask":"save_rules","name":"Ours"}"#,
        r#"0{"ask":"new_draft","game":"ludo","table":false}
           0{"ask":"edit","edits":[{"preset":"star"},{"rule":["teams","on"]},{"level":"easy"},{"bot_level":[2,"normal"]},{"game":"hog"},{"hints":false}],"start":true}"#,
        r#"0{"ask":"new_draft","game":"hog","table":true}
           0{"ask":"edit","edits":[{"table_name":"Den"},{"reach":"internet"},{"address":"ann.example:4001"},{"absent":"forfeit"}],"start":true}
           0{"ask":"players","players":["Cy"]}
           0{"ask":"change_game"}
           0{"ask":"edit","edits":[{"game":"ludo"},{"add":"bot"}],"start":true}"#,
        r#"1{"ask":"enter","name":"Ben"}
           0{"ask":"new_draft","game":"hog","table":false}
           0{"ask":"seat","guest":1}
           0{"ask":"dismiss","guest":1}
           0{"ask":"invite","on":false}"#,
        r#"1{"ask":"enter","name":"Ben"}
           0{"ask":"new_draft","game":"hog","table":false}
           0{"ask":"edit","edits":[{"rule":["goal","20"]},{"remove":2}],"start":true}
           1{"intent":"chat","text":"Hi"}
           1{"ask":"hidden","on":true}
           0{"ask":"cover","guest":1}
           0{"ask":"hand","guest":1,"player":0}
           1{"ask":"quit"}"#,
        r#"0{"ask":"new_draft","game":"hog","table":false}
           0{"ask":"edit","edits":[{"remove":1},{"add":"person"}],"start":true}
           0{"intent":"choose","prompt":1,"choice":"roll"}
           0{"intent":"try","prompt":1,"choice":"hold","millis":900}
           0{"intent":"confirm"}
           0{"intent":"away","players":[0]}
           0{"intent":"pause"}"#,
        r#"0{"ask":"new_draft","game":"ludo","table":true}
           0{"ask":"edit","edits":[{"preset":"quick"},{"remove":3},{"remove":2},{"add":"bot"},{"table_name":"Den"}],"start":true}
           0{"intent":"colour","player":0,"colour":"red"}
           0{"intent":"consent","consent":"start_now"}"#,
        r#"0{"ask":"settings","name":"Ann","pace":"fast","bell":false}
           0{"ask":"rules","rules":{"game":"hog","preset":"pig"}}
           0{"ask":"games","search":"ann won","most":1}
           0{"ask":"review"}
           0{"ask":"chances","from":16,"count":16}
           0{"ask":"move","guest":1,"allow":true}
           0{"ask":"start","plan":{"type":"join","table":"Den","code":"otter","players":["Ann"]}}"#,
    ];
    let joined = |visit: &str| {
        Vec::from_iter(visit.lines().map(|line| line.trim().as_bytes())).join(&NEXT[..])
    };
    visits.map(joined).into()
}
