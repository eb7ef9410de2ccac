use super::deck::ROUND;
use super::*;
use crate::bot::{self, Level};
use crate::game::Seeded;
use crate::game::tests::{play_out, rules};
use crate::view::{Replay, Scene, ScenePlayer};

const NOW: u64 = 1_800_000_000;
const DAY: u64 = 24 * 3600;

/// Ann chooses at random, and the others as `normal` does.
fn replay(words: &str, seats: usize) -> Replay {
    let moments =
        play_out(State::new(rules(words), seats), &mut Seeded::new(4, 0), |state, entropy| {
            bot::choose(
                if state.turn() == 0 { Level::Random } else { Level::Normal },
                state,
                entropy,
            )
        });
    let player = |name: &&str| ScenePlayer { name: (*name).to_owned(), bot: None, local: None };
    let players = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo"][..seats].iter().map(player).collect();
    Replay::new(Scene::new(String::new(), Default::default(), rules(words), players), moments, None)
}

/// As another day's run finds it.
fn reopened(deck: &Deck) -> Deck {
    serde_json::from_str(&serde_json::to_string(deck).unwrap()).unwrap()
}

#[test]
fn every_mistake_of_a_review_is_a_lesson_with_its_board_and_the_better_move() {
    let replay = replay("ludo", 2);
    let review = replay.review();
    let lessons = review.lessons(&replay.seats);
    let anns: Vec<_> = lessons.iter().filter(|lesson| lesson.prompt.seat == 0).collect();
    assert!(anns.len() > review.players[0].mistakes.len());
    for (lesson, mistake) in anns.iter().zip(&review.players[0].mistakes) {
        let [comparison] = &lesson.comparisons[..] else { panic!("{lesson:?}") };
        assert_eq!(
            (lesson.id, comparison.choice, comparison.best),
            (mistake.roll, mistake.played, mistake.better)
        );
        assert!(!comparison.is_right && comparison.better.is_some());
        let is_its_roll = |event: &crate::view::Event| matches!(event.kind, crate::view::EventKind::Roll { number, .. } if number == mistake.roll);
        let at = replay.events.iter().position(is_its_roll).unwrap();
        assert_eq!(replay.events[at].picture.as_ref(), Some(&lesson.picture));
        // The replay's chances agree with the review's, before the move and after it.
        let fall = replay.chances(at)[0] - replay.chances(at + 1)[0];
        assert!((fall - mistake.cost).abs() < 0.01, "{fall} {mistake:?}");
    }
}

#[test]
fn with_no_games_a_round_has_telling_positions_of_both_games() {
    let round = Deck::default().deal(NOW, None);
    assert_eq!(round.len(), ROUND);
    for lesson in &round {
        let right = lesson.comparisons.iter().filter(|comparison| comparison.is_right).count();
        assert!(0 < right && right < lesson.comparisons.len(), "{lesson:?}");
    }
    let in_a_line = round.iter().filter(|lesson| lesson.picture.board.fits_in_a_line()).count();
    assert!(0 < in_a_line && in_a_line < ROUND / 2);
}

#[test]
fn own_mistakes_come_first_and_go_with_their_game() {
    for (words, seats) in [("ludo quick", 2), ("hog pig", crate::base::limits::MAX_SEATS)] {
        let mut deck = Deck::default();
        deck.learn("game", Some(&replay(words, seats)), &["Ann"]);
        let first = reopened(&deck).deal(NOW, None).remove(0);
        assert!(first.caption.to_string().starts_with("From one of your games"), "{words}");
        assert_eq!((first.prompt.seat, first.seats.len()), (0, seats));
        deck.keep_games(&|_| false);
        assert!(!serde_json::to_string(&deck).unwrap().contains("Ann"));
    }
}

#[test]
fn a_missed_position_comes_back_on_later_days_and_a_right_one_does_not() {
    let mut deck = Deck::default();
    deck.learn("game", Some(&replay("hog pig goal=200", 2)), &["Ann"]);
    let round = deck.deal(NOW, None);
    let [known, missed] = [round[0].id, round[1].id];
    deck.mark(known, true, NOW);
    deck.mark(missed, false, NOW);
    let mut is_set_on = |day: u64| {
        deck = reopened(&deck);
        let round = deck.deal(NOW + day * DAY, None);
        assert!(round.iter().all(|lesson| lesson.id != known));
        let is_set = round[0].id == missed;
        if is_set {
            deck.mark(missed, true, NOW + day * DAY);
        }
        is_set
    };
    assert_eq!([0, 0, 1, 2, 4, 30].map(&mut is_set_on), [true, false, true, false, true, false]);
}
