//! A dual simplex method for rows that are all bounded on both sides.
//!
//! Any basis of such rows suits any objective, once each is put on the right one of its bounds. So a series of
//! objectives, with rows added on the way, goes on from one basis.

const TOLERANCE: f64 = 1e-7;

/// So many of the rows that the point is furthest from are compared by how far it would have to move.
const ROWS_COMPARED: usize = 6;

pub(super) struct Row {
    pub terms: Vec<(usize, f64)>,
    pub bounds: [f64; 2],
}

/// A row that the point lies on a bound of.
struct Tight {
    row: usize,
    is_at_most: bool,
    multiplier: f64,
}

pub(super) struct Simplex {
    pub rows: Vec<Row>,
    pub point: Vec<f64>,
    basis: Vec<Tight>,
    /// For each variable, how often each tight row goes into it.
    inverse: Vec<Vec<f64>>,
}

#[derive(PartialEq)]
pub(super) enum Progress {
    Pivoted,
    Optimal,
    Infeasible,
}

fn add_scaled(target: &mut [f64], scale: f64, source: &[f64]) {
    target.iter_mut().zip(source).for_each(|(own, other)| *own += scale * other);
}

/// From 1 to about 2, and unlike that of any other index. Ties could make the method go round in circles.
pub(super) fn scatter(index: usize) -> f64 {
    1.0 + (index * index * 61 % 97) as f64 / 97.0 + index as f64 / 99_991.0
}

impl Simplex {
    /// The first rows are the variables' own bounds.
    pub fn new(bounds: &[[f64; 2]]) -> Self {
        let count = bounds.len();
        Self {
            rows: (0..).zip(bounds).map(|(at, &bounds)| Row { terms: vec![(at, 1.0)], bounds }).collect(),
            point: vec![0.0; count],
            basis: (0..count).map(|row| Tight { row, is_at_most: false, multiplier: 0.0 }).collect(),
            inverse: (0..count).map(|own| (0..count).map(|at| f64::from(at == own)).collect()).collect(),
        }
    }

    /// How often each tight row goes into these terms.
    fn in_tight_rows(&self, terms: impl Iterator<Item = (usize, f64)>) -> Vec<f64> {
        let mut slopes = vec![0.0; self.basis.len()];
        terms.for_each(|(variable, factor)| add_scaled(&mut slopes, factor, &self.inverse[variable]));
        slopes
    }

    /// Moves the point along one tight row, and not at all along the others.
    fn shift(&mut self, tight: usize, distance: f64) {
        self.point.iter_mut().zip(&self.inverse).for_each(|(own, times)| *own += distance * times[tight]);
    }

    /// Sets the objective, which is to be made least.
    pub fn aim(&mut self, objective: &[f64]) {
        self.point.fill(0.0);
        for (at, multiplier) in
            self.in_tight_rows(objective.iter().copied().enumerate()).into_iter().enumerate()
        {
            let (row, is_at_most) = (self.basis[at].row, multiplier < 0.0);
            self.basis[at] = Tight { row, is_at_most, multiplier };
            self.shift(at, self.rows[row].bounds[usize::from(is_at_most)]);
        }
    }

    /// Gives a row other bounds, and takes an objective that the point is best for as it stands. A point that meets
    /// all the rows is then fewer steps away.
    pub fn bound(&mut self, row: usize, bounds: [f64; 2]) {
        let before = std::mem::replace(&mut self.rows[row].bounds, bounds);
        if let Some(at) = self.basis.iter().position(|tight| tight.row == row) {
            let level = before[usize::from(self.basis[at].is_at_most)];
            self.basis[at].is_at_most = (bounds[1] - level).abs() < (bounds[0] - level).abs();
            self.shift(at, bounds[usize::from(self.basis[at].is_at_most)] - level);
        }
        for (at, tight) in self.basis.iter_mut().enumerate() {
            tight.multiplier = if tight.is_at_most { -scatter(at) } else { scatter(at) };
        }
    }

    /// The rows that add up to one variable, each with how often.
    pub fn rows_that_make(&self, variable: usize) -> impl Iterator<Item = (usize, f64)> {
        let each = self.basis.iter().zip(&self.inverse[variable]).map(|(tight, &times)| (tight.row, times));
        each.filter(|(_, times)| times.abs() > TOLERANCE)
    }

    /// A row that the point is far from, by how much it has to rise, and its slopes along the tight rows.
    fn worst_row(&self) -> Option<(usize, f64, Vec<f64>)> {
        let mut worst: Vec<(usize, f64)> = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let level: f64 = row.terms.iter().map(|&(variable, factor)| factor * self.point[variable]).sum();
            if level < row.bounds[0] - TOLERANCE || row.bounds[1] + TOLERANCE < level {
                worst.push((index, row.bounds[usize::from(row.bounds[0] < level)] - level));
            }
        }
        if worst.len() > ROWS_COMPARED {
            worst.select_nth_unstable_by(ROWS_COMPARED, |a, b| {
                b.1.abs().total_cmp(&a.1.abs()).then(a.0.cmp(&b.0))
            });
            worst.truncate(ROWS_COMPARED);
        }
        let with_slopes = |(row, gap): (usize, f64)| {
            let slopes = self.in_tight_rows(self.rows[row].terms.iter().copied());
            (gap * gap / (1.0 + slopes.iter().map(|slope| slope * slope).sum::<f64>()), (row, gap, slopes))
        };
        worst
            .into_iter()
            .map(with_slopes)
            .max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.0.cmp(&b.1.0)))
            .map(|it| it.1)
    }

    pub fn step(&mut self) -> Progress {
        let Some((row, mut gap, slopes)) = self.worst_row() else { return Progress::Optimal };
        let (sign, mut helping) = (gap.signum(), Vec::new());
        for (at, (tight, slope)) in self.basis.iter().zip(&slopes).enumerate() {
            if (if tight.is_at_most { -sign } else { sign }) * slope > TOLERANCE {
                helping.push(((tight.multiplier / slope).abs(), at));
            }
        }
        while let Some(first) = (0..helping.len()).min_by(|&a, &b| helping[a].0.total_cmp(&helping[b].0)) {
            let (ratio, at) = helping.swap_remove(first);
            let [least, most] = self.rows[self.basis[at].row].bounds;
            let across = if self.basis[at].is_at_most { least - most } else { most - least };
            if (across * slopes[at]).abs() < gap.abs() - TOLERANCE {
                // Its other bound is reached first, so it stays tight there.
                self.basis[at].is_at_most ^= true;
                self.shift(at, across);
                gap -= across * slopes[at];
                continue;
            }
            self.shift(at, gap / slopes[at]);
            for times in self.inverse.iter_mut().filter(|times| times[at].abs() > TOLERANCE) {
                let share = times[at] / slopes[at];
                add_scaled(times, -share, &slopes);
                times[at] = share;
            }
            self.basis
                .iter_mut()
                .zip(&slopes)
                .for_each(|(tight, slope)| tight.multiplier -= sign * ratio * slope);
            self.basis[at] = Tight { row, is_at_most: sign < 0.0, multiplier: sign * ratio };
            return Progress::Pivoted;
        }
        Progress::Infeasible
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_of_a_variable_comes_with_the_rows_that_prove_it() {
        let mut simplex = Simplex::new(&[[1.0, 9.0]; 3]);
        simplex.rows.push(Row { terms: vec![(0, 1.0), (1, -1.0), (2, -1.0)], bounds: [0.0, 0.0] });
        simplex.rows.push(Row { terms: vec![(1, 1.0), (2, 1.0)], bounds: [3.0, 17.0] });
        simplex.aim(&[1.0, 0.0, 0.0]);
        while matches!(simplex.step(), Progress::Pivoted) {}
        let mut rows: Vec<_> = simplex.rows_that_make(0).collect();
        rows.sort_by_key(|&(row, _)| row);
        assert_eq!((simplex.point[0], rows), (3.0, vec![(3, 1.0), (4, 1.0)]));
    }
}
