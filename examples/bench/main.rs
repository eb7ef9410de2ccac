//! The benchmark: real `fairroll` processes, each figure beside a baseline from the same run.
//!
//!     cargo run --profile dist --example bench [SECTION...]
//!
//! It needs Linux. `docs/performance.md` gives the method and the results.

mod boardgame;
mod floor;
mod lan;
/// What the gateway's code asks for, which the floor shares.
mod base {
    pub mod limits {
        use std::time::Duration;

        pub const BROWSER_ADDRESSES: usize = 16;
        pub const BROWSER_BEAT: Duration = Duration::from_secs(1);
        pub const BROWSER_PACKETS: usize = 128;
        pub const BROWSER_PACKET_BYTES: usize = 2048;
        pub const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
        pub const PIECE_BYTES: usize = 16 * 1024;
        pub const STREAM_WINDOW: u32 = 128 * 1024;
    }
}
/// The keys and the TLS of a node, for the tables that load a relay.
mod protocol {
    pub(crate) use crate::keys as log;
}
#[allow(dead_code)]
#[path = "../../src/protocol/log/keys.rs"]
mod keys;
mod process;
mod report;
mod sections;
mod slow_disk;
#[path = "../../tests/support/mod.rs"]
mod support;
mod table;
#[allow(dead_code)]
#[path = "../../src/net/tls.rs"]
mod tls;

use std::{env, error::Error, process::ExitCode, time::Instant};

use boardgame::Boardgame;
use sections::{SECTIONS, Section};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let outcome = match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [floor::FLAG, rest @ ..] => floor::run(rest),
        names => choose(names).and_then(|sections| measure(&sections)),
    };
    let Err(why) = outcome else { return ExitCode::SUCCESS };
    eprintln!("bench: {why}");
    ExitCode::FAILURE
}

fn choose(names: &[&str]) -> Outcome<Vec<Section>> {
    let known = SECTIONS.iter().map(|&(name, _)| name).collect::<Vec<_>>();
    let find = |wanted| match SECTIONS.iter().find(|(name, _)| name == wanted) {
        Some(&(_, section)) => Ok(section),
        None => {
            Err(format!("there is no section `{wanted}`; choose from {}", known.join(", ")).into())
        }
    };
    if names.is_empty() { &known } else { names }.iter().map(find).collect()
}

fn measure(sections: &[Section]) -> Outcome {
    if cfg!(debug_assertions) || !cfg!(target_os = "linux") {
        return Err("run it on Linux, as `cargo run --profile dist --example bench`".into());
    }
    // `cargo run` builds the example alone. Naming it again keeps the dependencies' features.
    if env::var_os("CARGO").is_some() {
        support::build(&["--bins", "--example", "bench"]);
    }
    // The system's temporary folder may be in memory, where a sync costs nothing.
    let on_disk = tempfile::tempdir_in(process::this_program().with_file_name(""))?;
    tempfile::env::override_temp_dir(on_disk.path()).expect("it is set only here");

    let boardgame = Boardgame::default();
    let started = Instant::now();
    println!("{}", report::HEADER);
    sections.iter().for_each(|section| section(&boardgame));
    println!("\n{}. The run took {} s.", process::machine(), started.elapsed().as_secs());
    Ok(())
}
