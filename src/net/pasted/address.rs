//! Finding an address in a text.

use std::net::{IpAddr, SocketAddr};

use super::link::{is_token, site_link_in};
use super::{PastedTarget, TAKEN, bare};
use crate::base::address::split_address;
use crate::base::limits::NAME_BYTES;
use crate::base::text;
use crate::net::{NetError, interfaces};

/// Finds the first address, and puts `TAKEN` in its place.
pub fn take_address(words: &mut [&str]) -> Option<Result<PastedTarget, NetError>> {
    let site_link = site_link_in(words);
    for at in 0..words.len() {
        if site_link == Some(at) {
            return Some(Err(NetError::Page));
        }
        // A chat program writes a link as `[text](URL)` or `<URL|text>`.
        let mut parts = words[at].split(['(', ')', '<', '>', '|', '"', '\'', '`', '*']);
        let Some(found) = parts.find_map(|part| address(part, words.len() == 1)) else { continue };
        words[at] = TAKEN;
        let Ok(PastedTarget::Machine(ip)) = found else { return Some(found) };
        // "192.168.1.20 port 4000", or "192.168.1.20 : 4000".
        let mut after = words[at + 1..].iter().map(|word| bare(word));
        let port = after.find(|word| !matches!(word.as_str(), "" | "on" | "port"));
        return Some(match port.and_then(|port| port.parse().ok()) {
            Some(port) => socket_address(SocketAddr::new(ip, port)),
            None => found,
        });
    }
    None
}

/// `is_alone` says that the word is the whole text. In a sentence, "lunch:30" is no host and port.
fn address(word: &str, is_alone: bool) -> Option<Result<PastedTarget, NetError>> {
    let url = word.split_once("://").map(|(_, rest)| rest);
    let fragment = url.and_then(|url| url.split_once('#')).map_or("", |(_, fragment)| fragment);
    // A site, or a proxy for guests, has no port in its address.
    if is_token(fragment) || (is_alone && !fragment.is_empty()) {
        return Some(Err(NetError::Page));
    }
    let authority = url.unwrap_or(word).split(['/', '?', '#']).next()?;
    let authority = authority.trim_end_matches(['.', ',', ';', '!']);
    let bracketed = authority.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let authority = bracketed.unwrap_or(authority);
    let found = if let Ok(address) = authority.parse() {
        socket_address(address)
    } else if let Ok(ip) = authority.parse::<IpAddr>() {
        // A row of colons, as in "::", is an IPv6 address too.
        if ip.is_ipv6() && !is_alone && !authority.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        Ok(PastedTarget::Machine(ip))
    } else if let Some((host, _)) = split_address(authority) {
        let is_host = is_alone || url.is_some() || host.contains('.') || host == "localhost";
        if !is_host {
            return None;
        }
        Ok(PastedTarget::Host(authority.to_owned()))
    } else if let Some((host, port)) = authority.rsplit_once(':')
        && let Ok(ip) = host.trim_matches(['[', ']']).parse::<IpAddr>()
    {
        if port.is_empty() { Ok(PastedTarget::Machine(ip)) } else { Err(bad_address(authority)) }
    } else {
        // "Ann:192.168.1.20:4000", with no space after the sender's name.
        socket_address(authority.split_once(':')?.1.parse().ok()?)
    };
    // What follows the `#` admits a guest to a page, whose port is not the table's.
    Some(if fragment.is_empty() { found } else { Err(NetError::Page) })
}

fn socket_address(address: SocketAddr) -> Result<PastedTarget, NetError> {
    if interfaces::is_unicast(&address) {
        Ok(PastedTarget::Address(address))
    } else {
        Err(bad_address(&address.to_string()))
    }
}

fn bad_address(typed: &str) -> NetError {
    NetError::BadAddress(text::clean(typed, NAME_BYTES))
}

/// Checks the form of `HOST:PORT`, with no look-up.
pub fn check_address(typed: &str) -> Result<(), NetError> {
    let sound = match typed.trim().parse() {
        Ok(address) => interfaces::is_unicast(&address),
        Err(_) => split_address(typed.trim()).is_some(),
    };
    if sound { Ok(()) } else { Err(bad_address(typed)) }
}
