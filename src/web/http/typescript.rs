//! Generates `page/types.d.ts` from the Rust types, and fails while the file differs from them.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, path::Path};

use serde_json::Value;
use ts_rs::{Config, TS, TypeVisitor};

use crate::base::words::Language;
use crate::client::Edit;
use crate::web::server::{Reply, Words};

const HEADER: &str =
    "// Generated from the Rust types by: FAIRROLL_WRITE_TYPES=1 cargo test --lib typescript\n\n";

/// Each named type's declaration, by its name.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // The page gets every integer as a JSON number.
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some()
            && self.0.insert(T::ident(&config), T::decl(&config)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

/// One line, without the comments, which are in the Rust.
fn tidy(declaration: &str) -> String {
    let code = declaration
        .split("/**")
        .map(|part| part.split_once("*/").map_or(part, |(_comment, code)| code));
    let line = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    format!("{}\n", line.replace("| {", "\n  | {").replace(" \n", "\n"))
}

/// Each message's arguments by its id, so that `tsc` names a wrong id or argument.
fn messages() -> String {
    let mut text = "type Messages = {\n".to_owned();
    for (id, message) in Language::ENGLISH.page_messages() {
        let fields: Vec<_> =
            arguments(&message).iter().map(|name| format!("{name}: Argument")).collect();
        let given =
            if fields.is_empty() { String::new() } else { format!("{{ {} }}", fields.join(", ")) };
        text += &format!("  \"{id}\": [{given}],\n");
    }
    text + "};\n"
}

fn arguments(message: &Value) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for part in message.as_array().unwrap() {
        names.extend(part["arg"].as_str());
        if let Some(variants) = part["variants"].as_object() {
            names.extend(variants.values().flat_map(arguments));
        }
    }
    names
}

#[test]
fn the_pages_types_are_those_of_the_rust() {
    let mut declarations = Declarations(BTreeMap::new());
    declarations.visit::<Reply<'static>>();
    declarations.visit::<Edit>();
    declarations.visit::<Words>();
    let types: String = declarations.0.values().map(|declaration| tidy(declaration)).collect();
    let generated = format!("{HEADER}{types}{}", messages());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/page/types.d.ts");
    if env::var_os("FAIRROLL_WRITE_TYPES").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap() == generated, "the file is out of date. {HEADER}");
}
