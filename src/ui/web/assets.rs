//! The page's files, built into the binary.

macro_rules! embed {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embed! {
    "game.css" "icon.svg" "index.html" "screens.css" "theme.css"
    "dom.js" "frame.js" "keys.js" "link.js" "main.js" "playback.js" "state.js" "turn.js"
    "widgets.js"
    "draw/board.js" "draw/charts.js" "draw/geometry.js" "draw/ludo.js" "draw/pieces.js"
    "draw/table.js"
    "screens/chat.js" "screens/game.js" "screens/guest.js" "screens/home.js" "screens/lobby.js"
    "screens/nearby.js" "screens/replay.js" "screens/setup.js"
    "dialogs/fairness.js" "dialogs/guests.js" "dialogs/leave.js" "dialogs/rules.js"
    "dialogs/settings.js"
};

/// The media type and the text of the file at this path.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(_, text) = FILES.iter().find(|file| file.0 == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_under_150_kb_in_all() {
        let bytes: usize = FILES.iter().map(|(_, text)| text.len()).sum();
        assert!(bytes < 150_000, "{bytes} bytes");
    }

    #[test]
    fn the_page_names_no_other_site() {
        for (name, text) in FILES {
            let text = text.replace("http://www.w3.org/2000/svg", "");
            assert!(!text.contains("://"), "{name}");
        }
    }
}
