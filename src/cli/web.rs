//! `fairroll web`: the game in a browser.

use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};
use std::{env, thread};

use serde_json::json;

use super::{Common, Error};
use crate::node::{self, Config};
use crate::ui::{out, qr};
use crate::view::EventKind;
use crate::web::http::{self, PublicUrl, ServeOptions, Served};

#[derive(clap::Args)]
pub struct Args {
    /// Let phones on this network take seats
    #[arg(long)]
    guests: bool,
    /// Take distant guests through the HTTPS reverse proxy at this address
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Print the page's address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    let options = ServeOptions {
        // --port is the page's. And whoever reads this output, a person answers the page.
        config: Config { port: None, accept: common.auto, ..common.config() },
        name: common.player()?,
        port: common.port,
        guests: args.guests || common.names_a_site(),
        public_url: args.public_url,
    };
    node::start_courier(&options.config);
    let ready = |served: &Served| {
        // The page is served whether or not anyone reads this.
        let _ = if common.json {
            out::json(&json!({ "event": "web", "url": served.url, "guest_url": served.guest_url }))
        } else {
            out::line(greeting(served, io::stdout().is_terminal() && !common.plain))
        };
        if !common.json && !args.no_open && io::stdout().is_terminal() {
            open_browser(&served.url);
        }
    };
    let warning = http::serve(options, ready)?;
    // The terminal may be gone, and then there is nobody to tell.
    let _ = match warning {
        Some(message) if common.json => out::json(&EventKind::Note { message }),
        Some(message) => out::line(message),
        None => Ok(()),
    };
    Ok(())
}

fn greeting(served: &Served, draw: bool) -> String {
    let mut text = format!("{}\n", say!("cli-web-own-url", url = served.url));
    if let Some(url) = &served.guest_url {
        text += &format!("{}\n", say!("cli-web-guest-url", url = url));
        if draw {
            text += &qr::painted(url);
        }
    }
    text + &say!("cli-web-how-to-stop")
}

/// The address is on the screen, so a browser that fails to open needs no message.
fn open_browser(url: &str) {
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|variable| env::var_os(variable).is_some());
    let (program, args): (_, &[&str]) = match env::consts::OS {
        "macos" => ("open", &[]),
        "windows" => ("cmd", &["/C", "start", ""]),
        _ if has_display => ("xdg-open", &[]),
        // Without a display, xdg-open would start a text browser in this terminal.
        _ => return,
    };
    let mut command = Command::new(program);
    command.args(args).arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, the browser outlives the Ctrl-C that stops the node.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    thread::spawn(move || command.status());
}
