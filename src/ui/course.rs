//! A run of lessons, one after another: the mistakes of a review, or a round of practice.

use crate::base::phrase::Phrase;
use crate::game::Choice;
use crate::view::{Comparison, Lesson};

pub struct Course {
    /// A lesson that is answered wrongly is added again.
    lessons: Vec<Lesson>,
    /// How many there were at first.
    set: usize,
    at: usize,
    answer: Option<Choice>,
    /// Those that were right the first time.
    right: usize,
}

impl Course {
    pub fn new(lessons: Vec<Lesson>) -> Self {
        Self { set: lessons.len(), lessons, at: 0, answer: None, right: 0 }
    }

    /// There is none after the last.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lessons.get(self.at)
    }

    /// There is none while the lesson waits for an answer.
    pub fn comparison(&self) -> Option<&Comparison> {
        let lesson = self.lesson()?;
        let choice = lesson.played.or(self.answer)?;
        lesson.comparisons.iter().find(|comparison| comparison.choice == choice)
    }

    /// Returns whether the answer was right, if it was one that the lesson waited for.
    pub fn answer(&mut self, choice: Choice) -> Option<bool> {
        let lesson = self.lesson().filter(|_| self.comparison().is_none())?;
        let is_right = lesson.comparisons.iter().find(|one| one.choice == choice)?.is_right;
        if !is_right {
            self.lessons.push(lesson.clone());
        }
        self.right += usize::from(is_right && self.at < self.set);
        self.answer = Some(choice);
        Some(is_right)
    }

    pub fn next(&mut self) {
        self.at = self.lessons.len().min(self.at + 1);
        self.answer = None;
    }

    pub fn previous(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    /// "Mistake 2 of 7", "Position 2 of 8".
    pub fn progress(&self) -> Phrase {
        let number = self.at + 1;
        match self.lesson().and_then(|lesson| lesson.played) {
            Some(_) => phrase!("page-course-mistake", number, all = self.set),
            None if self.at < self.set => phrase!("page-course-position", number, all = self.set),
            None => phrase!("term-course-again"),
        }
    }

    /// How a round of practice went.
    pub fn score(&self) -> Phrase {
        let score = phrase!("page-course-score", right = self.right, all = self.set);
        let missed = (self.right < self.set).then(|| phrase!("page-course-missed"));
        Phrase::paragraph([score].into_iter().chain(missed))
    }
}
