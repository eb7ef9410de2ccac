//! The page's files, built into the binary.

use std::{borrow::Cow, sync::LazyLock};

use super::bundle;
use crate::base::words::Language;
use crate::web::server::Words;

macro_rules! embed {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

/// The style sheets are in the order in which they apply.
const FILES: &[(&str, &str)] = embed! {
    "icon.svg" "index.html" "theme.css" "screens.css" "game.css"
    "back.js" "device.js" "dom.js" "draft.js" "frame.js" "keys.js" "language.js" "link.js" "main.js"
    "playback.js" "socket.js" "sounds.js" "start.js" "state.js" "turn.js" "widgets.js" "words.js"
    "draw/board.js" "draw/charts.js" "draw/geometry.js" "draw/ludo.js" "draw/pieces.js"
    "draw/table.js"
    "screens/chat.js" "screens/game.js" "screens/guest.js" "screens/home.js" "screens/lobby.js"
    "screens/nearby.js" "screens/replay.js" "screens/saved.js" "screens/standings.js"
    "screens/next.js" "screens/setup.js"
    "dialogs/fairness.js" "dialogs/guests.js" "dialogs/leave.js" "dialogs/proof.js"
    "dialogs/rules.js"
    "dialogs/settings.js"
};

static SCRIPT: LazyLock<String> = LazyLock::new(|| bundle::script(FILES, "main.js"));
static STYLES: LazyLock<String> = LazyLock::new(|| bundle::styles(FILES));

/// The media type and the text of the file at this path. The page asks for the two bundles and
/// its words. Each source is served too, so that a test or a console can import one module.
pub fn find(path: &str, language: Language) -> Option<(&'static str, Cow<'static, str>)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let file = || Some(FILES.iter().find(|file| file.0 == name)?.1);
    let text = match name {
        "page.js" => SCRIPT.as_str().into(),
        "page.css" => STYLES.as_str().into(),
        "words.json" => serde_json::to_string(&Words::new(language)).ok()?.into(),
        "index.html" => fill_document(file()?, language).into(),
        _ => file()?.into(),
    };
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}

/// Fills in the document, whose few words must show even when no script runs.
fn fill_document(html: &str, language: Language) -> String {
    let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
    let text = |phrase| language.say(phrase).replace('&', "&amp;").replace('<', "&lt;");
    html.replace("{language}", language.tag())
        .replace("{direction}", direction)
        .replace("{loading}", &text(phrase!("page-loading")))
        .replace("{no-script}", &text(phrase!("page-no-script")))
}

/// As a browser is sent it, which is about a third of the size.
pub fn deflate(text: &str) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_five_requests_and_under_150_kb_as_sent_in_every_language() {
        let page = find("/", Language::ENGLISH).unwrap().1;
        let links = page.split("href=\"").skip(1).chain(page.split("src=\"").skip(1));
        let mut names: Vec<_> = links.map(|rest| rest.split('"').next().unwrap()).collect();
        assert_eq!(names, ["icon.svg", "page.css", "page.js"]);
        names.extend(["", "words.json"]);
        for language in Language::all() {
            let size = |name| deflate(&find(&format!("/{name}"), language).unwrap().1).len();
            let bytes: usize = names.iter().map(size).sum();
            println!("{language:?}: {bytes} bytes");
            assert!(bytes < 150_000, "{language:?}: {bytes} bytes");
        }
        assert!(!SCRIPT.contains("import") && !SCRIPT.contains("export"));
    }

    #[test]
    fn the_page_names_no_other_site() {
        for (name, text) in FILES {
            let text = text.replace("http://www.w3.org/", "");
            assert!(!text.contains("://"), "{name}");
        }
    }
}
