//! The linear program of one measure: which ends of cells no point reaches, and the rows that prove it.

use model::Interrupted;
use model::rules::Cells;

use super::balance::Balance;
use super::quantity::{self, Quantity, QuantityKind, range_of_different};
use super::simplex::{Progress, Row, Simplex, scatter};
use crate::prelude::*;
use crate::search::Length;
use crate::step::argument::Measure;
use crate::step::rule_evidence::Origin;
use crate::variant::view::RuleView;

const MOST_PIVOTS_FOR_A_CELL: usize = 600;
/// A survey stops at so many, which is plenty to choose a step from.
const MOST_TARGETS: usize = 24;
/// Most ends can be reached, and reaching several at once takes hardly longer than one.
const LARGEST_BATCH: usize = 8;
/// A proof that takes thirds of a row is told with three of everything.
const LARGEST_SCALE: i32 = 3;
/// Nobody would add up more, and these keep the numbers from overflowing.
const LARGEST_FACTOR: i32 = 1000;
const MOST_TIMES: f64 = 12.0;
/// Of the other cells in an objective: enough to break ties, and too little to change the proof.
const SLIGHT: f64 = 1e-5;
const LEAST_GAIN: f64 = 1e-3;
/// The share by which the costs of like rows differ.
const MOST_SCATTER: f64 = 0.05;

impl Length {
    /// By how much a house is loosened.
    fn looseness(self) -> f64 {
        match self {
            Self::Short => 1.0 / 7.0,
            Self::Long => 1.0 / 28.0,
        }
    }
}

/// A cell, and 0 for its least or 1 for its most.
pub(super) type Target = (usize, usize);

pub(super) struct Program<'a> {
    view: &'a RuleView<'a>,
    measure: Measure,
    length: Length,
    /// The cells whose measure is open, and for each cell its index among those.
    cells: Vec<usize>,
    variables: Vec<Option<usize>>,
    /// The least and the most of each cell.
    ranges: Vec<[i32; 2]>,
    /// Those of the rows that follow the variables' own.
    quantities: Vec<Quantity<'a>>,
    simplex: Simplex,
}

impl<'a> Program<'a> {
    /// `None` if no rule says anything of the measure.
    pub fn new(
        view: &'a RuleView,
        measure: Measure,
        length: Length,
        of_rules: &[Quantity<'a>],
    ) -> Option<Self> {
        let range = |&own: &Digits| range_of_different(measure, [own].into_iter());
        let ranges: Vec<_> = view.values.iter().map(range).collect::<Option<_>>()?;
        let cells: Vec<_> = (0..ranges.len()).filter(|&cell| ranges[cell][0] < ranges[cell][1]).collect();
        let mut variables = vec![None; ranges.len()];
        cells.iter().enumerate().for_each(|(variable, &cell)| variables[cell] = Some(variable));
        let margin = length.looseness() * if measure == Measure::Sum { 0.15 } else { 0.01 };
        let bounds =
            |&cell: &usize| [f64::from(ranges[cell][0]) - margin, f64::from(ranges[cell][1]) + margin];
        let simplex = Simplex::new(&Vec::from_iter(cells.iter().map(bounds)));
        let mut program =
            Self { view, measure, length, cells, variables, ranges, quantities: Vec::new(), simplex };
        let sums = &view.rule_relations.sums;
        if measure == Measure::Sum {
            for ((factors, total), &rule) in sums.equations.iter().zip(&sums.rules) {
                program.add(&Quantity {
                    factors: factors.clone(),
                    kind: QuantityKind::Equation { rule, total: *total },
                });
            }
        } else {
            for group in &view.rules.groups {
                let open = group.cells.iter().copied().filter(|&cell| program.variables[cell].is_some());
                program.add(&Quantity::plain(open.collect::<Vec<_>>(), QuantityKind::Cells));
            }
        }
        for quantity in of_rules {
            if program.is_news(quantity) {
                program.add(quantity);
            }
        }
        if program.quantities.is_empty() {
            return None;
        }
        quantity::houses(view.rules).for_each(|house| program.add(&house));
        Some(program)
    }

    /// In a sum, the equations and the cells that see each other say most of what the rules' ways do.
    fn is_news(&self, quantity: &Quantity) -> bool {
        if self.measure != Measure::Sum {
            return true;
        }
        let is_everywhere =
            |&rule: &usize| self.view.rules.variant_rules[rule].kind.cells == Cells::Everywhere;
        let is_weak = |origin: &Origin| origin.is_sum() || origin.rules().iter().any(is_everywhere);
        if quantity.relation().is_some_and(|it| it.origins.len() > 1 || is_weak(&it.origins[0])) {
            return false;
        }
        let peers = &self.view.rule_relations.peers;
        let is_group = quantity
            .factors
            .iter()
            .all(|&(a, factor)| factor == 1 && quantity.cells().all(|b| a == b || peers.see(a, b)));
        let as_group = range_of_different(self.measure, quantity.cells().map(|cell| self.view.values[cell]));
        !is_group || quantity.range(self.measure, &self.view.values) != as_group
    }

    /// Unless it says no more than its cells do one by one.
    fn add(&mut self, quantity: &Quantity<'a>) {
        if quantity.factors.iter().any(|(_, factor)| factor.abs() > LARGEST_FACTOR) {
            return;
        }
        let (mut terms, mut known, mut loosest) = (Vec::new(), 0, [0; 2]);
        for &(cell, factor) in &quantity.factors {
            let [least, most] = self.ranges[cell].map(|end| end * factor);
            loosest = [loosest[0] + least.min(most), loosest[1] + least.max(most)];
            match self.variables[cell] {
                Some(variable) => terms.push((variable, f64::from(factor))),
                None => known += least,
            }
        }
        if terms.is_empty() {
            return;
        }
        let Some([least, most]) = quantity.range(self.measure, &self.view.values) else { return };
        if [least, most] == loosest {
            return;
        }
        let margin = self.length.looseness()
            * cost_of(quantity)
            * (1.0 + MOST_SCATTER * (scatter(self.quantities.len()) - 1.0));
        let bounds = [f64::from(least - known) - margin, f64::from(most - known) + margin];
        self.simplex.rows.push(Row { terms, bounds });
        self.quantities.push(quantity.clone());
    }

    /// Adds, for each group, the cells that the point makes too low or too high together. Tells whether there are any.
    fn add_crowded_cells(&mut self) -> bool {
        let (before, view) = (self.quantities.len(), self.view);
        for group in view.rules.all_groups() {
            let level = |&cell: &usize| Some((self.simplex.point[self.variables[cell]?], cell));
            let mut open: Vec<(f64, usize)> = group.cells.iter().filter_map(level).collect();
            open.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            let mut worst = (0.0, &open[..0]);
            for count in 2..=open.len() {
                for (side, some) in [&open[..count], &open[open.len() - count..]].into_iter().enumerate() {
                    let sets = some.iter().map(|&(_, cell)| view.values[cell]);
                    let Some(range) = range_of_different(Measure::Sum, sets) else { continue };
                    let short = f64::from(range[side]) - some.iter().map(|it| it.0).sum::<f64>();
                    let margin = (1.0 + MOST_SCATTER) * self.length.looseness() * cost_of_cells(count);
                    let excess = if side == 0 { short } else { -short } - margin;
                    if excess > worst.0 {
                        worst = (excess, some);
                    }
                }
            }
            self.add(&Quantity::plain(worst.1.iter().map(|&(_, cell)| cell), QuantityKind::Cells));
        }
        self.quantities.len() > before
    }

    /// It is still pivoting at the end only if it has given up.
    fn solve(&mut self, found: &mut Collector) -> Result<Progress, Interrupted> {
        for _ in 0..MOST_PIVOTS_FOR_A_CELL {
            found.tick()?;
            match self.simplex.step() {
                Progress::Pivoted => {}
                Progress::Optimal if self.measure == Measure::Sum && self.add_crowded_cells() => {}
                end => return Ok(end),
            }
        }
        Ok(Progress::Pivoted)
    }

    /// How much its rows can vary, all together.
    pub fn room(&self) -> usize {
        1 + self.simplex.rows.iter().map(|row| (row.bounds[1] - row.bounds[0]) as usize).sum::<usize>()
    }

    /// Whether the point stays away from that end of the cell's range.
    fn falls_short(&self, (cell, side): Target) -> bool {
        let gap = |variable: usize| self.simplex.point[variable] - f64::from(self.ranges[cell][side]);
        self.variables[cell].is_some_and(|variable| gap(variable) * [1.0, -1.0][side] > LEAST_GAIN)
    }

    /// A weight for each variable, far too small to change a proof and unlike every other.
    fn slight_objective(&self) -> Vec<f64> {
        let weight = |at: usize| SLIGHT * scatter(at);
        (0..self.cells.len()).map(|at| weight(at) * if at * at * 7 % 11 < 5 { 1.0 } else { -1.0 }).collect()
    }

    /// The ends that no point reaches. Each point that is found vouches for all the ends that it does reach.
    pub fn targets_that_gain(&mut self, found: &mut Collector) -> Result<Vec<Target>, Interrupted> {
        let mut in_doubt: Vec<Target> = self.cells.iter().flat_map(|&cell| [(cell, 0), (cell, 1)]).collect();
        // Neighbouring cells mostly have the same proofs.
        in_doubt.sort_by_key(|&(cell, side)| (2 * cell + side) * 37 % 101);
        let (mut gaining, mut count) = (Vec::new(), LARGEST_BATCH);
        self.simplex.aim(&self.slight_objective());
        while !in_doubt.is_empty() && gaining.len() < MOST_TARGETS {
            let batch = self.batch(&in_doubt, count);
            let progress = self.reach(&batch, found)?;
            if progress == Progress::Optimal {
                in_doubt.retain(|target| self.falls_short(*target) && !batch.contains(target));
                count = (count + 1).min(LARGEST_BATCH);
            } else if let [only] = *batch {
                in_doubt.retain(|&target| target != only);
                gaining.extend((progress == Progress::Infeasible).then_some(only));
            } else {
                count = batch.len() / 2;
            }
        }
        Ok(gaining)
    }

    /// Up to so many that are unlikely to be in each other's way.
    fn batch(&self, targets: &[Target], count: usize) -> Vec<Target> {
        let mut batch: Vec<Target> = Vec::new();
        for &(cell, side) in targets {
            let is_clear = |&(other, theirs): &Target| {
                other != cell && (theirs != side || !self.view.rule_relations.peers.see(cell, other))
            };
            if batch.len() < count && batch.iter().all(is_clear) {
                batch.push((cell, side));
            }
        }
        batch
    }

    /// Looks for a point that is at all these ends.
    fn reach(&mut self, targets: &[Target], found: &mut Collector) -> Result<Progress, Interrupted> {
        let mut usual = Vec::new();
        for &(cell, side) in targets {
            let Some(variable) = self.variables[cell] else { continue };
            let mut bounds = self.simplex.rows[variable].bounds;
            usual.push((variable, bounds));
            bounds[1 - side] = self.ranges[cell][side].into();
            self.simplex.bound(variable, bounds);
        }
        let progress = self.solve(found)?;
        usual.into_iter().for_each(|(variable, bounds)| self.simplex.bound(variable, bounds));
        Ok(progress)
    }

    /// Why the cell cannot reach that end, if the rows make a proof in small whole numbers.
    pub fn proof(
        &mut self,
        target: Target,
        found: &mut Collector,
    ) -> Result<Option<Balance<'a>>, Interrupted> {
        let (Some(variable), sign) = (self.variables[target.0], [1.0, -1.0][target.1]) else {
            return Ok(None);
        };
        let mut objective = self.slight_objective();
        objective[variable] = sign;
        self.simplex.aim(&objective);
        if self.solve(found)? != Progress::Optimal || !self.falls_short(target) {
            return Ok(None);
        }
        let of_quantity =
            |(row, times): (usize, f64)| Some((row.checked_sub(self.cells.len())?, sign * times));
        let rows: Vec<_> = self.simplex.rows_that_make(variable).filter_map(of_quantity).collect();
        let is_whole = |times: f64| (times - times.round()).abs() < 1e-4 && times.abs() <= MOST_TIMES;
        let suits = |scale: &f64| rows.iter().all(|(_, times)| is_whole(scale * times));
        let Some(scale) = (1..=LARGEST_SCALE).map(f64::from).find(suits) else { return Ok(None) };
        let term =
            |&(index, times): &(usize, f64)| (self.quantities[index].clone(), (scale * times).round() as i32);
        Ok(Some(Balance::new(
            self.measure,
            rows.iter().map(term).filter(|it| it.1 != 0).collect(),
            self.view,
        )))
    }
}

/// Beside a house, which costs 1.
fn cost_of(quantity: &Quantity) -> f64 {
    match quantity.kind {
        QuantityKind::Cells => cost_of_cells(quantity.factors.len()),
        QuantityKind::Equation { .. } => 0.7,
        _ => 1.0,
    }
}

/// Most of a house costs more than the house without the rest.
fn cost_of_cells(count: usize) -> f64 {
    0.15 + 0.2 * count as f64
}
