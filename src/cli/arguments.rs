//! The commands and their options. `--help`, the completions and the man pages all come from here.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::a2a;

/// Magisterium AI for Catholic communities on Discord and Matrix.
#[derive(Parser)]
#[command(
    version,
    after_help = "New here? `ambo demo` needs no account, and `ambo init` sets the bot up.\n\n\
    Exit status: 0 success, 1 failure, 2 bad usage, a bad config, or a refused token or password."
)]
pub struct Arguments {
    /// The config file [default: ./bot.toml, or that of the installed service]
    #[arg(long, global = true, value_name = "PATH")]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

#[derive(Subcommand)]
pub enum CliCommand {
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
    /// Show the recovery key of the bot's Matrix account
    RecoveryKey,
    /// Chat with the bot in this terminal
    Chat,
    /// Make one A2A call, without queueing
    #[command(subcommand)]
    A2a(a2a::Method),
    /// Save the store, its keys and the config to one file, even while the bot runs
    Backup {
        /// The file to write, such as ambo-backup.tar, or - for standard output
        path: PathBuf,
        /// Refuse if the bot is running, as is needed for `restore --resume`
        #[arg(long)]
        stopped: bool,
    },
    /// Bring a backup back into an empty store
    Restore {
        /// A file made by `ambo backup`, or - for standard input
        path: PathBuf,
        /// The bot has not run since the backup: keep its Matrix device, and finish what was waiting
        #[arg(long)]
        resume: bool,
    },
    /// Move a stopped bot from its folder into the installed service, and start that
    Adopt {
        /// The folder that holds its bot.toml
        folder: PathBuf,
    },
    /// Copy the SQLite store in data_dir into the empty database at database_url
    CopyToPostgres,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    ManPages { folder: PathBuf },
}

pub fn environment() -> impl Iterator<Item = (String, String)> {
    std::env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)))
}
