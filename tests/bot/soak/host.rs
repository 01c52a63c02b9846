//! The bot's machine, with a clock that can be set, a disk that can fill and a plug to pull.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};
use tokio::process::Command;

use crate::support::process::{AMBO, Process, command_of};
use crate::support::rig::Rig;

const CLOCK_FILE: &str = "clock-offset";

pub struct Host {
    bot: Option<Process>,
    pub rig: Rig,
}

impl Host {
    pub fn boot(rig: Rig) -> Self {
        let mut host = Self { bot: None, rig };
        host.shift_clock(SignedDuration::ZERO);
        host.launch();
        host
    }

    pub async fn kill(&mut self) {
        let ended = self.bot.take().unwrap().end_with("KILL").await;
        assert_eq!(ended.code, None, "the bot had already exited\n{}", ended.stderr);
        assert!(!ended.stderr.contains("panicked"), "{}", ended.stderr);
    }

    pub fn shift_clock(&self, by: SignedDuration) {
        self.set_clock((self.rig.now)() + by);
    }

    /// For the bot and the stand-ins alike.
    pub fn set_clock(&self, at: Timestamp) {
        let folder = self.rig.folder.path();
        let ahead = Timestamp::now().duration_until(at);
        self.rig.set_clock(at);
        let draft = folder.join("clock-draft");
        std::fs::write(&draft, format!("{:+.3}\n", ahead.as_secs_f64())).unwrap();
        std::fs::rename(draft, folder.join(CLOCK_FILE)).unwrap();
    }

    /// Makes every write past this many bytes of a file fail, as on a full disk.
    pub async fn limit_files(&self, bytes: &str) {
        let limit = [format!("--pid={}", self.bot().id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(limit).status().await.unwrap().success());
    }

    pub fn memory(&self) -> f64 {
        self.bot().memory("VmRSS")
    }

    fn bot(&self) -> &Process {
        self.bot.as_ref().unwrap()
    }

    pub fn launch(&mut self) {
        let folder = self.rig.folder.path();
        let preload = format!("LD_PRELOAD={}", libfaketime().display());
        // With the signal ignored, a write past the limit is an error and not the end.
        let mut command =
            command_of("env", folder, &["--ignore-signal=XFSZ", &preload, AMBO, "run"]);
        command.env("FAKETIME_TIMESTAMP_FILE", folder.join(CLOCK_FILE));
        for switch in ["NO_CACHE", "DONT_FAKE_MONOTONIC", "DISABLE_SHM"] {
            command.env(format!("FAKETIME_{switch}"), "1");
        }
        self.bot = Some(Process::spawn(command.env("NO_FAKE_STAT", "1")));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let (Some(bot), true) = (&self.bot, std::thread::panicking()) {
            eprintln!("--- the bot's log since its last start\n{}", bot.output());
        }
    }
}

fn libfaketime() -> PathBuf {
    let folders = std::fs::read_dir("/usr/lib").unwrap().map(|entry| entry.unwrap().path());
    let mut candidates = folders.map(|folder| folder.join("faketime/libfaketimeMT.so.1"));
    candidates.find(|path| path.exists()).expect("libfaketime is not installed")
}
