//! Sums and counts across several rules and houses: the least and the most, set equivalence, and counting digits.
//!
//! There are far too many ways to add and take away houses and rules to try them all. So each is a row of a linear
//! program, which makes one cell as low or as high as it can. Every row is loosened a little, by what it costs to tell,
//! so that a proof from few rows wins. The rows that hold the cell back are the argument.

pub(super) mod balance;
mod program;
pub(super) mod quantity;
mod rows;
mod simplex;

use self::balance::Balance;
use self::program::{Program, Target, Witness};
use self::quantity::{Quantity, QuantityKind};
use super::digit_classes::counted_classes;
use super::view::RuleView;
use crate::prelude::*;
use crate::search::Length;
use crate::step::argument::Measure;

/// The work grows with the cube of the cells that are still open.
const MOST_BLANKS: usize = 150;
const _: () = assert!(MOST_BLANKS <= rows::MOST_VARIABLES);
/// Of one measure, to choose the simplest from.
const MOST_PROOFS: usize = 5;
/// A sum is gone through again once its cells and rules have lost this share of their room.
const SLACK_PER_HUNDRED: usize = 4;
/// A tally up to this size has its technique's least rating.
const SMALLEST_SIZE: usize = 3;

impl Length {
    /// Of a tally, counted as in [`size_of`].
    fn largest_size(self) -> usize {
        match self {
            Self::Short => 7,
            Self::Long => 26,
        }
    }
}

/// What was learnt when a measure was last gone through. That is slow, and most steps change it little.
#[derive(Default)]
pub(super) struct Survey {
    /// How much its cells and rules could vary then.
    room: usize,
    /// The ends that may still be ruled out, by a short and by a long proof.
    targets: [Vec<Target>; 2],
    /// They vouch for the other ends of a count, and many still do after a step.
    witnesses: Vec<Witness>,
}

impl Survey {
    fn is_good_for(&self, room: usize, measure: Measure) -> bool {
        let slack = if measure == Measure::Sum { room * SLACK_PER_HUNDRED / 100 } else { 0 };
        (room..=room + slack).contains(&self.room)
    }
}

pub(super) fn find_sums(view: &RuleView, found: &mut Collector, length: Length) -> Searched {
    let relations = view.rule_relations;
    if relations.sums.equations.is_empty() && !relations.parts.iter().any(|part| view.is_rising(part)) {
        return Ok(());
    }
    find(view, found, length, [Measure::Sum])
}

pub(super) fn find_counts(view: &RuleView, found: &mut Collector, length: Length) -> Searched {
    find(view, found, length, counted_classes(view.rules.shape.digits()).into_iter().map(Measure::Count))
}

fn find(
    view: &RuleView,
    found: &mut Collector,
    length: Length,
    measures: impl IntoIterator<Item = Measure>,
) -> Searched {
    if view.blanks().count() > MOST_BLANKS {
        return Ok(());
    }
    let of_rules = quantity::of_rules(view);
    for measure in measures {
        let Some(mut long) = Program::new(view, measure, Length::Long, &of_rules) else { continue };
        let mut surveys = view.rule_relations.surveys.borrow_mut();
        let survey = surveys.entry(view.all.iter().map(|value| measure.of(value)).collect()).or_default();
        let room = long.room();
        if !survey.is_good_for(room, measure) {
            // What a long proof cannot do, a short one cannot either.
            let targets = long.out_of_reach(&mut survey.witnesses, found)?;
            (survey.room, survey.targets) = (room, [targets.clone(), targets]);
        }
        let targets = &mut survey.targets[usize::from(length == Length::Long)];
        if targets.is_empty() {
            continue;
        }
        let program =
            if length == Length::Long { Some(long) } else { Program::new(view, measure, length, &of_rules) };
        let Some(mut program) = program else { continue };
        let (mut shown, mut proofs) = (Vec::new(), 0);
        for target @ (cell, side) in targets.clone() {
            let end = [view.values[cell].lowest(), view.values[cell].highest()][side];
            if measure == Measure::Sum && end.is_some_and(|end| shown.contains(&Fact::is_not(cell, end))) {
                continue;
            } else if proofs == MOST_PROOFS && found.goal != Goal::Each {
                break;
            }
            let facts =
                program.proof(target, found)?.map(|it| offer(&it, view, length, found)).unwrap_or_default();
            targets.retain(|&other| other != target || !facts.is_empty());
            proofs += usize::from(!facts.is_empty());
            shown.extend(facts);
        }
    }
    Ok(())
}

/// If a person could follow it. Gives what it rules out.
fn offer(balance: &Balance, view: &RuleView, length: Length, found: &mut Collector) -> Vec<Fact> {
    let size = size_of(balance, view);
    if size > length.largest_size() || !balance.is_easy_to_follow(view) {
        return Vec::new();
    }
    let has_house = |sign: i32| {
        let mut houses = balance.terms.iter().filter(|it| matches!(it.0.kind, QuantityKind::House { .. }));
        houses.any(|it| it.1.signum() == sign)
    };
    let technique = match balance.measure {
        Measure::Sum if has_house(1) && has_house(-1) => Technique::SetEquivalence,
        Measure::Sum => Technique::LeastAndMost,
        Measure::Count(_) => Technique::DigitCount,
    };
    let rating = technique.rating() + (size.saturating_sub(SMALLEST_SIZE) * 3 / 2) as u8;
    let facts = balance.findings(view, &view.values, true).facts;
    let cost = Cost { rating, size: view.values.len() * MAX_SIZE - facts.len() };
    found.offer(technique, cost, facts.clone(), || Evidence::Argument(balance.argument(view, &facts)));
    facts
}

/// One for each house and rule, and one more if it is taken several times. Cells count half.
fn size_of(balance: &Balance, view: &RuleView) -> usize {
    let halves = |(quantity, times): &(Quantity, i32)| match quantity.kind {
        QuantityKind::Cells if quantity.factors.len() > 1 => 1,
        QuantityKind::Cells => {
            usize::from(balance.measure == Measure::Sum && quantity.cells().all(|cell| view.is_blank(cell)))
        }
        _ if times.abs() > 1 => 4,
        _ => 2,
    };
    balance.terms.iter().map(halves).sum::<usize>().div_ceil(2)
}
