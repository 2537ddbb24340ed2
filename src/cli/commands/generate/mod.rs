//! `generate`: new puzzles.

mod pattern_file;

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use generator::{DrawnVariant, Pattern, Request, Symmetry, seed_in_series};
use logic::{Difficulty, RatingRange, Techniques};
use model::rules::{Rules, VariantRules};
use model::{Grid, Interrupted, Shape};
use native::fresh_seed;
use syntax::{Layout, Line, Reader, Sheet, variant_named};

use self::pattern_file::pattern_in;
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
    /// The number of rows, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N", value_parser = shape_of_size)]
    size: Option<Shape>,
    /// The height and width of a box, such as 2x3
    #[arg(long = "box", value_name = "HxW", conflicts_with = "size")]
    box_shape: Option<Shape>,
    /// Further rules, such as killer or thermo,anti-knight
    #[arg(long, value_name = "LIST", value_parser = variants_in)]
    variant: Option<(Vec<DrawnVariant>, VariantRules)>,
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

fn shape_of_size(text: &str) -> Result<Shape, Box<dyn std::error::Error + Send + Sync>> {
    let size = text.parse()?;
    Ok(Shape::of_size(size).or_else(|error| Shape::without_boxes(size).map_err(|_| error))?)
}

/// Those of the first puzzle in the file. Headers without a grid are read as if an empty one of the `size` followed.
/// `Err` has the messages that say why there are none.
fn rules_in(path: PathBuf, size: usize) -> Result<Rules, String> {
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
    /// How a pattern goes against the other options.
    fn misfit_of(&self, places: &Grid, shape: Shape) -> Option<String> {
        let own = places.shape();
        if own.size() != shape.size() {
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
        let (drawn_variants, words) = self.variant.clone().unwrap_or_default();
        let places = self.pattern.as_deref().map(pattern_in).transpose()?;
        let asked = self.box_shape.or(self.size);
        let usual = asked.or(places.as_ref().map(Grid::shape)).unwrap_or(Shape::CLASSIC);
        let given = self.rules.clone().map(|path| rules_in(path, usual.size())).transpose()?;
        let own = places.as_ref().map(Grid::rules);
        // A size alone says nothing of the pattern's boxes.
        let own_shape = own.map(|own| own.shape).filter(|own| own.size() == usual.size());
        let shape = given.as_ref().map(|it| it.shape).or(self.box_shape).or(own_shape).unwrap_or(usual);
        let written = given.iter().chain(own).flat_map(|rules| rules.variant_rules.iter());
        let variant_rules: VariantRules = written.chain(&*words).cloned().collect();
        if let Some(cause) = places.as_ref().and_then(|places| self.misfit_of(places, shape)) {
            return Err(format!("error: {cause}\n"));
        }
        let needs_boxes = variant_rules.shape_within(Shape::CLASSIC).has_boxes()
            && !drawn_variants.contains(&DrawnVariant::Jigsaw);
        let fault = match Shape::of_size(shape.size()) {
            Err(error) if needs_boxes => Some(error.to_string()),
            _ => variant_rules
                .iter()
                .find_map(|rule| rule.fault(&variant_rules.geometry(shape)))
                .map(|(_, cause)| cause),
        };
        let is_variant = !variant_rules.is_empty() || !drawn_variants.is_empty();
        let request =
            match fault.or((is_variant && self.to == Layout::Json).then(|| JSON_LACKS_RULES.to_owned())) {
                Some(cause) => return Err(format!("error: {cause}\n")),
                None => Request::new(Rules::new(shape, variant_rules), self.symmetry.unwrap_or_default()),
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
        let Self { lock, to, search, .. } = self;
        let failure = request.failure();
        let report = move |index: u64, made: Result<Grid, Interrupted>| match made {
            Ok(puzzle) => Report {
                result: to.print_sheet(Sheet { lock: lock.then_some(&puzzle), ..Sheet::bare(&puzzle) }),
                is_paragraph: !to.is_one_line(),
                notes: (lock && to.is_bare())
                    .then_some("this layout cannot hold a lock, so it is left out")
                    .into_iter()
                    .collect(),
                puzzles: 1,
                ..Report::default()
            },
            Err(_) => Report::failure(
                Status::ProblemInText,
                format!("puzzle {} was not made: {failure}", index + 1),
            ),
        };
        let make = move |indices: Vec<u64>| {
            let seeds: Vec<_> = indices.iter().map(|&index| seed_in_series(seed, index)).collect();
            let made = request.generate_each(&seeds, &|| search.budget());
            indices.into_iter().zip(made).map(|(index, made)| report(index, made)).collect()
        };
        let mut indices = 0..self.count;
        let next_job =
            move |most| Some(indices.by_ref().take(most).collect::<Vec<_>>()).filter(|job| !job.is_empty());
        pipeline::run(next_job, search.threads(), make, std::io::stdout())
    }
}

/// The variants to draw, and the rules of the list's other words.
fn variants_in(list: &str) -> Result<(Vec<DrawnVariant>, VariantRules), String> {
    let (drawn, other_words) = DrawnVariant::in_list(list);
    let drawn_names = DrawnVariant::NAMED.map(|(name, _)| name).join(", ");
    let rules = variant_named(&other_words).map_err(|choices| format!("{choices}, {drawn_names}"))?;
    Ok((drawn, rules))
}
