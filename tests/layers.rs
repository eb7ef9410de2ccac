//! A module imports only from those above it in `src/lib.rs`, and the pure ones do no I/O.
//! Test code is exempt.

use std::{fs, iter::Peekable, path::Path, vec};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The first layer that may do I/O. All above it are pure.
const FIRST_IMPURE: &str = "net";

/// The modules that only hold others, each of which is a layer.
const GROUPS: &[&str] = &["base", "protocol", "web"];

/// A path is impure if it holds one of these runs of segments.
const IMPURE: &[&[&str]] = &[
    &["tokio", "quinn", "mdns_sd", "socket2", "if_addrs", "axum", "crossterm", "directories"],
    &["std::fs", "std::env", "std::process", "stdin", "stdout", "stderr", "println", "eprintln"],
    &["TcpListener", "TcpStream", "UdpSocket", "ToSocketAddrs"],
    &["SystemTime", "Instant::now", "elapsed", "thread::sleep"],
    &["getrandom", "SysRng", "OsRng", "ThreadRng", "rand::rng", "rand::random", "RandomState"],
    &["wasm::call", "wasm::ask", "wasm::tell"],
];

type Tokens = Peekable<vec::IntoIter<TokenTree>>;

fn tokens(stream: TokenStream) -> Tokens {
    stream.into_iter().collect::<Vec<_>>().into_iter().peekable()
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// What a file names outside its test code.
#[derive(Default)]
struct Source {
    /// With `use` groups spread out: `a::{b, c}` gives `a::b` and `a::c`.
    paths: Vec<String>,
    /// The modules that it declares in files of their own.
    modules: Vec<String>,
}

impl Source {
    fn new(text: &str) -> Self {
        let mut source = Self::default();
        source.scan(tokens(text.parse().unwrap()), "");
        source
    }

    fn scan(&mut self, mut rest: Tokens, prefix: &str) {
        while let Some(token) = rest.next() {
            match token {
                TokenTree::Group(group) => {
                    let text = group.stream().to_string().replace(' ', "");
                    let only_in_tests = ["cfg(test", "cfg(all(test", "cfg(any(test,fuzzing"];
                    if only_in_tests.iter().any(|start| text.starts_with(start)) {
                        rest.find(|token| is(token, ';') || is_block(token));
                    } else {
                        self.scan(tokens(group.stream()), "");
                    }
                }
                TokenTree::Ident(word) if word == "mod" => {
                    let name = rest.next().unwrap().to_string();
                    self.modules.extend(rest.next_if(|token| is(token, ';')).map(|_| name));
                }
                TokenTree::Ident(word) => self.path(format!("{prefix}{word}"), &mut rest),
                _ => {}
            }
        }
    }

    fn path(&mut self, mut path: String, rest: &mut Tokens) {
        let colon = |rest: &mut Tokens| rest.next_if(|token| is(token, ':')).is_some();
        while colon(rest) && colon(rest) {
            match rest.next().unwrap() {
                TokenTree::Group(group) => {
                    return self.scan(tokens(group.stream()), &format!("{path}::"));
                }
                segment => path = format!("{path}::{segment}"),
            }
        }
        self.paths.push(path);
    }

    /// The paths that break a rule, in a file that is `depth` modules below the root.
    fn faults(&self, layers: &[String], layer: &str, depth: usize) -> Vec<String> {
        let allowed = &layers[..=layers.iter().position(|name| name == layer).unwrap()];
        let is_pure = !allowed.iter().any(|name| name == FIRST_IMPURE);
        let root = "super::".repeat(depth);
        let breaks_a_rule = |path: &&String| {
            let from_root = path.strip_prefix("crate::").or(path.strip_prefix(&root));
            let target = from_root.map(|rest| rest.replace("::", "/"));
            let is_allowed =
                |target: &str| allowed.iter().any(|layer| Path::new(target).starts_with(layer));
            let holds = |run: &&str| format!("::{path}::").contains(&format!("::{run}::"));
            target.is_some_and(|target| !is_allowed(&target))
                || (is_pure && IMPURE.iter().copied().flatten().any(holds))
        };
        self.paths.iter().filter(breaks_a_rule).cloned().collect()
    }
}

fn read(module: &str) -> Source {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let text = fs::read_to_string(path.with_extension("rs"));
    Source::new(&text.or_else(|_| fs::read_to_string(path.join("mod.rs"))).expect(module))
}

/// The modules of `src/lib.rs` in their order, with each group spread out into its own modules.
fn layers() -> Vec<String> {
    let spread = |module: String| match GROUPS.contains(&module.as_str()) {
        true => read(&module).modules.iter().map(|child| format!("{module}/{child}")).collect(),
        false => vec![module],
    };
    read("lib").modules.into_iter().flat_map(spread).collect()
}

#[test]
fn every_module_keeps_to_its_layer() {
    let layers = layers();
    let pure = &layers[..layers.iter().position(|name| name == FIRST_IMPURE).unwrap()];
    let core = [
        "base/phrase",
        "base/words",
        "base/progress",
        "base/limits",
        "base/sorting",
        "base/text",
        "base/failure",
        "base/address",
        "base/rate",
        "game",
        "bot",
        "protocol/dice",
        "protocol/log",
        "protocol/table",
        "view",
        "session",
        "gateway",
        "driver",
        "client",
    ];
    assert!(pure.ends_with(&core.map(String::from)), "{layers:?}");
    let mut unread = layers.clone();
    let mut faults = Vec::new();
    while let Some(module) = unread.pop() {
        let source = read(&module);
        let layer = layers.iter().find(|layer| Path::new(&module).starts_with(layer)).unwrap();
        let found = source.faults(&layers, layer, module.split('/').count());
        faults.extend(found.iter().map(|path| format!("{module} uses {path}")));
        unread.extend(source.modules.iter().map(|child| format!("{module}/{child}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_check_sees_each_kind_of_fault_and_nothing_else() {
    let layers = layers();
    let faults = |text: &str| Source::new(text).faults(&layers, "protocol/table", 3);
    for (text, fault) in [
        ("use crate::view::View;", "crate::view::View"),
        ("use crate::{protocol::log::Key, net::{self, Hub}};", "crate::net::Hub"),
        ("fn f() { super::super::super::node::verify() }", "super::super::super::node::verify"),
        ("use crate::Report;", "crate::Report"),
        ("use std::{fmt, fs::File};", "std::fs::File"),
        ("async fn f() { tokio::select! {} }", "tokio::select"),
        ("fn f() { g(std::time::Instant::now()) }", "std::time::Instant::now"),
        ("#[cfg(test)] mod tests {} use rand::rngs::SysRng;", "rand::rngs::SysRng"),
        ("#[cfg(not(test))] use std::net::UdpSocket;", "std::net::UdpSocket"),
    ] {
        assert_eq!(faults(text).last().map(String::as_str), Some(fault), "{text}");
    }
    for text in [
        "use crate::{game::State, protocol::table::Table}; use super::view;",
        "// tokio\nconst WHY: &str = \"crate::net\";",
        "#[cfg(test)] mod tests { use std::fs; use crate::store; }",
    ] {
        assert_eq!(faults(text), [""; 0], "{text}");
    }
}
