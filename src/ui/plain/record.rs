//! A game that has been played: its replay and its review.

use super::answer;
use super::console::{Console, Flow};
use super::{coach, describe};
use crate::base::phrase::Phrase;
use crate::ui::language::say;
use crate::ui::plain::answer::typed;
use crate::view::{Event, EventKind, Replay, Review};

const CHART_ROWS: usize = 16;
const BAR_WIDTH: f64 = 30.0;
const MARKS: [char; 6] = ['#', '.', '=', 'o', '+', 'x'];

fn line(event: &Event) -> String {
    match event.kind {
        EventKind::Roll { number, .. } => {
            say!("plain-replay-roll", number = number, story = &event.text)
        }
        _ => say(&event.text),
    }
}

fn tell_position(console: &Console, replay: &Replay, event: Option<&Event>) -> Flow {
    let picture = event.and_then(|event| event.picture.as_ref());
    console.say_all(picture.map(|picture| describe::position(picture, &replay.seats)))
}

fn tell_if_side_game(console: &Console, replay: &Replay) -> Flow {
    console.say_all(replay.side_game.then(|| phrase!("page-game-side-game")))
}

/// The whole game at once.
pub fn tell(console: &Console, replay: &Replay) -> Flow {
    console.say(say!("term-full-stop", words = &replay.rules.title))?;
    tell_if_side_game(console, replay)?;
    tell_from(console, replay, 0)
}

fn tell_from(console: &Console, replay: &Replay, first: usize) -> Flow {
    console.say_all(replay.events.iter().skip(first).map(line))?;
    let last = replay.events.last();
    tell_position(console, replay, last)?;
    if !last.is_some_and(|event| matches!(event.kind, EventKind::End { .. })) {
        console.say(say!("plain-replay-unfinished"))?;
    }
    Ok(())
}

/// A roll at a time, with what followed it.
pub fn step_through(console: &mut Console, replay: &Replay) -> Flow {
    let events = &replay.events;
    let rolls = (0..events.len()).filter(|&at| matches!(events[at].kind, EventKind::Roll { .. }));
    let starts: Vec<_> = [0].into_iter().chain(rolls).chain([events.len()]).collect();
    let last = starts.len() - 2;
    let help = say!("plain-replay-ask", last = last);
    console.say(format!("{} {help}", say!("term-full-stop", words = &replay.rules.title)))?;
    tell_if_side_game(console, replay)?;
    let mut roll = 0;
    while roll < last {
        let step = &events[starts[roll]..starts[roll + 1]];
        console.say_all(step.iter().map(line))?;
        tell_position(console, replay, step.last())?;
        let chances = replay.seats.iter().zip(replay.chances(starts[roll + 1] - 1));
        let chances = chances.map(|(seat, chance)| format!("{} {:.0}%", seat.name, 100.0 * chance));
        console.say(say!("plain-replay-chances", chances = Phrase::series(chances)))?;
        roll = loop {
            let Some(typed) = console.next_line()? else { return Ok(()) };
            let is = |words: String| answer::is(&typed, &words);
            match answer::number(&typed) {
                _ if typed.is_empty() || is(typed!("plain-typed-next")) => break roll + 1,
                _ if is(typed!("plain-typed-previous")) => break roll.saturating_sub(1),
                _ if is(typed!("plain-typed-all")) => {
                    return tell_from(console, replay, starts[roll + 1]);
                }
                _ if is(typed!("plain-typed-done")) => return Ok(()),
                _ if is(typed!("plain-typed-end")) => break last,
                Some(number) if number <= last => break number,
                _ if answer::is_exit(&typed) => return Ok(()),
                _ => console.refuse(&help)?,
            }
        };
    }
    tell_from(console, replay, starts[last])
}

pub fn review(console: &mut Console, replay: &Replay) -> Flow {
    console.say(say!("plain-review-title", title = replay.rules.title))?;
    tell_if_side_game(console, replay)?;
    let review = replay.review();
    console.say_all(&review.summary)?;
    for player in &review.players {
        console.say(format!("\n{}", player.name))?;
        console.say(format!(
            "  {}",
            say!("plain-review-faces", faces = describe::faces(&player.dice))
        ))?;
        console.say_all(player.lines.iter().map(|line| format!("  {}", say(line))))?;
        console
            .say_all(player.mistakes.iter().map(|mistake| format!("  - {}", say(&mistake.text))))?;
    }
    console.say_all(chart(&review))?;
    if !console.is_conversation() {
        return Ok(());
    }
    let mut lessons = review.lessons(&replay.seats);
    lessons.retain(|lesson| replay.seats[lesson.prompt.seat].bot.is_none());
    coach::mistakes(console, lessons)
}

/// Each row gives the numbers first, so that a listener can skip its bar.
fn chart(review: &Review) -> Vec<String> {
    let Some(last) = review.chart.len().checked_sub(1) else { return Vec::new() };
    let names = review.players.iter().map(|player| &player.name);
    let key: Vec<_> =
        names.clone().zip(MARKS).map(|(name, mark)| format!("{name} {mark}")).collect();
    let row = |roll: usize| {
        let mut numbers = Vec::new();
        let mut bar = String::new();
        let mut sum = 0.0;
        for ((name, mark), chance) in names.clone().zip(MARKS).zip(&review.chart[roll]) {
            numbers.push(format!("{name} {:3.0}%", chance * 100.0));
            sum += chance / review.chart[roll].iter().sum::<f64>().round().max(1.0);
            let more = ((sum * BAR_WIDTH).round() as usize).saturating_sub(bar.len());
            bar.extend(std::iter::repeat_n(mark, more));
        }
        let chances = Phrase::series(&numbers);
        format!(
            "  {}  {bar}",
            say!("plain-review-chart-row", roll = format!("{roll:4}"), chances = chances)
        )
    };
    let mut rolls: Vec<_> = (0..CHART_ROWS).map(|row| row * last / (CHART_ROWS - 1)).collect();
    rolls.dedup();
    let title = format!("\n{}", say!("plain-review-chart", key = key.join("  ")));
    [title].into_iter().chain(rolls.into_iter().map(row)).collect()
}
