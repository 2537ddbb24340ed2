//! Given every solution of a grid, the fewest places whose clues tell one of them from all the others.

use model::Grid;

/// A bit for each place where the solutions differ.
type Places = u128;

pub(super) struct Cover {
    /// The index of the solution that is left.
    pub solution: usize,
    /// Indices among the places that were given.
    pub places: Vec<usize>,
}

pub(super) struct CoverSearch {
    /// For each solution, each bit of a number for what it has at each place. So two are compared in a few steps.
    planes: Vec<Vec<Places>>,
    differing: Vec<usize>,
    /// Counted in comparisons, so that the result is the same on every machine.
    work_left: usize,
}

pub(super) struct GaveUp;

impl CoverSearch {
    /// A place is some cells that get their clues together.
    pub fn new(solutions: &[Grid], places: &[Vec<usize>], work: usize) -> Result<Self, GaveUp> {
        let (mut planes, mut differing) = (vec![Vec::new(); solutions.len()], Vec::new());
        for (index, cells) in places.iter().enumerate() {
            let content = |solution: &Grid| Vec::from_iter(cells.iter().map(|&cell| solution.cells()[cell]));
            let contents: Vec<_> = solutions.iter().map(content).collect();
            let mut distinct: Vec<_> = contents.iter().collect();
            distinct.sort_unstable();
            distinct.dedup();
            if distinct.len() < 2 {
                continue;
            } else if differing.len() == Places::BITS as usize {
                return Err(GaveUp);
            }
            let width = (distinct.len() - 1).ilog2() as usize + 1;
            for (own, content) in planes.iter_mut().zip(&contents) {
                let number = distinct.partition_point(|&other| other < content);
                own.resize(own.len().max(width), 0);
                (0..width).for_each(|bit| own[bit] |= (number as Places >> bit & 1) << differing.len());
            }
            differing.push(index);
        }
        Ok(Self { planes, differing, work_left: work })
    }

    fn spend(&mut self, work: usize) -> Result<(), GaveUp> {
        self.work_left = self.work_left.checked_sub(work).ok_or(GaveUp)?;
        Ok(())
    }

    /// One of at most so many places, if there is any. `may_go_on` is asked now and then.
    pub fn cover_within(
        &mut self,
        most: usize,
        may_go_on: impl Fn() -> bool,
    ) -> Result<Option<Cover>, GaveUp> {
        for solution in 0..self.planes.len() {
            self.spend(if may_go_on() { self.planes.len() } else { usize::MAX })?;
            let own = &self.planes[solution];
            let difference = |other: &Vec<Places>| own.iter().zip(other).fold(0, |all, (a, b)| all | (a ^ b));
            let differences: Vec<_> = self.planes.iter().map(difference).filter(|&bits| bits != 0).collect();
            if let Some(chosen) = self.hit(&differences, most, Places::MAX)? {
                let places = self.differing.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
                return Ok(Some(Cover { solution, places: places.map(|(_, &index)| index).collect() }));
            }
        }
        Ok(None)
    }

    /// At most so many of the `allowed` places, among which each difference has one.
    fn hit(
        &mut self,
        differences: &[Places],
        most: usize,
        mut allowed: Places,
    ) -> Result<Option<Places>, GaveUp> {
        if differences.is_empty() {
            return Ok(Some(0));
        } else if most <= 1 {
            let common =
                differences.iter().try_fold(allowed, |all, bits| Some(all & bits).filter(|&all| all != 0));
            return Ok(common.filter(|_| most == 1).map(|common| 1 << common.trailing_zeros()));
        }
        let narrowest = differences.iter().map(|bits| bits & allowed).min_by_key(|bits| bits.count_ones());
        let mut choices = narrowest.unwrap_or(0);
        while choices != 0 {
            let place = 1 << choices.trailing_zeros();
            (choices, allowed) = (choices & !place, allowed & !place);
            self.spend(differences.len())?;
            let left: Vec<_> = differences.iter().copied().filter(|bits| bits & place == 0).collect();
            if let Some(others) = self.hit(&left, most - 1, allowed)? {
                return Ok(Some(others | place));
            }
        }
        Ok(None)
    }
}
