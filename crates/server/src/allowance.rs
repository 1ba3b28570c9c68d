use std::time::Duration;

/// Allows a burst at once, and then one for each interval.
pub struct Allowance {
    interval: Duration,
    burst: u32,
    /// When all that was spent will have been earned back.
    repaid: Duration,
}

impl Allowance {
    pub fn new(burst: u32, interval: Duration) -> Allowance {
        Allowance { interval, burst, repaid: Duration::ZERO }
    }

    pub fn spend(&mut self, now: Duration) -> bool {
        let repaid = self.repaid.max(now) + self.interval;
        let is_allowed = repaid <= now + self.interval * self.burst;
        if is_allowed {
            self.repaid = repaid;
        }
        is_allowed
    }

    pub fn refund(&mut self) {
        self.repaid = self.repaid.saturating_sub(self.interval);
    }
}
