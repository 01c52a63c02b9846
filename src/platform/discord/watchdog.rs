//! Judging a connection by what it has done lately.

use std::time::Duration;

pub const CHECK_EVERY: Duration = Duration::from_millis(500);
/// Discord answers a heartbeat about every 41 seconds.
const SILENT_AFTER: Duration = Duration::from_secs(50);
const DEAF_AFTER_STUCK: Duration = Duration::from_secs(2);
const REPLACED_AFTER_STUCK: Duration = Duration::from_secs(5);
const REPLACED_AFTER_UNCONNECTED: Duration = Duration::from_secs(20);
const MOST_RESUMES: usize = 5;
const RESUMES_COUNTED_FOR: Duration = Duration::from_secs(10);

/// What a connection's thread has counted so far.
#[derive(Clone, Copy, Default)]
pub struct Pulse {
    /// Discord has confirmed the latest identify or resume.
    pub is_connected: bool,
    /// Attempts, whether or not they worked.
    pub resumes: u64,
    /// Events, and answers to heartbeats.
    pub signs_of_life: u64,
    /// It stops growing when serenity spins.
    pub ticks: u64,
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Hearing,
    Deaf,
    Replace(&'static str),
}

/// It counts its checks and reads no clock, so a process that was frozen blames no connection.
#[derive(Default)]
pub struct Watchdog {
    last: Pulse,
    silent_for: Duration,
    stuck_for: Duration,
    unconnected_for: Duration,
    /// How long ago each recent resume was.
    resumes: Vec<Duration>,
}

impl Watchdog {
    /// To be called every [`CHECK_EVERY`].
    pub fn check(&mut self, pulse: Pulse) -> Verdict {
        let longer = |time, is_same| if is_same { time + CHECK_EVERY } else { Duration::ZERO };
        self.silent_for = longer(self.silent_for, pulse.signs_of_life == self.last.signs_of_life);
        self.stuck_for = longer(self.stuck_for, pulse.ticks == self.last.ticks);
        self.unconnected_for = longer(self.unconnected_for, !pulse.is_connected);
        self.resumes.iter_mut().for_each(|age| *age += CHECK_EVERY);
        self.resumes.retain(|age| *age < RESUMES_COUNTED_FOR);
        self.resumes.extend((self.last.resumes..pulse.resumes).map(|_| Duration::ZERO));
        self.last = pulse;
        if self.stuck_for >= REPLACED_AFTER_STUCK {
            Verdict::Replace("it is stuck, as after the close codes 4003, 4010 and 4011")
        } else if self.silent_for >= SILENT_AFTER {
            Verdict::Replace("it shows no sign of life")
        } else if self.unconnected_for >= REPLACED_AFTER_UNCONNECTED {
            Verdict::Replace("Discord does not confirm its session")
        } else if self.resumes.len() > MOST_RESUMES {
            Verdict::Replace("it resumes again and again")
        } else if pulse.is_connected && self.stuck_for < DEAF_AFTER_STUCK {
            Verdict::Hearing
        } else {
            Verdict::Deaf
        }
    }

    /// Whether the last check found a new sign of life.
    pub fn has_just_heard(&self) -> bool {
        self.silent_for.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds until a connection is replaced that hears something this often, if it ever is.
    fn replaced_after(heard_every_seconds: u64) -> Option<u64> {
        let mut watchdog = Watchdog::default();
        (1..10_000).find_map(|ticks: u32| {
            let seconds = (CHECK_EVERY * ticks).as_secs();
            let signs_of_life = 1 + seconds / heard_every_seconds;
            let pulse =
                Pulse { is_connected: true, resumes: 0, signs_of_life, ticks: ticks.into() };
            (watchdog.check(pulse) != Verdict::Hearing).then_some(seconds)
        })
    }

    #[test]
    fn heartbeats_alone_keep_a_connection_and_silence_ends_it_within_a_minute() {
        assert_eq!(replaced_after(45), None);
        assert_eq!(replaced_after(u64::MAX), Some(50));
    }

    /// The verdicts on a lively connection, one for each check.
    fn verdicts(is_connected: bool, checks_per_resume: u64) -> impl Iterator<Item = Verdict> {
        let mut watchdog = Watchdog::default();
        (1..1000).map(move |ticks| {
            let resumes = ticks / checks_per_resume;
            watchdog.check(Pulse { is_connected, resumes, signs_of_life: ticks, ticks })
        })
    }

    #[test]
    fn a_session_that_is_not_confirmed_is_deaf_and_is_replaced_after_twenty_seconds() {
        let mut verdicts = verdicts(false, u64::MAX);
        assert!(verdicts.by_ref().take(39).all(|verdict| verdict == Verdict::Deaf));
        assert!(matches!(verdicts.next(), Some(Verdict::Replace(_))));
    }

    #[test]
    fn only_resumes_in_quick_succession_end_a_connection() {
        assert!(verdicts(true, 4).all(|verdict| verdict == Verdict::Hearing));
        assert_eq!(verdicts(true, 1).position(|verdict| verdict != Verdict::Hearing), Some(5));
    }
}
