//! Every naked and hidden subset of a house at once, from a matching of its cells with its digits.

use model::rules::Topology;

use super::{Choices, Conflict, Literal, Reason, Trail};
use crate::bits::bits;
use crate::pigeonhole::{Domains, Matching};

pub(super) struct Matchings<'a> {
    rules: &'a Topology,
    /// The latest full one of each house. It holds for every earlier position on the trail too.
    by_house: Vec<Matching>,
    /// The candidates when they were last looked at.
    seen: Vec<u32>,
    has_changed: Vec<bool>,
    /// After a dead end, the digits that too many cells are left with.
    scarce: u32,
}

/// The bits that `next` leads to from these, in any number of steps.
fn reach(from: u32, next: impl Fn(usize) -> u32) -> u32 {
    let (mut reached, mut waiting) = (from, from);
    while waiting != 0 {
        let new = next(waiting.trailing_zeros() as usize) & !reached;
        waiting = waiting & (waiting - 1) | new;
        reached |= new;
    }
    reached
}

/// A naked subset that has no smaller one inside it. `next` has the candidates of each digit's cell.
fn least_subset(mut among: u32, next: impl Fn(usize) -> u32) -> u32 {
    loop {
        let start = among & among.wrapping_neg();
        let (ahead, mut behind, mut last) = (reach(start, &next), start, 0);
        while behind != last && behind != ahead {
            last = behind;
            for digit in bits(ahead & !behind) {
                behind |= u32::from(next(digit) & behind != 0) << digit;
            }
        }
        if behind == ahead {
            return ahead;
        }
        among = ahead & !behind;
    }
}

impl<'a> Matchings<'a> {
    pub fn new(rules: &'a Topology) -> Self {
        Self {
            rules,
            by_house: vec![Matching::default(); rules.houses.len()],
            seen: vec![0; rules.shape.cell_count()],
            has_changed: vec![false; rules.houses.len()],
            scarce: 0,
        }
    }

    /// Goes on until it has ruled something out. The singles must have been taken.
    pub fn propagate(&mut self, choices: &Choices, trail: &mut Trail) -> Result<(), Conflict> {
        for (cell, (seen, &digits)) in self.seen.iter_mut().zip(choices.open()).enumerate() {
            if std::mem::replace(seen, digits) != digits {
                self.rules.houses_of(cell).iter().for_each(|&house| self.has_changed[house] = true);
            }
        }
        let length = trail.literals().len();
        for house in 0..self.by_house.len() {
            if trail.literals().len() == length && std::mem::take(&mut self.has_changed[house]) {
                self.prune(house, choices, trail)?;
            }
        }
        Ok(())
    }

    fn prune(&mut self, house: usize, choices: &Choices, trail: &mut Trail) -> Result<(), Conflict> {
        let (cells, reason) = (&self.rules.houses[house].cells, Reason::Subset(house as u32));
        let (mut domains, mut open) = (Domains::default(), 0);
        for (own, &cell) in domains.iter_mut().zip(cells) {
            *own = self.seen[cell];
            open |= if *own & (*own - 1) == 0 { 0 } else { *own };
        }
        // Without singles, a subset and the rest have two digits each.
        if open.count_ones() < 4 {
            return Ok(());
        }
        let matching = self.by_house[house].mended(&domains[..cells.len()]).map_err(|scarce| {
            self.scarce = scarce;
            Conflict(Literal::FALSE, reason)
        })?;
        self.by_house[house] = matching;
        while open.count_ones() >= 4 {
            let subset = least_subset(open, |digit| domains[matching.place_of(digit)] & open);
            open &= !subset;
            for place in bits(open).map(|digit| matching.place_of(digit)) {
                for digit in bits(domains[place] & subset) {
                    trail.imply(!choices.option(cells[place], digit), reason)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the candidates whose absence makes the subset. Of a naked and a hidden one, it takes that with fewer.
    pub fn explain(
        &self,
        house: usize,
        conclusion: Literal,
        choices: &Choices,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        let (cells, matching) = (&self.rules.houses[house].cells, self.by_house[house]);
        let (mut domains, mut removed) = (Domains::default(), Domains::default());
        for (place, &cell) in cells.iter().enumerate() {
            [domains[place], removed[place]] = choices.before(cell, conclusion, trail);
        }
        let set_of = |test: &dyn Fn(usize) -> bool| {
            (0..cells.len()).fold(0, |set, it| set | u32::from(test(it)) << it)
        };
        let naked = |digits: u32| (set_of(&|place| domains[place] & !digits == 0), !digits);
        // These places lack these digits.
        let (places, digits) = match choices.candidate_against(conclusion) {
            None => naked(self.scarce),
            Some((cell, digit)) => {
                let of_digit = |digit: usize| domains[matching.place_of(digit)];
                let own = set_of(&|digit| cells[matching.place_of(digit)] == cell);
                let hidden = reach(own, |digit| set_of(&|other| of_digit(other) >> digit & 1 == 1));
                let size = |&(places, digits): &(u32, u32)| -> u32 {
                    bits(places).map(|place| (removed[place] & digits).count_ones()).sum()
                };
                let outside = set_of(&|place| domains[place] & hidden == 0);
                std::cmp::min_by_key(naked(reach(1 << digit, of_digit)), (outside, hidden), size)
            }
        };
        for place in bits(places) {
            causes.extend(bits(removed[place] & digits).map(|digit| choices.option(cells[place], digit)));
        }
    }

    /// The search has gone back to a position that needs no pruning.
    pub fn go_back(&mut self, choices: &Choices) {
        self.has_changed.fill(false);
        self.seen.iter_mut().zip(choices.open()).for_each(|(seen, &digits)| *seen = digits);
    }
}
