//! The game in a browser. This node serves the page, and relays its one session to every tab.
//!
//! A request passes [`listen`] (how many, how slow), [`router`] (which site asks) and [`socket`]
//! (how large, how fast) before it reaches the [`Server`], which alone knows who may do what.

mod access;
mod assets;
mod listen;
mod machine;
mod router;
mod socket;
#[cfg(test)]
mod typescript;

use std::{io, net::Ipv4Addr, sync::Arc};

use tokio::sync::{Notify, mpsc};

pub use router::PublicUrl;

use crate::base::limits::{DEFAULT_PAGE_PORT, PAGE_INBOX};
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::node::{self, Config};
use crate::ui::signals;
use crate::view::{ErrorCode, Failure};
use crate::web::server::{Machine, Server};

/// What the command line asks of the server.
pub struct ServeOptions {
    pub config: Config,
    /// The owner's name for this run, in place of the saved one.
    pub name: Option<Name>,
    /// The page's TCP port. If none is given, it is the usual one, or any port if that is taken.
    pub port: Option<u16>,
    /// Whether to serve guests on the LAN from the start.
    pub guests: bool,
    /// Where a reverse proxy serves the page to distant guests.
    pub public_url: Option<PublicUrl>,
}

/// Where the page is served.
pub struct Served {
    /// The owner's address. Whoever has it can drive the node.
    pub url: String,
    /// The address most likely to work for guests, if they are invited.
    pub guest_url: Option<String>,
}

/// Serves the page until it is told to stop, and then pauses the game. `ready` is called once the
/// page can be fetched. Returns what the owner must be told of that game.
pub fn serve(
    options: ServeOptions,
    ready: impl FnOnce(&Served),
) -> Result<Option<Phrase>, Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(refused)?.block_on(async {
        let stop = Arc::new(Notify::new());
        let signal = stop.clone();
        signals::on_stop(move || signal.notify_one());
        let mut settings = node::load_settings(&options.config)?;
        settings.name = options.name.or(settings.name);

        let bind = |port| listen::bind(Ipv4Addr::LOCALHOST.into(), port);
        let listener = match options.port {
            Some(port) => bind(port).map_err(|cause| {
                let message = phrase!("http-cannot-serve", port, cause = cause.to_string());
                Failure::new(ErrorCode::Network, message)
            })?,
            None => bind(DEFAULT_PAGE_PORT).or_else(|_| bind(0)).map_err(refused)?,
        };
        let port = listener.local_addr().map_err(refused)?.port();

        let (to_server, inbox) = mpsc::channel(PAGE_INBOX);
        let site = router::RouterConfig {
            to_server,
            public: options.public_url.clone(),
            own_name: router::own_name(),
        };
        let _loopback = listen::serve(listener, site.clone()).map_err(refused)?;
        // A proxy is the way in unless --guests asks for the LAN too.
        let lan = options.guests || options.public_url.is_none();
        let access = access::GuestAccess::new(site, port, lan, options.config.interface.clone());
        // The code for phones is shown before any table is open, so their port is known by now.
        let config = Config { gateway_port: Some(port), ..options.config };
        let (computer, events) = machine::NativeMachine::new(config.clone(), access);
        let token = computer.draw_token()?;
        let url = format!("http://127.0.0.1:{port}/#{token}");
        let mut server = Server::new(config, settings, token, Box::new(computer));
        let mut guest_url = None;
        if options.guests || options.public_url.is_some() {
            guest_url = server.invite()?.first().map(|address| address.url.clone());
        }
        ready(&Served { url, guest_url });
        Ok(machine::run(server, events, inbox, stop.notified()).await)
    })
}

fn refused(cause: io::Error) -> Failure {
    Failure::new(ErrorCode::Network, phrase!("http-system-refused", cause = cause.to_string()))
}
