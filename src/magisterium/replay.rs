//! The calls that a lookup has made so far.

use super::{Call, Outcome, Skill};

/// Hands out the outcomes of the calls made so far, so that a lookup reads as straight-line code.
pub struct Replay<'a> {
    outcomes: &'a [Outcome],
    calls: usize,
}

impl<'a> Replay<'a> {
    pub fn new(outcomes: &'a [Outcome]) -> Self {
        Self { outcomes, calls: 0 }
    }

    /// The outcome of the next call, or that call if it is still to be made.
    pub fn call(&mut self, skill: Skill, text: &str) -> Result<&'a Outcome, Call> {
        let outcome = self.outcomes.get(self.calls);
        self.calls += 1;
        outcome.ok_or_else(|| Call::new(skill, text))
    }

    pub fn calls(&self) -> usize {
        self.calls
    }
}
