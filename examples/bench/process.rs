//! Other programs, and what Linux says of them and of the machine.

use std::{env, fs, path::PathBuf, process::Command, thread, time::Duration};

pub fn this_program() -> PathBuf {
    env::current_exe().unwrap()
}

/// Runs a program to its end.
pub fn run(command: &mut Command) -> Result<(), String> {
    let status = command.status();
    let program = command.get_program().display();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{program}` failed ({status})")),
        Err(error) => Err(format!("can't run `{program}`: {error}; install it")),
    }
}

/// The most memory that the process has had resident, in MB. None once it has exited.
pub fn peak_megabytes(id: u32) -> Option<f64> {
    let kibibytes = field(&format!("/proc/{id}/status"), "VmHWM")?;
    Some(kibibytes.strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// How long the threads of a process have run.
pub fn cpu_time(id: u32) -> Duration {
    let of_thread = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten().filter_map(of_thread).sum()
}

pub fn machine() -> String {
    let processor = field("/proc/cpuinfo", "model name").unwrap_or(env::consts::ARCH.to_owned());
    let cores = thread::available_parallelism().unwrap();
    let kernel = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap();
    format!("{processor}, {cores} cores, Linux {}", kernel.trim().split('-').next().unwrap())
}

/// The value on the line `name: value`.
fn field(file: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(file).ok()?;
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    fields.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim().to_owned())
}
