//! Lessons in words: a game's mistakes one by one, and practice.

use super::answer::{self, Answer, typed};
use super::console::{Console, Flow};
use super::{Plain, describe};
use crate::node;
use crate::ui::{self, course::Course};
use crate::view::{Comparison, Lesson};

fn tell_position(console: &Console, course: &Course, lesson: &Lesson) -> Flow {
    console.say(format!("\n{}", say!("term-full-stop", words = course.progress())))?;
    console.say(format!(
        "{} {}",
        say!("term-full-stop", words = lesson.title),
        ui::language::say(&lesson.caption)
    ))?;
    console.say(describe::position(&lesson.picture, &lesson.seats))
}

fn tell_comparison(console: &Console, comparison: &Comparison) -> Flow {
    let Comparison { verdict, played, better, why, .. } = comparison;
    console.say_all([Some(verdict), Some(played), better.as_ref(), Some(why)].into_iter().flatten())
}

fn is_done(line: &str) -> bool {
    answer::is_exit(line) || answer::is(line, &typed!("plain-typed-done"))
}

/// Each mistake in turn, for as long as the player asks for the next.
pub fn mistakes(console: &mut Console, lessons: Vec<Lesson>) -> Flow {
    let mut course = Course::new(lessons);
    while let Some((lesson, comparison)) = course.lesson().zip(course.comparison()) {
        console.say(say!("plain-coach-next"))?;
        if console.next_line()?.is_none_or(|line| is_done(&line)) {
            break;
        }
        tell_position(console, &course, lesson)?;
        tell_comparison(console, comparison)?;
        course.next();
    }
    Ok(())
}

impl Plain {
    pub(super) fn practise(&mut self) -> Flow {
        self.console.say(say!("term-course-loading"))?;
        let mut course = Course::new(node::practice_round(&self.config, ui::now())?);
        while let Some(lesson) = course.lesson().cloned() {
            tell_position(&self.console, &course, &lesson)?;
            self.console.say_all(describe::moves(
                &lesson.prompt,
                &lesson.picture,
                &lesson.seats,
            ))?;
            let is_right = loop {
                self.console.say(describe::question(&lesson.prompt))?;
                let line = self.console.next_line()?;
                let Some(line) = line.filter(|line| !is_done(line)) else { return Ok(()) };
                if let Answer::Choose(choice) = Answer::parse(&line)
                    && let Some(is_right) = course.answer(choice)
                {
                    self.console.accept();
                    break is_right;
                }
                self.console.refuse(say!("plain-coach-refused"))?;
            };
            if let Some(comparison) = course.comparison() {
                tell_comparison(&self.console, comparison)?;
            }
            if let Err(failure) = node::practised(&self.config, lesson.id, is_right, ui::now()) {
                self.console.say(ui::language::sentence(failure))?;
            }
            course.next();
        }
        self.console.say(course.score())
    }
}
