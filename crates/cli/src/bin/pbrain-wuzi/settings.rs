//! The settings that the manager sends with `INFO`.

use std::time::Duration;

use anyhow::{Result, bail};
use wuzi_engine::{Clock, Limits, Options};
use wuzi_rules::Rule;

const MB: usize = 1 << 20;
/// The memory that the program, its weights and its pattern tables take.
const FIXED_MEMORY: usize = 12 * MB;
/// The largest table, unless `hash_size` asks for more.
const MAX_TABLE_BYTES: usize = 1024 * MB;
/// What Gomocup allows, for managers that name no limit.
const DEFAULT_MEMORY: usize = 350 * MB;
/// Gomocup draws a Renju game at this many stones.
const RENJU_STONE_LIMIT: usize = 200;
const MEMORY_PER_THREAD: usize = MB;
/// Managers send this as `time_left` when the game has no limit.
const UNLIMITED: Duration = Duration::from_millis(i32::MAX as u64);

pub struct Settings {
    rule_code: i64,
    turn_time: Duration,
    match_time: Option<Duration>,
    /// The time left, if the manager has sent it since the last move. It survives a `START`, which may come before the
    /// next move.
    time_left: Option<Duration>,
    /// The time left by our own count, for managers that never send it.
    counted_left: Option<Duration>,
    increment: Duration,
    memory: Option<usize>,
    table_bytes: Option<usize>,
    depth: Option<u32>,
    nodes: Option<u64>,
    threads: usize,
    /// The limit that `max_moves` has set or lifted; `None` if it was never sent.
    stone_limit: Option<Option<usize>>,
    pub ponders: bool,
    pub shows_realtime: bool,
    pub shows_details: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rule_code: 0,
            turn_time: Duration::from_secs(5),
            match_time: None,
            time_left: None,
            counted_left: None,
            increment: Duration::ZERO,
            memory: None,
            table_bytes: None,
            depth: None,
            nodes: None,
            threads: 1,
            stone_limit: None,
            ponders: false,
            shows_realtime: false,
            shows_details: false,
        }
    }
}

impl Settings {
    /// `INFO` has no answer, so unknown keys and values that are not numbers are ignored.
    pub fn set(&mut self, key_and_value: &str) {
        let mut words = key_and_value.split_whitespace();
        let (Some(key), Some(Ok(value))) = (words.next(), words.next().map(str::parse::<i128>)) else { return };
        let value = value.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let positive = u64::try_from(value).ok().filter(|&value| value > 0);
        let time = Duration::from_millis(positive.unwrap_or(0)).min(UNLIMITED);
        let size = positive.map(|value| usize::try_from(value).unwrap_or(usize::MAX));
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule_code = value,
            "timeout_turn" => self.turn_time = time,
            "timeout_match" => (self.match_time, self.counted_left) = (positive.map(|_| time), None),
            "time_left" => self.time_left = Some(time),
            "time_increment" => self.increment = time,
            "max_memory" => self.memory = size,
            "hash_size" => self.table_bytes = size.map(|kilobytes| kilobytes.saturating_mul(1024).min(4095 * MB)),
            "max_depth" => self.depth = positive.map(|depth| depth.try_into().unwrap_or(u32::MAX)),
            "max_node" => self.nodes = positive,
            "max_moves" => self.stone_limit = Some(size),
            "thread_num" => self.threads = size.unwrap_or(1).min(Options::MAX_THREADS),
            "pondering" => self.ponders = value == 1,
            "show_detail" => (self.shows_realtime, self.shows_details) = (value & 1 != 0, value & 2 != 0),
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule> {
        Ok(match self.rule_code {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            // Two is Yixin's code for Renju; five adds "exactly five" to it.
            2 | 4 | 5 => Rule::Renju,
            other => bail!("rule {other} is not supported: use 0 (freestyle), 1 (standard) or 4 (Renju)"),
        })
    }

    /// The stones at which the game is drawn. Yixin-Board, which has its own code for Renju, plays on.
    pub fn stone_limit(&self) -> Option<usize> {
        self.stone_limit.unwrap_or(matches!(self.rule_code, 4 | 5).then_some(RENJU_STONE_LIMIT))
    }

    fn game_time(&self) -> Option<Duration> {
        self.time_left.or(self.counted_left).or(self.match_time).filter(|&left| left < UNLIMITED)
    }

    /// The search limits for a move that was requested `waited` ago.
    pub fn limits(&self, waited: Duration) -> Limits {
        // Some time is kept back for the pipes and the manager.
        let usable = |limit: Duration| {
            let reserve = (Duration::from_millis(8) + limit / 50).min(limit / 2).min(Duration::from_millis(200));
            (limit - reserve).saturating_sub(waited)
        };
        let mut limits = Limits::move_time(usable(self.turn_time));
        limits.clock = self.game_time().map(|left| Clock::new(usable(left), self.increment));
        (limits.nodes, limits.depth) = (self.nodes, self.depth);
        limits
    }

    pub fn spend(&mut self, time: Duration) {
        self.counted_left = self.game_time().map(|left| left.saturating_sub(time) + self.increment);
        self.time_left = None;
    }

    pub fn new_game(&mut self) {
        self.counted_left = None;
    }

    pub fn options(&self) -> Options {
        let spare = self.memory.unwrap_or(usize::MAX).saturating_sub(FIXED_MEMORY);
        let threads = self.threads.min(spare / 2 / MEMORY_PER_THREAD).max(1);
        // A table larger than a move can fill only costs time to clear and to reach into.
        let typical = self.match_time.map_or(self.turn_time, |total| self.turn_time.min(total / 20 + self.increment));
        let fillable = (typical.as_millis() as usize).saturating_mul(64 << 10).saturating_mul(threads);
        // The solver may take a quarter as much as the table.
        let room_within = |memory: usize| memory.saturating_sub(FIXED_MEMORY + threads * MEMORY_PER_THREAD) / 5 * 4;
        let largest = room_within(self.memory.unwrap_or(DEFAULT_MEMORY)).clamp(MB, MAX_TABLE_BYTES);
        let wanted = self.table_bytes.unwrap_or(fillable.clamp(MB, largest));
        let room = room_within(self.memory.unwrap_or(usize::MAX)).max(MB / 4);
        Options::default().with_threads(threads).with_table_bytes(wanted.min(room))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_forgets_our_count_of_the_time_but_not_the_managers_word() {
        let mut settings = Settings::default();
        let left = |settings: &Settings| settings.game_time().map(|left| left.as_millis());
        settings.set("time_left 150");
        settings.set("timeout_match 12000");
        settings.new_game();
        assert_eq!(left(&settings), Some(150));
        settings.spend(Duration::from_millis(50));
        assert_eq!(left(&settings), Some(100));
        settings.new_game();
        assert_eq!(left(&settings), Some(12_000));
    }

    #[test]
    fn the_table_grows_with_the_time_up_to_the_memory_allowed() {
        let megabytes = |infos: &[&str]| {
            let mut settings = Settings::default();
            for info in infos {
                settings.set(info);
            }
            settings.options().table_bytes / MB
        };
        assert_eq!(megabytes(&["timeout_turn 160"]), 10);
        assert_eq!(megabytes(&["timeout_turn 30000"]), 269);
        assert_eq!(megabytes(&["timeout_turn 30000", "max_memory 83886080"]), 53);
        assert_eq!(megabytes(&["timeout_turn 30000", "max_memory 4000000000"]), 1024);
    }

    #[test]
    fn gomocup_renju_is_drawn_at_200_stones_unless_the_manager_says_otherwise() {
        let mut settings = Settings::default();
        let limits = ["rule 1", "rule 2", "rule 4", "max_moves 0", "max_moves 150"].map(|info| {
            settings.set(info);
            settings.stone_limit()
        });
        assert_eq!(limits, [None, None, Some(200), None, Some(150)]);
    }

    #[test]
    fn limits_stay_inside_what_the_manager_allows() {
        let mut settings = Settings::default();
        for info in ["timeout_turn 200", "max_memory 20000000", "thread_num 64", "hash_size 999999"] {
            settings.set(info);
        }
        let waited = Duration::from_millis(30);
        assert!((100..170).contains(&settings.limits(waited).move_time.unwrap().as_millis()));
        let options = settings.options();
        assert!(FIXED_MEMORY + options.threads * MEMORY_PER_THREAD + options.table_bytes <= 20_000_000);
    }
}
