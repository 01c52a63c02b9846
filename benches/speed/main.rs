//! Measures the real binary against the tests' stand-ins, and prints markdown tables.
//!
//! `cargo bench` runs every section, and `cargo bench -- NAME…` only those named. Run it through
//! `tests/servers/with` to include Matrix and PostgreSQL. `AMBO_BENCH_BIN` names another build to
//! measure. Memory is read from Linux's `/proc`.

#![recursion_limit = "256"]

#[path = "../../tests/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use what the benchmark does not")]
mod support;

mod answers;
mod bot;
mod commands;
mod discord;
mod history;
mod keeping;
mod matrix;
mod report;
mod schedules;

use std::process::ExitCode;

use report::Table;

type Section = (&'static str, fn() -> Table);

/// It spends five minutes waiting for the quota, so the others run meanwhile.
const RUSH: Section = ("rush", || run(discord::ten_at_once()));
const SECTIONS: [Section; 9] = [
    ("start", || run(discord::start_and_idle())),
    ("acknowledge", || run(discord::acknowledgements())),
    ("matrix", || run(matrix::beside_an_echo_bot())),
    ("posts", || run(schedules::under_the_global_limit())),
    ("commands", || run(commands::everywhere())),
    ("answers", || run(answers::by_length())),
    ("saved", || run(keeping::by_saved_answers())),
    ("history", || run(history::empty_against_a_year())),
    ("schedules", || run(schedules::by_number())),
];

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    let known: Vec<_> = SECTIONS.iter().chain([&RUSH]).map(|(name, _)| *name).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("there is no section {name}; choose from {}", known.join(", "));
        return ExitCode::from(2);
    }
    let wanted = |section: &Section| names.is_empty() || names.iter().any(|it| it == section.0);

    let rush = wanted(&RUSH).then(|| std::thread::spawn(RUSH.1));
    for (_, measure) in SECTIONS.into_iter().filter(wanted) {
        println!("{}", measure());
    }
    if let Some(rush) = rush {
        println!("{}", rush.join().unwrap());
    }
    ExitCode::SUCCESS
}

/// On one thread, to leave the other cores to the bot. The stand-ins end with the runtime.
fn run<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}
