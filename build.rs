//! Lists the files in `src/base/words`, so that a new language needs no change to the code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/base/words");
    let mut tags = Vec::new();
    for entry in fs::read_dir("src/base/words")? {
        let name = entry?.file_name();
        tags.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let is_for_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let mut rows = String::new();
    for tag in &tags {
        let file = fs::read_to_string(format!("src/base/words/{tag}.ftl"))?;
        let name = file.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.unwrap_or(tag).trim();
        // A browser is given only the languages that it needs, and only the messages that it says.
        let text = if is_for_browser {
            format!(r#"std::sync::LazyLock::new(|| fetch("{tag}.ftl"))"#)
        } else {
            let path =
                format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/src/base/words/{tag}.ftl")"#);
            format!("std::sync::LazyLock::new(|| include_str!({path}))")
        };
        rows += &format!("LanguageFile {{ tag: {tag:?}, name: {name:?}, text: {text} }},");
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(
        Path::new(&out).join("languages.rs"),
        format!("static FILES: [LanguageFile; {}] = [{rows}];", tags.len()),
    )
}
