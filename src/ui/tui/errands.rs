//! Does what the screens ask of the node, in order, on a thread of its own. Closing a session or
//! weighing a game takes a while, and keys are drawn meanwhile.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::Message;
use super::screen::{News, Opened, Request, Source};
use crate::node::{self, Config, Nearby, Node};
use crate::store::games::proof;
use crate::ui;
use crate::view::{Failure, Replay};

/// Dropping it finishes the errands in hand, and closes the session.
pub struct Errands {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Errands {
    pub fn start(config: Config, messages: Sender<Message>) -> Self {
        let (sender, requests) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut runner = Runner { config, messages, session: None, nearby: None };
            for request in requests {
                runner.run(request);
            }
        });
        Self { requests: Some(sender), thread: Some(thread) }
    }

    pub fn send(&self, request: Request) {
        if let Some(sender) = &self.requests {
            let _ = sender.send(request);
        }
    }
}

impl Drop for Errands {
    fn drop(&mut self) {
        // Closing the channel ends the thread's loop.
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Runner {
    config: Config,
    messages: Sender<Message>,
    session: Option<Node>,
    nearby: Option<Nearby>,
}

impl Runner {
    fn run(&mut self, request: Request) {
        let tell = self.teller();
        match request {
            Request::Sit(ticket, plan) => {
                // The old session must let go of its game and its port first.
                self.session = None;
                let deliver = move |update| tell(News::Update(ticket, update));
                self.session = Some(Node::start(&self.config, plan, deliver));
            }
            Request::Send(intent) => {
                if let Some(session) = &self.session {
                    session.send(intent);
                }
            }
            Request::Stand => self.session = None,
            Request::Browse(false) => {
                self.nearby = None;
                // A table that closes while nobody listens must not stay in the list.
                tell(News::Nearby(Ok(Vec::new())));
            }
            Request::Browse(true) => {
                match Nearby::start(&self.config, move |tables| tell(News::Nearby(Ok(tables)))) {
                    Ok(nearby) => self.nearby = Some(nearby),
                    Err(failure) => self.teller()(News::Nearby(Err(failure))),
                }
            }
            Request::ListGames => {
                tell(News::Saved { games: node::saved_games(&self.config), now: ui::now() });
            }
            Request::Replay(ticket, source) => {
                tell(News::Opened(ticket, open(source).map(Box::new).map(Opened::Replay)));
            }
            Request::Review(ticket, source) => {
                let weigh = |replay: Replay| Opened::Review(replay.review(), replay.seats);
                tell(News::Opened(ticket, open(source).map(weigh)));
            }
            Request::Check(ticket, record) => {
                tell(News::Opened(ticket, proof::check(&record).map(Opened::Proof)));
            }
            Request::Standings(ticket) => {
                // A first count can take minutes, and must not hold up a game.
                let config = self.config.clone();
                thread::spawn(move || {
                    let standings = node::standings(&config, |_, _| {});
                    tell(News::Opened(ticket, standings.map(Opened::Standings)));
                });
            }
            Request::Delete(handle) => {
                if let Err(failure) = node::delete_game(&self.config, &handle, true) {
                    tell(News::Trouble(failure));
                }
                self.run(Request::ListGames);
            }
            Request::SaveRules(name, rules) => {
                let sets =
                    node::change_rule_sets(&self.config, |sets| sets.save(name.as_str(), rules));
                let done = phrase!("sets-saved", name = name, title = rules.title());
                tell(News::RuleSets(sets.map(|sets| (sets, done))));
            }
            Request::ForgetRules(game, name) => {
                let sets = node::change_rule_sets(&self.config, |sets| sets.forget(game, &name));
                tell(News::RuleSets(
                    sets.map(|sets| (sets, phrase!("sets-forgotten", name = name))),
                ));
            }
            Request::Save(settings) => {
                if let Err(failure) = node::save_settings(&self.config, &settings) {
                    tell(News::Trouble(failure));
                }
            }
        }
    }

    fn teller(&self) -> impl Fn(News) + Send + 'static {
        let messages = self.messages.clone();
        move |news| drop(messages.send(Message::News(news)))
    }
}

fn open(source: Source) -> Result<Replay, Failure> {
    match source {
        Source::File(record) => node::open_replay(&record),
        Source::Checked(replay) => Ok(*replay),
    }
}
