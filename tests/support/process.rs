//! The built binary, run as a user would run it.

use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};
use tokio::task::JoinHandle;

use super::time::{PATIENCE, eventually};

pub const AMBO: &str = env!("CARGO_BIN_EXE_ambo");

pub struct Process {
    child: Child,
    stdout: Captured,
    stderr: Captured,
}

#[derive(Debug)]
pub struct Ended {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

struct Captured {
    bytes: Arc<Mutex<Vec<u8>>>,
    reading: JoinHandle<()>,
}

/// `ambo` with these arguments, in this folder, with none of the test's own environment.
pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    command_of(AMBO, folder, arguments)
}

/// [`command`] for another build, or for a program that wraps it.
pub fn command_of(program: &str, folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    let inherited =
        std::env::vars().filter(|(name, _)| name == "PATH" || name.starts_with("SSL_CERT_"));
    command.args(arguments).current_dir(folder).env_clear().envs(inherited);
    command
}

/// Runs a command to its end, with this on its standard input.
pub async fn ambo(folder: &Path, arguments: &[&str], input: &str) -> Ended {
    let mut process = Process::spawn(&mut command(folder, arguments));
    process.write(input).await;
    process.wait().await
}

impl Ended {
    /// Fails unless it exited with this status and printed each of these, on either stream.
    #[track_caller]
    pub fn assert(&self, code: i32, printed: &[&str]) {
        let output = self.output();
        assert_eq!(self.code, Some(code), "{output}");
        for text in printed {
            assert!(output.contains(text), "{text:?} is not in:\n{output}");
        }
    }

    pub fn output(&self) -> String {
        [self.stdout.as_str(), &self.stderr].concat()
    }
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.kill_on_drop(true).spawn().unwrap();
        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        Self { child, stdout: Captured::from(stdout), stderr: Captured::from(stderr) }
    }

    pub fn id(&self) -> u32 {
        self.child.id().expect("the process has ended")
    }

    /// In MiB: `VmRSS` for what is resident now, or `VmHWM` for the most that ever was.
    pub fn memory(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field));
        let kib = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok());
        kib.unwrap_or_else(|| panic!("the process has ended\n{}", self.output())) / 1024.0
    }

    /// A process that has already exited just misses it.
    pub async fn write(&mut self, text: &str) {
        let _ = self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).await;
    }

    /// Standard output and then standard error, so far.
    pub fn output(&self) -> String {
        [self.stdout.text(), self.stderr.text()].concat()
    }

    /// Waits for a whole line that holds this text, and returns it.
    pub async fn line_with(&self, text: &str) -> String {
        eventually(&format!("{text:?} to be printed"), async || {
            let output = self.output();
            let found = output
                .split_inclusive('\n')
                .find(|line| line.ends_with('\n') && line.contains(text));
            found.map(|line| line.trim().to_owned()).ok_or_else(|| output.clone())
        })
        .await
    }

    /// Sends a signal, such as `TERM` or `KILL`.
    pub async fn signal(&self, name: &str) {
        let sent =
            Command::new("sh").args(["-c", &format!("kill -{name} {}", self.id())]).status().await;
        assert!(sent.unwrap().success());
    }

    pub async fn end_with(self, signal: &str) -> Ended {
        self.signal(signal).await;
        self.wait().await
    }

    /// Closes its standard input, and waits for it to exit.
    pub async fn wait(mut self) -> Ended {
        let Ok(status) = tokio::time::timeout(PATIENCE, self.child.wait()).await else {
            panic!("the process did not exit\n{}", self.output());
        };
        (&mut self.stdout.reading).await.unwrap();
        (&mut self.stderr.reading).await.unwrap();
        Ended {
            code: status.unwrap().code(),
            stdout: self.stdout.text(),
            stderr: self.stderr.text(),
        }
    }
}

impl Captured {
    fn from(mut stream: impl AsyncRead + Send + Unpin + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let sink = bytes.clone();
        let reading = tokio::spawn(async move {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stream.read(&mut buffer).await {
                sink.lock().unwrap().extend_from_slice(&buffer[..length]);
            }
        });
        Self { bytes, reading }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}
