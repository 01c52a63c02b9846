//! Samples, and the markdown that shows them.

use std::fmt;
use std::time::Duration;

pub const SKIPPED: &str = "skipped";

pub struct Table {
    title: &'static str,
    note: &'static str,
    rows: Vec<Vec<String>>,
}

#[derive(Default)]
pub struct Samples(Vec<Duration>);

impl Table {
    pub fn new(title: &'static str, note: &'static str, header: &[&str]) -> Self {
        let line = |cell: fn(&str) -> &str| header.iter().map(|it| cell(it).into()).collect();
        Self { title, note, rows: vec![line(|name| name), line(|_| "---")] }
    }

    pub fn row(&mut self, name: impl ToString, cells: impl IntoIterator<Item = String>) {
        self.rows.push([name.to_string()].into_iter().chain(cells).collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "## {}\n\n{}\n", self.title, self.note)?;
        self.rows.iter().try_for_each(|row| writeln!(f, "| {} |", row.join(" | ")))
    }
}

impl Samples {
    pub fn push(&mut self, sample: Duration) {
        self.0.insert(self.0.partition_point(|it| *it < sample), sample);
    }

    /// By nearest rank.
    pub fn percentile(&self, percent: usize) -> Duration {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    /// Empty if nothing was measured.
    pub fn p50(&self) -> String {
        if self.0.is_empty() { String::new() } else { time(self.percentile(50)) }
    }

    pub fn p99(&self) -> String {
        time(self.percentile(99))
    }
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ ..0.01 => format!("{:.2} ms", seconds * 1000.0),
        seconds @ ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        seconds => format!("{seconds:.1} s"),
    }
}

pub fn mib(amount: f64) -> String {
    format!("{amount:.1} MiB")
}
