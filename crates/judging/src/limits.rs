//! What a problem allows, and the looser bounds at which a run is stopped.

use crate::About;
use serde::{Deserialize, Serialize};
use std::env;
use std::time::Duration;

const MB: u64 = 1 << 20;

/// A problem's limits. Where its statement gives none, they are 1 s and 256 MB.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Limits {
    /// Of the processor, not of the clock.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// Only a limit that is stated can reject a program.
    pub is_time_stated: bool,
    pub is_memory_stated: bool,
}

/// Where a run is stopped. Machines differ, so this catches a runaway and is no verdict on speed.
#[derive(Clone, Copy)]
pub struct Guard {
    /// Time at work or asleep. Time spent waiting for a busy processor does not count.
    pub patience: Duration,
    /// Resident bytes, of the program and its children together.
    pub memory: u64,
    /// Bytes on stdout.
    pub output: u64,
}

impl Limits {
    pub fn of(about: &About) -> Self {
        Self {
            time: Duration::from_millis(about.time_limit_ms.unwrap_or(1000)),
            memory: about.memory_limit_mb.unwrap_or(256).saturating_mul(MB),
            is_time_stated: about.time_limit_ms.is_some(),
            is_memory_stated: about.memory_limit_mb.is_some(),
        }
    }

    /// For a golden case.
    pub fn for_case(self) -> Guard {
        self.guard(Duration::from_secs(10).max(3 * self.time))
    }

    /// For a generated input, which is small.
    pub fn for_random(self) -> Guard {
        self.guard(Duration::from_secs(3).max(self.time))
    }

    /// For a large input, whose answer is not known and may be long.
    pub fn for_large(self) -> Guard {
        Guard { output: 1024 * MB, ..self.for_case() }
    }

    /// For a large input that the program is not expected to finish.
    pub fn for_a_try(self) -> Guard {
        let patience = Duration::from_secs(1).max(2 * self.time);
        Guard { patience: chosen_patience().unwrap_or(patience), ..self.for_large() }
    }

    fn guard(self, patience: Duration) -> Guard {
        Guard {
            patience: chosen_patience().unwrap_or(patience),
            memory: self.memory.saturating_mul(2).max(512 * MB),
            output: 32 * MB,
        }
    }
}

impl Guard {
    /// Makes room for an answer of this length too.
    pub fn expecting(self, answer: &[u8]) -> Self {
        Self { output: self.output + answer.len() as u64, ..self }
    }
}

fn chosen_patience() -> Option<Duration> {
    let seconds = env::var("TESTKIT_TIMEOUT").ok()?.parse().ok()?;
    Duration::try_from_secs_f64(seconds).ok()
}
