//! Drives real `fairroll` processes.
//!
//! ```ignore
//! let home = Home::new();
//! let mut host = home.node(&["host", "hog", "--interface", "lo", "--auto"]);
//! let invite = host.wait_for("table")["invite"].clone();
//! ```

// Each test program uses a different part.
#![allow(dead_code)]

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// How long anything may take. It is reached only by a failure, even on a loaded machine.
pub const DEADLINE: Duration = Duration::from_secs(120);

/// The loopback interface.
pub const LOOPBACK: &str = if cfg!(target_os = "linux") {
    "lo"
} else if cfg!(windows) {
    "Loopback Pseudo-Interface 1"
} else {
    "lo0"
};

/// The program under test. Cargo names it to a test; an example finds it one folder up.
pub fn binary() -> PathBuf {
    option_env!("CARGO_BIN_EXE_fairroll").map(PathBuf::from).unwrap_or_else(|| {
        let name = format!("../fairroll{}", std::env::consts::EXE_SUFFIX);
        std::env::current_exe().unwrap().parent().unwrap().join(name)
    })
}

/// Runs `cargo build TARGETS`, in this program's own profile.
pub fn build(targets: &[&str]) {
    let binary = binary();
    let folder = binary.parent().unwrap().canonicalize().unwrap();
    // Cargo names the folder after the profile, except that `dev` builds into `debug`.
    let profile = match folder.file_name().unwrap().to_str().unwrap() {
        "debug" => "dev",
        name => name,
    };
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--profile", profile]).args(targets);
    // Cargo sets these for what it runs. Build scripts watch them, so all would be built again.
    let of_run = |name: &String| {
        ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"].iter().any(|start| name.starts_with(start))
    };
    for name in std::env::vars_os().flat_map(|(name, _)| name.into_string()).filter(of_run) {
        build.env_remove(name);
    }
    let built = build.output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + DEADLINE;
    while !holds() {
        assert!(Instant::now() < deadline, "never happened: {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

/// One player's machine: a data folder, which lasts as long as this or any run on it.
#[derive(Debug, Clone)]
pub struct Home {
    dir: Arc<TempDir>,
    prefix: Vec<String>,
    program: PathBuf,
}

impl Home {
    pub fn new() -> Self {
        Self::behind(&[])
    }

    /// Every command runs behind `prefix`, such as `ip netns exec NAME`, which must `exec` it.
    pub fn behind(prefix: &[&str]) -> Self {
        let prefix = prefix.iter().map(|&word| word.to_owned()).collect();
        Self { dir: Arc::new(TempDir::new().unwrap()), prefix, program: binary() }
    }

    /// The same machine, with another build of Fairroll installed.
    pub fn running(&self, program: PathBuf) -> Self {
        Self { program, ..self.clone() }
    }

    pub fn path(&self) -> &Path {
        self.dir.path()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut words = self.prefix.iter().map(PathBuf::from).chain([self.program.clone()]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words).args(args).env("FAIRROLL_DATA_DIR", self.path());
        command.env("LANGUAGE", "en");
        command
    }

    /// Starts `fairroll ARGS`.
    pub fn start(&self, args: &[&str]) -> Node {
        Node::spawn(self.command(args), Some(self.clone()))
    }

    /// Starts `fairroll ARGS --json`.
    pub fn node(&self, args: &[&str]) -> Node {
        self.start(&[args, &["--json"]].concat())
    }

    /// Runs `fairroll ARGS` to its end, with all of `input` piped in.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Finished {
        let mut node = self.start(args);
        let mut stdin = node.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        thread::spawn(move || stdin.write_all(&input));
        node.finish()
    }

    /// The exit status of `verify --json`, and its object.
    pub fn verify(&self, record: impl AsRef<Path>) -> (i32, Value) {
        let run = self.run(&["verify", "--json", record.as_ref().to_str().unwrap()], "");
        let [object] = &run.events()[..] else { panic!("not one object: {run:?}") };
        (run.status.unwrap(), object.clone())
    }
}

/// A process that has ended.
#[derive(Debug)]
pub struct Finished {
    /// None if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    _home: Option<Home>,
}

impl Finished {
    #[track_caller]
    pub fn expect(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}\n{}", tail(&self.stdout), self.stderr);
        self
    }

    pub fn events(&self) -> Vec<Value> {
        self.stdout.lines().map(parse).collect()
    }

    /// The events of one kind.
    pub fn all(&self, kind: &str) -> Vec<Value> {
        self.events().into_iter().filter(|event| event["event"] == kind).collect()
    }

    /// The only event of its kind.
    #[track_caller]
    pub fn one(&self, kind: &str) -> Value {
        let mut events = self.all(kind);
        assert_eq!(events.len(), 1, "`{kind}` events:\n{}\n{}", tail(&self.stdout), self.stderr);
        events.remove(0)
    }
}

/// A running process. Dropping it kills it.
pub struct Node {
    child: Child,
    stdin: Option<ChildStdin>,
    lines: mpsc::Receiver<(Instant, String)>,
    stdout: String,
    stderr: Arc<Mutex<Vec<u8>>>,
    stderr_reader: Option<JoinHandle<()>>,
    /// When the line that was taken last came out of the pipe.
    pub arrived: Instant,
    home: Option<Home>,
}

impl Node {
    pub fn spawn(mut command: Command, home: Option<Home>) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (sender, lines) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        thread::spawn(move || {
            stdout.map(|line| (Instant::now(), line)).try_for_each(|line| sender.send(line))
        });
        let stderr = Arc::<Mutex<Vec<u8>>>::default();
        let pipe = BufReader::new(child.stderr.take().unwrap());
        let kept = stderr.clone();
        let keep = move |byte| kept.lock().unwrap().push(byte);
        let reader = thread::spawn(move || pipe.bytes().map_while(Result::ok).for_each(keep));
        Self {
            stdin: child.stdin.take(),
            child,
            lines,
            stdout: String::new(),
            stderr,
            stderr_reader: Some(reader),
            arrived: Instant::now(),
            home,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// A process that has gone takes no line, and the next wait says why it went.
    pub fn send(&mut self, line: &str) {
        let _ = self.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes());
    }

    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    /// Sends a signal by its name: `TERM`, `STOP`, `CONT`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    fn line_before(&mut self, deadline: Instant) -> Result<String, mpsc::RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now());
        let (arrived, line) =
            self.lines.recv_timeout(left.ok_or(mpsc::RecvTimeoutError::Timeout)?)?;
        self.arrived = arrived;
        self.stdout.extend([&line, "\n"]);
        Ok(line)
    }

    /// The next event, if one comes in time.
    pub fn next_within(&mut self, time: Duration) -> Option<Value> {
        self.line_before(Instant::now() + time).ok().map(|line| parse(&line))
    }

    /// The next event, if it has come already.
    pub fn next_if_any(&mut self) -> Option<Value> {
        let (_, line) = self.lines.try_recv().ok()?;
        self.stdout.extend([&line, "\n"]);
        Some(parse(&line))
    }

    #[track_caller]
    fn find_line(&mut self, what: &str, mut wanted: impl FnMut(&str) -> bool) -> String {
        let deadline = Instant::now() + DEADLINE;
        loop {
            match self.line_before(deadline) {
                Ok(line) if wanted(&line) => return line,
                Ok(_) => {}
                Err(error) => self.fail(&format!("waiting for {what}: {error}")),
            }
        }
    }

    /// Skips to the next line that holds `text`.
    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) -> String {
        self.find_line(text, |line| line.contains(text))
    }

    /// Skips to the next event that is `wanted`.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        parse(&self.find_line(what, |line| wanted(&parse(line))))
    }

    /// Skips to the next event of this kind.
    #[track_caller]
    pub fn wait_for(&mut self, kind: &str) -> Value {
        self.wait_until(kind, |event| event["event"] == kind)
    }

    #[track_caller]
    pub fn next(&mut self) -> Value {
        self.wait_until("an event", |_| true)
    }

    /// Every event taken so far.
    pub fn seen(&self) -> Vec<Value> {
        self.stdout.lines().map(parse).collect()
    }

    /// Waits for the process to end by itself. The result holds all that it ever printed.
    #[track_caller]
    pub fn finish(mut self) -> Finished {
        let deadline = Instant::now() + DEADLINE;
        loop {
            match self.line_before(deadline) {
                Ok(_) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(mpsc::RecvTimeoutError::Timeout) => self.fail("it did not exit"),
            }
        }
        let status = self.child.wait().unwrap().code();
        self.stderr_reader.take().unwrap().join().unwrap();
        Finished {
            status,
            stdout: std::mem::take(&mut self.stdout),
            stderr: self.stderr(),
            _home: self.home.take(),
        }
    }

    /// `kill -9`.
    pub fn kill(mut self) -> Finished {
        self.child.kill().unwrap();
        self.finish()
    }

    pub fn stderr(&self) -> String {
        String::from_utf8_lossy(&self.stderr.lock().unwrap()).into_owned()
    }

    #[track_caller]
    fn fail(&self, why: &str) -> ! {
        panic!("process {}: {why}", self.id());
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        // The cause of one node's failure is often in what another printed.
        if thread::panicking() {
            while self.line_before(Instant::now() + Duration::from_millis(100)).is_ok() {}
            eprintln!("--- process {}\n{}\n{}", self.id(), tail(&self.stdout), self.stderr());
        }
    }
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}"))
}

fn tail(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    lines[lines.len().saturating_sub(25)..].join("\n")
}
