//! A number that no symmetry of a 9x9 changes, at a small part of the cost of its minlex form.

use crate::ClassicCells;

/// Beyond this, lines and digits look much alike, and in a full grid they all do.
const MOST_SPARSE_CLUES: usize = 45;

/// For each row, column, box and digit, a sum over its clues, which is the same in any order.
#[derive(Default)]
struct Tallies([[u64; 10]; 4]);

pub fn fingerprint(cells: &ClassicCells) -> u64 {
    let (mut clues, mut count) = ([[0; 4]; 81], 0);
    for (cell, &digit) in (0..).zip(cells) {
        clues[count] = [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3, digit];
        count += usize::from(digit != 0);
    }
    let clues = &clues[..count];
    let counts = Tallies::of(clues, |_| 1);
    let refined = Tallies::of(clues, |clue| counts.describe(clue));
    let sparse = sum(clues.iter().map(|&clue| refined.describe(clue)));
    if count > MOST_SPARSE_CLUES { sparse ^ of_neighbours(cells) } else { sparse }
}

impl Tallies {
    fn of(clues: &[[u8; 4]], weight: impl Fn([u8; 4]) -> u64) -> Self {
        let mut tallies = Self::default();
        for &clue in clues {
            let weight = weight(clue);
            for (tally, index) in tallies.0.iter_mut().zip(clue) {
                tally[usize::from(index)] = tally[usize::from(index)].wrapping_add(weight);
            }
        }
        for lines in tallies.0[..2].iter_mut().flat_map(|lines| lines.chunks_exact_mut(3)) {
            let chute = mix(sum(lines.iter().copied()));
            lines.iter_mut().for_each(|line| *line = mix(*line ^ chute));
        }
        tallies
    }

    /// Rows and columns count alike, since they may trade places.
    fn describe(&self, clue: [u8; 4]) -> u64 {
        let [row, column, block, digit] = std::array::from_fn(|at| self.0[at][usize::from(clue[at])]);
        mix(row.wrapping_add(column) ^ block.rotate_left(16) ^ digit.rotate_left(32))
    }
}

/// Goes by how often each two digits share a line within a box.
fn of_neighbours(cells: &ClassicCells) -> u64 {
    let mut meetings = [[[0_u64; 2]; 10]; 10];
    for (way, [down, across]) in [[9, 1], [1, 9]].into_iter().enumerate() {
        for (line, at) in (0..9).flat_map(|line| (0..9).map(move |at| (line, at))) {
            let [own, next] =
                [at, at / 3 * 3 + (at + 1) % 3].map(|at| usize::from(cells[line * down + at * across]));
            meetings[own][next][way] += 1;
            meetings[next][own][way] += 1;
        }
    }
    let refine = |digits: [u64; 10]| {
        meetings.map(|met| {
            sum(met.iter().zip(digits).map(|(&[a, b], other)| mix(a.min(b) ^ a.max(b) << 8 ^ other)))
        })
    };
    sum(refine(refine([0; 10])).into_iter().map(mix))
}

fn sum(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(0, u64::wrapping_add)
}

/// Lets each bit bear on the others.
fn mix(number: u64) -> u64 {
    let product = u128::from(number ^ 0x5555_5555_5555_5555) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
