use std::time::Duration;

/// A token bucket: it allows `burst` actions at once, and then one for each `interval`.
pub struct Allowance {
    interval: Duration,
    burst: u32,
    /// When the bucket will be full again.
    repaid: Duration,
}

impl Allowance {
    pub fn new(burst: u32, interval: Duration) -> Allowance {
        Allowance { interval, burst, repaid: Duration::ZERO }
    }

    /// Takes a token, and returns whether there was one.
    pub fn spend(&mut self, now: Duration) -> bool {
        let repaid = self.repaid.max(now) + self.interval;
        let is_allowed = repaid <= now + self.interval * self.burst;
        if is_allowed {
            self.repaid = repaid;
        }
        is_allowed
    }

    /// Gives back the token that was taken last.
    pub fn refund(&mut self) {
        self.repaid = self.repaid.saturating_sub(self.interval);
    }
}
