//! `print`: puzzles on paper.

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
use crate::drawing::{self, Drawing, Printable};
use crate::grid::Grid;
use crate::ide::{Outcome, verdict_diagnostic};
use crate::logic;
use crate::solver::{self, Verdict};
use crate::syntax::Sheet;

#[derive(Args)]
pub(super) struct Print {
    /// The file to write, ending in .pdf or .svg
    #[arg(short, long, value_name = "FILE", value_parser = pdf_or_svg)]
    output: PathBuf,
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
    /// Leave out the player's entries and pencil marks
    #[arg(long)]
    givens: bool,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

fn pdf_or_svg(name: &str) -> Result<PathBuf, &'static str> {
    let is_known = [".pdf", ".svg"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    is_known.then(|| name.into()).ok_or("the name must end in .pdf or .svg")
}

impl Print {
    pub fn run(self) -> Status {
        if let Err(status) = refuse_overlap(&self.files.paths, Some(&self.output)) {
            return status;
        }
        let (options, collected) = (self.options, Arc::new(Mutex::new(Vec::new())));
        let collecting = collected.clone();
        // On one thread, so that they are collected in order.
        let status = self.files.process(options.search.on_one_thread(), std::io::sink(), move |input| {
            options.collect(input, &mut collecting.lock())
        });
        let (puzzles, name) = (collected.lock(), name_of(&self.output));
        if status != Status::Success {
            tell(&format!("error: {name} was not written\n"));
            return status;
        }
        let is_svg = name.to_ascii_lowercase().ends_with(".svg");
        let paper = match self.paper {
            _ if is_svg && puzzles.len() == 1 && self.per_page == 1 => None,
            Paper::A4 => Some([595.28, 841.89]),
            Paper::Letter => Some([612.0, 792.0]),
        };
        if !is_svg
            && !puzzles.iter().all(|puzzle| {
                puzzle.drawing.legend.iter().chain([&puzzle.title]).all(|text| drawing::can_print(text))
            })
        {
            tell(
                "note: the PDF's font lacks some characters of the titles or rules, which are shown as '?'; an SVG has them all\n",
            );
        }
        let pages = drawing::pages(&puzzles, paper, self.per_page);
        let bytes = if is_svg { drawing::to_svg(&pages).into_bytes() } else { drawing::to_pdf(&pages) };
        match replace(&self.output, |file| file.write_all(&bytes)) {
            Ok(()) => Status::Success,
            Err(error) => {
                tell(&format!("error: cannot write {name}: {}\n", visible(&error.to_string())));
                Status::Unusable
            }
        }
    }
}

impl PrintOptions {
    /// Any grid can be printed, but a booklet that lacks a solution it was asked for is not complete.
    fn collect(self, input: &Input, puzzles: &mut Vec<Printable>) -> Report {
        let Some(puzzle) = input.section.sound_puzzle() else { return input.unsolved() };
        let (givens, budget) = (puzzle.givens(), self.search.budget());
        let verdict = solver::solve(givens, &budget);
        let is_rated = matches!(verdict, Ok(Verdict::Unique(_))) && givens.blanks().next().is_some();
        let rating = is_rated.then(|| logic::rate_unique(givens, &budget).ok()).flatten();
        let solution = verdict.as_ref().ok().and_then(Verdict::solution).filter(|_| self.solutions);
        let status =
            if self.solutions && solution.is_none() { Status::ProblemInText } else { Status::Success };
        let number = puzzles.len() + 1;
        let variant = Some(puzzle.rules().constraints.words()).filter(|words| !words.is_empty());
        let difficulty = rating.map(|rating| rating.difficulty().to_string());
        let solved =
            |grid: &Grid| Drawing::new(Sheet { lock: Some(givens), ..Sheet::bare(grid) }, &puzzle.symbols);
        puzzles.push(Printable {
            title: input
                .section
                .title()
                .map_or(format!("Puzzle {number}"), |title| format!("{number}. {title}")),
            remark: variant.into_iter().chain(difficulty).collect::<Vec<_>>().join(" · "),
            drawing: Drawing::new(
                if self.givens { Sheet::bare(givens) } else { Sheet::of(puzzle) },
                &puzzle.symbols,
            )
            .with_prose(puzzle.prose()),
            solution: solution.map(solved),
        });
        let diagnostic = verdict_diagnostic(puzzle, Outcome::from(&verdict)).filter(|_| !givens.is_unset());
        Report {
            messages: diagnostic.map(|found| input.brief(&found)).unwrap_or_default(),
            status,
            ..Report::default()
        }
    }
}
