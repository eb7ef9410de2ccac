//! The language files agree with each other and with the code. A failure names each message at fault.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;

/// The arguments of one message.
#[derive(Default)]
struct Arguments {
    all: Names,
    /// Those that it prints. The rest only choose a wording, which another language may not need.
    printed: Names,
}

/// What the code asks of the language files.
#[derive(Default)]
struct Code {
    /// Each id that is certainly meant as one. Rust gives the names of the arguments too, and the
    /// page's are checked by its types.
    calls: Vec<(String, Option<Names>)>,
    /// Every quoted text, since an id may be kept in a table.
    quoted: Names,
}

impl Arguments {
    fn add(&mut self, pattern: &Pattern<&str>) -> Result<(), &'static str> {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.all.insert(id.name.to_owned());
                    self.printed.insert(id.name.to_owned());
                }
                Expression::Select {
                    selector: InlineExpression::VariableReference { id },
                    variants,
                } => {
                    self.all.insert(id.name.to_owned());
                    for variant in variants {
                        self.add(&variant.value)?;
                    }
                }
                _ => return Err("may hold only arguments, quoted text and selects"),
            }
        }
        Ok(())
    }
}

fn messages(tag: &str, text: &str, faults: &mut Vec<String>) -> BTreeMap<String, Arguments> {
    let file = fluent_syntax::parser::parse(text).unwrap_or_else(|(file, _)| file);
    let mut messages = BTreeMap::new();
    for entry in file.body {
        match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                let mut arguments = Arguments::default();
                if let Err(why) = message.value.map_or(Err("is empty"), |text| arguments.add(&text))
                {
                    faults.push(format!("{tag}: {id} {why}"));
                }
                if messages.insert(id.to_owned(), arguments).is_some() {
                    faults.push(format!("{tag}: {id} is there twice"));
                }
            }
            Entry::Junk { content } => faults.push(format!("{tag}: can't read {}", content.trim())),
            _ => {}
        }
    }
    messages
}

impl Code {
    fn scan_file(&mut self, path: &Path) {
        let text = || fs::read_to_string(path).unwrap();
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("rs") => self.scan_rust(text().parse().unwrap()),
            Some("js" | "html") => self.scan_page(&text()),
            _ => {}
        }
    }

    fn scan_rust(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            self.quoted.extend(quoted(token));
            let TokenTree::Group(group) = token else { continue };
            let before: String =
                tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string).collect();
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let is_call = before == "phrase!" || before == "say!" || before.ends_with("Label");
            if let Some(id) = inside.first().and_then(quoted).filter(|_| is_call) {
                let is_comma = |token: &TokenTree| token.to_string() == ",";
                let names = inside.split(is_comma).skip(1).filter_map(<[_]>::first);
                self.calls.push((id, Some(names.map(ToString::to_string).collect())));
            }
            self.scan_rust(group.stream());
        }
    }

    fn scan_page(&mut self, text: &str) {
        for rest in text.split("\"page-").skip(1) {
            let id = format!("page-{}", rest.split('"').next().unwrap());
            self.quoted.insert(id.clone());
            self.calls.push((id, None));
        }
    }
}

fn quoted(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

/// `files` are each language's text by its tag.
fn faults(files: &BTreeMap<String, String>, code: &Code) -> Vec<String> {
    let mut faults = Vec::new();
    let read = files.iter().map(|(tag, text)| (tag.as_str(), messages(tag, text, &mut faults)));
    let languages: BTreeMap<_, _> = read.collect();
    let english = &languages["en"];
    for (id, _) in code.calls.iter().filter(|(id, _)| !english.contains_key(id)) {
        faults.push(format!("en: {id} is missing"));
    }
    for id in english.keys().filter(|id| !code.quoted.contains(*id)) {
        faults.push(format!("en: {id} is never used"));
    }
    for (tag, messages) in &languages {
        for id in messages.keys().filter(|id| !english.contains_key(*id)) {
            faults.push(format!("{tag}: {id} is not in English"));
        }
        for (id, original) in english {
            let Some(message) = messages.get(id) else {
                faults.push(format!("{tag}: {id} is missing"));
                continue;
            };
            for name in original.printed.difference(&message.all) {
                faults.push(format!("{tag}: {id} leaves out ${name}"));
            }
            let calls = code.calls.iter().filter(|call| call.0 == *id);
            let mut given: Vec<&Names> = calls.filter_map(|call| call.1.as_ref()).collect();
            if given.is_empty() {
                given.push(&original.all);
            }
            for name in
                message.all.iter().filter(|name| given.iter().any(|all| !all.contains(*name)))
            {
                faults.push(format!("{tag}: {id} is given no ${name}"));
            }
        }
    }
    faults
}

fn paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { paths(&path) } else { vec![path] }).collect()
}

#[test]
fn every_language_has_every_message_with_its_arguments() {
    let mut files = BTreeMap::new();
    let mut code = Code::default();
    for path in paths("src".as_ref()) {
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let tag = path.file_stem().unwrap().to_str().unwrap().to_owned();
            files.insert(tag, fs::read_to_string(&path).unwrap());
        }
        code.scan_file(&path);
    }
    let faults = faults(&files, &code);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The modules of `parent` that the site does not compile, each as a path with no extension.
fn modules_off_the_site(parent: &str) -> Vec<PathBuf> {
    let source = fs::read_to_string(parent).unwrap();
    let is_off_the_site = |item: &&str| item.starts_with("#[cfg(not(") && item.contains("wasm");
    let items = source.split("\n\n").filter(is_off_the_site);
    let names = items.filter_map(|item| item.split_once("mod ")?.1.split_once(';'));
    names.map(|(name, _)| Path::new(parent).with_file_name(name)).collect()
}

fn site_sources() -> impl Iterator<Item = PathBuf> {
    let off_the_site = ["src/lib.rs", "src/web/mod.rs"].map(modules_off_the_site).concat();
    paths("src".as_ref()).into_iter().filter(move |path| {
        !off_the_site.iter().any(|module| path.with_extension("").starts_with(module))
    })
}

/// `tools/site.js` leaves messages out by their prefix. One that is wrongly left out would be shown
/// as its id, and one that is wrongly kept makes every phone's download larger.
#[test]
fn the_site_has_exactly_the_messages_that_its_code_says() {
    let mut site = Code::default();
    for path in site_sources() {
        site.scan_file(&path);
    }
    site.scan_file("tools/site.js".as_ref());

    let prefixes: Vec<String> =
        serde_json::from_str(include_str!("../tools/computer-only.json")).unwrap();
    let mut faults = Vec::new();
    let english = messages("en", include_str!("../src/base/words/en.ftl"), &mut faults);
    for id in english.keys() {
        let is_left_out = prefixes.iter().any(|prefix| id.starts_with(prefix));
        let is_said = site.quoted.contains(id);
        if is_said && is_left_out {
            faults.push(format!("the site says {id}, so it can't have that prefix"));
        } else if !is_said && !is_left_out {
            faults.push(format!("the site never says {id}, so it needs one of {prefixes:?}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// `tools/site.js` gives the `page-` messages to the page, and only the others to the program.
#[test]
fn the_sites_program_says_none_of_the_pages_messages() {
    let mut program = Code::default();
    for path in site_sources().filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
    {
        program.scan_file(&path);
    }
    let english = messages("en", include_str!("../src/base/words/en.ftl"), &mut Vec::new());
    let said = english.keys().filter(|id| id.starts_with("page-") && program.quoted.contains(*id));
    assert_eq!(Vec::from_iter(said), Vec::<&String>::new());
}

/// They are the protocol's words. A player reads who won and who left.
#[test]
fn no_message_speaks_of_a_claim_or_an_own_copy() {
    let jargon = [
        ("en", ["claim", "own copy"]),
        ("es", ["sin confirmar", "propia copia"]),
        ("hi", ["दावा", "अपनी प्रति"]),
        ("ur", ["دعویٰ", "اپنی نقل"]),
    ];
    for (tag, words) in jargon {
        let file = fs::read_to_string(format!("src/base/words/{tag}.ftl")).unwrap();
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            let text = line.split_once(" =").map_or(line, |(_, text)| text).to_lowercase();
            assert!(!words.iter().any(|word| text.contains(word)), "{tag}: {line}");
        }
    }
}

#[test]
fn the_check_names_each_kind_of_fault() {
    let english = "wins = { $name } wins\nrolls = { $face }\nidle = Idle\npage-hi = Hi\n";
    let spanish = "wins = Gana { $nombre }\nidle = { wins }\nidle = A\nextra = B\nrolls = {\n";
    let files = [("en", english), ("es", spanish)].map(|(tag, text)| (tag.into(), text.into()));
    let mut code = Code::default();
    let rust = r#"f(phrase!("wins", name = g(a, b)), phrase!("rolls"), Label("lost"))"#;
    code.scan_rust(rust.parse().unwrap());
    code.scan_page(r#"say("page-hi") + say("page-bye")"#);
    let expected = [
        "es: idle may hold only arguments, quoted text and selects",
        "es: idle is there twice",
        "es: can't read rolls = {",
        "en: lost is missing",
        "en: page-bye is missing",
        "en: idle is never used",
        "en: rolls is given no $face",
        "es: extra is not in English",
        "es: page-hi is missing",
        "es: rolls is missing",
        "es: wins leaves out $name",
        "es: wins is given no $nombre",
    ];
    assert_eq!(faults(&files.into(), &code), expected);
}
