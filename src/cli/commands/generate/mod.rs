//! `generate`: new puzzles.

mod pattern_file;
mod shape;

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use generator::{DrawnVariant, Pattern, Practice, Request, Symmetry, seed_in_series};
use logic::{Difficulty, RatingRange, Techniques};
use model::rules::{Rules, VariantRules};
use model::{DigitRange, Grid, GridShape, Interrupted, Shape};
use native::fresh_seed;
use syntax::{Layout, Line, Reader, Sheet, digits_named};

use self::pattern_file::pattern_in;
use self::shape::{Variants, asked_for, sides_in, variants_in};
use crate::input::jobs::{Job, JobSource, NOTHING_FOUND};
use crate::input::{Input, JSON_LACKS_RULES};
use crate::options::{SearchOptions, difficulties, layout_parser, techniques};
use crate::output::{Report, Status, tell};
use crate::pipeline;

const SECONDS_FOR_A_SLOW_REQUEST: u64 = 600;

#[derive(Args)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', value_name = "N", default_value = "1")]
    count: u64,
    /// The number of rows, from 4 to 25, or the rows by the columns, such as 6x9 [default: 9]
    #[arg(long, value_name = "N", value_parser = sides_in)]
    size: Option<[usize; 2]>,
    /// The digits that the cells take, such as 0-8
    #[arg(long, value_name = "A-B", value_parser = digits_named, conflicts_with_all = ["rules", "pattern"])]
    digits: Option<DigitRange>,
    /// The height and width of a box, such as 2x3
    #[arg(long = "box", value_name = "HxW")]
    box_shape: Option<Shape>,
    /// Further rules, such as killer, samurai or thermo,anti-knight
    #[arg(long, value_name = "LIST", value_parser = variants_in)]
    variant: Option<Variants>,
    /// Take the rules from this file, and the size too if it has a grid
    #[arg(long, value_name = "FILE", conflicts_with = "box_shape")]
    rules: Option<PathBuf>,
    /// Put the clues exactly where the grid in this file has a digit, `*` or `x`
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    /// The symmetry of the clues [default: rotate180]
    #[arg(long)]
    #[arg(value_parser = PossibleValuesParser::new(Symmetry::NAMED.map(|(name, _)| name)).try_map(|name| Symmetry::named(&name)))]
    symmetry: Option<Symmetry>,
    /// Make only puzzles of this difficulty
    #[arg(long, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    /// Make only puzzles rated in this range, with both ends: A..B, A.., ..B or A
    #[arg(long, value_name = "A..B")]
    rating: Option<RatingRange>,
    /// Make only puzzles whose solving path uses this technique or family
    #[arg(long, value_name = "T", value_parser = techniques(), hide_possible_values = true)]
    technique: Option<Techniques>,
    /// Solve each puzzle as far as the step that needs the technique, and lock it
    #[arg(long, requires = "technique")]
    practice: bool,
    /// Make the same puzzles on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the `givens` header, which locks a puzzle for play
    #[arg(long)]
    lock: bool,
    /// How to write the puzzles
    #[arg(long, value_name = "LAYOUT", value_parser = layout_parser(), default_value = "grid")]
    to: Layout,
    #[command(flatten)]
    search: SearchOptions,
}

/// Those of the first puzzle in the file. Headers without a grid are read as if an empty one with these sides followed.
/// `Err` has the messages that say why there are none.
fn rules_in(path: PathBuf, [rows, columns]: [usize; 2]) -> Result<Rules, String> {
    let (mut source, mut read, mut failure) = (JobSource::new(vec![path]), Vec::new(), String::new());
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
        let empty = std::iter::repeat_n(". ".repeat(columns), rows);
        let text = lines().map(|line| line.body().to_owned()).chain(empty).map(|line| line + "\n");
        read = Reader::new(text, 0).map(|section| Input { file: read[0].file.clone(), section }).collect();
    }
    let faults: String = read.iter().map(|input| input.doubts() + &input.unsolved().messages).collect();
    match read.iter().find_map(|input| input.section.sound_puzzle()) {
        _ if !faults.is_empty() => Err(faults),
        puzzle => puzzle.map(|puzzle| puzzle.rules().clone()).ok_or(failure),
    }
}

/// Why no puzzle can have the shape and the rules.
fn fault_in(shape: &GridShape, rules: &VariantRules, drawn_variants: &[DrawnVariant]) -> Option<String> {
    let geometry = rules.geometry(shape);
    let needs_boxes = rules.shape_within(&Shape::CLASSIC.into()).has_boxes()
        && !drawn_variants.contains(&DrawnVariant::Jigsaw);
    if needs_boxes && !shape.has_boxes() {
        let of_square = Shape::of_size(shape.row_count())
            .err()
            .filter(|_| shape.is_square())
            .map(|error| error.to_string());
        return of_square.or(Some(format!(
            "a {} grid has no usual boxes; add --box, or --variant no-boxes",
            shape.size_name()
        )));
    } else if geometry.has_lines && shape.longest_line() > shape.digit_count() {
        return Some(format!(
            "the digits {} are too few for a line of {} cells",
            shape.digits(),
            shape.longest_line()
        ));
    }
    rules.iter().find_map(|rule| rule.fault(&geometry)).map(|(_, cause)| cause)
}

fn printed(sheet: Sheet, layout: Layout) -> Report {
    let loses_lock = sheet.lock.is_some() && layout.is_bare();
    Report {
        result: layout.print_sheet(sheet),
        is_paragraph: !layout.is_one_line(),
        notes: loses_lock
            .then_some("this layout cannot hold a lock, so it is left out")
            .into_iter()
            .collect(),
        puzzles: 1,
        ..Report::default()
    }
}

fn printed_practice(practice: &Practice, layout: Layout) -> Report {
    // Left to itself, a candidate grid would work out other candidates.
    let marks = if layout == Layout::Candidates { &practice.candidates } else { practice.marks() };
    printed(Sheet { grid: &practice.grid, lock: Some(&practice.givens), marks }, layout)
}

impl Generate {
    /// How a pattern goes against the other options.
    fn misfit_of(&self, places: &Grid, shape: &GridShape) -> Option<String> {
        let own = places.grid_shape();
        if own.footprint() != shape.footprint() {
            return Some(format!(
                "the pattern is {}, but the other options ask for a {}",
                own.size_name(),
                shape.size_name()
            ));
        }
        let image = |cell| self.symmetry.map_or(cell, |symmetry| symmetry.image(own, cell));
        let has_clue = |cell: usize| places.cells()[cell] != 0;
        let lone = (0..own.cell_count()).find(|&cell| has_clue(cell) && !has_clue(image(cell)))?;
        let [clue, blank] = [lone, image(lone)].map(|cell| own.cell_name(cell));
        Some(format!("the pattern lacks that symmetry: it has a clue in {clue}, but none in {blank}"))
    }

    /// `Err` has the messages that say why it cannot be met.
    fn request(&self) -> Result<Request, String> {
        if self.practice && !self.to.holds_marks() {
            return Err(
                "error: --practice needs a layout that holds pencil marks: grid or candidates\n".into()
            );
        }
        let Variants { drawn: drawn_variants, rules: words, overlap } =
            self.variant.clone().unwrap_or_default();
        let places = self.pattern.as_deref().map(pattern_in).transpose()?;
        let asked = asked_for(overlap, self.size, self.box_shape, self.digits)
            .map_err(|cause| format!("error: {cause}\n"))?;
        let own = places.as_ref().map(Grid::rules);
        let usual = asked.or(own.map(|own| own.shape.clone())).unwrap_or(Shape::CLASSIC.into());
        let given = self.rules.clone().map(|path| rules_in(path, usual.sides())).transpose()?;
        // A size alone says nothing of the pattern's boxes.
        let own_shape = own
            .map(|own| &own.shape)
            .filter(|own| own.footprint() == usual.footprint() && self.box_shape.is_none());
        let shape = given.as_ref().map(|it| &it.shape).or(own_shape).unwrap_or(&usual);
        let written = given.iter().chain(own).flat_map(|rules| rules.variant_rules.iter());
        let variant_rules: VariantRules = written.chain(&*words).cloned().collect();
        if let Some(cause) = places.as_ref().and_then(|places| self.misfit_of(places, shape)) {
            return Err(format!("error: {cause}\n"));
        }
        let fault = fault_in(shape, &variant_rules, &drawn_variants);
        let is_variant = !variant_rules.is_empty() || !shape.is_standard() || !drawn_variants.is_empty();
        let request =
            match fault.or((is_variant && self.to == Layout::Json).then(|| JSON_LACKS_RULES.to_owned())) {
                Some(cause) => return Err(format!("error: {cause}\n")),
                None => Request::new(
                    Rules::new(shape, variant_rules),
                    self.symmetry.unwrap_or(Symmetry::default().or_what_fits(shape)),
                ),
            };
        let pattern = places.map(Pattern::of_places);
        let request = Request {
            drawn_variants,
            pattern,
            difficulty: self.difficulty,
            ratings: self.rating,
            techniques: self.technique,
            ..request
        };
        let is_rushed = request.takes_minutes() && self.search.timeout.as_secs() < SECONDS_FOR_A_SLOW_REQUEST;
        let haste = is_rushed.then(|| {
            format!("'explain' needs that technique so seldom that the search takes minutes; give it --timeout {SECONDS_FOR_A_SLOW_REQUEST} or more, or ask for its family, forcing")
        });
        request
            .impossibility(&self.search.budget())
            .or(haste)
            .map_or(Ok(request), |cause| Err(format!("error: {cause}\n")))
    }

    pub fn run(self) -> Status {
        let Ok(request) = self.request().inspect_err(|messages| tell(messages)) else {
            return Status::Unusable;
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let Self { lock, practice, to, search, .. } = self;
        let failure = request.failure();
        let report = move |(index, made): (u64, Result<Report, Interrupted>)| {
            made.unwrap_or_else(|_| {
                Report::failure(
                    Status::ProblemInText,
                    format!("puzzle {} was not made: {failure}", index + 1),
                )
            })
        };
        let make = move |indices: Vec<u64>| {
            let seeds: Vec<_> = indices.iter().map(|&index| seed_in_series(seed, index)).collect();
            let made: Vec<_> = if practice {
                let generate = |&seed: &u64| Practice::generate(&request, seed, &search.budget());
                seeds.iter().map(generate).map(|made| Ok(printed_practice(&made?, to))).collect()
            } else {
                let print = |puzzle: Grid| {
                    printed(Sheet { lock: lock.then_some(&puzzle), ..Sheet::bare(&puzzle) }, to)
                };
                request
                    .generate_each(&seeds, &|| search.budget())
                    .into_iter()
                    .map(|made| made.map(print))
                    .collect()
            };
            indices.into_iter().zip(made).map(&report).collect()
        };
        let mut indices = 0..self.count;
        let next_job =
            move |most| Some(indices.by_ref().take(most).collect::<Vec<_>>()).filter(|job| !job.is_empty());
        pipeline::run(next_job, search.threads(), make, std::io::stdout())
    }
}
