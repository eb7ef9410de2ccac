//! Lessons on the board, one after another: a player's mistakes, or a round of practice.

use ratatui::layout::Rect;

use super::Wait;
use crate::client::{Playback, Refusal, StoryLine, Throw};
use crate::game::Choice;
use crate::ui::course::Course;
use crate::ui::language::say;
use crate::ui::tui::draw::{self, ACCENT, BOLD, Canvas, KEY, PLAIN, WARNING};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, NodeRequest, Screen};
use crate::ui::tui::stage::{AnimationFrame, Choosing, GameDrawing};
use crate::ui::tui::table::{draw_buttons, draw_prompt};
use crate::view::{Comparison, Lesson, Prompt};

pub struct CourseScreen {
    course: Course,
    is_practice: bool,
    /// The choice whose way is drawn.
    selected: Choice,
}

impl CourseScreen {
    pub fn new(lessons: Vec<Lesson>) -> Self {
        let is_practice = lessons.iter().all(|lesson| lesson.played.is_none());
        let mut screen = Self { course: Course::new(lessons), is_practice, selected: Choice::Roll };
        screen.select_first();
        screen
    }

    /// The lesson's question, or once it is answered only the two choices that are compared.
    fn prompt(&self) -> Option<Prompt> {
        let mut prompt = self.course.lesson()?.prompt.clone();
        if let Some(&Comparison { choice, best, .. }) = self.course.comparison() {
            prompt.offers.retain(|offer| [choice, best].contains(&offer.choice));
        }
        Some(prompt)
    }

    fn choices(&self) -> Vec<Choice> {
        self.prompt().iter().flat_map(|prompt| &prompt.offers).map(|offer| offer.choice).collect()
    }

    fn select_first(&mut self) {
        let best = self.course.comparison().map(|comparison| comparison.best);
        self.selected = best.or(self.choices().first().copied()).unwrap_or(Choice::Roll);
    }

    fn answer(&mut self, choice: Choice, context: &mut AppContext) {
        let Some((id, prompt)) = self.course.lesson().map(|lesson| lesson.id).zip(self.prompt())
        else {
            return;
        };
        if let Some(is_right) = self.course.answer(choice) {
            context.request(NodeRequest::Practised { id, is_right });
            return self.select_first();
        }
        let stuck = prompt.stuck.into_iter().find(|stuck| Choice::Move(stuck.token) == choice);
        context.flash(stuck.map_or(Refusal::NotAChoice, |stuck| Refusal::Stuck {
            token: stuck.token,
            why: stuck.why,
        }));
    }

    fn go_on(&mut self, context: &mut AppContext) {
        if self.course.lesson().is_none() {
            context.back();
            return Wait::practise(context);
        }
        self.course.next();
        self.select_first();
        if self.course.lesson().is_none() && !self.is_practice {
            context.back();
        }
    }

    fn draw_comparison(&self, comparison: &Comparison, canvas: &mut Canvas, area: &mut Rect) {
        let Comparison { choice, best, is_right, verdict, played, better, why } = comparison;
        let style = |shown: &Choice| if *shown == self.selected { BOLD } else { PLAIN };
        // The reason and the better move matter most, so in a small window the verdict gives way.
        let texts = [Some(verdict), Some(played), better.as_ref(), Some(why)];
        let rows: usize =
            texts.iter().flatten().map(|text| draw::wrap(&say(text), area.width).len()).sum();
        if rows <= area.height.into() {
            canvas.prose(area, verdict, if *is_right { ACCENT } else { WARNING });
        }
        canvas.prose(area, played, style(choice));
        if let Some(better) = better {
            canvas.prose(area, better, style(best));
        }
        canvas.prose(area, why, ACCENT);
    }

    fn draw_score(&self, canvas: &mut Canvas, area: Rect, keys: &Keys) {
        let mut body = canvas.dialog(area, &say!("term-menu-practise"), 48, 6);
        canvas.prose(&mut body, self.course.score(), KEY);
        draw::take(&mut body, 1);
        let buttons = [(ScreenCommand::Confirm, say!("tui-course-more"))];
        draw_buttons(keys, canvas, &mut body, &buttons);
    }
}

impl Screen for CourseScreen {
    fn keys(&self, _: &AppContext) -> Keys {
        let choices = self.choices();
        let has_moves = matches!(choices[..], [Choice::Move(_), _, ..]);
        let keys = Keys::default();
        let keys = if self.course.lesson().is_none() {
            keys.confirm(say!("tui-course-more"))
        } else if self.course.comparison().is_some() {
            keys.confirm(say!("tui-key-next-lesson"))
                .when(has_moves, |keys| keys.up_down(say!("tui-key-other-move")))
                .when(!self.is_practice, |keys| keys.left_right(say!("tui-key-step")))
        } else if has_moves {
            let digit = |keys: Keys, (token, digit)| {
                keys.letter(digit, ScreenCommand::Pick(token), say!("tui-key-move-token"))
            };
            let keys = keys.up_down(say!("tui-key-choose")).confirm(say!("tui-key-move"));
            ('1'..='4').enumerate().fold(keys, digit).unhinted()
        } else {
            // Enter would answer for one who only meant to go on.
            keys.letter('r', ScreenCommand::Choose(Choice::Roll), say!("tui-key-roll")).letter(
                'h',
                ScreenCommand::Choose(Choice::Hold),
                say!("tui-key-hold"),
            )
        };
        keys.back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        let choices = self.choices();
        let is_asking = !choices.is_empty() && self.course.comparison().is_none();
        match command {
            ScreenCommand::Back => context.back(),
            ScreenCommand::Choose(choice) if is_asking => self.answer(choice, context),
            ScreenCommand::Pick(token) if is_asking => {
                self.answer(Choice::Move(token as u8), context)
            }
            ScreenCommand::Confirm if is_asking => self.answer(self.selected, context),
            ScreenCommand::Confirm | ScreenCommand::Right => self.go_on(context),
            ScreenCommand::Left => {
                self.course.previous();
                self.select_first();
            }
            ScreenCommand::Pick(token) | ScreenCommand::Point(token)
                if choices.contains(&Choice::Move(token as u8)) =>
            {
                self.selected = Choice::Move(token as u8);
            }
            ScreenCommand::Up | ScreenCommand::Down if !choices.is_empty() => {
                let steps = if command == ScreenCommand::Up { -1 } else { 1 };
                self.selected = draw::turn(&choices, self.selected, steps);
            }
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &AppContext) {
        let keys = self.keys(context);
        let Some((lesson, prompt)) = self.course.lesson().zip(self.prompt()) else {
            return self.draw_score(canvas, area, &keys);
        };
        let mut playback = Playback::new(lesson.picture.clone());
        playback.shown.dice = Some(Throw { seat: prompt.seat, faces: lesson.dice.clone() });
        playback.shown.story.push_back(StoryLine { seat: None, text: lesson.caption.clone() });
        let selected = if let Choice::Move(token) = self.selected { token.into() } else { 0 };
        let stage = GameDrawing {
            title: &format!("{} · {}", say(self.course.progress()), say(&lesson.title)),
            seats: &lesson.seats,
            shown: AnimationFrame::new(&playback, context.now),
            choosing: Some(Choosing { prompt: &prompt, selected }),
            chat: &[],
            timer: None,
            finale: None,
            side_game: false,
            deserted: false,
        };
        stage.draw(canvas, area, &|canvas, area| match self.course.comparison() {
            Some(comparison) => self.draw_comparison(comparison, canvas, area),
            None => draw_prompt(&keys, &prompt, selected, canvas, area),
        });
    }
}
