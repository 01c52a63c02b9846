//! The command line: arguments, wiring and exit statuses.

mod a2a;
mod backup;
mod demo;
mod doctor;
mod files;
mod init;
mod logging;
mod login;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser, Subcommand};
use tokio_util::sync::CancellationToken;

use crate::clock::Clock;
use crate::config::{self, Config, Source};
use crate::service::Service;

/// Magisterium AI for Catholic communities on Discord and Matrix.
#[derive(Parser)]
#[command(
    version,
    after_help = "New here? `ambo demo` needs no account, and `ambo init` sets the bot up.\n\n\
    Exit status: 0 success, 1 failure, 2 bad usage or bad config."
)]
struct Arguments {
    /// The config file
    #[arg(long, global = true, value_name = "PATH", default_value = "bot.toml")]
    config: PathBuf,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Run the bot (the default)
    Run,
    /// Chat with built-in sample replies: no account, no config
    Demo,
    /// Set the bot up: ask, check each answer, and write the config file
    Init {
        /// Only print the address at which to sign in to Magisterium
        #[arg(long)]
        no_browser: bool,
    },
    /// Check the config, the store and each service, and say how to fix what fails
    Doctor {
        /// Also call each skill once, and save the shapes of the replies for a bug report
        #[arg(long, value_name = "PATH", num_args = 0..=1, default_missing_value = "ambo-skills.json")]
        skills: Option<PathBuf>,
    },
    /// Sign in to Magisterium
    Login {
        /// Only print the address to open
        #[arg(long)]
        no_browser: bool,
    },
    /// Delete the Magisterium login
    Logout {
        /// Forget the Matrix session instead, so that the next start signs in as a new device
        #[arg(long)]
        matrix: bool,
    },
    /// Chat with the bot in this terminal
    Chat,
    /// Make one A2A call, without queueing
    #[command(subcommand)]
    A2a(a2a::Method),
    /// Save the store, its keys and the config to one file, even while the bot runs
    Backup {
        /// The file to write, such as ambo-backup.tar
        path: PathBuf,
    },
    /// Bring a backup back into an empty store
    Restore {
        /// A file made by `ambo backup`
        path: PathBuf,
        /// The bot has not run since the backup: keep its Matrix device, and finish what was waiting
        #[arg(long)]
        resume: bool,
    },
    /// Copy the SQLite store in data_dir into the empty database at database_url
    CopyToPostgres,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // Two TLS providers are linked in, so rustls cannot choose by itself.
    let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
    let ran = tokio::runtime::Runtime::new().map_err(anyhow::Error::from).and_then(|runtime| {
        let ran = runtime.block_on(execute(arguments));
        // A read of standard input cannot be cancelled, and must not keep the process alive.
        runtime.shutdown_background();
        ran
    });
    match ran {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("ambo: {error:#}");
            ExitCode::from(if error.is::<config::Error>() { 2 } else { 1 })
        }
    }
}

async fn execute(arguments: Arguments) -> anyhow::Result<()> {
    let environment = std::env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    let source = Source::new(arguments.config, environment);
    match arguments.command.unwrap_or(CliCommand::Run) {
        CliCommand::Run => run(&source).await,
        CliCommand::Demo => until_stopped(demo::run()).await,
        CliCommand::Init { no_browser } => {
            init::run(&source, !no_browser).await?;
            print("\n`ambo run` starts the bot, and `ambo doctor` checks it.")
        }
        CliCommand::Doctor { skills } => doctor::run(&source, skills.as_deref()).await,
        CliCommand::Login { no_browser } => {
            let config = or_defaults(&source)?;
            let has_config = source.path.exists() || config.has_platform();
            login::run(&*open(config).await?, !no_browser, has_config).await
        }
        CliCommand::Logout { matrix } => {
            login::logout(&*open(or_defaults(&source)?).await?, matrix).await
        }
        CliCommand::Chat => until_stopped(open(or_defaults(&source)?).await?.chat()).await,
        CliCommand::A2a(method) => a2a::run(&*open(or_defaults(&source)?).await?, method).await,
        CliCommand::Backup { path } => backup::backup(&source, &or_defaults(&source)?, &path).await,
        CliCommand::Restore { path, resume } => backup::restore(&source, &path, resume).await,
        CliCommand::CopyToPostgres => backup::copy_to_postgres(&source.load()?).await,
        CliCommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ambo", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
    }
}

async fn run(source: &Source) -> anyhow::Result<()> {
    let is_set_up = source.path.exists() || source.load().is_ok_and(|config| config.has_platform());
    if !is_set_up && std::io::stdin().is_terminal() {
        init::run(source, true).await?;
        print("\nStarting the bot. Ctrl-C stops it.")?;
    }
    let config = source.load()?;
    if !config.has_platform() {
        let advice = "no platform is on. Run `ambo init`, set discord.token or a [matrix] section with its password, or try `ambo chat`";
        return Err(config::Error::Mistake(format!("{}: {advice}", source.path.display())).into());
    }
    logging::start(config.log_format, "info");
    let stop = stop_signal()?;
    Service::open(config, Clock::system()).await?.run(source, &stop).await?;
    tracing::info!("stopped");
    Ok(())
}

/// For the commands that need only Magisterium, which work with no `./bot.toml` at all.
fn or_defaults(source: &Source) -> Result<Config, config::Error> {
    match source.load() {
        Err(config::Error::Missing(path)) if path.as_os_str() == "bot.toml" => source.parse(""),
        loaded => loaded,
    }
}

/// For a command that runs beside the bot, and logs only what goes wrong.
async fn open(config: Config) -> anyhow::Result<Arc<Service>> {
    logging::start(config.log_format, "warn");
    Service::open(config, Clock::system()).await
}

async fn until_stopped(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    stop_signal()?.run_until_cancelled(work).await.unwrap_or(Ok(()))
}

/// Cancelled by Ctrl-C or SIGTERM.
fn stop_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stop = CancellationToken::new();
    let guard = stop.clone().drop_guard();
    tokio::spawn(async move {
        let _stop_when_this_ends = guard;
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
    });
    Ok(stop)
}

/// A line on standard output. A reader that has had enough, such as `head`, is no error.
fn print(text: &str) -> anyhow::Result<()> {
    use std::io::{ErrorKind, Write};
    match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
