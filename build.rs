//! Lists the files in `src/words`, so that a new language needs no change to the code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/words");
    let mut tags = Vec::new();
    for entry in fs::read_dir("src/words")? {
        let name = entry?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let row = |tag: &String| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/src/words/{tag}.ftl")"#);
        format!("({tag:?}, include_str!({path})),")
    };
    let rows: String = tags.iter().map(row).collect();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("languages.rs"), format!("&[{rows}]"))
}
