//! Real mDNS on loopback. Other tests' tables may be in sight, so each looks only at its own.

use std::time::Duration;

use data_encoding::HEXLOWER;

use super::*;

pub const LOOPBACK: Option<&str> = Some(if cfg!(windows) {
    "Loopback Pseudo-Interface 1"
} else if cfg!(target_os = "linux") {
    "lo"
} else {
    "lo0"
});

pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(60), future).await.expect("it never happened")
}

fn unique_table() -> Announcement {
    Announcement::sample(&format!("Table {}", HEXLOWER.encode(&random::<6>())))
}

fn announce(table: &Announcement) -> Discovery {
    let mut discovery = Discovery::start(LOOPBACK).unwrap();
    discovery.announce(table);
    discovery
}

async fn sighting(scanner: &mut Scanner, wanted: &Announcement) -> Sighting {
    loop {
        match soon(scanner.next()).await {
            ScanEvent::Seen(seen) if seen.announcement == *wanted => return seen,
            _ => {}
        }
    }
}

#[tokio::test]
async fn a_table_appears_changes_and_goes() {
    let mut table = unique_table();
    let mut opener = announce(&table);
    let mut onlooker = Discovery::start(LOOPBACK).unwrap();
    let replaced = onlooker.browse();
    let mut scanner = onlooker.browse();
    drop(replaced);
    let seen = sighting(&mut scanner, &table).await;
    assert!(
        seen.addresses
            .iter()
            .all(|address| address.ip().is_loopback() && address.port() == table.port)
    );

    for taken in 2..=4 {
        table.taken = taken;
        opener.announce(&table);
    }
    sighting(&mut scanner, &table).await;

    drop(opener);
    while soon(scanner.next()).await != ScanEvent::Gone(seen.instance.clone()) {}
}

#[tokio::test]
async fn a_table_is_found_by_its_name_in_any_case() {
    let table = unique_table();
    let _opener = announce(&table);
    let typed = format!(" {} ", table.table.as_str().to_uppercase());
    assert_eq!(locate(LOOPBACK, Some(&typed), false).await.unwrap().key, Some(table.key));
}

#[tokio::test]
async fn an_address_or_an_invite_needs_no_announcement() {
    let address = "127.0.0.1:4000".parse().unwrap();
    let key = unique_table().key;
    let invite = Invite::new(key, [], Some("localhost:4000".to_owned())).to_string();
    for (typed, key) in [("'127.0.0.1:4000'", None), ("localhost:4000", None), (&invite, Some(key))]
    {
        let target = locate(LOOPBACK, Some(typed), false).await.unwrap();
        assert_eq!((target.key, target.addresses[0]), (key, address));
    }
}

#[tokio::test]
async fn what_is_almost_an_address_is_explained() {
    let error = async |typed| locate(LOOPBACK, Some(typed), false).await.unwrap_err();
    assert!(matches!(error("127.0.0.1").await, NetError::BadAddress(_)));
    assert!(matches!(error("127.0.0.1:0").await, NetError::BadAddress(_)));
    assert!(matches!(error("ann.invalid:4000").await, NetError::LookupConfined(_)));
    assert_eq!(error("fr1aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa").await, NetError::BadInvite);
}
