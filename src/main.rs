//! The `fairroll` program.

fn main() -> std::process::ExitCode {
    fairroll::main()
}
