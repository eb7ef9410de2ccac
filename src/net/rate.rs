//! Rate limits. The time is passed in, so that tests need not wait.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

use crate::base::limits::{GUESSES_IN_ALL, GUESSES_PER_ADDRESS, Rate};

/// A token bucket, kept as the instant at which it will be full again.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bucket {
    full_at: Option<Instant>,
}

impl Bucket {
    /// How long until the bucket holds a token.
    pub fn wait(&self, rate: Rate, now: Instant) -> Duration {
        self.debt(now).saturating_sub(rate.every * (rate.burst - 1))
    }

    pub fn take(&mut self, rate: Rate, now: Instant) {
        self.full_at = Some(now + self.debt(now) + rate.every);
    }

    /// Takes a token if the bucket holds one.
    pub fn try_take(&mut self, rate: Rate, now: Instant) -> bool {
        let has_token = self.wait(rate, now).is_zero();
        if has_token {
            self.take(rate, now);
        }
        has_token
    }

    fn debt(&self, now: Instant) -> Duration {
        self.full_at.map_or(Duration::ZERO, |full_at| full_at.saturating_duration_since(now))
    }
}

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
        own.wait(GUESSES_PER_ADDRESS, now).is_zero() && self.all.wait(GUESSES_IN_ALL, now).is_zero()
    }

    pub fn count_wrong(&mut self, from: IpAddr, now: Instant) {
        self.by_address.retain(|_, bucket| !bucket.debt(now).is_zero());
        self.by_address.entry(source(from)).or_default().take(GUESSES_PER_ADDRESS, now);
        self.all.take(GUESSES_IN_ALL, now);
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
    fn a_bucket_allows_a_burst_and_then_the_rate() {
        let rate = Rate { burst: 3, every: Duration::from_secs(1) };
        let mut bucket = Bucket::default();
        let now = Instant::now();
        for _ in 0..3 {
            assert_eq!(bucket.wait(rate, now), Duration::ZERO);
            bucket.take(rate, now);
        }
        assert_eq!(bucket.wait(rate, now), rate.every);
        assert_eq!(bucket.wait(rate, now + rate.every), Duration::ZERO);
    }

    #[test]
    fn a_refusal_costs_no_token() {
        let rate = Rate { burst: 3, every: Duration::from_secs(1) };
        let mut bucket = Bucket::default();
        let now = Instant::now();
        assert_eq!((0..10).filter(|_| bucket.try_take(rate, now)).count(), 3);
        assert!(bucket.try_take(rate, now + rate.every));
    }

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
