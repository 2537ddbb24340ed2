//! `print`: puzzles on paper.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use parking_lot::Mutex;

use super::files::Files;
use super::input::Input;
use super::options::SearchOptions;
use super::output::{Report, Status, tell};
use super::overlap::refuse_overlap;
use super::replace::replace;
use super::visible::{name_of, visible};
use crate::drawing::{self, Booklet, Drawing, MOST_PAGES_IN_A_PNG, Printable};
use crate::grid::Grid;
use crate::ide::{Outcome, verdict_diagnostic};
use crate::logic;
use crate::solver::{self, Verdict};
use crate::syntax::Sheet;

#[derive(Args)]
pub(super) struct Print {
    /// The file to write, ending in .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = with_medium)]
    output: (PathBuf, Medium),
    /// A title for the whole booklet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of a page
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// How many puzzles go on a page
    #[arg(long, value_name = "N", default_value = "1", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<usize>()))]
    per_page: usize,
    #[command(flatten)]
    options: PrintOptions,
    #[command(flatten)]
    files: Files,
}

#[derive(Args, Clone, Copy)]
struct PrintOptions {
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// Print only the givens, which is the default
    #[arg(long, overrides_with = "entries")]
    givens: bool,
    /// Print the player's entries and pencil marks too
    #[arg(long)]
    entries: bool,
    /// Leave out the difficulties
    #[arg(long)]
    no_grades: bool,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    Letter,
    Legal,
}

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Pdf,
    Svg,
    Png,
}

fn with_medium(name: &str) -> Result<(PathBuf, Medium), &'static str> {
    let endings = [(".pdf", Medium::Pdf), (".svg", Medium::Svg), (".png", Medium::Png)];
    let known = endings.into_iter().find(|(ending, _)| name.to_ascii_lowercase().ends_with(ending));
    known.map(|(_, medium)| (name.into(), medium)).ok_or("the name must end in .pdf, .svg or .png")
}

impl Print {
    pub fn run(self) -> Status {
        let (path, medium) = self.output;
        if let Err(status) = refuse_overlap(&self.files.paths, Some(&path)) {
            return status;
        }
        let (options, collected) = (self.options, Arc::new(Mutex::new(Vec::new())));
        let collecting = collected.clone();
        let status = self.files.process(options.search, std::io::sink(), move |input| {
            let ((report, puzzle), collected) = (options.printable(input), collecting.clone());
            report.in_turn(move |_| collected.lock().extend(puzzle))
        });
        let (mut puzzles, name) = (collected.lock(), name_of(&path));
        if status != Status::Success {
            tell(&format!("error: {name} was not written\n"));
            return status;
        }
        number(&mut puzzles);
        let title = self.title.map(|title| visible(&title.split_whitespace().collect::<Vec<_>>().join(" ")));
        let title = title.as_deref().filter(|title| !title.is_empty());
        let mut words =
            puzzles.iter().flat_map(|it| it.drawing.legend.iter().chain([&it.title]).chain(&it.author));
        if medium != Medium::Svg
            && !(words.all(|text| drawing::can_print(text)) && title.is_none_or(drawing::can_print))
        {
            tell(
                "note: the font lacks some characters of the titles or rules, which are shown as '?'; an SVG has them all\n",
            );
        }
        let paper = match self.paper {
            _ if medium != Medium::Pdf && puzzles.len() == 1 && self.per_page == 1 => None,
            Paper::A4 => Some([595.28, 841.89]),
            Paper::Letter => Some([612.0, 792.0]),
            Paper::Legal => Some([612.0, 1008.0]),
        };
        let pages = Booklet { title, paper, per_page: self.per_page }.pages(&puzzles);
        let bytes = match medium {
            Medium::Pdf => Ok(drawing::to_pdf(&pages, title)),
            Medium::Svg => Ok(drawing::to_svg(&pages).into_bytes()),
            Medium::Png => drawing::to_png(&pages).ok_or_else(|| {
                let count = pages.len();
                std::io::Error::other(format!("a PNG holds at most {MOST_PAGES_IN_A_PNG} pages, and these are {count}; write a PDF, or raise --per-page"))
            }),
        };
        match bytes.and_then(|bytes| replace(&path, |file| file.write_all(&bytes))) {
            Ok(()) => Status::Success,
            Err(error) => {
                tell(&format!("error: cannot write {name}: {}\n", visible(&error.to_string())));
                Status::Unusable
            }
        }
    }
}

/// Numbers lead from puzzles to their solutions. A title with a number of its own does that, unless it is shared.
fn number(puzzles: &mut [Printable]) {
    let mut uses = HashMap::<String, usize>::new();
    puzzles.iter().for_each(|puzzle| *uses.entry(puzzle.title.clone()).or_default() += 1);
    for (number, Printable { title, .. }) in (1..).zip(puzzles) {
        if title.is_empty() {
            *title = format!("Puzzle {number}");
        } else if uses[title] > 1 || !has_number(title) {
            *title = format!("{number}. {title}");
        }
    }
}

/// A year, a date, a rating or a size is none.
fn has_number(title: &str) -> bool {
    title.split([' ', ',', ';', '#', '№']).any(|word| {
        let word = word.trim_matches(['.', ':', '(', ')', '[', ']']).to_lowercase();
        let digits = word.strip_prefix("no.").or(word.strip_prefix("nr.")).unwrap_or(&word);
        digits.bytes().all(|byte| byte.is_ascii_digit())
            && digits.parse::<u64>().is_ok_and(|number| !(1900..2100).contains(&number))
    })
}

impl PrintOptions {
    /// Any grid can be printed, but a booklet that lacks a solution it was asked for is not complete.
    fn printable(self, input: &Input) -> (Report, Option<Printable>) {
        let Some(puzzle) = input.section.sound_puzzle() else { return (input.unsolved(), None) };
        let (givens, budget) = (puzzle.givens(), self.search.budget());
        let verdict = solver::solve(givens, &budget);
        let is_rated =
            !self.no_grades && matches!(verdict, Ok(Verdict::Unique(_))) && givens.blanks().next().is_some();
        let rating = is_rated.then(|| logic::rate_unique(givens, &budget).ok()).flatten();
        let solution = verdict.as_ref().ok().and_then(Verdict::solution).filter(|_| self.solutions);
        let status =
            if self.solutions && solution.is_none() { Status::ProblemInText } else { Status::Success };
        let variant = Some(puzzle.rules().constraints.words()).filter(|words| !words.is_empty());
        let difficulty = rating.map(|rating| rating.difficulty().to_string());
        let solved =
            |grid: &Grid| Drawing::new(Sheet { lock: Some(givens), ..Sheet::bare(grid) }, &puzzle.symbols);
        let printable = Printable {
            title: input.section.title().unwrap_or_default(),
            author: input.section.author(),
            remark: variant.into_iter().chain(difficulty).collect::<Vec<_>>().join(" · "),
            drawing: Drawing::new(
                if self.entries { Sheet::of(puzzle) } else { Sheet::bare(givens) },
                &puzzle.symbols,
            )
            .with_prose(puzzle.prose()),
            solution: solution.map(solved),
        };
        let diagnostic = verdict_diagnostic(puzzle, Outcome::from(&verdict)).filter(|_| !givens.is_unset());
        let messages = diagnostic.map(|found| input.brief(&found)).unwrap_or_default();
        (Report { messages, status, ..Report::default() }, Some(printable))
    }
}
