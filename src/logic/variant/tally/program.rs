//! The linear program of one measure: which ends of cells no point reaches, and the rows that prove it.

use model::Interrupted;
use model::rules::Cells;

use super::balance::Balance;
use super::quantity::{self, Quantity, QuantityKind, range_of_different};
use super::rows::retain_marked;
use super::simplex::{Progress, Simplex, scatter};
use crate::prelude::*;
use crate::search::Length;
use crate::step::argument::Measure;
use crate::step::rule_evidence::Origin;
use crate::variant::sum::take_extreme;
use crate::variant::view::RuleView;

const MOST_PIVOTS_FOR_A_CELL: usize = 600;
/// A survey stops at so many, which is plenty to choose a step from.
const MOST_TARGETS: usize = 24;
/// Most ends can be reached, and reaching several at once takes hardly longer than one.
const LARGEST_BATCH: usize = 24;
/// A row for crowded cells is dropped once it has been slack for so many. It comes back if it is broken again.
const MOST_IDLE_PIVOTS: usize = 100;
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

/// For each cell, its measure at a point that met all the rows once.
pub(super) type Witness = Vec<f64>;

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
    /// How many rows come before those for crowded cells.
    lasting_rows: usize,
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
        let simplex = Simplex::new(cells.iter().map(bounds).collect());
        let mut program = Self {
            view,
            measure,
            length,
            cells,
            variables,
            ranges,
            quantities: Vec::new(),
            lasting_rows: 0,
            simplex,
        };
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
        program.lasting_rows = program.simplex.rows.bounds.len();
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
        let (mut known, mut loosest) = (0, [0; 2]);
        for &(cell, factor) in &quantity.factors {
            let [least, most] = self.ranges[cell].map(|end| end * factor);
            loosest = [loosest[0] + least.min(most), loosest[1] + least.max(most)];
            known += if self.variables[cell].is_none() { least } else { 0 };
        }
        if loosest[0] == loosest[1] {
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
        let term = |&(cell, factor): &(usize, i32)| Some((self.variables[cell]?, f64::from(factor)));
        self.simplex.add_row(quantity.factors.iter().filter_map(term), bounds);
        self.quantities.push(quantity.clone());
    }

    /// Adds, for each group, the cells that the point makes too low or too high together. Tells whether there are any.
    fn add_crowded_cells(&mut self) -> bool {
        let (before, mut open) = (self.quantities.len(), Vec::new());
        for group in self.view.rules.all_groups() {
            let level = |&cell: &usize| Some((self.simplex.point[self.variables[cell]?], cell));
            open.clear();
            open.extend(group.cells.iter().filter_map(level));
            // A level is above 0, where the bits are in the order of the numbers.
            open.sort_unstable_by_key(|&(level, cell)| u128::from(level.to_bits()) << 64 | cell as u128);
            let low = self.most_crowded(&open, 0);
            open.reverse();
            let high = self.most_crowded(&open, 1);
            let crowded = if low.0 > high.0 { &open[open.len() - low.1..] } else { &open[..high.1] };
            if !crowded.is_empty() {
                self.add(&Quantity::plain(crowded.iter().map(|&(_, cell)| cell), QuantityKind::Cells));
            }
        }
        self.quantities.len() > before
    }

    /// By how much at most the first few of these levels go beyond that end of their range, and how many those are.
    fn most_crowded(&self, levels: &[(f64, usize)], side: usize) -> (f64, usize) {
        let (values, looseness) = (&self.view.values, (1.0 + MOST_SCATTER) * self.length.looseness());
        let (mut all, mut free, mut end, mut total) = (Digits::NONE, Digits::NONE, 0, 0.0);
        let mut worst = (0.0, 0);
        for (at, &(level, cell)) in levels.iter().enumerate() {
            // A new value may suit the earlier cells too.
            let mut first = at;
            if !(values[cell] - all).is_empty() {
                all |= values[cell];
                (first, free, end) = (0, all, 0);
            }
            for &(_, cell) in &levels[first..=at] {
                let Some(value) = take_extreme(&mut free, values[cell], side) else { return worst };
                end += i32::from(value);
            }
            total += level;
            let excess = (f64::from(end) - total) * [1.0, -1.0][side] - looseness * cost_of_cells(at + 1);
            if excess > worst.0 {
                worst = (excess, at + 1);
            }
        }
        worst
    }

    /// It is still pivoting at the end only if it has given up.
    fn solve(&mut self, found: &mut Collector) -> Result<Progress, Interrupted> {
        if self.measure == Measure::Sum {
            let is_kept = self.simplex.drop_idle_rows(self.lasting_rows, MOST_IDLE_PIVOTS);
            retain_marked(&mut self.quantities, &is_kept[self.cells.len()..]);
        }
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
        1 + self.simplex.rows.bounds.iter().map(|[least, most]| (most - least) as usize).sum::<usize>()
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

    /// Both ends of each cell whose measure is open.
    fn all_targets(&self) -> Vec<Target> {
        let mut all: Vec<Target> = self.cells.iter().flat_map(|&cell| [(cell, 0), (cell, 1)]).collect();
        all.sort_by_key(turn_of);
        all
    }

    /// Keeps the witnesses that still meet the rows and reach one of the ends in doubt. Those ends are then out of doubt.
    fn hear(&mut self, witnesses: &mut Vec<Witness>, in_doubt: &mut Vec<Target>) {
        // The same row is loosened a little differently in each program.
        let tolerance = MOST_SCATTER * self.length.looseness();
        witnesses.retain(|witness| {
            self.simplex.point.iter_mut().zip(&self.cells).for_each(|(own, &cell)| *own = witness[cell]);
            let count = in_doubt.len();
            if self.simplex.rows.broken_by(&self.simplex.point, tolerance).is_empty() {
                in_doubt.retain(|&target| self.falls_short(target));
            }
            in_doubt.len() < count
        });
    }

    fn witness(&self) -> Witness {
        let level = |(variable, range): (&Option<usize>, &[i32; 2])| {
            variable.map_or(range[0].into(), |variable| self.simplex.point[variable])
        };
        self.variables.iter().zip(&self.ranges).map(level).collect()
    }

    /// The ends that no point reaches. Each point that is found vouches for all the ends that it does reach.
    pub fn out_of_reach(
        &mut self,
        witnesses: &mut Vec<Witness>,
        found: &mut Collector,
    ) -> Result<Vec<Target>, Interrupted> {
        let (mut in_doubt, mut gaining) = (self.all_targets(), Vec::new());
        self.hear(witnesses, &mut in_doubt);
        if !in_doubt.is_empty() {
            self.simplex.aim(&self.slight_objective());
        }
        while !in_doubt.is_empty() && gaining.len() < MOST_TARGETS {
            let batch = self.batch(&in_doubt);
            if self.reach(&batch, &mut gaining, found)? {
                in_doubt.retain(|&target| self.falls_short(target));
                // That of a sum would seldom outlast a step, and would have to be tried on crowded cells too.
                witnesses.extend((self.measure != Measure::Sum).then(|| self.witness()));
            }
            in_doubt.retain(|target| *target != batch[0] && !gaining.contains(target));
        }
        gaining.sort_by_key(turn_of);
        Ok(gaining)
    }

    /// The first, and some more that are unlikely to be in each other's way.
    fn batch(&self, targets: &[Target]) -> Vec<Target> {
        let mut batch: Vec<Target> = Vec::new();
        for &(cell, side) in targets {
            let is_clear = |&(other, theirs): &Target| {
                other != cell && (theirs != side || !self.view.rule_relations.peers.see(cell, other))
            };
            if batch.len() < LARGEST_BATCH && batch.iter().all(is_clear) {
                batch.push((cell, side));
            }
        }
        batch
    }

    /// Looks for a point at as many of these ends as go together, and tells whether it has found one. An end that is
    /// impossible by itself goes to `gaining`. Of several that clash, the first is kept.
    fn reach(
        &mut self,
        targets: &[Target],
        gaining: &mut Vec<Target>,
        found: &mut Collector,
    ) -> Result<bool, Interrupted> {
        let mut held = Vec::new();
        for &target @ (cell, side) in targets {
            let Some(variable) = self.variables[cell] else { continue };
            let mut bounds = self.simplex.rows.bounds[variable];
            held.push((target, variable, bounds));
            bounds[1 - side] = self.ranges[cell][side].into();
            self.simplex.bound(variable, bounds);
        }
        let mut is_reached = false;
        while !held.is_empty() {
            self.simplex.aim_here();
            let progress = self.solve(found)?;
            is_reached = progress == Progress::Optimal;
            let Progress::Infeasible { row, is_at_most } = progress else { break };
            let is_to_blame = |&((_, side), variable, _): &(Target, usize, _)| {
                (row, is_at_most) == (variable, side == 0) || self.simplex.is_in_the_way(variable, side == 0)
            };
            let blamed: Vec<_> = held.iter().copied().filter(is_to_blame).collect();
            let released = match *blamed {
                [] => break,
                [(only, ..)] => {
                    gaining.push(only);
                    &blamed[..]
                }
                _ => &blamed[1..],
            };
            released.iter().for_each(|&(_, variable, bounds)| self.simplex.bound(variable, bounds));
            held.retain(|own| !released.contains(own));
        }
        held.into_iter().for_each(|(_, variable, bounds)| self.simplex.bound(variable, bounds));
        Ok(is_reached)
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

/// Neighbouring cells mostly have the same proofs, so their turns are far apart.
fn turn_of(&(cell, side): &Target) -> (usize, Target) {
    ((2 * cell + side) * 37 % 101, (cell, side))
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
