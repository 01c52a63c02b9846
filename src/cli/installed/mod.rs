//! Commands for the installed service. Under `sudo` they run as its user, and in its folder.
//!
//! Root only opens the files that the operator names, and starts the service. It never opens a store.

mod installation;

use std::fs::File;
use std::io::{IsTerminal, Seek, stdin};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};

use anyhow::{Context as _, ensure};

use self::installation::{Installation, ROOT};
use super::arguments::{Arguments, CliCommand, environment};
use super::backup::{CONFIG_FILE, check_replaceable, save_backup};
use super::files::{STANDARD_STREAM, is_standard_stream, open};
use super::print;
use crate::config::{self, Source};

const CANNOT_RUN: &str = "cannot run Ambo as another user";

/// `None` if the command is not meant for the service, or this process can run it as it is.
pub fn run_for_service(arguments: &Arguments) -> anyhow::Result<Option<ExitCode>> {
    let command = arguments.command.as_ref().unwrap_or(&CliCommand::Run);
    if matches!(
        command,
        CliCommand::Demo | CliCommand::Completions { .. } | CliCommand::ManPages { .. }
    ) {
        return Ok(None);
    }
    let Some(service) = Installation::find() else { return Ok(None) };
    // Linux gives this folder to the user that the process runs as.
    let Ok(user) = Path::new("/proc/self").metadata().map(|own| own.uid()) else { return Ok(None) };
    let is_meant = match &arguments.config {
        _ if matches!(command, CliCommand::Adopt { .. }) => true,
        Some(path) => *path == service.config(),
        None => !has_own_set_up(user),
    };
    if !is_meant || user == service.user {
        return Ok(None);
    }
    if user != ROOT {
        let advice = "Ambo is installed as a service, so run this command with sudo. \
            For a separate bot in this folder, add `--config bot.toml`";
        return Err(config::Error::Mistake(advice.into()).into());
    }
    eprintln!("Using the service's folder, {}.", service.folder.display());
    run_as_root(&service, command).map(Some)
}

pub fn is_service_config(path: &Path) -> bool {
    Installation::find()
        .is_some_and(|service| path.canonicalize().is_ok_and(|path| path == service.config()))
}

/// Someone who types `sudo` in the folder of their old set-up means the service.
fn has_own_set_up(user: u32) -> bool {
    if user == ROOT {
        return Path::new(CONFIG_FILE).metadata().is_ok_and(|file| file.uid() == ROOT);
    }
    let loaded = Source::new(CONFIG_FILE, environment()).load();
    !matches!(loaded, Err(config::Error::Missing(_)))
}

fn run_as_root(service: &Installation, command: &CliCommand) -> anyhow::Result<ExitCode> {
    match command {
        CliCommand::Init { .. } => init(service),
        CliCommand::Run if !service.config().exists() && stdin().is_terminal() => init(service),
        // The service's user has no browser.
        CliCommand::Login { .. } => {
            run(service.command().args(["login", "--no-browser"])).map(exit_code)
        }
        CliCommand::Backup { path, stopped } if !is_standard_stream(path) => {
            check_replaceable(path)?;
            save_backup(path, |file| back_up(service.command(), *stopped, file))?;
            Ok(ExitCode::SUCCESS)
        }
        CliCommand::Restore { path, resume } => {
            let archive =
                if is_standard_stream(path) { Stdio::inherit() } else { open(path)?.into() };
            let status = restore(service, archive, *resume)?;
            if status.success() {
                service.start()?;
            }
            Ok(exit_code(status))
        }
        CliCommand::Adopt { folder } => adopt(service, folder).map(|()| ExitCode::SUCCESS),
        // In place of this process, so that a signal reaches the command itself.
        _ => Err(service.command().args(std::env::args_os().skip(1)).exec()).context(CANNOT_RUN),
    }
}

/// The service starts once there is a new config, even if signing in to Magisterium then failed.
fn init(service: &Installation) -> anyhow::Result<ExitCode> {
    // A new config is a new file, which takes the place of the old one.
    let config_file = || service.config().metadata().ok().map(|file| file.ino());
    let before = config_file();
    let status = run(service.command().args(["init", "--no-browser"]))?;
    if config_file() != before {
        service.start()?;
    }
    Ok(exit_code(status))
}

fn adopt(service: &Installation, folder: &Path) -> anyhow::Result<()> {
    let config = folder.join(CONFIG_FILE);
    let owner = open(&config)?.metadata()?;
    ensure!(
        !service.config().exists(),
        "the service is set up already. To replace it, stop it, and move everything out of {}",
        service.folder.display()
    );
    let mut archive = tempfile::tempfile_in(&service.folder)?;
    let mut old_bot = service.command_as(owner.uid(), owner.gid(), &folder.canonicalize()?);
    old_bot.args(["--config", CONFIG_FILE]);
    back_up(old_bot, true, &archive)?;
    archive.rewind()?;
    ensure!(restore(service, archive.into(), true)?.success(), "nothing was moved");
    // Two bots on one Matrix device would spoil its keys.
    let retired = config.with_extension("toml.moved");
    std::fs::rename(&config, &retired)?;
    print(&format!(
        "The old config is now {}. Delete it and its data once the service works.",
        retired.display()
    ))?;
    service.start()
}

fn back_up(mut ambo: Command, stopped: bool, into: &File) -> anyhow::Result<()> {
    ambo.args(["backup", STANDARD_STREAM]).args(stopped.then_some("--stopped"));
    ensure!(run(ambo.stdout(into.try_clone()?))?.success(), "the backup failed");
    Ok(())
}

fn restore(service: &Installation, archive: Stdio, resume: bool) -> anyhow::Result<ExitStatus> {
    let arguments = ["restore", STANDARD_STREAM].into_iter().chain(resume.then_some("--resume"));
    run(service.command().args(arguments).stdin(archive))
}

fn run(command: &mut Command) -> anyhow::Result<ExitStatus> {
    command.status().context(CANNOT_RUN)
}

fn exit_code(status: ExitStatus) -> ExitCode {
    status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}
