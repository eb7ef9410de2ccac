//! Rate limits for each address. The time is passed in, so that tests need not wait.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Instant;

use crate::base::limits::{GUESSES_IN_ALL, GUESSES_PER_ADDRESS, RELAY_HANDSHAKES, TICK};

pub type Bucket = crate::base::rate::Bucket<Instant>;

/// Wrong codes. The limit for each address keeps one guesser from locking everyone out, and the
/// limit for all holds against a guesser with many addresses. It also bounds the map.
#[derive(Debug, Default)]
pub struct Guesses {
    all: Bucket,
    by_address: HashMap<IpAddr, Bucket>,
}

impl Guesses {
    pub fn allowed(&self, from: IpAddr, now: Instant) -> bool {
        let own = self.by_address.get(&source(from)).copied().unwrap_or_default();
        !own.is_empty(GUESSES_PER_ADDRESS, now) && !self.all.is_empty(GUESSES_IN_ALL, now)
    }

    pub fn count_wrong(&mut self, from: IpAddr, now: Instant) {
        self.by_address.retain(|_, bucket| !bucket.is_full(now));
        self.by_address.entry(source(from)).or_default().take(GUESSES_PER_ADDRESS, now);
        self.all.take(GUESSES_IN_ALL, now);
    }
}

/// The handshakes that each address has begun at a relay.
#[derive(Debug, Default)]
pub struct Arrivals {
    by_address: HashMap<IpAddr, Bucket>,
    swept_at: Option<Instant>,
}

impl Arrivals {
    pub fn try_admit(&mut self, from: IpAddr, now: Instant) -> bool {
        if self.swept_at.is_none_or(|swept_at| now >= swept_at + TICK) {
            self.swept_at = Some(now);
            self.by_address.retain(|_, bucket| !bucket.is_full(now));
        }
        self.by_address.entry(source(from)).or_default().try_take(RELAY_HANDSHAKES, now)
    }
}

/// Who a packet is counted against. One machine on the internet commands a whole IPv6 /64.
pub fn source(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) if !ip.is_unicast_link_local() => {
            Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()
        }
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_guesser_locks_out_only_itself() {
        let mut guesses = Guesses::default();
        let now = Instant::now();
        let guesser = [10, 0, 0, 1].into();
        let friend = [10, 0, 0, 2].into();
        for _ in 0..GUESSES_PER_ADDRESS.burst {
            guesses.count_wrong(guesser, now);
        }
        assert!(!guesses.allowed(guesser, now));
        assert!(guesses.allowed(friend, now));
        assert!(guesses.allowed(guesser, now + GUESSES_PER_ADDRESS.every));
    }

    #[test]
    fn many_addresses_share_one_limit() {
        let mut guesses = Guesses::default();
        let now = Instant::now();
        for host in 0..GUESSES_IN_ALL.burst {
            guesses.count_wrong(host.to_be_bytes().into(), now);
        }
        assert!(!guesses.allowed([10, 0, 0, 2].into(), now));
    }
}
