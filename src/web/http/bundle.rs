//! Joins the page's modules into one script, and its style sheets into one, so that the page loads
//! in a few requests with no build step.
//!
//! It reads lines, not JavaScript, and so relies on how Prettier lays them out. A module may use
//! only `import { a, b } from "./path.js";` and `export` before a function, a class or a constant.
//! Imports may not form a circle, and no string may span lines.

/// Each file's name and text.
type Files<'a> = &'a [(&'a str, &'a str)];

/// The module `entry` and all that it imports. Each runs once, in a scope of its own.
///
/// # Panics
/// If an import names no file, or leads round in a circle. The files are built in, so the tests
/// find both.
pub fn script(files: Files, entry: &str) -> String {
    let mut script = Script { files, text: "const modules = {};\n".to_owned(), done: Vec::new() };
    script.add(entry, &[]);
    script.text
}

pub fn styles(files: Files) -> String {
    let sheets = files.iter().filter(|(name, _)| name.ends_with(".css"));

    sheets.flat_map(|(_, text)| code_lines(text)).collect::<Vec<_>>().join("\n")
}

struct Script<'a> {
    files: Files<'a>,
    text: String,
    done: Vec<String>,
}

impl Script<'_> {
    fn add(&mut self, name: &str, importers: &[&str]) {
        assert!(!importers.contains(&name), "{name} imports itself, through {importers:?}");
        if self.done.iter().any(|done| done == name) {
            return;
        }
        let file = self.files.iter().find(|file| file.0 == name);
        let (_, source) = file.unwrap_or_else(|| panic!("{name} is not listed in assets.rs"));
        let (mut body, mut exports) = (String::new(), Vec::new());
        let mut lines = code_lines(source).into_iter();
        while let Some(line) = lines.next() {
            if let Some(start) = line.strip_prefix("import ") {
                let mut import = start.to_owned();
                while !import.ends_with(';') {
                    import += lines.next().expect("an import ends with a semicolon");
                }
                let (names, path) = import.split_once(" from ").expect("an import names a file");
                let other = resolve(name, path.trim_matches(['"', ';']));
                self.add(&other, &[importers, &[name]].concat());
                body += &format!("const {names} = modules[\"{other}\"];");
            } else if let Some(declaration) = line.strip_prefix("export ") {
                let named = declaration.trim_start_matches("async ");
                exports.extend(named.split([' ', '(']).nth(1));
                body += declaration;
            } else {
                body += line;
            }
            body.push('\n');
        }
        let exports = exports.join(", ");
        self.text += &format!("{{\n{body}modules[\"{name}\"] = {{ {exports} }};\n}}\n");
        self.done.push(name.to_owned());
    }
}

/// The file that `importer` means by a relative path.
fn resolve(importer: &str, path: &str) -> String {
    let mut parts: Vec<_> = importer.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// The lines without their indentation, less those that are blank or wholly comment.
fn code_lines(text: &str) -> Vec<&str> {
    let (mut code, mut in_comment) = (Vec::new(), false);
    for mut line in text.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after.trim_start());
            in_comment = after.is_none();
            line = after.unwrap_or_default();
        }
        if !line.is_empty() && !line.starts_with("//") {
            code.push(line);
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_comes_once_and_before_those_that_import_it() {
        let files = [
            ("main.js", "import {\n  b,\n} from \"./in/b.js\";\nimport { a } from \"./a.js\";"),
            ("in/b.js", "import { a } from \"../a.js\";\n// why\nexport async function b(x) {}"),
            ("a.js", "/**\n * What.\n */\nexport const a = 1;"),
        ];
        let expected = r#"const modules = {};
            { const a = 1; modules["a.js"] = { a }; }
            { const { a } = modules["a.js"]; async function b(x) {} modules["in/b.js"] = { b }; }
            { const {b,} = modules["in/b.js"]; const { a } = modules["a.js"];
              modules["main.js"] = { }; }"#;
        let script = script(&files, "main.js");
        assert!(script.split_whitespace().eq(expected.split_whitespace()), "{script}");
    }

    #[test]
    #[should_panic = "imports itself"]
    fn a_circle_of_imports_is_named() {
        script(&[("a.js", "import { a } from \"./a.js\";")], "a.js");
    }
}
