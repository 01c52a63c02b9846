//! Where an installed service lives, and how to run a command as its user.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, ensure};

use crate::cli::backup::CONFIG_FILE;
use crate::cli::print;

pub const ROOT: u32 = 0;
const PROGRAM_FOLDERS: [&str; 2] = ["usr/bin", "usr/local/bin"];
// These are as in deploy/ambo.service.
const STATE_FOLDER: &str = "var/lib/ambo";
const ENVIRONMENT_FILE: &str = "etc/default/ambo";
const UNIT: &str = "ambo.service";
/// It exists only while systemd runs the machine.
const SYSTEMD_FOLDER: &str = "run/systemd/system";

pub struct Installation {
    program: PathBuf,
    root: PathBuf,
    pub folder: PathBuf,
    pub user: u32,
    group: u32,
}

impl Installation {
    /// Only the installed program finds it, so a build in a checkout never touches the service.
    pub fn find() -> Option<Self> {
        let program = std::env::current_exe().ok()?;
        let programs = program.parent()?;
        let known =
            PROGRAM_FOLDERS.map(Path::new).into_iter().find(|known| programs.ends_with(known))?;
        let root = programs.ancestors().nth(known.iter().count())?.to_owned();
        let folder = root.join(STATE_FOLDER).canonicalize().ok()?;
        let owner = folder.metadata().ok().filter(|owner| owner.uid() != ROOT)?;
        Some(Self { program, root, folder, user: owner.uid(), group: owner.gid() })
    }

    pub fn config(&self) -> PathBuf {
        self.folder.join(CONFIG_FILE)
    }

    /// Ambo as the service's user, in its folder and with its environment.
    pub fn command(&self) -> Command {
        let variables =
            std::fs::read_to_string(self.root.join(ENVIRONMENT_FILE)).unwrap_or_default();
        let mut command = self.command_as(self.user, self.group, &self.folder);
        command.envs(variables.lines().filter_map(variable));
        command
    }

    pub fn command_as(&self, user: u32, group: u32, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        // The caller's own temporary folder may be closed to another user.
        command.uid(user).gid(group).current_dir(folder).env("HOME", folder).env_remove("TMPDIR");
        command
    }

    /// Starts the service anew, and at every boot.
    pub fn start(&self) -> anyhow::Result<()> {
        if !self.root.join(SYSTEMD_FOLDER).exists() {
            return print("\nsystemd is not running here. `sudo ambo run` starts the bot.");
        }
        for action in ["enable", "restart"] {
            let status = Command::new("systemctl").args(["--quiet", action, UNIT]).status();
            ensure!(status.context("cannot run systemctl")?.success(), "cannot {action} {UNIT}");
        }
        print(
            "\nThe service has been started, and starts at every boot.\n\
             `sudo ambo doctor` checks it, and `sudo journalctl -u ambo` shows its log.",
        )
    }
}

/// A line of the form `NAME=value`, where the value may stand in quotes.
fn variable(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once('=')?;
    let (name, value) = (name.trim(), value.trim());
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then_some((name, unquoted.unwrap_or(value)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_value_comes_back_as_it_was_written_unless_its_line_is_a_comment(
            name in "[A-Z_]{1,9}",
            value in "[a-zé0-9:/=#$@]{0,20}",
            quote in "[\"']?",
        ) {
            let line = format!(" {name} = {quote}{value}{quote}\r");
            prop_assert_eq!(variable(&line), Some((name.as_str(), value.as_str())));
            for comment in [format!("#{line}"), format!(";{line}")] {
                prop_assert_eq!(variable(&comment), None);
            }
        }
    }
}
