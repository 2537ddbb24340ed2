//! `select`: the puzzles that are wanted, as they were written.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use parking_lot::Mutex;

use super::anthology::{Anthology, Entry, Heading, Spacing};
use super::files::Files;
use super::grading::{self, Unrated};
use super::input::Input;
use super::options::{SearchOptions, difficulties, techniques};
use super::output::{Output, Report, Status};
use crate::grid::Grid;
use crate::ide::{Outcome, verdict_diagnostic};
use crate::likeness::{Essence, Specimen};
use crate::logic::{Difficulty, Rating, RatingRange, Techniques};
use crate::syntax::{Excerpt, Layout, Sheet};

const PRINTED_AFRESH: &str = "puzzles that cannot be cut from the text around them are printed as grids";
const LEFTOVERS: &str =
    "text that is part of no single puzzle, such as JSON around them or a list of solutions, is left out";

#[derive(Args)]
pub(super) struct Select {
    #[command(flatten)]
    wishes: Wishes,
    #[command(flatten)]
    files: Files,
}

#[derive(Args)]
struct Wishes {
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

/// A puzzle that has passed the filters.
struct Candidate {
    entry: Entry,
    /// What it is sorted by, if that is known.
    key: Option<u16>,
    essence: Option<Essence>,
    /// What to say if it is chosen.
    report: Report,
}

/// What depends on the puzzles before.
#[derive(Default)]
struct Progress {
    /// Of the table that is being read.
    heading: Option<Heading>,
    seen: HashSet<Essence>,
    was_last_chosen: bool,
    count: usize,
    anthology: Anthology,
    /// Those that wait to be sorted.
    held: Vec<(Option<u16>, Entry)>,
}

impl Select {
    pub fn run(self) -> Status {
        let (wishes, progress) = (Arc::new(self.wishes), Arc::new(Mutex::new(Progress::default())));
        let shared = (wishes.clone(), progress.clone());
        let status = self.files.process(wishes.search, std::io::stdout(), move |input| {
            let (mut excerpt, (wishes, progress)) = (input.section.excerpt(), shared.clone());
            let (report, candidate) = wishes.consider(input, &mut excerpt);
            let (starts_text, has_puzzle) =
                (input.section.starts_text(), input.section.puzzle_lines.is_some());
            report.in_turn(move |report| {
                let progress = &mut *progress.lock();
                progress.close(excerpt, starts_text, report);
                if !wishes.reorders() && wishes.most.is_some_and(|most| progress.count == most.get()) {
                    // What is wrong with a puzzle beyond the last is of no concern.
                    *report = Report {
                        result: std::mem::take(&mut report.result),
                        is_last: true,
                        ..Report::default()
                    };
                } else if has_puzzle {
                    progress.was_last_chosen = candidate.is_some_and(|it| progress.take(&wishes, it, report));
                }
            })
        });
        let Progress { held, anthology, .. } = std::mem::take(&mut *progress.lock());
        status.max(wishes.write_in_order(held, anthology))
    }
}

impl Wishes {
    fn reorders(&self) -> bool {
        self.sort.is_some() || self.reverse
    }

    fn filters(&self) -> bool {
        !self.difficulty.is_empty() || self.rating.is_some() || self.technique.is_some()
    }

    /// Without a filter, even a puzzle that cannot be read is kept, so that nothing is lost.
    fn consider(&self, input: &Input, excerpt: &mut Excerpt) -> (Report, Option<Candidate>) {
        let (section, mut report) = (&input.section, Report { result: String::new(), ..input.unsolved() });
        let puzzle = section.sound_puzzle();
        let graded = puzzle.filter(|_| self.filters() || self.sort == Some(SortKey::Rating)).map(|puzzle| {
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
        let entry = passes.unwrap_or(!self.filters()).then(|| entry(input, excerpt)).flatten();
        let essence =
            || puzzle.filter(|_| self.distinct).map(|puzzle| Specimen::of(puzzle.givens()).essence());
        (report, entry.map(|(entry, report)| Candidate { entry, key, essence: essence(), report }))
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

    /// Those without a key come last, either way.
    fn write_in_order(&self, mut held: Vec<(Option<u16>, Entry)>, mut anthology: Anthology) -> Status {
        match (self.sort, self.reverse) {
            (None, _) => held.reverse(),
            (Some(_), false) => held.sort_by_key(|&(key, _)| key.unwrap_or(u16::MAX)),
            (Some(_), true) => held.sort_by_key(|&(key, _)| Reverse(key)),
        }
        let mut output = Output::new(std::io::stdout());
        let mut entries = held.into_iter().take(self.most.map_or(usize::MAX, usize::from));
        let written = entries.try_for_each(|(_, entry)| {
            output.write(Report { result: anthology.add(entry), ..Report::default() })
        });
        output.finish(written)
    }
}

/// With what to say if it is chosen.
fn entry(input: &Input, excerpt: &mut Excerpt) -> Option<(Entry, Report)> {
    let (section, grid) = (&input.section, input.section.split_at_grid().1);
    let has_gap = (!section.starts_text()).then_some(excerpt.has_gap);
    let Some(text) = excerpt.puzzle.take() else {
        let mut report = input.printed(Layout::Grid, Sheet::of(section.readable_puzzle()?));
        report.notes.push(PRINTED_AFRESH);
        let spacing = Spacing { has_gap: Some(true), has_rows: true, has_lead: false, has_closing: false };
        return Some((Entry { text: std::mem::take(&mut report.result), heading: None, spacing }, report));
    };
    let has_lead = !text.starts_with(&grid[0].body()[grid[0].start()..]);
    let spacing = Spacing { has_gap, has_rows: grid.len() > 1, has_lead, has_closing: false };
    Some((Entry { text, heading: None, spacing }, Report::default()))
}

impl Progress {
    /// Ends the last puzzle, and notes what the text above the next says.
    fn close(&mut self, excerpt: Excerpt, starts_text: bool, report: &mut Report) {
        report.notes.extend(excerpt.has_leftovers.then_some(LEFTOVERS));
        self.heading = excerpt.heading.map(Arc::new).or(self.heading.take().filter(|_| !starts_text));
        if !self.was_last_chosen || excerpt.closing.is_empty() {
            return;
        }
        match self.held.last_mut() {
            Some((_, last)) => {
                last.text += &excerpt.closing;
                last.spacing.has_closing = true;
            }
            None => {
                self.anthology.close();
                report.result += &excerpt.closing;
            }
        }
    }

    /// Whether it is chosen, which a copy is not.
    fn take(&mut self, wishes: &Wishes, candidate: Candidate, report: &mut Report) -> bool {
        if candidate.essence.is_some_and(|essence| !self.seen.insert(essence)) {
            return false;
        }
        let mut entry = Entry {
            heading: self.heading.clone().filter(|_| !candidate.entry.spacing.has_rows),
            ..candidate.entry
        };
        report.messages += &candidate.report.messages;
        report.notes.extend(candidate.report.notes);
        self.count += 1;
        if wishes.reorders() {
            entry.text.shrink_to_fit();
            self.held.push((candidate.key, entry));
        } else {
            report.result += &self.anthology.add(entry);
        }
        true
    }
}
