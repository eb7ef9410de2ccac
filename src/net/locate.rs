//! From what a player typed to a node to dial.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use tokio::time::{Instant, timeout, timeout_at};

use super::pasted::{Likeness, Pasted, PastedTarget, check_address, is_part_of, likeness};
use super::{Directory, Discovery, Invite, NetError, Sighting, Target};
use crate::base::address::split_address;
use crate::base::limits::{ADDRESS_HINTS, LOOKUP_WAIT, NAME_BYTES, TABLE_WAIT};
use crate::base::text::clean;

/// Nodes answer one query within 40 ms of each other, so this is enough to see a namesake.
const NAMESAKE_WAIT: Duration = Duration::from_millis(45);
/// With no name to go by, sitting down at the wrong table is likelier, and worth a longer look.
const RIVAL_WAIT: Duration = Duration::from_millis(250);
/// After this long with nothing in sight, it is worth asking whether anything could be seen.
const LULL: Duration = Duration::from_millis(1_100);

/// `typed` is anything that [`Pasted::read`] reads. Without it, the target is the only table nearby.
/// Only a name, or nothing, needs multicast.
pub async fn locate(
    interface: Option<&str>,
    typed: Option<&str>,
    watching: bool,
) -> Result<Target, NetError> {
    match Pasted::read(typed.unwrap_or_default()).place? {
        PastedTarget::Nearby => search(interface, None, watching).await,
        PastedTarget::Named(name) => search(interface, Some(name), watching).await,
        PastedTarget::Address(address) => Ok(Target { key: None, addresses: vec![address] }),
        PastedTarget::Machine(ip) => Err(NetError::BadAddress(ip.to_string())),
        PastedTarget::Host(host) => match resolve(interface, &host).await {
            Ok(addresses) => Ok(Target { key: None, addresses }),
            // "lunch:30" may be a table's name.
            Err(error) if !host.contains('.') => {
                search(interface, Some(host), watching).await.map_err(|_| error)
            }
            Err(error) => Err(error),
        },
        PastedTarget::Invite(Invite { key, mut addresses, room, host }) => {
            if let Some(host) = host {
                match resolve(interface, &host).await {
                    Ok(found) => addresses.extend(found),
                    Err(error) if addresses.is_empty() && room.is_none() => return Err(error),
                    Err(_) => {}
                }
            }
            Ok(Target { key: Some(key), addresses })
        }
    }
}

/// The addresses of `HOST:PORT`, in an order that stays the same.
pub async fn look_up(interface: Option<&str>, typed: &str) -> Result<Vec<SocketAddr>, NetError> {
    check_address(typed)?;
    let mut addresses = match typed.trim().parse() {
        Ok(address) => vec![address],
        Err(_) => resolve(interface, typed.trim()).await?,
    };
    addresses.sort();
    Ok(addresses)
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
    name: Option<String>,
    watching: bool,
) -> Result<Target, NetError> {
    let query = TableQuery { name, watching };
    let mut discovery = Discovery::start(interface)?;
    let mut scanner = discovery.browse();
    let mut directory = Directory::default();
    let mut deadline = Instant::now() + TABLE_WAIT;
    let mut obstacle = None;
    while Instant::now() < deadline {
        let Ok(change) = timeout_at(deadline.min(Instant::now() + LULL), scanner.next()).await
        else {
            if directory.tables().is_empty() {
                obstacle = discovery.obstacle();
            }
            continue;
        };
        directory.apply(change);
        if let Some(wait) = query.remaining_wait(&directory.tables()) {
            deadline = deadline.min(Instant::now() + wait);
        }
    }
    match obstacle {
        Some(obstacle) if directory.tables().is_empty() => Err(NetError::Unseen(obstacle)),
        _ => query.choose(&directory.tables()),
    }
}

/// Which table the player asked for.
struct TableQuery {
    name: Option<String>,
    watching: bool,
}

impl TableQuery {
    /// The tables that the text names best, and how well. With no text, that is all of them.
    fn named<'a>(&self, tables: &[&'a Sighting]) -> (Vec<&'a Sighting>, Option<Likeness>) {
        let Some(typed) = &self.name else { return (tables.to_vec(), None) };
        let name = |table: &'a Sighting| table.announcement.table.as_str();
        let best = tables.iter().filter_map(|table| likeness(typed, name(table))).max();
        let mut named = tables.to_vec();
        named.retain(|table| best.is_some() && likeness(typed, name(table)) == best);
        if best == Some(Likeness::Mentioned) {
            let all = named.clone();
            named.retain(|table| !all.iter().any(|other| is_part_of(name(table), name(other))));
        }
        (named, best)
    }

    fn admits(&self, table: &Sighting) -> bool {
        table.announcement.other_version().is_none()
            && (self.watching || table.announcement.has_free_seat())
    }

    /// How much longer to look, once what is in sight would settle the matter.
    fn remaining_wait(&self, tables: &[&Sighting]) -> Option<Duration> {
        let (named, likeness) = self.named(tables);
        let admitted = named.iter().any(|table| self.admits(table));
        match likeness {
            None => admitted.then_some(RIVAL_WAIT),
            Some(Likeness::Same | Likeness::Alike) if admitted => Some(NAMESAKE_WAIT),
            Some(_) => Some(4 * RIVAL_WAIT),
        }
    }

    fn choose(&self, tables: &[&Sighting]) -> Result<Target, NetError> {
        let (named, _) = self.named(tables);
        let fitting: Vec<_> = named.iter().filter(|table| self.admits(table)).collect();
        let name = |table: &Sighting| table.announcement.table.to_string();
        match (&fitting[..], named.first()) {
            ([only], _) => Ok(only.target()),
            ([], Some(near)) if let Some(theirs) = near.announcement.other_version() => {
                Err(NetError::Version { theirs })
            }
            ([], Some(near)) => Err(NetError::NoSeat(name(near))),
            ([], None) => Err(match &self.name {
                Some(typed) => NetError::NoSuchTable(clean(typed, NAME_BYTES)),
                None => NetError::NoTable,
            }),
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
    use crate::protocol::log::PROTOCOL;

    fn table(name: &str, started: bool, protocol: u16) -> Sighting {
        let announcement = Announcement { protocol, started, ..Announcement::sample(name) };
        Sighting { instance: String::new(), announcement, addresses: Vec::new() }
    }

    #[test]
    fn the_table_that_is_named_best_is_chosen() {
        let names = ["Zoë's table", "Zoe's table", "Game night", "Game night 2", "Kitchen"];
        let tables = names.map(|name| table(name, false, PROTOCOL));
        let choose = |typed: &str| {
            let query = TableQuery { name: Some(typed.to_owned()), watching: false };
            let target = query.choose(&tables.each_ref())?;
            Ok(names[tables.iter().position(|table| table.target() == target).unwrap()])
        };
        assert_eq!(choose("zoe's table"), Ok("Zoe's table"));
        assert_eq!(choose("We are at Game night 2, come!"), Ok("Game night 2"));
        assert_eq!(choose("We are at Game night, come!"), Ok("Game night"));
        assert_eq!(choose("Game night 3"), Err(NetError::NoSuchTable("Game night 3".into())));
        for typed in ["Zoe’s table", "Kitchen or Game night?"] {
            assert!(matches!(choose(typed), Err(NetError::Ambiguous(two)) if two.len() == 2));
        }
    }

    #[test]
    fn one_table_must_fit() {
        let ann = table("Ann", false, PROTOCOL);
        let other_ann = table("ann", false, PROTOCOL);
        let begun = table("Ben", true, PROTOCOL);
        let newer = table("Cy", false, PROTOCOL + 1);
        let choose = |name: Option<&str>, watching, tables: &[&Sighting]| {
            TableQuery { name: name.map(str::to_owned), watching }.choose(tables)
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
            assert!(
                [&ann, &other_ann].iter().all(|table| error.contains(&table.invite().to_string()))
            );
        }
    }
}
