use serde_json::json;

use super::{Language, serialize_in};
use crate::base::phrase::Phrase;
use crate::bot::{self, Level};
use crate::game::tests::{any_table, play_out};
use crate::game::{Seeded, State};
use crate::view::{Prompt, RulesView, story};

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

#[test]
fn a_tag_a_locale_or_a_name_finds_its_language() {
    for (typed, tag) in [
        ("ES", "es"),
        ("es-419", "es"),
        ("ur_PK.UTF-8", "ur"),
        (" hi;q=0.8", "hi"),
        ("español", "es"),
        ("en-xa", "en-XA"),
    ] {
        assert_eq!(language(typed).tag(), tag);
    }
    assert!("esperanto".parse::<Language>().unwrap_err().contains("en, es"));
    assert_eq!(Language::best(["fr-FR", "ur", "en"]), language("ur"));
    assert_eq!(Language::best(["fr", ""]), Language::ENGLISH);
    assert!(language("ur").is_right_to_left() && !language("hi").is_right_to_left());
    assert!(!Language::all().any(|language| language == Language::PSEUDO));
}

#[test]
fn lists_plurals_and_full_stops_follow_the_language() {
    let names = ["Ann", "Ben", "Cy"];
    let lists = [0, 1, 2, 3].map(|count| Phrase::list(&names[..count]));
    assert_eq!(lists, ["", "Ann", "Ann and Ben", "Ann, Ben and Cy"]);
    assert_eq!(language("ur").say(&lists[3]), "Ann، Ben اور Cy");
    let points = [-1, 0, 1, 2].map(|points| language("es").say(phrase!("place-points", points)));
    assert_eq!(points, ["-1 punto", "0 puntos", "1 punto", "2 puntos"]);
    let sentence = Phrase::sentence(phrase!("saved-no-winner"));
    assert_eq!(language("es").say(&sentence), "Sin ganador.");
    assert_eq!(language("hi").say(Phrase::sentence(sentence)), "कोई विजेता नहीं।");
}

#[test]
fn only_the_page_gets_direction_marks_and_only_where_directions_meet() {
    let wins = |name: &str| phrase!("story-wins", name);
    let page = |tag, name| serialize_in(language(tag), &wins(name)).unwrap();
    assert_eq!(page("en", "Ann"), "\"Ann wins!\"");
    assert_eq!(page("en", "علی"), "\"\u{2068}علی\u{2069} wins!\"");
    assert_eq!(page("ur", "Ann"), "\"\u{2068}Ann\u{2069} کی جیت!\"");
    assert_eq!(language("ur").say(wins("Ann")), "Ann کی جیت!");
    assert_eq!(json!(wins("علی")), "علی wins!");
}

#[test]
fn a_game_under_any_rules_is_told_with_no_english_in_another_script() {
    let names = ["一", "二", "三", "四", "五", "六"].map(str::to_owned);
    let mut random = Seeded::new(8, 0);
    for _ in 0..8 {
        let start = any_table(&mut random);
        let RulesView { title, about, lines: mut told, .. } = RulesView::new(start.rules());
        told.extend([title, about, story::opening(&start, &names[..start.seats()])]);
        let any = |state: &State, entropy| bot::choose(Level::Random, state, entropy);
        for step in play_out(start, &mut random, any).into_iter().take(300) {
            let Prompt { text, offers, stuck, .. } = Prompt::new(0, &step.before, &names);
            told.extend([text, story::moment(&step, &names)]);
            told.extend(offers.into_iter().map(|offer| offer.text));
            told.extend(stuck.into_iter().map(|token| token.why));
        }
        for reader in [language("hi"), language("ur"), Language::PSEUDO] {
            for said in told.iter().map(|phrase| reader.say(phrase)) {
                assert!(!said.contains(|c: char| c.is_ascii_alphabetic()), "{said}");
            }
        }
    }
}
