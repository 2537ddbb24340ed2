//! `rate`: how hard each puzzle is.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{Args, ValueEnum};
use ide::escaping::{visible, visible_json};
use logic::{Rating, Technique};
use serde_json::{Value, json};
use syntax::{Puzzle, Site};

use super::grading::{Unrated, rating, techniques};
use crate::input::Input;
use crate::input::files::Files;
use crate::options::SearchOptions;
use crate::output::{Report, Status};

const COLUMNS: [&str; 8] =
    ["line", "title", "puzzle", "clues", "rating", "difficulty", "technique", "techniques"];
/// A spreadsheet takes a field that starts with one of these for a formula.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

#[derive(Args)]
pub(crate) struct Rate {
    /// How to write the ratings
    #[arg(long, default_value = "text")]
    format: RatingFormat,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum RatingFormat {
    /// The rating, the difficulty and the hardest technique on a line
    Text,
    /// A table for a spreadsheet, with each puzzle's title and all its techniques
    Csv,
    /// The same as a JSON object on a line for each puzzle
    Json,
}

impl Rate {
    pub fn run(self) -> Status {
        let Self { format, search, files } = self;
        let has_heading = Arc::new(AtomicBool::new(false));
        files.process(search, std::io::stdout(), move |input| {
            let report = report(input, format, search);
            if format != RatingFormat::Csv {
                return report;
            }
            let has_heading = has_heading.clone();
            report.in_turn(move |report| {
                if !has_heading.swap(true, Ordering::Relaxed) {
                    report.result.insert_str(0, &(COLUMNS.join(",") + "\n"));
                }
            })
        })
    }
}

fn report(input: &Input, format: RatingFormat, search: SearchOptions) -> Report {
    if input.section.puzzle_lines.is_none() {
        return input.unsolved();
    }
    let budget = search.budget();
    let graded = input.section.sound_puzzle().ok_or(Unrated::Invalid).and_then(|puzzle| {
        let rating = rating(puzzle.givens(), &budget)?;
        Ok((
            rating,
            if format == RatingFormat::Text {
                Vec::new()
            } else {
                techniques(puzzle.givens(), rating, &budget)?
            },
        ))
    });
    let result = match (format, &graded) {
        (RatingFormat::Text, Ok((rating, _))) => rating.to_string(),
        (RatingFormat::Text, Err(unrated)) => unrated.word().to_owned(),
        (RatingFormat::Csv, _) => row(input, &graded).each_ref().map(field).join(","),
        (RatingFormat::Json, _) => {
            let members = COLUMNS.iter().zip(row(input, &graded));
            let members: Vec<_> =
                members.map(|(key, value)| format!("\"{key}\":{}", visible_json(&value))).collect();
            format!("{{{}}}", members.join(","))
        }
    };
    Report {
        result: result + "\n",
        status: graded.err().map_or(Status::Success, Unrated::status),
        ..input.unsolved()
    }
}

/// In the order of the [`COLUMNS`].
fn row(input: &Input, graded: &Result<(Rating, Vec<Technique>), Unrated>) -> [Value; 8] {
    let givens = input.section.readable_puzzle().map(|puzzle| puzzle.givens());
    let rating = graded.as_ref().map(|(rating, _)| *rating);
    [
        json!(input.section.grid_start + 1),
        json!(input.section.label()),
        json!(input.section.readable_puzzle().and_then(|puzzle| on_one_line(input, puzzle))),
        json!(givens.map(|givens| givens.clue_count())),
        json!(rating.ok().map(Rating::value)),
        json!(rating.map_or_else(|unrated| unrated.word(), |rating| rating.difficulty().name())),
        json!(rating.ok().map(Rating::technique)),
        graded.iter().flat_map(|(_, used)| used).map(|technique| technique.name()).collect(),
    ]
}

/// Its givens, or a link if those alone would be another puzzle.
fn on_one_line(input: &Input, puzzle: &Puzzle) -> Option<String> {
    if puzzle.is_classic() && puzzle.shape().has_usual_boxes() {
        Some(puzzle.givens().to_string())
    } else {
        input.section.link(puzzle, false).address(Site::SudokuPad).ok()
    }
}

/// Other separators are quoted too, since a spreadsheet may split at those as well.
fn field(value: &Value) -> String {
    let text = match value {
        Value::Null => String::new(),
        Value::Array(words) => words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        Value::String(text) if text.starts_with(|c| FORMULA_SIGNS.contains(c)) => {
            format!("'{}", visible(text))
        }
        Value::String(text) => visible(text),
        number => number.to_string(),
    };
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
