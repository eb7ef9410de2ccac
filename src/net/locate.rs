//! From what a player typed to a node to dial.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use tokio::time::{Instant, timeout, timeout_at};

use super::{Directory, Discovery, Invite, NetError, Sighting, Target, interfaces};
use crate::limits::{ADDRESS_HINTS, LOOKUP_WAIT, NAME_BYTES, TABLE_WAIT};
use crate::log::PROTOCOL;
use crate::text::clean;

/// Nodes answer one query within 40 ms of each other, so this is enough to see a namesake.
const NAMESAKE_WAIT: Duration = Duration::from_millis(45);
/// With no name to go by, sitting down at the wrong table is likelier, and worth a longer look.
const RIVAL_WAIT: Duration = Duration::from_millis(250);

/// `typed` is a table's name, an invite, `ADDRESS:PORT` or `HOST:PORT`. Without it, the target is
/// the only table nearby. Only a name, or nothing, needs multicast.
pub async fn locate(
    interface: Option<&str>,
    typed: Option<&str>,
    watching: bool,
) -> Result<Target, NetError> {
    let Some(typed) = typed.map(str::trim).filter(|typed| !typed.is_empty()) else {
        return search(interface, None, watching).await;
    };
    let bare = typed.trim_matches(['"', '\'', '`']);
    if let Ok(address) = bare.parse::<SocketAddr>() {
        check_address(bare)?;
        return Ok(Target { key: None, addresses: vec![address] });
    }
    if let Some((host, _)) = split_address(bare) {
        return match resolve(interface, bare).await {
            Ok(addresses) => Ok(Target { key: None, addresses }),
            // "Games at 7" is plainly a name, but "lunch:30" may be one too.
            Err(error) if !host.contains('.') => {
                search(interface, Some(typed), watching).await.map_err(|_| error)
            }
            Err(error) => Err(error),
        };
    }
    if bare.parse::<std::net::IpAddr>().is_ok() {
        return Err(NetError::BadAddress(bare.to_owned()));
    }
    if !Invite::is_meant(typed) {
        return search(interface, Some(typed), watching).await;
    }
    let Invite { key, mut addresses, host } = typed.parse()?;
    if let Some(host) = host {
        match resolve(interface, &host).await {
            Ok(found) => addresses.extend(found),
            Err(error) if addresses.is_empty() => return Err(error),
            Err(_) => {}
        }
    }
    Ok(Target { key: Some(key), addresses })
}

/// Checks the form of `HOST:PORT`, with no look-up.
pub fn check_address(typed: &str) -> Result<(), NetError> {
    let sound = match typed.trim().parse() {
        Ok(address) => interfaces::is_unicast(&address),
        Err(_) => split_address(typed.trim()).is_some(),
    };
    if sound { Ok(()) } else { Err(NetError::BadAddress(clean(typed, NAME_BYTES))) }
}

/// The host's name and the port.
pub(super) fn split_address(typed: &str) -> Option<(&str, u16)> {
    let (host, port) = typed.rsplit_once(':')?;
    let plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    let named = host.len() <= 253 && host.bytes().any(|byte| byte.is_ascii_alphabetic());
    Some((host, port.parse().ok()?)).filter(|&(_, port)| plain && named && port != 0)
}

async fn resolve(interface: Option<&str>, address: &str) -> Result<Vec<SocketAddr>, NetError> {
    let (host, port) = split_address(address).ok_or(NetError::BadAddress(address.to_owned()))?;
    if host.eq_ignore_ascii_case("localhost") {
        return Ok(vec![(Ipv4Addr::LOCALHOST, port).into(), (Ipv6Addr::LOCALHOST, port).into()]);
    }
    // The system's resolver can't be kept to one interface.
    if interface.is_some() {
        return Err(NetError::LookupConfined(host.to_owned()));
    }
    match timeout(LOOKUP_WAIT, tokio::net::lookup_host((host, port))).await {
        Ok(Ok(found)) => Ok(found.take(ADDRESS_HINTS).collect()),
        _ => Err(NetError::UnknownHost(host.to_owned())),
    }
}

async fn search(
    interface: Option<&str>,
    name: Option<&str>,
    watching: bool,
) -> Result<Target, NetError> {
    let wish = Wish { name: name.map(|name| clean(name, NAME_BYTES)), watching };
    let mut discovery = Discovery::start(interface)?;
    let mut browser = discovery.browse();
    let mut directory = Directory::default();
    let mut deadline = Instant::now() + TABLE_WAIT;
    while let Ok(change) = timeout_at(deadline, browser.next()).await {
        directory.apply(change);
        if let Some(wait) = wish.remaining_wait(&directory.tables()) {
            deadline = deadline.min(Instant::now() + wait);
        }
    }
    wish.choose(&directory.tables())
}

struct Wish {
    name: Option<String>,
    watching: bool,
}

impl Wish {
    fn names(&self, table: &Sighting) -> bool {
        let announced = table.announcement.table.as_str();
        self.name.as_ref().is_none_or(|name| name.to_lowercase() == announced.to_lowercase())
    }

    fn fits(&self, table: &Sighting) -> bool {
        let admits = self.watching || table.announcement.has_free_seat();
        self.names(table) && table.protocol == PROTOCOL && admits
    }

    /// How much longer to look, once what is in sight would settle the matter.
    fn remaining_wait(&self, tables: &[&Sighting]) -> Option<Duration> {
        let fitting = tables.iter().any(|table| self.fits(table));
        match self.name {
            Some(_) if fitting => Some(NAMESAKE_WAIT),
            Some(_) => tables.iter().any(|table| self.names(table)).then_some(4 * RIVAL_WAIT),
            None => fitting.then_some(RIVAL_WAIT),
        }
    }

    fn choose(&self, tables: &[&Sighting]) -> Result<Target, NetError> {
        let fitting: Vec<_> = tables.iter().filter(|table| self.fits(table)).collect();
        let name = |table: &Sighting| table.announcement.table.to_string();
        match (&fitting[..], tables.iter().find(|table| self.names(table))) {
            ([only], _) => Ok(only.target()),
            ([], Some(near)) if near.protocol != PROTOCOL => {
                Err(NetError::Version { theirs: near.protocol })
            }
            ([], Some(near)) => Err(NetError::NoSeat(name(near))),
            ([], None) => Err(self.name.clone().map_or(NetError::NoTable, NetError::NoSuchTable)),
            (several, _) => Err(NetError::Ambiguous(
                several.iter().map(|table| (name(table), table.invite().to_string())).collect(),
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Announcement;

    fn table(name: &str, started: bool, protocol: u16) -> Sighting {
        let announcement = Announcement { started, ..Announcement::sample(name) };
        Sighting { instance: String::new(), announcement, protocol, addresses: Vec::new() }
    }

    #[test]
    fn one_table_must_fit() {
        let (ann, other_ann) = (table("Ann", false, PROTOCOL), table("ann", false, PROTOCOL));
        let (begun, newer) = (table("Ben", true, PROTOCOL), table("Cy", false, PROTOCOL + 1));
        let choose = |name: Option<&str>, watching, tables: &[&Sighting]| {
            Wish { name: name.map(str::to_owned), watching }.choose(tables)
        };
        let all = [&ann, &begun, &newer];
        assert_eq!(choose(None, false, &all), Ok(ann.target()));
        assert_eq!(choose(Some("ben"), true, &all), Ok(begun.target()));
        assert_eq!(choose(Some("ben"), false, &all), Err(NetError::NoSeat("Ben".into())));
        assert_eq!(
            choose(Some("cy"), false, &all),
            Err(NetError::Version { theirs: PROTOCOL + 1 })
        );
        assert_eq!(choose(Some("Di"), false, &all), Err(NetError::NoSuchTable("Di".into())));
        assert_eq!(choose(None, false, &[]), Err(NetError::NoTable));
        for name in [None, Some("Ann")] {
            let error = choose(name, false, &[&ann, &other_ann]).unwrap_err().to_string();
            assert!([&ann, &other_ann].iter().all(|it| error.contains(&it.invite().to_string())));
        }
    }
}
