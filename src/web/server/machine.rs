//! What the server needs of the place where it runs.

use std::{sync::Arc, time::Duration};

use super::{AccessToken, AddressView, Reply};
use crate::base::words::Language;
use crate::client::Refusal;
use crate::session::Plan;
use crate::store::games::Config;
use crate::view::{Failure, Intent};

/// A node or a browser. A browser has no guests and finds no tables, which the defaults say.
pub trait Machine {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    fn draw_token(&self) -> Result<AccessToken, Failure>;

    /// Its updates are to be given to [`super::Server::updated`], and an earlier session's no more.
    fn start(&mut self, config: &Config, plan: Plan) -> Box<dyn Running>;

    /// Does slow work with the saved games, without holding up the server. A browser may have to
    /// start it over, once it has loaded a file.
    fn run(&self, errand: Errand);

    /// Starts or stops the lists that are to be given to [`super::Server::found`].
    fn browse(&mut self, _config: &Config, is_on: bool) -> Result<(), Failure> {
        if is_on { Err(Refusal::Nonsense.into()) } else { Ok(()) }
    }

    /// Lets phones reach the page, and says where, the likeliest address first. `invite` is what
    /// they must show. Called again, it follows a network that has changed.
    fn open_to_guests(&mut self, _invite: &AccessToken) -> Result<Vec<AddressView>, Failure> {
        Err(Refusal::Nonsense.into())
    }

    fn close_to_guests(&mut self) {}
}

/// A session. Dropping it pauses the game.
pub trait Running {
    fn send(&self, intent: Intent);
}

/// Works with the saved games, and returns how to tell the tab. It tells nothing itself, since a
/// browser may throw its result away and run it again.
pub type Errand = Box<dyn Fn() -> Respond + Send>;

pub type Respond = Box<dyn FnOnce()>;

/// The way to a tab. The tab is closed, after what is queued, once every clone is dropped.
#[derive(Clone)]
pub struct TabSender {
    deliver: Arc<dyn Fn(String) -> bool + Send + Sync>,
    pub language: Language,
}

impl TabSender {
    pub fn new(
        language: Language,
        deliver: impl Fn(String) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { deliver: Arc::new(deliver), language }
    }

    /// False if the tab has gone, or has fallen too far behind.
    pub fn send(&self, reply: &Reply) -> bool {
        (self.deliver)(reply.encode(self.language))
    }
}
