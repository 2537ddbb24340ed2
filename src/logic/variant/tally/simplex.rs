//! A dual simplex method for rows that are all bounded on both sides.
//!
//! Any basis of such rows suits any objective, once each is put on the right one of its bounds. So a series of
//! objectives, with rows added on the way, goes on from one basis.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f64x8};

use super::rows::{MOST_VARIABLES, Point, Rows, TOLERANCE, retain_marked};

/// So many of the rows that the point is furthest from are compared by how far it would have to move.
const ROWS_COMPARED: usize = 6;
const LANES: usize = 8;

/// Each lane is worked out by itself, so the results are the same however many of them an instruction takes.
type Lanes = [f64; LANES];

/// A row that the point lies on a bound of.
#[derive(Clone, Copy)]
struct Tight {
    row: usize,
    is_at_most: bool,
}

pub(super) struct Simplex {
    pub rows: Rows,
    pub point: Point,
    basis: Vec<Tight>,
    /// Of each tight row, in the objective.
    multipliers: Vec<Lanes>,
    /// For each variable, how often each tight row goes into it. It is empty until there is an objective.
    inverse: Vec<Lanes>,
    /// The [`Lanes`] that it takes to hold a number for each tight row.
    width: usize,
    /// The same for the row that was last to become tight, and for one that is compared with it.
    slopes: [Vec<Lanes>; 2],
    /// The tight rows that could give way to it, each after the ratio at which it would.
    helping: Vec<(f64, usize)>,
    pivots: usize,
    /// For each row, how many pivots had been made when it was added or was last tight.
    last_uses: Vec<usize>,
    level: Level,
}

#[derive(PartialEq)]
pub(super) enum Progress {
    Pivoted,
    Optimal,
    /// This row cannot get to its upper bound, or to its lower one.
    Infeasible {
        row: usize,
        is_at_most: bool,
    },
}

#[inline(always)]
fn add_scaled<S: Simd>(simd: S, target: &mut [Lanes], scale: f64, source: &[Lanes]) {
    for (own, other) in target.iter_mut().zip(source) {
        (f64x8::from_slice(simd, own) + f64x8::from_slice(simd, other) * scale).store_slice(own);
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, ours: &[Lanes], theirs: &[Lanes]) -> f64 {
    let mut sums = f64x8::splat(simd, 0.0);
    for (own, other) in ours.iter().zip(theirs) {
        sums += f64x8::from_slice(simd, own) * f64x8::from_slice(simd, other);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

/// From 1 to about 2, and unlike that of any other index. Ties could make the method go round in circles.
pub(super) fn scatter(index: usize) -> f64 {
    1.0 + (index * index * 61 % 97) as f64 / 97.0 + index as f64 / 99_991.0
}

impl Simplex {
    /// The first rows are the variables' own bounds.
    pub fn new(bounds: Vec<[f64; 2]>) -> Self {
        let count = bounds.len();
        let width = count.div_ceil(LANES).max(1);
        let zeros = || vec![[0.0; LANES]; width];
        Self {
            rows: Rows::new(bounds),
            point: [0.0; MOST_VARIABLES],
            basis: (0..count).map(|row| Tight { row, is_at_most: false }).collect(),
            multipliers: zeros(),
            inverse: Vec::new(),
            width,
            slopes: [zeros(), zeros()],
            helping: vec![(0.0, 0); count],
            pivots: 0,
            last_uses: vec![0; count],
            level: Level::new(),
        }
    }

    pub fn add_row(&mut self, terms: impl Iterator<Item = (usize, f64)>, bounds: [f64; 2]) {
        self.rows.add(terms, bounds);
        self.last_uses.push(self.pivots);
    }

    /// Drops the rows from `first` on that have not been tight for so many pivots. Tells which of all the rows stay.
    pub fn drop_idle_rows(&mut self, first: usize, pivots: usize) -> Vec<bool> {
        self.basis.iter().for_each(|tight| self.last_uses[tight.row] = self.pivots);
        let is_kept = |(row, last_use): (usize, &usize)| row < first || self.pivots - last_use <= pivots;
        let is_kept: Vec<_> = self.last_uses.iter().enumerate().map(is_kept).collect();
        let new_rows = is_kept
            .iter()
            .scan(0, |count, &is_kept| Some(std::mem::replace(count, *count + usize::from(is_kept))));
        let new_rows: Vec<_> = new_rows.collect();
        self.basis.iter_mut().for_each(|tight| tight.row = new_rows[tight.row]);
        self.rows.retain(&is_kept);
        retain_marked(&mut self.last_uses, &is_kept);
        is_kept
    }

    /// Moves the point along one tight row, and not at all along the others.
    #[inline(always)]
    fn shift(&mut self, tight: usize, distance: f64) {
        let (all, stride) = (self.inverse.as_flattened(), self.width * LANES);
        for (variable, own) in self.point[..self.basis.len()].iter_mut().enumerate() {
            *own += distance * all[variable * stride + tight];
        }
    }

    /// Sets the objective, which is to be made least.
    pub fn aim(&mut self, objective: &[f64]) {
        if self.inverse.is_empty() {
            self.inverse = vec![[0.0; LANES]; self.basis.len() * self.width];
            self.inverse
                .as_flattened_mut()
                .iter_mut()
                .step_by(self.width * LANES + 1)
                .for_each(|own| *own = 1.0);
        }
        dispatch!(self.level, simd => self.aim_with(simd, objective));
    }

    #[inline(always)]
    fn aim_with<S: Simd>(&mut self, simd: S, objective: &[f64]) {
        self.multipliers.fill([0.0; LANES]);
        for (times, &factor) in self.inverse.chunks(self.width).zip(objective) {
            add_scaled(simd, &mut self.multipliers, factor, times);
        }
        let mut levels = vec![[0.0; LANES]; self.width];
        for (at, tight) in self.basis.iter_mut().enumerate() {
            tight.is_at_most = self.multipliers.as_flattened()[at] < 0.0;
            levels.as_flattened_mut()[at] = self.rows.bounds[tight.row][usize::from(tight.is_at_most)];
        }
        for (own, times) in self.point.iter_mut().zip(self.inverse.chunks(self.width)) {
            *own = dot(simd, times, &levels);
        }
    }

    /// Takes an objective that the point is best for as it stands. One that meets all the rows is then fewer steps away.
    pub fn aim_here(&mut self) {
        for (at, (tight, own)) in self.basis.iter().zip(self.multipliers.as_flattened_mut()).enumerate() {
            *own = if tight.is_at_most { -scatter(at) } else { scatter(at) };
        }
    }

    /// Gives a row other bounds. The next step needs a new objective.
    pub fn bound(&mut self, row: usize, bounds: [f64; 2]) {
        let before = std::mem::replace(&mut self.rows.bounds[row], bounds);
        if let Some(at) = self.basis.iter().position(|tight| tight.row == row) {
            let level = before[usize::from(self.basis[at].is_at_most)];
            self.basis[at].is_at_most = (bounds[1] - level).abs() < (bounds[0] - level).abs();
            self.shift(at, bounds[usize::from(self.basis[at].is_at_most)] - level);
        }
    }

    /// The rows that add up to one variable, each with how often.
    pub fn rows_that_make(&self, variable: usize) -> impl Iterator<Item = (usize, f64)> {
        let all = self.inverse[variable * self.width..].as_flattened();
        let each = self.basis.iter().zip(all).map(|(tight, &times)| (tight.row, times));
        each.filter(|(_, times)| times.abs() > TOLERANCE)
    }

    /// Whether that bound of the row is among those that held back the last row that was infeasible.
    pub fn is_in_the_way(&self, row: usize, is_at_most: bool) -> bool {
        let mut each = self.basis.iter().zip(self.slopes[0].as_flattened());
        each.any(|(tight, slope)| {
            (tight.row, tight.is_at_most) == (row, is_at_most) && slope.abs() > TOLERANCE
        })
    }

    /// A row that the point is far from, and by how much it has to rise. Its slopes are then the first.
    #[inline(always)]
    fn worst_row<S: Simd>(&mut self, simd: S) -> Option<(usize, f64)> {
        // Each key has a gap's size in its high bits, and its place in the low ones.
        const PLACE: u64 = (1 << 20) - 1;
        let (broken, mut keys) = (self.rows.broken_by(&self.point, TOLERANCE), [0; ROWS_COMPARED]);
        for (at, (_, gap)) in broken.iter().enumerate() {
            let mut key = gap.abs().to_bits() & !PLACE | at as u64;
            for own in &mut keys {
                (*own, key) = (key.max(*own), key.min(*own));
            }
        }
        let furthest = keys.map(|key| (key != 0).then(|| broken[(key & PLACE) as usize]));
        let (mut worst, mut longest) = (None, 0.0);
        for (row, gap) in furthest.into_iter().flatten() {
            let slopes = &mut self.slopes[1][..];
            slopes.fill([0.0; LANES]);
            self.rows.each_term(
                row,
                #[inline(always)]
                |variable, factor| {
                    add_scaled(simd, slopes, factor, &self.inverse[variable * self.width..]);
                },
            );
            let distance = gap * gap / (1.0 + dot(simd, slopes, slopes));
            if worst.is_none() || distance > longest {
                (worst, longest) = (Some((row, gap)), distance);
                self.slopes.swap(0, 1);
            }
        }
        worst
    }

    pub fn step(&mut self) -> Progress {
        dispatch!(self.level, simd => self.pivot(simd))
    }

    #[inline(always)]
    fn pivot<S: Simd>(&mut self, simd: S) -> Progress {
        let Some((row, mut gap)) = self.worst_row(simd) else { return Progress::Optimal };
        let (sign, mut count) = (gap.signum(), 0);
        for (at, (tight, slope)) in self.basis.iter().zip(self.slopes[0].as_flattened()).enumerate() {
            self.helping[count].1 = at;
            count += usize::from([sign, -sign][usize::from(tight.is_at_most)] * slope > TOLERANCE);
        }
        for (ratio, at) in &mut self.helping[..count] {
            *ratio = (self.multipliers.as_flattened()[*at] / self.slopes[0].as_flattened()[*at]).abs();
        }
        // The bits of numbers without a sign are in their order.
        while let Some(first) = (0..count).min_by_key(|&at| self.helping[at].0.to_bits()) {
            count -= 1;
            self.helping.swap(first, count);
            let (ratio, at) = self.helping[count];
            let (tight, slope) = (self.basis[at], self.slopes[0].as_flattened()[at]);
            let [least, most] = self.rows.bounds[tight.row];
            let across = if tight.is_at_most { least - most } else { most - least };
            if (across * slope).abs() < gap.abs() - TOLERANCE {
                // Its other bound is reached first, so it stays tight there.
                self.basis[at].is_at_most ^= true;
                self.shift(at, across);
                gap -= across * slope;
                continue;
            }
            self.exchange(simd, at, gap / slope);
            add_scaled(simd, &mut self.multipliers, -sign * ratio, &self.slopes[0]);
            self.multipliers.as_flattened_mut()[at] = sign * ratio;
            self.basis[at] = Tight { row, is_at_most: sign < 0.0 };
            self.pivots += 1;
            self.last_uses[tight.row] = self.pivots;
            return Progress::Pivoted;
        }
        Progress::Infeasible { row, is_at_most: sign < 0.0 }
    }

    /// Moves the point along a tight row, whose place in the inverse then goes to the row with the first slopes.
    #[inline(always)]
    fn exchange<S: Simd>(&mut self, simd: S, at: usize, distance: f64) {
        let (mut moving, mut count) = ([0; MOST_VARIABLES], 0);
        for variable in 0..self.basis.len() {
            moving[count % MOST_VARIABLES] = variable as u8;
            count += usize::from(
                self.inverse.as_flattened()[variable * self.width * LANES + at].abs() > TOLERANCE,
            );
        }
        let reciprocal = 1.0 / self.slopes[0].as_flattened()[at];
        for variable in moving[..count].iter().copied().map(usize::from) {
            let times = &mut self.inverse[variable * self.width..][..self.width];
            let own = times.as_flattened()[at];
            self.point[variable] += distance * own;
            add_scaled(simd, times, -own * reciprocal, &self.slopes[0]);
            times.as_flattened_mut()[at] = own * reciprocal;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first is the sum of the others, which make at least 3.
    fn arrow() -> Simplex {
        let mut simplex = Simplex::new(vec![[1.0, 9.0]; 3]);
        simplex.add_row([(0, 1.0), (1, -1.0), (2, -1.0)].into_iter(), [0.0, 0.0]);
        simplex.add_row([(1, 1.0), (2, 1.0)].into_iter(), [3.0, 17.0]);
        simplex.aim(&[1.0, 0.0, 0.0]);
        while simplex.step() == Progress::Pivoted {}
        simplex
    }

    #[test]
    fn the_least_of_a_variable_comes_with_the_rows_that_prove_it() {
        let simplex = arrow();
        let mut rows: Vec<_> = simplex.rows_that_make(0).collect();
        rows.sort_by_key(|&(row, _)| row);
        assert_eq!((simplex.point[0], rows), (3.0, vec![(3, 1.0), (4, 1.0)]));
    }

    #[test]
    fn a_bound_that_cannot_be_met_comes_with_those_in_its_way() {
        let mut simplex = arrow();
        simplex.bound(0, [1.0, 2.0]);
        simplex.aim_here();
        let end = std::iter::repeat_with(|| simplex.step()).find(|progress| *progress != Progress::Pivoted);
        assert!(end == Some(Progress::Infeasible { row: 0, is_at_most: true }));
        assert!(simplex.is_in_the_way(4, false) && !simplex.is_in_the_way(4, true));
    }

    #[test]
    fn every_instruction_set_reaches_the_same_point() {
        let end = |level: Level| {
            let mut simplex = Simplex { level, ..Simplex::new(vec![[1.0, 9.0]; 30]) };
            for first in 0..25 {
                simplex.add_row((first..first + 5).map(|at| (at, scatter(at + first))), [30.0, 40.0]);
            }
            simplex.aim(&Vec::from_iter((0..30).map(scatter)));
            while simplex.step() == Progress::Pivoted {}
            (simplex.pivots, simplex.point)
        };
        assert_eq!(end(Level::new()), end(Level::baseline()));
    }
}
