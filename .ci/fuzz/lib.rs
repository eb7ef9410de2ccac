//! The fuzz targets. `src/testing/fuzz/mod.rs` holds what they do, and `docs/testing.md` how to run them.

use std::{fs, path::Path};

/// Makes the program the target of this name.
#[macro_export]
macro_rules! target {
    ($name:ident) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::sow(stringify!($name), fairroll::fuzz::seeds::$name()),
            |bytes: &[u8]| fairroll::fuzz::$name(bytes)
        );
    };
}

/// Puts the seeds into the target's corpus, before libFuzzer reads it.
pub fn sow(target: &str, seeds: Vec<Vec<u8>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&corpus).expect("the corpus can be made");
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).expect("a seed can be written");
    }
}
