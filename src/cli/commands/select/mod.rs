//! `select`: the puzzles that are wanted, as they were written.

mod selection;
mod writer;

use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use ide::{Outcome, verdict_diagnostic};
use logic::{Difficulty, Rating, RatingRange, Techniques};
use model::Grid;
use parking_lot::Mutex;
use syntax::Excerpt;

use self::selection::{Match, Selection, SortOrder};
use self::writer::PuzzleText;
use super::grading::{self, Unrated};
use crate::input::Input;
use crate::input::files::Files;
use crate::options::{SearchOptions, difficulties, techniques};
use crate::output::{Report, Status};

#[derive(Args)]
pub(crate) struct Select {
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    files: Files,
}

#[derive(Args)]
struct Filters {
    /// Keep those of this difficulty, or of any in a list such as easy,medium
    #[arg(long, value_name = "D", value_parser = difficulties(), value_delimiter = ',')]
    difficulty: Vec<Difficulty>,
    /// Keep those rated in this range, with both ends included
    #[arg(long, value_name = "A..B")]
    rating: Option<RatingRange>,
    /// Keep those that use this technique or family
    #[arg(long, value_name = "T", value_parser = techniques(), hide_possible_values = true)]
    technique: Option<Techniques>,
    /// Keep the first of those that are the same but for symmetry
    #[arg(long)]
    distinct: bool,
    /// Put them in rising order
    #[arg(long, value_name = "KEY")]
    sort: Option<SortKey>,
    /// Put them in falling order, or without --sort, last first
    #[arg(long)]
    reverse: bool,
    /// Print no more than so many
    #[arg(short = 'n', value_name = "N")]
    most: Option<NonZeroUsize>,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum SortKey {
    Rating,
    Clues,
}

impl Select {
    pub fn run(self) -> Status {
        let Self { filters, files } = self;
        let order = match (filters.sort, filters.reverse) {
            (None, false) => None,
            (None, true) => Some(SortOrder::LastFirst),
            (Some(_), false) => Some(SortOrder::Rising),
            (Some(_), true) => Some(SortOrder::Falling),
        };
        let selection = Arc::new(Mutex::new(Selection::new(order, filters.most)));
        let shared = selection.clone();
        let status = files.process(filters.search, std::io::stdout(), move |input| {
            let (mut excerpt, selection) = (input.section.excerpt(), shared.clone());
            let (report, candidate) = filters.consider(input, &mut excerpt);
            report.in_turn(move |report| selection.lock().consider(excerpt, candidate, report))
        });
        status.max(selection.lock().write_in_order())
    }
}

impl Filters {
    fn has_filters(&self) -> bool {
        !self.difficulty.is_empty() || self.rating.is_some() || self.technique.is_some()
    }

    /// Without a filter, even a puzzle that cannot be read is kept, so that nothing is lost.
    fn consider(&self, input: &Input, excerpt: &mut Excerpt) -> (Report, Option<Match>) {
        let (section, mut report) = (&input.section, Report { result: String::new(), ..input.unsolved() });
        let puzzle = section.sound_puzzle();
        let graded =
            puzzle.filter(|_| self.has_filters() || self.sort == Some(SortKey::Rating)).map(|puzzle| {
                self.grade(puzzle.givens()).inspect_err(|&unrated| {
                    let place = input.place(puzzle.first_row());
                    let outcome =
                        if unrated == Unrated::Several { Outcome::Several } else { Outcome::Unsolvable };
                    report.status = unrated.status();
                    report.messages += &match verdict_diagnostic(puzzle, outcome) {
                        Some(diagnostic) if unrated != Unrated::OutOfTime => input.brief(&diagnostic),
                        _ => format!("error: {place}: there is no rating within the time; raise --timeout\n"),
                    };
                })
            });
        let (rating, passes) = graded.and_then(Result::ok).unzip();
        let key = match self.sort {
            Some(SortKey::Clues) => {
                section.readable_puzzle().map(|puzzle| puzzle.givens().clue_count() as u16)
            }
            _ => rating.map(|rating| (rating.value() * 10.0).round() as u16),
        };
        let text = passes
            .unwrap_or(!self.has_filters() && !section.is_binary())
            .then(|| PuzzleText::of(input, excerpt))
            .flatten();
        let canonical_hash =
            || puzzle.filter(|_| self.distinct).map(|puzzle| puzzle.comparison_key().canonical_hash());
        (report, text.map(|(text, report)| Match { text, key, canonical_hash: canonical_hash(), report }))
    }

    /// The rating, and whether the puzzle passes the filters.
    fn grade(&self, givens: &Grid) -> Result<(Rating, bool), Unrated> {
        let budget = self.search.budget();
        let rating = grading::rating(givens, &budget)?;
        let is_in_range = (self.difficulty.is_empty() || self.difficulty.contains(&rating.difficulty()))
            && self.rating.is_none_or(|range| range.contains(rating));
        let Some(wanted) = self.technique.filter(|_| is_in_range) else { return Ok((rating, is_in_range)) };
        Ok((
            rating,
            grading::techniques(givens, rating, &budget)?.into_iter().any(|used| wanted.contains(used)),
        ))
    }
}
