//! The rows of a linear program, laid out for finding those that a point breaks, which is most of the work of a pivot.

pub(super) const TOLERANCE: f64 = 1e-7;
/// An index of one byte needs no check of its bounds.
pub(super) const MOST_VARIABLES: usize = 256;
const TERMS_IN_A_PIECE: usize = 3;

pub(super) type Point = [f64; MOST_VARIABLES];

/// Some terms of a row. Those that it lacks have the factor 0.
#[derive(Clone, Copy, Default)]
struct Piece {
    factors: [f64; TERMS_IN_A_PIECE],
    variables: [u8; TERMS_IN_A_PIECE],
}

/// The first rows are the variables themselves, and have no pieces.
pub(super) struct Rows {
    pub bounds: Vec<[f64; 2]>,
    variable_count: usize,
    pieces: Vec<Piece>,
    /// For each further row, where its pieces end.
    ends: Vec<usize>,
    /// The total of all the pieces before each. One loop over them all has no branch to guess wrong at a row's end.
    totals: Vec<f64>,
    broken: Vec<(usize, f64)>,
}

impl Rows {
    pub fn new(bounds: Vec<[f64; 2]>) -> Self {
        let (pieces, ends, totals, broken) = Default::default();
        Self { variable_count: bounds.len(), bounds, pieces, ends, totals, broken }
    }

    pub fn add(&mut self, terms: impl Iterator<Item = (usize, f64)>, bounds: [f64; 2]) {
        let first = self.pieces.len();
        for (at, (variable, factor)) in terms.enumerate() {
            self.pieces.resize(first + at / TERMS_IN_A_PIECE + 1, Piece::default());
            let piece = &mut self.pieces[first + at / TERMS_IN_A_PIECE];
            piece.variables[at % TERMS_IN_A_PIECE] = variable as u8;
            piece.factors[at % TERMS_IN_A_PIECE] = factor;
        }
        self.ends.push(self.pieces.len());
        self.bounds.push(bounds);
    }

    /// `is_kept` has an entry for each row, and keeps those of the variables.
    pub fn retain(&mut self, is_kept: &[bool]) {
        let (pieces, mut start) = (std::mem::take(&mut self.pieces), 0);
        for (end, &is_kept) in std::mem::take(&mut self.ends).into_iter().zip(&is_kept[self.variable_count..])
        {
            if is_kept {
                self.pieces.extend(&pieces[start..end]);
                self.ends.push(self.pieces.len());
            }
            start = end;
        }
        retain_marked(&mut self.bounds, is_kept);
    }

    #[inline(always)]
    pub fn each_term(&self, row: usize, mut visit: impl FnMut(usize, f64)) {
        let Some(further) = row.checked_sub(self.variable_count) else { return visit(row, 1.0) };
        let start = further.checked_sub(1).map_or(0, |before| self.ends[before]);
        for piece in &self.pieces[start..self.ends[further]] {
            for (variable, factor) in piece.variables.into_iter().zip(piece.factors).filter(|it| it.1 != 0.0)
            {
                visit(variable.into(), factor);
            }
        }
    }

    /// Those that the point misses by more than the tolerance, each with how much it has to rise.
    #[inline(always)]
    pub fn broken_by(&mut self, point: &Point, tolerance: f64) -> &[(usize, f64)] {
        self.totals.resize(self.pieces.len() + 1, 0.0);
        let mut sum = 0.0;
        for (total, piece) in self.totals[1..].iter_mut().zip(&self.pieces) {
            let term = |at: usize| piece.factors[at] * point[usize::from(piece.variables[at])];
            sum += term(0) + term(1) + term(2);
            *total = sum;
        }
        self.broken.resize(self.bounds.len(), (0, 0.0));
        let (broken, mut count, mut before) = (&mut self.broken[..], 0, 0.0);
        let mut note = |row: usize, level: f64, [least, most]: [f64; 2]| {
            // Unlike `clamp` and `max`, each of these is one instruction.
            let raised = if level > least { level } else { least };
            let gap = if raised < most { raised } else { most } - level;
            broken[count] = (row, gap);
            count += usize::from(gap.abs() > tolerance);
        };
        let (own, further) = self.bounds.split_at(self.variable_count);
        own.iter().zip(point).enumerate().for_each(|(row, (&bounds, &level))| note(row, level, bounds));
        for (at, (&bounds, &end)) in further.iter().zip(&self.ends).enumerate() {
            let total = self.totals[end];
            note(own.len() + at, total - std::mem::replace(&mut before, total), bounds);
        }
        &self.broken[..count]
    }
}

pub(super) fn retain_marked<T>(items: &mut Vec<T>, is_kept: &[bool]) {
    let mut marks = is_kept.iter();
    items.retain(|_| marks.next() == Some(&true));
}
