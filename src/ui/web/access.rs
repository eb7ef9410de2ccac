//! The way in for guests: listeners beyond loopback, the invitation, and its QR codes.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};

use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use super::{
    http::Site,
    listen::{self, Listening},
    token::Token,
};
use crate::net::interfaces;
use crate::view::{ErrorCode, Failure};

/// One address that a guest can open.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AddressView {
    /// The interface and its address, or the proxy's name.
    label: String,
    pub url: String,
    /// The rows of the QR code, with `1` for a dark square. An address too long for one has none.
    qr: Vec<String>,
}

pub struct GuestAccess {
    site: Site,
    port: u16,
    /// Whether guests are served on the LAN, besides through a proxy.
    lan: bool,
    interface: Option<String>,
    /// There is one while guests are invited, and a new one each time that they are.
    invite: Option<Token>,
    /// Each label and page, the most likely to work first.
    pages: Vec<(String, String)>,
    listeners: HashMap<IpAddr, Listening>,
}

impl GuestAccess {
    pub fn new(site: Site, port: u16, lan: bool, interface: Option<String>) -> Self {
        let (invite, pages, listeners) = Default::default();
        Self { site, port, lan, interface, invite, pages, listeners }
    }

    /// Invites guests. Called again, it follows a network that has changed.
    pub fn open(&mut self) -> Result<(), Failure> {
        let addresses = if self.lan { lan_addresses(self.interface.as_deref())? } else { vec![] };
        self.listeners.retain(|ip, _| addresses.iter().any(|(_, address)| address == ip));
        self.pages = self.site.public.iter().map(|it| (it.host().to_owned(), it.page())).collect();
        let mut why = phrase!("page-no-network");
        for (interface, ip) in addresses {
            let address = SocketAddr::new(ip, self.port);
            match self.listen(ip) {
                Ok(()) => {
                    self.pages.push((format!("{interface}, {ip}"), format!("http://{address}/")))
                }
                Err(cause) => {
                    why = phrase!(
                        "page-cannot-serve-guests",
                        address = address.to_string(),
                        cause = cause.to_string()
                    )
                }
            }
        }
        if self.pages.is_empty() {
            return Err(Failure::new(ErrorCode::Network, why));
        }
        if self.invite.is_none() {
            self.invite = Some(Token::draw()?);
        }
        Ok(())
    }

    fn listen(&mut self, ip: IpAddr) -> std::io::Result<()> {
        // Loopback is served from the start.
        if !ip.is_loopback() && !self.listeners.contains_key(&ip) {
            let listener = listen::bind(ip, self.port)?;
            self.listeners.insert(ip, listen::serve(listener, self.site.clone())?);
        }
        Ok(())
    }

    /// Ends the invitation. Guests who are in can still reconnect.
    pub fn stop_inviting(&mut self) {
        (self.invite, self.pages) = Default::default();
    }

    /// Goes back to loopback alone, unless guests are invited.
    pub fn stop_listening_if_uninvited(&mut self) {
        if self.invite.is_none() {
            self.listeners.clear();
        }
    }

    pub fn invite(&self) -> Option<&Token> {
        self.invite.as_ref()
    }

    pub fn view(&self) -> Vec<AddressView> {
        let Some(invite) = &self.invite else { return Vec::new() };
        let view = |(label, page): &(String, String)| {
            let url = format!("{page}#{invite}");
            AddressView { label: label.clone(), qr: qr_rows(&url), url }
        };
        self.pages.iter().map(view).collect()
    }
}

/// The dark and light squares of a QR code, a row each.
pub fn qr_rows(text: &str) -> Vec<String> {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else { return Vec::new() };
    let row = |row: &[Color]| row.iter().map(|square| square.select('1', '0')).collect();
    code.to_colors().chunks(code.width()).map(row).collect()
}

/// One address of each interface, the likeliest to reach a phone first.
fn lan_addresses(only: Option<&str>) -> Result<Vec<(String, IpAddr)>, Failure> {
    interfaces::check(only)?;
    let mut found: Vec<(String, IpAddr)> = Vec::new();
    for interface in interfaces::usable(only) {
        let ip = interface.ip();
        // No browser takes the scope id that an IPv6 link-local address needs.
        let is_useless = (ip.is_ipv6() && interface.is_link_local())
            || (ip.is_loopback() && only.is_none())
            || found.iter().any(|(name, _)| *name == interface.name);
        if !is_useless {
            found.push((interface.name, ip));
        }
    }
    Ok(found)
}
