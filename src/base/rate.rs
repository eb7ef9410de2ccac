//! Rate limits. The time is passed in, as an instant or as the time since 1970.

use std::ops::{Add, Sub};
use std::time::Duration;

use super::limits::Rate;

/// A token bucket, kept as the time at which it will be full again.
#[derive(Debug, Clone, Copy)]
pub struct Bucket<Time> {
    full_at: Option<Time>,
}

impl<Time> Default for Bucket<Time> {
    fn default() -> Self {
        Self { full_at: None }
    }
}

impl<Time> Bucket<Time>
where
    Time: Copy + Ord + Add<Duration, Output = Time> + Sub<Output = Duration>,
{
    /// How long until the bucket holds a token.
    pub fn wait(&self, rate: Rate, now: Time) -> Duration {
        self.debt(now).saturating_sub(rate.every * (rate.burst - 1))
    }

    pub fn take(&mut self, rate: Rate, now: Time) {
        self.take_many(1, rate, now);
    }

    /// It may leave the bucket in debt.
    pub fn take_many(&mut self, tokens: u32, rate: Rate, now: Time) {
        self.full_at = Some(now + self.debt(now) + rate.every * tokens);
    }

    /// Takes a token if the bucket holds one.
    pub fn try_take(&mut self, rate: Rate, now: Time) -> bool {
        let has_token = !self.is_empty(rate, now);
        if has_token {
            self.take(rate, now);
        }
        has_token
    }

    pub fn is_empty(&self, rate: Rate, now: Time) -> bool {
        !self.wait(rate, now).is_zero()
    }

    /// A full bucket is as good as a new one, and can be forgotten.
    pub fn is_full(&self, now: Time) -> bool {
        self.debt(now).is_zero()
    }

    fn debt(&self, now: Time) -> Duration {
        self.full_at.map_or(Duration::ZERO, |full_at| full_at.max(now) - now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: Rate = Rate { burst: 3, every: Duration::from_secs(1) };
    const NOW: Duration = Duration::from_secs(1000);

    #[test]
    fn a_bucket_allows_a_burst_and_then_the_rate() {
        let mut bucket = Bucket::default();
        for _ in 0..3 {
            assert_eq!(bucket.wait(RATE, NOW), Duration::ZERO);
            bucket.take(RATE, NOW);
        }
        assert_eq!(bucket.wait(RATE, NOW), RATE.every);
        assert_eq!(bucket.wait(RATE, NOW + RATE.every), Duration::ZERO);
    }

    #[test]
    fn a_refusal_costs_no_token() {
        let mut bucket = Bucket::default();
        assert_eq!((0..10).filter(|_| bucket.try_take(RATE, NOW)).count(), 3);
        assert!(bucket.try_take(RATE, NOW + RATE.every));
    }
}
