use std::time::Duration;

/// A token bucket: it allows `burst` actions at once, and then one for each `interval`.
pub struct RateLimiter {
    interval: Duration,
    burst: u32,
    /// When the bucket will be full again.
    full_at: Duration,
}

impl RateLimiter {
    /// A full bucket.
    pub fn new(burst: u32, interval: Duration) -> RateLimiter {
        RateLimiter { interval, burst, full_at: Duration::ZERO }
    }

    /// Takes a token, and returns whether there was one.
    pub fn try_acquire(&mut self, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.interval;
        let is_allowed = full_at <= now + self.interval * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }

    /// Gives back the token that was taken last.
    pub fn refund(&mut self) {
        self.full_at = self.full_at.saturating_sub(self.interval);
    }
}
