//! The command line: the arguments, and one file for each command.

/// Runs the `fairroll` program with the process's arguments.
pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
