//! `generate`: new puzzles.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::dropped_rules;
use super::options::{SearchOptions, techniques};
use super::output::{Report, Status, tell};
use super::pipeline;
use crate::budget::Interrupted;
use crate::generator::{Order, Symmetry, fresh_seed, seed_in_series};
use crate::grid::Grid;
use crate::logic::{Difficulty, Techniques, why_unfit};
use crate::rules::{Constraints, Rules};
use crate::shape::Shape;
use crate::solver;
use crate::syntax::{Layout, Sheet, variant_named};

const STEPS_TO_REFUTE_RULES: u64 = 10_000;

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
    /// Further rules, as the words of a `variant` header, such as diagonal
    #[arg(long, value_name = "LIST", value_parser = variant_named)]
    variant: Option<Constraints>,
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
    Ok(Shape::of_size(text.parse()?)?)
}

impl Generate {
    pub fn run(self) -> Status {
        let (shape, constraints) = (self.box_shape.unwrap_or(self.size), self.variant.unwrap_or_default());
        if let Some((_, cause)) = constraints.iter().find_map(|rule| rule.fault(&constraints.setting(shape)))
        {
            tell(&format!("error: {cause}\n"));
            return Status::Unusable;
        }
        let rules = Rules::new(shape, constraints);
        if let Some(cause) =
            why_unfit(&rules).filter(|_| self.difficulty.is_some() || self.technique.is_some())
        {
            tell(&format!("error: {cause}, so no difficulty or technique can be ordered\n"));
            return Status::Unusable;
        }
        let quick_look = self.search.budget().with_steps(STEPS_TO_REFUTE_RULES);
        if !rules.is_classic() && solver::count(&Grid::blank(rules.clone()), 1, &quick_look) == Ok(0) {
            tell(&format!("error: no grid meets the rules of {}\n", rules.name()));
            return Status::Unusable;
        } else if self.technique.is_some_and(|wanted| wanted.sound_under(&rules).is_empty()) {
            tell("error: that technique does not hold under these rules\n");
            return Status::Unusable;
        }
        let order =
            Order { rules, symmetry: self.symmetry, difficulty: self.difficulty, techniques: self.technique };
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
