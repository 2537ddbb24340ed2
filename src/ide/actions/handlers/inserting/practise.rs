//! Inserts a new puzzle that is solved as far as the step that needs a technique.

use generator::{Lesson, Practice};
use syntax::{Layout, Sheet};

use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct Practise {
    /// Its place among all the lessons.
    lesson: usize,
}

impl Handler for Practise {
    const KIND: &str = kind!("generate.practice");
    const PROGRESS: &str = "Making a puzzle";
    const INSERTS: bool = true;
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let action = |(index, lesson): (usize, &Lesson)| {
            let variant = lesson.drawn_variant.map(|it| format!(" ({})", it.name())).unwrap_or_default();
            let action =
                Self { lesson: index }.titled(format!("Practise: {}{variant}", lesson.technique.title()));
            action
                .under(Subject::Lessons, "Practise a technique")
                .slow()
                .on_request_if(true)
                .part(lesson.technique.name())
        };
        // The first hint has to be the technique, and the user may have turned some off.
        let is_hinted = |(_, lesson): &(usize, &Lesson)| listing.techniques().contains(lesson.technique);
        Some(Lesson::all().iter().enumerate().filter(is_hinted).map(action).collect())
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let lesson = Lesson::all().get(self.lesson).ok_or(Refusal::Inapplicable)?;
        let request = lesson.request(context.preferences.symmetry);
        let practice = context.made_on_request(&request, budget, Practice::generate)?;
        let sheet = Sheet { grid: &practice.grid, lock: Some(&practice.givens), marks: practice.marks() };
        let text =
            format!("# title: Practice: {}\n{}", lesson.technique.title(), Layout::Grid.print_sheet(sheet));
        Ok(context.insert(practice.grid.clone(), &text))
    }
}
