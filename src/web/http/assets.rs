//! The page's files, built into the binary.

use std::borrow::Cow;

use crate::base::words::Language;
use crate::web::server::Words;

struct PageFile {
    name: &'static str,
    text: &'static str,
}

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(PageFile { name: $name, text: include_str!(concat!("../page/", $name)) }),*]
    };
}

const FILES: &[PageFile] = embed! {
    "icon.svg" "index.html" "page.css" "theme.css" "screens.css" "game.css"
    "back.js" "device.js" "dom.js" "draft.js" "frame.js" "keys.js" "language.js" "link.js" "main.js"
    "playback.js" "socket.js" "sounds.js" "start.js" "state.js" "turn.js" "widgets.js" "words.js"
    "draw/board.js" "draw/charts.js" "draw/geometry.js" "draw/ludo.js" "draw/pieces.js"
    "draw/table.js"
    "screens/chat.js" "screens/course.js"
    "screens/game.js" "screens/guest.js" "screens/home.js" "screens/lobby.js"
    "screens/invitation.js"
    "screens/nearby.js" "screens/replay.js" "screens/saved.js" "screens/standings.js"
    "screens/next.js" "screens/setup.js"
    "dialogs/fairness.js" "dialogs/guests.js" "dialogs/leave.js" "dialogs/proof.js"
    "dialogs/rules.js"
    "dialogs/settings.js"
};

/// The answer to a request for a file.
pub struct Asset {
    pub media_type: &'static str,
    pub text: Cow<'static, str>,
}

/// Scripts and style sheets are served as they are written.
pub fn find(path: &str, language: Language) -> Option<Asset> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let source = FILES.iter().find(|file| file.name == name).map(|file| file.text);
    let text = match name {
        "words.json" => serde_json::to_string(&Words::new(language)).ok()?.into(),
        "index.html" => fill_document(source?, language).into(),
        _ => source?.into(),
    };
    let (_, extension) = name.rsplit_once('.')?;
    let media_type = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(Asset { media_type, text })
}

/// Fills in the document, whose few words must show even when no script runs.
fn fill_document(html: &str, language: Language) -> String {
    let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
    let text = |phrase| language.say(phrase).replace('&', "&amp;").replace('<', "&lt;");
    html.replace("{language}", language.tag())
        .replace("{direction}", direction)
        .replace("{loading}", &text(phrase!("page-loading")))
        .replace("{no-script}", &text(phrase!("page-no-script")))
        .replace("<!-- preloads -->", &preloads())
}

/// Names every module in the document. Otherwise a browser would learn of each only from the one
/// that imports it, and wait a round trip for each level of imports.
fn preloads() -> String {
    let modules = FILES.iter().filter(|file| file.name.ends_with(".js"));
    modules.map(|file| format!(r#"<link rel="modulepreload" href="{}" />"#, file.name)).collect()
}

/// Compresses a file for a browser, to about a third of its size.
pub fn deflate(text: &str) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 4)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn the_page_is_under_150_kb_as_sent_in_every_language() {
        for language in Language::all() {
            let names = FILES.iter().map(|file| file.name).chain(["words.json"]);
            let size = |name| deflate(&find(&format!("/{name}"), language).unwrap().text).len();
            let bytes: usize = names.map(size).sum();
            println!("{language:?}: {bytes} bytes");
            assert!(bytes < 150_000, "{language:?}: {bytes} bytes");
        }
    }

    #[test]
    fn every_module_that_is_imported_is_served_and_preloaded() {
        let document = find("/", Language::ENGLISH).unwrap().text;
        let page = Path::new("src/web/page").canonicalize().unwrap();
        for file in FILES.iter().filter(|file| file.name.ends_with(".js")) {
            for rest in file.text.split(" from \".").skip(1) {
                let (relative, _) = rest.split_once('"').unwrap();
                let path = page.join(file.name).with_file_name(format!(".{relative}"));
                let path = path.canonicalize().unwrap();
                let name = path.strip_prefix(&page).unwrap().to_str().unwrap().replace('\\', "/");
                let link = format!(r#"rel="modulepreload" href="{name}""#);
                assert!(document.contains(&link), "{name} is not listed in assets.rs");
            }
        }
    }

    #[test]
    fn the_page_names_no_other_site() {
        for PageFile { name, text } in FILES {
            let text = text.replace("http://www.w3.org/", "");
            assert!(!text.contains("://"), "{name}");
        }
    }
}
