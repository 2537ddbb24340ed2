//! `generate`: new puzzles.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::{Input, dropped_rules};
use super::options::{SearchOptions, techniques};
use super::output::{Report, Status, tell};
use super::pipeline;
use super::source::{Job, NOTHING_FOUND, Source};
use crate::budget::Interrupted;
use crate::generator::{Motif, Order, Symmetry, fresh_seed, seed_in_series};
use crate::grid::Grid;
use crate::logic::{Difficulty, Techniques};
use crate::rules::{Constraints, Rules};
use crate::shape::Shape;
use crate::syntax::{Layout, Line, Reader, Sheet};

#[derive(Args)]
pub(super) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', value_name = "N", default_value = "1")]
    count: u64,
    /// The number of rows, from 4 to 25
    #[arg(long, value_name = "N", default_value = "9", value_parser = shape_of_size)]
    size: Shape,
    /// The height and width of a box, such as 2x3
    #[arg(long = "box", value_name = "HxW", conflicts_with = "size")]
    box_shape: Option<Shape>,
    /// Further rules, such as killer or thermo,anti-knight
    #[arg(long, value_name = "LIST", value_parser = Motif::in_list)]
    variant: Option<(Vec<Motif>, Constraints)>,
    /// Take the rules from this file, and the size too if it has a grid
    #[arg(long, value_name = "FILE", conflicts_with = "box_shape")]
    rules: Option<PathBuf>,
    /// The symmetry of the clues
    #[arg(long, default_value = "rotate180")]
    #[arg(value_parser = PossibleValuesParser::new(Symmetry::NAMED.map(|(name, _)| name)).try_map(|name| Symmetry::named(&name)))]
    symmetry: Symmetry,
    /// Make only puzzles of this difficulty
    #[arg(long, value_parser = PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| Difficulty::named(&name)))]
    difficulty: Option<Difficulty>,
    /// Make only puzzles whose solving path uses this technique or family
    #[arg(long, value_name = "T", value_parser = techniques(), hide_possible_values = true)]
    technique: Option<Techniques>,
    /// Make the same puzzles on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the `givens` header, which locks a puzzle for play
    #[arg(long)]
    lock: bool,
    /// How to write the puzzles
    #[arg(long, value_name = "LAYOUT", default_value = "grid")]
    to: Layout,
    #[command(flatten)]
    search: SearchOptions,
}

fn shape_of_size(text: &str) -> Result<Shape, Box<dyn std::error::Error + Send + Sync>> {
    let size = text.parse()?;
    Ok(Shape::of_size(size).or_else(|error| Shape::without_boxes(size).map_err(|_| error))?)
}

/// Those of the first puzzle in the file. Headers without a grid are read as if an empty one of the `size` followed.
/// `Err` has the messages that say why there are none.
fn rules_in(path: PathBuf, size: usize) -> Result<Rules, String> {
    let (mut source, mut read, mut failure) = (Source::new(vec![path]), Vec::new(), String::new());
    while read.last().is_none_or(|input: &Input| input.section.puzzle_lines.is_none()) {
        match source.next_job(1) {
            Some(Job::Sections(inputs)) => read.extend(inputs),
            Some(Job::Failure(status, message)) => {
                let is_whole = message.ends_with(NOTHING_FOUND);
                failure = Report::failure(status, message).messages;
                if !is_whole {
                    return Err(failure);
                }
            }
            Some(Job::Repeats(..)) | None => break,
        }
    }
    let lines = || read.iter().flat_map(|input| input.section.lines.iter());
    if read.iter().all(|input| input.section.puzzle_lines.is_none()) && lines().any(Line::is_header) {
        let empty = std::iter::repeat_n(". ".repeat(size), size);
        let text = lines().map(|line| line.body().to_owned()).chain(empty).map(|line| line + "\n");
        read = Reader::new(text, 0).map(|section| Input { file: read[0].file.clone(), section }).collect();
    }
    let faults: String = read.iter().map(|input| input.doubts() + &input.unsolved().messages).collect();
    match read.iter().find_map(|input| input.section.sound_puzzle()) {
        _ if !faults.is_empty() => Err(faults),
        puzzle => puzzle.map(|puzzle| puzzle.rules().clone()).ok_or(failure),
    }
}

impl Generate {
    /// `Err` has the messages that say why it cannot be met.
    fn order(&self) -> Result<Order, String> {
        let (motifs, words) = self.variant.clone().unwrap_or_default();
        let given = self.rules.clone().map(|path| rules_in(path, self.size.size())).transpose()?;
        let shape = given.as_ref().map_or(self.box_shape.unwrap_or(self.size), |rules| rules.shape);
        let constraints: Constraints =
            given.iter().flat_map(|it| it.constraints.iter()).chain(&*words).cloned().collect();
        let needs_boxes =
            constraints.shape_within(Shape::CLASSIC).has_boxes() && !motifs.contains(&Motif::Jigsaw);
        let fault = match Shape::of_size(shape.size()) {
            Err(error) if needs_boxes => Some(error.to_string()),
            _ => constraints
                .iter()
                .find_map(|rule| rule.fault(&constraints.setting(shape)))
                .map(|(_, cause)| cause),
        };
        let order = match fault {
            Some(cause) => return Err(format!("error: {cause}\n")),
            None => Order::new(Rules::new(shape, constraints), self.symmetry),
        };
        let order = Order { motifs, difficulty: self.difficulty, techniques: self.technique, ..order };
        order.obstacle(&self.search.budget()).map_or(Ok(order), |cause| Err(format!("error: {cause}\n")))
    }

    pub fn run(self) -> Status {
        let Ok(order) = self.order().inspect_err(|messages| tell(messages)) else { return Status::Unusable };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let Self { lock, to, search, .. } = self;
        let wanted = order.describe();
        let report = move |index: u64, made: Result<Grid, Interrupted>| match made {
            Ok(puzzle) => Report {
                result: to.print_sheet(Sheet { lock: lock.then_some(&puzzle), ..Sheet::bare(&puzzle) }),
                is_paragraph: !to.is_one_line(),
                notes: (lock && to.is_bare())
                    .then_some("this layout has only the cells, so the lock is left out")
                    .into_iter()
                    .chain(dropped_rules(to, &puzzle))
                    .collect(),
                puzzles: 1,
                ..Report::default()
            },
            Err(_) => Report::failure(
                Status::ProblemInText,
                format!("puzzle {} was not made: no {wanted} was found in time", index + 1),
            ),
        };
        let make = move |indices: Vec<u64>| {
            let seeds: Vec<_> = indices.iter().map(|&index| seed_in_series(seed, index)).collect();
            let made = order.generate_each(&seeds, &|| search.budget());
            indices.into_iter().zip(made).map(|(index, made)| report(index, made)).collect()
        };
        let mut indices = 0..self.count;
        let next_job =
            move |most| Some(indices.by_ref().take(most).collect::<Vec<_>>()).filter(|job| !job.is_empty());
        pipeline::run(next_job, search.threads(), make, std::io::stdout())
    }
}
