use super::*;
use crate::base::text::Name;
use crate::game::Seat;

/// A winner's name ends in `!`, and a normal bot's is `bot`. Winners have all the luck, and the
/// others are placed in the order of their seats. A name that ends in `?` left the game unfinished
/// while behind, and one in `+` while ahead.
fn card(game: Game, names: &str, teams: bool) -> Scorecard {
    let score = |(seat, name): (Seat, &str)| {
        let won = name.ends_with('!');
        let place = Some(if won { 1 } else { 2.max(seat as u8 + 1) });
        let luck = Chance::new(if won { 0.5 } else { -0.5 });
        Score {
            name: Name::lossy(name.trim_end_matches(['!', '?', '+'])),
            bot: name.starts_with("bot").then_some(Level::Normal),
            side: if teams { seat % 2 } else { seat },
            fate: if name.ends_with(['?', '+']) {
                Fate::Unfinished { behind: name.ends_with('?') }
            } else {
                Fate::Decided(Finish { won, place, luck, mistakes: Chance::new(0.25) })
            },
        }
    };
    let ending = if names.contains('!') { Ending::Counts } else { Ending::Unfinished };
    Scorecard { game, ending, rolls: 9, players: names.split(' ').enumerate().map(score).collect() }
}

fn standings(cards: &[Scorecard], mine: &[bool]) -> Standings {
    let entry = |(date, card)| KnownGame { date, card, mine: mine.to_vec() };
    Standings::new(&(1..).zip(cards).map(entry).collect::<Vec<_>>(), LeftOut::default())
}

fn players(cards: &[Scorecard]) -> Vec<PlayerResults> {
    standings(cards, &[]).players
}

fn scores(player: &PlayerResults) -> Vec<String> {
    let score =
        |Rival { name, played, won, lost, .. }: &Rival| format!("{name} {played} {won} {lost}");
    player.rivals.iter().map(score).collect()
}

#[test]
fn wins_and_streaks_follow_a_name_in_any_spelling_and_each_game_has_its_own() {
    let ludo = ["zoë! Ben", "Ben ZOE\u{308}!", "Zoë Ben!", "Zoë! Ben bot"];
    let mut cards = ludo.map(|names| card(Game::Ludo, names, false)).to_vec();
    cards.insert(1, card(Game::Hog, "Zoë Ben!", false));
    let players = players(&cards);
    let rows =
        players.iter().map(|PlayerResults { game, name, overall, streak, best_streak, .. }| {
            (*game, name.as_str(), overall.played, overall.won, *streak, *best_streak)
        });
    let expected = [
        (Game::Ludo, "Zoë", 4, 3, 1, 2),
        (Game::Ludo, "Ben", 4, 1, 0, 1),
        (Game::Hog, "Ben", 1, 1, 1, 1),
        (Game::Hog, "Zoë", 1, 0, 0, 0),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!((players[0].overall.luck, players[0].overall.mistakes), (0.25, 0.25));
}

#[test]
fn of_two_with_one_name_the_one_on_this_computer_keeps_it() {
    let cards = [card(Game::Hog, "Sam! Sam", false)];
    for (mine, winner) in [([true, false], "Sam"), ([false, true], "Sam (2)")] {
        let standings = standings(&cards, &mine);
        let first = &standings.players[0];
        assert_eq!((first.name.as_str(), first.mine), (winner, mine[0]));
        assert!(standings.has_namesakes);
    }
}

#[test]
fn places_are_counted_and_an_unfinished_game_breaks_no_streak() {
    let games = ["Ann! Ben Cy", "Ann+ Ben? Di?", "Ann! Cy Ben", "Ann? Ben+"];
    let standings = standings(&games.map(|names| card(Game::Ludo, names, false)), &[]);
    let rows = standings.players.iter().map(|player| {
        let PlayerResults { name, places, unfinished, unfinished_behind, streak, .. } = player;
        format!("{name} {places:?} {unfinished} {unfinished_behind} {streak}")
    });
    let expected = ["Ann [2] 2 1 2", "Ben [0, 1, 1] 2 1 0", "Cy [0, 1, 1] 0 0 0", "Di [] 1 1 0"];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!((standings.games, standings.players[3].overall.luck), (2, 0.0));
}

#[test]
fn a_partner_is_no_rival_and_the_bots_of_a_level_are_one() {
    let players = players(&[
        card(Game::Ludo, "Ann bot! Ben bot!", true),
        card(Game::Ludo, "Ann! Ben bot! bot", true),
        card(Game::Ludo, "Ann Ben! bot bot", false),
    ]);
    assert_eq!(scores(&players[0]), ["normal bots 3 1 1", "Ben 2 1 1"]);
    assert_eq!(scores(&players[1]), ["normal bots 3 1 2", "Ann 2 1 1"]);
}

#[test]
fn the_periods_hold_every_game_once_and_in_order() {
    for count in 1..30 {
        let names = |number| if number < count / 2 { "Ann bot!" } else { "Ann! bot" };
        let cards: Vec<_> =
            (0..count).map(|number| card(Game::Hog, names(number), false)).collect();
        let periods = &players(&cards)[0].periods;
        assert_eq!(periods.len(), count.min(PERIODS));
        assert_eq!(periods.iter().map(|period| period.played as usize).sum::<usize>(), count);
        assert!(periods.is_sorted_by(|old, new| old.luck <= new.luck && old.until < new.until));
    }
}

#[test]
fn a_cached_name_that_is_unsafe_to_print_is_not_read() {
    let json = serde_json::to_string(&card(Game::Hog, "Ann! Ben", false)).unwrap();
    assert!(serde_json::from_str::<Scorecard>(&json).is_ok());
    assert!(serde_json::from_str::<Scorecard>(&json.replace("Ben", r"\u001b")).is_err());
}
