//! What a check found, and how it is shown.

use std::fmt;

use crate::cli::print;

pub enum Finding {
    Fine(String),
    /// The bot works, but perhaps not as its operator expects.
    Doubt {
        problem: String,
        fix: String,
    },
    Failure {
        problem: String,
        fix: String,
    },
}

/// Prints each finding as it comes, since some checks are slow.
#[derive(Default)]
pub struct Report {
    pub failures: usize,
}

impl Finding {
    pub fn doubt(problem: impl fmt::Display, fix: impl Into<String>) -> Self {
        Self::Doubt { problem: problem.to_string(), fix: fix.into() }
    }

    pub fn failure(problem: impl fmt::Display, fix: impl Into<String>) -> Self {
        Self::Failure { problem: problem.to_string(), fix: fix.into() }
    }
}

impl Report {
    pub fn add(&mut self, subject: impl fmt::Display, finding: Finding) -> anyhow::Result<()> {
        print(&match finding {
            Finding::Fine(fact) => format!("ok    {subject}: {fact}"),
            Finding::Doubt { problem, fix } => {
                format!("note  {subject}: {problem}\n      Fix: {fix}")
            }
            Finding::Failure { problem, fix } => {
                self.failures += 1;
                format!("FAIL  {subject}: {problem}\n      Fix: {fix}")
            }
        })
    }
}
