//! The command line: arguments, wiring and exit statuses.

mod a2a;
mod arguments;
mod backup;
mod demo;
mod doctor;
mod files;
mod init;
#[cfg(unix)]
mod installed;
mod logging;
mod login;
mod output;
mod recovery_key;

use std::io::IsTerminal;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser};
use tokio_util::sync::CancellationToken;

pub(crate) use output::print;

use self::arguments::{Arguments, CliCommand, environment};
use self::backup::CONFIG_FILE;
use crate::clock::Clock;
use crate::config::{self, Config, Source};
use crate::service::{NoPlatformWorks, Service};

pub fn main() -> ExitCode {
    start(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("ambo: {error:#}");
        let needs_operator = error.is::<config::Error>() || error.is::<NoPlatformWorks>();
        ExitCode::from(if needs_operator { 2 } else { 1 })
    })
}

fn start(arguments: Arguments) -> anyhow::Result<ExitCode> {
    #[cfg(unix)]
    if let Some(status) = installed::run_for_service(&arguments)? {
        return Ok(status);
    }
    // Two TLS providers are linked in, so rustls cannot choose by itself.
    let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
    let runtime = tokio::runtime::Runtime::new()?;
    let ran = runtime.block_on(execute(arguments));
    // A read of standard input cannot be cancelled, and must not keep the process alive.
    runtime.shutdown_background();
    ran.map(|()| ExitCode::SUCCESS)
}

async fn execute(arguments: Arguments) -> anyhow::Result<()> {
    let source = Source::new(arguments.config.unwrap_or(CONFIG_FILE.into()), environment());
    match arguments.command.unwrap_or(CliCommand::Run) {
        CliCommand::Run => run(&source).await,
        CliCommand::Demo => until_stopped(demo::run()).await,
        CliCommand::Init { no_browser } => {
            init::run(&source, !no_browser).await?;
            #[cfg(unix)]
            if installed::is_service_config(&source.path) {
                return Ok(());
            }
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
        CliCommand::RecoveryKey => recovery_key::show(&source.load()?).await,
        CliCommand::Chat => until_stopped(open(or_defaults(&source)?).await?.chat()).await,
        CliCommand::A2a(method) => a2a::run(&*open(or_defaults(&source)?).await?, method).await,
        CliCommand::Backup { path, stopped } => {
            backup::backup(&source, &or_defaults(&source)?, &path, stopped).await
        }
        CliCommand::Adopt { .. } => {
            anyhow::bail!("`sudo ambo adopt` needs Ambo to be installed as a service")
        }
        CliCommand::Restore { path, resume } => backup::restore(&source, &path, resume).await,
        CliCommand::CopyToPostgres => backup::copy_to_postgres(&source.load()?).await,
        CliCommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ambo", &mut script);
            print(&String::from_utf8_lossy(&script))
        }
        CliCommand::ManPages { folder } => {
            Ok(clap_mangen::generate_to(Arguments::command(), folder)?)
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
        Err(config::Error::Missing(path)) if path.as_os_str() == CONFIG_FILE => source.parse(""),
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
