//! A disk whose syncs take 10 ms longer, as a Mac's are said to. It is a library that wraps the call.

use std::{fs, process::Command};

use tempfile::TempDir;

use crate::process;

const SOURCE: &str = "
#include <sys/syscall.h>
#include <unistd.h>

int fdatasync(int file) {
    usleep(10000);
    return syscall(SYS_fdatasync, file);
}
";

pub struct SlowDisk(TempDir);

impl SlowDisk {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("slow.c"), SOURCE).unwrap();
        let build = ["-shared", "-fPIC", "-o", "slow.so", "slow.c"];
        process::run(Command::new("cc").args(build).current_dir(&folder)).unwrap();
        Self(folder)
    }

    /// The words before a command that put it on this disk.
    pub fn wrapper(&self) -> Vec<String> {
        vec!["env".to_owned(), format!("LD_PRELOAD={}", self.0.path().join("slow.so").display())]
    }
}
