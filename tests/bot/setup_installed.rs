//! The commands of an installed service, in a folder that is laid out like a machine.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use tokio::process::Command;

use crate::support::discord;
use crate::support::process::{AMBO, Ended, Process, command_of};
use crate::support::rig::Rig;

const SERVICE_USER: u32 = 64001;
const OPERATOR: u32 = 64002;

struct Machine(TempDir);

impl Machine {
    /// `None` unless the test runs as root, which alone can act as other users.
    async fn new(rig: &Rig) -> Option<Self> {
        let machine = Self(tempfile::tempdir().unwrap());
        if machine.path("").metadata().unwrap().uid() != 0 {
            return None;
        }
        for folder in ["usr/bin", "var/lib/ambo", "home", "etc/default", "run/systemd/system"] {
            fs::create_dir_all(machine.path(folder)).unwrap();
        }
        fs::set_permissions(machine.path(""), Permissions::from_mode(0o755)).unwrap();
        for (folder, user) in [("var/lib/ambo", SERVICE_USER), ("home", OPERATOR)] {
            chown(machine.path(folder), Some(user), Some(user)).unwrap();
            fs::set_permissions(machine.path(folder), Permissions::from_mode(0o700)).unwrap();
        }
        let variables = format!(
            "# Ours\nAMBO_DISCORD__API_BASE={}\nAMBO_MAGISTERIUM__ENDPOINT=\"{}\"\n",
            rig.discord.url, rig.magisterium.endpoint
        );
        fs::write(machine.path("etc/default/ambo"), variables).unwrap();
        let systemctl = format!("#!/bin/sh\necho \"$2\" >>{}\n", machine.path("actions").display());
        fs::write(machine.path("systemctl"), systemctl).unwrap();
        // A program that this process wrote could be busy, since other tests fork meanwhile.
        let mut install = Command::new("install");
        install.args([AMBO, "systemctl", "usr/bin"]).current_dir(machine.path(""));
        assert!(install.status().await.unwrap().success());
        Some(machine)
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Typed in the operator's home folder.
    fn spawn(&self, user: u32, arguments: &[&str]) -> Process {
        let program = self.path("usr/bin/ambo");
        let mut command = command_of(program.to_str().unwrap(), &self.path("home"), arguments);
        Process::spawn(command.uid(user).gid(user).env("PATH", self.path("usr/bin")))
    }

    async fn sudo(&self, arguments: &[&str]) -> Ended {
        self.spawn(0, arguments).wait().await
    }

    fn starts(&self) -> usize {
        let actions = fs::read_to_string(self.path("actions")).unwrap_or_default();
        actions.matches("enable\nrestart\n").count()
    }
}

fn assert_all_belongs_to_the_service(path: &Path) {
    assert_eq!(path.metadata().unwrap().uid(), SERVICE_USER, "{path:?}");
    for entry in path.read_dir().into_iter().flatten() {
        assert_all_belongs_to_the_service(&entry.unwrap().path());
    }
}

#[tokio::test]
async fn sudo_sets_the_service_up_backs_it_up_and_restores_it_as_its_user() {
    let rig = Rig::on_real_time().await;
    let Some(machine) = Machine::new(&rig).await else { return };
    machine.spawn(OPERATOR, &["init"]).wait().await.assert(2, &["with sudo"]);
    machine.sudo(&["init"]).await.assert(1, &["ended early"]);
    assert_eq!(machine.starts(), 0);

    let mut init = machine.spawn(0, &["init"]);
    init.write(&["", "", "", discord::TOKEN, "", "", "", "n\n"].join("\n")).await;
    let ended = init.wait().await;
    ended.assert(0, &["has been started"]);
    assert!(!ended.output().contains("`ambo run`"));
    machine.sudo(&["doctor"]).await.assert(0, &["ok    store", "ok    Discord"]);
    machine.sudo(&["backup", "saved.tar"]).await.assert(0, &["Backed up to saved.tar"]);
    assert_eq!(machine.path("home/saved.tar").metadata().unwrap().mode() & 0o777, 0o600);
    assert_eq!(machine.starts(), 1);

    fs::remove_dir_all(machine.path("var/lib/ambo/data")).unwrap();
    machine.sudo(&["backup", "saved.tar"]).await.assert(1, &["there is no store"]);
    machine.sudo(&["restore", "saved.tar"]).await.assert(0, &["Restored"]);
    assert_eq!(machine.starts(), 2);
    assert_all_belongs_to_the_service(&machine.path("var/lib/ambo"));
    assert_eq!(machine.path("home").read_dir().unwrap().count(), 1);
}

#[tokio::test]
async fn a_bot_in_a_home_folder_is_adopted_once_it_has_stopped() {
    let mut rig = Rig::on_real_time().await;
    rig.set("database_url", serde_json::Value::Null);
    let Some(machine) = Machine::new(&rig).await else { return };
    fs::copy(rig.config_path(), machine.path("home/bot.toml")).unwrap();
    chown(machine.path("home/bot.toml"), Some(OPERATOR), Some(OPERATOR)).unwrap();
    let old_bot = machine.spawn(OPERATOR, &["run"]);
    rig.discord.connected().await;
    machine.sudo(&["adopt", "."]).await.assert(1, &["stop it first"]);
    old_bot.end_with("TERM").await.assert(0, &[]);

    machine.sudo(&["adopt", "."]).await.assert(0, &["bot.toml.moved", "has been started"]);
    let key = |folder| fs::read(machine.path(folder).join("data/ambo.key")).unwrap();
    assert_eq!(key("home"), key("var/lib/ambo"));
    assert_all_belongs_to_the_service(&machine.path("var/lib/ambo"));
    machine.spawn(OPERATOR, &["run"]).wait().await.assert(2, &["with sudo"]);
    machine.sudo(&["doctor"]).await.assert(0, &["All is well"]);
}
