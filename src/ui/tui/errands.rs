//! Does what the screens ask of the node, in order, on a thread of its own. Closing a session or
//! weighing a game takes a while, and keys are drawn meanwhile.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::LoopEvent;
use super::screen::{Loaded, News, NodeRequest, Source, Ticket};
use crate::base::progress::Watching;
use crate::node::{self, Config, Nearby, Node};
use crate::store::Settings;
use crate::store::games::{self, proof};
use crate::ui;
use crate::view::{Failure, Replay};

/// Dropping it finishes the errands in hand, and closes the session.
pub struct Errands {
    requests: Option<Sender<NodeRequest>>,
    thread: Option<JoinHandle<()>>,
}

impl Errands {
    /// `settings` are those that the screens begin with.
    pub fn start(config: Config, settings: Settings, messages: Sender<LoopEvent>) -> Self {
        let (sender, requests) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut runner = ErrandRunner {
                config,
                settings,
                messages,
                lists: queue(),
                counts: queue(),
                latest_count: Arc::default(),
                session: None,
                nearby: None,
            };
            for request in requests {
                runner.run(request);
            }
        });
        Self { requests: Some(sender), thread: Some(thread) }
    }

    pub fn send(&self, request: NodeRequest) {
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

type Job = Box<dyn FnOnce() + Send>;

/// Leads to a new thread, which does the jobs in order.
fn queue() -> Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || jobs.into_iter().for_each(|job| job()));
    sender
}

struct ErrandRunner {
    config: Config,
    /// The settings that the screens had when they were last saved.
    settings: Settings,
    messages: Sender<LoopEvent>,
    /// The games are listed in order, so that the latest list comes last.
    lists: Sender<Job>,
    /// The standings are counted in order, so that a second count finds the first one's cache.
    counts: Sender<Job>,
    /// The screen that waits for a count. It is told the progress of whichever is running.
    latest_count: Arc<Mutex<Option<Ticket>>>,
    session: Option<Node>,
    nearby: Option<Nearby>,
}

impl ErrandRunner {
    fn run(&mut self, request: NodeRequest) {
        let tell = self.teller();
        match request {
            NodeRequest::Sit(ticket, plan) => {
                // The old session must let go of its game and its port first.
                self.session = None;
                let deliver = move |update| tell(News::Update(ticket, update));
                self.session = Some(Node::start(&self.config, plan, deliver));
            }
            NodeRequest::Send(intent) => {
                if let Some(session) = &self.session {
                    session.send(intent);
                }
            }
            NodeRequest::Stand => self.session = None,
            NodeRequest::Browse(false) => {
                self.nearby = None;
                // A table that closes while nobody listens must not stay in the list.
                tell(News::Nearby(Ok(Vec::new())));
            }
            NodeRequest::Browse(true) => {
                match Nearby::start(&self.config, move |tables| tell(News::Nearby(Ok(tables)))) {
                    Ok(nearby) => self.nearby = Some(nearby),
                    Err(failure) => self.teller()(News::Nearby(Err(failure))),
                }
            }
            NodeRequest::ListGames => {
                let config = self.config.clone();
                let tell_progress = self.teller();
                let _ = self.lists.send(Box::new(move || {
                    let _watching = watch(None, tell_progress);
                    let games = node::saved_games(&config);
                    let games = games.map(|games| games.into_iter().map(Arc::new).collect());
                    tell(News::Saved { games, now: ui::now() });
                }));
            }
            NodeRequest::Replay(ticket, source) => {
                self.load(ticket, |_| open(source).map(Box::new).map(Loaded::Replay));
            }
            NodeRequest::Review(ticket, source) => {
                let weigh = |replay: Replay| Loaded::Review(replay.review(), replay.seats);
                self.load(ticket, move |_| open(source).map(weigh));
            }
            NodeRequest::Check(ticket, record) => {
                self.load(ticket, move |_| proof::check(&record).map(Loaded::Proof));
            }
            NodeRequest::Standings(ticket) => {
                let config = self.config.clone();
                let tell_progress = self.teller();
                let latest = self.latest_count.clone();
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(ticket);
                let _ = self.counts.send(Box::new(move || {
                    let _watching = games::watch(Box::new(move |progress| {
                        let waiting = *latest.lock().unwrap_or_else(PoisonError::into_inner);
                        tell_progress(News::Progress(waiting, progress));
                    }));
                    tell(News::Loaded(ticket, node::standings(&config).map(Loaded::Standings)));
                }));
            }
            NodeRequest::Practise(ticket) => {
                self.load(ticket, |config| {
                    node::practice_round(config, ui::now()).map(Loaded::Practice)
                });
            }
            NodeRequest::Practised { id, is_right } => {
                if let Err(failure) = node::practised(&self.config, id, is_right, ui::now()) {
                    tell(News::Trouble(failure));
                }
            }
            NodeRequest::Delete(handle) => {
                if let Err(failure) = node::delete_game(&self.config, &handle, true) {
                    tell(News::Trouble(failure));
                }
                self.run(NodeRequest::ListGames);
            }
            NodeRequest::SaveRules(name, rules) => {
                let done = phrase!("sets-saved", name = name, title = rules.title());
                match node::add_rule_set(&self.config, name.as_str(), rules).transpose() {
                    Some(sets) => tell(News::RuleSets(sets.map(|sets| (sets, done)))),
                    None => tell(News::SetNameTaken(name, rules)),
                }
            }
            NodeRequest::ReplaceRules(name, rules) => {
                let sets =
                    node::change_rule_sets(&self.config, |sets| sets.save(name.as_str(), rules));
                let done = phrase!("sets-saved", name = name, title = rules.title());
                tell(News::RuleSets(sets.map(|sets| (sets, done))));
            }
            NodeRequest::ForgetRules(game, name) => {
                let sets = node::change_rule_sets(&self.config, |sets| sets.forget(game, &name));
                tell(News::RuleSets(
                    sets.map(|sets| (sets, phrase!("sets-forgotten", name = name))),
                ));
            }
            NodeRequest::Save(settings) => {
                let change = |saved: &mut Settings| copy_changes(&self.settings, &settings, saved);
                match node::change_settings(&self.config, change) {
                    Ok(()) => self.settings = *settings,
                    Err(failure) => tell(News::Trouble(failure)),
                }
            }
        }
    }

    /// It can take minutes, and must hold up neither a game nor the program's exit.
    fn load(
        &self,
        ticket: Ticket,
        work: impl FnOnce(&Config) -> Result<Loaded, Failure> + Send + 'static,
    ) {
        let config = self.config.clone();
        let tell = self.teller();
        let tell_progress = self.teller();
        let load: Job = Box::new(move || {
            let _watching = watch(Some(ticket), tell_progress);
            tell(News::Loaded(ticket, work(&config)));
        });
        thread::spawn(load);
    }

    fn teller(&self) -> impl Fn(News) + Send + use<> {
        let messages = self.messages.clone();
        move |news| drop(messages.send(LoopEvent::News(news)))
    }
}

fn watch(ticket: Option<Ticket>, tell: impl Fn(News) + 'static) -> Watching {
    games::watch(Box::new(move |progress| tell(News::Progress(ticket, progress))))
}

/// Copies into `saved` only what the player has changed here, since another window may have changed
/// the rest. No screen sets the site, and sets of rules have requests of their own.
fn copy_changes(before: &Settings, after: &Settings, saved: &mut Settings) {
    fn copy<T: Clone + PartialEq>(before: &T, after: &T, saved: &mut T) {
        if before != after {
            saved.clone_from(after);
        }
    }
    let mut before = before.clone();
    if after.name != before.name
        && let Some(name) = &after.name
    {
        // A new name alters the last set-up too, which must not be taken for a new game.
        before.rename(name.clone());
        saved.rename(name.clone());
    }
    let Settings {
        lang,
        pace,
        bell,
        ascii,
        auto_roll,
        take_back,
        last,
        name: _,
        site: _,
        relay: _,
        rule_sets: _,
    } = after;
    copy(&before.lang, lang, &mut saved.lang);
    copy(&before.pace, pace, &mut saved.pace);
    copy(&before.bell, bell, &mut saved.bell);
    copy(&before.ascii, ascii, &mut saved.ascii);
    copy(&before.auto_roll, auto_roll, &mut saved.auto_roll);
    copy(&before.take_back, take_back, &mut saved.take_back);
    copy(&before.last, last, &mut saved.last);
}

fn open(source: Source) -> Result<Replay, Failure> {
    match source {
        Source::File(record) => node::open_replay(&record),
        Source::Checked(replay) => Ok(*replay),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Pace;

    #[test]
    fn a_change_of_pace_keeps_what_another_window_has_saved() {
        let folder = tempfile::tempdir().unwrap();
        let config = Config { data_dir: Some(folder.path().into()), ..Config::default() };
        let (messages, _news) = mpsc::channel();
        let errands = Errands::start(config.clone(), Settings::default(), messages);
        let site = "games.example".parse().ok();
        let elsewhere = Settings { site, bell: false, ..Settings::default() };
        node::change_settings(&config, |saved| *saved = elsewhere.clone()).unwrap();
        errands
            .send(NodeRequest::Save(Settings { pace: Pace::Fast, ..Settings::default() }.into()));
        drop(errands);
        assert_eq!(
            node::load_settings(&config).unwrap(),
            Settings { pace: Pace::Fast, ..elsewhere }
        );
    }
}
